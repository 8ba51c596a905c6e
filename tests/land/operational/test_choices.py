"""L5 and L7: a person chooses his own exchange losses and retreats."""

import json
import shutil
from pathlib import Path

import pytest
from click.testing import CliRunner

from airwar import games
from airwar.cli.main import main
from airwar.core.errors import InputError, Origin
from airwar.core.journal import Journal
from airwar.land.local import LocalGame
from airwar.land.operational.game import GAME
from airwar.land.operational.odds import classic_table
from airwar.land.post.postal import PostalGame
from tests.land.operational.audit import audit
from tests.land.operational.sandbox import EAST, WEST, Rolls, Sandbox, scenario
from tests.land.operational.test_games import everything

FIXTURES = Path(__file__).parents[2] / "fixtures" / "land"
BLUE = {"A": "7-4 0605", "B": "4-4 0605", "C": "3-4 0605"}
EXCHANGE, BACK, DESTROYED = 2, 3, 1
"""The rolls, at 3-1."""


def sides(*choosers):
    homes = {"blue": WEST, "red": EAST}
    return {side: {"supply": homes[side], "chooses": side in choosers} for side in homes}


def battle(roll, *choosers, blue=BLUE, red=None, **sections):
    red = red or {"X": "4-4 0606"}
    return Sandbox(blue, red, [roll], sides=sides(*choosers), **sections).play("end; assign; end")


def test_the_stronger_side_chooses_what_an_exchange_costs_it():
    game = battle(EXCHANGE, "blue")
    assert (game.losses, game.match.to_move) == ({"X": "exchange"}, "blue")
    assert game.match.legal("blue") == ["lose A", "lose B", "lose B C", "accept"]
    game.refuses("lose C", "L5: the exchange costs 4 factors, and that is 3")
    game.refuses("end", "L5: Exchange: lose at least 4 factors of A")
    game.refuses("retreat A 0603", "L7: A has no retreat")
    assert game.play("lose A").losses == {"X": "exchange", "A": "exchange"}
    assert game.reach("B", "advance") == {"0606"}


def test_a_stronger_defender_chooses_and_his_doubling_counts():
    blue, red = {"A": "6-4 0605"}, {"X": "3-4 0606", "Y": "1-3-4 0606"}
    game = battle(EXCHANGE, "red", blue=blue, red=red, ground={"m": "0606"})
    assert game.match.to_move == "red"
    game.refuses("lose A", "L1: A belongs to blue")
    assert game.play("lose Y").losses == {"A": "exchange", "Y": "exchange"}


def test_a_unit_that_did_not_fight_cannot_pay():
    battle(EXCHANGE, "blue", blue=BLUE | {"D": "9-4 0101"}).refuses("lose D", "L5: no exchange can take D")


def test_the_defender_chooses_his_retreat_in_the_attackers_turn():
    game = battle(BACK, "red")
    assert (game.match.to_move, game.match.legal("blue")) == ("red", [])
    assert game.reach("X", "retreat") == {"0406", "0407", "0508", "0608", "0708", "0806", "0807"}
    game.refuses("retreat X 0607", "L7: a retreat is of two hexes")
    game.refuses("retreat X 0405", "L7: a retreat is of two hexes")
    game.play("retreat X 0406")
    assert game.events("move")[-1]["path"] == ["0606", "0507", "0406"]
    assert (game.match.to_move, game.reach("A", "advance")) == ("blue", {"0606"})


@pytest.mark.parametrize("roll", [EXCHANGE, BACK])
@pytest.mark.parametrize("order", ["accept", "choose off"])
def test_accepting_does_what_is_done_for_a_side_that_does_not_choose(roll, order):
    asked, unasked = battle(roll, "blue", "red").play(order), battle(roll)
    assert (asked.match.view("red").units, asked.losses) == (unasked.match.view("red").units, unasked.losses)


def test_nobody_is_asked_where_there_is_nothing_to_choose():
    fort = {"places": {"Fort": {"hex": "0606", "city": False}}, "rules": {"fortresses": {"places": ["Fort"]}}}
    assert battle(BACK, "red", **fort).losses == {"X": "no retreat from a fortress"}
    assert battle(BACK, "red", ground={"~": "0507 0707 0508 0708"}).where("X") == "0608"
    assert "A" in battle(EXCHANGE, "blue", blue={"A": "12-4 0605", "B": "2-4 0605"}).losses


def test_the_next_battle_is_rolled_only_after_the_choice_even_across_a_save():
    blue, red = BLUE | {"D": "12-4 0205"}, {"X": "4-4 0606", "Y": "4-4 0206"}
    game = Sandbox(blue, red, [BACK], sides=sides("red")).play("end; attack A B C on X; attack D on Y; end")
    assert len(game.events("battle")) == 1
    game.match = GAME.restore(game.scenario, game.match.save(), Rolls([DESTROYED]), game.journal)
    assert game.play("retreat X 0807").losses == {"Y": "combat"}


def test_choosing_is_switched_on_by_an_order():
    game = Sandbox(BLUE, {"X": "4-4 0606"}, [EXCHANGE])
    game.refuses("choose maybe", "Write: choose on, or choose off")
    game.refuses("accept", "no battle has left you a choice")
    assert game.play("choose on; end; assign; end").match.standing_order == "accept"


@pytest.mark.parametrize(
    "spoil",
    [
        lambda state: state.update(phase="move"),
        lambda state: state.update(phase="set-up"),
        lambda state: state.update(owed=99),
        lambda state: state.update(choosers=["green"]),
        lambda state: state["units"]["X"].update(marks=["retreating"]),
        lambda state: state["units"]["X"].update(counts_in_exchange=1),
    ],
)
def test_a_choice_that_no_game_could_reach_is_refused(spoil):
    game = battle(EXCHANGE, "blue")
    spoil(state := game.match.save())
    with pytest.raises(InputError):
        GAME.restore(game.scenario, state, Rolls([]), Journal())


@pytest.mark.parametrize(
    ("opponent", "told", "choosers"),
    [(None, {}, ["red"]), ("human", {}, ["blue", "red"]), (None, {"sides": sides()}, [])],
)
def test_people_choose_unless_the_scenario_says_not(opponent, told, choosers):
    session = LocalGame.new(GAME, scenario(BLUE, {"X": "4-4 0606"}, **told), 1, "red", opponent)
    assert session.document()["state"].get("choosers", []) == choosers


def test_random_choices_break_no_rule_survive_saving_and_replay_from_the_journal():
    session, made = LocalGame.new(GAME, everything(), 2, "blue", "human"), set()
    players = {side: GAME.player(session.scenario, side, 2, "random") for side in session.people}
    while side := session.asking:
        match = session.sitting.match
        if match.standing_order:
            assert GAME.restore(session.scenario, match.save(), Rolls([]), Journal()).save() == match.save()
            order = match.legal(side)[-2]
            made.add(order.split()[0])
        session.sitting.give(order if match.standing_order else players[side].order(match.view(side)))
    events = session.sitting.journal.events
    audit(session.scenario, events)
    assert "retreat" in made
    stored = games.restore(session.document()["scenario"], Origin("save"))
    assert games.run(stored, 2, GAME.replayers(events)).events == events


def test_by_post_nobody_chooses_until_he_asks_to():
    table = {"columns": classic_table().columns, "rows": {die: ["DB"] * 11 for die in range(1, 7)}}
    game = scenario(BLUE, {"X": "4-4 0606"}, results=table)
    ann = PostalGame.new(GAME, game, "blue")
    assert {"chooses", "free_set_up"}.isdisjoint(json.dumps(ann.document()).split('"'))  # as 0.1.0 wrote it
    ann.give("end", "assign", "end")
    bob = PostalGame.join(GAME, game, ann.letter(), Origin("letter"))

    def exchange_until(reader):
        while not reader.asking or reader.waiting:
            for writer, other in ((ann, bob), (bob, ann)):
                if writer.has_news:
                    other.read(writer.letter(), Origin("letter"))

    exchange_until(ann)
    assert ann.sitting.match.position.phase == "advance"
    ann.give("end")
    exchange_until(bob)
    bob.give("choose on", "end")
    exchange_until(ann)
    ann.give("move 0605 0607", "end", "assign", "end")
    exchange_until(bob)
    bob.give(bob.sitting.match.legal("red")[0])
    exchange_until(ann)
    assert ann.sitting.journal.events == bob.sitting.journal.events
    assert ann.sitting.journal.events[-3]["order"].startswith("retreat X")


@pytest.fixture
def play(tmp_path, monkeypatch):
    """The stored game waits for red, a person, to retreat X and Y from 0606."""
    monkeypatch.chdir(tmp_path)
    shutil.copy(FIXTURES / "saved-game-2.json", "game.json")

    def played(*typed):
        result = CliRunner().invoke(
            main, ["play", "game.json"], input="\n".join(typed), catch_exceptions=False
        )
        saved = json.loads(Path("game.json").read_text())
        return result, [e["order"] for e in saved["events"] if e["kind"] == "order" and e["side"] == "red"]

    return played


def test_the_prompt_asks_and_takes_a_stacks_retreat(play):
    result, orders = play("map", "retreet X 0807", "retreat 0606 0807")
    assert "X may go to 0406 0407 0508 0608 0708 0806 0807" in result.stdout
    assert "Did you mean 'retreat'" in result.stderr
    assert orders == ["retreat X 0807", "retreat Y 0807"]
    assert json.loads(Path("game.json").read_text())["format"] == 2


def test_piped_orders_that_do_not_answer_accept_the_suggestion(play):
    result, orders = play("move X 0610")
    assert (orders, "error" in result.stderr) == (["accept", "move X 0610"], False)


def test_auto_during_a_choice_leaves_the_players_own_turn_to_him():
    session = LocalGame.new(GAME, scenario(BLUE, {"X": "4-4 0606"}), 1, "red", "human")
    session.sitting.match.dice = Rolls([4])
    session.give("end", "attack A B C on X", "end")
    session.sitting.match.position.advances.clear()  # so that red's own turn follows at once
    session.finish_move()
    assert (session.asking, session.sitting.journal.events[-1]["kind"]) == ("red", "phase")
    assert session.sitting.match.turn == 1
