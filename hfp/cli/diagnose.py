"""`hfp diagnose`."""

import json
import sys
from collections.abc import Iterator
from functools import cache
from threading import Lock
from typing import TYPE_CHECKING, Any

import click

from hfp.cli.options import knowledge_option, source_for, use_knowledge
from hfp.cli.terminal import progress_bar, say, start_engine
from hfp.errors import Cancelled, HfpError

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
    start_engine()

    def answer(path: str, cancelled: Cancelled) -> tuple[str, str]:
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
    hidden = len(cases) == 1 or sys.stdout.isatty()  # there the answers are the progress
    with progress_bar(f"Diagnosing {len(cases):,} cases", hidden) as progress:
        for done, (text, error) in enumerate(map_cases(answer, cases), 1):
            if text:
                say(text)
            if error:
                say(f"Error: {error}", err=True)
            failed |= bool(error)
            progress(done / len(cases))
    if failed:
        sys.exit(1)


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
    from hfp.advice.wording import unread_items
    from hfp.diagnosis.shortlist import most_specific, percent, shortlist

    name, listed = diagnosis.knowledge.name, shortlist(diagnosis)
    if diagnosis.caution:
        yield diagnosis.caution
    if not listed.likely:
        yield "No disease is likely."
    for heading, diseases in (
        ("Clinical picture", listed.syndromes),
        ("Likely causes", listed.likely),
        ("Less likely", listed.less_likely[:SHOWN_HYPOTHESES]),
        ("Background", tuple(one for one in listed.background if one not in listed.syndromes)),
    ):
        yield from [heading] * bool(diseases)
        for disease in diseases:
            yield f"  {percent(disease.probability):>4}  {name(disease.id)}"
            for member in disease.members:
                yield f"        {percent(member.probability):>4}  {name(member.id)}"
    for heading, diseases in (("Established", listed.established), ("Supposed", listed.supposed)):
        yield from [heading] * bool(diseases)
        yield from (f"        {name(disease.id)}" for disease in diseases)
    yield "Complete hypotheses"
    for one in diagnosis.hypotheses[:SHOWN_HYPOTHESES]:
        figure = percent(one.probability) if one.diagnoses else ""
        names = map(name, most_specific(diagnosis.knowledge, one.diagnoses))
        yield f"  {figure:>4}  {' + '.join(names) or 'No new diagnosis'}"
        if one.unexplained:
            yield f"        unexplained: {', '.join(map(name, one.unexplained))}"
    if diagnosis.case.unread:
        yield "Not understood"
    for phrase, reasons in unread_items(diagnosis):
        yield from (f"  {phrase!r}", *(f"    {reason}" for reason in reasons))
    yield DISCLAIMER
