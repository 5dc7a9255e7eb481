"""Every place where one entry names another, found from the types of the schema."""

from collections.abc import Collection, Iterator
from typing import Any

import msgspec

from hfp.knowledge.base import Knowledge
from hfp.knowledge.document import Document
from hfp.knowledge.shapes import MEASURED, Shape, entry_shapes

Place = tuple[str | int, ...]
Reference = tuple[Place, str, str]
# The tables in which the text of each role names an entry.
NAMED_TABLES = {
    "state": ("states",),
    "finding": ("findings",),
    "section": ("sections",),
    "state or group": ("states", "groups"),
    "state, group or finding": ("states", "groups", "findings"),
    MEASURED: ("findings",),
}


def named_by(knowledge: Knowledge, role: str) -> Collection[str]:
    """The ids that a text of a role may be."""
    if role == MEASURED:
        return dict.fromkeys(id for id in ("age", *knowledge.findings) if is_number(knowledge, id))
    return dict.fromkeys(id for table in NAMED_TABLES[role] for id in getattr(knowledge, table))


def references(document: Document) -> Iterator[tuple[str, str, Place, str, str]]:
    """Every text whose type has a title in the schema: table, id, place, that title, the text."""
    for table in entry_shapes():
        if table != "about":
            for id, entry in getattr(document, table).items():
                for place, role, text in entry_references(table, entry):
                    yield table, id, place, role, text


def entry_references(table: str, entry: Any) -> list[Reference]:
    found: list[Reference] = []
    _collect(entry, entry_shapes()[table], (), found)
    return found


def _collect(value: Any, shape: Shape, place: Place, found: list[Reference]) -> None:
    kind = shape.kind
    if kind == "record" and isinstance(value, msgspec.Struct):
        for attribute, name, part in shape.referring_fields:
            if inner := getattr(value, attribute):
                _collect(inner, part, (*place, name), found)
    elif kind == "mapping" and isinstance(value, dict):
        keys, values = shape.parts
        for key, inner in value.items():
            if keys.role:
                found.append(((*place, key), keys.role, key))
            if values.refers and type(inner) is not float:
                _collect(inner, values, (*place, key), found)
    elif kind == "either":
        for part in shape.parts:
            _collect(value, part, place, found)
    elif kind in ("list", "tuple") and isinstance(value, list | tuple):
        for index, inner in enumerate(value):
            _collect(inner, shape.parts[index if kind == "tuple" else 0], (*place, index), found)
    elif shape.role and isinstance(value, str):
        found.append((place, shape.role, value))


def is_number(knowledge: Knowledge, id: str) -> bool:
    return id == "age" or bool(id in knowledge.findings and knowledge.findings[id].measure)
