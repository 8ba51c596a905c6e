"""What one run gives back."""

import datetime
import json
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from importlib import import_module
from pathlib import Path
from types import ModuleType
from typing import TYPE_CHECKING, Any

from airwar.core.errors import InputError, quote, suggest
from airwar.core.files.output import csv_text, write_folder
from airwar.core.journal import FILE_NAME, Event

if TYPE_CHECKING:
    from matplotlib.figure import Figure

FORMAT = 1
SUMMARY = "summary.json"


class Table(list[dict[str, Any]]):
    """A list of rows, which `pandas.DataFrame(table)` takes as it is."""

    def __init__(self, columns: Sequence[str], rows: Iterable[dict[str, Any]] = ()) -> None:
        super().__init__({column: row.get(column) for column in columns} for row in rows)
        self.columns = tuple(columns)

    def column(self, name: str) -> list[Any]:
        if self and name not in self[0]:
            raise KeyError(f"unknown column {quote(name)}. {suggest(name, self.columns)}")
        return [row[name] for row in self]

    def to_csv(self) -> str:
        return csv_text(self.columns, self)


@dataclass(frozen=True, repr=False)
class Result:
    """A run's summary, tables and journal. Each table is also an attribute: `result.daily`."""

    summary: dict[str, Any]
    tables: dict[str, Table]
    header: Event
    events: list[Event]
    journal: bytes

    @property
    def winner(self) -> str:
        return str(self.summary["winner"])

    def figures(self) -> dict[str, "Figure"]:
        """Its report's charts, by name, as matplotlib figures."""
        return dict(_notebook().figures(self))

    def story(self, raid: str) -> str:
        """One raid, minute by minute. `result.raids.column("raid")` names them."""
        if not isinstance(raid, str):
            raise InputError('name the raid by its id, such as result.raids[0]["raid"].')
        return str(_notebook().story(self, raid))

    def map(self, *, raid: str | None = None, date: datetime.date | str | None = None) -> Any:
        """The moving map of the whole run, one raid or one day. A notebook shows it; `.html` is the page."""
        return _notebook().moving_map(self, raid, date)

    def _repr_html_(self) -> str:
        return str(_notebook().html(self))

    def __repr__(self) -> str:
        run = f"{self.summary.get('scenario')}, seed {self.summary.get('seed')}"
        return f"<Result: {run}; winner: {self.summary.get('winner')}; tables: {', '.join(self.tables)}>"

    def __dir__(self) -> list[str]:
        return [*super().__dir__(), *self.tables]

    def __getattr__(self, name: str) -> Table:
        tables: dict[str, Table] = vars(self).get("tables", {})
        if name not in tables:
            raise AttributeError(f"no table {name!r}; this result has {', '.join(tables)}")
        return tables[name]

    def save(self, folder: str | Path, force: bool = False) -> None:
        """Write the run's folder, as `airwar run --out` does."""
        files: dict[str, str | bytes] = {f"{name}.csv": table.to_csv() for name, table in self.tables.items()}
        files[FILE_NAME] = self.journal
        files[SUMMARY] = json.dumps(self.summary, indent=2) + "\n"
        write_folder(Path(folder), files, force)


def _notebook() -> ModuleType:
    """It stands above this layer, since it draws."""
    return import_module("airwar.notebook.run")
