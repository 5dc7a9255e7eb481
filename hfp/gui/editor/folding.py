"""Controls that stand under a row, set in from the margin."""

from collections.abc import Callable

from PySide6.QtCore import QRect
from PySide6.QtGui import QColor, QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from hfp.gui.editor.parts import sign
from hfp.gui.layouts import column
from hfp.gui.theme import colours

INDENT = 12


class Nested(QWidget):
    """Sets a control in from the margin, behind a rule."""

    def __init__(self, inner: QWidget) -> None:
        super().__init__()
        column(inner, margin=(INDENT, 2, 0, 4), parent=self)

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.fillRect(QRect(2, 0, 2, self.height() - 2), QColor(colours().border))


class Folding(QWidget):
    """A row, with more under it that is built only when it is first opened."""

    def __init__(self, name: str, build: Callable[[], QWidget]) -> None:
        super().__init__()
        self._build = build
        self.body: QWidget | None = None
        self.toggle = sign("▸", name, self.fold)
        self.lines = column(parent=self, gap=0)
        self.folded: Callable[[], None] = lambda: None  # called after each opening or closing

    def unfold(self) -> None:
        if self.body is None:
            self.fold()

    def fold(self) -> None:
        if self.body:
            self.body.hide()
            self.body.deleteLater()
            self.body = None
        else:
            self.body = Nested(self._build())
            self.lines.addWidget(self.body)
            self.body.show()
        self.toggle.setText("▾" if self.body else "▸")
        self.folded()
