"""How the commands that read a run find it: in its own folder, or as one run of a batch."""

import datetime
import re
from collections.abc import Iterable
from pathlib import Path
from typing import TYPE_CHECKING

import click

from airwar.cli import folders, options
from airwar.core.errors import InputError, Origin, refusing

if TYPE_CHECKING:
    from airwar.core.journal import Source

_AIR_ONLY, _LAND_ONLY = ("date", "target", "raid"), ("turn", "side")


def _date(context: click.Context, parameter: click.Parameter, text: str | None) -> datetime.date | None:
    from airwar.core.files.dates import parse_date

    with refusing(Origin("--date")):
        return None if text is None else parse_date(text)


date = click.option("--date", metavar="DATE", callback=_date, help="Only this day, such as 1940-09-15.")
folder = click.argument("folder", metavar="DIR", type=options.PATH)
number = click.option("--run", type=click.IntRange(1), metavar="N", help="Which run, if DIR is a batch.")


def find(folder: Path, run: int | None) -> Path:
    """The folder, or the file, that holds the journal."""
    from airwar.core.files import manifest

    held = manifest.RUN if folder.is_file() else manifest.held(folder)
    if held == "batch" and run is not None:
        from airwar.study.batch import open_run

        return open_run(folder, run)
    if held is None or (held == manifest.RUN and run is None):
        return folder
    mends = {
        manifest.RUN: "this is one run, not a batch. Leave out --run.",
        "batch": "this is a batch. Choose one of its runs with --run N.",
    }
    other = f"'airwar {held}' wrote this, and keeps no journals. Name the folder of a run or a batch."
    raise InputError(mends.get(held, other), Origin(str(folder)))


def open_journal(folder: Path, run: int | None = None) -> "Source":
    from airwar.show import opening

    return opening.open_journal(find(folder, run), options.note)


def destination(source: Path, out: Path | None, name: str, force: bool) -> Path:
    """Where a page or an export is to go: `--out`, or else beside the file that it is made from."""
    from airwar.core.files.output import check_free

    out = out or source.parent / name
    folders.check_spares(out, source)
    check_free(out, force)
    return out


def part_asked(**flags: object) -> dict[str, object]:
    """Those of --raid, --date and --turn that were given."""
    given = {name: value for name, value in flags.items() if value is not None}
    if "raid" in given and "date" in given:
        raise click.UsageError("--raid and --date were both given. Give one.")
    return given


def file_stem(start: str, part: dict[str, object]) -> str:
    """Such as view-1940-09-15: named after the part that was asked for."""
    return re.sub(r"[^\w.-]", "_", "-".join([start, *map(str, part.values())]))


def check_filters(logged: "Source", given: Iterable[str]) -> None:
    """Refuse a flag that is for another kind of game."""
    air = logged.header["game"] == "air"
    foreign, own = (_LAND_ONLY, _AIR_ONLY) if air else (_AIR_ONLY, _LAND_ONLY)
    for name in given:
        if name in foreign:
            message = f"this is {'an air campaign' if air else 'a land game'}. Choose by --{own[0]} instead."
            raise InputError(message, Origin(f"--{name}"))
