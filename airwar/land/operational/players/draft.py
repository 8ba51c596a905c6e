"""Orders tried on a copy of the game as they are written, so that each is legal when its time comes."""

from airwar.land.operational import orders
from airwar.land.operational.grid import Area, Cell, has, union
from airwar.land.operational.movement import destinations
from airwar.land.operational.parts.transport import Transport
from airwar.land.operational.pieces import Piece
from airwar.land.operational.position import Position


class _NoDice:
    def die(self, sides: int = 6) -> int:
        raise RuntimeError("a draft can't hold an order that rolls")


class Draft:
    def __init__(self, position: Position) -> None:
        self.position = position
        self.orders: list[str] = []
        self.settled: set[Piece] = set()
        """Units that have their task for the turn, even if it is to stay."""
        self._verbs = orders.verbs(position)

    def give(self, order: str) -> None:
        orders.obey(self.position, self._verbs, order, _NoDice())
        self.orders.append(order)

    def free(self) -> list[Piece]:
        position = self.position
        return [p for p in position.army(position.side) if p not in self.settled and p not in position.moved]

    def send(self, piece: Piece, cell: Cell, ways: dict[str, Area] | None = None) -> None:
        self.settled.add(piece)
        if cell != self.position.at[piece]:
            verb = next(verb for verb, hexes in ways.items() if has(hexes, cell)) if ways else "move"
            self.give(f"{verb} {piece.name} {self.position.board.labels[cell]}")


def ways(position: Position, piece: Piece) -> dict[str, Area]:
    """Where the piece can go, by the verb that takes it there."""
    carriers = [part for part in position.parts.all if isinstance(part, Transport)]
    carried = {part.verb: part.destinations(position, piece) for part in carriers}
    return {"move": destinations(position, piece)} | carried


def anywhere(ways: dict[str, Area]) -> Area:
    return union(ways.values())
