"""Circumstances, such as "while running" or "eased by rest", whose unknown words do no harm."""

from hfp.case.reader.english import PLACING_WORDS, Role
from hfp.case.reader.lexicon import Lexicon
from hfp.case.reader.sentence import LISTING, Mention, Sentence
from hfp.case.reader.tokens import Token

_OPENING = frozenset({Role.ASIDE, Role.RESPONSE, Role.FUNCTION, Role.WORD})
_PLAIN = frozenset(
    {Role.WORD, Role.DESCRIPTIVE, Role.FILLER, Role.FUNCTION, Role.NUMBER, Role.ASIDE}
)


def find_asides(sentence: Sentence, starts: set[int], lexicon: Lexicon) -> None:
    """Gives each circumstance a clause of its own."""
    heads = [mention for mention in sentence.mentions if not mention.is_prefix]
    openers: list[Token] = []
    for token in sentence.tokens[1:]:
        if token in sentence.used or token.role not in _OPENING:
            continue
        before = [one for one in heads if one.end < token.position]
        if not before or any(one.start <= token.position <= one.end for one in heads):
            continue
        is_within_aside = bool(openers) and openers[-1].clause == token.clause
        if _opens_aside(token, before[-1], sentence) or (
            not is_within_aside and _opens_place(token, before[-1], sentence, lexicon)
        ):
            openers.append(token)
    if not openers:
        return
    sentence.divide(starts | {one.position for one in openers if _follows_content(sentence, one)})
    for mention in sentence.mentions:
        mention.clause = mention.tokens[0].clause
    for opener in openers:
        clause = opener.clause
        sentence.asides[clause] = opener
        while opener.role is Role.RESPONSE and sentence.opener(clause + 1) in LISTING:
            clause += 1
            sentence.asides[clause] = opener
    for mention in heads:
        aside = sentence.asides.get(mention.clause)
        if aside and (aside.role is Role.RESPONSE or aside.word == "before"):
            sentence.remove(mention)


def _opens_aside(token: Token, head: Mention, sentence: Sentence) -> bool:
    following = sentence.tokens[token.position + 1 : token.position + 2]
    if token.role not in (Role.ASIDE, Role.RESPONSE) or token.word == "then" or not following:
        return False
    is_marker = token.word in ("to", "from", "for")
    if following[0].role is Role.TIME or (
        is_marker and following[0].numbers and head.takes_numbers
    ):
        return False
    if token.text == "over":
        return False
    return token.word not in ("to", "from") or _adjoins(token, head, sentence)


def _opens_place(token: Token, head: Mention, sentence: Sentence, lexicon: Lexicon) -> bool:
    """A place cannot turn a specific sign into another, as it can a word such as "swelling"."""
    rest = [one for one in sentence.clauses[token.clause] if one.position > token.position]
    is_activity = any(
        one.text.endswith("ing") and one.role is Role.WORD for one in [token, *rest[:1]]
    )
    is_place = token.text in PLACING_WORDS
    if not (is_place or (is_activity and token.role is Role.WORD)):
        return False
    if not all(one.role in _PLAIN and one not in sentence.used for one in rest):
        return False
    if not any(one.role is Role.WORD for one in [token, *rest]) or not _adjoins(
        token, head, sentence
    ):
        return False
    if head.is_subject:
        has_value = any(one.numbers for one in sentence.tokens[head.end : token.position])
        return has_value and token.text != "in" and not any(one.numbers for one in rest)
    if token.text == "of" and len(head.tokens) == 1 and _is_foreign_site(rest, lexicon):
        return False
    is_event = head.tokens[0].text.endswith("ed") and len(head.tokens) == 1 and head.start == 0
    is_during = is_activity and token.text in ("on", "upon")
    return lexicon.is_specific(head.tokens) or is_event or is_during


def _is_foreign_site(words: list[Token], lexicon: Lexicon) -> bool:
    """A site of an unknown kind, as in "crepitus of the temporomandibular joint"."""
    is_site = [one.word in lexicon.tokenizer.sites for one in words if one.role is Role.WORD]
    return is_site[-2:] == [False, True]


def _adjoins(token: Token, head: Mention, sentence: Sentence) -> bool:
    first = sentence.clauses[token.clause][0]
    is_first = first.role is Role.SEPARATOR and first.position + 1 == token.position
    return head.tokens[-1].clause == token.clause or (is_first and first.word not in LISTING)


def _follows_content(sentence: Sentence, opener: Token) -> bool:
    before = sentence.tokens[sentence.clauses[opener.clause][0].position : opener.position]
    return any(token.counts and token.role is not Role.NEGATION for token in before)
