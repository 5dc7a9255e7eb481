"""The results that could still come, and what each would do to the differential."""

from collections.abc import Sequence
from typing import Literal, NamedTuple

import numpy as np

from hfp.advice.information import Floats, after_results, finding_bits, joint_bits
from hfp.advice.results import NextTest, Outcome, Shift
from hfp.advice.rules import Judge
from hfp.advice.sides import thinned
from hfp.case.describe import describe
from hfp.case.evidence import Evidence
from hfp.case.likelihoods import level
from hfp.case.model import Observation
from hfp.diagnosis.results import Diagnosis
from hfp.knowledge.base import Knowledge
from hfp.knowledge.schema import Finding, Section

MOST_SAMPLES = 2048
TELLING_FINDINGS = 12  # of a whole test, from which its outcomes are chosen
MOST_OUTCOMES = 4
MOST_SHIFTS = 3
WORTH_SHOWING = 0.03
NOISE = 4.0  # in standard errors of independent samples
SYNERGY = 1.5  # findings together seldom tell more than this times their sum
POSSIBLE = 0.005
LEVELS: tuple[Literal["low", "normal", "raised"], ...] = ("raised", "normal", "low")


class Ranked(NamedTuple):
    id: str
    whole: bool
    bits: float
    findings: list[str]  # the most telling first


def is_normal(finding: Finding, result: Observation) -> bool:
    if finding.choice and result.choice:
        return result.choice == next(iter(finding.choice.values))
    return result.present is False or result.level == "normal"


def by_level(
    finding: Finding, results: list[Observation], chances: Floats
) -> tuple[list[Observation], Floats]:
    """A measure's bands merged into levels, since nobody should enter a value not measured."""
    if not (measure := finding.measure):
        return results, chances
    levels = [level(measure, one.value or 0.0) for one in results]
    distinct = [one for one in LEVELS if one in levels]
    merging = np.array([[a == b for b in distinct] for a in levels], chances.dtype)
    return [Observation(level=one) for one in distinct], chances @ merging


def sources(finding: Finding) -> list[str]:
    """The states that a finding is evidence of."""
    table = finding.measure or finding.choice
    return (
        list(table.given)
        if table
        else [*finding.causes, *finding.worsened_by, *finding.corrected_by]
    )


def unsought(evidence: Evidence) -> list[str]:
    """The findings that can still be entered, and would count."""
    findings, entered = evidence.knowledge.findings, evidence.entered
    closed = {*entered, *(id for one in entered for id in findings[one].replaces)}
    closed |= {id for one in evidence.abnormal for id in findings[one].masks}
    # A second measure of the same thing would take the place of the first, and add nothing.
    measured = {id for id in entered if findings[id].measure}
    return [
        id
        for section, ids in evidence.knowledge.menus.items()
        for id in ids
        if id in findings and id not in closed and sources(findings[id])
        if measured.isdisjoint(findings[id].replaces)
        if section not in evidence.case.normal or findings[id].measure
    ]


def _result_text(result: Observation) -> str:
    text = result.level or result.choice or ("present" if result.present else "absent")
    return text[0].upper() + text[1:].replace("_", " ")


def _varied(knowledge: Knowledge, outcomes: list[Outcome]) -> list[Outcome]:
    """The first few abnormal results of a whole test that each point to a different disease."""
    abnormal = [x for x in outcomes if not is_normal(knowledge.findings[x.finding], x.observation)]
    by_disease: dict[str, Outcome] = {}
    for one in abnormal:
        if one.shifts:
            by_disease.setdefault(one.shifts[0].id, one)
    return [*by_disease.values()][:MOST_OUTCOMES] or abnormal[:1]


class Prospects:
    def __init__(self, diagnosis: Diagnosis) -> None:
        self.diagnosis, self.judge = diagnosis, Judge(diagnosis)
        knowledge, samples = diagnosis.knowledge, diagnosis.inference.samples
        self._samples = thinned(samples, MOST_SAMPLES)
        self._truths: dict[tuple[str, ...], Floats] = {}
        self._results: dict[str, tuple[list[Observation], Floats]] = {}
        self.findings = unsought(self.judge.evidence)
        states = [one for one in diagnosis.diseases if one.id in knowledge.states and not one.known]
        foreground = [one for one in states if not one.background] or states
        self.diseases = [one.id for one in foreground]

    def truth(self, diseases: Sequence[str]) -> Floats:
        if (key := tuple(diseases)) not in self._truths:
            members = map(self.diagnosis.inference.model.members, diseases)
            rows = np.array([self._samples[:, one].any(axis=1) for one in members], np.float32)
            self._truths[key] = rows.reshape(len(diseases), len(self._samples)).T
        return self._truths[key]

    def results(self, id: str) -> tuple[list[Observation], Floats]:
        """A finding's possible results, and the chance of each in each sample."""
        if id not in self._results:
            inference, finding = self.diagnosis.inference, self.diagnosis.knowledge.findings[id]
            results, chances = inference.outcomes(id, self._samples)
            if id in self.judge.evidence.silent:
                # Silence has been counted: an abnormal result is one that went unmentioned.
                normal = np.array([is_normal(finding, one) for one in results])
                quiet = chances[:, normal].sum(axis=1, keepdims=True)
                silent = np.maximum(inference.likelihood(id, self._samples)[:, None], quiet)
                missed = (silent - quiet) / np.maximum(1 - quiet, 1e-12)
                chances = np.where(normal, chances, chances * missed) / np.maximum(silent, 1e-12)
            self._results[id] = results, chances.astype(np.float32)
        return self._results[id]

    def whole_test(self, id: str) -> str | None:
        """The test, not yet reported, of which a finding is a part."""
        knowledge = self.diagnosis.knowledge
        section = knowledge.section_of(id)
        whole = section and knowledge.sections[section].whole_test
        return section if whole and section not in self.judge.evidence.reported else None

    def rank(self, findings: Sequence[str], diseases: Sequence[str]) -> list[Ranked]:
        """These findings, joined into whole tests where they come so, the most telling first."""
        truth = self.truth(diseases)
        truth = truth[:, truth.any(axis=0) & ~truth.all(axis=0)]
        bits = finding_bits(truth, [self.results(id)[1] for id in findings])
        tests: dict[tuple[str, bool], list[tuple[float, str]]] = {}
        for position in np.argsort(-bits, kind="stable"):
            id = findings[position]
            section = self.whole_test(id)
            tests.setdefault((section or id, bool(section)), []).append((float(bits[position]), id))
        ranked = []
        for (id, whole), parts in tests.items():
            best = parts[0][0]
            telling = [self.results(part)[1] for alone, part in parts if alone > best / 200]
            if len(telling) > 1:
                most = SYNERGY * sum(alone for alone, _ in parts)
                best = float(np.clip(joint_bits(truth, telling), best, most))
            ranked.append(Ranked(id, whole, best, [part for _, part in parts]))
        return sorted(ranked, key=lambda one: -one.bits)

    def section(self, ranked: Ranked) -> Section:
        knowledge = self.diagnosis.knowledge
        return knowledge.sections[knowledge.section_of(ranked.findings[0]) or "general"]

    def test(self, ranked: Ranked, diseases: Sequence[str], urgent: str = "") -> NextTest:
        knowledge, truth = self.diagnosis.knowledge, self.truth(diseases)
        outcomes = [
            outcome
            for id in ranked.findings[:TELLING_FINDINGS]
            for outcome in self._outcomes(id, diseases, truth)
        ]
        if ranked.whole:
            outcomes = _varied(knowledge, outcomes)
        section = self.section(ranked)
        name = (section.name or ranked.id) if ranked.whole else knowledge.name(ranked.id)
        return NextTest(
            ranked.id, name, ranked.whole, section.cost, ranked.bits, tuple(outcomes), urgent
        )

    def _outcomes(self, id: str, diseases: Sequence[str], truth: Floats) -> list[Outcome]:
        knowledge = self.diagnosis.knowledge
        results, chances = by_level(knowledge.findings[id], *self.results(id))
        chance, after = after_results(truth, chances)
        before = truth.mean(axis=0)
        # A rare result rests on few samples, whose accidents must not pass for its meaning.
        spread = np.sqrt(((chances / np.maximum(chance, 1e-12) - 1) ** 2).mean(axis=0) / len(truth))
        noise = NOISE * np.outer(spread, np.sqrt(before * (1 - before)))
        changes = np.where((abs(after - before) > noise) | (len(diseases) == 1), after - before, 0)
        return [
            Outcome(
                id,
                describe(knowledge, id, [result]),
                _result_text(result),
                result,
                float(chance[at]),
                self._shifts(diseases, changes[at]),
            )
            for at, result in enumerate(results)
            if chance[at] >= POSSIBLE or len(results) == 2
        ]

    def _shifts(self, diseases: Sequence[str], changes: Floats) -> tuple[Shift, ...]:
        name, now = self.diagnosis.knowledge.name, self.diagnosis.probabilities
        shifts = []
        for at in np.argsort(-abs(changes), kind="stable")[:MOST_SHIFTS]:
            id = diseases[at]
            if abs(changes[at]) >= WORTH_SHOWING or len(diseases) == 1:
                after = float(np.clip(now[id] + changes[at], 0, 1))
                shifts.append(Shift(id, name(id), now[id], after))
        return tuple(shifts)
