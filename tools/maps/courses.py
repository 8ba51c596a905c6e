"""Lines on the ground made into hexes: rivers into hexsides, roads and railways into chains."""

from collections.abc import Collection, Iterable, Mapping, Sequence
from itertools import pairwise

import networkx as nx
import shapely
from shapely.geometry.base import BaseGeometry

from airwar.core.hexes import Hex
from airwar.maps.sheet import xy

GAP_DEGREES = 0.15
"""Natural Earth's rivers come in pieces, whose ends don't always meet."""


def trace(rivers: Iterable[BaseGeometry], source: complex, mouth: complex) -> list[complex]:
    """The way along a network of rivers between the points nearest to two others, all lon + lat * 1j."""
    network: nx.Graph[complex] = nx.Graph()
    ends = []
    for piece in shapely.get_parts(list(rivers)):
        points = [complex(*point) for point in piece.coords]
        network.add_weighted_edges_from((a, b, abs(a - b)) for a, b in pairwise(points))
        ends += [points[0], points[-1]]
    near = [(end, point) for end in ends for point in network if abs(end - point) < GAP_DEGREES]
    network.add_weighted_edges_from((a, b, 3 * abs(a - b)) for a, b in near if not network.has_edge(a, b))
    first, last = (min(network, key=lambda point: abs(point - end)) for end in (source, mouth))
    return list(nx.shortest_path(network, first, last, weight="weight"))


def hexsides(course: Sequence[complex], anchors: Mapping[Hex, complex]) -> list[tuple[Hex, Hex]]:
    """The pairs of hexes that a river parts, from source to mouth.

    A hex lies on the same bank as its anchor: its city if it has one, and otherwise its centre.
    """
    river, found = shapely.LineString(xy(course)), []
    banks = river.buffer(2)
    near = [place for place, point in anchors.items() if shapely.contains_xy(banks, point.real, point.imag)]
    for place in near:
        for other in place.neighbours()[:3]:
            if other in anchors:
                link = shapely.LineString(xy([anchors[place], anchors[other]]))
                crossings = [part for part in shapely.get_parts(river & link) if not part.is_empty]
                if len(crossings) % 2:
                    found.append((river.project(crossings[0]), place, other))
    return [(place, other) for _, place, other in sorted(found)]


def chain(course: Sequence[complex], land: Collection[Hex]) -> list[Hex]:
    """Touching hexes through each point of a course, keeping to the land and as near the line as it can."""
    ground: nx.Graph[Hex] = nx.Graph((a, b) for a in land for b in a.neighbours() if b in land)
    stops = [_nearest(point, land) for point in course]
    hexes = stops[:1]
    for (start, end), leg in zip(pairwise(stops), pairwise(course), strict=True):
        hexes += _leg(ground, start, end, shapely.LineString(xy(leg)))[1:]
    return _without_loops(hexes)


def _nearest(point: complex, land: Collection[Hex]) -> Hex:
    place = Hex.containing(point)
    return place if place in land else min(land, key=lambda other: abs(other.centre - point))


def _leg(ground: "nx.Graph[Hex]", start: Hex, end: Hex, line: BaseGeometry) -> list[Hex]:
    def cost(_: Hex, place: Hex, __: object) -> float:
        return 1 + float(line.distance(shapely.Point(place.centre.real, place.centre.imag)))

    return list(nx.astar_path(ground, start, end, heuristic=Hex.distance, weight=cost))


def _without_loops(hexes: Iterable[Hex]) -> list[Hex]:
    kept: list[Hex] = []
    for place in hexes:
        kept = kept[: kept.index(place)] if place in kept else kept
        kept.append(place)
    return kept
