"""A defending flight's sortie: scramble, climb, intercept, fight, return, refuel.

Each step sets a timer for the next, since a process would cost two more events a sortie.
"""

from dataclasses import dataclass
from typing import Final

from airwar.air.combat.fight import Combat
from airwar.air.flying.debrief import Debrief
from airwar.air.flying.legs import Legs
from airwar.air.flying.recovery import Recovery
from airwar.air.world import Flight, Job, Plot, Raid, Route, Sites, aircraft_in
from airwar.events.air import Miss

_SHADOW_MIN: Final = 5.0  # how often a shadowing flight thinks again
_FEW_AIRCRAFT: Final = 12


@dataclass(eq=False, slots=True)
class Sorties(Job):
    sites: Sites
    legs: Legs
    combat: Combat
    recovery: Recovery
    debrief: Debrief

    def scramble(
        self, raid: Raid, flight: Flight, plot: Plot, delay: float, wing_leaves: float | None
    ) -> None:
        """From the ground, after some minutes' `delay`."""
        flight.field.parked.append(flight)
        self.clock.after(delay, lambda _: self._start(raid, flight, plot, wing_leaves))

    def _start(self, raid: Raid, flight: Flight, plot: Plot, wing_leaves: float | None) -> None:
        meeting = self._meeting(raid, flight, self.clock.now)
        point = flight.point if meeting is None else raid.track.point(meeting)
        if self.settings.timed_take_off and meeting is not None and not wing_leaves:
            flies, miles = flight.unit.flies, abs(point - flight.point)
            leaves = meeting - max(miles / flies.speed, flies.climb_minutes(raid.height_ft))
            if leaves > self.clock.now + 1:
                self.clock.at(leaves, lambda _: self._start(raid, flight, plot, None))
                return
        flight.field.parked.remove(flight)
        if hitch := self._kept_down(raid, flight, meeting, point):
            self.legs.abort(flight, *hitch)
            flight.unit.sorties_left += flight.aircraft
            flight.release(flight.aircraft)
            self.debrief.flight_down(raid)
            return
        self.legs.take_off(flight)
        if wing_leaves and flight.order and flight.order.rally:
            self._join_wing(raid, flight, plot, self.sites.fields[flight.order.rally].point, wing_leaves)
        elif meeting is None:
            self._vector(raid, flight, plot, None, 1)
        else:  # which has just been found to be in range
            self._intercept(raid, flight, plot, point, meeting - self.clock.now, 1)

    def _kept_down(
        self, raid: Raid, flight: Flight, meeting: float | None, at: complex
    ) -> tuple[str, str] | None:
        """Why a scramble is called off on the ground, if it is."""
        now = self.clock.now
        if not flight.aircraft:
            return "field_wrecked", "it was destroyed on the ground"
        if self.sites.closed(flight.field):
            return "field_wrecked", f"{flight.field.name} was too cratered to take off"
        if meeting is None and now >= raid.track.turns_back:
            return "stood_down", "the raid was already leaving, so the scramble was called off"
        if meeting is not None and self._too_far(flight, at, meeting - now):
            return "stood_down", "the raid was beyond its range, so the scramble was called off"
        return None

    def _join_wing(self, raid: Raid, flight: Flight, plot: Plot, rally: complex, leaves: float) -> None:
        minutes = max(0.0, leaves - self.clock.now)
        self._climb_to(flight, rally, minutes, plot)
        self.clock.after(minutes, lambda _: self.divert(raid, flight, plot))

    def divert(self, raid: Raid, flight: Flight, plot: Plot) -> None:
        """From wherever it is in the air."""
        self._vector(raid, flight, plot, self._meeting(raid, flight, self.clock.now), 1)

    def _vector(self, raid: Raid, flight: Flight, plot: Plot, meeting: float | None, number: int) -> None:
        """Fly the course that the controller gives."""
        track, now = raid.track, self.clock.now
        if meeting is None:  # nobody knows that until the raid is seen to turn
            minutes = max(self.settings.control.search_min, track.turns_back - now)
            way = plot.point - flight.point
            point = flight.point + way * min(0.5, flight.unit.flies.speed * minutes / (2 * abs(way) or 1.0))
        else:
            point, minutes = track.point(meeting), meeting - now
        if self._too_far(flight, point, minutes):
            self._give_up(raid, flight, "fuel", "it had too little fuel to reach the raid and get home")
        elif meeting is None:
            self._climb_to(flight, point, minutes, plot)
            reason = "it could not reach the raid before it left"
            self.clock.after(minutes, lambda _: self._give_up(raid, flight, "too_late", reason))
        else:
            self._intercept(raid, flight, plot, point, minutes, number)

    def _intercept(
        self, raid: Raid, flight: Flight, plot: Plot, at: complex, minutes: float, vectors: int
    ) -> None:
        course = raid.track.furthest
        self._climb_to(flight, at, minutes, plot)
        self.clock.after(minutes, lambda _: self._search(raid, flight, plot, course, vectors))

    def _search(self, raid: Raid, flight: Flight, plot: Plot, course: float, vectors: int) -> None:
        """At the end of a vector it fights, or is given another while there is a controller to give it."""
        flight.directed = flight.field.sector not in self.sites.knocked_out
        control, reason = self.settings.control, self._missed(raid, flight, course)
        if reason is None:
            self._close(raid, flight, 0.0)
            return
        if self.log.detail:
            self.log.record(Miss(*flight.names, reason, *self.theatre.where(flight.point)))
        again = flight.directed and vectors < control.vectors
        meeting = self._meeting(raid, flight, self.clock.now + control.search_min) if again else None
        if meeting is None:
            self._give_up(raid, flight, "no_contact", "it never found the raid, and was recalled")
        else:
            self._vector(raid, flight, plot, meeting, vectors + 1)

    def _close(self, raid: Raid, flight: Flight, waited: float) -> None:
        """It has the raid in sight, and attacks unless it can outwait the escort."""
        if waited < self.settings.wait_for_escort_min and self._can_shadow(raid, flight):
            if not waited:
                self.legs.note(flight, "shadowing", flight.aircraft, flight.point)
            ahead = raid.track.point(self.clock.now + _SHADOW_MIN)
            self.legs.fly(flight, "search", ahead, _SHADOW_MIN, flight.height, _SHADOW_MIN)
            self.clock.after(_SHADOW_MIN, lambda _: self._close(raid, flight, waited + _SHADOW_MIN))
        elif over := self.combat.engage(raid, flight):
            over.callbacks.append(lambda _: self._break_off(raid, flight))
        else:
            self._break_off(raid, flight)

    def _can_shadow(self, raid: Raid, flight: Flight) -> bool:
        """Not until the bombs have fallen, nor out to sea, nor with the fuel that it needs to fight."""
        track, now = raid.track, self.clock.now
        then = now + _SHADOW_MIN
        return bool(
            raid.flying("escort")
            and not now < track.turns_back <= then
            and then < track.homebound(self._line(track.back, flight))
            and not self._too_far(flight, track.point(then), _SHADOW_MIN + self.settings.combat.fight_min)
        )

    def _give_up(self, raid: Raid, flight: Flight, code: str, reason: str) -> None:
        self.legs.abort(flight, code, reason)
        self._break_off(raid, flight)

    def _break_off(self, raid: Raid, flight: Flight) -> None:
        raid.fighters_gone += flight.order.aircraft if flight.order else 0
        nearest = self.recovery.nearest_open(flight) if self.settings.land_away else None
        self.recovery.head_for(flight, nearest or flight.field)

    def _too_far(self, flight: Flight, point: complex, minutes: float) -> bool:
        settings, miles = self.settings, abs(point - flight.field.point)
        if self.settings.land_away:
            miles = self.theatre.bases_near(self.theatre.hex_at(point), True)[0][0]
        burn = settings.combat_burn if _chasing(flight, point, minutes) else settings.climb_burn
        return minutes * burn + miles / flight.unit.flies.speed + settings.reserve_min > flight.fuel

    def _meeting(self, raid: Raid, flight: Flight, earliest: float) -> float | None:
        """When it can meet the raid: at its height (A7), and clear of the hostile coast (A6)."""
        track, now, flies = raid.track, self.clock.now, flight.unit.flies
        route, beyond = track.route, self._line(track.route, flight)
        back_to = beyond if track.back is route else self._line(track.back, flight)
        height = raid.height_ft
        climbed = now + flies.climb_minutes(height, flight.height) if height > flight.height else earliest
        ready = climbed if climbed > earliest else earliest
        meeting = track.meeting(flight.point, now, flies.speed, ready, beyond, back_to)
        if meeting is None and flies.chase_speed > flies.speed:  # it opens up once it has its height
            lag = (ready - now) * (1 - flies.speed / flies.chase_speed)
            meeting = track.meeting(flight.point, now + lag, flies.chase_speed, ready, beyond, back_to)
        if raid.attack == "dive" or raid.attack == "low":  # A8: no need to climb for those who come down
            low_miles = self.settings.flying.low_miles
            low_stretch, climbs_away = max(beyond, route.length - low_miles), track.back.length - low_miles
            low_back_to = max(back_to, climbs_away)
            low = track.meeting(flight.point, now, flies.speed, earliest, low_stretch, low_back_to)
            meeting = low if meeting is None or (low is not None and low < meeting) else meeting
            ready_now = self.settings.rules.scale.meets_divers_at_take_off and earliest <= now
            near = ready_now and abs(track.point(now) - flight.point) <= low_miles
            if near and track.miles(now) >= low_stretch:
                return now
        return self.clock.on_turn(meeting) if meeting else meeting

    def _line(self, route: Route, flight: Flight) -> float:
        """The miles along a route from which it may fight."""
        inland = flight.order.inland_miles if flight.order else 0.0
        offshore = route.coast - self.settings.offshore_miles
        line = min(route.coast + inland, route.length) if inland else offshore
        return line if line > route.clear else route.clear

    def _climb_to(self, flight: Flight, point: complex, minutes: float, plot: Plot) -> None:
        """The controller sends it a little above the height that he was told."""
        flies = flight.unit.flies
        climbing = flies.climbing(flight.height, plot.height_ft + self.settings.above_bombers_ft["escort"])
        climbing = 0.0 if climbing < 0.0 else climbing if climbing < minutes else minutes
        level_burn = self.settings.combat_burn if _chasing(flight, point, minutes) else 1.0
        fuel = minutes * level_burn + climbing * (self.settings.climb_burn - level_burn)
        self.legs.fly(flight, "intercept", point, minutes, flies.height_after(flight.height, climbing), fuel)

    def _missed(self, raid: Raid, flight: Flight, course: float) -> str | None:
        """Why the pilots saw nothing, or None if they did. Each hindrance takes its share of one draw."""
        control, track, now = self.settings.control, raid.track, self.clock.now
        if not (aircraft := aircraft_in(raid.formation)):
            return "nothing was left of the raid"
        if track.furthest != course:
            return "the raid had turned back"
        if track.miles(now) < track.route_at(now).clear - 1e-6:
            return "the raid was back over its own coast"
        draw, chance = flight.rng.random(), 1.0
        if self.calendar.dark(now) and draw >= (chance := self.settings.scenario.weather.night_contact):
            return "it was dark"
        hidden = now >= raid.sighted_until
        if hidden and not raid.tracked and draw >= (chance := chance * control.untracked_contact):
            return "the plot had been lost"
        cut_off = self.sites.fields[flight.field.sector].damage(now) if flight.directed else 1.0
        if cut_off and draw >= (chance := chance * (1 - cut_off * (1 - control.standby_contact))):
            if cut_off == 1.0:
                return "its sector's operations room had been bombed"
            return "bombs had cut its sector's lines"
        clouded = hidden and raid.height_ft >= self.settings.cloud_base_ft
        if clouded and draw >= (chance := chance * self.calendar.sky.contact):
            return "cloud hid the raid"
        smallness = control.half_seen_aircraft / aircraft  # ones and twos keep to the cloud
        chance = chance / (1 + smallness * smallness)
        if draw >= chance and aircraft <= _FEW_AIRCRAFT:  # more are missed as often, for the reasons below
            return "so few aircraft were hard to spot"
        wide = control.wide_aircraft
        looks = (aircraft / wide if wide and aircraft > wide else 1.0) + (0.0 if hidden else 1.0)
        if draw >= chance * (1 - (1 - control.contact_chance) ** looks):
            return "the plot was out of date, and the vector missed" if hidden else "it looked the wrong way"
        return None


def _chasing(flight: Flight, point: complex, minutes: float) -> bool:
    """Whether it must open up to get there in time."""
    flies = flight.unit.flies
    return flies.chase_speed > 0.0 and abs(point - flight.point) > flies.speed * minutes + 1e-6
