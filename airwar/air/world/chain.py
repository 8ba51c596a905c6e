"""The reporting chain as a graph: station to filter room to group to sector (A4).

A bombed station or filter room passes nothing on. A bombed group or sector works on, late,
from a standby room.
"""

from functools import lru_cache

import networkx as nx

from airwar.air.scenario import AirScenario

Links = tuple[tuple[str, str, float], ...]


class Chain:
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
