"""Works, repairs, replacements, maintenance and the background: rules A19 to A22."""

from math import sqrt

import pytest

from tests.air.small import (
    BLOODLESS,
    DAY,
    NO_REPLACEMENTS,
    PERFECT_AIM,
    UNOPPOSED,
    date_of,
    events,
    first,
    flow,
    fly,
    fly_many,
    lost,
    raid,
    steady,
    total,
)

WORKS = {
    "engines": {"place": "Rochester works", "makes": "engines", "per_week": 70},
    "airframes": {"place": "Croydon works", "makes": "Spitfire", "per_week": 70},
}
SQUADRON = steady().units["74 Squadron"].aircraft
ALL_ON_DUTY = {"crews.on_duty_share": 1, "crews.novice_share": 0}
BLOODY = {"combat.return_fire": 0.3, "combat.bomber_lethality": 0.3}


def wrecking(repair_days):
    target = {"tonnes_to_wreck": 0.01, "repair_days": repair_days}
    return UNOPPOSED | PERFECT_AIM | {"production.works": WORKS, "bombing.targets.works": target}


def column(result, name, side):
    """A column of the units table, summed for one side on each day."""
    dates = result.daily.column("date")
    return [sum(row[name] for row in result.units if (row["date"], row["side"]) == (d, side)) for d in dates]


@pytest.mark.parametrize("scale", [0, 1, 2])
def test_a19_works_build_their_weekly_output_times_the_scale(scale):
    result = fly(days=7, settings={"production.scale": scale})
    for name in ("Hurricane", "Spitfire", "Defiant", "Blenheim"):
        weekly = sum(works.per_week for works in steady().production.works.values() if works.makes == name)
        assert sum(flow(result, "built", name)) == scale * weekly


def test_a19_damage_cuts_output_until_it_is_repaired():
    result = fly(raid("Croydon works", day=1), days=9, settings=wrecking(repair_days=5))
    built = flow(result, "built", "Spitfire")
    assert built[0] == built[-1] == 10 and built[1] <= 2 and built[1:] == sorted(built[1:])
    assert first(result, "site", state="repaired")["t"] // DAY == 6


def test_a19_repair_depots_return_damaged_aircraft_as_fast_as_they_can():
    depots = {"production.repair_days": 2, "production.repairs_per_day": {"raf": 3, "luftwaffe": 3}}
    result = fly(raid(), days=14, settings=BLOODY | depots | {"combat.destroyed_share": 0})
    repaired = flow(result, "repaired", "Do 17")
    assert repaired[:3] == [0, 0, 3] and max(repaired) == 3
    assert sum(repaired) == total(result, "damaged", type="Do 17")


def test_a20_the_stock_starts_at_two_weeks_output():
    assert fly().daily[0]["engines"] == 288


def test_a20_airframes_stop_two_weeks_after_the_engine_works_falls():
    result = fly(raid("Rochester works"), days=17, settings=wrecking(repair_days=100_000))
    assert flow(result, "built", "Spitfire") == [10] * 14 + [0] * 3
    assert result.daily.column("engines") == [*range(140, 0, -10), 0, 0, 0]


def test_industry_replaces_aircraft_a_day_later_and_the_attackers_crews_up_to_establishment_only():
    settings = {"crews.trained_per_week": {"Do 17": 700}, "production.german_per_week": {"Do 17": 700}}
    result = fly(raid(), days=4, settings=BLOODY | settings)
    for side in ("raf", "luftwaffe"):
        full, short, *later = column(result, "aircraft", side)
        assert full - short == lost(result, side) + total(result, "damaged", side=side) > 0
        assert later == [full, full]
    assert lost(result, "luftwaffe", crew="killed") and len(set(column(result, "crews", "luftwaffe"))) == 1


def test_industry_with_no_replacements_leaves_units_short():
    result = fly(raid(), days=2, settings=BLOODY | NO_REPLACEMENTS)
    for side in ("raf", "luftwaffe"):
        before, after = column(result, "aircraft", side)
        assert before - after == lost(result, side) + total(result, "damaged", side=side) > 0


@pytest.mark.parametrize("share", [0, 0.25, 1])
def test_a21_each_week_a_share_of_each_unit_is_unserviceable(share):
    result = fly(days=9, settings={"maintenance.share": share, "maintenance.wear_share": 0})
    assert [event["week"] for event in events(result, "maintenance")] == [1, 2]
    assert all(abs(row["aircraft"] * (1 - share) - row["serviceable"]) < 1 for row in result.units)
    assert first(result, "maintenance")["held"]["raf"] == pytest.approx(
        share * column(result, "aircraft", "raf")[0], abs=3
    )


def test_a21_aircraft_in_maintenance_do_not_fly():
    settings = UNOPPOSED | {"maintenance.share": 0.5, "units.I./KG 2.aircraft": 30}
    assert fly(raid(bombers={"I./KG 2": 30}), settings=settings).summary["luftwaffe_sorties"] == 15


def test_rotation_a_squadron_worn_in_battle_changes_places_with_a_fresh_one_the_next_morning():
    fatal = {"crews.over_land": {"killed": 1, "wounded": 0}, "maintenance.rotate_after_crews_lost": 2}
    result = fly(raid(bombers={"He 111": 60}), days=2, settings=BLOODY | fatal)
    scenario, (worn, relief, *_) = steady(), events(result, "transfer")
    assert worn["t"] == DAY and lost(result, "raf", unit=worn["unit"]) >= 2
    assert scenario.airfields[relief["base"]].group == "11" != scenario.airfields[worn["base"]].group
    assert relief["base"] == scenario.units[worn["unit"]].base
    assert worn["base"] == scenario.units[relief["unit"]].base


def test_weather_is_drawn_by_its_chances_where_the_plan_is_silent():
    chances = {f"weather.kinds.{sky}.chance": p for sky, p in (("fine", 0), ("cloudy", 1), ("poor", 3))}
    skies = fly(days=60, settings=chances | {"plan.days": {date_of(0): {"weather": "fine"}}}).daily.column(
        "weather"
    )
    assert skies[0] == "fine" and set(skies[1:]) == {"cloudy", "poor"}
    assert skies.count("poor") > skies.count("cloudy")


def test_weather_and_darkness_hide_raids_from_fighters():
    def fights(time, weather):
        settings = BLOODLESS | {"plan.flown": True, "weather.kinds.poor.contact": 0.2}
        return len(events(fly_many(raid(time=time), seeds=5, weather=weather, settings=settings), "fight"))

    assert fights("01:00", "fine") < fights("12:00", "poor") < fights("12:00", "fine")


def test_daylight_follows_the_calendar():
    def hours(date):
        day = first(fly(settings={"start": date, "end": date, "weather.twilight_min": 0}), "day")
        return (day["dusk"] - day["dawn"]) / 60

    # The air bends the light, so that the sun is seen for some minutes longer than it is up.
    assert hours("1940-09-22") == pytest.approx(12.2, abs=0.15)
    assert hours("1940-06-21") + hours("1940-12-21") == pytest.approx(24.45, abs=0.1)
    assert 16 < hours("1940-06-21") < 18


def test_accidents_happen_at_their_rate_and_count_as_losses():
    result = fly(settings={"control.patrol_sorties_per_day": 1000, "background.accidents_per_sortie": 0.1})
    expected = 0.1 * result.summary["raf_sorties"]
    assert result.summary["raf_losses"] == lost(result, "raf", cause="accident")
    assert result.summary["raf_losses"] == pytest.approx(expected, abs=4 * sqrt(expected))


def test_the_defenders_accident_factor_acts_on_his_side_alone():
    settings = {"background.accidents_per_sortie": 0.5, "background.defender_accident_factor": 0}
    result = fly(raid(), settings=settings)
    assert result.summary["raf_sorties"] > 0
    assert lost(result, "raf", cause="accident") == 0 < lost(result, "luftwaffe", cause="accident")


def test_background_sorties_have_their_own_columns_and_losses():
    rates = {
        "reconnaissance_sorties": 400,
        "reconnaissance_loss": 0.1,
        "night_sorties": 900,
        "night_loss": 0.1,
    }
    result = fly(settings={f"background.{key}": value for key, value in rates.items()})
    assert (result.daily[0]["luftwaffe_sorties"], result.daily[0]["night_sorties"]) == (400, 900)
    assert lost(result, "luftwaffe", cause="reconnaissance", raid=None) == pytest.approx(40, abs=24)
    assert lost(result, "luftwaffe", cause="night", raid=None) == pytest.approx(90, abs=36)


def absence(days, threshold):
    """Five days, in some of which 74 Squadron is out of the line. The threshold is against full strength."""
    moves = {
        "out": {"date": date_of(1), "units": ["74 Squadron"], "withdrawn": True},
        "back": {"date": date_of(1 + days), "units": ["74 Squadron"]},
    }
    full = fly(settings=ALL_ON_DUTY).daily[0]["raf_ready"]
    settings = {"moves": moves, "victory.threshold_fighters": full + threshold, "victory.days": 3}
    return full, fly(days=5, settings=ALL_ON_DUTY | settings).summary


@pytest.mark.parametrize(
    ("days", "threshold", "winner", "spare"),
    [(2, -1, "raf", 1), (3, -1, "luftwaffe", 1 - SQUADRON), (3, -SQUADRON, "raf", 0)],
)
def test_a22_fighter_command_is_beaten_by_three_days_under_the_threshold(days, threshold, winner, spare):
    full, summary = absence(days, threshold)
    assert (summary["winner"], summary["margin"]) == (winner, round(100 * spare / (full + threshold), 1))
    assert summary["lowest_strength"] == full - SQUADRON


def test_a22_a_fighter_without_a_pilot_does_not_count():
    usual, pilotless = (fly(settings=ALL_ON_DUTY | more) for more in ({}, {"units.74 Squadron.crews": 0}))
    assert usual.daily[0]["raf_serviceable"] == pilotless.daily[0]["raf_serviceable"]
    assert usual.summary["lowest_strength"] - pilotless.summary["lowest_strength"] == SQUADRON


def test_a22_a_campaign_too_short_to_lose_reports_no_strength_that_it_never_had():
    summary = fly(settings={"victory.threshold_fighters": 5000, "victory.days": 3}).summary
    assert summary["winner"] == "raf" and "5000 fighters" not in summary["verdict"]
