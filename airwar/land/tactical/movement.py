"""How far a move goes (T1, T2, T4, T5). It depends on the ground alone, never on the enemy."""

from collections.abc import Sequence
from functools import cached_property, lru_cache
from itertools import pairwise
from typing import NamedTuple

import networkx as nx

from airwar.core.hexes import Hex
from airwar.land.tactical.ground import Ground
from airwar.land.tactical.schema import Rules, UnitType

_ROUNDING = 1e-5


class Progress(NamedTuple):
    """What a unit brings from its last move: inches short of a hex, or whole moves spent at a stream."""

    inches: float = 0.0
    wading: int = 0
    stream: Hex | None = None


class March(NamedTuple):
    entered: list[Hex]
    progress: Progress


class Going:
    """The ground as one type of unit finds it."""

    def __init__(self, ground: Ground, rules: Rules, kind: UnitType) -> None:
        self.ground, self._kind, self._rules, self._hex = ground, kind, rules.moving, rules.inches_per_hex
        on_foot, by_vehicle = rules.moving.stream_foot_moves, rules.moving.stream_vehicle_moves
        self._stream_moves = on_foot if kind.on_foot else by_vehicle
        self.options = lru_cache(maxsize=1 << 11)(self._options)

    def rate(self, start: Hex, end: Hex) -> float:
        """Inches a move on the step between two neighbours; 0 if it is barred."""
        kind, terrain = self._kind, self.ground.terrain.get(end)
        if terrain in (None, "river"):
            return 0.0
        if (start, end) in self.ground.links and terrain != "ford":
            return kind.move_inches if kind.road_move_inches is None else kind.road_move_inches
        if terrain == "woods":
            return min(kind.move_inches, self._rules.woods_foot_inches) if kind.on_foot else 0.0
        leaving_woods = self.ground.terrain[start] == "woods" and not kind.can_ride
        return 0.0 if leaving_woods else kind.move_inches

    def march(self, path: Sequence[Hex], progress: Progress) -> March:
        """One turn's move along a path of open steps, which starts at the unit's own hex."""
        entered: list[Hex] = []
        allowed, spent, rate = 1.0, 0.0, 0.0  # in moves
        for start, end in pairwise(path):
            if self.ground.terrain[end] == "stream":
                return March(entered, Progress()) if entered else self._wade(end, progress)
            rate = self.rate(start, end)
            if not entered:
                spent = -progress.inches / rate
            if self._climbs(start, end):
                allowed = self._rules.climb_share
            if (allowed - spent) * rate < self._hex - _ROUNDING:
                break
            spent += self._hex / rate
            entered.append(end)
        left = round((allowed - spent) * rate, 6)
        return March(entered, Progress(left if _ROUNDING < left < self._hex - _ROUNDING else 0.0))

    def route(self, start: Hex, end: Hex) -> list[Hex] | None:
        """The quickest way, without `start`. A neighbour is entered directly if it can be."""
        if self.graph.has_edge(start, end):
            return [end]
        try:
            return list(nx.bidirectional_dijkstra(self.graph, start, end)[1][1:])
        except nx.NetworkXNoPath:
            return None

    @cached_property
    def graph(self) -> "nx.DiGraph[Hex]":
        """Every open step, weighted by about how many moves it takes."""
        graph: nx.DiGraph[Hex] = nx.DiGraph()
        graph.add_nodes_from(self.ground.terrain)
        graph.add_weighted_edges_from(
            (start, end, self._moves(start, end, rate))
            for start in self.ground.terrain
            for end in start.neighbours()
            if (rate := self.rate(start, end))
        )
        return graph

    def _options(self, start: Hex, progress: Progress) -> dict[Hex, list[Hex]]:
        """A path to each hex that this turn's move reaches, and to each neighbour it can start toward."""
        slack = 2.0 if progress.inches else 1.5  # the weights only estimate what climbs and carrying do
        paths = nx.single_source_dijkstra_path(self.graph, start, cutoff=slack)
        found = {end: [start, end] for end in self.graph[start]}
        for end, path in paths.items():
            if end not in found and self.march(path, progress).entered[-1:] == [end]:
                found[end] = path
        return found

    def _wade(self, stream: Hex, progress: Progress) -> March:
        moves = 1 + (progress.wading if progress.stream == stream else 0)
        if moves >= self._stream_moves:
            return March([stream], Progress())
        return March([], Progress(wading=moves, stream=stream))

    def _climbs(self, start: Hex, end: Hex) -> bool:
        return self.ground.level[end] > self.ground.level[start]

    def _moves(self, start: Hex, end: Hex, rate: float) -> float:
        if self.ground.terrain[end] == "stream":
            return self._stream_moves
        return self._hex / rate / (self._rules.climb_share if self._climbs(start, end) else 1)
