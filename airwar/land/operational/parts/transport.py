"""Going by rail or by sea, in place of marching."""

from collections.abc import Iterator
from functools import cached_property

from airwar.land.match import Dice, IllegalOrder
from airwar.land.operational import special
from airwar.land.operational.grid import Area, Links, area, cells, has
from airwar.land.operational.movement import can_move, check_mover, check_stop, stopping_places
from airwar.land.operational.parts.part import Part, Verb
from airwar.land.operational.pieces import Piece
from airwar.land.operational.position import Position
from airwar.land.operational.words import Words, unit_and_hex


class Railways(Part[special.Railways]):
    def verbs(self) -> dict[str, Verb]:
        return {"rail": Verb("rail UNIT HEX", ("move",), self._ride)}

    @cached_property
    def lines(self) -> Links:
        return self.board.links(self.board.scenario.map.railways.values())

    def _open(self, position: Position) -> Area:
        enemy = position.enemy
        return self.board.land & ~(position.zone(enemy) | position.held(enemy) | position.interdicted)

    def destinations(self, position: Position, piece: Piece) -> Area:
        if not can_move(position, piece) or not piece.movement:
            return 0
        start, most = 1 << position.at[piece], self.rule.hexes_per_turn.get(piece.side, 0)
        if not most or not any(start & line for line in self.lines):
            return 0
        track = self._open(position)
        reach = self.board.flood(start & track, track, most, self.lines)
        return reach & ~start & stopping_places(position, piece)

    def legal(self, position: Position, piece: Piece) -> Iterator[str]:
        for cell in cells(self.destinations(position, piece) if position.phase == "move" else 0):
            yield f"rail {piece.name} {self.board.labels[cell]}"

    def _ride(self, position: Position, words: Words) -> None:
        piece, cell = unit_and_hex(position, words)
        check_mover(position, piece)
        check_stop(position, piece, cell)
        if not has(self.destinations(position, piece), cell):
            raise IllegalOrder(
                f"L8 (railways): no train takes {piece.name} to {self.board.describe(cell)}. It must start "
                f"on a railway and ride at most {self.rule.hexes_per_turn.get(piece.side, 0)} hexes, "
                "clear of enemy zones, enemy-held places and interdiction."
            )
        position.moved.add(piece)
        position.move(
            piece, self.board.way(position.at[piece], cell, self._open(position), self.lines), "rail"
        )


class SeaMovement(Part[special.SeaMovement]):
    def verbs(self) -> dict[str, Verb]:
        return {"sail": Verb("sail UNIT PORT", ("move",), self._sail)}

    def start_side(self, position: Position, dice: Dice) -> None:
        position.sailed = 0

    @cached_property
    def _seas(self) -> dict[int, str]:
        places = self.board.scenario.places
        return {
            cell: places[name].port.casefold()
            for name, cell in self.board.places.items()
            if places[name].port
        }

    def destinations(self, position: Position, piece: Piece) -> Area:
        if not can_move(position, piece) or position.at[piece] not in self._seas or not piece.movement:
            return 0
        start = position.at[piece]
        ports = area(cell for cell, sea in self._seas.items() if sea == self._seas[start])
        ports &= position.held(piece.side)
        if not has(ports, start) or position.sailed >= self.rule.units_per_turn.get(piece.side, 0):
            return 0
        if has(zone := position.zone(position.enemy), start):
            ports &= ~zone  # L2
        return ports & ~(1 << start) & stopping_places(position, piece)

    def legal(self, position: Position, piece: Piece) -> Iterator[str]:
        for cell in cells(self.destinations(position, piece) if position.phase == "move" else 0):
            yield f"sail {piece.name} {self.board.labels[cell]}"

    def _sail(self, position: Position, words: Words) -> None:
        piece, cell = unit_and_hex(position, words)
        check_mover(position, piece)
        check_stop(position, piece, cell)
        if not has(self.destinations(position, piece), cell):
            raise IllegalOrder(
                f"L8 (sea movement): no ship takes {piece.name} to {self.board.describe(cell)}. Both ends "
                "must be ports that you hold on one sea, not both in enemy zones, and you may ship "
                f"{self.rule.units_per_turn.get(piece.side, 0)} a turn."
            )
        position.sailed += 1
        position.moved.add(piece)
        position.move(piece, [position.at[piece], cell], "sea")
