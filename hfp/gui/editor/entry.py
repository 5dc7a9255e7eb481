"""One entry: its links, its fields, and what can be seen of it."""

from functools import partial

from PySide6.QtWidgets import QTabWidget, QWidget

from hfp.gui.editor.dialogs import ask_to_delete, ask_to_rename
from hfp.gui.editor.drafts import Drafts
from hfp.gui.editor.fields import Line
from hfp.gui.editor.folding import Folding
from hfp.gui.editor.forms import Form, focus
from hfp.gui.editor.links import LinksForm
from hfp.gui.editor.parts import MARGIN, Caption, Page, title
from hfp.gui.editor.tabs import NeighboursTab, ProfileTab, UsesTab
from hfp.gui.layouts import column, row
from hfp.gui.widgets import LivePanel, button
from hfp.knowledge.base import LINK_KINDS
from hfp.knowledge.catalogue import kind_of
from hfp.knowledge.editing import ABOUT, Key
from hfp.knowledge.references import Place
from hfp.knowledge.uses import delete

LINKED_TABLES = ("states", "findings")
ON_THE_LINKS_TAB = ("prior", *LINK_KINDS, "measure", "choice")
ALWAYS_SHOWN = ("name", "synonyms", "section", "diagnostic", "source", "note", "reviewed_by")


class FormTab(LivePanel):
    """Built anew whenever it is shown, as the other tab may have edited the same entry."""

    def __init__(self, drafts: Drafts, of_links: bool) -> None:
        super().__init__(drafts.replaced)
        self.drafts, self._of_links = drafts, of_links
        self.key, self._built_for = ABOUT, ABOUT
        self.form: Form | LinksForm | None = None
        self.page = Page()
        column(self.page, parent=self)
        drafts.changed.connect(self._outdate_if_hidden)
        drafts.renumbered.connect(self._renumber)

    def refresh(self) -> None:
        is_linked = self.key[0] in LINKED_TABLES
        if self.drafts.data(self.key) is None or (self._of_links and not is_linked):
            return
        if self._of_links:
            self.form = LinksForm(self.drafts, self.key)
        else:
            never = ON_THE_LINKS_TAB if is_linked else ()
            slot = self.drafts.slot(self.key)
            self.form = Form(slot, slot.shape.fields if self.key == ABOUT else ALWAYS_SHOWN, never)
        self.page.show_content(self.form, keep_position=self.key == self._built_for)
        self._built_for = self.key

    def invalidate(self) -> None:
        if self.key != self._built_for:  # even hidden, its widgets would slow every restyling
            self.form = None
            self.page.show_content(QWidget(), keep_position=False)
        super().invalidate()

    def reveal(self, place: Place) -> None:
        form = self.form
        widget = (
            form.reveal(str(place[0])) if isinstance(form, Form) else form and form.reveal(place)
        )
        if widget:
            focus(widget)

    def _renumber(self) -> None:
        if self.form and self.isVisible():
            for line in self.form.findChildren(Line):
                if line.isVisible():
                    line.display()
            for folding in self.form.findChildren(Folding):
                if folding.isVisible():
                    folding.folded()

    def _outdate_if_hidden(self) -> None:
        if not self.isVisible():
            self.invalidate()


class EntryPage(QWidget):
    def __init__(self, drafts: Drafts) -> None:
        super().__init__()
        self.drafts, self.key = drafts, ABOUT
        self.title, self.subtitle = title(), Caption(muted=True)
        self.rename = button("Rename…", lambda: ask_to_rename(self, drafts, self.key), "link")
        self.delete = button("Delete…", self._delete, "link")
        self.links, self.fields = FormTab(drafts, True), FormTab(drafts, False)
        self.neighbours, self.profile = NeighboursTab(drafts), ProfileTab(drafts)
        self.uses = UsesTab(drafts)
        self._tabs = (self.links, self.fields, self.neighbours, self.profile, self.uses)
        self.tabs = QTabWidget(usesScrollButtons=False)
        for tab, name in zip(
            self._tabs, ("Links", "Fields", "Graph", "Profile", "Uses"), strict=True
        ):
            self.tabs.addTab(tab, name)
        self._wanted = 0
        self.tabs.tabBarClicked.connect(self._want)
        margin = (MARGIN, 0, MARGIN - 4, 0)
        head = row((self.subtitle, 1), self.rename, self.delete, margin=margin, gap=0)
        column(self.title, head, self.tabs, gap=0, parent=self)
        drafts.changed.connect(self._follow)

    def show_entry(self, key: Key, place: Place = ()) -> None:
        """Call it while this page is hidden, so that only the tab that is wanted is built."""
        self.key = key
        for tab in self._tabs:
            tab.key = key
            tab.invalidate()
        self._follow()
        wanted = int(place[0] not in ON_THE_LINKS_TAB) if place else self._wanted
        shown = [index for index in (wanted, 0, 1) if self.tabs.isTabVisible(index)]
        self.tabs.setCurrentIndex(shown[0] if key in self.drafts.knowledge.files else min(shown))

    def reveal(self, place: Place) -> None:
        if place and isinstance(tab := self.tabs.currentWidget(), FormTab):
            tab.reveal(place)

    def _want(self, index: int) -> None:
        self._wanted = max(index, 0)

    def _follow(self) -> None:
        key, data = self.key, self.drafts.data(self.key)
        if data is None:
            return
        table, exists = key[0], key in self.drafts.knowledge.files
        facts = [kind_of(table, data).name]
        if "reviewed_by" in self.drafts.slot(key).shape.fields:
            reviewer = data.get("reviewed_by")
            facts.append(f"✓ {reviewer}" if reviewer else "not reviewed")
        self.title.setText(self.drafts.name(key))
        self.subtitle.say(" · ".join(facts))
        self.rename.setVisible(exists)
        self.delete.setVisible(exists)
        is_disease = exists and table in ("states", "groups")
        offered = (table in LINKED_TABLES, True, is_disease or (exists and table == "findings"))
        for index, is_offered in enumerate((*offered, is_disease, exists)):
            if is_offered != self.tabs.isTabVisible(index):  # else Qt forgets to close the gap
                self.tabs.setTabVisible(index, is_offered)

    def _delete(self) -> None:
        knowledge, key = self.drafts.knowledge, self.key
        ask = partial(ask_to_delete, self, self.drafts, key)
        self.drafts.session.run("delete", lambda cancelled: delete(knowledge, key), ask)
