"""The prompt, for any game: read a line, typed or piped in, obey it, and say what was wrong with it."""

import io
import shlex
import sys
from abc import ABC, abstractmethod
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from functools import cache
from pathlib import Path
from typing import Any, TextIO

import click

from airwar.cli import options
from airwar.cli.play.keeping import SaveFile
from airwar.core.errors import InputError
from airwar.core.escape import printable
from airwar.core.files.text import decode

LONGEST_LINE = 10_000
_NOT_ASCII = bytes(range(128, 256))


class Prompt(ABC):
    def __init__(self, file: SaveFile) -> None:
        self.file, self.path, self.has_quit = file, file.path, False

    @property
    @abstractmethod
    def asking(self) -> str | None:
        """What the prompt shows, or None if there is nothing to ask."""

    @abstractmethod
    def obey(self, line: str) -> None:
        """An `InputError` here is the player's slip, and he is asked again."""

    @abstractmethod
    def settle(self) -> None:
        """Let the game go on. An `InputError` here is the opponent's, and ends the command."""

    def listen(self) -> None:
        while self.asking and not self.has_quit and (line := next_line(f"{self.asking}> ")):
            self.file.check_ours()
            with forgiving():
                self.obey("quit" if line.lower() == "exit" else line)  # with a unit's name, it is an order
            self.settle()


def resuming(path: Path) -> str:
    return f"airwar play {shlex.quote(str(path))}"


@contextmanager
def forgiving() -> Iterator[None]:
    """Report bad input, and carry on."""
    try:
        yield
    except InputError as error:
        for problem in error.problems:
            options.note(f"error: {problem}")


def next_line(prompt: str) -> str:
    """Empty once the input ends. Blanks and # comments are passed over, and a piped line is echoed."""
    if typed := sys.stdin.isatty():
        with suppress(ImportError):  # line editing and history, where Python has them
            import readline  # noqa: F401
    while True:
        try:
            entered = input(printable(prompt)) if typed else _piped()
        except (EOFError, KeyboardInterrupt):
            click.echo(nl=typed)
            return ""
        if (line := entered.strip()) and not line.startswith("#"):
            if not typed:
                click.echo(printable(prompt + line[:200]))
            return line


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
