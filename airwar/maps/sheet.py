"""A rectangle of hexes laid over the globe, and what falls in each of them."""

import cmath
import math
from collections.abc import Iterable, Mapping

import numpy as np
import shapely
from shapely.geometry.base import BaseGeometry

from airwar.core.hexes import Hex
from airwar.core.hexmap import Overlay

CORNERS = [cmath.rect(1 / math.sqrt(3), math.radians(30 + 60 * n)) for n in range(6)]
"""In hex widths from the centre. The side facing `DIRECTIONS[n]` joins corners n - 1 and n."""


def xy(points: Iterable[complex]) -> list[tuple[float, float]]:
    return [(point.real, point.imag) for point in points]


class Sheet:
    """Flat shapes are measured in hex widths from the first hex's centre, like `Hex.centre`."""

    def __init__(self, overlay: Overlay, rows: int, columns: int) -> None:
        self.overlay = overlay
        self.grid = [[Hex.at(row, column) for column in range(columns)] for row in range(rows)]
        self.hexes = [place for row in self.grid for place in row]
        self._cells = shapely.polygons([xy(h.centre + corner for corner in CORNERS) for h in self.hexes])

    def point(self, lat: float, lon: float) -> complex:
        return (self.overlay.point(lat, lon) - self.overlay.corner) / self.overlay.hex_miles

    def miles(self, shape: BaseGeometry) -> list[complex]:
        """A flat line's points, in the overlay's own measure."""
        overlay = self.overlay
        return [complex(x, y) * overlay.hex_miles + overlay.corner for x, y in shapely.get_coordinates(shape)]

    def flatten(self, shape: BaseGeometry) -> BaseGeometry:
        """From longitude and latitude to the sheet."""
        flat = shapely.transform(
            shape.segmentize(0.5), lambda points: np.array(xy(self.point(lat, lon) for lon, lat in points))
        )
        return flat.buffer(0) if flat.area else flat

    def shares(self, area: BaseGeometry) -> dict[Hex, float]:
        """How much of each hex a flat area covers."""
        area = area.simplify(0.01)
        shapely.prepare(area)
        shares = shapely.contains(area, self._cells).astype(float)
        for n in np.flatnonzero(shapely.intersects(area, self._cells) & (shares == 0)):
            cell = self._cells[n]
            shares[n] = area.intersection(cell).area / cell.area
        return dict(zip(self.hexes, shares.tolist(), strict=True))

    def typed(self, symbols: Mapping[Hex, str], spaced: bool = True) -> list[str]:
        """The rows of a map as text. Spaced, the odd rows stand half a hex east, as they do on the ground."""
        gap = " " if spaced else ""
        return [gap * (n % 2) + gap.join(symbols[place] for place in row) for n, row in enumerate(self.grid)]
