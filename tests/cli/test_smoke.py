"""Every command gets through on the built-in scenarios, cut to a day or a turn, and on each of their sides.

The slower commands take one scenario of each kind. With AIRWAR_SMOKE=all they take every one, in minutes.
"""

import json
import os
from datetime import timedelta
from pathlib import Path

import pytest
from click.testing import CliRunner

from airwar import games
from airwar.cli.main import main
from airwar.core.loader import built_ins

ALL = list(built_ins())
SOME = ALL if os.environ.get("AIRWAR_SMOKE") == "all" else ["zocchi-1968", "afrika-korps", "grant-crossroads"]
SHORT = {"operational": "calendar.turns=1", "tactical": "turns=2"}
PLAYING = {
    "air": ("help\nintelligence\ncheck\n", "The orders for week 1 are legal", "fly\n"),
    "land": ("help\nmap\nunits\nlegal\nlog\n", "Turn 1 of", "auto all\n"),
}
FEW = "--runs 2 --workers 1"


@pytest.fixture(autouse=True)
def empty_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def airwar(line, typed=""):
    done = CliRunner().invoke(main, line.split(), input=typed, catch_exceptions=False)
    assert done.exit_code == 0 and "error:" not in done.stderr, f"{line}\n{done.output}"
    return done.stdout


def about(name):
    """Its kind, its sides, and the arguments that name it and cut it short."""
    scenario = games.load(name)
    sides = games.game_of(scenario.kind).sides(scenario)
    short = f"end={scenario.start}" if scenario.kind == "air" else SHORT[scenario.kind]
    return scenario.kind, sides, f"{name} --set {short}"


@pytest.mark.parametrize("name", ALL)
def test_each_side_can_be_played(name):
    kind, sides, short = about(name)
    looking, answer, ending = PLAYING["air" if kind == "air" else "land"]
    for side in sides:
        assert answer in airwar(f"play {short} --side {side} --out {side}", looking + ending * (name in SOME))
        assert name not in SOME or "Verified" in airwar(f"replay {side} --verify")


@pytest.mark.parametrize("name", SOME)
def test_a_scenario_is_checked_run_and_shown(name):
    kind, sides, short = about(name)
    airwar(f"new mine --from {name}")
    assert "is a valid scenario" in airwar("check mine.yaml")
    assert json.loads(airwar(f"run {short} --out run --json"))["scenario"] == name
    forms = ["acmi", "geojson", "geojson-rfc7946", "csv"] if kind == "air" else ["csv"]
    for command in ["report", "view", *(f"export --format {form}" for form in forms)]:
        airwar(f"{command} run --out made --force")
        assert Path("made").stat().st_size > 1000
    if kind == "air":
        raid = json.loads(airwar("replay run --json"))["raids"][0]
        assert raid["target"] in airwar(f"replay run --raid {raid['raid']}")
        assert (
            json.loads(airwar(f"replay run --raid {raid['raid']} --refly 2 --workers 1 --json"))["trials"]
            == 2
        )
        if games.load(name).diary_rules:
            Path("diary.csv").write_text("date,targets,sorties\n1940-08-13,airfields,300\n")
            assert "date: 1940-08-13" in airwar(f"plan diary.csv --scenario {name}")
    else:
        for side in sides:
            assert "Turn 1" in airwar(f"replay run --turn 1 --side {side}")
            airwar(f"play {short} --side {side} --post --save {side}.json", "auto\n")
            assert Path(f"{side}-letter-001.json").exists()
    if kind == "operational":
        assert json.loads(airwar(f"odds 21 7 --scenario {name} --json"))["attack"] == 21


@pytest.mark.parametrize("name", SOME)
def test_a_scenario_is_studied(name):
    kind, _, short = about(name)
    assert json.loads(airwar(f"batch {short} {FEW} --out batch --json"))["runs"] == 2
    assert airwar("replay batch --run 2")
    studies = [f"compare {name} {short}"]
    if kind == "air":
        scenario = games.load(name)
        attackers = "works,plan" if scenario.board_game else "offensive,plan"
        defender, attacker = scenario.sides.names.defender, scenario.sides.names.attacker
        seats = f"--raf depth --luftwaffe {attackers}"
        if defender != "raf":
            seats = f"--player {defender}=depth --player {attacker}={attackers}"
        studies.append(f"tournament {short} {seats}")
        if scenario.record:  # two days, as the whole battle's record begins on its second
            studies.append(f"validate {name} --set end={scenario.start + timedelta(1)}")
    studies += [f"claims {short} --only C1"] if name.startswith("zocchi") else []
    for study in studies:
        assert json.loads(airwar(f"{study} {FEW} --json"))["failed"] == 0


def test_every_built_in_scenario_is_listed():
    assert [row["name"] for row in json.loads(airwar("scenarios --json"))["scenarios"]] == ALL


@pytest.mark.parametrize("command", main.list_commands(None))
def test_every_command_has_help(command):
    assert f"{command} [OPTIONS]" in airwar(f"{command} --help")
