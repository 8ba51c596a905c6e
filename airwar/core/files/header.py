"""Which sheet, separator and row of a file hold a table's headings."""

import re
from collections import Counter
from collections.abc import Collection, Iterator
from itertools import islice
from pathlib import Path
from typing import NamedTuple

from airwar.core.errors import InputError, Origin, Problem, quote
from airwar.core.files.csvfile import readings
from airwar.core.files.notices import notice
from airwar.core.files.sheet import Sheet
from airwar.core.files.text import ZIP, as_text, read_bytes

MAX_TITLE_ROWS = 30
MAX_COLUMNS = 1000


class Header(NamedTuple):
    sheet: Sheet
    origin: Origin
    headings: list[str]
    columns: list[str]
    """The headings in lower case, with underscores."""


def column_of(heading: str) -> str:
    return re.sub(r"[\W_]+", "_", heading.lower()).strip("_")


def find_header(path: Path, required: Collection[str], known: Collection[str] = ()) -> Header:
    """The row that has the most `required` columns; in a workbook, on the sheet with the most `known`."""
    data, name = read_bytes(path), str(path)
    if data.startswith(ZIP):
        from airwar.core.files.workbook import read_sheets

        header = _of_workbook(read_sheets(data, name), name, required, known)
    else:
        header = _best(readings(as_text(data, name), name), name, required)
    if header is None:
        raise InputError("there is no header row. Add one that names the columns.", Origin(name, 1))
    names = list(filter(None, header.columns))
    if len(names) > MAX_COLUMNS:
        raise InputError(f"more than {MAX_COLUMNS:,} columns. Remove those not needed.", header.origin)
    missing = [column for column in required if column not in names]
    mend = f"Add it, or rename one of {quote(', '.join(names))}."
    faults = [f"the header has no column {column!r}. {mend}" for column in missing]
    faults += [f"two columns are headed {quote(c)}. Keep one." for c, n in Counter(names).items() if n > 1]
    if faults:
        raise InputError(Problem(fault, header.origin) for fault in faults)
    return header


def _of_workbook(
    sheets: list[Sheet], name: str, required: Collection[str], known: Collection[str]
) -> Header | None:
    def fit(header: Header) -> tuple[int, int]:
        return len(set(required) & set(header.columns)), len(set(known) & set(header.columns))

    shown = (_best([sheet], name, required) for sheet in sheets if not sheet.hidden)
    if not (headers := sorted(filter(None, shown), key=fit, reverse=True)):
        return None
    best, title = headers[0], quote(headers[0].sheet.title)
    if headers[1:] and fit(headers[1]) == fit(best) and fit(best)[0] == len(required):
        message = f"the sheets {title} and {quote(headers[1].sheet.title)} could each be the table."
        raise InputError(f"{message} Join them, or hide one.", Origin(name))
    if others := [sheet.title for sheet in sheets if sheet is not best.sheet]:
        notice(f"the sheet {title} was read, and not {quote(', '.join(others))}.", Origin(name))
    return best


def _best(sheets: list[Sheet], name: str, required: Collection[str]) -> Header | None:
    def rank(header: Header) -> tuple[int, ...]:
        first, columns = header.headings[0], header.columns
        return (
            sum(column in columns for column in required),
            not re.match("#+ ", first),
            not first.startswith("#") or first == "#",
            sum(map(bool, columns)) > 1,
            -(header.origin.line or 0),
            len(columns),
        )

    headers: list[Header] = []
    for sheet in sheets:
        for header in _candidates(sheet, name):
            headers.append(header)
            if rank(header)[:4] == (len(required), True, True, True):
                break  # no later row can do better
    return max(headers, key=rank, default=None)


def _candidates(sheet: Sheet, name: str) -> Iterator[Header]:
    """The first rows. One that begins with # may be the header, but comments aren't counted as titles."""
    titles = 0
    for line, cells in islice(sheet.glance(), 100 * MAX_TITLE_ROWS):
        yield Header(sheet, Origin(name, line), cells, list(map(column_of, cells)))
        titles += not cells[0].startswith("#")
        if titles == MAX_TITLE_ROWS:
            return
