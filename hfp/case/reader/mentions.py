"""Finding what a sentence mentions: its prefixes, its wordings and their details."""

from itertools import pairwise

from hfp.case.reader.details import attach_details
from hfp.case.reader.english import Role
from hfp.case.reader.fragments import complete_fragments
from hfp.case.reader.lexicon import Lexicon, Rank, Sense
from hfp.case.reader.prefixes import add_prefixes, find_prefixes, mention_at
from hfp.case.reader.sentence import CONTENT, LISTING, Mention, Sentence, Setting
from hfp.case.reader.tokens import Token
from hfp.case.reader.wordings import Match

MAX_GAP = 4  # words between those of one wording
_BARRIERS = frozenset({Role.NEGATION, Role.ABSENT, Role.UNSURE, Role.RESPONSE, Role.ASIDE})


def find_mentions(tokens: list[Token], setting: Setting, lexicon: Lexicon) -> Sentence:
    sentence = Sentence(tokens, setting)
    starts = _clause_starts(tokens)
    sentence.divide(starts)
    matches = [match for match in lexicon.wordings.matches(tokens) if _is_whole(match, sentence)]
    find_prefixes(sentence, matches, lexicon)
    for match in matches:
        if sentence.used.isdisjoint(match.tokens) and not _breaks_a_wording(match, matches):
            mention = mention_at(sentence, match, match.tokens[0].clause)
            _drop_states_that_only_describe(mention, sentence)
            if mention.senses and not _hides_a_finding(mention, matches):
                sentence.add(mention)
    add_prefixes(sentence)
    _find_asides(sentence, starts)
    complete_fragments(sentence, lexicon, extending=True)
    attach_details(sentence, sentence.mentions, lexicon)
    earlier = list(sentence.mentions)
    complete_fragments(sentence, lexicon, extending=False)
    attach_details(sentence, [one for one in sentence.mentions if one not in earlier], lexicon)
    _read_non_words(sentence, lexicon)
    return sentence


def _clause_starts(tokens: list[Token]) -> set[int]:
    starts, has_content = set(), False
    for token in tokens:
        if token.role is Role.SEPARATOR or (token.role is Role.NEGATION and has_content):
            starts.add(token.position)
            has_content = False
        has_content |= token.role in CONTENT or token.role is Role.NUMBER
    return starts


def _is_whole(match: Match[Sense], sentence: Sentence) -> bool:
    """Whether a wording's words belong together, rather than merely share the sentence."""
    first, last = match.tokens[0], match.tokens[-1]
    if first.clause != last.clause:
        openers = {sentence.opener(clause) for clause in range(first.clause + 1, last.clause + 1)}
        spans = match.wording.spans_clauses and match.in_order
        return not match.gap and (spans or (openers == {":"} and first.clause == 0))
    if not any(token.role is Role.WORD for token in match.tokens):
        return not any(token.role is Role.WORD for token in sentence.clauses[first.clause])
    if first.role is not Role.NEGATION and any(t.role is Role.NEGATION for t in match.tokens):
        return match.in_order and not match.gap
    if not match.gap:
        return first.role is not Role.NEGATION or match.in_order or len(match.tokens) > 2
    if first.role is Role.NEGATION and any(one.role is not Role.FILLER for one in match.gap):
        return False
    between = sentence.tokens[first.position : last.position]
    return (
        len(match.gap) <= MAX_GAP
        and not any(token.role in _BARRIERS and token not in match.tokens for token in between)
        and (match.in_order or not any(token.role is Role.NUMBER for token in match.gap))
    )


def _breaks_a_wording(match: Match[Sense], matches: list[Match[Sense]]) -> bool:
    """A loose match may not jump over a finding, or take part of one that is written as it is."""
    if not match.gap and match.in_order:
        return False
    own = set(match.tokens)
    for other in matches:
        if any(not sense.phrase.under and sense.ids for sense in other.meanings()):
            shared = own.intersection(other.tokens)
            if all(token in match.gap and token.role is Role.WORD for token in other.tokens):
                return True
            rest = [token for token in other.tokens if token not in own]
            if shared and not other.gap and other.in_order and any(t.role is Role.WORD for t in rest):
                return True
    return False


def _drop_states_that_only_describe(mention: Mention, sentence: Sentence) -> None:
    """After a finding, a descriptive word describes it, even if it also names a state."""
    if all(token.role is Role.DESCRIPTIVE for token in mention.tokens):
        before = [one for one in sentence.mentions if one.start < mention.start]
        if before and any(sense.rank is not Rank.HISTORY for sense in before[-1].senses):
            mention.senses = [one for one in mention.senses if one.rank is not Rank.HISTORY]


def _hides_a_finding(mention: Mention, matches: list[Match[Sense]]) -> bool:
    """Under a prefix, a state's long name gives way to a finding's shorter one."""
    is_state = all(sense.rank in (Rank.HISTORY, Rank.MECHANISM) for sense in mention.senses)
    return is_state and any(
        set(other.tokens) < set(mention.tokens)
        and any(
            one.rank is Rank.TEST and one.section in mention.sections for one in other.meanings()
        )
        for other in matches
    )


def _find_asides(sentence: Sentence, starts: set[int]) -> None:
    """What follows "while" or "eased by" is a circumstance of the mention before it."""
    heads = [mention for mention in sentence.mentions if not mention.is_prefix]
    openers = []
    for token, following in pairwise(sentence.tokens):
        if token.role not in (Role.ASIDE, Role.RESPONSE) or token.word == "then":
            continue
        is_inside = any(one.start <= token.position <= one.end for one in heads)
        before = [one for one in heads if one.end < token.position]
        if token.word in ("to", "from"):
            is_first = token.position - 1 in starts
            before = [one for one in before if is_first or one.clause == token.clause]
        gives_value = following.role is Role.NUMBER and before and before[-1].takes_numbers
        if before and not is_inside and not gives_value and following.role is not Role.TIME:
            openers.append(token)
    if not openers:
        return
    bare_starts = {one.position for one in openers if _follows_content(sentence, one)}
    sentence.divide(starts | bare_starts)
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


def _follows_content(sentence: Sentence, opener: Token) -> bool:
    before = sentence.tokens[sentence.clauses[opener.clause][0].position : opener.position]
    return any(token.counts and token.role is not Role.NEGATION for token in before)


def _read_non_words(sentence: Sentence, lexicon: Lexicon) -> None:
    """A word that begins with "non" denies the rest of itself."""
    for token in sentence.tokens:
        if token.role is Role.WORD and token not in sentence.used and token.text.startswith("non"):
            rest = lexicon.tokenizer.tokens(token.text[3:])
            matches = lexicon.wordings.matches(rest)
            if [one.role for one in rest] == [Role.DESCRIPTIVE]:
                token.role = Role.DESCRIPTIVE
            elif matches and not sentence.mentions_in(token.clause):
                mention = mention_at(sentence, Match(matches[0].wording, [token], []), token.clause)
                mention.extras.append(Token("non", "absent", Role.ABSENT, clause=token.clause))
                sentence.add(mention)


