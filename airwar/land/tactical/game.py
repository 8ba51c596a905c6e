"""The tactical game, as the rest of airwar runs it."""

from collections.abc import Mapping
from typing import Any

from airwar.core.fog import Picture
from airwar.core.hexes import hex_name
from airwar.core.hexmap import read_rows
from airwar.core.journal import Journal
from airwar.land.game import LandGame
from airwar.land.match import Dice
from airwar.land.tactical import orders
from airwar.land.tactical.aide import TacticalAide
from airwar.land.tactical.battlefield import Battlefield
from airwar.land.tactical.common import common_of
from airwar.land.tactical.match import TacticalMatch
from airwar.land.tactical.players.computer import Computer
from airwar.land.tactical.players.idle import Idle
from airwar.land.tactical.players.random import Random
from airwar.land.tactical.scenario import TacticalScenario
from airwar.land.tactical.state import Pictures, opening, restore


class TacticalGame(LandGame[TacticalScenario]):
    scenario_type = TacticalScenario
    model = "tactical-1"
    computer = "computer-7"
    players = {"computer": Computer, "random": Random, "idle": Idle}
    orders_help = orders.HELP
    aide = TacticalAide

    def sides(self, scenario: TacticalScenario) -> tuple[str, ...]:
        return tuple(scenario.sides)

    def ceilings(self, scenario: TacticalScenario) -> dict[str, int]:
        held = {f"{side}_objectives": len(scenario.objectives) for side in scenario.sides}
        return {"turns": scenario.turns} | held

    def start(self, scenario: TacticalScenario, dice: Dice, journal: Journal) -> TacticalMatch:
        pictures: Pictures = {side: Picture() for side in scenario.sides}
        field = Battlefield(scenario, common_of(scenario), opening(scenario), pictures, dice, journal)
        _log_board(field)
        match = TacticalMatch(field)
        match.open()
        return match

    def restore(
        self, scenario: TacticalScenario, state: Mapping[str, Any], dice: Dice, journal: Journal
    ) -> TacticalMatch:
        field = Battlefield(scenario, common_of(scenario), *restore(scenario, state), dice, journal)
        return TacticalMatch(field)


def _log_board(field: Battlefield) -> None:
    scenario, ground, objectives = field.scenario, field.common.ground, field.common.objectives
    places = [{"hex": hex_name(o.hex), "name": name, "objective": True} for name, o in objectives.items()]
    rows = read_rows(scenario.map.rows)
    field.log(
        "board",
        sides=list(scenario.sides),
        rows=rows,
        legend=dict(scenario.map.legend),
        places=places,
        roads=[[hex_name(place) for place in road] for road in ground.roads],
        heights=read_rows(scenario.map.heights) if scenario.map.heights else ["0" * len(row) for row in rows],
        obstacles=dict(ground.obstacles),
        eye=ground.eye,
        fog=True,
        **(scenario.approach.model_dump() if scenario.approach else {}),
    )


GAME = TacticalGame()
