import sys
from pathlib import Path

import click

from airwar.cli import options, runs
from airwar.core.escape import printable


@click.command("view")
@runs.folder
@runs.number
@click.option("--out", type=options.PATH, metavar="FILE", help="The page to write (DIR/view.html).")
@options.force
def command(folder: Path, run: int | None, out: Path | None, force: bool) -> None:
    """Write a run as a moving map: one HTML file that works offline.

    At a terminal, it offers to open the page in your browser.
    """
    from airwar.core.files.output import write_file
    from airwar.show.kinds import presenter

    logged = runs.open_journal(folder, run)
    out = runs.destination(logged, out, "view.html", force)
    write_file(out, presenter(logged.header["game"], "view").page(logged), force)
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
