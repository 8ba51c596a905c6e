"""How far every hex is from a goal, by the quickest way and by the most sheltered."""

from functools import lru_cache

import networkx as nx

from airwar.core.hexes import Hex
from airwar.land.tactical.movement import Going

EXPOSURE = 0.8
"""A step on exposed ground counts this much longer."""


@lru_cache(maxsize=128)
def moves_to(going: Going, goal: Hex, exposed: frozenset[Hex] = frozenset()) -> dict[Hex, float]:
    """Where the goal itself is barred, as woods are to a tank, the way is to the nearest open hexes."""
    graph = going.graph
    enterable = [place for place in graph if graph.pred[place]] or [goal]
    nearest = min(goal.distance(place) for place in enterable)

    def cost(end: Hex, start: Hex, step: dict[str, float]) -> float:
        return step["weight"] * (1 + EXPOSURE * (end in exposed))

    ends = [place for place in enterable if goal.distance(place) == nearest]
    return dict(nx.multi_source_dijkstra_path_length(graph.reverse(copy=False), ends, weight=cost))
