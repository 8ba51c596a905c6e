"""Getting home: diverting, and running dry (A9, A10)."""

from dataclasses import dataclass

from airwar.air.flying.legs import Legs
from airwar.air.flying.losses import Losses
from airwar.air.flying.turnround import Turnround
from airwar.air.world import Field, Flight, Job, Sites
from airwar.events.air import Divert


@dataclass(eq=False, slots=True)
class Recovery(Job):
    sites: Sites
    legs: Legs
    losses: Losses
    turnround: Turnround

    def head_for(self, flight: Flight, field: Field) -> None:
        """From `flight.point`."""
        cratered = field.name in self.sites.cratered
        overhead = field.point == flight.point
        if not flight.aircraft or (overhead and not (cratered and self.sites.closed(field))):
            self.turnround.arrive(flight, field)
            return
        minutes = _minutes_to(flight, field)
        short_of_fuel = flight.fuel - minutes < self.settings.spread_min
        if short_of_fuel or cratered:
            self._eke_out(flight, self._divert(flight, field, short_of_fuel))
        else:
            self._fly_to(flight, field, minutes)

    def _fly_to(self, flight: Flight, field: Field, minutes: float) -> None:
        if flight.aircraft and minutes:
            self.legs.fly(flight, "home", field.point, minutes, 0.0, minutes)
            flight.lands_at = field
            self.clock.chore(self.clock.now + minutes, self._look_again, flight)
        else:
            self.turnround.arrive(flight, field)

    def _look_again(self, flight: Flight) -> None:
        """The field may have closed while it was on its way."""
        if flight.lands_at.name in self.sites.cratered:
            self.head_for(flight, flight.lands_at)
        else:
            self.turnround.arrive(flight, flight.lands_at)

    def _divert(self, flight: Flight, field: Field, short_of_fuel: bool) -> Field:
        other, closed = self.nearest_open(flight), self.sites.closed(field)
        if other is None or other is field or not (short_of_fuel or closed):
            return field
        if not closed and abs(other.point - flight.point) >= abs(field.point - flight.point):
            return field
        if self.log.detail:
            reason = f"{field.name} is cratered" if closed else f"too little fuel to reach {field.name}"
            self.log.record(Divert(*flight.names, other.name, reason))
        return other

    def nearest_open(self, flight: Flight) -> Field | None:
        for _, name in self.theatre.bases_near(self.theatre.hex_at(flight.point), flight.unit.defends):
            if not self.sites.closed(self.sites.fields[name]):
                return self.sites.fields[name]
        return None

    def _eke_out(self, flight: Flight, field: Field) -> None:
        """Fuel varies evenly about the leader's, so those with the least come down short of the field."""
        minutes, spread = _minutes_to(flight, field), self.settings.spread_min
        spare = flight.fuel - minutes
        chance = min(1.0, (spread - spare) / (2 * spread)) if spread else 1.0
        dry = flight.rng.binomial(flight.aircraft, chance) if spare < spread - 1e-6 else 0
        if not dry:
            self._fly_to(flight, field, minutes)
            return
        lasts = max(0.0, (flight.fuel - spread + min(minutes, flight.fuel + spread)) / 2)
        start = flight.point
        point = start + (field.point - start) * (lasts / minutes if minutes else 0.0)
        self.legs.fly(flight, "home", point, lasts, 0.0, lasts)
        left = minutes - lasts + (spare + spread) / 2  # the mean of those who had enough
        # Any land makes a hex land, so the true coast lies about half a hex further on than the map's.
        point += (start - point) * min(1.0, self.theatre.overlay.hex_miles / 2 / (abs(start - point) or 1.0))
        flight.lands_at = field
        self.clock.chore(self.clock.now + lasts, lambda low: self._run_dry(low, dry, point, left), flight)

    def _run_dry(self, flight: Flight, dry: int, point: complex, fuel_left: float) -> None:
        over_own_ground = self.theatre.terrain(point) == ("home" if flight.unit.defends else "hostile")
        if over_own_ground and self.settings.rules.fuel.force_lands:
            self.losses.damage(flight, dry, "fuel", flight.raid)
        else:
            self.losses.destroy(flight, dry, "fuel", point, flight.raid)
        if flight.aircraft:
            flight.fuel = fuel_left
        self._fly_to(flight, flight.lands_at, _minutes_to(flight, flight.lands_at))


def _minutes_to(flight: Flight, field: Field) -> float:
    return abs(field.point - flight.point) / flight.unit.flies.speed
