"""Engine works feed airframe works, which feed the stores and so the units (A19, A20).

Repair depots feed the same stores.
"""

from collections import Counter
from dataclasses import dataclass

from airwar.air.logistics.crews import Crews
from airwar.air.scenario.names import ENGINES
from airwar.air.world import Forces, Job, Reserves, Sites, neediest
from airwar.core.scenario import in_force
from airwar.events import air as events


@dataclass(eq=False, slots=True)
class Industry(Job):
    sites: Sites
    forces: Forces
    reserves: Reserves
    crews: Crews

    def work(self, week_ends: bool) -> None:
        """A day's deliveries."""
        scenario, reserves = self.settings.scenario, self.reserves
        production, weeks = scenario.production, self.settings.rules.works.weeks_of_output(week_ends)
        built, repaired = self._build(weeks), self.forces.none_of_each()
        engines = built.pop(ENGINES)
        theirs = scenario.sides.attacker.adjective.lower()
        for name, rate in (production.german_per_week | production.attacker_per_week).items():
            built[name] += reserves.finished(f"{theirs} {name}", rate * weeks)
        for side, queue in reserves.in_repair.items():
            for name in reserves.due(queue, self.calendar.day, production.repairs_per_day.get(side, 0)):
                repaired[name] += 1
        for name, count in built.items():
            reserves.aircraft[name] += count + repaired[name]
        issued = self._issue()
        trained, recovered = self.crews.post(weeks)
        self._deliver(built, trained)
        made = _listed(built), _listed(repaired), _listed(issued), _listed(trained), _listed(recovered)
        self.log.record(events.Industry(*made, engines, reserves.engines))

    def _deliver(self, built: dict[str, int], trained: dict[str, int]) -> None:
        """Today's dated deliveries, and on the first day all earlier ones."""
        today, first = self.calendar.today, self.calendar.day == 0
        for delivery in self.settings.scenario.deliveries.values():
            for name in delivery.units if delivery.date == today or (first and delivery.date < today) else ():
                unit, aircraft, crews = self.forces.units[name], delivery.aircraft, delivery.crews
                unit.aircraft, unit.full_aircraft = unit.aircraft + aircraft, unit.full_aircraft + aircraft
                unit.crews, unit.full_crews = unit.crews + crews, unit.full_crews + crews
                built[unit.type] += aircraft
                trained[unit.type] += crews

    def _build(self, weeks: float) -> dict[str, int]:
        """Engines first. Airframes that find none in stock are not built."""
        scenario, reserves, built = self.settings.scenario, self.reserves, self.forces.none_of_each()
        production, built[ENGINES] = scenario.production, 0
        scale = production.scale * in_force(production.output_by_date, self.calendar.today, 1.0)
        for name in sorted(self.sites.works, key=lambda name: production.works[name].makes != ENGINES):
            works, site = production.works[name], self.sites.named[self.sites.works[name]]
            fell_earlier = site.wrecked_in_week is not None and site.wrecked_in_week < self.calendar.week
            share = 0.0 if fell_earlier else 1 - site.damage(self.clock.now)
            made = reserves.finished(f"works {name}", works.per_week * scale * share * weeks)
            if works.makes == ENGINES:
                reserves.engines += made
            elif needs := scenario.types[works.makes].engines:
                made = min(made, reserves.engines // needs)
                reserves.engines -= made * needs
            built[works.makes] += made
        return built

    def _issue(self) -> dict[str, int]:
        issued, stores, rule = self.forces.none_of_each(), self.reserves.aircraft, self.settings.rules.works
        for name, units in self.forces.by_type.items():
            if stores[name]:
                given = neediest(rule.surpluses(units), stores[name], rule.issues_beyond_strength)
                for index in given:
                    units[index].aircraft += 1
                issued[name] = len(given)
                stores[name] -= len(given)
            for unit in units:
                unit.asked_for = unit.full_aircraft - unit.aircraft
        return issued

    def take_stock(self) -> None:
        """Count every aircraft and crew there is, so a reader can check that none appears or vanishes."""
        if not self.log.detail:
            return
        reserves = self.reserves
        aircraft, crews = Counter(reserves.aircraft), reserves.crews + reserves.recruits
        aircraft.update(name for queue in reserves.in_repair.values() for _, name in queue)
        crews.update(name for _, name in (*reserves.in_hospital, *reserves.novices_in_hospital))
        for unit in self.forces.units.values():
            aircraft[unit.type] += unit.aircraft
            crews[unit.type] += unit.crews
        self.log.record(events.Ledger(dict(sorted(aircraft.items())), dict(sorted(crews.items()))))


def _listed(counts: dict[str, int]) -> dict[str, int]:
    return {name: count for name, count in counts.items() if count}
