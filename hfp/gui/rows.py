"""A list whose rows are plain values that a subclass paints: hundreds cost no widgets."""

from collections.abc import Hashable, Sequence
from typing import Generic, Protocol, TypeVar

from PySide6.QtCore import QModelIndex, QPersistentModelIndex, QPoint, QRect, QRectF, QSize, Qt
from PySide6.QtGui import QColor, QFont, QFontMetrics, QPainter, QPen, QResizeEvent
from PySide6.QtWidgets import QListWidget, QStyle, QStyledItemDelegate, QStyleOptionViewItem

from hfp.gui.theme import colours

LEFT = Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignVCenter
RIGHT = Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter
CENTRE = Qt.AlignmentFlag.AlignCenter


class Keyed(Protocol):
    @property
    def key(self) -> Hashable: ...


R = TypeVar("R", bound=Keyed)


class RowList(QListWidget, Generic[R]):
    def __init__(self, name: str, scrolls: bool = True) -> None:
        """One that does not scroll is as tall as its rows."""
        super().__init__()
        self.rows: list[R] = []
        self._scrolls = scrolls
        self.setAccessibleName(name)
        self.setFrameShape(QListWidget.Shape.NoFrame)
        self.setMouseTracking(True)
        self.viewport().setAttribute(Qt.WidgetAttribute.WA_Hover)
        self.setVerticalScrollMode(QListWidget.ScrollMode.ScrollPerPixel)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        policy = Qt.ScrollBarPolicy
        self.setVerticalScrollBarPolicy(
            policy.ScrollBarAlwaysOn if scrolls else policy.ScrollBarAlwaysOff
        )
        self.setItemDelegate(_Delegate(self))
        self.verticalScrollBar().setEnabled(False)
        self.verticalScrollBar().rangeChanged.connect(self._enable_bar)

    def paint_row(self, painter: QPainter, rect: QRect, row: R) -> None:
        raise NotImplementedError

    def row_height(self, row: R) -> int:
        raise NotImplementedError

    def spoken(self, row: R) -> str:
        """What a screen reader says of a row."""
        raise NotImplementedError

    def current(self) -> R | None:
        return self.rows[self.currentRow()] if 0 <= self.currentRow() < len(self.rows) else None

    def row_at(self, point: QPoint) -> R | None:
        index = self.indexAt(point)
        return self.rows[index.row()] if index.isValid() else None

    def position(self, key: Hashable) -> int:
        return next((at for at, row in enumerate(self.rows) if row.key == key), -1)

    def step(self, by: int) -> None:
        self.setCurrentRow(max(0, min(self.count() - 1, self.currentRow() + by)))

    def show_rows(self, rows: Sequence[R]) -> None:
        """The current row stays current, and only the rows that differ are measured."""
        before, current = self.rows, self.current()
        self.rows = list(rows)
        blocked = self.blockSignals(True)
        self.setAutoScroll(False)
        self.model().removeRows(len(rows), self.count() - len(rows))
        self.addItems([""] * (len(rows) - self.count()))
        for at, row in enumerate(rows):
            if at >= len(before) or row != before[at]:
                self.item(at).setText(self.spoken(row))
                self.item(at).setSizeHint(QSize(1, self.row_height(row)))
        self.setCurrentRow(self.position(current.key) if current else -1)
        self.setAutoScroll(True)
        self.blockSignals(blocked)
        self._fit()

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        if event.size().width() != event.oldSize().width():
            for at, row in enumerate(self.rows):
                self.item(at).setSizeHint(QSize(1, self.row_height(row)))
            self._fit()

    def bold(self) -> QFont:
        font = self.font()
        font.setWeight(QFont.Weight.DemiBold)
        return font

    def wrapped_height(self, text: str, width: int, font: QFont | None = None) -> int:
        metrics = QFontMetrics(font or self.font())
        if "\n" not in text and metrics.horizontalAdvance(text) < width:
            return metrics.height()
        return metrics.boundingRect(0, 0, width, 0, Qt.TextFlag.TextWordWrap, text).height()

    def _enable_bar(self, low: int, high: int) -> None:
        """Its room is always kept, so that rows do not wrap anew when it is needed."""
        self.verticalScrollBar().setEnabled(high > low)

    def _fit(self) -> None:
        if not self._scrolls:
            heights = (self.item(at).sizeHint().height() for at in range(self.count()))
            self.setFixedHeight(sum(heights) + 2 * self.frameWidth())
        self.viewport().update()


class _Delegate(QStyledItemDelegate):
    def paint(
        self,
        painter: QPainter,
        option: QStyleOptionViewItem,
        index: QModelIndex | QPersistentModelIndex,
    ) -> None:
        owner = self.parent()
        assert isinstance(owner, RowList)
        painter.save()
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.setFont(owner.font())
        rect = QRect(0, option.rect.top(), owner.viewport().width(), option.rect.height())
        if option.state & QStyle.StateFlag.State_HasFocus:
            box(painter, rect.adjusted(3, 0, -3, 0), colours().accent_soft)
        elif option.state & QStyle.StateFlag.State_MouseOver:
            box(painter, rect.adjusted(3, 0, -3, 0), colours().hover)
        owner.paint_row(painter, rect, owner.rows[index.row()])
        painter.restore()


def box(
    painter: QPainter, rect: QRect, fill: str = "", outline: str = "", dashed: bool = False
) -> None:
    style = Qt.PenStyle.DashLine if dashed else Qt.PenStyle.SolidLine
    painter.setPen(QPen(QColor(outline), 1, style) if outline else QPen(Qt.PenStyle.NoPen))
    painter.setBrush(QColor(fill) if fill else Qt.BrushStyle.NoBrush)
    radius = min(4, rect.height() / 2)
    painter.drawRoundedRect(QRectF(rect).adjusted(0.5, 0.5, -0.5, -0.5), radius, radius)


def write(
    painter: QPainter, rect: QRect, text: str, colour: str, align: Qt.AlignmentFlag = LEFT
) -> None:
    painter.setPen(QColor(colour))
    painter.drawText(rect, align.value | Qt.TextFlag.TextWordWrap.value, text)
