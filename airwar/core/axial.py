"""From a point to its hex. It stands apart from `hexes` so that it can be compiled."""

import math
from typing import Final

ROW_HEIGHT: Final = math.sqrt(3) / 2


def axial(point: complex) -> tuple[int, int]:
    """The hex that holds a point: the nearer of the closest centres in the rows on either side."""
    depth = -point.imag / ROW_HEIGHT
    r = math.floor(depth)
    q, below = point.real - r / 2 + 0.5, depth - r
    column, other_column = math.floor(q), math.floor(q - 0.5)
    east, other_east = q - column - 0.5, q - 0.5 - other_column - 0.5
    if east * east + 0.75 * below * below <= other_east * other_east + 0.75 * (1 - below) * (1 - below):
        return column, r
    return other_column, r + 1
