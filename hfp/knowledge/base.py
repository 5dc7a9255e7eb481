"""A whole knowledge base, merged from its files."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import Literal

from hfp.knowledge.document import Document
from hfp.knowledge.schema import (
    About,
    Caused,
    Chance,
    Finding,
    Group,
    Section,
    State,
    chance,
)

LinkKind = Literal["causes", "worsened_by", "corrected_by"]
LINK_KINDS: tuple[LinkKind, ...] = ("causes", "worsened_by", "corrected_by")
BUILT_IN_SECTIONS = {
    "general": Section(name="Findings"),
    "known": Section(name="Known diagnoses"),
    "risks": Section(name="Risk factors"),
    "therapies": Section(name="Therapies"),
}


@dataclass(frozen=True, eq=False)
class Knowledge:
    """Immutable, and hashed by identity, so that what is derived from it can be cached."""

    path: Path
    texts: Mapping[Path, str]
    document: Document
    files: Mapping[tuple[str, str], Path]  # the file of each (table, id)

    @property
    def about(self) -> About:
        return self.document.about

    @property
    def states(self) -> Mapping[str, State]:
        return self.document.states

    @property
    def groups(self) -> Mapping[str, Group]:
        return self.document.groups

    @property
    def findings(self) -> Mapping[str, Finding]:
        return self.document.findings

    @cached_property
    def entries(self) -> Mapping[str, State | Group | Finding]:
        return {**self.states, **self.groups, **self.findings}

    @cached_property
    def sections(self) -> Mapping[str, Section]:
        declared = self.document.sections
        return declared | {id: one for id, one in BUILT_IN_SECTIONS.items() if id not in declared}

    @cached_property
    def menus(self) -> Mapping[str, list[str]]:
        """The ids that each section offers. A section that offers none is left out."""
        menus: dict[str, list[str]] = {id: [] for id in self.sections}
        for id in self.entries:
            if section := self.section_of(id):
                menus[section].append(id)
        return {section: ids for section, ids in menus.items() if ids}

    @cached_property
    def diseases(self) -> list[str]:
        """Every diagnostic state and every group."""
        return [id for id, state in self.states.items() if state.diagnostic] + list(self.groups)

    def section_of(self, id: str) -> str | None:
        """Where an entry is entered. Mechanisms and derived measures are not."""
        entry = self.entries[id]
        if isinstance(entry, Finding):
            return None if entry.measure and entry.measure.derived else entry.section or "general"
        if entry.section or isinstance(entry, Group):
            return entry.section or "known"
        if entry.kind:
            return "therapies" if entry.kind == "therapy" else "risks"
        return "known" if entry.diagnostic or (entry.prior and not self.document.sections) else None

    def name(self, id: str) -> str:
        """The name of an entry or section, or the id itself where the knowledge has no such."""
        named = self.entries.get(id) or self.sections.get(id)
        return named.name if named and named.name else id

    def members(self, id: str) -> list[str]:
        """The states of a group, or the state itself."""
        return self.groups[id].any_of if id in self.groups else [id]

    def wholes(self, id: str) -> list[str]:
        """What a state is a grade of, the nearest first. Grades in a ring have none."""
        chain = [id]
        while (state := self.states.get(chain[-1])) and state.grade_of:
            if state.grade_of in chain:
                return []
            chain.append(state.grade_of)
        return chain[1:]

    def source(self, id: str, link: Chance | None = None) -> str:
        return (link and link.source) or self.entries[id].source or self.about.source


def links(entry: Caused) -> Iterator[tuple[LinkKind, str, Chance]]:
    """Each link into an entry: its kind, the state that it comes from, and its probability."""
    for kind in LINK_KINDS:
        for source, odds in getattr(entry, kind).items():
            yield kind, source, chance(odds)
