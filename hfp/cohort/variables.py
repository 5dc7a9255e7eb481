"""A network's variables, and how a column's cells become their states."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import pairwise

import numpy as np

from hfp.cohort.table import Column, Floats, Integers, Kind, parse_column
from hfp.cohort.wording import fold

UNKNOWN = -1
LEAST_IN_BAND = 4
YES_AND_NO = (("1", "0"), ("yes", "no"), ("y", "n"), ("true", "false"), ("present", "absent"))


@dataclass(frozen=True)
class Variable:
    name: str
    states: tuple[str, ...]
    ordered: bool = False
    cuts: tuple[float, ...] = ()  # of a banded number: each is the lowest value of the next band
    seen: tuple[float, float] | None = None  # the range of a banded number in training
    alias: str = ""  # its identifier in another program's file, where `name` is its label

    def __len__(self) -> int:
        return len(self.states)

    @property
    def yes(self) -> int | None:
        """Of a variable that is a yes or a no, the state that is the yes."""
        words = [fold(state).removesuffix(".0") for state in self.states]
        return next(
            (words.index(y) for y, n in YES_AND_NO if sorted(words) == sorted((y, n))), None
        )

    def encode(self, column: Column) -> Integers:
        """Each cell's state, or UNKNOWN for a cell that is empty or names no state."""
        codes, numbered = np.full(len(column.texts), UNKNOWN, np.intp), ~np.isnan(column.numbers)
        if self.cuts:
            codes[numbered] = np.searchsorted(self.cuts, column.numbers[numbered], side="right")
            codes[~numbered] = self._named(column.texts[~numbered].tolist())
            return codes
        codes[:] = self._named(column.texts.tolist())
        if ((codes == UNKNOWN) & numbered).any():
            for state, number in enumerate(parse_column("", self.states).numbers):
                codes[(codes == UNKNOWN) & (column.numbers == number)] = state
        return codes

    def _named(self, texts: Sequence[str]) -> list[int]:
        by_text: dict[str, int] = {}
        if (yes := self.yes) is not None:
            for word, opposite in YES_AND_NO[1:]:  # a 1 may be another table's code for no
                by_text |= {word: yes, opposite: 1 - yes}
        by_text |= {fold(state): i for i, state in enumerate(self.states)}
        by_text |= {state: i for i, state in enumerate(self.states)}
        found = {text: by_text.get(text, by_text.get(fold(text), UNKNOWN)) for text in set(texts)}
        return [found[text] for text in texts]


def variable_of(column: Column, bands: int, cuts: Sequence[float] = ()) -> Variable:
    """A column as a variable. A number is cut at `cuts`, or else into about equal `bands`."""
    if column.kind is not Kind.NUMBER and not cuts:
        states = tuple(column.values())
        return Variable(column.name, states, column.numeric or len(states) == 2)
    numbers = column.numbers[~np.isnan(column.numbers)]
    cuts = tuple(cuts) or equal_cuts(numbers, bands)
    if not cuts:
        return Variable(column.name, ())
    inner = [f"{low:.12g} to under {high:.12g}" for low, high in pairwise(cuts)]
    states = (f"under {cuts[0]:.12g}", *inner, f"{cuts[-1]:.12g} or more")
    seen = (float(numbers.min()), float(numbers.max())) if len(numbers) else None
    return Variable(column.name, states, True, tuple(cuts), seen)


def equal_cuts(numbers: Floats, bands: int) -> tuple[float, ...]:
    """Round cuts near the quantiles, which leave no band to a few stray values."""
    values, counts = np.unique(numbers, return_counts=True)
    below = np.cumsum(counts)[:-1]
    spans = [(gap, gap) for gap in range(len(below))]  # between which gaps in the values to cut
    if len(values) > bands:
        shares = np.arange(1, bands) / bands
        if bands > 5:  # risk lies in the tails, so they are cut more finely
            shares = 0.25 * shares + 0.75 * np.sin(np.pi * shares / 2) ** 2
        spans = []
        for share, width in zip(shares, np.gradient(shares), strict=True):
            distance = np.abs(below / len(numbers) - share)
            near = np.flatnonzero(distance <= max(0.15 * width, distance.min()))
            spans.append((near[0], near[-1]))
    least = min(LEAST_IN_BAND, len(numbers) // 10 + 1)
    cuts, passed = [], 0
    for first, last in spans:
        cut = _roundest(values[first], values[last + 1])
        under = below[np.searchsorted(values, cut) - 1]
        if min(under - passed, len(numbers) - under) >= least:
            cuts.append(cut)
            passed = under
    return tuple(cuts)


def _roundest(low: float, high: float) -> float:
    """The number with the fewest digits that is above `low` and not above `high`."""
    coarsest = -int(np.floor(np.log10(max(abs(low), abs(high))))) - 1
    for digits in range(coarsest, coarsest + 13):
        for near in ((low + high) / 2, high):
            if low < (cut := round(float(near), digits)) <= high:
                return cut + 0.0
    return float(high)
