"""How raids are seen, and how long word of them takes (A4)."""

from functools import lru_cache
from itertools import pairwise
from typing import ClassVar

import networkx as nx

from airwar.air.scenario import AirScenario
from airwar.air.scenario.settings import RadarKind
from airwar.air.world.route import Route
from airwar.air.world.theatre import Theatre
from airwar.core.streams import Stream

Links = tuple[tuple[str, str, float], ...]


class Chain:
    """The reporting chain as a graph: station to filter room to group to sector.

    A bombed station or filter room passes nothing on. A bombed group or sector works on, late,
    from a standby room.
    """

    def __init__(self, links: Links, rooms: frozenset[str], standby_min: float) -> None:
        self._graph: nx.DiGraph[str] = nx.DiGraph()
        self._graph.add_weighted_edges_from(links)
        self._rooms, self._standby_min = rooms, standby_min
        self.delays = lru_cache(20_000)(self._search)

    def _search(self, source: str, knocked_out: frozenset[str]) -> dict[str, float]:
        """Minutes for a report or an order to get through, to each place that it can reach."""
        if source in knocked_out and source not in self._rooms:
            return {}

        def minutes(_: str, to: str, link: dict[str, float]) -> float | None:
            if to not in knocked_out:
                return link["weight"]
            return link["weight"] + self._standby_min if to in self._rooms else None

        return dict(nx.single_source_dijkstra_path_length(self._graph, source, weight=minutes))


def chain_of(scenario: AirScenario) -> Chain:
    control, stations = scenario.control, scenario.radar.stations
    headquarters = [group.headquarters for group in control.groups.values()]
    filter_rooms = sorted({station.reports_to for station in stations.values()})
    sectors = [
        (control.groups[field.group].headquarters, field.sector or name, control.group_to_sector_min)
        for name, field in scenario.airfields.items()
        if scenario.defends(field) and field.group in control.groups and field.role in ("sector", "fighter")
    ]
    links = (
        *((name, station.reports_to, control.radar_to_filter_min) for name, station in stations.items()),
        *((room, group, control.filter_to_group_min) for room in filter_rooms for group in headquarters),
        *((scenario.sides.observers, group, control.observers_to_group_min) for group in headquarters),
        *sectors,
    )
    return _chain(links, frozenset([*headquarters, *(link[1] for link in sectors)]), control.standby_room_min)


_chain = lru_cache(4)(Chain)


def range_miles(kind: RadarKind, height: float) -> float:
    """Read between the heights given; nothing is seen below the lowest."""
    table = sorted(kind.range_miles_by_height_ft.items())
    for (low, near), (high, far) in pairwise(table):
        if low <= height < high:
            return near + (far - near) * (height - low) / (high - low)
    return table[-1][1] if height >= table[-1][0] else 0.0


class Reporting:
    """Radar stations out at sea and observers inland, through a chain that can be bombed."""

    sees_build_up: ClassVar[bool] = True
    """Of a raid that is gathering over the enemy's coast."""
    hears_pilots: ClassVar[bool] = False
    """As soon as they meet a raid."""

    def __init__(self, scenario: AirScenario) -> None:
        self.scenario, self._chain = scenario, chain_of(scenario)
        self._ranges: dict[float, tuple[tuple[str, float], ...]] = {}
        kinds, stations = scenario.radar.kinds, scenario.radar.stations
        self.followers = [name for name in sorted(stations) if kinds[stations[name].kind].follows_raids]

    def lines(self, theatre: Theatre, route: Route, height: float) -> list[tuple[float, str]]:
        """Where a raid crosses each detection line, and whose it is."""
        return theatre.radar_lines(route, self._at(height))

    def station_in_range(
        self, theatre: Theatre, point: complex, height: float, knocked_out: frozenset[str]
    ) -> str | None:
        """The nearest working station that can follow a raid there, by day or night and in any cloud."""
        ranges, stations = dict(self._at(height)), self.scenario.radar.stations
        near = [(abs(theatre.points[name] - point), name) for name in self.followers]
        seeing = [(miles, name) for miles, name in near if miles <= ranges[stations[name].kind]]
        return next((name for _, name in sorted(seeing) if name not in knocked_out), None)

    def _at(self, height: float) -> tuple[tuple[str, float], ...]:
        """Each kind of station's range."""
        if height not in self._ranges:
            kinds, scale = self.scenario.radar.kinds, self.scenario.radar.range_scale
            scaled = [(name, range_miles(kind, height) * scale) for name, kind in kinds.items()]
            self._ranges[height] = tuple(scaled)
        return self._ranges[height]

    def delay(self, source: str, destination: str, knocked_out: frozenset[str]) -> float | None:
        """Minutes for a report or an order to get through, or None if it can't."""
        return self._chain.delays(source, knocked_out).get(destination)

    def inland_source(self, route: Route) -> str | None:
        """Who follows a raid from the coast on, if anyone can."""
        return self.scenario.sides.observers if route.seen_from_land else None

    def seen_inland(self, dark: bool, chance: float, rng: Stream) -> bool:
        return not dark and rng.chance(chance)


class GameReporting(Reporting):
    """Whatever has crossed one line off the coast is known at once."""

    sees_build_up: ClassVar[bool] = False
    hears_pilots: ClassVar[bool] = True

    def lines(self, theatre: Theatre, route: Route, height: float) -> list[tuple[float, str]]:
        line = self.scenario.game_tables.radar_line_miles * self.scenario.radar.range_scale
        return [(theatre.coast_line(route, line), "radar line")] if line else []

    def delay(self, source: str, destination: str, knocked_out: frozenset[str]) -> float | None:
        return 0.0

    def inland_source(self, route: Route) -> str | None:
        return "radar line"

    def seen_inland(self, dark: bool, chance: float, rng: Stream) -> bool:
        return True
