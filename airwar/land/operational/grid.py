"""Hexes as bit numbers and sets of hexes as whole numbers, so that a whole front moves in six shifts."""

from collections.abc import Collection, Iterable, Iterator
from functools import reduce
from itertools import islice, pairwise, takewhile
from operator import or_

from airwar.core.hexes import DIRECTIONS, Hex, hex_name

Cell = int
"""One hex: the number of its bit."""
Area = int
"""A set of hexes: a bit for each."""
Links = tuple[Area, ...]
"""Hexsides: for each direction, the hexes that have one on that side."""


def area(cells: Iterable[Cell]) -> Area:
    found = 0
    for cell in cells:
        found |= 1 << cell
    return found


def union(areas: Iterable[Area]) -> Area:
    return reduce(or_, areas, 0)


def cells(hexes: Area) -> Iterator[Cell]:
    """From north-west to south-east."""
    while hexes:
        lowest = hexes & -hexes
        yield lowest.bit_length() - 1
        hexes ^= lowest


def has(hexes: Area, cell: Cell) -> bool:
    return bool(hexes >> cell & 1)


class Grid:
    def __init__(self, hexes: Collection[Hex]) -> None:
        # Spare bits between rows, and a spare row above, keep a step off the map from landing on it.
        self.width = max(place.column for place in hexes) + 3
        self.hexes = {(place.r + 1) * self.width + place.q + 1: place for place in hexes}
        self.labels = {cell: hex_name(place) for cell, place in self.hexes.items()}
        self.by_label = {label: cell for cell, label in self.labels.items()}
        self.steps = tuple(dr * self.width + dq for dq, dr in DIRECTIONS)
        self.size = max(self.hexes) + self.width + 2

    def area_of(self, labels: Iterable[str]) -> Area:
        return area(self.by_label[label] for label in labels)

    def labels_of(self, hexes: Area) -> list[str]:
        return [self.labels[cell] for cell in cells(hexes)]

    def distance(self, one: Cell, other: Cell) -> int:
        return self.hexes[one].distance(self.hexes[other])

    def around(self, hexes: Area) -> Area:
        """Every hex next to one of these. It may hold bits that are off the map."""
        east, west = hexes << 1, hexes >> 1
        return east | west | (hexes | west) << self.width | (hexes | east) >> self.width

    def links(self, chains: Iterable[Iterable[str]]) -> Links:
        found = [0] * len(self.steps)
        for chain in chains:
            for one, other in pairwise(self.by_label[label] for label in chain):
                found[self.steps.index(other - one)] |= 1 << one
                found[self.steps.index(one - other)] |= 1 << other
        return tuple(found)

    def linked(self, links: Links, one: Cell, other: Cell) -> bool:
        return other - one in self.steps and has(links[self.steps.index(other - one)], one)

    def along(self, hexes: Area, links: Links) -> Area:
        """Every hex one link from these."""
        found = 0
        for step, link in zip(self.steps, links, strict=True):
            found |= (hexes & link) << step if step > 0 else (hexes & link) >> -step
        return found

    def waves(self, start: Area, through: Area, links: Links | None = None) -> Iterator[Area]:
        """The hexes 0, 1, 2 and more steps from `start`."""
        wave, left = start, through & ~start
        while wave:
            yield wave
            wave = (self.around(wave) if links is None else self.along(wave, links)) & left
            left ^= wave

    def flood(self, start: Area, through: Area, steps: int = 10_000, links: Links | None = None) -> Area:
        return union(islice(self.waves(start, through, links), steps + 1))

    def nearest(self, choices: Area, goal: Area, through: Area) -> Area:
        """Those of `choices` that are the fewest steps from `goal`; none if there is no way."""
        return next((wave & choices for wave in self.waves(goal, through) if wave & choices), 0)

    def way(self, start: Cell, end: Cell, through: Area, links: Links | None = None) -> list[Cell]:
        """A shortest path, which must exist."""
        path, waves = [start], self.waves(1 << end, through | 1 << start, links)
        nearer = list(takewhile(lambda wave: not has(wave, start), waves))
        for wave in reversed(nearer):
            here = 1 << path[-1]
            path.append(next(cells(wave & (self.around(here) if links is None else self.along(here, links)))))
        return path
