"""Night bombing, and losses off operations."""

from math import sqrt

import pytest

import airwar
from tests.air.small import assert_conserved, campaign, date_of, events, fly, only, steady, unit


def nights(targets, days=1, **more):
    settings = {"background.night_sorties": 2000, "background.night_targets": {"1940-08-01": targets}}
    return {"days": days, "settings": settings | {"background.night_loss": 0, **more}}


def tonnes(result):
    return [event.get("night_tonnes", {}) for event in events(result, "background")]


@pytest.mark.parametrize(("target", "aim"), [("London", 0.3 * 0.2 * 10), ("Derby works", 0.3 * 0.2 * 0.1)])
def test_night_bombers_hit_as_often_as_darkness_and_the_blackout_allow(target, aim):
    loads = {f"types.{name}.bomb_load_kg": 1000 for name in ("He 111", "Do 17", "Ju 88")}
    dropped = tonnes(fly(**nights({target: 1}, days=7, **loads)))
    assert sum(night[target] for night in dropped) == pytest.approx(14_000 * aim, abs=4 * sqrt(14_000 * aim))


def test_night_bombing_of_a_works_costs_output():
    spared, bombed = (fly(**nights({name: 1}, days=7)) for name in ("London", "Hucclecote works"))
    assert sum(bombed.daily.column("raf_built")) < sum(spared.daily.column("raf_built"))


def test_a_kind_of_site_stands_for_the_defenders_own():
    struck = {name for night in tonnes(fly(**nights({"airfield": 1}, days=12))) for name in night}
    assert len(struck) > 3 and {steady().airfields[name].side for name in struck} == {"raf"}


@pytest.mark.parametrize(("scale", "sorties"), [(0, [0, 0]), (0.5, [1000, 50])])
def test_the_night_scale_reaches_the_plans_own_nights_too(scale, sorties):
    planned = {"plan.days": {date_of(1): {"night_sorties": 100}}, "background.night_scale": scale}
    assert fly(**nights({"London": 1}, days=2, **planned)).daily.column("night_sorties") == sorties


def test_no_usual_night_sorties_is_said_to_leave_the_plans_own_nights():
    (warning,) = airwar.check("battle-of-britain", {"background.night_sorties": 0})
    assert "14 nights" in warning.message and "background.night_scale" in warning.message
    assert not airwar.check("battle-of-britain", {"background.night_sorties": 0, "background.night_scale": 0})


def test_a_night_target_that_is_not_on_the_map_is_warned_of():
    (warning,) = [
        str(w) for w in airwar.check(campaign(**nights({"Lundon": 1}))) if "night_targets" in str(w)
    ]
    assert "Did you mean 'London'" in warning


def test_losses_off_operations_go_with_the_attackers_strength_and_need_no_sorties():
    result = fly(days=2, settings={"background.off_operations_per_aircraft": 0.02})
    lost = events(result, "loss")
    strength = sum(
        unit.aircraft for unit in steady().units.values() if steady().types[unit.type].side != "raf"
    )
    assert len(lost) == pytest.approx(0.04 * strength, abs=4 * sqrt(0.04 * strength))
    assert {(loss["cause"], loss["side"]) for loss in lost} == {("off_operations", "luftwaffe")}
    assert result.summary["luftwaffe_sorties"] == 0
    assert_conserved(result)


def test_a_unit_that_has_not_joined_the_battle_loses_nothing_off_operations():
    units = only(
        here=unit("He 111", "Cambrai", 50, 50),
        later=unit("He 111", "Cambrai", 50, 50, operational_from="1940-09-01"),
    )
    result = fly(settings=units | {"background.off_operations_per_aircraft": 0.5})
    assert set(result.losses.column("unit")) == {"here"}


@pytest.mark.parametrize("in_reserve", [False, True])
def test_a_withdrawn_unit_loses_aircraft_off_operations_only_if_it_stays_in_reserve(in_reserve):
    first = {"date": date_of(0), "units": ["resting"], "withdrawn": True, "in_reserve": True}
    moves = {"out": first, "later": first | {"date": date_of(1), "in_reserve": in_reserve}}
    settings = {"moves": moves, "background.off_operations_per_aircraft": 0.5}
    result = fly(days=2, settings=only(resting=unit("Ju 87", "Caen", 50, 50)) | settings)
    assert [bool(lost) for lost in result.daily.column("lost_ju_87")] == [True, in_reserve]


@pytest.mark.parametrize(("name", "withdrawn"), [("I./KG 2", False), ("74 Squadron", True)])
def test_only_a_withdrawn_attacker_can_be_put_in_reserve(name, withdrawn):
    move = {"date": date_of(0), "units": [name], "withdrawn": withdrawn, "in_reserve": True}
    with pytest.raises(airwar.InputError, match="in_reserve is only for the attacker's units"):
        campaign(settings={"moves": {"out": move}})
