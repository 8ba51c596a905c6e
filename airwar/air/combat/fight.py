"""What every fight shares, by the equations or by the game's table: who may join, and what it costs."""

from dataclasses import dataclass

from simpy import Event

from airwar.air.combat.guns import Guns
from airwar.air.flying.formation import Formation
from airwar.air.flying.legs import Legs
from airwar.air.flying.losses import Losses
from airwar.air.world import Flight, Job, Raid, RaidBook
from airwar.events.air import Duty, Fight, Jettison


@dataclass(eq=False, slots=True)
class Combat(Job):
    """`equations` and `boardgame` each have their own way to `engage`."""

    book: RaidBook
    legs: Legs
    formation: Formation
    losses: Losses
    guns: Guns

    def disorder(self, raid: Raid) -> float:
        """How much easier than usual a new raid's aircraft will be to hit."""
        return 1.0

    def chooses_for(self, side: str) -> tuple[str, ...]:
        """The sides whose losses this one chooses (A18)."""
        return ()

    def engage(self, raid: Raid, flight: Flight) -> Event | None:
        """A defending flight has found a raid. Returns when it will be free to go home, unless it is now."""
        raise NotImplementedError

    def free_fighters(self, raid: Raid, duty: Duty) -> list[Flight]:
        """A raid's fighters that are on station, armed and not already in a fight."""
        now, free = self.clock.now, []
        for flight in raid.formation if now >= raid.track.departs else ():
            if flight.duty == duty and flight.ammunition > 0.0 and self.at_hand(flight):
                needed = self.settings.rules.fuel.minutes_needed_to_fight(raid.order)
                if needed is None or self.formation.fuel_limit(raid, flight) >= now + needed:
                    free.append(flight)
        return free

    def at_hand(self, flight: Flight) -> int:
        """Its aircraft that are in no fight."""
        free = flight.engaged_until <= self.clock.now or flight.aircraft < flight.spare
        return flight.aircraft if free else flight.spare

    def hunters_near(self, point: complex) -> list[Flight]:
        """Any raid's free hunt attacks what is in reach (A14), but not over its own land (A6)."""
        near: list[Flight] = []
        for raid in self.book.aloft:
            if raid.fighters and (free := self.free_fighters(raid, "free_hunt")):
                there = self.formation.position(raid, free[0], self.clock.now)
                in_reach = abs(there - point) <= self.settings.combat.hunt_reach_miles
                if in_reach and self.theatre.terrain(there) != "hostile":
                    near += free
        return near

    def no_target(self, flight: Flight) -> None:
        reason = f"{self.settings.sides.attacker.people} were already fighting, or leaving"
        self.legs.abort(flight, "no_target", reason)

    def come_down(self, raid: Raid, fighters: list[Flight]) -> None:
        """A raid's fighters that join a low fight take the ground fire first (A8)."""
        if self.formation.is_low(raid, self.clock.now):
            self.guns.fire(raid, fighters, low=True)

    def jettison(self, flight: Flight) -> None:
        """A fighter must drop its bomb to dogfight (A15)."""
        if flight.has_bombs and self.log.detail:
            self.log.record(Jettison(*flight.names))
        flight.has_bombs = False

    def hold(self, raid: Raid, flight: Flight, minutes: float, share: float = 1.0) -> None:
        """Keep some share of a raid's flight in a fight, for as long as its fuel allows (A9)."""
        spare_fuel = self.formation.spare_fuel(raid, flight)
        minutes = self.settings.rules.fuel.fight(flight, minutes, spare_fuel, share)
        flight.ammunition -= self.settings.burst_s
        flight.engaged_until = self.clock.now + minutes

    def scene(self, raid: Raid, flight: Flight, enemy: Flight) -> complex:
        """Where two flights fight."""
        return self.formation.position(raid, enemy, self.clock.now)

    def meet(
        self,
        raid: Raid,
        flight: Flight,
        enemy: Flight,
        engaged: tuple[int, int],
        through: int,
        higher: str | None = None,
        surprise: str | None = None,
    ) -> complex:
        """Journal a fight, and return where it is. From now on that type is known to be in the raid (A5).

        `through` counts the flight's aircraft that no earlier fight has held up.
        """
        point, unit = self.scene(raid, flight, enemy), enemy.unit
        raid.sighted_by, raid.sighted_until = "pilots", self.clock.now + self.settings.sighted_min
        if flight.raid and not flight.engaged:
            flight.engaged = True
            flight.raid.opposed_by += flight.aircraft
            flight.raid.interceptions += 1
        if unit.type not in raid.types_met:
            raid.types_met = (*raid.types_met, unit.type)
        if self.log.detail:
            who = flight.number, flight.unit.name, enemy.number, unit.name, unit.type
            (ours, theirs), (lat, lon, place) = engaged, self.theatre.where(point)
            edges, held_up = (higher, surprise), flight.aircraft - through
            self.log.record(Fight(raid.id, *who, enemy.duty, ours, theirs, *edges, lat, lon, place, held_up))
        return point
