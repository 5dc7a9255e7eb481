"""Every entry of every table as a person looks for it: by kind, by name, and by its links."""

import re
from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass
from functools import lru_cache
from typing import Any, NamedTuple

from rapidfuzz import fuzz, process

from hfp.knowledge.base import LINK_KINDS, Knowledge
from hfp.knowledge.editing import Key, entry_at, name_of, value_at
from hfp.knowledge.load import ID_SHARING_TABLES
from hfp.knowledge.references import Place
from hfp.knowledge.shapes import entry_shapes

NEAR_SPELLING = 80


class Link(NamedTuple):
    target: Key
    place: Place  # within the target
    p: float | None  # None for a row of shares in a measurement or choice
    strength: float  # p, or else the share of patients that the row moves


@dataclass(frozen=True)
class Kind:
    name: str
    plural: str
    table: str
    marks: dict[str, Any]  # the fields that make an entry of the table one of this kind


_BLANK_MEASURE = {"plausible": ["", ""]}
_BLANK_CHOICE = {"values": {"": []}, "normal": []}
_SPECIAL_KINDS = (
    Kind("Disease", "Diseases", "states", {"diagnostic": True}),
    Kind("Mechanism", "Mechanisms", "states", {}),
    Kind("Risk factor", "Risk factors", "states", {"kind": "risk"}),
    Kind("Therapy", "Therapies", "states", {"kind": "therapy"}),
    Kind("Finding", "Findings", "findings", {}),
    Kind("Measurement", "Measurements", "findings", {"measure": _BLANK_MEASURE}),
    Kind("Choice", "Choices", "findings", {"choice": _BLANK_CHOICE}),
    Kind("Description", "About", "about", {}),
)


def _plain_kind(table: str) -> Kind:
    title = table.replace("_", " ").capitalize()
    return Kind(title.removesuffix("s"), title, table, {})


KINDS = (
    *_SPECIAL_KINDS[:-1],
    *(_plain_kind(one) for one in entry_shapes() if one not in ("states", "findings", "about")),
    _SPECIAL_KINDS[-1],
)


def kind_of(table: str, entry: Any) -> Kind:
    """Of a record, or of the plain data of one that is still being written."""

    def has(name: str, mark: Any) -> bool:
        value = value_at(entry, (name,))
        return bool(value is not None if isinstance(mark, dict) else value == mark)

    kinds = [kind for kind in KINDS if kind.table == table]
    marked = (kind for kind in kinds if any(has(*pair) for pair in kind.marks.items()))
    return next(marked, None) or next(kind for kind in kinds if not kind.marks)


def find(knowledge: Knowledge, text: str, among: Iterable[Key]) -> list[Key]:
    """Those whose name, id or a synonym holds each word, the best first; else near spellings."""
    query = folded(text)
    names = [
        (folded(name), rank > 0, key)
        for key in among
        for rank, name in enumerate(
            [name_of(knowledge, key), key[1], *getattr(entry_at(knowledge, key), "synonyms", ())]
        )
    ]
    words = query.split()
    ranked = sorted(
        (
            key[0] not in ID_SHARING_TABLES,
            name != query,
            is_other,
            key[0] == "findings",
            len(name),
            key,
        )
        for name, is_other, key in names
        if all(word in name for word in words)
    )
    if ranked:
        return list(dict.fromkeys(row[-1] for row in ranked))
    spellings = [name for name, _, _ in names]
    near = process.extract(query, spellings, scorer=fuzz.ratio, score_cutoff=NEAR_SPELLING)
    return list(dict.fromkeys(names[index][2] for _, _, index in near))


@lru_cache(maxsize=32768)
def folded(text: str) -> str:
    """A name as it is compared: without regard to case, spaces, hyphens or underscores."""
    return " ".join(re.split(r"[\s_-]+", text.casefold())).strip()


def links_from(knowledge: Knowledge, id: str) -> list[Link]:
    """Each link that leaves a state."""
    return _links_by_source(knowledge).get(id, [])


@lru_cache(maxsize=1)
def _links_by_source(knowledge: Knowledge) -> dict[str, list[Link]]:
    links: dict[str, list[Link]] = defaultdict(list)
    for table in ("states", "findings"):
        for target, entry in getattr(knowledge, table).items():
            for kind in LINK_KINDS:
                for id, odds in getattr(entry, kind).items():
                    p = getattr(odds, "p", odds)
                    links[id].append(Link((table, target), (kind, id), p, p))
            if table == "findings" and (field := scale_field(entry)):
                scale = getattr(entry, field)
                for id, shares in scale.given.items():
                    moved = sum(abs(a - b) for a, b in zip(shares, scale.normal, strict=True)) / 2
                    links[id].append(Link((table, target), (field, "given", id), None, moved))
    return links


def scale_field(entry: Any) -> str:
    """The field that holds a finding's shares by range or value, if it has one."""
    return next((name for name in ("measure", "choice") if value_at(entry, (name,))), "")
