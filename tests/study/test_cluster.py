"""A real Dask scheduler and workers, each a process of its own on 127.0.0.1."""

import json
import socket
import subprocess
from pathlib import Path

import pytest

from airwar.core.errors import InputError, StoppedError
from airwar.study.batch import batch
from airwar.study.running import cluster
from tests.study.helpers import files, spawn, wait_until
from tests.study.toy import toy

distributed = pytest.importorskip("distributed")
LOCAL = ["--host", "127.0.0.1", "--no-dashboard", "--dashboard-address", "127.0.0.1:0"]


@pytest.fixture
def dask(tmp_path):
    """Starts a Dask process in a folder of its own, so that none shares the batch's."""
    started = []

    def start(*arguments, **environment):
        home = tmp_path / f"machine-{len(started)}"
        home.mkdir()
        line = ["-m", "dask", *arguments, *LOCAL, "--preload", "tests.study.toy"]
        started.append(spawn(*line, environment=environment, cwd=home, stderr=subprocess.DEVNULL))
        return started[-1]

    yield start
    for process in started:
        process.kill()
        process.wait()


def test_a_cluster_from_no_workers_to_a_killed_one_to_a_stranger(dask, tmp_path, monkeypatch):
    card = tmp_path / "scheduler.json"
    dask("scheduler", "--port", "0", "--scheduler-file", str(card))
    wait_until(lambda: card.exists() and card.read_text().endswith("}"))
    address = json.loads(card.read_text())["address"]
    worker = ["worker", address, "--nthreads", "1", "--no-nanny"]

    with monkeypatch.context() as patch, pytest.raises(StoppedError, match="no workers"):
        patch.setattr(cluster, "NO_WORKER_SECONDS", 0)
        batch(toy(), 5, scheduler=address)

    with distributed.Client(address, set_as_default=False) as client:
        victim, _ = dask(*worker), dask(*worker)
        client.wait_for_workers(2, timeout=120)
        scenario = toy(pause_s=0.03)
        batch(scenario, 60, scheduler=address, out="far", progress=lambda _, n, __: n == 15 and victim.kill())
        batch(scenario, 60, workers=4, out="near")
        assert victim.wait(10) == -9
        assert files("far") == files("near")

        dask(*worker, TOY_VERSION="0.0.1")
        client.wait_for_workers(2, timeout=120)
        with pytest.raises(InputError, match=r"has airwar version 0\.0\.1"):
            batch(toy(), 5, scheduler=address)


def test_an_unreachable_scheduler_is_a_clear_error(airwar, monkeypatch):
    monkeypatch.setattr(cluster, "CONNECT_SECONDS", 0.3)
    with socket.socket() as ours:  # bound, so that it is nobody else's, but not listening
        ours.bind(("127.0.0.1", 0))
        result = airwar(f"batch toy.yaml --out b --scheduler tcp://127.0.0.1:{ours.getsockname()[1]}", code=2)
    assert "no scheduler answers" in result.stderr
    assert not Path("b").exists()
