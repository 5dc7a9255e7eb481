"""All the entries by kind, or those that match a search."""

from typing import Any

from hfp.gui.editor.drafts import Drafts
from hfp.gui.editor.listing import Item, Listing, remark
from hfp.gui.layouts import column
from hfp.gui.widgets import LivePanel
from hfp.knowledge.catalogue import KINDS, find, kind_of
from hfp.knowledge.editing import ABOUT, Key, entry_at, keys

MAX_MATCHES = 100


class Browser(LivePanel):
    def __init__(self, drafts: Drafts) -> None:
        super().__init__(drafts.session.knowledge_changed)
        self.drafts, self._query = drafts, ""
        self._open: set[str] = set()
        self.listing = Listing("Entries of the knowledge", self._choose)
        column(self.listing, parent=self)

    def search(self, text: str) -> None:
        self._query = text.strip()
        self.invalidate()
        self.listing.setCurrentRow(0 if self._query else -1)
        self.listing.scrollToTop()

    def refresh(self) -> None:
        self.listing.show_rows(self._matches() if self._query else self._by_kind())

    def _matches(self) -> list[Item]:
        knowledge = self.drafts.knowledge
        found = find(knowledge, self._query, keys(knowledge))[:MAX_MATCHES]
        items = [Item(key, self.drafts.name(key), key, aside=self._kind(key)) for key in found]
        return items or [remark("Nothing has that name. Use Add to make it.")]

    def _by_kind(self) -> list[Item]:
        members: dict[str, list[Key]] = {kind.name: [] for kind in KINDS}
        for key in keys(self.drafts.knowledge)[1:]:
            members[self._kind(key)].append(key)
        items = [
            remark("Choose an entry to read or correct it. Edits act on the open case at once.")
        ]
        for kind in (kind for kind in KINDS if members[kind.name]):
            is_open, count = kind.name in self._open, str(len(members[kind.name]))
            title = f"{'▾' if is_open else '▸'} {kind.plural}"
            items.append(Item(kind.name, title, kind.name, aside=count, look="heading"))
            if is_open:
                items += sorted(
                    map(self._item, members[kind.name]), key=lambda one: one.title.lower()
                )
        return [*items, Item(ABOUT, self.drafts.name(ABOUT), ABOUT)]

    def _item(self, key: Key) -> Item:
        is_reviewed = getattr(entry_at(self.drafts.knowledge, key), "reviewed_by", "")
        mark = "✓ reviewed" if is_reviewed else ""
        return Item(key, self.drafts.name(key), key, aside=mark, look="good", indent=14)

    def _kind(self, key: Key) -> str:
        return kind_of(key[0], entry_at(self.drafts.knowledge, key)).name

    def _choose(self, target: Any) -> None:
        if isinstance(target, str):
            self._open ^= {target}
            self.refresh()
        else:
            self.drafts.opened.emit(target, ())
