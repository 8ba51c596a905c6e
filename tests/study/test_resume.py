import os
import shutil
import signal
from pathlib import Path

import pytest

from airwar.core.errors import InputError
from airwar.study.batch import batch
from airwar.study.running import lock
from airwar.study.running.ledger import Ledger
from airwar.study.running.trials import Trial
from tests.study.helpers import FIXTURES, break_off, files, spawn_airwar, wait_until, workers_of
from tests.study.toy import ToyGame, toy


def test_resuming_plays_only_the_rest_even_after_a_torn_line(monkeypatch):
    batch(toy(), 20, workers=1, out="whole")
    break_off(batch, 12, toy(), 20, out="broken")
    ledger = Path("broken/progress.jsonl")
    ledger.write_bytes(ledger.read_bytes()[:-30])
    played, simulate = [], ToyGame.simulate
    monkeypatch.setattr(ToyGame, "simulate", lambda *given: played.append(simulate(*given)))
    batch(toy(), 20, workers=1, out="broken", resume=True)
    assert len(played) == 9
    assert files("broken") == files("whole")
    assert batch(toy(), 20, workers=1, out="broken", resume=True).summary["runs"] == 20
    assert len(played) == 9


@pytest.mark.parametrize(
    ("change", "named"),
    [({"seed": 2}, "seed"), ({"runs": 19}, "runs"), ({"scenario": toy(attack=0.03)}, "scenario")],
)
def test_it_refuses_to_resume_with_other_inputs(change, named):
    break_off(batch, 5, toy(), 20, out="broken")
    batch(toy(), 20, workers=1, out="whole")
    for folder in ("broken", "whole"):
        before = files(folder)
        with pytest.raises(InputError, match=rf"other inputs \({named}\)"):
            batch(**{"scenario": toy(), "runs": 20} | change, out=folder, resume=True)
        assert files(folder) == before


def test_an_unfinished_batch_is_found_without_out_and_not_overwritten(airwar):
    break_off(batch, 5, toy(), 20, out="outputs/toy-batch")
    assert "--resume" in airwar("batch toy.yaml --runs 20 --out outputs/toy-batch", code=2).stderr
    airwar("batch toy.yaml --runs 20 --workers 1 --resume")
    assert [path.parent.name for path in Path("outputs").glob("*/runs.csv")] == ["toy-batch"]


@pytest.mark.parametrize(("mishap", "code"), [("ctrl-c", 130), ("kill", -9), ("dead worker", 1)])
def test_a_real_mishap_then_resume_gives_the_files_of_an_unbroken_batch(mishap, code):
    line = "batch toy.yaml --runs 60 --set pause_s=0.06"
    process, ledger = spawn_airwar(f"{line} --workers 2 --out broken"), Path("broken/progress.jsonl")
    wait_until(lambda: ledger.exists() and ledger.read_bytes().count(b"\n") > 3)
    workers = workers_of(process)
    if mishap == "ctrl-c":
        os.killpg(process.pid, signal.SIGINT)
    else:
        os.kill(process.pid if mishap == "kill" else workers[0].pid, signal.SIGKILL)
    said = process.communicate(timeout=60)[1]  # the pipe stays open while any worker lives
    assert process.returncode == code
    assert "Traceback" not in said
    assert mishap == "kill" or "--resume" in said
    assert set(files("broken")) == {"progress.jsonl"} | ({lock.FILE_NAME} if mishap == "kill" else set())
    batch(toy(pause_s=0.06), 60, workers=6, out="broken", resume=True)
    batch(toy(pause_s=0.06), 60, workers=6, out="whole")
    assert files("broken") == files("whole")


def test_a_stored_ledger_opens():
    shutil.copytree(FIXTURES / "unfinished", "b")
    ledger = Ledger(Path("b"), {"seed": 1}, resume=True)
    assert ledger.recall(Trial(8)) is None
    assert ledger.recall(Trial(7)).summary == {"winner": "raf"}
    ledger.close(remove=False)
