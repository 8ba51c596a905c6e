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
    """Write a run's or a study's charts and tables as one HTML page that works offline."""
    from airwar.core.files.manifest import RUN, held
    from airwar.core.files.output import write_file
    from airwar.show.kinds import presenter

    if run is None and (kind := held(folder)) and kind != RUN:
        from airwar.show import study

        own, manifest = folder / _FILE_NAME, folder / f"{kind}.json"
        current = own.is_file() and own.stat().st_mtime >= manifest.stat().st_mtime
        if current and not (out or force):  # its command has made the page
            options.note(f"The report is in {own}")
            return
        out = runs.destination(manifest, out, _FILE_NAME, force)
        page = study.page(folder, kind)
    else:
        logged = runs.open_journal(folder, run)
        out = runs.destination(logged.path, out, _FILE_NAME, force)
        page = presenter(logged.header["game"], "report").page(logged)
    write_file(out, page, force)
    options.note(f"The report is in {out}")
