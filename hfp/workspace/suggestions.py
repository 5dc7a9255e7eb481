"""What the words typed so far could become. The first suggestion is the one that Enter takes."""

import re
from dataclasses import dataclass

from msgspec.structs import replace

from hfp.case.describe import describe, summary
from hfp.case.model import Observation
from hfp.case.notes import read_note
from hfp.case.search import search
from hfp.errors import HfpError
from hfp.knowledge.base import Knowledge
from hfp.workspace.edits import takes_value

MAX_MATCHES = 9
MAX_LINES = 12
MAX_SEARCHED = 80


@dataclass(frozen=True)
class Suggestion:
    text: str
    aside: str
    id: str = ""  # an entry; without one, the words are read as a note
    absent: bool = False
    understood: bool = True
    about: str = ""  # the last entry that the note names

    @property
    def key(self) -> str:
        return self.id


def prepare(knowledge: Knowledge) -> None:
    """Builds the indexes, for which the first letter typed would otherwise wait."""
    suggest(knowledge, "a")


def suggest(knowledge: Knowledge, text: str) -> list[Suggestion]:
    if not text.strip():
        return []
    reading = _reading(knowledge, text)
    absent = text.lstrip().casefold().startswith("no ")
    words = text.lstrip()[3:] if absent else text
    ids = search(knowledge, words, MAX_MATCHES) if len(words) <= MAX_SEARCHED else []
    if absent:
        ids = [id for id in ids if not takes_value(knowledge, id)]
    matches = [_match(knowledge, id, absent) for id in ids]
    if reading.understood:
        return [reading, *(one for one in matches if one.id != reading.about)]
    # A near spelling is offered, but only a name that the words begin is taken by Enter alone.
    if ids and _begins(knowledge, ids[0], words):
        return matches
    return [reading, *matches]


def _reading(knowledge: Knowledge, text: str) -> Suggestion:
    try:
        reading = read_note(text, knowledge)
    except HfpError as error:
        return Suggestion(str(error), "", understood=False)
    case = reading.case
    asked = {question.phrase: question.message for question in reading.questions}
    sections = summary(knowledge, replace(case, unread=()))
    # First, so that a long note cannot push them out of sight.
    lines = [asked.get(phrase) or f"Not understood: {phrase}" for phrase in case.unread]
    lines += [
        f"{title}: {line.lower()}" if line.endswith("ormal") and case.normal else line
        for title, found in sections.items()
        for line in found
    ]
    if len(lines) > MAX_LINES:
        lines[MAX_LINES:] = [f"and {len(lines) - MAX_LINES} more"]
    if len(lines) > 1 and ";" in text:  # only pasting leaves a semicolon in the box
        lines.insert(0, "Press Enter to read this note")
    named = [*case.known, *case.therapies, *case.denied, *case.findings]
    return Suggestion(
        "\n".join(lines) or "Nothing to enter",
        next(iter(sections)) if len(sections) == 1 and not case.normal else "",
        understood=bool(sections) and not case.unread,
        about=named[-1] if len(named) == 1 else "",
    )


def _match(knowledge: Knowledge, id: str, absent: bool) -> Suggestion:
    text = describe(knowledge, id, [Observation(present=False)] if absent else [])
    return Suggestion(text, knowledge.name(knowledge.section_of(id) or ""), id, absent)


def _begins(knowledge: Knowledge, id: str, typed: str) -> bool:
    starts = [rf"\b{re.escape(word)}" for word in re.findall(r"\w+", typed)]
    names = (knowledge.name(id), id.replace("_", " "), *knowledge.entries[id].synonyms)
    return any(all(re.search(start, name, re.I) for start in starts) for name in names)
