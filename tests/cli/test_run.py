"""`airwar run`, as other people's scripts will use it."""

import csv
import json
import subprocess
import sys
from pathlib import Path

import pytest
from click.testing import CliRunner

from airwar.cli.main import main
from airwar.core.journal import read_journal

SHORT = ("--set", "end=1940-08-15")
COLUMNS = {
    "daily": "date raf_sorties luftwaffe_sorties raf_losses raf_ground_losses luftwaffe_losses "
    "raf_serviceable luftwaffe_serviceable raf_pilots",
    "raids": "raid date time target bombers fighters raf_losses luftwaffe_losses",
    "losses": "date time raid unit type cause place crew",
    "sorties": "date raid unit aircraft",
    "units": "date unit base aircraft",
}
SUMMARY = (
    "format scenario seed winner journal_digest days "
    "raf_sorties luftwaffe_sorties raf_losses luftwaffe_losses"
)
PLAN = "raids:\n- {date: 1940-08-13, time: 13:30, target: kenley, bombers: {do 17: 9}}\n"


@pytest.fixture(autouse=True)
def empty_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def run(*arguments, status=0):
    done = CliRunner().invoke(main, ["run", *arguments], catch_exceptions=False)
    assert done.exit_code == status, done.output
    return done


def rows(path):
    return list(csv.DictReader(Path(path).read_text(encoding="utf-8").splitlines()))


def test_a_bare_run_says_who_won_by_how_much_and_the_losses_week_by_week():
    done = run()
    [folder] = Path("outputs").iterdir()
    summary, days = json.loads((folder / "summary.json").read_text()), rows(folder / "daily.csv")
    assert summary["verdict"] in " ".join(done.stdout.split()) and str(abs(summary["margin"])) in done.stdout
    lines = [line.replace(",", "").split() for line in done.stdout.splitlines()]
    for week in "12345":
        losses = [sum(int(d[f"{s}_losses"]) for d in days if d["week"] == week) for s in ("raf", "luftwaffe")]
        assert any({week, *map(str, losses)} <= set(line) for line in lines)
    assert str(folder) in done.stderr


def test_json_is_one_object_alone_and_the_folder_holds_the_promised_files():
    summary = json.loads(run(*SHORT, "--seed", "7", "--json", "--out", "here").stdout)
    assert summary == json.loads(Path("here/summary.json").read_text())
    assert set(SUMMARY.split()) <= set(summary) and (summary["seed"], summary["days"]) == (7, 3)
    for name, columns in COLUMNS.items():
        assert set(columns.split()) <= set(rows(f"here/{name}.csv")[0])
    logged = read_journal(Path("here"))
    assert logged.digest == summary["journal_digest"] and logged.header["scenario"]["end"] == "1940-08-15"


def test_a_result_is_never_overwritten_without_force():
    run(*SHORT, "--out", "here")
    before = Path("here/summary.json").read_text()
    assert "--force" in run(*SHORT, "--seed", "2", "--out", "here", status=2).stderr
    assert Path("here/summary.json").read_text() == before
    run(*SHORT, "--seed", "2", "--out", "here", "--force")
    assert json.loads(Path("here/summary.json").read_text())["seed"] == 2


def test_with_no_out_each_run_gets_a_new_folder():
    run(*SHORT)
    run(*SHORT)
    assert len(list(Path("outputs").iterdir())) == 2


def test_a_typed_plan_flies_at_half_past_one():
    Path("plan.yaml").write_text(PLAN)
    run("--plan", "plan.yaml", "--out", "here")
    [raid] = rows("here/raids.csv")
    assert (raid["time"], raid["target"]) == ("13:30", "Kenley")


@pytest.mark.parametrize(
    ("words", "flown"),
    [((), True), (("--luftwaffe", "offensive"), False), (("--set", "players.luftwaffe=offensive"), False)],
)
def test_a_plan_replaces_the_scenarios_commander_unless_one_is_named_with_it(words, flown):
    Path("plan.yaml").write_text(PLAN)
    Path("led.yaml").write_text("extends: battle-of-britain\nplayers: {luftwaffe: offensive}\n")
    run("led.yaml", "--plan", "plan.yaml", "--set", "end=1940-08-19", *words, "--out", "here")
    assert (len(rows("here/raids.csv")) == 1) == flown


def test_a_scenario_file_and_set_give_the_same_campaign():
    Path("mine.yaml").write_text("extends: battle-of-britain\nend: 15 Aug 1940\nguns: {scale: 1e1}\n")
    run("mine.yaml", "--out", "file")
    run(*SHORT, "--set", "guns.scale=10", "--out", "set")
    assert rows("file/losses.csv") == rows("set/losses.csv")


def test_every_error_is_listed_with_its_file_and_line_and_nothing_is_written():
    Path("mine.yaml").write_text(
        "extends: battle-of-britain\n"
        "radar: {range_scael: 2}\n"
        "guns: {scale: -1}\n"
        "fuel: {reserve_min: nan}\n"
        "units: {74 Squadron: {base: Hornchurc, type: Spitfir}}\n"
        "end: 1940-09-31\n"
        "guns: {scale: 2}\n"
    )
    done = run("mine.yaml", status=2)
    wanted = {
        "'range_scale'": 2,
        "'-1'": 3,
        "'nan'": 4,
        "'Hornchurch'": 5,
        "'Spitfire'": 5,
        "date": 6,
        "duplicate": 7,
    }
    for words, line in wanted.items():
        assert any(f"mine.yaml:{line}: " in error and words in error for error in done.stderr.splitlines()), (
            words
        )
    assert done.stdout == "" and list(Path().iterdir()) == [Path("mine.yaml")]


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        (["battle-of-britian"], "Did you mean 'battle-of-britain'?"),
        (["--set", "guns.scael=2"], "Did you mean 'scale'?"),
        (["--set", "guns.scale"], "KEY=VALUE"),
        (["--set", "end=1940-08-12"], "lasts 1 to"),
        (["--seed", "-1"], "--seed"),
        (["--plan", "gone.yaml"], "gone.yaml: no such file"),
        (["--plan", "a.yaml", "--diary", "b.csv"], "Give one"),
        (["--raf", "dowdin"], "Did you mean 'dowding'?"),
    ],
    ids=lambda value: " ".join(value) if isinstance(value, list) else "",
)
def test_a_bad_argument_exits_2_with_its_mend(arguments, words):
    assert words in run(*arguments, status=2).stderr
    assert list(Path().iterdir()) == []


def test_a_land_game_is_played_without_loading_the_air_engine():
    for words in (["river-crossing", "--side", "attacker", "--save", "game.json"], ["game.json"]):
        command = [sys.executable, "-X", "importtime", "-m", "airwar", "play", *words]
        done = subprocess.run(command, input="quit\n", check=True, capture_output=True, text=True)
        assert "airwar.land." in done.stderr and "airwar.air." not in done.stderr


def test_help_loads_no_heavy_library():
    command = [sys.executable, "-X", "importtime", "-m", "airwar", "--help"]
    done = subprocess.run(command, check=True, capture_output=True, text=True)
    imported = {line.split("|")[-1].strip() for line in done.stderr.splitlines()}
    assert "click" in imported and "run" in done.stdout
    assert imported.isdisjoint({"matplotlib", "networkx", "numpy", "pydantic", "scipy", "simpy", "jinja2"})


def test_a_saved_game_given_as_a_scenario_is_sent_to_play():
    saved = Path(__file__).parents[1] / "fixtures" / "air-saved-game-1.json"
    result = CliRunner().invoke(main, ["run", str(saved)])
    assert result.exit_code == 2
    assert "Open it with 'airwar play'" in result.stderr
