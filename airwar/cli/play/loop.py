"""The prompt's loop, for any game: read a line, obey it, and say what was wrong with it."""

import shlex
from abc import ABC, abstractmethod
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from airwar.cli import options
from airwar.cli.play.keeping import SaveFile
from airwar.cli.play.prompt import lines
from airwar.core.errors import InputError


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
        typed = lines(lambda: f"{self.asking}> ")
        while self.asking and not self.has_quit and (line := next(typed, None)):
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
