"""A map typed as text, one character a hex, and optionally laid over latitude and longitude."""

import re
from collections.abc import Mapping
from functools import cached_property
from itertools import pairwise
from typing import Annotated, Self

from pydantic import Field, model_validator

from airwar.core.errors import InputError, quote, spelt, suggest
from airwar.core.geo import Projection
from airwar.core.hexes import Hex, hex_name, parse_hex
from airwar.core.schema import Name, Positive, Sourced

MAX_SIDE = 300
Symbol = Annotated[str, Field(min_length=1, max_length=1)]


class Overlay(Projection):
    """Where the grid lies: the first hex's centre is this far west and north of `lat`, `lon`."""

    hex_miles: Positive
    west_miles: float
    north_miles: float

    @cached_property
    def corner(self) -> complex:
        return complex(-self.west_miles, self.north_miles)

    def hex_at(self, point: complex) -> Hex:
        return Hex.containing((point - self.corner) / self.hex_miles)

    def centre_of(self, place: Hex) -> complex:
        return place.centre * self.hex_miles + self.corner

    def edge(self, last: Hex) -> list[complex]:
        """Points round the rectangle that holds every hex, from the first to the last."""
        spare = self.hex_miles * complex(1, -0.6)
        start, end = self.corner - spare, self.centre_of(last) + spare
        corners = [start, complex(end.real, start.imag), end, complex(start.real, end.imag), start]
        return [a + (b - a) * n / 20 for a, b in pairwise(corners) for n in range(20)]


def read_grid(text: str) -> dict[Hex, str]:
    """Each hex's character."""
    return {Hex.at(r, c): symbol for r, row in enumerate(read_rows(text)) for c, symbol in enumerate(row)}


def read_rows(text: str) -> list[str]:
    """Spaces are ignored, so odd rows may be indented to look right."""
    rows = ["".join(line.split()) for line in text.splitlines() if line.strip()]
    if not rows or max(len(rows), len(rows[0])) > MAX_SIDE:
        raise ValueError(f"a map has 1 to {MAX_SIDE} rows and columns. Change its size.")
    for number, row in enumerate(rows, 1):
        if len(row) != len(rows[0]):
            raise ValueError(f"map row {number} has {len(row)} hexes. Give it {len(rows[0])}, like row 1.")
    return rows


def typed_hex(text: str) -> Hex:
    """Three digits are taken as four, since spreadsheets and people drop the leading zero."""
    return parse_hex(text.zfill(4) if re.fullmatch(r"[0-9]{3}", text) else text)


def off_map(label: str, grid: Mapping[Hex, object]) -> str:
    last = max(grid, key=lambda place: (place.r, place.q))
    return f"{label} is off the map. Give a hex from 0101 to {hex_name(last)}."


def find_hex(text: str, grid: Mapping[Hex, object], names: Mapping[str, Hex]) -> Hex:
    """A hex of the map, by a place's name in any case or by its label."""
    if (name := spelt(text, names)) in names:
        return names[name]
    try:
        place = typed_hex(text)
    except ValueError as error:
        named = names and text.replace(" ", "").isalpha()
        raise InputError(f"{error} {suggest(text, names)}" if named else str(error)) from None
    if place not in grid:
        raise InputError(off_map(quote(text), grid))
    return place


class HexMap(Sourced):
    legend: dict[Symbol, Name]
    rows: str
    overlay: Overlay | None = None

    @model_validator(mode="after")
    def _known_symbols(self) -> Self:
        for number, row in enumerate(read_rows(self.rows), 1):
            if symbol := min(set(row) - set(self.legend), key=row.index, default=None):
                mend = f"Use one of {' '.join(self.legend)}, or add it to the legend."
                raise ValueError(f"map row {number}, column {row.index(symbol) + 1} holds {symbol!r}. {mend}")
        return self

    @cached_property
    def terrain(self) -> dict[Hex, str]:
        """Every hex on the map, with the name of its terrain."""
        return {place: self.legend[symbol] for place, symbol in read_grid(self.rows).items()}

    def neighbours(self, place: Hex) -> list[Hex]:
        return [other for other in place.neighbours() if other in self.terrain]
