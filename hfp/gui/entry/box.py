"""The box that finds a finding by any of its names, or takes shorthand and whole notes."""

from PySide6.QtCore import QEvent, QPoint, QRect, Qt, Signal
from PySide6.QtGui import QFocusEvent, QKeyEvent, QKeySequence, QPainter
from PySide6.QtWidgets import QLineEdit, QWidget

from hfp.gui.entry.recorder import Recorder
from hfp.gui.rows import RIGHT, RowList, box, write
from hfp.gui.theme import colours
from hfp.gui.widgets import ENTER, styled
from hfp.knowledge.base import Knowledge
from hfp.workspace.edits import takes_value
from hfp.workspace.suggestions import Suggestion, prepare, suggest

Key = Qt.Key


class EntryBox(QLineEdit):
    entered = Signal(str, bool)  # an entry's id, and whether it still needs a value
    left = Signal()  # downward, for the menus

    def __init__(self, recorder: Recorder, panel: QWidget) -> None:
        super().__init__(panel, placeholderText="Find a finding, type shorthand or paste a note")
        self.setAccessibleName("Find or type")
        self.setTextMargins(2, 3, 2, 3)
        self.setMaxLength(2**30)  # the reader states its own limit, where Qt would cut silently
        self._recorder = recorder
        self._prepared: Knowledge | None = None
        self.suggestions = _Suggestions(panel)
        self.suggestions.itemPressed.connect(self._accept)
        self.textChanged.connect(self._follow)
        recorder.session.diagnosis_changed.connect(self._prepare)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        key, shown = event.key(), self.suggestions
        if key in ENTER:
            self._accept()
        elif key == Key.Key_Escape:
            self.clear()
        elif key in (Key.Key_Up, Key.Key_Down) and shown.rows:
            step = 1 if key == Key.Key_Down else -1
            shown.setCurrentRow((shown.currentRow() + step) % shown.count())
        elif key == Key.Key_Down:
            self.left.emit()
        else:
            super().keyPressEvent(event)

    def event(self, event: QEvent) -> bool:
        if isinstance(event, QKeyEvent) and event.type() == QEvent.Type.ShortcutOverride:
            keys = QKeySequence.StandardKey
            if not self.text() and (event.matches(keys.Undo) or event.matches(keys.Redo)):
                return False  # with nothing typed, these belong to the case
        return super().event(event)

    def focusInEvent(self, event: QFocusEvent) -> None:
        super().focusInEvent(event)
        self.suggestions.setVisible(bool(self.suggestions.rows))

    def focusOutEvent(self, event: QFocusEvent) -> None:
        super().focusOutEvent(event)
        self.suggestions.hide()

    def _prepare(self) -> None:
        """Knowledge is indexed once the answer, which matters more, is out of the way."""
        session = self._recorder.session
        if session.settled and (knowledge := session.knowledge) is not self._prepared:
            self._prepared = knowledge
            session.run("indexes", lambda _: prepare(knowledge), lambda _: None, lasting=True)

    def _follow(self, text: str) -> None:
        if ("\n" in text or text.endswith(";")) and self._recorder.read(text):
            self.clear()
            return
        session, shown = self._recorder.session, self.suggestions
        shown.setFixedWidth(self.width())
        shown.move(self.geometry().bottomLeft() + QPoint(0, 3))
        shown.show_rows(suggest(session.knowledge, text))
        shown.setCurrentRow(0)
        shown.setVisible(bool(shown.rows))
        shown.raise_()

    def _accept(self) -> None:
        chosen, session = self.suggestions.current(), self._recorder.session
        if not chosen:
            return
        if chosen.id:
            needs_value = takes_value(session.knowledge, chosen.id)
            self.clear()
            if not needs_value:
                self._recorder.mark(chosen.id, "absent" if chosen.absent else "present")
            self.entered.emit(chosen.id, needs_value)
        elif self._recorder.read(self.text()):
            self.clear()
            if chosen.about:
                self.entered.emit(chosen.about, False)


class _Suggestions(RowList[Suggestion]):
    def __init__(self, panel: QWidget) -> None:
        super().__init__("Suggestions", scrolls=False)
        self.setParent(panel)
        styled(self, "popup")
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.hide()

    def spoken(self, row: Suggestion) -> str:
        return f"{row.text}, {row.aside}"

    def row_height(self, row: Suggestion) -> int:
        return self.wrapped_height(row.text, self._text_width(row)) + 12

    def paint_row(self, painter: QPainter, rect: QRect, row: Suggestion) -> None:
        look = colours()
        if row is self.current():
            box(painter, rect.adjusted(3, 2, -3, -2), look.accent_soft)
        place = QRect(10, rect.top(), self._text_width(row), rect.height())
        write(painter, place, row.text, look.text if row.understood else look.warning)
        write(painter, rect.adjusted(0, 0, -10, 0), row.aside, look.muted, RIGHT)

    def _text_width(self, row: Suggestion) -> int:
        return self.width() - self.fontMetrics().horizontalAdvance(row.aside) - 30
