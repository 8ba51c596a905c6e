"""An air journal sorted into days and raids."""

from collections import Counter, defaultdict
from collections.abc import Iterable
from dataclasses import dataclass
from datetime import date, datetime, time, timedelta
from functools import cached_property
from typing import Any, NamedTuple, TypeVar

from airwar.core.errors import InputError, Origin, quote, spelt, suggest
from airwar.core.journal import Source
from airwar.events import air
from airwar.events.tables import Tables
from airwar.show.air.events import header, lines
from airwar.show.air.header import Header
from airwar.show.sides import Sides

R = TypeVar("R", bound=air.Record)


def count_losses(events: Iterable[air.Record], sides: Sides) -> dict[str, int]:
    counts = Counter(sides.names.column_of(event) for event in events if isinstance(event, air.Loss))
    return {column: counts[column] for column in sides.losses}


@dataclass
class Raid:
    order: air.RaidOrdered
    events: list[air.Record]
    sides: Sides

    def of(self, kind: type[R]) -> list[R]:
        return [event for event in self.events if isinstance(event, kind)]

    def units(self) -> list[str]:
        """Of both sides, those that flew or lost aircraft on the ground."""
        kinds = (air.Takeoff, air.PatrolDiverted, air.Fight, air.Loss)
        return list(dict.fromkeys(event.unit for event in self.events if isinstance(event, kinds)))


class Day(NamedTuple):
    date: date
    figures: dict[str, Any]
    """Its row of daily.csv."""
    record: dict[str, float]
    """What history says of it: any daily column, with their `_min` and `_max`."""


class Campaign:
    """It holds the events that it is given, which may be only some of the journal's."""

    def __init__(self, header: Header, events: Iterable[air.Record] = ()) -> None:
        self.header, self.scenario, self.sides = header, header.scenario, header.scenario.sides
        self.title = self.scenario.title or self.scenario.name
        self.events: list[air.Record] = []
        self.raids: dict[str, Raid] = {}
        self._kinds: dict[type[air.Record], list[Any]] = defaultdict(list)
        self._by_raid: dict[str | None, list[air.Record]] = defaultdict(list)
        for event in events:
            self.add(event)

    def add(self, event: air.Record) -> None:
        self.events.append(event)
        self._kinds[type(event)].append(event)
        self._by_raid[air.raid_of(event)].append(event)
        if isinstance(event, air.RaidOrdered):
            self.raids[event.raid] = Raid(event, self._by_raid[event.raid], self.sides)

    def of(self, kind: type[R]) -> list[R]:
        return self._kinds[kind]

    @property
    def begin(self) -> air.Begin:
        return self.of(air.Begin)[0]

    @property
    def verdict(self) -> air.Verdict | None:
        """None if the journal was cut short."""
        return next(iter(self.of(air.Verdict)), None)

    @property
    def flown(self) -> list[Raid]:
        return [raid for raid in self.raids.values() if raid.order.departs is not None]

    def moment(self, t: float) -> datetime:
        return datetime.combine(self.begin.start, time()) + timedelta(seconds=round(t * 60, 1))

    def raid(self, name: str) -> Raid:
        """By its id, in any case."""
        if raid := self.raids.get(spelt(name, self.raids)):
            return raid
        mend = f"{suggest(name, self.raids)} 'airwar replay DIR --list' names them all."
        raise InputError(f"there is no raid {quote(name)}. {mend}", Origin("--raid"))

    def plan_key(self, name: str) -> str | None:
        """The key by which --set reaches a raid's order, if just one in the plan can be it."""
        raid = self.raid(name).order
        timed = [
            (index, order.target)
            for index, order in enumerate(self.scenario.plan.raids)
            if (order.date, order.time[:5], self.begin.attacker) == (raid.date, raid.time, "plan")
        ]
        aimed = [pair for pair in timed if pair[1] == raid.target] or timed  # it may have been retargeted
        return f"plan.raids.{aimed[0][0]}" if len(aimed) == 1 else None

    def date_of(self, event: air.Record) -> date:
        """A raid's events belong to the day on which it set out."""
        if (name := air.raid_of(event)) in self.raids:
            return self.raids[name].order.date
        return self.begin.start + timedelta(days=min(event.t // air.DAY, self.begin.days - 1))

    @cached_property
    def days(self) -> list[Day]:
        days = []
        for event, row in zip(self.of(air.Day), Tables(self.events).daily(), strict=True):
            known = self.scenario.record.get(event.date, {})
            days.append(Day(event.date, row, {key: n for key, n in known.items() if isinstance(n, float)}))
        return days

    @cached_property
    def by_bombers(self) -> bool:
        """Whether its record counts the bombers lost, and not all the attacker's aircraft."""
        held = {column for day in self.days for column in day.record}
        return "lost_bombers" in held and self.sides.losses[2] not in held

    def check_date(self, day: date) -> None:
        if all(known.date != day for known in self.days):
            last = self.days[-1].date if self.days else self.begin.start
            message = f"{day} is not in this journal. Give a date from {self.begin.start} to {last}."
            raise InputError(message, Origin("--date"))


OUTLINE = (air.Begin, air.Day, air.RaidOrdered)
"""Enough to name the raids and to date any event."""


def read_campaign(source: Source, kinds: tuple[type[air.Record], ...] = (*air.KINDS.values(),)) -> Campaign:
    head = header(source)
    return Campaign(head, (event for event, _ in lines(source, head) if type(event) in kinds))
