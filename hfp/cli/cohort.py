"""`hfp cohort`: learn a network from a table of patients, and use it."""

import json
import os
from collections.abc import Callable, Iterable
from pathlib import Path
from typing import TYPE_CHECKING, Any, TypeVar

import click

from hfp.cli.terminal import progress_bar, say
from hfp.cohort import CohortError, require_extra

if TYPE_CHECKING:
    from hfp.cohort.summary import Grid

F = TypeVar("F", bound=Callable[..., None])
FILE = click.Path(dir_okay=False, path_type=Path)
METHODS = ("logistic", "tree", "score", "backward", "forward")
answer_for = click.option(
    "--outcome", "outcomes", multiple=True, metavar="NAME", help="In place of the model's own."
)


def columns(*names: str, help: str, required: bool = False) -> Callable[[F], F]:
    return click.option(*names, multiple=True, metavar="COLUMN", required=required, help=help)


def edges(*names: str, help: str) -> Callable[[F], F]:
    return click.option(*names, multiple=True, nargs=2, metavar="COLUMN COLUMN", help=help)


@click.group()
def cohort() -> None:
    """Learn a network from a table of patients, and use it."""
    require_extra()


@cohort.command()
@click.argument("table", type=FILE)
@columns("--outcome", "outcomes", help="Adds warnings, information gain and clusters.")
def describe(table: Path, outcomes: tuple[str, ...]) -> None:
    """Show what is in TABLE, a CSV or xlsx file."""
    from hfp.cohort import summary
    from hfp.cohort.clusters import clusters
    from hfp.cohort.plan import Plan, prepare
    from hfp.cohort.table import read_table

    patients = read_table(table)
    study = prepare(patients, Plan(outcomes)) if outcomes else None
    _show(f"{len(patients):,} rows", summary.columns_grid(patients))
    if study:
        gains = [(name, f"{bits:.3f}") for name, bits in summary.gains(study)]
        _show("Information gain", summary.Grid(("Finding", "Bits"), gains))
        _show("Clusters", summary.clusters_grid(clusters(study)))
    _warn(summary.warnings(study) if study else patients.notes)


@cohort.command()
@click.argument("table", type=FILE)
@columns("--outcome", "outcomes", required=True, help="What to predict. May be repeated.")
@click.option("--save", type=FILE, metavar="MODEL", help="A .bif, .xdsl or .net file to write.")
@columns("--only", help="Predict from these columns alone.")
@columns("--exclude", help="Leave a column out.")
@columns("--include", help="Use a column that would be left out.")
@columns("--unordered", help="A column whose numbers are only names.")
@click.option("--bands", multiple=True, metavar="COLUMN=CUTS", help="Such as age=40,60,80.")
@click.option("--method", type=click.Choice(METHODS), help="[default: best by cross-validation]")
@click.option("--findings", type=click.IntRange(1), help="Keep so many, by information gain.")
@edges("--require", "required", help="An edge that the network must have.")
@edges("--forbid", "forbidden", help="An edge that it must not have.")
@click.option("--tables", type=click.IntRange(0), default=1000, help="Monte Carlo tables a test.")
@click.option("--folds", type=click.IntRange(2, 20), help="Validate by cross-validation.")
@click.option("--held-out", type=click.FloatRange(0.05, 0.9), help="Validate on a random share.")
@click.option("--test-on", metavar="COLUMN=VALUE", help="Validate on a named group.")
@click.option("--clinician", metavar="COLUMN", help="The clinician's prediction, to compare.")
@click.option("--seed", type=click.IntRange(0), default=0, help="Of the splits and random tables.")
def learn(
    table: Path,
    save: Path | None,
    bands: tuple[str, ...],
    method: str | None,
    test_on: str | None,
    **choices: Any,
) -> None:
    """Learn a network from TABLE, a CSV or xlsx file with one patient a row, and validate it."""
    from hfp.cohort import learning, summary
    from hfp.cohort.formats import save_network
    from hfp.cohort.plan import Method, Plan, parse_cuts, prepare
    from hfp.cohort.table import read_table

    plan = Plan(
        bands={name: parse_cuts(cuts) for name, cuts in map(_pair, bands)},
        method=Method(method) if method else None,
        group=_pair(test_on) if test_on else None,
        **choices,
    )
    study = prepare(read_table(table), plan)
    if save:
        _check_target(save, table)
    _warn(summary.warnings(study))
    with progress_bar("Learning") as progress:
        result = learning.learn(study, lambda share, _: progress(share))
    network = result.fit.network
    if save:
        save_network(network, save)
    _warn(result.notes)
    say(summary.model_line(result))
    say(f"Findings: {', '.join(network.names[node] for node in network.findings)}.")
    say(summary.KNOWN_BEFORE)
    _show("Steps of the search", summary.steps_grid(result.fit.steps))
    for outcome in study.outcomes:
        scores = result.scores[outcome.name]
        _show(f"{outcome.name}, tested on {result.validation}", summary.scores_grid(scores))
        _show(f"{scores[0].label}: confusion table", summary.confusion_grid(outcome, scores[0]))


@cohort.command()
@click.argument("model", type=FILE)
@click.argument("table", type=FILE)
@answer_for
@click.option("--json", "as_json", is_flag=True, help="One object a row, on a line of its own.")
def predict(model: Path, table: Path, outcomes: tuple[str, ...], as_json: bool) -> None:
    """Give each row of TABLE the probability of each outcome value."""
    from hfp.cohort import consult
    from hfp.cohort.formats import load_network
    from hfp.cohort.table import read_table

    network = consult.with_outcomes(load_network(model), outcomes)
    patients = read_table(table)
    answers, notes = consult.predict(network, patients)
    _warn(notes)
    if not as_json:
        from hfp.cohort.summary import predictions_grid

        _show("Predictions", predictions_grid(network, patients, answers))
        return
    variables = [network.variables[node] for node in network.outcomes]
    for row in zip(*(answer.tolist() for answer in answers), strict=True):
        each = {
            v.name: dict(zip(v.states, p, strict=True)) for v, p in zip(variables, row, strict=True)
        }
        click.echo(json.dumps(each if len(each) > 1 else each[variables[0].name]))


@cohort.command()
@click.argument("model", type=FILE)
@click.argument("findings", nargs=-1, metavar="[FINDING=VALUE]...")
@answer_for
@click.option("--what-if", is_flag=True, help="Show how each finding would move each outcome.")
def consult(
    model: Path, findings: tuple[str, ...], outcomes: tuple[str, ...], what_if: bool
) -> None:
    """Show each outcome's probability before and after one patient's findings."""
    from hfp.cohort import consult, summary
    from hfp.cohort.formats import load_network

    network = consult.with_outcomes(load_network(model), outcomes)
    evidence, notes = consult.read_evidence(network, map(_pair, findings))
    _warn(notes)
    answer = consult.consult(network, evidence)
    _show("Probabilities", summary.outcomes_grid(network, answer))
    say(summary.irrelevant_line(network, answer))
    if what_if:
        _show("What if (associations, not effects)", summary.what_if_grid(network, answer))


@cohort.command()
@click.argument("model", type=FILE)
@click.argument("target", type=FILE)
def convert(model: Path, target: Path) -> None:
    """Write MODEL again as TARGET, a .bif, .xdsl or .net file."""
    from hfp.cohort.formats import load_network, save_network

    network = load_network(model)
    _check_target(target, model)
    save_network(network, target)


def _pair(text: str) -> tuple[str, str]:
    name, equals, value = text.partition("=")
    if not equals:
        raise click.UsageError(f"Expected NAME=VALUE, not '{text}'.")
    return name.strip(), value.strip()


def _check_target(target: Path, source: Path) -> None:
    if not target.resolve().parent.is_dir():
        raise CohortError(f"There is no folder {target.parent} to save in.")
    if not os.access(target.resolve().parent, os.W_OK):
        raise CohortError(f"The folder {target.parent} is read-only. Choose another to save in.")
    if target.exists() and (target.samefile(source) or target.suffix.lower() in (".csv", ".xlsx")):
        raise CohortError(f"Saving would overwrite {target}. Choose another name.")


def _warn(notes: Iterable[str]) -> None:
    for note in notes:
        say(note, err=True)


def _show(title: str, grid: "Grid") -> None:
    """A table whose width does not depend on the terminal's, so that no figure is cut short."""
    if not grid.rows:
        return
    rows = [[cell.replace("\n", "; ") for cell in row] for row in (grid.header, *grid.rows)]
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    click.echo()
    say(title)
    for row in rows:
        say("  " + "  ".join(map(str.ljust, row, widths)).rstrip())
