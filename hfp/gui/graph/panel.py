"""The selected hypothesis as a causal graph."""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QCheckBox, QSizePolicy

from hfp.errors import LimitError
from hfp.gui.graph.base import HypothesisPanel
from hfp.gui.graph.view import ZOOM_STEP, GraphView
from hfp.gui.layouts import column, row
from hfp.gui.session import Session
from hfp.gui.widgets import button, label, tooltip
from hfp.report.account import Account, title
from hfp.report.causal import causal_diagram
from hfp.report.essentials import entirety, essentials, paths_through
from hfp.report.layout import lay_out
from hfp.report.picture import Picture

if TYPE_CHECKING:
    from hfp.diagnosis.results import Diagnosis, Hypothesis

Drawn = tuple[Account, Picture]
HELP = (
    "Click a finding or state to light its paths. Double-click it to edit. Hover for the numbers."
)


class GraphPanel(HypothesisPanel[Drawn]):
    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self._account: Account | None = None
        self._marks: dict[str, str] = {}
        self._chosen = ""
        self.view = GraphView()
        self.view.setAccessibleName("Causal graph. The outline gives it in words")
        self.heading = label(role="heading", wrap=False)
        self.heading.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        self.everything = QCheckBox("Show all")
        self.everything.setToolTip("Also show lesser links, and effects that no finding shows")

        bar = row((self.heading, 1), self.everything, margin=(8, 2, 4, 0), gap=2)
        for text, name, act in (
            (" − ", "Zoom out", lambda: self.view.zoom(1 / ZOOM_STEP)),
            (" + ", "Zoom in", lambda: self.view.zoom(ZOOM_STEP)),
            ("Fit", "Fit the graph to the pane", self.view.fit),
        ):
            control = button(text, act, "link")
            control.setAccessibleName(name)
            control.setToolTip(name)
            bar.addWidget(control)
        column(bar, (self.view, 1), gap=0, parent=self)

        self.everything.toggled.connect(self.invalidate)
        self.view.frame_changed.connect(self.invalidate)
        self.view.clicked.connect(self.light)
        self.view.double_clicked.connect(self._edit)
        self.view.arrow_double_clicked.connect(lambda _, target: self._edit(target))
        session.states_marked.connect(self._mark)

    def plan(self, diagnosis: Diagnosis, hypothesis: Hypothesis) -> Callable[[], Drawn]:
        everything, marks = self.everything.isChecked(), self._marks
        frame, previous = self.view.frame(), self.view.picture

        def draw() -> Drawn:
            account = Account(diagnosis, hypothesis)
            return account, lay_out(causal_diagram(account, everything, marks), frame, previous)

        return draw

    def present(self, result: Drawn | None) -> None:
        self._account, picture = result or (None, None)
        self.view.show_picture(picture)
        text = title(self._account.diagnosis, self._account.hypothesis) if self._account else ""
        self._set_heading("There is no answer to draw" if self.session.workspace.problem else text)
        self.light(self._chosen)

    def refuse(self, error: Exception) -> None:
        if isinstance(error, LimitError):
            self.present(None)
            self._set_heading(f"{error}. See the outline")
        else:
            super().refuse(error)

    def light(self, id: str) -> None:
        account = self._account
        is_drawn = account and (id in account.states or id in account.findings)
        self._chosen = id if is_drawn else ""
        if account and is_drawn:
            drawn = (
                entirety(account)
                if self.everything.isChecked()
                else essentials(account, self._marks)
            )
            self.view.light(paths_through(account, drawn.links, id))
        else:
            self.view.light(())

    def _set_heading(self, text: str) -> None:
        """The names give way to the probability that follows them."""
        metrics, (names, bracket, rest) = self.heading.fontMetrics(), text.rpartition(" (")
        names, figure = (names, bracket + rest) if bracket else (text, "")
        room = self.heading.width() - metrics.horizontalAdvance(figure) - 10
        self.heading.setText(metrics.elidedText(names, Qt.TextElideMode.ElideRight, room) + figure)
        self.heading.setToolTip(tooltip(f"{text}\n\n{HELP}"))

    def _edit(self, id: str) -> None:
        if id in self.session.knowledge.entries:
            self.session.edit_requested.emit(id)

    def _mark(self, marks: dict[str, str]) -> None:
        if marks != self._marks:
            self._marks = dict(marks)
            self.invalidate()
