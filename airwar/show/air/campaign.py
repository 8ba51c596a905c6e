"""An air journal sorted into days and raids."""

import math
from collections import Counter, defaultdict
from collections.abc import Iterable
from dataclasses import dataclass, field
from datetime import date, datetime, timedelta
from functools import cached_property
from typing import Any

from airwar.core.errors import InputError, Origin, quote, suggest
from airwar.core.journal import Event
from airwar.show.air.events import DAY

SIDES = {"raf": "RAF", "luftwaffe": "Luftwaffe"}
LOSSES = ("raf_losses", "raf_ground_losses", "luftwaffe_losses")


def loss_column(loss: Event) -> str:
    """As the record counts: British fighters destroyed on the ground stand apart."""
    return "raf_ground_losses" if loss["side"] == "raf" and loss["on_ground"] else f"{loss['side']}_losses"


def count_losses(events: Iterable[Event]) -> dict[str, int]:
    counts = Counter(loss_column(event) for event in events if event["kind"] == "loss")
    return {column: counts[column] for column in LOSSES}


@dataclass
class Raid:
    order: Event
    """Its `raid` event."""
    events: list[Event] = field(default_factory=list)

    def of(self, *kinds: str) -> list[Event]:
        return [event for event in self.events if event["kind"] in kinds]

    @property
    def flew(self) -> bool:
        return self.order["departs"] is not None

    def units(self) -> list[str]:
        """Of both sides, those that flew or lost aircraft on the ground."""
        named = (event["unit"] for event in self.of("takeoff", "diverted_patrol", "fight", "loss"))
        return list(dict.fromkeys(filter(None, named)))

    def row(self) -> dict[str, Any]:
        """The columns of raids.csv."""
        british = [e for e in self.of("takeoff", "diverted_patrol") if e.get("side", "raf") == "raf"]
        return {
            **{key: self.order[key] for key in ("raid", "date", "time", "target", "attack")},
            "bombers": self.order["bombers"],
            "fighters": self.order["fighters"],
            "raf_sorties": sum(event["aircraft"] for event in british),
            **count_losses(self.events),
            "intercepted": int(bool(self.of("fight"))),
            "tonnes": round(math.fsum(event["tonnes"] for event in self.of("bombs")), 2),
            "outcome": next((event["outcome"] for event in self.of("raid_over")), "unfinished"),
        }


@dataclass
class Day:
    date: date
    week: int
    losses: Counter[str] = field(default_factory=Counter)
    record: dict[str, float] = field(default_factory=dict)
    """What history says of it: any of the loss columns, with their `_min` and `_max`."""


class Campaign:
    """Its events must be as airwar wrote them, or have passed `events.checked`."""

    def __init__(self, header: Event, events: list[Event]) -> None:
        self.scenario: dict[str, Any] = header["scenario"]
        self.title: str = self.scenario.get("title") or self.scenario["name"]
        self.seed: int = header["seed"]
        self.events = events
        self.begin = events[0]
        self.start = datetime.fromisoformat(self.begin["start"])
        self._kinds: dict[str, list[Event]] = defaultdict(list)
        for event in events:
            self._kinds[event["kind"]].append(event)

    def of(self, kind: str) -> list[Event]:
        return self._kinds.get(kind, [])

    @property
    def verdict(self) -> Event | None:
        """None if the journal was cut short."""
        return next(iter(self.of("verdict")), None)

    @property
    def sites(self) -> dict[str, dict[str, Any]]:
        """Everything that can be bombed, by name, each with its `lat` and `lon`."""
        stations = self.scenario.get("radar", {}).get("stations", {})
        return {**stations, **self.scenario.get("places", {}), **self.scenario.get("airfields", {})}

    def moment(self, t: float) -> datetime:
        return self.start + timedelta(seconds=round(t * 60, 1))

    @cached_property
    def raids(self) -> dict[str, Raid]:
        raids = {order["raid"]: Raid(order) for order in self.of("raid")}
        for event in self.events:
            if isinstance(name := event.get("raid"), str) and name in raids:
                raids[name].events.append(event)
        return raids

    def raid(self, name: str) -> Raid:
        """By its id, in any case."""
        for known in (name, *(known for known in self.raids if known.casefold() == name.casefold())):
            if known in self.raids:
                return self.raids[known]
        message = f"there is no raid {quote(name)}. {suggest(name, self.raids)} --list names them all."
        raise InputError(message, Origin("--raid"))

    def plan_key(self, name: str) -> str | None:
        """The key by which --set reaches a raid's order, if just one in the plan can be it."""
        raid = self.raid(name).order
        orders = (
            self.scenario.get("plan", {}).get("raids", []) if self.begin.get("luftwaffe") == "plan" else []
        )
        timed = [
            (index, order["target"])
            for index, order in enumerate(orders)
            if (order["date"], str(order["time"])[:5]) == (raid["date"], raid["time"])
        ]
        aimed = [pair for pair in timed if pair[1] == raid["target"]] or timed  # it may have been retargeted
        return f"plan.raids.{aimed[0][0]}" if len(aimed) == 1 else None

    def date_of(self, event: Event) -> date:
        """A raid's events belong to the day on which it set out."""
        if isinstance(name := event.get("raid"), str) and name in self.raids:
            return date.fromisoformat(self.raids[name].order["date"])
        return self.start.date() + timedelta(days=min(event["t"] // DAY, self.begin["days"] - 1))

    @cached_property
    def days(self) -> list[Day]:
        record, days = self.scenario.get("record", {}), {}
        for event in self.of("day"):
            known = record.get(event["date"], {})
            figures = {key: value for key, value in known.items() if isinstance(value, int | float)}
            when = date.fromisoformat(event["date"])
            days[when] = Day(when, event["week"], record=figures)
        for loss in self.of("loss"):
            if day := days.get(self.date_of(loss)):
                day.losses[loss_column(loss)] += 1
        return list(days.values())

    def check_date(self, day: date) -> None:
        if all(known.date != day for known in self.days):
            last = self.days[-1].date if self.days else self.start.date()
            message = f"{day} is not in this journal. Give a date from {self.start.date()} to {last}."
            raise InputError(message, Origin("--date"))
