"""Choosing which changes of another version to take in."""

from collections.abc import Callable
from functools import partial
from textwrap import shorten

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QListWidget, QListWidgetItem, QWidget

from hfp.case.renaming import carried_over
from hfp.gui.editor.dialogs import Prompt
from hfp.gui.layouts import row
from hfp.gui.session import Session
from hfp.gui.widgets import button, label, tooltip
from hfp.knowledge.base import Knowledge
from hfp.knowledge.copies import decline
from hfp.knowledge.editing import entry_at, name_of
from hfp.knowledge.merging import Difference, Review
from hfp.knowledge.saving import review_disk
from hfp.knowledge.shapes import entry_shapes
from hfp.knowledge.wording import changes_text, place_text

MOST_LETTERS = 240
JOB = "take changes"
VERB = "Take the ticked changes"


class ReviewDialog(Prompt):
    """What both sides changed starts unticked, so that nothing is overwritten unasked."""

    def __init__(
        self,
        session: Session,
        parent: QWidget,
        review: Review,
        words: tuple[str, str, str],
        take: Callable[[Knowledge, list[Difference]], None],
    ) -> None:
        """`words` are the title, the introduction, and what a conflict would replace.

        `take` is given the result, and the changes that were left out of it.
        """
        title, intro, rival = words
        super().__init__(parent, title, VERB)
        self.review, self._done, self._session = review, take, session
        self.rejected.connect(lambda: session.workspace.jobs.cancel(JOB))
        self._differences = sorted(review.differences, key=lambda one: not one.conflict)
        self.list = QListWidget()
        self.list.setWordWrap(True)
        self.list.setAlternatingRowColors(True)
        self.list.setSpacing(2)
        self.list.setAccessibleName("Changes")
        self.list.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        for difference in self._differences:
            item = QListWidgetItem(_described(review, difference, rival, MOST_LETTERS), self.list)
            if "[...]" in item.text():
                item.setToolTip(tooltip(_described(review, difference, rival, 10 * MOST_LETTERS)))
            _tick(item, not difference.conflict)
        renamed = ", ".join(f"{key[1]} → {id}" for key, id in review.renames)
        self.body.addWidget(label(intro + (f" These ids change: {renamed}." if renamed else "")))
        self.body.addWidget(self.list)
        every = button("Tick all", lambda: self._tick_all(True), "link")
        none = button("Tick none", lambda: self._tick_all(False), "link")
        self.body.addLayout(row(None, every, none))
        self.resize(620, 480)

    def _tick_all(self, ticked: bool) -> None:
        for index in range(self.list.count()):
            _tick(self.list.item(index), ticked)

    def accept(self) -> None:
        """A new version can change thousands of entries, so they are written in the background."""
        taken: list[Difference] = []
        left: list[Difference] = []
        for index, difference in enumerate(self._differences):
            is_ticked = self.list.item(index).checkState() == Qt.CheckState.Checked
            (taken if is_ticked else left).append(difference)
        self._wait(True)
        work, done = partial(self.review.take, taken), partial(self._taken, left)
        self._session.run(JOB, work, done, self._refused, lasting=True)

    def _wait(self, is_waiting: bool) -> None:
        self.list.setDisabled(is_waiting)
        self.confirm.setDisabled(is_waiting)
        self.confirm.setText("Taking them in…" if is_waiting else VERB)

    def _taken(self, left: list[Difference], knowledge: Knowledge) -> None:
        self._wait(False)
        self.close_after(partial(self._done, knowledge, left))

    def _refused(self, error: Exception) -> None:
        self._wait(False)
        self.refuse(error)


def offer_shipped(session: Session, parent: QWidget, review: Review) -> ReviewDialog:
    def take(knowledge: Knowledge, left: list[Difference]) -> None:
        decline(session.knowledge, left)
        _use(session, knowledge, "Take in shipped changes")

    intro = (
        "The shipped knowledge has changed since you copied it. What you leave unticked is not "
        "offered again."
    )
    words = "Shipped changes", intro, "your own change"
    dialog = ReviewDialog(session, parent, review, words, take)
    dialog.open()
    return dialog


def merge_with_disk(session: Session, parent: QWidget) -> bool:
    """After a ChangedOnDiskError: whether the edits now rest on the disk's files, to be saved."""
    on_disk, review = review_disk(session.knowledge, session.workspace.saved_knowledge)

    def take(knowledge: Knowledge, left: list[Difference]) -> None:
        session.workspace.saved_knowledge = on_disk
        _use(session, knowledge, "Merge with the files on disk")

    intro = (
        "Something else has changed these files since you opened them. Its changes are kept. "
        "Tick which of your own edits to add to them."
    )
    words = "Changed on disk", intro, "the change on disk"
    return bool(ReviewDialog(session, parent, review, words, take).exec())


def _use(session: Session, knowledge: Knowledge, action: str) -> None:
    case = carried_over(session.case, session.knowledge, knowledge)
    session.edit_knowledge(knowledge, action, case=case)


def _tick(item: QListWidgetItem, ticked: bool) -> None:
    item.setCheckState(Qt.CheckState.Checked if ticked else Qt.CheckState.Unchecked)


def _described(review: Review, difference: Difference, rival: str, letters: int) -> str:
    key, place = difference.key, difference.place
    knowledge = review.theirs if entry_at(review.theirs, key) else review.mine
    shape = entry_shapes()[key[0]].at(place)
    where = filter(None, [name_of(knowledge, key), place_text(knowledge, key[0], place)])
    theirs, mine = (
        shorten("; ".join(changes_text(knowledge, shape, difference.base, new)), letters)
        for new in (difference.theirs, difference.mine)
    )
    return f"{' › '.join(where)}\n{theirs}" + (
        f"\n⚠ This would replace {rival}: {mine}" * bool(mine)
    )
