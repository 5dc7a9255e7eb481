"""How the lines of the menus look, and where their controls lie."""

from collections.abc import Callable, Mapping
from functools import partial

from PySide6.QtCore import QPointF, QRect, Qt
from PySide6.QtGui import QColor, QFontMetrics, QPainter, QPen
from PySide6.QtWidgets import QMenu

from hfp.gui.rows import CENTRE, RIGHT, RowList, box, write
from hfp.gui.theme import colours
from hfp.gui.widgets import literal
from hfp.workspace.menus import Line

MARGIN = 10
NORMAL = "normal"


class PaintedMenu(RowList[Line]):
    def control(self, rect: QRect) -> QRect:
        """The box of a number or choice; its halves are the marks for present and absent."""
        height = self.fontMetrics().height() + 5
        return QRect(MARGIN, rect.top() + 2, 3 * height - 4, height)

    def mark(self, rect: QRect, present: bool) -> QRect:
        whole = self.control(rect)
        half = whole.width() // 2 - 1
        return QRect(
            whole.left() if present else whole.right() - half + 1, whole.top(), half, whole.height()
        )

    def normal_button(self, rect: QRect) -> QRect:
        width = self.fontMetrics().horizontalAdvance(NORMAL) + 19
        return QRect(rect.right() - width - 6, rect.top() + 1, width, self._heading_height() - 1)

    def offer(self, texts: Mapping[str, str], take: Callable[[str], object]) -> None:
        """Drops down the values of the current line, and "" for unknown."""
        menu = QMenu(self)
        menu.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        for value, text in {**texts, "": "unknown"}.items():
            menu.addAction(literal(text), partial(take, value))
        corner = self.control(self.visualItemRect(self.currentItem())).bottomLeft()
        menu.popup(self.viewport().mapToGlobal(corner))

    def row_height(self, row: Line) -> int:
        if row.kind == "section":
            return self.fontMetrics().height() * (1 if self._aside_fits(row) else 2) + 12
        rect = self._text_area(QRect(0, 0, self.viewport().width(), 1), row)
        return self.wrapped_height(row.text, rect.width()) + 9

    def spoken(self, row: Line) -> str:
        status = row.status if row.kind == "mark" else row.value
        return ", ".join(filter(None, (row.text, status, row.aside)))

    def paint_row(self, painter: QPainter, rect: QRect, row: Line) -> None:
        if row.kind == "section":
            self._paint_section(painter, rect, row)
            return
        look = colours()
        faint = row.status == "absent" or row.assumed
        write(painter, self._text_area(rect, row), row.text, look.muted if faint else look.text)
        write(painter, rect.adjusted(0, 0, -7, 0), row.aside, look.muted, RIGHT)
        if row.kind == "mark":
            self._paint_marks(painter, rect, row)
        else:
            self._paint_value(painter, self.control(rect), row)

    def _text_area(self, rect: QRect, row: Line) -> QRect:
        aside = self.fontMetrics().horizontalAdvance(row.aside) + 6 if row.aside else 0
        return rect.adjusted(self.control(rect).right() + 8, 0, -aside - 7, 0)

    def _paint_section(self, painter: QPainter, rect: QRect, row: Line) -> None:
        look = colours()
        painter.fillRect(QRect(rect.left(), rect.top(), rect.width(), 1), QColor(look.hover))
        below = rect.adjusted(MARGIN + 16, self._heading_height() - 6, 0, -4)
        rect = QRect(rect.left(), rect.top(), rect.width(), self._heading_height())
        x, y = MARGIN + 5, rect.center().y() + 1
        _stroke(painter, look.muted)
        if row.status == "present":
            _chevron_down(painter, x, y)
        else:
            painter.drawPolyline([QPointF(x - 2, y - 4), QPointF(x + 2, y), QPointF(x - 2, y + 4)])
        text = rect.adjusted(MARGIN + 16, 1, -7, 0)
        if row.normal is not None:
            button = self.normal_button(rect)
            text.setRight(button.left() - 6)
            x = button.left()
            box(
                painter,
                QRect(x, y - 7, 14, 14),
                *((look.good, "") if row.normal else ("", look.line)),
            )
            write(painter, button, NORMAL, look.good if row.normal else look.muted, RIGHT)
            if row.normal:
                _stroke(painter, look.surface)
                painter.drawPolyline(
                    [QPointF(x + 4, y), QPointF(x + 6, y + 3), QPointF(x + 10, y - 3)]
                )
        painter.setFont(self.bold())
        name = painter.fontMetrics().elidedText(row.text, Qt.TextElideMode.ElideRight, text.width())
        write(painter, text, name, look.text)
        text.setLeft(text.left() + painter.fontMetrics().horizontalAdvance(name) + 8)
        painter.setFont(self.font())
        write(painter, text if self._aside_fits(row) else below, row.aside, look.muted)

    def _heading_height(self) -> int:
        return self.fontMetrics().height() + 12

    def _aside_fits(self, row: Line) -> bool:
        rect = self.viewport().rect()
        room = (rect.right() if row.normal is None else self.normal_button(rect).left()) - MARGIN
        room -= QFontMetrics(self.bold()).horizontalAdvance(row.text) + 32
        return not row.aside or self.fontMetrics().horizontalAdvance(row.aside) <= room

    def _paint_marks(self, painter: QPainter, rect: QRect, row: Line) -> None:
        look = colours()
        for present in (True, False):
            place = self.mark(rect, present)
            if row.status == ("present" if present else "absent"):
                fill, ink = (look.accent if present else look.muted), look.surface
                box(painter, place, fill)
            elif row.assumed and not present:
                ink = look.muted
                box(painter, place, "", ink, dashed=True)
            else:
                ink = look.line
                box(painter, place, "", look.border)
            middle = place.toRectF().center()
            _stroke(painter, ink)
            painter.drawLine(middle - QPointF(4, 0), middle + QPointF(4, 0))
            if present:
                painter.drawLine(middle - QPointF(0, 4), middle + QPointF(0, 4))

    def _paint_value(self, painter: QPainter, place: QRect, row: Line) -> None:
        look = colours()
        if row.kind == "choice" and row.status == "present":
            box(painter, place, look.accent if row.abnormal else look.muted)
            _stroke(painter, look.surface)
        elif row.abnormal:
            box(painter, place, look.accent_soft, look.accent)
        else:
            box(painter, place, "", look.muted if row.assumed else look.border, row.assumed)
            _stroke(painter, look.line)
        if row.kind == "choice":
            _chevron_down(painter, place.center().x() + 1, place.center().y() + 1)
            return
        painter.setFont(self.bold() if row.abnormal else self.font())
        value = painter.fontMetrics().elidedText(
            row.value, Qt.TextElideMode.ElideRight, place.width() - 2
        )
        write(painter, place, value, look.accent if row.abnormal else look.text, CENTRE)


def _stroke(painter: QPainter, colour: str) -> None:
    painter.setPen(QPen(QColor(colour), 1.6, c=Qt.PenCapStyle.RoundCap))


def _chevron_down(painter: QPainter, x: float, y: float) -> None:
    painter.drawPolyline([QPointF(x - 4, y - 2), QPointF(x, y + 2), QPointF(x + 4, y - 2)])
