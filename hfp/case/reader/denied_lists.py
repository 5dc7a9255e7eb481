"""How far a negation reaches along a list."""

from itertools import pairwise, takewhile

from hfp.case.reader.english import (
    ASSERTING_WORDS,
    DENIABLE_WORDS,
    DENIAL_WORDS,
    EVIDENCE_WORDS,
    LIMITING_WORDS,
    PREDICATE_ENDINGS,
    PREDICATE_WORDS,
    Role,
)
from hfp.case.reader.meanings import Rank
from hfp.case.reader.negation import (
    STATUSES,
    doubt_negation,
    leading_negation,
    leads_with,
    stands_alone,
)
from hfp.case.reader.sentence import Mention, Sentence, UnclearError
from hfp.case.reader.tokens import Token

_VERDICTS = (Role.LEVEL, Role.NUMBER, Role.PRESENT, *STATUSES)


def spread_negation(sentence: Sentence) -> None:
    mentions, at = sentence.mentions, 0
    if len(mentions) < 2 and not sentence.setting.roles and not sentence.has(Role.NEGATION):
        return
    if Role.NEGATION in sentence.setting.roles:
        for mention in mentions:
            if not stands_alone(mention):
                mention.is_negated = True
                if not sentence.setting.is_heading:
                    doubt_negation(mention)
    while at < len(mentions):
        mention, at = mentions[at], at + 1
        cue = leading_negation(mention)
        if not cue and not _holds_negation(mention, mentions[at : at + 1], sentence):
            if mention.link == "or" and not mention.is_negated and not mention.was_tried:
                mention.roles.add(Role.UNSURE)
                mentions[at - 2].roles.add(Role.UNSURE)
            _doubt_list_after_absent(mention, mentions[at:], sentence)
            continue
        items = _list_after(mentions[at:], bool(cue and cue.text in DENIAL_WORDS))
        items = _before_what_was_found(mention, items, cue, sentence)
        _negate_list(mention, items, cue, sentence)
        if leads_with(mention, *EVIDENCE_WORDS):
            for item in items:
                item.roles.add(Role.ABSENT)
        _doubt_the_rest_of_its_clause(mention, mentions[at + len(items) :], cue)
        at += len(items)


def _doubt_list_after_absent(
    mention: Mention, following: list[Mention], sentence: Sentence
) -> None:
    """In "(-) a, b", b may be absent too. A test's "negative" is only its own result."""
    leads = any(cue.position < mention.start for cue in mention.having(Role.ABSENT))
    is_plain = bool(mention.senses) and all(one.rank is not Rank.TEST for one in mention.senses)
    if not (leads and is_plain) or sentence.text_at(mention.start - 1) == ":":
        return
    for item in following:
        if item.link not in ("and", "/", ",") or item.extras:
            return
        if item.link == "/" and item is following[0]:
            item.is_negated = True
        else:
            doubt_negation(item)


def _holds_negation(mention: Mention, following: list[Mention], sentence: Sentence) -> bool:
    """In its wording, or in a detail that opens a list: "pain without radiation or sweating"."""
    details = [
        token
        for item in following
        if item.link == "or" and item.clause > mention.clause + 1
        for token in sentence.clauses[item.clause - 1]
        if token in sentence.used
    ]
    return any(token.role is Role.NEGATION for token in mention.tokens + details)


def _before_what_was_found(
    denied: Mention, items: list[Mention], cue: Token | None, sentence: Sentence
) -> list[Mention]:
    """What follows "no a," is present if it is called mild, or is described and in no list."""
    cue = cue or next((one for one in denied.tokens[:1] if one.role is Role.NEGATION), None)
    for index, item in enumerate(items):
        clause = item.clause
        if item.link == "and" and not sentence.mentions_in(clause - 1):
            clause -= 1  # as in ", anterior and lateral b"
        is_apart = item.link in (",", "and") and sentence.opener(clause) in (",", ")")
        first = sentence.clauses[clause][1:2] if is_apart else []
        if item.was_tried or any({one.text, one.word} & LIMITING_WORDS for one in first):
            return items[:index]
        rest = items[index:]
        is_listed = index > 0 and items[index - 1].link != "or"
        is_listed = is_listed or any(one.link == "or" for one in rest)
        if is_listed or not (first and cue) or cue.text in DENIAL_WORDS:
            continue
        is_predicate = cue.text == "not" and cue.position > denied.start  # "a not b, c"
        if is_predicate and not item.twin and not _is_predicate(item.tokens[0]):
            return items[:index]
        is_graded = _is_reported(item) and first[0] not in item.tokens
        if all(_is_described(one, sentence) for one in ([item] if is_graded else rest)):
            return items[:index]
    return items


def _is_described(item: Mention, sentence: Sentence) -> bool:
    """Any description does in a test's report, but only the plainest at the bedside."""
    words = [one for one in sentence.clauses[item.clause] if one.role is not Role.SEPARATOR]
    if not words:
        return False
    first = words[0]
    is_sided = first.word in ("left", "right")
    if is_sided and first in item.tokens:  # as part of a name
        return _is_reported(item) and words[-1].text.endswith("ed")
    if is_sided or {first.word, first.text} & (ASSERTING_WORDS | LIMITING_WORDS):
        return True
    is_description = first.role in (Role.DESCRIPTIVE, Role.LEVEL) or first.text.endswith("ed")
    return _is_reported(item) and is_description and first.text not in DENIABLE_WORDS


def _is_reported(item: Mention) -> bool:
    return any(one.rank is Rank.TEST and one.section in item.sections for one in item.senses)


def _doubt_the_rest_of_its_clause(mention: Mention, rest: list[Mention], cue: Token | None) -> None:
    """In "no wall motion abnormality", a negation that the wall took is meant for the rest."""
    if cue and mention.is_subject and not mention.having(Role.LEVEL, Role.NUMBER):
        for item in rest:
            if item.clause == mention.clause and not item.is_negated:
                doubt_negation(item)


def _list_after(following: list[Mention], is_denial: bool) -> list[Mention]:
    """What may belong to a denied list. An item with its own verdict ends it, bar a later "or"."""
    items = list(takewhile(_may_be_item, following))
    closed = _last_or(items)
    for item in items[: max(closed, 0)]:
        if item.link != "or" and stands_alone(item):
            doubt_negation(item)
    for item in items[closed + 1 :] if is_denial else ():
        if item.having(Role.TIME):  # "denies a, b for a week"
            doubt_negation(item)
    rest = takewhile(lambda item: not stands_alone(item), items[closed + 1 :])
    return [*items[: closed + 1], *rest]


def _last_or(items: list[Mention]) -> int:
    return max((index for index, item in enumerate(items) if item.link == "or"), default=-1)


def _may_be_item(mention: Mention) -> bool:
    if mention.link == "or":
        return not leading_negation(mention)
    is_measured = mention.takes_numbers and mention.having(Role.NUMBER)
    return mention.link != "but" and not (
        mention.says_normal or is_measured or stands_alone(mention, trailing=False)
    )


def _negate_list(
    denied: Mention, items: list[Mention], cue: Token | None, sentence: Sentence
) -> None:
    """After "no a", "b or c" is denied too, but a lone ", b" could be meant either way."""
    closed = _last_or(items)
    rest = items[closed + 1 :]
    for item in items[: closed + 1]:  # one that shares the "no" in its wording is not denied twice
        item.is_negated = item.tokens[0].role is not Role.NEGATION
    if not cue:  # the wording holds the negation, which may still reach along a test's report
        is_denial = denied.says_absent and denied.tokens[0].role is Role.NEGATION
        for item in takewhile(_is_reported, rest if is_denial else ()):
            doubt_negation(item)
        return
    is_bare = not any(item.is_narrowed or item.having(Role.DESCRIPTIVE) for item in rest)
    is_list = closed < 0 and is_bare and _is_denied_list(rest, cue)
    is_joined = is_bare
    for item in rest:
        is_gloss = item.link == "(" and item.senses == denied.senses
        is_apart = sentence.text_at(sentence.clauses[item.clause][0].position - 1) == ","
        is_joined = is_joined and (item.link in ("/", "and") or is_gloss) and not is_apart
        if not _is_own_statement(item) and (
            is_joined or (is_list and item.link not in ("with", "("))
        ):
            item.is_negated = True
        else:
            doubt_negation(item)


def _is_denied_list(items: list[Mention], cue: Token) -> bool:
    """By custom "no a, b, c" denies three plain nouns, but a test's report lists what it found."""
    if cue.text in DENIAL_WORDS:
        return not any(_is_predicate(item.tokens[-1]) for item in items)
    is_report = any(
        all(one.rank is Rank.TEST for one in item.senses) or _is_reported(item)
        for item in items
        if item.senses
    )
    has_predicate = any(_is_predicate(token) for item in items for token in item.tokens)
    return len(items) > 1 and cue.text != "not" and not (is_report or has_predicate)


def _is_own_statement(item: Mention) -> bool:
    """As in "no a and a b is heard"."""
    has_verb = any(one.text in ("is", "was") and one.position > item.end for one in item.extras)
    return item.link == "and" and (has_verb or leads_with(item, "a", "an"))


def _is_predicate(token: Token) -> bool:
    """After "no a,", an adjective or a verb is a statement of its own: "no edema, pale"."""
    text = token.text
    return text in PREDICATE_WORDS or (len(text) > 5 and text.endswith(PREDICATE_ENDINGS))


def doubt_run_ons(sentence: Sentence) -> None:
    """In "a b absent", with nothing between them, the two may be one name."""
    for pair in pairwise(sentence.mentions):
        for denied, other in (pair, pair[::-1]):
            is_trailing = denied.is_negated and denied.extras and not leading_negation(denied)
            is_trailing = is_trailing or denied.ends_in_denial
            if not is_trailing or other.clause != denied.clause:
                continue
            is_within = other.start < denied.end and other.end + 1 >= denied.start
            is_bare = not (other.is_negated or other.is_prefix or other.having(*_VERDICTS))
            if is_within and is_bare:
                doubt_negation(other)


def doubt_answers(sentence: Sentence) -> None:
    """In "a no b yes", the "no" may be a's."""
    for first, second in pairwise(sentence.mentions):
        has_yes = any(one.text == "yes" for one in second.extras)
        if has_yes and not second.link and leading_negation(second):
            first.doubt = second.doubt = UnclearError("It is not clear what is denied")
