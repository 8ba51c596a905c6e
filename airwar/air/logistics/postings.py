"""Where each unit stands: weekly maintenance (A21), moves, rest, and leaving bombed fields."""

from dataclasses import dataclass
from datetime import date

from airwar.air.world import Field, Forces, Job, Sites, Unit
from airwar.events.air import Maintenance, Transfer


@dataclass(eq=False, slots=True)
class Postings(Job):
    sites: Sites
    forces: Forces

    def hold_back(self) -> None:
        """Put the week's share of each unit out of play. Fractions carry on to the next unit of the type."""
        settings, week = self.settings, self.calendar.week
        servicing, held = settings.rules.servicing, {settings.defender: 0, settings.attacker: 0}
        for units in self.forces.by_type.values():
            owed = 0.5
            for unit in units:
                owed += unit.aircraft * servicing.share(week, unit)
                unit.hours = 0.0
                unit.held, owed = min(int(owed), unit.aircraft - unit.busy), owed % 1
                held[unit.side] += unit.held
        self.log.record(Maintenance(week, held))

    def dated_moves(self) -> None:
        """Carry out those of today, and on the first day all earlier ones."""
        scenario, first, today = self.settings.scenario, self.calendar.day == 0, self.calendar.today
        if not first and today not in self.settings.dates_of_moves:
            return
        since = date.min if first else today
        for unit in self.forces.units.values():
            joins = None if unit.operational else scenario.units[unit.name].operational_from
            if joins and since <= joins <= today:
                unit.operational = True
                self.transfer(unit, unit.base, unit.posted, "becomes operational")
        for label, move in scenario.moves_between(since, today):
            for unit in [self.forces.units[name] for name in move.units]:
                base, field = move.posting(unit.base.name)
                unit.operational, unit.in_reserve = not move.withdrawn, move.in_reserve
                self.transfer(unit, self.sites.fields[base], self.sites.fields[field], label)

    def transfer(self, unit: Unit, base: Field, field: Field, reason: str) -> None:
        front = self.settings.scenario.maintenance.front_group
        if unit.defends and (unit.base.group == front) != (base.group == front):
            unit.left_front = unit.left_front if base.group == front else self.calendar.day
            unit.crews_lost = 0
        unit.base, unit.posted = base, field
        self._lodge(unit, field, reason)

    def _lodge(self, unit: Unit, field: Field, reason: str) -> None:
        """Have it fly from a field, while its posting stays as it is."""
        base = unit.base
        unit.field.units.remove(unit)
        if not unit.defends:
            self.forces.candidates.clear()
        unit.field = field
        field.units.append(unit)
        field.units.sort(key=lambda other: other.name)
        forward = field.name if field is not base else None
        self.log.record(Transfer(unit.name, base.name, forward, unit.operational, reason))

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
                self.transfer(tired, relief.base, relief.posted, reason)
                self.transfer(relief, base, field, f"relieves {tired.name}")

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
                    self._lodge(unit, field, f"{field.name} can take it again")
            for unit in units[room:]:
                if (unit.field is field or not self._sound(unit.field)) and (refuge := self._refuge(field)):
                    state = "given up" if given_up else "too damaged"
                    self._lodge(unit, refuge, f"{field.name} is {state}")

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
