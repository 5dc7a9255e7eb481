"""The workspace as Qt sees it: signals for its changes, and results on the window's thread."""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING, TypeVar

from PySide6.QtCore import QObject, Qt, Signal

from hfp.case.model import Case
from hfp.errors import Cancelled
from hfp.knowledge.base import Knowledge
from hfp.workspace.workspace import Change, Workspace

if TYPE_CHECKING:
    from hfp.diagnosis.results import Diagnosis, Hypothesis

T = TypeVar("T")


class Session(QObject):
    case_changed = Signal()
    knowledge_changed = Signal()
    diagnosis_changed = Signal()
    hypothesis_changed = Signal()  # also after every new diagnosis
    status_changed = Signal()  # what is current, saved or can be undone
    theme_changed = Signal()
    started_afresh = Signal()  # with another case or knowledge
    edit_requested = Signal(str)  # open this entry in the knowledge editor
    why_requested = Signal(str)  # explain this disease
    hypothesis_requested = Signal()  # show the selected hypothesis
    entry_requested = Signal(str)  # go to this finding or section in the menus
    save_knowledge_requested = Signal()
    states_marked = Signal(object)  # dict of id -> text, to show on the graph
    failed = Signal(object)  # an exception to tell the user of
    _posted = Signal(object)

    def __init__(self, knowledge: Knowledge, case: Case | None = None) -> None:
        """Answers start with `case`, or else with the first edit."""
        super().__init__()
        self._posted.connect(self._call, Qt.ConnectionType.QueuedConnection)
        self.workspace = Workspace(knowledge, self._posted.emit, self._notify, self.failed.emit)
        self.edit_case = self.workspace.edit_case
        self.edit_knowledge = self.workspace.edit_knowledge
        self.select = self.workspace.select
        if case:
            self.workspace.open(case)

    @property
    def knowledge(self) -> Knowledge:
        return self.workspace.knowledge

    @property
    def case(self) -> Case:
        return self.workspace.case

    @property
    def diagnosis(self) -> Diagnosis | None:
        """The latest answer. Until it is `current`, read it with its own case and knowledge."""
        return self.workspace.diagnosis

    @property
    def hypothesis(self) -> Hypothesis | None:
        return self.workspace.hypothesis

    @property
    def current(self) -> bool:
        return self.workspace.current

    @property
    def settled(self) -> bool:
        return self.workspace.settled

    @property
    def busy(self) -> bool:
        return self.workspace.jobs.busy

    def run(
        self,
        key: str,
        work: Callable[[Cancelled], T],
        done: Callable[[T], None],
        failed: Callable[[Exception], None] | None = None,
        lasting: bool = False,
    ) -> None:
        """Do `work` in the background. A newer job of its key drops it; so does any edit, unless
        it is `lasting`."""
        self.workspace.jobs.submit(
            key, lambda cancelled: [work(cancelled)], done, failed or self.failed.emit, lasting
        )

    def post(self, call: Callable[[], None]) -> None:
        """From any thread, have a call made on the window's."""
        self._posted.emit(call)

    def close(self) -> None:
        self.workspace.jobs.close()

    def _call(self, call: Callable[[], None]) -> None:
        call()

    def _notify(self, change: Change) -> None:
        getattr(self, f"{change}_changed").emit()
