"""Going by rail or by sea, in place of marching."""

from abc import ABC, abstractmethod
from collections.abc import Iterator
from functools import cached_property

from airwar.land.match import Dice, IllegalOrder
from airwar.land.operational import special
from airwar.land.operational.grid import Area, Cell, Links, area, has
from airwar.land.operational.movement import can_move, check_mover, check_stop, stopping_places
from airwar.land.operational.parts.part import Part, R, Verb
from airwar.land.operational.pieces import Piece
from airwar.land.operational.position import Position
from airwar.land.operational.words import Words, to_each, unit_and_hex


class Transport(Part[R], ABC):
    verb: str

    @abstractmethod
    def _reach(self, position: Position, start: Cell) -> Area:
        """Where the side to move can be carried from this hex."""

    @abstractmethod
    def _refusal(self, piece: Piece, there: str) -> str: ...

    @abstractmethod
    def _carry(self, position: Position, piece: Piece, cell: Cell) -> None: ...

    def verbs(self) -> dict[str, Verb]:
        return {self.verb: Verb(f"{self.verb} UNIT HEX", ("move",), self._go)}

    def destinations(self, position: Position, piece: Piece) -> Area:
        if not can_move(position, piece) or not piece.movement:
            return 0
        reach = self._reach(position, position.at[piece]) & ~(1 << position.at[piece])
        return reach and reach & stopping_places(position, piece)

    def legal(self, position: Position, piece: Piece) -> Iterator[str]:
        if position.phase == "move":
            yield from to_each(position, self.verb, piece, self.destinations(position, piece))

    def _go(self, position: Position, words: Words) -> None:
        piece, cell = unit_and_hex(position, words)
        check_mover(position, piece)
        check_stop(position, piece, cell)
        if not has(self.destinations(position, piece), cell):
            raise IllegalOrder(self._refusal(piece, self.board.describe(cell)))
        position.moved.add(piece)
        self._carry(position, piece, cell)


class Railways(Transport[special.Railways]):
    verb = "rail"

    @cached_property
    def _lines(self) -> Links:
        return self.board.links(self.board.scenario.map.railways.values())

    def _open(self, position: Position) -> Area:
        enemy = position.enemy
        return self.board.land & ~(position.zone(enemy) | position.held(enemy) | position.interdicted)

    def _reach(self, position: Position, start: Cell) -> Area:
        if not any(has(line, start) for line in self._lines):
            return 0
        track, most = self._open(position), self.rule.hexes_per_turn.get(position.side, 0)
        return self.board.flood(1 << start & track, track, most, self._lines)

    def _refusal(self, piece: Piece, there: str) -> str:
        return (
            f"L8 (railways): no train takes {piece.name} to {there}. It must start on a railway and ride at "
            f"most {self.rule.hexes_per_turn.get(piece.side, 0)} hexes, clear of enemy zones, enemy-held "
            "places and interdiction."
        )

    def _carry(self, position: Position, piece: Piece, cell: Cell) -> None:
        path = self.board.way(position.at[piece], cell, self._open(position), self._lines)
        position.move(piece, path, "rail")


class SeaMovement(Transport[special.SeaMovement]):
    verb = "sail"

    def start_side(self, position: Position, dice: Dice) -> None:
        position.sailed = 0

    @cached_property
    def _seas(self) -> dict[Cell, str]:
        places = self.board.scenario.places.values()
        return {self.board.by_label[place.hex]: place.port.casefold() for place in places if place.port}

    def _reach(self, position: Position, start: Cell) -> Area:
        if start not in self._seas or position.owner.get(start) != position.side:
            return 0
        if position.sailed >= self.rule.units_per_turn.get(position.side, 0):
            return 0
        ports = area(cell for cell, sea in self._seas.items() if sea == self._seas[start])
        zone = position.zone(position.enemy)
        return ports & position.held(position.side) & ~(zone if has(zone, start) else 0)

    def _refusal(self, piece: Piece, there: str) -> str:
        return (
            f"L8 (sea movement): no ship takes {piece.name} to {there}. Both ends must be ports that you "
            "hold on one sea, not both in enemy zones, and you may ship "
            f"{self.rule.units_per_turn.get(piece.side, 0)} a turn."
        )

    def _carry(self, position: Position, piece: Piece, cell: Cell) -> None:
        position.sailed += 1
        position.move(piece, [position.at[piece], cell], "sea")
