import datetime
import sys
from pathlib import Path

import click

from airwar.cli import inputs, options, runs
from airwar.core.errors import InputError, Origin
from airwar.core.escape import printable


@click.command("view")
@runs.folder
@runs.number
@click.option("--raid", metavar="ID", help="Only this raid.")
@runs.date
@click.option("--out", type=options.PATH, metavar="FILE", help="The page to write (DIR/view.html).")
@options.force
def command(
    folder: Path, run: int | None, raid: str | None, date: datetime.date | None, out: Path | None, force: bool
) -> None:
    """Write a run as a moving map: one HTML file that works offline.

    DIR may be a saved game: game.json is shown as its player knows it, in game-view.html.
    With --raid or --date it writes a small page of just that, as DIR/view-ID.html or DIR/view-DATE.html.
    At a terminal, it offers to open the page in your browser.
    """
    from airwar.core.files.output import write_file
    from airwar.core.journal import Source
    from airwar.show.kinds import presenter

    only = runs.part_asked(raid=raid, date=date)
    logged: Source
    if inputs.is_saved_game(folder):
        from airwar.cli.play import air, land
        from airwar.core.files.jsonfile import read_json

        if run is not None:
            raise InputError("this is a saved game, not a batch. Leave out --run.", Origin(str(folder)))
        if raid is not None:
            raise InputError("a saved game is not shown by raid. Leave out --raid.", Origin("--raid"))
        document = read_json(folder)
        logged, side = (air if document.get("game") == "air" else land).seen_by_player(folder, document)
    else:
        logged, side = runs.open_journal(folder, run), None
    if only and logged.header["game"] != "air":
        flag = f"--{next(iter(only))}"
        raise InputError(f"this is a land game, which is shown whole. Leave out {flag}.", Origin(flag))
    name = runs.file_stem("view", only)
    if side:
        name, only = f"{folder.stem}-{name}", only | {"side": side}
    out = runs.destination(logged.path, out, f"{name}.html", force)
    write_file(out, presenter(logged.header["game"], "view").page(logged, **only), force)
    click.echo(printable(out))
    if _at_a_terminal():
        _offer(out)


def _at_a_terminal() -> bool:
    return all(stream and stream.isatty() for stream in (sys.stdin, sys.stdout, sys.stderr))


def _offer(page: Path) -> None:
    import webbrowser

    try:
        wanted = click.confirm("Open it in your browser?", default=True, err=True)
    except click.Abort:  # the page is written, so no answer is no failure
        return
    if wanted and not webbrowser.open(page.resolve().as_uri()):
        options.note("No browser could be started. Open the file yourself.")
