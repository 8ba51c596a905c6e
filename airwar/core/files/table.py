"""A table as spreadsheets save it, in a CSV file or a workbook. Every table of ours is read here."""

import re
from collections.abc import Collection, Iterator, Mapping
from datetime import date
from difflib import get_close_matches
from pathlib import Path
from typing import Any

from airwar.core.errors import InputError, Origin, Problem, quote, suggest
from airwar.core.files.annotations import leaves
from airwar.core.files.dates import date_order, parse_date
from airwar.core.files.header import Header, column_of, find_header
from airwar.core.files.located import Map, Seq
from airwar.core.files.notices import notice
from airwar.core.files.numbers import Notation, readings
from airwar.core.files.sheet import ERROR_VALUE

MAX_ROWS = 100_000
MAX_NOTICES = 20
SUFFIXES = (".csv", ".tsv", ".xlsx", ".xlsm")
_BLANKS = {"", "-", "\u2013", "\u2014", "?", "na", "n/a", "#n/a", "#nv", "#n/d", "null"}
_REMARKS = re.compile(r"(\w+_)?(basis|source|note|comment|remark)s?")


def read_table(
    path: Path,
    required: Collection[str],
    columns: Mapping[str, Any],
    problems: list[Problem],
    others: Any = None,
) -> Seq:
    """Rows as located mappings from column name (lower case, underscores) to text; blanks are left out.

    `columns` gives each column's type, and `others` that of any further ones. Dates come back as YYYY-MM-DD
    and numbers in plain digits. A notice names the columns that are passed over. A bad row is reported in
    `problems` and dropped, so that the caller can go on checking.
    """
    header = find_header(path, required, columns)
    lines = list(_body(header, columns, problems))
    if not lines:
        notice("there are no rows below this header.", header.origin)
    filled: dict[int, list[str]] = {}
    for _, cells in lines:
        for index, cell in cells.items():
            filled.setdefault(index, []).append(cell)
    types = {}
    for index, texts in filled.items():
        if (column := header.columns[index]) in columns:
            types[column] = columns[column]
        elif column and others and (not _is_number(others) or any(map(readings, texts))):
            types[column] = others
    unread = {index: texts for index, texts in sorted(filled.items()) if header.columns[index] not in types}
    problems += _passed_over(header, unread, [column for column in columns if column not in types])

    texts_of = {header.columns[index]: texts for index, texts in filled.items() if index not in unread}
    numbers = {column: texts for column, texts in texts_of.items() if _is_number(types[column])}
    dates = {column for column in types if date in leaves(types[column])}
    notation = Notation(numbers, types, header.sheet.separator)
    order = date_order(text for column in dates for text in texts_of[column])

    def value(column: str, text: str) -> str:
        if ERROR_VALUE.fullmatch(text) and not _REMARKS.fullmatch(column):
            raise ValueError(f"{quote(text)} is a spreadsheet's error. Mend the cell, and save it again.")
        if column in dates:
            return parse_date(text, order).isoformat()
        return str(notation.read(column, text) if column in numbers else text)

    rows = Seq(header.origin)
    for origin, cells in lines:
        row, before = Map(origin), len(problems)
        for index in sorted(cells.keys() - unread.keys()):
            try:
                row.put(header.columns[index], value(header.columns[index], cells[index]), origin)
            except ValueError as error:
                problems.append(Problem(f"{header.columns[index]}: {error}", origin))
        if row and len(problems) == before:
            rows.put(row, origin)
    return rows


def _is_number(annotation: Any) -> bool:
    return any(leaf in (int, float) for leaf in leaves(annotation))


def _body(
    header: Header, columns: Mapping[str, Any], problems: list[Problem]
) -> Iterator[tuple[Origin, dict[int, str]]]:
    """The filled cells of each row below the header, by their place."""
    name, width, count = header.origin.file, len(header.columns), 0
    dated = date in leaves(columns.get(header.columns[0]))
    doubts: dict[str, list[Origin]] = {}
    for line, cells in header.sheet.lines():
        origin = Origin(name, line)
        if line <= (header.origin.line or 0) or _repeats(header, cells):
            continue
        if (count := count + 1) > MAX_ROWS:
            raise InputError(f"more than {MAX_ROWS:,} rows. Split the file.", origin)
        if cells[0].startswith("#") and not _is_broken(cells):
            if re.match("#+ ", cells[0]) or not any(cells[1:]) or (dated and _is_date(cells[0])):
                continue
            prose = cells[0][1:2].isalpha() and (dated or len(cells) != width)
            doubts.setdefault("a comment" if prose else "a row", []).append(origin)
            if prose:
                continue
        if any(cells[width:]):
            mend = f"Quote any that holds {header.sheet.separator!r}."
            problems.append(Problem(f"{len(cells)} cells under {width} headings. {mend}", origin))
        else:
            yield origin, {index: cell for index, cell in enumerate(cells) if cell.lower() not in _BLANKS}
    for what, (first, *more) in doubts.items():
        which = f", like {len(more)} more" if more else ""
        notice(f"this line begins with '#', and was read as {what}{which}. Begin comments with '# '.", first)


def _repeats(header: Header, cells: list[str]) -> bool:
    pairs = zip(cells, header.columns, strict=False)
    return len(cells) == len(header.columns) and all(column_of(cell) == column for cell, column in pairs)


def _is_broken(cells: list[str]) -> bool:
    """It begins with a spreadsheet's error, and is not just a rule of hashes."""
    return bool(ERROR_VALUE.fullmatch(cells[0]) and "".join(cells).strip("#"))


def _is_date(text: str) -> bool:
    try:
        return bool(parse_date(text, date_order([text]) or "day-first"))
    except ValueError:
        return False


def _passed_over(header: Header, unread: Mapping[int, list[str]], absent: list[str]) -> list[Problem]:
    """Tell of every column that isn't read, but for remarks and row numbers. A misspelling is an error."""
    misspelt, messages = [], []
    for index, texts in unread.items():
        column, figures = header.columns[index], 2 * sum(map(bool, map(readings, texts))) >= len(texts)
        if _REMARKS.fullmatch(column) and not figures:
            continue
        if not column and texts in ([str(n + first) for n in range(len(texts))] for first in (0, 1)):
            continue
        if get_close_matches(column, absent, cutoff=0.85) and not _REMARKS.fullmatch(column):
            message = f"unknown column {quote(column)}. {suggest(column, absent)}"
            misspelt.append(Problem(message, header.origin))
            continue
        heading = header.headings[index]
        which = f"the column {quote(heading)}" if heading else f"column {index + 1}, which has no heading,"
        near = [name for name in absent if f"_{name}_" in f"_{column}_"] or get_close_matches(column, absent)
        mend = f"If it means {near[0]!r}, head it so." if near else "Rename it, if it should be."
        messages.append(f"{which} is not read{', though it holds figures' if figures else ''}. {mend}")
    if messages[MAX_NOTICES:]:
        messages[MAX_NOTICES:] = [f"{len(messages) - MAX_NOTICES} more columns are not read."]
    for message in messages:
        notice(message, header.origin)
    return misspelt
