"""What one run gives back."""

import json
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from airwar.core.files.output import csv_text, write_folder
from airwar.core.journal import FILE_NAME, Event

FORMAT = 1


class Table(list[dict[str, Any]]):
    """A list of rows, which `pandas.DataFrame(table)` takes as it is."""

    def __init__(self, columns: Sequence[str], rows: Iterable[dict[str, Any]] = ()) -> None:
        super().__init__({column: row.get(column) for column in columns} for row in rows)
        self.columns = tuple(columns)

    def column(self, name: str) -> list[Any]:
        return [row[name] for row in self]

    def to_csv(self) -> str:
        return csv_text(self.columns, self)


@dataclass(frozen=True)
class Result:
    """A run's summary, tables and journal. Each table is also an attribute: `result.daily`."""

    summary: dict[str, Any]
    tables: dict[str, Table] = field(repr=False)
    header: Event = field(repr=False)
    events: list[Event] = field(repr=False)
    journal: bytes = field(repr=False)

    @property
    def winner(self) -> str:
        return str(self.summary["winner"])

    def __getattr__(self, name: str) -> Table:
        tables: dict[str, Table] = vars(self).get("tables", {})
        if name not in tables:
            raise AttributeError(f"no table {name!r}; this result has {', '.join(tables)}")
        return tables[name]

    def save(self, folder: str | Path, force: bool = False) -> None:
        """Write the run's folder, as `airwar run --out` does."""
        files: dict[str, str | bytes] = {f"{name}.csv": table.to_csv() for name, table in self.tables.items()}
        files[FILE_NAME] = self.journal
        files["summary.json"] = json.dumps(self.summary, indent=2) + "\n"
        write_folder(Path(folder), files, force)
