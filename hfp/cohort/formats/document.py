"""What the three formats have in common: named nodes with flat tables, and one note of ours.

The formats allow only plain identifiers. The note keeps the true names, the bands and the outcomes.
"""

import re
import unicodedata
from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from math import prod
from urllib.parse import quote, unquote

import msgspec
import networkx as nx
import numpy as np

from hfp.cohort.network import Network, check_table_size, graph_of
from hfp.cohort.table import Floats
from hfp.cohort.variables import Variable
from hfp.wording import some

NOTE = "hfp"
ROUNDING = 0.011  # how far from 1 a row may sum, as files hold rounded numbers
KEYWORDS = {
    *("network", "variable", "probability", "property", "type", "discrete", "default", "table"),
    *("net", "node", "potential", "states", "data", "label", "class", "continuous", "decision"),
    *("utility", "function", "name", "position"),
}


class FormatError(Exception):
    def __init__(self, cause: str, line: int | None = None) -> None:
        super().__init__(cause, line)
        self.cause, self.line = cause, line


@dataclass
class Node:
    id: str
    states: list[str]
    parents: list[str] = field(default_factory=list)
    table: Floats | None = None  # flat: the first parent changes slowest, the node's state fastest
    label: str = ""


@dataclass
class Document:
    nodes: list[Node] = field(default_factory=list)
    note: str = ""

    def node(self, name: str, line: int | None = None) -> Node:
        for node in self.nodes:
            if node.id == name:
                return node
        raise FormatError(f"'{name}' is used but is not declared", line)

    def shape(self, node: Node) -> list[int]:
        shape = [len(self.node(name).states) for name in node.parents] + [len(node.states)]
        check_table_size(shape, [node.id, *node.parents])
        return shape


class Note(msgspec.Struct):
    variables: dict[str, Variable]
    outcomes: list[str]


def numbers(words: Iterable[str], owner: str, line: int | None = None) -> Floats:
    try:
        return np.array([float(word) for word in words])
    except ValueError as error:
        raise FormatError(f"the table of '{owner}' holds what is not a number", line) from error


def table_rows(node: Node, separator: str) -> list[str]:
    assert node.table is not None
    return [
        separator.join(map(repr, row)) for row in node.table.reshape(-1, len(node.states)).tolist()
    ]


def document_of(network: Network) -> Document:
    ids = _identifiers(network.names)
    nodes = [
        Node(
            ids[n],
            _identifiers(variable.states),
            [ids[p] for p in network.parents[n]],
            network.tables[n].ravel(),
        )
        for n, variable in enumerate(network.variables)
    ]
    note = Note(dict(zip(ids, network.variables, strict=True)), [ids[n] for n in network.outcomes])
    in_order = [nodes[n] for n in nx.lexicographical_topological_sort(network.graph())]
    return Document(in_order, quote(msgspec.json.encode(note), safe=""))


def network_of(document: Document) -> Network:
    nodes = document.nodes
    if not nodes:
        raise FormatError("holds no variables")
    _check_distinct([node.id for node in nodes], "the network")
    place = {node.id: n for n, node in enumerate(nodes)}
    tables = tuple(_table(document, node) for node in nodes)
    parents = tuple(tuple(place[name] for name in node.parents) for node in nodes)
    if not nx.is_directed_acyclic_graph(graph := graph_of(parents)):
        loop = (nodes[edge[0]].id for edge in nx.find_cycle(graph))
        raise FormatError(f"its arrows form a loop through {some(loop)}")
    try:
        note = (
            msgspec.json.decode(unquote(document.note), type=Note)
            if document.note
            else Note({}, [])
        )
    except msgspec.DecodeError as error:
        raise FormatError(f"its '{NOTE}' property is damaged: {error}") from error
    uses = Counter(name for node in nodes for name in {node.id, node.label})
    for node in nodes:
        node.label = node.label if uses[node.label] == 1 else ""
    variables = tuple(_variable(node, note.variables.get(node.id)) for node in nodes)
    return Network(variables, parents, tables, tuple(place[n] for n in note.outcomes if n in place))


def _table(document: Document, node: Node) -> Floats:
    _check_distinct(node.states, f"the states of '{node.id}'")
    _check_distinct(node.parents, f"the parents of '{node.id}'")
    if not node.states or node.table is None:
        raise FormatError(f"'{node.id}' has no {'probabilities' if node.states else 'states'}")
    shape = document.shape(node)
    if node.table.size != prod(shape):
        raise FormatError(f"'{node.id}' has {node.table.size} probabilities, not {prod(shape)}")
    table = node.table.reshape(shape)
    sums = table.sum(axis=-1, keepdims=True)
    if not ((table >= 0).all() and (np.abs(sums - 1) <= ROUNDING).all()):
        raise FormatError(f"a row in the table of '{node.id}' is not probabilities that sum to 1")
    return np.asarray(table / sums)


def _variable(node: Node, noted: Variable | None) -> Variable:
    if noted is None:
        return Variable(node.label or node.id, tuple(node.states), alias=node.id)
    banded = len(noted.cuts) == len(noted) - 1 and list(noted.cuts) == sorted(noted.cuts)
    if _identifiers(noted.states) != node.states or (noted.cuts and not banded):
        raise FormatError(
            f"the states of '{node.id}' have changed since it was learned; remove the '{NOTE}' "
            "property to open it as a plain network"
        )
    return noted


def _check_distinct(names: Sequence[str], where: str) -> None:
    if repeated := [name for name, count in Counter(names).items() if count > 1]:
        raise FormatError(f"'{repeated[0]}' occurs twice in {where}")


def _identifiers(names: Iterable[str]) -> list[str]:
    """Distinct names that every program accepts: ASCII, a letter first, and no keyword."""
    taken: list[str] = []
    for name in names:
        plain = unicodedata.normalize("NFKD", name).encode("ascii", "ignore").decode()
        word = re.sub(r"\W+", "_", plain).strip("_")
        if not word[:1].isalpha() or word in KEYWORDS:
            word = f"x_{word}"
        while word in taken:
            word += "_"
        taken.append(word)
    return taken
