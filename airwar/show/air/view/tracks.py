"""What moves: each flight's true path, and the defender's plots of the raids."""

from collections.abc import Mapping
from typing import Any

from airwar.core.geo import Projection
from airwar.events import air
from airwar.show.air.campaign import Campaign
from airwar.show.air.view.flat import flat

_CHANGES = (air.Move, air.Land, air.PatrolDiverted, air.Fight, air.Loss, air.Damaged)

Row = list[float]
"""t, x, y, height in feet, fuel in minutes."""


def flights(campaign: Campaign, raid_numbers: Mapping[str | None, int], end: float) -> list[dict[str, Any]]:
    """Each has one whole `path`, and `states`: rows of t, aircraft and phase, from each change on.

    Its `raids` are rows of t and a raid's number: each that it flew in, was sent after, or fought.
    """
    found: dict[int | None, dict[str, Any]] = {}
    for event in campaign.events:
        if isinstance(event, air.Takeoff):
            found[event.flight] = {
                **{key: getattr(event, key) for key in ("t", "side", "unit", "type", "duty", "field")},
                "raids": [],
                "until": end + 1,
                "path": [],
                "states": [[event.t, event.aircraft, "form_up"]],
            }
            _join(found[event.flight], event.t, raid_numbers.get(event.raid))
        elif not (isinstance(event, _CHANGES) and (flight := found.get(event.flight))):
            continue
        elif isinstance(event, air.Move):
            _move(flight, event, campaign.scenario.centre)
        elif isinstance(event, air.Land):
            cut(flight["path"], event.t)
            flight["until"] = event.t
        elif isinstance(event, air.PatrolDiverted | air.Fight):
            _join(flight, event.t, raid_numbers.get(event.raid))
        else:
            _, aircraft, phase = flight["states"][-1]
            fewer = 1 if isinstance(event, air.Loss) else event.aircraft
            flight["states"].append([event.t, aircraft - fewer, phase])
    return [flight for flight in found.values() if flight["path"]]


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


def _move(flight: dict[str, Any], event: air.Move, centre: Projection) -> None:
    cut(flight["path"], event.t)
    for corner in event.path:
        row = [corner.t, *flat(corner.lat, corner.lon, centre), corner.height_ft, round(corner.fuel, 1)]
        if flight["path"][-1:] != [row]:
            flight["path"].append(row)
    flight["states"].append([event.t, event.aircraft, event.phase])


def cut(path: list[Row], t: float) -> None:
    """Drop what was planned for after `t`, and end the path where the flight had got to."""
    beyond = None
    while path and path[-1][0] > t:
        beyond = path.pop()
    if path and path[-1][0] < t:
        last, beyond = path[-1], beyond or [t, *path[-1][1:]]
        share = (t - last[0]) / (beyond[0] - last[0])
        path.append([t, *(round(a + (b - a) * share, 2) for a, b in zip(last[1:], beyond[1:], strict=True))])
