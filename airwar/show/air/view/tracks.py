"""What moves: each flight's true path, and the RAF's plots of the raids."""

from collections.abc import Mapping
from typing import Any

from airwar.core.journal import Event
from airwar.show.air.campaign import Campaign
from airwar.show.air.view.flat import at, flat

Row = list[float]
"""t, x, y, height in feet, fuel in minutes."""


def flights(campaign: Campaign, raid_numbers: Mapping[str, int], end: float) -> list[dict[str, Any]]:
    """Each has one whole `path`, and `states`: rows of t, aircraft and phase, from each change on."""
    found: dict[int, dict[str, Any]] = {}
    for event in campaign.events:
        kind, t = event["kind"], event["t"]
        if kind == "takeoff":
            found[event["flight"]] = {
                **{key: event[key] for key in ("t", "side", "unit", "type", "duty", "field")},
                "raid": raid_numbers.get(event["raid"]),
                "until": end + 1,
                "path": [],
                "states": [[t, event["aircraft"], "form_up"]],
            }
        elif kind in _CHANGES and (flight := found.get(event["flight"])):
            _CHANGES[kind](flight, event, raid_numbers)
    return [flight for flight in found.values() if flight["path"]]


def plots(campaign: Campaign, raid_numbers: Mapping[str, int], end: float) -> list[dict[str, Any]]:
    """Each stays on the table from its first report until it is ended."""
    every: list[dict[str, Any]] = []
    table: dict[tuple[str, int], dict[str, Any]] = {}
    for event in campaign.events:
        if event["kind"] == "plot":
            if (key := (event["raid"], event["plot"])) not in table:
                raid = raid_numbers.get(event["raid"])
                table[key] = {"number": event["plot"], "raid": raid, "t": event["t"], "until": end + 1}
                every.append(table[key])
            table[key].setdefault("reports", []).append(_report(event))
        elif event["kind"] == "plot_ended" and (plot := table.pop((event["raid"], event["plot"]), None)):
            plot["until"] = event["t"]
    return every


def _report(plot: Event) -> dict[str, Any]:
    told = ("t", "seen", "source", "place", "strength", "height_ft", "heading_deg", "speed_mph")
    return {key: plot[key] for key in told} | {"at": at(plot)}


def _move(flight: dict[str, Any], event: Event, _: object) -> None:
    _cut(flight["path"], event["t"])
    for t, lat, lon, height, fuel in event["path"]:
        row = [t, *flat(lat, lon), round(height), round(fuel, 1)]
        if flight["path"][-1:] != [row]:
            flight["path"].append(row)
    flight["states"].append([event["t"], event["aircraft"], event["phase"]])


def _thin(flight: dict[str, Any], event: Event, _: object) -> None:
    _, aircraft, phase = flight["states"][-1]
    flight["states"].append([event["t"], aircraft - event.get("aircraft", 1), phase])


def _land(flight: dict[str, Any], event: Event, _: object) -> None:
    _cut(flight["path"], event["t"])
    flight["until"] = event["t"]


def _join(flight: dict[str, Any], event: Event, raid_numbers: Mapping[str, int]) -> None:
    flight["raid"] = raid_numbers.get(event["raid"])


def _cut(path: list[Row], t: float) -> None:
    """Drop what was planned for after `t`, and end the path where the flight had got to."""
    beyond = None
    while path and path[-1][0] > t:
        beyond = path.pop()
    if path and path[-1][0] < t:
        last, beyond = path[-1], beyond or [t, *path[-1][1:]]
        share = (t - last[0]) / (beyond[0] - last[0])
        path.append([t, *(round(a + (b - a) * share, 2) for a, b in zip(last[1:], beyond[1:], strict=True))])


_CHANGES = {"move": _move, "loss": _thin, "damaged": _thin, "land": _land, "diverted_patrol": _join}
