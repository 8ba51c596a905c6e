"""Whole weeks of the air games, played with the mouse."""

import json
import math
import re

import yaml
from playwright.sync_api import expect

from airwar.core.journal import read_journal
from tests.air.game.board import raid
from tests.cli.air_game import ESCORTED, write_scenario
from tests.cli.test_play_air import airwar

PHONE = {"viewport": {"width": 390, "height": 800}, "has_touch": True, "is_mobile": True}
LAPTOP = {"viewport": {"width": 1366, "height": 768}}
MARKUP = "<img src=x onerror=alert(1)></script>"
_DRAWN = """async () => {
  const [pen, words, circles] = [board.sky.canvas.getContext("2d"), [], []];
  pen.fillText = (text, x, y) => words.push([text, x, y - 5, x + pen.measureText(text).width, y + 5]);
  pen.arc = (x, y, radius) => circles.push([x, y, radius]);
  board.redraw();
  await new Promise(requestAnimationFrame);
  delete pen.fillText, delete pen.arc;
  board.redraw();
  return [words, circles];
}"""


class Player:
    """Each step waits for the server's answer and for the page to show it."""

    def __init__(self, tab):
        self.tab = tab
        tab.wait_for_selector("#onward")

    def settle(self):
        self.tab.evaluate("async () => { await queue; await new Promise(requestAnimationFrame); }")
        self.tab.wait_for_function("() => !now.pressing && !now.stale")
        assert self.text("alert") == ""
        return self

    def press(self, *names):
        for name in names:
            self.tab.get_by_role("button", name=name, exact=True).click()
            self.settle()
        return self

    def click(self, site):
        x, y = self.tab.evaluate("(name) => board.camera.toScreen(...board.site(name).at)", site)
        self.tab.click("#sky", position={"x": x, "y": y})
        return self.settle()

    def choose(self, name, value):
        self.tab.get_by_label(name, exact=True).select_option(value)
        return self.settle()

    def enter(self, name, value):
        field = self.tab.get_by_label(name, exact=True)
        field.fill(str(value))
        field.press("Enter")
        return self.settle()

    def hold(self):
        """Whatever the doctrine suggests."""
        for chip in self.tab.locator("#plots button").all():
            chip.click()
            if self.settle().tab.get_by_role("button", name="Hold back").is_enabled():
                self.press("Hold back")
        return self

    def drawn(self):
        """The words on the map, each with its box, and the circles."""
        return self.tab.evaluate(_DRAWN)

    def text(self, id):
        return self.tab.inner_text(f"#{id}")


def test_a_week_as_the_raf_on_a_phone(open_game, tmp_path):
    units = {MARKUP: {"type": "Spitfire", "base": "Digby", "aircraft": 50, "crews": 50}}
    scenario = write_scenario(tmp_path / "small.yaml", [raid(**ESCORTED)], title=MARKUP, units=units)
    tab, _ = open_game(scenario, "--side", "raf", "--out", "done", **PHONE)
    player = Player(tab).click("Derby").press("More heavy guns", "More heavy guns", "Undo")
    player.choose("Site", "Wittering").choose("Bring a squadron", MARKUP)
    tab.get_by_text("Losses", exact=True).click()
    tab.get_by_label("Ask me at each fight").check()
    player.settle().choose("When to stop", "report").press("To the plotting table")
    assert "A new raid" in player.text("panel") and "The speed of a He 111" in player.text("panel")
    tab.get_by_text("How the doctrine decides").click()
    assert "fighters for each raider plotted" in player.text("panel")
    player.hold()
    tab.dblclick("#onward")
    player.settle().hold()
    assert len(json.loads((tmp_path / "game.json").read_text())["week"]["answers"]) == 1

    tab.reload()
    player = Player(tab).hold()
    label = tab.locator("option", has_text=MARKUP).inner_text()
    player.choose("Add a squadron", label).enter(f"{MARKUP} to send", 40).press("Scramble 40")
    while "aircraft fall" not in player.text("panel"):
        player.hold().press("Send nobody")
    player.enter("Bf 110 lost", 3).press("Take these losses")
    assert f"{MARKUP} loses 4 Spitfires" in player.text("feed")
    if tab.get_by_role("button", name="Doctrine for today").count():
        player.hold().press("Let it go", "Doctrine for today")
    assert "as it was seen from the ground" in player.text("report")
    assert "The game is over" in player.press("Close").text("panel")
    assert tab.evaluate("document.documentElement.scrollWidth <= innerWidth")

    events = read_journal(tmp_path / "done").events
    assert [e["sites"] for e in events if e["kind"] == "guns_placed"] == [{"Derby": [25, 0]}]
    ours = [(e["field"], e["aircraft"]) for e in events if e["kind"] == "takeoff" and e["side"] == "raf"]
    assert ours == [("Wittering", 40)]
    assert sum(e["kind"] == "loss" and (e["type"], e["cause"]) == ("Bf 110", "fighter") for e in events) == 3
    assert airwar("replay", str(tmp_path / "done"), "--verify").exit_code == 0


def test_a_week_as_the_luftwaffe_and_its_saved_game_in_the_viewer(open_game, tmp_path, page):
    scenario = write_scenario(tmp_path / "small.yaml", days=14)
    tab, process = open_game(scenario, "--side", "luftwaffe", reduced_motion="no-preference")
    player = Player(tab).press("Clear the week").click("Swindon").press("Bomb it")
    assert "tonnes of bombs. Off at 11:00, and over the target at" in player.text("panel")
    player.choose("Add to close escort", "JG 26").enter("Close escort: JG 26", 900)
    assert "900 are asked for" in player.text("panel") and "1 warning" in player.text("actions")
    player.enter("Close escort: JG 26", 40).enter("Time", "09:30").press("Add a turning point").click(
        "Tangmere"
    )
    assert "No warnings" in player.text("actions")
    (written,) = yaml.safe_load((tmp_path / "game-week-1.yaml").read_text())["raids"]
    assert (written["time"], written["route"], written["escort"]) == ("09:30", ["Tangmere"], {"JG 26": 40})

    player.press("Fly the week")
    expect(tab.locator("#feed")).to_contain_text("sets course for Swindon")
    player.press("Skip ahead")
    assert "0813-0930-swindon" in player.text("report") and player.press("Close").text("time") == "Week 2"
    process.kill()
    tab.click("#onward")
    expect(tab.locator("#alert")).to_contain_text("airwar has stopped")

    airwar("view", str(tmp_path / "game.json"), "--out", str(tmp_path / "view.html"))
    page.goto((tmp_path / "view.html").as_uri())
    expect(page.locator("#panel-title")).to_have_text("Swindon")
    page.keyboard.press("2")
    assert page.evaluate("viewer.view") == "luftwaffe" and page.locator("#views").is_hidden()
    assert page.locator("#days .defender", has_text="RAF").is_hidden() and "Luftwaffe" in page.inner_text(
        "#days"
    )


def test_a_day_of_history_at_the_plotting_table(open_game, tmp_path, page):
    tab, _ = open_game("battle-of-britain", "--side", "raf", "--date", "1940-09-15", **LAPTOP)
    player = Player(tab).settle()
    assert "week" not in (tab.inner_text("header") + player.text("actions")).lower()
    player.press("To the plotting table").hold()
    nearest = tab.get_by_label("Add a squadron").locator("option").nth(1).inner_text()
    assert f"of {tab.inner_text('#tote td')} (" in nearest
    expect(tab.locator("#tote th").last).to_be_in_viewport(ratio=1)
    player.click("Tangmere")
    assert "15 September 1940" in player.text("date") and "Tangmere" in tab.inner_text(
        "#panel .picked .row > span"
    )
    player.press(player.text("onward"))

    airwar("view", str(tmp_path / "game.json"), "--out", str(tmp_path / "view.html"))
    page.goto((tmp_path / "view.html").as_uri())
    expect(page.locator("#panel-title")).to_contain_text("Hostile")
    assert "In history" in player.press("Doctrine for today").text("report")


def test_an_unsent_scramble_outlasts_a_reload_and_the_doctrine_takes_over_at_a_fight(open_game, tmp_path):
    tab, _ = open_game(write_scenario(tmp_path / "small.yaml", [raid(**ESCORTED)]), "--side", "raf")
    player = Player(tab).press("To the plotting table")
    suggested = player.text("onward")
    changed = player.choose("Add a squadron", "0").text("onward")
    tab.get_by_label("Ask me for the losses at each fight").check()
    tab.reload()
    assert Player(tab).settle().text("onward") == changed != suggested
    while "aircraft fall" not in player.text("panel"):
        player.press(player.text("onward"))
    assert "as it was seen from the ground" in player.press("Doctrine for today").text("report")


def test_an_escorts_ring_and_the_distance_are_those_of_its_warning(open_game):
    player = Player(open_game("zocchi-1968", "--side", "luftwaffe", **LAPTOP)[0])
    player.press("Clear the week").click("Coventry").press("Bomb it").choose("Add to close escort", "JG 2")
    miles, field, reach = re.search(
        r"is (\d+) miles from (.+) by .* reaches (\d+)", player.text("panel")
    ).groups()
    assert f", {miles} miles from {field}." in player.text("panel")
    assert f"Bf 109, close escort: {reach} miles" in [text for text, *_ in player.drawn()[0]]


def test_a_low_sweep_says_that_it_strafes_and_warns_of_light_guns(open_game, tmp_path):
    player = Player(open_game(write_scenario(tmp_path / "small.yaml"), "--side", "luftwaffe")[0])
    player.press("Clear the day").click("Tangmere").press("Sweep it with fighters")
    assert "strafe" not in player.text("panel") and "Light guns" not in player.text("panel")
    player.choose("Attack", "low")
    assert "60 fighters, to strafe" in player.text("panel") and "guns are deadly" in player.text("panel")
    player.tab.get_by_role("button", name="Raids").click()
    assert "To strafe: 60 Bf 109" in player.settle().text("panel")


def test_the_squadrons_and_the_tactics_stay_in_sight_of_a_big_scramble(open_game, tmp_path):
    tab, _ = open_game(write_scenario(tmp_path / "small.yaml"), "--side", "raf", **LAPTOP)
    player = Player(tab).press("To the plotting table")
    for _ in range(10):
        player.choose("Add a squadron", "0")
    expect(tab.get_by_label("Miles inland")).to_be_in_viewport(ratio=1)
    expect(tab.locator("#tote tr").nth(25)).to_be_in_viewport()
    tab.set_viewport_size({"width": 1000, "height": 768})
    expect(tab.locator("#panel .sheet")).to_contain_text("Ready")
    assert tab.is_hidden("#tote")


def test_no_caption_of_the_dispositions_covers_a_ring_of_guns(open_game):
    words, rings = Player(open_game("zocchi-1968", "--side", "raf", **LAPTOP)[0]).click("Coventry").drawn()
    covered = [
        text
        for text, left, top, right, bottom in words
        for x, y, radius in rings
        if math.hypot(max(left - x, 0, x - right), max(top - y, 0, y - bottom)) < radius
    ]
    assert len(words) > 12 and len(rings) > 30 and covered == []
