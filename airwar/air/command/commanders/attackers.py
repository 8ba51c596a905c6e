"""The attacker's strategies. They keep no memory: all that they know is in the week's view.

Where only the works can win the game (A22), those who begin with ports or airfields turn to the works
after the opening weeks. Where the aim is to wear the defender down, they keep to their own idea.
"""

from airwar.air.command.commanders.intelligence import Intelligence
from airwar.air.command.commanders.operation import Operation, draw_zero_hour
from airwar.air.command.commanders.strikes import Blow, airfields, ports, probe, sweep, works
from airwar.air.scenario.plan import RaidOrder
from airwar.air.world.views import AttackerWeek


class Works:
    """Wreck the aircraft works, the nearest first."""

    def orders(self, week: AttackerWeek) -> list[RaidOrder]:
        known = Intelligence(week)
        if week.terms.works_decide and not known.tonnes_needed():
            return []
        opening = not week.terms.works_decide or week.week <= known.staff.opening_weeks
        blows = self.opening(known) if opening else {}
        raids: list[RaidOrder] = []
        sideline = None if opening else self.sideline(known)
        hours = {day: draw_zero_hour(week) for day in week.dates}  # one for all fleets, to swamp the defence
        for fleet, blow in (blows or {None: works(known, self.rank)}).items():
            for day, zero_min in hours.items():
                raids += self._day(Operation(known, day, fleet, zero_min), blow, sideline)
        return raids

    def opening(self, known: Intelligence) -> dict[str | None, Blow]:
        """What each air fleet does at first, or under None all of them, if it is not bombing works."""
        return {}

    def sideline(self, known: Intelligence) -> Blow | None:
        """What the fighters go on with on the week's first day, once the bombers have turned to the works."""
        return None

    def rank(self, known: Intelligence, city: str) -> tuple[float, ...]:
        """The order in which cities are attacked. What is begun is finished first."""
        return -round(known.damage.get(city, 0.0), 1), known.depth[city]

    def probed(self, known: Intelligence) -> list[str]:
        """Sites worth an aircraft or two, to count their guns."""
        return [city for city in known.tonnes_needed() if city not in known.guns]

    def _day(self, operation: Operation, blow: Blow, sideline: Blow | None) -> list[RaidOrder]:
        """With one mission a week (A12) the bombers all go at once, after the fighters' days.

        The dive-bombers go the day before, when there are fighters to spare for their escort.
        """
        known, week, staff = operation.known, operation.week, operation.staff
        number, main = week.dates.index(operation.day), max(0, len(week.dates) - 2)
        daily = not week.terms.one_mission_a_week
        divers = [] if daily or not main else operation.set_aside("dive_bomber")
        if sideline and number == 0:
            sideline(operation, [])
        elif number < (staff.sweeps_per_week if known.sweeps_pay() else min(1, staff.sweeps_per_week)):
            sweep(operation)
        if daily or number == main:
            if operation.fleet is None and number == main and week.week < week.weeks:
                probe(operation, self.probed(known))
            blow(operation, operation.bombers)
        if divers and number == main - 1:
            blow(operation, divers)
        if not daily and main - staff.fighter_bomber_days <= number < main and known.fighter_bombers_pay():
            blow(operation, operation.fighter_bombers)
        struck = {raid.target for raid in operation.raids if raid.bombers and raid.purpose != "probe"}
        return [raid for raid in operation.raids if not (raid.purpose == "probe" and raid.target in struck)]


class NorthFirst(Works):
    """Wreck the works furthest away while the bombers are at their strongest."""

    def rank(self, known: Intelligence, city: str) -> tuple[float, ...]:
        return not known.northern(city), -round(known.damage.get(city, 0.0), 1), -known.depth[city]


class Engines(Works):
    """Find the engine works by probing, and wreck them before the rest."""

    def rank(self, known: Intelligence, city: str) -> tuple[float, ...]:
        """A city not yet seen into is suspect if its guns are unusual, or else if it is far away."""
        usual = known.week.heavy_guns / len(known.cities)
        unusual = abs(known.heavy_guns(city) - usual) > usual / 2
        return not known.builds_engines(city), city in known.makes, not unusual, -known.depth[city]

    def probed(self, known: Intelligence) -> list[str]:
        return [city for city in known.cities if city not in known.makes]


class Ports(Works):
    """Bomb the ports, which lie under fighter cover."""

    def opening(self, known: Intelligence) -> dict[str | None, Blow]:
        return {None: ports(known)} if known.sites("port") else {}


class Airfields(Works):
    """Destroy the fighters on the ground, and keep away from the bases that turn out to be traps."""

    def opening(self, known: Intelligence) -> dict[str | None, Blow]:
        blow = self.sideline(known)
        return {None: blow} if blow else {}

    def sideline(self, known: Intelligence) -> Blow | None:
        bases = [base for base in known.fighter_bases() if not known.is_trap(base)]
        return airfields(known, bases) if bases else None

    def probed(self, known: Intelligence) -> list[str]:
        low = known.week.terms.fields_attacked_low and known.week.week == 1
        return [*(known.fighter_bases() if low else ()), *super().probed(known)]


class CrossedOff(Airfields):
    """Attack the airfields, and count each as destroyed once a raid has been sent to it (A24)."""

    def sideline(self, known: Intelligence) -> Blow | None:
        sent = {report.target for report in known.week.reports if report.purpose == "field"}
        bases = [base for base in known.fighter_bases() if base not in sent]
        return airfields(known, bases, once=True) if bases else None

    def probed(self, known: Intelligence) -> list[str]:
        return Works.probed(self, known)


class Divided(Works):
    """Each air fleet follows its own idea: the strongest works, the next airfields, then ports."""

    def opening(self, known: Intelligence) -> dict[str | None, Blow]:
        units = known.week.units
        fleets = sorted({unit.group for unit in units if unit.group})
        fleets.sort(key=lambda fleet: -sum(unit.aircraft for unit in units if unit.group == fleet))
        ideas = (
            lambda: works(known, self.rank),
            lambda: airfields(known, [base for base in known.fighter_bases() if not known.is_trap(base)]),
            lambda: ports(known),
        )
        return {fleet: ideas[number % len(ideas)]() for number, fleet in enumerate(fleets)}
