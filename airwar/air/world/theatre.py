"""The fixed geography of a scenario, worked out once and shared by all its runs."""

import math
from cmath import phase, pi
from collections.abc import Collection
from functools import lru_cache
from typing import Final

from airwar.air.scenario import AirScenario
from airwar.air.scenario.places import Position
from airwar.air.scenario.sides import SEA
from airwar.air.world.route import Route, Under
from airwar.core.axial import axial
from airwar.core.hexes import Hex

NOWHERE: Final = (0.0, 0.0, "")
_REMEMBERED: Final = 20_000
_NEAR_MILES: Final = 20
_COMPASS = ("east", "north-east", "north", "north-west", "west", "south-west", "south", "south-east")


class Theatre:
    def __init__(self, scenario: AirScenario) -> None:
        assert scenario.map.overlay is not None
        self.overlay, self.airfields = scenario.map.overlay, scenario.airfields
        self._defender, sides = scenario.sides.defender.name, scenario.sides
        self.terrain_names: dict[Under, str] = {
            "home": sides.defender.ground,
            "hostile": sides.attacker.ground,
            "sea": SEA,
        }
        grounds = {name: under for under, name in self.terrain_names.items()}
        self._terrain: dict[tuple[int, int], Under] = {
            place: grounds[name] for place, name in scenario.map.terrain.items()
        }
        self._coast = [
            self.overlay.centre_of(place)
            for place in scenario.map.terrain
            if self._terrain[place] == "home"
            and any(self._terrain.get(n) != "home" for n in place.neighbours())
        ]
        sites: dict[str, Position] = {**scenario.airfields, **scenario.radar.stations, **scenario.places}
        self.positions = dict(sorted(sites.items()))
        self.points = {name: self.overlay.point(at.lat, at.lon) for name, at in self.positions.items()}
        self._stations = {name: station.kind for name, station in sorted(scenario.radar.stations.items())}
        self._named = [name for name in self.points if scenario.kind_of(name) not in ("radar", "convoy")]
        self._patrolled = [name for name in self.points if scenario.kind_of(name) in ("port", "convoy")]
        remember = lru_cache(_REMEMBERED)
        self._corner, self._hex_miles = self.overlay.corner, self.overlay.hex_miles
        self.hex_at = remember(self._hex_at)
        self.route = remember(self._route)
        self.fix = remember(self._fix)
        self.bases_near = remember(self._bases_near)
        self.bases_within = remember(self._bases_within)
        self.sites_within = remember(self._sites_within)
        self.sites_along = remember(self._sites_along)
        self.radar_lines = remember(self._radar_lines)
        self.coast_line = remember(self._coast_line)
        self.patrol_point = remember(self._patrol_point)
        self.nearest_port = remember(self._nearest_port)
        self._from_enemy = remember(self._to_fighter_field)
        self._place = remember(self._describe)

    def _hex_at(self, point: complex) -> tuple[int, int]:
        """As the overlay's, without the cost of making a `Hex`."""
        return axial((point - self._corner) / self._hex_miles)

    def terrain(self, point: complex) -> Under:
        return self._terrain.get(self._hex_at(point), "sea")  # such points seldom recur

    def lat_lon(self, point: complex) -> tuple[float, float]:
        lat, lon = self.overlay.lat_lon(point)
        return round(lat, 3), round(lon, 3)

    def where(self, point: complex) -> tuple[float, float, str]:
        """A position for the journal, with a name that a reader would know."""
        lat, lon = self.lat_lon(point)
        return lat, lon, self._place(complex(round(point.real), round(point.imag)))

    def _describe(self, point: complex) -> str:
        name = min(self._named, key=lambda name: abs(self.points[name] - point))
        offset = point - self.points[name]
        if abs(offset) <= _NEAR_MILES:
            return f"{'off' if self.terrain(point) == 'sea' else 'near'} {name}"
        return f"{abs(offset):.0f} miles {_COMPASS[round(phase(offset) * 4 / pi) % 8]} of {name}"

    def _route(self, *names: str) -> Route:
        return Route([self.points[name] for name in names], self.terrain)

    def miles_from_enemy(self, point: complex) -> float:
        """To the attacker's nearest fighter field."""
        return self._from_enemy(self.hex_at(point))

    def _to_fighter_field(self, place: tuple[int, int]) -> float:
        bases = self.bases_near(place, False)
        return next((miles for miles, name in bases if self.airfields[name].role == "fighter"), math.inf)

    def _bases_near(self, place: tuple[int, int], home: bool) -> list[tuple[float, str]]:
        """The defender's fields, or the attacker's, nearest first, with their distance from a hex."""
        centre, fields = self.overlay.centre_of(Hex(*place)), self.airfields.items()
        own = [name for name, at in fields if (at.side == self._defender) == home and at.role != "other"]
        return sorted((abs(self.points[name] - centre), name) for name in own)

    def _bases_within(
        self, place: tuple[int, int], miles: float, groups: Collection[str] | None
    ) -> list[tuple[float, str]]:
        """Of the defender's, those of some groups."""
        near = [(distance, name) for distance, name in self.bases_near(place, True) if distance <= miles]
        return [base for base in near if groups is None or (self.airfields[base[1]].group or "") in groups]

    def _fix(self, route: Route, miles: float) -> tuple[complex, complex, str]:
        """A raid's point and heading, and the group whose ground it is over, or is making for."""
        bases = self.bases_near(self.hex_at(route.point(max(miles, route.coast))), True)
        fields = (self.airfields[name] for _, name in bases)
        group = next(field.group or "" for field in fields if field.role != "bomber")
        return route.point(miles), route.headings[route.leg(miles)], group

    def _sites_within(self, name: str, miles: float) -> list[str]:
        return [other for other, point in self.points.items() if abs(point - self.points[name]) <= miles]

    def _sites_along(self, route: Route, miles: float) -> list[tuple[float, str]]:
        """Where a route comes within some miles of each site, apart from those round its end."""
        away = [name for name, point in self.points.items() if abs(point - route.points[-1]) > miles]
        entries = [(route.entry(self.points[name], miles), name) for name in away]
        return sorted([(entry, name) for entry, name in entries if entry is not None])

    def _radar_lines(self, route: Route, ranges: tuple[tuple[str, float], ...]) -> list[tuple[float, str]]:
        """Where a route enters each station's range, in order and then the nearest first.

        The stations look only out to sea.
        """
        reach, stations = dict(ranges), self._stations.items()
        entries = ((route.entry(self.points[name], reach[kind]), name) for name, kind in stations)
        lines = [(miles, name) for miles, name in entries if miles is not None and miles <= route.coast]
        return sorted(lines, key=lambda at: (at[0], abs(self.points[at[1]] - route.point(at[0])), at[1]))

    def _coast_line(self, route: Route, miles: float) -> float:
        """Where a route comes within some miles of the home coast."""
        entries = (route.entry(point, miles) for point in self._coast)
        return min((entry for entry in entries if entry is not None), default=route.coast)

    def _nearest_port(self, field: str) -> complex:
        home = self.points[field]
        ports = [self.points[name] for name in self._patrolled]
        return min(ports, key=lambda at: abs(at - home), default=home)

    def _patrol_point(self, field: str, miles: float) -> complex:
        """Over the nearest port or convoy, or as far towards it as patrols go."""
        home = self.points[field]
        way = self.nearest_port(field) - home
        return home + (way if abs(way) <= miles else way * miles / abs(way))


_latest: list[tuple[object, Theatre]] = []


def theatre_of(scenario: AirScenario) -> Theatre:
    """Runs of one scenario, and of variations that move nothing on the map, share a theatre."""
    geography = (scenario.map, scenario.airfields, scenario.radar.stations, scenario.places, scenario.sides)
    if not _latest or _latest[0][0] != geography:
        _latest[:] = [(geography, Theatre(scenario))]
    return _latest[0][1]
