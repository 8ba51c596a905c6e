"""The map as shapes for templates/land_map.html, which the report and the viewer share."""

import math
from collections.abc import Iterable
from typing import Any

from airwar.core.hexes import Hex
from airwar.show.land.board import Board
from airwar.show.land.looks import WATER, look
from airwar.show.land.names import names
from airwar.show.land.position import Position
from airwar.show.land.territory import ground, reach, territory

WIDTH = 40
"""Of a hex. The viewer's script and the template's symbols are drawn to the same size."""
_RADIUS = WIDTH / math.sqrt(3)
_OUTLINE = "m0-23.1l20 11.55v23.1l-20 11.55l-20-11.55v-23.1z"
_MARGIN = 32


def point(place: Hex) -> complex:
    return place.centre.conjugate() * WIDTH


def drawing(board: Board) -> dict[str, Any]:
    by_terrain: dict[str, list[Hex]] = {}
    for place, name in board.terrain.items():
        by_terrain.setdefault(name, []).append(place)
    wet = {place for name in WATER for place in by_terrain.get(name, ())}
    pairs = [(place, near) for place in board.terrain for near in place.neighbours() if near in board.terrain]
    heights, corner = board.heights, point(Hex.at(board.rows - 1, 0)).imag
    across, down = round((board.columns - 0.5) * WIDTH), round(corner)
    return {
        "box": (-_MARGIN, -_MARGIN, across + 2 * _MARGIN, down + 2 * _MARGIN),
        "terrains": [
            {"name": name, "look": look(name), "shape": hexes(places), "points": list(map(_xy, places))}
            for name, places in by_terrain.items()
        ],
        "levels": [
            hexes(place for place, height in heights.items() if height >= level)
            for level in range(1, max(heights.values(), default=0) + 1)
        ],
        "contours": _hexsides((a, b) for a, b in pairs if heights.get(a, 0) > heights.get(b, 0)),
        "quarters": _grid(pairs, board.quarter_hexes),
        "squares": _grid(pairs, board.quarter_hexes and 2 * board.quarter_hexes),
        "coast": _hexsides((a, b) for a, b in pairs if a in wet and b not in wet),
        "rivers": _hexsides(board.rivers),
        "borders": _hexsides(board.borders),
        "roads": _links(board.roads),
        "railways": _links(board.railways),
        "objectives": list(map(_xy, board.objectives)),
        "reach": reach(board),
        "towns": [_xy(place) for place in board.names if place not in board.objectives],
        "names": names(board, {place: point(place) for place in board.names}),
    }


def shading(board: Board, position: Position) -> list[tuple[str, str]]:
    """For each side, its ground and the line where that meets ground which is not its own."""
    owners, land = territory(board, position), ground(board)
    shapes = []
    for side in board.sides:
        held = sorted(place for place, owner in owners.items() if owner == side)
        beyond = land.difference(held)
        front = ((place, near) for place in held for near in place.neighbours() if near in beyond)
        shapes.append((hexes(held), _hexsides(front)))
    return shapes


def hexes(places: Iterable[Hex]) -> str:
    return "".join(_to("M", point(place)) + _OUTLINE for place in places)


def _hexsides(pairs: Iterable[tuple[Hex, Hex]]) -> str:
    strokes = []
    for one, other in pairs:
        middle, half = (point(one) + point(other)) / 2, (point(other) - point(one)) / WIDTH * _RADIUS * 0.5j
        strokes.append(_to("M", middle - half) + _to("L", middle + half))
    return "".join(strokes)


def _grid(pairs: list[tuple[Hex, Hex]], side: int | None) -> str:
    if not side:
        return ""
    parted = ((a, b) for a, b in pairs if (a.r // side, a.column // side) < (b.r // side, b.column // side))
    return _hexsides(parted)


def _links(pairs: Iterable[tuple[Hex, Hex]]) -> str:
    return "".join(_to("M", point(one)) + _to("L", point(other)) for one, other in pairs)


def _xy(place: Hex) -> tuple[float, float]:
    return round(point(place).real, 1), round(point(place).imag, 1)


def _to(command: str, spot: complex) -> str:
    return f"{command}{spot.real:.1f} {spot.imag:.1f}"
