"""Where each side keeps track of the raids."""

from collections import Counter
from collections.abc import Callable, Iterable

from airwar.air.scenario.settings import Control
from airwar.air.world.orders import Scramble
from airwar.air.world.plots import Plot, PlottingTable
from airwar.air.world.state import Field, Raid
from airwar.air.world.theatre import Theatre
from airwar.air.world.views import RaidReport
from airwar.core.fog import Picture


class RaidBook:
    """The attacker's: the raids that are out, and what the crews of the others have reported."""

    def __init__(self) -> None:
        self.aloft: list[Raid] = []
        self.reports: list[RaidReport] = []
        self.sorties = 0
        """Flown in this week's raids."""
        self.bombers: Counter[int] = Counter()
        self.opposed_by: Counter[int] = Counter()
        """By day: the bombers of daylight raids, and the defending fighters that engaged those raids."""


class OperationsRoom:
    """The defender's: the plots, and the commander who answers them."""

    def __init__(self, control: Control, theatre: Theatre, fields: dict[str, Field]) -> None:
        self.picture: Picture[Plot] = Picture()
        self.table = PlottingTable(control.doctrine, control.groups, theatre, fields, self.picture)
        self.respond: Callable[[PlottingTable, Plot], Iterable[Scramble] | None] = lambda table, plot: ()
