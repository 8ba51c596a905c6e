"""Numbers as spreadsheets spell them, with a decimal point or comma and any mark between thousands."""

import re
from collections.abc import Iterable, Mapping, Sequence
from decimal import Decimal
from functools import cache
from typing import Any

from pydantic import TypeAdapter, ValidationError

from airwar.core.errors import quote
from airwar.core.files.annotations import leaves
from airwar.core.files.sheet import Figure

_SPELLINGS = {
    ".": re.compile(r"([-+]?(?:[1-9]\d{0,2}(?:[,' \u2019]\d{3})+|\d*))(?:\.(\d+))?([eE][-+]?\d\d?)?"),
    ",": re.compile(r"([-+]?(?:[1-9]\d{0,2}(?:[.' \u2019]\d{3})+|\d*))(?:,(\d+))?([eE][-+]?\d\d?)?"),
}


def readings(text: str) -> dict[str, str]:
    """The number in plain digits, by each decimal mark with which the text is one."""
    if isinstance(text, Figure):
        return dict.fromkeys(_SPELLINGS, text)
    found, text = {}, text.replace("\u2212", "-")
    for point, spelling in _SPELLINGS.items():
        if (parts := spelling.fullmatch(text)) and (parts[1].strip("+-") or parts[2]):
            fraction = f".{parts[2]}" if parts[2] else ""
            found[point] = format(Decimal(re.sub(r"[^-\d]", "", parts[1]) + fraction + (parts[3] or "")), "f")
    return found


class Notation:
    """How one table writes its numbers. Only those like 1,485 and 1.485 can be read in two ways."""

    def __init__(self, cells: Mapping[str, Sequence[str]], types: Mapping[str, Any], separator: str) -> None:
        self.types, self.separator = types, separator
        self.adapter = cache(lambda column: TypeAdapter(types[column]))
        self.bare = {column for column, texts in cells.items() if any(map(str.isdecimal, texts))}
        # A cell such as 1,32 shows the decimal mark. Failing that, one may fit its column in only one way.
        pairs = [(column, text) for column, texts in cells.items() for text in texts if not text.isdecimal()]
        shown = _sole(readings(text) for _, text in pairs) or _sole(self._fitting(*pair) for pair in pairs)
        self.point = shown.pop() if len(shown) == 1 else None

    def read(self, column: str, text: str) -> str:
        """Plain digits. What is no number is left for the schema to refuse."""
        found = readings(text)
        if len(set(found.values())) < 2:
            return next(iter(found.values()), text)
        if self.point:
            return found[self.point]
        if len(fitting := self._fitting(column, text)) < 2:
            return next(iter(fitting.values()), text)
        mark, other = (".", ",") if "." in text else (",", ".")
        usual = "," if self.separator == ";" else "."
        if float not in leaves(self.types[column]):
            # A format that shows decimals shows them in every cell of its column.
            if mark != usual or column in self.bare:
                return found[other]
        elif mark == usual == ".":
            return found[mark]
        decimal = text.rstrip("0").rstrip(mark) if text.endswith("0") else text + "0"
        mend = f"Write {found[other]} or {decimal}."
        raise ValueError(f"{quote(text)} is ambiguous: {mark!r} may mark thousands or decimals. {mend}")

    def _fitting(self, column: str, text: str) -> dict[str, str]:
        """25,000 is never taken for 25 merely because it is too large."""
        found = readings(text)
        if len(set(found.values())) < 2 or text.endswith("000"):
            return found
        return {point: number for point, number in found.items() if self._fits(column, number)}

    def _fits(self, column: str, number: str) -> bool:
        try:
            self.adapter(column).validate_python(number)
        except ValidationError:
            return False
        return True


def _sole(cells: Iterable[dict[str, str]]) -> set[str]:
    """The decimal marks of the cells that have only one reading."""
    return {mark for found in cells if len(found) == 1 for mark in found}
