"""Warnings of what a plan may legally ask for, but can't have."""

from collections import Counter
from collections.abc import Iterable, Iterator
from itertools import groupby
from math import ceil

from airwar.air.command.plans.gazetteer import LANDMARK, Gazetteer
from airwar.air.command.plans.orders import count
from airwar.air.command.plans.roster import Posting, Roster, Trip
from airwar.air.scenario import AirScenario
from airwar.air.scenario.names import ANY_FIGHTER
from airwar.air.scenario.plan import RaidOrder
from airwar.air.world.calendar import daylight
from airwar.core.schema import Finding

DUTIES = {"bombers": "bombers", "escort": "escort", "free_hunt": "free hunt"}


def warnings(scenario: AirScenario) -> Iterator[Finding]:
    """Each raid is judged against full-strength units: losses, which no one knows yet, only make it worse."""
    yield from _unplanned(scenario)
    yield from _idle_stretches(scenario)
    yield from _unsupplied(scenario)
    sites, dates = Gazetteer(scenario), f"{scenario.start} to {scenario.end}"
    raids = sorted(
        scenario.plan.arranged(scenario.start, scenario.end), key=lambda pair: (pair[1].date, pair[1].time)
    )
    first_day, last_day = scenario.plan.start or scenario.start, scenario.plan.end or scenario.end
    if (
        not first_day <= scenario.start <= scenario.end <= last_day
    ):  # a part of the plan's own dates is no slip
        first_day, last_day = scenario.start, scenario.end
    if outside := [pair for pair in raids if not first_day <= pair[1].date <= last_day]:
        index, first = outside[0]
        which = f"this raid and {len(outside) - 1} more" if outside[1:] else "this raid"
        message = (
            f"{first.date} is outside {dates}, so {which} won't fly. Change the date, or the start and end."
        )
        yield ("plan", "raids", index, "date"), message
    for day, orders in groupby(raids, key=lambda pair: pair[1].date):
        if scenario.start <= day <= scenario.end:
            roster = Roster(sites, day)
            for index, order in orders:
                trip = _trip(roster, order)
                for path, message in (*_forces(roster, order, trip), *_sense(roster, order, trip)):
                    yield ("plan", "raids", index, *path), message


def _unplanned(scenario: AirScenario) -> Iterator[Finding]:
    """A plan that states no dates is meant for the scenario's, and a commander needs no plan."""
    plan = scenario.plan
    if scenario.players.get(scenario.sides.attacker.name, "plan").lower() != "plan":
        return
    dates = [raid.date for raid in plan.raids]
    first = min([plan.start or scenario.start, *dates])
    last = max([plan.end or scenario.end, *dates])
    written = [plan.written_on(day) for day in scenario.dates]
    if empty := sum(when is not None and not first <= when <= last for when in written):
        yield (
            ("start" if scenario.start < first else "end",),
            f"{empty} of the {scenario.days} days from {scenario.start} to {scenario.end} lie outside "
            f"the plan, which runs from {first} to {last} and has no raids for them. "
            "Change the dates, or give a --diary or --plan that covers them.",
        )


def _idle_stretches(scenario: AirScenario) -> Iterator[Finding]:
    dates = {*scenario.dates, *scenario.plan.days, *(raid.date for raid in scenario.plan.raids)}
    for index, stretch in enumerate(scenario.plan.rearrange):
        if all(stretch.written_on(day) == day for day in dates):
            yield ("plan", "rearrange", index), "this changes no day of the plan. Check its dates."


def _unsupplied(scenario: AirScenario) -> Iterator[Finding]:
    plan, asked = scenario.plan, Counter[int]()
    for index, order in () if plan.flown else plan.arranged(scenario.start, scenario.end):
        if scenario.start <= order.date <= scenario.end:
            week = min(scenario.weeks, (order.date - scenario.start).days // 7 + 1)
            allowed, before = scenario.supply(week), asked[week]
            asked[week] += order.aircraft
            if before <= allowed < asked[week]:
                yield (
                    ("plan", "raids", index),
                    f"week {week} asks for more than the {allowed:,.0f} sorties that it has supplies for, so "
                    "its last raids may not fly. Send fewer, or raise production.attacker_sorties_per_week.",
                )


def _trip(roster: Roster, order: RaidOrder) -> Trip:
    """It forms up over its escort's field, and the units that a plan names come first."""
    bombers = roster.named(order.bombers, order.fleet)
    leading = order.escort or order.free_hunt
    fighters = roster.named(
        sorted(leading, key=lambda n: (n not in roster.scenario.units, n))[:1], order.fleet
    )
    trip = Trip(
        order.target,
        order.time.hour * 60 + order.time.minute,
        order.height_ft,
        order.rendezvous or roster.rendezvous(fighters, order.target),
        order.fleet,
        order.route,
        min((posting.kind.cruise_mph for posting in bombers), default=order.speed_mph),
        order.route_home or (),
    )
    if order.time_marks == "target":
        return trip._replace(minute=trip.minute - _lead_minutes(roster, order, trip))
    return trip


def _lead_minutes(roster: Roster, order: RaidOrder, trip: Trip) -> float:
    flying = roster.named(order.bombers, order.fleet) or roster.named(order.free_hunt, order.fleet)
    return min((_minutes_out(roster, posting, trip) for posting in _unlike(flying)), default=0)


def _forces(roster: Roster, order: RaidOrder, trip: Trip) -> Iterator[Finding]:
    for duty, words in DUTIES.items():
        for name, asked in getattr(order, duty).items():
            units = roster.named([name], order.fleet)
            if name == ANY_FIGHTER:
                units = _sent_first(roster, units, trip)
            able = roster.able(units, trip._replace(pace_mph=None) if duty == "bombers" else trip)
            if duty != "bombers" and (able or order.feint):  # fighters set out even if they must turn early
                sent = {posting.unit for posting in able}
                able += [p for p in units if p.unit not in sent and roster.can_join(p, trip)]
            if units and asked and not able:
                yield (duty, name), f"{words} out of range: {_out_of_range(roster, units, trip)}"
                continue
            busy = min((_busy_minutes(roster, posting, trip) for posting in _unlike(able)), default=0)
            if (found := count(roster.book(able, asked, trip.minute, busy))) < asked:
                why = "are serviceable, within range and free of other raids" if units else "are operational"
                yield (
                    (duty, name),
                    f"too few aircraft: {asked} are asked for on {order.date}, but {found} {why}. "
                    "The raid will fly short. Ask for fewer, or choose another type or hour.",
                )


def _unlike(postings: list[Posting]) -> Iterable[Posting]:
    """One of each type at each field, since the rest take just as long."""
    return {(posting.type, posting.field): posting for posting in postings}.values()


def _sent_first(roster: Roster, fighters: list[Posting], trip: Trip) -> list[Posting]:
    """Any `fighters` means the nearest, so it is no help that a farther type has the range."""
    nearest = min(fighters, key=lambda posting: roster.miles_out(posting, trip), default=None)
    alike = [posting for posting in fighters if nearest and posting.type == nearest.type]
    return fighters if roster.able(alike, trip) else alike


def _minutes_out(roster: Roster, posting: Posting, trip: Trip) -> float:
    """From take-off to the target. It climbs on its way to the rendezvous."""
    scenario, flies = roster.scenario, posting.flies
    ferry = roster.sites.miles(posting.field, trip.rendezvous or posting.field)
    speed, climb = flies.speed, flies.climb_minutes(trip.height_ft)
    crossing = (roster.miles_out(posting, trip) - ferry) / speed
    return max(ferry / speed, climb) + scenario.flying.form_up_min + crossing


def _busy_minutes(roster: Roster, posting: Posting, trip: Trip) -> float:
    ground = roster.scenario.ground
    home = roster.sites.miles_by(trip.target, *trip.route_home, posting.field) / posting.flies.speed
    turnaround = ground.refuel_min if posting.kind.role == "fighter" else ground.bomber_turnaround_min
    return _minutes_out(roster, posting, trip) + home + turnaround


def _out_of_range(roster: Roster, units: list[Posting], trip: Trip) -> str:
    best = min(units, key=lambda p: roster.radius_miles(p, trip) - roster.reach_miles(p, trip))
    miles, reach = roster.radius_miles(best, trip), roster.reach_miles(best, trip)
    if miles <= reach:
        return f"{best.unit} at {best.field} is too far from {trip.rendezvous} to join. Choose another."
    way = "by this route and the route home, on average" if trip.route_home else "by this route"
    return (
        f"{trip.target} is {ceil(miles)} miles from {best.field} {way}, but a {best.type} reaches "
        f"{int(max(reach, 0))}. Choose a nearer target, a straighter route or another type."
    )


def _sense(roster: Roster, order: RaidOrder, trip: Trip) -> Iterator[Finding]:
    scenario = roster.scenario
    bombers = roster.named(order.bombers, order.fleet)
    arrives = trip.minute + _lead_minutes(roster, order, trip)
    dawn, dusk = daylight(scenario, order.date)
    if trip.minute < 0:
        earliest = _clock(arrives - trip.minute + 1)
        yield ("time",), f"no raid takes off before midnight, so this will be late. Give {earliest} or later."
    elif not dawn <= arrives % 1440 <= dusk:
        yield (
            ("time",),
            f"taking off at {_clock(round(trip.minute))}, this raid arrives at night, when it will hit "
            f"little. Daylight on {order.date} is from {_clock(dawn)} to {_clock(dusk)}.",
        )
    if bombers and not order.feint and roster.sites.kinds[order.target] == LANDMARK:
        nearest = roster.sites.bombable(order.target)
        yield ("target",), f"{order.target} is a landmark, which bombs can't harm. {nearest} is near it."
    everyone = roster.named([*order.bombers, *order.escort, *order.free_hunt], order.fleet)
    if everyone and order.height_ft > (ceiling := min(posting.kind.ceiling_ft for posting in everyone)):
        yield ("height_ft",), f"{order.height_ft:.0f} ft is above the ceiling of {ceiling:.0f} ft. Fly lower."


def _clock(minute: float) -> str:
    return f"{int(minute) // 60 % 24:02}:{int(minute) % 60:02}"
