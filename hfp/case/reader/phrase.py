"""Taking a phrase through every stage, from its text to the case."""

import re

from msgspec.structs import replace

from hfp.case.model import Case
from hfp.case.reader.ambiguity import doubt_wordings
from hfp.case.reader.earlier import doubt_times, read_dates
from hfp.case.reader.english import Role
from hfp.case.reader.facts import NoVerdictError, facts_of
from hfp.case.reader.headings import apply_headings
from hfp.case.reader.lexicon import Lexicon
from hfp.case.reader.meanings import Rank
from hfp.case.reader.mentions import find_mentions
from hfp.case.reader.negation import doubt_retractions
from hfp.case.reader.observations import Fact
from hfp.case.reader.owners import assign_owners
from hfp.case.reader.patient import read_patient, spell_out_patient
from hfp.case.reader.record import Record
from hfp.case.reader.scopes import apply_scopes
from hfp.case.reader.sentence import Mention, Sentence, Setting, UnclearError
from hfp.case.reader.series import sort_values
from hfp.case.reader.sources import doubt_sources
from hfp.case.reader.times import timing_of

MAX_SENTENCE_WORDS = 150
NOTHING_KNOWN = "It names nothing that is known"
_BULLET = re.compile(r"^(?:[*•·▪●#>]+\s*|[-–—]\s+(?!.*\+ ?[a-z])|\(?\d{1,2}[.)]\s+(?=\D))")
_SENTENCE_END = re.compile(
    r"""(?<!\.[a-zA-Z])(?<!\b[Pp]t)(?<!\bvs)(?<!approx)  # not after an abbreviation
    (?!(?<=\b[A-Z])\.\ [a-z]{4})  # nor after a genus's initial
    (?!(?<=\d)\.\ \d+\s*(?:[,.]|$))  # nor at a decimal point with a stray space
    [.!](?:\s+|$)|(?<=\w\?)\s+""",
    re.VERBOSE,
)


class PhraseReader:
    def __init__(self, lexicon: Lexicon, onto: Case, setting: Setting) -> None:
        self.lexicon, self.setting = lexicon, setting
        self.record = Record(lexicon.knowledge, onto)
        self.topic: str | None = None  # the finding that a bare description would be about

    def read(self, phrase: str) -> list[UnclearError]:
        """Records what is clear in a phrase, and returns what is not."""
        problems = []
        for text in _SENTENCE_END.split(spell_out_patient(_BULLET.sub("", phrase))):
            if not any(map(str.isalnum, text)):
                continue
            tokens = self.lexicon.tokenizer.tokens(text, self.lexicon.vocabulary)
            if len(tokens) > MAX_SENTENCE_WORDS:
                problems.append(UnclearError(f"It has more than {MAX_SENTENCE_WORDS} words"))
            elif tokens:
                sentence = find_mentions(tokens, self.setting, self.lexicon)
                problems += self._read_sentence(self._about_topic(text, sentence) or sentence)
            else:
                problems.append(UnclearError(NOTHING_KNOWN))
        return problems

    def _about_topic(self, text: str, sentence: Sentence) -> Sentence | None:
        """After "chest pain", a phrase such as "worse on exertion" describes it."""
        names = [token for mention in sentence.mentions for token in mention.tokens]
        is_response = sentence.tokens[0].role is Role.RESPONSE
        if not self.topic or (not is_response and any(one.role is Role.WORD for one in names)):
            return None
        tokens = self.lexicon.tokenizer.tokens(f"it, {text}", self.lexicon.vocabulary)
        described = find_mentions(tokens, Setting(), self.lexicon, self.topic)
        return described if any(one.details for one in described.mentions[:1]) else None

    def _read_sentence(self, sentence: Sentence) -> list[UnclearError]:
        problems = []
        try:
            names_patient = read_patient(sentence, self.record)
        except UnclearError as problem:
            problems.append(problem)
            names_patient = True
        assign_owners(sentence, self.lexicon)
        read_dates(sentence)
        sort_values(sentence)
        doubt_wordings(sentence, self.lexicon)
        doubt_sources(sentence, self.lexicon)
        apply_scopes(sentence)
        doubt_times(sentence, self.lexicon)
        doubt_retractions(sentence.mentions)
        setting = apply_headings(sentence, self.lexicon)
        if sentence.tokens[-1].word == ":":
            setting = replace(setting, is_heading=True)
        ages = _test_ages(sentence)
        self.setting, self.topic = replace(setting, age=ages.get(setting.sections)), None
        recorded: list[Mention] = []
        for mention in sentence.mentions:
            try:
                facts = self._facts(mention, sentence, recorded, ages.get(mention.sections))
                for fact in self.record.add(facts):
                    recorded.append(mention)
                    if fact.observation.present and self.lexicon.details(fact.id).by_words:
                        self.topic = fact.id
            except UnclearError as problem:
                if not _is_dispensable(mention, problem, sentence):
                    problems.append(problem)
        if recorded or names_patient or problems:
            return problems
        if not _is_heading(sentence):
            return [UnclearError(NOTHING_KNOWN)]
        sections = sentence.prefixes[-1][1] if sentence.prefixes else ()
        self.setting = replace(self.setting, sections=sections, is_heading=True)
        return []

    def _facts(
        self, mention: Mention, sentence: Sentence, recorded: list[Mention], test_age: str | None
    ) -> list[Fact]:
        timing = timing_of(mention, sentence, test_age)
        if head := mention.head:
            is_reason = sentence.asides[mention.clause].word == "for"
            ago = timing_of(head, sentence, None).ago
            is_past = ago or Role.FORMER in head.roles
            is_so = head in recorded or (is_reason and is_past and not head.doubt)
            if not is_so or head.is_negated or (is_reason and not head.is_history):
                return []
            if is_reason:
                mention.roles |= head.roles & {Role.HISTORY, Role.FORMER}
            if is_reason or mention.is_history:
                timing = replace(timing, ago=timing.ago or ago)
        return facts_of(mention, timing, self.lexicon)


def _test_ages(sentence: Sentence) -> dict[tuple[str, ...], str | None]:
    """How old each test is: the date beside its prefix, or else beside its first finding."""
    ages = {sentence.setting.sections: sentence.setting.age}
    for tokens, sections in sentence.prefixes:
        beside = sentence.mentions_in(tokens[-1].clause)
        ages[sections] = timing_of(beside[0], sentence, None).ago if beside else None
        if beside and len(beside[0].having(Role.NUMBER)) > 1:
            ages[sections] = None
    return ages


def _is_heading(sentence: Sentence) -> bool:
    if sentence.tokens[-1].word == ":":
        return True
    rest = [one for one in sentence.tokens if one.counts and one not in sentence.used]
    return bool(sentence.prefixes) and all(one.role in (Role.FILLER, Role.HISTORY) for one in rest)


def _is_dispensable(mention: Mention, problem: UnclearError, sentence: Sentence) -> bool:
    """A circumstance, a denied description, or a subject that only leads up to its findings."""
    if mention.head and not mention.having(Role.NUMBER):
        return True
    if mention.twin and mention.is_negated and not mention.twin.is_negated and not mention.doubt:
        return True
    if not isinstance(problem, NoVerdictError) or any(one.measures for one in mention.senses):
        return False
    covered = {id for sense in mention.senses for id in sense.phrase.covers + sense.phrase.denies}
    is_finding = all(one.phrase.denies and not one.phrase.covers for one in mention.senses)
    is_listed = bool(mention.sections) and sentence.opener(mention.clause + 1) == ","
    later = (one for one in sentence.mentions if one.clause > mention.clause)
    if is_finding and is_listed and all(one.is_negated for one in later):
        return False  # denials do not spell it out
    return sentence.tokens[-1].word == ":" or any(
        (other.clause > mention.clause and other.link in (":", ",", "with", ""))
        or any(other.clause == mention.clause and one.rank is Rank.HISTORY for one in other.senses)
        or any(covered.intersection(sense.ids) for sense in other.senses)
        for other in sentence.mentions
        if other is not mention
    )
