"""What moves: each flight's true path, and the defender's plots of the raids."""

from collections.abc import Mapping
from typing import Any

from airwar.core.geo import Projection
from airwar.events import air
from airwar.show.air.campaign import Campaign
from airwar.show.air.paths import follow
from airwar.show.air.view.flat import flat

_CHANGES = (air.Move, air.PatrolDiverted, air.Fight, air.Loss, air.Damaged)


def flights(campaign: Campaign, raid_numbers: Mapping[str | None, int], end: float) -> list[dict[str, Any]]:
    """Each has one whole `path`: rows of t, x, y, height in feet and fuel in minutes.

    Its `states` are rows of t, aircraft and phase, from each change on.
    Its `raids` are rows of t and a raid's number: each that it flew in, was sent after, or fought.
    """
    found: dict[int | None, dict[str, Any]] = {}
    for track in follow(campaign.events, end, None)[0]:
        takeoff, centre = track.takeoff, campaign.scenario.centre
        rows = ((f.t, *flat(f.lat, f.lon, centre), f.height_ft, round(f.fuel, 1)) for f in track.fixes)
        found[takeoff.flight] = {
            **{key: getattr(takeoff, key) for key in ("t", "side", "unit", "type", "duty", "field")},
            "raids": [],
            "until": track.landing.t if track.landing else end + 1,
            "path": list(dict.fromkeys(rows)),
            "states": [[takeoff.t, takeoff.aircraft, "form_up"]],
        }
        _join(found[takeoff.flight], takeoff.t, raid_numbers.get(takeoff.raid))
    for event in campaign.events:
        if not (isinstance(event, _CHANGES) and (flight := found.get(event.flight))):
            continue
        if isinstance(event, air.Move):
            flight["states"].append([event.t, event.aircraft, event.phase])
        elif isinstance(event, air.PatrolDiverted | air.Fight):
            _join(flight, event.t, raid_numbers.get(event.raid))
        else:
            _, aircraft, phase = flight["states"][-1]
            fewer = 1 if isinstance(event, air.Loss) else event.aircraft
            flight["states"].append([event.t, aircraft - fewer, phase])
    return list(found.values())


def plots(campaign: Campaign, raid_numbers: Mapping[str | None, int], end: float) -> list[dict[str, Any]]:
    """Each stays on the table from its first report until it is ended."""
    every: list[dict[str, Any]] = []
    table: dict[tuple[str, int], dict[str, Any]] = {}
    for event in campaign.events:
        if isinstance(event, air.Plotted):
            if (key := (event.raid, event.plot)) not in table:
                raid = raid_numbers.get(event.raid)
                table[key] = {"number": event.plot, "raid": raid, "t": event.t, "until": end + 1}
                every.append(table[key])
            table[key].setdefault("reports", []).append(_report(event, campaign.scenario.centre))
        elif isinstance(event, air.PlotEnded) and (plot := table.pop((event.raid, event.plot), None)):
            plot["until"] = event.t
    return every


def _report(plot: air.Plotted, centre: Projection) -> dict[str, Any]:
    told = ("t", "seen", "source", "place", "strength", "height_ft", "heading_deg", "speed_mph")
    return {key: getattr(plot, key) for key in told} | {"at": flat(plot.lat, plot.lon, centre)}


def _join(flight: dict[str, Any], t: float, raid: int | None) -> None:
    if raid is not None and not (flight["raids"] and flight["raids"][-1][1] == raid):
        flight["raids"].append([t, raid])
