"""`hfp open`, which plain `hfp` runs."""

import sys
from pathlib import Path

import click

from hfp.cli.options import knowledge_option


@click.command()
@click.argument("case", required=False, type=click.Path(path_type=Path))
@knowledge_option
def open(case: Path | None, knowledge_source: str | None) -> None:
    """Open the workstation, with a case if one is given."""
    from hfp.gui.app import run

    sys.exit(run(case, knowledge_source))
