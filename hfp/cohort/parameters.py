"""A structure's probability tables: smoothed counts, by EM where values are missing."""

import numpy as np

from hfp.cohort.inference import BucketTree
from hfp.cohort.network import Network, Parents, Sample
from hfp.cohort.table import Floats
from hfp.cohort.variables import UNKNOWN

IMAGINED_PATIENTS = 4.0  # added to each row of a table, shared as the variable is overall
EM_ROUNDS = 30
EM_TOLERANCE = 0.005


def fit_parameters(sample: Sample, parents: Parents) -> Network:
    families = [(*own, node) for node, own in enumerate(parents)]
    tables = [smoothed(sample.counts(family)) for family in families]
    incomplete = (sample.codes == UNKNOWN).any(axis=1)
    if incomplete.any():
        complete = Sample(sample.variables, sample.codes[~incomplete], sample.outcome_count)
        certain = [complete.counts(family) for family in families]
        tree = BucketTree(parents, sample.sizes)
        for _ in range(EM_ROUNDS):
            expected = tree.expected_counts(tables, sample.codes[incomplete])
            counts = [a + b for a, b in zip(certain, expected, strict=True)]
            before, tables = tables, [smoothed(each) for each in counts]
            if max(map(_movement, before, tables, counts)) < EM_TOLERANCE:
                break
    return Network(sample.variables, parents, tuple(tables), sample.outcomes)


def smoothed(counts: Floats) -> Floats:
    """Rows with few patients lean towards the variable's overall distribution."""
    overall = normalised(counts.reshape(-1, counts.shape[-1]).sum(axis=0) + 0.5)
    return normalised(counts + IMAGINED_PATIENTS * overall)


def normalised(values: Floats) -> Floats:
    return np.asarray(values / values.sum(axis=-1, keepdims=True))


def _movement(before: Floats, after: Floats, counts: Floats) -> float:
    """How far a table's rows moved, for the average patient."""
    return float((np.abs(after - before).sum(axis=-1) * counts.sum(axis=-1)).sum() / counts.sum())
