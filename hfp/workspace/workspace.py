"""The open case and knowledge, their history, and the answer that follows them."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING, Literal

from hfp.case.model import Case
from hfp.errors import Cancelled, HfpError
from hfp.knowledge.base import Knowledge
from hfp.knowledge.load import named_texts
from hfp.workspace.history import History
from hfp.workspace.jobs import Jobs, Post

if TYPE_CHECKING:
    from hfp.diagnosis.results import Diagnosis, Hypothesis

Change = Literal["case", "knowledge", "diagnosis", "hypothesis", "status"]


@dataclass(frozen=True)
class Snapshot:
    knowledge: Knowledge
    case: Case


class Workspace:
    """Tells `notify` what changed, and `report` of unexpected errors, on the owner's thread."""

    def __init__(
        self,
        knowledge: Knowledge,
        post: Post,
        notify: Callable[[Change], None],
        report: Callable[[Exception], None],
    ) -> None:
        self.jobs = Jobs(post)
        self._notify, self._report = notify, report
        self.history = History(Snapshot(knowledge, Case()))
        self.saved_knowledge, self.saved_case = knowledge, self.case
        self.case_path: Path | None = None
        self.diagnosis: Diagnosis | None = None  # the latest answer, perhaps to an earlier case
        self.previous: Diagnosis | None = None  # the settled answer before the last edit
        self.hypothesis: Hypothesis | None = None
        self.problem: Exception | None = None  # why the case has no answer
        self._answered: Snapshot | None = None
        self._chosen: frozenset[str] | None = None
        self._paused = False

    @property
    def knowledge(self) -> Knowledge:
        return self.history.now.knowledge

    @property
    def case(self) -> Case:
        return self.history.now.case

    @property
    def current(self) -> bool:
        """The answer, or the problem, is that of the case and knowledge as they stand."""
        return self._answered is self.history.now

    @property
    def settled(self) -> bool:
        return self.current and (self.diagnosis is None or self.diagnosis.final)

    @property
    def case_modified(self) -> bool:
        return self.case != self.saved_case

    @property
    def knowledge_modified(self) -> bool:
        return named_texts(self.knowledge) != named_texts(self.saved_knowledge)

    def edit_case(self, case: Case, label: str, merge: str = "") -> None:
        if case != self.case:
            self._edit(Snapshot(self.knowledge, case), label, merge)

    def edit_knowledge(
        self, knowledge: Knowledge, label: str, merge: str = "", case: Case | None = None
    ) -> None:
        """`case` changes in the same step, as when an entry that it names is renamed."""
        self._edit(Snapshot(knowledge, case or self.case), label, merge)

    def undo(self) -> None:
        self._travel(self.history.undo)

    def redo(self) -> None:
        self._travel(self.history.redo)

    def open(
        self, case: Case, path: Path | None = None, knowledge: Knowledge | None = None
    ) -> None:
        """Start afresh with a case as saved. Without `knowledge`, its unsaved edits stay."""
        before = self.history.now
        self.history = History(Snapshot(knowledge or self.knowledge, case))
        self.saved_knowledge = knowledge or self.saved_knowledge
        self.saved_case, self.case_path = case, path
        self.previous = self._chosen = None
        self._show(None)
        self._follow(before)

    def use_knowledge(self, knowledge: Knowledge) -> None:
        """Switch to another knowledge base as saved, keeping the case and its unsaved changes."""
        saved_case = self.saved_case
        self.open(self.case, self.case_path, knowledge)
        self.saved_case = saved_case
        self._notify("status")

    def case_saved(self, path: Path) -> None:
        self.saved_case, self.case_path = self.case, path
        self._notify("status")

    def knowledge_saved(self, knowledge: Knowledge) -> None:
        """The knowledge as it now stands on disk, perhaps in a new place."""
        before = self.history.now
        self.saved_knowledge = knowledge
        self.history.now = Snapshot(knowledge, self.case)
        self._follow(before)

    def select(self, hypothesis: Hypothesis) -> None:
        """It stays selected through edits for as long as the answer offers its diagnoses."""
        leading = self.diagnosis and self.diagnosis.hypotheses[:1] == (hypothesis,)
        self._chosen = None if leading else frozenset(hypothesis.diagnoses)
        if hypothesis != self.hypothesis:
            self.hypothesis = hypothesis
            self._notify("hypothesis")

    def pause(self) -> None:
        """Seek no answers until `resume`."""
        self._paused = True

    def resume(self) -> None:
        self._paused = False
        self._seek_answer()

    def _edit(self, snapshot: Snapshot, label: str, merge: str) -> None:
        self._travel(lambda: self.history.push(snapshot, label, merge))

    def _travel(self, step: Callable[[], None]) -> None:
        before, settled = self.history.now, self.settled
        step()
        if self.history.now is not before:
            if settled and not self.history.merged:
                self.previous = self.diagnosis
            self._follow(before)

    def _follow(self, before: Snapshot) -> None:
        self.jobs.cancel_passing()
        self._answered = None
        self._seek_answer()  # first, so that it runs while the views redraw
        if self.knowledge is not before.knowledge:
            self._notify("knowledge")
        if self.case is not before.case:
            self._notify("case")
        self._notify("status")

    def _seek_answer(self) -> None:
        snapshot = self.history.now

        def stages(cancelled: Cancelled) -> Iterator[Diagnosis]:
            from hfp.diagnosis.diagnose import diagnose_in_stages  # slow to import

            return diagnose_in_stages(snapshot.knowledge, snapshot.case, cancelled)

        if not self._paused:
            self.jobs.submit("diagnosis", stages, self._answer, self._fail)

    def _answer(self, diagnosis: Diagnosis) -> None:
        self._answered = self.history.now
        self._show(diagnosis)

    def _fail(self, error: Exception) -> None:
        self._answered = self.history.now
        self._show(None, error)
        if not isinstance(error, HfpError):
            self._report(error)

    def _show(self, diagnosis: Diagnosis | None, problem: Exception | None = None) -> None:
        self.diagnosis, self.problem = diagnosis, problem
        offered = (*diagnosis.hypotheses, *diagnosis.by_weight) if diagnosis else ()
        chosen = (one for one in offered if frozenset(one.diagnoses) == self._chosen)
        self.hypothesis = next(chosen, offered[0] if offered else None)
        for change in ("diagnosis", "hypothesis", "status"):
            self._notify(change)
