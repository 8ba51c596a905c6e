"""Where results go, what a folder of them holds, and what a new result must not harm or hide."""

import os
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from functools import partial
from pathlib import Path

import click

from airwar.cli import options
from airwar.core.errors import InputError, Origin
from airwar.core.words import listed

OUTPUTS = Path("outputs")
_MADE_FROM_A_RESULT = (
    "report.html",
    "view*.html",
    "chart.png",
    "response.png",
    "odds.*",
    "tracks*",
    "events*.csv",
    "run-*",
)


@contextmanager
def for_results(out: Path | None, name: str) -> Iterator[Path]:
    """`--out`, or else a new folder under outputs/, which is removed again if nothing is put in it.

    It is made at once, so that no other airwar can choose it too.
    """
    if out:
        yield out
        return
    made = [] if os.path.exists(OUTPUTS) else [OUTPUTS]
    folder = _claim(name, "", Path.mkdir, "--out")
    try:
        yield folder
    finally:
        with suppress(OSError):
            for path in (folder, *made):
                path.rmdir()


def for_save(name: str) -> Path:
    """A new JSON file under outputs/, made at once. If the command ends with it empty, it is removed."""
    path = _claim(name, ".json", partial(Path.touch, exist_ok=False), "--save")

    @click.get_current_context().call_on_close
    def tidy() -> None:
        with suppress(OSError):
            if not path.stat().st_size:
                path.unlink()

    return path


def last_used(name: str) -> Path | None:
    """The latest of the folders that were made under this name, an unfinished one first."""
    from airwar.core.files.manifest import PROGRESS, held

    stem = _stem(name)
    ends = (path.name.removeprefix(f"{stem}-") for path in OUTPUTS.glob(f"{stem}-*"))
    numbers = sorted({1, *(int(end) for end in ends if end.isdecimal())}, reverse=True)
    used = [_numbered(name, number) for number in numbers]
    unfinished = (folder for folder in used if os.path.isfile(folder / PROGRESS))
    return next(unfinished, None) or next(filter(held, used), None)


def note_leftovers(folder: Path, same_runs: bool = False) -> None:
    """--force deletes nothing, so say which files still tell of the result that it replaced.

    If that result has only been added to, the runs that were opened from it still hold.
    """
    from airwar.core.files import manifest

    marks = list(manifest.marks(folder).values())
    patterns = ("report.html",) if same_runs else _MADE_FROM_A_RESULT
    made = [path for pattern in patterns for path in folder.glob(pattern) if path.exists()]
    written = {path: path.stat().st_mtime_ns for path in [*marks, *made]}
    latest = max(map(written.__getitem__, marks), default=0)
    if stale := sorted(path.name for path in written if written[path] < latest):
        options.note(f"warning: {folder} still holds files of the earlier result: {listed(stale, 6)}.")


def check_spares(out: Path, *inputs: Path | None) -> None:
    """Not even --force writes over the file that is being read."""
    if any(path and os.path.exists(out) and os.path.exists(path) and out.samefile(path) for path in inputs):
        raise InputError("this is the file being read. Choose another --out.", Origin(str(out)))


def _claim(name: str, suffix: str, make: Callable[[Path], None], flag: str) -> Path:
    """The first of the numbered names that `make` doesn't find taken."""
    number = 1
    while True:
        path = _numbered(name, number).with_suffix(suffix)
        try:
            OUTPUTS.mkdir(exist_ok=True)
            with suppress(FileExistsError):
                make(path)
                return path
        except OSError as error:
            message = f"can't be made: {error.strerror}. Choose another place with {flag}."
            raise InputError(message, Origin(error.filename)) from None
        number += 1


def _numbered(name: str, number: int) -> Path:
    return OUTPUTS / (_stem(name) if number == 1 else f"{_stem(name)}-{number}")


def _stem(name: str) -> str:
    return "".join(letter if letter.isalnum() or letter in "-_" else "_" for letter in name)
