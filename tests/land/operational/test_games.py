"""Whole games: random legal play, stored playthroughs and the computer player."""

from functools import cache

import pytest

from airwar import games
from airwar.core.journal import Journal
from airwar.core.streams import Streams
from airwar.land.game import Replayer, ask
from airwar.land.operational.game import GAME
from airwar.land.sitting import CountedDice
from tests.land.operational import playthroughs
from tests.land.operational.audit import audit
from tests.land.operational.playthroughs import GAMES
from tests.land.operational.sandbox import Sandbox, scenario

load = cache(games.load)


def everything():
    """A crowded little game with every special rule at once."""
    blue = {f"B{n}": f"{n % 8}-{n % 5}-{2 + n % 4} {2 + n // 2:02d}04" for n in range(14)}
    red = {f"R{n}": f"{n % 4}-{2 * n % 13}-{n % 5} {2 + n // 2:02d}07" for n in range(14)}
    blue |= {"Chief": "0-0-8 0304 leader", "S1": "0-0-6 0504 supply", "Late": "9-6 0606 turn=3"}
    red |= {"S2": "0-0-6 0507 supply", "Pool": "3-3 -"}
    towns = {"West": "0602 blue", "Quay": "1201 blue", "East": "0610 red", "Fort": "0507 red"}
    places = {name: {"hex": v[:4], "owner": v[5:], "port": "sea", "worth": 3} for name, v in towns.items()}
    homes, line = {"blue": "West", "red": "East"}, " ".join(f"06{column:02d}" for column in range(1, 13))
    wings = {
        f"{side}-{role}": {"side": side, "type": role, "factors": 3, "base": places[home]["hex"]}
        for side, home in homes.items()
        for role in ("bomber", "fighter")
    }
    rules = {
        "automatic_victory": {},
        "roads": {},
        "railways": {"hexes_per_turn": {"blue": 5, "red": 5}},
        "sea_movement": {"units_per_turn": {"blue": 1, "red": 1}},
        "weather": {"kinds": {"snow": {"movement_share": 0.5}}, "months": {"jun": ["clear", "snow"] * 3}},
        "isolation": {},
        "halved_out_of_supply": {},
        "supply_units": {"sides": {side: {"most": 3, "lands_at": [home]} for side, home in homes.items()}},
        "fortresses": {"places": ["Fort"]},
        "fortified_line": {"side": "red", "hexes": "0207 0307"},
        "leaders": {},
        "air": {"units": wings},
        "exit": {"side": "blue", "hexes": "0112 0212"},
        "replacements": {"sides": {s: {"factors_per_turn": {1: 6}, "cities": [h]} for s, h in homes.items()}},
    }
    chart = {"roads": {"Road": line}, "railways": {"Line": line}, "rivers": {"Ouse": "0506-0507 0606-0607"}}
    ground = {"m": "0305 0406", "f": "0805 0806", "~": "1005 1006 1105"}
    return scenario(blue, red, ground, chart, places=places, rules=rules, victory={"points": {}})


@pytest.mark.parametrize("name", GAMES)
def test_random_legal_play_ends_and_breaks_no_rule(name):
    game = load(name)
    audit(game, games.run(game, 1, dict.fromkeys(game.sides, "random")).events)


@pytest.mark.parametrize("seed", range(24))
def test_every_special_rule_at_once(seed):
    game, players = (
        everything(),
        {"blue": ("random", "computer")[seed % 2], "red": ("random", "computer")[seed % 3 // 2]},
    )
    audit(game, games.run(game, seed, players).events)


@pytest.mark.parametrize("seed", range(2))
def test_listed_orders_are_legal_and_a_restored_game_goes_on_the_same(seed):
    game, luck = everything(), Streams(seed).stream()
    sitting = GAME.sit(game, seed, Journal())
    players = {side: GAME.player(game, side, seed, ("computer", "random")[seed]) for side in game.sides}

    def twin():
        journal = Journal()
        return GAME.restore(game, state, CountedDice(seed, sitting.dice.rolled), journal), journal

    while side := sitting.match.to_move:
        state, mark = sitting.match.save(), len(sitting.journal.events)
        if luck.chance(0.2):
            twin()[0].apply(luck.pick(sitting.match.legal(side)))
            assert sitting.match.status(side)
        copy, journal = twin()
        ask(sitting, side, players[side])
        order, *effects = sitting.journal.events[mark:]
        copy.apply(order["order"])
        assert (journal.events, copy.save()) == (effects, sitting.match.save())


@pytest.mark.parametrize("name", GAMES)
def test_the_stored_playthrough(name):
    stored = playthroughs.stored(name)
    orders = [{"kind": "order", "side": side, "order": order} for side, order in stored["orders"]]
    result = games.run(
        load(name), playthroughs.SEED, {side: Replayer(orders, side) for side in load(name).sides}
    )
    audit(load(name), result.events)
    assert playthroughs.record(result.events) == stored


@pytest.mark.parametrize("name", GAMES)
def test_the_computer_does_better_than_random_play_on_either_side(name):
    game = games.load(load(name), {"calendar.turns": 6})
    first, second = game.order_of_play

    def margin(*players):
        return games.outcome(game, 2, dict(zip((first, second), players, strict=True))).summary["margin"]

    assert margin("computer", "random") > margin("computer", "computer") > margin("random", "computer")


def test_in_1941_the_axis_gets_deep_into_russia_and_a_batch_row_matches_its_run():
    game = games.load("stalingrad-1941", {"calendar.turns": 9})
    result = games.run(game, 3)
    taken = {
        event["hex"] for event in result.events if event["kind"] == "control" and event["side"] == "axis"
    }
    assert {game.places[city].hex for city in ("Minsk", "Riga", "Smolensk")} <= taken
    assert games.outcome(game, 3).summary.items() <= result.summary.items()


def computers_turn(game):
    side = game.match.to_move
    player = GAME.player(game.scenario, side, 1)
    while game.match.to_move == side:
        game.match.apply(player.order(game.match.view(side)))
    return game


def test_the_computer_holds_an_unbroken_line_behind_a_river():
    river = [f"{r:02d}07-{r:02d}08" for r in range(1, 13)]
    river += [f"{r:02d}07-{r + step:02d}08" for r in range(2, 13, 2) for step in (-1, 1) if r + step <= 12]
    blue = {f"B{r}": f"8-4 {r:02d}03" for r in range(1, 13)} | {"Scout": "1-40 0601"}
    red = {f"R{r}": f"4-6-4 {r:02d}10" for r in range(2, 13, 2)}
    setting = {"places": {"Moscow": {"hex": "0612", "owner": "red"}}, "chart": {"rivers": {"Dnieper": river}}}
    victory = {"hold": {"blue": {"places": ["Moscow"]}}, "otherwise": "red"}
    game = computers_turn(Sandbox(blue, red, victory=victory, **setting).play("end"))
    assert sum(game.where(name)[2:] == "08" for name in red) >= 4
    assert max(label[2:] for label in game.reach("Scout")) <= "09"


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


def test_the_computer_overruns_and_goes_on_through_the_gap():
    blue = {f"B{n}": f"8-6 {place}" for n, place in enumerate(["0503", "0603", "0703"] * 2)}
    game = computers_turn(Sandbox(blue, {"X": "9-1-4 0606"}, rules={"automatic_victory": {}}))
    assert (game.losses, game.battle["roll"]) == ({"X": "combat"}, None)
    assert game.journal.events[game.journal.events.index(game.battle) :][2]["kind"] == "move"
