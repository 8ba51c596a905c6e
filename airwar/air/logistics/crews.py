"""Crews: training, posting, making novices operational, and rest (A18)."""

from dataclasses import dataclass

from airwar.air.world import Forces, Job, Reserves, Unit, neediest
from airwar.core.scenario import in_force


@dataclass(eq=False, slots=True)
class Crews(Job):
    forces: Forces
    reserves: Reserves

    def rest(self) -> None:
        """As a day begins."""
        rules, counted = self.settings.scenario.crews, self.settings.rules.casualties.counts_crews
        kept: float = 0.5 ** (1 / rules.rest_half_life_days)
        most = rules.most_sorties_per_day
        for unit in self.forces.units.values():
            unit.missions_today, unit.fatigue = 0, unit.fatigue * kept
            if counted:
                flyable = unit.aircraft - unit.held
                unit.sorties_left = int(most * (flyable if flyable < unit.crews else unit.crews))

    def post(self, weeks: float) -> tuple[dict[str, int], dict[str, int]]:
        """As a day ends. Returns those newly trained, and those back from hospital, by type."""
        scenario, reserves, day = self.settings.scenario, self.reserves, self.calendar.day
        rules, trained, back = scenario.crews, self.forces.none_of_each(), self.forces.none_of_each()
        scale = rules.training_scale * in_force(rules.training_by_date, self.calendar.today, 1.0)
        for name, rate in rules.trained_per_week.items():
            rate *= scale if scenario.defends(scenario.types[name]) else 1.0
            trained[name] = reserves.finished(f"school {name}", rate * weeks)
            reserves.recruits[name] += trained[name]
        wards = (reserves.in_hospital, reserves.crews), (reserves.novices_in_hospital, reserves.recruits)
        for ward, pool in wards:
            for name in reserves.due(ward, day):
                pool[name] += 1
                back[name] += 1
        counted = self.settings.rules.casualties.counts_crews
        if not counted:  # one comes with each aircraft
            for unit in self.forces.units.values():
                trained[unit.type] += max(0, unit.aircraft - unit.crews)
                unit.crews = max(unit.crews, unit.aircraft)
        self._teach()
        stabilised = counted and rules.stabilised(self.calendar.today)
        for name, units in self.forces.by_type.items():
            if units:
                self._post_veterans(name, units)
                self._post_recruits(name, units, stabilised)
            if stabilised and units and units[0].defends:
                self._draft(units)
        return trained, back

    def _teach(self) -> None:
        """A novice who becomes operational is an ordinary pilot, whose experience is 1."""
        slower = self.settings.scenario.crews.front_training_share
        for unit in self.forces.defenders:
            if unit.novices:
                before, days = len(unit.novices), 1.0 if unit.base.quiet else slower
                unit.novices = [left - days for left in unit.novices if left > days]
                if joined := before - len(unit.novices):
                    unit.experience += (1.0 - unit.experience) * joined / unit.operational_crews

    def _post_veterans(self, name: str, units: list[Unit]) -> None:
        if waiting := self.reserves.crews.pop(name, 0):
            for index in neediest([u.operational_crews - u.full_crews for u in units], waiting, True):
                units[index].crews += 1

    def _post_recruits(self, name: str, units: list[Unit], stabilised: bool) -> None:
        """The defender's are novices, and all find a squadron. The attacker's dilute a unit's experience."""
        rules, pool, defends = self.settings.scenario.crews, self.reserves.recruits, units[0].defends
        if not pool[name]:
            return
        if stabilised and defends:
            units = [unit for unit in units if unit.base.quiet] or units
        for index in neediest([unit.crews - unit.full_crews for unit in units], pool[name], defends):
            unit = units[index]
            unit.crews += 1
            pool[name] -= 1
            if defends and self.settings.rules.casualties.counts_crews:
                unit.novices.append(rules.novice_days)
            else:
                unit.experience += (rules.new_experience - unit.experience) / unit.crews

    def _draft(self, units: list[Unit]) -> None:
        """Under stabilisation, squadrons at the front trade their novices for the quiet ones' best pilots."""
        scenario, active = self.settings.scenario, [unit for unit in units if unit.operational]
        wanted, kept = scenario.crews.front_pilots, scenario.crews.instructors
        quiet = [unit for unit in active if unit.base.quiet]
        front = scenario.maintenance.front_group
        for unit in active:
            while quiet and unit.base.group == front and unit.operational_crews < wanted:
                donor = max(quiet, key=lambda other: other.operational_crews)
                if donor.operational_crews <= kept or donor.crews <= donor.busy or donor is unit:
                    return
                if unit.novices:
                    donor.novices.append(unit.novices.pop())
                else:
                    donor.crews, unit.crews = donor.crews - 1, unit.crews + 1
