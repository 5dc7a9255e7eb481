"""Values that look like slips of entry, judged by the column alone."""

import numpy as np

from hfp.cohort.table import Column, Floats

STAND_INS = (-9999, -999, -99, -9, -1, 99, 999, 9999)


def implausible(column: Column) -> list[str]:
    """Words among numbers, and numbers that stand apart from the rest."""
    if not column.numeric:
        return []
    numbers = column.numbers[column.known]
    odd = _beyond(numbers, 1) + _beyond(numbers, -1)
    flagged = np.isin(column.numbers, odd) | (~column.known & (column.texts != ""))
    return sorted(set(column.texts[flagged]), key=lambda text: (len(text), text))


def _beyond(numbers: Floats, side: int) -> list[float]:
    """The suspect values at the high (1) or low (-1) end."""
    values, counts = np.unique(side * numbers, return_counts=True)
    if len(values) < 4:
        return []
    few = max(2, 0.005 * len(numbers))
    tail = np.cumsum(counts[::-1])[::-1]
    if len(values) > 6 and counts[-1] <= few and counts[-2] > len(numbers) / 2:
        return [side * values[-1]]  # past the end of a scale at which most patients pile up
    low, high = np.quantile(side * numbers, [0.05, 0.95])
    spread = max(high - low, float(np.median(np.diff(values))))
    if numbers.min() > 0 and side > 0 and high > 3 * low:
        spread = max(spread, 2 * high)  # skewed measurements have long tails that are real
    for i in range(len(values) // 2, len(values)):
        stand_in = i == len(values) - 1 and side * values[i] in STAND_INS
        gap = values[i] - values[i - 1]
        if (tail[i] <= few and gap > spread) or (
            stand_in and gap > (values[i - 1] - values[0]) / 4
        ):
            return list(side * values[i:])
    return []
