"""A network's findings as menus, like those of the main window."""

from functools import partial

from PySide6.QtCore import QRect, Qt
from PySide6.QtGui import QFocusEvent, QKeyEvent, QMouseEvent
from PySide6.QtWidgets import QLineEdit, QMenu

from hfp.cohort.variables import Variable
from hfp.cohort.wording import span
from hfp.gui.cohort.desk import Desk
from hfp.gui.entry.painting import PaintedMenu
from hfp.gui.widgets import literal
from hfp.workspace.menus import Line

Key = Qt.Key
STEPS = {Key.Key_Return: 1, Key.Key_Enter: 1, Key.Key_Down: 1, Key.Key_Up: -1, Key.Key_Escape: 0}


class PatientMenu(PaintedMenu):
    def __init__(self, desk: Desk) -> None:
        super().__init__("Findings")
        self._desk, self._wanted = desk, ""
        self.number = _NumberField(self, desk)
        self.verticalScrollBar().valueChanged.connect(self.number.finish)
        for signal in (desk.entered, desk.answer_changed):
            signal.connect(self.refresh)

    def narrow(self, text: str) -> None:
        self._wanted = text.casefold().replace("_", " ")
        self.refresh()

    def refresh(self) -> None:
        network = self._desk.network
        nodes = network.findings if network else []
        self.show_rows(
            [line for line in map(self._line, nodes) if self._wanted in line.text.casefold()]
        )

    def activate(self) -> None:
        """What Enter does to the current line."""
        if not (line := self.current()):
            return
        if line.kind == "number":
            self._type(line, line.value)
            self.number.selectAll()
        elif line.kind == "mark":
            self._mark(line, present=True)
        else:
            menu = QMenu(self)
            menu.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
            for state in (*self._variable(line).states, ""):
                menu.addAction(
                    literal(state) or "unknown", partial(self._desk.enter, line.id, state)
                )
            menu.popup(self.viewport().mapToGlobal(self.control(self._place()).bottomLeft()))

    def mousePressEvent(self, event: QMouseEvent) -> None:
        point = event.position().toPoint()
        line = self.row_at(point)
        if line and event.button() == Qt.MouseButton.LeftButton:
            self.setCurrentRow(self.position(line.key))
            if line.kind == "mark" and self.mark(self._place(), False).contains(point):
                self._mark(line, present=False)
            else:
                self.activate()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        line, key, text = self.current(), event.key(), event.text()
        if key in (Key.Key_Return, Key.Key_Enter, Key.Key_Space):
            self.activate()
        elif line and key in (Key.Key_Delete, Key.Key_Backspace):
            self._desk.enter(line.id, "")
        elif line and line.kind == "number" and text and text in "0123456789.,-":
            self._type(line, text)
        elif line and line.kind == "mark" and text in ("+", "=", "-"):
            self._mark(line, present=text != "-")
        else:
            super().keyPressEvent(event)

    def _line(self, node: int) -> Line:
        desk = self._desk
        assert desk.network
        variable, state = desk.network.variables[node], desk.evidence.get(node)
        name, text = variable.name, desk.entries.get(variable.name, "")
        words = name.replace("_", " ")  # so that a long name can wrap
        if desk.answer and node in desk.answer.irrelevant and not text:
            aside = "no bearing"
        elif variable.cuts:
            aside = span(*variable.seen, "–") if variable.seen else ""
        else:
            aside = text
        if variable.cuts:
            return Line("number", name, words, aside, value=text, abnormal=bool(text))
        if state is None:
            return Line("choice" if variable.yes is None else "mark", name, words, aside)
        if variable.yes is None:
            return Line("choice", name, words, aside, "present", text, abnormal=True)
        return Line("mark", name, words, aside, "present" if state == variable.yes else "absent")

    def _variable(self, line: Line) -> Variable:
        assert self._desk.network
        return self._desk.network.variables[self._desk.network.node(line.id)]

    def _mark(self, line: Line, present: bool) -> None:
        variable = self._variable(line)
        state = variable.states[(variable.yes == 1) == present]
        self._desk.enter(line.id, "" if self._desk.entries.get(line.id) == state else state)

    def _place(self) -> QRect:
        return self.visualItemRect(self.currentItem())

    def _type(self, line: Line, text: str) -> None:
        self.number.begin(line.id, text, self.control(self._place()).adjusted(-1, -2, 6, 2))


class _NumberField(QLineEdit):
    """Lies over the box of the number that is being typed."""

    def __init__(self, menu: PatientMenu, desk: Desk) -> None:
        super().__init__(menu.viewport())
        self.hide()
        self._menu, self._desk, self._name = menu, desk, ""

    def begin(self, name: str, text: str, place: QRect) -> None:
        self._name = name
        self.setAccessibleName(name)
        self.setText(text)
        self.setGeometry(place)
        self.show()
        self.setFocus()

    def finish(self) -> None:
        name, self._name = self._name, ""
        if name:
            self._desk.enter(name, self.text().strip())
        if self.hasFocus():
            self._menu.setFocus()
        self.hide()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        key = Key(event.key())
        if key not in STEPS:
            super().keyPressEvent(event)
            event.accept()
            return
        if key == Key.Key_Escape:
            self._name = ""
        self.finish()
        menu = self._menu
        menu.setCurrentRow(max(0, min(menu.count() - 1, menu.currentRow() + STEPS[key])))

    def focusOutEvent(self, event: QFocusEvent) -> None:
        super().focusOutEvent(event)
        if self._name:
            self.finish()
