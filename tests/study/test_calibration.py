import json
from pathlib import Path

import numpy as np
import pytest

from airwar import games
from airwar.core.errors import InputError
from airwar.core.files.manifest import read_manifest
from airwar.core.files.output import csv_text
from airwar.show import study as show
from airwar.study.calibrate import calibrate
from airwar.study.fit import posterior
from airwar.study.fit.design import parse_design
from airwar.study.fit.emulator import emulate
from airwar.study.fit.sampler import sample
from airwar.study.fit.scores import crps
from airwar.study.recovery import recover
from airwar.study.space import Draws
from airwar.study.validate import validate
from tests.study.helpers import FIXTURES, break_off, files
from tests.study.toy import toy

QUICK = {"quick": True, "workers": 1}


@pytest.fixture(autouse=True)
def fewer_samples(monkeypatch):
    monkeypatch.setattr(posterior, "SAMPLES", 150)


def record(name="r.csv", change=lambda day, count: count):
    rows = list(games.run(toy(), 5).daily)
    for day, row in enumerate(rows):
        row |= {side: change(day, row[side]) for side in ("raf_losses", "luftwaffe_losses")}
    Path(name).write_text(csv_text(["date", "raf_losses", "luftwaffe_losses"], rows))
    return name


def test_the_sampler_finds_an_analytic_posterior():
    found = sample(lambda z: -((z[:, 0] + z[:, 1] - 2) ** 2) / (2 * 0.1**2), 3, 1000, Draws(1))
    assert found.mean(axis=0) == pytest.approx([2 / 2.01, 2 / 2.01, 0], abs=0.1)
    assert found.var(axis=0) == pytest.approx([1.01 / 2.01, 1.01 / 2.01, 1], rel=0.15)
    assert (found[:, 0] + found[:, 1]).std() == pytest.approx(0.1, rel=0.1)


def test_the_emulator_finds_known_means_and_noise():
    draws = Draws(1)
    points = draws.sobol(512, 4)
    mean = np.exp(3 + points[:, :1] * np.linspace(0.5, 2, 8) - points[:, 1:2] ** 2)
    counts = np.maximum(mean + np.sqrt(mean + 0.05 * mean**2) * draws.normal(512, 8), 0)
    emulator = emulate(points, counts, np.ones(512))
    assert np.abs(emulator.mean(points) / mean - 1).mean() < 0.03
    assert emulator.dispersion.mean() == pytest.approx(0.05, rel=0.15)


def test_crps_has_its_analytic_values():
    assert crps(np.full(5, 3.0), 7) == 4
    assert crps(Draws(1).normal(20_000), 0) == pytest.approx((2**0.5 - 1) / np.pi**0.5, abs=0.005)


def test_calibration_writes_a_posterior_that_runs_and_says_what_it_cannot_know(airwar):
    summary = json.loads(airwar(f"calibrate toy.yaml --record {record()} --quick --out fit --json").stdout)
    found = {row["parameter"]: row for row in summary["parameters"]}
    assert summary["explained"]
    assert found["attack"]["low"] < 0.02 < found["attack"]["high"]
    assert (found["idle"]["pinned"], found["attack"]["spread"] < 0.6) == ("no", True)
    pairs = {tuple(pair["parameters"]): pair["correlation"] for pair in summary["trade_offs"]}
    assert pairs["attack", "contact"] < -0.6
    assert all(0.85 < total["ratio"] < 1.15 for total in summary["totals"])
    drawn = [games.run("fit/scenario.yaml", seed).header["drawn"] for seed in (1, 2)]
    assert drawn[0] != drawn[1]
    assert ",".join(map(str, drawn[0].values())) in Path("fit/samples.csv").read_text()
    assert "The worst days" in Path("fit/report.html").read_text()


def test_a_fit_is_the_same_after_a_break_on_other_workers_or_from_a_stored_design():
    calibrate(toy(), record(), out="whole", **QUICK)
    break_off(calibrate, 100, toy(), "r.csv", out="broken", quick=True)
    calibrate(toy(), "r.csv", out="broken", quick=True, workers=2, resume=True)
    assert files("broken") == files("whole")
    calibrate("whole/scenario.yaml", design="whole", out="again", **QUICK)
    assert files("again")["samples.csv"] == files("whole")["samples.csv"]
    with pytest.raises(InputError, match="another scenario"):
        calibrate(toy(days=20), "r.csv", design="whole")


def test_a_stored_design_opens():
    path = FIXTURES / "design.json"
    assert parse_design(read_manifest(path), path, 1).runs.columns["raf_losses"].tolist() == [[3, 4], [9, 8]]
    with pytest.raises(InputError, match="damaged"):
        parse_design(read_manifest(path), path, 2)


def test_a_less_certain_record_gives_a_wider_posterior_and_a_total_pulls_it():
    def product(**asked):
        samples = calibrate(toy(), record(), **QUICK, **asked).samples
        return np.log([row["defence"] * row["contact"] for row in samples])

    Path("t.csv").write_text("start,end,column,total\n1940-08-13,1940-09-02,lost_bombers,300\n")
    vague = product(record_error=0.4)
    assert vague.std() > 2 * product(record_error=0).std()
    assert product(record_error=0.4, totals="t.csv").mean() > vague.mean() + 0.1


@pytest.mark.parametrize(
    "change", [lambda day, n: 30 * n, lambda day, n: 0, lambda day, n: 60 * (day % 7 in (1, 3, 6))]
)
def test_a_record_that_nothing_explains_is_reported(change):
    study = calibrate(toy(), record(change=change), **QUICK)
    assert not study.summary["explained"]
    assert "WARNING" in (study.folder / "scenario.yaml").read_text()


def test_an_unexplained_record_exits_1(airwar):
    record(change=lambda day, n: 30 * n)
    assert "can explain" in airwar("calibrate toy.yaml --record r.csv --quick --workers 1", code=1).stderr


def test_the_90_percent_intervals_hold_known_parameters_nine_times_in_ten():
    found = recover(toy(days=14), 30, **QUICK).summary
    assert 0.8 <= found["coverage"]["mean"] <= 0.98
    assert found["parameters"]["attack"]["width"] < 0.55


def test_the_week_left_out_steers_nothing():
    def forecasts(scenario, name, bombers):
        Path("t.csv").write_text(f"start,end,column,total\n1940-08-25,1940-08-28,lost_bombers,{bombers}\n")
        daily = validate(scenario, name, totals="t.csv", cross_validate=True, runs=10, **QUICK).daily
        means = [(row["date"], row["mean"]) for row in daily]
        return [
            [mean for day, mean in means if ("08-20" <= day[5:] <= "08-26") == out] for out in (True, False)
        ]

    week, rest = forecasts(toy(), record(), 20)
    spoilt = record("spoilt.csv", lambda day, n: 3 * n if 7 <= day < 14 else n)
    other_week, other_rest = forecasts(toy(posterior={"attack": [0.07], "days": [21]}), spoilt, 90)
    assert week == other_week
    assert rest != other_rest


def test_validation_scores_a_true_model_well_and_a_wrong_one_badly(airwar):
    line = f"validate toy.yaml --record {record()} --runs 100 --workers 1 --json"
    true = json.loads(airwar(line).stdout)["scores"]["raf_losses"]
    wrong = validate(toy(attack=0.06), "r.csv", **QUICK).summary["scores"]["raf_losses"]
    assert true["simulator"]["coverage"] >= 0.8 > wrong["simulator"]["coverage"]
    assert true["simulator"]["crps"] < true["random_day"]["crps"] < wrong["simulator"]["crps"]
    assert wrong["simulator"]["bias"] == pytest.approx(550 * 0.6 * 0.04, rel=0.15)
    assert true["regression"]["crps"] == wrong["regression"]["crps"]


def test_the_days_outside_a_fit_are_scored_apart_and_teach_the_baselines_nothing(airwar):
    fitted = toy(posterior={"idle": (0.5,)}, fitted_on=("1940-08-13", "1940-08-26"))
    as_it_was, spoilt = (
        validate(
            fitted,
            record(change=lambda day, count, times=times: count * (times if day >= 14 else 1)),
            **QUICK,
        ).summary
        for times in (1, 4)
    )
    assert as_it_was["inside_fit"] == spoilt["inside_fit"]
    outside = [found["outside_fit"]["scores"]["raf_losses"] for found in (as_it_was, spoilt)]
    assert [scores["simulator"]["days"] for scores in outside] == [7, 7]
    rise = 3 * as_it_was["outside_fit"]["totals"][0]["record"] / 7
    for name in ("simulator", "regression", "random_day"):
        assert outside[0][name]["bias"] - outside[1][name]["bias"] == pytest.approx(rise)
    assert "outside_fit" not in validate(toy(posterior={"idle": (0.5,)}), record(), **QUICK).summary


def test_the_days_outside_a_fit_come_first_in_its_report():
    fitted = toy(posterior={"idle": (0.5,)}, fitted_on=("1940-08-13", "1940-08-26"))
    study = validate(fitted, record(), **QUICK)
    assert "on 7 days that its fit never saw" in study.answer
    page = show.page(study.folder, "validate")
    assert page.index("Days that the fit never saw") < page.index("Days of the fit, 1940-08-13 to 1940-08-26")


def test_a_single_day_is_scored_without_baselines():
    study = validate(toy(days=1), record(), **QUICK)
    assert list(study.summary["scores"]["raf_losses"]) == ["simulator"]
    assert study.summary["days_ignored"] == 20
    with pytest.raises(InputError, match="none can be left out"):
        validate(toy(days=1), "r.csv", cross_validate=True)
