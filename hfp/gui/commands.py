"""Opening, saving and exporting, with the questions that keep work from being lost."""

from collections.abc import Callable
from datetime import datetime
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtWidgets import QApplication

from hfp.case.model import Case
from hfp.errors import HfpError
from hfp.gui import dialogs
from hfp.gui.safekeeping import Claim
from hfp.knowledge.base import Knowledge
from hfp.knowledge.copies import open_knowledge
from hfp.knowledge.saving import ChangedOnDiskError, save_knowledge
from hfp.workspace import documents, recovery

if TYPE_CHECKING:
    from hfp.diagnosis.results import Diagnosis, Hypothesis
    from hfp.gui.window import Window

YAML = "*.yaml *.yml"


class Commands:
    def __init__(self, window: "Window") -> None:
        self._window, self._session = window, window.session
        self._workspace, self._preferences = window.session.workspace, window.preferences

    def attempt(self, act: Callable[[], object]) -> bool:
        """False, with the reason shown, if it fails."""
        self._window.banner.withdraw("error")
        try:
            return act() is not False
        except HfpError as error:
            self._session.failed.emit(error)
            return False

    def new(self) -> None:
        if self._may_drop_case():
            self._workspace.open(Case())
            self._window.start_afresh()

    def open(self, path: Path | None = None) -> None:
        kinds = f"Cases and notes ({YAML} *.txt);;All files (*)"
        path = path or dialogs.file_to_open(self._window, "Open", self._preferences.folder(), kinds)
        if not path:
            return
        other = documents.wanted_knowledge(path, self._workspace.knowledge)
        if self._may_drop_case() and (not other or self._may_drop_knowledge()):
            self.load(path, other)

    def load(self, path: Path, knowledge: Knowledge | None = None) -> None:
        documents.open_case(self._workspace, path, knowledge)
        if not documents.is_sample(path):
            self._preferences.add_recent(path)
        self._window.start_afresh()

    def save(self) -> bool:
        return (
            self._save_to(self._workspace.case_path)
            if self._workspace.case_path
            else self.save_as()
        )

    def save_as(self) -> bool:
        proposal = self._workspace.case_path or self._proposal(".yaml")
        path = dialogs.file_to_save(self._window, "Save the case", proposal, "Cases (*.yaml)")
        return self._save_to(path) if path else False

    def save_knowledge(self) -> bool:
        workspace = self._workspace
        try:
            saved = save_knowledge(workspace.knowledge, workspace.saved_knowledge)
        except ChangedOnDiskError:
            from hfp.gui.editor.review import merge_with_disk

            return merge_with_disk(self._session, self._window) and self.save_knowledge()
        workspace.knowledge_saved(saved)
        self._window.flash(f"Saved the knowledge in {saved.path}")
        return True

    def use_knowledge(self, source: str | Path | None) -> None:
        if source and self._may_drop_knowledge():
            self._workspace.use_knowledge(open_knowledge(source))
            self._preferences.setValue("knowledge", str(source))
            self._window.start_afresh()

    def open_knowledge_folder(self) -> None:
        self.use_knowledge(dialogs.folder_to_open(self._window, "Open knowledge", Path.home()))

    def open_knowledge_file(self) -> None:
        kinds = f"Knowledge ({YAML})"
        self.use_knowledge(dialogs.file_to_open(self._window, "Open knowledge", Path.home(), kinds))

    def export_report(self) -> None:
        from hfp.report.document import save_report

        kinds, extra = "PDF (*.pdf);;Plain text (*.txt)", self._window.predictions()
        self._export("report", kinds, lambda of, shown, path: save_report(of, path, shown, extra))

    def export_graph(self) -> None:
        from hfp.report.causal import save_graph

        self._export("graph", "PDF (*.pdf);;SVG (*.svg);;PNG (*.png)", save_graph)

    def copy_report(self) -> None:
        from hfp.report.document import report_text

        def done(text: str) -> None:
            QApplication.clipboard().setText(text)
            self._window.flash("The report is on the clipboard")

        answer = (*self._settled_answer(), self._window.predictions())
        self._window.flash("Writing the report…")
        self._session.run("copy", lambda cancelled: report_text(*answer), done, lasting=True)

    def may_close(self) -> bool:
        return self._may_drop_case() and self._may_drop_knowledge()

    def offer_recovery(self) -> None:
        if orphan := self._window.safekeeping.orphan():
            when = datetime.fromtimestamp(orphan.path.stat().st_mtime).strftime("%d %b, %H:%M")
            offers = [
                ("Restore", partial(self._restore, orphan)),
                ("Discard", partial(self._discard, orphan)),
            ]
            self._window.banner.say("recovery", f"Unsaved work was left on {when}.", offers)

    def _restore(self, orphan: Claim) -> None:
        def restore() -> None:
            recovery.restore(self._workspace, orphan.path)
            self._window.safekeeping.take_over(orphan)
            self._window.start_afresh()

        if not (self.may_close() and self.attempt(restore)):
            orphan.release()
        self.offer_recovery()

    def _discard(self, orphan: Claim) -> None:
        orphan.discard()
        self.offer_recovery()

    def _settled_answer(self) -> tuple["Diagnosis", "Hypothesis"]:
        session = self._session
        if not (session.settled and session.diagnosis and session.hypothesis):
            raise HfpError("There is no settled answer to report yet.")
        return session.diagnosis, session.hypothesis

    def _export(
        self, what: str, kinds: str, write: Callable[["Diagnosis", "Hypothesis", Path], None]
    ) -> None:
        answer = self._settled_answer()
        path = dialogs.file_to_save(
            self._window, f"Export the {what}", self._proposal(".pdf"), kinds
        )
        if path:
            self._window.flash(f"Writing the {what}…")
            self._session.run(
                f"export {path}",
                lambda cancelled: write(*answer, path),
                lambda _: self._window.flash(f"Exported {path.name}"),
                lasting=True,
            )

    def _proposal(self, suffix: str) -> Path:
        return (self._workspace.case_path or self._preferences.folder() / "case").with_suffix(
            suffix
        )

    def _save_to(self, path: Path) -> bool:
        documents.save(self._workspace, path)
        self._preferences.add_recent(path)
        self._window.flash(f"Saved {path.name}")
        return True

    def _may_drop_case(self) -> bool:
        return self._may_drop(self._workspace.case_modified, "this case", self.save)

    def _may_drop_knowledge(self) -> bool:
        modified = self._workspace.knowledge_modified
        return self._may_drop(modified, "the knowledge", self.save_knowledge)

    def _may_drop(self, modified: bool, what: str, save: Callable[[], bool]) -> bool:
        answer = dialogs.ask_to_save(self._window, what) if modified else "discard"
        return self.attempt(save) if answer == "save" else answer == "discard"
