"""The moving map, used in a real browser."""

import gzip
import html

import pytest

from airwar.core.journal import read_journal
from airwar.show.air import view
from airwar.show.air.view.flat import flat
from tests.show.air import small_war

HOSTILE = "</script><img src=x onerror=alert(1)><!--=1+1 a,b \x1b[31m&amp;"
BLUE, ORANGE, YELLOW = (0x56, 0xB4, 0xE9), (0xE6, 0x9F, 0x00), (0xF0, 0xE4, 0x42)


class Map:
    """Each action waits for the frame that shows it."""

    def __init__(self, page, folder):
        self.page = page
        self.file = folder / "view.html"
        self.file.write_text(view.page(read_journal(folder)), encoding="utf-8")

    def settle(self):
        self.page.evaluate("new Promise(done => requestAnimationFrame(() => requestAnimationFrame(done)))")
        return self

    def open(self, link=""):
        self.page.goto(self.file.as_uri() + link)
        return self.settle()

    def at(self, time, side="truth", day=13):
        return self.open(f"#at=1940-08-{day}T{time}&view={side}&map=35_62_6")

    def press(self, *keys):
        for key in keys:
            self.page.keyboard.press(key)
        return self.settle()

    def click(self, selector):
        self.page.click(selector)
        return self.settle()

    def click_on(self, place):
        self.page.mouse.click(*self.pixel(place))
        return self.settle()

    def pixel(self, place):
        script = (
            "(at) => viewer.camera.toScreen(...at).map((n, i) => n + sky.getBoundingClientRect()['xy'[i]])"
        )
        return self.page.evaluate(script, list(flat(**place)))

    def focused(self):
        return " ".join(self.page.evaluate("document.activeElement.innerText").split())

    def text(self, selector):
        return " ".join(self.page.inner_text(selector).split())

    def painted(self, colour):
        """How many pixels of the moving layer have a colour."""
        script = """([r, g, b]) => {
            const { data } = sky.getContext("2d").getImageData(0, 0, sky.width, sky.height);
            let count = 0;
            for (let i = 0; i < data.length; i += 4)
                if (data[i] === r && data[i + 1] === g && data[i + 2] === b && data[i + 3] === 255) count++;
            return count;
        }"""
        return self.page.evaluate(script, list(colour))


@pytest.fixture
def war(page, tmp_path):
    return Map(page, small_war.write(tmp_path))


def test_it_opens_playing_the_costliest_raid_and_space_pauses(war):
    war.open()
    assert (war.text("#panel-title"), war.text("#play")) == ("Kenley", "Pause")
    war.page.wait_for_function("() => viewer.t > 609")
    paused = war.press("Space").page.evaluate("viewer.t")
    assert (war.settle().page.evaluate("viewer.t"), war.text("#play")) == (paused, "Play")


def test_play_skips_the_night_and_stops_at_the_end(war):
    war.at("12:00").press(*"]]]]")
    assert war.page.input_value("#speed") == "60"
    war.click("#play")
    assert war.text("#date") == "Wednesday 14 August 1940"
    war.page.wait_for_function("() => !viewer.playing")
    assert war.text("#time") == "11:00"


def test_time_moves_by_key_scrubber_strip_and_timeline(war):
    assert war.at("10:00").press(".", ".", ">", ",").text("#time") == "10:11"
    war.page.fill("#scrub", "900")
    assert war.settle().text("#time") == "15:00"
    assert war.click("#strip button:nth-child(2)").text("header p") == "10:00 Wednesday 14 August 1940"
    war.press("PageUp").click("#panel-list button").click("#panel-list button:has(.bombs)")
    assert war.text("#time") == "10:40"
    assert war.press("n").text("#panel-title") == "Derby works"
    assert war.press("p").text("#panel-title") == "Kenley"


def test_mouse_and_keys_zoom_and_pan(war):
    mouse, (x, y) = war.page.mouse, war.at("10:00").pixel(small_war.KENLEY)
    mouse.move(x, y)
    mouse.down()
    mouse.move(x + 60, y + 40, steps=2)
    mouse.up()
    assert war.pixel(small_war.KENLEY) == pytest.approx([x + 60, y + 40], abs=1)
    assert war.settle().page.is_hidden("#card"), "a drag is not a click"
    mouse.wheel(0, -300)
    war.page.wait_for_function("() => viewer.camera.scale > 10")
    assert war.pixel(small_war.KENLEY) == pytest.approx([x + 60, y + 40], abs=2)
    assert war.press("ArrowLeft", "ArrowUp").pixel(small_war.KENLEY) == pytest.approx(
        [x + 140, y + 120], abs=2
    )
    assert war.press("-", "-").page.evaluate("viewer.camera.scale") < 6


def test_a_formation_shows_its_size_height_and_fuel_as_they_change(war):
    halfway = {key: (small_war.WISSANT[key] + small_war.ASHFORD[key]) / 2 for key in ("lat", "lon")}
    assert "I/KG 2 30 Do 17 7,500 ft 190 min outbound" in war.at("10:10").click_on(halfway).text("#card")
    assert "I/KG 2 28 Do 17 15,000 ft 170 min" in war.press(">", ">").text("#card")
    assert "64 Squadron 11 Spitfire" in war.press("s").text("#card")
    assert war.press("Escape").page.is_hidden("#card")


def test_a_field_shows_its_units_guns_and_damage_but_not_to_the_enemy(war):
    card = war.at("09:30").click_on(small_war.KENLEY).text("#card")
    assert all(fact in card for fact in ("Undamaged", "8 heavy and 4 light", "64 Squadron Spitfire 18 15 20"))
    assert "40% damaged" in war.at("12:00").text("#card")
    assert war.press("3").text("#card-body") == "Kenley Airfield. Its state is not known to this side."
    assert "Undamaged" in war.at("11:00", day=14).text("#card")


def test_a_radar_line_goes_when_its_station_is_put_out(war):
    script = """([x, y]) => {
        const { left, top } = ground.getBoundingClientRect();
        return [...ground.getContext("2d").getImageData(x - left, y - top, 1, 1).data];
    }"""

    def sea(*moment):
        return war.page.evaluate(script, war.at(*moment).pixel({"lat": 50.72, "lon": 0.6}))

    assert sea("10:00") != sea("12:00") == sea("10:00", "luftwaffe")


def test_each_view_paints_only_what_it_knows(war):
    def seen(time, side):
        war.at(time, side)
        return [war.painted(colour) > 0 for colour in (BLUE, ORANGE, YELLOW)]

    assert seen("10:15", "truth") == [True, True, False]
    assert seen("10:15", "luftwaffe") == [False, True, False]
    assert seen("10:15", "raf") == [True, False, True]
    assert war.text("#situation").endswith("12 RAF, 33 hostile reported.")
    assert seen("10:07", "raf") == [False, False, False], "seen at 10:04, but the report has not come in"


def test_the_plotting_table_lists_nothing_before_it_is_reported(war):
    assert war.at("10:07", "raf").text("#panel-list") == ""
    war.press(".").click("#panel-list button")
    assert war.text("#panel-title") == "Hostile 7"
    assert "Kenley" not in war.text("aside")
    assert "Kenley is attacked" in war.press(*">>>>").text("aside")
    assert war.at("10:10", "raf", day=14).text("#panel-list") == ""


def test_the_strip_counts_each_days_losses_and_a_side_sees_only_its_own(war):
    def first_day():
        return war.page.get_attribute("#strip button", "title")

    war.at("10:00")
    assert first_day() == "Tuesday 13 August 1940: 2 German and 2 RAF lost"
    war.click("text=German view")
    assert first_day().endswith(": 0 German lost so far")
    war.at("10:30", "raf")
    assert first_day().endswith(": 1 RAF lost so far")
    assert war.page.get_attribute("#strip button:last-child", "title") == "Wednesday 14 August 1940"
    war.at("10:00", "luftwaffe", day=14)
    assert first_day() == "Tuesday 13 August 1940: 2 German lost"


def test_neither_side_sees_ahead_and_the_germans_know_no_headquarters(war):
    def curve(key):
        return war.press(key).page.evaluate("activity.toDataURL()")

    assert war.at("09:00", "luftwaffe").text("#panel-list") == ""
    assert curve("2") == curve("3") != curve("1")
    assert "Uxbridge" in war.text("#places")
    assert "Uxbridge" not in war.press("3").text("#places")
    script = "viewer.ground.names.map(({ text }) => text)"
    assert "Kenley" not in war.page.evaluate(script), "only sector stations are named at this scale"
    assert "Kenley" in war.press("2").page.evaluate(script)


def test_a_squadron_sent_after_another_raid_is_not_dimmed_if_it_fights_this_one(page, tmp_path):
    events = small_war.events()
    next(e for e in events if e["kind"] == "takeoff" and e["side"] == "raf")["raid"] = None
    war = Map(page, small_war.write(tmp_path, happenings=events))

    def bright(time, side):
        return war.open(f"#at=1940-08-13T{time}&view={side}&raid=first").painted(BLUE) > 0

    assert bright("10:15", "truth")
    assert not bright("10:15", "raf"), "the fight is still to come"
    assert war.press(*">>>").page.evaluate("viewer.sky.formations[0].raids.includes(viewer.raid)")


def test_a_fight_slows_the_clock_and_scrolling_back_holds_the_timeline(war):
    script = """async (t) => {
        viewer.change({ t, playing: true });
        const start = await new Promise(requestAnimationFrame), from = viewer.t;
        let seconds = 0;
        for (let last = start, frame = 0; frame < 3; frame++) {
            const now = await new Promise(requestAnimationFrame);
            [seconds, last] = [seconds + Math.min((now - last) / 1000, 0.25), now];
        }
        viewer.change({ playing: false });
        return (viewer.t - from) / seconds;
    }"""
    page = war.open("#raid=first").page
    assert [page.evaluate(script, t) for t in (611, 620)] == pytest.approx([2, 0.48], abs=0.05)
    page.uncheck("#slow")
    assert page.evaluate(script, 620) == pytest.approx(2, abs=0.05)

    page.set_viewport_size({"width": 1280, "height": 460})
    top = "byId('panel-list').scrollTop"
    assert war.settle().press(">").page.evaluate(top) > 0
    page.evaluate(f"{top} = 0")
    assert war.press(">", ">").page.evaluate(top) == 0
    assert war.click("text=Back to now").page.evaluate(top) > 0


def test_the_keyboard_soon_reaches_play_and_keeps_its_place(war):
    assert war.at("10:00").press(*["Tab"] * 4).focused() == "Play"
    assert war.press("Enter", "Enter", *["Tab"] * 8).focused() == "13 Aug"
    assert war.press("Tab").focused().startswith("10:00 Kenley")
    assert "sets course" in war.press("Enter").focused()
    assert "The raid is over" in war.press("End", "Enter").focused()
    assert war.text("#time") == "11:20"
    assert war.press("Shift+Tab", "Shift+Tab", "Enter").focused().startswith("10:00 Kenley")


def test_terms_are_explained_where_they_stand(war):
    meaning = "I/KG 2: the 1st Gruppe, or group, of Kampfgeschwader (bomber wing) 2."
    assert war.open("#raid=first").text("#panel-list").count(meaning) == 1
    assert war.click("#panel-list button:has(.fight)").text("#panel-list").count(meaning) == 2


def test_a_raids_page_works_in_a_notebook_and_leaves_it_still(page, tmp_path):
    inner = view.page(read_journal(small_war.write(tmp_path)), raid="first")
    frame = (
        f'<iframe hidden width=800 height=500 sandbox="allow-scripts" srcdoc="{html.escape(inner)}"></iframe>'
    )
    page.set_content(f'<div style="height: 600px"></div>{frame}<div style="height: 2000px"></div>')
    page.evaluate("document.querySelector('iframe').hidden = false")
    inside = page.frames[1]
    inside.wait_for_function("() => viewer.camera.scale > 2")
    inside.evaluate("byId('play').focus({ preventScroll: true })")
    page.keyboard.press("l")
    inside.evaluate("viewer.seek(670); viewer.change({ playing: true, speed: 60 })")
    inside.wait_for_function("() => !viewer.playing")
    assert [inside.inner_text(part) for part in ("#time", "#panel-title")] == ["11:20", "Kenley"]
    assert inside.is_hidden("#link") and page.evaluate("scrollY") == 0


def test_following_keeps_the_raid_in_sight_until_the_map_is_panned(war):
    war.open("#raid=first").press(*"+++", *">>>>")
    x, y = war.pixel(small_war.KENLEY)
    assert 200 < x < 730 and 200 < y < 500
    assert "bomb Kenley" in war.text("#panel-list li:not(.later):has(.bombs)")
    before = war.press("ArrowLeft").pixel(small_war.KENLEY)
    assert war.press(">").pixel(small_war.KENLEY) == before


def test_a_link_brings_back_the_moment(war):
    war.open("#raid=first").press(">", ">", "3", "+", "ArrowUp", "l")
    link, before = war.page.url, (war.text("header"), war.text("aside"))
    where = war.pixel(small_war.KENLEY)
    war.page.goto("about:blank")
    war.page.goto(link)
    assert (war.settle().text("header"), war.text("aside")) == before
    assert war.pixel(small_war.KENLEY) == pytest.approx(where, abs=1)
    link = war.press("2", "l").page.url
    assert "hostile=7" in link and "first" not in link, "a raid's id would name its target"
    assert "view=both-sides" in war.press("1", "l").page.url
    war.page.goto(link)
    assert war.settle().text("#panel-title") == "Hostile 7"
    assert war.open("#raid=first&view=both-sides").text("[aria-pressed=true]") == "Both sides"


def test_a_link_that_makes_no_sense_still_opens(war):
    assert war.open("#at=noon&view=__proto__&raid=%&map=a_b").text("#panel-title") == "Kenley"
    assert war.open("#at=2999-01-01T00:00&map=1e99_0_-5").text("#date") == "Wednesday 14 August 1940"


def test_names_stay_text(page, tmp_path):
    events = small_war.events(squadron=HOSTILE, field=HOSTILE, raid=HOSTILE)
    war = Map(page, small_war.write(tmp_path, small_war.header(HOSTILE, title=HOSTILE), events))
    war.at("09:30").click_on(small_war.KENLEY).press("n", "l")
    assert all(
        HOSTILE in page.text_content(part) for part in ("h1", "#panel-title", "#panel-list", "#places")
    )
    page.select_option("#places", label=HOSTILE)
    assert war.settle().page.text_content("#card").count(HOSTILE) == 2
    assert page.locator("img").count() == 0


@pytest.mark.parametrize("kept", [2, 12])
def test_a_journal_cut_short_plays_and_says_so(page, tmp_path, kept):
    journal = small_war.write(tmp_path) / "journal.jsonl.gz"
    lines = gzip.decompress(journal.read_bytes()).splitlines(keepends=True)
    journal.write_bytes(gzip.compress(b"".join(lines[:kept])))
    war = Map(page, tmp_path).open().press(*">>>", "2", "n", "PageDown")
    assert "cut short" in war.text("#warning")
    assert war.text("#date") == "Tuesday 13 August 1940"
