"""L8: lines of supply, traced on the board's graph. A line may end in an enemy zone, but not cross one."""

from functools import lru_cache

from airwar.land.operational.board import Board
from airwar.land.operational.grid import Area, Cell, area, cells
from airwar.land.operational.position import Position

_HOME = -1


def sources(position: Position, side: str) -> Area:
    """The side's own sources that it still has the use of, and its supply units."""
    board, enemy = position.board, position.board.enemy[side]
    found = board.sources[side] & ~position.held(enemy)
    if board.rules.supply_units:
        found |= area(position.at[piece] for piece in position.present(side, "supply"))
    return found & ~(position.zone(enemy) & ~position.occupied[side])


def supplied(position: Position, side: str) -> Area:
    """The hexes with a line of supply."""
    return trace(position.board, sources(position, side), position.zone(position.board.enemy[side]))


@lru_cache(maxsize=16)
def trace(board: Board, start: Area, barred: Area, most_hexes: int | None = None) -> Area:
    import networkx as nx

    onward: dict[Cell, tuple[Cell, ...]] = board.neighbours | dict.fromkeys(cells(barred & ~start), ())
    onward[_HOME] = tuple(cells(start))
    depth = len(onward) if most_hexes is None else most_hexes + 1
    graph = board.graph
    lines = nx.generic_bfs_edges(graph, _HOME, lambda cell: iter(onward[cell]), depth_limit=depth)
    return area(cell for _, cell in lines)
