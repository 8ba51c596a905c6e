"""GeoJSON: a line for each flight, with times in its positions for kepler.gl, or as RFC 7946 has it."""

from collections.abc import Callable
from datetime import datetime, timezone
from typing import Any

import msgspec

from airwar.events.air import Corner
from airwar.show.air.extract import Extract
from airwar.show.air.paths import Track
from airwar.show.export.tracks import METRES_PER_FOOT, tracks_of, zone_of

# kepler.gl takes a number for a time only if it has 9 or 10 digits and no sign, which shuts out 1940.
_EARLIEST_YEAR = 1974
_CALENDAR_CYCLE_YEARS = 28
_EPOCH = datetime(1970, 1, 1)
_FROM_TAKEOFF = ("flight", "raid", "side", "unit", "type", "duty", "field", "aircraft")


def text(extract: Extract) -> str:
    """For kepler.gl's trip layer. A position's fourth element is its time, by the scenario's own clock."""
    start = extract.campaign.moment(0)
    years = max(0, -((start.year - _EARLIEST_YEAR) // _CALENDAR_CYCLE_YEARS)) * _CALENDAR_CYCLE_YEARS
    zero = (start.replace(year=start.year + years) - _EPOCH).total_seconds()
    features = _features(extract, lambda fix: [*_position(fix), round(zero + fix.t * 60)], zone=None)
    return _collection(name=extract.title, years_added_to_coordinates=years, features=features)


def standard_text(extract: Extract) -> str:
    """RFC 7946 advises against a fourth element, and shapely refuses one. The times are only properties."""
    return _collection(name=extract.title, features=_features(extract, _position, zone_of(extract)))


def _position(fix: Corner) -> list[float]:
    return [round(fix.lon, 4), round(fix.lat, 4), round(fix.height_ft * METRES_PER_FOOT)]


def _features(
    extract: Extract, position: Callable[[Corner], list[float]], zone: timezone | None
) -> list[Any]:
    def feature(track: Track) -> dict[str, Any]:
        moments = (extract.campaign.moment(fix.t).replace(tzinfo=zone) for fix in track.fixes)
        times = [moment.isoformat(timespec="seconds") for moment in moments]
        lost = sum(loss is not None for _, loss in track.fallen)
        properties = {key: getattr(track.takeoff, key) for key in _FROM_TAKEOFF}
        properties |= {"lost": lost, "start": times[0], "end": times[-1], "times": times}
        geometry = {"type": "LineString", "coordinates": list(map(position, track.fixes))}
        return {"type": "Feature", "properties": properties, "geometry": geometry}

    return [feature(track) for track in tracks_of(extract)[0] if len(track.fixes) > 1]


def _collection(**members: Any) -> str:
    return msgspec.json.encode({"type": "FeatureCollection", **members}).decode() + "\n"
