"""The right column: the differential, with whatever limits the trust that it deserves."""

from collections.abc import Iterator
from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QWidget

from hfp.case.describe import mid_sentence
from hfp.errors import ContradictionError, HfpError
from hfp.gui.answer.differential import Differential
from hfp.gui.answer.veil import Veil
from hfp.gui.layouts import column, row
from hfp.gui.notice import Notice, Offer
from hfp.gui.session import Session
from hfp.gui.widgets import clear, label, scrolling, styled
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
        self._notices = column(gap=6)
        self._messages: object = None
        self._lay_out()
        session.diagnosis_changed.connect(self._show_answer)
        session.status_changed.connect(self._show_status)
        self._show_answer()

    def match_header(self, height: int) -> None:
        self._header.setFixedHeight(height + 1)

    def add_dangers(self, alerts: QWidget, threats: QWidget) -> None:
        """What cannot wait stands first, where no long differential can push it out of sight."""
        parts = self.differential.column
        parts.insertWidget(parts.indexOf(self.differential.likely) + 1, threats)
        parts.insertWidget(0, alerts)

    def _lay_out(self) -> None:
        self._header, content = styled(QWidget(), "header"), QWidget()
        title = label("Differential", wrap=False)
        row((title, 1), self.status, margin=(10, 0, 10, 0), parent=self._header)
        column(self._notices, self._empty, self.differential, None, gap=0, parent=content)
        scroll = scrolling(content, "Differential")
        scroll.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.veil = Veil(self._session, scroll.viewport())
        column(self._header, scroll, gap=0, parent=self)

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
        self._notices.setContentsMargins(8, 8 if messages else 0, 8, 0)
        for role, text, offers in messages:
            self._notices.addWidget(Notice(text, offers, role))

    def _list_messages(self, has_answer: bool) -> Iterator[Message]:
        session = self._session
        name, problem = session.knowledge.name, session.workspace.problem
        if isinstance(problem, ContradictionError):
            offers: list[Offer] = [
                (f"Take back: {name(id)}", partial(self._forget, id)) for id in problem.ids
            ]
            yield "alarm", str(problem), offers
        elif problem:
            text = str(problem) if isinstance(problem, HfpError) else "No answer could be found."
            yield "alarm", text, [("Undo", session.workspace.undo)]
        for id, true in session.case.assume.items():
            text = f"Supposing {'' if true else 'no '}{mid_sentence(name(id))}."
            yield "info", text, [("Stop supposing", partial(self._unsuppose, id))]
        if session.diagnosis and session.diagnosis.caution and (has_answer or session.case.unread):
            yield "notice", session.diagnosis.caution, []

    def _forget(self, id: str) -> None:
        session = self._session
        session.edit_case(edits.forget(session.case, id), f"Take back {session.knowledge.name(id)}")

    def _unsuppose(self, id: str) -> None:
        self._session.edit_case(edits.suppose(self._session.case, id, None), "Stop supposing")
