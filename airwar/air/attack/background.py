"""Reconnaissance, night raids and flying off operations. None is flown sortie by sortie."""

from dataclasses import dataclass
from math import fsum

from airwar.air.combat.bombing import Bombing
from airwar.air.flying.losses import Losses
from airwar.air.world import Forces, Job, Sites, Unit
from airwar.core.scenario import in_force
from airwar.core.streams import Stream
from airwar.events import air as events


@dataclass(eq=False, slots=True)
class Background(Job):
    sites: Sites
    forces: Forces
    losses: Losses
    bombing: Bombing

    def fly(self, rng: Stream) -> None:
        scenario = self.settings.scenario
        rates, planned = scenario.background, scenario.plan.day(self.calendar.today)
        by_day = rates.reconnaissance_sorties
        usual = rates.night_sorties * in_force(rates.night_by_date, self.calendar.today, 1.0)
        by_night = round(usual * rng.factor(rates.night_spread))
        if planned:
            by_day = by_day if planned.reconnaissance_sorties is None else planned.reconnaissance_sorties
            by_night = by_night if planned.night_sorties is None else planned.night_sorties
        units = [unit for unit in self.forces.attackers if unit.operational and unit.kind.role == "bomber"]
        by_night = round(by_night * rates.night_scale)
        if not units:
            by_day = by_night = 0
        self.log.record(events.Background(by_day, by_night, self._bomb(by_night, units, rng)))
        risks: list[tuple[events.Cause, int, float]] = [
            ("reconnaissance", by_day, rates.reconnaissance_loss * self.calendar.sky.contact),
            ("night", by_night, rates.night_loss),
            ("accident", by_day, rates.accidents_per_sortie),
            ("accident", by_night, min(1.0, rates.accidents_per_sortie * rates.night_accident_factor)),
        ]
        for cause, sorties, chance in risks:
            for _ in range(rng.binomial(sorties, chance)):
                unit = rng.pick(units)
                if unit.ready() > 0:
                    base = unit.base
                    point = base.point if cause == "accident" else self.theatre.nearest_port(base.name)
                    self.losses.write_off(unit, cause, point, rng, raid=None, flight=None)
        self._off_operations(rng)

    def _bomb(self, sorties: int, units: list[Unit], rng: Stream) -> dict[str, float]:
        """Each target has its share of the night's bombers. A kind of site stands for one, drawn by lot."""
        by_date = self.settings.scenario.background.night_targets
        targets = in_force(by_date, self.calendar.today, dict[str, float]())
        whole, done = fsum(targets.values()), dict[str, float]()
        for target in sorted(targets) if sorties and whole else []:
            if sites := self.sites.targets.get(target):
                site, load = rng.pick(sites), rng.pick(units).kind.bomb_load_kg / 1000
                if tonnes := self.bombing.by_night(site, round(sorties * targets[target] / whole), load, rng):
                    done[site.name] = round(done.get(site.name, 0.0) + tonnes, 2)
        return done

    def _off_operations(self, rng: Stream) -> None:
        """These go with the size of the attacker's force in the theatre, however little it fights."""
        units, chance = self.forces.attackers, self.settings.scenario.background.off_operations_per_aircraft
        sizes = [unit.aircraft if unit.in_theatre else 0 for unit in units]
        for _ in range(rng.binomial(sum(sizes), chance)):
            unit = rng.weighted(units, sizes)
            if min(unit.serviceable, unit.crews) > unit.busy:
                self.losses.write_off(unit, "off_operations", unit.base.point, rng, raid=None, flight=None)
