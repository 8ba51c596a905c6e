"""Guns and bombs: rules A16 and A17."""

from math import sqrt

import pytest

import airwar
from airwar.core.errors import InputError
from tests.air.small import (
    BLOODLESS,
    DAY,
    PERFECT_AIM,
    UNOPPOSED,
    AllFrom,
    campaign,
    events,
    first,
    fly,
    fly_many,
    lost,
    raid,
    steady,
    total,
)

FRAGILE_FIELDS = PERFECT_AIM | {"bombing.targets.airfield.tonnes_to_wreck": 1}
UNDISPERSED = {"bombing.parked_hit_per_tonne": 1, "bombing.exposed_share": 1}


def guns_at_kenley(**guns):
    return UNOPPOSED | {"guns.sites": {"Kenley": guns}}


def accuracy(order, seeds=5, settings=UNOPPOSED, **how):
    results = fly_many(order, seeds=seeds, settings=settings | {"plan.flown": True}, **how)
    return total(results, "bombs", "tonnes_on_target") / total(results, "bombs", "tonnes")


@pytest.mark.parametrize(
    ("guns", "attack", "hit"),
    [("heavy", "level", True), ("heavy", "low", True), ("light", "level", False), ("light", "low", True)],
)
def test_a16_heavy_guns_fire_at_anything_and_light_guns_only_at_low_attackers(guns, attack, hit):
    result = fly(raid("Kenley", attack=attack), settings=guns_at_kenley(**{guns: 500}))
    assert bool(total(result, "guns", "hits")) == bool(lost(result, "luftwaffe", cause="guns")) == hit


def test_a16_guns_scale_multiplies_the_guns():
    def fire(scale):
        return fly_many(raid("Kenley"), seeds=5, settings=guns_at_kenley(heavy=100) | {"guns.scale": scale})

    none, usual, more = fire(0), fire(1), fire(4)
    assert first(more, "guns")["heavy"] == 400
    assert total(none, "guns", "hits") == 0 < total(usual, "guns", "hits") < total(more, "guns", "hits")


@pytest.mark.parametrize("policy", ["even", "by-value", "sector-stations", "pivot", "decoys"])
def test_a16_a_policy_shares_out_the_pools_exactly(policy):
    result = fly(settings={"guns.policy": policy, "guns.heavy_pool": 997, "guns.light_pool": 13})
    assert [sum(guns) for guns in zip(*first(result, "guns_placed")["sites"].values(), strict=True)] == [
        997,
        13,
    ]


@pytest.mark.parametrize(
    "placing", [{"guns.sites": {"Dover": {"heavy": 11}}}, {"guns.moves": {2: {"Dover": {"heavy": 11}}}}]
)
def test_a16_no_more_guns_than_the_pool_can_be_placed(placing):
    with pytest.raises(InputError, match="11 heavy guns are placed, but the pool has 10"):
        campaign(settings={"guns.heavy_pool": 10} | placing)


def test_a16_guns_move_between_weeks():
    moves = {"guns.moves": {2: {"Kenley": {"heavy": 0}, "Dover": {"heavy": 40}}}}
    orders = [raid(target, day=day) for day in (6, 7) for target in ("Kenley", "Dover")]
    result = fly(*orders, days=9, settings=guns_at_kenley(heavy=40) | moves)
    assert [(e["t"] // DAY, e["site"]) for e in events(result, "guns")] == [(6, "Kenley"), (7, "Dover")]


@pytest.mark.parametrize("attack", ["low", "level"])
def test_a17_an_attack_destroys_aircraft_on_the_ground_but_not_their_pilots(attack):
    settings = UNOPPOSED | PERFECT_AIM | UNDISPERSED
    result = fly(raid("Kenley", attack=attack), settings=settings)
    there = sum(u.aircraft for u in steady().units.values() if (u.stages_through or u.base) == "Kenley")
    assert lost(result, "raf", on_ground=True, cause="bombing", crew=None) == there > 0
    assert (result.summary["raf_ground_losses"], result.summary["raf_losses"]) == (there, 0)


def test_a17_squadrons_in_the_air_escape_the_bombs():
    settings = PERFECT_AIM | BLOODLESS | UNDISPERSED
    result = fly(raid("Kenley"), players={"raf": AllFrom("Kenley")}, settings=settings)
    assert result.daily[0]["raf_sorties"] > result.summary["raf_ground_losses"] == 0


def test_a17_nothing_takes_off_from_a_cratered_field_until_it_is_mended():
    settings = {"control.patrol_sorties_per_day": 1000, "bombing.parked_hit_per_tonne": 0}
    settings |= {"ground.closed_at_damage": 0.5, "bombing.targets.airfield.repair_days": 2}
    orders = raid("Kenley", "08:00"), raid("Croydon", "15:00", bombers={"He 111": 90})
    result = fly(*orders, days=3, settings=BLOODLESS | FRAGILE_FIELDS | settings)
    bombed = first(result, "bombs", site="Kenley")["t"]
    assert (
        min(e["t"] for e in events(result, "takeoff", field="Kenley") if e["t"] > bombed) >= bombed + DAY - 1
    )
    assert first(result, "site", site="Kenley", state="repaired")["t"] == pytest.approx(
        bombed + 2 * DAY, abs=1
    )


def test_a17_a_sectors_control_can_be_knocked_out_which_delays_its_other_fields():
    settings = {"bombing.targets.airfield.knock_out": 100, "bombing.targets.airfield.out_hours": 100_000}
    settings |= BLOODLESS | FRAGILE_FIELDS | {"control.standby_room_min": 9}
    orders = raid("Kenley", "08:00", id="strike"), raid(time="16:00", id="next")
    result = fly(*orders, players={"raf": AllFrom("Croydon")}, settings=settings)
    before, after = (
        first(result, "takeoff", raid=name, side="raf")["t"] - first(result, "scramble", raid=name)["t"]
        for name in ("strike", "next")
    )
    assert first(result, "site", state="out")["site"] == "Kenley"
    assert after - before == pytest.approx(9, abs=0.03)


@pytest.mark.parametrize(
    "target", ["Kenley", "Ventnor", "Rochester works", "Dover", "Thames convoy", "London"]
)
def test_bombing_damages_every_kind_of_target_and_a_second_raid_adds_to_it(target):
    orders = [raid(target, time, bombers={"He 111": 20}) for time in ("09:00", "09:10")]
    one, two = events(fly(*orders, settings=UNOPPOSED | PERFECT_AIM), "bombs")
    assert one["tonnes"] == pytest.approx(20 * steady().types["He 111"].bomb_load_kg / 1000)
    assert 0 < one["damage"] <= two["damage"] <= 1 and (one["damage"] < two["damage"] or one["damage"] > 0.9)


@pytest.mark.parametrize(("attack", "aim"), [("level", 0.2), ("dive", 0.8), ("low", 0.5)])
def test_bombing_each_kind_of_attack_has_its_own_accuracy(attack, aim):
    settings = {
        f"bombing.{attack}_accuracy": aim,
        "bombing.stick_aircraft": 1,
        "weather.kinds.fine.accuracy": 1,
    }
    found = accuracy(raid("Dover", attack=attack, bombers={"Ju 88": 100}), settings=UNOPPOSED | settings)
    assert found == pytest.approx(aim, abs=4 * sqrt(aim * (1 - aim) / 500))


def test_bombing_is_spoilt_by_weather_darkness_guns_and_fighters():
    order, sure = raid("Kenley", bombers={"Do 17": 60}), PERFECT_AIM | {"weather.kinds.fine.accuracy": 1}
    assert accuracy(order, settings=sure | UNOPPOSED) == pytest.approx(1)
    assert accuracy(order, settings=sure | UNOPPOSED, weather="poor") < 0.9
    assert accuracy(order | {"time": "01:00"}, settings=sure | UNOPPOSED) < 0.9
    assert accuracy(order, settings=sure | guns_at_kenley(heavy=200)) < 0.9
    assert accuracy(order, settings=sure | BLOODLESS) < 0.9


def test_a16_a_shift_moves_its_share_of_the_guns_to_the_exposed_sites_of_each_kind():
    listed = {"guns.sites": {"Liverpool": {"heavy": 300, "light": 100}, "Hull": {"heavy": 100}}}
    shift = {"guns.shift": {"share": 0.5, "sector_stations": 3, "radar": 1}}
    placed, scenario = first(fly(settings=listed | shift), "guns_placed")["sites"], steady()
    assert (list(placed.pop("Liverpool")), list(placed.pop("Hull"))) == ([150, 50], [50, 0])
    assert [sum(guns) for guns in zip(*placed.values(), strict=True)] == [200, 50]
    at_fields = [heavy for name, (heavy, _) in placed.items() if name in scenario.airfields]
    assert sum(at_fields) == pytest.approx(150, abs=5) and "Kenley" in placed and "Digby" not in placed


def test_london_is_hard_to_miss():
    unguarded = UNOPPOSED | {"guns.scale": 0}
    assert (
        accuracy(raid("London"), settings=unguarded) == 1 > 2 * accuracy(raid("Kenley"), settings=unguarded)
    )


@pytest.mark.parametrize(("kind", "warned"), [("He 111", True), ("Ju 87", False)])
def test_an_order_to_dive_is_warned_of_if_the_type_cannot(kind, warned):
    scenario = campaign(raid("Manston", attack="dive", bombers={kind: 12}))
    assert any("can't dive" in str(warning) for warning in airwar.check(scenario)) == warned
