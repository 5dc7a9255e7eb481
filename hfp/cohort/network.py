"""A discrete Bayesian network, and patients coded as the states of its variables."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from math import prod

import networkx as nx
import numpy as np

from hfp.cohort.table import Floats, Integers, Table
from hfp.cohort.variables import UNKNOWN, Variable
from hfp.cohort.wording import look_up
from hfp.errors import LimitError
from hfp.wording import some

MAX_TABLE_CELLS = 2_000_000

Parents = tuple[tuple[int, ...], ...]
Edge = tuple[int, int]


@dataclass(frozen=True, eq=False)
class Network:
    variables: tuple[Variable, ...]
    parents: Parents
    tables: tuple[Floats, ...]  # an axis for each parent, in order, then one for the variable
    outcomes: tuple[int, ...] = ()

    @property
    def names(self) -> list[str]:
        return [variable.name for variable in self.variables]

    @property
    def findings(self) -> list[int]:
        return [node for node in range(len(self.variables)) if node not in self.outcomes]

    def node(self, name: str) -> int:
        nodes = {name: node for node, name in enumerate(self.names)}
        aliases = {each.alias: node for node, each in enumerate(self.variables) if each.alias}
        return (aliases | nodes)[look_up(name, nodes | aliases, "variable")]

    def graph(self) -> nx.DiGraph:
        return graph_of(self.parents)


@dataclass(frozen=True, eq=False)
class Sample:
    """Patients as rows of states. The outcomes are the first columns, and are always known."""

    variables: tuple[Variable, ...]
    codes: Integers
    outcome_count: int

    @property
    def sizes(self) -> list[int]:
        return [len(variable) for variable in self.variables]

    @property
    def outcomes(self) -> tuple[int, ...]:
        return tuple(range(self.outcome_count))

    @property
    def findings(self) -> range:
        return range(self.outcome_count, len(self.variables))

    def counts(self, nodes: Sequence[int]) -> Floats:
        """The contingency table of the patients in whom all of `nodes` are known."""
        shape = [len(self.variables[node]) for node in nodes]
        check_table_size(shape, (self.variables[node].name for node in nodes))
        codes = self.codes[:, list(nodes)]
        cells = np.ravel_multi_index(tuple(codes[(codes != UNKNOWN).all(axis=1)].T), shape)
        return np.bincount(cells, minlength=prod(shape)).reshape(shape).astype(float)

    def keep(self, findings: Iterable[int]) -> "Sample":
        nodes = [*self.outcomes, *findings]
        variables = tuple(self.variables[node] for node in nodes)
        return Sample(variables, self.codes[:, nodes], self.outcome_count)


@dataclass(frozen=True)
class Constraints:
    """Pairs of variables, the lower first, that must or must not be joined in either direction."""

    required: frozenset[Edge] = frozenset()
    forbidden: frozenset[Edge] = frozenset()

    def met_by(self, parents: Parents) -> bool:
        edges = {(min(edge), max(edge)) for edge in graph_of(parents).edges}
        return self.required <= edges and not self.forbidden & edges


def encode(variables: Sequence[Variable], table: Table) -> Integers:
    return np.column_stack([variable.encode(table[variable.name]) for variable in variables])


def graph_of(parents: Parents) -> nx.DiGraph:
    graph = nx.DiGraph()
    graph.add_nodes_from(range(len(parents)))
    graph.add_edges_from((parent, node) for node, own in enumerate(parents) for parent in own)
    return graph


def check_table_size(shape: Iterable[int], names: Iterable[str]) -> None:
    if prod(shape) > MAX_TABLE_CELLS:
        raise LimitError(
            f"One table over {some(names)} would have more than {MAX_TABLE_CELLS:,} cells. "
            "Use fewer findings, fewer bands or fewer required edges."
        )
