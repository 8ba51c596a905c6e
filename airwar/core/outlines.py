"""A map's true coasts and borders. Pages draw them, and the engine never reads them."""

import re
from collections.abc import Iterable
from itertools import accumulate, pairwise
from typing import Annotated, Self

from pydantic import AfterValidator, Field, model_validator

from airwar.core.errors import quote
from airwar.core.hexmap import HexMap
from airwar.core.schema import Model, Positive

MAX_LETTERS = 500_000
_PAIR = re.compile(r"-?[0-9]{1,7},-?[0-9]{1,7}")

Line = list[complex]


def read_lines(text: str, step_miles: float = 1) -> list[Line]:
    """Semicolons part the lines. Each is its first point, then the moves from there, in steps east,north."""
    moves = ([complex(*map(int, pair.split(","))) for pair in line.split()] for line in text.split(";"))
    return [[point * step_miles for point in accumulate(line)] for line in moves if line]


def write_lines(lines: Iterable[Line], step_miles: float) -> str:
    """The inverse of `read_lines`, to the nearest step."""
    texts = []
    for line in lines:
        points = [(round(point.real / step_miles), round(point.imag / step_miles)) for point in line]
        moves = [(x - a, y - b) for (a, b), (x, y) in pairwise(points) if (a, b) != (x, y)]
        if moves:
            texts.append(" ".join(f"{east},{north}" for east, north in [points[0], *moves]))
    return "; ".join(texts)


def _readable(text: str) -> str:
    for pair in text.replace(";", " ").split():
        if not _PAIR.fullmatch(pair):
            raise ValueError(f"{quote(pair)} is not a move. Give whole steps east and north, like 12,-3.")
    return text


Lines = Annotated[str, AfterValidator(_readable)]


class Outlines(Model):
    """Measured from the overlay's `lat` and `lon`."""

    step_miles: Positive
    land: dict[str, Lines]
    """The rings round the land of each symbol in the legend. A hole runs the other way round."""
    borders: Lines = ""

    @model_validator(mode="after")
    def _small(self) -> Self:
        if (letters := sum(map(len, [self.borders, *self.land.values()]))) > MAX_LETTERS:
            raise ValueError(f"these hold {letters:,} characters. Simplify them to {MAX_LETTERS:,} at most.")
        return self


class OutlinedMap(HexMap):
    outlines: Outlines | None = Field(None, exclude_if=lambda outlines: outlines is None)

    @model_validator(mode="after")
    def _known_land(self) -> Self:
        for symbol in self.outlines.land if self.outlines else ():
            if symbol not in self.legend:
                raise ValueError(f"outlines.land has {quote(symbol)}. Add it to the legend, or remove it.")
        return self
