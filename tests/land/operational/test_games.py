"""Whole games: random legal play and stored playthroughs."""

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
from tests.land.operational.sandbox import scenario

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


@pytest.mark.parametrize("seed", range(12))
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


def test_a_batch_row_matches_its_run():
    game = games.load("afrika-korps", {"calendar.turns": 4})
    assert games.outcome(game, 3).summary.items() <= games.run(game, 3).summary.items()
