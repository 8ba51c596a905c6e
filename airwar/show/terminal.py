"""Lines and tables for the terminal. Users' text is never read as markup or as an escape."""

from collections.abc import Iterable, Sequence
from textwrap import fill

from rich import box
from rich.console import Console
from rich.table import Table
from rich.text import Text

from airwar.core.escape import printable

_PIPED_WIDTH, _READABLE_WIDTH = 200, 110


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
    grid = Table(box=box.SIMPLE_HEAD, pad_edge=False, show_edge=False)
    for number, heading in enumerate(headings):
        lines = "\n".join(map(printable, heading.split("\n")))
        grid.add_column(Text(lines), justify="left" if number < left else "right", overflow="fold")
    for row in rows:
        grid.add_row(*(Text("" if value is None else printable(value)) for value in row))
    console = Console()
    (console if console.is_terminal else Console(width=_PIPED_WIDTH)).print(grid)
