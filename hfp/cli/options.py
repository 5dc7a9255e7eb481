"""What the subcommands share."""

from pathlib import Path
from typing import TYPE_CHECKING

import click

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


def open_case(path: str | Path, knowledge_source: str | None) -> tuple["Knowledge", "Case"]:
    from hfp.case.files import load_case
    from hfp.knowledge.load import load_knowledge

    knowledge = load_knowledge(source_for(path, knowledge_source))
    return knowledge, load_case(path, knowledge)
