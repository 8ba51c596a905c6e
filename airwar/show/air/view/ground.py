"""What stands still: the coast, the sites and how they fare, and the radar's reach."""

from collections import defaultdict
from typing import Any

from airwar.events import air
from airwar.show.air.campaign import Campaign
from airwar.show.air.header import Scenario, Site
from airwar.show.air.story import in_proportion
from airwar.show.air.view import coast
from airwar.show.air.view.excerpt import Excerpt
from airwar.show.air.view.flat import Point, flat

_MARGIN_MILES = 60
_RADAR_LINE_STEP_MILES = 15


def fixed(scenario: Scenario) -> dict[str, Any]:
    land = coast.described(scenario)
    mainland: list[Point] = next(iter(land["coast"]["defender"]), [])
    sites = [site["at"] for site in _sites(scenario, {})]
    bounds = _bounds(sites or mainland or land["edge"])
    return land | {"bounds": bounds, "radar_line": _radar_line(scenario, mainland)}


def changing(shown: Excerpt, side: str | None = None) -> dict[str, Any]:
    """With a side, only its own units and guns."""
    campaign = shown.background
    moved = {name: at for orders in campaign.of(air.Orders) for name, at in (orders.works or {}).items()}
    sites, histories = _sites(campaign.scenario, moved), _histories(campaign)
    guns = [] if side == campaign.sides.attacker.name else campaign.of(air.GunsPlaced)
    return {
        "sites": [site | {"history": shown.current(histories[site["name"]])} for site in sites],
        "rolls": shown.current([_roll(event, side) for event in campaign.of(air.Units)]),
        "guns": shown.current([_guns(event) for event in guns]),
    }


def _sites(scenario: Scenario, moved: dict[str, str]) -> list[dict[str, Any]]:
    """`moved` has the works that a commander has put elsewhere."""
    defender = scenario.sides.defender.name

    def site(name: str, facts: Site, kind: str, about: str) -> dict[str, Any]:
        where = flat(facts.lat, facts.lon, scenario.centre)
        return {"name": name, "at": where, "side": facts.side or defender, "kind": kind, "about": about}

    sites = []
    for name, field in scenario.airfields.items():
        about = f"{field.group} Group." if field.side == defender else f"Air fleet {field.group}."
        kind = "sector" if field.role == "sector" else "airfield"
        sites.append(site(name, field, kind, about if field.group else ""))
    for name, station in scenario.radar.stations.items():
        reach = _reach(scenario, station)
        about = f"{station.kind}, reaching {reach:.0f} miles against a high raid." if reach else ""
        sites.append(site(name, station, "radar", about) | {"reach": reach})
    for name, place in scenario.places.items():
        works = scenario.production.works.items()
        products = dict.fromkeys(line.makes for key, line in works if moved.get(key, line.place) == name)
        about = f"Makes: {', '.join(products)}." if products else ""
        sites.append(site(name, place, place.kind or "landmark", about))
    return sites


def _has_fixed_line(scenario: Scenario) -> bool:
    return scenario.rules.get("a4_radar") == "game"


def _reach(scenario: Scenario, station: Site) -> float:
    kind = scenario.radar.kinds.get(station.kind)
    if not kind or _has_fixed_line(scenario):
        return 0
    return max(kind.range_miles_by_height_ft.values(), default=0) * scenario.radar.range_scale


def _radar_line(scenario: Scenario, shore: list[Point]) -> list[tuple[float, float, float]]:
    """The board game's line, as circles along the coast."""
    if not (_has_fixed_line(scenario) and scenario.board_game):
        return []
    miles = scenario.board_game.radar_line_miles * scenario.radar.range_scale
    cells = {(x // _RADAR_LINE_STEP_MILES, y // _RADAR_LINE_STEP_MILES): (x, y, miles) for x, y in shore}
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
    for event in (in_proportion(event, campaign.scenario) for event in campaign.events):
        if isinstance(event, air.Bombs):
            change = {"damage": event.damage, "bombed": event.t, "tonnes": event.tonnes}
        elif isinstance(event, air.SiteChanged):
            change = changes.get(event.state, {})
        else:
            continue
        history = histories[event.site]
        before = history[-1] if history else {"damage": 0, "out": False, "bombed": event.t}
        history.append(before | change | {"t": event.t})
    return histories


def _roll(event: air.Units, side: str | None) -> dict[str, Any]:
    told = [unit for unit in event.units if side in (None, unit.side)]
    units = [[u.base, u.unit, u.type, u.aircraft, u.serviceable, u.crews] for u in told]
    return {"t": event.t, "units": units}


def _guns(event: air.GunsPlaced) -> dict[str, Any]:
    sites = [[name, guns.heavy, guns.light] for name, guns in event.sites.items() if guns.heavy or guns.light]
    return {"t": event.t, "sites": sites}


def _bounds(points: list[Point]) -> dict[str, float]:
    across, down = zip(*points, strict=True)
    left, right = min(across) - _MARGIN_MILES, max(across) + _MARGIN_MILES
    top, bottom = min(down) - _MARGIN_MILES, max(down) + _MARGIN_MILES
    return {"left": left, "right": right, "top": top, "bottom": bottom}
