"""What starting or stopping each therapy would break and risk.

A therapy is an intervention on samples of the patient as diagnosed, so it is never evidence.
"""

from collections.abc import Iterable, Mapping

import numpy as np
from numpy.typing import NDArray

from hfp.advice.results import Aim, Option, Reason, Shift, Therapy
from hfp.advice.rules import Judge
from hfp.diagnosis.results import Diagnosis
from hfp.engine.growth import intervene
from hfp.knowledge.base import Knowledge
from hfp.knowledge.treatments import Treatment

Truths = NDArray[np.bool_]
SAMPLES = 500
WORTH_OFFERING = 0.25
WORTH_SHOWING = 0.05
CAUTION_LENIENCE = 3.0
AIMS: tuple[Aim, ...] = ("cause", "symptom", "prevention", "none")


def therapies(diagnosis: Diagnosis, samples: int = SAMPLES) -> tuple[Therapy, ...]:
    """Every treatment of the knowledge base, weighed for this patient."""
    judge, patients = Judge(diagnosis), _Patients(diagnosis, samples)
    found = [
        _therapy(judge, patients, id, treatment)
        for id, treatment in treatments(diagnosis.knowledge).items()
    ]
    return tuple(sorted(found, key=_rank))


def treatments(knowledge: Knowledge) -> Mapping[str, Treatment]:
    """Those declared or, where there are none, the states that look like therapies."""
    if knowledge.document.treatments:
        return knowledge.document.treatments
    correctors = {id for state in knowledge.states.values() for id in state.corrected_by}
    return {
        id: Treatment(name=knowledge.name(id), state=id)
        for id, state in knowledge.states.items()
        if state.kind == "therapy" or (id in correctors and state.prior and not state.diagnostic)
    }


class _Patients:
    """Samples of the patient's states, and what becomes of them under an intervention."""

    def __init__(self, diagnosis: Diagnosis, count: int) -> None:
        self.diagnosis = diagnosis
        knowledge, inference = diagnosis.knowledge, diagnosis.inference
        self.before: Truths = inference.samples[:: max(1, len(inference.samples) // count)]
        given = {one.state for one in treatments(knowledge).values()}
        # A prescription does not lapse because its indication is treated.
        held = {id for id, state in knowledge.states.items() if state.kind or id in given}
        self._held = self.columns(held)
        self._shown = [id for id in knowledge.states if id not in held]
        self._shown_columns = self.columns(self._shown)

    def columns(self, ids: Iterable[str]) -> list[int]:
        knowledge, index = self.diagnosis.knowledge, self.diagnosis.inference.index
        return [index[member] for id in ids for member in knowledge.members(id)]

    def after(self, treatment: Treatment, giving: bool) -> Truths:
        forced = np.full(self.before.shape, -1, np.int8)
        forced[:, self._held] = self.before[:, self._held]
        lasting = self.columns(treatment.leaves)
        forced[:, lasting] = np.where(self.before[:, lasting], 1, -1)
        if treatment.state:
            forced[:, self.columns([treatment.state])] = giving
        rng = np.random.default_rng(0)
        for id, chance in (treatment.relieves | treatment.corrects).items() if giving else ():
            works = rng.permutation(len(forced)) + 0.5 < chance * len(forced)
            forced[np.ix_(works, self.columns([id]))] = 0
        touched = ((forced >= 0) & (forced != self.before)).any(axis=1)
        after = self.before.copy()
        if touched.any():
            network = self.diagnosis.inference.network
            after[touched] = intervene(network, self.before[touched], forced[touched], 0)
        return after

    def broken(self, after: Truths, ids: Iterable[str] | None = None) -> float:
        """The chance that at least one of these states, or of any, ceases to be true."""
        columns = self._shown_columns if ids is None else self.columns(ids)
        return float((self.before & ~after)[:, columns].any(axis=1).mean())

    def option(
        self, after: Truths, harms: tuple[Reason, ...], cautions: tuple[Reason, ...] = ()
    ) -> Option:
        name, now = self.diagnosis.knowledge.name, self.diagnosis.probabilities
        change = (after.mean(axis=0) - self.before.mean(axis=0))[self._shown_columns]
        shifts = []
        for position in np.argsort(-abs(change), kind="stable"):
            if abs(change[position]) < WORTH_SHOWING:
                break
            id = self._shown[position]
            then = float(np.clip(now[id] + change[position], 0, 1))
            shifts.append(Shift(id, name(id), now[id], then))
        breaks = tuple(one for one in shifts if one.after < one.before)
        brings = tuple(one for one in shifts if one.after > one.before)
        return Option(breaks, brings, harms, cautions)


def _therapy(judge: Judge, patients: _Patients, id: str, treatment: Treatment) -> Therapy:
    knowledge, evidence = judge.diagnosis.knowledge, judge.evidence
    taken = treatment.state in evidence.known
    harms = judge.reasons(treatment.harmful)
    near = judge.reasons(treatment.harmful, CAUTION_LENIENCE)
    said = {one.text for one in harms}
    cautions = [one for one in near + judge.reasons(treatment.cautions) if one.text not in said]
    offered = judge.offers(treatment)
    urgent = judge.reasons(treatment.urgent) if offered and not harms else ()
    indicated = judge.reasons(treatment.indicated) if offered else ()

    started = patients.after(treatment, giving=True)
    benefit = patients.broken(started, [*treatment.corrects, *treatment.relieves] or None)
    aim: Aim = "prevention" if indicated or urgent else "none"
    if offered and (benefit >= WORTH_OFFERING or (urgent and benefit)):
        cure = patients.broken(started, treatment.corrects)
        aim = "cause" if cure >= min(WORTH_OFFERING, benefit / 2) else "symptom"
    stop = None
    if taken:
        stopped = patients.after(treatment, giving=False)
        stop = patients.option(stopped, judge.reasons(treatment.harmful_to_stop))
    return Therapy(
        id=id,
        name=treatment.name or id,
        harmful=bool(harms),
        taken=taken,
        aim=aim,
        benefit=benefit,
        urgent=bool(urgent),
        indications=urgent + indicated,
        unchecked=tuple(
            knowledge.name(one) for one in treatment.check_first if one not in evidence.entered
        ),
        start=patients.option(started, harms, tuple(cautions)),
        stop=stop,
    )


def _rank(therapy: Therapy) -> tuple[bool, bool, bool, int, float]:
    offending = therapy.harmful and therapy.taken
    idle = therapy.aim == "none" and not therapy.harmful
    later = therapy.harmful and not offending
    pressing = offending or therapy.urgent
    return idle, later, not pressing, AIMS.index(therapy.aim), -therapy.benefit
