"""The pieces of a study's report, and the way its numbers and lists are written."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from math import ceil
from typing import Any, NamedTuple

from airwar.core.words import listed

Data = Mapping[str, Any]
_MOST_COLUMNS = 4


class Heading(NamedTuple):
    text: str


class Text(NamedTuple):
    text: str
    style: str = ""


class Grid(NamedTuple):
    headings: Sequence[str]
    rows: Sequence[Sequence[object]]
    left: int = 1
    unbroken: bool = False
    """Its cells are too long to break well, so on a narrow page it scrolls."""


class Glossary(NamedTuple):
    meanings: Mapping[str, str]


class Panel(NamedTuple):
    title: str
    arguments: tuple[Any, ...]


class Chart(NamedTuple):
    """Drawn only when asked for, by a function of `plots`, so that printing never waits for matplotlib."""

    name: str
    plot: str
    panels: Sequence[Panel]
    height: float = 2.7
    """Of a panel, in inches."""
    file: str = ""
    caption: str = ""


Block = Heading | Text | Grid | Glossary | Chart
Blocks = Iterator[Block]

INTERVAL = {
    "95% interval": "The range in which the figure would probably lie if there were endless runs. "
    "It measures the luck of these runs, and not whether the model is right."
}


def number(value: float | None, sign: str = "") -> str:
    if value is None:
        return ""
    size = abs(value)
    places = 0 if size >= 100 or value == round(value) else 1 if size >= 10 else 2 if size >= 0.01 else 4
    return f"{value:{sign},.{places}f}" if value else "0"


def percent(share: float | None, sign: str = "") -> str:
    return "" if share is None else f"{share:{sign}z.1%}".replace(".0%", "%") if share else "0%"


def points(share: float) -> str:
    """A difference between two percentages."""
    return percent(share, "+").removesuffix("%")


def span(row: Data, write: Callable[[Any], str] = number, ends: tuple[str, str] = ("low", "high")) -> str:
    return "" if row[ends[0]] is None else f"{write(row[ends[0]])} to {write(row[ends[1]])}"


def bracketed(row: Data | None) -> str:
    """A chance, with its interval in brackets."""
    return f"{row['chance']:.0%} ({100 * row['low']:.0f} to {100 * row['high']:.0f})" if row else ""


def is_clear(row: Data | None) -> bool:
    """Whether a difference's interval leaves out zero."""
    return row is not None and row["low"] is not None and (row["low"] > 0 or row["high"] < 0)


def capital(text: str) -> str:
    return text[:1].upper() + text[1:]


def explained(meanings: Mapping[str, str]) -> Blocks:
    yield Heading("What the figures mean")
    yield Glossary(meanings)


def narrow_grids(grid: Grid) -> Iterator[Grid]:
    """A table of many figures as several, each with the leading columns, so that none is too wide to read."""
    figures = len(grid.headings) - grid.left
    across = ceil(figures / ceil(figures / _MOST_COLUMNS)) if figures else 1  # so that none is left alone
    for start in range(grid.left, len(grid.headings), across):
        kept = [*range(grid.left), *range(len(grid.headings))[start : start + across]]
        headings = [grid.headings[column].replace(" (", "\n(") for column in kept]
        yield Grid(headings, [[row[column] for column in kept] for row in grid.rows], grid.left, True)


def changed(changes: Sequence[Data], most: int = 3) -> str:
    """What sets a scenario apart from another, to follow "with"."""

    def one(change: Data) -> str:
        if "after" not in change:
            return f"{change['key']} changed"
        how = "set" if change["before"] is None else f"changed from {_value(change['before'])}"
        return f"{change['key']} {how} to {_value(change['after'])}"

    return listed(map(one, changes), most)


def _value(value: object) -> str:
    if isinstance(value, bool):
        return str(value).lower()
    return f"{value:g}" if isinstance(value, float) else str(value)
