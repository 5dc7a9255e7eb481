"""Every wording of a knowledge base, and what it may mean."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from enum import IntEnum
from functools import cached_property, lru_cache
from itertools import islice, product

from hfp.case.reader.english import Role
from hfp.case.reader.tokens import Token, Tokenizer
from hfp.case.reader.wordings import Wordings
from hfp.case.values import unit_key, units
from hfp.knowledge import durations
from hfp.knowledge.base import Knowledge
from hfp.knowledge.phrases import Phrase
from hfp.knowledge.schema import Finding, Measure, State

MAX_ALTERNATIVES = 400  # of one wording with `a|b` in it
LASTING = 0.2  # the share of months and years in the tempo of a disease that stays
CHOICE = ""  # stands for a detail's name where the value is a choice's
_BRACKETED = re.compile(r"\s*\(.*?\)")


class Rank(IntEnum):
    """Which meaning a wording has where nothing around it says."""

    BEDSIDE = 0
    HISTORY = 1
    TEST = 2
    MECHANISM = 3
    SUBJECT = 4  # such as an organ, which says nothing until it is called normal


@dataclass(frozen=True, slots=True, eq=False)
class Sense:
    phrase: Phrase
    ids: tuple[str, ...]  # what it can affirm
    section: str | None
    rank: Rank
    measures: tuple[str, ...]  # what its numbers give
    declared: bool  # in the phrases table, which overrules a name or synonym

    @property
    def is_subject(self) -> bool:
        """Whether it needs a value or a verdict before it says anything."""
        phrase = self.phrase
        return not (phrase.values or phrase.absent or phrase.normal or phrase.refers_to) and (
            set(self.ids) <= set(self.measures)
        )


@lru_cache(maxsize=4)
def lexicon_of(knowledge: Knowledge) -> "Lexicon":
    return Lexicon(knowledge)


class Lexicon:
    def __init__(self, knowledge: Knowledge) -> None:
        self.knowledge = knowledge
        self.measures: dict[str, Measure] = {
            id: finding.measure for id, finding in knowledge.findings.items() if finding.measure
        }
        phrases = knowledge.document.phrases
        all_units = [unit for measure in self.measures.values() for unit in units(measure)]
        all_units += [unit for phrase in phrases.values() for unit in phrase.above]
        self.tokenizer = Tokenizer(knowledge.document.words, all_units)
        self.wordings: Wordings[Sense] = Wordings()
        self.prefixes: Wordings[tuple[str, ...]] = Wordings()
        self.bare_ranges: dict[str, dict[str, tuple[float, float]]] = {}
        self.lifetimes: dict[str, str] = {}
        self.named: dict[tuple[str, ...], list[Sense]] = {}  # a name outranks another's synonym
        self._stand_ins: set[tuple[str, ...]] = set()
        self.texts: list[str] = []
        self._details: dict[str, Wordings[tuple[str, str]]] = {}
        self._add_sections()
        for id in knowledge.entries:
            self._add_entry(id)
        for id, phrase in phrases.items():
            self._add_phrase(id, phrase)
        self._share_names_with_tests()
        self.vocabulary = {word for words in self.wordings.by_words for word in words}

    def is_test(self, section: str | None) -> bool:
        one = self.knowledge.sections.get(section or "")
        return bool(one and (one.whole_test or one.assumed_age or one.cost != "bedside"))

    def is_stand_in(self, sections: tuple[str, ...]) -> bool:
        """Whether a prefix names a test that has no section, and only borrows others' findings."""
        return sections in self._stand_ins

    def is_passing(self, id: str) -> bool:
        """Whether a disease runs its course, so that a history of it does not make it present."""
        return all(_is_passing(self.knowledge.states[one]) for one in self.knowledge.members(id))

    @staticmethod
    def duration(text: str) -> str | None:
        try:
            durations.hours(text)
        except ValueError:
            return None
        return text

    def details(self, id: str) -> Wordings[tuple[str, str]]:
        """The wordings of a finding's details and choices, each as (detail, value)."""
        if id not in self._details:
            finding = self.knowledge.findings.get(id, Finding())
            tables = {name: detail.values for name, detail in finding.details.items()}
            tables |= {CHOICE: finding.choice.values} if finding.choice else {}
            wordings: Wordings[tuple[str, str]] = Wordings()
            for name, values in tables.items():
                for value, synonyms in values.items():
                    for text in (value, *synonyms):
                        wordings.add(self.tokenizer.tokens(text), (name, value))
            self._details[id] = wordings
        return self._details[id]

    @cached_property
    def spellings(self) -> list[str]:
        """Every word as it is written, to offer in place of a misspelt one."""
        texts = [*self.texts]
        for id, word in self.knowledge.document.words.items():
            texts += [id, *word.also]
        for finding in self.knowledge.findings.values():
            for detail in finding.details.values():
                texts += [*detail.values, *(way for ways in detail.values.values() for way in ways)]
        return sorted(set(re.findall(r"[a-z]{4,}", " ".join(texts).lower())))

    @cached_property
    def measures_by_unit(self) -> dict[tuple[str | None, str], list[str]]:
        table: dict[tuple[str | None, str], list[str]] = {}
        for id, measure in self.measures.items():
            for unit in {self.unit(unit) for unit in units(measure)}:
                table.setdefault((self.knowledge.section_of(id), unit), []).append(id)
        return table

    def unit(self, written: str) -> str:
        return self.tokenizer.units.get(unit_key(written), unit_key(written))

    def sense(self, phrase: Phrase, declared: bool = False) -> Sense:
        ids = tuple(dict.fromkeys([*phrase.means, *phrase.values]))
        plain_measures = [id for id in phrase.means[:1] if id in self.measures]
        measures = tuple(phrase.numbers or plain_measures)
        about = [*ids, *measures, *phrase.refers_to, *phrase.absent, *phrase.covers, *phrase.denies]
        section = self.knowledge.section_of(about[0]) if about else next(iter(phrase.normal), None)
        if not (ids or measures or phrase.absent or phrase.normal or phrase.refers_to):
            rank = Rank.SUBJECT
        elif about and about[0] not in self.knowledge.findings:
            rank = Rank.HISTORY if section else Rank.MECHANISM
        else:
            rank = Rank.TEST if self.is_test(section) else Rank.BEDSIDE
        return Sense(phrase, ids, section, rank, measures, declared)

    def _tokens(self, text: str) -> list[Token]:
        self.texts.append(text)
        return self.tokenizer.tokens(text)

    def _add_sections(self) -> None:
        self._section_words: dict[str, set[str]] = {}
        for id, section in self.knowledge.sections.items():
            names = [self._tokens(text) for text in {id, section.name, *section.synonyms}]
            for tokens in names:
                self.prefixes.add(tokens, (id,))
            self._section_words[id] = {tokens[0].word for tokens in names if len(tokens) == 1}

    def _add_entry(self, id: str) -> None:
        entry, section = self.knowledge.entries[id], self.knowledge.section_of(id)
        sense = self.sense(Phrase(means=[id]))
        is_finding = isinstance(entry, Finding)
        if is_finding and section is None:
            return
        subject = self.sense(Phrase(covers=[id])) if is_finding else None
        is_inferred = section is None and bool(self.knowledge.document.sections)
        own_section = self._section_words[section] if section and self.is_test(section) else ()
        for text in dict.fromkeys(
            [entry.name, _BRACKETED.sub("", entry.name), id, *entry.synonyms]
        ):
            tokens = self._tokens(text)
            if is_inferred and any(token.role is Role.LEVEL for token in tokens):
                continue  # "low output" is a measurement's level, which is only evidence
            short = [token for token in tokens if token.word not in own_section]
            self.wordings.add(
                short if any(one.role is Role.WORD for one in short) else tokens, sense
            )
            if text in (entry.name, id):
                words = tuple(sorted(token.word for token in short if token.counts))
                self.named.setdefault(words, []).append(sense)
            rest = [token for token in short if token.role is not Role.LEVEL]
            if subject and len(rest) < len(short) and any(one.role is Role.WORD for one in rest):
                self.wordings.add(rest, subject)
        if isinstance(entry, Finding) and entry.choice and section and self.is_test(section):
            self._add_choices(id, entry.choice.values, section)

    def _add_choices(self, id: str, values: dict[str, list[str]], section: str) -> None:
        """Under its test's prefix, a choice's value needs no name before it."""
        for value, synonyms in values.items():
            sense = self.sense(Phrase(values={id: [value]}, under=[section]))
            for tokens in map(self._tokens, (value, *synonyms)):
                if any(token.role is Role.WORD for token in tokens):
                    self.wordings.add(tokens, sense)

    def _add_phrase(self, id: str, phrase: Phrase) -> None:
        sense = self.sense(phrase, declared=True)
        if phrase.bare and sense.measures:
            ranges = {self.unit(unit): limits for unit, limits in phrase.bare.items()}
            self.bare_ranges[sense.measures[0]] = ranges
        if phrase.within:
            self.lifetimes |= dict.fromkeys(phrase.means, phrase.within)
        sections = (*phrase.introduces, *phrase.borrows)
        if phrase.borrows and not phrase.introduces:
            sections += sections[:1]  # so that it differs from every section's own prefix
            self._stand_ins.add(sections)
        for written in (_BRACKETED.sub("", id), *phrase.also):
            for tokens in map(self._tokens, _alternatives(written)):
                if sections:
                    self.prefixes.add(tokens, sections)
                else:
                    self.wordings.add(tokens, sense)

    def _share_names_with_tests(self) -> None:
        """A test's finding that bears a state's name answers to all of that state's wordings."""
        twins: dict[str, dict[tuple[str, ...], Sense]] = {}
        for id in self.knowledge.states.keys() | self.knowledge.groups.keys():
            words = [
                one.word for one in self.tokenizer.tokens(self.knowledge.name(id)) if one.counts
            ]
            for sense in self.wordings.exactly(words):
                if sense.rank is Rank.TEST and not sense.measures:
                    twins.setdefault(id, {})[sense.ids] = sense
        for wording in self.wordings.by_words.values():
            taken = {sense.section for _, sense in wording.meanings if sense.rank is Rank.TEST}
            for order, sense in list(wording.meanings):
                for twin in twins.get(sense.ids[0], {}).values() if len(sense.ids) == 1 else ():
                    if twin.section not in taken:
                        wording.meanings.append((order, twin))


def _alternatives(wording: str) -> Iterator[str]:
    options = [word.split("|") for word in wording.split()]
    return map(" ".join, islice(product(*options), MAX_ALTERNATIVES))


def _is_passing(state: State) -> bool:
    if state.kind or state.usually_known:
        return False
    if state.develops_over:
        return durations.hours(state.develops_over) < durations.hours("1 month")
    lasting = state.tempo.get("months", 0) + state.tempo.get("years", 0)
    return bool(state.tempo) and lasting < LASTING
