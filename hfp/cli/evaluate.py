"""`hfp evaluate`: score a knowledge base on labelled cases."""

import json
from collections.abc import Iterable, Sequence
from dataclasses import asdict
from pathlib import Path
from typing import TYPE_CHECKING

import click

from hfp.cli.options import knowledge_option, use_knowledge
from hfp.cli.terminal import progress_bar, say, start_engine
from hfp.errors import HfpError
from hfp.wording import counted

if TYPE_CHECKING:
    from hfp.evaluation.compare import Comparison
    from hfp.evaluation.labelled import Part
    from hfp.evaluation.run import Evaluation
    from hfp.evaluation.shares import Share

FIGURE_NAMES = {
    "top_1": "Top-1",
    "top_3": "Top-3",
    "sensitivity": "Sensitivity",
    "precision": "Precision",
    "first_hypothesis": "First hypothesis right",
    "read": "Phrases read",
    "expectations": "Other expectations met",
}


@click.command()
@click.argument("paths", nargs=-1, type=click.Path(exists=True, path_type=Path))
@knowledge_option
@click.option(
    "--vocabulary",
    type=click.Path(path_type=Path),
    help="A file of the ids that can count as wrong, one a line. Default: every disease.",
)
@click.option(
    "--background",
    metavar="ID,ID,...",
    help="Ids that never count as wrong. Default: those that the knowledge base marks.",
)
@click.option(
    "--part",
    type=click.Choice(["development", "held-out", "all"]),
    default="all",
    help="Which lines of a .jsonl file: every third one is held out.",
)
@click.option("--against", metavar="KNOWLEDGE", help="Earlier knowledge to compare with.")
@click.option("--plot", type=click.Path(path_type=Path), help="Save the calibration plot here.")
@click.option("--json", "as_json", is_flag=True, help="Print one JSON object.")
def evaluate(
    paths: tuple[Path, ...],
    knowledge_source: str | None,
    vocabulary: Path | None,
    background: str | None,
    part: "Part",
    against: str | None,
    plot: Path | None,
    as_json: bool,
) -> None:
    """Score labelled cases: files, folders or .jsonl. Default: the shipped cases."""
    from hfp.evaluation import run
    from hfp.evaluation.compare import compare
    from hfp.evaluation.figures import calibration
    from hfp.evaluation.labelled import load_labelled, shipped_cases, unknown_labels, written_for
    from hfp.evaluation.scoring import load_rule
    from hfp.evaluation.summary import as_data
    from hfp.knowledge.load import load_knowledge

    cases = load_labelled(paths, part)
    knowledge = use_knowledge(knowledge_source or written_for(cases))
    cases = cases or shipped_cases(knowledge)
    if not cases:
        raise HfpError("No shipped cases fit this knowledge base: name some labelled cases.")
    rule = load_rule(knowledge, vocabulary, background)
    unscored = (rule.vocabulary or frozenset()) - knowledge.entries.keys()
    if unknown := sorted(unknown_labels(knowledge, cases) | unscored):
        say(f"Not in the knowledge base: {', '.join(unknown)}", err=True)

    earlier = load_knowledge(against) if against else None
    start_engine()
    with progress_bar(f"Diagnosing {counted(len(cases), 'case')}") as progress:
        comparison = compare(earlier, knowledge, cases, rule, progress) if earlier else None
        evaluation = (
            comparison.after if comparison else run.evaluate(knowledge, cases, rule, progress)
        )

    if as_json:
        data = as_data(evaluation)
        if comparison:
            data["before"] = as_data(comparison.before)["figures"]
            data["changes"] = [asdict(one) for one in comparison.changes]
        click.echo(json.dumps(data, default=str))
    else:
        _print_details(evaluation)
        _print_figures(evaluation, comparison)
    if plot:
        from hfp.report.canvas import save
        from hfp.report.plots import calibration_plot

        bins = calibration(evaluation.results)
        save(calibration_plot([(one.probability, one.observed, one.count) for one in bins]), plot)
    if failed := sum(bool(one.error) for one in evaluation.results):
        raise HfpError(f"{failed} of {len(cases)} cases got no answer, and count as misses.")


def _print_details(evaluation: "Evaluation") -> None:
    from hfp.evaluation.figures import by_disease, calibration
    from hfp.evaluation.summary import reasons

    _print_table(
        "By disease",
        ["", "Required", "First", "Likely", "Wrongly likely", "Mean"],
        (
            (one.id, one.required, one.first, one.likely, one.false_alarms, _percent(one.mean))
            for one in by_disease(evaluation.results)
        ),
    )
    if evaluation.misses:
        say("Misses, the worst first", bold=True)
    for miss in evaluation.misses:
        say(f"  {miss.case.name}")
        for heading, text in reasons(miss).items():
            say(f"    {heading}: {text}")
    click.echo()
    _print_table(
        "Calibration",
        ["Mean probability", "Were required", "Diagnoses"],
        (
            (_percent(one.probability), _percent(one.observed), one.count)
            for one in calibration(evaluation.results)
        ),
    )


def _print_figures(evaluation: "Evaluation", comparison: "Comparison | None") -> None:
    from hfp.evaluation.figures import log_loss

    runs = [evaluation, comparison.before] if comparison else [evaluation]
    rows = [
        [FIGURE_NAMES[name], *(_share(run.figures[name]) for run in runs)]
        for name, share in evaluation.figures.items()
        if share.of
    ]
    if log_loss(evaluation.results) is not None:
        rows.append(["Log loss a case", *(f"{log_loss(run.results):.2f}" for run in runs)])
    headings = ["", "Share (95% interval)", "Before"][: len(runs) + 1]
    _print_table(f"Cases: {len(evaluation.results)}", headings, rows)
    if comparison:
        say("Changes" if comparison.changes else "No case changed.", bold=True)
        for one in comparison.changes:
            say(f"  {'better' if one.better else 'worse '}  {one.name}: {one.summary}")


def _print_table(title: str, headings: Sequence[str], rows: Iterable[Sequence[object]]) -> None:
    from rich.console import Console
    from rich.table import Table

    table = Table(box=None, padding=(0, 0, 0, 2))
    for index, heading in enumerate(headings):
        table.add_column(heading, justify="right" if index else "left", overflow="fold")
    for row in rows:
        table.add_row(*map(str, row))
    if table.row_count:
        say(title, bold=True)
        Console(markup=False, emoji=False, highlight=False).print(table, "")


def _percent(value: float | None) -> str:
    return "" if value is None else f"{value:.1%}"


def _share(share: "Share") -> str:
    if not share.interval:
        return ""
    low, high = share.interval
    return f"{share.count}/{share.of} = {_percent(share.value)} ({low:.0%}-{high:.0%})"
