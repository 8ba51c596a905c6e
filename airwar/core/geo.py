"""Latitude and longitude laid flat. A point is a complex number: miles east + miles north * 1j."""

import math
from collections.abc import Iterable
from typing import Annotated

from pydantic import Field

from airwar.core.schema import Model

EARTH_RADIUS_MILES = 3958.8
Latitude = Annotated[float, Field(ge=-90, le=90)]
Longitude = Annotated[float, Field(ge=-180, le=180)]
Bounds = tuple[float, float, float, float]
"""West, south, east and north, in degrees. Across the date line, longitudes go on past 180 or -180."""


class Projection(Model):
    """Azimuthal equidistant: distances are true from the centre, and within 0.5% up to 650 miles out."""

    lat: Latitude
    lon: Longitude

    def point(self, lat: float, lon: float) -> complex:
        centre, phi, turn = math.radians(self.lat), math.radians(lat), math.radians(lon - self.lon)
        east = math.cos(phi) * math.sin(turn)
        north = math.cos(centre) * math.sin(phi) - math.sin(centre) * math.cos(phi) * math.cos(turn)
        up = math.sin(centre) * math.sin(phi) + math.cos(centre) * math.cos(phi) * math.cos(turn)
        across = math.hypot(east, north)
        return complex(east, north) * EARTH_RADIUS_MILES * math.atan2(across, up) / across if across else 0j

    def lat_lon(self, point: complex) -> tuple[float, float]:
        if not point:
            return self.lat, self.lon
        centre, arc, way = math.radians(self.lat), abs(point) / EARTH_RADIUS_MILES, point / abs(point)
        lat = math.asin(math.cos(arc) * math.sin(centre) + way.imag * math.sin(arc) * math.cos(centre))
        across = math.cos(centre) * math.cos(arc) - way.imag * math.sin(centre) * math.sin(arc)
        turn = math.atan2(way.real * math.sin(arc), across)
        return math.degrees(lat), math.remainder(self.lon + math.degrees(turn), 360)

    def bounds(self, points: Iterable[complex]) -> Bounds:
        lats, lons = zip(*map(self.lat_lon, points), strict=True)
        turns = [math.remainder(lon - self.lon, 360) for lon in lons]
        return self.lon + min(turns), min(lats), self.lon + max(turns), max(lats)
