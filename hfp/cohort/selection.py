"""Information gain: how much a finding says about the outcomes."""

import numpy as np
from scipy.special import xlogy

from hfp.cohort.network import Sample
from hfp.cohort.table import Floats


def information(counts: Floats) -> float:
    """Mutual information of a two-way table in bits, less what chance alone would give."""
    total = counts.sum()
    if not total:
        return 0.0
    rows, columns = counts.sum(axis=1), counts.sum(axis=0)
    nats = sum(
        sign * xlogy(x, x / total).sum() for sign, x in ((1, counts), (-1, rows), (-1, columns))
    )
    freedom = (np.count_nonzero(rows) - 1) * (np.count_nonzero(columns) - 1)
    return float((nats - freedom / 2) / total / np.log(2))


def gain(sample: Sample, finding: int) -> float:
    """Summed over the outcomes, and counted only for the patients in whom the finding is known."""
    tables = [sample.counts([finding, outcome]) for outcome in sample.outcomes]
    return float(sum(information(table) * table.sum() for table in tables) / len(sample.codes))


def ranked(sample: Sample) -> list[int]:
    """The findings, the most informative first."""
    return sorted(sample.findings, key=lambda finding: -gain(sample, finding))
