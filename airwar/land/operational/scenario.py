"""An operational scenario: the map, the sides, their units, the special rules and who wins."""

from datetime import date, timedelta
from typing import Annotated, Literal

from pydantic import Field

from airwar.core.hexmap import HexMap, Symbol
from airwar.core.scenario import Scenario
from airwar.core.schema import AnyCase, Date, Name, Sourced, ref
from airwar.land.operational.odds import ResultsTable, classic_table
from airwar.land.operational.special import Rules, Victory
from airwar.land.operational.values import (
    FactorText,
    Hexsides,
    Label,
    Labels,
    Several,
    SideName,
    Small,
    Turn,
    UnitName,
)

MAX_UNITS = 500
MAX_PLACES = 500
_MONTHS = ("Jan", "Feb", "Mar", "Apr", "May", "Jun", "Jul", "Aug", "Sep", "Oct", "Nov", "Dec")


class Map(HexMap):
    """At most 99 rows and columns."""

    legend: dict[Symbol, Annotated[Name, ref("terrain", "terrain")]]
    rivers: dict[Name, Hexsides] = {}
    """Each river's hexsides, like `0816-0817 0816-0917`. They double a defence and don't slow a march."""
    roads: dict[Name, Labels] = {}
    """Each road as a chain of hexes that touch."""
    railways: dict[Name, Labels] = {}


class Terrain(Sourced):
    cost: Several = 1
    """Movement points to enter. A unit that can move at all may always move one hex."""
    stops: bool = False
    """Entering ends the move, except along a road."""
    doubles: bool = False
    """L6."""
    passable: bool = True
    """False for seas, lakes and neutral countries."""


class Place(Sourced):
    """A named hex. It is held by the last side to have had a combat unit in it."""

    hex: Label
    owner: SideName | None = None
    city: bool = True
    """A city doubles the defence (L6). False for a mere name, such as an oil field or an oasis."""
    port: str = ""
    """The sea on which it is a port."""
    worth: Small = 0
    """Counts in a game's `margin`, and draws the computer player. Victory objectives need none."""


class Side(Sourced):
    title: str = ""
    stacking: Annotated[int, Field(ge=1, le=6)] = 3
    """Combat units in one hex."""
    supply: Labels = ()
    """Sources of supply, and the way home for a retreat. One that is a place counts only while held."""
    chooses: Annotated[bool | None, Field(exclude_if=lambda chooses: chooses is None)] = None
    """Whether it picks its own exchange losses and retreats. By default a person does, except by post."""


class Unit(Sourced):
    side: SideName
    factors: FactorText
    """`7-10-4` or `7-6`. Leaders and supply units have only movement: `0-0-10`."""
    type: Annotated[Name, AnyCase] = "infantry"
    """`leader` and `supply` don't fight. Any other word (armour, cavalry, mountain) is for the counter."""
    hex: Label | None = None
    """Where it starts or arrives. With none it starts among the lost, for replacements to rebuild."""
    turn: Turn = 1
    """A reinforcement's turn. If its hex is barred it comes to the nearest of its side's sources."""
    nation: str = ""
    title: str = ""
    trait: Literal["", "winter"] = ""
    """`winter` keeps its movement in winter weather."""
    rebuilt: bool = True
    """False if replacements can't rebuild it."""


class Calendar(Sourced):
    turns: Turn
    start: Date | None = None
    step: Literal["month", "half-month", "days"] = "month"
    days_per_turn: Several = 1

    def date_of(self, turn: int) -> date | None:
        if self.start is None:
            return None
        if self.step == "days":
            return self.start + timedelta(days=(turn - 1) * self.days_per_turn)
        halves = (self.start.day > 15) + turn - 1 if self.step == "half-month" else 2 * (turn - 1)
        years, month = divmod(self.start.month - 1 + halves // 2, 12)
        return date(self.start.year + years, month + 1, 16 if halves % 2 else 1)

    def label(self, turn: int) -> str:
        if not (day := self.date_of(turn)):
            return f"Turn {turn}"
        month = f"{_MONTHS[day.month - 1]} {day.year}"
        return month if self.step == "month" else f"{day.day} {month}"


class OperationalScenario(Scenario):
    calendar: Calendar
    sides: Annotated[dict[Name, Side], Field(min_length=2, max_length=2)]
    first: SideName
    """The side that moves first in each turn. A game's `margin` is from its point of view."""
    map: Map
    terrain: dict[Name, Terrain]
    places: Annotated[dict[Name, Place], Field(max_length=MAX_PLACES)] = {}
    units: Annotated[dict[UnitName, Unit], Field(min_length=1, max_length=MAX_UNITS)]
    results: ResultsTable = Field(default_factory=classic_table)
    rules: Rules = Rules()
    victory: Victory

    @property
    def order_of_play(self) -> tuple[str, str]:
        return self.first, next(side for side in self.sides if side != self.first)
