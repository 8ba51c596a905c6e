"""What any study gives back."""

import csv
import os
import re
from dataclasses import dataclass
from importlib import import_module
from pathlib import Path
from types import ModuleType
from typing import TYPE_CHECKING, Any

from airwar.core.errors import InputError, Origin
from airwar.core.escape import uncell
from airwar.core.files.manifest import STUDIES, damaged, read_manifest
from airwar.core.result import Table
from airwar.core.words import listed

if TYPE_CHECKING:
    from matplotlib.figure import Figure

_NUMBER = re.compile(r"-?(?:0|[1-9]\d*)(\.\d+)?(e[-+]\d+)?")  # as Python writes one: 0816 is a hex
_WORDS = {"": None, "True": True, "False": False}


@dataclass(frozen=True, eq=False, repr=False)
class Study:
    """A finished study. Each CSV file in its folder is also an attribute: `study.runs`, `study.daily`.

    Without `out`, the folder is a temporary one that lasts as long as this object.
    """

    summary: dict[str, Any]
    folder: Path

    @property
    def answer(self) -> str:
        """The sentences with which its report opens."""
        return str(_show().read(self.folder, self.summary["study"]).answer)

    def figures(self) -> dict[str, "Figure"]:
        """Its report's charts, by name, as matplotlib figures."""
        return dict(_show().figures(self.folder, self.summary["study"]))

    def _repr_html_(self) -> str:
        return str(_show().card(self.folder, self.summary["study"]))

    def __repr__(self) -> str:
        subject = listed(self.summary.get("scenarios") or [self.summary.get("scenario")], most=2)
        return f"<Study: {self.summary.get('study')} of {subject}; tables: {', '.join(self._tables())}>"

    def __dir__(self) -> list[str]:
        return [*super().__dir__(), *self._tables()]

    def _tables(self) -> list[str]:
        folder: Path | None = vars(self).get("folder")
        return sorted(path.stem for path in folder.glob("[!.]*.csv")) if folder else []

    def __getattr__(self, name: str) -> Table:
        if name not in (tables := self._tables()):
            raise AttributeError(f"no table {name!r}; this study has {', '.join(tables)}")
        with (self.folder / f"{name}.csv").open(encoding="utf-8", newline="") as file:
            reader = csv.DictReader(file)
            rows = ({column: _value(text) for column, text in row.items()} for row in reader)
            return Table(reader.fieldnames or (), rows)


def open_study(folder: Path, kind: str | None) -> Study:
    """The study of that kind in a folder. With no kind, it says why the folder holds none."""
    origin = Origin(str(folder))
    if not os.path.isdir(folder):
        raise InputError("there is no such folder. Name the one that a study wrote.", origin)
    if not kind:
        mend = f"Name one that was written by run, {', '.join(STUDIES)}."
        raise InputError(f"this folder holds no run or study. {mend}", origin)
    path = folder / f"{kind}.json"
    summary = read_manifest(path).get("summary")
    if not isinstance(summary, dict) or summary.get("study") != kind:
        raise damaged(path)
    return Study(summary, folder)


def _show() -> ModuleType:
    """A study is played without it, and needs it only to be shown."""
    return import_module("airwar.show.study")


def _value(text: str) -> str | float | None:
    if number := _NUMBER.fullmatch(text):
        return float(text) if number[1] or number[2] else int(text)
    return _WORDS.get(text, uncell(text))
