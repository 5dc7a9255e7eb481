"""Patients drawn from a knowledge base, with their true states and every finding."""

from dataclasses import dataclass

import numpy as np
from msgspec.structs import replace

from hfp.case.likelihoods import detail_share, level
from hfp.case.model import Case, Observation
from hfp.diagnosis.inference import FULL, QUICK, Inference, infer
from hfp.engine.compiled import Flags, Floats, Ints
from hfp.engine.growth import simulate
from hfp.knowledge.base import Knowledge
from hfp.knowledge.schema import Finding, chance

ANYONE = Case()


@dataclass(frozen=True)
class Patient:
    given: Case  # what the patient was drawn for, such as an age and a sex
    states: frozenset[str]
    diseases: frozenset[str]  # the true diagnostic states and groups
    findings: dict[str, Observation]
    abnormal: tuple[str, ...]

    def case(self, abnormal: int = 10, absent: int = 10, seed: int = 0) -> Case:
        """A random choice of at most so many findings. Of the rest, silence says nothing."""
        random = np.random.default_rng(seed)
        normal = [id for id in self.findings if id not in self.abnormal]
        chosen = [
            *random.permutation(self.abnormal)[:abnormal],
            *random.permutation(normal)[:absent],
        ]
        findings = {str(id): (self.findings[id],) for id in chosen}
        return replace(self.given, findings=findings | self.given.findings)


def simulate_patients(
    knowledge: Knowledge, count: int, seed: int, disease: str | None = None, case: Case = ANYONE
) -> list[Patient]:
    """Patients who fit a case, and have a disease if one is named.

    With nothing but an age and a sex they are independent draws from the prior. Otherwise they
    are picked among the posterior's samples, so that a rare disease comes with its usual causes.
    """
    random = np.random.default_rng(seed)
    supposed = replace(case, assume={**case.assume, disease: True}) if disease else case
    if supposed == Case(age=case.age, sex=case.sex):
        inference = infer(knowledge, case, QUICK)
        samples = simulate(inference.unobserved, count, seed)
    else:
        inference = infer(knowledge, supposed, FULL)
        samples = random.permutation(inference.samples)[np.arange(count) % len(inference.samples)]
    results = {
        id: [case.findings[id][-1]] * count
        if case.findings.get(id)
        else _results(inference, id, samples, random)
        for id in knowledge.findings
        if knowledge.section_of(id)
    }
    given = replace(case, unassumed=tuple(knowledge.sections))
    patients = []
    for row, truth in enumerate(samples):
        states = frozenset(id for id in knowledge.states if truth[inference.index[id]])
        diseases = (id for id in knowledge.diseases if not states.isdisjoint(knowledge.members(id)))
        findings = {id: drawn[row] for id, drawn in results.items() if drawn}
        abnormal = (id for id, one in findings.items() if kind_of(knowledge.findings[id], one))
        patients.append(Patient(given, states, frozenset(diseases), findings, tuple(abnormal)))
    return patients


def kind_of(finding: Finding, result: Observation) -> str:
    """`present`, `low`, `raised` or a choice's value. Empty for a normal result."""
    if finding.measure and result.value is not None:
        kind = level(finding.measure, result.value)
        return "" if kind == "normal" else kind
    if finding.choice and result.choice:
        return "" if result.choice == next(iter(finding.choice.values)) else result.choice
    return "present" if result.present or result.level in ("low", "raised") else ""


def detail_chances(inference: Inference, id: str, name: str, samples: Flags) -> Floats:
    """The chance [sample, value] of each value of a detail, where the finding is present."""
    finding = inference.knowledge.findings[id]
    detail, causes = finding.details[name], finding.causes
    typical = [chance(odds).details.get(name, detail.usual) for odds in causes.values()]
    shares = [
        [detail_share(detail, one, value) for value in detail.values]
        for one in (*typical, detail.usual)
    ]
    strengths = [inference.evidence.probability(one) for one in (*causes.values(), finding.prior)]
    acting = np.ones((len(samples), len(strengths)))
    for column, (source, odds) in enumerate(causes.items()):
        needed = [inference.index[one] for one in (source, *chance(odds).when)]
        acting[:, column] = samples[:, needed].all(axis=1)
    mixed = (acting * np.maximum(strengths, 1e-9)) @ np.array(shares)
    return np.asarray(mixed / mixed.sum(axis=1, keepdims=True))


def _results(
    inference: Inference, id: str, samples: Flags, random: np.random.Generator
) -> list[Observation]:
    outcomes, chances = inference.outcomes(id, samples)
    if not outcomes:
        return []
    details = {
        name: np.array([*detail.values])[draw(detail_chances(inference, id, name, samples), random)]
        for name, detail in inference.knowledge.findings[id].details.items()
    }
    return [
        replace(result, details={name: (str(values[row]),) for name, values in details.items()})
        if result.present and details
        else result
        for row, result in enumerate(outcomes[place] for place in draw(chances, random))
    ]


def draw(chances: Floats, random: np.random.Generator) -> Ints:
    """One column for each row."""
    passed = chances.cumsum(axis=1)[:, :-1] <= random.random((len(chances), 1))
    return np.asarray(passed.sum(axis=1))
