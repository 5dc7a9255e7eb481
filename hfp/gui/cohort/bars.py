"""A list of named shares, each drawn as a bar."""

from dataclasses import dataclass

from PySide6.QtCore import QRect, Qt
from PySide6.QtGui import QColor, QPainter

from hfp.gui.rows import RIGHT, RowList, box, write
from hfp.gui.theme import colours

ELIDE = Qt.TextElideMode.ElideMiddle


@dataclass(frozen=True)
class Bar:
    name: str
    figure: str = ""
    share: float | None = None  # None for a heading
    tick: float | None = None  # a share to compare with
    muted: bool = False
    key: tuple[int, int] = (0, 0)


class Bars(RowList[Bar]):
    def row_height(self, row: Bar) -> int:
        if row.share is None:
            return self.fontMetrics().height() + 12
        return self.wrapped_height(row.name, self._room(row)) + 17

    def spoken(self, row: Bar) -> str:
        return f"{row.name} {row.figure}"

    def paint_row(self, painter: QPainter, rect: QRect, row: Bar) -> None:
        look, metrics = colours(), self.fontMetrics()
        text = QRect(10, rect.top() + 3, rect.width() - 20, metrics.height())
        ink = look.muted if row.muted else look.text
        name = QRect(text.left(), text.top(), self._room(row), rect.height() - 17)
        if row.share is None:
            painter.setFont(self.bold())
            cut = painter.fontMetrics().elidedText(row.name, ELIDE, text.width())
            write(painter, text.translated(0, 5), cut, ink)
            return
        words = (metrics.elidedText(word, ELIDE, name.width()) for word in row.name.split())
        write(painter, name, " ".join(words), ink)
        text.moveBottom(name.bottom())
        write(painter, text, row.figure, ink, RIGHT)
        track = QRect(text.left(), text.bottom() + 3, text.width(), 7)
        box(painter, track, look.hover)
        if (length := round(track.width() * row.share)) > 1:
            filled = QRect(track.left(), track.top(), length, track.height())
            box(painter, filled, look.line if row.muted else look.accent)
        if row.tick is not None:
            x = track.left() + round((track.width() - 2) * row.tick)
            painter.fillRect(QRect(x, track.top() - 2, 2, track.height() + 4), QColor(look.text))

    def _room(self, row: Bar) -> int:
        return self.viewport().width() - 28 - self.fontMetrics().horizontalAdvance(row.figure)
