"""Reading what a player types, or pipes in."""

import sys
from collections.abc import Callable, Iterator
from contextlib import suppress
from itertools import count
from pathlib import Path

import click

from airwar.cli import options
from airwar.core.escape import printable

LONGEST_LINE = 10_000


def lines(prompt: Callable[[], str] | str) -> Iterator[str]:
    """Lines until the input ends, without blanks and # comments. Piped ones are echoed after the prompt."""
    if typed := sys.stdin.isatty():
        with suppress(ImportError):  # line editing and history, where Python has them
            import readline  # noqa: F401
    while True:
        text = printable(prompt if isinstance(prompt, str) else prompt())
        try:
            entered = input(text) if typed else _piped()
        except (EOFError, KeyboardInterrupt):
            click.echo(nl=typed)
            return
        for line in map(str.strip, entered.split("\r")):
            if line and not line.startswith("#"):
                if not typed:
                    click.echo(text + printable(line[:200]))
                yield line


def _piped() -> str:
    data = rest = sys.stdin.buffer.readline(LONGEST_LINE)
    if not data:
        raise EOFError
    while len(rest) == LONGEST_LINE and not rest.endswith(b"\n"):
        rest = sys.stdin.buffer.readline(LONGEST_LINE)
    # Dropping the marks and zero bytes reads the UTF-16 that some Windows tools write.
    data = data.removeprefix(b"\xff\xfe").removeprefix(b"\xfe\xff").replace(b"\0", b"")
    return data.decode("utf-8-sig", errors="replace")


def fresh_file(name: str) -> Path:
    """A JSON file under outputs/ that doesn't exist yet."""
    stem = options.fresh_folder(name)
    paths = (Path(f"{stem}.json" if n == 1 else f"{stem}-{n}.json") for n in count(1))
    return next(path for path in paths if not path.exists())
