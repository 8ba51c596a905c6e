"""The hex viewer and the report, in a real browser."""

import html
from itertools import combinations, product

import pytest

from airwar import games
from airwar.core.hexes import hex_name, parse_hex
from airwar.core.journal import read_journal
from airwar.show.land import report, view
from airwar.show.land.board import Board
from airwar.show.land.drawing import point
from airwar.show.land.position import Position
from airwar.show.land.territory import territory
from tests.show.land.skirmish import HOSTILE, events, logged

_ON_SCREEN = """([x, y]) => {
  const spot = new DOMPoint(x, y).matrixTransform(document.getElementById("world").getScreenCTM());
  return [spot.x, spot.y];
}"""
PHONE, TABLET = {"width": 390, "height": 720}, {"width": 768, "height": 1024}


def opened(page, folder, journal):
    (folder / "view.html").write_text(view.page(journal), encoding="utf-8")
    page.goto((folder / "view.html").as_uri())


def counters(page):
    return sorted(page.eval_on_selector_all(".counter", "all => all.map(each => each.dataset.unit)"))


def on_screen(page, label):
    spot = point(parse_hex(label))
    return page.evaluate(_ON_SCREEN, [spot.real, spot.imag])


def boxes(page, selector):
    return page.eval_on_selector_all(selector, "all => all.map(one => one.getBoundingClientRect().toJSON())")


def overlap(one, other):
    """In pixels, the shorter way."""
    wide = min(one["right"], other["right"]) - max(one["left"], other["left"])
    return min(wide, min(one["bottom"], other["bottom"]) - max(one["top"], other["top"]))


def inside(box, frame):
    return all(
        frame[a] - 1 <= box[a] < box[b] <= frame[b] + 1 for a, b in [("left", "right"), ("top", "bottom")]
    )


def shaded(page, selector):
    """The centres of the hexes that a path fills."""
    parts = page.get_attribute(selector, "d").split("M")[1:]
    return [complex(*map(float, part.split("m")[0].split(","))) for part in parts]


def rounded(spots):
    return {(round(spot.real), round(spot.imag)) for spot in spots}


def test_keys_step_through_moves_and_battles(page, tmp_path):
    opened(page, tmp_path, logged(tmp_path, events()))
    assert (page.inner_text("#turn"), counters(page)) == ("Turn 1: June 1941", ["b1", "b2", "r1"])
    page.keyboard.press("ArrowRight")
    box = page.locator("[data-unit=r1]").bounding_box()
    middle = [box["x"] + box["width"] / 2, box["y"] + box["height"] / 2]
    assert middle == pytest.approx(on_screen(page, "0304"), abs=2)
    page.keyboard.press("PageDown")
    assert page.text_content(".badge text") == "3-1 [6] DE"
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
        hidden = [other for other in board.terrain if not board.relief().clear(place, other)]
        assert shaded(page, "#unseen") == pytest.approx([point(h) for h in hidden])
        assert hidden or board.heights[place]


def test_names_stay_text(page, tmp_path):
    opened(page, tmp_path, logged(tmp_path, events(town=HOSTILE)))
    page.keyboard.press("End")
    assert "</script><img src=x" in page.inner_text("#log")
    assert page.locator("img").count() == 0


@pytest.mark.parametrize("name", ["france-1940", "grant-crossroads"])
def test_a_real_game_ends_with_the_counters_and_ground_of_its_journal(page, tmp_path, name):
    sides = games.game_of((scenario := games.load(name)).kind).sides(scenario)
    games.run(scenario, 1, dict.fromkeys(sides, "random")).save(tmp_path / "run")
    opened(page, tmp_path, journal := read_journal(tmp_path / "run"))
    page.keyboard.press("End")
    top = [unit.id for stack in Position(journal.events).stacks().values() for unit in stack[-4:]]
    assert counters(page) == sorted(top)
    owners = territory(Board(journal.events[0]), Position(journal.events))
    for number, side in enumerate(journal.events[0]["sides"]):
        held = [point(place) for place, owner in owners.items() if owner == side]
        assert rounded(shaded(page, f".territory.side{number}")) == rounded(held)


def test_the_odds_of_neighbouring_battles_hide_neither_each_other_nor_a_counter(page, tmp_path):
    story = events()
    number, battle = next((n, event) for n, event in enumerate(story) if event["kind"] == "battle")
    story[number:number] = [battle | {"hexes": [label]} for label in ("0304", "0305", "0205", "0306")]
    opened(page, tmp_path, logged(tmp_path, story))
    page.keyboard.press("ArrowRight")
    page.keyboard.press("PageDown")
    for _ in range(12):
        badges = boxes(page, ".badge rect")
        assert len(badges) == 5
        for one, other in [*combinations(badges, 2), *product(badges, boxes(page, ".counter"))]:
            assert overlap(one, other) <= 0
        page.keyboard.press("-")


def test_the_winner_is_kept_back_until_the_end(page, tmp_path):
    story = [event for event in events() if event["kind"] != "turn" or event["turn"] == 1]
    journal = logged(tmp_path, story)
    journal.header["scenario"]["title"] = "Skirmish"
    opened(page, tmp_path, journal)
    assert "Red takes" not in page.inner_text("body")
    page.keyboard.press("End")
    assert page.inner_text("#verdict") == "Red takes Orel."


@pytest.mark.parametrize("size", [PHONE, TABLET], ids=["phone", "tablet"])
def test_the_viewer_fits_a_small_frame_and_zooms_on_a_chosen_battle(page, tmp_path, size):
    story = events()
    story[0] |= {"rows": ["." * 40] * 30, "heights": []}
    source = html.escape(view.page(logged(tmp_path, story)))
    page.set_viewport_size(size)
    style = "position: fixed; inset: 0; width: 100%; height: 100%; border: 0"
    page.set_content(f'<iframe sandbox="allow-scripts" style="{style}" srcdoc="{source}"></iframe>')
    frame = page.frames[1]
    frame.wait_for_selector("#numbers text")
    screen = {"left": 0, "top": 0, "right": size["width"], "bottom": size["height"]}
    parts = boxes(frame, "header, #map, nav, #zoom, #log, #help")
    assert all(inside(part, screen) for part in parts)
    assert all(overlap(one, other) < 1 for one, other in combinations(parts, 2))
    assert boxes(frame, "#log")[0]["height"] > 100
    assert boxes(frame, "[data-unit=r1]")[0]["width"] < 20
    frame.dispatch_event("#turn-on", "click")
    frame.dispatch_event("#turn-on", "click")
    frame.click("#log .battle button")
    fight, (window,) = boxes(frame, "[data-unit=r1], [data-unit=b1], .badge"), boxes(frame, "#map")
    assert [inside(box, window) and box["width"] > 35 for box in fight] == [True] * 3
    assert {"0204", "0205", "0206"} <= set(frame.locator("#numbers text").all_text_contents())
    if size == PHONE:
        frame.click("#key summary")
    assert inside(boxes(frame, ".key")[0], screen)


def test_the_report_fits_a_phone_and_a_tablet(page, tmp_path):
    page.set_content(report.page(logged(tmp_path, events())))
    for size in (PHONE, TABLET):
        page.set_viewport_size(size)
        assert page.evaluate("document.documentElement.scrollWidth") == size["width"]
        assert [box["width"] > 340 for box in boxes(page, ".map, img")] == [True] * 4
        assert sum(box["height"] > 10 for box in boxes(page, ".names text")) == 2  # Orel, once on each map
    page.check(".enlarge input")
    assert boxes(page, ".map")[0]["width"] > page.evaluate("document.documentElement.scrollWidth")
