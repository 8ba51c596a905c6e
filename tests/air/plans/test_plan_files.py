from datetime import date, time
from pathlib import Path

import pytest

from airwar import games
from airwar.core.errors import InputError

FIXTURES = Path(__file__).parents[2] / "fixtures"
RAID = "- {{date: {}, time: 13:30, target: Kenley, bombers: {{He 111: 20}}}}\n"


def test_a_format_1_plan_opens(britain):
    scenario = games.load(britain, plan=FIXTURES / "plan-format-1.yaml")
    attack, feint = scenario.plan.raids
    assert (scenario.start, scenario.days) == (date(1940, 8, 15), 2)
    assert (attack.time, attack.aircraft, attack.route) == (time(13, 30), 129, ("Dungeness",))
    assert (feint.feint, feint.speed_mph) == (True, 190)


def test_a_format_1_scenario_opens_and_changes_only_what_it_states(britain):
    scenario = games.load(FIXTURES / "scenario-format-1.yaml")
    assert (scenario.guns.scale, scenario.radar.range_scale, len(scenario.plan.raids)) == (2, 0.5, 2)
    assert set(scenario.units) ^ set(britain.units) == {"999 Squadron", "247 Squadron"}
    rye = scenario.radar.stations["Rye"]
    assert (rye.lat, rye.lon) == (51, britain.radar.stations["Rye"].lon)


@pytest.mark.parametrize(
    ("text", "start", "end"),
    [
        ("raids:\n" + RAID.format("1940-08-20"), "1940-08-13", "1940-09-17"),
        (RAID.format("1940-07-20") + RAID.format("15 July 1940"), "1940-07-15", "1940-07-20"),
        ("plan:\n raids:\n " + RAID.format("1940-10-01"), "1940-10-01", "1940-10-01"),
        (
            "start: 1940-08-19\nend: 1940-08-21\nraids:\n" + RAID.format("1940-08-20"),
            "1940-08-19",
            "1940-08-21",
        ),
        ("start: 1940-10-01\nraids:\n" + RAID.format("1940-10-05"), "1940-10-01", "1940-10-05"),
        ("raids: []", "1940-08-13", "1940-09-17"),
    ],
)
def test_a_plan_sets_the_dates(britain, tmp_path, text, start, end):
    (tmp_path / "plan.yaml").write_text(text)
    scenario = games.load(britain, plan=tmp_path / "plan.yaml")
    assert (str(scenario.start), str(scenario.end)) == (start, end)


@pytest.mark.parametrize(
    ("name", "text", "words"),
    [
        ("plan.yaml", "format: 2\nwaves: []", "plan.yaml:1: format 2 is newer"),
        ("plan.yaml", "attack at dawn", "plan.yaml:1: a plan lists its raids"),
        ("plan.csv", "date,sorties\n1940-08-13,5", "give it with --diary"),
    ],
)
def test_what_is_no_plan_is_refused(britain, tmp_path, name, text, words):
    (tmp_path / name).write_text(text)
    with pytest.raises(InputError, match=words):
        games.load(britain, plan=tmp_path / name)
