"""The built-in players: the computer's judgement in small positions and in the real games, and `idle`."""

from functools import cache

import pytest

from airwar import games
from airwar.core.journal import Journal
from airwar.land.game import ask
from airwar.land.operational.board import board_of
from airwar.land.operational.game import GAME
from airwar.land.operational.players.chances import Chances, Force
from tests.land.operational.sandbox import Sandbox, scenario

load = cache(games.load)
PANZERS = {"5Pz", "8Pz"}


def opening(game, turns, seed=1, **players):
    """The first turns of a game. A shorter calendar would change how the computer plays them."""
    sitting = GAME.sit(game, seed, Journal())
    seated = {side: GAME.player(game, side, seed, players.get(side)) for side in game.sides}
    while (side := sitting.match.to_move) and sitting.match.turn <= turns:
        ask(sitting, side, seated[side])
    return sitting


def hexes_of(sitting, side):
    return [unit.hex for unit in sitting.match.view(side).units if unit.side == side]


@pytest.mark.parametrize("seed", (1, 2))
def test_the_axis_takes_tobruk_from_idle_allies_without_staking_both_panzer_regiments(seed):
    result = games.run(load("afrika-korps"), seed, {"allied": "idle"})
    staked = [e["odds"] for e in result.events if e["kind"] == "battle" and set(e["attackers"]) >= PANZERS]
    assert staked
    assert not {"1-2", "1-1", "2-1"} & set(staked)
    assert result.winner == "axis"


def test_the_axis_keeps_after_tobruk_though_its_armour_is_gone():
    game = games.load("afrika-korps", {f"units.{name}": None for name in ("5Pz", "8Pz", "Ariete", "Trieste")})
    position = opening(game, 16, allied="idle").match.position
    assert position.owner[position.board.places["Tobruk"]] == "axis"


@pytest.mark.parametrize("axis", ("computer", "idle"))
def test_in_1942_the_soviets_stay_in_their_fortresses(axis):
    game = load("stalingrad-1942")
    held = hexes_of(opening(game, 1, axis=axis), "soviet")
    assert [
        city for city in ("Leningrad", "Stalingrad", "Sevastopol") if game.places[city].hex not in held
    ] == []


def test_in_1942_the_axis_makes_for_the_caucasus():
    south_of_the_don = [
        label
        for label in hexes_of(opening(load("stalingrad-1942"), 5), "axis")
        if label[:2] >= "38" and label[2:] >= "26"
    ]
    assert len(south_of_the_don) >= 4


def test_in_1941_the_soviet_army_survives_and_the_axis_pays_for_its_ground():
    game = load("stalingrad-1941")
    position = opening(game, 12).match.position
    strength = {side: sum(piece.defence for piece in position.army(side)) for side in game.sides}
    assert strength["soviet"] > 220 / 2
    assert strength["axis"] < 265 * 0.9
    assert position.owner[position.board.places["Minsk"]] == "axis"


def test_the_germans_beat_idle_allies():
    assert games.outcome(load("france-1940"), 1, {"allied": "idle"}).summary["winner"] == "german"


def test_an_exchange_is_weighed_by_the_units_that_it_would_really_cost():
    """At 3-1 two faces eliminate, two drive back and two exchange: a 7 of the panzers, or only a 3."""
    gain, defender = Chances(board_of(load("afrika-korps"))).gain, Force((3,), (300,))
    assert gain(Force((7, 2), (700, 200)), defender) == (4 * 300 - 2 * 700) // 6
    assert gain(Force((3, 6), (300, 600)), defender) == (4 * 300 - 2 * 300) // 6
    assert gain(Force((3, 6), (300, 600)), defender._replace(trapped=True)) == (6 * 300 - 2 * 300) // 6


def siege(red, **sections):
    """Red's turn, with a strong enemy closing on the city that it must hold."""
    blue = {f"B{r}": f"8-4 {r:02d}04" for r in range(3, 10)}
    victory = {"hold": {"blue": {"places": ["City"]}}, "otherwise": "red"}
    places = {"City": {"hex": "0609", "owner": "red"}}
    return computers_turn(Sandbox(blue, red, victory=victory, places=places, **sections).play("end"))


def test_the_strongest_units_take_over_a_threatened_city():
    red = {f"Weak{n}": "1-4 0609" for n in range(3)} | {f"Strong{n}": "5-4 0611" for n in range(3)}
    game = siege(red)
    assert [name for name in red if game.where(name) == "0609"] == ["Strong0", "Strong1", "Strong2"]


def test_a_full_garrison_makes_room_for_replacements():
    red = {f"R{n}": "3-4 0609" for n in range(3)} | {f"New{n}": "3-4 -" for n in range(4)}
    plan = {"factors_per_turn": {1: 12}, "cities": ["City"]}
    game = siege(red, rules={"replacements": {"sides": {"red": plan}}})
    assert None not in map(game.where, red)
    assert "0609" in map(game.where, red)


def test_the_idle_player_gives_only_the_orders_that_the_rules_demand():
    game = Sandbox(
        {"A": "4-4 0605", "Feeble": "1-4 0205", "Far": "4-4 1101"},
        {"X": "4-4 0606", "Y": "9-4 0206"},
        rolls=[3],
    )
    orders, player = [], GAME.player(game.scenario, "blue", 1, "idle")
    while game.match.to_move == "blue":
        orders.append(player.order(game.match.view("blue")))
        game.play(orders[-1])
    assert [order.split()[:2] for order in orders] == [
        ["move", "Feeble"],
        ["end"],
        ["assign"],
        ["end"],
        ["end"],
    ]


def computers_turn(game):
    side = game.match.to_move
    player = GAME.player(game.scenario, side, 1)
    while game.match.to_move == side:
        game.match.apply(player.order(game.match.view(side)))
    return game


def test_the_computer_stands_behind_a_river_and_keeps_a_garrison():
    river = [f"{r:02d}07-{r:02d}08" for r in range(1, 13)]
    river += [f"{r:02d}07-{r + step:02d}08" for r in range(2, 13, 2) for step in (-1, 1) if r + step <= 12]
    blue = {f"B{r}": f"8-4 {r:02d}03" for r in range(1, 13)}
    red = {f"R{r}": f"4-6-4 {r:02d}10" for r in range(2, 13)}
    setting = {"places": {"Moscow": {"hex": "0612", "owner": "red"}}, "chart": {"rivers": {"Dnieper": river}}}
    victory = {"hold": {"blue": {"places": ["Moscow"]}}, "otherwise": "red"}
    game = computers_turn(Sandbox(blue, red, victory=victory, **setting).play("end"))
    assert sum(game.where(name)[2:] == "08" for name in red) >= 8
    assert "0612" in map(game.where, red)


def test_the_computer_concentrates_and_soaks_off_with_its_cheapest_unit():
    blue = {f"B{n}": f"8-4 {place}" for n, place in enumerate(["0503", "0603", "0703"] * 2)} | {
        "Cheap": "2-4 0603"
    }
    banks = " ".join(f"{r:02d}{c:02d}" for r in (1, 2, 3, 4, 8, 9, 10, 11, 12) for c in range(1, 13))
    game = Sandbox(blue, {"X": "9-6-4 0606", "Y": "1-12-4 0606"}, rolls=[3, 3], ground={"~": banks})
    main, soak_off = computers_turn(game).events("battle")
    assert (main["defenders"], soak_off["attackers"]) == (["X"], ["Cheap"])
    assert main["odds"] in ("5-1", "6-1", "7-1")


@pytest.mark.parametrize("player", GAME.players)
def test_a_side_with_no_units_places_or_supply_still_plays_to_the_end(player):
    game = scenario({"A": "4-4 0101"}, {}, sides={"blue": {}, "red": {}})
    assert games.run(game, 1, dict.fromkeys(game.sides, player)).winner == "draw"


def test_the_computer_feeds_a_unit_that_cannot_get_away_though_its_attack_is_poor():
    blue = {"A": "4-4-0 0605", "B": "30-30-0 0101", "S": "0-0-4 0601 supply"}
    places = {"Base": {"hex": "0101", "owner": "blue"}}
    rules = {"supply_units": {"reach_hexes": 2, "sides": {"blue": {"most": 1, "lands_at": ["Base"]}}}}
    game = computers_turn(Sandbox(blue, {"X": "4-4 0606"}, rolls=[1], places=places, rules=rules))
    assert "no legal attack" not in game.losses.values() and game.battle["attackers"] == ["A"]


def test_the_computer_overruns_and_goes_on_through_the_gap():
    blue = {f"B{n}": f"8-6 {place}" for n, place in enumerate(["0503", "0603", "0703"] * 2)}
    game = computers_turn(Sandbox(blue, {"X": "9-1-4 0606"}, rules={"automatic_victory": {}}))
    assert (game.losses, game.battle["roll"]) == ({"X": "combat"}, None)
    assert game.journal.events[game.journal.events.index(game.battle) :][2]["kind"] == "move"
