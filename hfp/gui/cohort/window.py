"""The window around the five steps. It opens at once: the libraries load with the first file."""

from __future__ import annotations

from collections.abc import Callable
from importlib import import_module
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import QSignalBlocker, Qt
from PySide6.QtGui import QCloseEvent, QKeySequence
from PySide6.QtWidgets import QMainWindow, QProgressBar, QStackedWidget, QTabBar, QWidget

from hfp.cohort import CohortError, require_extra
from hfp.errors import HfpError
from hfp.gui import dialogs
from hfp.gui.cohort.work import Progress, Work
from hfp.gui.layouts import column, row
from hfp.gui.widgets import button, label

if TYPE_CHECKING:
    from hfp.gui.cohort.desk import Desk

TITLE = "Learn from a cohort"
STEPS = {
    "Load": "Tick the column to predict. Untick any that would not be known in time.",
    "Select": "See which findings tell the most, and what kinds of patient there are.",
    "Learn": "Choose how to find the structure, and whom to test it on.",
    "Validate": "How each method did on patients that it had not seen.",
    "Consult": "Enter what is known of a patient. The rest may stay unknown.",
}
LOAD, SELECT, LEARN, VALIDATE, CONSULT = range(len(STEPS))
TABLES = "Tables (*.csv *.tsv *.txt *.xlsx);;All files (*)"
NETWORKS = "Networks (*.bif *.xdsl *.net);;All files (*)"
FORMATS = "BIF (*.bif);;GeNIe XDSL (*.xdsl);;Hugin NET (*.net)"
CAUTION = "For education and research. Not a medical device; no clinician has reviewed this model."
OUTDATED = "The choices have changed since this model was learned. Learn again to apply them."


class CohortWindow(QMainWindow):
    def __init__(self, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self.setWindowTitle(TITLE)
        self.resize(1240, 700)
        self.work = Work(self)
        self.desk: Desk | None = None
        self._folder = Path()
        self.steps = QTabBar(expanding=False, usesScrollButtons=False)
        self.steps.setAccessibleName("Steps")
        for number, name in enumerate(STEPS, 1):
            self.steps.addTab(f"{number}  {name}")
        self.pages = QStackedWidget()
        self.pages.addWidget(self._welcome())
        self._hint, self.status = label(role="muted"), label(wrap=False)
        self.message, self.outdated = label(role="danger"), label(OUTDATED, "warning")
        self.progress = QProgressBar(textVisible=False)
        self.progress.setAccessibleName("Progress")
        self.progress.setFixedSize(200, 8)
        self.cancel = button("Cancel", self.work.cancel)
        self.forward = button("Next", self._go_on)
        self.forward.setDefault(True)
        self._add_menu()
        self._arrange()
        self.steps.currentChanged.connect(self._update)
        self.steps.currentChanged.connect(self.message.hide)
        self.work.progressed.connect(self._show_progress)
        self.work.idle.connect(self._hide_progress)
        self.work.failed.connect(self._show_error)
        self.message.hide()
        self._hide_progress()
        self._update()
        try:
            require_extra()
        except CohortError as error:
            self._show_error(error)

    def open_table(self, path: Path) -> None:
        def read() -> Callable[[Desk], None]:
            from hfp.cohort.summary import facts_of
            from hfp.cohort.table import read_table

            table = read_table(path)
            facts = [facts_of(column) for column in table.columns.values()]
            return lambda desk: desk.set_table(table, facts)

        self._open(path, read, LOAD)

    def open_network(self, path: Path) -> None:
        def read() -> Callable[[Desk], None]:
            from hfp.cohort.formats import load_network

            network = load_network(path)
            return lambda desk: desk.set_network(network)

        self._open(path, read, CONSULT)

    def save_network(self, path: Path) -> None:
        from hfp.cohort.formats import save_network

        network = self.desk.network if self.desk else None
        assert network
        self.message.hide()
        self.work.run(
            f"save {path}",
            lambda _: save_network(network, path),
            lambda _: self.status.setText(f"Saved as {path.name}."),
        )

    def closeEvent(self, event: QCloseEvent) -> None:
        self.work.close()
        super().closeEvent(event)

    def _open(self, path: Path, read: Callable[[], Callable[[Desk], None]], step: int) -> None:
        """`read` runs in the background, and returns what puts the file on the desk."""

        def work(_: Progress) -> Callable[[Desk], None]:
            require_extra()
            import_module("hfp.gui.cohort.pages")  # its libraries take a second or two
            return read()

        def done(put: Callable[[Desk], None]) -> None:
            self._folder = path.parent
            self.setWindowTitle(f"{path.name} – {TITLE}")
            put(self.desk or self._add_pages())
            self.steps.setCurrentIndex(step)

        self.message.hide()
        self.work.run("open", work, done, f"Reading {path.name}")

    def _add_pages(self) -> Desk:
        from hfp.gui.cohort.pages import PAGES, Desk

        desk = self.desk = Desk(self.work)
        for page in PAGES:
            self.pages.addWidget(page(desk))
        for signal in (
            desk.table_changed,
            desk.plan_changed,
            desk.study_changed,
            desk.model_changed,
        ):
            signal.connect(self._update)
        return desk

    def _welcome(self) -> QWidget:
        page = QWidget()
        layout = column(gap=14, parent=page)
        about = (
            "Open a CSV or xlsx table with one patient a row, and choose what to predict.\n"
            "A network is learned from it, tested on unseen patients, and ready to consult.\n"
            "Nothing leaves this computer."
        )
        texts = label(TITLE, "title", wrap=False), label(about, "muted", wrap=False)
        texts[1].setAlignment(Qt.AlignmentFlag.AlignCenter)
        offers = (
            button("Open a table…", self._ask_table),
            button("Open a network…", self._ask_network, "link"),
        )
        layout.addStretch(2)
        for widget in (*texts, *offers):
            layout.addWidget(widget, alignment=Qt.AlignmentFlag.AlignHCenter)
        layout.addStretch(3)
        return page

    def _add_menu(self) -> None:
        keys, menu = QKeySequence.StandardKey, self.menuBar().addMenu("&File")
        menu.addAction("&Open a table…", QKeySequence(keys.Open), self._ask_table)
        menu.addAction("Open a &network…", QKeySequence("Ctrl+Shift+O"), self._ask_network)
        self._save = menu.addAction("&Save the network…", QKeySequence(keys.Save), self._ask_save)
        self._save_button = button("Save the network…", self._ask_save)
        menu.addSeparator()
        menu.addAction("&Close", QKeySequence(keys.Close), self.close)

    def _arrange(self) -> None:
        top = row(self.steps, (self._hint, 1), gap=20)
        controls = (self.status, self.progress, self.cancel, self._save_button, self.forward)
        bottom = row((label(CAUTION, "muted"), 1), *controls, gap=6)
        self.setCentralWidget(central := QWidget())
        parts = (top, self.message, self.outdated, (self.pages, 1), bottom)
        column(*parts, margin=(14, 2, 14, 10), gap=10, parent=central)

    def _update(self) -> None:
        desk = self.desk
        ready = [False] * len(STEPS)
        if desk:
            held = desk.table, desk.study, desk.study, desk.result, desk.network
            ready = [each is not None for each in held]
        with QSignalBlocker(self.steps):
            for step, enabled in enumerate(ready):
                self.steps.setTabEnabled(step, enabled)
        step = self.steps.currentIndex()
        self.steps.setVisible(any(ready))
        self.pages.setCurrentIndex(step + 1 if ready[step] else 0)
        self._hint.setText(list(STEPS.values())[step] if ready[step] else "")
        self.outdated.setVisible(bool(desk and desk.outdated and step >= LEARN))
        self.forward.setText("Learn" if self._must_learn() else "Next")
        self.forward.setVisible(ready[step] and step < CONSULT)
        self.forward.setEnabled(
            step < CONSULT and (step == LEARN or ready[step + 1]) and self.progress.isHidden()
        )
        self._save.setEnabled(ready[CONSULT])
        self._save_button.setVisible(ready[CONSULT] and step >= LEARN)

    def _must_learn(self) -> bool:
        desk = self.desk
        return bool(
            desk and self.steps.currentIndex() == LEARN and (desk.outdated or not desk.result)
        )

    def _go_on(self) -> None:
        if self.desk and self._must_learn():
            self.message.hide()
            self.desk.learn()
        else:
            self.steps.setCurrentIndex(self.steps.currentIndex() + 1)

    def _show_progress(self, share: float, text: str) -> None:
        self.progress.setRange(0, 100 if share else 0)
        self.progress.setValue(round(100 * share))
        self.status.setText(f"{text}…")
        self._set_waiting(True)

    def _hide_progress(self) -> None:
        if not self.progress.isHidden():
            self.status.clear()
        self._set_waiting(False)

    def _set_waiting(self, waiting: bool) -> None:
        self.progress.setVisible(waiting)
        self.cancel.setVisible(waiting)
        self._update()

    def _show_error(self, error: Exception) -> None:
        self.message.setText(str(error) if isinstance(error, HfpError) else f"Failed: {error!r}")
        self.message.show()

    def _ask_table(self) -> None:
        if path := dialogs.file_to_open(self, "Open a table", self._folder, TABLES):
            self.open_table(path)

    def _ask_network(self) -> None:
        if path := dialogs.file_to_open(self, "Open a network", self._folder, NETWORKS):
            self.open_network(path)

    def _ask_save(self) -> None:
        proposal = self._folder / "network.bif"
        if path := dialogs.file_to_save(self, "Save the network", proposal, FORMATS):
            self.save_network(path)
