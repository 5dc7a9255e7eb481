"""Between the controls and the session: an edit applies at once, or waits until it is whole."""

from dataclasses import dataclass
from functools import partial
from typing import Any

from PySide6.QtCore import QObject, Signal

from hfp.case.renaming import carried_over
from hfp.errors import HfpError
from hfp.gui.editor.slots import BLANK, Slot, blank
from hfp.gui.session import Session
from hfp.knowledge.base import Knowledge
from hfp.knowledge.catalogue import Kind
from hfp.knowledge.editing import EditError, Key, entry_at, fresh_id, key_of, name_of
from hfp.knowledge.faults import Fault
from hfp.knowledge.references import Place
from hfp.knowledge.shapes import entry_shapes, plain, same
from hfp.knowledge.sources import ENTERED, put_credited


@dataclass(frozen=True)
class Draft:
    data: dict[str, Any]
    base: Any  # the entry that it was begun from
    problem: str
    place: Place  # where the problem lies, if that is known


class Drafts(QObject):
    changed = Signal()  # after every edit, applied or not
    replaced = Signal()  # the controls no longer show what there is, as after an undo
    renumbered = Signal()  # as `replaced`, where only numbers and their sources differ
    opened = Signal(object, object)  # go to this key and place

    def __init__(self, session: Session) -> None:
        super().__init__()
        self.session = session
        self.waiting: dict[Key, Draft] = {}
        self._plain: dict[Key, tuple[Any, Any]] = {}
        self._own = session.knowledge
        session.knowledge_changed.connect(self._follow)

    @property
    def knowledge(self) -> Knowledge:
        return self.session.knowledge

    def data(self, key: Key) -> Any:
        draft = self.waiting.get(key)
        if draft:
            return draft.data
        entry = entry_at(self.knowledge, key)
        if key not in self._plain or self._plain[key][0] is not entry:
            self._plain[key] = entry, plain(entry)
        return self._plain[key][1]

    def name(self, key: Key) -> str:
        draft = self.waiting.get(key)
        return str((draft and draft.data.get("name")) or name_of(self.knowledge, key))

    def slot(self, key: Key, place: Place = ()) -> Slot:
        shape, name = entry_shapes()[key[0]], self.name(key)
        source = self.knowledge.about.source
        if place:
            source = self.data(key).get("source") or source
        get, put = partial(self.data, key), partial(self.put, key)
        slot = Slot(self, shape, name, get, put, source=source)
        for step in place:
            slot = slot.inner(step)
        return slot

    def open(self, id: str) -> None:
        if key := key_of(self.knowledge, id):
            self.opened.emit(key, ())

    def begin(self, kind: Kind, name: str) -> Key:
        """Adds an entry, or the draft of one that needs more than a name."""
        key, shape = (
            (kind.table, fresh_id(self.knowledge, kind.table, name)),
            entry_shapes()[kind.table],
        )
        given = {"name": name, "source": ENTERED}
        required = {field: [BLANK] if one == [] else one for field, one in blank(shape).items()}
        known = {field: text for field, text in given.items() if field in shape.fields}
        self.put(key, required | known | kind.marks)
        return key

    def put(self, key: Key, data: dict[str, Any]) -> None:
        base = entry_at(self.knowledge, key)
        try:
            if (place := _blank_place(data)) is not None:
                raise EditError("fill in the marked field", Fault(*key, place, ""))
            saved = self.session.workspace.saved_knowledge
            edited = put_credited(self.knowledge, saved, key, data)
        except HfpError as error:
            fault = error.fault if isinstance(error, EditError) else None
            place = fault.place if fault and (fault.table, fault.id) == key else ()
            self.waiting[key] = Draft(data, base, str(error), place)
        else:
            self.waiting.pop(key, None)
            self._own = edited
            self.apply(edited, f"{'Add' if base is None else 'Edit'} {name_of(edited, key)}")
        self.changed.emit()

    def apply(self, knowledge: Knowledge, label: str) -> None:
        if knowledge is not self.knowledge:
            case = carried_over(self.session.case, self.knowledge, knowledge)
            self.session.edit_knowledge(knowledge, label, case=case)

    def discard(self, key: Key) -> None:
        self.waiting.pop(key, None)
        self.replaced.emit()
        self.changed.emit()

    def _follow(self) -> None:
        if self.knowledge is not self._own:
            is_same_base = self._own.path.stem == self.knowledge.path.stem
            is_alike = not self.waiting and _only_numbers_differ(self._own, self.knowledge)
            self._own = self.knowledge
            self.waiting = {
                key: draft
                for key, draft in self.waiting.items()
                if is_same_base and draft.base == entry_at(self.knowledge, key)
            }
            (self.renumbered if is_alike else self.replaced).emit()
            self.changed.emit()


def _only_numbers_differ(old: Knowledge, new: Knowledge) -> bool:
    if old.about != new.about or old.files.keys() != new.files.keys():
        return False
    pairs = ((entry_at(old, key), entry_at(new, key)) for key in new.files)
    return all(
        same(_without_numbers(plain(one)), _without_numbers(plain(other)))
        for one, other in pairs
        if one is not other
    )


def _without_numbers(data: Any) -> Any:
    if isinstance(data, dict):
        rest = {key: _without_numbers(inner) for key, inner in data.items() if key != "source"}
        return rest["p"] if list(rest) == ["p"] else rest
    if isinstance(data, list):
        return [_without_numbers(item) for item in data]
    return 0.0 if isinstance(data, float) else data


def _blank_place(data: Any) -> Place | None:
    if not isinstance(data, dict | list):
        return () if data == BLANK else None
    for step, inner in data.items() if isinstance(data, dict) else enumerate(data):
        place = () if step == BLANK else _blank_place(inner)
        if place is not None:
            return (step, *place)
    return None
