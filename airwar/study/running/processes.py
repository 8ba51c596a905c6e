"""The executor for this machine's cores, and the life of one of its workers."""

import multiprocessing
import os
import pickle
import signal
import sys
import threading
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import Future, ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from contextlib import contextmanager
from functools import cache, partial
from multiprocessing.connection import Connection, wait
from multiprocessing.sharedctypes import RawArray

from airwar.core.errors import InputError, StoppedError
from airwar.study.running.executor import Pool
from airwar.study.running.trials import Arm, Trial, play

_MOST_ON_WINDOWS = 61  # ProcessPoolExecutor refuses more there
_SENDING_SECONDS = 2.0
_UNSENDABLE = (
    "a player can't be sent to the workers ({}). "
    "Define its class at the top level of a module that they can import, or use one worker."
)


def usable(workers: int | None) -> int:
    """As many as were asked for, or one for each core, within what the system allows."""
    workers = workers or (len(os.sched_getaffinity(0)) if sys.platform == "linux" else os.cpu_count() or 1)
    return min(workers, _MOST_ON_WINDOWS) if sys.platform == "win32" else workers


class Processes(Pool[Future[bytes]]):
    """Workers are spawned, but on Linux only if `spawn` is asked for.

    A script there may rely on their being forked: it may have no `if __name__ == "__main__"`, or have
    a player that only its own process knows.
    """

    def __init__(self, arms: Sequence[Arm], workers: int, spawn: bool) -> None:
        fork = sys.platform == "linux" and not spawn
        context = multiprocessing.get_context("fork" if fork else "spawn")
        fetch = partial(list, arms) if fork else _shared(arms)
        self.workers = workers
        self._starting = not fork
        self._dismissed, self._dismiss = context.Pipe(duplex=False)
        self._pool = ProcessPoolExecutor(workers, context, _start_worker, (fetch, self._dismissed))

    def submit(self, trial: Trial) -> Future[bytes]:
        try:
            with _ctrl_c_held():
                return self._pool.submit(_play_in_worker, trial)
        except BrokenProcessPool:
            raise self._died() from None

    def wait(self, future: Future[bytes]) -> bytes:
        try:
            played = future.result()
        except BrokenProcessPool:
            raise self._died() from None
        self._starting = False
        return played

    def close(self) -> None:
        """The workers leave by themselves, so that neither a long run nor another Ctrl-C can keep them."""
        with self._dismissed, self._dismiss:
            self._dismiss.send_bytes(b"go")
            self._pool.shutdown(cancel_futures=True)

    def _died(self) -> StoppedError:
        guard = " If a script started it, put the call under 'if __name__ == \"__main__\":'."
        return StoppedError("a worker process died, perhaps for want of memory." + guard * self._starting)


@contextmanager
def _ctrl_c_held() -> Iterator[None]:
    """A worker started meanwhile inherits this, so Ctrl-C can't catch it halfway through its imports."""
    if sys.platform == "win32":  # which has no signal masks
        yield
        return
    before = signal.pthread_sigmask(signal.SIG_BLOCK, [])
    try:
        signal.pthread_sigmask(signal.SIG_BLOCK, [signal.SIGINT])
        yield
    finally:
        signal.pthread_sigmask(signal.SIG_SETMASK, before)


def _shared(arms: Sequence[Arm]) -> Callable[[], Sequence[Arm]]:
    """The arms go by shared memory: sent down a new worker's pipe, they would block it if the worker died."""
    try:
        packed = pickle.dumps(list(arms))
    except (pickle.PicklingError, AttributeError, TypeError) as error:
        raise InputError(_UNSENDABLE.format(error)) from None
    memory = RawArray("B", len(packed))
    memoryview(memory).cast("B")[:] = packed
    return partial(pickle.loads, memory)


# What follows runs in a worker.

_arms: Callable[[], Sequence[Arm]]
_between_runs = threading.Lock()


def _start_worker(fetch: Callable[[], Sequence[Arm]], dismissed: Connection) -> None:
    global _arms
    _arms = cache(fetch)  # one copy, because games cache what they work out from a scenario by its identity
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is for the parent to handle
    _between_runs.acquire()
    threading.Thread(target=_leave_when_unwanted, args=(dismissed,), daemon=True).start()


def _leave_when_unwanted(dismissed: Connection) -> None:
    if parent := multiprocessing.parent_process():
        wait([parent.sentinel, dismissed])
        _between_runs.acquire(timeout=_SENDING_SECONDS)  # the pool would wait for ever on half a result
        os._exit(1)


def _play_in_worker(trial: Trial) -> bytes:
    _between_runs.release()
    try:
        return play(_arms(), trial)
    except (AttributeError, ImportError) as error:  # from unpickling, since `play` raises nothing
        raise InputError(_UNSENDABLE.format(error)) from None
    finally:
        _between_runs.acquire()
