"""Where each place's name is written, and how large the map must be drawn to have room for it."""

from itertools import count, takewhile
from typing import NamedTuple

from airwar.core.hexes import Hex
from airwar.show.land.board import Board

_LETTER, _LINE = 6.6, 13
"""In pixels. Names keep their size on the screen, however large the map is drawn."""
_LESSER_FROM = 0.35
"""On a smaller map, only objectives are named."""


class Name(NamedTuple):
    text: str
    x: float
    y: float
    anchor: str
    above: bool
    objective: bool
    scale: float
    """The fewest pixels to a map unit at which it is shown."""

    def edges(self) -> tuple[float, float, float, float]:
        """Left, right, top and bottom, in pixels from its point."""
        width, top = _LETTER * len(self.text), -_LINE * self.above
        left = -width * {"start": 0, "middle": 0.5, "end": 1}[self.anchor]
        return left, left + width, top, top + _LINE


def names(board: Board, points: dict[Hex, complex]) -> list[Name]:
    """Objectives have first claim to the room. A place of several hexes is named once."""
    written: list[Name] = []
    for place, text in sorted(board.names.items(), key=lambda item: item[0] not in board.objectives):
        if any(near < place and board.names.get(near) == text for near in place.neighbours()):
            continue
        westward = takewhile(board.names.__contains__, (Hex(place.q - n, place.r) for n in count(1)))
        alternate = place.r > 0 and len(list(westward)) % 2 == 1  # so that a row of places has room
        above = alternate or place.r > 0.95 * board.rows
        across, spot = (place.column + 0.5) / board.columns, points[place]
        anchor = "start" if across < 0.1 else "end" if across > 0.9 else "middle"
        x = spot.real + {"start": -15, "middle": 0, "end": 15}[anchor]
        name = Name(text, x, spot.imag + (-18 if above else 16), anchor, above, place in board.objectives, 0)
        scales = [0 if name.objective else _LESSER_FROM, *(_parted_at(name, other) for other in written)]
        written.append(name._replace(scale=round(max(scales), 2)))
    return written


def _parted_at(one: Name, other: Name) -> float:
    """The scale from which two names are clear of each other, either across or down."""
    west, east = sorted((one, other), key=lambda name: name.x)
    north, south = sorted((one, other), key=lambda name: name.y)
    across = (west.edges()[1] - east.edges()[0]) / max(east.x - west.x, 1)
    down = (north.edges()[3] - south.edges()[2]) / max(south.y - north.y, 1)
    return min(across, down)
