"""The logistic network's weights: an additive logistic model whose shrinkage is learned.

Each finding contributes a few groups of terms: a trend, a smooth departure from it, and a level
for each state. Each group has its own prior variance, set from the data by MacKay's evidence
updates. So strong findings keep their weight, noise is shrunk away, and curves appear only where
the table supports them.
"""

import warnings
from collections.abc import Sequence
from dataclasses import dataclass
from enum import IntEnum

import numpy as np
from sklearn.exceptions import ConvergenceWarning
from sklearn.linear_model import LogisticRegression

from hfp.cohort.table import Floats, Integers

ROUNDS = 4
BATCH_ROWS = 2000
POOLING = 2.0  # how many terms' worth of evidence ties a group's variance to that of its kind
ABSENT_CLASS_WEIGHT = 0.5
FEW_STATES = 6  # so few ordered states may be mere names, and each may have a level of its own
FIRST_EVIDENCE = 2.0  # likewise, what ties a kind's variance to its first guess


class Term(IntEnum):
    TREND = 0
    CURVE = 1
    LEVEL = 2


FIRST_VARIANCES = np.array([0.08, 0.04, 0.05])


@dataclass(frozen=True)
class Group:
    finding: int
    term: Term
    basis: Floats  # states by terms, with mean 0 over the patients


def groups_of(finding: int, shares: Floats, positions: Floats | None) -> list[Group]:
    """The terms of a finding whose states have these shares and, if ordered, these positions."""
    size = len(shares)
    bases = {}
    if size == 2:
        bases[Term.TREND] = np.array([[-1.0], [1.0]])
    elif positions is None:
        bases[Term.LEVEL] = np.eye(size) * 2
    else:
        ranks = np.cumsum(shares) - shares / 2
        trend = _standardised(np.column_stack([positions, ranks]), shares)
        bases[Term.TREND] = _standardised(trend.mean(axis=1, keepdims=True), shares)
        steps = np.tri(size, size - 1, -1) * 3 / np.sqrt(size - 1)
        bowl = 0.7 * _standardised(trend[:, 1:] ** 2, shares)
        shapes = [np.eye(size)] if size <= FEW_STATES else [bowl, trend[:, :1] - trend[:, 1:]]
        bases[Term.CURVE] = np.hstack([steps, *shapes])
    return [Group(finding, term, basis - shares @ basis) for term, basis in bases.items()]


def fit_weights(
    groups: Sequence[Group], beliefs: Sequence[Floats], classes: Integers, size: int
) -> tuple[Floats, list[Floats]]:
    """Intercepts and, for each finding, states by classes, in log odds.

    `beliefs` holds each finding as patients by states: one-hot, or shared out where unknown.
    """
    member = np.repeat(np.arange(len(groups)), [group.basis.shape[1] for group in groups])
    starts = np.searchsorted(member, np.arange(len(groups)))
    kinds = np.array([group.term for group in groups])
    # One average patient of each class keeps a class that is absent here possible.
    design = np.zeros((len(classes) + size, len(member)))
    for group, terms in zip(groups, np.split(design[:-size], starts[1:], axis=1), strict=True):
        terms[:] = beliefs[group.finding] @ group.basis
    counts = np.r_[np.ones(len(classes)), np.full(size, ABSENT_CLASS_WEIGHT)]
    classes = np.r_[classes, np.arange(size)]
    variances, scales = FIRST_VARIANCES[kinds], np.ones(len(member))
    model = LogisticRegression(warm_start=True, max_iter=200, tol=1e-4)
    for remaining in reversed(range(ROUNDS)):
        earlier, scales = scales, np.sqrt(variances)[member]
        design *= scales / earlier  # in place, as it is by far the largest array
        with warnings.catch_warnings(action="ignore", category=ConvergenceWarning):
            model.fit(design, classes, sample_weight=counts)
        weights = model.coef_ * scales
        if remaining:
            squares = np.add.reduceat((weights**2).sum(axis=0), starts)
            used = np.add.reduceat(_determined(design, model.predict_proba(design)), starts)
            variances = _updated_variances(squares, used, kinds)
            model.coef_ = weights / np.sqrt(variances)[member]
    intercepts = model.intercept_
    if size == 2:
        weights, intercepts = np.vstack([-weights, weights]) / 2, np.r_[-intercepts, intercepts] / 2
    effects = [np.zeros((belief.shape[1], size)) for belief in beliefs]
    for place, group in enumerate(groups):
        effects[group.finding] += group.basis @ weights[:, member == place].T
    return intercepts, effects


def _updated_variances(squares: Floats, used: Floats, kinds: Integers) -> Floats:
    """Each group's squared weights over its well-determined terms, pooled with its kind."""
    reliance = 1 / (used + POOLING)
    kind_squares, kind_used = (np.bincount(kinds, x * reliance, len(Term)) for x in (squares, used))
    typical = (kind_squares + FIRST_EVIDENCE * FIRST_VARIANCES) / (kind_used + FIRST_EVIDENCE)
    return np.asarray((squares + POOLING * typical[kinds]) * reliance)


def _determined(design: Floats, probabilities: Floats) -> Floats:
    """How far the data rather than the unit prior fix each term, from 0 to 1 for each class."""
    size = probabilities.shape[1]
    total = np.zeros(design.shape[1])
    for p in probabilities.T[1:] if size == 2 else probabilities.T:
        spread = p * (1 - p)
        mean, precision = spread @ design / spread.sum(), np.eye(len(total))
        for start in range(0, len(design), BATCH_ROWS):
            rows = slice(start, start + BATCH_ROWS)
            weighted = (design[rows] - mean) * np.sqrt(spread[rows])[:, None]
            precision += weighted.T @ weighted
        total += 1 - np.diag(np.linalg.inv(precision))
    return total if size == 2 else total * (size - 1) / size


def _standardised(columns: Floats, shares: Floats) -> Floats:
    centred = columns - shares @ columns
    return np.asarray(centred / np.maximum(np.sqrt(shares @ centred**2), 1e-12))
