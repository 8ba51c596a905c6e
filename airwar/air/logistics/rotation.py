"""Resting worn squadrons, and moving squadrons off bombed fields."""

from dataclasses import dataclass

from airwar.air.logistics.postings import Postings
from airwar.air.world.forces import Forces
from airwar.air.world.job import Job
from airwar.air.world.sites import Sites
from airwar.air.world.state import Field, Unit


@dataclass(eq=False)
class Rotation(Job):
    sites: Sites
    forces: Forces
    postings: Postings

    def relieve(self) -> None:
        """Each worn squadron of the front group changes places with a fresh one from a quiet field."""
        scenario, day = self.settings.scenario, self.calendar.day
        rules = scenario.maintenance
        limit, front, least = rules.rotate_after_crews_lost, rules.front_group, scenario.crews.front_pilots
        if not limit or scenario.crews.stabilised(self.calendar.today):
            return
        active = [unit for unit in self.forces.defenders if unit.operational and not unit.flies.night_fighter]
        worn = [unit for unit in active if unit.base.group == front and unit.crews_lost >= limit]
        if not worn:
            return
        quiet = [unit for unit in active if unit.base.quiet and unit.base.group != front]
        rested = [u for u in quiet if u.left_front is None or day - u.left_front >= rules.rest_days]
        fresh = [unit for unit in rested if unit.operational_crews >= least]
        for tired in sorted(worn, key=lambda unit: unit.operational_crews):
            # As large as the squadron that it relieves, and of a type as fit for the day battle.
            size, attack = tired.full_aircraft or 1, tired.flies.attack or 1.0
            able = [u for u in fresh if min(u.aircraft / size, u.flies.attack / attack) >= rules.relief_share]
            if able:
                relief = min(
                    able, key=lambda u: (u.left_front is not None, abs(u.base.point - tired.base.point))
                )
                fresh.remove(relief)
                base, field = tired.base, tired.posted
                reason = f"rested after losing {tired.crews_lost} pilots"
                self.postings.transfer(tired, relief.base, relief.posted, reason)
                self.postings.transfer(relief, base, field, f"relieves {tired.name}")

    def disperse(self) -> None:
        """A bombed field works fewer squadrons, and one given up works none. They return as it mends."""
        now, day = self.clock.now, self.calendar.day
        posted: dict[Field, list[Unit]] = {}
        for unit in self.forces.defenders:
            field = unit.posted
            harmed = field.repaired_at > now or field.given_up_until > day
            if unit.operational and (harmed or unit.field is not field):
                posted.setdefault(field, []).append(unit)
        for field, units in posted.items():
            given_up = field.given_up_until > day
            unusable = given_up or self.sites.closed(field)
            room = 0 if unusable else max(1, round(len(units) * (1 - field.damage(now))))
            units.sort(key=lambda unit: unit.field is not unit.posted)
            for unit in units[:room]:
                if unit.field is not field:
                    self.postings.lodge(unit, field, f"{field.name} can take it again")
            for unit in units[room:]:
                if (unit.field is field or not self._sound(unit.field)) and (refuge := self._refuge(field)):
                    state = "given up" if given_up else "too damaged"
                    self.postings.lodge(unit, refuge, f"{field.name} is {state}")

    def _sound(self, field: Field) -> bool:
        in_use = field.given_up_until <= self.calendar.day
        return in_use and field.damage(self.clock.now) < self.settings.ground.refuge_damage

    def _refuge(self, field: Field) -> Field | None:
        """The nearest sound fighter field with room, in the same group if there is one."""
        size = self.settings.control.doctrine.squadron_aircraft
        bases = [f for f in self.sites.home_fields.values() if f.role in ("sector", "fighter")]
        sound = [base for base in bases if base is not field and self._sound(base)]

        def rank(f: Field) -> tuple[bool, bool, float]:
            return f.group != field.group, len(f.units) * size > f.bowsers.places, abs(f.point - field.point)

        return min(sound, key=rank, default=None)
