"""Reading what a player types, or pipes in."""

import io
import sys
from collections.abc import Callable, Iterator
from contextlib import suppress
from functools import cache
from typing import Any, TextIO

import click

from airwar.core.escape import printable
from airwar.core.files.text import decode

LONGEST_LINE = 10_000
_NOT_ASCII = bytes(range(128, 256))


def lines(prompt: Callable[[], str]) -> Iterator[str]:
    """Lines until the input ends, without blanks and # comments. Piped ones are echoed after the prompt."""
    if typed := sys.stdin.isatty():
        with suppress(ImportError):  # line editing and history, where Python has them
            import readline  # noqa: F401
    while True:
        text = printable(prompt())
        try:
            entered = input(text) if typed else _piped()
        except (EOFError, KeyboardInterrupt):
            click.echo(nl=typed)
            return
        if (line := entered.strip()) and not line.startswith("#"):
            if not typed:
                click.echo(text + printable(line[:200]))
            yield line


def _piped() -> str:
    stream = _decoded(sys.stdin.buffer)
    line = rest = stream.readline(LONGEST_LINE)
    if not line:
        raise EOFError
    while len(rest) == LONGEST_LINE and not rest.endswith("\n"):
        rest = stream.readline(LONGEST_LINE)
    return line.removeprefix("\ufeff")


@cache
def _decoded(pipe: Any) -> TextIO:
    """In the encoding of what comes first, since a program may wait for an answer before it sends more."""
    buffered = pipe if hasattr(pipe, "peek") else io.BufferedReader(pipe)
    first = buffered.peek()
    first = first[:4] + first[4:].rstrip(_NOT_ASCII)  # keep a byte order mark, but no letter cut in two
    return io.TextIOWrapper(buffered, decode(first, "standard input").encoding, errors="replace")
