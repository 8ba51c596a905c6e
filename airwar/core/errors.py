"""Bad input: what is wrong, where it stands, and how to mend it."""

from collections.abc import Callable, Collection, Iterable, Iterator
from contextlib import contextmanager
from difflib import get_close_matches
from itertools import islice
from typing import NamedTuple, TypeVarTuple

LONGEST_QUOTE = 60
MOST_LISTED = 12
Given = TypeVarTuple("Given")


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


class StoppedError(RuntimeError):
    """A study could not go on, through no fault of its input. The command line exits 1."""


@contextmanager
def refusing(origin: Origin | None, message: str = "") -> Iterator[None]:
    """A `ValueError` within is the user's to mend. Its own words say how, unless there is a `message`."""
    try:
        yield
    except ValueError as error:
        raise InputError(message or str(error), origin) from None


def passes(check: Callable[[*Given], object], *given: *Given) -> bool:
    """Whether a check finds nothing to refuse."""
    try:
        check(*given)
    except InputError:
        return False
    return True


def check_known(what: str, name: str, known: Collection[str], origin: Origin | None = None) -> None:
    if name not in known:
        raise InputError(f"unknown {what} {quote(name)}. {suggest(name, known)}", origin)


def one_of(what: str, typed: str, known: Collection[str], origin: Origin | None = None) -> str:
    check_known(what, name := spelt(typed, known), known, origin)
    return name


def spelt(typed: str, known: Collection[str]) -> str:
    """The known name that was typed, in any letter case; or else just what was typed."""
    alike = (name for name in known if name.casefold() == typed.strip().casefold())
    return typed if typed in known else next(alike, typed)


def quote(value: object) -> str:
    """A bad value, short enough for a message."""
    text = repr(value)
    return text if len(text) <= LONGEST_QUOTE else text[: LONGEST_QUOTE - 3] + "..."


def suggest(word: str, choices: Iterable[str]) -> str:
    """The mend for an unknown name: the nearest match, or else what there is to choose from."""
    folded = {choice.casefold(): choice for choice in choices}
    wanted = word[:LONGEST_QUOTE].casefold()
    near = get_close_matches(wanted, folded, n=1)
    if not near and len(folded) > MOST_LISTED:  # too many to list, so try it as a part of a longer name
        near = sorted((name for name in folded if len(wanted) > 2 and wanted in name), key=len)
    if near:
        return f"Did you mean {folded[near[0]]!r}?"
    listed = ", ".join(islice(folded.values(), MOST_LISTED))
    others = f" and {len(folded) - MOST_LISTED} more" if len(folded) > MOST_LISTED else ""
    return f"Choose from: {listed}{others}." if folded else "None is defined."
