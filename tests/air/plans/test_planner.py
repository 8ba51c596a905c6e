import csv
import random
from collections import Counter
from datetime import date, timedelta
from statistics import median

import pytest

from airwar import games
from airwar.air.command import plans
from airwar.air.command.plans.gazetteer import Gazetteer
from airwar.air.command.plans.roster import Roster
from airwar.air.world.state import apportion
from airwar.core.loader import BUILT_IN

DATA = BUILT_IN / "battle-of-britain"
MAJOR = ("one_major_attack", "two_major_attacks", "three_or_more_major_attacks")


def flown(plan, *duties):
    total = Counter()
    for raid in plan.raids:
        for duty in duties or ("bombers", "escort", "free_hunt"):
            total.update(getattr(raid, duty))
    return total


def only_day(plan):
    (day,) = plan.days.values()
    return day


def advice(britain, plan):
    return list(britain.model_copy(update={"plan": plan, "start": plan.start, "end": plan.end}).warnings())


def test_the_planner_takes_one_days_moves_in_the_engines_order(britain):
    name, unit = next((name, unit) for name, unit in britain.units.items() if unit.type == "Bf 109")
    fields = [
        field for field, at in britain.airfields.items() if not britain.defends(at) and field != unit.base
    ]
    day, moved = britain.start, {"date": britain.start, "units": [name]}
    moves = {"Second": moved | {"to": fields[0]}, "First": moved | {"to": fields[1]}}
    scenario = games.load(britain, {"end": day, "moves": moves})
    flown_from = [
        e["base"] for e in games.run(scenario).events if e["kind"] == "transfer" and e["unit"] == name
    ]
    planned = next(posting for posting in Roster(Gazetteer(scenario), day).postings if posting.unit == name)
    assert planned.field == flown_from[-1] == fields[0]


@pytest.mark.parametrize(
    ("moved", "withdrawn", "joins", "in_action"),
    [
        (1, False, 2, [False, True, True]),
        (1, True, 2, [False, False, True]),
        (2, True, 1, [False, True, False]),
        (1, True, 1, [False, False, False]),
        (-2, True, -1, [False, False, False]),
    ],
)
def test_the_planner_has_a_unit_just_when_the_engine_does(britain, moved, withdrawn, joins, in_action):
    name, unit = next((name, unit) for name, unit in britain.units.items() if unit.type == "Bf 109")
    move = {"date": britain.start + timedelta(moved), "units": [name]}
    settings = {
        f"units.{name}.operational_from": britain.start + timedelta(joins),
        "moves": {"Early": move | ({"withdrawn": True} if withdrawn else {"to": unit.base})},
        "end": britain.dates[2],
    }
    scenario = games.load(britain, settings)
    flown = [row["operational"] for row in games.run(scenario).units if row["unit"] == name]
    planned = [bool(Roster(Gazetteer(scenario), day).named([name])) for day in scenario.dates]
    assert planned == flown == in_action


def test_shares_are_whole_and_add_up():
    assert apportion(10, [1, 1, 1]) == [4, 3, 3]
    assert apportion(7, [0, 0]) == [4, 3]
    assert apportion(100, [60, 20, 0]) == [75, 25, 0]


def test_every_days_raids_and_reconnaissance_add_up_to_its_sorties(britain, plan_of):
    dice, rows = random.Random(1), []
    targets = ["", "London", "convoys", "Newcastle", "Kent;radar", "Aldergrove;Wick;works;ports", "Bibury"]
    for number in range(150):
        sorties = dice.choice(["", 0, 1, 7, 40, 250, 900, 4000])
        bombers = dice.choice(["", "", dice.randint(0, sorties or 0)])
        activity = dice.choice(["", *britain.diary_rules.activities])
        day = date(1940, 6, 20) + timedelta(days=number)
        rows.append((day, "", activity, dice.choice(targets), sorties, bombers, dice.choice(["", 90])))
    plan = plan_of("".join(",".join(map(str, row)) + "\n" for row in rows))
    for day, _, _, _, sorties, bombers, _ in rows:
        raids, planned = [raid for raid in plan.raids if raid.date == day], plan.days[day]
        assert sum(raid.aircraft for raid in raids) + planned.reconnaissance_sorties == planned.sorties
        assert sorties in ("", planned.sorties)
        assert bombers in ("", sum(sum(raid.bombers.values()) for raid in raids))


@pytest.mark.parametrize(
    ("row", "sorties", "basis"),
    [
        ("1940-08-20,poor,one_major_attack,Dover,500,,120", 500, "diary"),
        ("1940-08-20,poor,one_major_attack,Dover,,,120", 200, "from counted"),
        ("1940-08-20,,two_major_attacks,Dover,,,", 740, "from activity"),
        ("1940-08-20,poor,two_major_attacks,Dover,,,", 511, "from activity"),
        ("1940-07-20,,two_major_attacks,Dover,,,", 259, "from activity"),
        ("1940-08-14,,,Dover,,90,", 300, "from bomber_sorties"),
    ],
)
def test_blank_sorties_are_estimated(plan_of, row, sorties, basis):
    day = only_day(plan_of(row))
    assert (day.sorties, day.basis) == (sorties, basis)


def test_the_estimates_are_the_medians_of_the_diarys_filled_rows(britain):
    rules = britain.diary_rules
    rows = list(csv.DictReader((DATA / "diary.csv").read_text().splitlines()))
    filled = [row for row in rows if row["sorties"]]
    assert rules.counted_share == median(
        int(r["counted"]) / int(r["sorties"]) for r in filled if r["counted"]
    )
    for activity in (*MAJOR, "fighter_sweeps"):
        typical = median(int(row["sorties"]) for row in filled if row["activity"] == activity)
        assert rules.activities[activity].sorties == typical
    counted = [{**r, "sorties": int(r["counted"]) / rules.counted_share} for r in rows if r["counted"]]
    for weather, sample in (("fine", filled), ("cloudy", filled), ("poor", counted)):
        ratios = [
            float(row["sorties"]) / rules.activities[row["activity"]].sorties
            for row in sample
            if row["weather"] == weather
        ]
        assert rules.weather_effort[weather] == pytest.approx(median(ratios), abs=0.01)


def test_a_missing_date_is_a_quiet_day(plan_of):
    plan = plan_of("1940-07-12,,one_major_attack,convoys,90,,\n1940-07-10,,one_major_attack,convoys,90,,\n")
    assert (plan.start, plan.end) == (date(1940, 7, 10), date(1940, 7, 12))
    assert {raid.date.day for raid in plan.raids} == {10, 12}


def test_a_days_raids_do_not_depend_on_other_days(plan_of):
    row = "1940-08-30,fine,two_major_attacks,airfields;works,800,,\n"
    together = plan_of("1940-08-29,fine,one_major_attack,airfields,900,,\n" + row)
    assert tuple(raid for raid in together.raids if raid.date.day == 30) == plan_of(row).raids


@pytest.mark.parametrize(("activity", "attacks"), list(zip(MAJOR, (1, 2, 3), strict=True)))
def test_activity_gives_the_number_of_attacks(plan_of, activity, attacks):
    plan = plan_of(f"1940-09-10,fine,{activity},London,600,,")
    assert len([raid for raid in plan.raids if raid.bombers]) == attacks


def test_every_named_target_is_bombed(plan_of):
    plan = plan_of("1940-08-30,fine,two_major_attacks,Kenley;Debden;Tilbury;Rye;Brooklands works,700,,")
    bombed = {raid.target for raid in plan.raids if raid.bombers}
    assert bombed == {"Kenley", "Debden", "Tilbury", "Rye", "Brooklands works"}


def test_escorts_are_heavier_after_19_august(plan_of):
    def fighters_per_bomber(day):
        plan = plan_of(f"1940-08-{day},fine,two_major_attacks,Kenley;Hornchurch,800,,")
        return flown(plan, "escort").total() / flown(plan, "bombers").total()

    assert fighters_per_bomber(18) == pytest.approx(0.75, abs=0.05)
    assert fighters_per_bomber(19) == pytest.approx(1.8, abs=0.05)


def test_ju_87s_dive_on_the_coast_until_they_are_withdrawn(plan_of):
    (convoy,) = (r for r in plan_of("1940-07-25,fine,one_major_attack,Dover convoy,100,,").raids if r.laden)
    assert (convoy.attack, list(convoy.bombers)) == ("dive", ["Ju 87"])
    assert "Ju 87" not in flown(plan_of("1940-08-16,fine,one_major_attack,Kenley,100,,"))
    assert "Ju 87" not in flown(plan_of("1940-08-19,fine,one_major_attack,Dover convoy,100,,"))


def test_bf_110s_fly_in_proportion_to_their_strength(plan_of):
    types = flown(plan_of("1940-09-05,fine,three_or_more_major_attacks,airfields,1400,,"))
    assert 0.1 < types["Bf 110"] / (types["Bf 110"] + types["Bf 109"]) < 0.25


def test_a_hundred_raiders_on_newcastle_come_from_scandinavia_with_only_bf_110s_for_escort(britain, plan_of):
    plan = plan_of("1940-08-15,fine,one_major_attack,Newcastle,100,,")
    assert {raid.target for raid in plan.raids} == {"Newcastle"}
    assert (flown(plan).total(), flown(plan, "bombers").total()) == (95, 57)
    assert set(flown(plan, "escort", "free_hunt")) == {"Bf 110"}
    assert max(plan.raids, key=lambda raid: raid.aircraft).fleet == "5"
    assert advice(britain, plan) == []


def test_the_north_is_raided_only_from_scandinavia_on_15_august(britain):
    north = [raid for raid in britain.plan.raids if raid.target in ("Newcastle", "Sunderland", "Driffield")]
    assert [(raid.fleet, raid.aircraft) for raid in north] == [("5", 47), ("5", 46), ("5", 50)]


def test_no_bf_109_is_sent_to_the_midlands(plan_of):
    types = flown(plan_of("1940-08-30,fine,one_major_attack,Derby works,200,,"))
    assert "Bf 109" not in types
    assert types["Bf 110"] > 0


def test_small_raids_are_many_ones_to_sixes(plan_of):
    plan = plan_of("1940-08-21,poor,small_raids,airfields,100,,")
    assert len(plan.raids) >= 15
    assert {raid.aircraft for raid in plan.raids} == {1, 2, 3, 4, 5, 6}
    assert flown(plan, "escort", "free_hunt").total() == 0


def test_october_sweeps_fly_high_and_a_third_carry_bombs_where_there_is_a_target(britain, plan_of):
    plan = plan_of("1940-10-15,fine,fighter_sweeps,London;Kent,500,,")
    assert {(raid.target, bool(raid.bombers)) for raid in plan.raids} == {
        ("London", True),
        ("Maidstone", False),
    }
    assert all(not raid.feint and raid.height_ft >= 25_000 for raid in plan.raids)
    assert {britain.types[name].role for name in flown(plan)} == {"fighter"}
    to_london = sum(raid.aircraft for raid in plan.raids if raid.target == "London")
    assert flown(plan, "bombers").total() == pytest.approx(to_london / 3, rel=0.1)
    assert not flown(plan_of("1940-09-15,fine,fighter_sweeps,London,500,,"), "bombers")


@pytest.mark.parametrize(
    ("counted", "partial", "sorties"), [(30, "yes", 205), (30, "no", 50), (30, "", 50), (300, "YES", 500)]
)
def test_a_partial_count_is_only_a_floor(plan_of, counted, partial, sorties):
    plan = plan_of(
        f"1940-07-20,one_major_attack,{counted},{partial}", "date,activity,counted,counted_is_partial\n"
    )
    assert only_day(plan).sorties == sorties


def test_a_big_day_has_sweeps_and_channel_patrols_too(plan_of):
    plan = plan_of("1940-08-30,fine,three_or_more_major_attacks,airfields,1300,,")
    assert {raid.feint for raid in plan.raids if not raid.bombers} == {True, False}


@pytest.mark.parametrize("day", ["1940-07-10", "1940-08-16", "1940-09-20", "1940-10-31", "1940-12-21"])
@pytest.mark.parametrize(
    "rest",
    [
        "three_or_more_major_attacks,airfields;ports;convoys",
        "two_major_attacks,London;Portsmouth",
        "small_raids,",
        "fighter_sweeps,",
    ],
)
def test_a_plan_keeps_to_daylight_range_and_the_aircraft_that_exist(britain, plan_of, day, rest):
    assert advice(britain, plan_of(f"{day},cloudy,{rest},,,")) == []


def test_a_known_raid_keeps_its_time_strength_and_types_within_the_days_total(plan_of):
    known = "date,time,time_marks,targets,bombers,fighters,types\n"
    known += "1940-08-30,9:15,takeoff,Debden,40,25,Do17;Bf 110"
    plan = plan_of("1940-08-30,fine,two_major_attacks,Debden;Kenley,500,,", known=known)
    (raid,) = [raid for raid in plan.raids if raid.basis == "known"]
    assert (f"{raid.time:%H:%M}", raid.bombers, raid.escort) == ("09:15", {"Do 17": 40}, {"Bf 110": 25})
    assert [raid.target for raid in plan.raids if raid.bombers] == ["Debden", "Kenley"]
    assert flown(plan).total() + only_day(plan).reconnaissance_sorties == 500


@pytest.mark.parametrize("name", ["battle-of-britain", "whole-battle"])
def test_a_built_in_plan_is_what_its_diary_gives_and_keeps_to_the_aircraft_that_exist(name):
    scenario, folder = games.load(name), BUILT_IN / name
    text = plans.as_text(plans.build(scenario, folder / "diary.csv", DATA / "known-raids.csv"))
    assert text.splitlines() == (folder / "plan.yaml").read_text().splitlines(), (
        "remake it: see docs/guides/diary.md"
    )
    assert [(path, message) for path, message in scenario.warnings() if path[-1] != "time"] == []


def test_the_northern_raid_of_15_august_has_its_bf_110s():
    raids = [raid for raid in games.load().plan.raids if (raid.date, raid.fleet) == (date(1940, 8, 15), "5")]
    assert sum(raid.escort.get("Bf 110", 0) for raid in raids) == 21
