"""A raid as a whole: who flies, its course and timing, and setting it going."""

from dataclasses import dataclass

from airwar.air.attack.flights import Flights
from airwar.air.attack.muster import Muster, Share
from airwar.air.attack.relays import Relays, Stretch
from airwar.air.combat.bombing import Bombing
from airwar.air.combat.fight import Combat
from airwar.air.defence.radar import Radar
from airwar.air.flying.formation import Formation
from airwar.air.flying.legs import Legs
from airwar.air.scenario.plan import RaidOrder
from airwar.air.world import DAY, Field, Flight, Forces, Job, Raid, RaidBook, Route, Sites, Track, Unit
from airwar.air.world.views import RaidReport
from airwar.core.streams import Streams
from airwar.events.air import Attack, RaidOrdered, RaidOver, Short, time_of_day


@dataclass(eq=False, slots=True)
class Raids(Job):
    sites: Sites
    forces: Forces
    book: RaidBook
    muster: Muster
    relays: Relays
    legs: Legs
    formation: Formation
    combat: Combat
    bombing: Bombing
    radar: Radar
    flights: Flights

    def due(self, order: RaidOrder) -> float:
        """The order's time, today."""
        return self.calendar.day * DAY + order.time.hour * 60 + order.time.minute

    def minutes_to_target(self, order: RaidOrder) -> float:
        """From the first take-off, for the aircraft that are ready now."""
        shares, rendezvous, _ = self.muster.gather(order)
        shares = _together(order, shares)
        if rendezvous is None or not shares:
            return 0.0
        approach = max([self._approach_minutes(order, share, rendezvous) for share in shares])
        return approach + self._route(order, rendezvous).length / _speed(order, shares)

    def launch(self, name: str, order: RaidOrder, streams: Streams) -> None:
        clock, mustered = self.clock, self.muster.gather(order)
        everyone, rendezvous = mustered.shares, mustered.rendezvous
        if self.log.detail:
            for short in self.muster.shortfalls(name, order, mustered).values():
                self.log.record(short)
        shares = _together(order, everyone)
        bombers = fighters = fighter_bombers = 0
        for unit, aircraft, duty in shares:
            if duty != "bombers":
                fighters += aircraft
            else:
                bombers += aircraft
                fighter_bombers += aircraft if unit.flies.fighter else 0
        if rendezvous is None or not shares or (not bombers and order.laden):
            self.scrub(name, order, "no_aircraft", "the aircraft that it needed were not ready, or too far")
            return
        approaches = [self._approach_minutes(order, unit_share, rendezvous) for unit_share in shares]
        track = self._track(order, rendezvous, clock.now + max(approaches), _speed(order, shares))
        arrives, target = track.outbound(track.route.length), self.sites.named[order.target]
        rng, night = streams.stream("raid", name), self.calendar.dark(arrives)
        raid = Raid(name, order, target, self.attack_of(order, shares, night), track, rng, night)
        raid.bombers, raid.fighters, raid.fighter_bombers = bombers, fighters, fighter_bombers
        raid.day = self.calendar.day
        raid.takes_off = clock.now if order.time_marks == "takeoff" else track.departs - max(approaches)
        raid.judged = self._judged(target.point)
        raid.outcome = "feint" if order.feint else "turned_back" if bombers else "sweep"
        raid.formation = [self.forces.order_off(unit, size, duty, raid, rng) for unit, size, duty in shares]
        for flight in raid.formation:
            flight.joins_at = track.departs
            if flight.has_bombs and not raid.laden:  # a strafer carries no bomb
                flight.fuel = flight.unit.flies.endurance
        relays = self._order_relays(raid, everyone) if order.in_relays else []
        raid.disorder = self.combat.disorder(raid)
        self.book.aloft.append(raid)
        self.book.sorties += raid.bombers + raid.fighters
        self._announce(name, order, raid, rendezvous.name)
        if self.calendar.sky.abort or self.calendar.sky.scatter:
            self._weather(raid)
        if bombers and not order.feint:  # first, so that within one turn the bombs fall before anyone leaves
            clock.at(arrives, lambda _: self.bombing.strike(raid))
        for number, flight in enumerate(raid.formation):
            self.flights.start_up(raid, flight, approaches[number])
        for flight in relays:
            self.flights.send_relay(raid, flight)
        if bombers and self.settings.scenario.guns.route_share:
            self.combat.guns.line_the_route(raid)
        if self.log.detail:
            clock.at(track.departs, lambda _: self._set_course(raid))
        clock.process(self.radar.watch(raid, streams.stream("reports", name)))

    def _route(self, order: RaidOrder, rendezvous: Field) -> Route:
        return self.theatre.route(rendezvous.name, *order.route, order.target)

    def _judged(self, target: complex) -> bool:
        """Whether the defence is expected to oppose a raid there today."""
        rule = self.settings.scenario.victory
        hidden = self.calendar.weather in rule.unjudged_weather
        return not hidden and self.theatre.miles_from_enemy(target) >= rule.unjudged_miles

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
        nothing = "not_flown", 0, 0, 0, 0, None, None, None
        self.book.reports.append(RaidReport(name, self.calendar.week, order.target, *nothing, order.purpose))
        self.log.record(RaidOver(name, "not_flown", 0))

    def _weather(self, raid: Raid) -> None:
        """Each unit of bombers may give up somewhere short of the coast, or go on in disorder."""
        sky, track, rng = self.calendar.sky, raid.track, raid.rng
        for flight in raid.flying("bombers"):
            if rng.chance(sky.abort):
                flight.stays_until = track.outbound(rng.between(0.0, track.route.coast))
            elif rng.chance(sky.scatter):
                flight.loose = True
                self.legs.note(flight, "scattered", flight.aircraft, flight.point)

    def _order_relays(self, raid: Raid, shares: list[Share]) -> list[Flight]:
        """A unit that can reach no part of the route stays at home."""
        escort = [share for share in shares if share[2] == "escort"]
        height, flights = self.formation.cruising_height(raid.order, "escort"), list[Flight]()
        stretches: list[Stretch | None] = self.relays.stretches(raid.track, height, escort)
        for (unit, aircraft, duty), stretch in zip(escort, stretches, strict=True):
            if stretch:
                flights.append(flight := self.forces.order_off(unit, aircraft, duty, raid, raid.rng))
                flight.relay, (flight.joins_at, flight.stays_until) = True, stretch
                raid.fighters += aircraft
            else:
                reason = "they can reach no part of the route in time"
                self.log.record(Short(raid.id, f"{unit.type} of {unit.name}", aircraft, 0, reason))
        return flights

    def _set_course(self, raid: Raid) -> None:
        """Journal each flight's path as the raid leaves the rendezvous."""
        for flight in raid.formation:
            self.formation.trace(raid, flight, self.formation.leaving_time(raid, flight))

    def _approach_minutes(self, order: RaidOrder, share: Share, rendezvous: Field) -> float:
        unit, _, duty = share
        miles, height = abs(rendezvous.point - unit.field.point), self.formation.cruising_height(order, duty)
        return self.clock.on_turn(unit.flies.approach_minutes(miles, height))

    def attack_of(self, order: RaidOrder, shares: list[Share], night: bool) -> Attack:
        if not (order.laden or order.strafes(self.sites.named[order.target].kind)):
            return "sweep"
        can_dive = all(unit.flies.dives for unit, _, duty in shares if duty == "bombers")
        on_field = order.target in self.sites.fields
        return self.settings.rules.airfields.attack(order.attack, on_field, can_dive, night)

    def _announce(self, name: str, order: RaidOrder, raid: Raid | None, rendezvous: str | None) -> None:
        begins = raid.takes_off if raid else self.clock.now
        time = order.time.isoformat("minutes") if order.time_marks == "takeoff" else time_of_day(begins)
        attack = raid.attack if raid else self.attack_of(order, [], False)
        asked = name, order.date, time, order.target, attack, order.feint, round(order.height_ft)
        if raid is None:
            self.log.record(RaidOrdered(*asked, 0, 0, None, None, None, order.purpose))
            return
        track = raid.track
        sent = raid.bombers, raid.fighters, rendezvous, round(track.departs, 2), round(track.speed * 60)
        strafes = raid.fighter_bombers > 0 and guns_only(order, [f.unit for f in raid.flying("bombers")])
        self.log.record(RaidOrdered(*asked, *sent, order.purpose, raid.fighter_bombers, strafes))


def guns_only(order: RaidOrder, attackers: list[Unit]) -> bool:
    """Whether those that attack the target have only their guns to do it with."""
    return bool(attackers) and all(unit.flies.fighter and not order.bomb_kg(unit.kind) for unit in attackers)


def _together(order: RaidOrder, shares: list[Share]) -> list[Share]:
    """Those who set course from the rendezvous."""
    return [share for share in shares if share[2] != "escort"] if order.in_relays else shares


def _speed(order: RaidOrder, shares: list[Share]) -> float:
    units = [unit for unit, _, duty in shares if duty == "bombers"] or [unit for unit, _, _ in shares]
    if order.speed_mph:
        return min(order.speed_mph, *[unit.kind.max_mph for unit in units]) / 60
    return min([unit.flies.speed for unit in units])
