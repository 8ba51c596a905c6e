"""What stands still: the coast, the sites and how they fare, and the radar's reach."""

import json
from collections import defaultdict
from typing import Any

from airwar.show.air.campaign import Campaign
from airwar.show.air.view.flat import Point, at, flat
from airwar.show.page import asset

_REGIONS = {
    "English Channel": (50.15, -0.9),
    "North Sea": (53.2, 2.8),
    "Irish Sea": (53.7, -4.9),
    "FRANCE": (49.65, 2.7),
}
_LATITUDES, _LONGITUDES = range(46, 63), range(-13, 19)  # just inside what coast.json covers
_MARGIN_MILES = 60
_RADAR_LINE_STEP_MILES = 15

Site = dict[str, Any]


def described(campaign: Campaign) -> dict[str, Any]:
    coast = json.loads(asset("coast.json"))
    lands = {
        land: [[flat(lat, lon) for lon, lat in ring] for ring in coast[land]]
        for land in ("britain", "foreign")
    }
    parallels = [[flat(lat, lon) for lon in _LONGITUDES] for lat in _LATITUDES]
    meridians = [[flat(lat, lon) for lat in _LATITUDES] for lon in _LONGITUDES]
    sites, histories = _sites(campaign.scenario), _histories(campaign)
    return {
        "coast": lands | {"credit": coast["credit"]},
        "graticule": parallels + meridians,
        "edge": parallels[0] + meridians[-1] + parallels[-1][::-1] + meridians[0][::-1],
        "regions": [{"name": name, "at": flat(*where)} for name, where in _REGIONS.items()],
        "sites": [site | {"history": histories[site["name"]]} for site in sites],
        "bounds": _bounds([site["at"] for site in sites] or lands["britain"][0]),
        "radar_line": _radar_line(campaign.scenario, lands["britain"][0]),
        "rolls": [_roll(event) for event in campaign.of("units")],
        "guns": [
            {"t": event["t"], "sites": [[name, *guns] for name, guns in event["sites"].items() if any(guns)]}
            for event in campaign.of("guns_placed")
        ],
    }


def _sites(scenario: dict[str, Any]) -> list[Site]:
    def site(name: str, facts: Site, kind: str, about: str = "") -> Site:
        return {"name": name, "at": at(facts), "side": facts.get("side", "raf"), "kind": kind, "about": about}

    sites = []
    for name, field in scenario.get("airfields", {}).items():
        group = field.get("group")
        about = (
            "" if not group else f"{group} Group." if field.get("side") == "raf" else f"Air fleet {group}."
        )
        sites.append(site(name, field, "sector" if field.get("role") == "sector" else "airfield", about))
    for name, station in scenario.get("radar", {}).get("stations", {}).items():
        reach = _reach(scenario, station)
        about = f"{station.get('kind')}, reaching {reach:.0f} miles against a high raid." if reach else ""
        sites.append(site(name, station, "radar", about) | {"reach": reach})
    for name, place in scenario.get("places", {}).items():
        works = scenario.get("production", {}).get("works", {}).values()
        products = dict.fromkeys(line["makes"] for line in works if line["place"] == name)
        about = f"Makes: {', '.join(products)}." if products else ""
        sites.append(site(name, place, place.get("kind") or "landmark", about))
    return sites


def _has_fixed_line(scenario: dict[str, Any]) -> bool:
    return bool(scenario.get("rules", {}).get("a4_radar") == "game")


def _reach(scenario: dict[str, Any], station: Site) -> float:
    radar = scenario["radar"]
    kind = radar.get("kinds", {}).get(station.get("kind"))
    if not kind or _has_fixed_line(scenario):
        return 0
    return float(max(kind["range_miles_by_height_ft"].values(), default=0) * radar.get("range_scale", 1))


def _radar_line(scenario: dict[str, Any], coast: list[Point]) -> list[tuple[float, float, float]]:
    """The board game's line, as circles along the coast."""
    if not _has_fixed_line(scenario):
        return []
    miles = scenario.get("board_game", {}).get("radar_line_miles", 0)
    miles *= scenario.get("radar", {}).get("range_scale", 1)
    cells = {(x // _RADAR_LINE_STEP_MILES, y // _RADAR_LINE_STEP_MILES): (x, y, miles) for x, y in coast}
    return list(cells.values())


def _histories(campaign: Campaign) -> dict[str, list[dict[str, Any]]]:
    """Each site's condition from each time that it changed."""
    histories: dict[str, list[dict[str, Any]]] = defaultdict(list)
    changes: dict[str, dict[str, Any]] = {
        "out": {"out": True},
        "working": {"out": False},
        "repaired": {"damage": 0},
        "wrecked": {"damage": 1, "out": True},
    }
    for event in campaign.events:
        if event["kind"] == "bombs":
            change = {"damage": event["damage"], "bombed": event["t"]}
        elif event["kind"] == "site":
            change = changes.get(event["state"], {})
        else:
            continue
        history = histories[event["site"]]
        before = history[-1] if history else {"damage": 0, "out": False, "bombed": event["t"]}
        history.append(before | change | {"t": event["t"]})
    return histories


def _roll(event: dict[str, Any]) -> dict[str, Any]:
    units = [[base, name, kind, *numbers] for name, _, kind, base, *numbers, _ in event["units"]]
    return {"t": event["t"], "units": units}


def _bounds(points: list[Point]) -> dict[str, float]:
    across, down = zip(*points, strict=True)
    return {
        "left": min(across) - _MARGIN_MILES,
        "right": max(across) + _MARGIN_MILES,
        "top": min(down) - _MARGIN_MILES,
        "bottom": max(down) + _MARGIN_MILES,
    }
