"""Carrying an open case between versions of the knowledge that differ in their ids."""

from typing import TypeVar

from msgspec.structs import replace

from hfp.case.model import Case, Expected
from hfp.knowledge.base import Knowledge

R = TypeVar("R", Case, Expected)
_LISTS = ("known", "therapies", "denied", "stopped", "family", "unassumed")


def renames(old: Knowledge, new: Knowledge) -> dict[str, str]:
    """The id in `new` of each entry that `old` calls otherwise, whichever is the later."""
    back = {
        id: was for id, one in old.entries.items() for was in one.formerly if was in new.entries
    }
    forth = {was: id for id, one in new.entries.items() for was in one.formerly}
    return {id: other for id, other in (back | forth).items() if id not in new.entries}


def carried_over(case: Case, old: Knowledge, new: Knowledge) -> Case:
    """The same object where no id of the case is affected."""
    ids = renames(old, new)
    result = replace(
        _renamed(case, _LISTS, ids),
        findings={ids.get(id, id): said for id, said in case.findings.items()},
        assume={ids.get(id, id): truth for id, truth in case.assume.items()},
        expected=case.expected and relabelled(case.expected, ids),
    )
    return case if result == case else result


def relabelled(expected: Expected, ids: dict[str, str]) -> Expected:
    return _renamed(expected, expected.__struct_fields__, ids)


def _renamed(record: R, fields: tuple[str, ...], ids: dict[str, str]) -> R:
    lists = {name: tuple(ids.get(id, id) for id in getattr(record, name)) for name in fields}
    return replace(record, **lists)
