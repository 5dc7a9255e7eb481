"""Edits, each a pure function from one Knowledge to the next. To undo one, keep the old object.

An entry is named by its key, `(table, id)`. That of `about` is ABOUT.
"""

import re
import unicodedata
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import msgspec

from hfp import yamltext
from hfp.errors import Cancelled, CancelledError, FileError, HfpError
from hfp.knowledge.base import Knowledge
from hfp.knowledge.conditions import PATIENT_TERMS
from hfp.knowledge.faults import Fault, faults, outward_face
from hfp.knowledge.load import ID_SHARING_TABLES, TABLES, check_size, parse_document
from hfp.knowledge.references import Place
from hfp.knowledge.rewriting import replaced, rewrite
from hfp.knowledge.schema import About
from hfp.knowledge.shapes import entry_shapes, plain, same

Key = tuple[str, str]
ABOUT: Key = ("about", "")
MAX_ID_LENGTH = 100
RESERVED_IDS = PATIENT_TERMS | {"and", "or", "not", "of", "is", "family"}


class EditError(HfpError):
    """An edit that would leave the knowledge without a meaning."""

    def __init__(self, message: str, fault: Fault | None = None) -> None:
        super().__init__(message)
        self.fault = fault


@dataclass(frozen=True)
class Change:
    """An entry added or replaced, or with None removed."""

    key: Key
    entry: Any
    new_id: str | None = None
    file: Path | None = None  # for a new entry


def keys(knowledge: Knowledge) -> list[Key]:
    return [ABOUT, *((table, id) for table in TABLES for id in getattr(knowledge.document, table))]


def key_of(knowledge: Knowledge, id: str) -> Key | None:
    """The key of an id, which a state, group or finding has before any other table."""
    tables = (*ID_SHARING_TABLES, *TABLES)
    return next(((table, id) for table in tables if (table, id) in knowledge.files), None)


def entry_at(knowledge: Knowledge, key: Key) -> Any:
    """The entry, or None if there is no such."""
    return knowledge.about if key == ABOUT else getattr(knowledge.document, key[0]).get(key[1])


def name_of(knowledge: Knowledge, key: Key) -> str:
    if key == ABOUT:
        return "About this knowledge"
    return getattr(entry_at(knowledge, key), "name", "") or key[1]


def value_at(data: Any, place: Place) -> Any:
    """The value at a place within an entry or its plain data, or None."""
    for step in place:
        if data is None:
            break
        if isinstance(data, list | tuple):
            data = next(iter(data[int(step) :]), None)
        else:
            data = data.get(step) if isinstance(data, dict) else getattr(data, str(step), None)
    return data


def with_value(data: Any, place: Place, value: Any) -> Any:
    """A copy of plain data with the value at a place set, or with None removed."""
    if not place:
        return value
    step: Any = place[0]
    copy = {} if data is None else data.copy()
    inner = with_value(value_at(copy, (step,)), place[1:], value)
    if inner is not None:
        copy[step] = inner
    elif isinstance(copy, list) or step in copy:
        del copy[step]
    return copy


def to_entry(table: str, data: Any) -> Any:
    try:
        return yamltext.convert(data, entry_shapes()[table].record, "", Path())
    except FileError as error:
        raise EditError(error.cause) from error


def revised(knowledge: Knowledge, key: Key, data: Mapping[str, Any]) -> Change:
    """The change that gives an entry these fields. It ends any earlier review."""
    old, new = entry_at(knowledge, key), to_entry(key[0], data)
    mark = getattr(old, "reviewed_by", "")
    if mark and mark == new.reviewed_by and not same(old, new):
        new = msgspec.structs.replace(new, reviewed_by="")
    return Change(key, new)


def put(knowledge: Knowledge, key: Key, data: Mapping[str, Any]) -> Knowledge:
    """Gives an entry these fields, as `plain` would list them."""
    return apply(knowledge, [revised(knowledge, key, data)])


def set_value(knowledge: Knowledge, key: Key, place: Place, value: Any) -> Knowledge:
    """Sets one field or link of an entry, or with None removes it."""
    return put(knowledge, key, with_value(plain(entry_at(knowledge, key)), place, value))


def add(knowledge: Knowledge, key: Key, data: Mapping[str, Any]) -> Knowledge:
    check_id(knowledge, key)
    return put(knowledge, key, data)


def check_id(knowledge: Knowledge, key: Key, heir: Key | None = None) -> None:
    """Refuses an id that a condition could not name, or that saved cases may mean otherwise."""
    table, id = key
    if not id or len(id) > MAX_ID_LENGTH:
        raise EditError(f"an id has 1 to {MAX_ID_LENGTH} characters")
    if _has_names(table) and (not re.fullmatch(r"[^\W\d]\w*", id) or id in RESERVED_IDS):
        raise EditError(f"'{id}' cannot be an id: begin with a letter, and join words with _")
    for rival in ID_SHARING_TABLES if table in ID_SHARING_TABLES else (table,):
        for other, entry in getattr(knowledge.document, rival).items():
            former = getattr(entry, "formerly", ()) if (rival, other) != heir else ()
            if id == other or id in former:
                verb = "is" if id == other else "was once"
                raise EditError(f"'{id}' {verb} the id of {name_of(knowledge, (rival, other))}")


def fresh_id(knowledge: Knowledge, table: str, name: str) -> str:
    """A free id that resembles a name. In a table without names, the id is the name itself."""
    letters = unicodedata.normalize("NFKD", name.lower()).encode("ascii", "ignore").decode()
    stem = "_".join(re.findall(r"[a-z0-9]+", letters))[:60]
    stem = stem if stem[:1].isalpha() else f"entry_{stem}".rstrip("_")
    if not _has_names(table):
        check_id(knowledge, (table, name))
        return name
    id, number = stem, 1
    while True:
        try:
            check_id(knowledge, (table, id))
        except EditError:
            number += 1
            id = f"{stem}_{number}"
        else:
            return id


def _has_names(table: str) -> bool:
    return "name" in entry_shapes()[table].fields


def apply(
    knowledge: Knowledge, changes: Sequence[Change], cancelled: Cancelled = lambda: False
) -> Knowledge:
    """All the changes as one edit. Raises EditError if the result would have a fault."""
    edited = knowledge
    for change in changes:
        if cancelled():
            raise CancelledError
        edited = apply_unchecked(edited, change)
    check_size(edited.path, edited.document)
    is_local = all(_is_local(knowledge, change) for change in changes)
    changed = [change.key for change in changes if change.key in edited.files]
    for fault in faults(edited, changed if is_local else None):
        raise EditError(f"{name_of(edited, (fault.table, fault.id))}: {fault.message}", fault)
    return edited


def _is_local(knowledge: Knowledge, change: Change) -> bool:
    """It cannot cause a fault in any other entry."""
    old = entry_at(knowledge, change.key)
    return not change.new_id and (old is None or outward_face(old) == outward_face(change.entry))


def apply_unchecked(knowledge: Knowledge, change: Change) -> Knowledge:
    table, id = change.key
    was = entry_at(knowledge, change.key)
    if not change.new_id and same(was, change.entry):
        return knowledge
    file = knowledge.files.get(change.key) or change.file or _home(knowledge, change)
    old = {} if was is None else {id: was}
    new = {} if change.entry is None else {change.new_id or id: change.entry}
    if was is None:  # it follows the last entry of its table in the file
        old = dict(list(_entries_in(knowledge, table, file))[-1:])
        new = old | new
    texts = {**knowledge.texts, file: rewrite(file, knowledge.texts[file], table, old, new)}
    files = dict(knowledge.files)
    value = change.entry
    if change.key != ABOUT:
        files.pop(change.key, None)
        files |= {(table, one): file for one in new}
        value = replaced(getattr(knowledge.document, table), old, new)
        if not old:
            rank = {path: index for index, path in enumerate(texts)}
            value = dict(sorted(value.items(), key=lambda pair: rank[files[table, pair[0]]]))
    document = msgspec.structs.replace(knowledge.document, **{table: value})
    return Knowledge(knowledge.path, texts, document, files)


def _entries_in(knowledge: Knowledge, table: str, file: Path) -> Iterator[tuple[str, Any]]:
    for id, entry in getattr(knowledge.document, table).items():
        if knowledge.files[table, id] == file:
            yield id, entry


def _home(knowledge: Knowledge, change: Change) -> Path:
    """The file for what has none yet: that of the last entry most like it."""
    table, texts = change.key[0], knowledge.texts
    if change.key == ABOUT:
        homes = [file for file in texts if parse_document(file, texts[file]).about != About()]
        return homes[-1] if homes else next(iter(texts))

    def likeness(entry: Any) -> int:
        traits = ("section", "kind", "diagnostic")
        return sum(getattr(entry, one, None) == getattr(change.entry, one, None) for one in traits)

    entries = getattr(knowledge.document, table)
    like = max(reversed(entries), key=lambda id: likeness(entries[id]), default=None)
    return next(iter(texts)) if like is None else knowledge.files[table, like]
