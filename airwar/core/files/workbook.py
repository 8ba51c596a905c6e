"""The sheets of an .xlsx workbook, with each cell as the text that a CSV file would hold."""

import io
import re
import zipfile
import zlib
from datetime import datetime, time, timedelta
from functools import partial
from typing import Any

from python_calamine import CalamineError, CalamineSheet, CalamineWorkbook, SheetTypeEnum, SheetVisibleEnum

from airwar.core.errors import InputError, Origin
from airwar.core.files.sheet import Figure, Lines, Sheet
from airwar.core.files.text import tidy

MAX_UNPACKED_BYTES = 64_000_000
MAX_CELLS = 5_000_000

_CELL = rb"<(?:\w+:)?c\b"
_FILLED = re.compile(_CELL + rb"""[^<>]{0,200}?\br=["']([A-Za-z]{1,9})(\d{1,9})["'][^<>]{0,200}(?<!/)>""")
_ERROR = re.compile(rb"(" + _CELL + rb"""[^<>]{0,200}?\bt=)["']e["']""")
_NOT_WORKED_OUT = re.compile(rb'<c (r="\w+")(?![^<>]*t="str")[^<>]*><f>([^<]*)</f>(?:<v ?/>|<v></v>)?</c>')


def read_sheets(data: bytes, name: str) -> list[Sheet]:
    try:
        book = CalamineWorkbook.from_filelike(_repacked(data, Origin(name)))
        sheets, cells = [], 0
        for about in book.sheets_metadata:
            if about.typ == SheetTypeEnum.WorkSheet:
                sheet = book.get_sheet_by_name(about.name, load_merged_cells=False)
                if sheet.end:
                    cells += (sheet.end[0] + 1) * (sheet.end[1] + 1)
                    _check_cells(cells, f"the end of the sheet {about.name!r}", Origin(name))
                    lines, hidden = partial(_lines, sheet), about.visible != SheetVisibleEnum.Visible
                    sheets.append(Sheet(lines, lines, title=about.name, hidden=hidden))
    except InputError:
        raise
    except (CalamineError, zipfile.BadZipFile, zlib.error, EOFError, RuntimeError, OSError, ValueError):
        message = "this workbook is damaged. Open it in a spreadsheet, and save it again as .xlsx or CSV."
        raise InputError(message, Origin(name)) from None
    return sheets


def _repacked(data: bytes, origin: Origin) -> io.BytesIO:
    """Checked for size before calamine lays out every empty cell, and mended where it would see a blank.

    It gives '' for #REF! and for a formula with no stored result, so those become text, as in a CSV file.
    """
    copy = io.BytesIO()
    with zipfile.ZipFile(io.BytesIO(data)) as source, zipfile.ZipFile(copy, "w") as target:
        parts = {part.filename: part for part in source.infolist()}
        if "xl/workbook.xml" not in parts:
            raise InputError("this is an archive, but no .xlsx workbook. Save it as .xlsx or CSV.", origin)
        if sum(part.file_size for part in parts.values()) > MAX_UNPACKED_BYTES:
            limit = f"the limit of {MAX_UNPACKED_BYTES // 10**6} MB"
            raise InputError(f"this workbook unpacks past {limit}. Save the table by itself.", origin)
        for name, part in parts.items():
            with source.open(part) as file:
                xml = file.read(part.file_size)
            rows, letters = 0, b""
            for column, row in _FILLED.findall(xml):
                rows, letters = max(rows, int(row)), max(letters, column.upper().rjust(9, b"@"))
            columns = sum((letter - ord("@")) * 26**n for n, letter in enumerate(reversed(letters)))
            _check_cells(rows * columns, f"{letters.decode().lstrip('@')}{rows}", origin)
            xml = _NOT_WORKED_OUT.sub(rb'<c \1 t="str"><v>=\2</v></c>', xml)
            target.writestr(name, _ERROR.sub(rb'\1"str"', xml))
    copy.seek(0)
    return copy


def _check_cells(cells: int, last: str, origin: Origin) -> None:
    if cells > MAX_CELLS:
        message = f"from A1 to {last} is past the limit of {MAX_CELLS:,} cells. Delete what lies far away."
        raise InputError(message, origin)


def _lines(sheet: CalamineSheet) -> Lines:
    for line, values in enumerate(sheet.to_python(skip_empty_area=False), 1):
        if values.count("") < len(values) and any(cells := list(map(_text, values))):
            yield line, cells


def _text(value: Any) -> str:
    if isinstance(value, bool):
        return str(value).lower()
    if isinstance(value, int | float):
        return Figure(f"{value:.15g}")  # all the digits that a spreadsheet shows, without those of rounding
    if isinstance(value, time):
        value = datetime.combine(datetime.min, value) - datetime.min
    if isinstance(value, timedelta):
        value = timedelta(seconds=round(value.total_seconds()))
    return tidy(str(value))
