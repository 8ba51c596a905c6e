import json

import pytest

from airwar import games
from airwar.core.hexes import parse_hex
from airwar.core.journal import Journal
from airwar.core.streams import Streams
from airwar.land.game import ask
from airwar.land.sitting import CountedDice, Sitting
from airwar.land.tactical.advice import allowed
from airwar.land.tactical.game import GAME
from tests.land.tactical.table import ROAD, Table

NAMES = ["grant-crossroads", "reverse-slope", "river-crossing"]


def turn_of(table, rolls=6):
    """The computer's orders for the side to move."""
    side, given = table.match.to_move, []
    player = GAME.players["computer"](side, Streams(1).stream())
    while table.match.to_move == side:
        given.append(player.order(table.match.view(side)))
        table.dice.rolls = [rolls] * 9
        table.match.apply(given[-1])
    return given


def farm(place, holder="blue"):
    return {"objectives": {"farm": {"hex": place, "points": 5, "held_by": holder}}}


@pytest.mark.parametrize("name", NAMES)
def test_the_computer_does_better_than_random_play_in_paired_games(name):
    scenario = games.load(name)
    first, second = scenario.sides

    def margin(seed, random_side):
        return games.outcome(scenario, seed, {random_side: "random"}).summary["margin"]

    assert sum(margin(seed, second) > margin(seed, first) for seed in range(4)) == 4


def test_the_computer_scouts_with_its_cars_first():
    orders = turn_of(Table({"a": "tank@0101", "z": "armoured car@0101"}, {}, roads=ROAD, **farm("0120")))
    assert [order.split()[:2] for order in orders] == [["move", "z"], ["move", "a"], ["end"]]


def test_the_computer_takes_a_scout_out_of_a_tanks_sight():
    blue = {"b": {"type": "tank", "hex": "0110", "watch_hexes": 0}}
    table = Table({"car": "armoured car@0104"}, blue, rows="/....ww/....ww", **farm("0112"))
    assert table.seen("blue") == ["0104"]
    turn_of(table)
    assert table.seen("blue") == []


def test_the_computer_approaches_by_dead_ground():
    def hexes_in_sight(heights):
        table = Table({"u": "tank@0301"}, {}, rows="////", heights=heights, **farm("0313"))
        ground, goal = table.match.field.common.ground, table.scenario.objectives["farm"].hex
        for _ in range(9):
            turn_of(table)
            table.do("end")
        assert table.at("u") == "0313"
        entered = [parse_hex(label) for event in table.events("move") for label in event["path"][1:]]
        return sum(ground.sees(goal, place, 8) for place in entered)

    assert hexes_in_sight("") == 9
    assert hexes_in_sight("///000333333333/") <= 4


def test_the_idle_player_never_moves_and_loses():
    result = games.run("grant-crossroads", 1, {"east": "idle"})
    assert {e["order"] for e in result.events if e["kind"] == "order" and e["side"] == "east"} <= {
        "begin",
        "end",
    }
    assert result.winner == "west"


def test_the_computer_leads_a_marching_target_with_its_guns():
    table = Table(
        {"gun": "howitzers@0101", "eye": {"type": "observer", "hex": "0110", "stance": "hold"}},
        {"b": "rifles@0120"},
        **farm("0105", "red"),
    )
    assert "plot gun 0119" in turn_of(table)


@pytest.mark.parametrize(
    ("kind", "turns", "mark"), [("rifles", 2, "0119"), ("rifles", 3, "0120"), ("half-track", 0, "0120")]
)
def test_the_guns_expect_men_to_march_on_after_a_short_halt_and_transport_to_stay(kind, turns, mark):
    red = {"gun": "howitzers@0101", "eye": holding("observer", "0110")}
    table = Table(red, {"b": f"{kind}@0120"}, **farm("0105", "red"))
    for _ in range(turns + bool(turns)):  # red moves first, so it learns of each halt a turn late
        table.next_turn()
    assert f"plot gun {mark}" in turn_of(table)


def test_the_computer_waits_in_ambush_for_half_range():
    red = {"gun": {"type": "anti-tank gun", "hex": "0101", "stance": "hold"}}
    assert turn_of(Table(red, {}, rows="v")) == ["watch gun 5", "end"]


def holding(kind, place):
    return {"type": kind, "hex": place, "stance": "hold"}


def test_a_hidden_gun_keeps_its_shot_for_its_own_turn_once_the_enemy_is_about():
    table = Table({"gun": holding("anti-tank gun", "0101")}, {"b": "rifles@0105"}, rows="v")
    assert turn_of(table) == ["watch gun 0", "fire gun e1", "end"]


def test_men_in_cover_hold_their_fire_only_while_a_tank_is_about():
    red = {"men": holding("rifles", "0101"), "at": holding("anti-tank gun", "0102")}
    table = Table(red, {"tank": "tank@0106"}, rows="v")
    assert "watch men 0" in turn_of(table)
    assert "watch men" in turn_of(table.do("end").do("fire at 0106", 1))


def test_only_one_of_two_hidden_guns_keeps_its_shot():
    red = {"a": holding("anti-tank gun", "0101"), "b": holding("anti-tank gun", "0101")}
    orders = turn_of(Table(red, {"men": "rifles@0105"}, rows="v"))
    assert [order for order in orders if order.startswith("watch")] == ["watch a 5", "watch b 0"]


@pytest.mark.parametrize(
    ("beaten", "left", "rows", "goes"),
    [
        ("tank", "observer", "", True),
        ("armoured car", "observer", "", False),
        ("tank", "rifles", "", False),
        ("tank", "observer", "...v", False),
    ],
    ids=["broken", "too few losses", "still armed", "in cover"],
)
def test_men_who_hold_follow_up_only_a_broken_attack(beaten, left, rows, goes):
    red = {"guard": holding("rifles", "0101"), "men": holding("rifles", "0104")}
    table = Table(red, {"beaten": f"{beaten}@0105", "left": f"{left}@0108"}, rows, **farm("0101", "red"))
    table.do("fire men 0105", 1).next_turn()
    assert not table.unit("beaten")
    turn_of(table)
    assert (table.at("guard"), table.at("men")) == ("0101", "0105" if goes else "0104")


@pytest.mark.parametrize(("turns", "goes"), [(6, True), (7, False)])
def test_men_go_to_look_for_an_unseen_enemy_only_near_the_end(turns, goes):
    red = {"guard": holding("rifles", "0101"), "men": holding("machine guns", "0104")}
    table = Table(red, {"beaten": "tank@0102"}, heights="0000001", turns=turns, **farm("0101", "red"))
    table.do("fire guard 0102", 1).next_turn()
    turn_of(table)
    assert table.at("men") == ("0105" if goes else "0104")


def test_men_who_hold_fire_and_do_not_close_hand_to_hand():
    def attack(stance):
        red = {"men": {"type": "rifles", "hex": "0101", "stance": stance}}
        return turn_of(Table(red, {"guns": "howitzers@0102"}))[0].split()[0]

    assert (attack("hold"), attack("advance")) == ("fire", "assault")


@pytest.mark.parametrize(("tank_before", "post"), [(None, "0101"), (3, "0102"), (4, "0101")])
def test_a_gun_that_has_given_itself_away_shifts_unless_a_tank_comes_too_soon(tank_before, post):
    blue = {"car": "armoured car@0115", "tank": "tank@0116"}
    table = Table({"gun": holding("anti-tank gun", "0102")}, blue, "vv", roads=ROAD, **farm("0101", "red"))
    table.do("end").do("move car 0111", 1)
    for turn in (2, 3, 4):  # it takes three moves to push a gun one hex
        if turn == tank_before:
            table.do("move tank 0112")
        turn_of(table.do("end"))
    assert table.at("gun") == post


@pytest.mark.parametrize(("enemy", "leaves"), [("half-track", True), ("tank", False)])
def test_men_with_time_in_hand_do_not_leave_cover_for_an_objective_while_a_tank_is_about(enemy, leaves):
    red = {"men": holding("machine guns", "0101"), "eye": holding("observer", "0102")}
    table = Table(red, {"b": f"{enemy}@0117"}, "vv", turns=6, **farm("0104"))
    turn_of(table)
    assert (table.at("men") != "0101") == leaves


def test_a_unit_that_is_to_hold_takes_only_the_cover_that_is_near():
    red = {"near": holding("rifles", "0102"), "other": holding("rifles", "0108")}
    assert turn_of(Table(red, {}, rows="v")) == ["move near 0101", "end"]


@pytest.mark.parametrize(
    ("kind", "start", "post"),
    [("rifles", "0107", "0106"), ("machine guns", "0107", "0107"), ("rifles", "0104", "0104")],
)
def test_men_with_launchers_close_up_to_a_crest_that_they_are_behind(kind, start, post):
    table = Table({"men": holding(kind, start)}, {}, heights="00001", **farm("0110", "red"))
    turn_of(table)
    assert table.at("men") == post


def test_men_in_cover_do_not_leave_it_for_a_crest():
    table = Table({"men": holding("rifles", "0107")}, {}, "......v", "00001", **farm("0110", "red"))
    assert turn_of(table) == ["end"]


def test_men_behind_a_crest_wait_beside_the_road():
    ridge = {"rows": "//", "heights": "00001/00001/00001", "roads": [["0301", "0330"]]}
    table = Table({"men": holding("rifles", "0307")}, {}, **ridge, **farm("0310", "red"))
    turn_of(table)
    assert table.at("men") == "0206"


def test_men_too_far_back_join_the_line_at_a_crest_and_leave_the_objective_to_the_machine_guns():
    def after_a_turn(**others):
        red = {"line": holding("rifles", "0106"), "men": holding("rifles", "0109"), **others}
        table = Table(red, {}, "........v", "00001", **farm("0109", "red"))
        turn_of(table)
        return [table.at(name) for name in red]

    assert after_a_turn(mg=holding("machine guns", "0110")) == ["0106", "0108", "0109"]
    assert after_a_turn() == ["0106", "0109"]


@pytest.mark.parametrize(("kind", "post"), [("machine guns", "0101"), ("rifles", "0102")])
def test_men_who_cannot_harm_armour_join_an_anti_tank_gun_in_cover(kind, post):
    table = Table({"gun": holding("anti-tank gun", "0101"), "men": holding(kind, "0102")}, {}, "vv")
    turn_of(table)
    assert table.at("men") == post


def test_defenders_stop_men_who_are_still_coming_before_finishing_those_who_are_down():
    red = {"first": holding("rifles", "0101"), "second": holding("machine guns", "0101")}
    table = Table(red, {"down": "rifles@0104", "coming": "machine guns@0105"}, "v")
    table.do("fire first 0104", 6)
    turn_of(table)
    assert table.events("fire")[-1]["target"] == "coming"


def after_a_shot_at_a_tank(red, blue, roll, rows=""):
    """The computer's orders for the rest of the turn. A 1 destroys the tank, and a 6 misses it."""
    red = {"at": holding("anti-tank gun", "0110"), **red}
    return turn_of(Table(red, {"tank": "tank@0114", **blue}, rows).do("fire at 0114", roll))


def test_the_guns_turn_on_transport_once_the_tanks_are_beaten():
    def mark(**others):
        blue = {"track": "half-track@0118", "men": "rifles@0119", **others}
        return after_a_shot_at_a_tank({"gun": "howitzers@0101"}, blue, 1)[-2]

    assert (mark(), mark(second="tank@0120")) == ("plot gun 0118", "plot gun 0119")


def test_an_aircraft_strikes_lesser_armour_once_the_tanks_are_beaten():
    def strikes(kind, roll):
        orders = after_a_shot_at_a_tank({"air": "fighter-bomber with bombs"}, {"b": f"{kind}@0118"}, roll)
        return any(order.startswith("strike") for order in orders)

    assert (strikes("half-track", 1), strikes("half-track", 6), strikes("rifles", 1)) == (True, False, False)


def test_an_observer_who_holds_goes_forward_once_the_tanks_are_beaten():
    def goes(roll):
        red, blue = {"eye": holding("observer", "0105")}, {"b": "half-track@0118"}
        return "move eye 0106" in after_a_shot_at_a_tank(red, blue, roll, "....v..v")

    assert (goes(1), goes(6)) == (True, False)


def test_the_guns_do_not_shell_open_ground_that_they_can_see_is_empty():
    red = {"gun": "howitzers@0101", "eye": holding("observer", "0104")}
    table = Table(red, {"b": "rifles@0120"})
    table.do("end").do("move b 0121").do("end")
    assert table.seen() == []
    assert turn_of(table) == ["end"]


def test_the_computer_garrisons_its_objective_with_a_cheap_unit():
    table = Table({"men": "rifles@0103", "tank": "tank@0104"}, {}, **farm("0104", "red"))
    turn_of(table)
    assert table.at("men") == "0104"


def test_the_guns_join_their_fire_on_a_tank_that_neither_could_destroy_alone():
    red = {"a": "howitzers@0101", "b": "howitzers@0102", "eye": holding("observer", "0110")}
    orders = turn_of(Table(red, {"tank": "tank@0122", "men": "rifles@0118"}, rows="........ww"))
    assert orders == ["plot a 0122", "plot b 0122", "end"]


def test_an_aircraft_waits_until_a_tank_is_disrupted():
    def strikes(roll):
        red = {"gun": holding("anti-tank gun", "0101"), "air": "fighter-bomber with rockets"}
        return "strike air e1" in turn_of(Table(red, {"tank": "tank@0108"}), roll)

    assert (strikes(6), strikes(2)) == (False, True)


def test_men_cross_a_long_stretch_of_open_ground_only_if_there_is_no_armour_to_do_it():
    def orders(**others):
        return turn_of(Table({"men": "rifles@0102", **others}, {}, rows=".w", **farm("0114")))

    assert "move men 0103" in orders()
    assert "move men 0103" not in orders(tank="tank@0103")


def test_a_car_braves_a_tank_for_an_objective_only_in_the_last_turn():
    def orders(turns):
        table = Table({"car": "armoured car@0101"}, {"b": "tank@0107"}, rows="v", turns=turns, **farm("0104"))
        return turn_of(table)

    assert (orders(12), orders(1)) == (["end"], ["move car 0102 0103 0104", "end"])


@pytest.mark.parametrize("name", NAMES)
@pytest.mark.parametrize("players", [("computer", "computer"), ("computer", "random"), ("random", "random")])
def test_a_game_saved_after_any_order_goes_on_the_same_and_loses_no_unit(name, players):
    scenario = games.load(name)
    result = games.run(scenario, 3, dict(zip(scenario.sides, players, strict=True)))
    sitting = GAME.sit(scenario, 3, Journal())
    replayers = GAME.replayers(result.events)
    while side := sitting.match.to_move:
        state = json.loads(json.dumps(sitting.match.save()))
        dice = CountedDice(3, sitting.dice.rolled)
        sitting = Sitting(GAME.restore(scenario, state, dice, sitting.journal), dice, sitting.journal)
        ask(sitting, side, replayers[side])
    assert sitting.journal.events == result.events
    assert sorted([*result.losses.column("unit"), *sitting.match.state.units]) == sorted(scenario.units)


@pytest.mark.parametrize("name", NAMES)
def test_every_listed_order_is_accepted(name):
    scenario = games.load(name)
    sitting, listed = GAME.sit(scenario, 2, Journal()), 0
    players = {side: GAME.player(scenario, side, 2) for side in scenario.sides}
    for number in range(90):
        if side := sitting.match.to_move:
            view, orders = sitting.match.view(side), sitting.match.legal(side) if number % 7 == 0 else []
            assert all(allowed(view, order) for order in orders)
            listed += len(orders)
            ask(sitting, side, players[side])
    assert listed > 100


@pytest.mark.parametrize("name", NAMES)
def test_a_batch_run_gives_the_figures_of_a_full_run(name):
    scenario = games.load(name)
    assert games.outcome(scenario, 5).summary.items() <= games.run(scenario, 5).summary.items()


def test_the_order_of_units_in_the_file_changes_nothing():
    scenario = games.load("river-crossing")
    turned = scenario.model_copy(update={"units": dict(reversed(scenario.units.items()))})
    assert games.run(turned, 4).events == games.run(scenario, 4).events
