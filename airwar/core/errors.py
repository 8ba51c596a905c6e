"""Bad input: what is wrong, where it stands, and how to mend it."""

from collections.abc import Iterable
from difflib import get_close_matches
from typing import NamedTuple

LONGEST_QUOTE = 60
MOST_LISTED = 12


class Origin(NamedTuple):
    """A file (or a flag) and, where there is one, a line in it."""

    file: str
    line: int | None = None

    def __str__(self) -> str:
        return self.file if self.line is None else f"{self.file}:{self.line}"


class Problem(NamedTuple):
    message: str
    origin: Origin | None = None

    def __str__(self) -> str:
        return f"{self.origin}: {self.message}" if self.origin else self.message


class InputError(ValueError):
    """Input that a user can mend. The command line prints each problem and exits 2."""

    def __init__(self, problems: str | Iterable[Problem], origin: Origin | None = None) -> None:
        self.problems = [Problem(problems, origin)] if isinstance(problems, str) else list(problems)
        super().__init__(self.problems)

    def __str__(self) -> str:
        return "\n".join(map(str, self.problems))


def quote(value: object) -> str:
    """A bad value, short enough for a message."""
    text = repr(value)
    return text if len(text) <= LONGEST_QUOTE else text[: LONGEST_QUOTE - 3] + "..."


def suggest(word: str, choices: Iterable[str]) -> str:
    """The mend for an unknown name: the nearest match, or else what there is to choose from."""
    folded = {choice.casefold(): choice for choice in choices}
    wanted = word[:LONGEST_QUOTE].casefold()
    for cutoff in (0.6,) if len(folded) <= MOST_LISTED else (0.6, 0.0):
        if close := get_close_matches(wanted, folded, n=1, cutoff=cutoff):
            return f"Did you mean {folded[close[0]]!r}?"
    return f"Choose from: {', '.join(folded.values())}." if folded else "None is defined."
