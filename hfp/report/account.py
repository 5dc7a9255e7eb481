"""A hypothesis, indexed for the views that tell it."""

from __future__ import annotations

from collections import defaultdict
from functools import partial
from typing import TYPE_CHECKING

from hfp.case.describe import describe
from hfp.case.likelihoods import description_ratio
from hfp.case.model import Observation
from hfp.diagnosis.shortlist import most_specific, percent
from hfp.knowledge.schema import chance

if TYPE_CHECKING:
    from hfp.diagnosis.results import Diagnosis, ExplainedLink, Hypothesis

SECOND_DESCRIPTION = 10  # the odds that two descriptions have two causes rather than one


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
        # Under each state, the findings that it best explains, each as it was reported.
        self.shown_by: dict[str, dict[str, str]] = defaultdict(dict)
        self.cause: dict[str, str] = {}
        for id, finding in self.findings.items():
            if finding.cause and id not in self.unexplained:
                for cause, reports in self._share_out(id, finding.cause).items():
                    self.shown_by[cause][id] = describe(self.knowledge, id, reports)
                    self.cause.setdefault(id, cause)
        self.parent: dict[str, str | None] = {}  # the strongest cause, loops aside
        for id in self.states:
            causes = [] if self.is_prescribed(id) else self.causes(id)
            self.parent[id] = next((one for one in causes if one in self.parent), None)

    def causes(self, id: str) -> list[str]:
        return [link.source for link in self.into[id] if link.kind == "causes"]

    def name(self, id: str) -> str:
        """A finding as it was reported, or a state."""
        if id in self.findings:
            return describe(self.knowledge, id, self._reports(id))
        return self.knowledge.name(id)

    def grades(self, id: str) -> list[str]:
        """The names of a state's true forms, such as its severe one."""
        return [self.knowledge.name(grade) for grade in self.states[id].grades]

    def standing(self, id: str) -> str:
        """How the case gives a state: "taken", "known", "supposed", or "" if it is inferred."""
        forms = {id, *self.states[id].grades}
        if not forms.isdisjoint(self.case.therapies):
            return "taken"
        if not forms.isdisjoint(self.case.known):
            return "known"
        return "supposed" if any(self.case.assume.get(form) for form in forms) else ""

    def is_diagnostic(self, id: str) -> bool:
        return self.knowledge.states[id].diagnostic

    def is_grave(self, id: str) -> bool:
        return self.knowledge.findings[id].importance == "grave"

    def settles(self, id: str) -> bool:
        return bool(self.knowledge.findings[id].specific_to and self.findings[id].cause)

    def is_prescribed(self, id: str) -> bool:
        """A therapy's causes are the reasons for giving it, and no part of the illness."""
        return self.knowledge.states[id].kind == "therapy" or self.standing(id) == "taken"

    def is_main(self, link: ExplainedLink) -> bool:
        return link.kind == "causes" and link.source == self.parent.get(link.target)

    def origin(self, finding: str) -> str | None:
        """The nearest diagnosis, or else the first cause, on the strongest path to a finding."""
        id = self.cause.get(finding)
        while id and not self.is_diagnostic(id) and not self.standing(id) and self.parent[id]:
            id = self.parent[id]
        return id

    def _reports(self, id: str) -> list[Observation]:
        if id in self.case.findings:
            return list(self.case.findings[id])
        derived = self.diagnosis.inference.evidence.value(id)
        return [] if derived is None else [Observation(value=float(f"{derived:.2g}"))]

    def _share_out(self, id: str, strongest: str) -> dict[str, list[Observation]]:
        """Each description of a finding goes to the cause that it suits best."""
        finding, reports = self.knowledge.findings[id], self._reports(id)
        links = [link for link in self.into[id] if link.kind == "causes"]
        if not any(one.details for one in reports):
            return {strongest: reports}
        shared: dict[str, list[Observation]] = {}

        def fit(link: ExplainedLink, report: Observation) -> float:
            forms = (link.source, *self.states[link.source].grades)
            typical = (
                chance(finding.causes[one]).details for one in forms if one in finding.causes
            )
            ratio = max((description_ratio(finding, report, one) for one in typical), default=1)
            return link.probability * ratio / (SECOND_DESCRIPTION if link.source in shared else 1)

        for group in [[one] for one in reports] if finding.repeatable else [reports]:
            best = max(links, key=partial(fit, report=group[-1]))
            shared.setdefault(best.source, []).extend(group)
        return shared


def title(diagnosis: Diagnosis, hypothesis: Hypothesis) -> str:
    knowledge = diagnosis.knowledge
    names = " + ".join(map(knowledge.name, most_specific(knowledge, hypothesis.diagnoses)))
    return f"{names} ({percent(hypothesis.probability)})" if names else "No new diagnosis"


def number(probability: float) -> str:
    """A prior or a link's probability: two figures at most, and 1 only if it is certain."""
    if 0 < probability < 0.001:
        return f"1 in {float(f'{1 / probability:.1g}'):,.0f}"
    return ">0.99" if 0.995 <= probability < 1 else f"{probability:.2g}"
