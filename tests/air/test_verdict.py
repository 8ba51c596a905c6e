"""Command of the air: the verdict on made-up days, and the daily figures that it rests on."""

from datetime import timedelta

import pytest

from airwar import games
from airwar.air.campaign import saved
from airwar.air.campaign.command_of_air import Day, judge
from airwar.air.campaign.game import GAME
from airwar.air.campaign.played import Played
from airwar.air.scenario.settings import Victory
from tests.air.small import (
    BLOODLESS,
    PERFECT_AIM,
    START,
    UNOPPOSED,
    AllFrom,
    assert_conserved,
    campaign,
    date_of,
    events,
    fly,
    only,
    raid,
    steady,
    total,
    unit,
)

RULE = {
    "threshold_fighters": 400,
    "days": 3,
    "threshold_opposition": 0.5,
    "opposition_days": 7,
    "raiding_days": 4,
    "raiding_bombers": 100,
    "threshold_endurance": 0.5,
    "most_bombers": 1000,
}


def verdict(days=10, strength=1000, endurance=1.0, bombers=200, opposed_by=200, **rule):
    """Each figure is the same on every day, or is a list by day."""
    columns = [f if isinstance(f, list) else [f] * days for f in (strength, endurance, bombers, opposed_by)]
    made = [Day(START + timedelta(day), *row) for day, row in enumerate(zip(*columns, strict=True))]
    return judge(made, Victory(**RULE | rule), steady().sides)


def decided(**how):
    found = verdict(**how)
    return found.winner, found.decided_by, found.margin


def test_a_prelude_decides_nothing_unless_the_campaign_ends_in_it():
    strength = [420] * 5 + [500] * 5
    assert decided(strength=strength, judged_from=START + timedelta(5)) == ("raf", "strength", 25)
    assert decided(strength=strength, judged_from=START + timedelta(10)) == ("raf", "strength", 5)


def test_a_near_miss_is_told_apart_from_its_threshold():
    assert "matched 49.9% of" in verdict(bombers=1000, opposed_by=499).verdict


@pytest.mark.parametrize(
    ("days", "expected"),
    [
        ({"strength": 440}, ("raf", "strength", 10)),
        ({"strength": 400}, ("raf", "strength", 0)),
        ({"strength": 300}, ("luftwaffe", "strength", -25)),
        ({"opposed_by": 120}, ("raf", "opposition", 20)),
        ({"opposed_by": 100}, ("raf", "opposition", 0)),
        ({"opposed_by": 0}, ("luftwaffe", "opposition", -100)),
        ({"strength": 300, "opposed_by": 90}, ("luftwaffe", "strength", -25)),
        ({"strength": 390, "opposed_by": 90}, ("luftwaffe", "opposition", -10)),
    ],
)
def test_the_measure_nearest_to_failing_decides_and_gives_the_margin(days, expected):
    assert decided(**days) == expected


def test_the_narrowest_defeat_still_has_a_negative_margin():
    assert decided(strength=9999, threshold_fighters=10_000) == ("luftwaffe", "strength", -0.1)


def test_strength_must_stay_low_for_days_running():
    assert verdict(strength=[500, 100, 100, 500, 100, 100, 500, 500, 500, 500]).margin == 25
    found = verdict(strength=[500, 390, 390, 390, 500, 200, 100, 200, 500, 500])
    assert (found.margin, found.sustained_low, found.lowest_strength) == (-50, 200, 100)
    assert found.decided_on == START + timedelta(7)
    assert "fighting strength failed. In the 3 days to 20 August" in found.verdict
    assert "first beaten on 16 August" in found.verdict


def test_a_surplus_of_fighters_on_one_day_makes_up_for_no_other():
    found = verdict(days=4, bombers=300, opposed_by=[5000, 0, 0, 0])
    assert (found.lowest_opposition, found.margin) == (0.25, -50)
    assert "matched 25% of the daylight bombers that count with a fighter in action" in found.verdict
    assert "needed 50%. Up to 1000 bombers a day count, and none in poor weather." in found.verdict


@pytest.mark.parametrize(
    ("bombers", "winner"),
    [
        ([0] * 10, "raf"),
        ([99] * 10, "raf"),
        ([900] * 3 + [0] * 7, "raf"),
        ([900, 0, 900, 0, 900, 0, 0, 900, 0, 0], "raf"),
        ([100, 0, 100, 0, 100, 0, 699, 0, 0, 0], "raf"),
        ([100, 0, 100, 0, 100, 0, 700, 0, 0, 0], "luftwaffe"),
    ],
)
def test_opposition_is_judged_only_over_a_window_with_enough_raiding(bombers, winner):
    assert verdict(bombers=bombers, opposed_by=0).winner == winner


def test_more_bombers_than_any_defence_could_match_ask_no_more_of_it():
    assert decided(bombers=900, opposed_by=180, most_bombers=300) == ("raf", "opposition", 20)
    assert decided(bombers=900, opposed_by=120, most_bombers=300) == ("luftwaffe", "opposition", -20)


@pytest.mark.parametrize(("weather", "winner"), [("cloudy", "luftwaffe"), ("poor", "raf")])
def test_bombers_that_hide_in_bad_weather_gain_no_command_of_the_air(weather, winner):
    orders = [raid(day=day, bombers={"bombers": 350}) for day in range(3)]
    result = fly(*orders, days=3, weather=weather, settings=UNOPPOSED | {"plan.flown": True})
    assert (result.winner, result.daily.column("opposition")) == (winner, [0, 0, 0])


@pytest.mark.parametrize(("target", "winner"), [("Hornchurch", "luftwaffe"), ("Dover", "raf")])
def test_raids_that_are_over_before_they_can_be_met_gain_no_command_of_the_air(target, winner):
    orders = [raid(target, day=day, bombers={"bombers": 350}) for day in range(3)]
    result = fly(*orders, days=3, settings=UNOPPOSED | {"plan.flown": True})
    assert (result.winner, result.daily.column("opposition")) == (winner, [0, 0, 0])


def test_headroom_is_how_far_the_thresholds_can_rise_before_the_defender_is_beaten():
    days = {"strength": [500] * 5 + [300] * 5, "endurance": [1.0] * 5 + [0.49] * 5}
    assert (verdict(**days).margin, verdict(**days).headroom) == (2, 25)
    assert [verdict(**days, threshold_fighters=at).winner for at in (500, 501)] == ["raf", "luftwaffe"]
    assert verdict(endurance=0.1).headroom is None


def test_a_spent_attacker_cannot_win():
    found = verdict(strength=0, opposed_by=0, endurance=0.4)
    assert (found.winner, found.decided_by, found.margin) == ("raf", "endurance", 20)
    assert "too worn" in found.verdict and "40%" in found.verdict and found.lowest_endurance == 0.4
    assert decided(strength=0, endurance=0.5) == ("luftwaffe", "strength", -100)


def test_a_defender_who_is_saved_by_the_attackers_losses_is_told_so():
    found = verdict(strength=[410] * 5 + [300] * 5, endurance=[1.0] * 5 + [0.25] * 5)
    assert (found.winner, found.decided_by) == ("raf", "strength")
    assert "It did fall below a threshold, but the Luftwaffe was too worn" in found.verdict
    assert "too worn" not in verdict(strength=410, endurance=[1.0] * 5 + [0.25] * 5).verdict


def test_an_attacker_who_is_spent_only_later_has_still_won():
    assert decided(strength=300, endurance=[1.0] * 3 + [0.1] * 7) == ("luftwaffe", "strength", -25)
    assert verdict(strength=300, endurance=[1.0] * 2 + [0.1] * 8).winner == "raf"


def test_a_spent_attacker_takes_nothing_from_a_wider_margin():
    assert decided(strength=600, endurance=0.45) == ("raf", "strength", 50)


def test_a_threshold_of_0_switches_its_measure_off():
    assert decided(strength=0, threshold_fighters=0) == ("raf", "opposition", 100)
    assert decided(opposed_by=0, threshold_opposition=0) == ("raf", "strength", 150)
    assert decided(strength=0, endurance=0.0, threshold_endurance=0) == ("luftwaffe", "strength", -100)
    assert verdict(strength=0, opposed_by=0, threshold_fighters=0, threshold_opposition=0).winner == "raf"


@pytest.mark.parametrize(("strength", "margin"), [(0, 0), (500, 25)])
def test_a_campaign_too_short_to_judge_is_not_lost(strength, margin):
    found = verdict(days=2, strength=strength, opposed_by=0)
    assert (found.winner, found.margin, found.lowest_strength) == ("raf", margin, strength)
    assert "shorter than the 3 days" in found.verdict


def test_opposition_counts_each_fighter_that_engaged_a_daylight_raid_once():
    forces = only(
        A=unit("Hurricane", "Kenley"), KG=unit("Do 17", "Arras", 99, 99), JG=unit("Bf 109", "Wissant")
    )
    orders = [
        raid(day=0, bombers={"KG": 48}),
        raid(day=1, bombers={"KG": 6}),
        raid(day=2, time="01:00"),
        raid(day=2, feint=True),
        raid(day=2, time="16:00", free_hunt={"JG": 12}),
    ]
    settings = forces | BLOODLESS | {"control.half_seen_aircraft": 0.001}
    result = fly(*orders, days=3, players={"raf": AllFrom("Kenley")}, settings=settings)
    assert len(events(result, "fight", raid=result.raids[0]["raid"])) == 2
    assert result.daily.column("opposition") == [0.25, 1, None]
    assert result.daily.column("daylight_bombers") == [48, 6, 0]


def test_fighting_strength_counts_only_operational_pilots_on_duty():
    crews = {"crews.novice_share": 0.2, "crews.on_duty_share": 0.5}
    forces = only(A=unit("Hurricane", "Kenley", 12, 20), B=unit("Hurricane", "Drem", 5, 20))
    assert fly(settings=forces | crews).daily[0]["raf_ready"] == 8 + 5


def test_endurance_is_that_of_the_attackers_weaker_arm():
    forces = only(KG=unit("Do 17", "Arras", 90, 90), JG=unit("Bf 109", "Wissant", 20, 20))
    order = raid("Dover", free_hunt={"JG": 15})
    result = fly(order, days=2, settings=forces | {"background.accidents_per_sortie": 1})
    assert result.summary["lowest_endurance"] == 0.25


@pytest.mark.parametrize(
    ("more", "move", "endurance"),
    [
        ({"operational_from": date_of(9)}, {}, 0.25),
        ({}, {"withdrawn": True}, 0.25),
        ({}, {"withdrawn": True, "in_reserve": True}, 0.85),
        ({}, {"to": "Arras"}, 0.85),
    ],
)
def test_endurance_counts_only_the_units_in_the_theatre(more, move, endurance):
    forces = only(JG=unit("Bf 109", "Wissant", 20, 20), Other=unit("Bf 109", "Wissant", 80, 80, **more))
    moves = {"away": {"date": date_of(0), "units": ["Other"], **move}} if move else {}
    settings = forces | {"background.accidents_per_sortie": 1, "moves": moves}
    result = fly(raid("Dover", free_hunt={"JG": 15}), days=2, settings=settings)
    assert result.summary["lowest_endurance"] == endurance


@pytest.fixture(scope="module")
def hard_fought():
    """Sixteen days for a few units, in which every rule of pilots, wear and airfields comes into play."""
    bases = ("Manston", "Kenley", "Kenley", "Hornchurch", "Digby", "Catterick", "Drem")
    forces = only(
        **{f"{number} Squadron": unit("Hurricane", base, 16, 22) for number, base in enumerate(bases)},
        KG=unit("Do 17", "Arras", 150, 150),
        JG=unit("Bf 109", "Wissant", 90, 90),
    )
    settings = {
        "rules.a1_length": "game",
        "production.stores": {"Hurricane": 100},
        "crews.trained_per_week": {"Hurricane": 10, "Do 17": 30, "Bf 109": 3},
        "crews.novice_share": 0.2,
        "crews.wounded_days": 4,
        "crews.wounded_when_damaged": 0.8,
        "crews.tired_hours": 4,
        "crews.stabilisation_from": date_of(10),
        "maintenance.share": 0.2,
        "maintenance.rotate_after_crews_lost": 3,
        "maintenance.rest_days": 5,
        "control.patrol_sorties_per_day": 24,
        "combat.return_fire": 0.1,
        "ground.give_up_after_attacks": 2,
        "ground.give_up_days": 14,
        "bombing.targets.airfield": {"tonnes_to_wreck": 5, "repair_days": 3, "knock_out": 1, "out_hours": 24},
        "victory.threshold_fighters": 10,
        "victory.raiding_bombers": 10,
    }
    orders = [
        raid(
            ("Manston", "Kenley", "London", "Dover")[day % 4], day=day, bombers={"KG": 24}, escort={"JG": 20}
        )
        for day in range(16)
    ]
    return campaign(*orders, days=16, settings=forces | PERFECT_AIM | settings)


@pytest.fixture(scope="module")
def result(hard_fought):
    return games.run(hard_fought, 1)


def test_crews_are_conserved_with_every_rule_at_work(result):
    reasons = " ".join(event["reason"] for event in events(result, "transfer"))
    for words in ("rested", "given up", "too damaged", "can take it again"):
        assert words in reasons
    assert total(result, "damaged", "wounded") and any(e["recovered"] for e in events(result, "industry"))
    assert_conserved(result)
    assert all(0 < day["raf_operational_pilots"] <= day["raf_pilots"] for day in result.daily)


def test_the_daily_table_counts_pilot_casualties_and_the_attackers_crews(result):
    shot_down = [loss for loss in events(result, "loss", side="raf") if loss["crew"] not in ("saved", None)]
    casualties = result.daily.column("raf_pilot_casualties")
    assert sum(casualties) == len(shot_down) + total(result, "damaged", "wounded", side="raf")
    for day in result.daily:
        there = [row for row in result.units if (row["date"], row["side"]) == (day["date"], "luftwaffe")]
        assert day["luftwaffe_crews"] == sum(row["crews"] for row in there)
    assert len(set(result.daily.column("luftwaffe_crews"))) > 1


def test_a_run_with_no_journal_has_the_same_days_and_verdict(hard_fought, result):
    outcome = games.outcome(hard_fought, 1)
    assert outcome.series == result.daily and outcome.summary["verdict"] == result.summary["verdict"]


def test_a_game_saved_and_resumed_each_week_gives_the_same_events(hard_fought):
    broken = Played(hard_fought, 1, "raf", "plan", "dowding")
    while not broken.over:
        state = saved.State.model_validate_json(broken.state.model_dump_json())
        broken = Played(hard_fought, 1, "raf", "plan", "dowding", (state, broken.events))
        broken.fly()
    assert state.fields and state.recruits and state.bombers and state.in_hospital
    assert any(kept.posted != kept.field for kept in state.units.values())
    assert broken.events == games.run(hard_fought, 1, GAME.replayers(broken.events)).events
