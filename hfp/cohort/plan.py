"""What to learn from a table: the user's choices, checked, with safe defaults for the rest."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from enum import StrEnum
from itertools import pairwise
from math import isfinite, prod

import numpy as np

from hfp.cohort import CohortError
from hfp.cohort.decomposable import MONTE_CARLO_TABLES
from hfp.cohort.leaks import Concern, concerns, unusable
from hfp.cohort.network import Sample, encode
from hfp.cohort.table import Column, Kind, Table
from hfp.cohort.variables import UNKNOWN, Variable, variable_of
from hfp.errors import LimitError
from hfp.wording import counted, some

MIN_PATIENTS = 20
MAX_OUTCOME_VALUES = 30
MAX_CLASSES = 64
MAX_TABLES = 100_000
COARSE_BANDS = 4


class Method(StrEnum):
    LOGISTIC = "logistic"
    TREE = "tree"
    SCORE = "score"
    BACKWARD = "backward"
    FORWARD = "forward"

    @property
    def label(self) -> str:
        return {
            Method.LOGISTIC: "Logistic network",
            Method.TREE: "Tree-augmented",
            Method.SCORE: "Score-based search",
            Method.BACKWARD: "Backward elimination",
            Method.FORWARD: "Forward inclusion",
        }[self]


@dataclass(frozen=True)
class Plan:
    outcomes: Sequence[str]
    only: Sequence[str] = ()  # the findings to use, if not all
    exclude: Sequence[str] = ()
    include: Sequence[str] = ()  # columns to use despite a concern
    unordered: Sequence[str] = ()  # codes whose numbers are only names
    bands: Mapping[str, Sequence[float]] = field(default_factory=dict)
    method: Method | None = None  # None for the best by cross-validation
    findings: int | None = None  # how many to keep by information gain; None for the method's own
    required: Sequence[tuple[str, str]] = ()
    forbidden: Sequence[tuple[str, str]] = ()
    tables: int = MONTE_CARLO_TABLES
    folds: int | None = None  # with no way to validate named, the table's size decides
    held_out: float | None = None  # a share of the patients to test on, in place of folds
    group: tuple[str, str] | None = None  # a column and its value in the patients to test on
    clinician: str | None = None  # a column with the clinician's prediction of the first outcome
    seed: int = 0

    @property
    def validating(self) -> set[str]:
        """The columns that serve validation, and so cannot be findings."""
        return {name for name in (self.clinician, self.group[0] if self.group else None) if name}


@dataclass(frozen=True, eq=False)
class Study:
    """A plan applied to a table. The plan's names are spelled as in the table."""

    plan: Plan
    table: Table  # the patients whose outcomes are known
    outcomes: tuple[Variable, ...]
    findings: tuple[str, ...]
    concerns: Mapping[str, Concern]
    notes: tuple[str, ...]

    def sample(self, table: Table, bands: int = COARSE_BANDS) -> Sample:
        """Some of the patients, with bands and states that come from them alone."""
        findings = [variable_of(table[n], bands, self.plan.bands.get(n, ())) for n in self.findings]
        variables = (*self.outcomes, *(variable for variable in findings if len(variable) > 1))
        return Sample(variables, encode(variables, table), len(self.outcomes))


def prepare(table: Table, plan: Plan) -> Study:
    plan = _spelled(table, plan)
    _check_settings(table, plan)
    outcomes = tuple(_outcome(table[name], plan.bands.get(name, ())) for name in plan.outcomes)
    if prod(map(len, outcomes)) > MAX_CLASSES:
        raise LimitError(
            f"The outcomes have more than {MAX_CLASSES} combinations of values. "
            "Choose fewer outcomes, and learn a second model for the rest."
        )
    known = (encode(outcomes, table) != UNKNOWN).all(axis=1)
    notes = list(table.notes)
    if not known.all():
        rows = counted(int((~known).sum()), "row")
        notes.append(f"Left out for want of an outcome: {rows} (line {some(table.lines[~known])}).")
    if known.sum() < MIN_PATIENTS:
        raise CohortError(
            f"Learning needs {MIN_PATIENTS} patients with a known outcome; there are {known.sum()}."
        )
    table = table.take(np.flatnonzero(known))
    nominal = {name: replace(table[name], kind=Kind.CATEGORY) for name in plan.unordered}
    table = replace(table, columns=table.columns | nominal)
    found = concerns(table, outcomes)
    findings = _findings(table, plan, found)
    return Study(plan, table, outcomes, findings, found, tuple(notes))


def parse_cuts(text: str) -> tuple[float, ...]:
    """Cuts as typed: rising numbers with decimal points, between commas or spaces."""
    try:
        cuts = tuple(float(part) for part in text.replace(",", " ").split())
    except ValueError:
        cuts = (np.nan,)
    if not all(map(isfinite, cuts)) or any(low >= high for low, high in pairwise(cuts)):
        raise CohortError(f"Bands are cut at rising numbers, such as 40, 62.5, 80; not '{text}'.")
    return cuts


def _spelled(table: Table, plan: Plan) -> Plan:
    def names(given: Sequence[str]) -> tuple[str, ...]:
        return tuple(dict.fromkeys(table[name].name for name in given))

    def edges(given: Sequence[tuple[str, str]]) -> list[tuple[str, str]]:
        return [(table[first].name, table[second].name) for first, second in given]

    return replace(
        plan,
        outcomes=names(plan.outcomes),
        only=names(plan.only),
        exclude=names(plan.exclude),
        include=names(plan.include),
        unordered=names(plan.unordered),
        bands={table[name].name: cuts for name, cuts in plan.bands.items()},
        required=edges(plan.required),
        forbidden=edges(plan.forbidden),
        group=(table[plan.group[0]].name, plan.group[1]) if plan.group else None,
        clinician=table[plan.clinician].name if plan.clinician else None,
    )


def _check_settings(table: Table, plan: Plan) -> None:
    if not plan.outcomes:
        raise CohortError("Choose the column to predict.")
    if sum(way is not None for way in (plan.folds, plan.held_out, plan.group)) > 1:
        raise CohortError("Validate in one way: by folds, on a held-out share or on a group.")
    if plan.validating & set(plan.outcomes):
        raise CohortError("An outcome cannot also be the test group or the clinician's prediction.")
    if plan.tables > MAX_TABLES:
        raise LimitError(f"Reduce the Monte Carlo tables to {MAX_TABLES:,} or fewer.")
    if words := [name for name in plan.bands if not table[name].numeric]:
        raise CohortError(f"Only numbers can be banded, and not {some(words)}.")
    if many := [name for name in plan.unordered if len(table[name].values()) > MAX_CLASSES]:
        raise LimitError(f"{some(many)}: more than {MAX_CLASSES} values cannot be unordered.")
    if any(first == second for first, second in (*plan.required, *plan.forbidden)):
        raise CohortError("An edge joins two different columns.")
    if both := set(map(frozenset, plan.required)) & set(map(frozenset, plan.forbidden)):
        raise CohortError(f"The edge {' – '.join(sorted(both.pop()))} is required and forbidden.")


def _outcome(column: Column, cuts: Sequence[float]) -> Variable:
    if cuts:
        return variable_of(column, COARSE_BANDS, cuts)
    values = tuple(column.values())
    if len(values) < 2:
        raise CohortError(f"The outcome {column.name} never varies, so there is nothing to learn.")
    if len(values) > MAX_OUTCOME_VALUES:
        remedy = "set its bands" if column.numeric else "group them, or choose another column"
        raise CohortError(
            f"The outcome {column.name} has {len(values):,} values and the limit is "
            f"{MAX_OUTCOME_VALUES}: {remedy}."
        )
    return Variable(column.name, values, column.numeric or len(values) == 2)


def _findings(table: Table, plan: Plan, found: Mapping[str, Concern]) -> tuple[str, ...]:
    taken = {*plan.outcomes, *plan.exclude, *plan.validating}
    wanted = {*plan.only, *plan.include, *(name for edge in plan.required for name in edge)}
    for name in sorted(wanted - set(plan.outcomes)):
        if reason := "is set aside" if name in taken else unusable(table[name]):
            raise CohortError(f"The column {name} cannot be a finding: it {reason}.")
    findings = tuple(
        name
        for name in table.columns
        if name not in taken
        and (name in wanted or not (plan.only or (name in found and found[name].left_out)))
    )
    if not findings:
        reasons = some((f"{name} {concern.reason}" for name, concern in found.items()), 3)
        raise CohortError(f"No column is left to predict from{': ' if reasons else ''}{reasons}.")
    return findings
