import json
from pathlib import Path

import pytest

from airwar import games
from airwar.study.batch import batch, open_run
from airwar.study.fit.record import load_record
from airwar.study.validate import validate


@pytest.mark.parametrize(
    ("name", "settings"), [("battle-of-britain", {"end": "1940-08-15"}), ("reverse-slope", {})]
)
def test_a_batch_run_gives_the_numbers_of_a_full_run(name, settings):
    scenario = games.load(name, settings)
    study = batch(scenario, 3, workers=2)
    row = study.runs[2]
    full = games.run(scenario, row["seed"]).summary
    assert {key: row[key] for key in full if key in row} == {key: full[key] for key in row if key != "run"}
    assert json.loads((open_run(study.folder, 3) / "summary.json").read_text()) == full


def test_the_baselines_have_their_known_scores_on_the_built_in_record():
    summary = validate(runs=2, workers=1).summary
    for column, regression, random_day in (("raf_losses", 4.2, 6.4), ("luftwaffe_losses", 6.4, 10.9)):
        scores = summary["scores"][column]
        assert scores["regression"]["crps"] == pytest.approx(regression, abs=0.15)
        assert scores["random_day"]["crps"] == pytest.approx(random_day, abs=0.15)
        assert scores["simulator"]["days"] == scores["regression"]["days"] == 35
    totals = {(row["column"], row["record"]) for row in summary["totals"]}
    assert {("raf_losses", 511), ("luftwaffe_losses", 879), ("lost_bombers", 107)} <= totals


def test_the_built_in_totals_belong_to_the_built_in_record_alone():
    Path("r.csv").write_text("date,raf_losses,luftwaffe_losses\n1940-08-13,1,2\n")
    assert load_record(games.load(), "r.csv", None).totals == ()
    assert load_record(games.load(settings={"record.1940-08-13.raf_losses": 1}), None, None).totals == ()


@pytest.mark.parametrize(
    ("line", "compiled", "notes"),
    [
        ("--runs 3 --set end=1940-08-13", False, 1),
        ("--runs 3 --set end=1940-08-13", True, 0),
        ("--runs 2 --set end=1940-08-13", False, 0),
        ("--runs 3 toy.yaml", False, 0),
    ],
)
def test_a_long_air_study_on_the_plain_engine_mentions_the_other(airwar, monkeypatch, line, compiled, notes):
    for name, value in {"_LONG_RUNS": 3, "_SETTLING_RUNS": 1, "is_compiled": lambda: compiled}.items():
        monkeypatch.setattr(f"airwar.cli.studies.{name}", value)
    ran = airwar(f"batch --workers 1 --json {line}")
    assert ran.stderr.count("make fast") == notes and json.loads(ran.stdout)["failed"] == 0
