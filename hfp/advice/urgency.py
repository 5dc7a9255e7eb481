"""What cannot wait, and what must not be missed."""

from collections.abc import Iterator
from dataclasses import replace

import numpy as np

from hfp.advice.information import entropy
from hfp.advice.prospects import Prospects, sources
from hfp.advice.results import Reason, Threat
from hfp.advice.rules import Judge
from hfp.knowledge.schema import Danger

SETTLED = 0.97
USEFUL_BITS = 0.002
USEFUL_SHARE = 0.1  # of the doubt about a disease
# A test must tell this many times as much to be preferred to one at the bedside.
BURDEN = {"bedside": 1.0, "simple": 1.0, "costly": 3.0, "invasive": 6.0}


def alerts(judge: Judge) -> tuple[Reason, ...]:
    found = [*urgent_treatments(judge), *(reason for reason, _ in standing_alerts(judge))]
    return tuple({one.text: one for one in found}.values())


def urgent_treatments(judge: Judge) -> tuple[Reason, ...]:
    return tuple(
        replace(reason, text=f"{treatment.name or id}. {reason.text}")
        for id, treatment in judge.diagnosis.knowledge.document.treatments.items()
        for reason in judge.urgency(treatment)
    )


def standing_alerts(judge: Judge) -> Iterator[tuple[Reason, list[str]]]:
    """Each alert that applies, with the sections and findings that it still waits for."""
    for alert in judge.diagnosis.knowledge.document.alerts.values():
        awaited = [id for id in alert.sections if id not in judge.evidence.reported]
        awaited += [id for id in alert.findings if id not in judge.evidence.entered]
        if (awaited or not (alert.sections or alert.findings)) and (reason := judge.reason(alert)):
            yield reason, awaited


def awaited_tests(prospects: Prospects) -> dict[str, str]:
    """The tests that come before all others, in their order, each with the reason."""
    first: dict[str, str] = {}
    for reason, awaited in standing_alerts(prospects.judge):
        for id in awaited:
            whole = prospects.whole_test(id) if id in prospects.findings else None
            first.setdefault(whole or id, reason.text)
    return first


def not_to_miss(prospects: Prospects) -> tuple[Threat, ...]:
    """Every dangerous disease at or above its threshold that the case does not already give."""
    diagnosis = prospects.diagnosis
    given = {*prospects.judge.evidence.known, *diagnosis.case.assume}
    threats = [
        _threat(prospects, id, danger)
        for id, danger in prospects.judge.threats.items()
        if id not in given
    ]
    return tuple(sorted(threats, key=lambda one: -one.probability))


def _threat(prospects: Prospects, id: str, danger: Danger) -> Threat:
    knowledge, probability = prospects.diagnosis.knowledge, prospects.diagnosis.probabilities[id]
    named = [one for one in danger.settled_by if _is_new(prospects, one)]
    tests = [prospects.test(one, [id]) for one in prospects.rank(named, [id])]
    if not tests and probability < SETTLED:
        ranked = prospects.rank(_bearing_on(prospects, id), [id])
        if danger.settled_by:  # what the knowledge does not name is not worth a costly test
            ranked = [one for one in ranked if BURDEN[prospects.section(one).cost] == 1]
        enough = max(USEFUL_BITS, USEFUL_SHARE * float(entropy(np.array(probability))))
        tests = [prospects.test(one, [id]) for one in ranked[:3] if one.bits >= enough]
    first = awaited_tests(prospects)
    best = max(tests, key=lambda x: (x.id in first, x.bits / BURDEN[x.cost]), default=None)
    return Threat(id, knowledge.name(id), probability, danger.threshold, best)


def _bearing_on(prospects: Prospects, id: str) -> list[str]:
    """The open findings within two links of a disease: the rest seldom settle it."""
    knowledge = prospects.diagnosis.knowledge
    near = set(knowledge.members(id))
    near |= {one for one, state in knowledge.states.items() if not near.isdisjoint(state.causes)}
    findings = knowledge.findings
    bearing = (one for one in prospects.findings if not near.isdisjoint(sources(findings[one])))
    return [one for one in bearing if _is_new(prospects, one)]


def _is_new(prospects: Prospects, id: str) -> bool:
    """Open, and not merely left out of the report of a test that has been done."""
    knowledge, silent = prospects.diagnosis.knowledge, prospects.judge.evidence.silent
    section = knowledge.sections[knowledge.section_of(id) or "general"]
    return id in prospects.findings and not (section.whole_test and id in silent)
