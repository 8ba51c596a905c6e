import json

import pytest
from click.testing import CliRunner

from airwar import games
from airwar.cli.main import main
from airwar.core.errors import InputError
from airwar.study.claims import claims, verdict
from airwar.study.tournament import solve, tournament


@pytest.mark.parametrize(
    ("matrix", "value", "luftwaffe", "raf"),
    [
        ([[1, 0], [0, 1]], 0.5, [0.5, 0.5], [0.5, 0.5]),
        ([[0.9, 0.2], [0.3, 0.6]], 0.48, [0.3, 0.7], [0.4, 0.6]),
        ([[0.9, 0.4], [0.3, 0.1]], 0.4, [1, 0], [0, 1]),
        ([[0.5, 0, 1], [1, 0.5, 0], [0, 1, 0.5]], 0.5, [1 / 3] * 3, [1 / 3] * 3),
        ([[0, 0], [0, 1]], 0, [0, 1], [1, 0]),
    ],
)
def test_best_mixtures_match_the_analytic_answers(matrix, value, luftwaffe, raf):
    best = solve(matrix)
    assert [best.value, *best.attacker, *best.defender] == pytest.approx([value, *luftwaffe, *raf], abs=1e-5)


def test_the_command_gives_a_table_a_heat_map_and_the_gain_over_random(tmp_path):
    sides = ["--raf", "depth,random", "--luftwaffe", "works", "--luftwaffe", "random"]
    ran = CliRunner().invoke(
        main, ["tournament", *sides, "--runs", "4", "--workers", "1", "--json", "--out", "out"]
    )
    summary = json.loads(ran.stdout)
    cells = {(cell["luftwaffe"], cell["raf"]): cell for cell in summary["table"]}
    assert cells["works", "random"]["chance"] == 1 and cells["works", "random"]["low"] == pytest.approx(
        0.51, abs=0.01
    )
    assert cells["random", "depth"]["chance"] == 0
    assert summary["value"]["low"] <= summary["value"]["chance"] <= summary["value"]["high"]
    assert summary["best_mix"]["luftwaffe"] == {"works": 1, "random": 0}
    assert [row["commander"] for row in summary["over_random"]] == ["works", "depth"]
    assert (tmp_path / "out/chart.png").read_bytes().startswith(b"\x89PNG")
    assert len((tmp_path / "out/games.csv").read_text().splitlines()) == 1 + 4 * 4


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        ({"scenario": "afrika-korps"}, "not an air scenario"),
        ({"raf": ["deep"]}, "Did you mean 'depth'"),
        ({"runs": 1}, "--runs"),
    ],
)
def test_a_tournament_refuses_bad_input(arguments, words):
    with pytest.raises(InputError, match=words):
        tournament(**arguments, workers=1)


@pytest.mark.parametrize(
    ("low", "high", "above", "below", "word"),
    [
        (1, 2, 0, None, "supported"),
        (-1, 2, 0, None, "undecided"),
        (-2, -1, 0, None, "refuted"),
        (-2, -1, None, 0, "supported"),
        (0.4, 0.6, 0.35, 0.65, "supported"),
        (0.4, 0.7, 0.35, 0.65, "undecided"),
        (0.7, 0.9, 0.35, 0.65, "refuted"),
    ],
)
def test_a_verdict_follows_the_interval(low, high, above, below, word):
    assert verdict(low, high, above, below) == word


def test_every_claim_gets_a_verdict_an_effect_and_its_assumptions(tmp_path):
    short = ["--set", "end=1940-08-19", "--runs", "2", "--workers", "1"]
    ran = CliRunner().invoke(main, ["claims", *short, "--out", str(tmp_path / "out")], catch_exceptions=False)
    found = json.loads((tmp_path / "out/claims.json").read_text())["summary"]["claims"]
    assert ran.exit_code == 0 and [claim["claim"] for claim in found] == [f"C{n}" for n in range(1, 11)]
    for claim in found:
        assert f"{claim['claim']}: {claim['verdict']}" in ran.stdout and claim["assumes"]
        assert all(effect["low"] <= effect["mean"] <= effect["high"] for effect in claim["effects"])


@pytest.mark.parametrize(("points", "word"), [(20, "supported"), (300, "refuted")])
def test_a_verdict_comes_from_the_games_played(points, word):
    scenario = games.load("zocchi-1968", {"board_game.works_points": points})
    assert claims(scenario, 10, only=["c8"], workers=1).summary["claims"][0]["verdict"] == word


@pytest.mark.parametrize(
    ("arguments", "words"),
    [({"only": ["C11"]}, "unknown claim"), ({"scenario": "battle-of-britain"}, "board game")],
)
def test_claims_refuses_bad_input(arguments, words):
    with pytest.raises(InputError, match=words):
        claims(**arguments)


@pytest.mark.parametrize("command", ["tournament", "claims"])
def test_the_warnings_of_check_are_given(airwar, command):
    line = "battle-of-britain --set end=1940-09-20"
    warning = airwar(f"check {line}").stderr.splitlines()[0]
    assert warning in airwar(f"{command} {line} --runs 1", code=2).stderr
