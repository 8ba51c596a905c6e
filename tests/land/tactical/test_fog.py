"""Two worlds that differ only in a hidden unit look the same to the other side."""

import pytest

from airwar.core.errors import InputError
from airwar.core.streams import Streams
from airwar.land.tactical.game import GAME
from airwar.show.land.position import known_to
from tests.land.tactical.table import Table

RED = {
    "tank": "tank@0202",
    "men": "rifles@0203",
    "gun": "howitzers@0101",
    "eye": "observer@0205",
    "air": "fighter-bomber with bombs",
}
GROUND = {"rows": "..........w/..........v/", "heights": "/".join(["0" * 13 + "2"] * 3)}
PROBES = [
    *(
        f"{verb} {unit} {what}"
        for verb, unit in [("fire", "tank"), ("assault", "men"), ("strike", "air")]
        for what in ("e1", "e2", "secret", "0211", "0216")
    ),
    *(
        f"{verb} {place}"
        for verb in ("move tank", "move men", "plot gun")
        for place in ("0111", "0211", "0216")
    ),
    *("move secret 0101", "secre", "watch secret", "load men secret", "unload secret", "watch secre"),
]


def told(table):
    """All that red is given: view, orders, status, the computer's choice and his part of the journal."""
    match, events = table.match, known_to(table.journal.events, "red")
    choice = GAME.players["computer"]("red", Streams(1).stream()).order(match.view("red"))
    return match.view("red"), match.legal("red"), match.status("red"), match.aims("red"), choice, events


def answer(table, order):
    table.dice.rolls = [6] * 9
    try:
        table.match.apply(order)
    except InputError as error:
        return type(error), str(error)
    return told(table)


@pytest.mark.parametrize("secret", ["rifles@0111", "tank@0211", "tank@0216", "observer@0329"])
def test_a_hidden_unit_changes_no_view_order_or_message(secret):
    seen = {"seen": "lorry@0309"}
    kind, place = secret.split("@")
    hidden = {"secret": {"type": kind, "hex": place, "watch_hexes": 0}}
    for order in PROBES:
        one, other = Table(RED, seen, **GROUND), Table(RED, seen | hidden, **GROUND)
        assert told(one) == told(other)
        assert answer(one, order) == answer(other, order)


def test_before_contact_strength_and_place_within_a_square_are_hidden():
    ground = {"rows": "///", "approach": {"quarter_hexes": 2}}
    one, other = Table(RED, {}, **ground), Table(RED, {"a": "tank@0429", "b": "tank@0330"}, **ground)
    assert told(one) == told(other)
    assert answer(one, "move tank 0220") == answer(other, "move tank 0220")


def test_an_unseen_enemy_takes_an_objective_unnoticed():
    sections = {"objectives": {"farm": {"hex": "0129", "points": 5, "held_by": "red"}}}
    one = Table(RED, {}, **GROUND, **sections).do("end").do("end")
    other = Table(RED, {}, **GROUND, **sections).do("end").do("move far 0129").do("end")
    assert other.match.state.holders == {"farm": "blue"}
    assert told(one) == told(other)


def test_shells_on_a_hidden_unit_tell_the_gunner_nothing():
    one = Table(RED, {}, **GROUND).do("plot gun 0211").next_turn()
    other = Table(RED, {"secret": "rifles@0211"}, **GROUND).do("plot gun 0211").next_turn(1)
    assert other.unit("secret") is None
    assert told(one) == told(other)


def test_a_side_does_not_learn_that_it_has_been_seen():
    one = Table({"men": "rifles@0101"}, {}).do("move men 0102")
    other = Table({"men": "rifles@0101"}, {"eye": "observer@0112"}).do("move men 0102")
    assert other.seen("blue") == ["0102"]
    assert told(one) == told(other)
