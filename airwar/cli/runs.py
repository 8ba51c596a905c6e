"""How the commands that read a run find it: in its own folder, or as one run of a batch."""

from pathlib import Path
from typing import TYPE_CHECKING

import click

from airwar.cli import options
from airwar.core.errors import InputError, Origin

if TYPE_CHECKING:
    from airwar.core.journal import Logged

folder = click.argument("folder", metavar="DIR", type=options.PATH)
number = click.option("--run", type=click.IntRange(1), metavar="N", help="Which run, if DIR is a batch.")


def is_batch(folder: Path) -> bool:
    return (folder / "batch.json").is_file()


def find(folder: Path, run: int | None) -> Path:
    """The folder, or the file, that holds the journal."""
    if run is None:
        if is_batch(folder):
            raise InputError("this is a batch. Choose one of its runs with --run N.", Origin(str(folder)))
        return folder
    from airwar.core.journal import FILE_NAME
    from airwar.study.batch import open_run

    if not is_batch(folder) and (folder.is_file() or (folder / FILE_NAME).is_file()):
        raise InputError("this is one run, not a batch. Leave out --run.", Origin(str(folder)))
    return open_run(folder, run)


def open_journal(folder: Path, run: int | None = None) -> "Logged":
    """The checked journal. Pages and exports go beside it, in `logged.path.parent`."""
    from airwar.show import opening

    return opening.open_journal(find(folder, run), options.note)
