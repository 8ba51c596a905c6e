"""L8: lines of supply. A line may end in an enemy zone, but not cross one."""

from airwar.land.operational.board import Board
from airwar.land.operational.grid import Area, area
from airwar.land.operational.position import Position


def supplied(position: Position, side: str) -> Area:
    """The hexes with a line of supply, from a source that the side still has the use of or a supply unit."""
    board, enemy = position.board, position.board.enemy[side]
    depots = area(position.at[piece] for piece in position.present(side, "supply"))
    sources, zone = board.sources[side] & ~position.held(enemy) | depots, position.zone(enemy)
    return trace(board, sources & ~(zone & ~position.occupied[side]), zone)


def trace(board: Board, start: Area, barred: Area, most_hexes: int = 10_000) -> Area:
    """The hexes that a line from `start` gets to. Only its first hex and its last may be `barred`."""
    found = board.flood(start, board.land & ~barred, most_hexes - 1)
    return found | board.around(found) & board.land
