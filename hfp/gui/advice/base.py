"""What the panels of advice share."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING, Generic, TypeVar

from PySide6.QtCore import QRect, Qt
from PySide6.QtGui import QColor, QFont, QPainter, QPaintEvent, QPalette
from PySide6.QtWidgets import QLabel, QScrollArea, QSizePolicy, QVBoxLayout, QWidget

from hfp.gui.rows import box
from hfp.gui.session import Session
from hfp.gui.theme import colours
from hfp.gui.widgets import LivePanel, clear, label, named
from hfp.workspace.edits import is_blank
from hfp.workspace.jobs import Cancelled

if TYPE_CHECKING:
    from hfp.diagnosis.results import Diagnosis

T = TypeVar("T")


class AdvicePanel(LivePanel, Generic[T]):
    """Works out its advice in the background once the answer has settled, and fills a column."""

    def __init__(self, session: Session) -> None:
        super().__init__(session.diagnosis_changed, session.case_changed, session.knowledge_changed)
        self.session = session
        self.result: T | None = None
        self.content = QWidget()
        self.column = QVBoxLayout(self.content)
        self.outer = QVBoxLayout(self)
        self.outer.setContentsMargins(0, 0, 0, 0)
        self.outer.setSpacing(0)
        session.theme_changed.connect(self._follow_theme)

    def plan(self, diagnosis: Diagnosis) -> Callable[[Cancelled], T]:
        """The work to do off the window's thread. It must touch no widget."""
        raise NotImplementedError

    def fill(self, result: T) -> None:
        raise NotImplementedError

    def add_scrolling_content(self, name: str) -> QScrollArea:
        area = named(QScrollArea(widgetResizable=True), name)
        area.setProperty("role", "surface")
        area.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.content.setProperty("role", "surface")
        self.column.setContentsMargins(12, 4, 12, 10)
        self.column.setSpacing(5)
        area.setWidget(self.content)
        self.outer.addWidget(area, 1)
        return area

    def refresh(self) -> None:
        diagnosis, key = self.session.diagnosis, f"{type(self).__name__} {id(self)}"
        self.session.workspace.jobs.cancel(key)
        self.content.setEnabled(False)  # greyed until it is current again
        if not diagnosis or is_blank(self.session.case):
            self._present(None)
        elif self.session.settled:
            self.session.run(key, self.plan(diagnosis), self._present, partial(self._present, None))

    def redraw(self) -> None:
        clear(self.column)
        if self.result is not None:
            self.fill(self.result)

    def add_heading(self, text: str) -> None:
        self.column.addSpacing(6)
        self.column.addWidget(label(text, "heading"))

    def _follow_theme(self) -> None:
        if self.isVisible():
            self.redraw()
        else:
            self.invalidate()

    def _present(self, result: T | None, error: Exception | None = None) -> None:
        self.result = result
        self.content.setEnabled(True)
        self.redraw()
        if error:
            self.session.failed.emit(error)


class Card(QWidget):
    """A framed item, with a stripe in its tone."""

    def __init__(self, tone: str = "plain") -> None:
        super().__init__()
        self._tone = tone
        self.column = QVBoxLayout(self)
        self.column.setContentsMargins(12, 5, 7, 7)
        self.column.setSpacing(3)

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            box(painter, self.rect(), outline=colours().border)
            if self._tone != "plain":
                box(painter, QRect(0, 0, 4, self.height()), tone_colour(self._tone))


def tone_colour(tone: str) -> str:
    look = colours()
    return {"harm": look.danger, "care": look.warning, "good": look.good}.get(tone, look.text)


def toned(text: str, tone: str = "plain", bold: bool = False) -> QLabel:
    """A wrapping label that gives way to a narrow panel."""
    widget = label(text)
    if tone != "plain":
        palette = widget.palette()
        for group in (QPalette.ColorGroup.Active, QPalette.ColorGroup.Inactive):
            palette.setColor(group, QPalette.ColorRole.WindowText, QColor(tone_colour(tone)))
        widget.setPalette(palette)
    if bold:
        font = widget.font()
        font.setWeight(QFont.Weight.DemiBold)
        widget.setFont(font)
    policy = widget.sizePolicy()
    policy.setHorizontalPolicy(QSizePolicy.Policy.Ignored)
    widget.setSizePolicy(policy)
    return widget
