"""What the defending commander is shown during the day (A5)."""

import math
from collections.abc import Collection, Iterator, Mapping
from copy import copy
from typing import NamedTuple

from mypy_extensions import mypyc_attr

from airwar.air.scenario.settings import Control
from airwar.air.world.state import Field
from airwar.air.world.theatre import Theatre
from airwar.core.fog import Picture


class Plot(NamedTuple):
    """A raid as last reported. Points are miles east + miles north * 1j; times are minutes."""

    number: int
    report: int
    """1 for the first report on this plot."""
    seen: float
    point: complex
    heading: complex
    speed_mph: int
    height_ft: int
    strength: int
    miles_inland: float
    """Negative out at sea."""
    homebound: bool
    group: str
    dark: bool
    fighters_sent: int
    types_met: tuple[str, ...]
    """Known only once it has been fought."""
    fighters_gone: int = 0
    """Of those sent, how many have since fought it or given up."""


class Squadron(NamedTuple):
    """Aircraft that could be sent now."""

    unit: str
    type: str
    field: str
    miles: float
    aircraft: int
    on_patrol: bool


@mypyc_attr(serializable=True)
class PlottingTable:
    """The defending commander's view of the day: the plots, and his own squadrons."""

    def __init__(
        self, control: Control, theatre: Theatre, own_fields: dict[str, Field], picture: Picture[Plot]
    ) -> None:
        self.doctrine, self.groups, self.now = control.doctrine, control.groups, 0.0
        self.closed: Collection[str] = ()
        """Fields too cratered to fly from."""
        self.urgency = 1.0
        """How many times the usual answer it now takes to keep up `doctrine.least_opposition`."""
        self.owed = 0
        """How many more fighters must meet bombers today, to keep that up and make good any arrears."""
        self.deepest_miles = math.inf
        """How far from the enemy the furthest works stands that he must still wreck to win."""
        self.enemy_mph: Mapping[str, float] = {}
        self.enemy_fighters: Collection[str] = ()
        """What is public about the attacker's types: how fast each flies, and which are fighters."""
        self.last_met: tuple[str, ...] = ()
        """The types in the last raid that his pilots reported on, of those as large as a squadron."""
        self.plots = picture.reports
        self._theatre, self._fields = theatre, own_fields

    def __deepcopy__(self, memo: object) -> "PlottingTable":
        return copy(self)  # the campaign behind it can't be copied

    def point_of(self, site: str) -> complex:
        return self._theatre.points[site]

    def miles_from_enemy(self, point: complex) -> float:
        """To the nearest enemy fighter field, which any map shows."""
        return self._theatre.miles_from_enemy(point)

    def types_as_fast_as(self, plot: Plot) -> list[str]:
        """The enemy's types that a plot's speed suggests. That is given to the nearest 10 mph."""
        return [name for name, mph in self.enemy_mph.items() if abs(mph - plot.speed_mph) <= 5]

    def squadrons(
        self,
        near: complex,
        miles: float,
        groups: Collection[str] | None = None,
        at_readiness: bool | None = None,
        night_fighters: bool = False,
    ) -> Iterator[Squadron]:
        """What can be sent from fields within some miles of a point, nearest first."""
        among = groups if groups is None or isinstance(groups, str) else tuple(groups)
        for distance, name in self._theatre.bases_within(self._theatre.hex_at(near), miles, among):
            for unit in self._fields[name].units:
                if unit.flies.night_fighter != night_fighters:
                    continue
                if unit.patrol and at_readiness is not False:
                    yield Squadron(unit.name, unit.type, name, distance, unit.patrol.aircraft, True)
                wanted = at_readiness == unit.at_readiness or at_readiness is None
                if wanted and (ready := unit.ready()) > 0 and name not in self.closed:
                    yield Squadron(unit.name, unit.type, name, distance, ready, False)
