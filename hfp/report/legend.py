"""A picture's legend, which flows to the width that it is given."""

from dataclasses import dataclass

from PySide6.QtCore import QPointF, QRectF, QSizeF
from PySide6.QtGui import QPainter, QPainterPath

from hfp.report.colours import Colours
from hfp.report.diagram import Arrow, Box
from hfp.report.picture import Picture, paint_arrow, paint_frame
from hfp.report.typeset import BULLETS, SMALL

ROW_HEIGHT, GAP, MARGIN = 15, 12, 8
MIN_WIDTH = 420


class Legend:
    def __init__(self, samples: tuple[Box | Arrow, ...], width: float) -> None:
        self._placed: list[tuple[Box | Arrow, QPointF]] = []
        x, y = float(MARGIN), 3.0
        for sample in samples:
            needed = _symbol_width(sample) + SMALL.width(_caption(sample))
            if x > MARGIN and x + needed > width - MARGIN:
                x, y = MARGIN, y + ROW_HEIGHT
            self._placed.append((sample, QPointF(x, y)))
            x += needed + GAP
        self.size = QSizeF(width, y + ROW_HEIGHT + 2 if samples else 0)

    def paint(self, painter: QPainter, colours: Colours) -> None:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        for sample, at in self._placed:
            if isinstance(sample, Arrow):
                path = QPainterPath(at + QPointF(0, 6))
                path.lineTo(at + QPointF(20, 6))
                paint_arrow(painter, path, sample, colours)
            elif bullet := BULLETS.get(sample.lines[0].style):
                SMALL.draw(painter, at.x(), at.y(), bullet, colours.text)
            elif _symbol_width(sample):
                paint_frame(painter, QRectF(at.x(), at.y() + 1, 18, 10), sample.style, colours)
            left = at.x() + _symbol_width(sample)
            SMALL.draw(painter, left, at.y(), _caption(sample), colours.muted)


@dataclass(frozen=True)
class Figure:
    """A picture above its legend, as it is saved and printed."""

    picture: Picture

    @property
    def size(self) -> QSizeF:
        legend = self._legend().size
        return QSizeF(legend.width(), self.picture.size.height() + legend.height())

    def paint(self, painter: QPainter, colours: Colours) -> None:
        legend = self._legend()
        spare = (legend.size.width() - self.picture.size.width()) / 2
        painter.save()
        painter.translate(spare, 0)
        self.picture.paint(painter, colours)
        painter.translate(-spare, self.picture.size.height())
        legend.paint(painter, colours)
        painter.restore()

    def _legend(self) -> Legend:
        return Legend(self.picture.legend, max(self.picture.size.width(), MIN_WIDTH))


def _caption(sample: Box | Arrow) -> str:
    return sample.label if isinstance(sample, Arrow) else sample.lines[0].text


def _symbol_width(sample: Box | Arrow) -> float:
    style = "title" if isinstance(sample, Arrow) else sample.lines[0].style
    return 11 if style in BULLETS else 24 * (style != "remark")
