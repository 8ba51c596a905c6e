import datetime
from pathlib import Path
from typing import TYPE_CHECKING

import click

from airwar.cli import options, runs
from airwar.core.errors import InputError, Origin

if TYPE_CHECKING:
    from airwar.core.journal import Source

_ENDINGS = {"acmi": ".acmi", "geojson": ".geojson", "geojson-rfc7946": "-rfc7946.geojson", "csv": ".csv"}


@click.command("export")
@runs.folder
@runs.number
@click.option(
    "--format",
    "form",
    type=click.Choice(list(_ENDINGS), case_sensitive=False),
    required=True,
    help="acmi for Tacview, geojson for kepler.gl, geojson-rfc7946 for other maps, or csv for the events.",
)
@click.option("--raid", metavar="ID", help="Only this raid.")
@runs.date
@click.option("--turn", type=int, metavar="N", help="Land games: only this turn.")
@click.option("--out", type=options.PATH, metavar="FILE", help="The file to write (one in DIR).")
@options.force
def command(
    folder: Path,
    run: int | None,
    form: str,
    raid: str | None,
    date: datetime.date | None,
    turn: int | None,
    out: Path | None,
    force: bool,
) -> None:
    """Write a raid, a day or a whole run for another tool. A land game exports as csv."""
    from airwar.core.files.output import write_file

    given = runs.part_asked(raid=raid, date=date, turn=turn)
    logged = runs.open_journal(folder, run)
    runs.check_filters(logged, given)
    name = runs.file_stem("events" if form == "csv" else "tracks", given)
    out = runs.destination(logged.path, out, name + _ENDINGS[form], force)
    text = _air(logged, form, raid, date) if logged.header["game"] == "air" else _land(logged, form, turn)
    write_file(out, text, force)
    options.note(f"The export is in {out}")


def _air(logged: "Source", form: str, raid: str | None, date: datetime.date | None) -> str:
    from airwar.show.air.extract import extract
    from airwar.show.export import acmi, geojson, rows

    writers = {
        "acmi": acmi.text,
        "geojson": geojson.text,
        "geojson-rfc7946": geojson.standard_text,
        "csv": rows.text,
    }
    return writers[form](extract(logged, raid, date, written=form == "csv"))


def _land(logged: "Source", form: str, turn: int | None) -> str:
    from airwar.show.export.rows import of_events

    if form != "csv":
        raise InputError(f"{form} holds flights, and this is a land game. Use csv.", Origin("--format"))
    every = list(logged.events)
    events = [event for event in every if turn in (None, event["t"])]
    if not events:
        message = f"there is no turn {turn}. Give one from 1 to {every[-1]['t']}."
        raise InputError(message, Origin("--turn"))
    return of_events(events)
