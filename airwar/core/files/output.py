"""Results appear whole or not at all, and never replace another without being told to."""

import csv
import io
import os
import secrets
import shutil
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path
from typing import Any

from airwar.core.errors import InputError, Origin
from airwar.core.escape import cell


def check_free(path: Path, force: bool = False) -> None:
    """Refuse a path that holds something already. Call it before long work as well as after."""
    with writing_to(path):
        if path.exists() and not (path.is_file() or path.is_dir()):  # writing would replace the thing itself
            raise InputError("this is a device or a pipe. Name a file or a folder.", Origin(str(path)))
        if not force and path.exists() and not (path.is_dir() and not any(path.iterdir())):
            raise InputError("already exists. Choose another path, or add --force.", Origin(str(path)))


def write_file(path: Path, content: str | bytes, force: bool = False) -> None:
    check_free(path, force)
    draft = _hidden(path.parent, "draft")
    with writing_to(path):
        path.parent.mkdir(parents=True, exist_ok=True)
        try:
            _write(draft, content)
            _sync(draft)
            os.replace(draft, path)
        finally:
            draft.unlink(missing_ok=True)
    _sync_names(path.parent)


def write_folder(path: Path, files: Mapping[str, str | bytes], force: bool = False) -> None:
    """Write a set of files together. Other files in the folder are left alone."""
    check_free(path, force)
    with writing_to(path):
        fresh = not path.is_dir()
        draft = _hidden(path.parent if fresh else path, "draft")
        draft.mkdir(parents=True)
        try:
            for name, content in files.items():
                _write(draft / name, content)
            if fresh:
                for name in files:
                    _sync(draft / name)
                _sync_names(draft)
                os.replace(draft, path)
                _sync_names(path.parent)
            else:
                replace_together({draft / name: path / name for name in files})
        finally:
            shutil.rmtree(draft, ignore_errors=True)


def replace_together(drafts: Mapping[Path, Path]) -> None:
    """Move each draft to its path on the same disk: all of them or, if one can't be moved, none.

    Windows won't move a file that Excel has open. So the old files are first set aside, which can be undone.
    """
    old = {path: _hidden(path.parent, f"old-{path.name}") for path in drafts.values() if path.is_file()}
    for draft, path in drafts.items():
        with writing_to(path):
            _sync(draft)
    with ExitStack() as undo:
        for source, target in [*old.items(), *drafts.items()]:
            with writing_to(drafts.get(source, source)):
                os.replace(source, target)
            undo.callback(os.replace, target, source)
        undo.pop_all()
    for folder in {path.parent for path in drafts.values()}:
        _sync_names(folder)
    for aside in old.values():
        with suppress(OSError):  # the result is in place, and a stray copy doesn't spoil it
            aside.unlink()


def csv_text(columns: Sequence[str], rows: Iterable[Mapping[str, Any]], header: bool = True) -> str:
    text = io.StringIO()
    writer = csv.writer(text, lineterminator="\n")
    if header:
        writer.writerow(map(cell, columns))
    writer.writerows([cell(row.get(column)) for column in columns] for row in rows)
    return text.getvalue()


def _hidden(folder: Path, purpose: str) -> Path:
    return folder / f".{purpose}-{secrets.token_hex(6)}"


def _write(path: Path, content: str | bytes) -> None:
    path.write_bytes(content.encode() if isinstance(content, str) else content)


def _sync(path: Path) -> None:
    """Without this, a power cut can leave the new name on an empty file."""
    with path.open("r+b") as file:  # Windows syncs only what is open for writing
        os.fsync(file.fileno())


def _sync_names(folder: Path) -> None:
    """Make a renaming last. Windows can't open a folder; there a power cut may leave the old file, whole."""
    with suppress(OSError):
        handle = os.open(folder, os.O_RDONLY)
        try:
            os.fsync(handle)
        finally:
            os.close(handle)


@contextmanager
def writing_to(path: Path) -> Iterator[None]:
    """A failure inside this block is bad input, since the user can choose another path."""
    try:
        yield
    except OSError as error:
        held = isinstance(error, PermissionError) and os.path.isfile(path)
        mend = "Close it in Excel, or whatever has it open, or choose" if held else "Choose"
        message = f"can't be written: {error.strerror}. {mend} another path."
        raise InputError(message, Origin(str(path))) from None
