"""Lines and tables for the terminal. Users' text is never read as markup or as an escape."""

from collections.abc import Iterable, Sequence
from itertools import zip_longest
from textwrap import fill

from rich import box
from rich.cells import cell_len
from rich.console import Console, JustifyMethod
from rich.table import Table
from rich.text import Text

from airwar.core.escape import printable

_PIPED_WIDTH, _READABLE_WIDTH = 200, 110
_GAP = 3  # between columns


def say(text: object = "", style: str = "") -> None:
    Console().print(Text(printable(text), style=style), soft_wrap=True)


def paragraph(text: object, style: str = "", hanging: int = 0) -> None:
    """Broken between words on a terminal. In a pipe it stays one line, to be searched."""
    console, line = Console(), printable(text)
    if console.is_terminal:
        width = min(console.width, _READABLE_WIDTH)
        line = fill(line, width, subsequent_indent=" " * hanging, break_on_hyphens=False)
    console.print(Text(line, style=style), soft_wrap=True)


def table(headings: Sequence[str], rows: Iterable[Sequence[object]], left: int = 1) -> None:
    """The first `left` columns are set to the left, and the rest, being figures, to the right."""
    console = Console() if Console().is_terminal else Console(width=_PIPED_WIDTH)
    titles = ["\n".join(map(printable, heading.split("\n"))) for heading in headings]
    lines = [["" if value is None else printable(value) for value in row] for row in rows]
    widths = _widths(list(zip_longest(titles, *lines, fillvalue="")), console.width)
    grid = Table(box=box.SIMPLE_HEAD, pad_edge=False, show_edge=False)
    for number, (title, width) in enumerate(zip(titles, widths, strict=False)):
        justify: JustifyMethod = "left" if number < left else "right"
        grid.add_column(Text(title), justify=justify, overflow="fold", max_width=width or None)
    for line in lines:
        grid.add_row(*map(Text, line))
    console.print(grid)


def _widths(columns: Sequence[Sequence[str]], room: int) -> list[int]:
    """Columns narrow between words first. Left alone, rich would break a name while others had room."""
    words = [max(map(cell_len, " ".join(column).split()), default=0) for column in columns]
    widths = [min(room, max(map(cell_len, "\n".join(column).split("\n")))) for column in columns]
    for _ in range(sum(widths) + _GAP * (len(columns) - 1) - room):
        if loose := [number for number, width in enumerate(widths) if width > words[number]]:
            widths[max(loose, key=widths.__getitem__)] -= 1
    return widths
