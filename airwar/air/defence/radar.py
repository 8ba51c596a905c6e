"""How a raid gets onto the plotting table: radar out at sea, and observers or radar inland (A4)."""

from cmath import phase
from dataclasses import dataclass
from math import degrees

from airwar.air.defence.control import Control
from airwar.air.world import Job, OperationsRoom, Plot, Raid, RaidBook, Route, Sites, aircraft_in
from airwar.core.clock import Process
from airwar.core.streams import Stream
from airwar.events.air import PlotEnded, Plotted, Unreported


@dataclass(eq=False, slots=True)
class Radar(Job):
    sites: Sites
    book: RaidBook
    room: OperationsRoom
    control: Control

    def watch(self, raid: Raid, rng: Stream) -> Process:
        clock, settings, track, route = self.clock, self.settings, raid.track, raid.track.route
        rule = settings.rules.reporting
        if rule.hears_pilots:
            raid.when_met = lambda: self._hear_pilots(raid, rng)

        aloft = raid.takes_off + settings.form_up_min  # nothing shows until the first have some height
        brief = settings.radar.sweep_build_up_min if raid.bombers == raid.fighter_bombers else None
        for miles, station in rule.lines(self.theatre, route, raid.height_ft):
            forming_up = 0.0 if miles else settings.radar.build_up_min if brief is None else brief
            if not miles and brief is None and rule.sees_build_up:
                longest = max(settings.radar.build_up_min, settings.radar.most_build_up_min)
                yield clock.until(max(aloft, track.departs - longest))
                forming_up = self._build_up()
            shows = max(aloft, track.outbound(miles) - forming_up)
            if shows > clock.now or not settings.rules.scale.skips_idle_waits:
                yield clock.until(shows)
            if miles > track.furthest:
                break
            seen, delay = clock.now, self._delay(raid, station, miles)
            if delay is not None:
                yield clock.wait(delay)
                raid.on_radar = True
                self._plot(raid, station, miles, seen, rng)
                break
            self._unreported(raid, station, "the station, or its filter room, was out of action")

        step, source = settings.radar.observer_every_miles, rule.inland_source(route)
        for post in range(int(route.coast / step) if rule.followers else 0, 0, -1):  # across the sea
            miles = route.coast - post * step
            if (seen := track.outbound(miles)) > clock.now and source:
                yield clock.until(seen + (self._delay(raid, source, miles) or 0.0))
                if miles <= track.furthest and (follower := self._follower(raid, route.point(miles))):
                    self._plot(raid, follower, miles, seen, rng)

        for post in range(int((route.length - route.coast) / step) + 1):
            if source is None:
                break
            miles = route.coast + post * step
            seen = track.outbound(miles)
            yield clock.until(seen + (self._delay(raid, source, miles) or 0.0))
            if miles > track.furthest:
                break
            self._observe(raid, source, miles, seen, rng)

        if not raid.tracked and raid.bombers:
            yield clock.until(seen := track.outbound(route.length))
            yield clock.wait(self._delay(raid, settings.sides.observers, route.length) or 0.0)
            if raid.outcome == "bombed":
                self._plot(raid, "ground report", route.length, seen, rng)

        if source is not None and raid.bombers:
            for post in range(int((track.miles_back - track.back.coast) / step), 0, -1):
                miles = track.back.coast + post * step
                seen = track.homebound(miles)
                yield clock.until(seen + (self._delay(raid, source, route.length) or 0.0))
                self._observe(raid, source, miles, seen, rng, track.back)
        if raid.reports:
            clock.chore(track.disperses, self._end_plot, raid)

    def _end_plot(self, raid: Raid) -> None:
        if self.log.detail:
            self.log.record(PlotEnded(raid.id, self.room.picture.number(raid.id)))
        self.room.picture.forget(raid.id)

    def _build_up(self) -> float:
        """The more aircraft that are gathering, the longer they take about it in the radar's sight."""
        radar, now = self.settings.radar, self.clock.now
        soon = now + 2 * radar.most_build_up_min
        due = [raid for raid in self.book.aloft if now <= raid.track.departs <= soon]
        gathering = sum([raid.bombers + raid.fighters for raid in due])
        return radar.build_up_min + radar.build_up_min_per_100 * gathering / 100

    def _observe(
        self, raid: Raid, source: str, miles: float, seen: float, rng: Stream, back: Route | None = None
    ) -> None:
        dark, rule = self.calendar.dark(seen), self.settings.rules.reporting
        clouded = raid.height_ft >= self.settings.cloud_base_ft
        if rule.followers and (station := self._follower(raid, (back or raid.track.route).point(miles))):
            self._plot(raid, station, miles, seen, rng, back)
        elif rule.seen_inland(dark, self.calendar.sky.observers if clouded else 1.0, rng):
            self._plot(raid, source, miles, seen, rng, back)
        elif self.clock.now < raid.sighted_until:
            self._plot(raid, raid.sighted_by, miles, seen, rng, back)
        else:
            raid.tracked = False
            self._unreported(raid, source, "it was dark" if dark else "cloud hid the raid")

    def _hear_pilots(self, raid: Raid, rng: Stream) -> None:
        """The types that they have met can't wait for the next report, a turn later."""
        track, now = raid.track, self.clock.now
        if plot := self.room.picture.latest(raid.id):
            if plot.strength >= self.settings.control.doctrine.squadron_aircraft:  # or a decoy would set it
                self.room.table.last_met = raid.types_met
            back = track.back if now > track.turns_back else None
            self._plot(raid, "pilots", track.miles(now), now, rng, back)

    def _follower(self, raid: Raid, point: complex) -> str | None:
        rule = self.settings.rules.reporting
        return rule.station_in_range(self.theatre, point, raid.height_ft, self.sites.knocked_out)

    def _delay(self, raid: Raid, source: str, miles: float) -> float | None:
        headquarters = self.settings.headquarters[self.theatre.fix(raid.track.route, miles)[2]]
        return self.settings.rules.reporting.delay(source, headquarters, self.sites.knocked_out)

    def _plot(
        self, raid: Raid, source: str, miles: float, seen: float, rng: Stream, back: Route | None = None
    ) -> None:
        """Put what was seen on the table, with its errors and without the raid's types, and get an answer.

        `back` is its route home, if it is on that.
        """
        aircraft = aircraft_in(raid.formation)
        if not aircraft:
            return
        radar, track, route = self.settings.radar, raid.track, back or raid.track.route
        homebound = back is not None or miles >= track.furthest
        point, heading, group = self.theatre.fix(route, miles)
        heading *= -1 if homebound else 1
        raid.tracked = True
        raid.reports += 1
        if raid.reports == 1:
            raid.first_plotted = self.clock.now
        height = round((raid.height_ft + radar.height_error_ft * rng.between(-1.0, 1.0)) / 500) * 500
        plot = Plot(
            self.room.picture.number(raid.id),
            raid.reports,
            seen,
            point,
            heading,
            round(track.speed * 6) * 10,
            height if height > 0 else 0,
            aircraft + int(aircraft * radar.strength_error * rng.between(-1.0, 1.0)),
            miles - route.coast,
            homebound,
            group,
            self.calendar.dark(self.clock.now),
            raid.fighters_sent,
            raid.types_met,
            raid.fighters_gone,
        )
        self.room.picture.report(raid.id, plot)
        if self.log.detail:
            told = plot.strength, plot.height_ft, round(90 - degrees(phase(heading))) % 360, plot.speed_mph
            where = self.theatre.where(plot.point)
            self.log.record(Plotted(raid.id, plot.number, source, round(seen, 2), plot.group, *where, *told))
        self.control.answer(raid, plot)

    def _unreported(self, raid: Raid, source: str, reason: str) -> None:
        if self.log.detail:
            self.log.record(Unreported(raid.id, source, reason))
