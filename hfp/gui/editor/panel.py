"""The side panel in which all of the knowledge can be read and corrected."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QEvent, QObject, QSize, Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QApplication, QLineEdit, QMenu, QPushButton, QStackedWidget, QWidget

from hfp.gui.editor.browser import Browser
from hfp.gui.editor.cases import CasesPage
from hfp.gui.editor.checks import ChecksPage
from hfp.gui.editor.dialogs import ask_to_add
from hfp.gui.editor.drafts import Drafts
from hfp.gui.editor.entry import EntryPage
from hfp.gui.editor.impact import Impact
from hfp.gui.editor.parts import MARGIN, Footer
from hfp.gui.editor.review import offer_shipped
from hfp.gui.layouts import column, row
from hfp.gui.notice import Notice
from hfp.gui.session import Session
from hfp.gui.widgets import LivePanel, button, clear
from hfp.knowledge.catalogue import KINDS, Kind
from hfp.knowledge.copies import review_shipped
from hfp.knowledge.editing import Key
from hfp.knowledge.merging import Review
from hfp.knowledge.references import Place
from hfp.knowledge.shapes import most_entries

Location = Key | QWidget
MOST_NOTICES = 2


class EditorPanel(LivePanel):
    def __init__(self, session: Session) -> None:
        super().__init__(session.status_changed)
        self.session = session
        self.drafts = Drafts(session)
        self.drafts.setParent(self)
        self.browser, self.entry = Browser(self.drafts), EntryPage(self.drafts)
        self.checks, self.cases = ChecksPage(self.drafts), CasesPage(self.drafts)
        self.impact = Impact(self.drafts)
        self.pages = QStackedWidget()
        for page in (self.browser, self.entry, self.checks, self.cases):
            self.pages.addWidget(page)
        self._trail: list[Location] = [self.browser]
        self._compared: object = None
        self._has_update = False
        self._notices = column(margin=(MARGIN - 2, 2, MARGIN - 2, 2))
        column(self._top(), (self.pages, 1), self._bottom(), gap=0, parent=self)
        self.setFocusProxy(self.search)
        self.drafts.opened.connect(self.open)
        self.drafts.changed.connect(self._follow_drafts)
        self.checks.counted.connect(self._count)

    def sizeHint(self) -> QSize:
        return QSize(400, 640)

    def show_entry(self, id: str) -> None:
        self.drafts.open(id)

    def open(self, location: Location, place: Place = ()) -> None:
        if location != self._trail[-1]:
            self._trail.append(location)
        self._show(place)

    def go_back(self) -> None:
        del self._trail[max(len(self._trail) - 1, 1) :]
        self._show()

    def review(self) -> None:
        self._compare_versions(self._offer, "review")

    def refresh(self) -> None:
        session, workspace = self.session, self.session.workspace
        saved, is_edited = workspace.saved_knowledge, workspace.knowledge_modified
        self.save.setEnabled(is_edited)
        if session.settled or not session.diagnosis:  # the answer has the processor first
            self.checks.check()
            if self._compared is not saved:
                self._compared = saved
                self._seek_update()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        """The arrow keys move through the matches while one types."""
        arrows = (Qt.Key.Key_Up, Qt.Key.Key_Down)
        if isinstance(event, QKeyEvent) and event.key() in arrows and self.browser.isVisible():
            return QApplication.sendEvent(self.browser.listing, event)
        return False

    def _top(self) -> QWidget:
        self.back = button("‹", self.go_back)
        self.back.setAccessibleName("Back")
        self.back.setToolTip("Back")
        self.back.setFixedWidth(32)
        self.back.setEnabled(False)
        self.search = QLineEdit(placeholderText="Search the knowledge", clearButtonEnabled=True)
        self.search.setAccessibleName("Search the knowledge")
        self.search.textChanged.connect(self._search)
        self.search.returnPressed.connect(self._take_match)
        self.search.installEventFilter(self)
        self.add = QPushButton("Add")
        menu = QMenu(self.add)
        for kind in (kind for kind in KINDS if kind.table not in ("about", *most_entries())):
            menu.addAction(f"{kind.name}…", partial(self._add, kind))
        self.add.setMenu(menu)
        bar = QWidget()
        row(self.back, (self.search, 1), self.add, margin=MARGIN - 2, parent=bar)
        return bar

    def _bottom(self) -> QWidget:
        self.check = button("Checks", lambda: self.open(self.checks))
        self.rerun = button("Rerun cases", self._rerun)
        self.rerun.setToolTip("Diagnose the labelled cases again, and list those that changed")
        self.save = button("Save knowledge", self.session.save_knowledge_requested.emit)
        margin = (MARGIN - 2, 4, MARGIN - 2, 6)
        buttons = row(self.check, self.rerun, None, self.save, margin=margin)
        bar = Footer()
        column(self._notices, self.impact, buttons, margin=(0, 3, 0, 0), gap=0, parent=bar)
        return bar

    def _show(self, place: Place = ()) -> None:
        while isinstance(here := self._trail[-1], tuple) and self.drafts.data(here) is None:
            self._trail.pop()
        self.back.setEnabled(len(self._trail) > 1)
        if isinstance(here, QWidget):
            self.pages.setCurrentWidget(here)
            self.checks.check()
            return
        self.entry.hide()
        self.entry.show_entry(here, place)
        self.pages.setCurrentWidget(self.entry)
        self.entry.show()
        self.entry.reveal(place)

    def _search(self, text: str) -> None:
        self.open(self.browser)
        self.search.setFocus()
        self.browser.search(text)

    def _take_match(self) -> None:
        if self.browser.isVisible():
            self.browser.listing.choose_current()
        else:
            self._search(self.search.text())

    def _add(self, kind: Kind) -> None:
        ask_to_add(self, self.drafts, kind, self.search.text() if self.browser.isVisible() else "")

    def _rerun(self) -> None:
        self.open(self.cases)
        self.cases.rerun()

    def _count(self, count: int) -> None:
        self.check.setText(f"Checks: ⚠ {count}" if count else "Checks: ✓")

    def _follow_drafts(self) -> None:
        here = self._trail[-1]
        if isinstance(here, tuple) and self.drafts.data(here) is None:
            self._show()
        self._notify()

    def _notify(self) -> None:
        clear(self._notices)
        for key, draft in list(self.drafts.waiting.items())[-MOST_NOTICES:]:
            name = self.drafts.name(key)
            problem = draft.problem.removeprefix(f"{name}: ")
            offers = [("Show", partial(self.open, key, draft.place))]
            offers.append(("Discard", partial(self.drafts.discard, key)))
            self._notices.addWidget(Notice(f"Not applied yet to {name}: {problem}.", offers))
        if self._has_update:
            text = "A newer version of the shipped knowledge has arrived."
            self._notices.addWidget(Notice(text, [("Review its changes…", self.review)]))

    def _seek_update(self) -> None:
        self._compare_versions(self._note_update, "shipped")

    def _note_update(self, review: Review | None) -> None:
        self._has_update = review is not None
        self._notify()

    def _offer(self, review: Review | None) -> None:
        self._note_update(review)
        if review:
            offer_shipped(self.session, self, review).accepted.connect(self._seek_update)

    def _compare_versions(self, done: Callable[[Review | None], None], job: str) -> None:
        knowledge = self.session.knowledge

        def deliver(review: Review | None) -> None:
            if knowledge is self.session.knowledge:
                done(review)
            else:
                self._compare_versions(done, job)

        self.session.run(job, lambda _: review_shipped(knowledge), deliver, lasting=True)
