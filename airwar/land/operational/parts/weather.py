"""Weather slows both sides and freezes rivers."""

from collections.abc import Iterator
from functools import cached_property
from typing import get_args

from airwar.land.match import Dice
from airwar.land.operational import special
from airwar.land.operational.grid import Links
from airwar.land.operational.parts.part import Part
from airwar.land.operational.pieces import Piece
from airwar.land.operational.position import Position

_CLEAR = special.WeatherKind()


class Weather(Part[special.Weather]):
    def faces(self, turn: int) -> tuple[str, ...]:
        day = self.board.scenario.calendar.date_of(turn)
        return self.rule.months.get(get_args(special.Month)[day.month - 1 if day else 0], ("clear",))

    def is_rolled(self, turn: int) -> bool:
        return len(set(self.faces(turn))) > 1

    def start_turn(self, position: Position, dice: Dice) -> None:
        roll = dice.die() if self.is_rolled(position.turn) else None
        position.weather = self.faces(position.turn)[roll - 1 if roll else 0]
        if roll or position.weather != "clear":
            position.note(f"Weather: {position.weather}" + (f" (roll {roll})." if roll else "."))

    def allowance(self, position: Position, piece: Piece, points: int) -> int:
        kind = self.rule.kinds.get(position.weather, _CLEAR)
        if kind.winter and piece.trait == "winter":
            return points
        return max(min(points, 1), int(points * kind.movement_share + 1e-9))

    def rivers(self, position: Position, rivers: Links) -> Links:
        return self._unfrozen if self.rule.kinds.get(position.weather, _CLEAR).winter else rivers

    @cached_property
    def _unfrozen(self) -> Links:
        rivers = () if self.rule.all_rivers_freeze else self.board.scenario.map.rivers
        return self.board.river_links(name for name in rivers if name not in self.rule.freezing_rivers)

    def status(self, position: Position, side: str) -> Iterator[str]:
        yield f"Weather: {position.weather}."
