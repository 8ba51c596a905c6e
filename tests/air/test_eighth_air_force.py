"""The second campaign, which is data alone."""

import re
from collections import Counter
from datetime import date
from pathlib import Path
from statistics import fmean

import pytest
from click.testing import CliRunner

import airwar
from airwar import games
from airwar.cli.main import main
from tests.air.small import assert_conserved, events

DAY = "1944-01-20"
NAMES_OF_1940 = r"\b(RAF|British|Britain|Fighter Command|Observer Corps|[Dd]owding)\b"


@pytest.fixture(scope="module")
def eighth():
    return airwar.load("eighth-air-force")


def one_raid(scenario, target, escort, day=DAY, seeds=12):
    """The mean of each daily figure, for 300 bombers in fine weather."""
    order = {"date": day, "time": "13:00", "time_marks": "target", "target": target, "height_ft": 23_000}
    order |= {"bombers": {"B-17": 300}, "escort": escort, "in_relays": bool(escort)}
    plan = {"flown": True, "days": {day: {"weather": "fine"}}, "raids": [order]}
    trial = airwar.load(scenario, {"start": day, "end": day, "plan": plan})
    return fmean(games.outcome(trial, seed).series[0]["lost_bombers"] for seed in range(seeds))


def test_an_unescorted_deep_raid_costs_far_more_than_an_escorted_or_a_shallow_one(eighth):
    alone = one_raid(eighth, "Schweinfurt", {})
    assert alone > 2 * one_raid(eighth, "Schweinfurt", {"P-47": 450, "P-38": 100, "P-51": 70})
    assert alone > 3 * one_raid(eighth, "Watten", {})


@pytest.mark.parametrize(
    ("name", "day", "escort", "sign"),
    [
        ("no-mustang", "1944-03-10", {"P-47": 300, "P-51": 300}, 1),
        ("early-drop-tanks", "1943-08-20", {"P-47": 280}, -1),
    ],
)
def test_the_escorts_range_changes_what_a_deep_raid_costs(eighth, name, day, escort, sign):
    history, what_if = (one_raid(s, "Regensburg", escort, day, 20) for s in (eighth, airwar.load(name)))
    assert sign * (what_if - history) > 0.1 * history


def test_the_bombers_that_were_sent_fly_and_every_aircraft_is_accounted_for(eighth):
    result = airwar.run(eighth)
    sent = Counter()
    for order in eighth.plan.raids:
        sent[order.date] += sum(order.bombers.values()) * (order.purpose != "diversion")
    assert len(sent) == 66 and all(day.sorties == sent[when] for when, day in eighth.plan.days.items())
    asked = sum(sum(order.bombers.values()) for order in eighth.plan.raids)
    assert sum(result.raids.column("bombers")) > 0.98 * asked
    assert_conserved(result)
    for day in result.daily:
        parts = ("lost_bombers", "lost_escorts", "bombers_written_off", "escorts_written_off")
        assert sum(day[part] for part in parts) == day["usaaf_losses"]
    assert {event["what"] for event in events(result, "manoeuvre")} == {
        "joined",
        "scattered",
        "straggling",
        "shadowing",
    }


def test_a_record_that_stops_early_is_set_against_the_same_days(eighth):
    result = airwar.run(airwar.load(eighth, {"start": "1944-01-29", "end": "1944-02-04"}))
    january, february = (sum(result.daily.column("lost_bombers")[days]) for days in (slice(2), slice(2, 7)))
    assert february and f"this run lost {january} against its 49." in result._repr_html_()


def test_neither_its_record_nor_its_fit_goes_past_january(eighth):
    assert len(eighth.record) == 37 and max(eighth.record) == eighth.fitted_on[1] == date(1944, 1, 30)
    assert set(eighth.posterior) == set(eighth.parameters)


def test_no_code_knows_its_name_or_its_attacker():
    sources = [path for path in Path(airwar.__file__).parent.rglob("*") if path.suffix in (".py", ".js")]
    tested = re.compile(r"""["'](eighth-air-force|usaaf|B-17|P-51)["']""", re.I)
    assert [path.name for path in sources if tested.search(path.read_text(encoding="utf-8"))] == []


def test_the_commands_work_on_it_and_use_its_own_names(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    short = "--set start=1943-10-08 --set end=1943-10-10"

    def said(line):
        done = CliRunner().invoke(main, line.split(), catch_exceptions=False)
        assert done.exit_code == 0 and not re.search(NAMES_OF_1940, done.output), done.output
        return done.stdout

    assert re.search(r"did not return.*\n.*\n.* 88\s*\n", said(f"run eighth-air-force {short} --out run"))
    assert "joins the bombers" in said("replay run --raid 1010-1503-munster")
    assert "Verified" in said("replay run --verify")
    said("export run --format geojson")
    assert "Bombers lost" in said(f"validate eighth-air-force {short} --runs 3 --workers 1")
    assert "Bombers lost" in said(f"compare eighth-air-force early-drop-tanks {short} --runs 2 --workers 1")
