"""Aircraft types, the units that fly them, and their dated moves."""

from typing import Annotated, Literal

from pydantic import Field

from airwar.air.scenario.names import AirfieldName, Side, TypeName, UnitName
from airwar.core.schema import Amount, AnyCase, Count, Date, Positive, Sourced, less_removed

Speed = Annotated[float, Field(ge=30, le=2000)]


class AircraftType(Sourced):
    side: Side
    role: Annotated[Literal["fighter", "bomber", "dive_bomber"], AnyCase]
    cruise_mph: Speed
    max_mph: Speed
    climb_ft_per_min: Annotated[float, Field(ge=100, le=100_000)]
    ceiling_ft: Positive
    endurance_min: Positive
    """At cruise, on full tanks."""
    endurance_by_date: dict[Date, Positive] = {}
    """From each date on, as larger drop tanks arrive."""
    ammunition_s: Amount = 0
    bomb_load_kg: Amount = 0
    engines: Count = 0
    """How many each new airframe takes from the engine stock."""
    night_fighter: bool = False
    """By day it is sent only after a lone raider, and only if no other squadron can go."""
    attack: Amount
    """Against aircraft, a Hurricane being 1. For a bomber, its return fire, a He 111 being 1."""
    vulnerability: Amount
    """How easily it is hit, a Hurricane being 1 among fighters and a He 111 among bombers."""
    uncovered_vulnerability: Annotated[float, Field(ge=1, le=100)] = 1.0
    """Multiplies a fighter's, when its raid has no fighter with it for which this is 1."""
    dives: bool | None = None
    """Whether it can bomb in a dive. Unless this is given, all but a `bomber` can."""
    aim: Amount = 1.0
    """Multiplies the accuracy of its bombing."""


class Unit(Sourced):
    type: TypeName
    base: AirfieldName
    aircraft: Count
    """On strength, those in maintenance included. Replacements keep it up to this number."""
    establishment: Count | None = None
    """Or up to this one, if it starts under strength."""
    crews: Count
    experience: Annotated[float, Field(ge=0.1, le=10)] = 1.0
    operational_from: Date | None = None
    stages_through: AirfieldName | None = None
    """A forward field from which it flies by day."""
    tanks_min: Amount = 0
    """The minutes of cruise that its long-range tanks add to its type's."""
    bombs_only: bool = False
    """Fighter-bombers that escort and hunt only if an order names their unit."""


class Move(Sourced):
    """Takes effect before dawn. A move dated before the start has already happened."""

    date: Date
    units: Annotated[tuple[UnitName, ...], less_removed("units")]
    to: AirfieldName | None = None
    stages_through: AirfieldName | None = None
    withdrawn: bool = False
    in_reserve: bool = False
    """Though withdrawn, its units stay in the theatre and train, so they still lose aircraft."""

    def posting(self, base: str) -> tuple[str, str]:
        """For a unit now at this base: its next, and the field that it will fly from."""
        return self.to or base, self.stages_through or self.to or base


class Delivery(Sourced):
    """Each unit gets so many as that day ends, and is from then on kept up to its new strength."""

    date: Date
    units: Annotated[tuple[UnitName, ...], less_removed("units")]
    aircraft: Count = 0
    crews: Count = 0
