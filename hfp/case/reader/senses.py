"""Choosing among the senses of a wording."""

from collections.abc import Callable

from hfp.case.reader.english import ARRIVAL_WORDS, NAMING_WORDS, Role
from hfp.case.reader.lexicon import Lexicon
from hfp.case.reader.meanings import Rank, Sense
from hfp.case.reader.negation import STATUSES
from hfp.case.reader.sentence import Mention, UnclearError
from hfp.knowledge.phrases import Phrase

LEAST_OF_NORMAL = 0.7  # a number below this share of the normal range may be a dose


def choose_sense(mention: Mention, lexicon: Lexicon) -> Sense:
    """The one sense that the mention's prefix, cues and numbers allow, or a question."""
    senses = _in_section(mention, lexicon)
    if len(senses) == 1:
        return senses[0]
    if Role.FAMILY in mention.roles:
        senses = _prefer(senses, _is_state)
    if dosed := [one for one in senses if one.measures and lexicon.is_therapy(one)]:
        senses = [one for one in senses if _is_reading(one, mention, lexicon)] or dosed
    has_number = bool(mention.having(Role.NUMBER))
    if (
        Role.TAKING in mention.roles
        or Role.STOPPED in mention.roles
        or (has_number and _has_dose(mention, lexicon))
    ):
        senses = _prefer(senses, lexicon.is_therapy)
    if has_number:
        senses = _prefer(senses, lambda sense: sense.takes_numbers)
    elif mention.is_negated and not mention.having(Role.LEVEL, Role.ABSENT):
        senses = _prefer(senses, lambda sense: bool(sense.phrase.denies) or not sense.is_subject)
    elif levels := mention.having(Role.LEVEL, Role.ABSENT):
        if levels[0].word == "normal":
            senses = _prefer(senses, lambda sense: sense.declared and bool(sense.phrase.covers))
        senses = _prefer(senses, lambda sense: bool(sense.measures))
    else:
        senses = _prefer(senses, lambda sense: not sense.is_subject)
    if mention.roles & STATUSES or any(token.ago for token in mention.extras):
        is_lasting = any(not token.ago for token in mention.having(Role.TIME))
        if not (has_number and not mention.roles) and not is_lasting:
            senses = _prefer(senses, lambda sense: sense.rank is Rank.HISTORY)
    elif mention.having(Role.TIME):
        senses = _prefer(senses, lambda sense: sense.rank is not Rank.TEST)
    if _names_a_disease(mention):
        senses = _prefer(senses, lambda sense: sense.rank is Rank.HISTORY)

    def standing(sense: Sense) -> tuple[bool, bool, Rank]:
        is_bare_subject = sense.rank is Rank.SUBJECT and not (
            mention.is_negated and sense.phrase.denies
        )
        return is_bare_subject, not sense.declared, sense.rank

    best = min(map(standing, senses))
    senses = [sense for sense in senses if standing(sense) == best]
    if len(senses) > 1 and best[2] is Rank.SUBJECT:
        return _merged(senses, mention, lexicon)
    return _only(senses, mention, lexicon)


def _prefer(senses: list[Sense], test: Callable[[Sense], bool]) -> list[Sense]:
    return senses if len(senses) == 1 else list(filter(test, senses)) or senses


def _is_state(sense: Sense) -> bool:
    return sense.rank in (Rank.HISTORY, Rank.MECHANISM)


def _names_a_disease(mention: Mention) -> bool:
    """The name "high a" is a disease's, while "a high" and "high a on arrival" are readings."""
    if mention.tokens[0].text not in NAMING_WORDS or not mention.takes_numbers or mention.sections:
        return False
    return not any(
        one.numbers[1:] or one.text in ARRIVAL_WORDS or one.text in ("now", "today")
        for one in mention.extras
    )


def _is_reading(sense: Sense, mention: Mention, lexicon: Lexicon) -> bool:
    """A name that is also a treatment's, followed by a likely value of its measurement."""
    numbers = mention.having(Role.NUMBER)
    if not (numbers and sense.is_subject and sense.measures) or Role.TAKING in mention.roles:
        return False
    first, measure = numbers[0], lexicon.measures[sense.measures[0]]
    is_own = first.position > mention.end and first.unit == lexicon.unit(measure.unit)
    low, high = measure.normal_range or (0, 0)
    return is_own and first.word.isdigit() and LEAST_OF_NORMAL * low <= int(first.word) <= high


def _has_dose(mention: Mention, lexicon: Lexicon) -> bool:
    own = {
        unit for one in mention.senses for id in one.measures for unit in lexicon.conversions[id]
    }
    return any(token.unit and token.unit not in own for token in mention.having(Role.NUMBER))


def _in_section(mention: Mention, lexicon: Lexicon) -> list[Sense]:
    """A diagnosis named under a test is that test's finding, and never a known diagnosis."""
    senses, knowledge = mention.senses, lexicon.knowledge
    own_cues = {token.role for token in mention.extras} | (
        mention.roles & {Role.FAMILY, Role.TAKING}
    )
    is_history = bool(own_cues & {Role.KNOWN, Role.HISTORY, Role.TAKING, Role.STOPPED, Role.FAMILY})
    if not mention.sections or (is_history and not mention.is_prefixed):
        return senses
    for section in mention.sections:
        inside = [one for one in senses if one.section == section or section in one.phrase.under]
        if inside and all(sense.is_blank for sense in inside):
            raise UnclearError(f"'{mention.text}' may mean something else here")
        if any(not sense.is_subject for sense in inside) or (
            inside and mention.is_subject and lexicon.is_test(section)
        ):
            return inside
    if not lexicon.is_test(mention.sections[0]):
        return senses

    def is_possible(sense: Sense) -> bool:
        is_elsewhere = sense.rank is Rank.TEST and sense.section not in mention.sections
        if is_elsewhere and lexicon.is_sample(mention.sections[0]):
            return False
        is_taken_there = lexicon.is_stand_in(mention.sections) and sense.measures
        if is_taken_there and (mention.is_prefixed or mention.link):
            return sense.section in mention.sections
        if sense.measures or lexicon.is_therapy(sense):
            return True
        if mention.is_prefixed:
            return not _is_state(sense) and not knowledge.sections[mention.sections[0]].whole_test
        states = [knowledge.states.get(id) for id in sense.ids]
        return not _is_state(sense) or all(one and (one.kind or one.background) for one in states)

    if senses := list(filter(is_possible, senses)):
        return senses
    edits = () if mention.is_prefixed else ((mention.text, "known {}"),)
    test = knowledge.name(mention.sections[0])
    raise UnclearError(f"'{mention.text}' is not among the findings under {test}", edits)


def _merged(subjects: list[Sense], mention: Mention, lexicon: Lexicon) -> Sense:
    if len({sense.section for sense in subjects}) > 1:
        subjects = _prefer(subjects, lambda sense: not lexicon.is_test(sense.section))
    if len({sense.section for sense in subjects}) > 1:
        return _only(subjects, mention, lexicon)
    covers = [id for sense in subjects for id in sense.phrase.covers]
    denies = [id for sense in subjects for id in sense.phrase.denies]
    return lexicon.sense(Phrase(covers=covers, denies=denies))


def _only(senses: list[Sense], mention: Mention, lexicon: Lexicon) -> Sense:
    knowledge = lexicon.knowledge
    if len({(sense.ids, str(sense.phrase.values)) for sense in senses}) == 1 and senses[0].ids:
        return max(senses, key=lambda sense: sense.takes_numbers)
    if all(sense.phrase == senses[0].phrase for sense in senses):
        return senses[0]
    written = tuple(token.word for token in mention.tokens)
    wording = lexicon.wordings.by_words.get(tuple(sorted(written)))
    in_order = {sense for order, sense in (wording.meanings if wording else ()) if order == written}
    if len({sense.section for sense in senses}) == 1:
        senses = _prefer(senses, in_order.__contains__)
    senses = _prefer(senses, lexicon.named.get(tuple(sorted(written)), []).__contains__)
    if len(senses) == 1:
        return senses[0]
    names = [
        knowledge.name((sense.ids or sense.measures or (sense.section or "",))[0])
        for sense in senses
    ]
    if len({sense.section for sense in senses}) == len(senses):
        names = [f"{knowledge.name(sense.section or '')}: {mention.text}" for sense in senses]
    edits = tuple((mention.text, name) for name in names)
    raise UnclearError(f"'{mention.text}' could mean {' or '.join(names)}", edits)
