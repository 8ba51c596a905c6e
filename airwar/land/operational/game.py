"""The operational game, as the rest of airwar sees it."""

from collections.abc import Mapping, Sequence
from typing import Any

from airwar.core.journal import Journal
from airwar.land.game import LandGame
from airwar.land.match import Dice
from airwar.land.operational import orders, saved
from airwar.land.operational.aide import OperationalAide
from airwar.land.operational.board import board_of
from airwar.land.operational.checks import CheckedScenario
from airwar.land.operational.match import OperationalMatch
from airwar.land.operational.players.computer import Computer
from airwar.land.operational.players.idle import Idle
from airwar.land.operational.players.random import RandomPlayer
from airwar.land.operational.scenario import OperationalScenario
from airwar.land.operational.sequence import set_up


class OperationalGame(LandGame[OperationalScenario]):
    scenario_type = CheckedScenario
    model = "operational-1"
    computer = "computer-4"
    players = {"computer": Computer, "random": RandomPlayer, "idle": Idle}
    orders_help = orders.HELP
    aide = OperationalAide

    def sides(self, scenario: OperationalScenario) -> tuple[str, ...]:
        return scenario.order_of_play

    def titles(self, scenario: OperationalScenario) -> dict[str, str]:
        return {side: scenario.sides[side].title for side in scenario.order_of_play}

    def ceilings(self, scenario: OperationalScenario) -> dict[str, int]:
        figures = [f"{side}_{held}" for side in scenario.sides for held in ("places", "objectives")]
        return dict.fromkeys(figures, len(scenario.places))

    def for_people(self, scenario: OperationalScenario, people: Sequence[str]) -> OperationalScenario:
        sides = dict(scenario.sides)
        for name in [name for name in people if sides[name].chooses is None]:
            sides[name] = sides[name].model_copy(update={"chooses": True})
        return scenario.model_copy(update={"sides": sides})

    def start(self, scenario: OperationalScenario, dice: Dice, journal: Journal) -> OperationalMatch:
        return OperationalMatch(set_up(board_of(scenario), dice, journal), dice)

    def restore(
        self, scenario: OperationalScenario, state: Mapping[str, Any], dice: Dice, journal: Journal
    ) -> OperationalMatch:
        return OperationalMatch(saved.restore(board_of(scenario), state, journal), dice)


GAME = OperationalGame()
