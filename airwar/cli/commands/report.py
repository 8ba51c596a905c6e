from pathlib import Path

import click

from airwar.cli import options, runs

_FILE_NAME = "report.html"


@click.command("report")
@runs.folder
@runs.number
@click.option("--out", type=options.PATH, metavar="FILE", help=f"The page to write (DIR/{_FILE_NAME}).")
@options.force
def command(folder: Path, run: int | None, out: Path | None, force: bool) -> None:
    """Write a run's or a batch's charts and tables as one HTML page that works offline."""
    from airwar.core.files.output import check_free, write_file
    from airwar.show.kinds import presenter

    if run is None and runs.is_batch(folder):
        from airwar.show import batch

        out = out or folder / _FILE_NAME
        check_free(out, force)
        page = batch.page(folder)
    else:
        logged = runs.open_journal(folder, run)
        out = out or logged.path.parent / _FILE_NAME
        check_free(out, force)
        page = presenter(logged.header["game"], "report").page(logged)
    write_file(out, page, force)
    options.note(f"The report is in {out}")
