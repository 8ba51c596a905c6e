"""The built-in commanders, by name. Each sees only `world.views` and `world.plots`."""

from airwar.air.command.commanders.attackers import (
    Airfields,
    CrossedOff,
    Divided,
    Engines,
    NorthFirst,
    Ports,
    Works,
)
from airwar.air.command.commanders.defenders import BigWing, Depth, Forward, Priority
from airwar.air.command.commanders.dowding import Dowding
from airwar.air.command.commanders.offensive import Offensive
from airwar.air.command.commanders.protocols import Attacker, Defender
from airwar.air.command.commanders.random import RandomAttacker, RandomDefender
from airwar.air.world.views import AttackerWeek


class FollowPlan:
    def orders(self, week: AttackerWeek) -> None:
        """None stands for the scenario's own plan."""


DEFENDERS: dict[str, type[Defender]] = {
    "dowding": Dowding,
    "forward": Forward,
    "big-wing": BigWing,
    "depth": Depth,
    "priority": Priority,
    "random": RandomDefender,
}
ATTACKERS: dict[str, type[Attacker]] = {
    "plan": FollowPlan,
    "ports": Ports,
    "works": Works,
    "north-first": NorthFirst,
    "engines": Engines,
    "airfields": Airfields,
    "crossed-off": CrossedOff,
    "divided": Divided,
    "random": RandomAttacker,
    "offensive": Offensive,
}
