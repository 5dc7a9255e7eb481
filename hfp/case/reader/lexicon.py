"""Every wording of a knowledge base, and what it may mean."""

import re
from functools import cached_property, lru_cache
from itertools import chain, groupby
from operator import itemgetter

from msgspec import structs

from hfp.case.reader.english import SAMPLE_WORDS, Role, alternatives
from hfp.case.reader.meanings import Rank, Sense, is_test, sense_of
from hfp.case.reader.tokenizer import Tokenizer
from hfp.case.reader.tokens import Token
from hfp.case.reader.wordings import Wording, Wordings
from hfp.case.values import unit_key, units
from hfp.knowledge import durations
from hfp.knowledge.base import Knowledge
from hfp.knowledge.phrases import Phrase
from hfp.knowledge.schema import Conversion, Finding, Measure, State

GENERAL_FROM = 6  # findings and states that share a word
LASTING = 0.2  # the share of months and years in the tempo of a disease that stays
CHOICE = ""  # stands for a detail's name where the value is a choice's
_BRACKETED = re.compile(r"\s*\(.*?\)")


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
        all_units += [unit for phrase in phrases.values() for unit in phrase.above | phrase.below]
        self.tokenizer = Tokenizer(knowledge.document.words, all_units)
        self.conversions = {id: self._conversions(one) for id, one in self.measures.items()}
        self.firsts_of_pairs = {one.numbers[0] for one in phrases.values() if one.numbers[1:]}
        self.wordings: Wordings[Sense] = Wordings()
        self.prefixes: Wordings[tuple[str, ...]] = Wordings()
        self.history_headings: dict[str, tuple[str, ...]] = {}  # which are all one word as cues
        self.least_differences: dict[str, list[Phrase]] = {}  # as limits, by the sign they show
        self.bare_ranges: dict[str, dict[str, tuple[float, float]]] = {}
        self.if_recent: dict[str, str] = {}
        self.lifetimes: dict[str, str] = {}
        self.named: dict[tuple[str, ...], list[Sense]] = {}  # a name outranks another's synonym
        self._stand_ins: set[tuple[str, ...]] = set()
        self.texts: list[str] = []
        self.difference_words: dict[tuple[str, ...], set[str]] = {}
        self._details: dict[str, Wordings[tuple[str, str]]] = {}
        self._quantities: dict[str, list[tuple[frozenset[str], Sense]]] = {}
        self._add_sections()
        with_numbers = _number_conventions(knowledge)
        for id in knowledge.entries:
            self._add_entry(id, with_numbers.get(id))
        for id, phrase in phrases.items():
            self._add_phrase(id, phrase)
        self._share_names_with_tests()
        self.vocabulary = set(chain.from_iterable(self.wordings.by_words))

    def is_test(self, section: str | None) -> bool:
        return is_test(section, self.knowledge)

    def is_stand_in(self, sections: tuple[str, ...]) -> bool:
        """Whether a prefix names a test that has no section, and only borrows others' findings."""
        return sections in self._stand_ins

    def is_sample(self, section: str) -> bool:
        return not SAMPLE_WORDS.isdisjoint(self.knowledge.name(section).lower().split())

    def is_therapy(self, sense: Sense) -> bool:
        states = self.knowledge.states
        return any(id in states and states[id].kind == "therapy" for id in sense.ids)

    def units_of(self, senses: list[Sense]) -> list[str]:
        return [self.measures[id].unit for sense in senses for id in sense.measures]

    def is_passing(self, id: str) -> bool:
        """Whether a disease runs its course, so that a history of it does not make it present."""
        return all(_is_passing(self.knowledge.states[one]) for one in self.knowledge.members(id))

    def is_lasting(self, id: str) -> bool:
        """Whether a state is a treatment, or a disease that often goes on for months."""
        state = self.knowledge.states.get(id, State())
        return state.kind == "therapy" or _lasting_share(state) >= LASTING

    def is_specific(self, tokens: list[Token]) -> bool:
        """Whether a wording names one thing whatever stands beside it."""
        names = [token.word for token in tokens if token.role is Role.WORD]
        return len(names) > 1 or not self.general_words.issuperset(names)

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
                        tokens = self.tokenizer.tokens(text)
                        if not (synonyms and "_" in text and sum(one.counts for one in tokens) < 2):
                            wordings.add(tokens, (name, value))  # "louder_in" is not "louder"
            self._details[id] = wordings
        return self._details[id]

    @cached_property
    def spellings(self) -> dict[str, list[str]]:
        """Every word as it is written, by its first letter, to offer for a misspelt one."""
        texts = [*self.texts]
        for id, word in self.knowledge.document.words.items():
            texts += [id, *word.also]
        words = sorted(set(re.findall(r"[a-z]{4,}", " ".join(texts).lower())))
        return {letter: list(group) for letter, group in groupby(words, key=itemgetter(0))}

    @cached_property
    def general_words(self) -> set[str]:
        """Words that are part of many findings, so that a word beside them may change which."""
        ids: dict[str, set[tuple[str, ...]]] = {}
        for words, wording in self.wordings.by_words.items():
            for word in words:
                ids.setdefault(word, set()).add(wording.meanings[0][1].ids[:1])
        return {word for word, named in ids.items() if len(named) >= GENERAL_FROM}

    def quantities_with(self, word: str) -> list[tuple[frozenset[str], Sense]]:
        """The wordings with this word in them that take a number."""
        if word not in self._quantities:
            self._quantities[word] = [
                (frozenset(words), sense)
                for words, wording in self.wordings.by_words.items()
                if word in words
                for _, sense in wording.meanings
                if sense.takes_numbers
            ]
        return self._quantities[word]

    def unit(self, written: str) -> str:
        return self.tokenizer.units.get(unit_key(written), unit_key(written))

    def sense(self, phrase: Phrase, declared: bool = False) -> Sense:
        return sense_of(phrase, self.knowledge, declared)

    def _conversions(self, measure: Measure) -> dict[str, tuple[str, Conversion]]:
        """Each unit's written form and conversion, by the tokenizer's key for it."""
        conversions: dict[str, tuple[str, Conversion]] = {}
        for unit, conversion in units(measure).items():
            conversions.setdefault(self.unit(unit), (unit, conversion))
        return conversions

    def _tokens(self, text: str) -> list[Token]:
        self.texts.append(text)
        return self.tokenizer.tokens(text)

    def _add_sections(self) -> None:
        self._section_words: dict[str, set[str]] = {}
        for id, section in self.knowledge.sections.items():
            names = [self._tokens(text) for text in {id, section.name, *section.synonyms}]
            for tokens in names:
                self.prefixes.add(tokens, (id,))
                if len(tokens) == 1 and tokens[0].role is Role.HISTORY:
                    self.history_headings[tokens[0].text] = (id,)
            self._section_words[id] = {tokens[0].word for tokens in names if len(tokens) == 1}

    def _add_entry(self, id: str, with_numbers: Phrase | None) -> None:
        entry, section = self.knowledge.entries[id], self.knowledge.section_of(id)
        is_finding, is_inferred = isinstance(entry, Finding), section is None
        if is_finding and is_inferred:
            return
        sense = self.sense(with_numbers or Phrase(means=[id]))
        prefixed = self.sense(structs.replace(sense.phrase, under=[section] if section else []))
        prefixes = self._section_words[section] if section and self.is_test(section) else ()
        for text in dict.fromkeys(
            [entry.name, _BRACKETED.sub("", entry.name), id, *entry.synonyms]
        ):
            tokens = self._tokens(text)
            if entry.name and text == id and "_" in id and not tokens[1:]:
                continue  # an id of several words that shrinks to one is no longer a name
            has_level = any(token.role is Role.LEVEL for token in tokens)
            if has_level and is_inferred and self.measures:
                continue  # "low output" is a measurement's level, which is only evidence
            short = [token for token in tokens if token.word not in prefixes]
            if len(short) == len(tokens) or not _has_name(short):
                short = tokens
            elif tokens[-1].word not in prefixes and text != id:  # "urine sodium" is not sodium
                self.wordings.add(tokens, sense)
            is_named_for_test = len(short) == len(tokens) or tokens[-1].word in prefixes
            self.wordings.add(short, sense if is_named_for_test else prefixed)
            if text in (entry.name, id):
                words = tuple(sorted(token.word for token in short if token.counts))
                self.named.setdefault(words, []).append(sense)
            subject = [token for token in short if token.role is not Role.LEVEL]
            if is_finding and has_level and _has_name(subject) and len(subject[0].word) > 1:
                self.wordings.add(subject, self.sense(Phrase(covers=[id])))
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
        for words in (tuple(difference.words) for difference in phrase.differences):
            self.difference_words[words] = {one.word for one in self._tokens(" ".join(words))}
        for difference in phrase.differences:
            least = {self.measures[one].unit: difference.by - 1 for one in phrase.numbers[:1]}
            self.least_differences.setdefault(difference.means, []).append(Phrase(above=least))
        if phrase.if_recent:
            self.if_recent |= dict.fromkeys(phrase.means, phrase.if_recent)
        if phrase.within:
            self.lifetimes |= dict.fromkeys(phrase.means, phrase.within)
        sections = (*phrase.introduces, *phrase.borrows)
        if phrase.borrows and not phrase.introduces:
            sections += sections[:1]  # so that it differs from every section's own prefix
            self._stand_ins.add(sections)
        for written in (_BRACKETED.sub("", id), *phrase.also):
            for tokens in map(self._tokens, alternatives(written)):
                if sections:
                    self.prefixes.add(tokens, sections)
                else:
                    self._overrule(self.wordings.add(tokens, sense), sense)

    @staticmethod
    def _overrule(wording: Wording[Sense] | None, sense: Sense) -> None:
        """A phrase that only denies an entry takes the place of a synonym that affirms it."""
        if wording and sense.rank is Rank.SUBJECT and not sense.phrase.under:
            wording.meanings = [
                (order, one)
                for order, one in wording.meanings
                if one.declared or set(sense.phrase.denies).isdisjoint((one.ids + one.measures)[:1])
            ]

    def _share_names_with_tests(self) -> None:
        """A test's finding that bears a state's name answers to all of that state's wordings."""
        twins: dict[tuple[str, ...], dict[tuple[str, ...], Sense]] = {}
        for id in self.knowledge.states.keys() | self.knowledge.groups.keys():
            words = [
                one.word for one in self.tokenizer.tokens(self.knowledge.name(id)) if one.counts
            ]
            for sense in self.wordings.exactly(words):
                if sense.rank is Rank.TEST and not sense.measures:
                    twins.setdefault((id,), {})[sense.ids] = sense
        for wording in self.wordings.by_words.values():
            for order, sense in [one for one in wording.meanings if one[1].ids in twins]:
                taken = {one.section for _, one in wording.meanings if one.rank is Rank.TEST}
                shared = [one for one in twins[sense.ids].values() if one.section not in taken]
                wording.meanings += [(order, twin) for twin in shared]


def _number_conventions(knowledge: Knowledge) -> dict[str, Phrase]:
    """The first phrase that says how numbers go with an entry says so for its synonyms too."""
    conventions: dict[str, Phrase] = {}
    for phrase in knowledge.document.phrases.values():
        takes_numbers = phrase.numbers or phrase.above or phrase.below
        is_plain = not (phrase.values or phrase.absent or phrase.means[1:])
        if takes_numbers and is_plain and not set(phrase.means) & set(phrase.covers):
            id = (phrase.means or phrase.numbers or [""])[0]
            conventions.setdefault(id, structs.replace(phrase, under=[]))
    return conventions


def _has_name(tokens: list[Token]) -> bool:
    return any(token.role is Role.WORD for token in tokens)


def _is_passing(state: State) -> bool:
    if state.kind or state.usually_known:
        return False
    if state.develops_over:
        return durations.hours(state.develops_over) < durations.hours("1 month")
    return bool(state.tempo) and _lasting_share(state) < LASTING


def _lasting_share(state: State) -> float:
    return state.tempo.get("months", 0) + state.tempo.get("years", 0)
