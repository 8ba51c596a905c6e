"""The map as both sides know it: terrain, heights, roads and lines of sight."""

from collections.abc import Container, Sequence
from functools import lru_cache
from itertools import pairwise

from airwar.core.hexes import Hex
from airwar.core.hexmap import read_grid
from airwar.core.sight import Relief
from airwar.land.tactical.schema import Map, Rules

_ASIDE = 1e-6 + 2e-6j  # a road along a hexside must take one of the two hexes


class Ground:
    def __init__(self, layout: Map, rules: Rules) -> None:
        self.terrain = layout.terrain
        levels = read_grid(layout.heights) if layout.heights else {}
        self.level = {place: int(levels.get(place, 0)) for place in self.terrain}
        self.roads = [road_through(road, self.terrain) for road in layout.roads]
        self.links = {link for road in self.roads for a, b in pairwise(road) for link in ((a, b), (b, a))}
        self._cover = {str(name): cover for name, cover in rules.cover.items()}
        self.obstacles = {name: c.height_ft / rules.seeing.contour_ft for name, c in self._cover.items()}
        self.eye = rules.seeing.eye_ft / rules.seeing.contour_ft
        rises = {place: self.obstacles.get(terrain, 0) for place, terrain in self.terrain.items()}
        self._relief = Relief(self.level, rises, self.eye)
        self.sees = lru_cache(maxsize=1 << 17)(self._sees)
        self.seen_from = lru_cache(maxsize=1 << 10)(self._relief.seen_from)

    def _sees(self, one: Hex, other: Hex, reach: float) -> bool:
        return one.distance(other) <= reach and self._relief.clear(one, other)

    def conceals(self, place: Hex) -> bool:
        cover = self._cover.get(self.terrain[place])
        return cover is not None and cover.conceals

    def die_modifier(self, place: Hex) -> int:
        cover = self._cover.get(self.terrain[place])
        return cover.die_modifier if cover else 0

    def on_road(self, place: Hex) -> bool:
        return any((place, other) in self.links for other in place.neighbours())


def ground_of(layout: Map, rules: Rules) -> Ground:
    """Shared by every game on the same map, so that a batch works out each line of sight once."""
    return _ground(layout.model_dump_json(), rules.model_dump_json())


@lru_cache(maxsize=4)
def _ground(layout: str, rules: str) -> Ground:
    return Ground(Map.model_validate_json(layout), Rules.model_validate_json(rules))


def road_through(corners: Sequence[Hex], on_map: Container[Hex]) -> list[Hex]:
    """Every hex of a road that runs straight from corner to corner."""
    road = [corners[0]]
    for start, end in pairwise(corners):
        steps = start.distance(end)
        for step in range(1, steps + 1):
            point = start.centre + (end.centre - start.centre) * step / steps
            place = Hex.containing(point + _ASIDE)
            road.append(place if place in on_map else Hex.containing(point - _ASIDE))
    return road
