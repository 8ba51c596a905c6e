"""Bombs on a target, the damage that they do, and its repair (A17, A19)."""

from dataclasses import dataclass
from math import exp, fsum

from airwar.air.combat.guns import Guns
from airwar.air.flying.losses import Losses
from airwar.air.world import DAY, Field, Flight, Job, Raid, Site, Sites, aircraft_in
from airwar.core.clock import Process
from airwar.core.streams import Stream
from airwar.events.air import Bombs, SiteChanged


@dataclass(eq=False, slots=True)
class Bombing(Job):
    sites: Sites
    guns: Guns
    losses: Losses

    def strike(self, raid: Raid) -> None:
        """The guns fire first, and then those who are left bomb."""
        flights = [flight for flight in raid.flying("bombers") if flight.has_bombs]
        if flights and raid.track.furthest == raid.track.route.length:
            self.guns.fire(raid, flights, low=raid.attack != "level")
            if flights := [flight for flight in flights if flight.aircraft]:
                self._bomb(raid, flights)

    def _bomb(self, raid: Raid, flights: list[Flight]) -> None:
        site, sites, rules, aircraft = raid.target, self.sites, self.settings.rules, aircraft_in(flights)
        strafing = self.settings.scenario.bombing.strafing_kg  # for a fighter with no bomb, or a free hunt
        loads = {flight: (raid.order.bomb_kg(flight.unit.kind) or strafing) / 1000 for flight in flights}
        on_target = dropped = fsum([flight.aircraft * load for flight, load in loads.items()])
        was_wrecked, was_out = site.wrecked_in_week, site.name in sites.knocked_out
        grounded = rules.airfields.destroyed_by_table(aircraft, raid.rng) if isinstance(site, Field) else None
        by_table = site.kind == "works" and rules.works.struck_by_table(
            site, dropped, self.calendar.week, raid.rng
        )
        if grounded is None and not by_table:
            aim = self._aim(raid)
            on_target = fsum([self._hits(raid, flight, aim) * load for flight, load in loads.items()])
            self._damage(site, on_target, raid.rng)
            if isinstance(site, Field):
                bombing = self.settings.scenario.bombing  # dispersed, most are safe from any one attack
                exposed = bombing.exposed_share
                chance = exposed * (1 - exp(-bombing.parked_hit_per_tonne * on_target / exposed))
                grounded = raid.rng.binomial(sum(self.losses.grounded(site)), chance)

        raid.outcome = "bombed"
        sites.bombed[site.name] += aircraft
        for flight in flights:
            flight.has_bombs = False
        if self.log.detail:
            done = round(dropped, 2), round(on_target, 2), round(sites.damage(site), 3)
            where = self.theatre.where(site.point)
            self.log.record(Bombs(raid.id, site.name, raid.attack, aircraft, *done, *where))
        if site.wrecked_in_week != was_wrecked:
            self.log.record(SiteChanged(site.name, raid.id, "wrecked"))
        self._note_if_out(site, was_out, raid.id)
        if isinstance(site, Field) and grounded:
            self.losses.destroy_grounded(site, grounded, raid)

    def _aim(self, raid: Raid) -> float:
        """Weather, darkness and the guns that have just fired all spoil it."""
        scenario, calendar, bombing = self.settings.scenario, self.calendar, self.settings.scenario.bombing
        aims = {"level": bombing.level_accuracy, "dive": bombing.dive_accuracy, "low": bombing.low_accuracy}
        light = scenario.weather.night_accuracy if calendar.dark(self.clock.now) else 1.0
        aim = aims[raid.attack] * (calendar.sky.accuracy * light)
        aim *= self._ease(raid.target, raid.night)
        return aim / (1 + sum(raid.guns_met or ()) / scenario.guns.aim_halved_by_guns)

    def _hits(self, raid: Raid, flight: Flight, aim: float) -> float:
        """The aircraft whose bombs fall on the target. Weariness and fighters spoil the aim further."""
        bombing = self.settings.scenario.bombing
        aim *= flight.unit.kind.aim * flight.freshness * (bombing.harried_accuracy if flight.harried else 1.0)
        sticks = -(-flight.aircraft // bombing.stick_aircraft)
        return raid.rng.binomial(sticks, min(1.0, aim)) / sticks * flight.aircraft

    def by_night(self, site: Site, aircraft: int, load: float, rng: Stream) -> float:
        """Bombers that come singly, each with `load` tonnes. Returns the tonnes on the target."""
        scenario, was_out = self.settings.scenario, site.name in self.sites.knocked_out
        aim = scenario.bombing.level_accuracy * scenario.weather.night_accuracy * self.calendar.sky.accuracy
        tonnes = load * rng.binomial(aircraft, min(1.0, aim * self._ease(site, True)))
        self._damage(site, tonnes, rng)
        self._note_if_out(site, was_out, None)
        return tonnes

    def _note_if_out(self, site: Site, was_out: bool, raid: str | None) -> None:
        if site.name in self.sites.knocked_out and not was_out:
            self.log.record(SiteChanged(site.name, raid, "out"))

    def _ease(self, site: Site, night: bool) -> float:
        """A great target is easy to hit, and anything smaller than a port is hard to find at night."""
        bombing, target = self.settings.scenario.bombing, self.settings.targets.get(site.kind)
        hidden = night and site.kind not in ("city", "port")
        return (bombing.blackout_accuracy if hidden else 1.0) * (target.aim_scale if target else 1.0)

    def _damage(self, site: Site, tonnes: float, rng: Stream) -> None:
        now = self.clock.now
        target = self.settings.targets.get(site.kind)
        if target is None or not tonnes:
            return
        before, fresh = site.damage(now), 1 - exp(-tonnes / target.tonnes_to_wreck)
        repairing = site.repaired_at > now
        site.repair_min = max(1.0, target.repair_days * DAY)
        site.repaired_at = now + (before + (1 - before) * fresh) * site.repair_min
        if isinstance(site, Field):
            if site.damage(now) >= self.settings.ground.closed_at_damage:
                self.sites.cratered.add(site.name)
            if site.role == "fighter" and site.damage(now) >= self.settings.ground.refuge_damage:
                self._wear_down(site)
        if not repairing:
            self.repair(site)
        has_room = not isinstance(site, Field) or site.role == "sector"
        if has_room and rng.chance(target.knock_out * fresh):
            site.out_until = max(site.out_until, now + rng.exponential(target.out_hours * 60))
            if site.name not in self.sites.knocked_out:
                self.sites.knocked_out |= {site.name}
                self.clock.process(self.restore(site))

    def _wear_down(self, field: Field) -> None:
        """A field with no sector to control is given up once it has been badly hit too often."""
        day, ground = self.calendar.day, self.settings.ground
        field.bombed_on = [other for other in field.bombed_on if other > day - ground.give_up_days] + [day]
        if len(field.bombed_on) >= ground.give_up_after_attacks:
            field.given_up_until = max(field.given_up_until, day + ground.give_up_days)

    def repair(self, site: Site) -> None:
        if site.repaired_at > self.clock.now:  # another raid may put the day back
            self.clock.chore(site.repaired_at + 0.01, self.repair, site)
        else:
            self.sites.cratered.discard(site.name)
            self.log.record(SiteChanged(site.name, None, "repaired"))

    def restore(self, site: Site) -> Process:
        """Bring a radar station or an operations room back into the reporting chain."""
        while site.out_until > self.clock.now:
            yield self.clock.until(site.out_until + 0.01)
        self.sites.knocked_out -= {site.name}
        self.log.record(SiteChanged(site.name, None, "working"))
