"""Reading a clinician's note into a case. It never guesses: what is unclear is listed."""

import re
from dataclasses import dataclass, replace

from hfp.case.model import Case
from hfp.case.reader.english import Role
from hfp.case.reader.facts import Fact, NoVerdictError, facts_of
from hfp.case.reader.lexicon import Lexicon, Rank, lexicon_of
from hfp.case.reader.mentions import find_mentions
from hfp.case.reader.owners import assign_owners
from hfp.case.reader.patient import read_patient, spell_out_patient
from hfp.case.reader.record import Record
from hfp.case.reader.scopes import apply_scopes
from hfp.case.reader.sentence import Mention, Sentence, Setting, UnclearError
from hfp.case.reader.suggestions import edited, respelled
from hfp.case.reader.times import read_dates, timing_of
from hfp.errors import LimitError
from hfp.knowledge.base import Knowledge

MAX_NOTE_CHARACTERS = 50_000
MAX_SENTENCE_WORDS = 150
EMPTY = Case()
_BULLET = re.compile(r"^(?:[*•·▪●#>]+\s*|[-–—]\s+|\(?\d{1,2}[.)]\s+(?=\D))")
_SENTENCE_END = re.compile(
    r"(?<!\.[a-zA-Z])(?<!\b[Pp]t)(?<!\bvs)(?<!approx)[.!]+(?:\s+|$)|(?<=\w\?)\s+"
)


@dataclass(frozen=True)
class Question:
    """A phrase that was left unread, why, and what it may have meant."""

    phrase: str
    message: str
    options: tuple[str, ...] = ()  # phrases to read in its place


@dataclass(frozen=True)
class Reading:
    case: Case
    questions: tuple[Question, ...] = ()  # one for each phrase that this note added to `unread`


def read_note(text: str, knowledge: Knowledge, onto: Case = EMPTY) -> Reading:
    """Add a note's phrases, which are split at line ends and semicolons, to a case.

    Of a phrase with several statements, those that are clear are recorded even where another is
    not; the whole phrase is then listed as unread.
    """
    if len(text) > MAX_NOTE_CHARACTERS:
        raise LimitError(f"a note may have at most {MAX_NOTE_CHARACTERS:,} characters")
    lexicon = lexicon_of(knowledge)
    reader, questions = _Reader(lexicon, onto), []
    lines = [line.strip() for line in text.splitlines()]
    dashed = [line for line in lines if line.startswith(("-", "+"))]
    dashes_are_bullets = len(dashed) > 1 and all(line[0] == "-" for line in dashed)
    for line in lines:
        for phrase in filter(None, map(str.strip, line.split(";"))):
            setting = reader.setting
            if problem := reader.read(phrase.lstrip("-") if dashes_are_bullets else phrase):
                options = _options(phrase, problem, setting, lexicon)
                questions.append(Question(phrase, str(problem), options))
        if not line or not reader.setting.is_heading:
            reader.setting = Setting()
    return Reading(reader.record.case([one.phrase for one in questions]), tuple(questions))


def _options(
    phrase: str, problem: UnclearError, setting: Setting, lexicon: Lexicon
) -> tuple[str, ...]:
    """Rewordings to offer. Only those that would be read in full are kept."""
    options = edited(phrase, problem.edits) or respelled(phrase, str(problem), lexicon)
    return tuple(one for one in options if not _Reader(lexicon, EMPTY, setting).read(one))


class _Reader:
    def __init__(self, lexicon: Lexicon, onto: Case, setting: Setting | None = None) -> None:
        self.lexicon, self.setting = lexicon, setting or Setting()
        self.record = Record(lexicon.knowledge, onto)

    def read(self, phrase: str) -> UnclearError | None:
        """Records what is clear in a phrase, and returns the first thing that is not."""
        problems = []
        for text in _SENTENCE_END.split(spell_out_patient(_BULLET.sub("", phrase))):
            tokens = self.lexicon.tokenizer.tokens(text, self.lexicon.vocabulary)
            if len(tokens) > MAX_SENTENCE_WORDS:
                problems.append(UnclearError(f"It has more than {MAX_SENTENCE_WORDS} words"))
            elif tokens:
                problems += self._read_sentence(find_mentions(tokens, self.setting, self.lexicon))
            elif any(map(str.isalnum, text)):
                problems.append(UnclearError("It names nothing that is known"))
        return problems[0] if problems else None

    def _read_sentence(self, sentence: Sentence) -> list[UnclearError]:
        problems = []
        try:
            has_content = read_patient(sentence, self.record)
        except UnclearError as problem:
            problems.append(problem)
            has_content = True
        assign_owners(sentence)
        read_dates(sentence)
        self.setting = apply_scopes(sentence)
        recorded: list[Mention] = []
        for mention in sentence.mentions:
            try:
                facts = self._facts(mention, sentence, recorded)
                self.record.add(facts)
                recorded += [mention] if facts else []
            except UnclearError as problem:
                if not _is_dispensable(mention, problem, sentence):
                    problems.append(problem)
        if not (recorded or has_content or problems):
            is_named = sentence.tokens[-1].word == ":" or any(
                one.is_prefix for one in sentence.mentions
            )
            if not is_named or any(
                one.role is Role.DESCRIPTIVE and one not in sentence.used for one in sentence.tokens
            ):
                return [UnclearError("It names nothing that is known")]
            sections = sentence.prefixes[-1][1] if sentence.prefixes else ()
            self.setting = replace(self.setting, sections=sections, is_heading=True)
        return problems

    def _facts(self, mention: Mention, sentence: Sentence, recorded: list[Mention]) -> list[Fact]:
        head, age = (
            mention.head,
            self.setting.age if mention.sections == self.setting.sections else None,
        )
        timing = timing_of(mention, sentence, age)
        if mention.is_prefixed and timing.ago and mention.sections == self.setting.sections:
            first = sentence.prefixes[0][0][0].position if sentence.prefixes else 0
            if mention.is_prefix or first < mention.start:
                self.setting = replace(self.setting, age=timing.ago)
        if mention.is_prefix:
            timing = replace(timing, test_age=timing.ago or age)
        if head:
            is_reason = sentence.asides[mention.clause].word == "for"
            is_treated = any(sense.rank is Rank.HISTORY for sense in head.senses)
            if head not in recorded or head.is_negated or (is_reason and not is_treated):
                return []
            if is_reason:
                mention.roles |= head.roles & {Role.HISTORY, Role.FORMER}
                timing = replace(timing, ago=timing.ago or timing_of(head, sentence, None).ago)
        return facts_of(mention, timing, self.lexicon)


def _is_dispensable(mention: Mention, problem: UnclearError, sentence: Sentence) -> bool:
    """A circumstance, a denied description, or a subject that only leads up to its findings."""
    if mention.head and not mention.having(Role.NUMBER):
        return True
    if mention.twin and mention.is_negated and not mention.twin.is_negated and not mention.doubt:
        return True
    if not isinstance(problem, NoVerdictError):
        return False
    covered = {id for sense in mention.senses for id in sense.phrase.covers + sense.phrase.denies}
    return any(
        (other.clause > mention.clause and other.link in (":", ",", "with", ""))
        or any(covered.intersection(sense.ids) for sense in other.senses)
        for other in sentence.mentions
        if other is not mention and not any(sense.measures for sense in mention.senses)
    )
