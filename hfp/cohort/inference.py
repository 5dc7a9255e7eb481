"""Exact inference for many patients at once.

pyAgrum answers one patient at a time, which is too slow for cross-validation and EM. Here its
elimination order makes a bucket tree, and every message has one more axis, for the patients.
"""

from collections.abc import Iterator, Sequence
from math import prod

import numpy as np
import pyagrum as gum

from hfp.cohort.network import Network, Parents, graph_of
from hfp.cohort.table import Floats, Integers
from hfp.cohort.variables import UNKNOWN
from hfp.errors import LimitError

MAX_CELLS = 30_000_000  # of all buckets, for one patient
BATCH_CELLS = 3_000_000
TINY = np.finfo(float).tiny

Scope = tuple[int, ...]


class BucketTree:
    """Time and memory go with the sum of the buckets' sizes, times the number of patients."""

    def __init__(self, parents: Parents, sizes: Sequence[int]) -> None:
        self._sizes = sizes
        self._families = [(*own, node) for node, own in enumerate(parents)]
        self._order = _elimination_order(parents, sizes)
        rank = {node: place for place, node in enumerate(self._order)}
        self._homes = [min(family, key=rank.__getitem__) for family in self._families]
        members: list[set[int]] = [{node} for node in range(len(sizes))]
        for home, family in zip(self._homes, self._families, strict=True):
            members[home].update(family)
        self._scopes: dict[int, Scope] = {}  # a bucket's own variable first, its parent's next
        for node in self._order:
            scope = self._scopes[node] = tuple(sorted(members[node], key=rank.__getitem__))
            if len(scope) > 1:
                members[scope[1]].update(scope[1:])
        self._cells = sum(prod(sizes[n] for n in scope) for scope in self._scopes.values())
        if self._cells > MAX_CELLS:
            raise LimitError(
                f"The network is too densely connected: inference needs {self._cells:,} cells and "
                f"the limit is {MAX_CELLS:,}. Reduce its arrows, variables or states."
            )

    def posteriors(
        self, tables: Sequence[Floats], codes: Integers, nodes: Sequence[int]
    ) -> list[Floats]:
        """For each node, patients by states. All zeros mark a patient who is impossible."""
        parts = [
            [_sum_to(beliefs[node], self._scopes[node], (node,)).T for node in nodes]
            for beliefs in self._propagate(tables, codes)
        ]
        return [np.concatenate(each) for each in zip(*parts, strict=True)]

    def expected_counts(self, tables: Sequence[Floats], codes: Integers) -> list[Floats]:
        """The E step: each family's table of counts, with unknown values shared out."""
        counts = [np.zeros_like(table) for table in tables]
        for beliefs in self._propagate(tables, codes):
            for total, home, family in zip(counts, self._homes, self._families, strict=True):
                scope = self._scopes[home]
                joint = _sum_to(beliefs[home], scope, family).sum(axis=-1)
                kept = [node for node in scope if node in family]
                total += joint.transpose([kept.index(node) for node in family])
        return counts

    def _propagate(self, tables: Sequence[Floats], codes: Integers) -> Iterator[list[Floats]]:
        potentials = [
            np.ones([*(self._sizes[n] for n in self._scopes[node]), 1])
            for node in range(len(tables))
        ]
        for table, home, family in zip(tables, self._homes, self._families, strict=True):
            axes = np.argsort([self._scopes[home].index(node) for node in family])
            potentials[home] *= self._spread(table.transpose(axes)[..., None], family, home)
        step = max(1, BATCH_CELLS // self._cells)
        for start in range(0, len(codes), step):
            yield self._beliefs(potentials, codes[start : start + step])

    def _beliefs(self, potentials: list[Floats], codes: Integers) -> list[Floats]:
        beliefs = []
        for node, potential in enumerate(potentials):
            seen = codes[:, node]
            allowed = (np.arange(self._sizes[node])[:, None] == seen) | (seen == UNKNOWN)
            beliefs.append(potential * self._spread(allowed.astype(float), (node,), node))
        inbox: dict[int, Floats] = {}
        messages = {}
        possible = np.ones(len(codes), bool)
        for node in self._order:
            if node in inbox:
                beliefs[node] *= inbox.pop(node)
            messages[node] = beliefs[node].sum(axis=0)
            if separator := self._scopes[node][1:]:
                above = separator[0]
                product = self._spread(messages[node], separator, above) * inbox.get(above, 1.0)
                # Rescaled, so that hundreds of findings cannot underflow.
                largest = product.reshape(-1, len(codes)).max(axis=0)
                inbox[above] = product / np.maximum(largest, TINY)
            else:
                possible &= messages[node] > 0
        for node in reversed(self._order):
            posterior = possible.astype(float)
            if separator := self._scopes[node][1:]:
                posterior = _sum_to(beliefs[separator[0]], self._scopes[separator[0]], separator)
            beliefs[node] *= posterior / np.maximum(messages[node], TINY)
        return beliefs

    def _spread(self, values: Floats, scope: Scope, bucket: int) -> Floats:
        """Values over part of a bucket, shaped to broadcast over all of it."""
        shape = [self._sizes[node] if node in scope else 1 for node in self._scopes[bucket]]
        return values.reshape(*shape, values.shape[-1])


def posteriors(network: Network, codes: Integers, nodes: Sequence[int]) -> list[Floats]:
    tree = BucketTree(network.parents, [len(variable) for variable in network.variables])
    return tree.posteriors(network.tables, codes, nodes)


def _sum_to(belief: Floats, scope: Scope, kept: Scope) -> Floats:
    return np.asarray(belief.sum(axis=tuple(i for i, n in enumerate(scope) if n not in kept)))


def _elimination_order(parents: Parents, sizes: Sequence[int]) -> list[int]:
    shape = unconnected(sizes)
    for parent, node in graph_of(parents).edges:
        shape.addArc(parent, node)
    return list(gum.JunctionTreeGenerator().eliminationOrder(shape))


def unconnected(sizes: Sequence[int]) -> gum.BayesNet:
    """pyAgrum's network of variables v0, v1, ... whose states are 0, 1, ..."""
    network = gum.BayesNet()
    for node, size in enumerate(sizes):
        network.add(gum.LabelizedVariable(f"v{node}", "", max(size, 2)))
    return network
