"""Before the first turn, each side shares its units among its armies and places them."""

from collections.abc import Iterator
from functools import cached_property

from airwar.land.match import IllegalOrder
from airwar.land.operational import special
from airwar.land.operational.grid import Area, has, union
from airwar.land.operational.movement import check_stop, stopping_places
from airwar.land.operational.parts.part import Part, Verb
from airwar.land.operational.pieces import Piece, names
from airwar.land.operational.position import Position
from airwar.land.operational.values import parse_factors
from airwar.land.operational.words import Words, to_each, unit_and_hex


class FreeSetUp(Part[special.FreeSetUp]):
    """A unit belongs to the army in whose sector it stands. The limits need hold only as the side ends."""

    def verbs(self) -> dict[str, Verb]:
        return {"place": Verb("place UNIT HEX", ("set-up",), self._place)}

    @cached_property
    def sectors(self) -> dict[str, dict[str, Area]]:
        """By side, and then by army."""
        board, plans = self.board, self.rule.sides
        front = union(board.area_of(army.hexes) for plan in plans.values() for army in plan.armies.values())
        rear = board.land & ~front & ~board.around(front)
        return {
            side: {
                name: board.area_of(army.hexes) or board.flood(board.sources[side] & rear, rear)
                for name, army in plan.armies.items()
            }
            for side, plan in plans.items()
        }

    def open_to(self, position: Position, piece: Piece) -> Area:
        """Nothing, for a unit that the scenario puts outside every sector."""
        hexes = union(self.sectors.get(piece.side, {}).values())
        in_an_army = piece.role == "combat" and piece in position.at and has(hexes, position.at[piece])
        return hexes if in_an_army else 0

    def legal(self, position: Position, piece: Piece) -> Iterator[str]:
        if position.phase == "set-up" and (hexes := self.open_to(position, piece)):
            free = hexes & stopping_places(position, piece) & ~(1 << position.at[piece])
            yield from to_each(position, "place", piece, free)

    def _place(self, position: Position, words: Words) -> None:
        piece, cell = unit_and_hex(position, words)
        if not (hexes := self.open_to(position, piece)):
            raise IllegalOrder(f"L8 (set-up): {piece.name} is in no army, and starts where it is.")
        if not has(hexes, cell):
            there = self.board.describe(cell)
            raise IllegalOrder(f"L8 (set-up): {there} is in no sector of yours. Choose a hex that is.")
        check_stop(position, piece, cell)
        position.move(piece, [position.at[piece], cell], "set-up")

    def armies(self, position: Position, side: str) -> dict[str, list[Piece]]:
        pieces, sectors = position.army(side), self.sectors[side]
        return {name: [p for p in pieces if has(hexes, position.at[p])] for name, hexes in sectors.items()}

    def status(self, position: Position, side: str) -> Iterator[str]:
        if position.phase != "set-up" or side != position.side:
            return
        for name, pieces in self.armies(position, side).items():
            army = self.rule.sides[side].armies[name]
            where = f"{min(army.hexes)} to {max(army.hexes)}" if army.hexes else "the rear"
            kinds = "".join(f", {_count(pieces, kind)} of {most} {kind}" for kind, most in army.most.items())
            yield f"{name} ({where}): {sum(p.defence for p in pieces)} of {army.factors} factors{kinds}."

    def check(self, position: Position) -> None:
        """The scenario's own set-up always stands, or a computer player could be left with no legal order."""
        labels = self.board.labels
        changed = any(labels[position.at[piece]] != piece.start for piece in position.army(position.side))
        if changed and (faults := list(self.faults(position, position.side))):
            raise IllegalOrder(f"L8 (set-up): {' '.join(faults)}")

    def faults(self, position: Position, side: str) -> Iterator[str]:
        board, plan, at = self.board, self.rule.sides[side], position.at
        for name, pieces in self.armies(position, side).items():
            army = plan.armies[name]
            if (factors := sum(piece.defence for piece in pieces)) > army.factors:
                yield f"{name} has {factors} defence factors, and may have {army.factors}."
            for kind, most in army.most.items():
                if _count(pieces, kind) > most:
                    yield f"{name} has {_count(pieces, kind)} {kind}, and may have {most}."
            reach = plan.linked_hexes if army.hexes else None
            if reach and (strays := [p for p in pieces if self._gap(position, p, pieces) > reach]):
                yield f"{names(strays)} must be within {reach} hexes of another unit of {name}."
        if gaps := board.labels_of(board.area_of(plan.covered) & ~position.zone(side)):
            gap, it = ("a gap", "it") if len(gaps) == 1 else ("gaps", "each")
            yield f"The front has {gap} at {', '.join(gaps)}: place a unit in or next to {it}."
        for name, garrison in plan.garrisons.items():
            there = [piece for piece in position.army(side) if board.labels[at[piece]] in garrison.hexes]
            if parse_factors(garrison.factors) not in [(p.attack, p.defence, p.movement) for p in there]:
                yield f"{name} must hold a {garrison.factors}."

    def _gap(self, position: Position, piece: Piece, army: list[Piece]) -> int:
        others = (position.at[other] for other in army if other is not piece)
        return min((self.board.distance(position.at[piece], cell) for cell in others), default=0)


def _count(pieces: list[Piece], kind: str) -> int:
    return sum(piece.type == kind.lower() for piece in pieces)
