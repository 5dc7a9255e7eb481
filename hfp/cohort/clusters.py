"""Groups of similar patients, by MeanShift on the most informative findings."""

from dataclasses import dataclass

import numpy as np
from sklearn.cluster import MeanShift, estimate_bandwidth
from sklearn.decomposition import PCA

from hfp.cohort.network import Sample
from hfp.cohort.selection import ranked
from hfp.cohort.table import Floats
from hfp.cohort.variables import UNKNOWN

FINDINGS = 8
DIMENSIONS = 3  # in more, patients lie too thinly for a density to have modes
MOST_FITTED = 1500
MOST_CLUSTERS = 6
LEAST_SHARE = 0.03
LEAST_MARK = 0.15


@dataclass(frozen=True)
class Mark:
    variable: str
    state: str
    inside: float  # the share of the cluster's patients who have it
    outside: float


@dataclass(frozen=True)
class Cluster:
    patients: int
    marks: list[Mark]
    outcomes: list[Mark]  # each outcome's value that is most in excess here


def clusters(sample: Sample, seed: int = 0) -> list[Cluster]:
    """The largest first. The outcomes choose the findings but take no part in the grouping."""
    sample = sample.keep(ranked(sample)[:FINDINGS])
    if not sample.findings:
        return []
    points = np.hstack([_coordinates(sample, node) for node in sample.findings])
    points = PCA(min(DIMENSIONS, *points.shape), svd_solver="full").fit_transform(points)
    fitted = np.random.default_rng(seed).permutation(points)[:MOST_FITTED]
    bandwidth = max(estimate_bandwidth(fitted, quantile=0.12), 0.5)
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
        size = int((labels == label).sum())
        found.append(Cluster(size, telling[:3], marks[: sample.outcome_count]))
    return sorted(found, key=lambda cluster: -cluster.patients)


def _coordinates(sample: Sample, node: int) -> Floats:
    """A finding with total variance 1; an unknown value sits at the mean."""
    variable, codes = sample.variables[node], sample.codes[:, node]
    values = codes[:, None].astype(float) if variable.ordered else np.eye(len(variable))[codes]
    known = codes != UNKNOWN
    centred = (values - values[known].mean(axis=0)) * known[:, None]
    return np.asarray(centred / max(np.sqrt(centred.var(axis=0).sum()), 1e-9))


def _mark(sample: Sample, node: int, members: np.ndarray) -> Mark:
    variable, codes = sample.variables[node], sample.codes[:, node]
    counts = [
        np.bincount(codes[side & (codes != UNKNOWN)], minlength=len(variable))
        for side in (members, ~members)
    ]
    inside, outside = (each / max(each.sum(), 1) for each in counts)
    state = int(np.argmax(inside - outside))
    return Mark(variable.name, variable.states[state], float(inside[state]), float(outside[state]))
