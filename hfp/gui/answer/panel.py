"""The right column: the differential, with whatever limits the trust that it deserves."""

from collections.abc import Iterator
from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QHBoxLayout, QScrollArea, QVBoxLayout, QWidget

from hfp.errors import ContradictionError, HfpError
from hfp.gui.answer.differential import Differential
from hfp.gui.answer.veil import Veil
from hfp.gui.notice import Notice, Offer
from hfp.gui.session import Session
from hfp.gui.widgets import clear, label, named
from hfp.workspace import edits

Message = tuple[str, str, list[Offer]]  # role, text, offers


class AnswerPanel(QWidget):
    def __init__(self, session: Session) -> None:
        super().__init__(minimumWidth=260)
        self._session = session
        self.differential = Differential(session)
        self.status = label(role="muted", wrap=False)
        self._empty = label("The differential appears here as you enter the case.", "muted")
        self._empty.setContentsMargins(10, 10, 10, 10)
        self._notices = QVBoxLayout()
        self._messages: object = None
        self._lay_out()
        session.diagnosis_changed.connect(self._show_answer)
        session.status_changed.connect(self._show_status)
        self._show_answer()

    def match_header(self, height: int) -> None:
        self._header.setFixedHeight(height + 1)

    def add_dangers(self, panel: QWidget) -> None:
        column = self.differential.column
        column.insertWidget(column.indexOf(self.differential.likely) + 1, panel)

    def _lay_out(self) -> None:
        self._header = QWidget()
        self._header.setProperty("role", "header")
        top = QHBoxLayout(self._header)
        top.setContentsMargins(10, 0, 10, 0)
        top.addWidget(label("Differential", wrap=False), 1)
        top.addWidget(self.status)
        content = QWidget()
        content.setProperty("role", "surface")
        column = QVBoxLayout(content)
        column.setContentsMargins(0, 0, 0, 0)
        column.setSpacing(0)
        column.addLayout(self._notices)
        column.addWidget(self._empty)
        column.addWidget(self.differential)
        column.addStretch()
        scroll = named(QScrollArea(widgetResizable=True), "Differential")
        scroll.setProperty("role", "surface")
        scroll.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        scroll.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        scroll.setWidget(content)
        self.veil = Veil(self._session, scroll.viewport())
        layout = QVBoxLayout(self)
        layout.setContentsMargins(0, 0, 0, 0)
        layout.setSpacing(0)
        layout.addWidget(self._header)
        layout.addWidget(scroll)

    def _show_status(self) -> None:
        session = self._session
        if edits.is_blank(session.case) or session.settled:
            self.status.clear()
        else:
            self.status.setText("settling…" if session.current else "updating…")

    def _show_answer(self) -> None:
        diagnosis = self._session.diagnosis
        has_answer = diagnosis is not None and not edits.is_blank(diagnosis.case)
        self.differential.setVisible(has_answer)
        self._empty.setVisible(not has_answer and not self._session.workspace.problem)
        messages = list(self._list_messages(has_answer))
        if (said := [message[:2] for message in messages]) == self._messages:
            return
        self._messages = said
        clear(self._notices)
        self._notices.setSpacing(6)
        self._notices.setContentsMargins(8, 8 if messages else 0, 8, 0)
        for role, text, offers in messages:
            self._notices.addWidget(Notice(text, offers, role))

    def _list_messages(self, has_answer: bool) -> Iterator[Message]:
        session = self._session
        name, problem = session.knowledge.name, session.workspace.problem
        if isinstance(problem, ContradictionError):
            offers = [(f"Take back: {name(id)}", partial(self._forget, id)) for id in problem.ids]
            yield "alarm", str(problem), [*offers]
        elif problem:
            text = str(problem) if isinstance(problem, HfpError) else "No answer could be found."
            yield "alarm", text, [("Undo", session.workspace.undo)]
        for id, true in session.case.assume.items():
            text = f"Supposing {'' if true else 'no '}{name(id)}."
            yield "info", text, [("Stop supposing", partial(self._unsuppose, id))]
        if session.diagnosis and session.diagnosis.caution and (has_answer or session.case.unread):
            yield "notice", session.diagnosis.caution, []

    def _forget(self, id: str) -> None:
        session = self._session
        session.edit_case(edits.forget(session.case, id), f"Take back {session.knowledge.name(id)}")

    def _unsuppose(self, id: str) -> None:
        self._session.edit_case(edits.suppose(self._session.case, id, None), "Stop supposing")
