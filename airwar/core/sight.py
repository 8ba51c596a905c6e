"""Line of sight over hexes with height. If A sees B then B sees A, always.

The line runs from eye height above the centre of one hex to eye height above the centre of the other.

- A hex between them blocks if its top (ground, plus trees or roofs) is higher than the line where that
  passes its centre. A top level with the line does not block, nor does a hex touched only at a corner.
- A line along a hexside is blocked only if the hexes on both sides of it block.
- What is off the map always blocks, so along the map's edge the hex on the map decides alone.

All geometry is in whole numbers, so no rounding can favour one direction.
"""

import math
from collections.abc import Mapping
from functools import lru_cache

from airwar.core.hexes import Hex

_CORNERS = ((0, 2), (1, 1), (1, -1), (0, -2), (-1, -1), (-1, 1))
_Gate = tuple[int, tuple[Hex, ...]]
"""How far along the line, and the one hex crossed there or the two whose shared side it follows."""


class Relief:
    """Heights in any one unit: the `ground` of every hex on the map, and what stands on some of them."""

    def __init__(self, ground: Mapping[Hex, float], obstacles: Mapping[Hex, float], eye: float) -> None:
        self._eyes = {place: height + eye for place, height in ground.items()}
        self._tops: dict[tuple[int, int], float] = {
            place: height + obstacles.get(place, 0) for place, height in ground.items()
        }

    def clear(self, one: Hex, other: Hex) -> bool:
        """Whether two hexes see each other. A hex off the map sees nothing."""
        if one not in self._eyes or other not in self._eyes:
            return False
        near, far, top = self._eyes[one], self._eyes[other], self._tops.get
        q, r = one
        length, gates = _gates(other.q - q, other.r - r)
        for along, hexes in gates:
            line = near * (length - along) + far * along
            for dq, dr in hexes:
                if top((q + dq, r + dr), math.inf) * length <= line:
                    break
            else:
                return False
        return True

    def seen_from(self, place: Hex, radius: int | None = None) -> list[Hex]:
        """Every hex in sight of `place`, itself included, in the map's order."""
        near = (other for other in self._eyes if radius is None or place.distance(other) <= radius)
        return [other for other in near if self.clear(place, other)]


@lru_cache(maxsize=1 << 14)
def _gates(q: int, r: int) -> tuple[int, tuple[_Gate, ...]]:
    """The line from hex (0, 0) to (q, r): its length, and what it passes, in the same whole units."""
    x, y = _point(q, r)
    length, steps = 3 * x * x + y * y, Hex(0, 0).distance(Hex(q, r))
    samples = [Hex.containing(Hex(q, r).centre * step / steps) for step in range(1, steps)]
    crossed: list[_Gate] = []
    skirted: dict[int, list[Hex]] = {}
    for place in sorted({near for sample in samples for near in sample.within(1)}):
        px, py = _point(*place)
        along = 3 * px * x + py * y
        if not 0 < along < length:
            continue
        sides = [x * (py + cy) - y * (px + cx) for cx, cy in _CORNERS]
        if min(sides) < 0 < max(sides):
            crossed.append((along, (place,)))
        elif sides.count(0) == 2:
            skirted.setdefault(along, []).append(place)
    return length, (*crossed, *((along, tuple(pair)) for along, pair in skirted.items()))


def _point(q: int, r: int) -> tuple[int, int]:
    """A centre on a grid stretched so that every corner is whole. A unit of x is root 3 units of y."""
    return 2 * q + r, 3 * r
