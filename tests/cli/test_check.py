import json
import os
from functools import reduce

import pytest
from click.testing import CliRunner

from airwar import games
from airwar.cli.main import main
from airwar.core.errors import InputError

EXTENDS = "extends: battle-of-britain\n"
BOMB = "a: &a [x, x, x, x, x, x, x, x, x, x]\n" + "".join(
    f"{new}: &{new} [{', '.join([f'*{old}'] * 10)}]\n"
    for old, new in zip("abcdefgh", "bcdefghi", strict=True)
)


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def airwar(*words):
    return CliRunner().invoke(main, words)


def raid(**changes):
    keys = {"date": "1940-08-15", "time": "13:30", "target": "Kenley", "bombers": "{He 111: 30}"} | changes
    return "- {" + ", ".join(f"{key}: {value}" for key, value in keys.items()) + "}\n"


@pytest.mark.parametrize(("target", "escort"), [("London", "{Bf 109: 90}"), ("Birmingham", "{fighters: 30}")])
def test_a_sound_plan_has_no_warnings(tmp_path, target, escort):
    (tmp_path / "plan.yaml").write_text("raids:\n" + raid(target=target, escort=escort))
    result = airwar("check", "plan.yaml")
    assert (result.exit_code, result.output) == (0, "plan.yaml is a valid plan, with no warnings.\n")


@pytest.mark.parametrize(
    ("changes", "words"),
    [
        ({"target": "Coventry works", "escort": "{Bf 109: 30}"}, "escort out of range"),
        ({"target": "Liverpool", "escort": "{fighters: 30}"}, "but a Bf 109 reaches"),
        ({"target": "Newcastle", "bombers": "{Ju 87: 30}"}, "bombers out of range"),
        (
            {"route": "[Lyme Bay]", "rendezvous": "Wissant", "free_hunt": "{Bf 109: 9}"},
            "free hunt out of range",
        ),
        ({"escort": "{II./JG 77: 9, Bf 109: 9}"}, "escort.II./JG 77: escort out of range"),
        ({"bombers": "{He 111: 2000}"}, "too few aircraft"),
        ({"bombers": "{I./KG 2: 60}"}, "too few aircraft"),
        ({"date": "1940-08-20", "bombers": "{Ju 87: 9}"}, "none is operational"),
        ({"time": "23:00"}, "at night"),
        ({"date": "1940-10-01"}, "outside 1940-08-13 to 1940-08-31"),
        ({"target": "Maidstone"}, "landmark"),
        ({"height_ft": "40000"}, "ceiling"),
    ],
)
def test_what_cannot_work_is_a_warning_with_its_line(tmp_path, changes, words):
    (tmp_path / "plan.yaml").write_text("start: 1940-08-13\nend: 1940-08-31\nraids:\n" + raid(**changes))
    result = airwar("check", "plan.yaml")
    assert result.exit_code == 0
    assert result.stderr.startswith("warning: plan.yaml:4: ")
    assert words in result.stderr


def test_aircraft_on_one_raid_are_not_free_for_the_next(tmp_path):
    raids = [raid(time=time, bombers="{I./KG 2: 20}") for time in ("08:00", "09:00", "16:00")]
    (tmp_path / "plan.yaml").write_text("".join(raids))
    (warning,) = json.loads(airwar("check", "plan.yaml", "--json").stdout)["warnings"]
    assert (warning["file"], warning["line"]) == ("plan.yaml", 2)


def test_longer_endurance_brings_the_midlands_into_range(tmp_path):
    (tmp_path / "plan.yaml").write_text(raid(target="Coventry works", escort="{Bf 109: 30}"))
    assert "no warnings" in airwar("check", "plan.yaml", "--set", "fuel.endurance_scale=2").stdout


def test_a_diarys_warning_points_at_its_row(tmp_path):
    (tmp_path / "diary.csv").write_text("date,targets,sorties\n1940-08-14,Dover,90\n1940-08-15,London,9000\n")
    result = airwar("check", "diary.csv")
    assert result.exit_code == 0
    assert {line.split(": ")[1] for line in result.stderr.splitlines()} == {"diary.csv:3"}


@pytest.mark.parametrize("command", ["check", "run"])
@pytest.mark.parametrize(
    ("content", "words"),
    [
        (EXTENDS + "gunz: {scale: 2}", "bad.yaml:2: gunz: unknown key. Did you mean 'guns'?"),
        (EXTENDS + "units:\n  32 Squadron: {base: Bigin Hill}", "Did you mean 'Biggin Hill'?"),
        (EXTENDS + "units:\n  32 Squadron: {type: Huricane}", "Did you mean 'Hurricane'?"),
        (EXTENDS + "guns:\n  scale: -1", "bad.yaml:3: guns.scale: '-1'"),
        (EXTENDS + "guns:\n  scale: .nan", "bad.yaml:3: guns.scale: '.nan'"),
        (EXTENDS + "guns:\n  scale: NaN", "bad.yaml:3: guns.scale: 'NaN'"),
        (EXTENDS + "title: a\ntitle: b", "bad.yaml:3: duplicate key 'title'"),
        (EXTENDS + "start: 1940-02-30", "bad.yaml:2: start: '1940-02-30' is not a date"),
        ("extends: bad.yaml", "cycle"),
        ("", "empty"),
        ("\x00\x01\x02" * 9, "binary"),
        ("#" * 8_000_001, "over the limit"),
        (BOMB, "aliases"),
    ],
    ids=lambda value: value[-24:].encode("unicode_escape").decode(),
)
def test_a_bad_scenario_exits_2_and_writes_nothing(tmp_path, command, content, words):
    (tmp_path / "bad.yaml").write_text(content)
    result = airwar(command, "bad.yaml")
    assert result.exit_code == 2
    assert words in result.stderr
    assert os.listdir(tmp_path) == ["bad.yaml"]


@pytest.mark.parametrize("words", [("check", "plan.yaml"), ("run", "--plan", "plan.yaml")])
def test_every_error_of_a_plan_is_listed(tmp_path, words):
    faults = [
        {"target": "Kenly"},
        {"bombers": "{He 11: 3}"},
        {"time": "25:00"},
        {"hieght_ft": 1},
        {"date": "x"},
    ]
    (tmp_path / "plan.yaml").write_text("raids:\n" + "".join(raid(**fault) for fault in faults))
    result = airwar(*words)
    assert result.exit_code == 2
    assert [line.split(": ")[1] for line in result.stderr.splitlines()] == [
        f"plan.yaml:{n}" for n in range(2, 7)
    ]


def test_a_commander_is_checked_in_any_letter_case():
    assert "no warnings" in airwar("check", "battle-of-britain", "--set", "players.raf=Big-Wing").output
    misspelt = airwar("check", "battle-of-britain", "--set", "players.raf=dowdng")
    assert "there is no commander 'dowdng'. Did you mean 'dowding'?" in misspelt.stderr
    idle = ["--set", "players.luftwaffe=Plan", "--set", "offensive.effort=0.3"]
    assert "no effect while the plan is flown" in airwar("check", "battle-of-britain", *idle).stderr


def test_a_commander_misspelt_in_a_flag_is_not_blamed_on_the_file():
    said = airwar("run", "--set", "title=Another", "--raf", "dowdng").stderr
    assert said == "error: unknown player 'dowdng'. Did you mean 'dowding'?\n"


def test_a_deeply_nested_value_is_refused():
    with pytest.raises(InputError):
        games.load("battle-of-britain", {"title": reduce(lambda inner, _: [inner], range(600), [])})
