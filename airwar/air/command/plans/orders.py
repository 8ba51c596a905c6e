"""A raid written out as a plan has it: each type's duty, the height, and the time of take-off."""

from collections import Counter
from typing import Any, NamedTuple

from airwar.air.command.plans.outline import Outline, Strike
from airwar.air.command.plans.roster import Posting, Trip
from airwar.air.scenario.names import ANY_BOMBER, ANY_FIGHTER
from airwar.events.air import DAY, time_of_day

Order = dict[str, Any]
Taken = list[tuple[Posting, int]]

_STEP_MIN = 5
_CROSSED = {"forming_up": 0, "radar": 0, "approach": 0.4, "interception": 0.8, "target": 1}
"""How much of the way from the rendezvous to the target lies behind a raid at each kind of time."""


def count(taken: Taken) -> int:
    return sum(number for _, number in taken)


class Draft(NamedTuple):
    strike: Strike
    trip: Trip
    bombers: Taken
    fighters: Taken
    lacking: int = 0
    """Aircraft that are asked for although no unit has them, so that the day's total stands."""

    @property
    def aircraft(self) -> int:
        return count(self.bombers) + count(self.fighters) + self.lacking


def written(outline: Outline, draft: Draft) -> Order:
    """Keys that have their default are left out."""
    strike, trip, rules = draft.strike, draft.trip, outline.rules
    attack = strike.attack if strike.attack in ("dive", "low") else None
    if not attack and draft.bombers and all(p.kind.role == "dive_bomber" for p, _ in draft.bombers):
        attack = "dive"
    usual = rules.dive_ft if attack == "dive" else rules.low_ft if attack == "low" else trip.height_ft
    height = strike.height_ft or usual
    minute = _STEP_MIN * round((strike.minute - _lead_minutes(outline, draft, height)) / _STEP_MIN)
    order = {
        "date": outline.day,
        "time": time_of_day(max(0, min(DAY - _STEP_MIN, minute))),
        "target": strike.target,
        "attack": attack,
        "feint": strike.attack == "feint",
        "height_ft": height,
        **_duties(outline, draft),
        "fleet": trip.fleet,
        "rendezvous": trip.rendezvous,
        "basis": "known" if strike.known else None,
    }
    return {key: value for key, value in order.items() if value}


def _duties(outline: Outline, draft: Draft) -> dict[str, dict[str, int]]:
    """The heavy fighters stay with the bombers first, and a lot or less is never split."""
    bombers, escort, free_hunt = _by_type(draft.bombers), Counter[str](), _by_type(draft.fighters)
    if draft.strike.bombers:
        bombers[ANY_BOMBER] += draft.lacking
        close = free_hunt.total()
        if close > outline.rules.lot_aircraft:
            close = round(close * outline.effort.phase.close_escort_share)
        for name in sorted(free_hunt, key=lambda name: -outline.sites.scenario.types[name].endurance_min):
            escort[name] = min(free_hunt[name], close - escort.total())
    else:
        free_hunt[ANY_FIGHTER] += draft.lacking
    return {"bombers": dict(+bombers), "escort": dict(+escort), "free_hunt": dict(free_hunt - escort)}


def _lead_minutes(outline: Outline, draft: Draft, height_ft: float) -> float:
    """How long before the strike's time its first aircraft must take off."""
    sites, leaders = outline.sites, draft.bombers or draft.fighters
    if draft.strike.mark == "takeoff" or not leaders:
        return 0
    rendezvous = draft.trip.rendezvous or leaders[0][0].field
    approach = max(p.flies.approach_minutes(sites.miles(p.field, rendezvous), height_ft) for p, _ in leaders)
    crossing = sites.miles(rendezvous, draft.trip.target) / min(p.flies.speed for p, _ in leaders)
    return approach + crossing * _CROSSED[draft.strike.mark]


def _by_type(taken: Taken) -> Counter[str]:
    force = Counter[str]()
    for posting, number in taken:
        force[posting.type] += number
    return force
