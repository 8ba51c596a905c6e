"""What a commander of each side must be able to do. Any object with the method will serve."""

from collections.abc import Iterable, Mapping
from typing import Any, Protocol, runtime_checkable

from airwar.air.scenario.plan import RaidOrder
from airwar.air.world.orders import Scramble
from airwar.air.world.plots import Plot, PlottingTable
from airwar.air.world.views import AttackerWeek


@runtime_checkable
class Defender(Protocol):
    """He may also have `deploy(week)`, which takes a `DefenderWeek` and returns a `Deployment` or None."""

    def respond(self, table: PlottingTable, plot: Plot) -> Iterable[Scramble] | None:
        """The squadrons to send after a raid that has just been reported."""


@runtime_checkable
class Attacker(Protocol):
    def orders(self, week: AttackerWeek) -> Iterable[RaidOrder | Mapping[str, Any]] | None:
        """The week's raids, or None for those of the scenario's plan."""
