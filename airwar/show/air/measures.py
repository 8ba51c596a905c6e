"""Each target's harm, and each day's opposition."""

import math
from collections import Counter, defaultdict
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


class Target(NamedTuple):
    name: str
    raids: int
    tonnes: float
    on_target: float
    by_night: float
    """The tonnes on target of the night bombing, which the other figures leave out."""
    worst_damage: float
    knocked_out: int
    grounded: int


def opposition(campaign: Campaign) -> list[Opposition]:
    dates, shares = [day.date for day in campaign.days], [day.figures["opposition"] for day in campaign.days]
    cut_short = air.Judged([False] * len(dates), [None] * len(dates))
    judged = next(iter(campaign.of(air.Judged)), cut_short)
    return list(map(Opposition, dates, shares, judged.in_force, judged.opposition))


def targets(campaign: Campaign) -> list[Target]:
    """Those that were bombed, the hardest hit first."""
    bombs, grounded = defaultdict(list), Counter[str]()
    for event in campaign.of(air.Bombs):
        bombs[event.site].append(event)
    by_night: dict[str, float] = defaultdict(float)
    for night in campaign.of(air.Background):
        for site, tonnes in night.night_tonnes.items():
            by_night[site] += tonnes
            bombs.setdefault(site, [])
    for raid in campaign.raids.values():
        grounded[raid.order.target] += sum(loss.on_ground for loss in raid.of(air.Loss))
    knocked_out = Counter(e.site for e in campaign.of(air.SiteChanged) if e.state in ("out", "wrecked"))
    found = [
        Target(
            name=site,
            raids=len({event.raid for event in events}),
            tonnes=math.fsum(event.tonnes for event in events),
            on_target=math.fsum(event.tonnes_on_target for event in events),
            by_night=by_night[site],
            worst_damage=max((event.damage for event in events), default=0.0),
            knocked_out=knocked_out[site],
            grounded=grounded[site],
        )
        for site, events in bombs.items()
    ]
    return sorted(found, key=lambda target: (-target.on_target - target.by_night, target.name))


def percent(damage: float) -> str:
    """A great city can take hundreds of tonnes and still round to nothing."""
    return "under 1%" if damage < 0.01 else f"{damage:.0%}"
