"""Finding entries by name, synonym or abbreviation while the user types."""

import re
from functools import lru_cache

from rapidfuzz import fuzz, process

from hfp.knowledge.base import Knowledge

NEAR_SPELLING = 80


def search(knowledge: Knowledge, text: str, limit: int = 20) -> list[str]:
    """The ids in the menus that best match a text: whole, then by its start, then roughly."""
    query = _plain(text)
    if not query:
        return []
    words, names = [f" {word}" for word in query.split()], _names(knowledge)
    longest = max(query.split(), key=len)
    ranked = sorted(
        (name != query, not name.startswith(query), is_synonym, len(name), id)
        for name, is_synonym, id in names
        if longest in name and all(word in f" {name}" for word in words)
    )
    ids = dict.fromkeys(row[-1] for row in ranked)
    if not ids:
        near = process.extract(
            query,
            [name if len(name) >= len(query) - 1 else "" for name, _, _ in names],
            scorer=fuzz.WRatio,
            score_cutoff=NEAR_SPELLING,
            limit=limit,
        )
        ids = dict.fromkeys(names[index][2] for _, _, index in near)
    return list(ids)[:limit]


@lru_cache(maxsize=4)
def _names(knowledge: Knowledge) -> list[tuple[str, bool, str]]:
    """Each name and synonym: its plain text, whether it is only a synonym, and its entry."""
    offered = dict.fromkeys(id for ids in knowledge.menus.values() for id in ids)
    names = [
        (_plain(name), rank > 0, id)
        for id in offered
        for rank, name in enumerate([knowledge.name(id), id, *knowledge.entries[id].synonyms])
    ]
    for key, phrase in knowledge.document.phrases.items():
        ids = [id for id in (*phrase.means, *phrase.values) or phrase.numbers if id in offered]
        texts = [key.partition("(")[0], *(text for text in phrase.also if "|" not in text)]
        names += [(_plain(text), True, id) for text in texts for id in ids]
    return names


def _plain(text: str) -> str:
    return " ".join(re.findall(r"[^\W_]+", text.casefold()))
