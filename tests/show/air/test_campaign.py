"""What is shown of a real campaign agrees with its tables, today and from an old journal."""

import shutil
from collections import Counter
from pathlib import Path

import pytest

from airwar import games
from airwar.core.journal import FILE_NAME, read_journal
from airwar.show.air import figures
from airwar.show.air.extract import extract
from airwar.show.export import acmi
from tests.show.air.sample import airwar, printed
from tests.show.export.test_export import aircraft, export, read_acmi

LOSSES = ("raf_losses", "raf_ground_losses", "luftwaffe_losses")
FIXTURE = Path(__file__).parents[2] / "fixtures" / "air-journal-1.jsonl.gz"


@pytest.fixture(scope="module")
def played(tmp_path_factory):
    folder = tmp_path_factory.mktemp("run")
    result = games.run(games.load("battle-of-britain", {"end": "1940-08-15"}), seed=2)
    result.save(folder)
    return result, folder


def test_every_raid_is_listed_with_the_fighters_sent_after_it_and_its_losses(played):
    result, folder = played
    listed = {row["raid"]: row for row in printed("replay", folder, "--list")["raids"]}
    sent, lost = Counter(), Counter(loss["raid"] for loss in result.losses if loss["raid"])
    for event in result.events:
        if event["kind"] == "diverted_patrol" or (event["kind"], event.get("side")) == ("takeoff", "raf"):
            sent[event["raid"]] += event["aircraft"]
    assert list(listed) == [event["raid"] for event in result.events if event["kind"] == "raid"]
    for raid, row in listed.items():
        assert (row["raf_sorties"], sum(row[column] for column in LOSSES)) == (sent[raid], lost[raid])


def test_raids_and_background_add_up_to_daily_csv(played):
    result, folder = played
    for row in result.daily[:3]:
        listed = printed("replay", folder, "--date", row["date"])
        for column in LOSSES:
            assert sum(part[column] for part in [*listed["raids"], listed["background"]]) == row[column]


def test_acmi_destroys_exactly_the_aircraft_of_losses_csv(played):
    result, folder = played
    destroyed = (each for each in aircraft(read_acmi(export(folder, "acmi"))) if each["end"] == "Destroyed")
    assert Counter(each["Group"] for each in destroyed) == Counter(result.losses.column("unit"))


def test_a_raid_exports_its_own_losses_though_its_squadrons_met_others(played):
    result, folder = played
    logged = read_journal(folder)
    for row in result.raids[:20]:
        text = acmi.text(extract(logged, row["raid"], None))
        assert text.count("Event=Destroyed") == sum(row[column] for column in LOSSES)


def test_a_run_prints_its_verdict_and_its_weeks_beside_the_record(tmp_path):
    lines = airwar("run", "--set", "end=1940-08-14", "--out", tmp_path).stdout.splitlines()
    result = games.run(games.load("battle-of-britain", {"end": "1940-08-14"}))
    raf, grounded, luftwaffe = (str(sum(result.daily.column(column))) for column in LOSSES)
    assert lines[1] == result.summary["verdict"]
    assert lines[-1].split()[-5:] == [raf, "21", grounded, luftwaffe, "64"]


def test_a_batch_needs_a_run_chosen_except_for_its_report(tmp_path, monkeypatch):
    monkeypatch.setattr("airwar.show.study.page", lambda folder, name: f"all of {folder}")
    assert (
        airwar("batch", "--set", "end=1940-08-13", "--runs", 2, "--workers", 1, "--out", tmp_path).exit_code
        == 0
    )
    assert "--run N" in airwar("replay", tmp_path).stderr
    assert printed("replay", tmp_path, "--run", 2, "--verify")["verified"]
    assert airwar("export", tmp_path, "--run", 2, "--format", "csv").exit_code == 0
    assert (tmp_path / "run-2" / "events.csv").exists()
    airwar("report", tmp_path, "--out", tmp_path / "all.html")
    assert (tmp_path / "all.html").read_text() == f"all of {tmp_path}"


def test_a_journal_of_format_1_is_still_listed_told_and_shown(tmp_path, monkeypatch):
    monkeypatch.setattr(figures, "every", lambda *arguments: {})  # drawing is slow
    shutil.copy(FIXTURE, tmp_path / FILE_NAME)
    raids = printed("replay", tmp_path, "--list")["raids"]
    assert (len(raids), *(sum(raid[column] for raid in raids) for column in LOSSES)) == (17, 33, 1, 32)
    worst = max(raids, key=lambda raid: raid["luftwaffe_losses"])
    told = airwar("replay", tmp_path, "--raid", worst["raid"])
    assert (told.exit_code, told.stderr) == (0, "")
    assert "First plot" in told.stdout
    for command in (["report"], *(["export", "--format", form] for form in ("acmi", "geojson", "csv"))):
        assert airwar(*command, tmp_path).exit_code == 0
