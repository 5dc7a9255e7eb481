"""The menus of findings, worked by mouse or keyboard."""

from functools import partial

from PySide6.QtCore import QPoint, QRect, Qt, Signal
from PySide6.QtGui import QColor, QKeyEvent, QMouseEvent, QPainter, QPaintEvent, QResizeEvent

from hfp.gui.entry.number import NUMBER_STARTS, NumberField
from hfp.gui.entry.painting import PaintedMenu
from hfp.gui.entry.recorder import Recorder
from hfp.gui.rows import box
from hfp.gui.theme import colours
from hfp.gui.widgets import CHOOSE
from hfp.workspace.menus import Line, menu_lines

Key = Qt.Key


class FindingsMenu(PaintedMenu):
    moved = Signal()  # to another line
    left = Signal()  # for the box

    def __init__(self, recorder: Recorder) -> None:
        super().__init__("Findings")
        self._recorder, self._session = recorder, recorder.session
        self._opened = self._pinned = ""
        self.number = NumberField(self, recorder.set_result)
        self.number.finished.connect(self._move_on)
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

    def leave(self) -> None:
        self.setCurrentRow(-1)
        self.left.emit()

    def _move_on(self, by: int) -> None:
        """After a value: along an open section, or else back to the box that led here."""
        line = self.current()
        if line and self._session.knowledge.section_of(line.id) == self._opened:
            self.step(by)
        else:
            self.left.emit()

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

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        look, width = colours(), self.viewport().width()
        with QPainter(self.viewport()) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            if held := self._held_heading():
                place = QRect(0, 0, width, self.row_height(held))
                painter.fillRect(place, QColor(look.window))
                self.paint_row(painter, place, held)
            painter.fillRect(0, 0, width, 1, QColor(look.hover))

    def scrollContentsBy(self, dx: int, dy: int) -> None:
        super().scrollContentsBy(dx, dy)
        self.viewport().update()  # the held heading does not move with the rest

    def paint_row(self, painter: QPainter, rect: QRect, row: Line) -> None:
        if row is self.current() and not self.hasFocus():
            box(painter, rect.adjusted(3, 0, -3, 0), colours().hover)
        super().paint_row(painter, rect, row)

    def _held_heading(self) -> Line | None:
        """The open section's heading stays at the top while its lines scroll beneath."""
        top = self.row_at(QPoint(1, 0))
        if not top or top.kind == "section" or not self._opened:
            return None
        heading = self.rows[self.position(("section", self._opened))]
        covers_current = self.current() and self.visualItemRect(self.currentItem()).top() in range(
            self.row_height(heading)
        )
        is_inside = top.id in self._session.knowledge.menus.get(self._opened, ())
        return heading if is_inside and not covers_current else None

    def mousePressEvent(self, event: QMouseEvent) -> None:
        point = event.position().toPoint()
        line = self.row_at(point)
        if (held := self._held_heading()) and point.y() < self.row_height(held):
            self.scrollToItem(self.item(self.position(held.key)), self.ScrollHint.PositionAtTop)
            line = held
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
        if key in CHOOSE:
            self.activate()
        elif key == Key.Key_Escape:
            self.leave()
        elif line and key in (Key.Key_Left, Key.Key_Right):
            is_heading = line.kind == "section"
            section = line.id if is_heading else self._session.knowledge.section_of(line.id)
            self._open(section or "" if key == Key.Key_Right else "")
        elif line and key in (Key.Key_Delete, Key.Key_Backspace):
            self._take_back(line)
        elif line and line.kind == "number" and text in NUMBER_STARTS:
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
        texts = {value: value.replace("_", " ") for value in choice.values}
        self.offer(texts, partial(self._recorder.set_result, line.id))

    def _type_number(self, line: Line, text: str, replace: bool = True) -> None:
        self._pinned = line.id
        self.number.begin(line, text, replace)
        self._place_number()

    def _place_number(self) -> None:
        if self.number.id and (at := self.position(("number", self.number.id))) >= 0:
            place = self.control(self.visualItemRect(self.item(at)))
            self.number.setGeometry(place.adjusted(-2, -2, 3, 2))
