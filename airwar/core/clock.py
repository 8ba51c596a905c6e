"""The SimPy loop, with its traps closed.

Events due at the same moment happen in the order in which they were scheduled. Games therefore start
their processes in an order of their own (by time, then name), never in the order of a file.
"""

import math
from collections.abc import Generator
from typing import Any

import simpy

Process = Generator[simpy.Event, Any, None]
_ROUNDING = 1e-6


class Clock(simpy.Environment):
    """With a `turn`, every wait ends on the next whole turn; without one, time is continuous."""

    def __init__(self, turn: float = 0.0) -> None:
        super().__init__(0.0)
        self.turn = turn

    def wait(self, delay: float) -> simpy.Timeout:
        if not delay >= 0.0:
            if not delay > -_ROUNDING:  # SimPy would take a NaN, and refuse a rounding error
                raise ValueError(f"can't wait for {delay}")
            delay = 0.0
        if self.turn:
            delay = self.on_turn(delay)
        return simpy.Timeout(self, delay)

    def until(self, time: float) -> simpy.Timeout:
        """Wait for a moment, or not at all if it has passed."""
        delay = time - self.now
        return self.wait(0.0 if delay < 0.0 else delay)

    def on_turn(self, time: float) -> float:
        return math.ceil(time / self.turn - _ROUNDING) * self.turn if self.turn else time

    def move(self, event: simpy.Timeout, time: float) -> simpy.Timeout:
        """Wake whatever waits on `event` at another time: cheaper than an interrupt or `a | b`."""
        moved = self.until(time)
        moved.callbacks, event.callbacks = event.callbacks, moved.callbacks
        return moved

    def run_through(self, time: float) -> None:
        """Run up to and including `time`; SimPy's own `until` skips what is due at that moment."""
        marker = self.until(time)
        while not marker.processed or self.peek() <= time:
            self.step()
