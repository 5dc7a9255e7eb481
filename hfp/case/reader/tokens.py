"""A token, and the one form that it gives to each way of writing a word or a time."""

import re
import unicodedata
from datetime import date
from functools import lru_cache

from msgspec import Struct

from hfp.case.reader.english import Role

_SIGNS = str.maketrans(
    {"–": "-", "—": " - ", "−": "-", "‑": "-", "≥": ">", "≤": "<", "→": "->", "×": "x", "μ": "u"}
    | {"’": "'", "≈": "~", "±": "+/-", "º": "°", "˚": "°", "≠": " not ", "½": ".5"}
    | {"∅": "ø", "⊘": "ø", "✓": "(+)", "✔": "(+)", "☑": "(+)"}
)


class Token(Struct, eq=False, gc=False):
    text: str  # as written, in lower case
    word: str
    role: Role
    numbers: tuple[str, ...] = ()  # "88/60" has two; a range is one, as "25-30"
    unit: str = ""
    ago: bool = False  # a time that is a moment rather than a span
    sign: str = ""  # before a number: a plus, or a dash that may be a minus
    position: int = 0
    clause: int = 0
    counts: bool = True  # it can be part of a wording


def plain(text: str) -> str:
    """Lower case, with no accents and one way of writing each sign."""
    if not text.isascii():
        letters = unicodedata.normalize("NFKD", text.translate(_SIGNS)).translate(_SIGNS)
        text = "".join(one for one in letters if unicodedata.category(one) not in ("Mn", "Cf"))
    return " ".join(text.replace("_", " ").replace("|", ",").lower().split())


@lru_cache(maxsize=20_000)
def stem(word: str) -> str:
    """One form for a word's plural, participles, adverb and British spelling."""
    if len(word) < 4 or not word.isalpha():
        return word
    if len(word) > 4:
        word = word.replace("ae", "e").replace("oe", "e").replace("z", "s")
    if word.endswith("ies"):
        word = word[:-3] + "y"
    elif word.endswith("s") and not word.endswith(("ss", "us", "is")):
        word = word[:-1]
    for ending in ("ly", "ing", "ed", "e"):
        if word.endswith(ending) and len(word) - len(ending) >= 4:
            word = word.removesuffix(ending)
    if len(word) > 4:
        word = (word[:-3] + "or" if word.endswith("our") else word).replace("ter", "tr")
    return word[:-1] if len(word) > 3 and word[-1] == word[-2] else word


def span(count: float, unit: str) -> str:
    return f"{count:.2f}".rstrip("0").rstrip(".") + f" {unit}{'' if count == 1 else 's'}"


def dated(text: str) -> Token | None:
    """A date or year as a time ago. Its order of day and month is unknown, so only years count."""
    year = re.search(r"\b(19|20)\d\d\b", text)
    years = date.today().year - int(year[0]) if year else 0
    if years < (1 if text.isdigit() else 2):
        return None
    return Token(text, span(years, "year"), Role.TIME, ago=True)
