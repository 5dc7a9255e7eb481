"""The selected hypothesis in words."""

from __future__ import annotations

from collections.abc import Callable
from html import escape
from typing import TYPE_CHECKING

from PySide6.QtWidgets import QFrame, QTextBrowser

from hfp.gui.graph.base import HypothesisPanel
from hfp.gui.layouts import column
from hfp.gui.session import Session
from hfp.gui.theme import colours
from hfp.report.account import Account, title
from hfp.report.outline import outline

if TYPE_CHECKING:
    from hfp.diagnosis.results import Diagnosis, Hypothesis

INDENT, MAX_DEPTH = 20, 8


class OutlinePanel(HypothesisPanel[str]):
    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self.text = QTextBrowser()
        self.text.setAccessibleName("Outline of the hypothesis")
        self.text.setFrameShape(QFrame.Shape.NoFrame)
        self.text.document().setDocumentMargin(14)
        column(self.text, parent=self)

    def plan(self, diagnosis: Diagnosis, hypothesis: Hypothesis) -> Callable[[], str]:
        accent = colours().accent
        return lambda: _html(Account(diagnosis, hypothesis), accent)

    def present(self, result: str | None) -> None:
        place = self.text.verticalScrollBar().value()
        self.text.setHtml(result or "")
        self.text.verticalScrollBar().setValue(place)


def _html(account: Account, accent: str) -> str:
    parts = [f"<h3>{escape(title(account.diagnosis, account.hypothesis))}</h3>"]
    for entry in outline(account):
        depth = entry.depth
        margins = f"margin: {7 if depth else 16}px 0 0 {INDENT * min(depth, MAX_DEPTH)}px"
        name = f"<b{'' if depth else f' style=color:{accent}'}>{escape(entry.lead)}</b>"
        parts.append(f'<p style="{margins}">{name}{escape(entry.rest)}</p>')
    return "".join(parts)
