"""A run's card, charts, stories and map. `Result` calls these."""

import datetime
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from html import escape
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import TYPE_CHECKING

from airwar.core.errors import InputError
from airwar.core.journal import FILE_NAME, Source
from airwar.core.result import Result
from airwar.show.kinds import presenter
from airwar.show.opening import open_journal
from airwar.show.page import render

if TYPE_CHECKING:
    from matplotlib.figure import Figure


@dataclass(frozen=True, repr=False)
class Map:
    """The moving map. `html` is the whole page, as `airwar view` writes it."""

    html: str

    def __repr__(self) -> str:
        return f"<Map: a page of {len(self.html) / 1e6:.1f} MB>"

    def _repr_html_(self) -> str:
        # In a sandbox, the page can't reach the notebook that holds it.
        return (
            '<iframe title="The moving map" sandbox="allow-scripts" '
            f'style="width: 100%; height: 44rem; border: 0" srcdoc="{escape(self.html)}"></iframe>'
        )


def html(result: Result) -> str:
    return render("card.html", card=presenter(result.header["game"], "summary").card(result))


def figures(result: Result) -> dict[str, "Figure"]:
    with _journal(result) as source:
        return dict(presenter(result.header["game"], "report").figures(source))


def story(result: Result, raid: str) -> str:
    from airwar.show.air import replay

    _check_air(result)
    with _journal(result) as source:
        return "\n".join(line for line, _ in replay.lines(replay.data(source, raid=raid)))


def moving_map(result: Result, raid: str | None, date: datetime.date | str | None) -> Map:
    part = {name: value for name, value in (("raid", raid), ("date", date)) if value is not None}
    if part:
        _check_air(result)
    with _journal(result) as source:
        return Map(presenter(result.header["game"], "view").page(source, **part))


def _check_air(result: Result) -> None:
    if result.header["game"] != "air":
        raise InputError("this is a land game, which has no raids or dates. Use map() for the whole of it.")


@contextmanager
def _journal(result: Result) -> Iterator[Source]:
    """Read as the commands read it, so that a notebook shows just what they do."""
    with TemporaryDirectory() as folder:
        Path(folder, FILE_NAME).write_bytes(result.journal)
        yield open_journal(Path(folder), lambda warning: None)
