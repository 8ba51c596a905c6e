"""What release 0.1.0 wrote still opens whole. The expected figures are the files' own, not the rules'."""

import csv
import hashlib
import json
import tarfile
from functools import reduce
from pathlib import Path

import pytest
import yaml
from click.testing import CliRunner

from airwar import games
from airwar.cli.main import main
from airwar.core.errors import InputError
from airwar.core.journal import read_journal
from airwar.core.scenario import value_of
from airwar.notebook.saved import open as open_saved

ARCHIVE = Path(__file__).parents[1] / "fixtures" / "0.1.0" / "stored.tar.xz"
RUNS = ["air-run", "operational-run", "tactical-run"]


@pytest.fixture(autouse=True)
def unpacked(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    with tarfile.open(ARCHIVE) as archive:
        archive.extractall(filter="data")


@pytest.fixture
def later_rules(monkeypatch):
    for kind in ("air", "operational", "tactical"):
        monkeypatch.setattr(type(games.game_of(kind)), "model", "later")


def airwar(line, typed="", status=0):
    done = CliRunner().invoke(main, line.split(), input=typed, catch_exceptions=False)
    assert done.exit_code == status, done.output
    return done


def text(path):
    return Path(path).read_text(encoding="utf-8")


def rows(path):
    return list(csv.DictReader(text(path).splitlines()))


def test_the_archive_is_the_one_that_was_released():
    assert hashlib.sha256(ARCHIVE.read_bytes()).hexdigest()[:16] == "9a0246ea3a52f3c4"


@pytest.mark.parametrize("run", RUNS)
def test_a_run_opens_in_python_with_all_that_its_tables_held(run):
    result = open_saved(run)
    assert result.summary == json.loads(text(f"{run}/summary.json")) and result.winner in repr(result)
    for path in Path(run).glob("*.csv"):
        stored, now = rows(path), list(csv.DictReader(result.tables[path.stem].to_csv().splitlines()))
        assert [{column: row[column] for column in stored[0]} for row in now] == stored


@pytest.mark.parametrize("run", RUNS)
def test_a_run_is_reported_viewed_and_exported_under_any_rules(run, later_rules):
    logged = read_journal(Path(run))
    for command in ("report", "view", "export --format csv"):
        assert "warning" not in airwar(f"{command} {run}").stderr
    assert json.loads(text(f"{run}/summary.json"))["verdict"][:25] in text(f"{run}/report.html")
    assert logged.header["scenario"]["title"][-10:] in text(f"{run}/view.html")
    assert [row["kind"] for row in rows(f"{run}/events.csv")] == [event["kind"] for event in logged.events]


def test_an_air_run_tells_its_raids_and_flights(later_rules):
    listed, stored = json.loads(airwar("replay air-run --json").stdout)["raids"], rows("air-run/raids.csv")
    for column in ("raid", "target", "bombers", "raf_losses", "luftwaffe_losses", "outcome"):
        assert [str(raid[column]) for raid in listed] == [raid[column] for raid in stored]
    assert "Eastchurch" in airwar("replay air-run --raid 0813-0450-eastchurch").stdout
    airwar("export air-run --format acmi")
    assert text("air-run/tracks.acmi").count("Event=Destroyed") == len(rows("air-run/losses.csv"))
    assert "ReferenceTime=1940-08-12T23:00:00Z" in text("air-run/tracks.acmi")
    airwar("export air-run --format geojson")
    flights = json.loads(text("air-run/tracks.geojson"))["features"]
    assert (
        sum(each["properties"]["aircraft"] for each in flights if each["properties"]["side"] == "raf") > 1000
    )


@pytest.mark.parametrize(("run", "turns"), [("operational-run", 22), ("tactical-run", 10)])
def test_a_land_run_tells_its_turns(run, turns, later_rules):
    listed = json.loads(airwar(f"replay {run} --list --json").stdout)["turns"]
    assert [each["turn"] for each in listed] == [*range(1, turns + 1)]
    assert "Turn 2" in airwar(f"replay {run} --turn 2").stdout


@pytest.mark.parametrize("run", RUNS)
def test_a_run_verifies_for_as_long_as_its_model_is_ours(run):
    header = read_journal(Path(run)).header
    same = header["model"] == games.game_of(header["game"]).model
    found = json.loads(airwar(f"replay {run} --verify --json", status=0 if same else 1).stdout)
    assert found["verified"] if same else found["difference"]["what"] == "model"


@pytest.mark.parametrize(
    ("study", "words"),
    [
        ("air-batch", "43.9% to 100%"),
        ("tactical-batch", "8.93 to 20.4"),
        ("comparison", "guns.scale=2"),
        ("fit", "combat.raf_lethality"),
        ("validation", "CRPS"),
        ("sensitivity", "guns.scale"),
        ("tournament", "depth 100%"),
        ("claims", "C1"),
    ],
)
def test_a_study_is_reported_under_any_rules(study, words, later_rules):
    airwar(f"report {study} --out again.html")
    assert words in text("again.html")


@pytest.mark.parametrize(("batch", "kind"), [("air-batch", "air"), ("tactical-batch", "tactical")])
def test_a_run_of_a_batch_opens_with_its_own_figures_or_not_at_all(batch, kind):
    game, versions = games.game_of(kind), json.loads(text(f"{batch}/batch.json"))["inputs"]["version"]
    if game.study_model in versions:
        airwar(f"replay {batch} --run 2")
        summary, row = json.loads(text(f"{batch}/run-2/summary.json")), rows(f"{batch}/runs.csv")[1]
        assert (str(summary["seed"]), str(summary["margin"])) == (row["seed"], row["margin"])
    else:
        cause = "the computer player has changed" if game.model in versions else "the model differs"
        assert cause in airwar(f"replay {batch} --run 2", status=2).stderr
        assert not Path(batch, "run-2").exists()


def test_a_batch_of_other_rules_says_why_its_runs_are_not_played_again(later_rules):
    assert "the model differs" in airwar("replay air-batch --run 2", status=2).stderr
    assert not Path("air-batch/run-2").exists()


def test_a_fits_scenario_runs_on_a_row_of_its_posterior():
    airwar("run fit/scenario.yaml --out fitted")
    drawn, posterior = (
        read_journal(Path("fitted")).header["drawn"],
        yaml.safe_load(text("fit/posterior.yaml")),
    )
    assert tuple(drawn[key] for key in posterior) in zip(*posterior.values(), strict=True)
    assert [day["date"] for day in rows("fitted/daily.csv")] == ["1940-08-13", "1940-08-14"]


@pytest.mark.parametrize("file", ["fit/scenario.yaml", "extending.yaml"])
def test_a_fit_is_said_to_be_of_other_rules(file):
    Path("extending.yaml").write_text("extends: battle-of-britain\nposterior: {file: fit/posterior.yaml}\n")
    assert "a fit by airwar 0.1.0" in airwar(f"check {file}").stderr


def test_an_extension_may_still_remove_a_turn_that_a_built_in_schedule_had():
    key = "rules.replacements.sides.soviet.factors_per_turn"
    Path("s.yaml").write_text(
        "extends: stalingrad-1941\nrules: {replacements: {sides: {soviet: {factors_per_turn: {10: null}}}}}\n"
    )
    assert 10 not in value_of(games.load("s.yaml"), key)


def test_a_plan_flies_all_its_raids():
    airwar("run --plan plan.yaml --out planned")
    planned = [(str(raid["date"]), raid["target"]) for raid in yaml.safe_load(text("plan.yaml"))["raids"]]
    assert len(planned) == 16
    assert [(raid["date"], raid["target"]) for raid in rows("planned/raids.csv")] == planned


@pytest.mark.parametrize(
    ("game", "typed", "words"),
    [
        ("history-raf", "fly", "Week 2 of 2"),
        ("history-luftwaffe", "fly", "Week 1 of 1"),
        ("zocchi-raf", "fly", "Week 2 of 2"),
        ("operational", "auto all", "Turn 3 of 38"),
        ("tactical", "auto all", "Turn 3 of 12"),
    ],
)
def test_a_saved_game_goes_on_to_its_end_under_later_rules(game, typed, words, later_rules):
    before = json.loads(text(f"{game}.json"))["events"]
    done = airwar(f"play {game}.json --out finished", typed)
    assert words in done.stdout and "rules have changed" in done.stderr and "error" not in done.stderr
    events = read_journal(Path("finished")).events
    assert events[: len(before)] == before and events[-1]["kind"] == "verdict"
    assert "warning" not in airwar("replay finished").stderr


@pytest.mark.parametrize("game", ["zocchi-raf", "operational", "tactical", "ann"])
def test_a_game_that_is_saved_again_keeps_its_keys_and_its_journal(game):
    airwar(f"play {game}.json --save again.json")
    before, after = json.loads(text(f"{game}.json")), json.loads(text("again.json"))
    assert before.keys() <= after.keys()
    for key in before.keys() - {"scenario", "state", "model", "checksum"}:  # these may grow with the rules
        assert after[key] == before[key]


def test_an_operational_game_goes_on_without_choices_and_replays_from_its_first_order():
    same = json.loads(text("operational.json"))["model"] == games.game_of("operational").model
    airwar("play operational.json --out finished", "auto all")
    assert all(event.get("order") != "accept" for event in read_journal(Path("finished")).events)
    airwar("replay finished --verify", status=0 if same else 1)


def test_a_game_by_post_goes_on():
    assert "Turn 2 of 12" in airwar("play ann.json --read bob-letter-002.json", "end").stdout
    assert "Turn 2 of 12" in airwar("play bob.json --read ann-letter-003.json").stdout


RETIRED = "background.reconnaissance_loss"


@pytest.mark.parametrize("how", ["in a file", "by a setting"])
@pytest.mark.parametrize(
    ("base", "path", "value", "holds"),
    [
        (
            "battle-of-britain",
            ["units", "616 Squadron"],
            None,
            lambda s: not s.moves["616 to Coltishall"].units,
        ),
        ("battle-of-britain", ["parameters", RETIRED], None, lambda s: RETIRED not in s.parameters),
        ("battle-of-britain", ["posterior", RETIRED], None, lambda s: RETIRED not in s.posterior),
        (
            "battle-of-britain",
            ["parameters", RETIRED, "high"],
            0.2,
            lambda s: s.parameters[RETIRED].low == 0.005,
        ),
        (
            "stalingrad-1942",
            ["places", "Orel"],
            None,
            lambda s: len(s.rules.replacements.sides["axis"].cities) == 9,
        ),
    ],
)
def test_a_change_to_a_built_in_that_the_release_took_is_still_taken(base, path, value, holds, how):
    change = reduce(lambda inner, key: {key: inner}, reversed(path), value)
    Path("mine.yaml").write_text(yaml.safe_dump({"extends": base, **change}), encoding="utf-8")
    scenario = games.load("mine.yaml") if how == "in a file" else games.load(base, {".".join(path): value})
    assert holds(scenario)
    assert games.run(scenario).summary["winner"]


def test_a_move_of_a_unit_that_never_was_is_still_refused():
    settings = {"units.616 Squadron": None, "moves.616 to Coltishall.units": ["617 Squadron"]}
    with pytest.raises(InputError, match="unknown unit '617 Squadron'"):
        games.load(settings=settings)
