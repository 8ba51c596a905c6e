"""The land that a page draws: the map's own outlines, or else Britain's coast, or else the hexes' edges."""

import json
import math
from collections.abc import Collection, Iterable
from typing import Any

from airwar.core.axial import ROW_HEIGHT
from airwar.core.files.yamlfile import read_yaml
from airwar.core.geo import Projection
from airwar.core.hexes import Hex
from airwar.core.hexmap import HexMap, Overlay, read_grid
from airwar.core.loader import BUILT_IN
from airwar.core.outlines import Line, OutlinedMap, read_lines
from airwar.core.schema import validate
from airwar.show.air.header import BRITAIN, Scenario
from airwar.show.air.view.flat import Point, drawn, flat
from airwar.show.page import asset

_REGIONS = {
    "English Channel": (50.15, -0.9),
    "North Sea": (53.2, 2.8),
    "Irish Sea": (53.7, -4.9),
    "FRANCE": (49.65, 2.7),
}
_LATITUDES, _LONGITUDES = range(46, 63), range(-13, 19)  # just inside what coast.json covers
_BRITISH_SHARE = 0.95
"""Of the hexes, so that Britain's map keeps its coast when a few are changed."""
_CORNERS = ((1, -1), (0, -2), (-1, -1), (-1, 1), (0, 2), (1, 1))
"""From a hex's centre, in half columns east and thirds of a row south."""


def described(scenario: Scenario) -> dict[str, Any]:
    chart = scenario.chart
    if chart is None or chart.overlay is None or (not chart.outlines and _is_britain(chart)):
        return _britain()
    overlay, sides = chart.overlay, scenario.sides
    lands: dict[str, list[list[Point]]] = {"defender": [], "attacker": [], "neutral": []}
    roles = {sides.defender.ground: "defender", sides.attacker.ground: "attacker"}
    for ground, rings in _rings(chart, overlay):
        lands[roles.get(ground, "neutral")] += _drawn(rings)
    borders = read_lines(chart.outlines.borders, chart.outlines.step_miles) if chart.outlines else []
    credit = (chart.source or "the scenario's own") if chart.outlines else "the edges of the scenario's hexes"
    edge = overlay.edge(list(chart.terrain)[-1])
    west, south, east, north = overlay.bounds(edge)
    return {
        "coast": lands | {"borders": _drawn(borders), "credit": credit},
        "graticule": _graticule(_degrees(south, north), _degrees(west, east), overlay),
        "edge": list(map(drawn, edge)),
        "regions": [],
    }


def _is_britain(chart: HexMap) -> bool:
    britain = validate(HexMap, read_yaml(BUILT_IN / "battle-of-britain" / "map.yaml"))
    if chart.overlay != britain.overlay:
        return False
    ours, theirs = read_grid(chart.rows), read_grid(britain.rows)
    return len(ours.items() & theirs.items()) >= _BRITISH_SHARE * len(theirs)


def _britain() -> dict[str, Any]:
    coast = json.loads(asset("coast.json"))
    lands = {
        role: [[flat(lat, lon) for lon, lat in ring] for ring in coast[land]]
        for role, land in (("defender", "britain"), ("attacker", "foreign"))
    }
    lines = _graticule(_LATITUDES, _LONGITUDES, BRITAIN)
    parallels, meridians = lines[: len(_LATITUDES)], lines[len(_LATITUDES) :]
    return {
        "coast": lands | {"neutral": [], "borders": [], "credit": coast["credit"]},
        "graticule": lines,
        "edge": parallels[0] + meridians[-1] + parallels[-1][::-1] + meridians[0][::-1],
        "regions": [{"name": name, "at": flat(*where)} for name, where in _REGIONS.items()],
    }


def _rings(chart: OutlinedMap, overlay: Overlay) -> Iterable[tuple[str, list[Line]]]:
    """Each with the name of the ground that it encloses."""
    if chart.outlines:
        for symbol, text in chart.outlines.land.items():
            yield chart.legend[symbol], read_lines(text, chart.outlines.step_miles)
        return
    for ground in sorted(set(chart.legend.values()) - {"sea"}):
        yield ground, _round([place for place, name in chart.terrain.items() if name == ground], overlay)


def _round(hexes: Collection[Hex], overlay: Overlay) -> list[Line]:
    """The rings round some hexes, the longest first. Normalised, a lake's runs the other way round."""
    import shapely  # slow to load, and few maps need it

    tiles = [shapely.Polygon([(2 * q + r + x, 3 * r + y) for x, y in _CORNERS]) for q, r in hexes]
    rings = shapely.get_rings(shapely.get_parts(shapely.normalize(shapely.coverage_union_all(tiles))))
    widths = ([complex(x / 2, -y * ROW_HEIGHT / 3) for x, y in ring.coords] for ring in rings)
    lines = ([overlay.corner + point * overlay.hex_miles for point in ring] for ring in widths)
    return sorted(lines, key=len, reverse=True)


def _drawn(lines: Iterable[Line]) -> list[list[Point]]:
    return [list(map(drawn, line)) for line in lines]


def _degrees(least: float, most: float) -> range:
    step = 1 if most - least < 50 else 5
    return range(math.floor(least / step) * step, math.ceil(most) + step, step)


def _graticule(lats: range, lons: range, centre: Projection) -> list[list[Point]]:
    parallels = [[flat(lat, lon, centre) for lon in lons] for lat in lats]
    return parallels + [list(meridian) for meridian in zip(*parallels, strict=True)]
