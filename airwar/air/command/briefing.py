"""What goes out to each commander as a week begins."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from datetime import date, timedelta
from functools import cached_property

from airwar.air.logistics.batteries import Batteries
from airwar.air.world import Forces, Job, PlottingTable, RaidBook, Reserves, Sites, Unit, daylight, views
from airwar.air.world.handling import Handling
from airwar.core.streams import Streams

_USUAL_HEIGHT_FT = 15_000.0


@dataclass(eq=False)
class Briefing(Job):
    sites: Sites
    forces: Forces
    reserves: Reserves
    book: RaidBook
    table: PlottingTable
    batteries: Batteries

    def defender(self, streams: Streams) -> views.DefenderWeek:
        scenario, sites, week = self.settings.scenario, self.sites, self.calendar.week
        self.set_table()
        return views.DefenderWeek(
            week,
            scenario.rules,
            self.settings.rules.guns.may_redeploy(week),
            dict(self._landmarks),
            scenario.types,
            tuple(map(_strength, self.forces.defenders)),
            {name: self._works(name, place) for name, place in sites.works.items()},
            self.batteries.placed(),
            (scenario.guns.heavy_pool, scenario.guns.light_pool),
            self.reserves.engines,
            dict(sites.bombed),
            self.table,
            streams.stream(self.settings.defender, week),
            self._terms(),
        )

    def attacker(self, dates: Sequence[date], streams: Streams) -> views.AttackerWeek:
        scenario, rules, week = self.settings.scenario, self.settings.rules, self.calendar.week
        handling = rules.handling_on(scenario, self.calendar.today)
        return views.AttackerWeek(
            week,
            scenario.weeks,
            tuple(dates),
            daylight(scenario, dates[0]),
            scenario.rules,
            dict(self._landmarks),
            scenario.types,
            {name: self._performance(flies) for name, flies in handling.items()},
            tuple(map(_strength, self.forces.attackers)),
            tuple(self.book.reports),
            scenario.board_game,
            rules.works.tonnes_to_wreck(),
            scenario.guns.heavy_pool,
            streams.stream(self.settings.attacker, week),
            self._terms(),
            scenario.offensive,
            scenario.supply(week),
            tuple(unit.name for unit in self.forces.attackers if unit.bombs_only),
            tuple(self._later_units(dates)),
        )

    def _works(self, name: str, place: str) -> views.WorksState:
        works, site = self.settings.scenario.production.works[name], self.sites.named[place]
        return views.WorksState(place, works.makes, works.per_week, self.sites.damage(site))

    def _later_units(self, dates: Sequence[date]) -> Iterator[tuple[date, tuple[views.Strength, ...]]]:
        """A staff knows of its own side's moves before it writes the orders."""
        scenario, own = self.settings.scenario, self.forces.attackers
        for day in [day for day in dates[1:] if day in self.settings.dates_of_moves]:
            before, posted = scenario.postings_on(day - timedelta(1)), scenario.postings_on(day)
            if any(posted[unit.name] != before[unit.name] for unit in own):
                yield day, tuple(self._posted(unit, *posted[unit.name][1:]) for unit in own)

    def _posted(self, unit: Unit, field: str, operational: bool) -> views.Strength:
        return _strength(replace(unit, field=self.sites.fields[field], operational=operational))

    def set_table(self) -> None:
        """Put on the plotting table what changes only by the week, so that no commander need remember it."""
        scenario, rules, table = self.settings.scenario, self.settings.rules, self.table
        handling = rules.handling_on(scenario, self.calendar.today)
        enemy = {name: handling[name] for name, kind in scenario.types.items() if not scenario.defends(kind)}
        table.enemy_mph = {name: 60 * flies.speed for name, flies in enemy.items()}
        table.enemy_fighters = [name for name, flies in enemy.items() if flies.fighter]
        if rules.works_decide:
            depths = [table.miles_from_enemy(site.point) for site in self.sites.standing()]
            table.deepest_miles = max(depths, default=0.0)

    def _terms(self) -> views.Terms:
        rules = self.settings.rules
        return views.Terms(
            self.settings.sides,
            rules.scale.turn_min,
            rules.one_mission_a_week,
            rules.guns.known_kills_per_gun(),
            rules.airfields.always_low,
            rules.works.lasting_damage,
            rules.works.movable,
            rules.works_decide,
        )

    def _performance(self, flies: Handling) -> views.Performance:
        game = self.settings.scenario.board_game
        height = game.staff.height_ft if game else _USUAL_HEIGHT_FT
        reach = flies.reach_miles(height)
        shortened = (flies.endurance - flies.laden_endurance) * flies.speed / 2
        climb = flies.climb_minutes(height) + self.settings.form_up_min
        return views.Performance(flies.speed * 60, climb, reach, max(0.0, reach - shortened))

    @cached_property
    def _landmarks(self) -> dict[str, views.Landmark]:
        scenario, marks = self.settings.scenario, {}
        for name, site in self.sites.named.items():
            at = site.kind, site.point, self.theatre.positions[name].lat
            if field := scenario.airfields.get(name):
                marks[name] = views.Landmark(*at, field.side, field.role, field.group or "")
            else:
                marks[name] = views.Landmark(*at, self.settings.defender)
        return marks


def _strength(unit: Unit) -> views.Strength:
    field = unit.field
    return views.Strength(unit.name, unit.type, field.name, field.group, unit.aircraft, max(0, unit.ready()))
