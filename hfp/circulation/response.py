"""How the fitted circulations respond when parameters are multiplied."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

import numpy as np

from hfp.circulation.fit import Fitted, NoPredictionError
from hfp.circulation.physiology import CHEST_PRESSURE, Array
from hfp.circulation.solve import is_steady, settle
from hfp.circulation.terms import PARAMETERS
from hfp.knowledge.circulation import Parameter, Quantity

Factors = Mapping[Parameter, float]
Changes = dict[Quantity, Array]
# Standard deviations of the log of a therapy's strength: as a whole, and of each of its actions.
DOSE_SPREAD, ACTION_SPREAD = 0.3, 0.25
MUST_SETTLE = 0.8
COLUMNS = {name: column for column, name in enumerate(PARAMETERS)}


@dataclass(frozen=True)
class Response:
    changes: Changes  # in each circulation that settled, scaled to the patient's starting values
    routes: dict[Parameter, Changes]  # by each parameter alone; `reflexes` is what they add


def respond(fitted: Fitted, therapies: Sequence[Factors]) -> Response:
    shift = np.zeros_like(fitted.parameters)
    for factors in therapies:
        shift += _drawn(factors, len(shift))
    acted_on = [name for name, i in COLUMNS.items() if shift[:, i].any() and name != "reflexes"]
    alone = [shift * (np.arange(len(COLUMNS)) == COLUMNS[name]) for name in acted_on]
    shifts = np.array([shift, shift, *alone])
    shifts[1:, :, COLUMNS["reflexes"]] = -30

    count = len(shifts)
    parameters = (fitted.parameters + shifts).reshape(-1, len(COLUMNS))
    start, set_point = np.tile(fitted.unknowns, (count, 1)), np.tile(fitted.flowing.sensed, count)
    _, flowing = settle(start, parameters, set_point)
    steady = is_steady(flowing).reshape(count, -1)
    if steady[0].mean() < MUST_SETTLE:
        raise NoPredictionError(
            "The circulation model finds no steady state after this therapy: "
            "it may not be tolerated"
        )
    changes = {
        quantity: _scaled_change(fitted, quantity, after.reshape(count, -1))
        for quantity, after in flowing.quantities.items()
    }
    routes: dict[Parameter, Changes] = {
        name: {quantity: rows[row, steady[row]] for quantity, rows in changes.items()}
        for row, name in enumerate(acted_on, 2)
        if steady[row].mean() >= MUST_SETTLE
    }
    if (both := steady[0] & steady[1]).mean() >= MUST_SETTLE:
        routes["reflexes"] = {q: rows[0, both] - rows[1, both] for q, rows in changes.items()}
    return Response({quantity: rows[0, steady[0]] for quantity, rows in changes.items()}, routes)


def _scaled_change(fitted: Fitted, quantity: Quantity, after: Array) -> Array:
    """In proportion, so that a circulation which started high cannot take the range below zero."""
    floor = 2 * CHEST_PRESSURE if quantity in ("right_atrial_pressure", "wedge_pressure") else 0
    before = fitted.flowing.quantities[quantity]
    return (after - before) * (fitted.value(quantity) - floor) / (before - floor)


def _drawn(factors: Factors, count: int) -> Array:
    """A therapy's log factors in each circulation. Its draws do not depend on its companions."""
    random = np.random.default_rng([COLUMNS[name] for name in factors])
    noise = random.standard_normal((count, len(COLUMNS) + 1)).clip(-2, 2)
    noise -= noise.mean(axis=0)
    strength = np.exp(DOSE_SPREAD * noise[:, :1] + ACTION_SPREAD * noise[:, 1:])
    return np.asarray(strength * np.log([factors.get(name, 1) for name in COLUMNS]))
