"""A network's findings as menus, like those of the main window."""

from functools import partial

from PySide6.QtCore import QRect, Qt
from PySide6.QtGui import QKeyEvent, QMouseEvent

from hfp.cohort.variables import Variable
from hfp.cohort.wording import span
from hfp.gui.cohort.desk import Desk
from hfp.gui.entry.number import NUMBER_STARTS, NumberField
from hfp.gui.entry.painting import PaintedMenu
from hfp.gui.widgets import CHOOSE
from hfp.workspace.menus import Line

Key = Qt.Key


class PatientMenu(PaintedMenu):
    def __init__(self, desk: Desk) -> None:
        super().__init__("Findings")
        self._desk, self._wanted = desk, ""
        self.number = NumberField(self, self._put)
        self.number.finished.connect(self.step)
        self.verticalScrollBar().valueChanged.connect(self.number.leave)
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
            self._type(line, line.value, select=True)
        elif line.kind == "mark":
            self._mark(line, present=True)
        else:
            states = {state: state for state in self._variable(line).states}
            self.offer(states, partial(self._desk.enter, line.id))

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
        if key in CHOOSE:
            self.activate()
        elif line and key in (Key.Key_Delete, Key.Key_Backspace):
            self._desk.enter(line.id, "")
        elif line and line.kind == "number" and text in NUMBER_STARTS:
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

    def _type(self, line: Line, text: str, select: bool = False) -> None:
        self.number.setGeometry(self.control(self._place()).adjusted(-1, -2, 6, 2))
        self.number.begin(line, text, select)

    def _put(self, name: str, text: str) -> bool:
        self._desk.enter(name, text.strip())  # which itself says what it cannot read
        return True
