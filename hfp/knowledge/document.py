"""The tables that a knowledge file may hold."""

from msgspec import field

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
    phrases: dict[str, Phrase] = {}
    words: dict[str, Word] = {}
