"""A laid-out diagram, which paints itself and knows what lies under a point."""

from collections.abc import Collection, Iterator
from dataclasses import dataclass

from PySide6.QtCore import QLineF, QPointF, QRectF, QSizeF, Qt
from PySide6.QtGui import QColor, QPainter, QPainterPath, QPainterPathStroker, QPen, QPolygonF

from hfp.report.colours import Colours
from hfp.report.diagram import Arrow, ArrowStyle, Box, BoxStyle, Line
from hfp.report.typeset import (
    BULLETS,
    INDENT,
    PADDING_X,
    PADDING_Y,
    PARAGRAPH_GAP,
    SMALL,
    TYPES,
    Paragraph,
)

DIMMED = 0.3
HEAD_LENGTH = 6.5
DASHES: dict[ArrowStyle, list[float]] = {"dashed": [3.5, 2], "faint": [1, 2.5]}


@dataclass(frozen=True)
class PlacedBox:
    box: Box
    rect: QRectF
    paragraphs: list[Paragraph]

    def lines(self) -> Iterator[tuple[Line, Paragraph, QRectF]]:
        top = self.rect.top() + PADDING_Y
        for number, (line, text) in enumerate(zip(self.box.lines, self.paragraphs, strict=True)):
            yield line, text, QRectF(self.rect.left(), top, self.rect.width(), text.height)
            top += text.height + (0 if number else PARAGRAPH_GAP)


@dataclass(frozen=True)
class PlacedArrow:
    arrow: Arrow
    path: QPainterPath
    label: QRectF


@dataclass(frozen=True)
class Picture:
    boxes: tuple[PlacedBox, ...]
    arrows: tuple[PlacedArrow, ...]
    size: QSizeF
    legend: tuple[Box | Arrow, ...]
    wrap_width: int | None = None

    def at(self, point: QPointF) -> Line | Box | Arrow | None:
        for placed in self.boxes:
            if placed.rect.contains(point):
                lines = (line for line, _, rect in placed.lines() if rect.contains(point))
                return next((line for line in lines if line.id or line.tooltip), placed.box)
        stroker = QPainterPathStroker()
        stroker.setWidth(8)
        labelled = (one for one in self.arrows if one.label.contains(point))
        near = (one for one in self.arrows if stroker.createStroke(one.path).contains(point))
        found = next(labelled, None) or next(near, None)
        return found.arrow if found else None

    def paint(self, painter: QPainter, colours: Colours, lit: Collection[str] = ()) -> None:
        """If `lit` names any boxes and lines, all else is dimmed but the arrows between them."""
        painter.save()
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        bright = [
            not lit or (one.arrow.source in lit and one.arrow.target in lit) for one in self.arrows
        ]
        for one, is_bright in zip(self.arrows, bright, strict=True):
            painter.setOpacity(1 if is_bright else DIMMED)
            paint_arrow(painter, one.path, one.arrow, colours)
        for one, is_bright in zip(self.arrows, bright, strict=True):
            if one.arrow.label and is_bright:
                _paint_label(painter, one, colours)
        for placed in self.boxes:
            painter.setOpacity(1 if not lit or placed.box.id in lit else DIMMED)
            paint_frame(painter, placed.rect, placed.box.style, colours)
            for line, text, rect in placed.lines():
                if line.id in lit:
                    painter.setOpacity(1)
                    painter.fillRect(rect.adjusted(2, 0, -2, 0), _tint(colours.accent, 0.25))
                _paint_line(painter, line, text, rect, colours)
        painter.restore()


def paint_frame(painter: QPainter, rect: QRectF, style: BoxStyle, colours: Colours) -> None:
    fill, edge, width, radius = {
        "plain": (colours.window, colours.line, 0.7, 4),
        "strong": (colours.accent_soft, colours.accent, 1.4, 4),
        "settled": (colours.surface, colours.text, 1.1, 0),
        "outside": (colours.good_soft, colours.good, 1.0, 10),
        "alert": (colours.danger_soft, colours.danger, 1.1, 4),
        "focus": (colours.accent_soft, colours.accent, 2.8, 4),
    }[style]
    pen = QPen(QColor(edge), width)
    if style == "alert":
        pen.setDashPattern(DASHES["dashed"])
    painter.setPen(pen)
    painter.setBrush(QColor(fill))
    painter.drawRoundedRect(rect, radius, radius)


def _paint_line(
    painter: QPainter, line: Line, text: Paragraph, rect: QRectF, colours: Colours
) -> None:
    type = TYPES[line.style]
    colour = {"remark": colours.muted, "mark": colours.warning, "alert": colours.danger}.get(
        line.style, colours.text
    )
    x, top = rect.left() + PADDING_X, rect.top()
    if bullet := BULLETS.get(line.style):
        SMALL.centre(painter, x + 3, top + 1, bullet, colour)
        x += INDENT
    for number, row in enumerate(text.rows):
        type.draw(painter, x, top + number * type.height, row, colour)
    if line.suffix:
        last = rect.bottom() - type.height + 0.94 * (type.pixels - SMALL.pixels)
        after = type.width(text.rows[-1]) + SMALL.width(" ") * bool(text.rows[-1])
        SMALL.draw(painter, x + after, last, line.suffix, colours.muted)


def paint_arrow(painter: QPainter, path: QPainterPath, arrow: Arrow, colours: Colours) -> None:
    colour = QColor(_arrow_colour(arrow, colours, colours.line))
    pen = QPen(colour, 0.8 + 0.9 * arrow.strength, c=Qt.PenCapStyle.FlatCap)
    if arrow.style in DASHES:
        pen.setDashPattern(DASHES[arrow.style])
    painter.strokePath(path, pen)
    if arrow.style == "undirected":
        return
    behind = path.pointAtPercent(path.percentAtLength(max(0, path.length() - HEAD_LENGTH)))
    tip = path.currentPosition()
    back = QLineF(tip, behind).unitVector()
    along, across = QPointF(back.dx(), back.dy()), QPointF(-back.dy(), back.dx())
    if arrow.style == "blocking":
        bar = tip + along * 2.5
        painter.setPen(QPen(colour, 2.2))
        painter.drawLine(bar + across * 4, bar - across * 4)
    else:
        base = tip + along * HEAD_LENGTH
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(colour)
        painter.drawPolygon(QPolygonF([tip - along, base + across * 3.3, base - across * 3.3]))


def _paint_label(painter: QPainter, placed: PlacedArrow, colours: Colours) -> None:
    painter.setOpacity(1)
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(_tint(colours.surface, 0.9))
    painter.drawRoundedRect(placed.label, 3, 3)
    colour = _arrow_colour(placed.arrow, colours, colours.muted)
    x, top = placed.label.center().x(), placed.label.top() - 0.5
    SMALL.centre(painter, x, top, placed.arrow.label, colour)


def _arrow_colour(arrow: Arrow, colours: Colours, usual: str) -> str:
    return {"dashed": colours.warning, "blocking": colours.good}.get(arrow.style, usual)


def _tint(colour: str, opacity: float) -> QColor:
    tinted = QColor(colour)
    tinted.setAlphaF(opacity)
    return tinted
