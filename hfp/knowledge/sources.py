"""Keeping sources true: a number that the user changes no longer comes from where it did."""

from collections import defaultdict
from collections.abc import Iterator
from itertools import zip_longest
from typing import Any

from hfp.knowledge.base import Knowledge
from hfp.knowledge.editing import Key, entry_at, put, value_at, with_value
from hfp.knowledge.references import Place
from hfp.knowledge.shapes import Shape, entry_shapes, plain

ENTERED = "entered in the editor"
Numbers = dict[Place, float]


def put_credited(knowledge: Knowledge, saved: Knowledge, key: Key, data: Any) -> Knowledge:
    """Puts an entry with its changed numbers marked, unless the mark would touch another line."""
    bare = put(knowledge, key, data)
    marked = _credited(saved, key, plain(entry_at(knowledge, key)), data)
    if marked == data:
        return bare
    credited = put(knowledge, key, marked)
    return (
        credited if _changed_lines(knowledge, credited) == _changed_lines(knowledge, bare) else bare
    )


def _changed_lines(before: Knowledge, after: Knowledge) -> int:
    return sum(
        old != new
        for file, text in after.texts.items()
        if text != before.texts.get(file)
        for old, new in zip_longest(before.texts.get(file, "").splitlines(), text.splitlines())
    )


def _credited(saved: Knowledge, key: Key, before: Any, after: Any) -> Any:
    """An entry's plain data `after` an edit, with the source of each number that it changed.

    A source that the user has given since the last save stays. A number that is typed back to its
    saved value gets its saved source back.
    """
    ids = (key[1], *after.get("formerly", ()))
    original = plain(next(filter(None, (entry_at(saved, (key[0], id)) for id in ids)), None))
    if original is None:
        return after
    shape = entry_shapes()[key[0]]
    as_saved, as_before = _numbers_by_holder(shape, original), _numbers_by_holder(shape, before)
    for holder, numbers in _numbers_by_holder(shape, after).items():
        if numbers.items() <= as_before[holder].items():
            continue
        old_source = _source(original, holder) or saved.about.source
        source = _source(after, holder) or saved.about.source
        mark = _mark(shape.at(holder), _own_source(original, holder), old_source)
        if numbers.items() <= as_saved[holder].items():
            if source == mark:
                after = _with_source(shape, after, holder, _own_source(original, holder))
        elif source and source == old_source and not _is_marked(source, mark):
            after = _with_source(shape, after, holder, mark)
    return after


def _mark(holder: Shape, own_source: str, source: str) -> str:
    if holder.kind != "either":  # an entry's source also speaks for its other numbers
        return f"partly {ENTERED}; otherwise: {source}"
    return f"{ENTERED}; was: {own_source}" if own_source else ENTERED


def _is_marked(source: str, mark: str) -> bool:
    return source.startswith((ENTERED, mark.partition(";")[0]))


def _numbers_by_holder(shape: Shape, data: Any) -> dict[Place, Numbers]:
    """A number's holder is the nearest record around it that can name a source."""
    found: dict[Place, Numbers] = defaultdict(dict)
    for holder, place, number in _numbers(shape, data, (), None):
        found[holder][place] = number
    return found


def _numbers(
    shape: Shape, data: Any, place: Place, holder: Place | None
) -> Iterator[tuple[Place, Place, float]]:
    shape, data = shape.as_record, _as_record(shape, data)
    holder = place if "source" in shape.fields else holder
    if isinstance(data, dict | list):
        for step, inner in data.items() if isinstance(data, dict) else enumerate(data):
            yield from _numbers(shape.at([step]), inner, (*place, step), holder)
    elif shape.kind == "number" and holder is not None:
        yield holder, place, data


def _as_record(shape: Shape, data: Any) -> Any:
    is_bare = shape.kind == "either" and not isinstance(data, dict)
    return {next(iter(shape.as_record.fields)): data} if is_bare else data


def _own_source(data: Any, holder: Place) -> str:
    return value_at(data, (*holder, "source")) or ""


def _source(data: Any, holder: Place) -> str:
    owns = (_own_source(data, holder[:length]) for length in range(len(holder), -1, -1))
    return next(filter(None, owns), "")


def _with_source(shape: Shape, data: Any, holder: Place, source: str) -> Any:
    shape = shape.at(holder)
    record = with_value(_as_record(shape, value_at(data, holder)), ("source",), source or None)
    is_bare = shape.kind == "either" and len(record) == 1
    return with_value(data, holder, next(iter(record.values())) if is_bare else record)
