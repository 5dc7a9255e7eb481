"""Results as tables of text, once for the window and the command line."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from itertools import groupby

import numpy as np

from hfp.cohort.clusters import Cluster, Mark
from hfp.cohort.consult import Consultation
from hfp.cohort.decomposable import Step
from hfp.cohort.leaks import Concern, unusable
from hfp.cohort.learning import Result
from hfp.cohort.network import Network
from hfp.cohort.plan import COARSE_BANDS, Study
from hfp.cohort.plausibility import implausible
from hfp.cohort.scores import Scores
from hfp.cohort.selection import gain, ranked
from hfp.cohort.table import Column, Floats, Kind, Table
from hfp.cohort.variables import Variable, variable_of
from hfp.cohort.wording import percent, span
from hfp.wording import counted, some

NOT_CAUSAL = "Arrows here are not causal: they show only what goes with what."
KNOWN_BEFORE = "Check that every finding used is known before the outcome is."
FEW_PATIENTS = 10
MOST_BANDS = 5  # of one number in the what-if table


@dataclass(frozen=True)
class Grid:
    header: Sequence[str]
    rows: Sequence[Sequence[str]]


@dataclass(frozen=True)
class Facts:
    """What is shown of a column before anything is learned."""

    name: str
    kind: str
    values: str
    missing: str
    implausible: str
    distinct: int
    usable: bool
    may_be_names: bool  # a code that is taken to be in order, but need not be
    cuts: tuple[float, ...]


def facts_of(column: Column) -> Facts:
    values, number = column.values(), column.kind is Kind.NUMBER
    missing = float((~column.known).mean())
    return Facts(
        column.name,
        column.kind,
        span(np.nanmin(column.numbers), np.nanmax(column.numbers))
        if number
        else some(values, 6 if column.numeric else 3),
        percent(missing) if missing else "",
        some(implausible(column), 3),
        len(values),
        not unusable(column),
        column.kind is Kind.CODE and len(values) > 2,
        variable_of(column, COARSE_BANDS).cuts,
    )


def columns_grid(table: Table) -> Grid:
    facts = map(facts_of, table.columns.values())
    rows = [(each.name, each.kind, each.values, each.missing, each.implausible) for each in facts]
    return Grid(("Column", "Type", "Values", "Missing", "Implausible"), rows)


def warnings(study: Study) -> list[str]:
    """What the user should know of a study before trusting its model."""
    plan = study.plan
    aside = {*plan.exclude, *plan.validating}
    used = {name: c for name, c in study.concerns.items() if name in study.findings}
    left = {n: c for n, c in study.concerns.items() if not (plan.only or n in used or n in aside)}
    lines = [*study.notes, *_by_reason("Left out", left), *_by_reason("Used, but check", used)]
    odd = {name: implausible(study.table[name]) for name in study.findings}
    if listed := [f"{name} ({some(values, 3)})" for name, values in odd.items() if values]:
        lines.append(
            f"Implausible values; words among numbers count as missing: {some(listed, 8)}."
        )
    for outcome in study.outcomes:
        counts = np.bincount(outcome.encode(study.table[outcome.name]), minlength=len(outcome))
        if rare := [
            f"{s} ({n})" for s, n in zip(outcome.states, counts, strict=True) if n < FEW_PATIENTS
        ]:
            lines.append(f"Too few patients to learn much of {outcome.name} = {some(rare)}.")
    return lines


def _by_reason(heading: str, concerns: Mapping[str, Concern]) -> list[str]:
    names: dict[str, list[str]] = {}
    for name, concern in concerns.items():
        names.setdefault(concern.reason, []).append(name)
    return [
        f"{heading}: {some(each, 12)} ({'it' if len(each) == 1 else 'each'} {reason})."
        for reason, each in names.items()
    ]


def gains(study: Study) -> list[tuple[str, float]]:
    """Each finding's information gain in bits, the largest first."""
    sample = study.sample(study.table)
    return [(sample.variables[node].name, max(0.0, gain(sample, node))) for node in ranked(sample)]


def clusters_grid(found: Sequence[Cluster]) -> Grid:
    def described(mark: Mark) -> str:
        return f"{mark.variable} = {mark.state}: {percent(mark.inside)} ({percent(mark.outside)})"

    rows = []
    for number, each in enumerate(found, 1):
        lines = [
            *map(described, each.marks),
            *(f"outcome {described(mark)}" for mark in each.outcomes),
        ]
        rows.append((str(number), f"{len(each.points):,}", "\n".join(lines)))
    return Grid(("Cluster", "Patients", "Marks and outcome (share in the other patients)"), rows)


def model_line(result: Result) -> str:
    network, study = result.fit.network, result.study
    how = "" if study.plan.method else ", chosen by cross-validation"
    return (
        f"{result.fit.method.label}{how}: {counted(len(network.findings), 'finding')} and "
        f"{counted(sum(map(len, network.parents)), 'arrow')}, from {len(study.table):,} patients."
    )


def scores_grid(scores: Sequence[Scores]) -> Grid:
    def figure(value: float | None) -> str:
        return "–" if value is None else f"{value:.3f}"

    rows = [
        (
            s.label + ("" if len(s.truth) == len(scores[0].truth) else f" ({len(s.truth):,} only)"),
            f"{s.success_rate:.1%}",
            *map(figure, (s.area, s.log_loss, s.brier)),
        )
        for s in scores
    ]
    return Grid(("Predictor", "Success rate", "ROC area", "Log loss", "Brier score"), rows)


def confusion_grid(outcome: Variable, scores: Scores) -> Grid:
    rows = [
        (f"was {s}", *map(str, row))
        for s, row in zip(outcome.states, scores.confusion, strict=True)
    ]
    return Grid(("", *(f"said {state}" for state in outcome.states)), rows)


def steps_grid(steps: Sequence[Step]) -> Grid:
    rows = [
        (
            f"{step.action} {' -- '.join(step.ends)}",
            step.verdict.test + (", Monte Carlo" if step.verdict.monte_carlo else ""),
            f"{step.verdict.p:.3f}" if step.verdict.p >= 0.0005 else "<0.001",
            ", ".join(step.given),
        )
        for step in steps
    ]
    return Grid(("Edge", "Test", "p", "Given"), rows)


def outcomes_grid(network: Network, answer: Consultation) -> Grid:
    rows = [
        (f"{network.names[node]} = {state}", percent(before), percent(after))
        for node, *each in zip(network.outcomes, answer.before, answer.after, strict=True)
        for state, before, after in zip(network.variables[node].states, *each, strict=True)
    ]
    return Grid(("Outcome", "Before", "After"), rows)


def irrelevant_line(network: Network, answer: Consultation) -> str:
    if not answer.irrelevant:
        return "Every finding still matters."
    return f"No longer matter: {some((network.names[node] for node in answer.irrelevant), 20)}."


def predictions_grid(network: Network, table: Table, answers: Sequence[Floats]) -> Grid:
    outcomes = [network.variables[node] for node in network.outcomes]
    names = [f"{outcome.name} = {state}" for outcome in outcomes for state in outcome.states]
    rows = zip(table.lines, np.hstack(answers), strict=True)
    return Grid(("Line", *names), [(str(line), *map(percent, row)) for line, row in rows])


def of_interest(outcome: Variable, prior: Floats) -> list[int]:
    """Of two values only the yes or the rarer is worth showing, as the other mirrors it."""
    if len(outcome) != 2:
        return list(range(len(outcome)))
    return [int(prior.argmin()) if outcome.yes is None else outcome.yes]


def what_if_grid(network: Network, answer: Consultation, gap: str = " ") -> Grid:
    outcomes = [network.variables[node] for node in network.outcomes]
    shown = [
        (place, state)
        for place, outcome in enumerate(outcomes)
        for state in of_interest(outcome, answer.before[place])
    ]

    def moved(now: float, then: float) -> str:
        points = round(100 * then) - round(100 * now)
        return percent(then) + (f" ({points:+d})" if points else "")

    rows = []
    for node, group in groupby(answer.what_if, lambda each: each.node):
        variable, changes = network.variables[node], list(group)
        if variable.cuts and len(changes) > MOST_BANDS:
            changes = [changes[round(i)] for i in np.linspace(0, len(changes) - 1, MOST_BANDS)]
        for each in changes:
            cells = (moved(answer.after[p][state], each.after[p][state]) for p, state in shown)
            name = variable.name if each is changes[0] else ""
            rows.append((name, variable.states[each.state], *cells))
    names = [
        f"{outcomes[place].name}{gap}= {outcomes[place].states[state]}" for place, state in shown
    ]
    return Grid(("If", "were", *names), rows)
