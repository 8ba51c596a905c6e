"""All that never changes during a game, in the form that the rules read quickly."""

from collections.abc import Callable, Iterable
from typing import Any

from airwar.core.errors import InputError, quote, suggest
from airwar.core.hexes import hex_name
from airwar.core.hexmap import find_hex
from airwar.land.operational.grid import Area, Cell, Grid, area, cells, has
from airwar.land.operational.pieces import Piece, roster
from airwar.land.operational.scenario import OperationalScenario, Terrain


class Board(Grid):
    def __init__(self, scenario: OperationalScenario) -> None:
        super().__init__(scenario.map.terrain)
        self.scenario = scenario
        self.rules = rules = scenario.rules.in_force()
        self.sides = scenario.order_of_play
        self.enemy = dict(zip(self.sides, reversed(self.sides), strict=True))
        self.pieces = roster(scenario, rules)
        self.armies = {side: self.pieces_of(side, "combat") for side in self.sides}
        self._by_name = {piece.name.casefold(): piece for piece in self.pieces}

        self.ground = {cell: scenario.map.terrain[place] for cell, place in self.hexes.items()}
        self.land = self._where(lambda terrain: terrain.passable)
        self.stops = self._where(lambda terrain: terrain.stops)
        self.neighbours = {
            cell: tuple(cell + step for step in self.steps if has(self.land, cell + step))
            for cell in cells(self.land)
        }
        self.ticks = rules.roads.hexes_per_point if rules.roads else 1
        """To a movement point. A step along a road takes one."""
        self.cost = {cell: scenario.terrain[self.ground[cell]].cost * self.ticks for cell in self.neighbours}
        self.by_cost = {
            cost: area(cell for cell in self.cost if self.cost[cell] == cost)
            for cost in sorted(set(self.cost.values()))
        }
        self.roads = self.links(scenario.map.roads.values()) if rules.roads else None
        self.rivers = self.river_links(scenario.map.rivers)

        self.places = {name: self.by_label[place.hex] for name, place in sorted(scenario.places.items())}
        self.place_names = {cell: name for name, cell in self.places.items()}
        cities = self.places_area(name for name, place in scenario.places.items() if place.city)
        self.doubling = cities | self._where(lambda terrain: terrain.doubles)
        self.sources = {side: self.area_of(scenario.sides[side].supply) for side in self.sides}
        self.memo: dict[Any, Any] = {}
        """For whatever else follows from the board alone and is slow to work out."""

    def _where(self, test: Callable[[Terrain], bool]) -> Area:
        return area(cell for cell, name in self.ground.items() if test(self.scenario.terrain[name]))

    def pieces_of(self, side: str, *roles: str) -> list[Piece]:
        return [piece for piece in self.pieces if piece.side == side and piece.role in roles]

    def places_area(self, names: Iterable[str]) -> Area:
        return area(self.places[name] for name in names)

    def river_links(self, names: Iterable[str]) -> tuple[Area, ...]:
        return self.links(hexside.split("-") for name in names for hexside in self.scenario.map.rivers[name])

    def describe(self, cell: Cell) -> str:
        name = self.place_names.get(cell)
        return f"{name} ({self.labels[cell]})" if name else self.labels[cell]

    def find_piece(self, word: str) -> Piece | None:
        return self._by_name.get(word.casefold())

    def piece(self, word: str) -> Piece:
        if piece := self.find_piece(word):
            return piece
        raise InputError(f"unknown unit {quote(word)}. {suggest(word, [p.name for p in self.pieces])}")

    def cell(self, text: str) -> Cell:
        """From a hex's label or a place's name."""
        if text in self.by_label:
            return self.by_label[text]
        names = {name: self.hexes[cell] for name, cell in self.places.items()}
        return self.by_label[hex_name(find_hex(text, self.scenario.map.terrain, names))]


_latest: list[Board] = []


def board_of(scenario: OperationalScenario) -> Board:
    """A batch plays one scenario many times, so the latest board is kept."""
    boards = [board for board in _latest if board.scenario is scenario] or [Board(scenario)]
    _latest[:] = boards
    return boards[0]
