"""The menus of findings, worked by mouse or keyboard."""

from functools import partial

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QFocusEvent, QKeyEvent, QMouseEvent, QResizeEvent
from PySide6.QtWidgets import QLineEdit, QMenu

from hfp.gui.entry.painting import PaintedMenu
from hfp.gui.entry.recorder import Recorder
from hfp.gui.widgets import literal
from hfp.workspace.menus import Line, menu_lines

Key = Qt.Key


class FindingsMenu(PaintedMenu):
    moved = Signal()  # to another line

    def __init__(self, recorder: Recorder) -> None:
        super().__init__("Findings")
        self._recorder, self._session = recorder, recorder.session
        self._opened = self._pinned = ""
        self.number = _NumberField(self)
        self.currentRowChanged.connect(self.moved)
        self.verticalScrollBar().valueChanged.connect(self._place_number)
        self._session.case_changed.connect(self.refresh)
        self._session.knowledge_changed.connect(self.refresh)
        self.refresh()

    def refresh(self) -> None:
        session = self._session
        self.show_rows(menu_lines(session.knowledge, session.case, self._opened, self._pinned))
        self._place_number()

    def reset_view(self) -> None:
        self.number.abandon()
        self._opened = self._pinned = ""
        self.refresh()
        self.setCurrentRow(-1)
        self.scrollToTop()

    def go_to(self, id: str) -> None:
        """Make an entry or section current, and bring it into view."""
        knowledge = self._session.knowledge
        if id not in knowledge.entries:
            self._open(id if id in knowledge.menus else "")
            return
        self._pinned = id
        self.refresh()
        lines = (at for at, line in enumerate(self.rows) if line.kind != "section")
        self.setCurrentRow(next((at for at in lines if self.rows[at].id == id), -1))

    def activate(self) -> None:
        """What Enter does to the current line."""
        line = self.current()
        if not line:
            return
        if line.kind == "section":
            self._open("" if line.id == self._opened else line.id)
        elif line.kind == "number":
            self._type_number(line, line.value)
        elif line.kind == "choice":
            self._choose(line)
        else:
            self._pinned = line.id
            self._recorder.toggle(line.id, "present")

    def resizeEvent(self, event: QResizeEvent) -> None:
        """The details open below, and must not cover the line that they belong to."""
        super().resizeEvent(event)
        if event.size().height() < event.oldSize().height() and self.current():
            self.scrollToItem(self.currentItem())

    def mousePressEvent(self, event: QMouseEvent) -> None:
        point = event.position().toPoint()
        line = self.row_at(point)
        if not line or event.button() != Qt.MouseButton.LeftButton:
            return
        self.setCurrentRow(self.position(line.key))
        rect = self.visualItemRect(self.currentItem())
        rect.setWidth(self.viewport().width())
        if line.normal is not None and point.x() >= self.normal_button(rect).left():
            self._recorder.toggle_listed("normal", line.id)
        elif line.kind != "mark" or point.x() <= self.mark(rect, True).right():
            self.activate()
        elif point.x() <= self.mark(rect, False).right() + 2:
            self._pinned = line.id
            self._recorder.toggle(line.id, "absent")

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        line = self.current()
        if line and line.kind == "mark":
            self.activate()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        line, key, text = self.current(), event.key(), event.text()
        if key in (Key.Key_Return, Key.Key_Enter, Key.Key_Space):
            self.activate()
        elif line and key in (Key.Key_Left, Key.Key_Right):
            is_heading = line.kind == "section"
            section = line.id if is_heading else self._session.knowledge.section_of(line.id)
            self._open(section or "" if key == Key.Key_Right else "")
        elif line and key in (Key.Key_Delete, Key.Key_Backspace):
            self._take_back(line)
        elif line and line.kind == "number" and text and text in "0123456789.,-":
            self._type_number(line, text, replace=False)
        elif line and line.kind == "mark" and text in ("+", "=", "-"):
            self._pinned = line.id
            self._recorder.mark(line.id, "absent" if text == "-" else "present")
            self.step(1)
        elif line and line.normal is not None and text == "-":
            self._recorder.toggle_listed("normal", line.id)
        elif text.isalnum():
            event.ignore()  # the window passes it to the box
        else:
            super().keyPressEvent(event)

    def step(self, by: int) -> None:
        self.setCurrentRow(max(0, min(self.count() - 1, self.currentRow() + by)))

    def _open(self, section: str) -> None:
        shown, self._opened = section or self._opened, section
        self.refresh()
        at = self.position(("section", shown))
        self.setCurrentRow(at)
        if section:
            self.scrollToItem(self.item(at), self.ScrollHint.PositionAtTop)

    def _take_back(self, line: Line) -> None:
        if line.assumed:
            self._recorder.toggle_listed("unassumed", line.id)
        elif line.kind != "section":
            self._pinned = line.id
            self._recorder.forget(line.id)

    def _choose(self, line: Line) -> None:
        choice = self._session.knowledge.findings[line.id].choice
        assert choice
        self._pinned = line.id
        menu = QMenu(self)
        menu.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        for value in (*choice.values, ""):
            text = literal(value.replace("_", " ")) or "unknown"
            menu.addAction(text, partial(self._recorder.set_result, line.id, value))
        corner = self.control(self.visualItemRect(self.currentItem())).bottomLeft()
        menu.popup(self.viewport().mapToGlobal(corner))

    def _type_number(self, line: Line, text: str, replace: bool = True) -> None:
        self._pinned = line.id
        self.number.begin(line, text, replace)
        self._place_number()

    def _place_number(self) -> None:
        if self.number.id and (at := self.position(("number", self.number.id))) >= 0:
            place = self.control(self.visualItemRect(self.item(at)))
            self.number.setGeometry(place.adjusted(-1, -2, 6, 2))

    def commit_number(self, id: str, text: str) -> bool:
        return self._recorder.set_result(id, text)


class _NumberField(QLineEdit):
    """Lies over the box of the number that is being typed."""

    def __init__(self, menu: FindingsMenu) -> None:
        super().__init__(menu.viewport())
        self._menu, self._shown = menu, ""
        self.id = ""
        self.hide()
        self.editingFinished.connect(self._leave)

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
            self._menu.step(steps[Key(event.key())])
        else:
            self.selectAll()

    def _commit(self) -> bool:
        return self.text() == self._shown or self._menu.commit_number(self.id, self.text())

    def focusOutEvent(self, event: QFocusEvent) -> None:
        super().focusOutEvent(event)
        self._leave()

    def _leave(self) -> None:
        if self.id:
            self._commit()
            self.abandon()
