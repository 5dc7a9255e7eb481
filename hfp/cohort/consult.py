"""Questions to a network about one patient, or about a table of them."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, replace

import networkx as nx
import numpy as np

from hfp.cohort import CohortError
from hfp.cohort.inference import posteriors
from hfp.cohort.network import Network
from hfp.cohort.table import Column, Floats, Integers, Table, parse_column
from hfp.cohort.variables import UNKNOWN, Variable
from hfp.cohort.wording import fold_name, span
from hfp.wording import counted, some

Evidence = Mapping[int, int]  # from node to state


class ImpossibleEvidenceError(CohortError):
    """Findings to which the network gives no probability."""


@dataclass(frozen=True, eq=False)
class WhatIf:
    node: int
    state: int
    after: list[Floats]  # for each outcome, had this finding been so and the rest as entered


@dataclass(frozen=True, eq=False)
class Consultation:
    before: list[Floats]  # for each outcome
    after: list[Floats]
    irrelevant: list[int]  # findings that cannot move an outcome, given the other entries
    what_if: list[WhatIf]  # by finding, the one that could move an outcome furthest first


def with_outcomes(network: Network, names: Sequence[str]) -> Network:
    """A network that answers for these variables, or else for its own outcomes."""
    outcomes = tuple(dict.fromkeys(map(network.node, names))) or network.outcomes
    if not outcomes:
        raise CohortError(f"This network names no outcome. Choose from: {some(network.names, 12)}.")
    return replace(network, outcomes=outcomes)


def read_evidence(
    network: Network, entries: Iterable[tuple[str, str]]
) -> tuple[Evidence, list[str]]:
    """Typed names and values as states, and notes on doubtful ones. A number finds its band."""
    evidence, notes = {}, []
    for name, text in entries:
        node = network.node(name)
        variable = network.variables[node]
        if node in network.outcomes or node in evidence:
            fault = "is entered twice" if node in evidence else "is an outcome, not a finding"
            raise CohortError(f"{variable.name} {fault}.")
        cell = parse_column(name, [text.strip()])
        state = variable.states.index(text) if text in variable.states else variable.encode(cell)[0]
        if state == UNKNOWN:
            expected = "a number" if variable.cuts else f"one of {some(variable.states, 12)}"
            raise CohortError(f"{variable.name} takes {expected}, not '{text}'.")
        if _far_outside(variable, cell.numbers).any():
            notes.append(f"{variable.name}: {text} is {_range_warning(variable)}")
        evidence[node] = int(state)
    return evidence, notes


def consult(network: Network, evidence: Evidence) -> Consultation:
    entered = np.full(len(network.variables), UNKNOWN)
    entered[list(evidence)] = list(evidence.values())
    graph = network.graph()
    irrelevant = [
        node
        for node in network.findings
        if nx.is_d_separator(graph, {node}, set(network.outcomes), set(evidence) - {node})
    ]
    changes = [
        (node, state)
        for node in network.findings
        if node not in irrelevant
        for state in range(len(network.variables[node]))
    ]
    codes = np.tile(entered, (len(changes) + 2, 1))
    codes[0] = UNKNOWN
    for row, (node, state) in enumerate(changes, 2):
        codes[row, node] = state
    before, after, *changed = map(
        list, zip(*posteriors(network, codes, network.outcomes), strict=True)
    )
    if not after[0].any():
        raise ImpossibleEvidenceError(_impossible(network, entered))
    what_if = [
        WhatIf(*change, each)
        for change, each in zip(changes, changed, strict=True)
        if each[0].any()
    ]
    reach: dict[int, float] = {}
    for each in what_if:
        moved = float(np.abs(np.concatenate(each.after) - np.concatenate(after)).max())
        reach[each.node] = max(moved, reach.get(each.node, 0))
    what_if.sort(key=lambda each: -reach[each.node])
    return Consultation(before, after, irrelevant, what_if)


def predict(network: Network, table: Table) -> tuple[list[Floats], list[str]]:
    """For each outcome, rows by values; and notes on all that could not be used as it stood."""
    columns = {fold_name(name): column for name, column in table.columns.items()} | table.columns
    codes = np.full((len(table), len(network.variables)), UNKNOWN)
    notes, absent = list(table.notes), []
    for node in network.findings:
        variable = network.variables[node]
        names = variable.name, fold_name(variable.name), fold_name(variable.alias)
        if column := next((columns[name] for name in names if name in columns), None):
            codes[:, node] = variable.encode(column)
            notes += _doubts(variable, column, codes[:, node], table.lines)
        else:
            absent.append(variable.name)
    if absent and len(absent) == len(network.findings):
        raise CohortError(
            f"The table has none of the model's findings ({some(absent)}). "
            f"Its columns are: {some(table.columns)}."
        )
    if absent:
        notes.append(f"Not in the table, and so unknown in every row: {some(absent, 12)}.")
    answers = posteriors(network, codes, network.outcomes)
    if len(impossible := np.flatnonzero(~answers[0].any(axis=1))):
        row = impossible[0]
        raise ImpossibleEvidenceError(
            f"Line {table.lines[row]}: {_impossible(network, codes[row])}"
        )
    return answers, notes


def _far_outside(variable: Variable, numbers: Floats) -> np.ndarray:
    """Numbers well beyond any that the model was learned from, as in another unit."""
    low, high = variable.seen or (-np.inf, np.inf)
    margin = (high - low) / 2
    floor = max(low - margin, low / 3) if low > 0 else low - margin
    return np.asarray((numbers < floor) | (numbers > high + margin))


def _doubts(variable: Variable, column: Column, codes: Integers, lines: Integers) -> list[str]:
    def cells(rows: np.ndarray) -> str:
        values = some(dict.fromkeys(f"'{text}'" for text in column.texts[rows]))
        return f"{values} in {counted(int(rows.sum()), 'row')} (line {some(lines[rows], 3)})"

    notes = []
    if (unread := (codes == UNKNOWN) & (column.texts != "")).any():
        known = "numbers" if variable.cuts else some(variable.states)
        notes.append(f"{variable.name}: {cells(unread)} taken as unknown; the model knows {known}.")
    if (far := _far_outside(variable, column.numbers)).any():
        notes.append(f"{variable.name}: {cells(far)} {_range_warning(variable)}")
    return notes


def _range_warning(variable: Variable) -> str:
    assert variable.seen
    return (
        f"far outside the {span(*variable.seen)} that the model was learned from; check the unit."
    )


def _impossible(network: Network, codes: Integers) -> str:
    """Names a set of findings that cannot occur together, none of which can be spared."""
    conflict = codes.copy()
    for node in np.flatnonzero(codes != UNKNOWN):
        conflict[node] = UNKNOWN
        if posteriors(network, conflict[None], [0])[0].any():
            conflict[node] = codes[node]
    named = [
        f"{variable.name} = {variable.states[state]}"
        for variable, state in zip(network.variables, conflict, strict=True)
        if state != UNKNOWN
    ]
    together = " together" if len(named) > 1 else ""
    return f"In this network {' and '.join(named)} cannot occur{together}."
