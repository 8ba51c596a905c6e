"""Whole turns of each land game, played with the mouse."""

import json
import re

import pytest
import yaml

from tests.browser.hand import Hand
from tests.land.operational.sandbox import scenario

PHONE = {"viewport": {"width": 390, "height": 800}, "has_touch": True, "is_mobile": True}
MARKUP = "<img src=x onerror=alert(1)></script>"


@pytest.fixture
def saved(tmp_path):
    return lambda: json.loads((tmp_path / "game.json").read_text())


@pytest.fixture
def orders(saved):
    return lambda side: [e["order"] for e in saved()["events"] if e["kind"] == "order" and e["side"] == side]


@pytest.fixture
def skirmish(open_game, tmp_path):
    """Blue's three stand next to red's one at 3-1, and every roll gives the result asked for."""

    def opened(result, *arguments, blue=None, motion="reduce", **sections):
        blue = blue or {"A": "7-4 0605", "B": "4-4 0605", "C": "3-4 0605"}
        document = scenario(blue, {"X": "4-4 0606", "Y": "1-1 0112"}, **sections).model_dump(mode="json")
        document["results"]["rows"] = {die: [result] * 11 for die in document["results"]["rows"]}
        (tmp_path / "small.yaml").write_text(yaml.safe_dump(document))
        tab, process = open_game("small.yaml", "--side", "blue", *arguments, reduced_motion=motion)
        return Hand(tab), process

    return opened


def play_on(hand, turn):
    """Press the main button until that turn's first phase."""
    while not hand.text("turn").startswith(f"Turn {turn} ") or "to choose" in hand.text("turn"):
        hand.press(hand.text("onward"))
        assert hand.text("alert") == ""


@pytest.mark.parametrize("screen", [{}, PHONE], ids=["desktop", "phone"])
def test_a_turn_of_afrika_korps(open_game, orders, screen):
    hand = Hand(open_game("afrika-korps", "--side", "axis", **screen)[0])
    assert "11 of your units" in hand.text("todo")
    assert hand.hex("2005").lit() > 100
    assert "no supply unit is within reach" in hand.hex("1509").text("warning")
    hand.hex("2104", "1807", "2103", "1906", "2001", "2005")
    assert (hand.text("warning"), hand.where("Rommel")) == ("", "1509")
    assert "3 of your units" in hand.text("todo")  # they could overrun
    assert "12 against 1 is 7-1" in hand.press("Go on to attacks").hex("1408").text("odds")
    assert "2Spt is lost" in hand.press("Declare this attack", "Roll the dice").text("log")
    hand.hex("1509", "1408").press("End turn")
    assert hand.clicks == 15
    assert orders("axis")[11:14] == ["end", "attack 104Inf 3Recon 5Pz on 2Spt", "end"]
    assert "advance 5Pz 1408" in orders("axis")
    play_on(hand, 2)
    assert hand.tab.evaluate("document.documentElement.scrollWidth <= innerWidth")


@pytest.mark.parametrize(
    ("name", "side"), [("stalingrad-1941", "axis"), ("stalingrad-1942", "soviet"), ("france-1940", "german")]
)
def test_a_turn_of_a_large_game_with_most_units_handed_to_the_computer(open_game, orders, name, side):
    hand = Hand(open_game(name, "--side", side)[0])
    play_on(hand, 1)
    given = len(orders(side))
    assert hand.press("Next").lit()
    hand.press("Computer orders the rest")
    assert len(orders(side)) > given + 5 and "move phase" in hand.text("turn")
    play_on(hand, 2)


def test_bombers_are_sent_by_picking_them_and_their_target(open_game, orders):
    hand = Hand(open_game("france-1940", "--side", "german")[0])
    hand.tab.click("#ready summary")
    hand.press("FK-IV").hex(target := hand.where("Be-Cav"))
    assert "add their factors" in hand.text("choice")
    hand.press("Support")
    assert orders("german") == [f"support {target} with FK-IV"]


def test_a_free_set_up(open_game, orders):
    hand = Hand(open_game("stalingrad-1942-free", "--side", "axis")[0])
    assert "16th Army has" in hand.hex("1016", "1116").text("warning")
    assert "L8 (set-up)" in hand.press("End set-up").text("alert")
    hand.press("Undo").hex("1016", "0916").press("End set-up")
    assert orders("axis") == ["place X 0916", "place XXXVIII 0916", "end"]
    assert "axis, move phase" in hand.text("turn")


@pytest.mark.parametrize(
    ("name", "side", "unit", "place"),
    [("grant-crossroads", "west", "w-car1", "0904"), ("reverse-slope", "attacker", "tank2", "0805")],
)
def test_a_tactical_turn(open_game, name, side, unit, place):
    hand = Hand(open_game(name, "--side", side)[0])
    if "Roll" in hand.text("onward"):
        hand.press("Roll the visibility")
    hand.tab.click("#ready summary")
    assert hand.press(unit).lit()
    hand.hex(place)
    if hand.where(unit) != place:  # a friend is there, so the click could also have meant to pick him
        hand.press(f"Move to {place}")
    assert hand.where(unit) == place
    play_on(hand, 2)


def test_a_tactical_shot_shows_its_chances_first(open_game, saved, orders):
    hand = Hand(open_game("river-crossing", "--side", "attacker")[0])
    while "see the shots" not in hand.text("phase"):
        hand.press("Computer ends the turn")
    rolled, shots = saved()["rolled"], hand.tab.locator("#choice button", has_text="% to destroy")
    enemies = hand.tab.locator(".counter.side1:not(.faded)").evaluate_all(
        "all => all.map(c => c.dataset.unit)"
    )
    assert any(hand.hex(hand.where(enemy)) and shots.count() for enemy in enemies)
    assert saved()["rolled"] == rolled
    hand.press("% to destroy")
    assert orders("attacker")[-1].split()[0] in ("fire", "strike", "assault")
    assert saved()["rolled"] > rolled and hand.tab.is_disabled("#undo")
    hand.tab.click("#undo", force=True)
    assert "the dice have been rolled" in hand.wait().text("alert")
    play_on(hand, saved()["events"][-1]["t"] + 1)


def test_one_unit_leaves_its_stack_a_refusal_names_its_rule_and_undo_goes_back(skirmish, orders):
    hand, _ = skirmish("DE")
    assert "L2" in hand.hex("0605", "0605", "0607").text("choice")
    hand.hex("0603")
    assert (orders("blue"), hand.where("A"), hand.where("B")) == (["move A 0603"], "0603", "0605")
    assert (hand.press("Undo").where("A"), orders("blue")) == ("0605", [])


def test_a_hex_out_of_reach_names_its_rule_though_the_odds_were_being_looked_at(skirmish):
    hand, _ = skirmish("DE")
    assert "14 against 4" in hand.hex("0605", "0606").text("odds")
    assert "L2" in hand.hex("0607").text("choice")


def test_attackers_are_picked_by_name_and_an_exchange_is_paid_as_the_player_chooses(skirmish, orders):
    hand, _ = skirmish("EX")
    assert "14 against 4 is 3-1" in hand.press("Go on").hex("0606").text("odds")
    assert "7 against 4 is 1-1" in hand.press("A 7-4").text("odds")
    hand.press("A 7-4", "Declare this", "Roll")
    assert "lose at least 4 factors" in hand.text("phase")
    assert "L5" in hand.press("B 4-4", "C 3-4").text("choice")
    hand.press("C 3-4", "A 7-4", "Lose A")
    assert orders("blue")[-1] == "lose A"


def test_a_refusal_is_shown_while_the_game_waits_for_a_choice(skirmish):
    hand, _ = skirmish("EX")
    hand.press("Go on", "Declare the rest", "Roll").tab.click("#undo", force=True)
    assert "the dice have been rolled" in hand.wait().text("alert")
    hand.tab.get_by_text("Controls").click()
    hand.tab.fill("#order", "lose C")
    hand.tab.keyboard.press("Enter")
    assert "L5: the exchange costs 4" in hand.wait().text("alert")
    assert hand.press("C 3-4").text("alert") == ""


def test_the_log_gives_the_latest_first_and_each_event_under_its_phase(skirmish):
    hand, _ = skirmish("DE")
    hand.press("Go on", "Declare the rest", "Roll").hex("0605", "0606").press("End turn")
    order = "Turn 2.*Blue: move.*Red: move.*Blue: advance.*advances.*X is lost.*against"
    assert re.search(order, hand.text("log"), re.DOTALL)


def test_a_lost_unit_is_rebuilt_from_the_list(skirmish, orders):
    rules = {"replacements": {"sides": {"blue": {"factors_per_turn": {1: 4}, "cities": ["York"]}}}}
    places = {"York": {"hex": "0202", "owner": "blue"}}
    hand, _ = skirmish("DE", blue={"A": "4-4 0101", "Lost": "4-4 -"}, rules=rules, places=places)
    assert hand.press("Lost", "Rebuild at York").where("Lost") == "0202"


def test_many_lost_units_are_listed_once_and_folded(skirmish):
    rules = {"replacements": {"sides": {"blue": {"factors_per_turn": {1: 4}, "cities": ["York"]}}}}
    blue = {"A": "4-4 0101"} | {f"Lost{n}": "4-4 -" for n in range(16)}
    hand, _ = skirmish("DE", blue=blue, rules=rules, places={"York": {"hex": "0202", "owner": "blue"}})
    assert "4 in hand" in hand.text("todo") and "Lost" not in hand.text("todo")
    hand.tab.click("#away summary")
    assert hand.text("todo").count("Lost7") == 1
    assert hand.press("Lost7", "Rebuild at York").where("Lost7") == "0202"


def roll_and_hold_the_replay(hand):
    hand.press("Go on", "Declare the rest")
    hand.tab.evaluate("() => { window.setTimeout = () => 0; }")
    assert hand.press("Roll").text("replay") == "Skip"


def test_a_click_skips_the_players_own_battle_and_counts(skirmish, orders):
    hand, _ = skirmish("DE", motion="no-preference")
    roll_and_hold_the_replay(hand)
    hand.hex("0605", "0606")
    assert "advance A 0606" in orders("blue")


def test_a_click_that_skips_a_battle_never_chooses_a_retreat(skirmish, orders):
    hand, _ = skirmish("DB", "--opponent", "human", motion="no-preference")
    roll_and_hold_the_replay(hand)
    assert hand.hex("0406").lit() == 7 and orders("red") == []


def test_at_one_screen_the_defender_chooses_his_retreat(skirmish, orders):
    hand, _ = skirmish("DB", "--opponent", "human")
    hand.press("Go on", "Declare the rest", "Roll")
    assert "red to choose" in hand.text("turn") and hand.lit() == 7
    assert "blue, advance phase" in hand.hex("0406").text("turn")
    assert orders("red") == ["retreat X 0406"]


def test_a_double_click_a_reload_a_second_tab_and_a_killed_server(skirmish, saved, orders):
    hand, process = skirmish("DE")
    hand.press("Go on", "Declare the rest")
    behind = hand.tab.context.new_page()
    behind.goto(hand.tab.url)
    Hand(behind)
    hand.tab.dblclick("#onward")
    assert "advance phase" in hand.wait().text("turn")
    behind.evaluate("document.getElementById('onward').click()")  # without the focus that would refresh it
    assert "moved on" in Hand(behind).text("alert")
    hand.tab.reload()
    assert "advance phase" in hand.wait().text("turn")
    process.kill()
    process.wait()
    assert "airwar has stopped" in hand.press("End turn").text("alert")
    assert (orders("blue"), saved()["rolled"]) == (["end", "assign", "end"], 1)


def test_the_opponents_turn_is_played_on_the_map(open_game):
    hand = Hand(open_game("afrika-korps", "--side", "axis", reduced_motion="no-preference")[0])
    hand.tab.click("#onward")
    hand.tab.wait_for_selector("#turn:text('Allied: move')")
    assert hand.tab.is_disabled("#onward")
    hand.tab.keyboard.press("Escape")
    assert "Turn 2" in hand.wait().text("turn")
    assert "Allied" in hand.press("Replay").text("turn")


def test_under_fog_the_screen_is_covered_between_two_people(open_game):
    hand = Hand(open_game("reverse-slope", "--side", "attacker", "--opponent", "human")[0])
    hand.press("Roll", "End turn")
    assert hand.tab.is_visible("#curtain") and "d-at1" not in hand.tab.content()
    hand.press("I play defender")
    assert "d-at1" in hand.tab.content() and "tank1" not in hand.tab.content()


def test_names_stay_text(skirmish):
    places = {MARKUP: {"hex": "0605", "owner": "blue"}}
    victory = {"hold": {"red": {"places": [MARKUP]}}}
    hand, _ = skirmish("DE", title=MARKUP, description=MARKUP, places=places, victory=victory)
    assert MARKUP in hand.hex("0605").text("choice")
    assert MARKUP in hand.text("aims") and hand.tab.inner_text("h1") == MARKUP
    hand.tab.get_by_text("Controls").click()
    hand.tab.fill("#order", MARKUP)
    hand.tab.keyboard.press("Enter")
    assert "<img" in hand.wait().text("alert")
    assert MARKUP in hand.press("Go on", "Declare the rest", "Roll").hex("0605", "0606").text("log")
    assert hand.tab.locator("img").count() == 0


def test_a_finished_game_gives_its_verdict_and_its_folder(skirmish, tmp_path):
    hand, _ = skirmish("DE", "--set", "calendar.turns=1", "--out", "run")
    while hand.text("onward") != "Game over":
        hand.press(hand.text("onward"))
    assert hand.text("verdict") == json.loads((tmp_path / "run" / "summary.json").read_text())["verdict"]
