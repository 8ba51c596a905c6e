"""Finds the commands, and turns bad input, or output that can't be written, into messages and exit code 2."""

import errno
import io
import pkgutil
import sys
from contextlib import suppress
from importlib import import_module
from typing import Any

import click

from airwar.cli import commands, options
from airwar.core.errors import InputError, StoppedError, suggest
from airwar.core.files.notices import listening
from airwar.core.version import __version__, is_compiled

# Windows reports a closed pipe as EINVAL. Click itself ends quietly on EPIPE.
_STREAM_FAULTS = (errno.ENOSPC, errno.EDQUOT, errno.EFBIG, errno.EIO, errno.EPIPE, errno.EINVAL)


class Commands(click.Group):
    def main(self, *args: Any, **kwargs: Any) -> Any:
        if isinstance(sys.stdout, io.TextIOWrapper):
            sys.stdout.reconfigure(errors="backslashreplace")  # as standard error does already
        try:
            return super().main(*args, **kwargs)
        except OSError as error:
            if error.filename or error.errno not in _STREAM_FAULTS:
                raise
            message = f"error: the output can't be written: {error.strerror}. Send it somewhere else."
            with suppress(OSError):
                click.echo(message, err=True)
            for stream in filter(None, (sys.stdout, sys.stderr)):
                with suppress(OSError):
                    stream.close()  # or Python would try again as it exits, and complain
            sys.exit(2)

    def list_commands(self, ctx: click.Context) -> list[str]:
        return [module.name for module in pkgutil.iter_modules(commands.__path__)]

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command:
        names, cmd_name = self.list_commands(ctx), cmd_name.replace("optimize", "optimise")
        if cmd_name not in names:
            raise click.UsageError(f"No such command {cmd_name!r}. {suggest(cmd_name, names)}")
        command: click.Command = import_module(f"{commands.__name__}.{cmd_name}").command
        return command

    def invoke(self, ctx: click.Context) -> Any:
        try:
            with listening(options.warn):
                return super().invoke(ctx)
        except StoppedError as error:
            options.note(f"error: {error}")
            ctx.exit(1)
        except InputError as error:
            for problem in error.problems:
                options.note(f"error: {problem}")
            ctx.exit(2)
        finally:
            click.echo(nl=False)  # flushes what a commander printed, while a failure can still be reported


@click.group(cls=Commands, context_settings={"help_option_names": ["-h", "--help"]})
@click.version_option(
    f"{__version__} ({'compiled' if is_compiled() else 'plain'} engine)", prog_name="airwar"
)
def main() -> None:
    """Simulate the Battle of Britain, and land wargames on the same core. Start with: airwar run"""
