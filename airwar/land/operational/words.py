"""Reading and writing the words of an order."""

from collections.abc import Sequence

from airwar.core.errors import InputError, passes, quote
from airwar.land.match import IllegalOrder, order_words
from airwar.land.operational.grid import Area, Cell
from airwar.land.operational.movement import can_move
from airwar.land.operational.pieces import Attack, Piece, engaged_in, in_order
from airwar.land.operational.position import Position

Words = Sequence[str]
_FOR_STACKS = ("move", "rail", "sail", "advance", "retreat", "place")


class Malformed(InputError):
    """An order with words missing or to spare. The match adds how it is written."""

    def __init__(self) -> None:
        super().__init__("that order is not complete.")


def to_each(position: Position, verb: str, piece: Piece, hexes: Area) -> list[str]:
    """`VERB UNIT HEX`, for each of these hexes."""
    return [f"{verb} {piece.name} {label}" for label in position.board.labels_of(hexes)]


def own(position: Position, word: str) -> Piece:
    piece = position.board.piece(word)
    if piece.side != position.to_move:
        raise IllegalOrder(f"L1: {piece.name} belongs to {piece.side}. Name one of your own units.")
    if piece not in position.at:
        raise IllegalOrder(f"L1: {piece.name} is not on the map. Name a unit that is.")
    return piece


def one_unit(position: Position, words: Words) -> Piece:
    if len(words) != 1:
        raise Malformed
    return own(position, words[0])


def hex_in(position: Position, words: Words) -> Cell:
    """A label, or a place's name, which may be several words."""
    if not words:
        raise Malformed
    return position.board.cell(" ".join(words[1:] if len(words) > 1 and words[0].lower() == "to" else words))


def unit_and_hex(position: Position, words: Words) -> tuple[Piece, Cell]:
    if len(words) < 2:
        raise Malformed
    return own(position, words[0]), hex_in(position, words[1:])


def troops(position: Position, words: Words) -> list[Piece]:
    """Units of the side to move, on the map or off it. A hex stands for those in it."""
    board, side, found = position.board, position.to_move, list[Piece]()
    for word in [" ".join(words)] if len(words) > 1 and passes(hex_in, position, words) else words:
        if board.find_piece(word) or not passes(hex_in, position, [word]):
            piece = board.piece(word)
            found.append(piece if piece.side == side else own(position, word))
            continue
        there = [piece for piece in board.pieces if position.at.get(piece) == board.cell(word)]
        if not (ours := [piece for piece in there if piece.side == side]):
            raise IllegalOrder(f"L1: {side} has no unit in {quote(word)}. Name a hex that has.")
        found += ours
    return list(dict.fromkeys(found))


def singly(position: Position, order: str) -> list[str]:
    """`move UNITS HEX` as an order to each unit. Of a stack, those that can't go now are left out."""
    (verb, words), find = order_words(order), position.board.find_piece
    cut = next((n for n in range(1, len(words)) if passes(hex_in, position, words[n:])), 0)
    cut = cut or next((n for n, word in enumerate(words) if n and not find(word)), len(words) - 1)
    if verb not in _FOR_STACKS or cut < 1 or (cut == 1 and find(words[0])):
        return [order]
    pieces, named = troops(position, words[:cut]), [find(word) for word in words[:cut]]
    marching = [piece for piece in pieces if piece.movement and can_move(position, piece)]
    free = {"advance": list(position.advances), "retreat": list(position.retreating)}.get(verb, marching)
    going = [piece for piece in pieces if piece in named or piece in free] or pieces
    return [f"{verb} {piece.name} {' '.join(words[cut:])}" for piece in escorts_first(going)]


def escorts_first(pieces: Sequence[Piece]) -> list[Piece]:
    """A leader or a supply unit may stop in an enemy zone only once a combat unit is there."""
    return sorted(pieces, key=lambda piece: piece.role != "combat")


def split(words: Words, divider: str) -> tuple[Words, Words]:
    lower = [word.lower() for word in words]
    if divider not in lower[1:-1]:
        raise Malformed
    index = lower.index(divider, 1)
    return words[:index], words[index + 1 :]


def attack_in(position: Position, words: Words, side: str | None = None) -> Attack:
    """`UNITS on UNITS`. A hex stands for its combat units that are in no attack yet."""
    side = side or position.side
    attackers, defenders = split(words, "on")
    return Attack(_units(position, attackers, side), _units(position, defenders, position.board.enemy[side]))


def _units(position: Position, words: Words, side: str) -> tuple[Piece, ...]:
    board, found = position.board, set()
    engaged = engaged_in(position.attacks)
    places = {name.casefold() for name in board.places}
    for word in [" ".join(words)] if " ".join(words).casefold() in places else words:
        means_hex = word.casefold() in places or word.isdecimal()
        if board.find_piece(word) or not (means_hex or passes(hex_in, position, [word])):
            piece = board.piece(word)
            if piece.side != side or piece not in position.at:
                raise IllegalOrder(f"L3: {piece.name} is not on the map for {side}. Name a unit that is.")
            found.add(piece)
            continue
        stack = [piece for piece in position.stacks.get(board.cell(word), ()) if piece.side == side]
        if not stack:
            raise IllegalOrder(f"L3: {side} has no combat unit in {quote(word)}. Name a hex that has.")
        found.update([piece for piece in stack if piece not in engaged] or stack)
    return in_order(found)
