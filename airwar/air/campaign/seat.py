"""What a person can do in mid-week that no computer commander can."""

from collections.abc import Callable, Iterable

from airwar.air.campaign.engine import Engine
from airwar.air.world import Plot, Raid
from airwar.air.world.orders import Scramble

Report = tuple[int, int]
"""A plot's number, and the number of one report on it."""


class Seated:
    """A person, or a journal's record of one. He answers all of a moment's reports together, at its end."""

    def sit(self, engine: Engine) -> None:
        self.engine = engine
        self._opened_by: Report | None = None

    def stop_for(self, plot: Plot, answer: Callable[[Report], None]) -> None:
        """Call `answer` once all else that is due now has happened. It is given the moment's first report."""
        clock = self.engine.clock
        if self._opened_by:
            return
        self._opened_by = first = plot.number, plot.report

        def look(_: object) -> None:
            if clock.env.peek() <= clock.now:
                clock.after(0.0, look)
            else:
                self._opened_by = None
                answer(first)

        clock.after(0.0, look)

    def plotted(self) -> dict[int, tuple[Raid, Plot]]:
        """Each raid on the table, by number: its last report, with all that pilots have learnt since."""
        found = {}
        for raid in self.engine.book.aloft:
            if plot := self.engine.room.picture.latest(raid.id):
                plot = plot._replace(fighters_sent=raid.fighters_sent, fighters_gone=raid.fighters_gone)
                found[plot.number] = raid, plot._replace(types_met=raid.types_met)
        return dict(sorted(found.items()))

    def send(self, stop: Report, number: int, orders: Iterable[Scramble]) -> None:
        if aloft := self.plotted().get(number):
            self.engine.control.carry_out(*aloft, orders, list(stop))
