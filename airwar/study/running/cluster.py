"""The executor for a Dask cluster. Scenarios go out and results come back over the wire: no shared disk."""

import pickle
import pkgutil
import time
from collections.abc import Sequence
from concurrent.futures import CancelledError
from typing import Any

from airwar.core import version
from airwar.core.errors import InputError, Origin, StoppedError, quote
from airwar.study.running.executor import Pool
from airwar.study.running.trials import Arm, Trial, play

CONNECT_SECONDS = 10.0
NO_WORKER_SECONDS = 30.0
_POLL_SECONDS = 2.0
_FLAG = Origin("--scheduler")


class Cluster(Pool[Any]):
    def __init__(self, arms: Sequence[Arm], address: str) -> None:
        self.address = address
        self.client = _connect(address)
        try:
            self._await_workers()
            self._check_versions()
            # A task, not scattered data, so that Dask can make it again if its worker dies.
            self.shared = self.client.submit(pickle.loads, _packed(arms), pure=False)
        except BaseException:
            self.close()
            raise

    def submit(self, trial: Trial) -> Any:
        try:
            arguments = version.__version__, self.shared, trial.seed, trial.arm, trial.numbers
            return self.client.submit(_play, *arguments, pure=False)
        except Exception as error:
            raise self._lost(error) from None

    def wait(self, future: Any) -> bytes:
        while True:
            try:
                return bytes(future.result(timeout=_POLL_SECONDS))
            except TimeoutError:
                self._await_workers()
            except InputError:
                raise
            except (Exception, CancelledError) as error:
                raise self._lost(error) from None

    def close(self) -> None:
        self.client.close()

    def _await_workers(self) -> None:
        deadline = time.monotonic() + NO_WORKER_SECONDS
        try:
            while not (threads := sum(self.client.nthreads().values())) and time.monotonic() < deadline:
                time.sleep(0.2)
        except Exception as error:
            raise self._lost(error) from None
        if not threads:
            raise StoppedError(f"the cluster has no workers. Start some: dask worker {self.address}")
        self.workers = threads

    def _check_versions(self) -> None:
        # Asked through the standard library, which a machine without airwar can still answer.
        name = "airwar.core.version:__version__"
        for worker, found in self.client.run(pkgutil.resolve_name, name, on_error="return").items():
            _check_version(version.__version__, found, f"the worker {worker}")
        try:
            self.client.run_on_scheduler(pkgutil.resolve_name, name)
        except ImportError as error:
            _check_version(version.__version__, error, "the scheduler")

    def _lost(self, error: BaseException) -> StoppedError:
        return StoppedError(f"the cluster at {self.address} failed ({type(error).__name__}: {error}).")


def _connect(address: str) -> Any:
    try:
        import distributed
    except ImportError:
        raise InputError("this needs Dask. Install it: pip install 'airwar[cluster]'.", _FLAG) from None
    if not address.rpartition(":")[2].isdecimal():  # given no address, Dask would start a cluster itself
        raise InputError(f"{quote(address)} is not an address. Write it as tcp://HOST:PORT.", _FLAG)
    connect: Any = distributed.Client
    try:
        return connect(address, timeout=CONNECT_SECONDS, set_as_default=False)
    except (OSError, ValueError, OverflowError):
        message = f"no scheduler answers at {quote(address)}. Check the address, or start 'dask scheduler'."
        raise InputError(message, _FLAG) from None


def _packed(arms: Sequence[Arm]) -> bytes:
    import cloudpickle  # type: ignore[import-untyped]

    return bytes(cloudpickle.dumps(list(arms)))  # unlike pickle, it carries a player defined in a notebook


def _check_version(wanted: str, found: object, who: str) -> None:
    if found != wanted:
        has = f"airwar version {found}" if isinstance(found, str) else "no airwar"
        raise InputError(f"{who} has {has}, and this is version {wanted}. Install the same there.", _FLAG)


def _play(wanted: str, arms: Sequence[Arm], seed: int, arm: int, numbers: dict[str, float]) -> bytes:
    _check_version(wanted, version.__version__, "a worker that joined late")
    return play(arms, Trial(seed, arm, numbers))
