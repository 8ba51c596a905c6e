"""The cells of a CSV file, by each separator that it might have."""

import csv
import io
from functools import partial

from airwar.core.errors import InputError, Origin
from airwar.core.files.sheet import Lines, Sheet
from airwar.core.files.text import tidy


def readings(text: str, name: str) -> list[Sheet]:
    """A sheet for each separator. The header will show which is meant."""
    lines = {mark: partial(_lines, text, mark, name) for mark in ",;\t|"}
    return [Sheet(read, partial(read, strict=True), mark) for mark, read in lines.items()]


def _lines(text: str, separator: str, name: str, strict: bool = False) -> Lines:
    lines = io.StringIO(text).readlines()
    reader, line = csv.reader(lines, delimiter=separator, skipinitialspace=True), 1
    try:
        for record in reader:
            if strict and any("\n" in cell for cell in record):
                # A quote left open would swallow the rows below it in silence. Only strict reading notices.
                spanned = lines[line - 1 : reader.line_num]
                list(csv.reader(spanned, delimiter=separator, skipinitialspace=True, strict=True))
            if any(cells := list(map(tidy, record))) and not cells[0].startswith(("sep=", "```")):
                yield line, cells
            line = reader.line_num + 1
    except csv.Error as error:
        message = f"not valid CSV: {error}. Close the quote on this row."
        raise InputError(message, Origin(name, line)) from None
