"""What the anti-aircraft guns hit (A16)."""

from dataclasses import dataclass
from math import exp2

from simpy import Event

from airwar.air.flying.formation import Formation
from airwar.air.flying.losses import Losses
from airwar.air.world import Flight, Job, Raid, Route, Site, Sites, aircraft_in
from airwar.events.air import GunsFired


@dataclass(eq=False, slots=True)
class Guns(Job):
    sites: Sites
    formation: Formation
    losses: Losses

    def fire(self, raid: Raid, flights: list[Flight], low: bool) -> None:
        """The target's guns fire at some flights. Heavy guns fire at anything. Light guns reach only low."""
        guns, site = self.settings.guns, raid.target
        heavy, light = site.heavy_guns, (site.light_guns if low else 0)
        if self.settings.rules.guns.covers_neighbours:
            near = self.theatre.sites_within(site.name, guns.heavy_reach_miles)
            heavy = sum([self.sites.named[name].heavy_guns for name in near])
        heavy, light = raid.guns_met = round(heavy * guns.scale), round(light * guns.scale)
        self._fire(raid, site, flights, heavy, light, low)

    def line_the_route(self, raid: Raid) -> None:
        """The heavy guns of the sites on its way will fire at its bombers, going and coming."""
        track = raid.track
        out = self._batteries(track.route, track.furthest)
        back = out if track.back is track.route else self._batteries(track.back, track.miles_back)
        for miles, site, heavy in out:
            self._await(raid, site, heavy, track.outbound(miles))
        for miles, site, heavy in back:
            self._await(raid, site, heavy, track.homebound(miles))

    def _batteries(self, route: Route, flown: float) -> list[tuple[float, Site, int]]:
        guns, named = self.settings.guns, self.sites.named
        return [
            (miles, site, heavy)
            for miles, name in self.theatre.sites_along(route, guns.heavy_reach_miles)
            if (site := named[name]).heavy_guns and miles <= flown
            if (heavy := round(site.heavy_guns * guns.scale * guns.route_share))
        ]

    def _await(self, raid: Raid, site: Site, heavy: int, time: float) -> None:
        course = raid.track.furthest

        def in_passing(_: Event) -> None:
            if raid.track.furthest == course:
                self._fire(raid, site, raid.flying("bombers"), heavy, 0, False)

        self.clock.at(time, in_passing)

    def _fire(self, raid: Raid, site: Site, flights: list[Flight], heavy: int, light: int, low: bool) -> None:
        aircraft, calendar = aircraft_in(flights), self.calendar
        if not aircraft or not heavy + light:
            return
        dark = calendar.dark(self.clock.now)
        visibility = self.settings.scenario.weather.night_accuracy if dark else calendar.sky.accuracy
        guns = self.settings.guns
        if not dark:
            raid.sighted_by, raid.sighted_until = "gunners", self.clock.now + self.settings.sighted_min
        if not low and raid.height_ft > guns.heavy_best_ft:
            visibility *= exp2((guns.heavy_best_ft - raid.height_ft) / guns.heavy_halved_every_ft)
        hits = self.settings.rules.guns.hits(heavy, light, aircraft, visibility, raid.rng)
        if self.log.detail:
            where = self.theatre.where(site.point)
            self.log.record(GunsFired(raid.id, site.name, heavy, light, hits, *where))
        for _ in range(hits):
            flight = raid.rng.weighted(flights, [flight.aircraft for flight in flights])
            self.losses.hit(flight, 1, "guns", site.point, raid)
        if hits:
            for flight in flights:
                self.formation.replan(flight.raid or raid, flight)
