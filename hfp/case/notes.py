"""Reading a clinician's note into a case."""

import re
from dataclasses import dataclass

from msgspec.structs import replace

from hfp.case.model import Case
from hfp.knowledge.base import Knowledge

EMPTY = Case()


@dataclass(frozen=True)
class Question:
    """A phrase that was left unread, and what it may have meant."""

    phrase: str
    message: str
    options: tuple[str, ...] = ()  # phrases to read in its place


@dataclass(frozen=True)
class Reading:
    case: Case
    questions: tuple[Question, ...] = ()


def read_note(text: str, knowledge: Knowledge, onto: Case = EMPTY) -> Reading:
    phrases = [phrase.strip() for phrase in re.split(r"[\n;]", text) if phrase.strip()]
    return Reading(replace(onto, unread=(*onto.unread, *phrases)))
