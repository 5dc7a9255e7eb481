"""The tables that a knowledge file may hold."""

from typing import Annotated

from msgspec import Meta, field

from hfp.knowledge.circulation import Circulation
from hfp.knowledge.phrases import Phrase, Word
from hfp.knowledge.schema import FORMAT, About, Finding, Group, Record, Section, State
from hfp.knowledge.treatments import Alert, Treatment


class Document(Record, frozen=True, kw_only=True):
    """One file. The files of a folder are merged, table by table."""

    format: int = FORMAT
    about: About = field(default_factory=About)
    sections: dict[str, Section] = {}
    states: dict[str, State] = {}
    groups: dict[str, Group] = {}
    findings: dict[str, Finding] = {}
    treatments: dict[str, Treatment] = {}
    alerts: dict[str, Alert] = {}
    circulation: Annotated[dict[str, Circulation], Meta(max_length=1)] = {}
    phrases: dict[str, Phrase] = {}
    words: dict[str, Word] = {}
