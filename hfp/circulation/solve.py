"""Many small least-squares problems at once, and the steady state as one of them."""

from collections.abc import Callable

import numpy as np

from hfp.circulation.physiology import Array, Flowing, circulate

NUDGE = 1e-6
LONGEST_STEP = 0.7  # the unknowns are logarithms, so about a doubling
STEP_SHARES = np.array([1, 0.5, 0.2, 0.05, 0.01, 0])
BALANCED = 1e-4


def least_squares(
    residuals: Callable[[Array], Array], start: Array, rounds: int, tolerance: float
) -> Array:
    """Gauss-Newton with a line search, for each row of `start`.

    `residuals` takes [trial, problem, unknown] and gives [trial, problem, residual].
    """
    at = start
    count = at.shape[-1]
    nudges = np.vstack([np.zeros(count), NUDGE * np.eye(count)])[:, None]
    for _ in range(rounds):
        with np.errstate(all="ignore"):  # a trial may stray to where the equations mean nothing
            tried = np.nan_to_num(residuals(at + nudges), nan=1e6).clip(-1e6, 1e6)
            slopes = np.moveaxis(tried[1:] - tried[0], 0, 1) / NUDGE
            normal = slopes @ slopes.swapaxes(1, 2)
            normal += np.eye(count) * (1e-12 * normal + 1e-10)
            step = -np.linalg.solve(normal, slopes @ tried[0][..., None])[..., 0]
            step /= np.maximum(np.abs(step).max(axis=1, keepdims=True) / LONGEST_STEP, 1)
            costs = (residuals(at + STEP_SHARES[:, None, None] * step) ** 2).sum(axis=-1)
        step *= STEP_SHARES[np.nan_to_num(costs, nan=np.inf).argmin(axis=0), None]
        at = at + step
        if np.abs(step).max() < tolerance:
            break
    return at


def settle(
    start: Array, parameters: Array, set_point: Array | None = None
) -> tuple[Array, Flowing]:
    """The unknowns of each patient's steady state, if there is one: see `is_steady`."""
    unknowns = least_squares(
        lambda trial: circulate(trial, _like(parameters, trial), set_point).imbalance,
        start,
        rounds=25,
        tolerance=1e-5,
    )
    with np.errstate(all="ignore"):
        return unknowns, circulate(unknowns, parameters, set_point)


def is_steady(flowing: Flowing) -> np.typing.NDArray[np.bool_]:
    return np.asarray(np.abs(flowing.imbalance).max(axis=-1) < BALANCED)


def _like(parameters: Array, trial: Array) -> Array:
    return np.broadcast_to(parameters, (len(trial), *parameters.shape))
