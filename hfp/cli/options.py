"""What the subcommands share."""

from pathlib import Path
from typing import TYPE_CHECKING

import click

from hfp.cli.terminal import start_engine
from hfp.errors import FileError

if TYPE_CHECKING:
    from hfp.case.model import Case
    from hfp.knowledge.base import Knowledge

knowledge_option = click.option(
    "--knowledge",
    "knowledge_source",
    metavar="NAME|PATH",
    help="A shipped knowledge base, a file or a folder. Default: the one that the case names.",
)


def source_for(path: str | Path, knowledge_source: str | None) -> str:
    """The knowledge that was asked for, or else the shipped one that the case names."""
    from hfp.case.files import named_knowledge
    from hfp.knowledge.load import DEFAULT, shipped_names

    if knowledge_source:
        return knowledge_source
    name = named_knowledge(path) or DEFAULT
    if name not in shipped_names():
        raise FileError(path, f"was written for the knowledge '{name}'; give it with --knowledge")
    return name


def mention_copy(source: str) -> None:
    """The window would use the user's copy of shipped knowledge, and so could answer otherwise."""
    from hfp.knowledge.copies import own_copy
    from hfp.knowledge.load import shipped_names

    try:
        has_copy = source in shipped_names() and own_copy(source).exists()
    except PermissionError:  # a service often runs with a home folder that is closed to it
        has_copy = False
    if has_copy:
        note = f"Note: this uses {source} as shipped, while the window uses your edited copy."
        click.echo(f'{note} To use that here, add --knowledge "{own_copy(source)}"', err=True)


def use_knowledge(source: str) -> "Knowledge":
    from hfp.knowledge.load import load_knowledge

    mention_copy(source)
    return load_knowledge(source)


def open_case(path: str | Path, knowledge_source: str | None) -> tuple["Knowledge", "Case"]:
    """Ready to diagnose. A fault in either file is told before any wait for the engine."""
    from hfp.case.files import load_case

    knowledge = use_knowledge(source_for(path, knowledge_source))
    case = load_case(path, knowledge)
    start_engine()
    return knowledge, case
