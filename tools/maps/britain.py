"""The Battle of Britain's hex map, and the coastline that its pages draw."""

import json
from pathlib import Path

import shapely
from shapely.geometry.base import BaseGeometry

from airwar.core.geo import Projection
from airwar.maps import air, earth
from airwar.maps.box import Box

BRITAIN = ("United Kingdom", "Isle of Man")
CENTRE = Projection(lat=52, lon=0)
BOX = Box(south=47, west=-8, north=61, east=12)
COAST_BOUNDS = (-14, 45.5, 19, 62.5)
HEX_MILES = 10
SHIFT_MILES = complex(3, 3)
"""Slides the grid so that the Straits of Dover stay open and no headland with a radar station is lost."""


def make(root: Path) -> None:
    countries = earth.countries(COAST_BOUNDS)
    britain = shapely.union_all([countries.pop(name) for name in BRITAIN])
    foreign = shapely.union_all(list(countries.values()))
    coast = {"credit": earth.CREDIT, "britain": _rings(britain, 0.005), "foreign": _rings(foreign, 0.015)}
    (root / "airwar/show/assets/coast.json").write_text(json.dumps(coast, separators=(",", ":")) + "\n")
    (root / "scenarios/battle-of-britain/map.yaml").write_text(_hex_map(britain, foreign))


def _rings(land: BaseGeometry, tolerance_degrees: float) -> list[list[list[float]]]:
    islands = [part for part in shapely.get_parts(land.simplify(tolerance_degrees)) if part.area > 0.002]
    islands.sort(key=lambda island: -island.area)
    return [[[round(lon, 3), round(lat, 3)] for lon, lat in island.exterior.coords] for island in islands]


def _hex_map(britain: BaseGeometry, foreign: BaseGeometry) -> str:
    sheet = BOX.sheet(HEX_MILES, CENTRE, SHIFT_MILES)
    symbols = air.hexes(sheet, {air.DEFENDER: sheet.flatten(britain), air.ATTACKER: sheet.flatten(foreign)})
    legend = {air.DEFENDER: "britain", air.ATTACKER: "foreign"}
    head = "# Made by tools/maps. Change that and run it again, rather than editing this file.\n"
    return head + air.typed(sheet, symbols, legend, "Coasts are today's.")
