"""Columns that give an outcome away, and so would flatter a model and fail it in use."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import takewhile

import numpy as np
from scipy.stats import entropy
from sklearn.tree import DecisionTreeClassifier

from hfp.cohort.selection import information
from hfp.cohort.table import Column, Floats, Integers, Kind, Table
from hfp.cohort.variables import UNKNOWN, Variable

IDENTIFIER = re.compile(
    r"\b(id|identifier|mrn|uid|uuid|unnamed)\b|^(pat|patient|subject|case|record|row|study|serial)?"
    r" ?(id|no|nr|num|number)?$|^index$"
)
AFTERWARDS = re.compile(
    r"\b(outcomes?|deaths?|dead|died|deceased|mortality|survival|survived|alive|censor(ed|ing)?"
    r"|follow ?up|los|length of stay|(at|on) discharge|discharged|discharge (date|status|to"
    r"|destination|disposition|diagnosis)|final diagnosis|(time|days|months|years) to event)\b"
)
BEFOREHAND = re.compile(r"\b(family|history|hx|prior|previous|past|risk|score|predicted|space)\b")
FOLLOW_UP = re.compile(r"(fu|surv|os|pfs|dfs|rfs|event|obs)? ?(time|days|months)( (days|months))?")
FAMILY = re.compile(r"(diagnos|complicat|dx\b|event|target|label|endpoint)")

CERTAIN, NEAR_CERTAIN, SUSPICIOUS = 0.95, 0.75, 0.5  # shares of the outcome's entropy
SURPRISE = 20  # patients with another outcome that a state should have had, and has none of
FEW = 2  # if more columns than this settle an outcome, it is simply easy to tell


@dataclass(frozen=True)
class Concern:
    reason: str
    left_out: bool  # unless the user asks for the column


def unusable(column: Column) -> str | None:
    """Why a column cannot be a variable at all."""
    return {
        Kind.CONSTANT: "never varies",
        Kind.DATE: "holds dates",
        Kind.TEXT: "is free text or an identifier",
    }.get(column.kind)


def concerns(table: Table, outcomes: Sequence[Variable]) -> dict[str, Concern]:
    """For each column that is not an outcome, what speaks against it, if anything."""
    names = [outcome.name for outcome in outcomes]
    others = [column for name, column in table.columns.items() if name not in names]
    found = {}
    for column in others:
        if reason := unusable(column) or _identifier(column) or _by_name(column, names):
            found[column.name] = Concern(reason, True)
    for name in _outcome_block(table, names):
        found.setdefault(name, Concern("stands among the outcomes at the table's end", True))
    rest = [column for column in others if column.name not in found]
    for outcome in outcomes:
        for name, concern in _by_values(rest, outcome, outcome.encode(table[outcome.name])).items():
            if name not in found or not found[name].left_out:
                found[name] = concern
    return {name: found[name] for name in table.columns if name in found}


def _words(name: str) -> str:
    spaced = re.sub(r"(?<=[a-z])(?=[A-Z])", " ", name)
    return " ".join(re.findall(r"[^\W_]+", spaced.casefold()))


def _identifier(column: Column) -> str | None:
    numbers = column.numbers[column.known]
    if column.kind is not Kind.NUMBER or (numbers % 1).any():
        return None
    distinct = len(np.unique(numbers))
    named = IDENTIFIER.search(_words(column.name)) and distinct > len(numbers) / 10
    steps = np.diff(numbers)
    serial = (steps > 0).all() or (steps < 0).all() or np.ptp(numbers) < 2 * distinct
    unique = distinct >= max(20, 0.99 * len(numbers))
    # Measurements of this many patients would repeat, unless they had seven digits.
    crowded = distinct**2 > 40 * np.ptp(numbers) and distinct == len(numbers)
    if named or (unique and (serial or crowded)):
        return "numbers the patients, and their order may follow the outcome"
    return None


def _by_name(column: Column, outcomes: Sequence[str]) -> str | None:
    words = _words(column.name)
    if BEFOREHAND.search(words):
        return None
    if column.kind is Kind.NUMBER and FOLLOW_UP.fullmatch(words):
        return "is named like a follow-up time, which the outcome cuts short"
    if AFTERWARDS.search(words):
        return "is named like something known only afterwards"
    for outcome in outcomes:
        family = FAMILY.match(_words(outcome))
        if family and words.startswith(family[1]):
            return f"is named like another outcome beside {outcome}"
    return None


def _outcome_block(table: Table, outcomes: Sequence[str]) -> list[str]:
    """Registries end with their outcomes, which are filled in for everyone, unlike the findings."""
    columns = list(table.columns.values())
    block = list(takewhile(lambda c: c.known.all() and len(c.values()) <= 10, reversed(columns)))
    names, before = [column.name for column in block], columns[: len(columns) - len(block)]
    with_gaps = sum(not column.known.all() for column in before)
    if len(block) < 4 or with_gaps < max(10, 0.8 * len(before)) or not set(names) & set(outcomes):
        return []
    return [name for name in names if name not in outcomes]


def _by_values(
    columns: Sequence[Column], outcome: Variable, classes: Integers
) -> dict[str, Concern]:
    known = np.flatnonzero(classes != UNKNOWN)
    tables = {c.name: _against(c.take(known), outcome, classes[known]) for c in columns}
    shares = {name: _explained(counts[:-1], counts.sum()) for name, (_, counts) in tables.items()}
    found = {
        name: Concern(reason.format(outcome.name), True)
        for name, (states, counts) in tables.items()
        if (reason := _restatement(states, counts, shares[name]))
    }
    rest = [name for name in tables if name not in found]
    third_best = sorted([0.0, 0.0, 0.0, *(shares[name] for name in rest)])[-3]
    settling = {name: pair for name in rest if (pair := _settling(*tables[name]))}
    easy = third_best >= SUSPICIOUS / 2 or sum(sure for _, sure in settling.values()) > FEW
    for name in rest:
        if shares[name] >= max(NEAR_CERTAIN, 2 * third_best):
            found[name] = Concern(f"gives {outcome.name} away", True)
        elif name in settling:
            state, sure = settling[name]
            found[name] = Concern(
                f"settles {outcome.name} whenever it is {state}", sure and not easy
            )
        elif shares[name] >= SUSPICIOUS:
            found[name] = Concern(f"nearly tells {outcome.name} by itself", False)
    return found


def _restatement(states: Sequence[str], counts: Floats, share: float) -> str | None:
    """How a column says the outcome over again, with {} for the outcome's name."""
    gaps = np.array([counts[:-1].sum(axis=0), counts[-1]])
    if share >= CERTAIN:
        return "gives {} away"
    if _explained(gaps, gaps.sum()) >= NEAR_CERTAIN:
        return "gives {} away by where it is filled in"
    if states and share > 0.1 and _explained(counts[:-1].T, counts.sum()) >= CERTAIN:
        return "follows from {}"
    return None


def _against(column: Column, outcome: Variable, classes: Integers) -> tuple[Sequence[str], Floats]:
    """A column's states, and its counts by the outcome, with a last row for unknown values.

    A number has no states to name. It is cut wherever the outcome is best told apart.
    """
    states: Sequence[str] = ()
    if column.kind is Kind.NUMBER and len(column.values()) > 10:
        numbers = np.unique(column.numbers[column.known], return_inverse=True)[1][:, None]
        tree = DecisionTreeClassifier(
            criterion="entropy", max_leaf_nodes=len(outcome) + 1, random_state=0
        )
        codes = np.full(len(classes), UNKNOWN)
        codes[column.known] = tree.fit(numbers, classes[column.known]).apply(numbers)
        size = tree.tree_.node_count
    else:
        variable = Variable(column.name, tuple(column.values()))
        states, codes, size = variable.states, variable.encode(column), len(variable)
    counts = np.zeros((size + 1, len(outcome)))
    np.add.at(counts, (codes, classes), 1)
    return states, counts


def _explained(counts: Floats, patients: float) -> float:
    """The share of the columns' entropy that the rows remove; 0 if the rows cover few patients."""
    if counts.sum() < max(10, patients / 5):
        return 0.0
    totals = counts.sum(axis=0)
    whole = information(np.diag(totals))
    return information(counts) / whole if whole > 0 and entropy(totals) * totals.sum() > 8 else 0.0


def _settling(states: Sequence[str], counts: Floats) -> tuple[str, bool] | None:
    """A state in which all patients have one outcome, though many should have had another; and
    whether that is too stark for the far end of an honest scale."""
    overall = counts.sum(axis=0) / counts.sum()
    rows = counts[: len(states)]
    expected = rows.sum(axis=1) * (1 - overall[rows.argmax(axis=1)])
    pure = (expected >= SURPRISE / 2) & (rows.sum(axis=1) - rows.max(axis=1) <= expected / 100)
    if not pure.any():
        return None
    broad = len(states) == 2 or rows[pure].sum() >= counts.sum() / 2
    return states[int(np.argmax(expected * pure))], bool(broad and expected[pure].sum() >= SURPRISE)
