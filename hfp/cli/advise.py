"""`hfp advise`: what must not be missed, what to test next, what therapy would do, and why."""

import json
import shutil
from collections.abc import Collection
from pathlib import Path
from textwrap import fill
from typing import TYPE_CHECKING, Any

import click

from hfp.cli.options import knowledge_option, open_case

if TYPE_CHECKING:
    from hfp.advice.wording import Sections
    from hfp.diagnosis.results import Diagnosis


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
@click.option("--json", "as_json", is_flag=True, help="Print one JSON object.")
def advise(
    path: str,
    knowledge_source: str | None,
    asked: str | None,
    exclusions: bool,
    assumptions: tuple[str, ...],
    as_json: bool,
) -> None:
    """What must not be missed, what to test next, and what therapy would do."""
    from msgspec.structs import replace

    from hfp.diagnosis.diagnose import diagnose

    knowledge, case = open_case(Path(path), knowledge_source)
    states = knowledge.states.keys() | knowledge.groups.keys()
    asked = asked and _state(asked, states, "--why")
    supposed = dict(_assumption(text, states) for text in assumptions)
    diagnosis = diagnose(knowledge, replace(case, assume=case.assume | supposed))
    if as_json:
        click.echo(json.dumps({"case": path} | _fields(diagnosis, asked, exclusions)))
    else:
        _print(_sections(diagnosis, asked, exclusions))


def _state(id: str, states: Collection[str], option: str) -> str:
    from hfp.yamltext import nearest

    if id not in states:
        message = f"there is no state or group '{id}'{nearest(id, states)}"
        raise click.BadParameter(message, param_hint=option)
    return id


def _assumption(text: str, states: Collection[str]) -> tuple[str, bool]:
    id, _, truth = (part.strip() for part in text.partition("="))
    if truth.lower() not in ("true", "false"):
        raise click.BadParameter(f"'{text}' is not ID=true or ID=false", param_hint="--assume")
    return _state(id, states, "--assume"), truth.lower() == "true"


def _fields(diagnosis: "Diagnosis", asked: str | None, exclusions: bool) -> dict[str, Any]:
    from msgspec import to_builtins

    from hfp.advice.advise import advise
    from hfp.advice.exclusions import ruled_out
    from hfp.advice.why import why

    fields: dict[str, Any] = to_builtins(advise(diagnosis))
    fields["diseases"] = to_builtins(diagnosis.diseases)
    fields |= {"unread": diagnosis.case.unread, "caution": diagnosis.caution}
    if asked:
        # A hypothesis also carries the engine's array, which means nothing outside.
        fields["why"] = to_builtins(why(diagnosis, asked), enc_hook=lambda array: None)
        (fields["why"]["hypothesis"] or {}).pop("truth", None)
    if exclusions:
        fields["ruled_out"] = to_builtins(ruled_out(diagnosis))
    return fields


def _sections(diagnosis: "Diagnosis", asked: str | None, exclusions: bool) -> "Sections":
    from hfp.advice import wording
    from hfp.advice.advise import advise
    from hfp.advice.exclusions import ruled_out
    from hfp.advice.why import why

    sections = wording.context_sections(diagnosis)
    if asked:
        sections += wording.why_sections(why(diagnosis, asked), diagnosis.knowledge)
    if exclusions:
        lines = [wording.ruled_out_text(one) for one in ruled_out(diagnosis)] or ["Nothing"]
        sections.append(("Effectively ruled out", [(line, []) for line in lines]))
    if not (asked or exclusions):
        sections += wording.advice_sections(advise(diagnosis))
    return sections


def _print(sections: "Sections") -> None:
    width = shutil.get_terminal_size((100, 24)).columns
    for heading, items in sections:
        click.secho(heading, bold=True)
        for line, details in items:
            for indent, text in (("  ", line), *(("    ", detail) for detail in details)):
                click.echo(
                    fill(text, width, initial_indent=indent, subsequent_indent=indent + "  ")
                )
        click.echo()
