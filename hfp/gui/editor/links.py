"""The common job: an entry's prior, its causes and its effects, each with its probability."""

from dataclasses import dataclass, replace
from functools import partial
from typing import Any

from PySide6.QtWidgets import QWidget

from hfp.gui.editor.drafts import Drafts
from hfp.gui.editor.fields import NumberLine
from hfp.gui.editor.folding import Folding
from hfp.gui.editor.forms import Form, focus, shown_at_first
from hfp.gui.editor.odds import OddsRow
from hfp.gui.editor.offering import Chooser, Offer, entry_offers
from hfp.gui.editor.parts import SIGN_SIZE, Caption, sign
from hfp.gui.editor.shares import Shares
from hfp.gui.editor.slots import BLANK
from hfp.gui.flow import Flow
from hfp.gui.layouts import column, row
from hfp.gui.widgets import button, label, tooltip
from hfp.knowledge.base import LINK_KINDS
from hfp.knowledge.catalogue import KINDS, Kind, folded, links_from, scale_field
from hfp.knowledge.editing import Key, entry_at, key_of, value_at
from hfp.knowledge.references import Place
from hfp.knowledge.sources import ENTERED
from hfp.knowledge.wording import help_text

SCALE_FIELDS = ("bands", "values", "normal", "given", "unit", "plausible", "normal_range")
PROVENANCE = ("source", "reviewed_by")


@dataclass(frozen=True)
class Relation:
    title: str
    prompt: str
    kind: str
    targets: tuple[str, ...]  # the tables that its links lead to; none if they lead here
    new: tuple[str, ...]  # the kinds of entry that can be made on the spot

    @property
    def meaning(self) -> str:
        cause, effect = ("this alone", "each") if self.targets else ("each alone", "this")
        return f"chance that {cause} {_VERBS[self.kind]} {effect}"


_VERBS = {"causes": "causes", "worsened_by": "brings on", "corrected_by": "prevents"}
_BOTH = ("states", "findings")
RELATIONS = (
    Relation("Caused by", "Add a cause…", "causes", (), ("Disease", "Mechanism")),
    Relation("Worsened by", "Add what worsens it…", "worsened_by", (), ("Mechanism",)),
    Relation("Prevented by", "Add what prevents it…", "corrected_by", (), ("Therapy",)),
    Relation("Leads to", "Add a mechanism or disease…", "causes", ("states",), ("Mechanism",)),
    Relation("Shows as", "Add a finding…", "causes", ("findings",), ("Finding",)),
    Relation("Worsens", "Add what it worsens…", "worsened_by", _BOTH, ()),
    Relation("Prevents", "Add what it prevents…", "corrected_by", _BOTH, ()),
)


def _links(drafts: Drafts, key: Key, relation: Relation) -> list[tuple[Key, Place]]:
    """The entry at the other end of each link, and the link's place. The strongest first."""
    kind, id = relation.kind, key[1]
    found: list[tuple[float, Key, Place]] = []
    if not relation.targets:
        for source, odds in drafts.data(key).get(kind, {}).items():
            p = odds["p"] if isinstance(odds, dict) else odds
            found.append((-1 if p == BLANK else -p, ("states", source), (kind, source)))
        return [link[1:] for link in sorted(found)]
    for other, place, p, strength in links_from(drafts.knowledge, id):
        is_kept = other not in drafts.waiting or value_at(drafts.data(other), place)
        if is_kept and (place[0] == kind or (p is None and kind == "causes")):
            found.append((-strength, other, place))
    for other, draft in drafts.waiting.items():
        if value_at(draft.data, (kind, id)) is not None:
            found.append((-1, other, (kind, id)))
    links = {other: place for _, other, place in sorted(found)}
    return [link for link in links.items() if link[0][0] in relation.targets]


class LinkList(QWidget):
    """The links of one kind into an entry, or out of it."""

    def __init__(self, drafts: Drafts, key: Key, relation: Relation) -> None:
        super().__init__()
        self.drafts, self.key, self.relation = drafts, key, relation
        self.rows: dict[str, Folding] = {}
        self._rows = column(gap=2)
        self._hidden = _links(drafts, key, relation)
        self.more = button(f"Show all {len(self._hidden)}", self._show_all, "link")
        self.chooser = Chooser(relation.prompt, self._offers, self._add)
        meaning = label(relation.meaning, "muted", wrap=False)
        meaning.setToolTip(tooltip(help_text(drafts.slot(key, (relation.kind,)).shape)))
        heading = row((label(relation.title, "heading"), 1), meaning)
        column(heading, self._rows, self.more, self.chooser, parent=self)
        self._show(shown_at_first(len(self._hidden)))

    def reveal(self, id: str) -> Folding | None:
        if any(other[1] == id for other, _ in self._hidden):
            self._show_all()
        return self.rows.get(id)

    def _show_all(self) -> None:
        self._show(len(self._hidden))

    def _show(self, count: int) -> None:
        for other, place in self._hidden[:count]:
            self._add_row(other, place)
        del self._hidden[:count]
        self.more.setVisible(bool(self._hidden))

    def _add_row(self, other: Key, place: Place) -> Folding:
        name, holder = self.drafts.name(other), other if self.relation.targets else self.key
        title = Caption(name, lambda: self.drafts.opened.emit(other, ()))
        remove = sign("×", f"Remove {name}", partial(self._remove, other[1], holder, place))
        widget: Folding
        if place[0] in LINK_KINDS:
            widget = OddsRow(self.drafts, holder, place, title, name, remove)
        else:
            slot = replace(self.drafts.slot(holder, place), label=name)
            widget = Folding(f"Shares: {name}", partial(Shares, slot))
            hint = button("by range" if place[0] == "measure" else "by value", widget.fold, "link")
            widget.lines.addLayout(row((title, 1), hint, widget.toggle, remove, gap=2))
        self.rows[other[1]] = widget
        self._rows.addWidget(widget)
        return widget

    def _remove(self, id: str, holder: Key, place: Place) -> None:
        widget = self.rows.pop(id)
        widget.hide()
        widget.deleteLater()
        self.drafts.slot(holder, place).put(None)

    def _offers(self, text: str) -> list[Offer]:
        relation, name = self.relation, text.strip()
        ids = [
            id
            for table in relation.targets or ("states",)
            for id, entry in getattr(self.drafts.knowledge, table).items()
            if id != self.key[1] and (relation.kind == "causes" or not scale_field(entry))
        ]
        is_name = any(letter.isalpha() for letter in name)
        is_new = is_name and all(
            folded(self.drafts.knowledge.name(id)) != folded(name) for id in ids
        )
        kinds = [kind for kind in KINDS if kind.name in relation.new and is_new]
        new: list[Offer] = [(f"New {kind.name.lower()}: {name}", (kind, name)) for kind in kinds]
        return entry_offers(self.drafts, text, ids) + new

    def _add(self, chosen: str | tuple[Kind, str]) -> None:
        id = chosen if isinstance(chosen, str) else self.drafts.begin(*chosen)[1]
        if other := key_of(self.drafts.knowledge, id):
            widget = self.reveal(id) or self._begin_link(other)
            if not isinstance(widget, OddsRow):
                widget.unfold()
            focus(widget)

    def _begin_link(self, other: Key) -> Folding:
        """It waits for its probability, as none should be made up. Shares start as normal."""
        holder, source = (other, self.key[1]) if self.relation.targets else (self.key, other[1])
        data = self.drafts.data(holder)
        place: Place = (self.relation.kind, source)
        # Without a source of its own it would claim that of the entry's other numbers.
        value: Any = BLANK if data.get("source") == ENTERED else {"p": BLANK, "source": ENTERED}
        if field := scale_field(entry_at(self.drafts.knowledge, holder)):
            place, value = (field, "given", source), data[field].get("normal", [])
        self.drafts.slot(holder, place).put(value)
        widget = self._add_row(other, place)
        if isinstance(widget, OddsRow):
            widget.number.returnPressed.connect(partial(self._go_on, widget.number))
        return widget

    def _go_on(self, number: NumberLine) -> None:
        number.commit()
        if not number.property("doubted"):
            focus(self.chooser)


class LinksForm(QWidget):
    def __init__(self, drafts: Drafts, key: Key) -> None:
        super().__init__()
        self._drafts, self._key = drafts, key
        self.lists: dict[str, LinkList] = {}
        self.scale: Form | None = None
        self.prior: OddsRow | None = None
        self._column = column(gap=12, parent=self)
        entry = drafts.slot(key)
        if field := scale_field(entry.get()):
            self.scale = Form(entry.inner(field), always=SCALE_FIELDS, first=SCALE_FIELDS)
            self._column.addWidget(self.scale)
        else:
            name = "Prior probability" if key[0] == "states" else "Chance with no cause"
            gap = QWidget(minimumWidth=SIGN_SIZE)
            self.prior = OddsRow(drafts, key, ("prior",), label(name, "heading"), name, gap)
            self._column.addWidget(self.prior)
            self._add_lists()
        self.provenance = Form(entry, PROVENANCE, entry.shape.fields.keys() - set(PROVENANCE))
        self._column.addWidget(self.provenance)

    def reveal(self, place: Place) -> QWidget | None:
        """The control for a place within the entry, if this page has it."""
        if self.scale:
            return self.scale.reveal(str(place[1])) if place[1:] else self.scale
        for relation in RELATIONS:
            if relation.kind == place[0] and not relation.targets:
                links = self._list(relation)
                widget = links.reveal(str(place[1])) if place[1:] else None
                if widget and place[2:] and place[2] != "p":
                    widget.unfold()
                return widget or links.chooser
        if self.prior and place[1:]:
            self.prior.unfold()
        return self.prior

    def _add_lists(self) -> None:
        """A rarer kind of link that the entry lacks is only offered, which is quicker to build."""
        chips = []
        for relation in (one for one in RELATIONS if self._key[0] == "states" or not one.targets):
            if relation.kind == "causes" or _links(self._drafts, self._key, relation):
                self._list(relation)
            else:
                chips.append(button(f"+ {relation.title}", partial(self._begin, relation), "chip"))
        self._column.addWidget(Flow(chips))

    def _list(self, relation: Relation) -> LinkList:
        if relation.title not in self.lists:
            above = sum(one.title in self.lists for one in RELATIONS[: RELATIONS.index(relation)])
            links = self.lists[relation.title] = LinkList(self._drafts, self._key, relation)
            self._column.insertWidget(1 + above, links)
            links.show()
        return self.lists[relation.title]

    def _begin(self, relation: Relation) -> None:
        focus(self._list(relation).chooser)
