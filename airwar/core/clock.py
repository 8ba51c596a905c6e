"""The SimPy loop, with its traps closed.

Events due at the same moment happen in the order in which they were scheduled. Games therefore start
their processes in an order of their own (by time, then name), never in the order of a file.
"""

import math
from collections.abc import Generator
from heapq import heappush
from operator import attrgetter
from typing import TYPE_CHECKING, Any

import simpy
from simpy.events import NORMAL

Process = Generator[simpy.Event, Any, None]
_ROUNDING = 1e-6


class _Wait(simpy.Event):
    """A timeout, which the clock makes and schedules in fewer calls than SimPy's own takes."""

    _ok = True
    _value = None


_new = object.__new__


class _Task:
    __slots__ = ("steps",)

    def __init__(self, steps: Process) -> None:
        self.steps = steps

    def resume(self, _: object) -> None:
        for event in self.steps:
            if event.callbacks is not None:
                event.callbacks.append(self.resume)
                return


class Clock(simpy.Environment):
    """With a `turn`, every wait ends on the next whole turn; without one, time is continuous."""

    if not TYPE_CHECKING:
        now = property(attrgetter("_now"))  # read so often that a Python getter shows in a profile

    def __init__(self, turn: float = 0.0) -> None:
        super().__init__(0.0)
        self.turn = turn

    def start(self, steps: Process) -> None:
        """Begin a process at once. Nothing can await or interrupt it, which saves two events."""
        _Task(steps).resume(None)

    def wait(self, delay: float) -> simpy.Event:
        if not delay >= -_ROUNDING:  # SimPy would take a NaN, and refuse a rounding error
            raise ValueError(f"can't wait for {delay}")
        time = self._now + delay if delay > 0.0 else self._now
        return self._at(self.on_turn(time) if self.turn and delay > 0.0 else time)

    def until(self, time: float) -> simpy.Event:
        """Wait for a moment, or not at all if it has passed."""
        if time > self._now:
            return self._at(self.on_turn(time) if self.turn else time)
        return self.wait(0.0 if time <= self._now else time)

    def _at(self, time: float) -> simpy.Event:
        event = _new(_Wait)
        event.env, event.callbacks = self, []
        heappush(self._queue, (time, NORMAL, next(self._eid), event))
        return event

    def on_turn(self, time: float) -> float:
        return math.ceil(time / self.turn - _ROUNDING) * self.turn if self.turn else time

    def move(self, event: simpy.Event, time: float) -> simpy.Event:
        """Wake whatever waits on `event` at another time: cheaper than an interrupt or `a | b`."""
        moved = self.until(time)
        moved.callbacks, event.callbacks = event.callbacks, moved.callbacks
        return moved

    def run_through(self, time: float) -> None:
        """Run up to and including `time`; SimPy's own `until` skips what is due at that moment."""
        if time >= self._now:
            self.run(until=self._at(time))
        while self.peek() <= time:
            self.step()
