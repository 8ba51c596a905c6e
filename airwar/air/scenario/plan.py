"""German raid plans, written in advance (rule A3)."""

import re
from collections import Counter
from collections.abc import Iterable
from datetime import date
from typing import Annotated, Any, Literal, Self

from pydantic import Field, ValidationInfo, field_validator, model_validator

from airwar.air.scenario.forces import Speed
from airwar.air.scenario.names import ANY_BOMBER, ANY_FIGHTER, AirfieldName, ForceName, SiteName, Sky
from airwar.core.plain import plain
from airwar.core.schema import AnyCase, Count, Date, Name, Sourced, Time

FORMAT = 1
MAX_RAIDS = 50_000
MAX_WAYPOINTS = 20

Force = dict[ForceName, Count]
"""Numbers by unit, by type, or of any `bombers` or `fighters`."""


class RaidOrder(Sourced):
    id: Name | None = None
    date: Date
    time: Time
    """When the first aircraft take off."""
    target: SiteName
    attack: Annotated[Literal["level", "dive", "low"], AnyCase] = "level"
    height_ft: Annotated[float, Field(ge=50, le=50_000)] = 15_000
    bombers: Force = {}
    """A fighter named here carries a bomb (A15), or strafes if it has none."""
    escort: Force = {}
    free_hunt: Force = {}
    feint: bool = False
    """Turn back at the coast without bombing."""
    fleet: Name | None = None
    """Take aircraft named by type from this air fleet only."""
    rendezvous: AirfieldName | None = None
    """Where it forms up; by default over the field of its nearest fighters."""
    route: Annotated[tuple[SiteName, ...], Field(max_length=MAX_WAYPOINTS)] = ()
    speed_mph: Speed | None = None
    """Only fighters on their own may choose: slowly to pose as bombers (A14), or flat out."""
    press_on: bool = False
    """Under the game's fuel rule, fighters accept a fight that takes them past the point of no return."""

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
        if any(self.escort.values()) and not any(self.bombers.values()):
            raise ValueError("a close escort needs bombers (A13). Add some, or make it a free_hunt.")
        if self.speed_mph and any(self.bombers.values()):
            raise ValueError("only fighters on their own may choose a speed (A14). Remove speed_mph.")
        return self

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


class Plan(Sourced):
    format: Annotated[int, Field(ge=1, le=FORMAT)] = FORMAT
    start: Date | None = None
    end: Date | None = None
    flown: bool = False
    """These raids really flew, as a diary's did, so weather never scrubs them."""
    days: dict[Date, PlannedDay] = {}
    raids: Annotated[tuple[RaidOrder, ...], Field(max_length=MAX_RAIDS)] = ()


Schedule = dict[date, list[tuple[str, RaidOrder]]]


_latest: list[tuple[tuple[RaidOrder, ...], Schedule]] = []


def schedule_of(plan: Plan) -> Schedule:
    """The runs of one plan share its schedule."""
    if not _latest or _latest[0][0] is not plan.raids:
        _latest[:] = [(plan.raids, by_date(plan.raids))]
    return _latest[0][1]


def by_date(orders: Iterable[RaidOrder]) -> Schedule:
    schedule: Schedule = {}
    for name, order in named(orders):
        schedule.setdefault(order.date, []).append((name, plain(order)))
    return schedule


def named(orders: Iterable[RaidOrder]) -> list[tuple[str, RaidOrder]]:
    """Raids with their ids, by time. An id depends on no other raid, so neither does a raid's luck."""
    labelled = [(order.id or _label(order), order) for order in orders]
    counts = Counter(label for label, _ in labelled)
    labelled.sort(
        key=lambda pair: (pair[1].date, pair[1].time, pair[0], counts[pair[0]] > 1 and repr(pair[1]))
    )
    seen: Counter[str] = Counter()
    result = []
    for label, order in labelled:
        seen[label] += 1
        result.append((label if seen[label] == 1 else f"{label}.{seen[label]}", order))
    return result


def _label(order: RaidOrder) -> str:
    target = re.sub(r"\W+", "-", order.target.lower()).strip("-")
    return f"{order.date:%m%d}-{order.time:%H%M}-{target}"
