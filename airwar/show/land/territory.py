"""Each side's ground. No rule knows of it: it is shaded only to show where the front runs.

The viewer works out the same in assets/land/territory.js, for every moment of the game.
"""

from airwar.core.hexes import Hex, parse_hex
from airwar.show.land.board import Board
from airwar.show.land.looks import is_ground
from airwar.show.land.position import Position

_REACH_IN_FOG = 3


def reach(board: Board) -> int | None:
    """In hexes. Under fog it is limited, or a side that had seen nobody would seem to hold the whole map."""
    return _REACH_IN_FOG if board.fog else None


def ground(board: Board) -> set[Hex]:
    return {place for place, name in board.terrain.items() if is_ground(name)}


def territory(board: Board, position: Position) -> dict[Hex, str | None]:
    """The side with the nearest unit or place to each hex, going overland; None if both are as near."""
    owners: dict[Hex, str | None] = {parse_hex(at): side for at, side in position.holders.items() if side}
    owners |= {parse_hex(counter.hex): counter.side for counter in position.counters()}
    free, ring = ground(board) - owners.keys(), dict(owners)
    for _ in range(reach(board) or len(free)):
        last, ring = ring, {}
        for place, side in last.items():
            for near in free.intersection(place.neighbours()):
                ring[near] = side if ring.get(near, side) == side else None
        owners |= ring
        free.difference_update(ring)
    return owners
