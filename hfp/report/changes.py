"""A plot of quantities before and after."""

from dataclasses import dataclass, field

from PySide6.QtCore import QLineF, QPointF, QRectF, QSizeF, Qt
from PySide6.QtGui import QColor, QPainter, QPen

from hfp.report.canvas import Type
from hfp.report.colours import Colours
from hfp.report.plots import KEY_HEIGHT, LABEL, MARGIN, TICK, Axis


@dataclass(frozen=True)
class Change:
    axis: Axis
    before: float
    after: float
    range: tuple[float, float]  # of `after`
    caption: str = ""
    normal: tuple[float, float] | None = None


@dataclass(frozen=True)
class ChangePlot:
    """Before and after, one quantity a row, each on its own scale."""

    changes: tuple[Change, ...]
    size: QSizeF = field(default_factory=lambda: QSizeF(560, 280))

    @property
    def title(self) -> str:
        return "; ".join(f"{one.axis.label} {one.caption}" for one in self.changes)

    def paint(self, painter: QPainter, colours: Colours) -> None:
        painter.save()
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        widths = [max(LABEL.width(one.axis.label), TICK.width(one.caption)) for one in self.changes]
        left = min(max(widths, default=0), self.size.width() / 2) + 2.5 * MARGIN
        height = (self.size.height() - KEY_HEIGHT - 4) / max(len(self.changes), 1)
        for number, change in enumerate(self.changes):
            y = (number + 0.5) * height - 4
            room = left - 2 * MARGIN
            LABEL.draw(painter, MARGIN, y - 11, LABEL.elide(change.axis.label, room), colours.text)
            TICK.draw(painter, MARGIN, y + 4, TICK.elide(change.caption, room), colours.muted)
            _paint_change(painter, change, QLineF(left, y, self.size.width() - 20, y), colours)
        key = "○ before    ● after, with its range    shaded: normal"
        x, top = self.size.width() - TICK.width(key) - 20, self.size.height() - KEY_HEIGHT
        TICK.draw(painter, max(x, MARGIN), top, key, colours.muted)
        painter.restore()


def _paint_change(painter: QPainter, change: Change, scale: QLineF, colours: Colours) -> None:
    def at(value: float) -> QPointF:
        return scale.pointAt(min(max(change.axis.share(value), 0), 1))

    if change.normal:
        low, high = map(at, change.normal)
        painter.fillRect(
            QRectF(low - QPointF(0, 7), high + QPointF(0, 7)), QColor(colours.good_soft)
        )
    painter.setPen(QPen(QColor(colours.border), 1))
    painter.drawLine(scale)
    for tick in change.axis.ticks():
        Type(10).centre(painter, at(tick).x(), scale.y1() + 8, f"{tick:g}", colours.muted)
    accent = QColor(colours.accent)
    band = QColor(accent.red(), accent.green(), accent.blue(), 80)
    painter.setPen(QPen(band, 9, c=Qt.PenCapStyle.RoundCap))
    painter.drawLine(*map(at, change.range))
    painter.setPen(QPen(accent, 1.6))
    painter.drawLine(at(change.before), at(change.after))
    painter.setPen(QPen(QColor(colours.text), 1.3))
    painter.setBrush(QColor(colours.surface))
    painter.drawEllipse(at(change.before), 4.5, 4.5)
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(accent)
    painter.drawEllipse(at(change.after), 4, 4)
