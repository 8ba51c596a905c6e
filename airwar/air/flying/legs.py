"""What flights of both sides do: taking off, flying a leg, and giving up."""

from airwar.air.world import Flight, Job
from airwar.events.air import Abort, Change, Corner, Manoeuvre, Move, Phase, Takeoff

Waypoint = tuple[float, complex, float, float]
"""Time, point, height and fuel."""


class Legs(Job):
    def take_off(self, flight: Flight) -> None:
        unit, raid = flight.unit, flight.raid
        flight.took_off = self.clock.now
        name, night = (raid.id, raid.night) if raid else (None, False)
        field = flight.field.name
        takeoff = Takeoff(
            flight.number, name, unit.side, unit.name, unit.type, flight.aircraft, flight.duty, field, night
        )
        self.log.record(takeoff)

    def fly(
        self, flight: Flight, phase: Phase, to: complex, minutes: float, height: float, fuel: float
    ) -> None:
        """Begin a straight leg that burns `fuel`. The flight's state becomes that at the leg's end."""
        left = flight.fuel - fuel if flight.fuel > fuel else 0.0
        if self.log.detail:
            now = self.clock.now
            start = now, flight.point, flight.height, flight.fuel
            self.trace(flight, phase, [start, (now + self.clock.on_turn(minutes), to, height, left)])
        flight.point, flight.height, flight.fuel = to, height, left

    def trace(self, flight: Flight, phase: Phase, path: list[Waypoint]) -> None:
        """Journal where a flight will be."""
        corners = [
            Corner(round(t, 2), *self.theatre.lat_lon(point), round(height), round(max(0.0, fuel), 1))
            for t, point, height, fuel in path
        ]
        self.log.record(Move(flight.number, phase, flight.aircraft, corners))

    def note(self, flight: Flight, what: Change, aircraft: int, point: complex) -> None:
        if self.log.detail:
            where = self.theatre.where(point)
            self.log.record(Manoeuvre(*flight.names, flight.unit.side, what, aircraft, *where))

    def abort(self, flight: Flight, code: str, reason: str) -> None:
        if self.log.detail:
            self.log.record(Abort(*flight.names, flight.unit.side, code, reason))

    def abort_raid(self, raid: str, code: str, reason: str) -> None:
        self.log.record(Abort(None, raid, None, self.settings.attacker, code, reason))
