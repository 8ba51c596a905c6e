"""A raid, from take-off until each flight makes for home."""

from dataclasses import dataclass

from airwar.air.attack.muster import Muster, Share
from airwar.air.combat.bombing import Bombing
from airwar.air.combat.fight import Combat
from airwar.air.defence.radar import Radar
from airwar.air.flying.formation import Formation
from airwar.air.flying.legs import Legs
from airwar.air.flying.recovery import Recovery
from airwar.air.scenario.plan import RaidOrder
from airwar.air.world.calendar import DAY
from airwar.air.world.forces import Forces
from airwar.air.world.job import Job
from airwar.air.world.rooms import RaidBook
from airwar.air.world.route import Route, Track
from airwar.air.world.sites import Sites
from airwar.air.world.state import Field, Flight, Raid
from airwar.air.world.views import RaidReport
from airwar.core.streams import Streams
from airwar.events.air import Attack, RaidOrdered, RaidOver


@dataclass(eq=False)
class Raids(Job):
    sites: Sites
    forces: Forces
    book: RaidBook
    muster: Muster
    legs: Legs
    formation: Formation
    combat: Combat
    bombing: Bombing
    radar: Radar
    recovery: Recovery

    def due(self, order: RaidOrder) -> float:
        """The order's time, today."""
        return self.calendar.day * DAY + order.time.hour * 60 + order.time.minute

    def minutes_to_target(self, order: RaidOrder) -> float:
        """From the first take-off, for the aircraft that are ready now."""
        shares, rendezvous = self.muster.gather(None, order)
        if rendezvous is None or not shares:
            return 0.0
        approach = max([self._approach_minutes(order, share, rendezvous) for share in shares])
        return approach + self._route(order, rendezvous).length / _speed(order, shares)

    def launch(self, name: str, order: RaidOrder, streams: Streams) -> None:
        clock, (shares, rendezvous) = self.clock, self.muster.gather(name, order)
        bombers = sum([aircraft for _, aircraft, duty in shares if duty == "bombers"])
        if rendezvous is None or not shares or (any(order.bombers.values()) and not bombers):
            self.scrub(name, order, "no_aircraft", "the aircraft that it needed were not ready, or too far")
            return
        approaches = [self._approach_minutes(order, unit_share, rendezvous) for unit_share in shares]
        track = self._track(order, rendezvous, clock.now + max(approaches), _speed(order, shares))
        arrives, target = track.outbound(track.route.length), self.sites.named[order.target]
        rng, night = streams.stream("raid", name), self.calendar.dark(arrives)
        raid = Raid(name, order, target, self._attack(order, shares, night), track, rng, night)
        raid.fighter_bombers = sum(
            [n for unit, n, duty in shares if duty == "bombers" and unit.flies.fighter]
        )
        raid.day = self.calendar.day
        raid.takes_off = clock.now if order.time_marks == "takeoff" else track.departs - max(approaches)
        raid.judged = self.calendar.weather not in self.settings.scenario.victory.unjudged_weather
        raid.bombers, raid.fighters = bombers, sum([aircraft for _, aircraft, _ in shares]) - bombers
        raid.outcome = "feint" if order.feint else "turned_back" if bombers else "sweep"
        raid.formation = [self.forces.order_off(unit, size, duty, raid, rng) for unit, size, duty in shares]
        raid.disorder = self.combat.disorder(raid)
        self.book.aloft.append(raid)
        self.book.sorties += raid.bombers + raid.fighters
        self._announce(name, order, raid, rendezvous.name)
        if bombers and not order.feint:  # first, so that within one turn the bombs fall before anyone leaves
            clock.timer(clock.until(arrives), lambda _: self.bombing.strike(raid))
        for number, flight in enumerate(raid.formation):
            self._start_up(raid, flight, approaches[number])
        if self.log.detail:
            clock.timer(clock.until(track.departs), lambda _: self._set_course(raid))
        clock.process(self.radar.watch(raid, streams.stream("reports", name)))

    def _route(self, order: RaidOrder, rendezvous: Field) -> Route:
        return self.theatre.route(rendezvous.name, *order.route, order.target)

    def _track(self, order: RaidOrder, rendezvous: Field, ready: float, speed: float) -> Track:
        route, home = self._route(order, rendezvous), None
        if order.route_home is not None:
            home = self.theatre.route(rendezvous.name, *order.route_home[::-1], order.target)
        if order.time_marks == "target":
            ready = max(ready, self.clock.on_turn(self.due(order) - route.length / speed))
        return Track(route, ready, speed, route.coast if order.feint else route.length, home)

    def scrub(self, name: str, order: RaidOrder, code: str, reason: str) -> None:
        self._announce(name, order, None, None)
        self.legs.abort_raid(name, code, reason)
        nothing = 0, 0, 0, 0, None, None, None
        self.book.reports.append(
            RaidReport(name, self.calendar.week, order.target, "not_flown", *nothing, order.purpose)
        )
        self.log.record(RaidOver(name, "not_flown", 0))

    def _start_up(self, raid: Raid, flight: Flight, approach: float) -> None:
        """Each flight takes off just in time to reach the rendezvous with the others."""
        flight.unit.missions_today += 1
        due = raid.track.departs - approach
        if due > self.clock.now + 1e-6:
            self.clock.timer(self.clock.until(due), lambda _: self._take_off(raid, flight, approach))
        else:
            self._take_off(raid, flight, approach)

    def _take_off(self, raid: Raid, flight: Flight, approach: float) -> None:
        """Climb to the rendezvous, and keep station for as long as the fuel lasts."""
        clock, formation = self.clock, self.formation
        self.legs.take_off(flight)
        height, station = formation.height(raid, flight), formation.position(raid, flight, raid.track.departs)
        climbing = flight.unit.flies.climb_minutes(height) * (self.settings.fuel.climb_burn - 1)
        self.legs.fly(flight, "form_up", station, approach, height, approach + climbing)
        # One that presses on stays for its last turn's fighting, which itself waits once for latecomers.
        waits = 2 if clock.turn and raid.order.press_on else 0
        flight.leaves_at = formation.leaving_time(raid, flight)
        flight.timer = clock.timer(clock.until(flight.leaves_at), lambda _: self._leave(raid, flight, waits))

    def _leave(self, raid: Raid, flight: Flight, waits: int) -> None:
        clock = self.clock
        if waits:
            flight.timer = clock.timer(clock.wait(0.0), lambda _: self._leave(raid, flight, waits - 1))
            return
        self.formation.leave(raid, flight)
        if flight.aircraft and flight.engaged_until > clock.now:
            self.legs.fly(flight, "fight", flight.point, flight.engaged_until - clock.now, flight.height, 0.0)
            clock.timer(
                clock.until(flight.engaged_until), lambda _: self.recovery.head_for(flight, flight.field)
            )
        else:
            self.recovery.head_for(flight, flight.field)

    def _set_course(self, raid: Raid) -> None:
        """Journal each flight's path as the raid leaves the rendezvous."""
        for flight in raid.formation:
            self.formation.trace(raid, flight, self.formation.leaving_time(raid, flight))

    def _approach_minutes(self, order: RaidOrder, share: Share, rendezvous: Field) -> float:
        """The attackers gain their height over their own side (A7)."""
        unit, _, duty = share
        transit = abs(rendezvous.point - unit.field.point) / unit.flies.speed
        climb = unit.flies.climb_minutes(self.formation.cruising_height(order, duty))
        return self.clock.on_turn((transit if transit > climb else climb) + self.settings.flying.form_up_min)

    def _attack(self, order: RaidOrder, shares: list[Share], night: bool) -> Attack:
        if not any(order.bombers.values()):
            return "sweep"
        can_dive = all(unit.flies.dives for unit, _, duty in shares if duty == "bombers")
        return self.settings.rules.airfields.attack(
            order.attack, order.target in self.sites.fields, can_dive, night
        )

    def _announce(self, name: str, order: RaidOrder, raid: Raid | None, rendezvous: str | None) -> None:
        hour, minute = divmod(int((raid.takes_off if raid else self.clock.now) % DAY), 60)
        self.log.record(
            RaidOrdered(
                name,
                order.date,
                order.time.isoformat("minutes")
                if order.time_marks == "takeoff"
                else f"{hour:02}:{minute:02}",
                order.target,
                raid.attack if raid else self._attack(order, [], False),
                order.feint,
                round(order.height_ft),
                raid.bombers if raid else 0,
                raid.fighters if raid else 0,
                rendezvous,
                round(raid.track.departs, 2) if raid else None,
                round(raid.track.speed * 60) if raid else None,
                order.purpose,
            )
        )


def _speed(order: RaidOrder, shares: list[Share]) -> float:
    units = [unit for unit, _, duty in shares if duty == "bombers"] or [unit for unit, _, _ in shares]
    if order.speed_mph:
        return min(order.speed_mph, *[unit.kind.max_mph for unit in units]) / 60
    return min([unit.flies.speed for unit in units])
