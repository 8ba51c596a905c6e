import json
from collections import Counter

import pytest
from click.testing import CliRunner

from airwar.cli.main import main
from tests.land.operational.sandbox import Sandbox


def ask(words):
    return CliRunner().invoke(main, ["odds", *words.split()])


def answer(words):
    return json.loads(ask(f"{words} --json").stdout)


def test_60_against_a_doubled_10_is_a_sure_win_that_risks_20():
    found = answer("60 10 --doubled")
    assert (found["odds"], found["risk"]) == ("3-1", 20)
    assert found["results"] == pytest.approx({"AE": 0, "AB": 0, "EX": 1 / 3, "DB": 1 / 3, "DE": 1 / 3})
    assert "60 against 20 is 3-1." in ask("60 7-10-4 --doubled").stdout


@pytest.mark.parametrize(
    ("words", "odds"), [("8 26", "1-4"), ("21 2-3-6", "7-1"), ("3:1", "3-1"), ("1 0", "7-1")]
)
def test_the_column(words, odds):
    assert answer(words)["odds"] == odds


@pytest.mark.parametrize(
    ("words", "says"),
    [
        ("4 26", "1-7"),
        ("0 3", "L4"),
        ("0 0", "L4"),
        ("3", "give the attack and the defence"),
        ("3.5 1", "'3.5' won't do"),
        ("9999999999 1", "below a million"),
        ("--cheapest", "only the stack"),
        ("--cheapest 1 1 1 1 1 1 1", "at most 6"),
        ("3 1 --scenario grant-crossroads", "not an operational game"),
    ],
)
def test_bad_questions_exit_2(words, says):
    result = ask(f"{words} --json")
    assert (result.exit_code, result.stdout) == (2, "")
    assert says in result.stderr


def test_the_cheapest_sure_attack_on_a_lone_7_10_4_behind_a_river():
    plan = answer("--cheapest 7-10-4 --doubled")["cheapest"]
    assert (plan["factors"], plan["risk"], plan["soak_off"]) == (60, 20, None)


def test_the_cheapest_sure_attack_soaks_off_when_a_2_3_6_joins_it():
    plan = answer("--cheapest 7-10-4+2-3-6 --doubled")["cheapest"]
    battles = [(plan[key]["attack"], plan[key]["odds"], *plan[key]["on"]) for key in ("soak_off", "main")]
    assert (plan["risk"], battles) == (4, [(4, "1-5", "7-10-4"), (42, "7-1", "2-3-6")])


@pytest.mark.parametrize("attackers", [(2,), (3, 2), (4, 4), (7, 4, 4), (9, 9, 4), (20, 9, 9)])
def test_the_calculator_agrees_with_six_real_battles(attackers):
    results, lost = Counter(), Counter()
    for roll in range(1, 7):
        blue = {f"B{n}": f"{factors}-4 0605" for n, factors in enumerate(attackers)}
        game = Sandbox(blue, {"X": "4-4 0606", "Y": "3-4 0606"}, rolls=[roll])
        results[game.play("end; attack 0605 on 0606; end").battle["result"]] += 1 / 6
        for loss in game.events("loss"):
            lost[loss["side"]] += loss["strength"] / 6
    found = answer(f"{'+'.join(f'{factors}-4' for factors in attackers)} 4+3")
    assert {r: chance for r, chance in found["results"].items() if chance} == pytest.approx(dict(results))
    assert found["expected_losses"] == pytest.approx({"attacker": lost["blue"], "defender": lost["red"]})


def test_odds_may_be_given_as_they_are_printed():
    assert "3 against 1 is 3-1." in CliRunner().invoke(main, ["odds", "3-1"]).stdout


def test_an_attack_and_a_defence_are_not_taken_for_a_stack():
    result = CliRunner().invoke(main, ["odds", "60", "10", "--cheapest"])
    assert (result.exit_code, "only the stack" in result.stderr) == (2, True)
