"""`hfp advise`: what must not be missed, what to test next, what therapy would do, and why."""

import dataclasses
import json
import shutil
from collections.abc import Collection
from textwrap import fill
from typing import TYPE_CHECKING, Any

import click

from hfp.cli.options import knowledge_option, open_case
from hfp.cli.terminal import say

if TYPE_CHECKING:
    from hfp.advice.wording import Sections


@click.command()
@click.argument("path", metavar="CASE", type=click.Path())
@knowledge_option
@click.option("--why", "asked", metavar="ID", help="The evidence for and against this disease.")
@click.option("--ruled-out", "exclusions", is_flag=True, help="What is ruled out, and by what.")
@click.option(
    "--assume",
    "assumptions",
    metavar="ID=true|false",
    multiple=True,
    help="Suppose a state true or false. May be repeated.",
)
@click.option(
    "--predict",
    "tried",
    metavar="THERAPY",
    multiple=True,
    help="Predict the circulation's response to this therapy. Repeat it for several together.",
)
@click.option("--after", metavar="DURATION", help="The prediction's horizon, such as '2 days'.")
@click.option("--json", "as_json", is_flag=True, help="Print one JSON object.")
def advise(
    path: str,
    knowledge_source: str | None,
    asked: str | None,
    exclusions: bool,
    assumptions: tuple[str, ...],
    tried: tuple[str, ...],
    after: str | None,
    as_json: bool,
) -> None:
    """What must not be missed, what to test next, and what therapy would do."""
    from msgspec.structs import replace

    from hfp.advice import wording
    from hfp.advice.advise import advise as advice_on
    from hfp.advice.exclusions import ruled_out
    from hfp.advice.why import why
    from hfp.circulation.predict import predict
    from hfp.circulation.wording import prediction_section
    from hfp.diagnosis.diagnose import diagnose

    if after and not tried:
        raise click.UsageError("--after goes with --predict")
    knowledge, case = open_case(path, knowledge_source)
    states = knowledge.states.keys() | knowledge.groups.keys()
    asked = asked and _state(asked, states, "--why")
    supposed = dict(_assumption(text, states) for text in assumptions)
    diagnosis = diagnose(knowledge, replace(case, assume=case.assume | supposed))

    fields: dict[str, Any] = {"case": path, "unread": case.unread, "caution": diagnosis.caution}
    fields["diseases"], sections = diagnosis.diseases, wording.context_sections(diagnosis)
    if asked:
        fields["why"] = why(diagnosis, asked)
        sections += wording.why_sections(fields["why"], knowledge)
    if exclusions:
        fields["ruled_out"] = ruled_out(diagnosis)
        sections += wording.ruled_out_sections(fields["ruled_out"])
    if tried:
        fields["prediction"] = predict(diagnosis, tried, horizon=after)
        sections.append(prediction_section(fields["prediction"]))
    if as_json or not (asked or exclusions or tried):
        advice = advice_on(diagnosis)
        fields |= vars(advice)
        sections += wording.advice_sections(advice)
    if as_json:
        click.echo(json.dumps(fields, default=_shown_fields))
    else:
        _print(sections)


def _state(id: str, states: Collection[str], option: str) -> str:
    from hfp.wording import nearest

    if id not in states:
        message = f"there is no state or group '{id}'{nearest(id, states)}"
        raise click.BadParameter(message, param_hint=option)
    return id


def _assumption(text: str, states: Collection[str]) -> tuple[str, bool]:
    id, _, truth = (part.strip() for part in text.partition("="))
    if truth.lower() not in ("true", "false"):
        raise click.BadParameter(f"'{text}' is not ID=true or ID=false", param_hint="--assume")
    return _state(id, states, "--assume"), truth.lower() == "true"


def _shown_fields(result: Any) -> Any:
    """A result as JSON takes it, less the engine's arrays."""
    from msgspec import to_builtins

    if not dataclasses.is_dataclass(result):
        return to_builtins(result)
    return {one.name: getattr(result, one.name) for one in dataclasses.fields(result) if one.repr}


def _print(sections: "Sections") -> None:
    width = shutil.get_terminal_size((100, 24)).columns
    for heading, items in sections:
        say(heading, bold=True)
        for line, details in items:
            for indent, text in (("  ", line), *(("    ", detail) for detail in details)):
                say(fill(text, width, initial_indent=indent, subsequent_indent=indent + "  "))
        click.echo()
