"""A plan's raids in the order that they fly, each with its id."""

import re
from collections import Counter
from collections.abc import Collection, Iterable
from datetime import date

from airwar.air.scenario import AirScenario
from airwar.air.scenario.plan import Plan, RaidOrder, Retargeting

Schedule = dict[date, list[tuple[str, RaidOrder]]]

_latest: list[tuple[Plan, tuple[date, date], Schedule]] = []


def schedule_of(scenario: AirScenario) -> Schedule:
    """The runs of one plan share its schedule."""
    plan, dates = scenario.plan, (scenario.start, scenario.end)
    if not _latest or _latest[0][0] is not plan or _latest[0][1] != dates:
        written = by_date(order for _, order in plan.arranged(*dates))
        orders = [order for raids in written.values() for _, order in raids]
        for change in plan.retarget:
            _retarget(scenario, orders, change)
        _latest[:] = [(plan, dates, by_date(orders))]
    return _latest[0][2]


def by_date(orders: Iterable[RaidOrder], used: Collection[str] = ()) -> Schedule:
    """Raids with their ids, by time. An id depends on no other raid, so neither do a raid's draws.

    Raids with the same time and target are told apart by what they hold, never by their place in the file.
    One whose id was `used` in an earlier year has its own year put in front.
    """
    labelled = [(order.id or _label(order), order) for order in orders]
    labelled = [(f"{order.date.year}{name}" if name in used else name, order) for name, order in labelled]
    counts = Counter(label for label, _ in labelled)
    labelled.sort(
        key=lambda pair: (pair[1].date, pair[1].time, pair[0], counts[pair[0]] > 1 and repr(pair[1]))
    )
    seen: Counter[str] = Counter()
    schedule: Schedule = {}
    for label, order in labelled:
        seen[label] += 1
        name = label if seen[label] == 1 else f"{label}.{seen[label]}"
        schedule.setdefault(order.date, []).append((name, order))
    return schedule


def _label(order: RaidOrder) -> str:
    target = re.sub(r"\W+", "-", order.target.lower()).strip("-")
    return f"{order.date:%m%d}-{order.time:%H%M}-{target}"


def _retarget(scenario: AirScenario, orders: list[RaidOrder], change: Retargeting) -> None:
    matching = [
        index
        for index, order in enumerate(orders)
        if (change.start or date.min) <= order.date <= (change.end or date.max)
        and (order.target in change.away_from or scenario.kind_of(order.target) in change.away_from)
        and sum(order.bombers.values()) >= max(1, change.least_bombers)
        and change.attack in (None, order.attack)
    ]
    for turn, index in enumerate(matching[:: change.every]):
        target = change.to[turn % len(change.to)]
        direct = {"route": (), "route_home": None, "rendezvous": None}
        orders[index] = orders[index].model_copy(update={"target": target, **direct})
