"""Finding what a sentence mentions: its prefixes, its wordings and their details."""

from itertools import pairwise, zip_longest

from hfp.case.reader.asides import find_asides
from hfp.case.reader.details import attach_details
from hfp.case.reader.earlier import drop_earlier_states
from hfp.case.reader.english import ATTRIBUTIVE_WORDS, Role
from hfp.case.reader.fragments import complete_fragments
from hfp.case.reader.lexicon import Lexicon
from hfp.case.reader.meanings import Rank, Sense
from hfp.case.reader.prefixes import add_prefixes, find_prefixes, mention_at
from hfp.case.reader.sentence import CONTENT, Mention, Sentence, Setting
from hfp.case.reader.tokens import Token
from hfp.case.reader.wordings import Match
from hfp.knowledge.phrases import Phrase

MAX_GAP = 4  # words between those of one wording
_BARRIERS = frozenset({Role.NEGATION, Role.ABSENT, Role.UNSURE, Role.RESPONSE, Role.ASIDE})


def find_mentions(
    tokens: list[Token], setting: Setting, lexicon: Lexicon, topic: str | None = None
) -> Sentence:
    """With a `topic`, the first token stands for that finding."""
    sentence = Sentence(tokens, setting)
    starts = _clause_starts(tokens)
    sentence.divide(starts)
    if topic:
        sentence.add(Mention([lexicon.sense(Phrase(refers_to=[topic]))], tokens[:1], 0))
    candidates = lexicon.wordings.matches(tokens)
    matches = [match for match in candidates if _is_whole(match, sentence)]
    find_prefixes(sentence, matches, lexicon)
    for match in matches:
        if sentence.used.isdisjoint(match.tokens) and not _breaks_a_wording(match, matches):
            mention = mention_at(sentence, match, match.tokens[0].clause)
            _drop_senses_that_only_describe(mention, sentence)
            _drop_senses_out_of_place(mention, lexicon)
            hides = _hides_a_finding(mention, matches) or _hides_a_value(mention, matches, sentence)
            if mention.senses and not hides:
                sentence.add(mention)
    _drop_adjectives(sentence, lexicon)
    _drop_attributes(sentence)
    _attach_attributes(sentence, lexicon)
    add_prefixes(sentence)
    drop_earlier_states(sentence)
    find_asides(sentence, starts, lexicon)
    found = [set(mention.tokens) for mention in sentence.mentions]
    words = [token.word for token in tokens if token.counts]
    has_fragments = len(set(words)) < len(words) or any(
        not any(own.issuperset(match.tokens) for own in found)
        for match in candidates
        if len(match.tokens) > 1
    )
    if has_fragments:
        complete_fragments(sentence, lexicon, extending=True)
    attach_details(sentence, sentence.mentions, lexicon)
    if has_fragments:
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
    if first is last and first.role is Role.WORD:
        return True
    if _moves_negation(match):
        return False
    if first.clause != last.clause:
        openers = {sentence.opener(clause) for clause in range(first.clause + 1, last.clause + 1)}
        spans = match.in_order and openers <= match.wording.separators
        is_tight = all(token.role is Role.FILLER for token in match.gap)
        return is_tight and (spans or (openers == {":"} and first.clause == 0))
    if not any(token.role is Role.WORD for token in match.tokens):
        is_heading = sentence.opener(first.clause + 1) == ":"
        is_predicate = first.role is Role.NEGATION and not sentence.opener(first.clause)
        if (is_heading and first.role is Role.UNSURE) or (is_predicate and first.clause):
            return False
        return not any(token.role is Role.WORD for token in sentence.clauses[first.clause])
    if first.role is not Role.NEGATION and any(t.role is Role.NEGATION for t in match.tokens):
        return match.in_order and all(one.role is Role.FILLER for one in match.gap)
    if not match.gap:
        return first.role is not Role.NEGATION or match.in_order or len(match.tokens) > 2
    if first.role is Role.NEGATION and any(one.role is not Role.FILLER for one in match.gap):
        return False
    between = sentence.tokens[first.position : last.position]
    return (
        len(match.gap) <= MAX_GAP
        and not any(token.role in _BARRIERS and token not in match.tokens for token in between)
        and (
            _may_hold_a_number(match, sentence)
            or not any(one.role is Role.NUMBER for one in match.gap)
        )
    )


def _moves_negation(match: Match[Sense]) -> bool:
    """A denial of "pitting edema" is not the wording "edema does not pit"."""
    if match.in_order or any(token.role is Role.RESPONSE for token in match.tokens):
        return False
    return any(
        token.role is Role.NEGATION
        and all(order[0] != token.word for order, _ in match.wording.meanings)
        for token in (match.tokens[0], match.tokens[-1])
    )


def _may_hold_a_number(match: Match[Sense], sentence: Sentence) -> bool:
    """As in "pressure 90 systolic", unless its last word has a number of its own."""
    end = match.tokens[-1].position
    has_own = any(token.numbers for token in sentence.tokens[end + 1 : end + 3])
    return not has_own and (match.in_order or any(one.measures for one in match.meanings()))


def _breaks_a_wording(match: Match[Sense], matches: list[Match[Sense]]) -> bool:
    """A loose match may not jump over a finding, or take part of one that is written as it is."""
    if not match.gap and match.in_order:
        return False
    own = set(match.tokens)
    for other in matches:
        is_name = len(other.tokens) > 1
        if any(not one.phrase.under and (one.ids or is_name) for one in other.meanings()):
            shared = own.intersection(other.tokens)
            if all(token in match.gap and token.role is Role.WORD for token in other.tokens):
                return True
            rest = [token for token in other.tokens if token not in own]
            if (
                shared
                and not other.gap
                and other.in_order
                and any(t.role is Role.WORD for t in rest)
            ):
                return True
    return False


def _drop_senses_that_only_describe(mention: Mention, sentence: Sentence) -> None:
    """After a finding, a word such as "faint" describes it, even if alone it names something."""
    if all(token.role in (Role.DESCRIPTIVE, Role.TREND) for token in mention.tokens):
        before = [one for one in sentence.mentions if one.start < mention.start]
        if before and any(sense.rank is not Rank.HISTORY for sense in before[-1].senses):
            is_one_word = len(mention.tokens) == 1
            mention.senses = [
                sense
                for sense in mention.senses
                if sense.rank is not Rank.HISTORY and not (is_one_word and sense.ids)
            ]


def _drop_senses_out_of_place(mention: Mention, lexicon: Lexicon) -> None:
    """A lone general word, such as "mass", names a test's finding only under that test."""
    if len(mention.tokens) == 1 and mention.tokens[0].word in lexicon.general_words:
        is_under_test = bool(mention.sections) and lexicon.is_test(mention.sections[0])
        is_state = mention.is_history and not is_under_test  # whose test's finding has its grades
        mention.senses = [
            sense
            for sense in mention.senses
            if sense.section in mention.sections
            or sense.measures
            or (sense.is_blank and sense.phrase.under)
            or (sense.rank is Rank.TEST and is_state)
            or not (sense.rank is Rank.TEST or (is_under_test and mention.clause > 0))
        ]


def _drop_adjectives(sentence: Sentence, lexicon: Lexicon) -> None:
    """In "weak thready pulse", "weak" is the pulse's, though alone it names another finding."""
    for first, second in list(pairwise(sentence.mentions)):
        if len(first.tokens) == 1 and first.end + 1 == second.start and len(second.tokens) > 1:
            words = [first.tokens[0].word, second.tokens[-1].word]
            if first.clause == second.clause and lexicon.wordings.exactly(words):
                sentence.remove(first)


def _drop_attributes(sentence: Sentence) -> None:
    """Alone, "irregular" is the pulse, but not in "irregular nodules" or "taken irregularly"."""
    for mention, following in list(zip_longest(sentence.mentions, sentence.mentions[1:])):
        word = mention.tokens[0]
        if word.text not in ATTRIBUTIVE_WORDS or len(mention.tokens) > 1:
            continue
        if following and following.start == word.position + 1:
            is_sign = following.is_bedside
            is_attribute = not is_sign and (following.is_subject or not following.takes_numbers)
        else:
            after = [one.role for one in sentence.tokens[word.position + 1 : word.position + 2]]
            is_attribute = after == [Role.DESCRIPTIVE] and len(sentence.tokens) == 2
        if is_attribute or word.text.endswith("ly"):
            sentence.remove(mention)
            word.role = Role.DESCRIPTIVE


def _attach_attributes(sentence: Sentence, lexicon: Lexicon) -> None:
    """In "pulse 120, weak", it is the pulse that is weak."""
    for first, second in pairwise(sentence.mentions):
        if second.tokens[0].text in ATTRIBUTIVE_WORDS and len(second.tokens) == 1:
            words = [token.word for token in first.tokens + second.tokens]
            senses = [one for one in lexicon.wordings.exactly(words) if not one.phrase.under]
            if senses and first.takes_numbers and not second.takes_numbers:
                second.senses = senses


def _hides_a_finding(mention: Mention, matches: list[Match[Sense]]) -> bool:
    """Under a prefix, a state's long name gives way to a finding's shorter one."""
    if not mention.sections:
        return False
    is_state = all(sense.rank in (Rank.HISTORY, Rank.MECHANISM) for sense in mention.senses)
    return is_state and any(
        set(other.tokens) < set(mention.tokens)
        and any(
            one.rank is Rank.TEST and one.section in mention.sections for one in other.meanings()
        )
        for other in matches
    )


def _hides_a_value(mention: Mention, matches: list[Match[Sense]], sentence: Sentence) -> bool:
    """Alone, "pressure fell" may be a finding, but "pressure fell to 80" gives the measurement."""
    if not sentence.has(Role.NUMBER):
        return False
    name = [token for token in mention.tokens if token.role not in (Role.TREND, Role.LEVEL)]
    if mention.takes_numbers or len(name) == len(mention.tokens):
        return False
    ids = {id for sense in mention.senses for id in sense.ids}
    return any(token.numbers for token in sentence.free(mention.clause)) and any(
        other.tokens == name and any(ids.intersection(one.measures) for one in other.meanings())
        for other in matches
    )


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
