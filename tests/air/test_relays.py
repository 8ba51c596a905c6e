"""Escorts in relays, and the tanks and deliveries that come by date."""

import pytest

import airwar
from tests.air.small import (
    BLOODLESS,
    UNOPPOSED,
    assert_conserved,
    campaign,
    date_of,
    events,
    first,
    fly,
    only,
    raid,
    site,
    state_at,
    unit,
    where,
)

FORCE = only(
    K=unit("He 111", "Cambrai", 30, 30),
    near=unit("Bf 109", "Cambrai", 30, 30),
    back=unit("Bf 109", "Cambrai", 30, 30),
    far=unit("Bf 110", "Cambrai", 30, 30),
    A=unit("Hurricane", "Digby"),
) | {"types.Bf 109.endurance_min": 130, "types.Bf 110.endurance_min": 260, "flying.relay_miles": 100}
DEEP = raid("Derby works", bombers={"He 111": 30}, escort={"Bf 109": 60, "Bf 110": 30}, in_relays=True)


@pytest.fixture(scope="module")
def relayed():
    return fly(DEEP, settings=FORCE | UNOPPOSED)


def stretch(result, name):
    joined = first(result, "manoeuvre", unit=name, what="joined")
    return joined, first(result, "move", flight=joined["flight"], phase="home")


def test_short_range_covers_the_way_out_and_the_way_home_and_long_range_the_target(relayed):
    bombs = first(relayed, "bombs")["t"]
    out, home = sorted((stretch(relayed, name) for name in ("near", "back")), key=lambda ends: ends[0]["t"])
    joined, left = stretch(relayed, "far")
    assert out[1]["t"] < bombs < home[0]["t"] and out[0]["t"] < joined["t"] < left["t"] < home[1]["t"]
    depth = {
        name: abs(where(stretch(relayed, name)[0]) - site("Derby works")) for name in ("near", "back", "far")
    }
    assert depth["far"] < max(depth["near"], depth["back"])


@pytest.mark.parametrize("name", ["near", "back", "far"])
def test_each_meets_the_bombers_keeps_to_its_stretch_and_lands_with_fuel_for_a_fight(relayed, name):
    joined, left = stretch(relayed, name)
    bombers, _, _ = state_at(relayed, first(relayed, "takeoff", unit="K")["flight"], joined["t"])
    assert abs(where(joined) - bombers) < 4  # a straight line in degrees is not quite the raid's
    assert {event["code"] for event in events(relayed, "abort")} == {"relieved"}
    assert (left["t"] - joined["t"]) * first(relayed, "raid")["speed_mph"] / 60 <= 110
    assert first(relayed, "land", unit=name)["fuel"] >= 7 + 10 * 1.55


def test_a_unit_that_can_reach_no_part_of_the_route_stays_at_home():
    result = fly(DEEP, settings=FORCE | UNOPPOSED | {"types.Bf 109.endurance_min": 60})
    assert {event["unit"] for event in events(result, "takeoff", duty="escort")} == {"far"}
    assert first(result, "raid")["fighters"] == 30 and len(events(result, "short")) == 2


def test_a_fight_that_uses_its_fuel_sends_a_relay_home_early_and_safely():
    long_fights = BLOODLESS | {"combat.fight_min": 30, "combat.escort_cover": 100, "combat.break_off_min": 0}
    squadrons = {f"units.{n}": unit("Hurricane", "Hornchurch") for n in "BCD"}
    result = fly(DEEP, settings=FORCE | squadrons | long_fights)
    assert events(result, "abort", side="luftwaffe", code="fuel")
    assert all(event["fuel"] > 6.5 for event in events(result, "land", side="luftwaffe"))


def test_a_relay_whose_bombers_have_turned_back_comes_home():
    result = fly(DEEP, settings=FORCE | UNOPPOSED | {"weather.kinds.fine.abort": 1})
    assert result.raids.column("outcome") == ["turned_back"]
    assert first(result, "abort", unit="far")["reason"] == "the bombers had turned back"
    assert len(events(result, "land")) == len(events(result, "takeoff")) == 4


def test_relays_need_an_escort():
    with pytest.raises(airwar.InputError, match="in_relays is for an escort"):
        campaign(raid(in_relays=True))


def test_larger_tanks_take_an_escort_further_from_their_date():
    tanks = FORCE | UNOPPOSED | {"types.Bf 109.endurance_by_date": {date_of(1): 300}}
    orders = [raid("Derby works", day=day, bombers={"K": 15}, escort={"near": 15}) for day in (0, 1)]
    result = fly(*orders, days=2, settings=tanks)
    assert [event["raid"][:4] for event in events(result, "abort", code="fuel")] == ["0813"]
    warned = [str(warning) for warning in airwar.check(campaign(*orders, days=2, settings=tanks))]
    assert ["raids.0" in warning for warning in warned if "out of range" in warning] == [True]


def test_a_delivery_raises_a_unit_for_good_and_is_accounted_for():
    delivery = {"more": {"date": date_of(0), "units": ["K"], "aircraft": 10, "crews": 12}}
    settings = FORCE | UNOPPOSED | {"deliveries": delivery}
    orders = [raid(day=day, bombers={"K": 40}) for day in (0, 1)]
    result = fly(*orders, days=2, settings=settings)
    assert result.raids.column("bombers") == [30, 40]
    assert [row["crews"] for row in result.units if row["unit"] == "K"] == [30, 42]
    assert_conserved(result)
    warned = [str(warning) for warning in airwar.check(campaign(*orders, days=2, settings=settings))]
    assert ["raids.0" in warning for warning in warned if "too few" in warning] == [True]
