"""A batch that is given more runs is the batch that had them all at once."""

import json
import tarfile
from pathlib import Path

import pytest

from airwar import games
from airwar.core.errors import InputError
from airwar.study.batch import batch
from tests.study.helpers import ROOT, break_off, files
from tests.study.toy import Counting, ToyGame, toy

ONE = {"workers": 1}


@pytest.fixture
def played(monkeypatch):
    seeds, simulate = [], ToyGame.simulate

    def noted(game, scenario, seed, *rest):
        seeds.append(seed)
        simulate(game, scenario, seed, *rest)

    monkeypatch.setattr(ToyGame, "simulate", noted)
    return seeds


@pytest.mark.parametrize(
    ("scenario", "asked", "points"),
    [
        (toy(noise=1), {}, 1),
        (toy(fails=0.4), {}, 1),
        (toy(), {"precision": 0.01}, 1),
        (toy(), {"sweep": {"threshold": [-5, 600], "title": ["=1", "007"], "x": [[1, 2, 3]]}}, 4),
    ],
)
def test_only_the_missing_runs_and_one_to_check_are_played(scenario, asked, points, played):
    batch(scenario, 8, out="grown", **asked, **ONE)
    played.clear()
    batch(scenario, 13, out="grown", resume=True, **asked, **ONE)
    assert len(played) == 1 + 5 * points
    batch(scenario, 13, out="whole", **asked, **ONE)
    assert files("grown") == files("whole")


def test_runs_can_be_added_before_a_batch_is_finished_and_with_breaks():
    break_off(batch, 3, toy(), 6, out="grown")
    batch(toy(), 8, out="grown", resume=True, **ONE)
    before = files("grown")
    break_off(batch, 10, toy(), 12, out="grown", resume=True)
    assert before.items() < files("grown").items()
    batch(toy(), 14, out="grown", resume=True, **ONE)
    assert files("grown") == files(batch(toy(), 14, out="whole", **ONE).folder)


def test_the_command_finds_its_batch_and_writes_its_report_again(airwar):
    airwar("batch toy.yaml --set days=1 --runs 1 --workers 1")
    Path("outputs/toy-batch/run-1").mkdir()
    done = airwar("batch toy.yaml --set days=1 --runs 30 --workers 1 --resume")
    assert "30 runs" in done.stdout and "report.html" not in done.stderr
    assert "30 runs" in Path("outputs/toy-batch/report.html").read_text(encoding="utf-8")
    assert [path.name for path in Path("outputs").iterdir()] == ["toy-batch"]


@pytest.mark.parametrize(
    ("name", "source"),
    [
        ("air-batch", ("battle-of-britain", {"end": "1940-08-13"})),
        ("tactical-batch", ("grant-crossroads", {})),
    ],
)
def test_a_batch_of_the_first_release_is_not_mixed_with_runs_under_other_rules_or_players(name, source):
    with tarfile.open(ROOT / "tests/fixtures/0.1.0/stored.tar.xz") as archive:
        archive.extractall(members=[each for each in archive if each.name.startswith(name)], filter="data")
    before = files(name)
    with pytest.raises(InputError, match="made with the model"):
        batch(games.load(*source), 4, out=name, resume=True, **ONE)
    assert files(name) == before


@pytest.mark.parametrize("finished", [True, False])
def test_another_release_may_go_on_but_another_model_may_not(finished, monkeypatch):
    batch(toy(), 4, out="b", **ONE) if finished else break_off(batch, 2, toy(), 4, out="b")
    before = files("b")
    monkeypatch.setattr("airwar.study.running.bench.__version__", "9.0")
    with monkeypatch.context() as patch, pytest.raises(InputError, match="the model '1', not '2'"):
        patch.setattr(ToyGame, "model", "2")
        batch(toy(), 6, out="b", resume=True, **ONE)
    assert files("b") == before
    assert batch(toy(), 6, out="b", resume=True, **ONE).summary["runs"] == 6


def test_a_key_that_a_later_release_gave_to_scenarios_is_no_obstacle():
    batch(toy(), 4, out="b", **ONE)
    manifest = json.loads(Path("b/batch.json").read_text())
    del manifest["scenario"]["idle"]
    manifest["inputs"]["scenario"] = "without that key"
    Path("b/batch.json").write_text(json.dumps(manifest))
    assert batch(toy(), 6, out="b", resume=True, **ONE).summary["runs"] == 6


def test_runs_of_a_player_whose_code_has_changed_are_not_mixed(monkeypatch):
    batch(toy(), 4, out="b", **ONE)
    monkeypatch.setattr(Counting, "__init__", lambda self: setattr(self, "games", 5))
    with pytest.raises(InputError, match="run 1 no longer plays out"):
        batch(toy(), 6, out="b", resume=True, **ONE)


@pytest.mark.parametrize(
    ("name", "spoil"),
    [
        ("runs.csv", lambda lines: lines[:-1]),
        ("runs.csv", lambda lines: [lines[0], *reversed(lines[1:])]),
        ("runs.csv", lambda lines: [*lines[:-1], lines[-1].replace(",560,", ",561,")]),
        ("daily.csv", lambda lines: lines[:-21]),
        ("daily.csv", lambda lines: [line.replace("1940-08-13", "13/08/1940") for line in lines]),
        ("daily.csv", lambda lines: [line.replace(",", ";") for line in lines]),
        ("batch.json", lambda lines: ['{"format": 1}']),
    ],
)
def test_files_that_were_changed_are_not_built_on(name, spoil):
    path = batch(toy(), 4, out="b", **ONE).folder / name
    path.write_text("\n".join(spoil(path.read_text().splitlines())))
    before = files("b")
    with pytest.raises(InputError, match="no longer hold what the batch wrote"):
        batch(toy(), 6, out="b", resume=True, **ONE)
    assert files("b") == before
