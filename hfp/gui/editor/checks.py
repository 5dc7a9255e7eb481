"""The warnings about the knowledge, each leading to its entry."""

from functools import partial

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from hfp.errors import Cancelled
from hfp.gui.editor.drafts import Drafts
from hfp.gui.editor.listing import Item, Listing, remark
from hfp.gui.editor.parts import MARGIN, title
from hfp.gui.layouts import column
from hfp.gui.widgets import label
from hfp.knowledge.base import Knowledge
from hfp.knowledge.checks import warnings
from hfp.knowledge.faults import Fault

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


def _shifts(knowledge: Knowledge, cancelled: Cancelled) -> list[Fault]:
    from hfp.evaluation.shifts import shifted_priors  # slow to import

    return shifted_priors(knowledge, cancelled)


def _sentence(text: str) -> str:
    return f"{text[:1].upper()}{text[1:]}."
