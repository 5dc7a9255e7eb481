"""From a diagram to a picture: measure the boxes, place them, route and label the arrows."""

from collections.abc import Sequence
from itertools import product
from statistics import pstdev

from PySide6.QtCore import QMarginsF, QPointF, QRectF, QSizeF
from PySide6.QtGui import QPainterPath

from hfp.errors import LimitError
from hfp.report.diagram import Box, Diagram
from hfp.report.dot import Placement, Point, place
from hfp.report.layers import Edge, Size, downward, layer
from hfp.report.picture import Picture, PlacedArrow, PlacedBox
from hfp.report.typeset import SMALL, box_size, typeset

FRAME = (700, 600)
MARGIN = 8
WRAP_WIDTHS = (165, 125, 220)
WORTH_REWRAPPING = 0.07  # the gain in size for which text is wrapped anew
MAX_BOXES, MAX_ARROWS = 400, 1200
LABEL_SPOTS = (0.42, 0.3, 0.55, 0.2, 0.68, 0.12, 0.8)  # along the arrow, the best first
LABEL_SIDES = (0, 1, -1)  # on it, or else just beside it


def lay_out(diagram: Diagram, frame: Size = FRAME, previous: Picture | None = None) -> Picture:
    """Layered from the top down, shaped to suit `frame`, and as like `previous` as it can be."""
    boxes = diagram.boxes
    if len(boxes) > MAX_BOXES or len(diagram.arrows) > MAX_ARROWS:
        raise LimitError(f"A picture holds at most {MAX_BOXES} boxes and {MAX_ARROWS:,} arrows")
    if not boxes:
        return Picture((), (), QSizeF(2 * MARGIN, 2 * MARGIN), diagram.legend)
    index = {box.id: number for number, box in enumerate(boxes)}
    arrows = [arrow for arrow in diagram.arrows if arrow.source != arrow.target]
    edges = tuple((index[arrow.source], index[arrow.target]) for arrow in arrows)
    before = {one.box.id: one.rect.center().x() for one in previous.boxes} if previous else {}
    was = {index[id]: x for id, x in before.items() if id in index}
    wrap = _wrap_width(boxes, edges, frame, previous.wrap_width if previous else None)
    texts = [typeset(box.lines, wrap) for box in boxes]
    sizes = tuple(map(box_size, texts))
    linked = {node for edge in edges for node in edge}
    order = tuple(sorted(index.values(), key=lambda node: (node not in linked, boxes[node].id)))
    placed = place(sizes, edges, order, frame)
    # Graphviz has no reason to prefer a layout to its mirror image, but the reader has.
    placement = min(placed, placed.mirrored(), key=lambda one: _movement(one, was))

    rects = [
        _centred(QPointF(*at), *size) for at, size in zip(placement.centres, sizes, strict=True)
    ]
    paths = [_path(route) for route in placement.routes]
    labels = _place_labels([arrow.label for arrow in arrows], paths, rects)
    bounds = QRectF()
    for rect in (*rects, *labels, *(path.boundingRect() for path in paths)):
        bounds |= rect
    bounds += QMarginsF(MARGIN, MARGIN, MARGIN, MARGIN)
    shift = -bounds.topLeft()
    return Picture(
        tuple(
            PlacedBox(box, rect.translated(shift), text)
            for box, rect, text in zip(boxes, rects, texts, strict=True)
        ),
        tuple(
            PlacedArrow(arrow, path.translated(shift), label.translated(shift))
            for arrow, path, label in zip(arrows, paths, labels, strict=True)
        ),
        bounds.size(),
        diagram.legend,
        wrap,
    )


def _wrap_width(
    boxes: Sequence[Box], edges: tuple[Edge, ...], frame: Size, last: int | None
) -> int:
    """Wide boxes suit a deep graph, and narrow ones a broad graph."""
    down = downward(len(boxes), edges)

    def shrink(width: int) -> float:
        sizes = tuple(box_size(typeset(box.lines, width)) for box in boxes)
        return layer(sizes, down, frame).shrink - WORTH_REWRAPPING * (width == last)

    return min(WRAP_WIDTHS, key=shrink)


def _movement(placement: Placement, was: dict[int, float]) -> float:
    """How far boxes move sideways against each other."""
    moves = [placement.centres[node][0] - x for node, x in was.items()]
    return round(pstdev(moves or [0]), 1)


def _centred(centre: QPointF, width: float, height: float) -> QRectF:
    return QRectF(centre.x() - width / 2, centre.y() - height / 2, width, height)


def _path(route: Sequence[Point]) -> QPainterPath:
    path = QPainterPath(QPointF(*route[0]))
    for start in range(1, len(route) - 2, 3):
        path.cubicTo(*route[start], *route[start + 1], *route[start + 2])
    return path


def _place_labels(texts: list[str], paths: list[QPainterPath], boxes: list[QRectF]) -> list[QRectF]:
    """Each on its own arrow, clear of boxes, arrowheads and other labels. Short arrows go first."""
    taken = boxes + [_centred(path.currentPosition(), 10, 10) for path in paths]
    middles = [_centred(path.pointAtPercent(0.5), 2, 20) for path in paths]
    labels = [QRectF()] * len(texts)
    for index in sorted(range(len(texts)), key=lambda i: paths[i].length()):
        if not texts[index]:
            continue
        path, size = paths[index], (SMALL.width(texts[index]) + 4, SMALL.pixels + 1)
        reach = path.boundingRect().adjusted(-size[0] - 1, -size[1], size[0] + 1, size[1])
        others = [spot for other, spot in enumerate(middles) if other != index]
        near = [rect for rect in taken + others if rect.intersects(reach)]
        tried = []
        for side, spot in product(LABEL_SIDES, LABEL_SPOTS):
            at = path.pointAtPercent(path.percentAtLength(spot * path.length()))
            label = _centred(at + QPointF(side * (size[0] / 2 + 1), 0), *size)
            overlaps = (label & rect for rect in near if rect.intersects(label))
            tried.append((sum(part.width() * part.height() for part in overlaps), label))
            if not tried[-1][0]:
                break
        labels[index] = min(tried, key=lambda one: one[0])[1]
        taken.append(labels[index])
    return labels
