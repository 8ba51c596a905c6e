"""What a folder of results holds, and what a new result must not harm or hide."""

import os
from pathlib import Path

from airwar.cli import options
from airwar.core.errors import InputError, Origin

RUN, UNFINISHED = "run", "unfinished"
_STUDIES = ("batch", "compare", "sensitivity", "calibrate", "validate", "tournament", "claims")
_MADE_FROM_A_RESULT = (
    "report.html",
    "view.html",
    "chart.png",
    "response.png",
    "tracks*",
    "events*.csv",
    "run-*",
)
_MOST_NAMED = 6


def held(folder: Path) -> str | None:
    """The command whose result this is, or UNFINISHED. If --force has mixed several, it is the latest."""
    if marks := _marks(folder):
        kinds = [kind for kind in marks if kind in (RUN, "batch")] or marks  # a saved --json hides no run
        return max(kinds, key=lambda kind: _written(marks[kind]))
    from airwar.study.running import ledger

    return UNFINISHED if os.path.isfile(folder / ledger.FILE_NAME) else None


def note_leftovers(folder: Path) -> None:
    """--force deletes nothing, so say which files still tell of the result that it replaced."""
    marks = list(_marks(folder).values())
    made = [path for pattern in _MADE_FROM_A_RESULT for path in folder.glob(pattern) if path.exists()]
    latest = max(map(_written, marks), default=0)
    if stale := sorted(path.name for path in [*marks, *made] if _written(path) < latest):
        names = ", ".join(stale[:_MOST_NAMED]) + (" and more" if stale[_MOST_NAMED:] else "")
        options.note(f"warning: {folder} still holds files of the earlier result: {names}.")


def check_spares(out: Path, *inputs: Path | None) -> None:
    """Not even --force writes over the file that is being read."""
    if any(path and os.path.exists(out) and os.path.exists(path) and out.samefile(path) for path in inputs):
        raise InputError("this is the file being read. Choose another --out.", Origin(str(out)))


def _marks(folder: Path) -> dict[str, Path]:
    from airwar.core import journal

    names = {RUN: journal.FILE_NAME, **{name: f"{name}.json" for name in _STUDIES}}
    return {kind: folder / name for kind, name in names.items() if os.path.isfile(folder / name)}


def _written(path: Path) -> int:
    return path.stat().st_mtime_ns
