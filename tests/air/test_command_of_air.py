"""What the verdict must say of whole campaigns. Each change meets the same seeds as history."""

from itertools import islice
from statistics import fmean

import pytest

from airwar import Scramble, games
from tests.air.conftest import SEEDS
from tests.air.small import begun, fly, raid


class StaysHome:
    def respond(self, table, plot):
        return []


class Token:
    """One section after each raid."""

    def respond(self, table, plot):
        ready = (s for s in table.squadrons(plot.point, 200) if not s.on_patrol and s.aircraft >= 3)
        return [Scramble(s.unit, 3) for s in islice(ready, plot.report == 1)]


class Sends:
    """Every bomber that can reach London, with every fighter, on some days of each week."""

    def __init__(self, days, time):
        self.days, self.time = days, time

    def orders(self, week):
        force = {"target": "London", "bombers": 900, "escort": 300, "free_hunt": 300}
        return [{"date": day, "time": self.time, **force} for day in week.dates[: self.days]]


def summaries(historical, seeds, settings=None, **players):
    scenario = games.load(historical, settings)
    return [games.outcome(scenario, seed, players).summary for seed in SEEDS[:seeds]]


def test_under_the_historical_plan_the_raf_holds_in_four_runs_of_five(outcomes):
    assert fmean(run.summary["winner"] == "raf" for run in outcomes) >= 0.8


def test_the_margin_is_negative_exactly_when_the_raf_is_beaten_and_is_no_constant(outcomes):
    assert all((run.summary["margin"] < 0) == (run.summary["winner"] != "raf") for run in outcomes)
    assert len({run.summary["margin"] for run in outcomes}) > len(outcomes) / 2


def test_fighting_strength_shows_the_wear_of_the_battle(outcomes):
    for run in outcomes:
        strength = run.series.column("raf_ready")
        assert strength.index(min(strength)) > 14 and run.summary["sustained_low"] < strength[0]
    assert fmean(run.summary["sustained_low"] / run.series[0]["raf_ready"] for run in outcomes) < 0.92


@pytest.mark.parametrize("commander", [StaysHome, Token])
def test_an_raf_that_will_not_fight_loses(historical, commander):
    for run in summaries(historical, 2, raf=commander):
        assert (run["winner"], run["decided_by"]) == ("luftwaffe", "opposition")


@pytest.mark.parametrize(
    ("days", "time"), [(0, "12:00"), (1, "12:00"), (7, "22:30")], ids=["none", "weekly", "night"]
)
def test_a_luftwaffe_that_does_not_contest_the_day_cannot_win(historical, days, time):
    for raf in ("dowding", StaysHome):
        assert summaries(historical, 1, raf=raf, luftwaffe=Sends(days, time))[0]["winner"] == "raf"


ROOMS_OUT = {"bombing.targets.airfield.knock_out": 1000, "bombing.targets.airfield.out_hours": 10_000}


@pytest.mark.parametrize(
    ("settings", "seeds"),
    [
        ({"radar.range_scale": 0}, 20),
        ({"production.scale": 0}, 8),
        ({"crews.training_scale": 0}, 20),
        (ROOMS_OUT, 20),
    ],
    ids=["radar", "production", "training", "sector rooms"],
)
def test_harming_the_defence_lowers_the_margin(historical, outcomes, settings, seeds):
    harmed = summaries(historical, seeds, settings)
    assert fmean(run["margin"] for run in harmed) < fmean(run.summary["margin"] for run in outcomes[:seeds])
    if settings is ROOMS_OUT:  # its margin moves too little for 20 runs to be sure of; its opposition doesn't
        usual = fmean(run.summary["lowest_opposition"] for run in outcomes[:seeds])
        assert fmean(run["lowest_opposition"] for run in harmed) < usual - 0.04


def test_the_five_weeks_totals_are_like_historys(historical, outcomes):
    # Twenty runs give the Ju 87s only to about 4, and the pilots to about 6.
    runs = outcomes + [games.outcome(historical, seed) for seed in range(SEEDS.stop, 101)]

    def total(column, days=slice(None)):
        return fmean(sum(run.series.column(column)[days]) for run in runs)

    assert 35 <= total("lost_ju_87") <= 60
    assert total("lost_blenheim") < 15
    assert 15 <= total("raf_ground_losses") <= 35
    assert total("raf_serviceable", slice(1, 2)) == pytest.approx(647, rel=0.05)  # the return of 14 August
    assert total("raf_serviceable", slice(35, 36)) == pytest.approx(707, rel=0.05)  # and of 22 September
    assert total("raf_pilot_casualties", slice(11, 25)) == pytest.approx(231, rel=0.2)


@pytest.mark.parametrize(("days", "bombers"), [(4, {"He 111": 100}), (7, {"Bf 109": 200})])
def test_pinpricks_on_the_coast_are_not_command_of_the_air(days, bombers):
    orders = [raid("Dover", day=day, bombers=bombers) for day in range(days)]
    judged = {"victory.unjudged_miles": 0}  # or Dover would be left out, however great the raids
    result = fly(*orders, days=7, settings=judged, players={"raf": StaysHome})
    assert (result.winner, result.summary["lowest_opposition"]) == ("raf", None)
    assert result.summary["verdict"].endswith("for its opposition to be judged.")


@pytest.mark.parametrize(("aim", "fights"), [(0, [0, 0, 0, 0]), (0.55, [1, 1, 1, 1])])
def test_depth_lets_no_day_go_by_if_he_is_to_keep_up_his_opposition(aim, fights):
    orders = [raid("Maidstone", day=day, bombers={"Do 17": 110}, escort={"Bf 109": 30}) for day in range(4)]
    settings = {"control.doctrine.least_opposition": aim, "control.doctrine.depth_miles": 100}
    settings |= {"victory.most_bombers": 50}  # which he matches whenever he fights
    result = fly(*orders, days=4, settings=settings, players={"raf": "depth"})
    assert [day["opposition"] > 0.2 for day in result.daily] == fights


def test_depth_refuses_battle_again_once_enough_bombers_have_been_met_that_day():
    orders = [
        raid("Maidstone", time, bombers={"Do 17": 110}, escort={"Bf 109": 30}) for time in ("08:00", "16:00")
    ]
    settings = {"control.doctrine.least_opposition": 0.55, "control.doctrine.depth_miles": 100}
    result = fly(*orders, settings=settings | {"victory.most_bombers": 50}, players={"raf": "depth"})
    assert [row["intercepted"] for row in result.raids] == [1, 0]


@pytest.mark.parametrize(("met", "owed"), [(200, 100), (100, 100), (30, 170)])
def test_arrears_of_opposition_are_carried_forward_but_a_surplus_is_not(met, owed):
    battle = begun(settings={"control.doctrine.least_opposition": 0.5})
    battle.book.bombers[0], battle.book.opposed_by[0] = 400, met
    battle.room.review(1, battle.book, battle.settings.scenario.victory)
    assert battle.room.table.owed == owed


@pytest.mark.parametrize(("came", "owed"), [([], 100), ([120, 60], 60), ([60, 400], 100)])
def test_a_commander_allows_for_as_many_bombers_as_on_the_weeks_heaviest_day(came, owed):
    battle = begun(settings={"control.doctrine.least_opposition": 0.5})
    for day, bombers in enumerate(came):
        battle.book.bombers[day] = battle.book.opposed_by[day] = bombers
    battle.room.review(2, battle.book, battle.settings.scenario.victory)
    assert battle.room.table.owed == owed


def test_depth_gives_battle_inland_when_he_cannot_afford_to_refuse_it():
    def lines(commander):
        settings = {"control.doctrine.least_opposition": 0.55, "control.doctrine.forward_miles": 0}
        order = raid("London", bombers={"Do 17": 110}, escort={"Bf 109": 30})
        result = fly(order, settings=settings, players={"raf": commander})
        return [o["inland_miles"] for e in result.events if e["kind"] == "scramble" for o in e["orders"]]

    assert max(lines("forward")) == 0 < max(lines("depth"))


def test_a_commander_who_rations_his_fighters_sends_more_when_bombers_go_unopposed(historical):
    ration = {"end": "1940-08-19", "control.doctrine.fighters_per_raider": 0.05}
    fixed, watchful = (
        summaries(historical, 2, ration | {"control.doctrine.least_opposition": aim}, luftwaffe="offensive")
        for aim in (0, 0.8)
    )
    assert [(run["winner"], run["decided_by"]) for run in fixed] == [("luftwaffe", "opposition")] * 2
    assert [run["winner"] for run in watchful] == ["raf"] * 2


def test_urgency_follows_the_shortfall_eases_off_and_is_the_same_from_a_saved_game():
    def urgency(*steps):
        battle = begun(
            settings={"control.doctrine.least_opposition": 0.6, "control.doctrine.fighters_per_raider": 0.125}
        )
        battle.book.bombers.update({0: 400, 1: 99, 2: 100, 3: 100, 4: 100})
        battle.book.opposed_by.update({0: 40, 2: 150, 4: 60})
        for today in steps:
            battle.room.review(today, battle.book, battle.settings.scenario.victory)
        return battle.room.table.urgency

    # Only 200 of the first day's bombers need matching, and the second day's are too few to judge by.
    assert [urgency(day) for day in range(6)] == pytest.approx([1, 3, 3, 1.8, 8, 8])
    assert urgency(1, 2, 3) == urgency(3)
