"""The search for a side's best strategy."""

import csv
import json
from pathlib import Path

import pytest

from airwar import InputError, games, optimise
from airwar.core.files.yamlfile import dump_yaml
from airwar.core.scenario import value_of
from airwar.study import optimise as module
from airwar.study.running.trials import Played
from tests.air.small import campaign, events
from tests.study.helpers import FIXTURES, break_off, files
from tests.study.hill import Hill

TINY = module.Budget(generations=2, population=4, seeds=1, final_seeds=2, fresh_seeds=3)
DAY = {
    "end": "1940-08-13",
    "victory.days": 1,
    "control.patrol_sorties_per_day": 0,
    "offensive.days_per_week": 7,
}


@pytest.fixture(autouse=True)
def tiny(monkeypatch):
    monkeypatch.setattr(module, "QUICK", TINY)
    monkeypatch.setitem(games._MODULES, "hill", "tests.study.hill")


def hill(side):
    return Hill(kind="hill", name="hill", best_for=side)


@pytest.mark.parametrize("side", ["raf", "luftwaffe"])
def test_it_finds_a_known_best_and_measures_the_true_gain(side):
    found = optimise(hill(side), side=side, workers=1)
    assert value_of(games.load(found.folder / "scenario.yaml"), "x") == pytest.approx(3, abs=0.3)
    assert found.summary["commander"] == "better"
    assert found.summary["gain"]["mean"] == pytest.approx(25, abs=0.2)
    assert [(row["choice"], round(row["mean"])) for row in found.summary["choices"]] == [
        ("the x", 25),
        ("the y", 0),
    ]


def test_it_finds_a_gain_that_lies_only_at_the_end_of_a_range():
    found = optimise(hill("raf").model_copy(update={"cairn": 100}), side="raf", workers=1)
    assert value_of(games.load(found.folder / "scenario.yaml"), "y") == 0
    assert found.summary["gain"]["mean"] >= 100
    assert {row["choice"]: row["changed"] for row in found.summary["choices"]} == {
        "the y": True,
        "the x": False,
    }


def test_no_candidate_lies_outside_the_ranges_though_the_scenario_does():
    found = optimise(hill("raf").model_copy(update={"y": 99}), side="raf", quick=True, workers=1)
    tried = list(csv.DictReader((found.folder / "candidates.csv").read_text().splitlines()))
    assert {row["stage"] for row in tried} > {"Commanders", "Final"}
    assert all(0 <= float(row["y"]) <= 10 for row in tried)


def test_candidates_meet_the_same_seeds_and_the_winner_is_measured_on_others(monkeypatch):
    stages, run = {}, module.Bench.run

    def spy(bench, trials, total, stage):
        for trial in trials:
            stages.setdefault(stage, {}).setdefault(repr(trial[1:]), set()).add(trial.seed)
        return run(bench, trials, total, stage)

    monkeypatch.setattr(module.Bench, "run", spy)
    optimise(hill("raf"), side="raf", quick=True, workers=1)
    seeds = {stage: {frozenset(met) for met in candidates.values()} for stage, candidates in stages.items()}
    assert all(len(sets) == 1 for sets in seeds.values()) and len(seeds) == 6
    (fresh,), searched = (
        seeds.pop("Fresh seeds"),
        [met for stage, (met,) in seeds.items() if stage != "Choices"],
    )
    assert not any(fresh & met for met in searched)


def test_it_resumes_to_the_same_files():
    asked = {"side": "raf", "quick": True}
    optimise(hill("raf"), **asked, out="whole", workers=1)
    break_off(optimise, 5, hill("raf"), **asked, out="broken")
    optimise(hill("raf"), **asked, out="broken", resume=True, workers=1)
    assert files("broken") == files("whole")
    assert (
        optimise(hill("raf"), **asked, seed=2, workers=1).summary["settings"]
        != json.loads(files("whole")["optimise.json"])["summary"]["settings"]
    )


def test_each_side_answers_the_other_and_the_files_can_be_flown_and_edited(airwar):
    sets = [f"--set={key}={value}" for key, value in DAY.items()]
    said = airwar("optimize --side Luftwaffe --quick --workers 2 --out german", *sets).stdout
    assert "fresh seeds" in said and "bombers" in said and "Which choices matter" in said
    german, by_hand = games.load("german/scenario.yaml"), games.load("german/edited.yaml")
    assert (
        german.offensive.days_per_week == 7 and "days_per_week" not in Path("german/settings.csv").read_text()
    )
    assert (german.players["luftwaffe"], by_hand.players["luftwaffe"]) == ("offensive", "plan")
    assert games.outcome(by_hand, 1).summary["luftwaffe_sorties"] > 100
    of_the_diary = {"sorties": None, "activity": "", "basis": ""}
    assert by_hand.plan.days == {german.start: german.plan.days[german.start].model_copy(update=of_the_diary)}

    airwar("optimise german/scenario.yaml --side raf --quick --workers 1 --out british")
    british = games.load("british/scenario.yaml")
    assert (british.offensive, british.players["luftwaffe"]) == (german.offensive, "offensive")
    guns = {
        row["name"]: int(row["heavy"])
        for row in csv.DictReader(Path("british/guns.csv").read_text().splitlines())
    }
    assert sum(guns.values()) == sum(battery.heavy for battery in german.guns.sites.values())
    assert {
        name: battery.heavy for name, battery in games.load("british/edited.yaml").guns.sites.items()
    } == guns
    assert "guns" in Path("british/report.html").read_text()
    airwar("report british --force")


@pytest.mark.parametrize(("threshold", "said"), [(0, True), (0.5, False)])
def test_a_strategy_says_when_opposition_is_not_judged(threshold, said):
    found = games.load("battle-of-britain", {"victory.threshold_opposition": threshold})
    words = games.game_of("air").strategy(found, "luftwaffe", []).words
    assert any("never flies" in line for line in words) == said


def test_the_guns_to_edit_stand_as_the_strategy_has_them_in_every_week(tmp_path):
    moves = {2: {"London": {"heavy": 200}, "Kenley": {"heavy": 0}}}
    found = campaign(days=14, settings={"guns.moves": moves, "guns.shift.share": 0.3})
    run = games.run(found, 1)
    written = games.game_of("air").strategy(found, "raf", run.events).files
    for name, text in (written | {"scenario.yaml": dump_yaml(found.model_dump(mode="json"))}).items():
        (tmp_path / name).write_text(text, encoding="utf-8")
    placed = events(run, "guns_placed")
    assert placed[0]["sites"] != placed[1]["sites"]
    assert events(games.run(tmp_path / "edited.yaml", 1), "guns_placed") == placed


@pytest.mark.parametrize(
    ("scenario", "asked", "mend"),
    [
        ("battle-of-britain", {"side": "luftwafe"}, "Did you mean 'luftwaffe'"),
        ("battle-of-britain", {"side": "raf", "players": {"RAF": "depth"}}, "only the other side's"),
        ("battle-of-britain", {"side": "luftwaffe", "hold": ["offensive"]}, "left to search"),
        ("zocchi-1968", {"side": "raf"}, "no 'search' section"),
        ("afrika-korps", {"side": "axis"}, "no 'search' section"),
    ],
)
def test_what_cannot_be_searched_is_refused(scenario, asked, mend):
    with pytest.raises(InputError, match=mend):
        optimise(scenario, **asked)


def test_a_stored_search_opens(airwar):
    airwar("report --out page.html", str(FIXTURES / "search"))
    assert "It relieves a squadron that has lost" in Path("page.html").read_text()


def test_the_typical_verdict_is_of_the_commonest_ending():
    endings = [
        ("strength", -30),
        ("strength", -20),
        ("opposition", -15),
        ("strength", -10),
        ("opposition", -5),
    ]
    runs = [{"winner": "luftwaffe", "decided_by": measure, "margin": margin} for measure, margin in endings]
    assert module._typical(list(map(Played, runs))).summary["margin"] == -20
