"""Which row each box goes in.

Graphviz would make rows as wide as it takes to keep arrows short. Here they are held to the
shape of the frame, tall boxes are drawn into the same rows, and loose parts fill the gaps.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache

Size = tuple[int, int]
Edge = tuple[int, int]
COLUMN_GAP, ROW_GAP, WIDEST_ROW_GAP = 10, 24, 40
LANE = 12  # the width that an arrow takes in a row that it passes
ARROW_COST = 9  # of an arrow one row longer, in pixels of height
WIDTHS = (0.85, 1.0, 1.2, 1.5, 2.0, 3.0, 5.0)  # to try, as multiples of the frame's
PASSES = 3


def downward(count: int, edges: Sequence[Edge]) -> tuple[Edge, ...]:
    """The edges, with any that would close a loop turned round. Those that run forward never do."""
    reach = [1 << node for node in range(count)]
    turned = list(edges)
    for index in sorted(range(len(edges)), key=lambda i: edges[i][0] > edges[i][1]):
        upper, lower = edges[index]
        if reach[lower] >> upper & 1:
            upper, lower = turned[index] = lower, upper
        if not reach[upper] >> lower & 1:
            reach = [bits | reach[lower] if bits >> upper & 1 else bits for bits in reach]
    return tuple(turned)


@dataclass(frozen=True, order=True)
class Layering:
    shrink: float  # about how many times too large it is for the frame; at least 1
    gap: float  # between rows
    rows: tuple[int, ...]


@lru_cache(maxsize=128)
def layer(sizes: tuple[Size, ...], edges: tuple[Edge, ...], frame: Size) -> Layering:
    """The rows that let a loop-free graph be shown largest in the frame."""
    tried = []
    for share in WIDTHS:
        rows = _Rows(sizes, edges, frame[0] * share)
        width, height = rows.extent()
        shrink = max(width / frame[0], height / frame[1], 1)
        used = sorted(set(rows.row))
        spare = max(0.95 * shrink * frame[1] - height, 0) / len(used)
        gap = min(ROW_GAP + spare, WIDEST_ROW_GAP)
        tried.append(Layering(shrink, gap, tuple(map(used.index, rows.row))))
        if height / frame[1] <= max(width / frame[0], 1):
            break
    return min(tried)


class _Rows:
    def __init__(self, sizes: Sequence[Size], edges: Sequence[Edge], limit: float) -> None:
        self.sizes, self.edges, self.limit = sizes, edges, limit
        self.above: list[list[int]] = [[] for _ in sizes]
        self.below: list[list[int]] = [[] for _ in sizes]
        for upper, lower in edges:
            self.above[lower].append(upper)
            self.below[upper].append(lower)
        self.row = [0] * len(sizes)
        self.members: list[list[int]] = [[] for _ in sizes]
        order = self._longest_chains_first()
        for node in order:
            self._put(node, self._first_with_room(node))
        self.depth = max(self.row) + 1
        for _ in range(PASSES):
            for node in reversed(order):
                self._improve(node)

    def extent(self) -> tuple[float, float]:
        widths = [self._width(row) for row in range(self.depth)]
        for upper, lower in self.edges:
            for row in range(self.row[upper] + 1, self.row[lower]):
                widths[row] += LANE
        return max(widths), sum(self._height(row) + ROW_GAP for row in range(self.depth)) - ROW_GAP

    def _longest_chains_first(self) -> list[int]:
        chain = [0] * len(self.sizes)
        waiting = [len(below) for below in self.below]
        ready = [node for node, count in enumerate(waiting) if not count]
        for node in ready:
            for upper in self.above[node]:
                chain[upper] = max(chain[upper], chain[node] + 1)
                waiting[upper] -= 1
                if not waiting[upper]:
                    ready.append(upper)
        return sorted(ready, key=lambda node: (-chain[node], not self.above[node], node))

    def _first_with_room(self, node: int) -> int:
        row = max((self.row[upper] + 1 for upper in self.above[node]), default=0)
        while not self._has_room(node, row):
            row += 1
        return row

    def _improve(self, node: int) -> None:
        self.members[self.row[node]].remove(node)
        first = max((self.row[upper] + 1 for upper in self.above[node]), default=0)
        last = min((self.row[lower] for lower in self.below[node]), default=self.depth)
        rows = [r for r in range(first, last) if r == self.row[node] or self._has_room(node, r)]
        self._put(node, min(rows, key=lambda row: self._cost(node, row)))

    def _cost(self, node: int, row: int) -> float:
        pull = len(self.above[node]) - len(self.below[node])
        pull += not self.above[node] and not self.below[node]  # a loose box floats to the top
        taller = max(0, self.sizes[node][1] - self._height(row))
        return ARROW_COST * pull * row + taller + 20 * (self._width(row) / self.limit) ** 2

    def _put(self, node: int, row: int) -> None:
        self.row[node] = row
        self.members[row].append(node)

    def _has_room(self, node: int, row: int) -> bool:
        return not self.members[row] or self._width(row) + self.sizes[node][0] <= self.limit

    def _width(self, row: int) -> int:
        return sum(self.sizes[node][0] + COLUMN_GAP for node in self.members[row])

    def _height(self, row: int) -> int:
        return max((self.sizes[node][1] for node in self.members[row]), default=0)
