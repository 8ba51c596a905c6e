"""The map of a whole simulated campaign agrees with its tables, and plays from end to end."""

import csv
import math
from collections import Counter
from itertools import pairwise

import pytest
from click.testing import CliRunner

from airwar import games
from airwar.cli.main import main
from airwar.core.journal import read_journal
from tests.show.air.test_view import data_of, view

FASTEST_MILES_A_MINUTE = 7

# In each view, in the thick of the last raid that has many fights.
_SEEN_ON_A_SMALL_SCREEN = """async () => {
    const box = (element) => element.getBoundingClientRect(), found = [];
    const within = (inner, outer) => inner.width > 0 && inner.left >= outer.left - 1
        && inner.right <= outer.right + 1 && inner.top >= outer.top - 1 && inner.bottom <= outer.bottom + 1;
    const fights = (raid) => raid.lines.truth.filter(([, kind]) => kind === "fight");
    const raid = viewer.campaign.raids.findLast((each) => fights(each).length > 10);
    const screen = new DOMRect(0, 0, innerWidth, innerHeight), pen = sky.getContext("2d");
    let texts;
    pen.fillText = (text, x, y) => texts.push(new DOMRect(x, y, pen.measureText(text).width, 1));
    for (const view of VIEWS) {
        viewer.change({ view, playing: false });
        viewer.pick(raid, fights(raid)[10][0]);
        viewer.camera.pan(innerWidth / 2 - 30, 0);
        texts = [];
        await new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)));
        const map = box(sky), list = byId("panel-list"), parts = "header, main, #legend, aside, footer, h1 b";
        found.push({
            fits: [...document.querySelectorAll(parts)].every((part) => within(box(part), screen)),
            uncovered: map.top >= box(document.querySelector("header")).bottom && map.height > 250,
            labels: texts.length > 0 && texts.every((text) => text.left >= 0 && text.right <= map.width),
            today: within(box(strip.querySelector("[aria-current=true]")), box(strip)),
            now: within(box(list.querySelector(".now")), box(list)),
            lines: [...list.children].map(box)
                .filter((line) => line.bottom > box(list).top && line.top < box(list).bottom).length,
        });
    }
    return found;
}"""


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
    marked = Counter((mark["day"], mark["side"]) for mark in data["marks"] if mark["kind"] == "loss")
    assert marked == Counter({(day, side): lost[side] for day, lost in enumerate(daily) for side in lost})
    assert [raid["losses"] for raid in data["raids"]] == losses_in(folder / "raids.csv")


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


def test_a_tablet_and_a_phone_show_the_raid_its_story_the_key_and_today(folder, data, page):
    page.goto((folder / "view.html").as_uri())
    for width, height, lines in [(768, 1024, 7), (390, 720, 3)]:
        page.set_viewport_size({"width": width, "height": height})
        # A page hears of its new size only at its next frame.
        page.wait_for_function("() => viewer.camera.width === sky.getBoundingClientRect().width")
        for seen in page.evaluate(_SEEN_ON_A_SMALL_SCREEN):
            assert seen.pop("lines") >= lines, width
            assert seen == dict.fromkeys(seen, True), width
    assert page.is_hidden("#speed")
    page.click("#more")
    page.select_option("#speed", "5")


def test_one_run_of_a_batch(tmp_path):
    arguments = ["batch", "--runs", "2", "--workers", "1", "--set", "end=1940-08-13", "--out", str(tmp_path)]
    assert CliRunner().invoke(main, arguments).exit_code == 0
    refused = view(tmp_path)
    assert refused.exit_code == 2
    assert "--run N" in refused.stderr
    assert view(tmp_path, "--run", 2, "--out", tmp_path / "two.html").exit_code == 0
    second = list(csv.DictReader((tmp_path / "runs.csv").read_text().splitlines()))[1]
    assert f"(seed {second['seed']})" in (tmp_path / "two.html").read_text(encoding="utf-8")
