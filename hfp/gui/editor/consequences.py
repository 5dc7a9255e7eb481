"""What the unsaved edits do: to the checks, to the open case, and to the labelled cases."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QProgressBar, QWidget

from hfp.case.model import Case
from hfp.case.renaming import carried_over, renames
from hfp.errors import HfpError
from hfp.gui.editor.drafts import Drafts
from hfp.gui.editor.listing import Item, Listing, remark
from hfp.gui.editor.parts import MARGIN, column, title
from hfp.gui.widgets import LivePanel, button, label
from hfp.knowledge.base import Knowledge
from hfp.knowledge.checks import warnings
from hfp.knowledge.copies import shipped_version
from hfp.knowledge.editing import key_of
from hfp.knowledge.faults import Fault
from hfp.knowledge.load import named_texts

if TYPE_CHECKING:
    from hfp.evaluation.compare import Comparison

NOTICEABLE = 0.025  # above the sampling error of two answers
FIGURES = {"top_1": "Right diagnosis first", "top_3": "Right diagnosis in the top three"}
MOST_MOVES = 3
MOST_WARNINGS = 500


class ChecksPage(QWidget):
    counted = Signal(int)

    def __init__(self, drafts: Drafts) -> None:
        super().__init__()
        self.drafts = drafts
        self.listing = Listing("Checks", lambda target: drafts.opened.emit(*target))
        self._checked: Knowledge | None = None
        self._shifted: Knowledge | None = None
        self._warnings: list[Fault] = []
        self._shifts: list[Fault] = []
        self.busy = label("Still looking for priors that exclusions or loops shift…", "muted")
        self.busy.setContentsMargins(MARGIN, 0, MARGIN, 0)
        column(title("Checks"), self.listing, self.busy, parent=self)

    def check(self) -> None:
        """The slow check, of shifted priors, runs only while this page is shown."""
        knowledge, run = self.drafts.knowledge, partial(self.drafts.session.run, lasting=True)
        if knowledge is not self._checked:
            self._checked, self._shifted, self._shifts = knowledge, None, []
            self.drafts.session.workspace.jobs.cancel("shifts")
            self.busy.hide()
            run("checks", lambda cancelled: warnings(knowledge), self._warn)
        if self.isVisible() and knowledge is not self._shifted:
            self._shifted = knowledge
            self.busy.show()
            run("shifts", partial(_shifts, knowledge), self._shift)

    def _warn(self, found: list[Fault]) -> None:
        self._warnings = found
        self._list()

    def _shift(self, found: list[Fault]) -> None:
        self._shifts = found
        self.busy.hide()
        self._list()

    def _list(self) -> None:
        found = self._warnings + self._shifts
        items = [
            Item(one, self.drafts.name(key), (key, one.place), _sentence(one.message))
            for one in found[:MOST_WARNINGS]
            for key in [(one.table, one.id)]
        ]
        intro = "These are allowed, but look like mistakes. Choose one to go to it."
        clean = (
            "Nothing looks wrong: each state can arise and leads to a finding, each finding has a "
            "cause, and no names clash."
        )
        self.listing.show_rows([remark(intro if items else clean), *items])
        self.counted.emit(len(found))


def _shifts(knowledge: Knowledge, cancelled: Callable[[], bool]) -> list[Fault]:
    from hfp.evaluation.shifts import shifted_priors  # slow to import

    return shifted_priors(knowledge, cancelled)


class Impact(LivePanel):
    """The open case's diseases under the saved knowledge, and as edited."""

    def __init__(self, drafts: Drafts) -> None:
        super().__init__(drafts.session.status_changed)
        self.drafts, self.session = drafts, drafts.session
        self.listing = Listing("What the edits did to this case", self._open, scrolls=False)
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
        from hfp.diagnosis.shortlist import percent  # loaded by now, with the answer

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

    def _open(self, id: str) -> None:
        if key := key_of(self.drafts.knowledge, id):
            self.drafts.opened.emit(key, ())


def _answer(knowledge: Knowledge, case: Case, cancelled: Callable[[], bool]) -> dict[str, float]:
    from hfp.diagnosis.diagnose import diagnose_in_stages  # slow to import

    *_, diagnosis = diagnose_in_stages(knowledge, case, cancelled)
    return {one.id: one.probability for one in diagnosis.diseases}


class CasesPage(QWidget):
    """Reruns the labelled cases with the saved knowledge and the edited one."""

    def __init__(self, drafts: Drafts) -> None:
        super().__init__()
        self.session = drafts.session
        self.listing = Listing("Labelled cases", lambda target: None)
        self.progress = QProgressBar(maximum=100, textVisible=False)
        self.progress.setMaximumHeight(6)
        self.stop = button("Stop", lambda: self._say("Stopped."))
        self._baseline = ""
        self._ran: Knowledge | None = None
        controls = column(self.progress, self.stop)
        controls.setContentsMargins(MARGIN, 0, MARGIN, 0)
        column(title("Labelled cases"), controls, self.listing, parent=self)
        self.session.knowledge_changed.connect(self._outdate)

    def rerun(self) -> None:
        saved, edited = self.session.workspace.saved_knowledge, self.session.knowledge
        is_edited = self.session.workspace.knowledge_modified
        self._baseline = "as last saved" if is_edited else "as shipped"
        self._say("Diagnosing each case before and after your edits…", running=True)
        self._ran = edited

        def progress(share: float) -> None:
            self.session.post(partial(self.progress.setValue, round(100 * share)))

        work = partial(_compare, saved if is_edited else None, edited, progress)
        self.session.run("cases", work, self._list, lambda error: self._say(str(error)), True)

    def _outdate(self) -> None:
        if self._ran and named_texts(self._ran) != named_texts(self.session.knowledge):
            self._ran = None
            self._say("The knowledge has changed since. Rerun the cases to see what that did.")

    def _say(self, text: str, running: bool = False) -> None:
        self.session.workspace.jobs.cancel("cases")
        self.progress.reset()
        self.progress.setVisible(running)
        self.stop.setVisible(running)
        self.listing.show_rows([remark(text)])

    def _list(self, comparison: Comparison | None) -> None:
        if comparison is None:
            self._say("No labelled cases are shipped for this knowledge.")
            return
        count, changes = len(comparison.after.results), comparison.changes
        self._say(
            f"{len(changes)} of {count} cases changed, against the knowledge {self._baseline}."
        )
        was, now = comparison.before.figures, comparison.after.figures
        items = [
            Item(key, name, aside=f"{was[key].count} → {now[key].count}", look="result")
            for key, name in FIGURES.items()
        ]
        for one in changes:
            word = "better" if one.better else "worse"
            items.append(
                Item(
                    one.name, one.name, None, one.summary, word, "good" if one.better else "danger"
                )
            )
        self.listing.show_rows([*self.listing.rows, *items])


def _compare(
    before: Knowledge | None,
    after: Knowledge,
    progress: Callable[[float], None],
    cancelled: Callable[[], bool],
) -> Comparison | None:
    from hfp.evaluation.compare import compare  # slow to import
    from hfp.evaluation.labelled import shipped_cases

    before = before or shipped_version(after)
    if before is None:
        raise HfpError("There are no edits yet. Make one, and rerun the cases to see what it did.")
    cases = shipped_cases(before)
    return compare(before, after, cases, progress=progress, cancelled=cancelled) if cases else None


def _sentence(text: str) -> str:
    return f"{text[:1].upper()}{text[1:]}."
