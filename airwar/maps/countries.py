"""Which countries lie on a sheet, and which of them a user means."""

import unicodedata
from collections.abc import Collection

import shapely
from shapely.geometry.base import BaseGeometry

from airwar.core.errors import InputError, quote, suggest
from airwar.maps import earth
from airwar.maps.sheet import Sheet, xy

MAX_NORTH, MAX_SOUTH = 88, -80
"""Nearer a pole, the data's straight lines of latitude and longitude no longer make closed shapes."""
_ALSO = {
    "UK": "United Kingdom",
    "Britain": "United Kingdom",
    "Great Britain": "United Kingdom",
    "USA": "United States of America",
    "United States": "United States of America",
    "Bosnia and Herzegovina": "Bosnia and Herz.",
    "Czech Republic": "Czechia",
    "Holland": "Netherlands",
    "Burma": "Myanmar",
}


def on(sheet: Sheet) -> dict[str, BaseGeometry]:
    """Each country's flat shape, cut off at the sheet's edge."""
    overlay = sheet.overlay
    edge = overlay.edge(sheet.hexes[-1])
    west, south, east, north = overlay.bounds(edge)
    poles = shapely.MultiPoint(xy(overlay.point(lat, overlay.lon) for lat in (-90, 90)))
    if south < MAX_SOUTH or north > MAX_NORTH or shapely.Polygon(xy(edge)).intersects(poles):
        raise InputError(
            "the map would come too near a pole. Move the box, so that all of the map "
            f"lies between {-MAX_SOUTH} S and {MAX_NORTH} N."
        )
    frame = shapely.Polygon(xy((point - overlay.corner) / overlay.hex_miles for point in edge)).envelope
    near = earth.countries((west - 1, south - 1, east + 1, north + 1))
    cut = {name: (sheet.flatten(shape) & frame).buffer(0) for name, shape in sorted(near.items())}
    return {name: shape for name, shape in cut.items() if shape.area}


def find(name: str, here: Collection[str]) -> str:
    """Natural Earth's name for a country that is here, given in any case, with or without accents."""
    known = {country: country for country in earth.country_names()} | _ALSO
    found = next((country for word, country in known.items() if _plain(word) == _plain(name)), None)
    if found is None:
        listed = "Leave out --defender and --attacker to list the countries in the box."
        raise InputError(f"unknown country {quote(name)}. {suggest(name, here)} {listed}")
    if found not in here:
        raise InputError(f"{found} is not in the box. Leave it out, or check the box: SOUTH,WEST,NORTH,EAST.")
    return found


def _plain(name: str) -> str:
    return "".join(filter(str.isalnum, unicodedata.normalize("NFKD", name.casefold())))
