"""Each flight of a raid, from its take-off until it makes for home."""

from dataclasses import dataclass

from simpy import Event

from airwar.air.flying.formation import Formation
from airwar.air.flying.legs import Legs
from airwar.air.flying.recovery import Recovery
from airwar.air.world import Flight, Job, Raid


@dataclass(eq=False, slots=True)
class Flights(Job):
    legs: Legs
    formation: Formation
    recovery: Recovery

    def start_up(self, raid: Raid, flight: Flight, approach: float) -> None:
        """Each flight takes off just in time to reach the rendezvous with the others."""
        flight.unit.missions_today += 1
        due = raid.track.departs - approach
        if due > self.clock.now + 1e-6:
            self.clock.at(due, lambda _: self._take_off(raid, flight, approach))
        else:
            self._take_off(raid, flight, approach)

    def send_relay(self, raid: Raid, flight: Flight) -> None:
        """It flies to where the bombers should be, whatever has become of them."""
        point, height = raid.track.point(flight.joins_at), self.formation.height(raid, flight)
        unit, course = flight.unit, raid.track.furthest
        approach = unit.flies.approach_minutes(abs(point - unit.field.point), height)
        unit.missions_today += 1

        def take_off(_: Event) -> None:
            self._climb(flight, point, approach, height)
            self.clock.at(flight.joins_at, lambda _: self._join(raid, flight, course))

        self.clock.at(flight.joins_at - approach, take_off)

    def _join(self, raid: Raid, flight: Flight, course: float) -> None:
        gone = raid.track.furthest != course or not raid.flying("bombers")
        if gone or raid.rng.chance(self.calendar.sky.scatter):
            reason = "the bombers had turned back" if gone else "it could not find the bombers in the cloud"
            self.legs.abort(flight, "no_contact", reason)
            self._go_home(flight)
            return
        raid.formation.append(flight)
        self.legs.note(flight, "joined", flight.aircraft, flight.point)
        self._keep_station(raid, flight)
        if self.log.detail:
            self.formation.trace(raid, flight, flight.leaves_at)

    def _take_off(self, raid: Raid, flight: Flight, approach: float) -> None:
        station = self.formation.position(raid, flight, raid.track.departs)
        self._climb(flight, station, approach, self.formation.height(raid, flight))
        self._keep_station(raid, flight)

    def _climb(self, flight: Flight, station: complex, minutes: float, height: float) -> None:
        self.legs.take_off(flight)
        climbing = flight.unit.flies.climb_minutes(height) * (self.settings.climb_burn - 1)
        self.legs.fly(flight, "form_up", station, minutes, height, minutes + climbing)

    def _keep_station(self, raid: Raid, flight: Flight) -> None:
        """For as long as the fuel lasts."""
        # One that presses on stays for its last turn's fighting, which itself waits once for latecomers.
        waits = 2 if self.settings.rules.scale.fights_past_limit and raid.order.press_on else 0
        flight.leaves_at = self.formation.leaving_time(raid, flight)
        flight.timer = self.clock.at(flight.leaves_at, lambda _: self._leave(raid, flight, waits))

    def _leave(self, raid: Raid, flight: Flight, waits: int) -> None:
        clock = self.clock
        if waits:
            flight.timer = clock.after(0.0, lambda _: self._leave(raid, flight, waits - 1))
            return
        self.formation.leave(raid, flight)
        if flight.aircraft and flight.engaged_until > clock.now:
            self.legs.fly(flight, "fight", flight.point, flight.engaged_until - clock.now, flight.height, 0.0)
            clock.chore(flight.engaged_until, self._go_home, flight)
        else:
            self._go_home(flight)

    def _go_home(self, flight: Flight) -> None:
        self.recovery.head_for(flight, flight.field)
