"""Why a disease stands where it does, and why not higher."""

from collections.abc import Iterator
from functools import partial
from math import sqrt

import numpy as np

from hfp.advice.facts import is_assumed
from hfp.advice.prospects import by_level, is_normal, sources, unsought
from hfp.advice.results import Expectation, Why
from hfp.advice.sides import Sides, sides_of
from hfp.advice.urgency import BURDEN
from hfp.advice.weights import Scales
from hfp.case.describe import describe
from hfp.case.model import Observation
from hfp.diagnosis.inference import Inference
from hfp.diagnosis.results import Diagnosis
from hfp.diagnosis.shortlist import shortlist
from hfp.engine.compiled import Floats
from hfp.errors import Cancelled, HfpError
from hfp.knowledge.base import Knowledge
from hfp.wording import nearest

MOST_WEIGHTS = 10
MOST_EXPECTED = 6
EXPECTED_BY = 0.15  # how much likelier the disease must make a finding
EXPECTATION_SAMPLES = 500


def leading(diagnosis: Diagnosis) -> str:
    """What to explain unasked: the cause that heads the differential, as it is shown there."""
    listed = shortlist(diagnosis)
    causes = listed.likely or listed.less_likely
    open_ = [one for one in diagnosis.diseases if not one.known and not one.background]
    return next((one.id for one in causes or open_), next(iter(diagnosis.probabilities)))


def why(diagnosis: Diagnosis, id: str, cancelled: Cancelled = lambda: False) -> Why:
    """Of any state or group."""
    knowledge, inference = diagnosis.knowledge, diagnosis.inference
    if id not in diagnosis.probabilities:
        raise HfpError(f"there is no state or group '{id}'{nearest(id, diagnosis.probabilities)}")
    name, probability = knowledge.name(id), diagnosis.probabilities[id]
    hypothesis = inference.hypothesis_with(id)
    given = id in inference.evidence.known or id in diagnosis.case.assume
    if given or not (sides := sides_of(inference, id)):
        return Why(id, name, probability, (), (), (), (), hypothesis, _remark(diagnosis, id))
    weights = sorted(Scales(inference, id, sides).weights(cancelled), key=lambda x: x.ratio)
    expected = sorted(_expected(inference, sides), key=partial(_rank, knowledge))
    open_ = set(unsought(inference.evidence)) - inference.evidence.silent.keys()
    return Why(
        id=id,
        name=name,
        probability=probability,
        supporting=tuple(one for one in weights[::-1] if one.ratio > 1)[:MOST_WEIGHTS],
        opposing=tuple(one for one in weights if one.ratio < 1)[:MOST_WEIGHTS],
        absent=tuple(one for one in expected if one.id not in open_)[:MOST_EXPECTED],
        unsought=tuple(one for one in expected if one.id in open_)[:MOST_EXPECTED],
        hypothesis=hypothesis,
        remark="",
    )


def _rank(knowledge: Knowledge, one: Expectation) -> float:
    """The most telling first, with a leaning toward what is easy to get."""
    cost = knowledge.sections[knowledge.section_of(one.id) or "general"].cost
    return (one.otherwise - one.chance) / sqrt(BURDEN[cost])


def _remark(diagnosis: Diagnosis, id: str) -> str:
    if id in diagnosis.case.assume:
        truth = "true" if diagnosis.case.assume[id] else "false"
        return f"It is assumed {truth}, so no finding can move it."
    if id in diagnosis.inference.evidence.known:
        return "The case gives it as established, so no finding can move it."
    if diagnosis.probabilities[id] > 0.5:
        return "Nothing else in the knowledge base could account for this case."
    return "It cannot hold together with what the case gives."


def _expected(inference: Inference, sides: Sides) -> Iterator[Expectation]:
    """The abnormal results that the disease makes likelier, and that the case does not have."""
    knowledge, evidence = inference.knowledge, inference.evidence
    moved = abs(sides.true.mean(axis=0) - sides.false.mean(axis=0)) >= EXPECTED_BY
    few = Sides(inference, sides.true, sides.false, EXPECTATION_SAMPLES)
    normal = [id for id in (*evidence.observed, *evidence.silent) if id not in evidence.abnormal]
    for id in dict.fromkeys([*unsought(evidence), *normal]):
        finding = knowledge.findings.get(id)
        if not finding or not any(moved[inference.index[one]] for one in sources(finding)):
            continue
        results, chance, otherwise = _chances(few, id)
        gains = np.where([is_normal(finding, one) for one in results], 0, chance - otherwise)
        if gains[best := gains.argmax()] >= EXPECTED_BY:
            name = describe(knowledge, id, [results[best]])
            name += " (not mentioned)" if is_assumed(evidence, id) else ""
            yield Expectation(id, name, float(chance[best]), float(otherwise[best]))


def _chances(sides: Sides, id: str) -> tuple[list[Observation], Floats, Floats]:
    """The chance of each result of a finding on either side, were nothing known of it."""
    finding, weights = sides.inference.knowledge.findings[id], sides.lifted(id)
    results, chances = by_level(finding, *sides.inference.outcomes(id, sides.samples))
    true, false = sides.means(weights[:, None] * chances)
    true_weight, false_weight = sides.means(weights)
    return results, true / true_weight, false / false_weight
