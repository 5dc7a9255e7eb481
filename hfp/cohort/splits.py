"""Which patients a model is tested on. It is trained on all the others."""

import numpy as np

from hfp.cohort import CohortError
from hfp.cohort.network import encode
from hfp.cohort.plan import MIN_PATIENTS, Study
from hfp.cohort.table import Integers, Table, parse_column
from hfp.cohort.variables import UNKNOWN, Variable
from hfp.wording import some

FOLDS = 5
HELD_OUT = 0.3
ENOUGH_TO_HOLD_OUT = 1000


def validation_parts(study: Study) -> tuple[str, list[Integers]]:
    """The way of validating, in words, and its test parts."""
    plan, table = study.plan, study.table
    if plan.group:
        way, part = f"{plan.group[0]} = {plan.group[1]}", _group(table, *plan.group)
    elif plan.held_out or (plan.folds is None and len(table) >= ENOUGH_TO_HOLD_OUT):
        share = plan.held_out or HELD_OUT
        order = _stratified(study, table)
        way = f"a random {share:.0%}"
        part = np.sort(order[np.diff((np.arange(len(table) + 1) * share + 0.5).astype(int)) > 0])
    else:
        parts = folds(study, table, plan.folds or FOLDS)
        return f"{len(table):,} patients by {len(parts)}-fold cross-validation", parts
    rest = len(table) - len(part)
    if rest < MIN_PATIENTS // 2 or not len(part):
        raise CohortError(f"Testing on {way} leaves {len(part)} to test and {rest} to train on.")
    return f"{len(part):,} held-out patients ({way}), trained on the other {rest:,}", [part]


def folds(study: Study, table: Table, count: int) -> list[Integers]:
    order = _stratified(study, table)
    return [np.sort(order[start::count]) for start in range(min(count, len(table)))]


def split(table: Table, part: Integers) -> tuple[Table, Table]:
    """The patients to train on, and those to test on."""
    return table.take(np.setdiff1d(np.arange(len(table)), part)), table.take(part)


def _stratified(study: Study, table: Table) -> Integers:
    """The rows by outcome and otherwise at random, so that dealing them out keeps the mix."""
    chance = np.random.default_rng(study.plan.seed).random(len(table))
    return np.lexsort([chance, *encode(study.outcomes, table).T])


def _group(table: Table, name: str, value: str) -> Integers:
    variable = Variable(name, tuple(table[name].values()))
    state = variable.encode(parse_column(name, [value]))[0]
    if state == UNKNOWN:
        raise CohortError(f"No patient has {name} = {value}. There are: {some(variable.states)}.")
    return np.flatnonzero(variable.encode(table[name]) == state)
