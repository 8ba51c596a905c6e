"""What must hold of the whole five weeks, flown as a user gets them."""

from collections import Counter
from statistics import fmean

import pandas
import pytest
import simpy

from airwar import games
from airwar.air.campaign.weeks import Campaign
from airwar.events.air import Loss
from tests.air.conftest import SEEDS
from tests.air.small import assert_conserved, events, lost


def mean(outcomes, figure):
    return fmean(outcome.summary[figure] for outcome in outcomes)


def with_lever(historical, key, value, seeds=3):
    changed = games.load(historical, {key: value})
    return [games.outcome(changed, seed) for seed in SEEDS[:seeds]]


def test_over_20_seeds_the_campaign_is_like_the_record(outcomes):
    assert mean(outcomes, "raf_losses") == pytest.approx(511, rel=0.25)
    assert mean(outcomes, "luftwaffe_losses") == pytest.approx(879, rel=0.25)
    assert 450 <= mean(outcomes, "raf_sorties") / 36 <= 800
    assert len({tuple(outcome.series.column("raf_losses")) for outcome in outcomes}) == len(SEEDS)


@pytest.mark.parametrize("side", ["raf", "luftwaffe"])
def test_busy_days_cost_more_than_quiet_ones(outcomes, side):
    days = sorted((day for o in outcomes for day in o.series), key=lambda day: day["luftwaffe_sorties"])
    third = len(days) // 3
    quiet, middling, busy = (
        fmean(day[f"{side}_losses"] for day in days[n * third :][:third]) for n in range(3)
    )
    assert quiet < middling < busy and 2 * quiet < busy


def test_without_radar_the_raf_shoots_down_fewer_for_each_loss_of_its_own(historical, outcomes):
    def exchange(runs, *own_losses):
        return mean(runs, "luftwaffe_losses") / sum(mean(runs, figure) for figure in own_losses)

    blind, usual = with_lever(historical, "radar.range_scale", 0, seeds=10), outcomes[:10]
    for own_losses in (["raf_losses"], ["raf_losses", "raf_ground_losses"]):
        assert exchange(blind, *own_losses) < exchange(usual, *own_losses)


def test_with_no_production_the_raf_ends_with_fewer_aircraft(historical, outcomes):
    for starved, usual in zip(with_lever(historical, "production.scale", 0), outcomes, strict=False):
        fewer, more = (
            run.series[-1]["raf_serviceable"] + run.series[-1]["raf_stores"] for run in (starved, usual)
        )
        assert fewer < more - 200


def ditchings(scenario, seed):
    campaign = Campaign(games.as_drawn(scenario, seed), seed, False, {})
    campaign.fly()
    losses = [record for record in campaign.log.records if isinstance(record, Loss)]
    return sum((loss.type, loss.cause, loss.over) == ("Bf 109", "fuel", "sea") for loss in losses)


def test_longer_endurance_cuts_bf_109_ditchings(historical):
    longer = games.load(historical, {"fuel.endurance_scale": 1.5})
    usual = fmean(ditchings(historical, seed) for seed in SEEDS[:6])  # one campaign may have none, or 15
    fewer = fmean(ditchings(longer, seed) for seed in SEEDS[:2])
    assert usual >= 5 and fewer < usual / 2


def test_the_five_named_levers_exist_and_the_scales_default_to_1(historical):
    for scenario in (historical, games.as_drawn(historical, seed=1)):
        assert scenario.radar.range_scale == scenario.guns.scale == 1
        assert scenario.fuel.endurance_scale == scenario.production.scale == 1
        assert 0 < scenario.maintenance.share < 1


def test_every_day_aircraft_and_crews_of_each_type_are_conserved(battle):
    assert_conserved(battle)


def test_the_ledger_opens_with_the_scenarios_own_forces(historical, battle):
    aircraft = Counter(historical.production.stores)
    for unit in historical.units.values():
        aircraft[unit.type] += unit.aircraft
    assert events(battle, "ledger")[0]["aircraft"] == aircraft


def test_every_aircraft_that_takes_off_lands_or_is_accounted_for(battle):
    aloft = {}
    for event in battle.events:
        if event["kind"] == "takeoff":
            aloft[event["flight"]] = event["aircraft"]
        elif event["kind"] in ("loss", "damaged") and event["flight"]:
            aloft[event["flight"]] -= event.get("aircraft", 1)
        elif event["kind"] == "land":
            assert aloft.pop(event["flight"]) == event["aircraft"] >= 0
    assert aloft == {}


def test_a9_no_aircraft_flies_home_on_fuel_that_it_lacks(historical):
    """Judged by the length of each leg, since the fuel that the journal shows stops at nothing."""
    long_fights = {
        "end": "1940-09-07",
        "start": "1940-09-06",
        "combat.break_off_min": 30,
        "combat.fight_min": 20,
    }
    result = games.run(games.load(historical, long_fights), seed=1)
    legs = [move["path"] for move in events(result, "move", phase="home")]
    assert max(end[0] - start[0] - start[4] for start, end in legs) <= historical.fuel.spread_min + 0.1
    assert lost(result, "luftwaffe", cause="fuel") > 10
    forced_down = [loss for loss in events(result, "loss", cause="fuel") if loss["over"] == "britain"]
    assert len(forced_down) > 5 and {loss["crew"] for loss in forced_down} == {"captured"}


def test_every_abort_has_a_reason(battle):
    aborts = events(battle, "abort")
    assert all(abort["code"] and abort["reason"] for abort in aborts)
    assert {"fuel", "ammunition", "broken_up", "no_contact"} <= {abort["code"] for abort in aborts}


def test_nobody_comes_home_idle_without_saying_why(battle):
    explained = {event["flight"] for event in battle.events if event["kind"] in ("abort", "fight")}
    scrambled = events(battle, "takeoff", duty="intercept") + events(battle, "diverted_patrol")
    assert {event["flight"] for event in scrambled} - explained == set()
    failed = {raid["raid"] for raid in battle.raids if raid["outcome"] in ("turned_back", "not_flown")}
    assert (
        failed - {event["raid"] for event in battle.events if event["kind"] in ("abort", "jettison", "loss")}
        == set()
    )


@pytest.mark.parametrize("land_away", [False, True])
def test_no_chore_sets_an_event_while_simpy_is_behind(historical, monkeypatch, land_away):
    scenario = games.load(historical, {"end": "1940-08-19", "control.doctrine.land_away": land_away})
    campaign, lags, schedule = Campaign(scenario, 1, False, {}), [], simpy.Environment.schedule

    def watched(env, *event):
        lags.append(campaign.clock.now - env.now)
        schedule(env, *event)

    monkeypatch.setattr(simpy.Environment, "schedule", watched)
    campaign.fly()
    assert len(lags) > 1000 and set(lags) == {0}


def test_time_never_runs_backwards(battle):
    times = [event["t"] for event in battle.events]
    assert times == sorted(times)


def test_every_kind_of_event_is_in_the_manual(battle, request):
    manual = (request.config.rootpath / "docs/reference/journal.md").read_text(encoding="utf-8")
    assert {event["kind"] for event in battle.events if f"| `{event['kind']}` |" not in manual} == set()


def test_the_tables_agree_with_each_other_and_with_the_summary(battle):
    daily, raids, losses, sorties = map(
        pandas.DataFrame, (battle.daily, battle.raids, battle.losses, battle.sorties)
    )
    british = losses.side == "raf"
    for figure, rows in {
        "raf_losses": british & ~losses.on_ground,
        "raf_ground_losses": british & losses.on_ground,
        "luftwaffe_losses": ~british,
    }.items():
        assert battle.summary[figure] == daily[figure].sum() == rows.sum()
        assert raids[figure].sum() == (rows & losses.raid.notna()).sum()
    for side in ("raf", "luftwaffe"):
        by_day = sorties[(sorties.side == side) & ~sorties.night].groupby("date").aircraft.sum()
        assert by_day.tolist() == daily[f"{side}_sorties"].tolist()
        assert by_day.sum() == battle.summary[f"{side}_sorties"]
    in_raids = sorties[sorties.raid.notna()].groupby("side").aircraft.sum()
    assert in_raids.to_dict() == {
        "raf": raids.raf_sorties.sum(),
        "luftwaffe": (raids.bombers + raids.fighters).sum(),
    }
    assert daily.lost_bf_109.sum() == (losses.type == "Bf 109").sum()
    assert raids.raid.is_unique


def test_the_units_add_up_to_each_days_strength(battle):
    units = pandas.DataFrame(battle.units)
    for side in ("raf", "luftwaffe"):
        in_line = units[(units.side == side) & units.operational].groupby("date").serviceable.sum()
        assert in_line.tolist() == battle.daily.column(f"{side}_serviceable")
    assert units[units.side == "raf"].groupby("date").crews.sum().tolist() == battle.daily.column(
        "raf_pilots"
    )


def test_pandas_takes_every_table_as_it_is(battle):
    for table in battle.tables.values():
        frame = pandas.DataFrame(table)
        assert (tuple(frame.columns), len(frame)) == (table.columns, len(table))


def test_what_a_batch_keeps_is_what_a_run_gives(historical, battle):
    outcome = games.outcome(historical, seed=1)
    assert outcome.series == battle.daily
    assert outcome.summary.items() <= battle.summary.items()


def test_the_main_reinforcements_all_reach_11_group(historical, battle):
    moves = events(battle, "transfer")
    came = {e["unit"] for e in moves if historical.airfields[e["base"]].group == "11"}
    assert came >= {f"{number} Squadron" for number in (41, 46, 66, 72, 222, 249, 253, 602, 603)}


def test_day_squadrons_fly_from_the_forward_fields_until_those_are_given_up(historical):
    def fields(given_up):
        scenario = games.load(historical, {"end": "1940-08-15", "ground.given_up": given_up})
        flights = events(games.run(scenario, 1), "takeoff", side="raf")
        return {e["field"] for e in flights if e["type"] in ("Hurricane", "Spitfire")}

    assert fields([]) >= {"Hawkinge", "Manston"}
    assert not fields(["Hawkinge", "Manston"]) & {"Hawkinge", "Manston"}
