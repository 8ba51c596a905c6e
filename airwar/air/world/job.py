"""What every part of the engine is given. The rest of the true state goes only to the parts that name it."""

from collections.abc import Callable
from dataclasses import dataclass

from mypy_extensions import mypyc_attr

from airwar.air.world.calendar import Calendar
from airwar.air.world.rulebook import Settings
from airwar.air.world.theatre import Theatre
from airwar.core.clock import Clock
from airwar.events.air import Record


class Log:
    """Without `detail`, records have no time, and only a summary's are needed. No rule may depend on it."""

    def __init__(self, clock: Clock, detail: bool) -> None:
        self._clock, self.detail = clock, False
        self.records: list[Record] = []
        self.record: Callable[[Record], None] = self.records.append
        if detail:
            self.begin_detail()

    def begin_detail(self) -> None:
        self.detail, self.record = True, self._timed

    def _timed(self, record: Record) -> None:
        record.t = int(self._clock.now * 100 + 0.5) / 100
        self.records.append(record)


@mypyc_attr(allow_interpreted_subclasses=True)  # the parts that run once a week are not compiled
@dataclass(eq=False, slots=True)
class Job:
    clock: Clock
    log: Log
    settings: Settings
    calendar: Calendar
    theatre: Theatre
