"""Finds the commands, and turns bad input into messages and exit code 2."""

import os
import pkgutil
import sys
from importlib import import_module
from typing import Any

import click

from airwar.cli import commands
from airwar.core.errors import InputError, suggest
from airwar.core.escape import printable
from airwar.core.version import __version__


class Commands(click.Group):
    def list_commands(self, ctx: click.Context) -> list[str]:
        return [module.name for module in pkgutil.iter_modules(commands.__path__)]

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command:
        names = self.list_commands(ctx)
        if cmd_name not in names:
            raise click.UsageError(f"No such command {cmd_name!r}. {suggest(cmd_name, names)}")
        command: click.Command = import_module(f"{commands.__name__}.{cmd_name}").command
        return command

    def invoke(self, ctx: click.Context) -> Any:
        try:
            return super().invoke(ctx)
        except InputError as error:
            for problem in error.problems:
                click.echo(f"error: {printable(problem)}", err=True)
            ctx.exit(2)


@click.group(cls=Commands, context_settings={"help_option_names": ["-h", "--help"]})
@click.version_option(__version__, prog_name="airwar")
def main() -> None:
    """Simulate the Battle of Britain, and land wargames on the same core. Start with: airwar run"""


def allow_local_modules() -> None:
    """Let `module:Class` name a file in the current folder, as `python -m` would."""
    if os.getcwd() not in sys.path:
        sys.path.append(os.getcwd())
