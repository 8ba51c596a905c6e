"""Landing and refuelling, each with its queue (A10, A11, A12).

Every flight comes this way, so the whole turnround is booked as it lands, and costs chores but no events.
"""

from dataclasses import dataclass
from math import ceil

from airwar.air.flying.debrief import Debrief
from airwar.air.flying.losses import Losses
from airwar.air.world import Field, Flight, Job
from airwar.events.air import Land, Refuelled


@dataclass(eq=False, slots=True)
class Turnround(Job):
    losses: Losses
    debrief: Debrief

    def arrive(self, flight: Flight, field: Field) -> None:
        flight.lands_at, now = field, self.clock.now
        if not (flight.aircraft and self.settings.rules.queues_to_land):
            self._land(flight, 0.0)
            return
        landing = self.clock.on_turn(flight.aircraft * self.settings.landing_min)
        if queued := field.runway.book(now, 1, landing) - now:
            self._circle(flight, queued, landing)
        else:
            self._land(flight, landing)

    def _circle(self, flight: Flight, queued: float, landing: float) -> None:
        """One that is running dry comes down out of its turn."""
        circled = queued if queued < flight.fuel else flight.fuel
        flight.fuel -= circled
        self.clock.chore(self.clock.now + circled, lambda down: self._land(down, landing, circled), flight)

    def _land(self, flight: Flight, landing: float, circled: float = 0.0) -> None:
        """Its first aircraft touches down now, and its last after `landing` minutes."""
        field, rules, down = flight.lands_at, self.settings.rules, self.clock.now + landing
        unit, hours = flight.unit, flight.aircraft * (down - flight.took_off) / 60
        unit.hours += hours
        crews = unit.crews - len(unit.novices)
        unit.fatigue += hours / (crews if crews > flight.aircraft else flight.aircraft or 1)
        if flight.stragglers:
            self.losses.limp_in(flight)
        risk = self.settings.accident_chance[unit.side] / flight.freshness
        if crashes := flight.rng.binomial(flight.aircraft, risk if risk < 1.0 else 1.0):
            self.losses.destroy(flight, crashes, self.settings.crash, field.point, flight.raid)
        if self.log.detail:
            state = flight.aircraft, round(flight.fuel, 1), round(circled, 1)
            self.log.record(Land(*flight.names, unit.side, field.name, *state))
        if flight.raid:
            self.debrief.flight_down(flight.raid)
        if not flight.aircraft:
            return
        if rules.basing.out_for_week(field) if unit.flies.fighter else rules.one_mission_a_week:
            unit.held += flight.aircraft
            flight.release(flight.aircraft)
        else:
            flight.down_at = down
            field.parked.append(flight)
            self._refuel(flight, field, down)

    def _refuel(self, flight: Flight, field: Field, time: float) -> None:
        """`work` is the bowser places still needed, which a small field gives a few at a time."""
        settings, bowsers, work = self.settings, field.bowsers, flight.aircraft
        minutes = settings.refuel_min if field is flight.field else settings.rules.diverted_refuel_min
        minutes = self.clock.on_turn(minutes)
        if field.repaired_at > time:
            work = ceil(work / (1 - settings.rules.places_lost * field.damage(time)))
        while work:
            places = work if work < bowsers.places else bowsers.places
            begins = bowsers.book(time, places, minutes)
            flight.queued, time, work = flight.queued + begins - time, begins + minutes, work - places
        if not flight.unit.flies.fighter:
            time += settings.ground.bomber_turnaround_min
        self.clock.chore(time, self._ready, flight)

    def _ready(self, flight: Flight) -> None:
        flight.lands_at.parked.remove(flight)
        aircraft = flight.aircraft
        flight.release(aircraft)
        if self.log.detail:
            self.log.record(Refuelled(*flight.names, flight.lands_at.name, round(flight.queued, 1)))
        if flight.when_refuelled is not None:
            flight.when_refuelled(flight.unit, aircraft, flight.lands_at)
