"""Widgets set side by side, wrapping like words."""

from collections.abc import Iterable

from PySide6.QtCore import QPoint, QRect, QSize
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

GAP = 4


class Flow(QWidget):
    def __init__(self, widgets: Iterable[QWidget]) -> None:
        super().__init__()
        self._widgets = list(widgets)
        for widget in self._widgets:
            widget.setParent(self)
        policy = QSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        policy.setHeightForWidth(True)
        self.setSizePolicy(policy)

    def heightForWidth(self, width: int) -> int:
        return max((place.bottom() + 1 for place in self._places(width)), default=0)

    def sizeHint(self) -> QSize:
        return QSize(1, max((one.sizeHint().height() for one in self._widgets), default=0))

    def resizeEvent(self, event: QResizeEvent) -> None:
        for widget, place in zip(self._widgets, self._places(self.width()), strict=True):
            widget.setGeometry(place)

    def _places(self, width: int) -> list[QRect]:
        places, x, y, height = [], 0, 0, self.sizeHint().height()
        for widget in self._widgets:
            size = QSize(min(widget.sizeHint().width(), width), height)
            if x and x + size.width() > width:
                x, y = 0, y + height + GAP
            places.append(QRect(QPoint(x, y), size))
            x += size.width() + GAP
        return places
