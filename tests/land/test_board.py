"""What the board offers, orders to several units at once, and looking at a saved game."""

import json
from pathlib import Path
from types import SimpleNamespace

import pytest
from click.testing import CliRunner

from airwar import games
from airwar.cli.main import main
from airwar.core.errors import InputError
from airwar.core.streams import Streams
from airwar.land.operational.game import GAME
from tests.cli.serving import land_game, tab_on
from tests.land.operational.sandbox import Sandbox, scenario
from tests.land.operational.test_games import everything
from tests.land.tactical import table

BLUE = {"A": "6-6 0602", "B": "6-2 0602", "Boss": "0-0-9 0602 leader", "C": "2-6 0302", "D": "2-6 0302"}


@pytest.fixture
def session():
    return land_game(scenario(BLUE, {"X": "4-4 0605"}, rules={"leaders": {"extra_movement": 1}}), "blue")


@pytest.fixture
def tab(session, tmp_path):
    return tab_on(session, tmp_path / "game.json")


def moves(session):
    return [(e["unit"], e["path"][-1]) for e in session.sitting.journal.events if e["kind"] == "move"]


def test_move_takes_a_stack_and_undo_takes_it_all_back(session):
    before = json.dumps(session.document())
    session.give("move 0602 0604")
    assert moves(session) == [("A", "0604"), ("B", "0604"), ("Boss", "0604")]
    session.undo()
    assert json.dumps(session.document()) == before


def test_move_takes_several_units_and_an_escort_goes_first(session):
    session.give("move Boss, A C to 0604")
    assert moves(session) == [("A", "0604"), ("C", "0604"), ("Boss", "0604")]


def test_a_stack_leaves_behind_those_that_have_moved(session):
    session.give("move C 0602", "move 0602 0603")
    assert [name for name, _ in moves(session)] == ["C", "A", "B", "Boss"]


@pytest.mark.parametrize(
    ("order", "words"),
    [("move 0602 0106", "L8 .terrain.: B"), ("move 0602 0302", "stacking"), ("move 0909 0908", "no unit in")],
)
def test_if_one_of_them_cannot_go_none_does(session, order, words):
    with pytest.raises(InputError, match=words):
        session.give(order)
    assert moves(session) == []


@pytest.mark.parametrize("order", ["move 0101 0102", "move one two 0102"])
def test_in_the_tactical_game_too_move_takes_a_stack_or_several(order):
    session = land_game(table.scenario({"one": "tank@0101", "two": "rifles@0101"}, {}), "red")
    session.give("begin", order)
    assert moves(session) == [("one", "0102"), ("two", "0102")]


@pytest.mark.parametrize(
    ("name", "side", "units"),
    [("afrika-korps", "axis", ["5Pz", "Ariete"]), ("reverse-slope", "attacker", ["tank1"])],
)
def test_the_computer_orders_only_the_units_that_it_is_handed(name, side, units):
    session = land_game(name, side)
    if session.scenario.kind == "tactical":
        session.give("begin")
    session.delegate(units)
    assert moves(session) and {unit for unit, _ in moves(session)} <= set(units)
    assert (session.asking, session.sitting.match.turn) == (side, 1)


def test_a_computer_that_insists_on_another_unit_is_not_asked_for_ever(session, monkeypatch):
    orders = iter(["move C 0303", "move C 0303"])
    monkeypatch.setattr(session, "computer", lambda side: SimpleNamespace(order=lambda view: next(orders)))
    with pytest.raises(InputError, match="no order for those units"):
        session.delegate(["A"])


def test_a_stack_is_offered_only_hexes_that_all_can_reach_and_fit_in(tab):
    alone, stack = ({o["hex"] for o in tab.ask(*names)["offers"]} for names in (["A"], ["A", "B", "Boss"]))
    assert {"0604", "0302", "0106"} <= alone
    assert "0604" in stack and stack.isdisjoint({"0302", "0106"})
    assert "L8 (stacking)" in tab.ask("A", "B", hex="0302")["refusal"]


def test_the_odds_and_chances_are_told_before_the_roll(tab, session):
    tab.give("move 0602 0604", "end")
    answer = tab.ask("X")
    assert answer["picked"] == ["A", "B", "X"]
    assert answer["chances"] == [
        "12 against 4 is 3-1",
        "33% exchange",
        "33% defender back 2",
        "33% defender eliminated",
    ]
    assert tab.ask("A", "X")["chances"][0] == "6 against 4 is 1-1"
    assert "L3: C is not next to X" in tab.ask("C", "X")["refusal"]
    assert session.sitting.dice.rolled == 0


def test_a_loss_that_is_picked_takes_the_place_of_those_that_it_makes_needless():
    blue = {"A": "7-4 0605", "B": "2-4 0605", "C": "3-4 0605"}
    game = Sandbox(blue, {"X": "4-4 0606"}, rolls=[2]).play("choose on;end;attack A B C on X;end")
    aide = GAME.aide(game.match.view("blue"))
    assert aide.choice(["B", "C"], "").picked == ["B", "C"]
    assert [offer.orders for offer in aide.choice(["B", "C", "A"], "").offers] == [["lose A"]]


def test_the_main_button_does_not_promise_to_end_a_turn_that_has_an_advance_to_come():
    rules = {"automatic_victory": {}}
    game = Sandbox({"A": "7-4 0605"}, {"X": "1-4 0606", "Y": "1-1 0112"}, rules=rules).play("overrun A on X")
    assert GAME.aide(game.match.view("blue")).agenda().onward.label == "Go on to advances"
    assert GAME.aide(game.play("end").match.view("blue")).agenda().onward.label == "End turn"


def test_what_is_left_to_do_shrinks(tab):
    tab.give("move 0602 0604")
    assert list(tab.state["agenda"]["ready"]) == ["C", "D"]
    tab.give("end")
    assert (list(tab.state["agenda"]["ready"]), tab.state["agenda"]["owed"]) == (["A", "B"], ["X"])


@pytest.mark.parametrize("body", [{}, {"do": "dance"}, {"do": "give", "words": [1]}, {"picked": 3}])
@pytest.mark.parametrize("path", ["ask", "act"])
def test_a_malformed_click_gets_a_message(tab, path, body):
    assert "malformed" in tab.post(path, body).json["error"]


@pytest.mark.parametrize("game", ["operational", "river-crossing"])
def test_whatever_is_clicked_gets_an_answer_and_every_offer_is_legal(game):
    loaded = everything() if game == "operational" else games.load(game)
    session = land_game(loaded, games.game_of(loaded.kind).sides(loaded)[0], "human")
    luck, tried = Streams(1).stream(), set()
    players = {side: session.game.player(loaded, side, 1) for side in session.people}
    while (side := session.asking) and session.sitting.match.turn < 7:
        match = session.sitting.match
        aide, view = session.game.aide(match.view(side)), match.view(side)
        if ready := list(aide.agenda().ready) if luck.chance(0.4) else []:
            foes = view.in_sight() if game != "operational" else [u for u in view.units if u.side != side]
            picked = {luck.pick(ready), luck.pick([*ready, *(foe.name for foe in foes)])}
            for offer in luck.shuffled(aide.choice(sorted(picked), "0505").offers)[:1]:
                trial = session._copy()
                for order in offer.orders:
                    trial.give(order)
                tried.add(offer.orders[0].split()[0])
        session.sitting.give(match.standing_order or players[side].order(view))
    assert len(tried) > 2


def test_two_people_under_fog_must_say_that_they_are_alone(tmp_path):
    tab = tab_on(land_game("reverse-slope", "attacker", "human"), tmp_path / "game.json")
    assert "d-at1" not in tab.give("begin", "end").text
    assert "not your move" in tab.give("end").json["error"]
    seen = tab.act("sit").text
    assert "d-at1" in seen and "tank1" not in seen


@pytest.fixture
def airwar(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    return lambda line, typed="": CliRunner().invoke(main, line.split(), input=typed, catch_exceptions=False)


def test_a_game_moves_from_the_board_to_the_prompt(tab, session, airwar):
    tab.give("move 0602 0604", "end")
    assert "Must attack: A B" in airwar("play game.json").stdout
    assert json.loads(Path("game.json").read_text())["events"] == session.sitting.journal.events


def test_the_objectives_are_told_once_and_again_when_asked_for(airwar):
    begin = "play afrika-korps --side axis"
    told = airwar(begin, "end\nend\n").stdout
    assert "Turn 3 of 38" in told and told.count("Axis to win") == 1
    assert airwar(begin, "status\n").stdout.count("Axis to win") == 2


@pytest.mark.parametrize("post", ["", "--post"])
def test_a_saved_game_is_viewed_from_its_players_side(airwar, post):
    airwar(f"play reverse-slope --side defender --save game.json {post}")
    saved = Path("game.json").read_bytes()
    assert airwar("view game.json").stdout.strip() == "game-view.html"
    page = Path("game-view.html").read_text(encoding="utf-8")
    assert "d-at1" in page and "tank1" not in page and "the umpire</option>" not in page
    assert Path("game.json").read_bytes() == saved


def test_what_cannot_be_viewed_is_refused(airwar):
    airwar("play reverse-slope --side attacker --save game.json --post", "begin\nsend\n")
    Path("cut.json").write_text(Path("game.json").read_text()[:500])
    for arguments in ("game-letter-001.json", "cut.json", "game.json --run 1", "game.json --raid 1"):
        assert airwar(f"view {arguments}").exit_code == 2
    assert airwar("view game.json --out game.json --force").exit_code == 2
    assert "only at the prompt" in airwar("play game.json --web").stderr
