"""Three-way comparison: what another version changed, and taking those changes into this one."""

from collections.abc import Iterable, Iterator
from contextlib import suppress
from dataclasses import dataclass, field
from typing import Any

from hfp.errors import Cancelled
from hfp.knowledge.base import LINK_KINDS, Knowledge
from hfp.knowledge.editing import (
    Change,
    EditError,
    Key,
    apply,
    entry_at,
    keys,
    revised,
    to_entry,
    value_at,
    with_value,
)
from hfp.knowledge.references import Place
from hfp.knowledge.shapes import plain, same
from hfp.knowledge.uses import rename


@dataclass(frozen=True)
class Difference:
    """A whole entry, a field or a link that they changed. None stands for what is not there."""

    key: Key
    place: Place
    base: Any = field(compare=False)
    theirs: Any = field(compare=False)
    mine: Any = field(compare=False)

    @property
    def conflict(self) -> bool:
        """Both sides changed it."""
        return not same(self.base, self.mine)


class Review:
    """What `theirs` changed since `base` and `mine` does not have. Ids follow either's renames."""

    def __init__(self, base: Knowledge, mine: Knowledge, theirs: Knowledge) -> None:
        self.renames = list(_renames(mine, theirs, base))
        for key, new_id in self.renames:
            with suppress(EditError):
                base, mine = rename(base, key, new_id), rename(mine, key, new_id)
        for key, new_id in list(_renames(theirs, mine, base)):
            with suppress(EditError):
                base, theirs = rename(base, key, new_id), rename(theirs, key, new_id)
        self.mine, self.theirs = mine, theirs
        self.differences = [
            difference
            for key in dict.fromkeys(keys(theirs) + keys(base))
            for difference in _differences(
                key, *(entry_at(one, key) for one in (base, theirs, mine))
            )
        ]

    def take(self, chosen: Iterable[Difference], cancelled: Cancelled = lambda: False) -> Knowledge:
        """Mine with their renames and these changes. Raises EditError if they need others too."""
        drafts: dict[Key, Any] = {}
        for one in chosen:
            data = drafts.get(one.key) or plain(entry_at(self.mine, one.key))
            drafts[one.key] = with_value(data, one.place, one.theirs)
        changes = [self._change(key, data) for key, data in drafts.items()]
        return apply(self.mine, changes, cancelled)

    def _change(self, key: Key, data: Any) -> Change:
        if data is None:
            return Change(key, None)
        entry = to_entry(key[0], data)
        if entry != entry_at(self.theirs, key):  # a blend of the two is reviewed by nobody
            entry = revised(self.mine, key, data).entry
        home = self.theirs.files.get(key)
        file = next((one for one in self.mine.texts if home and one.name == home.name), None)
        return Change(key, entry, file=file)


def under_ids_of(knowledge: Knowledge, later: Knowledge) -> Knowledge:
    """The same knowledge, with the renames that a later version has made."""
    return Review(knowledge, knowledge, later).mine


def _renames(behind: Knowledge, ahead: Knowledge, base: Knowledge) -> Iterator[tuple[Key, str]]:
    for table, id in keys(ahead):
        for former in getattr(entry_at(ahead, (table, id)), "formerly", ()):
            key = (table, former)
            if key in base.files and key in behind.files and key not in ahead.files:
                yield key, id


def _differences(key: Key, base: Any, theirs: Any, mine: Any) -> Iterator[Difference]:
    if same(base, theirs):
        return
    versions = plain([base, theirs, mine])
    for place in [()] if None in versions else _places(*versions[:2]):
        was, now, kept = (value_at(version, place) for version in versions)
        if not same(was, now) and not same(now, kept):
            yield Difference(key, place, was, now, kept)


def _places(base: dict[str, Any], theirs: dict[str, Any]) -> Iterator[Place]:
    """Links are taken one by one. Any other field is taken whole, as its parts belong together."""
    for name in theirs | base:
        if name in LINK_KINDS:
            yield from ((name, id) for id in theirs.get(name, {}) | base.get(name, {}))
        else:
            yield (name,)
