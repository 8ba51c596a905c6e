"""Warnings of what a plan may legally ask for, but can't have."""

from collections.abc import Iterator
from itertools import groupby

from airwar.air.plans.gazetteer import LANDMARK, Gazetteer
from airwar.air.plans.limits import daylight
from airwar.air.plans.roster import Posting, Roster, Trip
from airwar.air.scenario import AirScenario
from airwar.air.scenario.plan import RaidOrder
from airwar.core.schema import Finding

DUTIES = {"bombers": "bombers", "escort": "escort", "free_hunt": "free hunt"}


def warnings(scenario: AirScenario) -> Iterator[Finding]:
    """Each raid is judged against full-strength units: losses, which no one knows yet, only make it worse."""
    sites = Gazetteer(scenario)
    raids = sorted(enumerate(scenario.plan.raids), key=lambda pair: (pair[1].date, pair[1].time))
    for day, orders in groupby(raids, key=lambda pair: pair[1].date):
        roster = Roster(sites, day) if scenario.start <= day <= scenario.end else None
        for index, order in orders:
            if roster:
                findings = [*_forces(roster, order), *_sense(roster, order)]
            else:
                message = f"{day} is outside {scenario.start} to {scenario.end}, so this raid won't fly."
                findings = [(("date",), f"{message} Change the date, or the start and end.")]
            yield from ((("plan", "raids", index, *path), message) for path, message in findings)


def _trip(roster: Roster, order: RaidOrder) -> Trip:
    bombers = roster.named(order.bombers, order.fleet)
    fighters = roster.named([*order.escort, *order.free_hunt], order.fleet)
    return Trip(
        order.target,
        order.time.hour * 60 + order.time.minute,
        order.rendezvous or roster.rendezvous(fighters, order.target),
        order.fleet,
        order.route,
        min((posting.kind.cruise_mph for posting in bombers), default=order.speed_mph),
    )


def _forces(roster: Roster, order: RaidOrder) -> Iterator[Finding]:
    trip = _trip(roster, order)
    for duty, words in DUTIES.items():
        for name, asked in getattr(order, duty).items():
            units = roster.named([name], order.fleet)
            able = roster.able(units, trip._replace(pace_mph=None) if duty == "bombers" else trip)
            if order.feint:  # it turns back at the coast, so the target's distance is no matter
                able = able or units
            if units and asked and not able:
                yield (duty, name), f"{words} out of range: {_out_of_range(roster, units, trip, name)}"
            elif (found := sum(count for _, count in roster.book(able, asked, trip.minute))) < asked:
                why = "are serviceable, within range and free of other raids" if units else "are operational"
                yield (
                    (duty, name),
                    f"too few aircraft: {asked} are asked for on {order.date}, but {found} {why}. "
                    "The raid will fly short. Ask for fewer, or choose another type or hour.",
                )


def _out_of_range(roster: Roster, units: list[Posting], trip: Trip, name: str) -> str:
    best = min(units, key=lambda p: roster.radius_miles(p, trip) - roster.reach_miles(p, trip))
    miles, reach = roster.radius_miles(best, trip), roster.reach_miles(best, trip)
    if miles <= reach:
        return f"{name} at {best.field} is too far from the rendezvous at {trip.rendezvous}. Choose another."
    return (
        f"{trip.target} is {miles:.0f} miles from {best.field} by this route, but {name} reaches "
        f"{max(reach, 0):.0f}. Choose a nearer target, a straighter route or another type."
    )


def _sense(roster: Roster, order: RaidOrder) -> Iterator[Finding]:
    scenario, trip = roster.scenario, _trip(roster, order)
    bombers = roster.named(order.bombers, order.fleet)
    flying = bombers or roster.named(order.free_hunt, order.fleet)
    hours = min((roster.miles_out(p, trip) / p.kind.cruise_mph for p in flying), default=0)
    dawn, dusk = daylight(scenario, order.date)
    ready = scenario.flying.form_up_min + min(
        (order.height_ft / p.kind.climb_ft_per_min for p in flying), default=0
    )
    if not dawn <= (trip.minute + ready + 60 * hours) % 1440 <= dusk:
        yield (
            ("time",),
            f"taking off at {order.time:%H:%M}, this raid arrives at night, when it will hit little. "
            f"Daylight on {order.date} is from {_clock(dawn)} to {_clock(dusk)}.",
        )
    if bombers and not order.feint and roster.sites.kinds[order.target] == LANDMARK:
        nearest = roster.sites.bombable(order.target)
        yield ("target",), f"{order.target} is a landmark, which bombs can't harm. {nearest} is near it."
    everyone = roster.named([*order.bombers, *order.escort, *order.free_hunt], order.fleet)
    if everyone and order.height_ft > (ceiling := min(posting.kind.ceiling_ft for posting in everyone)):
        yield ("height_ft",), f"{order.height_ft:.0f} ft is above the ceiling of {ceiling:.0f} ft. Fly lower."


def _clock(minute: float) -> str:
    return f"{int(minute) // 60 % 24:02}:{int(minute) % 60:02}"
