"""What every executor offers, and what those with workers share."""

from abc import ABC, abstractmethod
from collections import deque
from collections.abc import Generator, Iterable, Sequence
from typing import Generic, TypeVar

from airwar.study.running.trials import Arm, Trial, play

QUEUED_PER_WORKER = 8

Ticket = TypeVar("Ticket")


class Executor:
    """Plays in this process. The others differ only in where a trial is sent."""

    def __init__(self, arms: Sequence[Arm]) -> None:
        self.arms = arms

    def map(self, trials: Iterable[Trial]) -> Generator[bytes, None, None]:
        """Results in the order of the trials, whichever finishes first."""
        for trial in trials:
            yield play(self.arms, trial)

    def close(self) -> None:
        """Let go of the workers."""


class Pool(Executor, ABC, Generic[Ticket]):
    """Keeps only a few trials in flight, so memory doesn't grow with the study."""

    workers: int

    @abstractmethod
    def submit(self, trial: Trial) -> Ticket: ...

    @abstractmethod
    def wait(self, future: Ticket) -> bytes: ...

    def map(self, trials: Iterable[Trial]) -> Generator[bytes, None, None]:
        pending: deque[Ticket] = deque()
        for trial in trials:
            pending.append(self.submit(trial))
            while len(pending) >= self.workers * QUEUED_PER_WORKER:
                yield self.wait(pending.popleft())
        while pending:
            yield self.wait(pending.popleft())
