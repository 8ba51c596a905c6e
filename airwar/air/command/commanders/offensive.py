"""An air offensive run as an able staff would run it: timed attacks, each raid within its escort's reach.

It knows the map, its own units and its crews' reports. `week.offensive` holds its standing orders.
"""

from collections import Counter
from collections.abc import Iterator, Sequence
from datetime import date
from functools import partial
from typing import Any, NamedTuple

from airwar.air.command.commanders.operation import take
from airwar.air.world.views import AttackerWeek, Strength, miles_between
from airwar.core.errors import InputError
from airwar.events.air import time_of_day

Order = dict[str, Any]
Units = tuple[str, ...]

_KINDS = {
    "sector": "main_airfields",
    "fighter": "other_airfields",
    "radar": "radar",
    "works": "works",
    "port": "ports",
    "city": "city",
}
_DIVED_ON = ("other_airfields", "radar", "ports")


class Objective(NamedTuple):
    name: str
    kind: str
    rendezvous: str
    fighters: Units
    bombers: Units
    dive_bombers: Units
    """Those that can fly there."""
    worth: float
    force: int
    """The same for objectives that the same units can reach."""


class Offensive:
    def orders(self, week: AttackerWeek) -> list[Order]:
        if week.terms.one_mission_a_week:
            raise InputError(
                "the commander 'offensive' flies bombers daily, which A12 forbids. Choose another."
            )
        postings = {day: week.units_on(day) for day in week.dates}  # a move changes what can be reached
        in_reach = {units: list(_objectives(week._replace(units=units))) for units in set(postings.values())}
        objectives, effort = {day: in_reach[units] for day, units in postings.items()}, week.offensive.effort
        while (asked := _sorties(orders := _plan(week, objectives, effort))) > week.sorties:
            effort *= min(0.98, week.sorties / asked)  # thin every attack, or the week's last would not fly
        return orders


def _plan(week: AttackerWeek, objectives: dict[date, list[Objective]], effort: float) -> list[Order]:
    rules, (dawn, dusk), raided = week.offensive, week.daylight, Counter[str]()
    gap = (dusk - dawn) * rules.daylight_share / rules.attacks_per_day
    first = (dawn + dusk - gap * (rules.attacks_per_day - 1)) / 2
    return [
        order
        for number, day in enumerate(week.dates)
        if number * rules.days_per_week % 7 < rules.days_per_week  # which spreads the days of rest
        for attack in range(rules.attacks_per_day)
        for order in _Attack(week, day, first + attack * gap, gap, effort, raided).orders(objectives[day])
    ]


def _sorties(orders: list[Order]) -> int:
    duties = ("bombers", "escort", "free_hunt")
    return sum(order[duty].total() for order in orders for duty in duties if duty in order)


def _objectives(week: AttackerWeek) -> Iterator[Objective]:
    """A site is worth more the more fighters can cover it, and less the more damage was last seen there."""
    ready = [unit for unit in week.units if unit.ready and unit.unit not in week.bombs_only]
    fighters = [unit for unit in ready if week.types[unit.type].role == "fighter"]
    bombers = [unit for unit in ready if week.types[unit.type].role != "fighter"]
    strengths = Counter[str]()
    for unit in fighters:
        strengths[unit.type] += unit.ready
    mainstay = [unit for unit in fighters if unit.type == strengths.most_common(1)[0][0]]
    damage = {r.target: r.damage for r in week.reports if r.week == week.week - 1 and r.damage is not None}
    idle = {r.target for r in week.reports if r.makes == () and week.map[r.target].kind == "works"}
    forces: dict[tuple[Units, ...], int] = {}
    for name, site in week.map.items():
        kind = _KINDS.get(site.role or site.kind)
        if not (kind and mainstay and week.terms.defends(site)) or name in idle:
            continue
        rendezvous = min((unit.field for unit in mainstay), key=partial(miles_between, week, name))
        escorts = [unit for unit in fighters if _can_fly(week, unit, rendezvous, name)]
        cover = sum(unit.ready for unit in escorts if unit.type == mainstay[0].type)
        if cover >= week.offensive.least_aircraft:
            able = [unit for unit in bombers if _can_fly(week, unit, rendezvous, name)]
            roles = {unit.unit: week.types[unit.type].role for unit in able}
            level = tuple(unit for unit in roles if roles[unit] == "bomber")
            diving = tuple(unit for unit in roles if roles[unit] == "dive_bomber" and kind in _DIVED_ON)
            worth = cover * (1 - damage.get(name, 0.0) / 2)
            units = tuple(unit.unit for unit in escorts), level, diving
            yield Objective(name, kind, rendezvous, *units, worth, forces.setdefault(units, len(forces)))


def _can_fly(week: AttackerWeek, unit: Strength, rendezvous: str, target: str) -> bool:
    reach, ferry = week.performance[unit.type].reach_miles, miles_between(week, unit.field, rendezvous)
    if week.types[unit.type].role == "fighter":
        reach *= week.offensive.reach_share
        if ferry > reach * week.offensive.ferry_share:
            return False
    return ferry + miles_between(week, rendezvous, target) <= reach


class _Attack:
    """Raids that reach their targets together, with the fighters that they leave over sweeping ahead."""

    def __init__(
        self, week: AttackerWeek, day: date, minute: float, gap: float, effort: float, raided: Counter[str]
    ) -> None:
        self.week, self.rules, self.day, self.minute, self.raided = week, week.offensive, day, minute, raided
        self.types = {unit.unit: unit.type for unit in week.units}
        self.free: dict[str, int] = {}
        self.sweeping: dict[str, int] = {}
        for unit in week.units_on(day):
            if week.types[unit.type].role == "fighter":
                flying = round(unit.ready * effort)
                self.sweeping[unit.unit] = round(flying * self.rules.sweep_share)
                self.free[unit.unit] = flying - self.sweeping[unit.unit]
            else:
                self.free[unit.unit] = round(unit.ready * min(effort, gap / self.rules.bomber_cycle_min))

    def orders(self, objectives: list[Objective]) -> Iterator[Order]:
        rules = self.rules
        mix = vars(rules.later_targets if self.week.week >= rules.switch_week else rules.targets)
        open_, struck = [objective for objective in objectives if mix[objective.kind]], []
        while open_ := self._still_open(open_):
            kinds = sorted({objective.kind for objective in open_})
            kind = self.week.luck.weighted(kinds, [mix[kind] for kind in kinds])
            alike = [objective for objective in open_ if objective.kind == kind]
            struck.append(max(alike, key=lambda other: other.worth / (1 + self.raided[other.name])))
            self.raided[struck[-1].name] += 1
            yield self._raid(struck[-1])
        for unit, aircraft in self.sweeping.items():
            self.free[unit] += aircraft
        fields = [objective for objective in objectives if objective.kind == "main_airfields"]
        for objective in struck + sorted(fields, key=lambda other: -other.worth):
            if self._count(objective.fighters) >= self.rules.least_aircraft:
                hunt = self._take(objective.fighters, self.rules.sweep_aircraft)
                ahead = self._order(objective, -self.rules.sweep_ahead_min)
                yield ahead | {"free_hunt": hunt, "purpose": "sweep"}

    def _still_open(self, objectives: list[Objective]) -> list[Objective]:
        """Many are within the reach of the same units, and those are weighed only once."""
        alike = {objective.force: objective for objective in objectives}
        enough = {force for force, objective in alike.items() if self._size(objective)}
        return [objective for objective in objectives if objective.force in enough]

    def _size(self, objective: Objective) -> int:
        """The bombers that can still be sent there with their full escort, or 0 if that is too few."""
        rules = self.rules
        size, ratio, least = rules.raid_bombers, rules.fighters_per_bomber, rules.least_aircraft
        size = min(size, int(self._count(objective.fighters) / ratio)) if ratio else size
        size = min(size, self._count(self._bombers(objective))) if size >= least else 0
        return size if size >= least else 0

    def _bombers(self, objective: Objective) -> Units:
        """Dive-bombers take the small targets while there are enough of them. They never fly with others."""
        enough = max(self.rules.raid_bombers / 2, self.rules.least_aircraft)
        return objective.dive_bombers if self._count(objective.dive_bombers) >= enough else objective.bombers

    def _raid(self, objective: Objective) -> Order:
        size, units, kinds = self._size(objective), self._bombers(objective), self.week.types
        fighters = round(size * self.rules.fighters_per_bomber)
        close = round(fighters * self.rules.close_escort_share)
        heavy_first = sorted(objective.fighters, key=lambda unit: -kinds[self.types[unit]].endurance_min)
        return self._order(objective, 0) | {
            "attack": "dive" if kinds[self.types[units[0]]].role == "dive_bomber" else "level",
            "bombers": self._take(sorted(units, key=lambda unit: -self.free[unit]), size),
            "escort": self._take(heavy_first, close // 2)
            + self._take(objective.fighters, close - close // 2),
            "free_hunt": self._take(heavy_first[::-1], fighters - close),
            "purpose": objective.kind.replace("_", " "),
        }

    def _order(self, objective: Objective, later_min: float) -> Order:
        return {
            "date": self.day,
            "time": time_of_day(5 * round((self.minute + later_min) / 5)),
            "time_marks": "target",
            "target": objective.name,
            "height_ft": self.rules.height_ft,
            "rendezvous": objective.rendezvous,
        }

    def _count(self, units: Units) -> int:
        return sum(map(self.free.__getitem__, units))

    def _take(self, units: Sequence[str], wanted: int) -> Counter[str]:
        """By type, since losses and moves will have changed the units before the week is out."""
        taken = Counter[str]()
        for unit, aircraft in take(self.free, units, wanted).items():
            taken[self.types[unit]] += aircraft
        return taken
