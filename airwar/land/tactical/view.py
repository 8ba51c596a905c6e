"""What one side knows. Orders are judged, listed and chosen from this alone, so none can betray more."""

import math
from dataclasses import dataclass
from typing import Annotated, Literal

from pydantic import Field

from airwar.core.hexes import Hex
from airwar.core.schema import Amount, Count
from airwar.land.tactical import gunnery
from airwar.land.tactical.common import Common
from airwar.land.tactical.gunnery import Shot
from airwar.land.tactical.movement import Progress
from airwar.land.tactical.schema import Hexes, Place, Stance

Phase = Literal["begin", "fire", "air", "move", "over"]
TOKEN = "[0-9a-f]{16}"


@dataclass(frozen=True)
class Unit:
    """A unit as its own side knows it, which does not include whether the enemy has seen it."""

    name: str
    side: str
    type: str
    hex: Place | None
    """None in the air or aboard a transport."""
    aboard: str | None = None
    stance: Stance = "advance"
    from_turn: Count = 1
    disrupted: bool = False
    done: Literal["", "fired", "shelled", "moved"] = ""
    """What it has done this turn. A gun whose shells have just fallen may only plot again."""
    reacted: bool = False
    """It has used opportunity fire, and loses its next direct fire."""
    watch_hexes: Hexes | None = None
    plot: Place | None = None
    seal: Annotated[str, Field(pattern=f"^{TOKEN}$")] | None = None
    """Stands for a plot that is secret by post."""
    carried_inches: Amount = 0.0
    waded_moves: Count = 0
    wading_into: Place | None = None

    @property
    def at(self) -> Hex:
        """The hex of a unit that is known to be on the map."""
        assert self.hex is not None
        return self.hex

    @property
    def plotted(self) -> bool:
        return self.plot is not None or self.seal is not None

    @property
    def progress(self) -> Progress:
        return Progress(self.carried_inches, self.waded_moves, self.wading_into)


@dataclass(frozen=True)
class Contact:
    """An enemy unit as it was last seen."""

    name: str
    type: str
    hex: Place
    disrupted: bool
    status: Literal["seen", "lost", "destroyed"]
    since_turn: Count
    """When it came into that hex or that status."""


@dataclass(frozen=True)
class View:
    common: Common
    side: str
    turn: int
    phase: Phase
    ours: bool
    """Whether this side is to move."""
    visibility_hexes: int | None
    """None until it is rolled, at contact."""
    units: dict[str, Unit]
    contacts: tuple[Contact, ...]
    areas: tuple[str, ...]
    """Before contact, the squares and quarters where the enemy has been announced."""
    claimed: tuple[str, ...]
    """The objectives that are ours, as far as we know."""

    def on_map(self) -> list[Unit]:
        return [unit for unit in self.units.values() if unit.hex is not None]

    def in_sight(self) -> list[Contact]:
        return [contact for contact in self.contacts if contact.status == "seen"]

    def passenger(self, carrier: Unit) -> Unit | None:
        return next((unit for unit in self.units.values() if unit.aboard == carrier.name), None)

    def has_room(self, place: Hex) -> bool:
        return sum(unit.hex == place for unit in self.units.values()) < self.common.rules.moving.stack_units

    def shot(self, firer: str, start: Hex, target: str, end: Hex, disrupted: bool = False) -> Shot | None:
        """Direct fire between two types of unit. None reaches beyond the visibility (T7)."""
        if start.distance(end) > (self.visibility_hexes or 0):
            return None
        return self.common.shot(firer, start, target, end, disrupted)

    def salvo(self, guns: list[Unit], target: str, place: Hex, disrupted: bool, crowd: int) -> Shot | None:
        """T8: the guns add their points, which are split equally among the `crowd` of units in the hex."""
        common, rules, aim = self.common, self.common.rules, self.common.aim(target, place, disrupted)
        battery = ((weapon, gun.at.distance(place)) for gun in guns if (weapon := common.howitzer(gun.type)))
        attack = math.fsum(gunnery.points(rules, weapon, aim.kind, hexes) for weapon, hexes in battery)
        return gunnery.on_table(rules, attack / crowd, aim)

    def observes(self, place: Hex) -> bool:
        """T8: whether any unit in good order can spot for fire on a hex."""
        common = self.common
        return any(
            common.ground.sees(unit.hex, place, common.eyesight(unit.type, self.visibility_hexes))
            for unit in self.units.values()
            if unit.hex is not None and not unit.disrupted
        )
