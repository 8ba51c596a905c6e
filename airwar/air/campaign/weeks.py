"""The campaign, week by week and day by day."""

from collections.abc import Callable, Mapping
from datetime import date, timedelta
from typing import Any

from airwar.air.campaign.engine import Engine
from airwar.air.campaign.schedule import Schedule, by_date, schedule_of
from airwar.air.campaign.seat import Seated
from airwar.air.command import reading
from airwar.air.command.commanders import ATTACKERS, DEFENDERS, FollowPlan
from airwar.air.scenario import AirScenario
from airwar.air.scenario.plan import RaidOrder
from airwar.air.world import DAY
from airwar.core.clock import Process
from airwar.core.errors import InputError, spelt
from airwar.core.game import Players, make_player
from airwar.events.air import AircraftType, Begin, Day, Orders, SideNames

MORNING_RETURN_MIN = 9 * 60
MUSTER_AHEAD_MIN = 30


class Campaign(Engine):
    def __init__(self, scenario: AirScenario, seed: int, detail: bool, players: Players) -> None:
        super().__init__(scenario, seed, detail)
        self.plan = schedule_of(scenario)
        self.before_raid: Callable[[str, RaidOrder], RaidOrder] | None = None
        """Lets a re-flight step in as a raid begins, and change its order."""
        self._bombing_raids_to_come: int | None = None
        """None in a week that has none."""
        sides = scenario.sides.names
        given = {sides.defender: "nearest", sides.attacker: "plan", **scenario.players, **players}
        self.defender, defender = _commander(given[sides.defender], DEFENDERS, "respond")
        self.attacker, attacker = _commander(given[sides.attacker], ATTACKERS, "orders")
        self.room.respond = self.defender.respond
        for commander in (self.defender, self.attacker):
            if isinstance(commander, Seated):
                commander.sit(self)
        self.log.record(beginning(scenario, defender, attacker))
        self.industry.take_stock()

    def fly(self) -> None:
        for week in range(1, self.settings.scenario.weeks + 1):
            self.begin_week(week)
            self.fly_week()
        self.victory.declare()

    def days(self) -> range:
        """Of the present week, counted from 0."""
        return self.settings.scenario.days_of(self.calendar.week)

    def dates(self) -> list[date]:
        return [self.settings.scenario.start + timedelta(days=day) for day in self.days()]

    def begin_week(self, week: int) -> None:
        """What happens before the commanders are asked for their orders."""
        self.calendar.week = week
        self._begin_day(self.days()[0])

    def fly_week(self) -> None:
        clock, deploy = self.clock, getattr(self.defender, "deploy", None)
        self.deployer.deploy(reading.ask(deploy, self.briefing.defender(self.streams)) if deploy else None)
        self.briefing.set_table()
        schedule, flown = self._attackers_orders()
        self.book.sorties = 0
        raids = [order for when in self.dates() for _, order in schedule.get(when, ())]
        self._bombing_raids_to_come = sum(order.laden for order in raids) or None
        for day in self.days():
            if day != self.calendar.day:
                self._begin_day(day)
            self.room.review(day, self.book, self.settings.scenario.victory)
            self.patrols.stand_to(self.streams.stream("patrols", day))
            clock.process(self._launch(schedule.get(self.calendar.today, []), flown))
            clock.run_through(day * DAY + MORNING_RETURN_MIN)
            self.victory.morning_return()
            clock.run_through((day + 1) * DAY - 1)
            self.background.fly(self.streams.stream("background", day))
            self._finish_flying(day)
            self.industry.work(week_ends=day == self.days()[-1])
            self.industry.take_stock()

    def read_raids(self, orders: object) -> tuple[RaidOrder, ...]:
        return reading.read_raids(self.settings.scenario, self.dates(), self._used_ids(), orders)

    def _used_ids(self) -> set[str]:
        return {report.raid for report in self.book.reports} | {raid.id for raid in self.book.aloft}

    def _finish_flying(self, day: int) -> None:
        """The last raids may be out past midnight. The game's weeks end with all quiet (A1), fit to save."""
        raids, plots, units = self.book.aloft, self.room.picture.reports, self.forces.units.values()
        if day == self.settings.scenario.days - 1:
            self.clock.run_while(lambda: raids)
        if day == self.days()[-1] and self.settings.rules.week_ends_with_bombers:
            self.clock.run_while(lambda: raids or plots() or any(unit.busy for unit in units))

    def _begin_day(self, day: int) -> None:
        scenario, calendar = self.settings.scenario, self.calendar
        self.clock.run_through(day * DAY)
        calendar.begin_day(scenario, day, self.streams)
        planned, light = scenario.plan.day(calendar.today), (round(calendar.dawn), round(calendar.dusk))
        sorties = planned.sorties if planned else None
        self.log.record(Day(calendar.today, calendar.week, calendar.weather, *light, sorties))
        if self.settings.tanks_change:
            self.refit()
        self.postings.dated_moves()
        self.postings.relieve()
        self.postings.disperse()
        if day == self.days()[0]:  # before the day's sorties are rationed, by what is serviceable
            self.postings.hold_back()
        self.crews.rest()

    def _attackers_orders(self) -> tuple[Schedule, bool]:
        """The week's raids, and whether they are known to have flown whatever the weather (A3)."""
        orders = None
        if type(self.attacker) is not FollowPlan:  # who needs no briefing
            orders = reading.ask(self.attacker.orders, self.briefing.attacker(self.dates(), self.streams))
        if orders is None:
            return self.plan, self.settings.scenario.plan.flown
        raids = self.read_raids(orders)
        written = [raid.model_dump(mode="json", exclude_defaults=True) for raid in raids]
        self.log.record(Orders(self.settings.attacker, self.calendar.week, written))
        return by_date(raids, self._used_ids()), False

    def _launch(self, raids: list[tuple[str, RaidOrder]], flown: bool) -> Process:
        for name, order in raids:
            if order.time_marks == "target":
                self.clock.process(self._work_back(name, order, flown))
        for name, order in raids:
            if order.time_marks == "takeoff":
                yield self.clock.until(self.raids.due(order))
                self._send(name, order, flown)

    def _work_back(self, name: str, order: RaidOrder, flown: bool) -> Process:
        """From the time over the target. It is mustered early, in case it has to draw on farther fields."""
        for ahead in (2 * MUSTER_AHEAD_MIN, MUSTER_AHEAD_MIN):
            yield self.clock.until(self.raids.due(order) - self.raids.minutes_to_target(order) - ahead)
        self._send(name, order, flown)

    def _send(self, name: str, order: RaidOrder, flown: bool) -> None:
        if self.before_raid:
            order = self.before_raid(name, order)
        if self.week_is_over():
            self.raids.scrub(name, order, "week_over", "the week's last bomber had landed")
        elif not flown and self._weathered_off(name):
            self.raids.scrub(name, order, "weather", f"scrubbed in {self.calendar.weather} weather")
        elif not flown and order.aircraft > self._sorties_left():
            self.raids.scrub(name, order, "no_supply", "the week's fuel, bombs and spares had been used up")
        else:
            self.raids.launch(name, order, self.streams)
        if self._bombing_raids_to_come and order.laden:
            self._bombing_raids_to_come -= 1

    def _sorties_left(self) -> float:
        return self.settings.scenario.supply(self.calendar.week) - self.book.sorties

    def week_is_over(self) -> bool:
        """In the game, a week ends when its last bomber lands (A1)."""
        if self.settings.rules.week_ends_with_bombers and self._bombing_raids_to_come == 0:
            return not any(raid.bombers for raid in self.book.aloft)
        return False

    def _weathered_off(self, raid: str) -> bool:
        scrubs = self.settings.rules.weather_scrubs
        return scrubs and self.streams.stream("scrub", raid).chance(self.calendar.sky.scrub)


def beginning(scenario: AirScenario, defender: str, attacker: str) -> Begin:
    types = {name: AircraftType(kind.side, kind.role) for name, kind in sorted(scenario.types.items())}
    sides = None if scenario.sides.names == SideNames() else scenario.sides.names
    return Begin(scenario.start, scenario.days, defender, attacker, types, sides)


def _commander(choice: object, built_in: Mapping[str, type], method: str) -> tuple[Any, str]:
    """With his name for the journal."""
    commander = make_player(choice, built_in)
    if not callable(getattr(commander, method, None)):
        raise InputError(f"the commander {type(commander).__name__} has no method {method}(). Add it.")
    name = str(getattr(commander, "name", type(commander).__name__))
    return commander, spelt(choice, built_in) if isinstance(choice, str) else name
