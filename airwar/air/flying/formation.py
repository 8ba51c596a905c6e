"""An attacking flight's place in its raid: where it flies, how long its fuel lets it stay, and leaving."""

import math
from dataclasses import dataclass
from typing import Final

from airwar.air.flying.legs import Legs
from airwar.air.scenario.plan import RaidOrder
from airwar.air.world import Flight, Job, Raid
from airwar.events.air import Duty

_CLOSE_ENOUGH_MIN: Final = 0.1


@dataclass(eq=False, slots=True)
class Formation(Job):
    legs: Legs

    def is_low(self, raid: Raid, time: float) -> bool:
        """Dive-bombers and low attackers come down round the target (A8)."""
        if raid.attack != "dive" and raid.attack != "low":
            return False
        return raid.track.miles(time) >= raid.track.route_at(time).length - self.settings.flying.low_miles

    def cruising_height(self, order: RaidOrder, duty: Duty) -> float:
        above = self.settings.above_bombers_ft[duty]
        return order.height_ft + above if above and order.bombers else order.height_ft

    def height(self, raid: Raid, flight: Flight, time: float | None = None) -> float:
        """At a time or, with none, on the way."""
        height = raid.height_ft
        if flight.duty != "bombers":
            height = self.cruising_height(raid.order, flight.duty)
        elif time is not None and self.is_low(raid, time):
            height = min(height, self.settings.flying.low_ft)
        return height if height < flight.unit.flies.ceiling else flight.unit.flies.ceiling

    def position(self, raid: Raid, flight: Flight, time: float) -> complex:
        """A free hunt flies a hex out on the bombers' flank (A14)."""
        point = raid.track.point(time)
        if flight.duty == "free_hunt" and raid.bombers:
            return point + raid.track.route.headings[-1] * 1j * self.settings.flying.hunt_aside_miles
        return point

    def spare_fuel(self, raid: Raid, flight: Flight) -> float:
        """What it has now beyond its reserve and the way home."""
        now = self.clock.now
        if flight.relay:
            return self._spare_in_relay(raid, flight, now)
        miles = raid.track.miles(now) + _last_leg(raid, flight)
        return _fuel_at(raid, flight, now) - self.settings.reserve_min - miles / flight.unit.flies.speed

    def fuel_limit(self, raid: Raid, flight: Flight) -> float:
        """When it will have just its reserve, and the fuel to fly home the way it came (A9)."""
        if flight.relay:
            return self._limit_in_relay(raid, flight)
        track, flies = raid.track, flight.unit.flies
        own, rate = flies.speed, flies.burn(track.speed)
        spare = flight.fuel - self.settings.reserve_min - _last_leg(raid, flight) / own
        minutes = spare / (rate + track.speed / own)
        if minutes * track.speed > track.furthest:  # homebound, it runs short only by a slower pace
            wasted, spare = rate - track.speed / own, spare - (track.furthest + track.miles_back) / own
            minutes = spare / wasted if wasted > 1e-9 else math.inf if spare > -1e-6 else 0.0
            if track.back is not track.route:  # if that way is too long for it, it goes straight home
                minutes = max(minutes, track.turns_back - track.departs)
        return track.departs + minutes

    def _spare_in_relay(self, raid: Raid, flight: Flight, time: float) -> float:
        home = abs(raid.track.point(time) - flight.field.point) / flight.unit.flies.speed
        return _fuel_at(raid, flight, time) - self.settings.reserve_min - home

    def _limit_in_relay(self, raid: Raid, flight: Flight) -> float:
        """It goes straight home from wherever the route has led, so the time is found by halving."""
        early, late = self.clock.now, flight.stays_until
        if self._spare_in_relay(raid, flight, late) >= 0:
            return late
        while late - early > _CLOSE_ENOUGH_MIN:
            middle = (early + late) / 2
            enough = self._spare_in_relay(raid, flight, middle) >= 0
            early, late = (middle, late) if enough else (early, middle)
        return early

    def leaving_time(self, raid: Raid, flight: Flight) -> float:
        """A flight that can't go on after its present fight drops out at once, and finishes it alone."""
        clock, track = self.clock, raid.track
        if not flight.aircraft or flight.broken or flight.scattered or _guns_empty(flight):
            return clock.now
        limit, stays, rules = self.fuel_limit(raid, flight), flight.stays_until, self.settings.rules
        time = rules.scale.last_in_formation(limit if limit < stays else stays, track, clock)
        if time < flight.engaged_until:
            return rules.fuel.leaves_at(flight, clock.now)
        return time if time > track.departs else track.departs

    def replan(self, raid: Raid, flight: Flight) -> None:
        """After a fight or a change of course, work out again when a flight will leave."""
        if flight.timer is not None:
            time = self.leaving_time(raid, flight)
            if time != flight.leaves_at or not self.settings.rules.scale.skips_idle_waits:
                flight.timer, flight.leaves_at = self.clock.move(flight.timer, time), time
            if self.log.detail and flight.aircraft:
                self.trace(raid, flight, time)

    def trace(self, raid: Raid, flight: Flight, until: float) -> None:
        now, track = self.clock.now, raid.track
        corners = track.corners()
        if flight.duty == "bombers" and raid.attack != "level":  # show the dive where it is made
            low_miles = self.settings.flying.low_miles
            down, up = track.route.length - low_miles - 0.01, track.back.length - low_miles - 0.01
            corners = sorted([*corners, track.outbound(down), track.homebound(up)])
        times = [now, *[time for time in corners if now < time < until], max(now, until)]
        path = [
            (t, self.position(raid, flight, t), self.height(raid, flight, t), _fuel_at(raid, flight, t))
            for t in times
        ]
        self.legs.trace(flight, "raid", path)

    def leave(self, raid: Raid, flight: Flight) -> None:
        """Drop out of the formation, saying why if it is early."""
        now, track = self.clock.now, raid.track
        if self.log.detail and flight.aircraft:
            free = max(now, flight.engaged_until) + self.settings.rules.scale.turn_min
            early = free < track.disperses - 0.01
            if flight.broken:
                what = "makes for home" if raid.outcome == "bombed" else "dropped its bombs"
                self.legs.abort(flight, "broken_up", f"broken up by fighters, it {what}")
            elif early and flight.scattered:
                minutes = max(2, round(flight.engaged_until - now))
                self.legs.abort(flight, "scattered", f"it is scattered in a fight of about {minutes} minutes")
            elif early and _guns_empty(flight):
                self.legs.abort(flight, "ammunition", "out of ammunition")
            elif early and now >= flight.stays_until - 0.01 and flight.relay:
                self.legs.abort(flight, "relieved", "it has flown its stretch of the route")
            elif early and now >= flight.stays_until - 0.01:
                self.legs.abort(flight, "weather", f"it could not go on in {self.calendar.weather} weather")
            elif early and flight.engaged_until > now:
                self.legs.abort(flight, "fuel", "drawn into a long fight, it had too little fuel to rejoin")
            elif early:
                self.legs.abort(flight, "fuel", "down to the fuel that it needed to get home")
        flight.timer, flight.point = None, self.position(raid, flight, now)
        fuel = _fuel_at(raid, flight, now)
        flight.fuel = fuel if fuel > 0.0 else 0.0
        raid.formation.remove(flight)
        if now < track.turns_back and (
            not raid.formation or (flight.duty == "bombers" and not raid.flying("bombers"))
        ):
            self._turn_back(raid)

    def _turn_back(self, raid: Raid) -> None:
        """With no bombers left, the fighters have nothing to go on for."""
        raid.track.turn_at(raid.track.miles(self.clock.now))
        if raid.bombers and self.log.detail:
            self.legs.abort_raid(raid.id, "turned_back", "no bombers were left with the formation")
        for flight in raid.formation:
            self.replan(raid, flight)


def _fuel_at(raid: Raid, flight: Flight, time: float) -> float:
    return flight.fuel - (time - flight.joins_at) * flight.unit.flies.burn(raid.track.speed)


def _last_leg(raid: Raid, flight: Flight) -> float:
    """Miles from the rendezvous to its own field."""
    return abs(raid.track.route.points[0] - flight.field.point)


def _guns_empty(flight: Flight) -> bool:
    """Only escorts and hunters go home for that."""
    return flight.ammunition <= 0.0 and flight.duty != "bombers"
