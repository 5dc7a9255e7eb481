"""Expected information from posterior samples. Numbers only.

The information of a test is the expected fall, in bits, of the summed entropies of the diseases.
`truth` is 0 or 1 for each sample and disease; `chances` is each result's chance in each sample.
"""

from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

Floats = NDArray[np.floating]
SIMULATED_RESULTS = 400
WEIGHED_SAMPLES = 1000
TINY = 1e-30


def entropy(probability: Floats) -> Floats:
    p = np.clip(probability.astype(float), 1e-12, 1 - 1e-12)
    return np.asarray(-(p * np.log2(p) + (1 - p) * np.log2(1 - p)))


def after_results(truth: Floats, chances: Floats) -> tuple[Floats, Floats]:
    """Each result's chance, and each disease's probability once it is seen."""
    total = chances.sum(axis=0)
    return total / len(truth), chances.T @ truth / np.maximum(total, TINY)[:, None]


def finding_bits(truth: Floats, findings: Sequence[Floats]) -> Floats:
    """The information of each finding alone.

    Chance likeness between samples inflates it in inverse proportion to their number, so the
    excess of each half's estimate over the whole's is taken off (a jackknife).
    """
    if not findings:
        return np.zeros(0)
    chances = np.hstack(findings)
    starts = np.cumsum([0, *(one.shape[1] for one in findings[:-1])])

    def bits(rows: slice) -> Floats:
        chance, after = after_results(truth[rows], chances[rows])
        gain = entropy(truth[rows].mean(axis=0)).sum() - entropy(after).sum(axis=1)
        return np.add.reduceat(chance * gain, starts)

    middle = len(truth) // 2
    halves = (bits(slice(middle)) + bits(slice(middle, None))) / 2
    return np.maximum(2 * bits(slice(None)) - halves, 0)


def joint_bits(truth: Floats, findings: Sequence[Floats], seed: int = 0) -> float:
    """The information of findings that come together, and are independent within a sample.

    Results are simulated from one half of the samples, and the probabilities that they lead to are
    scored against the diseases behind them. Reweighting that same half flatters a rich test,
    whose result singles out its own sample; reweighting the other half falls short by about as
    much. The estimate is their mean.
    """
    rng = np.random.default_rng(seed)
    middle = len(truth) // 2
    step = max(1, middle // WEIGHED_SAMPLES)
    own, other = np.arange(0, middle, step), np.arange(middle, len(truth), step)
    patients = own[np.linspace(0, len(own) - 1, SIMULATED_RESULTS).astype(int)]
    results = np.hstack([_draw(one[patients], rng) for one in findings])
    log_chances = np.log(np.maximum(np.hstack(findings), TINY))
    before = truth.mean(axis=0)

    def surprise(probability: Floats) -> float:
        right = np.where(truth[patients] > 0, probability, 1 - probability)
        return float(-np.log2(np.maximum(right, 1 / len(truth))).sum(axis=1).mean())

    def reweighted(rows: NDArray[np.int_], doubt: float) -> Floats:
        log_weights = results @ log_chances[rows].T
        weights = np.exp(np.maximum(log_weights - log_weights.max(axis=1, keepdims=True), -30))
        # The best sample weighs 1, so `doubt` matters only where few samples fit the result.
        found = weights @ truth[rows] + doubt * before
        return np.asarray(found / (weights.sum(axis=1, keepdims=True) + doubt))

    left = (surprise(reweighted(own, 0.0)) + surprise(reweighted(other, 0.1))) / 2
    explained = 1 - left / max(surprise(before), TINY)
    # As a share of the entropy, it does not depend on how many rare diseases were simulated.
    return max(explained, 0.0) * float(entropy(before).sum())


def _draw(chances: Floats, rng: np.random.Generator) -> Floats:
    """One result for each row, as a row with a single 1."""
    limits = chances.cumsum(axis=1)
    drawn = (rng.random((len(chances), 1)) * limits[:, -1:] > limits).sum(axis=1)
    return np.asarray(np.eye(chances.shape[1], dtype=np.float32)[drawn])
