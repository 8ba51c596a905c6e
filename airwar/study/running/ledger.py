"""The runs of an unfinished study, on disk: a header with its inputs, then one line a run, in order.

A study asks for the same trials in the same order each time, so resuming is just reading these back.
"""

import json
from collections.abc import Iterable, Iterator, Mapping
from pathlib import Path
from typing import Any

import msgspec

from airwar.core.errors import InputError, Origin, quote
from airwar.core.files.manifest import MAX_BYTES, PROGRESS, parse_manifest
from airwar.study.running.trials import Played, Trial, digest

FORMAT = 1


class Ledger:
    def __init__(self, folder: Path, inputs: Mapping[str, Any], resume: bool, may_grow: bool = False) -> None:
        self.path = folder / PROGRESS
        self.path.touch()
        with self.path.open("rb") as file:
            header = file.readline(MAX_BYTES)
        self.resumed = resume and header.endswith(b"\n")
        if self.resumed:
            check_same(parse_manifest(header, self.path, FORMAT).get("inputs"), inputs, folder, may_grow)
        else:
            header = json.dumps({"format": FORMAT, "inputs": inputs}).encode() + b"\n"
            self.path.write_bytes(header)
        self.file = self.path.open("r+b")
        self._start = self.file.seek(len(header))
        self.count = 0

    def recall(self, trial: Trial) -> Played | None:
        """The next stored run, if it is whole and of this trial. A kill may have cut it short."""
        position, line = self.file.tell(), self.file.readline(MAX_BYTES)
        try:
            key, played = _decode(line)
            if key == digest(trial) and line.endswith(b"\n"):
                self.count += 1
                return played
        except (msgspec.DecodeError, UnicodeDecodeError, RecursionError):
            pass
        self.file.seek(position)
        return None

    def add(self, trial: Trial, played: bytes) -> None:
        self.file.write(b'["%s",%s]\n' % (digest(trial).encode(), played))
        self.file.truncate()
        self.file.flush()
        self.count += 1

    def adopt(self, runs: Iterable[tuple[Trial, Played]]) -> None:
        """Begin with runs that were played before, to be recalled like any others."""
        for trial, played in runs:
            self.add(trial, msgspec.json.encode(played))
        self.count = 0
        self.file.seek(self._start)

    def replay(self) -> Iterator[Played]:
        """Every run so far once more, without holding them in memory."""
        self.file.seek(self._start)
        for _ in range(self.count):
            yield _decode(self.file.readline())[1]

    def is_empty(self) -> bool:
        return self.path.stat().st_size <= self._start

    def close(self, remove: bool) -> None:
        self.file.close()
        if remove:
            self.path.unlink(missing_ok=True)


def check_same(stored: object, inputs: Mapping[str, Any], folder: Path, may_grow: bool = False) -> None:
    """Refuse to resume with other inputs, and say which. Another release will do, if its model is ours."""
    stored = dict(stored) if isinstance(stored, dict) else {}
    match stored.get("version"), inputs.get("version"):
        case [_, theirs], [_, ours] if theirs != ours and stored.get("study") == inputs["study"]:
            message = f"can't resume: its runs were made with the model {quote(theirs)}, not {quote(ours)}."
            mend = "Use the airwar that made them, or start afresh with --force in place of --resume."
            raise InputError(f"{message} {mend}", Origin(str(folder)))
        case [_, _], version:
            stored["version"] = version
    if may_grow and isinstance(stored.get("runs"), int):
        stored["runs"] = max(stored["runs"], inputs["runs"])
    if changed := [name for name, value in inputs.items() if stored.get(name) != value]:
        message = f"can't resume: it was started with other inputs ({', '.join(changed)})."
        mend = "Repeat the first command, or start afresh with --force in place of --resume."
        raise InputError(f"{message} {mend}", Origin(str(folder)))


def _decode(line: bytes) -> tuple[str, Played]:
    return msgspec.json.decode(line, type=tuple[str, Played])
