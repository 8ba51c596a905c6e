"""The hex viewer, in a real browser."""

from itertools import combinations

import pytest

from airwar import games
from airwar.core.hexes import hex_name, parse_hex
from airwar.core.journal import read_journal
from airwar.show.land import view
from airwar.show.land.board import Board
from airwar.show.land.drawing import point
from airwar.show.land.position import Position
from tests.show.land.skirmish import HOSTILE, events, logged

_ON_SCREEN = """([x, y]) => {
  const spot = new DOMPoint(x, y).matrixTransform(document.getElementById("world").getScreenCTM());
  return [spot.x, spot.y];
}"""


def opened(page, folder, journal):
    (folder / "view.html").write_text(view.page(journal), encoding="utf-8")
    page.goto((folder / "view.html").as_uri())


def counters(page):
    return sorted(page.eval_on_selector_all(".counter", "all => all.map(each => each.dataset.unit)"))


def on_screen(page, label):
    spot = point(parse_hex(label))
    return page.evaluate(_ON_SCREEN, [spot.real, spot.imag])


def test_keys_step_through_moves_and_battles(page, tmp_path):
    opened(page, tmp_path, logged(tmp_path, events()))
    assert (page.inner_text("#turn"), counters(page)) == ("Turn 1: June 1941", ["b1", "b2", "r1"])
    page.keyboard.press("ArrowRight")
    box = page.locator("[data-unit=r1]").bounding_box()
    middle = [box["x"] + box["width"] / 2, box["y"] + box["height"] / 2]
    assert middle == pytest.approx(on_screen(page, "0304"), abs=2)
    page.keyboard.press("PageDown")
    assert page.text_content(".badge") == "3-1 [6] DE"
    assert (page.inner_text("#turn"), counters(page)) == ("Turn 2: July 1941", ["b2", "r1"])
    page.keyboard.press("Home")
    assert (page.locator(".badge").count(), len(counters(page))) == (0, 3)


def test_the_mouse_pans_zooms_chooses_and_plays(page, tmp_path):
    opened(page, tmp_path, logged(tmp_path, events()))
    x, y = on_screen(page, "0305")
    page.mouse.move(x, y)
    page.mouse.down()
    page.mouse.move(x - 60, y, steps=2)
    page.mouse.up()
    assert on_screen(page, "0305") == pytest.approx([x - 60, y], abs=1)
    page.click("#zoom-out")
    page.mouse.click(*on_screen(page, "0305"))
    assert "0305 Orel" in page.inner_text("#hex")
    assert "blue b1" in page.inner_text("#hex")
    page.keyboard.press("Shift+ArrowLeft")
    assert "0304" in page.inner_text("#hex")
    page.click("#play")
    page.wait_for_selector(".badge")
    assert page.inner_text("#play") == "Play"


def test_a_side_sees_only_its_own_units_and_its_contacts(page, tmp_path):
    opened(page, tmp_path, logged(tmp_path, events(fog=True)))
    page.select_option("#side", "red")
    assert counters(page) == ["r1"]
    page.click("#turn-on")
    assert counters(page) == ["e1", "r1"]
    page.click("#turn-on")
    assert "b1" not in page.inner_text("aside")
    page.keyboard.press("k")
    assert counters(page) == ["b2"]


def test_sight_from_every_hex_is_the_cores(page, tmp_path):
    opened(page, tmp_path, logged(tmp_path, events()))
    board = Board(events()[0])
    for place in board.terrain:
        page.mouse.click(*on_screen(page, hex_name(place)))
        shaded = [part.split("m")[0].split(",") for part in page.get_attribute("#unseen", "d").split("M")[1:]]
        hidden = [other for other in board.terrain if not board.relief().clear(place, other)]
        assert [complex(*map(float, xy)) for xy in shaded] == pytest.approx([point(h) for h in hidden])
        assert hidden or board.heights[place]


def test_names_stay_text(page, tmp_path):
    opened(page, tmp_path, logged(tmp_path, events(town=HOSTILE)))
    page.keyboard.press("End")
    assert "</script><img src=x" in page.inner_text("#log")
    assert page.locator("img").count() == 0


@pytest.mark.parametrize("name", ["france-1940", "grant-crossroads"])
def test_a_real_game_ends_with_the_counters_of_its_journal(page, tmp_path, name):
    sides = games.game_of((scenario := games.load(name)).kind).sides(scenario)
    games.run(scenario, 1, dict.fromkeys(sides, "random")).save(tmp_path / "run")
    opened(page, tmp_path, journal := read_journal(tmp_path / "run"))
    page.keyboard.press("End")
    top = [unit.id for stack in Position(journal.events).stacks().values() for unit in stack[-4:]]
    assert counters(page) == sorted(top)


def test_the_odds_of_neighbouring_battles_do_not_hide_each_other(page, tmp_path):
    story = events()
    number, battle = next((n, event) for n, event in enumerate(story) if event["kind"] == "battle")
    story[number:number] = [battle | {"hexes": [label]} for label in ("0304", "0305", "0205", "0306")]
    opened(page, tmp_path, logged(tmp_path, story))
    page.keyboard.press("ArrowRight")
    page.keyboard.press("PageDown")
    for _ in range(12):
        boxes = [badge.bounding_box() for badge in page.locator(".badge rect").all()]
        assert len(boxes) == 5
        for one, other in combinations(boxes, 2):
            wide = min(box["x"] + box["width"] for box in (one, other)) - max(one["x"], other["x"])
            high = min(box["y"] + box["height"] for box in (one, other)) - max(one["y"], other["y"])
            assert min(wide, high) < 0.15 * one["height"]  # their outlines may touch
        page.keyboard.press("-")
