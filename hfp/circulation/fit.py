"""Sets the model from a hypothesis and the measurements.

These never fix every parameter, so the result is many circulations that all suit them. Each is the
best fit to its own random draw of the parameters and of the measurements' errors.
"""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

import numpy as np

from hfp.circulation.physiology import HEALTHY, Array, Flowing, circulate
from hfp.circulation.solve import is_steady, least_squares, settle
from hfp.circulation.terms import PARAMETERS, QUANTITIES
from hfp.errors import HfpError
from hfp.knowledge.circulation import Lesion, Quantity, Ranges

DRAWS = 64
NINE_IN_TEN = 3.29  # standard deviations across a range
BALANCE_WEIGHT = 60
WORST_MISS = 3  # of a measurement, in its standard errors
WORST_STRETCH = 4.5  # of a parameter, in its standard deviations


class NoPredictionError(HfpError):
    """The circulation model cannot answer, and says why."""


@dataclass(frozen=True)
class Fitted:
    """One row for each circulation that suits the patient."""

    unknowns: Array
    parameters: Array
    flowing: Flowing
    measured: Mapping[Quantity, float]

    def value(self, quantity: Quantity) -> float:
        return self.measured.get(quantity, float(np.median(self.flowing.quantities[quantity])))


def fit(lesions: Sequence[Lesion], measured: Mapping[Quantity, float], usual: Ranges) -> Fitted:
    centre, spread = _prior(lesions)
    targets = _targets(lesions, measured, usual)
    aims, errors = np.array(list(targets.values())).reshape(-1, 2).T
    free = np.flatnonzero(spread)
    count = len(HEALTHY)

    def parameters_of(trial: Array) -> Array:
        parameters = np.tile(centre, (*trial.shape[:-1], 1))
        parameters[..., free] = trial[..., count:]
        return parameters

    def misfits(trial: Array, noise: Array) -> Array:
        flowing = circulate(trial[..., :count], parameters_of(trial))
        parts = [flowing.quantities[quantity][..., None] for quantity in targets]
        values = np.concatenate([*parts, trial[..., count:]], axis=-1)
        off = (values - np.append(aims, centre[free])) / np.append(errors, spread[free]) - noise
        return np.concatenate([off, BALANCE_WEIGHT * flowing.imbalance], axis=-1)

    half = np.random.default_rng(0).standard_normal((DRAWS // 2, len(targets) + len(free)))
    half[:, : len(measured)] *= 0.5  # stay near what was measured: it is shown as the start
    noise = np.vstack([half, -half]).clip(-2.2, 2.2)
    still = np.zeros_like(noise[:1])
    start = np.append(HEALTHY, centre[free])[None]
    best = least_squares(lambda trial: misfits(trial, still), start, 60, 1e-3)
    _refuse_a_poor_fit(misfits(best, still)[0], list(measured), len(targets), free)

    drawn = least_squares(lambda trial: misfits(trial, noise), best.repeat(DRAWS, 0), 12, 5e-3)
    parameters = parameters_of(drawn)
    unknowns, flowing = settle(drawn[:, :count], parameters)
    kept = is_steady(flowing)
    if kept.mean() < 0.5:
        raise NoPredictionError("The circulation model finds no steady state for this patient")
    unknowns, parameters = unknowns[kept], parameters[kept]
    return Fitted(unknowns, parameters, circulate(unknowns, parameters), measured)


def _prior(lesions: Sequence[Lesion]) -> tuple[Array, Array]:
    """Of the ranges that states give a parameter, the one furthest from normal holds."""
    rows = []
    for name, usual in PARAMETERS.items():
        normal = np.log(usual.value)
        ranges = [np.log(lesion.sets[name]) for lesion in lesions if name in lesion.sets]
        options = [(ends.mean(), np.ptp(ends) / NINE_IN_TEN) for ends in ranges]
        rows.append(max(options, key=lambda o: abs(o[0] - normal), default=(normal, usual.spread)))
    centre, spread = np.array(rows).T
    return centre, spread


def _targets(
    lesions: Sequence[Lesion], measured: Mapping[Quantity, float], usual: Ranges
) -> dict[Quantity, tuple[float, float]]:
    """The value and standard deviation to aim at, the measured quantities first."""
    targets = {
        quantity: (value, QUANTITIES[quantity].error) for quantity, value in measured.items()
    }
    for quantity, scale in QUANTITIES.items():
        ranges = [lesion.suggests[quantity] for lesion in lesions if quantity in lesion.suggests]
        ends = max(
            ranges, key=lambda r: abs(sum(r) - sum(scale.normal)), default=usual.get(quantity)
        )
        if ends and quantity not in targets:
            targets[quantity] = sum(ends) / 2, max(np.ptp(ends) / NINE_IN_TEN, scale.error)
    return targets


def _refuse_a_poor_fit(
    misfits: Array, measured: list[Quantity], targets: int, free: np.typing.NDArray[np.intp]
) -> None:
    off = np.nan_to_num(np.abs(misfits), nan=np.inf)
    missed = [
        QUANTITIES[one].name for one, miss in zip(measured, off, strict=False) if miss > WORST_MISS
    ]
    names = [usual.name for usual in PARAMETERS.values()]
    stretches = zip(free, off[targets:], strict=False)
    stretched = [names[index] for index, stretch in stretches if stretch > WORST_STRETCH]
    if missed or stretched:
        cause = "it cannot match the" if missed else "it would take an implausible"
        raise NoPredictionError(
            "The circulation model cannot fit these measurements with this hypothesis: "
            f"{cause} {' and '.join(missed or stretched).lower()}"
        )
