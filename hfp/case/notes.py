"""Reading a clinician's note into a case. It never guesses: what is unclear is listed."""

import re
from dataclasses import dataclass

from hfp.case.model import Case
from hfp.case.reader.lexicon import Lexicon, lexicon_of
from hfp.case.reader.phrase import PhraseReader
from hfp.case.reader.sentence import Setting, UnclearError
from hfp.case.reader.suggestions import rewordings
from hfp.errors import LimitError
from hfp.knowledge.base import Knowledge

MAX_NOTE_CHARACTERS = 50_000
MAX_NOTE_SENTENCES = 2_000
MAX_OFFERS = 50  # the unread phrases of a note for which rewordings are sought
MAX_REWORDED_CHARACTERS = 200
EMPTY = Case()
_SENTENCE = re.compile(r"[^\s;.!?](?:[^;\r\n.!?]|[.!?](?!\s))*")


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
    if len(_SENTENCE.findall(text)) > MAX_NOTE_SENTENCES:
        raise LimitError(f"a note may have at most {MAX_NOTE_SENTENCES:,} phrases and sentences")
    lexicon = lexicon_of(knowledge)
    reader = PhraseReader(lexicon, onto, Setting())
    unclear: list[tuple[str, list[UnclearError], Setting]] = []
    lines = [line.strip() for line in text.splitlines()]
    marks = [line[0] for line in lines if line.startswith(("-", "+"))]
    bullet = "-" if len(marks) > 1 and "+" not in marks else ""  # a lone "-fever" may deny it
    for line in lines:
        for phrase in filter(None, map(str.strip, line.split(";"))):
            setting = reader.setting
            if problems := reader.read(phrase.removeprefix(bullet)):
                unclear.append((phrase, problems, setting))
        if not line or not reader.setting.is_heading:
            reader.setting = Setting()
    questions: list[Question] = []
    for phrase, problems, setting in unclear:
        if problems := [one for one in problems if not reader.record.is_settled(one)]:
            is_offered = len(questions) < MAX_OFFERS and len(phrase) <= MAX_REWORDED_CHARACTERS
            options = _options(phrase, problems, setting, lexicon) if is_offered else ()
            questions.append(Question(phrase, str(problems[0]), options))
    return Reading(reader.record.case([one.phrase for one in questions]), tuple(questions))


def _options(
    phrase: str, problems: list[UnclearError], setting: Setting, lexicon: Lexicon
) -> tuple[str, ...]:
    """The rewordings that would leave less unread."""
    return tuple(
        option
        for option in rewordings(phrase, problems, lexicon)
        if len(PhraseReader(lexicon, EMPTY, setting).read(option)) < len(problems)
    )
