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
    """With a `turn`, every wait ends on the next whole turn; without one, time is continuous."""

    def __init__(self, turn: float = 0.0) -> None:
        self.env = Environment(0.0)
        self.turn = turn
        self.now = 0.0
        """`env.now`, which is read too often to be a property."""
        self._defers = not turn
        """Whether chores are put off. On turns many things fall due together, so each needs its place."""
        self._chores: list[tuple[Callable[[Any], None], object]] = []
        self._times: list[float] = []
        """Of the chores, in order. A heap would have to compare tuples, which is slower."""

    def process(self, steps: Process) -> Event:
        return events.Process(self.env, steps)

    def wait(self, delay: float) -> Event:
        if delay > 0.0:
            return Timeout(self.env, self.on_turn(self.now + delay) - self.now if self.turn else delay)
        if not delay >= -_ROUNDING:  # SimPy would take a NaN, and refuse a rounding error
            raise ValueError(f"can't wait for {delay}")
        return Timeout(self.env, 0.0)

    def until(self, time: float) -> Event:
        """Wait for a moment, or not at all if it has passed."""
        if time > self.now:
            return Timeout(self.env, (self.on_turn(time) if self.turn else time) - self.now)
        return self.wait(0.0 if time <= self.now else time)

    def on_turn(self, time: float) -> float:
        return math.ceil(time / self.turn - _ROUNDING) * self.turn if self.turn else time

    def after(self, delay: float, action: Callable[[Event], None]) -> Event:
        """A timer, which does one thing. It costs two events less than a process, and can be moved."""
        timer = Timeout(self.env, delay) if delay > 0.0 and not self.turn else self.wait(delay)
        timer.callbacks.append(action)
        return timer

    def at(self, time: float, action: Callable[[Event], None]) -> Event:
        timer = Timeout(self.env, time - self.now) if time > self.now and not self.turn else self.until(time)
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


@contextmanager
def _escapes() -> Iterator[None]:
    try:
        yield
    except EscapeError as escape:
        raise escape.args[0] from None
