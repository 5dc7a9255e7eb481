"""The `hfp` command. Each subcommand is a module of this package, imported only when it is used."""

import atexit
import gc
import io
import sys
from importlib import import_module

import click

from hfp.cli.open import open as open_window
from hfp.cli.options import knowledge_option
from hfp.errors import HfpError

COMMANDS = ("open", "diagnose", "advise", "graph", "report", "check", "evaluate", "cohort")


class LazyGroup(click.Group):
    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(COMMANDS)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name not in COMMANDS:
            return None
        command: click.Command = getattr(import_module(f"hfp.cli.{cmd_name}"), cmd_name)
        return command

    def invoke(self, ctx: click.Context) -> object:
        try:
            return super().invoke(ctx)
        except HfpError as error:
            raise click.ClickException(str(error)) from error
        except BrokenPipeError:
            raise  # the reader has left, and click ends quietly
        except OSError as error:  # such as a full disk under the output or the compiled engine
            place = f"{error.filename}: " if error.filename else ""
            raise click.ClickException(f"{place}{error.strerror or error}") from error


@click.group(cls=LazyGroup, invoke_without_command=True)
@click.version_option(package_name="hfp")
@knowledge_option
@click.pass_context
def main(context: click.Context, knowledge_source: str | None) -> None:
    """A diagnostic workstation. With no command, opens its window."""
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            # A file or pipe gets UTF-8, like every file that hfp writes.
            encoding = None if stream.isatty() else "utf-8"
            stream.reconfigure(encoding=encoding, errors="backslashreplace")
    if context.invoked_subcommand is None:
        context.invoke(open_window, knowledge_source=knowledge_source)
    elif knowledge_source:
        context.default_map = {context.invoked_subcommand: {"knowledge_source": knowledge_source}}


def run() -> None:
    """The program. Its start makes many objects and frees few, so the collector can wait."""
    gc.set_threshold(50_000)
    atexit.register(gc.freeze)
    main(prog_name="hfp")
