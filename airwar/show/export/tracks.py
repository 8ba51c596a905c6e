"""Flights as other tools take them: one position to a moment, in metres, by the scenario's clock."""

from datetime import timedelta, timezone

from airwar.events import air
from airwar.show.air.extract import Extract
from airwar.show.air.paths import Track, follow

METRES_PER_FOOT = 0.3048


def zone_of(extract: Extract) -> timezone:
    """That of the scenario's clock, which is also what sets its dawn and dusk."""
    return timezone(timedelta(minutes=round(extract.campaign.scenario.weather.clock_ahead_hours * 60)))


def tracks_of(extract: Extract) -> tuple[list[Track], list[air.Loss]]:
    tracks, apart = follow(extract.events, extract.end, extract.raid)
    for track in tracks:
        track.fixes = list({fix.t: fix for fix in track.fixes}.values())
    return tracks, apart
