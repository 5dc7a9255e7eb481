"""`hfp diagnose`."""

import json
import sys
from collections.abc import Callable, Iterator
from functools import cache
from threading import Lock, Timer
from typing import TYPE_CHECKING, Any

import click

from hfp.cli.options import knowledge_option, source_for, use_knowledge
from hfp.errors import HfpError

if TYPE_CHECKING:
    from hfp.diagnosis.results import Diagnosis

SHOWN_HYPOTHESES = 5


@click.command()
@click.argument("cases", nargs=-1, required=True)
@knowledge_option
@click.option("--json", "as_json", is_flag=True, help="Print one JSON object a line.")
def diagnose(cases: tuple[str, ...], knowledge_source: str | None, as_json: bool) -> None:
    """Print the differential of each case, a YAML file or a .txt note."""
    from hfp.case.files import load_case
    from hfp.diagnosis.batch import map_cases
    from hfp.diagnosis.diagnose import diagnose as run

    load, loading = cache(use_knowledge), Lock()
    if knowledge_source:
        load(knowledge_source)
    _start_engine()

    def answer(path: str, cancelled: Callable[[], bool]) -> tuple[str, str]:
        """What to print, and the error if there was one."""
        try:
            with loading:
                knowledge = load(source_for(path, knowledge_source))
            diagnosis = run(knowledge, load_case(path, knowledge), cancelled=cancelled)
        except HfpError as error:
            message = str(error) if path in str(error) else f"{path}: {error}"
            return json.dumps({"case": path, "error": message}) if as_json else "", message
        if as_json:
            return json.dumps({"case": path} | _fields(diagnosis)), ""
        return "\n".join([path, *_lines(diagnosis), ""]), ""

    failed = False
    quiet = len(cases) == 1 or sys.stdout.isatty() or not sys.stderr.isatty()
    with click.progressbar(length=len(cases), file=sys.stderr, hidden=quiet) as progress:
        for text, error in map_cases(answer, cases):
            if text:
                click.echo(text)
            if error:
                click.echo(f"Error: {error}", err=True)
            failed |= bool(error)
            progress.update(1)
    if failed:
        sys.exit(1)


def _start_engine() -> None:
    from hfp.diagnosis.diagnose import warm_up

    notice = Timer(4, click.echo, ["Compiling the engine, this once only..."], {"err": True})
    if sys.stderr.isatty():
        notice.start()
    try:
        warm_up()
    finally:
        notice.cancel()


def _fields(diagnosis: "Diagnosis") -> dict[str, Any]:
    best = diagnosis.best_explanation
    return {
        "hypotheses": [
            {
                "probability": one.probability,
                "diagnoses": one.diagnoses,
                "states": one.states,
                "unexplained": one.unexplained,
                "log10_weight": one.log10_weight,
                "exact": one.exact,
            }
            for one in diagnosis.hypotheses
        ],
        "best_explanation": {
            "states": best.states,
            "log10_weight": best.log10_weight,
            "exact": best.exact,
        },
        "diseases": [
            {"id": one.id, "probability": one.probability, "known": one.known}
            for one in diagnosis.diseases
        ],
        "unread": diagnosis.case.unread,
        "standard_error": diagnosis.error,
        "converged": diagnosis.converged,
        "caution": diagnosis.caution,
        "milliseconds": {stage: round(ms, 2) for stage, ms in diagnosis.milliseconds.items()},
    }


def _lines(diagnosis: "Diagnosis") -> Iterator[str]:
    from hfp import DISCLAIMER
    from hfp.diagnosis.grades import most_specific, with_grades_folded
    from hfp.diagnosis.shortlist import percent, shortlist

    name, listed = diagnosis.knowledge.name, shortlist(diagnosis)
    if diagnosis.caution:
        yield diagnosis.caution
    if not listed.likely:
        yield "No disease is likely."
    for heading, diseases in (
        ("Clinical picture", listed.syndromes),
        ("Likely causes", with_grades_folded(diagnosis.knowledge, listed.likely)),
        ("Less likely", listed.less_likely[:SHOWN_HYPOTHESES]),
        ("Background", tuple(one for one in listed.background if one not in listed.syndromes)),
        ("Established", listed.established),
    ):
        yield from [heading] * bool(diseases)
        for disease in diseases:
            figure = "" if diseases is listed.established else percent(disease.probability)
            yield f"  {figure:>4}  {name(disease.id)}"
            for member in disease.members:
                yield f"        {percent(member.probability):>4}  {name(member.id)}"
    yield "Complete hypotheses"
    for one in diagnosis.hypotheses[:SHOWN_HYPOTHESES]:
        figure = percent(one.probability) if one.diagnoses else ""
        names = map(name, most_specific(diagnosis.knowledge, one.diagnoses))
        yield f"  {figure:>4}  {' + '.join(names) or 'No new diagnosis'}"
        if one.unexplained:
            yield f"        unexplained: {', '.join(map(name, one.unexplained))}"
    if diagnosis.case.unread:
        yield "Not understood"
        yield from (f"  {phrase!r}" for phrase in diagnosis.case.unread)
    yield DISCLAIMER
