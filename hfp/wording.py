"""Phrases that the messages of several packages share."""

from collections.abc import Iterable


def nearest(word: str, words: Iterable[str]) -> str:
    """A clause that offers the most similar of some words, if any is close."""
    from rapidfuzz import fuzz, process, utils

    match = process.extractOne(
        word, list(words), scorer=fuzz.ratio, processor=utils.default_process, score_cutoff=55
    )
    return f"; did you mean '{match[0]}'?" if match else ""


def brief(text: str) -> str:
    return text if len(text) <= 60 else text[:60] + "…"


def some(items: Iterable[object], most: int = 5) -> str:
    """The first few items, and how many more there are."""
    texts = [str(item) for item in items]
    rest = f" and {len(texts) - most} more" if len(texts) > most else ""
    return ", ".join(texts[:most]) + rest


def counted(number: int, noun: str) -> str:
    return f"{number:,} {noun}{'' if number == 1 else 's'}"
