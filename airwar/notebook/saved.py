"""A saved run or study, back in Python."""

import warnings
from pathlib import Path

from airwar import games
from airwar.core.errors import InputError, Origin
from airwar.core.files.jsonfile import read_json
from airwar.core.files.manifest import RUN, held
from airwar.core.journal import read_journal
from airwar.core.result import SUMMARY, Result
from airwar.show.kinds import presenter
from airwar.show.opening import caveat
from airwar.study.batch import open_run
from airwar.study.result import Study, open_study


def open(folder: str | Path, run: int | None = None) -> Result | Study:
    """What `Result.save`, a study or a command wrote in a folder. `run` takes one run out of a batch."""
    path = Path(folder) if run is None else open_run(Path(folder), run)
    kind = RUN if path.is_file() else held(path)
    return _run(path) if kind == RUN else open_study(path, kind)


def _run(path: Path) -> Result:
    logged = read_journal(path)
    if logged.end is None:
        message = "the journal was cut short, so it has no result. 'airwar replay' shows what is left."
        raise InputError(message, Origin(str(logged.path)))
    presenter(logged.header["game"], "events").checked(logged)
    if doubt := caveat(logged):
        warnings.warn(f"{logged.path}: {doubt}", stacklevel=3)
    summary = dict(read_json(logged.path.parent / SUMMARY))
    tables = games.game_of(logged.header["game"]).tables(logged.events)
    return Result(summary, tables, logged.header, logged.events, logged.path.read_bytes())
