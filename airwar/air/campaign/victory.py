"""The morning return, and who won (A22)."""

from dataclasses import dataclass
from datetime import timedelta

from airwar.air.campaign.command_of_air import Day, judge, judged
from airwar.air.world import Forces, Job, RaidBook, Reserves, Sites
from airwar.events.air import Strength, UnitReturn, Units, Verdict


@dataclass(eq=False, slots=True)
class ByCommandOfAir(Job):
    """History's rule."""

    sites: Sites
    forces: Forces
    reserves: Reserves
    book: RaidBook
    strengths: list[int]
    """The defender's fighters that have an operational pilot and a field to fly from, each morning."""
    endurances: list[float]
    """What is left of the attacker's force, each morning."""

    def morning_return(self) -> None:
        forces, types = self.forces, self.settings.scenario.types
        squadrons, shut = [unit for unit in forces.defenders if unit.operational], self.sites.closed_fields()
        can_fly = [unit for unit in squadrons if unit.field.name not in shut]
        self.strengths.append(forces.fighting_strength(can_fly))
        self.endurances.append(forces.endurance())
        stored = self.reserves.aircraft.items()
        stores = sum([count for name, count in stored if types[name].side == self.settings.defender])
        self.log.record(
            Strength(
                sum([unit.aircraft - unit.held for unit in squadrons]),
                self.strengths[-1],
                sum([unit.aircraft - unit.held for unit in forces.attackers if unit.operational]),
                sum([unit.crews for unit in forces.defenders]),
                self.reserves.engines,
                len(self.sites.standing()),
                sum([unit.crews - len(unit.novices) for unit in squadrons]),
                stores,
                sum([unit.crews for unit in forces.attackers]),
            )
        )
        if self.log.detail:
            returns = [
                UnitReturn(
                    u.name, u.side, u.type, u.base.name, u.aircraft, u.serviceable, u.crews, u.operational
                )
                for u in forces.units.values()
            ]
            self.log.record(Units(returns))

    def decided(self) -> bool:
        """Whether nothing that is still to come can change the winner."""
        return False

    def declare(self) -> None:
        scenario, book = self.settings.scenario, self.book
        days: list[Day] = []
        for day, (strength, endurance) in enumerate(zip(self.strengths, self.endurances, strict=True)):
            date = scenario.start + timedelta(days=day)
            days.append(Day(date, strength, endurance, book.bombers[day], book.opposed_by[day]))
        if self.log.detail:
            self.log.record(judged(days, scenario.victory))
        self.log.record(judge(days, scenario.victory, scenario.sides))


class ByWorks(ByCommandOfAir):
    """The game's rule: the attacker must wreck every works of a kind."""

    def decided(self) -> bool:
        return self._fallen() is not None

    def declare(self) -> None:
        sides, lowest = self.settings.sides, min(self.strengths)
        if fall := self._fallen():
            week, what = fall
            winner, margin = sides.attacker, week - self.calendar.week - 1
            opening = sides.worded(sides.verdicts.attacker_wins)
            verdict = f"{opening}: the last {what} works fell in week {week}."
        else:
            winner, margin = sides.defender, len(self.sites.standing())
            opening = sides.worded(sides.verdicts.defender_wins)
            verdict = f"{opening}, with {margin} airframe works still standing."
        self.log.record(Verdict(winner.name, verdict, margin, lowest_strength=lowest))

    def _fallen(self) -> tuple[int, str] | None:
        """The week in which the attacker won, and which works he wrecked to do it."""
        wins = []
        engines_count = self.settings.scenario.game_tables.engine_victory
        for what in ["airframe", "engine"] if engines_count else ["airframe"]:
            weeks = [site.wrecked_in_week or 0 for site in self.sites.of_works(engines=what == "engine")]
            if weeks and all(weeks):
                wins.append((max(weeks), what))
        return min(wins, default=None)
