"""Groups of similar patients, by MeanShift on the most informative findings."""

from dataclasses import dataclass

import numpy as np
from sklearn.cluster import MeanShift, estimate_bandwidth
from sklearn.decomposition import PCA

from hfp.cohort.network import Sample
from hfp.cohort.plan import Study
from hfp.cohort.selection import ranked
from hfp.cohort.table import Floats
from hfp.cohort.variables import UNKNOWN

FINDINGS = 8
DIMENSIONS = 3  # in more, patients lie too thinly for a density to have modes
MOST_FITTED = 1500
MOST_CLUSTERS = 5
LEAST_BANDWIDTH = 0.3
LEAST_SHARE = 0.03
LEAST_MARK = 0.15


@dataclass(frozen=True)
class Mark:
    variable: str
    state: str
    inside: float  # the share of the cluster's patients who have it
    outside: float


@dataclass(frozen=True, eq=False)
class Cluster:
    points: Floats  # its patients, by principal components of the findings
    marks: list[Mark]
    outcomes: list[Mark]  # each outcome's yes, or else its value that is most in excess here


def clusters(study: Study) -> list[Cluster]:
    """The largest first; none if all are one. The outcomes only choose the findings."""
    sample = study.sample(study.table)
    sample = sample.keep(ranked(sample)[:FINDINGS])
    if not sample.findings:
        return []
    points = np.hstack([_coordinates(sample, node) for node in sample.findings])
    points = PCA(min(DIMENSIONS, *points.shape), svd_solver="full").fit_transform(points)
    fitted = np.random.default_rng(study.plan.seed).permutation(points)[:MOST_FITTED]
    bandwidth = max(estimate_bandwidth(fitted, quantile=0.12), LEAST_BANDWIDTH)
    shift = MeanShift(bandwidth=bandwidth, seeds=np.unique(fitted[:100], axis=0)).fit(fitted)
    sizes = np.bincount(shift.labels_)
    largest = np.argsort(-sizes)[: min(MOST_CLUSTERS, (sizes >= LEAST_SHARE * len(fitted)).sum())]
    modes = shift.cluster_centers_[largest]
    labels = np.linalg.norm(points[:, None] - modes, axis=2).argmin(axis=1)
    found = []
    for label in np.unique(labels):
        marks = [_mark(sample, node, labels == label) for node in range(len(sample.variables))]
        telling = [m for m in marks[sample.outcome_count :] if m.inside - m.outside >= LEAST_MARK]
        telling.sort(key=lambda mark: mark.outside - mark.inside)
        found.append(Cluster(points[labels == label], telling[:3], marks[: sample.outcome_count]))
    return sorted(found, key=lambda cluster: -len(cluster.points)) if len(found) > 1 else []


def _coordinates(sample: Sample, node: int) -> Floats:
    """A finding whose furthest states are 1 apart; an unknown value sits at the mean."""
    variable, codes = sample.variables[node], sample.codes[:, node]
    size = len(variable)
    values = codes[:, None] / (size - 1) if variable.ordered else np.eye(size)[codes] / np.sqrt(2)
    known = codes != UNKNOWN
    return np.asarray((values - values[known].mean(axis=0)) * known[:, None])


def _mark(sample: Sample, node: int, members: np.ndarray) -> Mark:
    variable, codes = sample.variables[node], sample.codes[:, node]
    counts = [
        np.bincount(codes[side & (codes != UNKNOWN)], minlength=len(variable))
        for side in (members, ~members)
    ]
    inside, outside = (each / max(each.sum(), 1) for each in counts)
    state = int(np.argmax(inside - outside))
    if node in sample.outcomes and variable.yes is not None:
        state = variable.yes
    return Mark(variable.name, variable.states[state], float(inside[state]), float(outside[state]))
