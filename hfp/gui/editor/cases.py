"""What the edits do to the labelled cases."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtWidgets import QProgressBar, QWidget

from hfp.errors import Cancelled, HfpError
from hfp.gui.editor.drafts import Drafts
from hfp.gui.editor.listing import Item, Listing, remark
from hfp.gui.editor.parts import MARGIN, title
from hfp.gui.layouts import column
from hfp.gui.widgets import button
from hfp.knowledge.base import Knowledge
from hfp.knowledge.copies import shipped_version
from hfp.knowledge.load import named_texts

if TYPE_CHECKING:
    from hfp.evaluation.compare import Comparison

FIGURES = {"top_1": "Right diagnosis first", "top_3": "Right diagnosis in the top three"}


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
        controls = column(self.progress, self.stop, margin=(MARGIN, 0, MARGIN, 0))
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
    cancelled: Cancelled,
) -> Comparison | None:
    from hfp.evaluation.compare import compare  # slow to import
    from hfp.evaluation.labelled import shipped_cases

    before = before or shipped_version(after)
    if before is None:
        raise HfpError("There are no edits yet. Make one, and rerun the cases to see what it did.")
    cases = shipped_cases(before)
    return compare(before, after, cases, progress=progress, cancelled=cancelled) if cases else None
