"""The SimPy loop, with its traps closed.

Events due at the same moment happen in the order in which they were scheduled. Games therefore start
their processes in an order of their own (by time, then name), never in the order of a file.
"""

import math
from bisect import bisect_right
from collections.abc import Callable, Generator, Iterator
from contextlib import contextmanager
from typing import Any, Final, TypeVar

from simpy import Environment, Event, Timeout, events

T = TypeVar("T")
Process = Generator[Event, Any, None]
_ROUNDING: Final = 1e-6


class EscapeError(Exception):
    """Carries an exception out of a process as it is. SimPy would remake it, which not every class allows."""


class Clock:
    """Time is continuous."""

    def __init__(self) -> None:
        self.env = Environment(0.0)
        self.now = 0.0
        """`env.now`, which is read too often to be a property."""
        self._defers = True
        self._chores: list[tuple[Callable[[Any], None], object]] = []
        self._times: list[float] = []
        """Of the chores, in order. A heap would have to compare tuples, which is slower."""

    def process(self, steps: Process) -> Event:
        return events.Process(self.env, steps)

    def wait(self, delay: float) -> Event:
        if delay > 0.0:
            return Timeout(self.env, delay)
        if not delay >= -_ROUNDING:  # SimPy would take a NaN, and refuse a rounding error
            raise ValueError(f"can't wait for {delay}")
        return Timeout(self.env, 0.0)

    def until(self, time: float) -> Event:
        """Wait for a moment, or not at all if it has passed."""
        if time > self.now:
            return Timeout(self.env, time - self.now)
        return self.wait(0.0 if time <= self.now else time)

    def on_turn(self, time: float) -> float:
        """The first moment, from `time` on, at which anything can happen."""
        return time

    def after(self, delay: float, action: Callable[[Event], None]) -> Event:
        """A timer, which does one thing. It costs two events less than a process, and can be moved."""
        timer = self.wait(delay)
        timer.callbacks.append(action)
        return timer

    def at(self, time: float, action: Callable[[Event], None]) -> Event:
        timer = self.until(time)
        timer.callbacks.append(action)
        return timer

    def chore(self, time: float, action: Callable[[T], None], subject: T) -> None:
        """Work that sets no event going needs none itself: it is done, as of `time`, before the next one.

        It may set other chores, but no timer or process, since SimPy's own time is then behind.
        """
        if self._defers:
            time = time if time > self.now else self.now
            place = bisect_right(self._times, time)
            self._times.insert(place, time)
            self._chores.insert(place, (action, subject))
        else:
            self._schedule(time, action, subject)

    def stop_deferring(self) -> None:
        """From now on every chore is an event, so that it may set others going."""
        self._defers = False
        self._schedule_chores()

    def move(self, timer: Event, time: float) -> Event:
        """A timer that does the same at another time, in place of this one."""
        moved = self.until(time)
        moved.callbacks.extend(timer.callbacks)
        timer.callbacks.clear()
        return moved

    def run_through(self, time: float) -> None:
        """Run up to and including `time`; SimPy's own `until` skips what is due at that moment."""
        env, times, chores = self.env, self._times, self._chores
        if time > self.now:  # something to stop at
            Timeout(self.env, time - self.now)
            time = max(time, self.now + (time - self.now))
        with _escapes():
            while (due := env.peek()) <= time:
                while times and times[0] <= due:
                    self.now, (action, subject) = times.pop(0), chores.pop(0)
                    action(subject)
                self.now = due
                env.step()

    def run_while(self, unfinished: Callable[[], object]) -> None:
        with _escapes():
            self._schedule_chores()  # since the run may stop before another event comes
            while unfinished() and (due := self.env.peek()) < math.inf:
                self.now = due
                self.env.step()
                self._schedule_chores()

    def _schedule_chores(self) -> None:
        while self._chores:
            self._schedule(self._times.pop(0), *self._chores.pop(0))

    def _schedule(self, time: float, action: Callable[[Any], None], subject: object) -> None:
        self.at(time, lambda _: action(subject))


class TurnClock(Clock):
    """Every wait ends on a whole turn. So much then falls due together that each chore needs its place."""

    def __init__(self, turn: float) -> None:
        super().__init__()
        self._turn, self._defers = turn, False

    def wait(self, delay: float) -> Event:
        return self.until(self.now + delay) if delay > 0.0 else super().wait(delay)

    def until(self, time: float) -> Event:
        return super().until(self.on_turn(time) if time > self.now else time)

    def on_turn(self, time: float) -> float:
        return math.ceil(time / self._turn - _ROUNDING) * self._turn


@contextmanager
def _escapes() -> Iterator[None]:
    try:
        yield
    except EscapeError as escape:
        raise escape.args[0] from None
