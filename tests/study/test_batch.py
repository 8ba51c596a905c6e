import json
import shutil
from pathlib import Path

import pytest

from airwar import games
from airwar.cli.studies import split
from airwar.core.errors import InputError, StoppedError
from airwar.show.study import page
from airwar.study.batch import batch, open_run
from airwar.study.intervals import Sample, chance
from airwar.study.running.trials import run_seed
from tests.study.helpers import FIXTURES, files
from tests.study.toy import SORTIES, Counting, toy


def test_each_run_gives_what_a_single_run_of_its_seed_gives():
    study = batch(toy(), 5, workers=1)
    assert study.runs.column("run") == [1, 2, 3, 4, 5]
    for row in study.runs:
        result = games.run(toy(), row["seed"])
        assert (row["winner"], row["raf_losses"]) == (result.winner, result.summary["raf_losses"])
        days = [day for day in study.daily if day["run"] == row["run"]]
        assert days == [{"run": row["run"], **day} for day in result.daily]


def test_files_do_not_depend_on_workers_or_the_order_of_finishing():
    for workers in (1, 3):
        batch(toy(pause_s=0.01), 30, workers=workers, out=f"by-{workers}")
    assert files("by-1") == files("by-3")
    assert sorted(files("by-1")) == ["batch.json", "daily.csv", "drawn.csv", "runs.csv"]


def test_seeds_are_distinct_and_fit_a_spreadsheet():
    seeds = {run_seed(seed, number) for seed in (1, 2) for number in range(1, 5001)}
    assert len(seeds) == 10_000
    assert max(seeds) < 10**15


def test_intervals_match_published_values():
    assert chance(81, 263) == pytest.approx({"chance": 0.308, "low": 0.2553, "high": 0.3662}, abs=1e-4)
    assert chance(0, 20)["high"] == pytest.approx(0.1611, abs=1e-4)
    assert Sample([1, 2, 3, 4, 5]).describe()["high"] == pytest.approx(3 + 2.7764 * 0.5**0.5, abs=1e-4)
    assert Sample(range(1, 101)).bands() == {"p5": 5, "p25": 25, "p50": 50, "p75": 75, "p95": 95}


def test_the_interval_holds_the_analytic_mean():
    losses = batch(toy(), 200, workers=1).summary["figures"]["raf_losses"]
    assert losses["low"] < 3 * sum(SORTIES) * 0.6 * 0.02 < losses["high"] < losses["low"] + 5


def test_a22_the_chance_of_defeat_is_given_against_the_threshold():
    study = batch(toy(), 60, workers=1)
    curve = {row["threshold"]: row["chance"] for row in study.summary["defeat"]}
    assert 0 < curve[560] == study.summary["wins"]["luftwaffe"]["chance"] < 1
    assert curve[570] == batch(toy(threshold=570), 60, workers=1).summary["wins"]["luftwaffe"]["chance"]
    assert (curve[min(curve)], curve[max(curve)]) == (0, 1)


def test_precision_stops_as_soon_as_the_interval_is_narrow_enough():
    one, two = (batch(toy(), precision=0.1, workers=workers).summary for workers in (1, 2))
    assert one == two
    sooner = batch(toy(), one["runs"] - 10, precision=0.1, workers=1).summary
    widths = [summary["wins"]["raf"]["high"] - summary["wins"]["raf"]["low"] for summary in (one, sooner)]
    assert widths[0] <= 0.2 < widths[1]
    assert (one["precise"], sooner["precise"]) == (True, False)


def test_precision_of_a_figure(airwar):
    found = json.loads(airwar("batch toy.yaml --precision raf_losses=3 --workers 1 --json").stdout)
    assert 2.5 < found["figures"]["raf_losses"]["high"] - found["figures"]["raf_losses"]["mean"] <= 3


def test_an_event_not_yet_seen_is_not_known_to_be_impossible(airwar):
    line = "batch toy.yaml --set days=1 --set attack=0 --workers 1 --json --precision"
    ran_out = airwar(f"{line} raf_losses=0.001 --runs 50")
    assert "Allow more --runs" in ran_out.stderr
    found = json.loads(ran_out.stdout)
    losses = found["figures"]["raf_losses"]
    assert (found["runs"], found["precise"]) == (50, False)
    assert (losses["low"], losses["high"]) == (0, chance(0, 50)["high"])
    # Wilson's limit is 3.84 / (runs + 3.84), which passes 0.02 at 189 runs.
    assert json.loads(airwar(f"{line} raf_losses=0.02").stdout)["runs"] == 190


def test_precision_holds_the_true_mean_of_a_rare_event():
    rare, truth = toy(days=1, attack=0.00004), SORTIES[0] * 0.6 * 0.00004
    found = [batch(rare, seed=seed, precision={"raf_losses": 0.04}, workers=1) for seed in range(20)]
    losses = [study.summary["figures"]["raf_losses"] for study in found]
    assert sum(each["low"] <= truth <= each["high"] for each in losses) >= 19


def test_a_rare_event_may_be_as_large_as_any_seen_and_a_common_one_is_left_to_student():
    assert Sample([0] * 99 + [12]).wary_half_width() == pytest.approx(12 * (0.0545 - 0.01), abs=1e-3)
    assert Sample([700] * 30).wary_half_width() == pytest.approx(0.1135, abs=1e-4)
    for common in (Sample([0] * 90 + [1] * 10), Sample([3, 9, 4, 20])):
        assert common.wary_half_width() == common.half_width()


@pytest.mark.parametrize(("days", "defeat"), [(2, 0), (1, 1)])
def test_a22_a_campaign_too_short_to_lose_has_no_chance_of_defeat(airwar, days, defeat):
    sets = ["end=1940-08-13", "plan.raids=[]", f"victory.days={days}", "victory.threshold_fighters=900"]
    said = airwar("batch --runs 2 --workers 1 --out b --set " + " --set ".join(sets)).stdout
    summary = json.loads(Path("b/batch.json").read_text())["summary"]
    curve = {row["threshold"]: row["chance"] for row in summary["defeat"]}
    assert curve[900] == max(curve.values()) == defeat == 1 - summary["wins"]["raf"]["chance"]
    assert ("Chance of defeat" in said, "too short for" in said) == (defeat, not defeat)


def test_a_run_that_raises_is_reported_with_its_seed(airwar):
    result = airwar("batch toy.yaml --runs 20 --set fails=0.5 --workers 2 --out b --json", code=1)
    summary = json.loads(result.stdout)
    assert summary["failed"] == len(summary["failures"]) == 20 - summary["runs"] > 0
    for failure in summary["failures"]:
        assert f"--seed {failure['seed']}" in result.stderr
        with pytest.raises(ZeroDivisionError):
            games.run(toy(fails=0.5), failure["seed"])
    assert Path("b/runs.csv").read_text().count("the toy broke") == summary["failed"]


def test_a_batch_in_which_every_run_raises_has_no_answer():
    with pytest.raises(StoppedError, match=f"seed {run_seed(1, 1)}: ZeroDivisionError"):
        batch(toy(fails=1), precision=0.1, workers=1)


def test_a_player_object_remembers_nothing_between_runs():
    assert batch(toy(), 3, players={"raf": Counting()}, workers=1).runs.column("games") == [1, 1, 1]


def test_a_sweep_runs_the_grid_and_charts_it(airwar):
    line = "batch toy.yaml --runs 10 --sweep attack=0.01,0.04 --sweep days=7,14 --workers 1 --out b --json"
    points = json.loads(airwar(line).stdout)["sweep"]
    for point in points:
        expected = sum(SORTIES) * 0.6 * point["set"]["attack"] * point["set"]["days"] / 7
        assert point["figures"]["raf_losses"]["mean"] == pytest.approx(expected, rel=0.2)
    assert len(points) == 4
    assert Path("b/response.png").read_bytes().startswith(b"\x89PNG")
    assert len((open_run("b", 2) / "daily.csv").read_text().splitlines()) == 1 + 14


def test_a_sweep_takes_lists_and_quoted_text(airwar):
    sweeps = ["--sweep", "x=[1,2,3], [4,5,6]", "--sweep", "title='a, b',St Mary's,\"[\""]
    points = json.loads(airwar("batch toy.yaml --runs 1 --workers 1 --out b --json", *sweeps).stdout)["sweep"]
    assert [point["set"]["title"] for point in points[:3]] == ["a, b", "St Mary's", "["]
    assert points[3]["figures"]["ishigami"]["mean"] == pytest.approx(
        games.run(toy(x=(4, 5, 6))).summary["ishigami"]
    )


def test_a_studys_table_gives_back_the_values_that_were_swept():
    titles, numbers = ["0816", "1e5", "-x", "=1+1", "'tis"], [0, -2, 0.5, 1e-7, 1e22]
    runs = batch(toy(days=1), 1, sweep={"title": titles, "idle": numbers}, workers=1).runs
    assert runs.column("title")[:: len(numbers)] == titles
    assert runs.column("idle")[: len(numbers)] == numbers


@pytest.mark.parametrize(
    ("text", "separator", "parts"),
    [
        ("[Tangmere,Debden],[Duxford]", ",", ["[Tangmere,Debden]", "[Duxford]"]),
        ("{a: [1,2], b: '}'},{}", ",", ["{a: [1,2], b: '}'}", "{}"]),
        ("O'Brien,St Mary's,13:30", ",", ["O'Brien", "St Mary's", "13:30"]),
        (r"""'it''s, so', "a\", b",c""", ",", ["'it''s, so'", r' "a\", b"', "c"]),
        ("title='a;b';x=[c;d];y=1", ";", ["title='a;b'", "x=[c;d]", "y=1"]),
    ],
)
def test_values_are_not_split_inside_brackets_or_quotes(text, separator, parts):
    assert split(text, separator) == parts


def test_any_run_opens_by_its_number():
    study = batch(toy(), 4, workers=1)
    opened = json.loads((open_run(study.folder, 3) / "summary.json").read_text())
    assert opened == games.run(toy(), study.runs[2]["seed"]).summary
    with pytest.raises(InputError, match="Choose from 1 to 4"):
        open_run(study.folder, 5)


def test_opening_a_run_never_runs_code_that_a_file_names():
    study = batch(toy(), 1, players={"raf": "tests.study.toy:Counting"}, workers=1)
    with pytest.raises(InputError, match=f"--seed {study.runs[0]['seed']} --player raf="):
        open_run(study.folder, 1)


def test_a_run_that_no_longer_repeats_is_refused():
    manifest = batch(toy(), 1, workers=1, out="b").folder / "batch.json"
    manifest.write_text(manifest.read_text().replace('"attack": 0.02', '"attack": 0.07'))
    with pytest.raises(InputError, match="the rules have changed"):
        open_run("b", 1)


def test_a_run_of_another_model_is_refused_as_such(monkeypatch):
    study = batch(toy(), 1, workers=1)
    monkeypatch.setattr("tests.study.toy.GAME.model", "2")
    with pytest.raises(InputError, match="the model differs"):
        open_run(study.folder, 1)


def test_the_report_of_a_stored_batch_draws_fans_and_keeps_text_as_text():
    html = page(FIXTURES / "batch", "batch")
    assert "Chart of RAF losses" in html
    assert "&lt;b&gt;toy" in html
    assert "<b>toy" not in html


@pytest.mark.parametrize(
    ("text", "words"), [('{"format": 2}', "newer"), ('{"format": 1}', "damaged"), ("[", "damaged")]
)
def test_a_newer_or_damaged_batch_is_refused(text, words):
    shutil.copytree(FIXTURES / "batch", "b")
    Path("b/batch.json").write_text(text)
    for opener in (lambda folder: page(folder, "batch"), lambda folder: open_run(folder, 1)):
        with pytest.raises(InputError, match=words):
            opener(Path("b"))


@pytest.mark.parametrize(
    ("flags", "words"),
    [
        ("--runs 0", "from 1 to 1,000,000"),
        ("--workers 0", "--workers"),
        ("--workers 2 --scheduler nowhere", "Give one"),
        ("--precision tight", "not a half-width"),
        ("--precision 5", "Give a half-width"),
        ("--precision raf_loses=5 --workers 1", "Did you mean 'raf_losses'"),
        ("--sweep attack", "KEY=A,B,C"),
        ("--sweep atack=1,2", "Did you mean 'attack'"),
        ("--sweep x=[1,2,3],[4,5", "close every bracket"),
        ("--raf nobody --workers 2", "unknown player"),
    ],
)
def test_bad_input_is_told_and_leaves_nothing(airwar, flags, words):
    assert words in airwar(f"batch toy.yaml --out b {flags}", code=2).stderr
    assert not Path("b").exists()


def test_a_result_is_replaced_only_by_force(airwar):
    assert "95% interval" in airwar("batch toy.yaml --runs 2 --workers 1 --out b").stdout
    assert "--force" in airwar("batch toy.yaml --runs 1 --workers 1 --out b", code=2).stderr
    airwar("batch toy.yaml --runs 1 --workers 1 --out b --force")
    assert len(Path("b/runs.csv").read_text().splitlines()) == 2
