"""Conditions on what a case states, such as `smoker and age > 50 or 2 of a, b, c`.

`and` binds tighter than `or`, and there are no brackets. A term is an id (present, known or
taken), `male` or `female`, `not ID` (stated to be absent), `family ID`, `ID is VALUE`, `ID > N`,
`ID < N`, or `N of TERM, TERM, ...`. What the case leaves unknown meets no term.
"""

import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import lru_cache

PATIENT_TERMS = frozenset({"age", "male", "female"})
_TERM = re.compile(
    r"(?:(?P<prefix>not|family) )?(?P<id>[^\s<>]+)"
    r"(?: is (?P<value>\S.*)| ?(?P<sign>[<>]) ?(?P<limit>-?\d+(?:\.\d+)?))?"
)


@dataclass(frozen=True)
class Term:
    id: str
    test: str  # "", "not", "family", "is", "<" or ">"
    operand: str = ""


@dataclass(frozen=True)
class Count:
    needed: int
    terms: tuple[Term, ...]


@lru_cache(maxsize=4096)
def parse(condition: str) -> tuple[tuple[Count, ...], ...]:
    """The alternatives, each a list of counts that must all be met. Raises ValueError."""
    alternatives = " ".join(condition.split()).split(" or ")
    return tuple(tuple(map(_count, one.split(" and "))) for one in alternatives)


def terms(condition: str) -> Iterator[Term]:
    for alternative in parse(condition):
        for count in alternative:
            yield from count.terms


@lru_cache(maxsize=4096)
def subjects(condition: str) -> frozenset[str]:
    return frozenset(term.id for term in terms(condition))


def holds(condition: str, met: Callable[[Term], bool]) -> bool:
    return any(
        all(sum(map(met, count.terms)) >= count.needed for count in alternative)
        for alternative in parse(condition)
    )


def _count(text: str) -> Count:
    if match := re.fullmatch(r"(\d+) of (.+)", text):
        return Count(int(match[1]), tuple(_term(part.strip()) for part in match[2].split(",")))
    return Count(1, (_term(text),))


def _term(text: str) -> Term:
    match = _TERM.fullmatch(text)
    if not match or (match["prefix"] and (match["value"] or match["sign"])):
        raise ValueError(f"'{text}' is not a condition such as 'smoker' or 'age > 65'")
    test = match["prefix"] or match["sign"] or ("is" if match["value"] else "")
    return Term(match["id"], test, match["value"] or match["limit"] or "")
