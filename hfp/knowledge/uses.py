"""Where an entry is used, and the edits that must reach every such place."""

import re
from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

from hfp.knowledge import conditions
from hfp.knowledge.base import Knowledge
from hfp.knowledge.editing import (
    Change,
    EditError,
    Key,
    apply,
    apply_unchecked,
    check_id,
    entry_at,
    revised,
    to_entry,
    value_at,
    with_value,
)
from hfp.knowledge.faults import faults
from hfp.knowledge.load import ID_SHARING_TABLES, check_size
from hfp.knowledge.references import NAMED_TABLES, Place, entry_references
from hfp.knowledge.shapes import plain

# Without one of its members a list of these fields would ask less, so what it guards goes too.
_NEEDS_ALL = ("when", "all_of", "numbers")
_NEEDS_ONE = ("any_of", "not_to_miss", "effects")


@dataclass(frozen=True)
class Use:
    key: Key  # of the entry that uses it
    place: Place
    text: str  # the id itself, or the condition that names it
    in_condition: bool


def uses(knowledge: Knowledge, key: Key) -> list[Use]:
    return [
        use for user in knowledge.files for use in _uses_in(user, entry_at(knowledge, user), key)
    ]


def _uses_in(user: Key, entry: Any, key: Key) -> list[Use]:
    return [
        Use(user, place, text, role == "condition")
        for place, role, text in entry_references(user[0], entry)
        if key[1] in text and key in _keys_named(role, text)
    ]


def _keys_named(role: str, text: str) -> list[Key]:
    """Every key that a reference could mean."""
    if role == "condition":
        return [(table, id) for table in ID_SHARING_TABLES for id in _named(text)]
    return [(table, text) for table in NAMED_TABLES.get(role, ())]


def can_rename(key: Key) -> bool:
    """Saved cases name sections, which keep no record of their former ids."""
    return key[0] not in ("about", "sections")


def rename(knowledge: Knowledge, key: Key, new_id: str) -> Knowledge:
    """Changes an id everywhere, and keeps the old one in `formerly` for saved cases."""
    table, id = key
    if not can_rename(key):
        raise EditError("saved cases use this id; change its name instead")
    check_id(knowledge, (table, new_id), heir=key)
    users = dict.fromkeys([*(use.key for use in uses(knowledge, key)), key])
    drafts = {one: with_ids(one[0], entry_at(knowledge, one), {key: new_id}) for one in users}
    own = drafts.pop(key)
    if hasattr(entry_at(knowledge, key), "formerly"):
        own["formerly"] = [*(one for one in own.get("formerly", []) if one != new_id), id]
    changes = [Change(user, to_entry(user[0], data)) for user, data in drafts.items()]
    return apply(knowledge, [*changes, Change(key, revised(knowledge, key, own).entry, new_id)])


def with_ids(table: str, entry: Any, new_ids: Mapping[Key, str]) -> Any:
    """An entry's plain data, with new ids for the entries that it names."""
    data = plain(entry)
    # The deepest first, so that a key is still in place while what lies under it is changed.
    for place, role, text in sorted(entry_references(table, entry), key=lambda one: -len(one[0])):
        new = text
        for key in filter(new_ids.__contains__, _keys_named(role, text)):
            new = _renamed_in(new, key[1], new_ids[key]) if role == "condition" else new_ids[key]
        if new != text:
            data = _retyped(data, place, text, new)
    return data


def delete(knowledge: Knowledge, key: Key) -> Knowledge:
    """Removes an entry with its links, and whatever else has no meaning without it."""
    doomed = [key]
    while doomed:
        gone = doomed.pop()
        knowledge = apply_unchecked(knowledge, Change(gone, None))
        for user in dict.fromkeys(use.key for use in uses(knowledge, gone)):
            entry = entry_at(knowledge, user)
            while entry is not None and (found := _uses_in(user, entry, gone)):
                entry = _pruned(user, _without(plain(entry), found[0], gone[1]), found[0].place)
            if entry is None or _is_about_nothing(user, entry):
                doomed.append(user)
            else:
                knowledge = apply_unchecked(knowledge, revised(knowledge, user, plain(entry)))
    while fault := next(faults(knowledge), None):  # such as too few effects for `at_least`
        user = (fault.table, fault.id)
        data = with_value(plain(entry_at(knowledge, user)), fault.place, None)
        if (entry := _pruned(user, data, fault.place)) is None:
            return delete(knowledge, user)
        knowledge = apply_unchecked(knowledge, revised(knowledge, user, plain(entry)))
    check_size(knowledge.path, knowledge.document)
    return knowledge


def _pruned(key: Key, data: Any, place: Place) -> Any:
    """The entry, less whatever around a place now lacks a field that it must have. Perhaps None."""
    while data is not None:
        try:
            return to_entry(key[0], data)
        except EditError:
            place = place[:-1]
            data = with_value(data, place, None)
    return None


def _is_about_nothing(key: Key, entry: Any) -> bool:
    """The other tables only say things of states and findings."""
    roles = {role for _, role, _ in entry_references(key[0], entry)}
    return key[0] not in ID_SHARING_TABLES and roles <= {"duration"}


def _without(data: Any, use: Use, id: str) -> Any:
    """An entry's data without one use, as if what it names were never true."""
    place, last = use.place, use.place[-1]
    holder = value_at(data, place[:-1])
    if use.in_condition:
        if (rest := _condition_without(use.text, id)) and rest not in holder:
            return _retyped(data, place, use.text, rest)
        if last not in (use.text, "unless"):
            place = place[:-1]
    elif isinstance(last, int):
        if place[-2] in _NEEDS_ALL or (place[-2] in _NEEDS_ONE and len(holder) == 1):
            place = place[:-2]
    elif last == "by" and use.text != "by":
        data = with_value(data, (*place[:-1], "at"), None)
    return with_value(data, place, None)


def _retyped(data: Any, place: Place, old: str, new: str) -> Any:
    """A reference is either the value at its place, or the key that leads there."""
    if value_at(data, place) == old:
        return with_value(data, place, new)
    holder = value_at(data, place[:-1])
    return with_value(data, place[:-1], {new if key == old else key: holder[key] for key in holder})


def _named(condition: str) -> set[str]:
    return {term.id for term in conditions.terms(condition)}


def _renamed_in(condition: str, id: str, new_id: str) -> str:
    """An id opens its term. The same word after `is` would be a value."""
    opening = r"(^|\s(?:and|or|of)\s|,)(\s*(?:(?:not|family)\s+)?)"
    pattern = rf"{opening}{re.escape(id)}(?![^\s<>,])"
    return re.sub(pattern, lambda match: match[1] + match[2] + new_id, condition)


def _condition_without(condition: str, id: str) -> str:
    """The alternatives that can still be met."""
    alternatives = []
    for alternative in " ".join(condition.split()).split(" or "):
        counts = [_count_without(count, id) for count in alternative.split(" and ")]
        if all(counts):
            alternatives.append(" and ".join(counts))
    return " or ".join(alternatives)


def _count_without(count: str, id: str) -> str:
    if id not in _named(count):
        return count
    match = re.fullmatch(r"(\d+) of (.+)", count)
    terms = (
        [term.strip() for term in match[2].split(",") if id not in _named(term)] if match else []
    )
    return f"{match[1]} of {', '.join(terms)}" if match and len(terms) >= int(match[1]) else ""
