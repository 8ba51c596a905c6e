"""The battlefield as the umpire has it: the true state, each side's picture, the dice and the journal."""

import math
from dataclasses import dataclass
from typing import Any

from airwar.core.hexes import Hex, hex_name
from airwar.core.journal import Journal
from airwar.land.match import Dice
from airwar.land.tactical.common import Common
from airwar.land.tactical.scenario import TacticalScenario
from airwar.land.tactical.state import Pictures, State
from airwar.land.tactical.view import Contact, Unit, View


def plain(points: float) -> float:
    """Whole points are journalled as 3, not 3.0."""
    return int(points) if points == int(points) else round(points, 6)


@dataclass
class Battlefield:
    scenario: TacticalScenario
    common: Common
    state: State
    pictures: Pictures
    dice: Dice
    journal: Journal

    @property
    def side(self) -> str:
        """Whose turn it is."""
        return list(self.scenario.sides)[self.state.half % 2]

    def view(self, side: str) -> View:
        state = self.state
        ours = side == self.side and state.phase != "over"
        return View(
            common=self.common,
            side=side,
            turn=state.turn,
            phase=state.phase if ours or state.phase == "over" else "move",
            ours=ours,
            visibility_hexes=state.visibility_hexes,
            units={name: unit for name, unit in state.units.items() if unit.side == side},
            contacts=self.pictures[side].reports(),
            areas=tuple(state.areas[side]),
            claimed=tuple(state.claims[side]),
        )

    def sighting(self, unit: Unit) -> Contact | None:
        """The enemy's contact for a unit, if he sees it now."""
        contact = self.pictures[self.common.opponent(unit.side)].latest(unit.name)
        return contact if contact and contact.status == "seen" else None

    def behind(self, contact: str) -> Unit:
        """The unit that a contact of the side to move really is."""
        enemies = self.state.on_map(self.common.opponent(self.side))
        return next(unit for unit in enemies if (seen := self.sighting(unit)) and seen.name == contact)

    def called(self, unit: Unit, by: str) -> str:
        """A unit in the words of one side."""
        if unit.side == by:
            return unit.name
        contact = self.sighting(unit)
        if contact:
            return f"{contact.name} ({contact.type} at {hex_name(contact.hex)})"
        return "an aircraft" if self.common.types[unit.type].role == "air" else "an unseen enemy"

    def points(self, side: str) -> float:
        """For objectives held and enemy units destroyed."""
        scenario, state = self.scenario, self.state
        held = [scenario.objectives[name].points for name, holder in state.holders.items() if holder == side]
        lost = [u for name, u in scenario.units.items() if u.side != side and name not in state.units]
        return plain(math.fsum([*held, *(scenario.types[unit.type].points for unit in lost)]))

    def log(self, kind: str, /, **fields: Any) -> None:
        self.journal.log(self.state.turn, kind, **fields)

    def tell(self, side: str, text: str) -> None:
        if self.journal.detail:
            self.log("note", side=side, text=text)

    def log_unit(self, unit: Unit, how: str) -> None:
        kind, place = self.common.types[unit.type], unit.hex or self.state.units[str(unit.aboard)].at
        counter = {**self.common.counter(unit.type), "strength": plain(kind.points), "name": unit.type}
        self.log("unit", side=unit.side, unit=unit.name, hex=hex_name(place), **counter, how=how)

    def log_fire(
        self, by: Unit, mode: str, place: Hex, target: Unit | None, roll: int | None, result: str, odds: str
    ) -> None:
        aim = {"from": by.hex and hex_name(by.hex), "hex": hex_name(place), "target": target and target.name}
        self.log("fire", side=by.side, unit=by.name, mode=mode, **aim, roll=roll, result=result, odds=odds)
