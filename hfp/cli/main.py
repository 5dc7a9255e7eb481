"""The `hfp` command. Each subcommand is a module of this package, imported only when it is used."""

from importlib import import_module

import click

from hfp.errors import HfpError

COMMANDS = ("diagnose", "advise", "graph", "report", "check", "evaluate", "cohort")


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


@click.group(cls=LazyGroup)
@click.version_option(package_name="hfp")
def main() -> None:
    """A diagnostic workstation."""
