"""CSV as spreadsheets save it: any separator, letter case or date spelling, titles and empty rows."""

import csv
import io
import re
from collections import Counter
from collections.abc import Collection, Iterator
from contextlib import suppress
from difflib import get_close_matches
from itertools import islice
from pathlib import Path

from airwar.core.errors import InputError, Origin, Problem, quote, suggest
from airwar.core.files.dates import date_order, parse_date
from airwar.core.files.located import Map, Seq
from airwar.core.files.text import read_text

MAX_ROWS = 100_000
MAX_TITLE_ROWS = 30
_BLANKS = {"", "-", "\u2013", "\u2014", "?", "na", "n/a", "#n/a", "null"}
_GROUPED = re.compile(r"-?[1-9]\d{0,2}([,.' \u2019\u202f]\d{3})+")
_WHOLE = re.compile(r"(.*\d)[.,]0{1,2}")
_DECIMAL_COMMA = re.compile(r"-?\d+,\d+")
_DAY_AND_MONTH = re.compile(r"\d{1,2}([-./])\d{1,2}\1\d{4}")


def read_csv(
    path: Path,
    required: Collection[str] = (),
    *,
    dates: Collection[str] = (),
    counts: Collection[str] = (),
    problems: list[Problem] | None = None,
) -> Seq:
    """Rows as located mappings from column name (lower case, underscores) to text; blanks are left out.

    `dates` columns come back as YYYY-MM-DD and `counts` columns without thousands separators.
    Given `problems`, a bad row is reported there and dropped, so that the caller can go on checking.
    """
    text, name = read_text(path), str(path)
    separator, header_line, header = _find_header(text, name, required)
    rows, found = Seq(Origin(name, header_line)), []
    for line, cells in _records(text, separator, name, check_quotes=True):
        if line <= header_line or list(map(_column, cells)) == header:
            continue
        origin = Origin(name, line)
        if len(rows) >= MAX_ROWS:
            raise InputError(f"more than {MAX_ROWS:,} rows. Split the file.", origin)
        if any(cells[len(header) :]):
            message = f"{len(cells)} cells under {len(header)} headings. Quote any that holds {separator!r}."
            found.append(Problem(message, origin))
            continue
        row = Map(origin)
        for column, value in zip(header, cells, strict=False):
            if column and value.lower() not in _BLANKS:
                row.put(column, _count(value) if column in counts else _decimal(value), origin)
        if row:
            rows.put(row, origin)
    rows = _with_dates(rows, dates, found)
    if problems is not None:
        problems.extend(found)
    elif found:
        raise InputError(found)
    return rows


def _records(
    text: str, separator: str, name: str, check_quotes: bool = False
) -> Iterator[tuple[int, list[str]]]:
    lines = io.StringIO(text).readlines() if check_quotes else []
    reader, line = csv.reader(io.StringIO(text), delimiter=separator, skipinitialspace=True), 1
    try:
        for record in reader:
            if check_quotes and any("\n" in cell for cell in record):
                # A quote left open would swallow the rows below it in silence. Only strict reading notices.
                spanned = lines[line - 1 : reader.line_num]
                list(csv.reader(spanned, delimiter=separator, skipinitialspace=True, strict=True))
            cells = [" ".join(cell.split()) for cell in record]
            if any(cells) and not cells[0].startswith(("#", "sep=")):
                yield line, cells
            line = reader.line_num + 1
    except csv.Error as error:
        raise InputError(
            f"not valid CSV: {error}. Close the quote on this row.", Origin(name, line)
        ) from None


def _column(heading: str) -> str:
    return re.sub(r"[\W_]+", "_", heading.lower()).strip("_")


def _find_header(text: str, name: str, required: Collection[str]) -> tuple[str, int, list[str]]:
    """The separator and row that give the most of the wanted headings, then the most headings."""
    candidates = [
        (separator, line, [_column(cell) for cell in cells])
        for separator in ",;\t|"
        for line, cells in islice(_records(text, separator, name), MAX_TITLE_ROWS)
    ]
    if not candidates:
        raise InputError("there is no header row. Add one that names the columns.", Origin(name, 1))
    separator, line, header = max(
        candidates,
        key=lambda c: (
            sum(column in c[2] for column in required),
            sum(map(bool, c[2])) > 1,
            -c[1],
            len(c[2]),
        ),
    )
    names = [column for column in header if column]
    faults = [
        f"the header has no column {column!r}. Add it, or rename one of {quote(', '.join(names))}."
        for column in required
        if column not in names
    ]
    faults += [f"two columns are headed {quote(c)}. Keep one." for c, n in Counter(names).items() if n > 1]
    if faults:
        raise InputError(Problem(fault, Origin(name, line)) for fault in faults)
    return separator, line, header


def misspelt_columns(rows: Seq, known: Collection[str]) -> list[Problem]:
    """Headings so near a known but absent column that ignoring them would lose data in silence."""
    used = {column for row in rows for column in row}
    absent = [column for column in known if column not in used]
    return [
        Problem(f"unknown column {quote(column)}. {suggest(column, absent)}", rows.origin)
        for column in sorted(used.difference(known))
        if get_close_matches(column, absent, cutoff=0.85)
    ]


def settle_dates(rows: Seq) -> None:
    """For a table whose date columns aren't known: let one 18/08/1940 settle every 01/09/1940."""
    cells = [(row, column) for row in rows for column in row if _DAY_AND_MONTH.fullmatch(row[column])]
    order = date_order(row[column] for row, column in cells)
    for row, column in cells:
        with suppress(ValueError):  # the schema will refuse it, if it is meant for a date
            row[column] = parse_date(row[column], order).isoformat()


def _count(text: str) -> str:
    text = _WHOLE.sub(r"\1", text) if _WHOLE.fullmatch(text) else text
    return re.sub(r"[^-\d]", "", text) if _GROUPED.fullmatch(text) else text


def _decimal(text: str) -> str:
    """51,33 is a decimal. 1,485 could be either, so it is left for the schema to refuse."""
    return text.replace(",", ".") if _DECIMAL_COMMA.fullmatch(text) and not _GROUPED.fullmatch(text) else text


def _with_dates(rows: Seq, columns: Collection[str], problems: list[Problem]) -> Seq:
    order = date_order(row[column] for row in rows for column in columns if column in row)
    kept = Seq(rows.origin)
    for row in rows:
        try:
            for column in columns:
                if column in row:
                    row[column] = parse_date(row[column], order).isoformat()
        except ValueError as error:
            problems.append(Problem(f"{column}: {error}", row.origin))
        else:
            kept.put(row, row.origin)
    return kept
