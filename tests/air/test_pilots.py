"""Novices, the wounded, fatigue, wear and rotation."""

from math import sqrt

import pytest

from airwar.air.campaign.weeks import Campaign
from airwar.core.errors import InputError
from airwar.core.scenario import vary
from tests.air.game.board import board
from tests.air.small import (
    PERFECT_AIM,
    begun,
    campaign,
    date_of,
    events,
    finish,
    first,
    flow,
    fly,
    lost,
    only,
    raid,
    steady,
    unit,
)

FATAL, WOUNDING = {"killed": 1, "wounded": 0}, {"killed": 0, "wounded": 1}
JG = unit("Bf 109", "Wissant", 20, 20)


def sweep(time="12:00", day=0, aircraft=20):
    return raid("Dover", time, day, free_hunt={"JG": aircraft})


def order_off(battle, name, aircraft):
    squadron, rng = battle.forces.units[name], battle.streams.stream("test")
    return battle.forces.order_off(squadron, aircraft, "patrol", None, rng)


def shoot_down(battle, flight, aircraft):
    battle.background.losses.destroy(flight, aircraft, "fighter", flight.field.point, None)


def hours_flown(result, name):
    left = {event["flight"]: event["t"] for event in events(result, "takeoff", unit=name)}
    landing = steady().ground.landing_min_per_aircraft
    landed = events(result, "land", unit=name)
    return sum(e["aircraft"] * (e["t"] + e["aircraft"] * landing - left[e["flight"]]) / 60 for e in landed)


@pytest.mark.parametrize(
    ("base", "operational"),
    [("Drem", [16, 16, 17, 17, 18, 18, 19, 19, 20]), ("Kenley", [16, 16, 16, 16, 17, 17, 17, 17, 18])],
)
def test_novices_become_operational_in_time_and_more_slowly_at_the_front(base, operational):
    course = {"crews.novice_share": 0.2, "crews.novice_days": 8, "crews.front_training_share": 0.5}
    daily = fly(days=9, settings=only(A=unit("Hurricane", base)) | course).daily
    assert daily.column("raf_operational_pilots") == operational
    assert set(daily.column("raf_pilots")) == {20}


def test_new_pilots_are_novices_and_are_not_capped_at_the_opening_strength():
    school = {"crews.trained_per_week": {"Hurricane": 7}, "crews.novice_days": 3}
    daily = fly(days=6, settings=only(A=unit("Hurricane", "Drem")) | school).daily
    assert daily.column("raf_pilots") == [20, 21, 22, 23, 24, 25]
    assert daily.column("raf_operational_pilots") == [20, 20, 20, 20, 21, 22]


@pytest.mark.parametrize("scale", [0, 1, 3])
def test_the_training_scale_and_dates_multiply_the_defenders_schools_only(scale):
    schools = {
        "crews.trained_per_week": {"Hurricane": 14, "Bf 109": 14},
        "crews.training_scale": scale,
        "crews.training_by_date": {date_of(3): 0.5, date_of(1): 2},
    }
    result = fly(days=4, settings=only(A=unit("Hurricane", "Drem"), JG=JG) | schools)
    assert flow(result, "trained", "Hurricane") == [2 * scale, 4 * scale, 4 * scale, scale]
    assert flow(result, "trained", "Bf 109") == [2] * 4


def test_a_dated_factor_can_be_varied_like_any_other_number():
    key = f"crews.training_by_date.{date_of(1)}"
    scenario = campaign(settings={"crews.training_by_date": {date_of(1): 2}})
    assert list(vary(scenario, {key: 3}).crews.training_by_date.values()) == [3]
    with pytest.raises(InputError, match=f"Did you mean '{date_of(1)}'"):
        vary(scenario, {f"crews.training_by_date.{date_of(2)}": 3})


def test_output_follows_the_latest_date_that_has_come():
    works = {
        "production.scale": 2,
        "production.works": {"only": {"place": "Croydon works", "makes": "Spitfire", "per_week": 70}},
        "types.Spitfire.engines": 0,
        "production.output_by_date": {date_of(2): 0, date_of(-9): 0.5, date_of(3): 1.5},
    }
    assert flow(fly(days=4, settings=only() | works), "built", "Spitfire") == [10, 10, 0, 30]


@pytest.mark.parametrize(("more", "aircraft"), [({}, 10), ({"establishment": 14}, 14)])
def test_a_unit_is_made_up_to_its_establishment_and_the_stores_fall(more, aircraft):
    settings = only(A=unit("Hurricane", "Drem", 10, **more)) | {"production.stores": {"Hurricane": 50}}
    daily = fly(days=4, settings=settings).daily
    assert daily.column("raf_serviceable") == [10, 10, aircraft, aircraft]
    assert daily.column("raf_stores") == [50, 50, 60 - aircraft, 60 - aircraft]


def half_novices(**settings):
    """Of 1,000 pilots 500 are operational, and 250 of those are on duty."""
    green = {"crews.novice_share": 0.5, "crews.on_duty_share": 0.5, "crews.new_experience": 0.25}
    settings = {f"crews.{key}": value for key, value in settings.items()}
    return begun(settings=only(A=unit("Hurricane", "Kenley", 500, 1000)) | green | settings)


def test_novices_fly_only_when_the_pilots_on_duty_are_too_few():
    battle = half_novices(over_land=FATAL)
    flights = [order_off(battle, "A", aircraft) for aircraft in (200, 100, 100)]
    assert [flight.skill for flight in flights] == [1, (1 + 0.25) / 2, 0.25]
    shoot_down(battle, flights[0], 200)
    assert (len(flights[0].unit.novices), flights[0].unit.crews) == (500, 800)


def test_novices_in_a_flight_are_lost_faster_by_their_want_of_skill():
    battle = half_novices(over_land=FATAL)
    flight = order_off(battle, "A", 500)
    shoot_down(battle, flight, 200)
    assert 500 - len(flight.unit.novices) == pytest.approx(200 * 0.8, abs=4 * sqrt(200 * 0.8 * 0.2))


@pytest.mark.parametrize("which", [0, 1], ids=["veterans", "novices"])
def test_the_wounded_come_back_as_what_they_were(which):
    battle = half_novices(over_land=WOUNDING, wounded_days=1, front_training_share=0)
    veterans_and_novices = [order_off(battle, "A", 250) for _ in range(2)]
    squadron = battle.forces.units["A"]
    shoot_down(battle, veterans_and_novices[which], 10)
    assert (squadron.crews, squadron.operational_crews) == (990, 500 if which else 490)
    battle.calendar.day = 1
    battle.crews.post(1 / 7)
    assert (squadron.crews, squadron.operational_crews, squadron.experience) == (1000, 500, 1)


@pytest.mark.parametrize(("cause", "share"), [("fighter", 0.3), ("fighter", 1), ("fuel", 0)])
def test_pilots_are_wounded_in_aircraft_damaged_by_fire(cause, share):
    battle = half_novices(wounded_when_damaged=share or 1)
    flight = order_off(battle, "A", 200)
    battle.background.losses.damage(flight, 200, cause, None)
    wounded = 1000 - flight.unit.crews
    assert wounded == pytest.approx(200 * share, abs=4 * sqrt(200 * share * (1 - share)))
    assert len(battle.reserves.in_hospital) == battle.log.records[-1].wounded == wounded


def test_a_squadron_flies_only_so_many_sorties_a_day_for_each_serviceable_aircraft():
    settings = {"control.patrol_sorties_per_day": 600, "crews.most_sorties_per_day": 2}
    result = fly(
        days=2, settings=only(A=unit("Hurricane", "Kenley")) | settings | {"maintenance.share": 0.25}
    )
    assert result.daily.column("raf_sorties") == [18, 18]


def test_the_attackers_sorties_are_capped_too():
    sweeps = [sweep(time) for time in ("06:00", "10:00", "14:00")] + [sweep(day=1)]
    result = fly(*sweeps, days=2, settings=only(JG=JG) | {"crews.most_sorties_per_day": 1.5})
    assert result.raids.column("fighters") == [20, 10, 0, 20]


@pytest.mark.parametrize("days", [1, 4])
def test_flying_tires_both_sides_crews_and_rest_mends_them(days):
    forces = only(A=unit("Hurricane", "Kenley", crews=24), JG=JG) | {"crews.rest_half_life_days": 3}
    harmless = {"combat.raf_lethality": 0, "combat.luftwaffe_lethality": 0}
    battle = begun(sweep(), days=days, settings=forces | harmless)
    result = finish(battle)
    for name, crews in (("A", 24), ("JG", 20)):
        tired = hours_flown(result, name) / crews * 0.5 ** ((days - 1) / 3)
        assert battle.forces.units[name].fatigue == pytest.approx(tired, rel=0.01) != 0


@pytest.mark.parametrize("name", ["A", "JG"])
@pytest.mark.parametrize(("hours", "skill"), [(0.0, 1), (10.0, 1 / 2), (20.0, 1 / 5)])
def test_fatigue_cuts_skill(name, hours, skill):
    battle = begun(settings=only(A=unit("Hurricane", "Kenley"), JG=JG) | {"crews.tired_hours": 10})
    battle.forces.units[name].fatigue = hours
    assert order_off(battle, name, 6).skill == pytest.approx(skill)


def test_tired_crews_bomb_worse_and_crash_more():
    settings = only(KG=unit("Do 17", "Arras", 400, 400)) | PERFECT_AIM
    settings |= {"crews.tired_hours": 10, "crews.rest_half_life_days": 10_000, "bombing.stick_aircraft": 1}
    settings |= {"background.accidents_per_sortie": 0.25, "ground.landing_min_per_aircraft": 0}
    battle = begun(raid("Dover", bombers={"KG": 400}), settings=settings)
    battle.forces.units["KG"].fatigue = 10.0
    result = finish(battle)
    bombs = first(result, "bombs")
    assert bombs["tonnes_on_target"] / bombs["tonnes"] == pytest.approx(0.5, abs=0.1)
    assert lost(result, "luftwaffe", cause="accident") == pytest.approx(200, abs=40)


def test_maintenance_answers_to_the_last_weeks_flying():
    forces = only(A=unit("Hurricane", "Drem", 100, 100), JG=unit("Bf 109", "Wissant", 100, 100))
    wear = {"maintenance.share": 0.2, "maintenance.wear_share": 0.5, "maintenance.usual_hours": 0.5}
    result = fly(sweep(aircraft=80), sweep(day=1, aircraft=80), days=16, settings=forces | wear)
    busy = 20 * (0.5 + 0.5 * hours_flown(result, "JG") / 100 / 0.5)
    held = [(e["held"]["raf"], e["held"]["luftwaffe"]) for e in events(result, "maintenance")]
    assert busy > 25 and held == [(20, 20), (10, pytest.approx(busy, abs=0.6)), (10, 10)]


def reliefs(settings=None, crews_lost=8, **near):
    """Where each squadron is sent. Warmwell is nearest of all, but is within the enemy's reach."""
    forces = only(
        Worn=unit("Hurricane", "Kenley"),
        Exposed=unit("Hurricane", "Warmwell"),
        Near=unit("Hurricane", "Digby") | near,
        Far=unit("Spitfire", "Drem"),
        JG=JG,
    )
    rules = {"maintenance.rotate_after_crews_lost": 8, "maintenance.relief_share": 0.8}
    battle = begun(days=3, settings=forces | rules | {"crews.front_pilots": 16} | (settings or {}))
    battle.forces.units["Worn"].crews_lost = crews_lost
    return [(e["unit"], e["base"]) for e in events(finish(battle), "transfer") if e["reason"] != "earlier"]


def test_rotation_the_nearest_quiet_squadron_relieves_a_worn_one_which_rests_in_its_place():
    assert reliefs() == [("Worn", "Digby"), ("Near", "Kenley")]
    assert reliefs(crews_lost=7) == reliefs({"maintenance.rotate_after_crews_lost": 0}) == []


@pytest.mark.parametrize(
    "unfit",
    [{"crews": 15}, {"aircraft": 9}, {"type": "Defiant"}, {"operational_from": date_of(9)}],
    ids=lambda unfit: next(iter(unfit)),
)
def test_rotation_a_relief_is_fit_for_the_battle(unfit):
    assert reliefs(**unfit) == [("Worn", "Drem"), ("Far", "Kenley")]


def test_rotation_a_squadron_just_withdrawn_goes_back_only_when_rested_and_for_want_of_another():
    rested = {"moves": {"earlier": {"date": date_of(0), "units": ["Near"], "to": "Digby"}}}
    assert reliefs(rested | {"maintenance.rest_days": 1}, base="Croydon")[1] == ("Far", "Kenley")
    alone = rested | {"units.Far.crews": 0}
    assert reliefs(alone | {"maintenance.rest_days": 3}, base="Croydon") == []
    assert reliefs(alone | {"maintenance.rest_days": 2}, base="Croydon")[1] == ("Near", "Kenley")


def test_stabilisation_ends_rotation():
    assert reliefs({"crews.stabilisation_from": date_of(0)}) == []


def stabilised(front, quiet, **settings):
    """The pilots, and the operational ones, of each squadron on the morning after the scheme begins."""
    forces = only(
        Front=unit("Hurricane", "Kenley", 10, front), Quiet=unit("Hurricane", "Drem", 20, quiet), JG=JG
    )
    scheme = {"crews.stabilisation_from": date_of(0), "crews.front_pilots": 16, "crews.instructors": 6}
    battle = begun(settings=forces | scheme | {key.replace("__", "."): v for key, v in settings.items()})
    battle.fly()
    return [(squadron.crews, squadron.operational_crews) for squadron in battle.forces.defenders]


def test_stabilisation_keeps_the_front_up_with_the_quiet_squadrons_pilots_but_for_their_instructors():
    assert stabilised(10, 20) == [(16, 16), (14, 14)]
    assert stabilised(10, 8) == [(12, 12), (6, 6)]
    assert stabilised(10, 20, crews__stabilisation_from=date_of(1)) == [(10, 10), (20, 20)]


def test_stabilisation_sends_novices_to_the_quiet_squadrons():
    assert stabilised(20, 20, crews__trained_per_week={"Hurricane": 28}) == [(20, 20), (24, 20)]
    assert stabilised(20, 20, crews__novice_share=0.3, crews__novice_days=100) == [(20, 16), (20, 12)]


def test_no_pilots_are_drafted_where_crews_are_not_counted():
    assert stabilised(10, 20, rules__a18_losses="game") == [(10, 10), (20, 20)]


def test_the_1968_game_has_no_novices_fatigue_or_cap():
    harsh = {"crews.novice_share": 0.5, "crews.tired_hours": 0.1, "crews.most_sorties_per_day": 0.01}
    battle = Campaign(board(settings=harsh), 1, True, {})
    battle.begin_week(1)
    for each in battle.forces.units.values():
        each.fatigue = 50.0
        assert not each.novices and each.ready() == each.aircraft * each.operational
        assert order_off(battle, each.name, 1).skill == each.experience
