"""A box of latitude and longitude, and the sheet of hexes that covers it."""

import math
from typing import NamedTuple, Self

import numpy as np

from airwar.core.axial import ROW_HEIGHT
from airwar.core.errors import InputError, quote
from airwar.core.geo import Projection
from airwar.core.hexmap import MAX_SIDE, Overlay
from airwar.maps.sheet import Sheet

MAX_REACH_MILES = 2500
"""From the centre. That far out, the flat map stretches distances by up to 7%."""


class Box(NamedTuple):
    """In degrees. Across the date line, `east` goes on past 180."""

    south: float
    west: float
    north: float
    east: float

    @classmethod
    def parse(cls, text: str) -> Self:
        try:
            south, west, north, east = map(float, text.split(","))
        except ValueError:
            mend = "Give SOUTH,WEST,NORTH,EAST in degrees, like 35,12,38.5,16. South and west are negative."
        else:
            if not -90 <= south < north <= 90:
                mend = "Give latitudes from -90 to 90, first the southern and third the northern."
            elif not (abs(west) <= 180 and abs(east) <= 180 and 0 < (east - west) % 360 < 180):
                mend = (
                    "Give longitudes from -180 to 180, second the western and fourth the eastern, "
                    "less than half the world apart."
                )
            else:
                return cls(south, west, north, east if east > west else east + 360)
        raise InputError(f"{quote(text)} won't do as a box. {mend}")

    def __str__(self) -> str:
        return ",".join(f"{degrees:.10g}" for degrees in self._replace(east=math.remainder(self.east, 360)))

    @property
    def centre(self) -> Projection:
        lon = math.remainder((self.west + self.east) / 2, 360)
        return Projection(lat=round((self.south + self.north) / 2, 4), lon=round(lon, 4))

    def sheet(self, hex_miles: float, centre: Projection | None = None, shift_miles: complex = 0j) -> Sheet:
        """The sheet is a rectangle on the ground, so it takes in a little more than the box."""
        centre = centre or self.centre
        lats, lons = np.linspace(self.south, self.north, 21), np.linspace(self.west, self.east, 21)
        points = np.array([centre.point(lat, lon) for lat in lats for lon in lons])
        if (reach := abs(points).max()) > MAX_REACH_MILES:
            raise InputError(
                f"the box reaches {reach:,.0f} miles from its centre, too far for a flat map. "
                f"Keep it within {MAX_REACH_MILES:,}."
            )
        west = math.ceil(-points.real.min()) + shift_miles.real
        north = math.ceil(points.imag.max()) + shift_miles.imag
        spans = (north - points.imag.min()) / ROW_HEIGHT, west + points.real.max()
        rows, columns = (math.ceil(miles / hex_miles) + 1 for miles in spans)
        if max(rows, columns) > MAX_SIDE:
            raise InputError(
                f"the box needs {rows:,} rows and {columns:,} columns of {hex_miles:g}-mile hexes, "
                f"and a map has at most {MAX_SIDE} of each. Give a smaller box, "
                f"or --hex-miles {math.ceil(10 * max(spans) / (MAX_SIDE - 1)) / 10:g} or more."
            )
        overlay = Overlay(**dict(centre), hex_miles=hex_miles, west_miles=west, north_miles=north)
        return Sheet(overlay, rows, columns)
