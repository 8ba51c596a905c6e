"""L5 and L7: the orders by which a side chooses its own losses and retreats, while the battles wait."""

from collections.abc import Iterator

from airwar.land.match import IllegalOrder
from airwar.land.operational.combat import cheapest_losses, havens, pay, retreat, way_back
from airwar.land.operational.grid import has
from airwar.land.operational.pieces import Piece, in_order, names
from airwar.land.operational.position import Position
from airwar.land.operational.words import Malformed, Words, own, to_each, unit_and_hex


def switch(position: Position, words: Words) -> None:
    match [word.lower() for word in words]:
        case ["on"]:
            position.choosers.add(position.to_move)
        case ["off"]:
            position.choosers.discard(position.to_move)
        case _:
            raise Malformed


def lose(position: Position, words: Words) -> None:
    if not words:
        raise Malformed
    pieces = in_order({own(position, word) for word in words})
    if strangers := [piece for piece in pieces if piece not in position.exchange]:
        raise IllegalOrder(f"L5: no exchange can take {names(strangers)}. {question(position)}")
    if (paid := sum(position.exchange[piece] for piece in pieces)) < position.owed:
        raise IllegalOrder(f"L5: the exchange costs {position.owed} factors, and that is {paid}. Add a unit.")
    pay(position, pieces)


def fall_back(position: Position, words: Words) -> None:
    piece, cell = unit_and_hex(position, words)
    if piece not in position.retreating:
        raise IllegalOrder(f"L7: {piece.name} has no retreat to make. {question(position)}")
    if not has(ends := havens(position, piece), cell):
        raise IllegalOrder(
            "L7: a retreat is of two hexes, clear of enemy zones, to a hex with room. "
            f"{piece.name} may go to {' '.join(position.board.labels_of(ends))}."
        )
    retreat(position, piece, cell)


def legal(position: Position, piece: Piece) -> Iterator[str]:
    """Of the ways to pay for an exchange, only the cheapest that takes this unit."""
    if piece in position.retreating:
        yield from to_each(position, "retreat", piece, havens(position, piece))
    elif piece in position.exchange:
        yield f"lose {names(cheapest_losses(position, piece))}"


def question(position: Position) -> str:
    if position.exchange:
        stakes = (f"{piece.name} ({position.exchange[piece]})" for piece in in_order(position.exchange))
        return f"Exchange: lose at least {position.owed} factors of {', '.join(stakes)}."
    return f"Retreat: {names(in_order(position.retreating))} must fall back."


def advice(position: Position) -> Iterator[str]:
    """For a person at the prompt."""
    yield question(position)
    if position.exchange:
        yield f"Order lose UNITS, or accept to lose {names(cheapest_losses(position))}."
        return
    for piece in in_order(position.retreating):
        usual = position.board.labels[way_back(position, piece)[-1]]
        ends = " ".join(position.board.labels_of(havens(position, piece)))
        yield f"{piece.name} may go to {ends}. Towards supply is {usual}."
    yield "Order retreat UNITS HEX, or accept to go towards supply."
