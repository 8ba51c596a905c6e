"""The built-in commanders, by name. Each sees only `world.views` and `world.plots`."""

from airwar.air.command.commanders import attackers, defenders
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
    "forward": defenders.Forward,
    "big-wing": defenders.BigWing,
    "depth": defenders.Depth,
    "priority": defenders.Priority,
    "random": RandomDefender,
    "nearest": Dowding,  # for a side that he never led
}
ATTACKERS: dict[str, type[Attacker]] = {
    "plan": FollowPlan,
    "ports": attackers.Ports,
    "works": attackers.Works,
    "north-first": attackers.NorthFirst,
    "engines": attackers.Engines,
    "airfields": attackers.Airfields,
    "crossed-off": attackers.CrossedOff,
    "divided": attackers.Divided,
    "random": RandomAttacker,
    "offensive": Offensive,
}
