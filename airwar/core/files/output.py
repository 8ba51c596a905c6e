"""Results appear whole or not at all, and never replace another without being told to."""

import csv
import io
import os
import secrets
import shutil
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from airwar.core.errors import InputError, Origin
from airwar.core.escape import cell


def check_free(path: Path, force: bool = False) -> None:
    """Refuse a path that holds something already. Call it before long work as well as after."""
    with _reported(path):
        if path.exists() and not (path.is_file() or path.is_dir()):  # writing would replace the thing itself
            raise InputError("this is a device or a pipe. Name a file or a folder.", Origin(str(path)))
        if not force and path.exists() and not (path.is_dir() and not any(path.iterdir())):
            raise InputError("already exists. Choose another path, or add --force.", Origin(str(path)))


def write_file(path: Path, content: str | bytes, force: bool = False) -> None:
    check_free(path, force)
    draft = path.parent / f".draft-{secrets.token_hex(6)}"
    with _reported(path):
        path.parent.mkdir(parents=True, exist_ok=True)
        try:
            draft.write_bytes(content.encode() if isinstance(content, str) else content)
            os.replace(draft, path)
        finally:
            draft.unlink(missing_ok=True)


def write_folder(path: Path, files: Mapping[str, str | bytes], force: bool = False) -> None:
    """Write a set of files together. Other files in the folder are left alone."""
    check_free(path, force)
    with _reported(path):
        fresh = not path.is_dir()
        draft = (path.parent if fresh else path) / f".draft-{secrets.token_hex(6)}"
        draft.mkdir(parents=True)
        try:
            for name, content in files.items():
                (draft / name).write_bytes(content.encode() if isinstance(content, str) else content)
            if fresh:
                os.replace(draft, path)
            else:
                for name in files:
                    os.replace(draft / name, path / name)
        finally:
            shutil.rmtree(draft, ignore_errors=True)


def csv_text(columns: Sequence[str], rows: Iterable[Mapping[str, Any]], header: bool = True) -> str:
    text = io.StringIO()
    writer = csv.writer(text, lineterminator="\n")
    if header:
        writer.writerow(map(cell, columns))
    writer.writerows([cell(row.get(column)) for column in columns] for row in rows)
    return text.getvalue()


@contextmanager
def _reported(path: Path) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        message = f"can't be written: {error.strerror}. Choose another path."
        raise InputError(message, Origin(str(path))) from None
