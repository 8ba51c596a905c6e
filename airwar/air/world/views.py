"""What each commander is shown as a week begins (A5). Nothing here holds the other side's true state."""

import math
from collections.abc import Mapping
from datetime import date
from typing import NamedTuple

from airwar.air.scenario.forces import AircraftType
from airwar.air.scenario.offensive import Offensive
from airwar.air.scenario.rules import BoardGame, Rules
from airwar.air.scenario.sides import Sides
from airwar.air.world.plots import PlottingTable
from airwar.core.streams import Stream


class Strength(NamedTuple):
    """One of a commander's own units."""

    unit: str
    type: str
    field: str
    group: str
    aircraft: int
    ready: int


class Landmark(NamedTuple):
    """A site as any map shows it."""

    kind: str
    """`airfield`, `radar`, or a place's kind."""
    point: complex
    lat: float
    side: str
    role: str = ""
    group: str = ""


class Terms(NamedTuple):
    """What the rules in force mean for a commander's plans."""

    sides: Sides
    turn_min: float
    """0 if time is continuous (A2)."""
    one_mission_a_week: bool
    """For each bomber (A12)."""
    kills_per_gun: float | None
    """Where guns fire on a table that anyone can read (A16)."""
    fields_attacked_low: bool
    lasting_damage: bool
    works_movable: bool
    works_decide: bool
    """Whether the game is won by wrecking the works, and not by wearing the defender down (A22)."""

    def defends(self, site: Landmark) -> bool:
        return site.side == self.sides.defender.name


class WorksState(NamedTuple):
    place: str
    makes: str
    per_week: float
    damage: float


class DefenderWeek(NamedTuple):
    """The defending commander's view as a week begins."""

    week: int
    rules: Rules
    may_redeploy: bool
    """Whether guns may be moved now. Works move only then too, and only under the game's rule A19."""
    map: Mapping[str, Landmark]
    types: Mapping[str, AircraftType]
    units: tuple[Strength, ...]
    works: Mapping[str, WorksState]
    guns: Mapping[str, tuple[int, int]]
    gun_pools: tuple[int, int]
    engines: int
    bombed: Mapping[str, int]
    """Aircraft that have bombed each site so far."""
    table: PlottingTable
    luck: Stream
    """Seeded, and apart from the dice, for a commander who wants to be unpredictable."""
    terms: Terms


class RaidReport(NamedTuple):
    """What the crews of a raid say."""

    raid: str
    week: int
    target: str
    outcome: str
    bombers: int
    fighters: int
    lost: int
    claims: int
    """Inflated, as real claims were."""
    guns_met: tuple[int, int] | None
    """Heavy and light guns that fired."""
    damage: float | None
    makes: tuple[str, ...] | None
    """What the target turned out to build, if it was bombed."""
    purpose: str = ""
    """As its order gave it."""
    lost_to_fighters: int = 0
    lost_to_guns: int = 0
    """The rest of `lost` crashed, or ran out of fuel."""


class Performance(NamedTuple):
    """What a type can do under the rules in force."""

    speed_mph: float
    climb_min: float
    """From take-off until it is formed up at the staff's usual height."""
    reach_miles: float
    """How far from its field it can go and come back, with no fight."""
    bombing_reach_miles: float


class AttackerWeek(NamedTuple):
    """The attacking commander's view as he writes a week's orders."""

    week: int
    weeks: int
    dates: tuple[date, ...]
    daylight: tuple[float, float]
    """Dawn and dusk on the first of them, in minutes from midnight."""
    rules: Rules
    map: Mapping[str, Landmark]
    types: Mapping[str, AircraftType]
    performance: Mapping[str, Performance]
    units: tuple[Strength, ...]
    reports: tuple[RaidReport, ...]
    """Of every week so far."""
    board_game: BoardGame | None
    works_tonnes: float
    """What it takes, on average, to wreck a works."""
    heavy_guns: int
    """The size of the defender's pool, which the rules state."""
    luck: Stream
    terms: Terms
    offensive: Offensive = Offensive()
    """The scenario's standing orders for a commander who takes them."""
    sorties: float = math.inf
    """What the week's supplies allow. Raids past that are not flown."""
    bombs_only: tuple[str, ...] = ()
    """Units of fighter-bombers, which an order for an escort or a free hunt gets only by naming them."""
    later_units: tuple[tuple[date, tuple[Strength, ...]], ...] = ()
    """`units` as they will stand, losses apart, from each day of the week on which some move."""

    def units_on(self, day: date) -> tuple[Strength, ...]:
        return next((units for since, units in reversed(self.later_units) if since <= day), self.units)


def miles_between(week: DefenderWeek | AttackerWeek, site: str, other: str) -> float:
    return abs(week.map[site].point - week.map[other].point)
