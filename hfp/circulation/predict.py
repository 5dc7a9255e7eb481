"""What one or several therapies would do to a patient's circulation."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from math import hypot, log1p, prod
from typing import TYPE_CHECKING

import numpy as np

from hfp.circulation.fit import NoPredictionError
from hfp.circulation.patient import Patient, circulation_of, measurements
from hfp.circulation.physiology import Array
from hfp.circulation.response import Factors, Response, respond
from hfp.circulation.terms import PARAMETERS, QUANTITIES
from hfp.knowledge.base import Knowledge
from hfp.knowledge.circulation import Action, Quantity
from hfp.knowledge.durations import hours
from hfp.wording import nearest

if TYPE_CHECKING:
    from hfp.diagnosis.results import Diagnosis, Hypothesis

ALWAYS_SHOWN: tuple[Quantity, ...] = (
    "heart_rate",
    "mean_pressure",
    "right_atrial_pressure",
    "wedge_pressure",
    "cardiac_output",
    "resistance",
)
SHOWN_IF_RAISED: tuple[Quantity, ...] = (
    "outflow_gradient",
    "mitral_gradient",
    "regurgitant_fraction",
    "shunt_ratio",
)
RANGE = (0.1, 0.9)
WORTH_TELLING = 0.06  # a route's effect, as a share of the quantity's normal range
NEAR_IN_TIME = 20  # a therapy's actions are taken to hold within this factor of their horizon


@dataclass(frozen=True)
class Predicted:
    id: Quantity
    name: str
    unit: str
    before: float
    after: float
    low: float  # the range holds at least eight in ten of the circulations that suit the patient
    high: float
    measured: bool  # otherwise `before` is the model's estimate


@dataclass(frozen=True)
class Route:
    """What one parameter does by itself, or what the reflexes add."""

    name: str
    factor: float | None
    effects: dict[Quantity, float]


@dataclass(frozen=True)
class Prediction:
    therapies: tuple[str, ...]  # their names
    horizon: str
    horizons: tuple[str, ...]  # all at which these therapies are described
    quantities: tuple[Predicted, ...]
    routes: tuple[Route, ...]
    extrapolations: tuple[str, ...]  # each way in which it goes beyond what was checked
    lesions: tuple[str, ...]  # the names of the states that set the model


def therapies(knowledge: Knowledge) -> dict[str, str]:
    """The name of each therapy that can be predicted, by its id. Empty if there is no model."""
    return {
        id: action.name or knowledge.name(action.therapy or id)
        for circulation in knowledge.document.circulation.values()
        for id, action in circulation.therapies.items()
    }


def predict(
    diagnosis: Diagnosis,
    chosen: Sequence[str],
    hypothesis: Hypothesis | None = None,
    horizon: str | None = None,
) -> Prediction:
    """Under the first hypothesis and at the usual horizon, unless others are given.

    Raises NoPredictionError, with the reason, where the model cannot answer.
    """
    knowledge, case = diagnosis.knowledge, diagnosis.case
    held = hypothesis or next(iter(diagnosis.hypotheses), diagnosis.best_explanation)
    patient = Patient(knowledge, held.states, measurements(knowledge, case))
    return predict_for(patient, chosen, horizon)


def predict_for(patient: Patient, chosen: Sequence[str], horizon: str | None = None) -> Prediction:
    actions = dict(_find(patient.knowledge, one) for one in chosen)
    if not actions:
        raise NoPredictionError("Choose a therapy")
    horizon = horizon or max((next(iter(one.after)) for one in actions.values()), key=hours)
    try:
        phases = {name: _nearest_phase(action, horizon) for name, action in actions.items()}
    except ValueError as error:
        raise NoPredictionError(str(error)) from error
    factors = [actions[name].after[phase] for name, phase in phases.items()]
    fitted = patient.fitted
    response = respond(fitted, factors)
    raised = (one for one in SHOWN_IF_RAISED if _is_raised(one, fitted.value(one)))
    shown = (*ALWAYS_SHOWN, *raised)
    offered = {phase for action in actions.values() for phase in action.after}
    return Prediction(
        tuple(actions),
        horizon,
        tuple(sorted(offered, key=hours)),
        tuple(_predicted(patient, one, response.changes[one]) for one in shown),
        tuple(_routes(response, factors, shown)),
        tuple(_extrapolations(patient, actions, phases, horizon)),
        tuple(map(patient.knowledge.name, patient.lesions)),
    )


def _find(knowledge: Knowledge, wanted: str) -> tuple[str, Action]:
    """By its id or name, or else by the id of its state."""
    actions, names = circulation_of(knowledge).therapies, therapies(knowledge)
    spellings = {action.therapy: id for id, action in reversed(actions.items()) if action.therapy}
    spellings |= {text.lower(): id for id, name in names.items() for text in (name, id)}
    if id := spellings.get(wanted.strip().lower()):
        return names[id], actions[id]
    hint = nearest(wanted, actions) or f". It knows: {', '.join(actions)}"
    raise NoPredictionError(f"The circulation model has no therapy '{wanted}'{hint}")


def _is_raised(quantity: Quantity, value: float) -> bool:
    scale = QUANTITIES[quantity]
    return value > scale.normal[1] + 2 * scale.error


def _distance(one: str, other: str) -> float:
    return abs(log1p(60 * hours(one)) - log1p(60 * hours(other)))


def _nearest_phase(action: Action, horizon: str) -> str:
    return min(action.after, key=lambda phase: _distance(phase, horizon))


def _predicted(patient: Patient, quantity: Quantity, changes: Array) -> Predicted:
    scale, fitted = QUANTITIES[quantity], patient.fitted
    before = fitted.value(quantity)
    low, after, high = map(float, before + np.quantile(changes, (RANGE[0], 0.5, RANGE[1])))
    # No change is foreseen more closely than it could be measured.
    low, high = after - hypot(after - low, scale.error), after + hypot(high - after, scale.error)
    measured = any(set(one) <= fitted.measured.keys() for one in ((quantity,), *scale.follows))
    return Predicted(quantity, scale.name, scale.unit, before, after, low, high, measured)


def _routes(
    response: Response, factors: Sequence[Factors], shown: tuple[Quantity, ...]
) -> Iterator[Route]:
    for parameter, changes in response.routes.items():
        medians = {quantity: float(np.median(changes[quantity])) for quantity in shown}
        effects = {
            quantity: change
            for quantity, change in medians.items()
            if abs(change)
            >= max(
                WORTH_TELLING * np.ptp(QUANTITIES[quantity].normal), QUANTITIES[quantity].step / 2
            )
        }
        if parameter != "reflexes":
            factor = prod(one.get(parameter, 1) for one in factors)
            yield Route(PARAMETERS[parameter].name, factor, effects)
        elif effects:
            yield Route("Reflexes, in answer", None, effects)


def _extrapolations(
    patient: Patient, actions: dict[str, Action], phases: dict[str, str], horizon: str
) -> Iterator[str]:
    populations = circulation_of(patient.knowledge).populations
    for name, action in actions.items():
        phase = phases[name]
        checked = {
            id: one for id, one in populations.items() if id in action.checked_in.get(phase, ())
        }
        departures = {one.name or id: patient.departure(one) for id, one in checked.items()}
        if not checked:
            yield f"{name} at {phase} has not been checked against any study"
        elif "" not in departures.values():
            nearest_miss = next((f"; {one}" for one in departures.values() if one), "")
            yield f"{name} was checked only in {' and in '.join(departures)}{nearest_miss}"
        if _distance(phase, horizon) > log1p(NEAR_IN_TIME):
            yield f"{name} is taken to act at {horizon} as it does at {phase}"
    if len(actions) > 1:
        yield "Therapies were checked one at a time; together, their actions are multiplied"
    if not patient.fitted.measured:
        yield "Nothing was measured, so this is a typical patient with the hypothesis"
