"""The attacker's raid plans, written in advance (rule A3)."""

from datetime import date, timedelta
from typing import Annotated, Any, Literal, Self

from pydantic import Field, ValidationInfo, field_validator, model_validator

from airwar.air.scenario.forces import AircraftType, Speed
from airwar.air.scenario.names import ANY_BOMBER, ANY_FIGHTER, AirfieldName, ForceName, SiteName, Sky, Target
from airwar.core.schema import AnyCase, Count, Date, Name, Sourced, Time

FORMAT = 1
MAX_RAIDS = 50_000
MAX_WAYPOINTS = 20
MAX_RETARGETINGS = MAX_STRETCHES = 50

Attack = Annotated[Literal["level", "dive", "low"], AnyCase]
Force = dict[ForceName, Count]
"""Numbers by unit, by type, or of any `bombers` or `fighters`."""


class RaidOrder(Sourced):
    id: Name | None = None
    date: Date
    time: Time
    time_marks: Annotated[Literal["takeoff", "target"], AnyCase] = "takeoff"
    """Whether `time` is that of the first take-off, or the time over the target."""
    target: SiteName
    attack: Attack = "level"
    height_ft: Annotated[float, Field(ge=50, le=50_000)] = 15_000
    bombers: Force = {}
    """A fighter named here carries a bomb (A15), or strafes if it has none."""
    escort: Force = {}
    in_relays: bool = False
    """Each unit of the escort covers one stretch of the route, which the staff works out from its fuel."""
    free_hunt: Force = {}
    feint: bool = False
    """Turn back at the coast without bombing."""
    fleet: Name | None = None
    """Take aircraft named by type from this air fleet only."""
    rendezvous: AirfieldName | None = None
    """Where it forms up; by default over the field of its nearest fighters."""
    route: Annotated[tuple[SiteName, ...], Field(max_length=MAX_WAYPOINTS)] = ()
    route_home: Annotated[tuple[SiteName, ...], Field(max_length=MAX_WAYPOINTS)] | None = None
    """The places passed after the target. Without it, the raid comes back the way that it went."""
    speed_mph: Speed | None = None
    """Only fighters on their own may choose: slowly to pose as bombers (A14), or flat out."""
    press_on: bool = False
    """Under the game's fuel rule, fighters accept a fight that takes them past the point of no return."""
    purpose: Annotated[str, Field(max_length=120)] = ""
    """The commander's own word for what it is for. It comes back in the crews' report."""

    @field_validator("bombers", "escort", "free_hunt", mode="before")
    @classmethod
    def _any_type(cls, value: Any, info: ValidationInfo) -> Any:
        """A bare number means that many of whatever is nearest."""
        anything = ANY_BOMBER if info.field_name == "bombers" else ANY_FIGHTER
        return {anything: value} if isinstance(value, str | int) else value

    @model_validator(mode="after")
    def _flyable(self) -> Self:
        if not self.aircraft:
            raise ValueError("this raid has no aircraft. Give it bombers or a free_hunt, like {Bf 109: 30}.")
        if any(self.escort.values()) and not self.laden:
            raise ValueError("a close escort needs bombers (A13). Add some, or make it a free_hunt.")
        if self.in_relays and not any(self.escort.values()):
            raise ValueError("in_relays is for an escort, and this raid has none. Add one, or remove it.")
        if self.speed_mph and self.laden:
            raise ValueError("only fighters on their own may choose a speed (A14). Remove speed_mph.")
        return self

    @property
    def laden(self) -> bool:
        """Whether anything in it carries bombs."""
        return any(self.bombers.values())

    def bomb_kg(self, kind: AircraftType) -> float:
        """What each aircraft that attacks the target carries. A free hunt that strafes carries none."""
        return kind.bomb_load_kg if self.laden else 0.0

    def strafes(self, target_kind: str) -> bool:
        """Fighters on their own that are sent low against an airfield attack it with their guns."""
        return self.attack == "low" and target_kind == "airfield" and not self.laden

    @property
    def aircraft(self) -> int:
        return sum(self.bombers.values()) + sum(self.escort.values()) + sum(self.free_hunt.values())


class PlannedDay(Sourced):
    """What is left out is drawn (the weather) or taken from the scenario's `background`."""

    weather: Sky | None = None
    reconnaissance_sorties: Count | None = None
    night_sorties: Count | None = None
    sorties: Count | None = None
    activity: str = ""
    """The diary's label, and its sorties or their estimate. Only `airwar validate`'s baselines use them."""


class Retargeting(Sourced):
    """Send some of a plan's bombing raids elsewhere, without writing the plan again."""

    away_from: tuple[Target, ...]
    """Sites, or kinds of site."""
    to: Annotated[tuple[SiteName, ...], Field(min_length=1)]
    """Taken in turn."""
    start: Date | None = None
    end: Date | None = None
    attack: Attack | None = None
    least_bombers: Count = 1
    every: Annotated[int, Field(ge=1)] = 1
    """Of the raids that match, change the first and then every so many."""


class Stretch(Sourced):
    """Some days of a plan, to be moved, repeated or left out. Each day goes whole, with its weather."""

    start: Date | None = None
    end: Date | None = None
    shift_days: Annotated[int, Field(ge=-4000, le=4000)] | None = None
    """They take the place of the days on which they land."""
    repeat_until: Date | None = None
    leave_out: bool = False

    @model_validator(mode="after")
    def _one_change(self) -> Self:
        if (self.shift_days is not None) + (self.repeat_until is not None) + self.leave_out != 1:
            raise ValueError("give just one of shift_days, repeat_until and leave_out.")
        if self.start and self.end and self.end < self.start:
            raise ValueError(f"end ({self.end}) is before start ({self.start}). Swap them.")
        if self.repeat_until and not (self.start and self.end and self.end < self.repeat_until):
            raise ValueError("repeat_until needs a start and an end that come before it. Give both.")
        return self

    def holds(self, when: date) -> bool:
        return (self.start or date.min) <= when <= (self.end or date.max)

    def written_on(self, when: date) -> date | None:
        """The day whose raids now fall on this one."""
        if self.repeat_until and self.start and self.end:
            into = (when - self.start).days % ((self.end - self.start).days + 1)
            return self.start + timedelta(into) if self.end < when <= self.repeat_until else when
        if self.shift_days is not None:
            ordinal = when.toordinal() - self.shift_days
            if 1 <= ordinal <= date.max.toordinal() and self.holds(moved := date.fromordinal(ordinal)):
                return moved
        return None if self.holds(when) else when


class Plan(Sourced):
    format: Annotated[int, Field(ge=1, le=FORMAT)] = FORMAT
    start: Date | None = None
    end: Date | None = None
    flown: bool = False
    """These raids really flew, as a diary's did, so weather never scrubs them."""
    days: dict[Date, PlannedDay] = {}
    raids: Annotated[tuple[RaidOrder, ...], Field(max_length=MAX_RAIDS)] = ()
    rearrange: Annotated[tuple[Stretch, ...], Field(max_length=MAX_STRETCHES)] = ()
    retarget: Annotated[tuple[Retargeting, ...], Field(max_length=MAX_RETARGETINGS)] = ()
    """Each change of either list sees the dates that those before it have left."""

    def written_on(self, when: date) -> date | None:
        """The date under which this day's raids are written, or None if they were moved or left out."""
        source: date | None = when
        for stretch in reversed(self.rearrange):
            source = source and stretch.written_on(source)
        return source

    def day(self, when: date) -> PlannedDay | None:
        source = self.written_on(when)
        return self.days.get(source) if source else None

    def arranged(self, first: date, last: date) -> list[tuple[int, RaidOrder]]:
        """Each raid with its place in `raids`. Rearranged, they are those that fly between these dates."""
        if not self.rearrange:
            return list(enumerate(self.raids))
        written: dict[date | None, list[int]] = {}
        for index, order in enumerate(self.raids):
            written.setdefault(order.date, []).append(index)
        return [
            (index, self.raids[index].model_copy(update={"date": when}))
            for when in (first + timedelta(day) for day in range((last - first).days + 1))
            for index in written.get(self.written_on(when), ())
        ]
