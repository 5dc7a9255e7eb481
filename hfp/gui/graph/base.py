"""What the views of a hypothesis share."""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING, Generic, TypeVar

from hfp.gui.session import Session
from hfp.gui.widgets import LivePanel

if TYPE_CHECKING:
    from hfp.diagnosis.results import Diagnosis, Hypothesis

T = TypeVar("T")


class HypothesisPanel(LivePanel, Generic[T]):
    """Prepares its view of the selected hypothesis in the background, then shows it."""

    def __init__(self, session: Session) -> None:
        super().__init__(session.hypothesis_changed, session.theme_changed)
        self.session = session

    def plan(self, diagnosis: Diagnosis, hypothesis: Hypothesis) -> Callable[[], T]:
        """The work to do off the window's thread. It must touch no widget."""
        raise NotImplementedError

    def present(self, result: T | None) -> None:
        raise NotImplementedError

    def refuse(self, error: Exception) -> None:
        self.present(None)
        self.session.failed.emit(error)

    def refresh(self) -> None:
        diagnosis, hypothesis = self.session.diagnosis, self.session.hypothesis
        key = f"{type(self).__name__} {id(self)}"
        if diagnosis and hypothesis:
            work = self.plan(diagnosis, hypothesis)
            self.session.run(key, lambda _: work(), self.present, self.refuse)
        else:
            self.session.workspace.jobs.cancel(key)
            self.present(None)
