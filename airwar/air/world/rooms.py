"""Where each side keeps track of the raids."""

import math
from collections import Counter
from collections.abc import Callable, Iterable

from airwar.air.scenario.settings import Control, Victory
from airwar.air.world.orders import Scramble
from airwar.air.world.plots import Plot, PlottingTable
from airwar.air.world.state import Field, Flight, Raid
from airwar.air.world.theatre import Theatre
from airwar.air.world.views import RaidReport
from airwar.core.fog import Picture

MOST_PER_RAIDER = 1.0  # any more, and the first plot of an attack would draw every squadron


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
        self.choose_losses: Callable[[list[Flight], int], list[int] | None] | None = None
        """Lets a person, of either side, say how many of a fight's losses fall on each flight (A18)."""


class OperationsRoom:
    """The defender's: the plots, and the commander who answers them."""

    def __init__(self, control: Control, theatre: Theatre, fields: dict[str, Field]) -> None:
        self.picture: Picture[Plot] = Picture()
        self.table = PlottingTable(control, theatre, fields, self.picture)
        self.respond: Callable[[PlottingTable, Plot], Iterable[Scramble] | None] = lambda table, plot: ()
        self._days_reviewed = 0

    def review(self, today: int, book: RaidBook, rule: Victory) -> None:
        """Answer more strongly after each day of too little opposition, and ease off after one with more."""
        table, aim = self.table, self.table.doctrine.least_opposition
        most = MOST_PER_RAIDER / max(0.01, table.doctrine.fighters_per_raider)
        for day in range(self._days_reviewed, today):  # all of them, if a saved game has just been opened
            if book.bombers[day] >= rule.raiding_bombers:
                matched, needed = rule.matching([(book.bombers[day], book.opposed_by[day])])
                shortfall = aim * needed / max(1, matched)
                table.urgency = max(1.0, min(table.urgency * shortfall, most))
        self._days_reviewed = today
        week = range(today - rule.opposition_days + 1, today)
        matched, needed = rule.matching([(book.bombers[day], book.opposed_by[day]) for day in week])
        arrears = max(0.0, aim * needed - matched)  # a surplus is no help once its day has left the week
        expected = max((book.bombers[day] for day in week), default=0) or rule.most_bombers
        table.owed = math.ceil(aim * min(expected, rule.most_bombers) + arrears)
