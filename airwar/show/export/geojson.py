"""GeoJSON: a timed line for each flight, as QGIS and kepler.gl's trip layer read it."""

from datetime import datetime
from typing import Any

import msgspec

from airwar.show.air.campaign import Campaign
from airwar.show.export.tracks import METRES_PER_FOOT, Extract, Track

# kepler.gl takes a number for a time only if it has 9 or 10 digits and no sign, which shuts out 1940.
_EARLIEST_YEAR = 1974
_CALENDAR_CYCLE_YEARS = 28
_EPOCH = datetime(1970, 1, 1)
_FROM_TAKEOFF = ("flight", "raid", "side", "unit", "type", "duty", "field", "aircraft")


def text(extract: Extract) -> str:
    start = extract.campaign.start
    years = max(0, -((start.year - _EARLIEST_YEAR) // _CALENDAR_CYCLE_YEARS)) * _CALENDAR_CYCLE_YEARS
    zero = (start.replace(year=start.year + years) - _EPOCH).total_seconds()
    tracks = [track for track in extract.tracks()[0] if len(track.fixes) > 1]
    collection = {
        "type": "FeatureCollection",
        "name": extract.title,
        "years_added_to_coordinates": years,
        "features": [_feature(extract.campaign, track, zero) for track in tracks],
    }
    return msgspec.json.encode(collection).decode() + "\n"


def _feature(campaign: Campaign, track: Track, zero: float) -> dict[str, Any]:
    times = [campaign.moment(fix.t).isoformat(timespec="seconds") for fix in track.fixes]
    coordinates = [
        [
            round(fix.lon, 4),
            round(fix.lat, 4),
            round(fix.height_ft * METRES_PER_FOOT),
            round(zero + fix.t * 60),
        ]
        for fix in track.fixes
    ]
    properties = {key: track.takeoff[key] for key in _FROM_TAKEOFF} | {
        "lost": sum(loss is not None for _, loss in track.fallen),
        "start": times[0],
        "end": times[-1],
        "times": times,
    }
    geometry = {"type": "LineString", "coordinates": coordinates}
    return {"type": "Feature", "properties": properties, "geometry": geometry}
