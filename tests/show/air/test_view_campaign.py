"""The map of a whole simulated campaign agrees with its tables, and plays from end to end."""

import csv
import math
from itertools import pairwise

import pytest
from click.testing import CliRunner

from airwar import games
from airwar.cli.main import main
from airwar.core.journal import read_journal
from tests.show.air.test_view import data_of, view

FASTEST_MILES_A_MINUTE = 7


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    path = tmp_path_factory.mktemp("campaign")
    games.run(seed=1).save(path)
    return path


@pytest.fixture(scope="module")
def data(folder):
    return data_of(folder)


def losses_in(table):
    rows = csv.DictReader(table.read_text(encoding="utf-8").splitlines())
    return [
        {
            "raf": int(row["raf_losses"]) + int(row["raf_ground_losses"]),
            "luftwaffe": int(row["luftwaffe_losses"]),
        }
        for row in rows
    ]


def test_it_is_under_ten_megabytes(folder, data):
    assert len(data["days"]) == 36
    assert (folder / "view.html").stat().st_size < 10_000_000


def test_its_losses_are_those_of_the_tables(folder, data):
    daily = losses_in(folder / "daily.csv")
    assert [day["losses"] for day in data["days"]] == daily
    assert [raid["losses"] for raid in data["raids"]] == losses_in(folder / "raids.csv")
    assert sum(mark["kind"] == "loss" for mark in data["marks"]) == sum(sum(day.values()) for day in daily)


def test_every_flight_flies_an_unbroken_path_and_lands_with_what_it_has_left(folder, data):
    events = read_journal(folder).events
    landed = {event["flight"]: event["aircraft"] for event in events if event["kind"] == "land"}
    expected = [landed[event["flight"]] for event in events if event["kind"] == "takeoff"]
    assert [flight["states"][-1][1] for flight in data["flights"]] == expected
    for flight in data["flights"]:
        for a, b in pairwise(flight["path"]):
            assert a[0] <= b[0]
            assert math.dist(a[1:3], b[1:3]) <= 3 + (b[0] - a[0]) * FASTEST_MILES_A_MINUTE, flight


def test_every_day_can_be_shown_in_every_view(folder, data, page):
    page.goto((folder / "view.html").as_uri() + "#at=1940-08-13T00:00")
    dates = page.evaluate(
        """async () => {
            const dates = [];
            for (const day of viewer.campaign.days.keys()) {
                viewer.look(VIEWS[day % 3]);
                viewer.jumpToDay(day);
                viewer.pickAnother(1);
                viewer.seek(viewer.t + 30);
                await new Promise(requestAnimationFrame);
                viewer.chooseNextFormation();
                viewer.jumpToDay(day);
                await new Promise(requestAnimationFrame);
                dates.push(date.textContent);
            }
            return dates;
        }"""
    )
    assert (len(set(dates)), dates[-1]) == (36, "Tuesday 17 September 1940")


def test_one_run_of_a_batch(tmp_path):
    arguments = ["batch", "--runs", "2", "--workers", "1", "--set", "end=1940-08-13", "--out", str(tmp_path)]
    assert CliRunner().invoke(main, arguments).exit_code == 0
    refused = view(tmp_path)
    assert refused.exit_code == 2
    assert "--run N" in refused.stderr
    assert view(tmp_path, "--run", 2, "--out", tmp_path / "two.html").exit_code == 0
    second = list(csv.DictReader((tmp_path / "runs.csv").read_text().splitlines()))[1]
    assert f"(seed {second['seed']})" in (tmp_path / "two.html").read_text(encoding="utf-8")
