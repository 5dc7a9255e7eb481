"""Rewordings of a phrase that was not read. They are offered, and never applied."""

import re

from rapidfuzz import process
from rapidfuzz.distance import DamerauLevenshtein

from hfp.case.reader.lexicon import Lexicon
from hfp.case.reader.sentence import UnclearError

SHORTEST_RESPELLED = 4
MAX_OPTIONS = 3
MAX_RESPELLED = 4  # words of one phrase


def rewordings(phrase: str, problems: list[UnclearError], lexicon: Lexicon) -> list[str]:
    """The phrase with the edits that would settle it, or with near spellings of unknown words."""
    if edits := next((problem.edits for problem in problems if problem.edits), ()):
        return _edited(phrase, edits)
    options = [phrase]
    unknown = dict.fromkeys(word for problem in problems for word in problem.unknown_words)
    for word in list(unknown)[:MAX_RESPELLED]:
        edits = tuple((word, spelling) for spelling in _near_spellings(word, lexicon))
        options = [new for one in options for new in _edited(one, edits)][:MAX_OPTIONS] or options
    return [option for option in options if option != phrase]


def _near_spellings(word: str, lexicon: Lexicon) -> list[str]:
    if len(word) < SHORTEST_RESPELLED:
        return []
    near = process.extract(
        word,
        lexicon.spellings.get(word[0], []),
        scorer=DamerauLevenshtein.distance,
        score_cutoff=1 if len(word) < 8 else 2,
        limit=MAX_OPTIONS,
    )
    return [spelling for spelling, distance, _ in near if distance == near[0][1] > 0]


def _edited(phrase: str, edits: tuple[tuple[str, str], ...]) -> list[str]:
    """The phrase with each edit made to the last place where its words stand."""
    options = []
    for words, replacement in edits:
        pattern = r"(?<![\d.,])" + r"\W*".join(map(re.escape, words.split())) + r"(?!\d)"
        if places := list(re.finditer(pattern, phrase, re.IGNORECASE)):
            place = places[-1]
            new = replacement.replace("{}", place[0])
            options.append((phrase[: place.start()] + new + phrase[place.end() :]).strip(" ,"))
    return options
