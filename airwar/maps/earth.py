"""Natural Earth's shapes, read from TopoJSON. Coordinates are lon, lat."""

import json
import lzma
from functools import cache
from pathlib import Path
from typing import Any

import numpy as np
import shapely
from shapely.affinity import translate
from shapely.geometry.base import BaseGeometry

from airwar.core.geo import Bounds

CREDIT = "Natural Earth 1:10m countries (public domain), as packaged in world-atlas 2.0.2"
COUNTRIES = Path(__file__).with_name("countries.json.xz")


class Topology:
    def __init__(self, topojson: bytes) -> None:
        data = json.loads(topojson)
        scale, shift = data["transform"]["scale"], data["transform"]["translate"]
        self._arcs = [np.cumsum(arc, axis=0) * scale + shift for arc in data["arcs"]]
        self._objects = data["objects"]

    def names(self, layer: str) -> list[str]:
        return sorted(entry["properties"]["name"] for entry in self._objects[layer]["geometries"])

    def shapes(self, layer: str, bounds: Bounds) -> list[tuple[str, BaseGeometry]]:
        """Each polygon or line of a layer that reaches into `bounds`, clipped, with its name if any."""
        window, found = shapely.box(*bounds), []
        for entry in self._objects[layer]["geometries"]:
            if not entry["type"]:
                continue
            kind = entry["type"].removeprefix("Multi")
            for arcs in entry["arcs"] if kind != entry["type"] else [entry["arcs"]]:
                shape = self._polygon(arcs) if kind == "Polygon" else shapely.LineString(self._path(arcs))
                west, _, east, _ = shape.bounds
                for turn in (0, -360, 360):
                    if west + turn <= bounds[2] and east + turn >= bounds[0]:
                        moved = translate(shape, turn)
                        if window.intersects(moved.envelope):
                            clipped = (moved.buffer(0) if kind == "Polygon" else moved) & window
                            found.append((entry.get("properties", {}).get("name", ""), clipped))
        return [(name, shape) for name, shape in found if not shape.is_empty]

    def _polygon(self, arcs: list[list[int]]) -> BaseGeometry:
        rings = [ring for ring in map(self._path, arcs) if len(ring) > 3]
        return shapely.Polygon(rings[0], rings[1:]) if rings else shapely.Polygon()

    def _path(self, arcs: list[int]) -> Any:
        points = np.concatenate([self._arcs[n] if n >= 0 else self._arcs[~n][::-1] for n in arcs])
        # Russia's outline jumps from 180 E to 180 W and back, which would draw bands across the world.
        points[:, 0] = np.unwrap(points[:, 0], period=360)
        if points[:, 0].min() < -181:
            points[:, 0] += 360
        return points


@cache
def _world() -> Topology:
    return Topology(lzma.decompress(COUNTRIES.read_bytes()))


def country_names() -> list[str]:
    return _world().names("countries")


def countries(bounds: Bounds) -> dict[str, BaseGeometry]:
    parts: dict[str, list[BaseGeometry]] = {}
    for name, shape in _world().shapes("countries", bounds):
        parts.setdefault(name, []).append(shape)
    return {name: shapely.union_all(shapes) for name, shapes in parts.items()}
