"""Fortresses, which allow no retreat, and fortified lines."""

from collections.abc import Iterator
from functools import cached_property

from airwar.land.operational import special
from airwar.land.operational.grid import Area, has
from airwar.land.operational.parts.part import Part
from airwar.land.operational.pieces import Piece
from airwar.land.operational.position import Position


class Fortresses(Part[special.Fortresses]):
    def stands_fast(self, position: Position, piece: Piece) -> bool:
        return self.board.place_names.get(position.at[piece]) in self.rule.places


class FortifiedLine(Part[special.FortifiedLine]):
    @cached_property
    def hexes(self) -> Area:
        return self.board.area_of(self.rule.hexes)

    def defence_times(self, position: Position, piece: Piece, times: int) -> int:
        manned = piece.side == self.rule.side and has(self.hexes, position.at[piece])
        return max(times, self.rule.defence_times) if manned else times

    def status(self, position: Position, side: str) -> Iterator[str]:
        yield f"In the {self.rule.name}, {self.rule.side} units defend at {self.rule.defence_times} times."
