"""Warnings of what a plan may legally ask for, but can't have."""

from collections import Counter
from collections.abc import Iterable, Iterator
from math import ceil
from typing import NamedTuple

from airwar.air.attack.muster import Mustered
from airwar.air.command.plans.gazetteer import LANDMARK
from airwar.air.command.plans.roster import Posting, Roster, Trip
from airwar.air.scenario import AirScenario
from airwar.air.scenario.plan import RaidOrder
from airwar.air.world.calendar import daylight
from airwar.core.schema import Finding
from airwar.events.air import Duty, Short, time_of_day

DUTIES: dict[Duty, str] = {"bombers": "bombers", "escort": "escort", "free_hunt": "free hunt"}
# A plan that was flown is a diary's estimate, which nobody edits, so small faults in it are passed over.
_SLIGHT_AIRCRAFT, _SLIGHT_REACH = 30, 1.1


def warnings(scenario: AirScenario) -> Iterator[Finding]:
    """Of the plan as a whole. Each raid has its own `Advice`."""
    yield from _unplanned(scenario)
    yield from _idle_stretches(scenario)
    raids = scenario.plan.arranged(scenario.start, scenario.end)
    if not scenario.plan.flown:
        yield from _unsupplied(scenario, raids)
    dates = f"{scenario.start} to {scenario.end}"
    first_day, last_day = scenario.plan.start or scenario.start, scenario.plan.end or scenario.end
    # A part of the plan's own dates is no slip.
    if not first_day <= scenario.start <= scenario.end <= last_day:
        first_day, last_day = scenario.start, scenario.end
    if outside := [pair for pair in raids if not first_day <= pair[1].date <= last_day]:
        index, first = min(outside, key=lambda pair: (pair[1].date, pair[1].time))
        which = f"this raid and {len(outside) - 1} more" if outside[1:] else "this raid"
        fault = f"{first.date} is outside {dates}, so {which} won't fly."
        yield ("plan", "raids", index, "date"), f"{fault} Change the date, or the start and end."


def _unplanned(scenario: AirScenario) -> Iterator[Finding]:
    """A plan that states no dates is meant for the scenario's, and a commander needs no plan."""
    plan = scenario.plan
    if scenario.players.get(scenario.sides.attacker.name, "plan") != "plan":
        return
    dates = [raid.date for raid in plan.raids]
    first = min([plan.start or scenario.start, *dates])
    last = max([plan.end or scenario.end, *dates])
    written = [plan.written_on(day) for day in scenario.dates]
    moved = " before it is rearranged," if plan.rearrange else ""
    if empty := sum(when is not None and not first <= when <= last for when in written):
        yield (
            ("start" if scenario.start < first else "end",),
            f"{empty} of the {scenario.days} days from {scenario.start} to {scenario.end} lie outside "
            f"the plan, which runs from {first} to {last}{moved} and has no raids for them. "
            "Change the dates, or give a --diary or --plan that covers them.",
        )


def _idle_stretches(scenario: AirScenario) -> Iterator[Finding]:
    dates = {*scenario.dates, *scenario.plan.days, *(raid.date for raid in scenario.plan.raids)}
    for index, stretch in enumerate(scenario.plan.rearrange):
        if all(stretch.written_on(day) == day for day in dates):
            yield ("plan", "rearrange", index), "this changes no day of the plan. Check its dates."


def _unsupplied(scenario: AirScenario, raids: list[tuple[int, RaidOrder]]) -> Iterator[Finding]:
    asked = Counter[int]()
    for index, order in raids:
        if scenario.start <= order.date <= scenario.end:
            week = scenario.week_of(order.date)
            allowed, before = scenario.supply(week), asked[week]
            asked[week] += order.aircraft
            if before <= allowed < asked[week]:
                yield (
                    ("plan", "raids", index),
                    f"week {week} asks for more than the {allowed:,.0f} sorties that it has supplies for, so "
                    "its last raids may not fly. Send fewer, or raise production.attacker_sorties_per_week.",
                )


class Reach(NamedTuple):
    """How far one type can go from one field on a raid, as its warnings reckon it."""

    force: str
    type: str
    field: str
    miles: float
    detour_miles: float
    """How much of that the rendezvous and the route use up."""


class Advice:
    """One raid, judged by what the muster found for it and by that day's roster."""

    def __init__(self, roster: Roster, order: RaidOrder, mustered: Mustered) -> None:
        self.roster, self.order, self.mustered = roster, order, mustered
        bombers = [unit for unit, _, duty in mustered.shares if duty == "bombers"]
        trip = Trip(
            order.target,
            order.time.hour * 60 + order.time.minute,
            order.height_ft,
            mustered.rendezvous.name if mustered.rendezvous else None,
            order.fleet,
            order.route,
            order.speed_mph or min((unit.flies.speed * 60 for unit in bombers), default=None),
            order.route_home or (),
        )
        flying = roster.named(order.bombers, order.fleet) or roster.named(order.free_hunt, order.fleet)
        lead = min((_minutes_out(roster, posting, trip) for posting in _unlike(flying)), default=0)
        self.trip = trip._replace(minute=trip.minute - lead) if order.time_marks == "target" else trip
        self.arrives = self.trip.minute + lead

    def warnings(self, shorts: dict[tuple[Duty, str], Short], too_late: bool) -> Iterator[Finding]:
        roster, order = self.roster, self.order
        if too_late:
            message = "the week's last bomber will have landed, so this won't fly (A1). Send it sooner."
            yield ("time",), message
            return
        least, stretch = (_SLIGHT_AIRCRAFT, _SLIGHT_REACH) if roster.scenario.plan.flown else (1, 1.0)
        for key, name, units, way in self._asked_for():
            may_turn_early = key != "bombers" and (order.feint or (key == "escort" and order.in_relays))
            alike = _unlike(units)
            reach = any(roster.radius_miles(p, way) <= stretch * roster.reach_miles(p, way) for p in alike)
            if units and not (reach or may_turn_early):
                yield (key, name), f"{DUTIES[key]} out of range: {_out_of_range(roster, units, way)}"
            elif (short := shorts.get((key, name))) and short.asked - short.flying >= least:
                yield (
                    (key, name),
                    f"too few aircraft: {short.asked} are asked for on {order.date}, and {short.flying} can "
                    f"fly, since {short.reason}. Ask for fewer, or choose another type, hour or rendezvous.",
                )
        yield from _sense(roster, order, self.trip, self.arrives)

    def reaches(self) -> Iterator[Reach]:
        roster = self.roster
        for key, _, units, way in self._asked_for():
            for p in _unlike(units):
                detour = roster.radius_miles(p, way) - roster.sites.miles(p.field, way.target)
                yield Reach(key, p.type, p.field, roster.reach_miles(p, way), detour)

    def miles_out(self, rendezvous: str) -> int:
        """Rounded up, as in a warning."""
        return ceil(self.roster.sites.miles_by(rendezvous, *self.order.route, self.order.target))

    def _asked_for(self) -> Iterator[tuple[Duty, str, list[Posting], Trip]]:
        """Each force of the order and name in it, with the units that answer and the way that they fly."""
        sent = {unit.name for unit, _, _ in self.mustered.shares}
        for key in DUTIES:
            way = self.trip._replace(pace_mph=None, laden=True) if key == "bombers" else self.trip
            for name in [name for name, asked in getattr(self.order, key).items() if asked]:
                units = self.roster.named([name], self.order.fleet)
                yield key, name, [posting for posting in units if posting.unit in sent] or units, way


def _unlike(postings: list[Posting]) -> Iterable[Posting]:
    """One of each type at each field, since the rest take just as long."""
    return {(posting.flies, posting.field): posting for posting in postings}.values()


def _minutes_out(roster: Roster, posting: Posting, trip: Trip) -> float:
    """From take-off to the target."""
    ferry = roster.sites.miles(posting.field, trip.rendezvous or posting.field)
    crossing = (roster.miles_out(posting, trip) - ferry) / posting.flies.speed
    return posting.flies.approach_minutes(ferry, trip.height_ft) + crossing


def _out_of_range(roster: Roster, units: list[Posting], trip: Trip) -> str:
    best = min(units, key=lambda p: roster.radius_miles(p, trip) - roster.reach_miles(p, trip))
    miles, reach = roster.radius_miles(best, trip), roster.reach_miles(best, trip)
    way = "by this route and the route home, on average" if trip.route_home else "by this route"
    return (
        f"{trip.target} is {ceil(miles)} miles from {best.field} {way}, but a {best.type} reaches "
        f"{int(max(reach, 0))}. Choose a nearer target, a straighter route or another type."
    )


def _sense(roster: Roster, order: RaidOrder, trip: Trip, arrives: float) -> Iterator[Finding]:
    scenario = roster.scenario
    bombers = roster.named(order.bombers, order.fleet)
    dawn, dusk = daylight(scenario, order.date)
    if trip.minute < 0:
        earliest = time_of_day(arrives - trip.minute + 1)
        yield ("time",), f"no raid takes off before midnight, so this will be late. Give {earliest} or later."
    elif not dawn <= arrives % 1440 <= dusk:
        yield (
            ("time",),
            f"taking off at {time_of_day(round(trip.minute))}, this raid arrives at night, when it will hit "
            f"little. Daylight on {order.date} is from {time_of_day(dawn)} to {time_of_day(dusk)}.",
        )
    if bombers and not order.feint and roster.sites.kinds[order.target] == LANDMARK:
        nearest = roster.sites.bombable(order.target)
        yield ("target",), f"{order.target} is a landmark, which bombs can't harm. {nearest} is near it."
    if order.attack != "level" and not (order.laden or order.strafes(roster.sites.kinds[order.target])):
        message = "a free hunt attacks nothing but an airfield, and only low. Send the fighters as bombers."
        yield ("attack",), message
    level_only = [posting.type for posting in bombers if not posting.flies.dives]
    on_field = order.target in scenario.airfields
    flown = roster.sites.rules.airfields.attack(order.attack, on_field, can_dive=not level_only, night=False)
    if order.attack == "dive" and flown == "level":
        yield ("attack",), f"a {level_only[0]} can't dive, so this raid will bomb level. Give attack: level."
    everyone = roster.named([*order.bombers, *order.escort, *order.free_hunt], order.fleet)
    if everyone and order.height_ft > (ceiling := min(posting.kind.ceiling_ft for posting in everyone)):
        yield ("height_ft",), f"{order.height_ft:.0f} ft is above the ceiling of {ceiling:.0f} ft. Fly lower."
