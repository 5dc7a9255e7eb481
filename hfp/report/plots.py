"""Small plots. Each is a drawing: it can be saved, or given another `size` and painted."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from math import ceil, floor, log10
from typing import Literal

from PySide6.QtCore import QLineF, QPointF, QRectF, QSizeF, Qt
from PySide6.QtGui import QColor, QPainter, QPen, QPolygonF

from hfp.evaluation.shares import Share
from hfp.report.canvas import Type
from hfp.report.colours import Colours

TITLE, LABEL, TICK = Type(13, bold=True), Type(12), Type(11)
MARGIN = 10
KEY_HEIGHT = 16
# Series differ by more than colour.
DASHES: tuple[list[float], ...] = ([], [5, 2], [1, 1.5], [5, 1.5, 1, 1.5])


@dataclass(frozen=True)
class Axis:
    label: str
    low: float = 0.0
    high: float = 1.0

    def share(self, value: float) -> float:
        return (value - self.low) / ((self.high - self.low) or 1)

    def ticks(self) -> list[float]:
        """About five round values."""
        rough = ((self.high - self.low) or 1) / 6
        unit = 10.0 ** floor(log10(rough))
        step = next(unit * times for times in (1, 2, 5, 10) if unit * times >= rough)
        first, last = ceil(self.low / step - 1e-9), floor(self.high / step + 1e-9)
        return [round(count * step, 12) for count in range(first, last + 1)]


@dataclass(frozen=True)
class Series:
    label: str  # none keeps it out of the key
    points: tuple[tuple[float, float], ...]
    style: Literal["line", "points", "joined", "guide"] = "line"
    ranges: tuple[tuple[float, float], ...] = ()  # a low and a high y for each point


@dataclass(frozen=True)
class Plot:
    """Lines and points on two axes."""

    title: str
    x: Axis
    y: Axis
    series: tuple[Series, ...]
    size: QSizeF = field(default_factory=lambda: QSizeF(380, 360))

    def paint(self, painter: QPainter, colours: Colours) -> None:
        painter.save()
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        left = 26 + max(TICK.width(f"{tick:g}") for tick in self.y.ticks())
        below = 40 + KEY_HEIGHT * sum(bool(one.label) for one in self.series)
        area = QRectF(QPointF(), self.size).adjusted(left, 28, -1.6 * MARGIN, -below)
        TITLE.draw(painter, left, 5, TITLE.elide(self.title, area.width()), colours.text)
        self._paint_axes(painter, area, colours)
        key, number = area.bottomLeft() + QPointF(0, 44), 0
        for series in self.series:
            pen = _pen(series, number, colours)
            self._paint_series(painter, area, series, pen, number)
            if series.label:
                _paint_marks(painter, series, pen, number, [key, key + QPointF(22, 0)])
                label = TICK.elide(series.label, area.width() - 30)
                TICK.draw(painter, key.x() + 30, key.y() - 7, label, colours.text)
                key += QPointF(0, KEY_HEIGHT)
            number += series.style != "guide"
        painter.restore()

    def _at(self, area: QRectF, x: float, y: float) -> QPointF:
        offset = QPointF(area.width() * self.x.share(x), -area.height() * self.y.share(y))
        return area.bottomLeft() + offset

    def _paint_axes(self, painter: QPainter, area: QRectF, colours: Colours) -> None:
        grid = QPen(QColor(colours.border), 0.6)
        for tick in self.x.ticks():
            x = self._at(area, tick, self.y.low).x()
            painter.setPen(grid)
            painter.drawLine(QLineF(x, area.top(), x, area.bottom()))
            TICK.centre(painter, x, area.bottom() + 3, f"{tick:g}", colours.muted)
        for tick in self.y.ticks():
            y, text = self._at(area, self.x.low, tick).y(), f"{tick:g}"
            painter.setPen(grid)
            painter.drawLine(QLineF(area.left(), y, area.right(), y))
            TICK.draw(painter, area.left() - 5 - TICK.width(text), y - 7, text, colours.muted)
        across = LABEL.elide(self.x.label, area.width())
        LABEL.centre(painter, area.center().x(), area.bottom() + 18, across, colours.text)
        painter.rotate(-90)
        upward = LABEL.elide(self.y.label, area.height() + 40)
        LABEL.centre(painter, -area.center().y(), 2, upward, colours.text)
        painter.rotate(90)

    def _paint_series(
        self, painter: QPainter, area: QRectF, series: Series, pen: QPen, number: int
    ) -> None:
        painter.setPen(QPen(pen.color(), 1))
        for (x, _), (low, high) in zip(series.points, series.ranges, strict=False):
            painter.drawLine(self._at(area, x, low), self._at(area, x, high))
        _paint_marks(painter, series, pen, number, [self._at(area, *at) for at in series.points])


def calibration_plot(
    points: Sequence[tuple[float, float, int]], title: str = "Calibration"
) -> Plot:
    """Each point is a bin's mean probability, the share that proved true, and its count."""
    ranges = tuple(
        Share(round(share * count), count).interval or (0, 1) for _, share, count in points
    )
    observed = tuple((stated, share) for stated, share, _ in points)
    series = (
        Series("Perfect", ((0, 0), (1, 1)), "guide"),
        Series("Observed, with 95% interval", observed, "joined", ranges),
    )
    return Plot(title, Axis("Stated probability"), Axis("Share that proved true"), series)


def _pen(series: Series, number: int, colours: Colours) -> QPen:
    guide = series.style == "guide"
    hues = colours.accent, colours.warning, colours.good, colours.danger, colours.muted
    colour = colours.line if guide else hues[number % len(hues)]
    pen = QPen(QColor(colour), 1 if guide else 1.8, c=Qt.PenCapStyle.FlatCap)
    if dashes := [4, 4] if guide else DASHES[number % len(DASHES)]:
        pen.setDashPattern(dashes)
    return pen


def _paint_marks(
    painter: QPainter, series: Series, pen: QPen, number: int, points: list[QPointF]
) -> None:
    if series.style != "points":
        painter.setPen(pen)
        painter.drawPolyline(QPolygonF(points))
    if series.style in ("points", "joined"):
        painter.setPen(QPen(pen.color(), 1.2))
        painter.setBrush(QColor(Qt.GlobalColor.transparent) if number % 4 > 1 else pen.color())
        rounding = 0 if number % 2 else 3
        for at in points:
            painter.drawRoundedRect(QRectF(at.x() - 3, at.y() - 3, 6, 6), rounding, rounding)
