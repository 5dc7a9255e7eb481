"""What starting or stopping each therapy would break and risk.

A therapy is an intervention on samples of the patient as diagnosed, so it is never evidence.
"""

from collections.abc import Iterable, Mapping

import numpy as np

from hfp.advice.interventions import Bits, Counterfactuals
from hfp.advice.results import Aim, Option, Reason, Shift, Therapy
from hfp.advice.rules import Judge
from hfp.diagnosis.results import Diagnosis
from hfp.engine.compiled import Floats
from hfp.knowledge.base import Knowledge
from hfp.knowledge.treatments import Treatment

SAMPLES = 400
WORTH_OFFERING = 0.25
WORTH_SHOWING = 0.05
CAUTION_LENIENCE = 3.0
AIMS: tuple[Aim, ...] = ("cause", "symptom", "prevention", "none")


def therapies(diagnosis: Diagnosis, samples: int = SAMPLES) -> tuple[Therapy, ...]:
    """Every treatment of the knowledge base, weighed for this patient."""
    if not treatments(diagnosis.knowledge):
        return ()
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


def _states(treatment: Treatment) -> list[str]:
    return [*filter(None, [treatment.state]), *treatment.also]


def _is_taken(diagnosis: Diagnosis, treatment: Treatment) -> bool:
    return not diagnosis.inference.evidence.known.isdisjoint(_states(treatment))


class _Patients:
    """Samples of the patient, and what becomes of them once each therapy is started or stopped."""

    def __init__(self, diagnosis: Diagnosis, count: int) -> None:
        self.diagnosis = diagnosis
        knowledge, inference = diagnosis.knowledge, diagnosis.inference
        every = treatments(knowledge)
        given = {id for one in every.values() for id in _states(one)}
        # A prescription does not lapse because its indication is treated.
        self._held = {id for id, state in knowledge.states.items() if state.kind or id in given}
        self._shown = [id for id in knowledge.states if id not in self._held]
        self._shown_columns = self._columns(self._shown)
        chosen = np.linspace(0, len(inference.samples) - 1, count // 8 * 8).astype(int)
        worlds = Counterfactuals(inference.network, inference.samples[chosen])
        self._before, self._count = worlds.before, len(chosen)
        acts = [(id, True) for id in every]
        acts += [(id, False) for id, one in every.items() if _is_taken(diagnosis, one)]
        forcings = np.stack([self._forcing(every[id], giving) for id, giving in acts], axis=2)
        self.after = dict(zip(acts, worlds.after(*forcings).swapaxes(0, 1), strict=True))

    def _columns(self, ids: Iterable[str]) -> list[int]:
        knowledge, index = self.diagnosis.knowledge, self.diagnosis.inference.index
        return [index[member] for id in ids for member in knowledge.members(id)]

    def _forcing(self, treatment: Treatment, giving: bool) -> Bits:
        """What is forced true, and what false."""
        on, off = forcing = np.zeros((2, *self._before.shape), np.uint8)
        held, lasting = self._columns(self._held), self._columns(treatment.leaves)
        on[held + lasting], off[held] = self._before[held + lasting], ~self._before[held]
        own = self._columns(_states(treatment)[: 1 if giving else None])
        on[own], off[own] = 255 * giving, 255 * (not giving)
        rng = np.random.default_rng(0)
        for id, chance in (treatment.relieves | treatment.corrects).items() if giving else ():
            works = rng.permutation(self._count) + 0.5 < chance * self._count
            off[self._columns([id])] |= np.packbits(works)
        on &= ~off
        return forcing

    def _share(self, bits: Bits) -> Floats:
        return np.asarray(np.bitwise_count(bits).sum(axis=-1) / self._count)

    def broken(self, after: Bits, ids: Iterable[str] | None = None) -> float:
        """The chance that at least one of these states, or of any, ceases to be true."""
        columns = self._shown_columns if ids is None else self._columns(ids)
        return float(self._share(np.bitwise_or.reduce((self._before & ~after)[columns])))

    def option(
        self, after: Bits, harms: tuple[Reason, ...], cautions: tuple[Reason, ...] = ()
    ) -> Option:
        name, now = self.diagnosis.knowledge.name, self.diagnosis.probabilities
        change = (self._share(after) - self._share(self._before))[self._shown_columns]
        shifts = []
        for position in np.argsort(-abs(change), kind="stable"):
            if abs(change[position]) < WORTH_SHOWING:
                break
            id = self._shown[position]
            then = float(np.clip(now[id] + change[position], 0, 1))
            shifts.append(Shift(id, name(id), now[id], then))
        breaks = tuple(one for one in shifts if one.after < one.before)
        # A state that the illness was only masking is not the therapy's doing.
        states, broken = self.diagnosis.knowledge.states, {one.id for one in breaks}
        risen = (one for one in shifts if one.after > one.before)
        brings = tuple(one for one in risen if broken.isdisjoint(states[one.id].corrected_by))
        return Option(breaks, brings, harms, cautions)


def _therapy(judge: Judge, patients: _Patients, id: str, treatment: Treatment) -> Therapy:
    knowledge, evidence = judge.diagnosis.knowledge, judge.evidence
    taken = _is_taken(judge.diagnosis, treatment)
    harms = judge.reasons(treatment.harmful)
    near = judge.reasons(treatment.harmful, CAUTION_LENIENCE)
    said = {one.text for one in harms}
    cautions = [one for one in near + judge.reasons(treatment.cautions) if one.text not in said]
    offered = judge.offers(treatment)
    urgent = judge.urgency(treatment)
    indicated = judge.reasons(treatment.indicated) if offered else ()

    started = patients.after[id, True]
    # What else it happens to correct is no reason to give it, unless it declares no purpose.
    targets = [*treatment.corrects, *treatment.relieves]
    benefit = patients.broken(started, targets if targets or treatment.indicated else None)
    aim: Aim = "prevention" if indicated or urgent else "none"
    if offered and (benefit >= WORTH_OFFERING or (urgent and benefit)):
        cure = patients.broken(started, treatment.corrects)
        aim = "cause" if cure >= min(WORTH_OFFERING, benefit / 2) else "symptom"
    stop = None
    if taken:
        stopped = patients.after[id, False]
        # What makes it harmful now outweighs the usual reasons to go on with it.
        risks = judge.reasons(treatment.harmful_to_stop)
        stop = patients.option(stopped, (), risks) if harms else patients.option(stopped, risks)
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
