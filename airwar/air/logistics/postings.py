"""Where each unit stands: weekly maintenance (A21), and moves."""

from dataclasses import dataclass

from airwar.air.world.forces import Forces
from airwar.air.world.job import Job
from airwar.air.world.state import Field, Unit
from airwar.events.air import Maintenance, Transfer


@dataclass(eq=False)
class Postings(Job):
    fields: dict[str, Field]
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
        for unit in [unit for unit in self.forces.units.values() if not unit.operational]:
            joins = scenario.units[unit.name].operational_from
            if joins and (joins == today or (first and joins < today)):
                unit.operational = True
                self.transfer(unit, unit.base, unit.posted, "becomes operational")
        moves = scenario.moves.items()
        due = [(m.date, label) for label, m in moves if m.date == today or (first and m.date < today)]
        for _, label in sorted(due):
            move = scenario.moves[label]
            for unit in [self.forces.units[name] for name in move.units]:
                base, field = move.posting(unit.base.name)
                unit.operational, unit.in_reserve = not move.withdrawn, move.in_reserve
                self.transfer(unit, self.fields[base], self.fields[field], label)

    def transfer(self, unit: Unit, base: Field, field: Field, reason: str) -> None:
        front = self.settings.scenario.maintenance.front_group
        if unit.defends and (unit.base.group == front) != (base.group == front):
            unit.left_front = unit.left_front if base.group == front else self.calendar.day
            unit.crews_lost = 0
        unit.base, unit.posted = base, field
        self.lodge(unit, field, reason)

    def lodge(self, unit: Unit, field: Field, reason: str) -> None:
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
