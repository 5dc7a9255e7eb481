"""The field that lies over a number's box in the menus while it is being typed."""

from collections.abc import Callable

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QFocusEvent, QKeyEvent
from PySide6.QtWidgets import QLineEdit, QListWidget

from hfp.workspace.menus import Line

Key = Qt.Key
NUMBER_STARTS = frozenset("0123456789.,-")


class NumberField(QLineEdit):
    finished = Signal(int)  # by how many lines to move on

    def __init__(self, menu: QListWidget, put: Callable[[str, str], bool]) -> None:
        """`put` takes a line's id and its text, and says whether that was accepted."""
        super().__init__(menu.viewport())
        self._put, self._menu, self._shown = put, menu, ""
        self.id = ""
        self.hide()
        self.editingFinished.connect(self.leave)

    def begin(self, line: Line, text: str, select: bool) -> None:
        self.id, self._shown = line.id, line.value
        self.setAccessibleName(line.text)
        self.setText(text)
        if select:
            self.selectAll()
        self.show()
        self.setFocus()

    def abandon(self) -> None:
        self.id = ""
        if self.hasFocus():
            self._menu.setFocus()
        self.hide()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        steps = {Key.Key_Return: 1, Key.Key_Enter: 1, Key.Key_Down: 1, Key.Key_Up: -1}
        if event.key() == Key.Key_Escape:
            self.abandon()
        elif event.key() not in steps:
            super().keyPressEvent(event)
            event.accept()
        elif self._commit():
            self.abandon()
            self.finished.emit(steps[Key(event.key())])
        else:
            self.selectAll()

    def _commit(self) -> bool:
        return self.text() == self._shown or self._put(self.id, self.text())

    def focusOutEvent(self, event: QFocusEvent) -> None:
        super().focusOutEvent(event)
        self.leave()

    def leave(self) -> None:
        if self.id:
            self._commit()
            self.abandon()
