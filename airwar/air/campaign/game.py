"""The air campaign, as a `Game`."""

from datetime import date

from airwar.air.campaign import playtest, replay, strategy
from airwar.air.campaign.checked import CheckedAirScenario, daily_columns
from airwar.air.campaign.weeks import Campaign
from airwar.air.command.commanders import ATTACKERS, DEFENDERS
from airwar.air.command.commanders.attackers import Works
from airwar.air.scenario import AirScenario
from airwar.air.world.rulebook import Rulebook
from airwar.core.game import DiaryDay, Game, Outcome, Players, Strategy, Summary
from airwar.core.journal import Event, Journal
from airwar.core.result import Table
from airwar.core.scenario import Search
from airwar.events.air import Reader, read, written
from airwar.events.tables import Tables


class AirGame(Game[AirScenario]):
    scenario_type = CheckedAirScenario
    model = "air-15"
    series_name = "daily"

    def sides(self, scenario: AirScenario) -> tuple[str, ...]:
        return scenario.sides.defender.name, scenario.sides.attacker.name

    def simulate(self, scenario: AirScenario, seed: int, journal: Journal, players: Players) -> None:
        campaign = Campaign(scenario, seed, journal.detail, players)
        try:
            campaign.fly()
        finally:  # how far it got is of use to whoever is checking a journal
            journal.events += written(campaign.log.records, scenario.sides.names)

    def outcome(self, scenario: AirScenario, seed: int, players: Players) -> Outcome:
        campaign = Campaign(scenario, seed, False, players)
        campaign.fly()
        tables = Tables(campaign.log.records)
        days = tables.daily()
        return Outcome(tables.summary(days), days)

    def replayers(self, events: list[Event]) -> Players:
        sides = Reader(events[0] if events else {}).sides
        return {side: replay.Replayer(side, events) for side in (sides.defender, sides.attacker)}

    def summary(self, events: list[Event]) -> Summary:
        tables = Tables(read(events))
        return tables.summary(tables.daily())

    def tables(self, events: list[Event]) -> dict[str, Table]:
        made = Tables(read(events))
        makers = made.daily, made.raids, made.losses, made.sorties, made.units
        return {make.__name__: make() for make in makers}

    def titles(self, scenario: AirScenario) -> dict[str, str]:
        return {side.name: side.title for side in (scenario.sides.defender, scenario.sides.attacker)}

    def ceilings(self, scenario: AirScenario) -> dict[str, int]:
        return {"days": scenario.days}

    def commanders(self, scenario: AirScenario) -> dict[str, tuple[str, ...]]:
        barred = {"plan": not scenario.plan.raids, "offensive": Rulebook(scenario).one_mission_a_week}
        staffed = [name for name, kind in ATTACKERS.items() if issubclass(kind, Works)]
        barred |= dict.fromkeys(staffed, scenario.board_game is None)
        attackers = tuple(name for name in ATTACKERS if not barred.get(name))
        defenders = tuple(name for name in DEFENDERS if name != "nearest")
        return {scenario.sides.defender.name: defenders, scenario.sides.attacker.name: attackers}

    def diary(self, scenario: AirScenario) -> dict[date, DiaryDay]:
        days = [(when, day) for when in scenario.dates if (day := scenario.plan.day(when))]
        return {when: DiaryDay(day.activity, day.basis == "from activity") for when, day in days}

    def playtest_dates(self, scenario: AirScenario) -> tuple[date, date] | None:
        return (scenario.start, scenario.end) if Rulebook(scenario).works_decide else None

    def playtest_figures(self, scenario: AirScenario, events: list[Event]) -> dict[str, float]:
        return playtest.figures(scenario, read(events))

    refly = staticmethod(replay.refly)
    series_columns = staticmethod(daily_columns)

    def shortest_defeat(self, scenario: AirScenario) -> int:
        return scenario.victory.days

    def thresholds(self, scenario: AirScenario) -> dict[str, float]:
        rule = scenario.victory
        both = {"strength": rule.threshold_fighters, "opposition": rule.threshold_opposition}
        return {} if Rulebook(scenario).works_decide else {name: at for name, at in both.items() if at}

    def search(self, scenario: AirScenario, side: str) -> Search | None:
        return scenario.search.get("defender" if side == scenario.sides.defender.name else "attacker")

    def strategy(self, scenario: AirScenario, side: str, events: list[Event]) -> Strategy:
        told = strategy.of_defender if side == scenario.sides.defender.name else strategy.of_attacker
        return told(scenario, read(events))


GAME = AirGame()
