"""Each day's opposition and pilot casualties, as daily.csv and the verdict count them."""

from collections import Counter
from datetime import date
from typing import NamedTuple

from airwar.events import air
from airwar.show.air.campaign import Campaign


class Opposition(NamedTuple):
    date: date
    share: float | None
    """Of the day's daylight bombers, those matched by a fighter that engaged. None if there were none."""
    in_force: bool
    judged: float | None
    """The share over the days up to this one. None unless bombers came in force on enough of them."""


def opposition(campaign: Campaign) -> list[Opposition]:
    bombers, fighters = Counter[date](), Counter[date]()
    for event in campaign.of(air.RaidOver):
        bombers[campaign.date_of(event)] += event.daylight_bombers
        fighters[campaign.date_of(event)] += event.opposed_by
    dates = [day.date for day in campaign.days]
    shares = [min(1.0, fighters[day] / bombers[day]) if bombers[day] else None for day in dates]
    cut_short = air.Judged([False] * len(dates), [None] * len(dates))
    judged = next(iter(campaign.of(air.Judged)), cut_short)
    return list(map(Opposition, dates, shares, judged.in_force, judged.opposition))


def pilot_casualties(campaign: Campaign) -> list[int]:
    """The defender's, for each day."""
    defender, counts = campaign.sides.defender.name, Counter[date]()
    for loss in campaign.of(air.Loss):
        if loss.side == defender and loss.crew in ("killed", "wounded", "captured"):
            counts[campaign.date_of(loss)] += 1
    for damaged in campaign.of(air.Damaged):
        if damaged.side == defender:
            counts[campaign.date_of(damaged)] += damaged.wounded
    return [counts[day.date] for day in campaign.days]


def percent(damage: float) -> str:
    """A great city can take hundreds of tonnes and still round to nothing."""
    return "under 1%" if damage < 0.01 else f"{damage:.0%}"
