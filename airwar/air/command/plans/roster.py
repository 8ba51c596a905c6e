"""The attacker's order of battle on one date, before any losses, as a staff officer would book it."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from datetime import date
from typing import NamedTuple

from airwar.air.command.plans.gazetteer import Gazetteer, diary_rules
from airwar.air.scenario.forces import AircraftType
from airwar.air.scenario.names import ANY_BOMBER, ANY_FIGHTER
from airwar.air.world.handling import Handling

_ANY = {"bomber": ANY_BOMBER, "fighter": ANY_FIGHTER}


@dataclass
class Posting:
    unit: str
    type: str
    kind: AircraftType
    flies: Handling
    field: str
    fleet: str | None
    ready: int
    booked: list[tuple[float, float, int]]
    """When each booking begins and ends, and its aircraft."""

    @property
    def flown(self) -> int:
        return sum(number for _, _, number in self.booked)


class Trip(NamedTuple):
    target: str
    minute: float
    height_ft: float
    rendezvous: str | None = None
    """With none, each unit flies straight from its own field."""
    fleet: str | None = None
    route: Sequence[str] = ()
    pace_mph: float | None = None
    """The speed of the bombers that fighters must keep with."""
    route_home: Sequence[str] = ()
    laden: bool = False
    """A bomb costs a fighter some of its endurance (A15)."""


class Roster:
    def __init__(self, sites: Gazetteer, day: date, share: float = 1, reach_share: float = 1) -> None:
        """A planner counts on only a `reach_share` of the fighters' reach, and a `share` of the aircraft.

        He counts on all of the northern fleet's, since it seldom flies.
        """
        self.sites, self.scenario, self.reach_share = sites, sites.scenario, reach_share
        scenario, posted = sites.scenario, sites.scenario.postings_on(day)
        delivered = [delivery for delivery in scenario.deliveries.values() if delivery.date < day]
        handling = sites.rules.units_on(scenario, day)
        self.postings: list[Posting] = []
        self._named: dict[tuple[frozenset[str], str | None], list[Posting]] = {}
        for name, unit in scenario.units.items():
            kind, (_, base, active) = scenario.types[unit.type], posted[name]
            if active and not scenario.defends(kind):
                aircraft = unit.aircraft + sum(sent.aircraft for sent in delivered if name in sent.units)
                crews = unit.crews + sum(sent.crews for sent in delivered if name in sent.units)
                fleet = scenario.airfields[base].group
                rested = scenario.diary_rules and fleet == scenario.diary_rules.northern_fleet
                serviceable = round(aircraft * (1 - scenario.maintenance.share) * (1 if rested else share))
                ready = min(serviceable, crews)
                self.postings.append(Posting(name, unit.type, kind, handling[name], base, fleet, ready, []))

    def named(self, names: Iterable[str], fleet: str | None = None) -> list[Posting]:
        """The units that answer to any of a plan's names: a unit, a type, `bombers` or `fighters`."""
        wanted = frozenset(names)
        if (wanted, fleet) not in self._named:
            self._named[wanted, fleet] = [
                p
                for p in self.postings
                if p.unit in wanted
                or (fleet in (None, p.fleet) and (p.type in wanted or _ANY.get(p.kind.role) in wanted))
            ]
        return list(self._named[wanted, fleet])

    def fighters(self, fleet: str | None = None) -> list[Posting]:
        """Those that may escort or hunt."""
        return [p for p in self.named([ANY_FIGHTER], fleet) if not self.scenario.units[p.unit].bombs_only]

    def miles_out(self, posting: Posting, trip: Trip) -> float:
        return self.sites.miles_by(posting.field, trip.rendezvous or posting.field, *trip.route, trip.target)

    def radius_miles(self, posting: Posting, trip: Trip) -> float:
        """Half the round trip, which is what a type's reach measures."""
        home = self.sites.miles_by(trip.target, *trip.route_home, posting.field)
        return (self.miles_out(posting, trip) + home) / 2

    def reach_miles(self, posting: Posting, trip: Trip) -> float:
        if posting.kind.role != "fighter":
            return posting.flies.reach_miles(trip.height_ft)
        return posting.flies.reach_miles(trip.height_ft, trip.pace_mph, trip.laden) * self.reach_share

    def can_join(self, posting: Posting, trip: Trip) -> bool:
        if posting.flies.fighter:
            return posting.flies.can_ferry(self.sites.miles(posting.field, trip.rendezvous or posting.field))
        return posting.flies.can_return(self.miles_out(posting, trip))

    def able(self, postings: Iterable[Posting], trip: Trip) -> list[Posting]:
        """Those that can fly the trip and get home, nearest first."""
        near = sorted(postings, key=lambda posting: self.miles_out(posting, trip))
        alike = {posting.flies: posting for posting in near}
        reach = {flies: self.reach_miles(posting, trip) for flies, posting in alike.items()}
        return [p for p in near if self.can_join(p, trip) and self.radius_miles(p, trip) <= reach[p.flies]]

    def free(self, posting: Posting, minute: float) -> int:
        ends = minute + self._busy(posting)
        busy = sum(number for start, end, number in posting.booked if start < ends and minute < end)
        return max(0, posting.ready - busy)

    def book(self, postings: Iterable[Posting], number: int, minute: float) -> list[tuple[Posting, int]]:
        """Take up to `number` aircraft from the units, in their order."""
        taken = []
        for posting in postings:
            if number and (count := min(number, self.free(posting, minute))):
                posting.booked.append((minute, minute + self._busy(posting), count))
                taken.append((posting, count))
                number -= count
        return taken

    def _busy(self, posting: Posting) -> float:
        rules = diary_rules(self.scenario)
        return rules.fighter_cycle_min if posting.flies.fighter else rules.bomber_cycle_min
