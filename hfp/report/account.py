"""A hypothesis, indexed for the views that tell it."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Callable, Iterable
from typing import TYPE_CHECKING

from hfp.case.describe import describe
from hfp.diagnosis.shortlist import percent

if TYPE_CHECKING:
    from hfp.diagnosis.results import Diagnosis, ExplainedLink, Hypothesis


class Account:
    def __init__(self, diagnosis: Diagnosis, hypothesis: Hypothesis) -> None:
        from hfp.diagnosis.explain import explain  # loads the engine, which the window defers

        explanation = explain(diagnosis, hypothesis)
        self.diagnosis, self.hypothesis = diagnosis, hypothesis
        self.knowledge, self.case = diagnosis.knowledge, diagnosis.case
        self.states = {state.id: state for state in explanation.states}
        self.findings = {finding.id: finding for finding in explanation.findings}
        self.links = sorted(explanation.links, key=lambda link: -link.probability)
        self.into: dict[str, list[ExplainedLink]] = defaultdict(list)
        self.out_of: dict[str, list[ExplainedLink]] = defaultdict(list)
        for link in self.links:
            self.into[link.target].append(link)
            self.out_of[link.source].append(link)
        self.unexplained = [id for id in hypothesis.unexplained if id in self.findings]
        self.shown_by: dict[str, list[str]] = defaultdict(list)
        for finding in explanation.findings:
            if finding.cause and finding.id not in self.unexplained:
                self.shown_by[finding.cause].append(finding.id)
        self.parent: dict[str, str | None] = {}  # the strongest cause, loops aside
        for id in self.states:
            self.parent[id] = next((one for one in self.causes(id) if one in self.parent), None)

    def causes(self, id: str) -> list[str]:
        return [link.source for link in self.into[id] if link.kind == "causes"]

    def name(self, id: str) -> str:
        """A finding as it was reported, or a state in its graded form if it has one."""
        if id in self.findings:
            return describe(self.knowledge, id, self.case.findings.get(id, ()))
        grades = self.states[id].grades
        return self.knowledge.name(grades[-1] if grades else id)

    def standing(self, id: str) -> str:
        """How the case gives a state: "taken", "known", "supposed", or "" if it is inferred."""
        forms = {id, *self.states[id].grades}
        if not forms.isdisjoint(self.case.therapies):
            return "taken"
        if not forms.isdisjoint(self.case.known):
            return "known"
        return "supposed" if any(self.case.assume.get(form) for form in forms) else ""

    def is_diagnostic(self, id: str) -> bool:
        return any(self.knowledge.states[one].diagnostic for one in (id, *self.states[id].grades))

    def is_grave(self, id: str) -> bool:
        return self.knowledge.findings[id].importance == "grave"

    def settles(self, id: str) -> bool:
        return bool(self.knowledge.findings[id].specific_to and self.findings[id].cause)

    def is_alone(self, id: str) -> bool:
        """A given state that neither explains anything nor is explained."""
        linked = any(not link.redundant for link in self.into[id] + self.out_of[id])
        return bool(self.standing(id)) and not linked and not self.shown_by[id]

    def origin(self, finding: str) -> str | None:
        """The nearest diagnosis, or else the first cause, on the strongest path to a finding."""
        id = None if finding in self.unexplained else self.findings[finding].cause
        while id and not self.is_diagnostic(id) and not self.standing(id) and self.parent[id]:
            id = self.parent[id]
        return id

    def paths_through(self, id: str) -> set[str]:
        """All that leads to a finding or state, and all that a state leads to."""
        nearest = {link.source for link in self.into[id]}
        above = _reach(nearest, lambda at: (one.source for one in _main(self.into[at])))
        return above | _reach({id}, lambda at: (one.target for one in _main(self.out_of[at])))


def title(diagnosis: Diagnosis, hypothesis: Hypothesis) -> str:
    names = " + ".join(map(diagnosis.knowledge.name, hypothesis.diagnoses))
    return f"{names} ({percent(hypothesis.probability)})" if names else "No new diagnosis"


def number(probability: float) -> str:
    """A prior or a link's probability: two figures at most, and 1 only if it is certain."""
    if 0 < probability < 0.001:
        return f"1 in {float(f'{1 / probability:.1g}'):,.0f}"
    return ">0.99" if 0.995 <= probability < 1 else f"{probability:.2g}"


def _main(links: list[ExplainedLink]) -> Iterable[ExplainedLink]:
    return (link for link in links if link.kind == "causes" and not link.redundant)


def _reach(start: set[str], neighbours: Callable[[str], Iterable[str]]) -> set[str]:
    reached, frontier = set(start), start
    while frontier := {one for id in frontier for one in neighbours(id)} - reached:
        reached |= frontier
    return reached
