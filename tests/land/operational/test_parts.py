"""The special rules, and victory."""

import pytest

from airwar import games
from airwar.core.journal import Journal
from airwar.land.operational.game import GAME
from airwar.land.operational.parts.air import interception
from airwar.land.operational.parts.replacements import Replacements
from tests.land.operational.sandbox import RIVER, Rolls, Sandbox

FAR = {"R": "1-1-1 1212"}
BANKS = " ".join(f"{row}{column:02d}" for row in ("05", "07") for column in range(1, 13))
"""Seas that leave row 6 as the only way to anywhere from it."""


def weather(**options):
    kinds = {"mud": {"movement_share": 0.5}, "snow": {"movement_share": 0.5, "winter": True}}
    months = {"jul": ["clear", "clear", "mud", "mud", "snow", "snow"]}
    return {"weather": {"kinds": kinds, "months": months, **options}}


@pytest.mark.parametrize(("roll", "plain", "mountain"), [(1, "05", "05"), (3, "03", "03"), (5, "03", "05")])
def test_weather_slows_all_but_winter_troops_in_winter(roll, plain, mountain):
    game = Sandbox({"A": "4-4 0601", "M": "3-4 0601 trait=winter"}, FAR, rolls=[roll], rules=weather()).skip(
        2
    )
    assert [max(label[2:] for label in game.reach(name)) for name in "AM"] == [plain, mountain]


@pytest.mark.parametrize(
    ("options", "defence"), [({}, 8), ({"freezing_rivers": ["Neva"]}, 4), ({"all_rivers_freeze": True}, 4)]
)
def test_a_frozen_river_doubles_nobody(options, defence):
    setting = {"chart": {"rivers": {"Neva": RIVER}}, "rules": weather(**options)}
    game = Sandbox({"A": "8-4 0604"}, {"X": "4-4 0606"}, rolls=[6, 1], **setting).skip(2)
    assert game.play("move A 0605; end; assign; end").battle["defence"] == defence


def test_the_first_turns_weather_is_rolled_by_an_order():
    calendar = {"turns": 2, "start": "1941-07-01"}
    game = Sandbox({"A": "4-4 0601"}, FAR, rolls=[3], rules=weather(), calendar=calendar)
    assert game.match.legal("blue") == ["end"]
    assert "Weather: mud." in game.play("end").match.status("blue")


@pytest.mark.parametrize(("foe", "cut"), [("0506", True), ("0406", False)])
def test_a_zone_of_control_cuts_supply_and_isolated_units_die(foe, cut):
    ground = {"~": BANKS.replace("0506 ", "")}
    game = Sandbox({"A": "4-4 0610"}, {"X": f"1-1 {foe}"}, ground=ground, rules={"isolation": {"turns": 2}})
    assert game.skip(2).losses == {}
    assert ("A" in game.skip(1).losses) == cut


def test_supply_reaches_the_farthest_hex_of_a_map_with_no_enemy_on_it():
    sides, rules = {"blue": {"supply": ["0101"]}, "red": {"supply": ["0112"]}}, {"isolation": {"turns": 2}}
    assert not Sandbox({"A": "4-4 1212"}, {"X": "1-1 -"}, sides=sides, rules=rules).skip(3).losses


def test_relief_ends_isolation():
    ground, rules = {"~": BANKS.replace("0506 ", "")}, {"isolation": {"turns": 2}}
    game = Sandbox({"A": "4-4 0610"}, {"X": "1-1 0506"}, ground=ground, rules=rules)
    assert game.play("end; move X 0406").skip(5).losses == {}
    assert [event["status"] for event in game.events("state")] == ["isolated", ""]


def test_a_unit_cut_off_has_combat_and_movement_halved():
    red, rules = {"X": "1-1 0604", "Y": "1-1 0612"}, {"halved_out_of_supply": {}}
    game = Sandbox({"A": "7-6 0608"}, red, rolls=[1], ground={"~": BANKS}, rules=rules)
    assert game.reach("A") == {"0605", "0606", "0607", "0609", "0610", "0611"}
    assert game.play("move A 0611; end; assign; end").battle["attack"] == 4
    slow = Sandbox({"A": "7-2 0608"}, red, ground={"~": BANKS}, rules=rules)
    assert slow.reach("A") == {"0607", "0609"}


def replacements(**plan):
    places = {"Home": {"hex": "0101", "owner": "blue"}, "Front": {"hex": "0606", "owner": "blue"}}
    plan = {"factors_per_turn": {1: 4}, "cities": ["Home", "Front"]} | plan
    return {"places": places, "rules": {"replacements": {"sides": {"blue": plan}}}}


def test_replacements_are_saved_and_only_rebuild_lost_units():
    game = Sandbox({"A": "4-4 0303", "Lost": "5-7-4 -"}, FAR, **replacements())
    game.refuses("rebuild Lost Home", "takes 7 factors, and you have 4")
    assert "To rebuild: Lost (5-7-4)." in game.match.status("blue")
    game.skip(2).refuses("rebuild A Home", "only rebuild your lost units")
    game.refuses("rebuild Lost 0202", "enters at Home, Front")
    assert game.play("rebuild Lost Home").match.save()["credit"] == {"blue": 1}


def test_replacements_may_be_doubled_unsaved_or_limited_by_city():
    lost = {"A": "7-4 -", "B": "7-4 -"}
    assert Sandbox(lost, FAR, **replacements(times=2)).reach("A", "rebuild") == {"0101", "0606"}
    assert not Sandbox(lost, FAR, **replacements(saved=False)).skip(4).reach("A", "rebuild")
    game = Sandbox(lost, FAR, **replacements(factors_per_turn={1: 24}, most_per_city=12))
    assert game.play("rebuild A Home").reach("B", "rebuild") == {"0606"}


def test_a_lost_city_earns_no_replacements():
    game = Sandbox({"A": "4-4 0101"}, {"X": "1-4 0609"}, **replacements(per_city=True))
    game.play("end; move X Front; end")
    assert [event["figures"]["blue_replacements"] for event in game.events("score")] == [8, 4]


def test_two_turns_running_without_replacements_lose_the_game():
    setting = replacements(objectives={"Railway": {"less": 4, "needed": 1, "hexes": "0608 0607"}})
    victory = {"no_replacements": {"red": {"turns": 2}}, "otherwise": "blue"}
    game = Sandbox({"A": "4-4 0101"}, {"X": "1-4 0611"}, victory=victory, **setting)
    game.play("end; move X 0609; end; end; move X 0611; end; end; move X 0609; end; end; end")
    assert game.match.to_move == "blue"
    assert game.play("end").events("verdict")[0]["winner"] == "red"
    game.refuses("end", "the game is over")


def test_1941_earns_the_soviets_438_factors_if_no_city_falls():
    match = GAME.start(games.load("stalingrad-1941"), Rolls([1] * 24), Journal())
    while match.to_move:
        match.apply("end")
    assert match.save()["credit"] == {"axis": 4 * 24, "soviet": 438}


def test_1942_objectives_take_their_worth_off_24():
    position = GAME.start(games.load("stalingrad-1942"), Rolls([]), Journal()).position
    rule, board, rates = position.parts.get(Replacements), position.board, []
    for place in ("Moscow", "Maikop", "Apsheronsk", "Labinsk"):
        position.owner[board.places[place]] = "axis"
        rates.append(rule.rate(position, "soviet"))
    for piece, label in zip(position.army("axis"), ("0545", "0845"), strict=False):
        position.put(piece, board.by_label[label])
        rates.append(rule.rate(position, "soviet"))
    assert rates == [16, 16, 16, 12, 11, 10]


def desert(**convoys):
    places = {"Base": {"hex": "0101", "owner": "blue"}, "Depot": {"hex": "1212", "owner": "red"}}
    sides = {"blue": {"most": 3, "lands_at": ["Base"], **convoys}, "red": {"most": 1, "lands_at": ["Depot"]}}
    return {"places": places, "rules": {"supply_units": {"reach_hexes": 2, "sides": sides}}}


def test_an_attack_spends_a_supply_unit_within_reach():
    blue, red = {"A": "28-4 0604", "S": "0-0-4 0601 supply"}, {"X": "4-4 0606"}
    dry = Sandbox(blue, red, **desert()).play("move A 0605; end")
    dry.refuses("attack A on X", r"L8 \(supply units\)")
    assert dry.play("end").losses == {"A": "no legal attack"}
    game = Sandbox(blue, red, **desert()).play("move A 0605; move S 0603; end; attack A on X; end")
    assert (game.losses, game.where("S")) == ({"X": "combat"}, None)


def test_supply_lands_on_a_roll_and_a_side_holds_at_most_its_limit():
    setting = desert(chances_in_six={1: 4, 4: 3}) | {"calendar": {"turns": 9}}
    game, held = Sandbox({"A": "1-1 0303"}, FAR, rolls=[4, 5, 4, 3, 1], **setting), []
    for _ in range(7):
        held.append(
            sum((u.side, u.type) == ("blue", "supply") for u in game.skip(2).match.view("blue").units)
        )
    assert held == [1, 1, 1, 2, 3, 3, 3]


def test_a_supply_unit_can_be_captured_or_destroyed():
    game = Sandbox({"A": "1-4 0603"}, FAR | {"S": "0-0-4 0606 supply"}, **desert()).play("move A 0606")
    prize = game.events("unit")[-1]
    assert (game.losses, prize["side"], prize["hex"]) == ({"S": "captured"}, "blue", "0606")
    game.refuses("destroy A", "only a supply unit")
    assert game.play(f"destroy {prize['unit']}").where(prize["unit"]) is None


def test_back_2_eliminates_in_a_fortress():
    setting = {"places": {"Tobruk": {"hex": "0606"}}, "rules": {"fortresses": {"places": ["Tobruk"]}}}
    game = Sandbox({"A": "12-4 0605"}, {"X": "2-4 0606"}, rolls=[3], **setting).play("end; assign; end")
    assert (game.battle["result"], list(game.losses)) == ("DB", ["X"])


@pytest.mark.parametrize(("side", "defence"), [("red", 12), ("blue", 4)])
def test_a_fortified_line_serves_only_its_own_side(side, defence):
    rules = {"fortified_line": {"side": side, "hexes": "0606"}}
    game = Sandbox({"A": "12-4 0605"}, {"X": "4-4 0606"}, rolls=[1], rules=rules).play("end; assign; end")
    assert game.battle["defence"] == defence


def test_a_leader_adds_movement_to_the_units_with_him_and_escapes_when_overrun():
    blue = {"Rommel": "0-0-9 0601 leader", "Led": "1-3 0601", "Without": "1-3 0801"}
    game = Sandbox(blue, {"X": "1-4 0612"}, rules={"leaders": {"extra_movement": 2}})
    assert [max(label[2:] for label in game.reach(name)) for name in ("Led", "Without")] == ["06", "04"]
    assert game.play("move Rommel 0609; end; move X 0609").where("Rommel") == "0601"


def test_a_unit_that_exits_removes_its_strength_from_south_to_north():
    french = {"South": "4-4 1110", "Middle": "4-4 0810", "North": "4-4 0210"}
    red = {name: f"{text} nation=French" for name, text in french.items()} | {"BEF": "9-4 1212"}
    rules = {"exit": {"side": "blue", "hexes": "1201 1202", "removes_nation": "French"}}
    game = Sandbox({"Pz": "7-6 0801", "Slow": "7-1 0801"}, red, rules=rules)
    game.refuses("exit Slow", r"L8 \(exit\)")
    assert (list(game.play("exit Pz").losses), game.where("Pz")) == (["South", "Middle"], None)


@pytest.mark.parametrize(
    ("interceptors", "escort", "bombers", "lost"),
    [(7, 2, 9, (1, 2)), (3, 0, 9, (0, 1)), (2, 4, 9, (1, 0)), (0, 4, 9, (0, 0)), (9, 0, 1, (0, 1))],
)
def test_interceptors_match_the_escort_and_every_two_left_destroy_a_bomber(
    interceptors, escort, bombers, lost
):
    assert interception(interceptors, escort, bombers) == lost


def air(base="0612"):
    wings = {"Bomb": "blue bomber 6 0601", "Escort": "blue fighter 2 0601", "Guard": f"red fighter 6 {base}"}
    keys = ("side", "type", "factors", "base")
    return {"air": {"units": {name: dict(zip(keys, v.split(), strict=True)) for name, v in wings.items()}}}


@pytest.mark.parametrize(("base", "attack", "worn"), [("0112", 12, 3), ("1212", 14, 0)])
def test_bombers_support_an_attack_and_are_intercepted_within_12_hexes(base, attack, worn):
    game = Sandbox({"A": "8-4 0101"}, {"X": "4-4 0102"}, rolls=[1], rules=air(base))
    game.refuses("support 0102 with Escort", "fighters only escort")
    game.play("end; attack A on X; support 0102 with Bomb Escort").refuses(
        "interdict 0303 with Bomb", "flown"
    )
    assert (game.play("end").battle["attack"], len(game.events("state"))) == (attack, worn)


def test_interdiction_slows_the_enemys_next_move_only():
    game = Sandbox({"A": "1-1 0101"}, {"X": "1-4 0610"}, ground={"~": BANKS}, rules=air())
    assert min(game.play("interdict 0609 with Bomb; end").reach("X")) == "0608"
    assert min(game.skip(2).reach("X")) == "0606"


def test_objectives_must_be_held_through_the_enemys_turn():
    victory = {"hold": {"blue": {"places": ["Moscow"]}}, "otherwise": "red"}
    setting = {"places": {"Moscow": {"hex": "0606", "owner": "red", "worth": 5}}, "victory": victory}
    game = Sandbox({"A": "4-4 0604"}, FAR, **setting).play("move A Moscow; end")
    assert game.match.to_move == "red"
    verdict = game.play("end").events("verdict")[0]
    assert (verdict["text"], verdict["margin"]) == ("Blue victory, Jun 1941: held Moscow.", 5 + 100 + 5 * 10)
    assert Sandbox({"A": "4-4 0604"}, FAR, **setting).skip(12).events("verdict")[0]["winner"] == "red"


@pytest.mark.parametrize(("lead", "winner"), [(32, "blue"), (33, "draw")])
def test_points_are_scored_for_units_destroyed_and_for_places(lead, winner):
    victory = {"points": {"places": {"Paris": 30}, "lead_needed": {"blue": lead}}}
    setting = {"places": {"Paris": {"hex": "0606", "owner": "red"}}, "victory": victory}
    game = Sandbox({"A": "28-4 0605"}, {"X": "2-4 0606"}, **setting).play("end; assign; end; advance A Paris")
    assert game.skip(12).events("verdict")[0]["winner"] == winner


def test_leaving_from_a_full_hex_keeps_it_full():
    blue = dict.fromkeys("ABC", "1-1 1201") | {"Pz": "7-6 1101", "Next": "1-1 1101"}
    game = Sandbox(blue, FAR, rules={"exit": {"side": "blue", "hexes": "1201"}})
    game.play("exit Pz").refuses("move Next 1201", r"L8 \(stacking\)")


def test_a_rule_that_is_switched_off_takes_its_counters_with_it():
    game = Sandbox(
        {"A": "1-1 0101", "Rommel": "0-0-9 0101 leader"}, FAR, rules={"leaders": {"enabled": False}}
    )
    assert (game.where("A"), game.where("Rommel")) == ("0101", None)
