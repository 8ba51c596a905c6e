"""Supply units: they land, move, feed attacks, and are captured or destroyed."""

from collections.abc import Iterator, Sequence

from airwar.core.scenario import in_force
from airwar.land.match import Dice, IllegalOrder
from airwar.land.operational import special
from airwar.land.operational.grid import Area, Cell, area, has, union
from airwar.land.operational.movement import stopping_places
from airwar.land.operational.parts.part import Part, Verb
from airwar.land.operational.pieces import Attack, Piece
from airwar.land.operational.position import Position
from airwar.land.operational.supply import trace
from airwar.land.operational.words import Words, one_unit


class SupplyUnits(Part[special.SupplyUnits]):
    def verbs(self) -> dict[str, Verb]:
        return {"destroy": Verb("destroy SUPPLY-UNIT", ("move",), self._destroy)}

    def _spare(self, position: Position, side: str) -> Piece | None:
        """A counter for one more supply unit, unless the side holds all that it may."""
        pool = self.board.pieces_of(side, "supply")
        in_play = [piece for piece in pool if piece in position.at or piece in position.awaited]
        if side not in self.rule.sides or len(in_play) >= self.rule.sides[side].most:
            return None
        return next((piece for piece in pool if piece not in in_play), None)

    def start_side(self, position: Position, dice: Dice) -> None:
        position.fed = 0
        if position.turn == 1 or not (piece := self._spare(position, position.side)):
            return
        convoys = self.rule.sides[position.side]
        usable = position.held(position.side) & stopping_places(position, piece)
        ports = [name for name in convoys.lands_at if has(usable, self.board.places[name])]
        if not ports or not (chances := in_force(convoys.chances_in_six, position.turn, 0)):
            return
        roll = dice.die() if chances < 6 else None
        rolled = f" (roll {roll}, needing {chances} or less)" if roll else ""
        if roll and roll > chances:
            position.note(f"Supply for {position.side} is sunk{rolled}.")
        else:
            position.note(f"Supply for {position.side} lands at {ports[0]}{rolled}.")
            position.enter(piece, self.board.places[ports[0]], "landing")

    def reach(self, position: Position, depot: Piece) -> Area:
        barred = position.zone(position.enemy)
        return trace(self.board, 1 << position.at[depot], barred, self.rule.reach_hexes)

    def attack_bases(self, position: Position) -> Area:
        depots = position.present(position.side, "supply")
        return position.fed | union(self.reach(position, depot) for depot in depots)

    def before_battles(self, position: Position, attacks: Sequence[Attack]) -> None:
        """Spend the supply unit that feeds the most attackers, until all are fed."""
        bases = area(position.at[piece] for attack in attacks for piece in attack.attackers)
        reaches = {depot: self.reach(position, depot) for depot in position.present(position.side, "supply")}
        while reaches and (hungry := bases & ~position.fed):
            depot = max(reaches, key=lambda depot: (reaches[depot] & hungry).bit_count())
            position.fed |= reaches.pop(depot)
            position.withdraw(depot, "spent")

    def occupied(self, position: Position, side: str, cell: Cell) -> None:
        for depot in position.present(self.board.enemy[side], "supply"):
            if position.at[depot] == cell:
                position.eliminate(depot, "captured")
                if prize := self._spare(position, side):
                    position.enter(prize, cell, "captured")

    def legal(self, position: Position, piece: Piece) -> Iterator[str]:
        if position.phase == "move" and piece.role == "supply" and piece in position.at:
            yield f"destroy {piece.name}"

    def _destroy(self, position: Position, words: Words) -> None:
        piece = one_unit(position, words)
        if piece.role != "supply":
            raise IllegalOrder(f"L8 (supply units): only a supply unit can be destroyed, not {piece.name}.")
        position.eliminate(piece, "destroyed by its own side")

    def status(self, position: Position, side: str) -> Iterator[str]:
        depots = position.present(side, "supply")  # with their hexes, since a stack can hide one
        held = ", ".join(f"{depot.name} at {self.board.labels[position.at[depot]]}" for depot in depots)
        yield f"Supply units: {held or 'none'}. An attack spends one within {self.rule.reach_hexes} hexes."
