"""The main window: the case on the left, its explanation in the middle, the differential right."""

from collections.abc import Callable
from functools import partial
from importlib import import_module
from pathlib import Path
from typing import TYPE_CHECKING, cast

from PySide6.QtCore import QSize
from PySide6.QtGui import QCloseEvent, QKeyEvent
from PySide6.QtWidgets import QApplication, QLineEdit, QMainWindow, QSplitter, QWidget

from hfp.errors import Cancelled, CancelledError, HfpError
from hfp.gui.answer.panel import AnswerPanel
from hfp.gui.answer.views import LazyTabs, Views
from hfp.gui.banner import Banner
from hfp.gui.commands import Commands
from hfp.gui.entry.panel import CasePanel
from hfp.gui.layouts import column
from hfp.gui.memory import Collector
from hfp.gui.menubar import MenuBar
from hfp.gui.preferences import Preferences
from hfp.gui.safekeeping import Safekeeping
from hfp.gui.session import Session
from hfp.gui.status import StatusBar
from hfp.gui.theme import follow_theme
from hfp.knowledge.base import Knowledge
from hfp.knowledge.copies import review_shipped
from hfp.workspace import documents
from hfp.workspace.edits import is_blank
from hfp.workspace.suggestions import prepare

if TYPE_CHECKING:
    from hfp.circulation.predict import Prediction
    from hfp.gui.advice.why import WhyPanel
    from hfp.gui.circulation.panel import CirculationPanel
    from hfp.gui.editor.panel import EditorPanel

EDITOR_WIDTH = 470
HYPOTHESIS_VIEWS = ("Graph", "Outline", "Compare", "Hemodynamics")


class Window(QMainWindow):
    def __init__(self, knowledge: Knowledge) -> None:
        super().__init__()
        self.collector = Collector(self)
        self.preferences = Preferences()
        follow_theme(self, self.preferences.text("theme"))
        self.session = session = Session(knowledge)
        session.workspace.pause()
        self.ready = False
        self.samples: list[documents.Sample] = []
        self._knowledge_path: Path | None = None
        self._cohort: QWidget | None = None
        self.safekeeping = Safekeeping(session)
        self.banner = Banner()
        self.case_panel = CasePanel(session)
        self.side = LazyTabs(session, "Case and knowledge")
        self.side.add("Case", lambda _: self.case_panel)
        self.views = Views(session)
        self.answer = AnswerPanel(session)
        self.commands = Commands(self)
        self.menus = MenuBar(self)
        self.status = StatusBar(session, self.menus.knowledge)
        self._lay_out()
        self._connect()
        self._follow_status()
        self.case_panel.box.setFocus()

    def start(self) -> None:
        """Load the engine in the background. Until it is ready a case can be entered."""
        self.commands.offer_recovery()
        self.session.run("engine", self._load_engine, self._add_panels, lasting=True)

    def carry_out(self, act: Callable[[], object]) -> None:
        """A command from a menu, which first takes in a value that is still being typed."""
        self._finish_typing()
        self.commands.attempt(act)

    def start_afresh(self) -> None:
        self.side.open("Case")
        self.case_panel.start_afresh()
        self.session.started_afresh.emit()

    def flash(self, text: str) -> None:
        self.status.flash(text)

    def focus_box(self) -> None:
        self.side.open("Case")
        self.case_panel.box.setFocus()
        self.case_panel.box.selectAll()

    def focus_differential(self) -> None:
        self.answer.differential.likely.list.setFocus()

    def show_view(self, title: str) -> None:
        self.views.tabs.open(title)
        self.views.tabs.setFocus()

    def editor(self) -> "EditorPanel":
        if not self.ready:
            raise HfpError("The knowledge editor opens once the engine is prepared.")
        return cast("EditorPanel", self.side.open("Knowledge"))

    def predictions(self) -> list["Prediction"]:
        """What the user has had predicted for this answer, for its report."""
        if self.views.tabs.title() != "Hemodynamics":  # hidden, it may belong to an earlier case
            return []
        prediction = cast("CirculationPanel", self.views.tabs.panel("Hemodynamics")).prediction
        return [prediction] if prediction else []

    def toggle_editor(self) -> None:
        if self.side.title() == "Case":
            self.editor().setFocus()
        else:
            self.focus_box()

    def open_cohort(self) -> None:
        from hfp.gui.cohort.window import CohortWindow

        self._cohort = self._cohort or CohortWindow(self)
        self._cohort.show()
        self._cohort.raise_()

    def choose_theme(self, theme: str) -> None:
        self.preferences.setValue("theme", theme)
        self._follow_theme()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """A letter that nothing else wants begins an entry."""
        if event.text().isalnum() and self.side.title() == "Case":
            self.case_panel.type(event.text())
        else:
            super().keyPressEvent(event)

    def closeEvent(self, event: QCloseEvent) -> None:
        self._finish_typing()
        if not self.commands.may_close() or (self._cohort and not self._cohort.close()):
            event.ignore()
            return
        self.side.open("Case")
        self.preferences.setValue("geometry", self.saveGeometry())
        self.preferences.setValue("columns", self.columns.saveState())
        self.preferences.sync()
        self.hide()
        self.session.close()
        self.safekeeping.close()
        self.collector.resign()

    def _lay_out(self) -> None:
        self.columns = QSplitter(childrenCollapsible=False, handleWidth=1)
        for widget in (self.side, self.views, self.answer):
            self.columns.addWidget(widget)
        self.columns.setStretchFactor(1, 1)
        self.side.setMinimumWidth(self.case_panel.minimumWidth())
        centre = QWidget()
        column(self.banner, (self.columns, 1), gap=0, parent=centre)
        self.setCentralWidget(centre)
        self.answer.match_header(self.side.tabBar().sizeHint().height())
        self.setStatusBar(self.status)
        self.setMinimumSize(900, 520)
        if not self.restoreGeometry(self.preferences.state("geometry")):
            self.resize(self.screen().availableSize().boundedTo(QSize(1700, 1000)))
        if not self.columns.restoreState(self.preferences.state("columns")):
            self.share_columns()
        self._case_columns = self.columns.sizes()

    def share_columns(self) -> None:
        left, right = round(190 + 0.115 * self.width()), round(170 + 0.105 * self.width())
        self.columns.setSizes([left, self.width() - left - right, right])

    def _connect(self) -> None:
        session = self.session
        session.failed.connect(self.banner.tell_of)
        session.status_changed.connect(self._follow_status)
        session.status_changed.connect(self.collector.rest.start)
        session.knowledge_changed.connect(self._offer_views)
        session.why_requested.connect(self._explain)
        session.hypothesis_requested.connect(self._show_hypothesis)
        session.entry_requested.connect(self._ask)
        session.edit_requested.connect(self._edit)
        session.save_knowledge_requested.connect(self.menus.actions["Save knowledge"].trigger)
        self.side.currentChanged.connect(self._make_room)
        self.views.welcome.samples.chosen.connect(self._open_sample)
        QApplication.styleHints().colorSchemeChanged.connect(self._follow_theme)

    def _load_engine(self, cancelled: Cancelled) -> None:
        if is_blank(self.session.case):  # else its answer comes first
            prepare(self.session.knowledge)
        from hfp.diagnosis.diagnose import warm_up

        def progress(share: float) -> None:
            if cancelled():
                raise CancelledError
            self.session.post(partial(self._show_progress, share))

        warm_up(progress)
        import_module("hfp.gui.panels")

    def _show_progress(self, share: float) -> None:
        self.views.progress.setValue(round(100 * share))
        self.status.show_progress(share)

    def _add_panels(self, _: None) -> None:
        from hfp.gui import panels

        self.ready = True
        self.status.show_progress(1)
        self.session.workspace.resume()
        self.views.add_views(panels.VIEWS)
        self.menus.add_views(list(panels.VIEWS))
        self.side.add("Knowledge", panels.EditorPanel)
        dangers = panels.DangersPanel(self.session)
        self.answer.add_dangers(dangers.alerts, dangers)
        self._offer_views()
        self.collector.settle()

    def _offer_views(self) -> None:
        if self.ready:
            from hfp.gui.panels import VIEWS, has_view

            for at, title in enumerate(VIEWS):
                offered = has_view(self.session.knowledge, title)
                self.views.tabs.setTabVisible(at, offered)
                self.menus.actions[title].setEnabled(offered)

    def _follow_status(self) -> None:
        workspace = self.session.workspace
        name = workspace.case_path.name if workspace.case_path else workspace.case.title
        self.setWindowTitle(f"{name.replace('[*]', '') or 'New case'}[*] — hfp")
        self.setWindowModified(workspace.case_modified)
        if (saved := workspace.saved_knowledge).path != self._knowledge_path:
            self._knowledge_path = saved.path
            self._offer_samples([])
            for topic in ("help", "newer"):  # they speak of the knowledge that has gone
                self.banner.withdraw(topic)
            run, origin = partial(self.session.run, lasting=True), documents.origin(saved)
            run("samples", lambda _: documents.samples(origin), self._offer_samples)
            run("newer", lambda _: review_shipped(saved), self._offer_newer)

    def _offer_newer(self, changes: object) -> None:
        if changes:
            text = "The shipped knowledge has changes that your copy lacks."
            review = partial(self.carry_out, lambda: self.editor().review())
            self.banner.say("newer", text, [("Review", review), ("Later", lambda: None)])

    def _offer_samples(self, samples: list[documents.Sample]) -> None:
        self.samples = samples
        self.views.welcome.offer(samples)

    def _open_sample(self, path: Path) -> None:
        self.carry_out(partial(self.commands.open, path))

    def _follow_theme(self) -> None:
        follow_theme(self, self.preferences.text("theme"))
        self.session.theme_changed.emit()

    def _explain(self, id: str) -> None:
        cast("WhyPanel", self.views.tabs.open("Why")).show_disease(id)

    def _show_hypothesis(self) -> None:
        if self.views.tabs.title() not in HYPOTHESIS_VIEWS:
            self.views.tabs.open("Graph")

    def _ask(self, id: str) -> None:
        self.side.open("Case")
        self.case_panel.ask(id)

    def _edit(self, id: str) -> None:
        self.commands.attempt(lambda: self.editor().show_entry(id))

    def _make_room(self) -> None:
        """The editor borrows width from the middle column, and gives it back."""
        if self.side.title() == "Case":
            self.columns.setSizes(self._case_columns)
            return
        left, middle, right = self._case_columns = self.columns.sizes()
        extra = max(0, EDITOR_WIDTH - left)
        self.columns.setSizes([left + extra, middle - extra, right])

    def _finish_typing(self) -> None:
        field = self.focusWidget()
        if isinstance(field, QLineEdit):
            field.editingFinished.emit()
        elif field:
            field.clearFocus()
            field.setFocus()
