"""The pieces of a study's report."""

from collections.abc import Iterator, Mapping, Sequence
from math import ceil
from typing import Any, NamedTuple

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
