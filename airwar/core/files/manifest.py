"""The JSON file that says what a folder of results holds."""

import os
from pathlib import Path
from typing import Any

from airwar.core import journal
from airwar.core.errors import InputError, Origin
from airwar.core.files.notices import notice
from airwar.core.files.text import read_text
from airwar.core.formats import json_object, refuse_newer

MAX_BYTES = 64_000_000
STUDY_FORMAT = 1
STUDIES = ("batch", "compare", "sensitivity", "calibrate", "validate", "tournament", "claims", "optimise")
"""The folder of each has a manifest of its name."""
RUN = "run"
PROGRESS = "progress.jsonl"
"""The ledger of a study that is unfinished."""


def marks(folder: Path) -> dict[str, Path]:
    """The journal and the manifests that are there, each under the command that writes it."""
    names = {RUN: journal.FILE_NAME, **{name: f"{name}.json" for name in STUDIES}}
    return {kind: folder / name for kind, name in names.items() if os.path.isfile(folder / name)}


def held(folder: Path) -> str | None:
    """The command whose finished result this is. If --force has mixed several, it is the latest."""
    found, origin = marks(folder), Origin(str(folder))
    if os.path.isfile(folder / PROGRESS):
        if not found:
            raise InputError("this study is unfinished. Repeat its command with --resume.", origin)
        notice("a study here is unfinished, so this is the last result that was finished.", origin)
    kinds = [kind for kind in found if kind in (RUN, "batch")] or found  # a saved --json hides no run
    return max(kinds, key=lambda kind: found[kind].stat().st_mtime_ns, default=None)


def read_manifest(path: Path, newest: int = STUDY_FORMAT) -> dict[str, Any]:
    return parse_manifest(read_text(path, MAX_BYTES), path, newest)


def parse_manifest(text: str | bytes, path: Path, newest: int) -> dict[str, Any]:
    """A JSON object whose `format` this airwar can read."""
    data = json_object(text)
    if data is None or not isinstance(data.get("format"), int):
        raise damaged(path)
    refuse_newer(data["format"], newest, Origin(str(path), 1))
    return data


def damaged(path: Path) -> InputError:
    message = "this file is damaged, or airwar did not write it. Restore it, or run the study again."
    return InputError(message, Origin(str(path), 1))
