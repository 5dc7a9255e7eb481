"""Diseases and complete hypotheses as rows with a probability."""

from collections.abc import Hashable
from dataclasses import dataclass

from PySide6.QtCore import QRect, Qt, Signal
from PySide6.QtGui import QFont, QKeyEvent, QPainter

from hfp.gui.rows import RIGHT, RowList, box, write
from hfp.gui.theme import colours
from hfp.gui.widgets import CHOOSE

MARGIN = 10
INDENT = 14


@dataclass(frozen=True)
class Ranked:
    key: Hashable
    text: str
    figure: str = ""
    bar: float | None = None
    change: str = ""
    strong: bool = False
    nested: bool = False
    number: str = ""
    selected: bool = False
    kept: bool = False  # in sight even where its list is cut short


class RankedList(RowList[Ranked]):
    chosen = Signal(object)  # the key of a row

    def __init__(self, name: str) -> None:
        super().__init__(name, scrolls=False)
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.itemClicked.connect(self._choose)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in CHOOSE:
            self._choose()
        elif event.text().isalnum():
            event.ignore()
        else:
            super().keyPressEvent(event)

    def spoken(self, row: Ranked) -> str:
        return ", ".join(filter(None, (row.text, row.figure, row.change)))

    def row_height(self, row: Ranked) -> int:
        width = self._text_area(QRect(0, 0, self.viewport().width(), 1), row).width()
        return self.wrapped_height(row.text, width, self._font(row)) + (14 if row.bar else 8)

    def paint_row(self, painter: QPainter, rect: QRect, row: Ranked) -> None:
        look = colours()
        if row.selected:
            box(painter, rect.adjusted(3, 0, -3, 0), look.accent_soft, look.accent)
        if row.bar:
            track = QRect(MARGIN, rect.bottom() - 7, rect.width() - 2 * MARGIN, 5)
            box(painter, track, look.hover)
            track.setWidth(max(5, round(track.width() * row.bar)))
            box(painter, track, look.accent)
            rect = rect.adjusted(0, 0, 0, -7)
        inner = rect.adjusted(MARGIN, 0, -MARGIN, 0)
        write(painter, inner, row.number, look.muted)
        write(
            painter, inner.adjusted(0, 0, -self._figure_width(), 0), row.change, look.muted, RIGHT
        )
        painter.setFont(self._font(row))
        ink = look.muted if row.nested else look.text
        write(painter, self._text_area(rect, row), row.text, ink)
        write(painter, inner, row.figure, ink, RIGHT)

    def _font(self, row: Ranked) -> QFont:
        return self.bold() if row.strong else self.font()

    def _figure_width(self) -> int:
        return self.fontMetrics().horizontalAdvance(">99%") + 8

    def _text_area(self, rect: QRect, row: Ranked) -> QRect:
        left = INDENT if row.nested else 0
        left += self.fontMetrics().horizontalAdvance("10") + 4 if row.number else 0
        right = self._figure_width() if row.figure else 0
        right += self.fontMetrics().horizontalAdvance(row.change) + 4 if row.change else 0
        return rect.adjusted(MARGIN + left, 0, -MARGIN - right, 0)

    def _choose(self) -> None:
        if row := self.current():
            self.chosen.emit(row.key)
