"""What the panels of advice share."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from functools import partial
from typing import TYPE_CHECKING, Generic, TypeVar

from PySide6.QtCore import QRect
from PySide6.QtGui import QFont, QPainter, QPaintEvent
from PySide6.QtWidgets import QLabel, QScrollArea, QSizePolicy, QWidget

from hfp.errors import Cancelled
from hfp.gui.layouts import column
from hfp.gui.rows import box
from hfp.gui.session import Session
from hfp.gui.theme import colours
from hfp.gui.widgets import LivePanel, button, clear, label, scrolling
from hfp.workspace.edits import is_blank

if TYPE_CHECKING:
    from hfp.diagnosis.results import Diagnosis

T = TypeVar("T")
Item = TypeVar("Item")
MORE_CARDS = 15


class AdvicePanel(LivePanel, Generic[T]):
    """Works out its advice in the background once the answer has settled, and fills a column."""

    def __init__(self, session: Session) -> None:
        super().__init__(session.diagnosis_changed, session.case_changed, session.knowledge_changed)
        self.session = session
        self.result: T | None = None
        self.content = QWidget()
        self.column = column(margin=(12, 4, 12, 10), gap=5, parent=self.content)
        self.outer = column(gap=0, parent=self)

    def plan(self, diagnosis: Diagnosis) -> Callable[[Cancelled], T]:
        """The work to do off the window's thread. It must touch no widget."""
        raise NotImplementedError

    def fill(self, result: T) -> None:
        raise NotImplementedError

    def add_scrolling_content(self, name: str) -> QScrollArea:
        area = scrolling(self.content, name)
        self.outer.addWidget(area, 1)
        return area

    def invalidate(self) -> None:
        if not self.isVisible():  # rather than greet the user with an earlier case's advice
            self._present(None)
        super().invalidate()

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

    def add_cards(
        self, items: Sequence[Item], card: Callable[[Item], Card], first: int, what: str = ""
    ) -> None:
        """The first few, and a link that shows more of them."""
        cards, rest = column(gap=self.column.spacing()), list(items)

        def show(count: int) -> None:
            for item in rest[:count]:
                cards.addWidget(card(item))
            del rest[:count]
            more.setText(f"{len(rest)} more {what}".strip())
            more.setVisible(bool(rest))

        more = button("", partial(show, MORE_CARDS), "link")
        self.column.addLayout(cards)
        self.column.addWidget(more)
        show(first)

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
        self.column = column(margin=(12, 5, 7, 7), gap=3, parent=self)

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
    widget = label(text, tone)
    if bold:
        font = widget.font()
        font.setWeight(QFont.Weight.DemiBold)
        widget.setFont(font)
    policy = widget.sizePolicy()
    policy.setHorizontalPolicy(QSizePolicy.Policy.Ignored)
    widget.setSizePolicy(policy)
    return widget
