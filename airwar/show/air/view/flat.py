"""Latitude and longitude as the page draws them: miles east and south of the map's centre."""

from airwar.core.geo import Projection
from airwar.show.air.header import BRITAIN

Point = tuple[float, float]


def flat(lat: float, lon: float, centre: Projection = BRITAIN) -> Point:
    return drawn(centre.point(lat, lon))


def drawn(point: complex) -> Point:
    return round(point.real, 2), round(-point.imag, 2)
