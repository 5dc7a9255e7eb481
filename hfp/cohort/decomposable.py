"""Stepwise selection among decomposable models (Sakellaropoulos and Nikiforidis, 1999).

Two decomposable models that differ by one edge differ by one statement: that its ends are
independent given their common neighbours. So each step is a set of stratified tests.
"""

from collections.abc import Callable
from dataclasses import dataclass
from itertools import combinations

import networkx as nx
import numpy as np

from hfp.cohort import independence
from hfp.cohort.independence import DEVIANCE, JONCKHEERE_TERPSTRA, KRUSKAL_WALLIS, Verdict
from hfp.cohort.network import Constraints, Edge, Parents, Sample

SIGNIFICANCE = 0.05
MONTE_CARLO_TABLES = 1000


@dataclass(frozen=True)
class Step:
    action: str
    ends: tuple[str, str]
    given: tuple[str, ...]
    verdict: Verdict


class Search:
    """Both searches take O(n^2) tests a step for n variables; a repeated test is remembered."""

    def __init__(
        self,
        sample: Sample,
        constraints: Constraints,
        random: np.random.Generator,
        tables: int = MONTE_CARLO_TABLES,
        significance: float = SIGNIFICANCE,
        checkpoint: Callable[[], None] = lambda: None,
    ) -> None:
        self.steps: list[Step] = []
        self._sample, self._constraints, self._random = sample, constraints, random
        self._tables, self._significance, self._checkpoint = tables, significance, checkpoint
        self._verdicts: dict[tuple[Edge, tuple[int, ...], bool], Verdict] = {}
        self._pairs = list(combinations(range(len(sample.variables)), 2))

    def backward_elimination(self) -> nx.Graph:
        """From the saturated model, by rank tests wherever a variable has an order."""
        graph = nx.complete_graph(len(self._sample.variables))
        self._force(graph, self._constraints.forbidden, present=False)
        self._eliminate(graph, by_rank=True)
        return graph

    def forward_inclusion(self) -> nx.Graph:
        """From the main effects model by deviance, then dropping the edges no longer needed."""
        graph = nx.empty_graph(len(self._sample.variables))
        self._force(graph, self._constraints.required, present=True)
        while True:
            verdicts = {
                edge: self._test(graph, edge, by_rank=False)
                for edge in self._pairs
                if edge not in self._constraints.forbidden and _can_add(graph, edge)
            }
            best = min(verdicts, key=lambda edge: _weakness(verdicts[edge]), default=None)
            if best is None or verdicts[best].p > self._significance:
                break
            self._record("added", graph, best, verdicts[best])
            graph.add_edge(*best)
        self._eliminate(graph, by_rank=False)
        return graph

    def _eliminate(self, graph: nx.Graph, by_rank: bool) -> None:
        while True:
            verdicts = {
                edge: self._test(graph, edge, by_rank)
                for edge in self._pairs
                if edge not in self._constraints.required and _can_remove(graph, edge)
            }
            # An edge that no stratum can test yet waits until the others have thinned the model.
            weak = [edge for edge, verdict in verdicts.items() if verdict.p > self._significance]
            if not weak:
                return
            worst = max(weak, key=lambda e: (verdicts[e].freedom > 0, _weakness(verdicts[e])))
            self._record("removed", graph, worst, verdicts[worst])
            graph.remove_edge(*worst)

    def _force(self, graph: nx.Graph, edges: frozenset[Edge], present: bool) -> None:
        """Impose the user's edges, then restore decomposability in the same direction."""
        if present:
            graph.add_edges_from(edges)
            graph.add_edges_from(nx.complete_to_chordal_graph(graph)[0].edges)
            return
        graph.remove_edges_from(edges)
        if not nx.is_chordal(graph):
            allowed = [edge for edge in self._pairs if edge not in edges]
            graph.clear_edges()
            self._force(graph, self._constraints.required, present=True)
            while edge := next((each for each in allowed if _can_add(graph, each)), None):
                graph.add_edge(*edge)

    def _test(self, graph: nx.Graph, edge: Edge, by_rank: bool) -> Verdict:
        given = _shared(graph, edge)
        key = edge, given, by_rank
        if key not in self._verdicts:
            self._checkpoint()
            variables = self._sample.variables
            row, column = sorted(edge, key=lambda node: variables[node].ordered)
            ordered = variables[row].ordered + variables[column].ordered if by_rank else 0
            test = (DEVIANCE, KRUSKAL_WALLIS, JONCKHEERE_TERPSTRA)[ordered]
            counts = independence.stratified(self._sample, row, column, given)
            self._verdicts[key] = independence.apply(test, counts, self._tables, self._random)
        return self._verdicts[key]

    def _record(self, action: str, graph: nx.Graph, edge: Edge, verdict: Verdict) -> None:
        names = [variable.name for variable in self._sample.variables]
        given = tuple(names[node] for node in _shared(graph, edge))
        self.steps.append(Step(action, (names[edge[0]], names[edge[1]]), given, verdict))


def perfect_numbering(graph: nx.Graph) -> list[int]:
    """By maximum cardinality search: each vertex's earlier neighbours are all joined."""
    numbered: list[int] = []
    while rest := [node for node in sorted(graph) if node not in numbered]:
        numbered.append(max(rest, key=lambda node: sum(n in numbered for n in graph[node])))
    return numbered


def directed(graph: nx.Graph) -> Parents:
    """The network with the same independences: edges point from lower numbers to higher."""
    number = {node: place for place, node in enumerate(perfect_numbering(graph))}
    return tuple(
        tuple(sorted(n for n in graph[node] if number[n] < number[node])) for node in sorted(graph)
    )


def _shared(graph: nx.Graph, edge: Edge) -> tuple[int, ...]:
    return tuple(sorted(nx.common_neighbors(graph, *edge)))


def _can_remove(graph: nx.Graph, edge: Edge) -> bool:
    """Only an edge that lies in a single clique leaves the graph triangulated."""
    return graph.has_edge(*edge) and all(
        graph.has_edge(*pair) for pair in combinations(_shared(graph, edge), 2)
    )


def _can_add(graph: nx.Graph, edge: Edge) -> bool:
    """A path that avoids the common neighbours would close a cycle without a chord."""
    if graph.has_edge(*edge):
        return False
    return not nx.has_path(nx.restricted_view(graph, _shared(graph, edge), []), *edge)


def _weakness(verdict: Verdict) -> tuple[float, float]:
    """Orders edges by p. Monte Carlo p-values tie at their floor, where the statistic decides."""
    return verdict.p, (verdict.freedom - verdict.statistic) / max(verdict.freedom, 1) ** 0.5
