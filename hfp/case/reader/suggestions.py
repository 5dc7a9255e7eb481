"""Rewordings of a phrase that was not read. They are offered, and never applied."""

import re

from rapidfuzz import process
from rapidfuzz.distance import DamerauLevenshtein

from hfp.case.reader.lexicon import Lexicon

SHORTEST_RESPELLED = 4


def edited(phrase: str, edits: tuple[tuple[str, str], ...]) -> list[str]:
    """The phrase with each edit made to the last place where its words stand."""
    options = []
    for words, replacement in edits:
        pattern = r"(?<![\d.,])" + r"\W*".join(map(re.escape, words.split())) + r"(?!\d)"
        if places := list(re.finditer(pattern, phrase, re.IGNORECASE)):
            place = places[-1]
            new = replacement.format(place[0])
            options.append(phrase[: place.start()] + new + phrase[place.end() :])
    return options


def respelled(phrase: str, unknown: str, lexicon: Lexicon) -> list[str]:
    """The phrase with its unknown words replaced by near spellings."""
    options = [phrase]
    for word in re.findall(
        r"[a-z]+", unknown.partition("' is not known")[0] if "' is not known" in unknown else ""
    ):
        if len(word) >= SHORTEST_RESPELLED:
            near = process.extract(
                word,
                lexicon.spellings,
                scorer=DamerauLevenshtein.distance,
                score_cutoff=1 if len(word) < 7 else 2,
                limit=3,
            )
            edits = tuple((word, spelling) for spelling, distance, _ in near if distance)
            options = [new for one in options for new in edited(one, edits)][:3] or options
    return [option for option in options if option != phrase]
