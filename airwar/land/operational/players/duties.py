"""What the rules demand of any player before a phase may end."""

from airwar.core.errors import passes
from airwar.land.operational.engagements import check_complete, must_leave
from airwar.land.operational.grid import cells
from airwar.land.operational.movement import destinations
from airwar.land.operational.position import Position


def duty(position: Position) -> str | None:
    """The next order that is owed: a withdrawal under L4, as short as may be, or the attacks of L3."""
    board = position.board
    if position.phase == "move" and (stragglers := must_leave(position)):
        piece = stragglers[0]
        ways = destinations(position, piece) & ~position.zone(position.enemy)
        cell = next(cells(board.nearest(ways, 1 << position.at[piece], board.land)))
        return f"move {piece.name} {board.labels[cell]}"
    return "assign" if position.phase == "attack" and not passes(check_complete, position) else None
