"""A hypothesis as a short outline, with runs of mechanisms folded into their syndromes."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import TYPE_CHECKING

from hfp.case.describe import mid_sentence
from hfp.diagnosis.shortlist import percent
from hfp.report.account import Account
from hfp.report.essentials import essentials

if TYPE_CHECKING:
    from hfp.diagnosis.results import ExplainedLink

CONTRIBUTIONS = {"causes": "also from", "worsened_by": "worsened by", "corrected_by": "eased by"}


@dataclass(frozen=True)
class Entry:
    """A line of an outline or a report."""

    lead: str  # set in bold
    rest: str = ""
    depth: int = 0


@dataclass(eq=False)
class _Point:
    """A disease or other first cause, or a syndrome, with the mechanisms folded into it."""

    title: str
    cause: _Point | None
    is_syndrome: bool
    notes: list[str] = field(default_factory=list)
    findings: list[str] = field(default_factory=list)
    effects: list[_Point] = field(default_factory=list)

    def walk(self, depth: int = 0) -> Iterator[tuple[int, _Point]]:
        yield depth, self
        for effect in sorted(self.effects, key=lambda one: not one.is_syndrome):
            yield from effect.walk(depth + 1)

    def owner(self) -> _Point:
        """Syndromes stand side by side under their disease, however they lead to one another."""
        return self.cause if self.is_syndrome and self.cause else self


def outline(account: Account) -> list[Entry]:
    """What explains most comes first."""
    core = essentials(account)
    point_of = _points(account, core.states)
    points = list(dict.fromkeys(point_of.values()))
    for point in points:
        point.notes += _contributions(point, core.links, point_of)
    roots = [point for point in points if not point.cause]
    given = {point_of[id] for id in core.states if account.standing(id)}
    idle = [one for one in roots if one in given and not one.findings and not one.effects]
    roots.sort(key=lambda root: -sum(len(point.findings) for _, point in root.walk()))
    entries = [_entry(*one) for root in roots if root not in idle for one in root.walk()]
    unexplained = [
        account.name(id) + " (grave)" * account.is_grave(id) for id in account.unexplained
    ]
    for lead, names in (("Also given", [one.title for one in idle]), ("Unexplained", unexplained)):
        if names:
            entries.append(Entry(lead, _listed(names)))
    return entries


def _points(account: Account, states: list[str]) -> dict[str, _Point]:
    point_of: dict[str, _Point] = {}
    syndromes: dict[str, _Point] = {}
    shown = {account.knowledge.states[id].syndrome for id in states if account.shown_by[id]}
    for id in states:
        parent, syndrome = account.parent[id], account.knowledge.states[id].syndrome
        cause = point_of[parent] if parent else None
        standing = account.standing(id)
        if standing or account.is_diagnostic(id) or not cause:
            point = _new_point(account.name(id), cause, is_syndrome=False)
            point.notes.append(standing or percent(account.diagnosis.probabilities[id]))
            point.notes += map(mid_sentence, account.grades(id))
        elif syndrome and syndrome in shown:
            point = syndromes.get(syndrome) or _new_point(syndrome, cause, is_syndrome=True)
            syndromes[syndrome] = point
        else:
            point = cause
        point.findings += [
            text + " (settles it)" * account.settles(one)
            for one, text in account.shown_by[id].items()
        ]
        point_of[id] = point
    return point_of


def _new_point(title: str, cause: _Point | None, is_syndrome: bool) -> _Point:
    point = _Point(title, cause.owner() if cause else None, is_syndrome)
    if point.cause:
        point.cause.effects.append(point)
    return point


def _contributions(
    point: _Point, links: list[ExplainedLink], point_of: dict[str, _Point]
) -> Iterator[str]:
    """What bears on it, beyond what its place in the outline already says."""
    told = [point.cause, *(one for _, one in point.walk())]
    inward = [link for link in links if point_of[link.target] is point]
    for kind, wording in CONTRIBUTIONS.items():
        sources = (point_of[link.source].owner() for link in inward if link.kind == kind)
        if names := dict.fromkeys(mid_sentence(one.title) for one in sources if one not in told):
            yield f"{wording} {' and '.join(names)}"


def _entry(depth: int, point: _Point) -> Entry:
    lead = f"causing {mid_sentence(point.title)}" if depth else point.title
    notes = f" ({'; '.join(point.notes)})" if point.notes else ""
    return Entry(lead, notes + _listed(point.findings), depth)


def _listed(names: list[str]) -> str:
    return f": {'; '.join(map(mid_sentence, names))}" if names else ""
