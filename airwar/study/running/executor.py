"""One interface for playing trials: in this process, on local processes, or on a Dask cluster."""

import multiprocessing
import os
import signal
import sys
import threading
from collections import deque
from collections.abc import Generator, Iterable, Sequence
from concurrent.futures import Future, ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from typing import Any

from airwar.study.running.trials import Arm, Trial, play

MAX_WORKERS = 256
QUEUED_PER_WORKER = 8


class StoppedError(RuntimeError):
    """A study could not go on, through no fault of its input."""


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


class Pool(Executor):
    """Keeps only a few trials in flight, so memory doesn't grow with the study."""

    workers: int

    def submit(self, trial: Trial) -> Any:
        raise NotImplementedError

    def wait(self, future: Any) -> bytes:
        raise NotImplementedError

    def map(self, trials: Iterable[Trial]) -> Generator[bytes, None, None]:
        pending: deque[Any] = deque()
        for trial in trials:
            pending.append(self.submit(trial))
            while len(pending) >= self.workers * QUEUED_PER_WORKER:
                yield self.wait(pending.popleft())
        while pending:
            yield self.wait(pending.popleft())


class Processes(Pool):
    _DIED = "a worker process died, perhaps for want of memory."

    def __init__(self, arms: Sequence[Arm], workers: int) -> None:
        # Forked workers start at once, and need no `if __name__ == "__main__"` in a user's script.
        context = multiprocessing.get_context("fork" if sys.platform == "linux" else "spawn")
        self.workers = workers
        self.pool = ProcessPoolExecutor(workers, context, _start_worker, (arms,))

    def submit(self, trial: Trial) -> Future[bytes]:
        try:
            return self.pool.submit(_play_in_worker, trial)
        except BrokenProcessPool:
            raise StoppedError(self._DIED) from None

    def wait(self, future: Future[bytes]) -> bytes:
        try:
            return future.result()
        except BrokenProcessPool:
            raise StoppedError(self._DIED) from None

    def close(self) -> None:
        self.pool.shutdown(cancel_futures=True)


def start(arms: Sequence[Arm], workers: int | None, scheduler: str | None) -> Executor:
    if scheduler is not None:
        from airwar.study.running.cluster import Cluster

        return Cluster(arms, scheduler)
    workers = workers or _cores()
    return Executor(arms) if workers == 1 else Processes(arms, workers)


def _cores() -> int:
    return len(os.sched_getaffinity(0)) if sys.platform == "linux" else min(os.cpu_count() or 1, 61)


# A worker keeps the one copy, because games cache what they work out from a scenario by its identity.
_worker_arms: list[Arm] = []


def _start_worker(arms: Sequence[Arm]) -> None:
    _worker_arms[:] = arms
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is for the parent to handle
    threading.Thread(target=_die_with_parent, daemon=True).start()


def _die_with_parent() -> None:
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(1)


def _play_in_worker(trial: Trial) -> bytes:
    return play(_worker_arms, trial)
