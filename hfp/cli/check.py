"""`hfp check`: what is wrong, or looks wrong, in a knowledge base."""

import click

from hfp.cli.options import knowledge_option, mention_copy
from hfp.cli.terminal import say
from hfp.wording import counted

MOST_SHOWN = 200


@click.command()
@click.argument("path", required=False)
@knowledge_option
@click.option("--strict", is_flag=True, help="Let warnings fail the check too.")
def check(path: str | None, knowledge_source: str | None, strict: bool) -> None:
    """Check a knowledge base: a file, a folder, or a shipped one by its name.

    Faults, which keep it from loading, fail the check. Warnings are likely mistakes.
    """
    from hfp.knowledge.checks import warnings
    from hfp.knowledge.faults import faults
    from hfp.knowledge.load import DEFAULT, locate, located, merge, read_texts

    if path and knowledge_source:
        raise click.UsageError("Give PATH or --knowledge, not both.")
    asked = path or knowledge_source or DEFAULT
    mention_copy(asked)
    source = locate(asked)
    knowledge = merge(source, read_texts(source))
    broken = found = list(faults(knowledge))
    if not broken:
        from hfp.evaluation.shifts import shifted_priors

        found = warnings(knowledge) + shifted_priors(knowledge)
    noun = "fault" if broken else "warning"
    for fault in found[:MOST_SHOWN]:
        say(f"{noun.capitalize()}: {located(knowledge, fault)}", err=bool(broken))
    if found[MOST_SHOWN:]:
        say(f"... and {len(found) - MOST_SHOWN} more", err=bool(broken))
    size = counted(len(knowledge.states), "state"), counted(len(knowledge.findings), "finding")
    verdict = counted(len(found), noun) if found else "nothing wrong"
    say(f"{source}: {', '.join(size)}; {verdict}")
    if broken or (strict and found):
        raise click.exceptions.Exit(1)
