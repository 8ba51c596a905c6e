"""How far every hex is from a goal, by the quickest way and by the most sheltered."""

from functools import lru_cache

import networkx as nx

from airwar.core.hexes import Hex
from airwar.land.tactical.movement import Going

OVERLOOKED_HEXES = 8
"""Open ground this near an objective, and in sight of it, is taken to be under fire."""
EXPOSURE = 0.8
"""A step on such ground counts this much longer."""


@lru_cache(maxsize=128)
def moves_to(going: Going, goal: Hex, sheltered: bool = False) -> dict[Hex, float]:
    """Where the goal itself is barred, as woods are to a tank, the way is to the nearest open hexes."""
    ground, graph = going.ground, going.graph
    overlooked = ground.seen_from(goal, OVERLOOKED_HEXES) if sheltered else []
    exposed = {place for place in overlooked if not ground.conceals(place)}
    enterable = [place for place in graph if graph.pred[place]] or [goal]
    nearest = min(goal.distance(place) for place in enterable)

    def cost(end: Hex, start: Hex, step: dict[str, float]) -> float:
        return step["weight"] * (1 + EXPOSURE * (end in exposed))

    ends = [place for place in enterable if goal.distance(place) == nearest]
    return dict(nx.multi_source_dijkstra_path_length(graph.reverse(copy=False), ends, weight=cost))
