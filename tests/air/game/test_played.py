"""A person at the air game: the orders file, saving and resuming."""

import json
import shutil
from pathlib import Path

import pytest
from click.testing import CliRunner

from airwar.cli.main import main
from airwar.core.files.jsonfile import json_text
from airwar.core.journal import read_journal

FIXTURE = Path(__file__).parents[2] / "fixtures" / "air-saved-game-1.json"
SHORT = ["--set", "end=1940-09-02"]


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def airwar(*arguments, typed=""):
    return CliRunner().invoke(main, arguments, input=typed, catch_exceptions=False)


def begin(side="luftwaffe", typed="", *more):
    return airwar("play", "zocchi-1968", "--side", side, *SHORT, "--save", "game.json", *more, typed=typed)


def rewrite(change):
    document = json.loads(Path("game.json").read_text())
    change(document)
    Path("game.json").write_text(json_text(document))


@pytest.mark.parametrize(
    "game",
    [
        ["zocchi-1968", "--side", "luftwaffe", *SHORT],
        ["zocchi-1968", "--side", "raf", *SHORT],
        ["battle-of-britain", "--side", "raf", "--set", "end=1940-08-21"],
    ],
)
def test_a_resumed_game_ends_as_an_unbroken_one_does_and_verifies(game):
    airwar("play", *game, "--out", "whole", typed="fly\n" * 3)
    stopped = airwar("play", *game, "--save", "game.json", typed="fly\nquit\n")
    assert "airwar play game.json" in stopped.stderr
    finished = airwar("play", "game.json", "--out", "resumed", typed="fly\n" * 2)
    assert finished.exit_code == 0 and "Week 2 of" in finished.stdout
    assert read_journal(Path("resumed")).digest == read_journal(Path("whole")).digest
    assert airwar("replay", "resumed", "--verify").exit_code == 0


def test_the_orders_file_is_what_flies_and_its_faults_come_with_their_lines():
    begin()
    orders = Path("game-week-1.yaml")
    text = "week: 1\nraids:\n- date: 14 Aug 1940\n  time: 13:30\n  target: Lundon\n  bombers: {KG 53: 500}\n"
    orders.write_text(text)
    refused = airwar("play", "game.json", typed="fly\n")
    assert "game-week-1.yaml:5" in refused.stderr and "Did you mean 'London'" in refused.stderr
    assert orders.read_text() == text and "Week 2" not in refused.stdout

    orders.write_text(text.replace("Lundon", "london"))
    flown = airwar("play", "game.json", typed="check\nfly\n")
    assert "500 are asked for on 1940-08-14, and 80 can fly" in flown.stderr
    assert "0814-1330-london" in flown.stdout and "Week 2 of 3" in flown.stdout


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("week: 2\nraids: []", "Write 'week: 1'"),
        ("format: 9\nweek: 1", "newer than this airwar"),
        ("week: 1\nraid: []", "Did you mean 'raids'"),
        ("- a list", "block of 'key: value'"),
    ],
)
def test_a_bad_orders_file_loses_nothing(text, words):
    begin()
    Path("game-week-1.yaml").write_text(text)
    result = airwar("play", "game.json", typed="fly\nnonsense\ndraft ports\ncheck\n")
    assert words in result.stderr and "unknown command" in result.stderr
    assert "are legal" in result.stdout and "Dover" in Path("game-week-1.yaml").read_text()


def test_the_german_is_not_told_the_british_secrets():
    shown = begin().stdout + Path("game-week-1.yaml").read_text()
    assert "Merlin" not in shown and "engines" not in shown and "Spitfires 1" not in shown


def test_as_the_raf_a_person_sets_guns_works_and_doctrine_each_week():
    begin("raf", "fly\n", "--opponent", "ports")
    Path("game-week-2.yaml").write_text(
        "week: 2\ndoctrine: big-wing\nguns: {Preston: {heavy: 1279}}\n"
        "works: {Spitfire 1: Blackpool, Hurricane 6: Yeovil}\n"
    )
    airwar("play", "game.json", "--out", "done", typed="fly\nfly\n")
    events = read_journal(Path("done")).events
    assert [e["sites"] for e in events if e["kind"] == "guns_placed"][1:] == [{"Preston": [1279, 0]}] * 2
    assert [e["works"]["Spitfire 1"] for e in events if e["kind"] == "orders" and "works" in e][
        1
    ] == "Blackpool"
    wings = [e["t"] for e in events if e["kind"] == "scramble" and e["orders"][0]["rally"]]
    assert wings and min(wings) > 7 * 1440


def test_the_german_who_flies_his_draft_of_the_history_orders_the_plans_raids():
    day = ["--set", "end=1940-08-13"]
    airwar("play", "battle-of-britain", "--side", "luftwaffe", *day, "--out", "played", typed="fly\n")
    airwar("run", *day, "--out", "planned")
    played, planned = (
        [
            (e["raid"], e["attack"], e["height_ft"])
            for e in read_journal(Path(run)).events
            if e["kind"] == "raid"
        ]
        for run in ("played", "planned")
    )
    assert played == planned and len(played) > 10


def test_the_way_back_into_a_game_can_be_pasted_into_a_shell():
    stopped = airwar("play", "zocchi-1968", "--side", "raf", "--save", "my game.json", typed="exit\nfly\n")
    assert "airwar play 'my game.json'" in stopped.stderr and "Week 2" not in stopped.stdout


def test_games_given_no_paths_each_get_their_own():
    for _ in range(2):
        airwar("play", "zocchi-1968", "--side", "raf", "--set", "end=1940-08-13", typed="fly\n")
    names = {path.name for path in Path("outputs").iterdir() if path.suffix != ".yaml"}
    assert names == {f"zocchi-1968-{end}" for end in ("raf.json", "raf-2.json", "played", "played-2")}


def test_nothing_is_overwritten_without_force():
    begin()
    assert begin().exit_code == 2
    assert begin("luftwaffe", "", "--force").exit_code == 0


@pytest.mark.parametrize(
    ("change", "words"),
    [
        (lambda game: game.update(format=3), "newer than this airwar"),
        (lambda game: game.update(opponent="os:system"), "can't name code"),
        (lambda game: game["state"]["units"].popitem(), "not the scenario's"),
        (lambda game: game["state"].update(engines=-1), "engines"),
        (lambda game: game.update(events=[]), "'begin' line is damaged"),
        (lambda game: game["events"].append({"t": 1}), "not an event with 't' and 'kind'"),
        (lambda game: game["scenario"]["rules"].update(a1_length="history"), "not a game that airwar saved"),
    ],
)
def test_a_bad_saved_game_is_refused(change, words):
    begin()
    rewrite(change)
    result = airwar("play", "game.json")
    assert result.exit_code == 2 and words in result.stderr


def test_a_game_saved_in_format_1_opens_with_its_state_whatever_the_rules_now_are():
    shutil.copy(FIXTURE, "game.json")
    result = airwar("play", "game.json", "--out", "done", typed="fly\n")
    assert result.exit_code == 0 and "Week 2 of 2" in result.stdout
    assert any(
        "London" in line and "wrecked" in line for line in result.stdout.split("as the crews")[0].splitlines()
    )
