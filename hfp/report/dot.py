"""Places for boxes and routes for arrows, from Graphviz. It is given numbers alone, never text."""

import threading
from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache

import pygraphviz

from hfp.report.layers import COLUMN_GAP, Edge, Size, downward, layer

Point = tuple[float, float]
POINTS_PER_INCH = 72
# Graphviz holds the interpreter while it works, and its time follows the rows that arrows cross.
CROSSED_ROWS_FOR_FULL_EFFORT = 150
CROSSED_ROWS_FOR_ROUTES = 450
_one_at_a_time = threading.Lock()  # Graphviz keeps its state in globals


@dataclass(frozen=True)
class Placement:
    centres: tuple[Point, ...]
    routes: tuple[tuple[Point, ...], ...]  # cubic Bézier points, from source to target

    def mirrored(self) -> "Placement":
        routes = tuple(tuple((-x, y) for x, y in route) for route in self.routes)
        return Placement(tuple((-x, y) for x, y in self.centres), routes)


@lru_cache(maxsize=64)
def place(
    sizes: tuple[Size, ...], edges: tuple[Edge, ...], order: tuple[int, ...], frame: Size
) -> Placement:
    """`order` is the left-to-right order from which Graphviz starts to remove crossings."""
    down = downward(len(sizes), edges)
    layering = layer(sizes, down, frame)
    rows = layering.rows
    crossed = sum(rows[lower] - rows[upper] for upper, lower in down)
    routed = range(len(down))
    if crossed > CROSSED_ROWS_FOR_ROUTES:
        routed = range(0)
    with _one_at_a_time:
        graph = _graph(sizes, rows, order, frame, crossed)
        graph.graph_attr["ranksep"] = layering.gap / POINTS_PER_INCH
        position = {node: place for place, node in enumerate(order)}
        for index in sorted(range(len(down)), key=lambda i: [position[n] for n in down[i]]):
            upper, lower = down[index]
            if routed or rows[lower] - rows[upper] == 1:
                graph.add_edge(upper, lower, key=f"e{index}")
        graph.layout("dot")
        centres = tuple(_point(graph.get_node(node).attr["pos"]) for node in range(len(sizes)))
        splines = {i: graph.get_edge(*down[i], key=f"e{i}").attr["pos"] for i in routed}
        graph.close()
    routes = []
    for index, (upper, lower) in enumerate(down):
        route = tuple(map(_point, (splines.get(index) or "").split())) or _direct(
            centres[upper], sizes[upper], centres[lower], sizes[lower]
        )
        if route[0][1] > route[-1][1]:
            route = route[::-1]
        routes.append(route if down[index] == edges[index] else route[::-1])
    return Placement(centres, tuple(routes))


def _graph(
    sizes: tuple[Size, ...], rows: Sequence[int], order: tuple[int, ...], frame: Size, crossed: int
) -> pygraphviz.AGraph:
    graph = pygraphviz.AGraph(directed=True, strict=False)
    graph.graph_attr.update(
        nodesep=COLUMN_GAP / POINTS_PER_INCH,
        ratio="compress",
        size=f"{frame[0] / POINTS_PER_INCH},10000",
    )
    if crossed > CROSSED_ROWS_FOR_FULL_EFFORT:
        graph.graph_attr.update(mclimit=0.2, nslimit=1, ratio="auto", size="")
    if crossed > CROSSED_ROWS_FOR_ROUTES:
        graph.graph_attr.update(splines="none")
    graph.node_attr.update(shape="box", fixedsize="true", label="", width=0.01, height=0.01)
    graph.edge_attr.update(dir="none")
    for node in order:
        width, height = sizes[node]
        graph.add_node(node, width=width / POINTS_PER_INCH, height=height / POINTS_PER_INCH)
    # A chain of unseen points, one a row, holds every box to its row.
    for row in range(max(rows) + 1):
        graph.add_node(f"row{row}")
        if row:
            graph.add_edge(f"row{row - 1}", f"row{row}")
        same = graph.add_subgraph(name=f"same{row}", rank="same")
        same.add_nodes_from([f"row{row}", *(node for node in order if rows[node] == row)])
    return graph


def _point(text: str) -> Point:
    x, y = text.split(",")
    return float(x), -float(y)


def _direct(upper: Point, upper_size: Size, lower: Point, lower_size: Size) -> tuple[Point, ...]:
    top, bottom = upper[1] + upper_size[1] / 2, lower[1] - lower_size[1] / 2
    middle = (top + bottom) / 2
    return (upper[0], top), (upper[0], middle), (lower[0], middle), (lower[0], bottom)
