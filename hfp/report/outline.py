"""A hypothesis as a short outline, with runs of mechanisms folded into their syndromes."""

from collections.abc import Iterator
from dataclasses import dataclass, field

from hfp.case.describe import mid_sentence
from hfp.diagnosis.shortlist import percent
from hfp.report.account import Account

CONTRIBUTIONS = {"causes": "also from", "worsened_by": "worsened by", "corrected_by": "eased by"}


@dataclass(eq=False)
class Point:
    """A disease, a syndrome or a lone mechanism, with what shows it and what follows from it."""

    title: str
    states: list[str] = field(default_factory=list)
    standing: str = ""  # its probability, or how the case gives it
    notes: list[str] = field(default_factory=list)
    findings: list[str] = field(default_factory=list)
    effects: list["Point"] = field(default_factory=list)

    def walk(self, depth: int = 0) -> Iterator[tuple[int, "Point"]]:
        yield depth, self
        for effect in self.effects:
            yield from effect.walk(depth + 1)


@dataclass(frozen=True)
class Outline:
    points: list[Point]  # those that explain most come first
    also_given: list[str]
    unexplained: list[str]


def outline(account: Account) -> Outline:
    roots, point_of = _points(account)
    for root in roots:
        for _, point in root.walk():
            point.findings = [
                account.name(id) + (" (settles it)" if account.settles(id) else "")
                for state in point.states
                for id in account.shown_by[state]
            ]
            point.notes = _notes(account, point, point_of)
    idle = [one for one in roots if not one.findings and not one.effects]
    given = [one for one in idle if one.states and account.standing(one.states[0])]
    return Outline(
        sorted((one for one in roots if one not in given), key=lambda one: -_explains(one)),
        [one.title for one in given],
        [account.name(id) + " (grave)" * account.is_grave(id) for id in account.unexplained],
    )


def outline_lines(told: Outline) -> Iterator[tuple[int, str, str]]:
    """Each line's depth, its heading, and the rest of it."""
    for root in told.points:
        for depth, point in root.walk():
            heading = f"causing {mid_sentence(point.title)}" if depth else point.title
            aside = "; ".join(filter(None, (point.standing, *point.notes)))
            rest = f" ({aside})" * bool(aside) + _listed(point.findings)
            yield depth, heading, rest
    for heading, names in (("Also given", told.also_given), ("Unexplained", told.unexplained)):
        if names:
            yield 0, heading, _listed(names)


def _listed(names: list[str]) -> str:
    return f": {'; '.join(map(mid_sentence, names))}" if names else ""


def _points(account: Account) -> tuple[list[Point], dict[str, Point]]:
    roots: list[Point] = []
    point_of: dict[str, Point] = {}
    syndromes: dict[str, Point] = {}
    for id, parent in account.parent.items():
        standing = account.standing(id)
        named = bool(standing) or account.is_diagnostic(id)
        syndrome = "" if named else account.knowledge.states[id].syndrome
        if syndrome in syndromes:
            point = syndromes[syndrome]
        elif parent and not (named or syndrome or account.shown_by[id]):
            point_of[id] = point_of[parent]  # a step on the way, which no finding shows
            continue
        else:
            point = Point(syndrome[:1].upper() + syndrome[1:] or account.name(id))
            if named:
                point.standing = standing or percent(account.diagnosis.probabilities[id])
            if syndrome:
                syndromes[syndrome] = point
            # A therapy is given for its cause, not produced by it.
            follows = parent and standing != "taken" and not account.knowledge.states[id].kind
            (point_of[parent].effects if parent and follows else roots).append(point)
        point.states.append(id)
        point_of[id] = point
    return roots, point_of


def _notes(account: Account, point: Point, point_of: dict[str, Point]) -> list[str]:
    if account.standing(point.states[0]) == "taken":
        return []
    parent = account.parent[point.states[0]]
    told = [one for _, one in point.walk()] + ([point_of[parent]] if parent else [])
    links = [link for id in point.states for link in account.into[id] if not link.redundant]
    notes = []
    for kind, wording in CONTRIBUTIONS.items():
        sources = (point_of[link.source] for link in links if link.kind == kind)
        if names := dict.fromkeys(mid_sentence(one.title) for one in sources if one not in told):
            notes.append(f"{wording} {' and '.join(names)}")
    return notes


def _explains(point: Point) -> int:
    return sum(len(one.findings) for _, one in point.walk())
