"""A leader, such as Rommel, hurries the units that start their turn with him."""

from collections.abc import Iterator

from airwar.land.match import Dice
from airwar.land.operational import special
from airwar.land.operational.grid import Cell
from airwar.land.operational.parts.part import Part
from airwar.land.operational.pieces import Piece, in_order, names
from airwar.land.operational.position import Position


class Leaders(Part[special.Leaders]):
    def start_side(self, position: Position, dice: Dice) -> None:
        posts = [position.at[leader] for leader in position.present(position.side, "leader")]
        followers = position.present(position.side, "combat", "supply")
        position.led = {piece for piece in followers if position.at[piece] in posts}

    def allowance(self, position: Position, piece: Piece, points: int) -> int:
        return points + self.rule.extra_movement if points and piece in position.led else points

    def occupied(self, position: Position, side: str, cell: Cell) -> None:
        """A leader who is overrun escapes to his nearest unit."""
        for leader in position.present(self.board.enemy[side], "leader"):
            if position.at[leader] == cell:
                posts = [position.at[piece] for piece in position.army(leader.side)]
                position.flee(leader, posts, "retreat", "captured")

    def status(self, position: Position, side: str) -> Iterator[str]:
        if led := [piece for piece in in_order(position.led) if piece.side == side]:
            yield f"With a leader, and moving {self.rule.extra_movement} further: {names(led)}."
