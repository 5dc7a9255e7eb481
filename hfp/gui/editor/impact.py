"""What the unsaved edits do to the open case."""

from functools import partial

from PySide6.QtCore import Qt

from hfp.case.model import Case
from hfp.case.renaming import carried_over, renames
from hfp.diagnosis.diagnose import diagnose_in_stages
from hfp.diagnosis.shortlist import percent
from hfp.errors import Cancelled
from hfp.gui.editor.drafts import Drafts
from hfp.gui.editor.listing import Item, Listing
from hfp.gui.layouts import column
from hfp.gui.widgets import LivePanel
from hfp.knowledge.base import Knowledge

NOTICEABLE = 0.025  # above the sampling error of two answers
MOST_MOVES = 3


class Impact(LivePanel):
    """The open case's diseases under the saved knowledge, and as edited."""

    def __init__(self, drafts: Drafts) -> None:
        super().__init__(drafts.session.status_changed)
        self.session = drafts.session
        self.listing = Listing("What the edits did to this case", drafts.open, scrolls=False)
        self._before: tuple[Knowledge, Case, dict[str, float]] | None = None
        self.listing.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.listing.viewport().setAutoFillBackground(False)
        self.listing.show_rows([])
        column(self.listing, parent=self)

    def refresh(self) -> None:
        session, saved = self.session, self.session.workspace.saved_knowledge
        self.listing.setEnabled(session.settled)
        if not session.workspace.knowledge_modified or (session.settled and not session.diagnosis):
            self.listing.show_rows([])
        elif session.settled:
            case = carried_over(session.case, session.knowledge, saved)
            if self._before and self._before[:2] == (saved, case):
                self._list(saved, self._before[2])
            else:
                self.listing.setEnabled(False)
                done = partial(self._keep, saved, case)
                session.run("before", partial(_answer, saved, case), done, lambda error: done({}))

    def _keep(self, saved: Knowledge, case: Case, probabilities: dict[str, float]) -> None:
        self._before = (saved, case, probabilities)
        self.invalidate()

    def _list(self, saved: Knowledge, before: dict[str, float]) -> None:
        knowledge, diagnosis = self.session.knowledge, self.session.diagnosis
        ids = renames(saved, knowledge)
        was = {ids.get(id, id): p for id, p in before.items()}
        now = {one.id: one.probability for one in diagnosis.diseases} if diagnosis else {}
        moves = {id: abs(now.get(id, 0) - was.get(id, 0)) for id in now | was}
        moved = sorted((id for id in moves if moves[id] >= NOTICEABLE), key=lambda id: -moves[id])
        items = [
            Item(
                id,
                (knowledge if id in now else saved).name(id),
                id,
                aside=" → ".join(percent(one[id]) if id in one else "none" for one in (was, now)),
                look="result",
            )
            for id in moved[:MOST_MOVES]
        ]
        words = (
            "This case, before → after your edits"
            if items
            else "Your edits leave this case as it was"
        )
        more = f"+{len(moved) - len(items)} more" if len(moved) > len(items) else ""
        heading = Item("", words, aside=more, look="heading" if items else "remark")
        self.listing.show_rows([heading, *items])


def _answer(knowledge: Knowledge, case: Case, cancelled: Cancelled) -> dict[str, float]:
    *_, diagnosis = diagnose_in_stages(knowledge, case, cancelled)
    return {one.id: one.probability for one in diagnosis.diseases}
