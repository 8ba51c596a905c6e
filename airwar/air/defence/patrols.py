"""The day's readiness, routine patrols over the ports and convoys, and standing ones where control fails."""

from dataclasses import dataclass

from airwar.air.defence.sortie import Sorties
from airwar.air.flying.legs import Legs
from airwar.air.flying.recovery import Recovery
from airwar.air.world import Flight, Forces, Job, Plot, Raid, Sites, Unit
from airwar.core.streams import Stream
from airwar.events.air import PatrolDiverted


@dataclass(eq=False, slots=True)
class Patrols(Job):
    sites: Sites
    forces: Forces
    legs: Legs
    sorties: Sorties
    recovery: Recovery

    def stand_to(self, rng: Stream) -> None:
        """Patrols go up by rota from dawn to dusk.

        A squadron whose sector has no operations room flies as many standing patrols as if radar had failed.
        """
        control, calendar, squadrons = self.settings.control, self.calendar, self.forces.defenders
        share = control.readiness_share
        for unit in squadrons:
            unit.at_readiness = rng.random() < share
        rota = rng.shuffled([unit for unit in squadrons if unit.operational and not unit.flies.night_fighter])
        routine = control.patrol_sorties_per_day * calendar.sky.patrols
        self._by_rota(rota, routine, control.patrol_aircraft, rng)
        exposed, blind = [unit for unit in rota if not unit.base.quiet], self._blind_share()
        cut_off = [unit for unit in exposed if unit.field.sector in self.sites.knocked_out]
        for units, share in ((exposed, blind), (cut_off, (1 - blind) * len(cut_off) / (len(exposed) or 1))):
            if standing := routine * control.doctrine.blind_patrol_scale * share:
                self._by_rota(units, standing, control.doctrine.squadron_aircraft, rng)

    def _blind_share(self) -> float:
        """How much of the warning that radar should give has to come from standing patrols."""
        radar = self.settings.radar
        working = sum([name not in self.sites.knocked_out for name in radar.stations])
        return 1 - min(1.0, radar.range_scale) * working / len(radar.stations) if radar.stations else 1.0

    def _by_rota(self, rota: list[Unit], sorties: float, size: int, rng: Stream) -> None:
        patrols, dawn = round(sorties / size), self.calendar.dawn
        minutes = self.calendar.dusk - self.settings.patrol_min - dawn
        least = min(size, self.settings.control.doctrine.section_aircraft)

        def send(number: int) -> None:
            if number + 1 < patrols:  # one at a time, which keeps the queue short
                self.clock.chore(dawn + minutes * (number + 1) / patrols, send, number + 1)
            unit = rota[number % len(rota)]
            ready = unit.ready()
            if ready >= least and not unit.patrol and not self.sites.closed(unit.field):
                self._begin(self.forces.order_off(unit, ready if ready < size else size, "patrol", None, rng))

        if patrols and rota:
            self.clock.chore(dawn, send, 0)

    def _begin(self, flight: Flight) -> None:
        """Out to its station, round it and home again, unless the controller has a use for it."""
        lasts, usable = self.settings.patrol_min, flight.fuel - self.settings.reserve_min
        lasts = lasts if lasts < usable else max(0.0, usable)
        self.legs.take_off(flight)
        if self.log.detail:
            self._trace(flight, lasts)
        flight.unit.patrol, flight.stays_until = flight, self.clock.now + lasts
        self.clock.chore(flight.stays_until, self._end, flight)

    def _trace(self, flight: Flight, lasts: float) -> None:
        out = self._leg(flight, lasts)[1]
        corners = (0.0, out, lasts - out, lasts)
        path = [(self.clock.now + t, *self._at(flight, t, lasts), flight.fuel - t) for t in corners]
        self.legs.trace(flight, "patrol", path)

    def divert(self, raid: Raid, flight: Flight, plot: Plot) -> None:
        """Send a patrol after a raid, from wherever it has got to."""
        flown = self._break_off(flight)
        flight.point, flight.height = self._at(flight, flown, flight.stays_until - flight.took_off)
        flight.raid, flight.rng = raid, raid.rng
        raid.unfinished += 1
        if self.log.detail:
            self.log.record(PatrolDiverted(*flight.names, flight.aircraft))
        self.sorties.divert(raid, flight, plot)

    def _end(self, flight: Flight) -> None:
        if flight.raid is None:  # or it has been diverted
            self._break_off(flight)
            self.recovery.head_for(flight, flight.field)

    def _break_off(self, flight: Flight) -> float:
        """Returns the minutes that it has flown."""
        flown, flight.unit.patrol = self.clock.now - flight.took_off, None
        flight.fuel = flight.fuel - flown if flight.fuel > flown else 0.0
        return flown

    def _leg(self, flight: Flight, lasts: float) -> tuple[complex, float]:
        """The way from its field to its station, and the minutes that takes."""
        station = self.theatre.patrol_point(flight.field.name, self.settings.control.patrol_miles)
        way = station - flight.field.point
        return way, min(lasts / 2, abs(way) / flight.unit.flies.speed + self.settings.form_up_min)

    def _at(self, flight: Flight, flown: float, lasts: float) -> tuple[complex, float]:
        """Its point and height, some minutes into a patrol."""
        way, out = self._leg(flight, lasts)
        progress = max(0.0, min(out, flown, lasts - flown)) / out if out else 0.0
        return flight.field.point + way * progress, self.settings.control.patrol_height_ft * progress
