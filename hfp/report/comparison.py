"""The hypotheses side by side: which diagnoses each holds, and how each explains the findings."""

from __future__ import annotations

from dataclasses import dataclass
from itertools import groupby
from typing import TYPE_CHECKING

from hfp.diagnosis.shortlist import most_specific, percent
from hfp.report.account import Account

if TYPE_CHECKING:
    from hfp.diagnosis.results import Diagnosis, Hypothesis

HELD, UNEXPLAINED = "✓", "unexplained"


@dataclass(frozen=True)
class Row:
    id: str
    name: str
    cells: tuple[str, ...]  # one for each hypothesis
    paths: tuple[str, ...] = ()  # of a finding: its strongest path in each

    @property
    def is_firm(self) -> bool:
        return len(set(self.cells)) == 1

    def grouped(self) -> list[tuple[str, list[int]]]:
        """Each different cell, with the numbers of the hypotheses that have it."""
        numbers: dict[str, list[int]] = {}
        for number, cell in enumerate(self.cells, 1):
            numbers.setdefault(cell, []).append(number)
        return list(numbers.items())


@dataclass(frozen=True)
class Comparison:
    hypotheses: tuple[Hypothesis, ...]
    parts: dict[str, list[Row]]  # by heading; none is empty


def compare(diagnosis: Diagnosis, hypotheses: tuple[Hypothesis, ...]) -> Comparison:
    accounts = [Account(diagnosis, hypothesis) for hypothesis in hypotheses]
    diagnoses = _diagnoses(diagnosis, hypotheses)
    findings = [
        Row(
            id,
            accounts[0].name(id),
            tuple(_origin(account, id) for account in accounts),
            tuple(_path(account, id) for account in accounts),
        )
        for id in (accounts[0].findings if accounts else ())
    ]
    parts = {
        "Firm: in every hypothesis": [row for row in diagnoses if row.is_firm],
        "Diagnoses with rivals": [row for row in diagnoses if not row.is_firm],
        "Findings explained differently": [row for row in findings if not row.is_firm],
        "Findings explained alike": [row for row in findings if row.is_firm],
    }
    return Comparison(hypotheses, {heading: rows for heading, rows in parts.items() if rows})


def runs(numbers: list[int]) -> str:
    """Such as "1, 3–6"."""
    spans = [list(run) for _, run in groupby(enumerate(numbers), lambda one: one[1] - one[0])]
    return ", ".join(f"{one[0][1]}–{one[-1][1]}" if one[1:] else f"{one[0][1]}" for one in spans)


def _diagnoses(diagnosis: Diagnosis, hypotheses: tuple[Hypothesis, ...]) -> list[Row]:
    """A disease has no row beside its grade, unless some hypothesis holds it without that grade."""
    knowledge, chances = diagnosis.knowledge, diagnosis.probabilities
    alike: dict[tuple[str, ...], list[str]] = {}
    for id in {id for hypothesis in hypotheses for id in hypothesis.diagnoses}:
        cells = tuple(HELD if id in one.diagnoses else "" for one in hypotheses)
        alike.setdefault(cells, []).append(id)
    rows = [
        Row(id, f"{knowledge.name(id)}, {percent(chances[id])}", cells)
        for cells, ids in alike.items()
        for id in most_specific(knowledge, ids)
    ]
    return sorted(rows, key=lambda row: (-chances[row.id], row.id))


def _origin(account: Account, finding: str) -> str:
    origin = account.origin(finding)
    return account.knowledge.name(origin) if origin else UNEXPLAINED


def _path(account: Account, finding: str) -> str:
    names = [account.name(finding)]
    id = account.cause.get(finding)
    while id:
        names.append(account.name(id))
        id = account.parent[id]
    return "\n→ ".join(reversed(names))
