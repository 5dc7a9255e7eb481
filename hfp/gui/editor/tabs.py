"""What can be seen of an entry besides its fields: its neighbours, its profile and its uses."""

from typing import Any

from hfp.gui.editor.drafts import Drafts
from hfp.gui.editor.listing import Item, Listing, remark
from hfp.gui.graph.view import GraphView
from hfp.gui.layouts import column
from hfp.gui.widgets import LivePanel
from hfp.knowledge.base import Knowledge
from hfp.knowledge.catalogue import kind_of
from hfp.knowledge.editing import ABOUT, Key, entry_at
from hfp.knowledge.uses import Use, uses
from hfp.knowledge.wording import place_text
from hfp.report.layout import lay_out
from hfp.report.neighbourhood import neighbourhood


class EntryTab(LivePanel):
    def __init__(self, drafts: Drafts) -> None:
        super().__init__(drafts.session.knowledge_changed)
        self.drafts, self.key = drafts, ABOUT

    def refresh(self) -> None:
        if self.key in self.drafts.knowledge.files:
            self.show_entry(self.drafts.knowledge, self.key)

    def show_entry(self, knowledge: Knowledge, key: Key) -> None:
        raise NotImplementedError


class NeighboursTab(EntryTab):
    def __init__(self, drafts: Drafts) -> None:
        super().__init__(drafts)
        self.view = GraphView()
        self.view.clicked.connect(drafts.open)
        self.view.frame_changed.connect(self.invalidate)
        column(self.view, parent=self)

    def show_entry(self, knowledge: Knowledge, key: Key) -> None:
        if key[1] in knowledge.entries:
            self.view.fit()
            self.view.show_picture(lay_out(neighbourhood(knowledge, key[1]), self.view.frame()))


class ProfileTab(EntryTab):
    """How often patients with a state show each finding, through the whole network."""

    def __init__(self, drafts: Drafts) -> None:
        super().__init__(drafts)
        self.listing = Listing("Profile", drafts.open)
        drafts.session.diagnosis_changed.connect(self._resume)
        self._shown: tuple[Knowledge, Key] | None = None
        column(self.listing, parent=self)

    def show_entry(self, knowledge: Knowledge, key: Key) -> None:
        if key[1] not in knowledge.states and key[1] not in knowledge.groups:
            return

        def work(cancelled: object) -> list[Any]:
            from hfp.evaluation.profile import profile  # slow to import

            return profile(knowledge, key[1])

        def done(frequencies: list[Any]) -> None:
            self._shown = (knowledge, key)
            self._list(frequencies)

        def failed(error: Exception) -> None:
            self._shown = (knowledge, key)
            self.listing.show_rows([remark(f"There is no profile: {error}")])

        self.listing.show_rows([remark("Simulating patients…")])
        self.drafts.session.run("profile", work, done, failed)

    def _resume(self) -> None:
        """Any edit to the case drops the work under way."""
        if self._shown != (self.drafts.knowledge, self.key) and self.drafts.session.settled:
            self.invalidate()

    def _list(self, frequencies: list[Any]) -> None:
        intro = (
            "How often simulated patients who have it show each finding, by every route. "
            "The grey bar is for those who do not have it."
        )
        items = [
            Item(
                (one.id, one.label),
                one.label,
                one.id,
                aside=f"{one.with_disease:.0%}",
                bars=(one.with_disease, one.without_disease),
            )
            for one in frequencies
        ]
        self.listing.show_rows([remark(intro if items else "It leads to no finding."), *items])


class UsesTab(EntryTab):
    def __init__(self, drafts: Drafts) -> None:
        super().__init__(drafts)
        self.listing = Listing("Uses", lambda use: drafts.opened.emit(use.key, use.place))
        column(self.listing, parent=self)

    def show_entry(self, knowledge: Knowledge, key: Key) -> None:
        items = use_items(self.drafts, uses(knowledge, key))
        where = remark(f"Its id is {key[1]}, in {knowledge.files[key].name}.")
        self.listing.show_rows([where, *(items or [remark("No other entry names it.")])])


def use_items(drafts: Drafts, found: list[Use]) -> list[Item]:
    return [_use_item(drafts, use) for use in found]


def _use_item(drafts: Drafts, use: Use) -> Item:
    is_own_name = use.place[-1] == use.text and not use.in_condition
    where = place_text(drafts.knowledge, use.key[0], use.place[:-1] if is_own_name else use.place)
    kind = kind_of(use.key[0], entry_at(drafts.knowledge, use.key))
    return Item(use, drafts.name(use.key), use, where, kind.name)
