"""The one way in for what the user enters, which refuses what cannot be true."""

from collections.abc import Callable, Sequence

from msgspec.structs import replace
from PySide6.QtCore import QObject, Signal

from hfp.case.model import Case, Observation
from hfp.case.notes import read_note
from hfp.case.values import doubts, read_value
from hfp.errors import HfpError
from hfp.gui.session import Session
from hfp.workspace import edits


class Recorder(QObject):
    refused = Signal(str)  # why; empty once something has been accepted

    def __init__(self, session: Session, parent: QObject) -> None:
        super().__init__(parent)
        self.session = session

    def record(self, label: str, change: Callable[[Case], Case], merge: str = "") -> bool:
        knowledge, before = self.session.knowledge, self.session.case
        try:
            case = change(before)
        except HfpError as error:
            self.refused.emit(str(error))
            return False
        old = doubts(knowledge, before)
        new = [doubt.message for doubt in doubts(knowledge, case) if doubt not in old]
        self.refused.emit("\n".join(new))
        if not new:
            self.session.edit_case(case, label, merge)
        return not new

    def mark(self, id: str, status: edits.Status) -> None:
        knowledge = self.session.knowledge
        self.record(knowledge.name(id), lambda case: edits.mark(knowledge, case, id, status))

    def toggle(self, id: str, status: edits.Status) -> None:
        now = edits.status_of(self.session.knowledge, self.session.case, id)
        self.mark(id, "unknown" if now == status else status)

    def toggle_listed(self, field: str, id: str) -> None:
        self.record(
            self.session.knowledge.name(id),
            lambda case: edits.include(case, field, id, id not in getattr(case, field)),
        )

    def forget(self, id: str) -> None:
        label = f"Take back {self.session.knowledge.name(id)}"
        self.record(label, lambda case: edits.forget(case, id))

    def observe(
        self, id: str, change: Callable[[list[Observation]], Sequence[Observation]]
    ) -> bool:
        return self.record(
            self.session.knowledge.name(id),
            lambda case: edits.observe(case, id, change(list(case.findings.get(id, ())))),
        )

    def set_result(self, id: str, text: str, at: int = -1) -> bool:
        """Correct one result, by default the latest. No text removes it."""

        def change(said: list[Observation]) -> list[Observation]:
            said = said or [Observation()]
            old = said[at]
            if text.strip():
                new = read_value(self.session.knowledge, id, text)
                said[at] = replace(new, baseline=old.baseline, ago=old.ago)
            else:
                del said[at]
            return said

        return self.observe(id, change)

    def read(self, text: str, instead_of: str = "") -> bool:
        """Add a note to the case, perhaps in place of a phrase that was not understood."""

        def change(case: Case) -> Case:
            rest = edits.include(case, "unread", instead_of, False)
            return read_note(text, self.session.knowledge, rest).case

        return self.record("Typed entry" if text else "Dismiss phrase", change)
