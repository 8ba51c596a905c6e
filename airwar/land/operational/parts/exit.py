"""The exit rule: a unit that leaves by the far edge takes enemy units off the map with it."""

from collections.abc import Iterator

from airwar.land.match import IllegalOrder
from airwar.land.operational import special
from airwar.land.operational.grid import Area, cells, has
from airwar.land.operational.movement import March, can_move, check_mover
from airwar.land.operational.parts.part import Part, Verb
from airwar.land.operational.pieces import Piece
from airwar.land.operational.position import Position
from airwar.land.operational.words import Words, one_unit


class Exit(Part[special.Exit]):
    def verbs(self) -> dict[str, Verb]:
        return {"exit": Verb("exit UNIT", ("move",), self._leave)}

    def ways_out(self, position: Position, piece: Piece) -> Area:
        if piece.side != self.rule.side or piece.role != "combat" or not can_move(position, piece):
            return 0
        reach = March(position, piece).reach | 1 << position.at[piece]
        return reach & self.board.area_of(self.rule.hexes) & ~position.zone(position.enemy)

    def victims(self, position: Position, piece: Piece) -> list[Piece]:
        """From south to north, until they are at least as strong as the unit that leaves."""
        nation, owed, taken = self.rule.removes_nation.casefold(), max(piece.attack, piece.defence), []
        for foe in sorted(position.army(position.enemy), key=lambda foe: -position.at[foe]):
            if owed > 0 and nation in ("", foe.nation.casefold()):
                taken.append(foe)
                owed -= foe.defence
        return taken

    def legal(self, position: Position, piece: Piece) -> Iterator[str]:
        if position.phase == "move" and self.ways_out(position, piece):
            yield f"exit {piece.name}"

    def _leave(self, position: Position, words: Words) -> None:
        piece = one_unit(position, words)
        check_mover(position, piece)
        if not (ways := self.ways_out(position, piece)):
            raise IllegalOrder(
                f"L8 (exit): {piece.name} can't leave. A combat unit of {self.rule.side} must be able to "
                "march to an exit hex that is outside enemy zones."
            )
        if not has(ways, position.at[piece]):
            edge = next(cells(ways & ~position.full or ways))
            position.move(piece, March(position, piece).path(edge))
        position.withdraw(piece, "left by the edge")
        for foe in self.victims(position, piece):
            position.eliminate(foe, "exit rule")
