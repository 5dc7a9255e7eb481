"""Tests that two variables are independent within strata, as the 1999 head-injury paper has them.

scipy has these tests for one table only. Here the statistic is summed over strata, and where the
table is sparse it is compared with random tables that have each stratum's margins.
Arrays of counts have the axes: row, column, then any others, with the strata last.
"""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

import numpy as np
from scipy.special import chdtrc, xlogy

from hfp.cohort.network import Sample
from hfp.cohort.table import Floats
from hfp.cohort.variables import UNKNOWN

DRAWN_CELLS = 1_000_000  # drawn at one time
ENOUGH_TO_SUM = 500  # patients off their stratum's commonest row and column


@dataclass(frozen=True)
class Test:
    name: str
    statistic: Callable[[Floats], Floats]  # chi-squared in large samples
    freedom: Callable[[Floats], int]


@dataclass(frozen=True)
class Verdict:
    test: str
    statistic: float
    freedom: int
    p: float
    monte_carlo: bool


def _margins(counts: Floats) -> tuple[Floats, Floats, Floats]:
    """Those of the first table, where there are many draws: all draws have the same."""
    table = counts[:, :, 0] if counts.ndim == 4 else counts
    return table.sum(axis=1), table.sum(axis=0), table.sum(axis=(0, 1))


def _deviance(counts: Floats) -> Floats:
    rows, columns, total = _margins(counts)
    fixed = xlogy(total, total).sum() - xlogy(rows, rows).sum() - xlogy(columns, columns).sum()
    whole = np.arange(int(total.max()) + 1)
    return np.asarray(
        2 * (xlogy(whole, whole)[counts.astype(np.intp)].sum(axis=(0, 1, -1)) + fixed)
    )


def _jonckheere_terpstra(counts: Floats) -> Floats:
    """Concordant less discordant pairs, squared over its variance with ties."""
    score = np.zeros(counts.shape[2:])
    above = np.zeros(counts.shape[1:])
    order = np.arange(counts.shape[1])
    signs = np.sign(order[:, None] - order).astype(float)
    for row in counts:
        score += (row * np.tensordot(signs, above, 1)).sum(axis=0)
        above += row
    rows, columns, n = _margins(counts)
    pairs, triples, spread = [], [], n * (n - 1) * (2 * n + 5)
    for t in (rows, columns):
        pairs.append((t * (t - 1)).sum(axis=0))
        triples.append((t * (t - 1) * (t - 2)).sum(axis=0))
        spread = spread - (t * (t - 1) * (2 * t + 5)).sum(axis=0)
    variance = (
        spread / 18
        + pairs[0] * pairs[1] / (2 * n * (n - 1))
        + triples[0] * triples[1] / (9 * n * (n - 1) * np.maximum(n - 2, 1))
    )
    return np.asarray(score.sum(axis=-1) ** 2 / variance.sum())


def _kruskal_wallis(counts: Floats) -> Floats:
    """The rows are groups and the columns are in order."""
    rows, columns, n = _margins(counts)
    ranks = np.cumsum(columns, axis=0) - columns / 2 - n / 2  # midranks, about their mean
    variance = (columns * ranks**2).sum(axis=0) / (n - 1)
    sums = np.einsum("rc...s,cs->r...s", counts, ranks)
    return np.asarray(np.einsum("r...s,rs->...", sums**2, 1 / (np.maximum(rows, 1) * variance)))


def _free(counts: Floats, axis: int) -> Floats:
    return np.asarray(np.count_nonzero(counts.sum(axis=1 - axis), axis=0) - 1)


DEVIANCE = Test("deviance", _deviance, lambda counts: int(_free(counts, 0) @ _free(counts, 1)))
JONCKHEERE_TERPSTRA = Test("Jonckheere-Terpstra", _jonckheere_terpstra, lambda counts: 1)
KRUSKAL_WALLIS = Test("Kruskal-Wallis", _kruskal_wallis, lambda counts: int(_free(counts, 0).sum()))


def stratified(sample: Sample, row: int, column: int, given: Sequence[int]) -> Floats:
    """Counts for each combination of `given` that occurs, among patients with all values known."""
    codes = sample.codes[:, [row, column, *given]]
    codes = codes[(codes != UNKNOWN).all(axis=1)]
    sizes = sample.sizes
    strata = np.zeros(len(codes), np.intp)
    for place, node in enumerate(given, 2):
        strata = np.unique(strata * sizes[node] + codes[:, place], return_inverse=True)[1]
    counts = np.zeros((sizes[row], sizes[column], strata.max(initial=0) + 1))
    np.add.at(counts, (codes[:, 0], codes[:, 1], strata), 1)
    return counts


def apply(test: Test, counts: Floats, tables: int, random: np.random.Generator) -> Verdict:
    """The p-value is from `tables` random tables if the counts are sparse and `tables` is not 0."""
    counts = counts[:, :, (_free(counts, 0) > 0) & (_free(counts, 1) > 0)]
    if not counts.size:
        return Verdict(test.name, 0.0, 0, 1.0, False)
    observed, freedom = max(0.0, float(test.statistic(counts))), test.freedom(counts)
    if not (tables and _sparse(counts)) or (test is JONCKHEERE_TERPSTRA and _evens_out(counts)):
        return Verdict(test.name, observed, freedom, float(chdtrc(freedom, observed)), False)
    step = max(1, DRAWN_CELLS // counts.size)
    as_extreme = 0
    for done in range(0, tables, step):
        drawn = test.statistic(random_tables(counts, min(step, tables - done), random))
        as_extreme += int((drawn >= observed - 1e-7).sum())
    return Verdict(test.name, observed, freedom, (as_extreme + 1) / (tables + 1), True)


def _sparse(counts: Floats) -> bool:
    """Cochran's rule: more than a fifth of the cells expect fewer than five."""
    rows, columns, total = _margins(counts)
    expected = rows[:, None] * columns / total
    return bool((expected[expected > 0] < 5).mean() > 0.2)


def _evens_out(counts: Floats) -> bool:
    """One score summed over so many patients is normal, however sparse each stratum is."""
    rows, columns, total = _margins(counts)
    return bool((total - np.maximum(rows.max(axis=0), columns.max(axis=0))).sum() >= ENOUGH_TO_SUM)


def random_tables(counts: Floats, draws: int, random: np.random.Generator) -> Floats:
    """Tables with the margins of every stratum, a hypergeometric cell at a time (Patefield)."""
    rows, columns, _ = (margin.astype(np.intp) for margin in _margins(counts))
    tables = np.zeros((*counts.shape[:2], counts.shape[2], draws), np.intp)
    left = np.repeat(columns[:, :, None], draws, axis=2)
    later_rows = rows[::-1].cumsum(axis=0)[::-1] - rows
    later_columns = columns[::-1].cumsum(axis=0)[::-1] - columns
    for r, row in enumerate(rows):
        wanted = np.repeat(row[:, None], draws, axis=1)
        others = left.sum(axis=0)
        for c, cell in enumerate(tables[r]):
            others -= left[c]
            np.minimum(wanted, left[c], out=cell)  # a stratum's last row and column have no choice
            free = (row > 0) & (columns[c] > 0) & (later_rows[r] > 0) & (later_columns[c] > 0)
            cell[free] = random.hypergeometric(left[c, free], others[free], wanted[free])
            wanted -= cell
            left[c] -= cell
    return tables.swapaxes(2, 3).astype(float)
