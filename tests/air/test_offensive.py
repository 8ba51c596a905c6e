"""The commander who runs an air offensive by the scenario's standing orders."""

from collections import Counter

import pytest

import airwar
from airwar.air.command.commanders.offensive import Offensive
from tests.air.small import begun, events, fly, steady, total

NOTHING = dict.fromkeys(("main_airfields", "other_airfields", "radar", "works", "ports", "city"), 0)


def week_of(settings=None, **rules):
    battle = begun(
        days=7, settings={f"offensive.{key}": value for key, value in rules.items()} | (settings or {})
    )
    battle.begin_week(1)
    return battle.briefing.attacker(battle.dates(), battle.streams)


def raids(**rules):
    return [order for order in Offensive().orders(week_of(**rules)) if "bombers" in order]


def real_moves():
    return airwar.load("battle-of-britain").model_dump(mode="json")["moves"]


def size(order, *duties):
    return sum(sum(order.get(duty, {}).values()) for duty in duties)


@pytest.mark.parametrize(("days", "attacks"), [(7, 1), (3, 4), (5, 2), (0, 2)])
def test_he_attacks_as_often_as_he_is_told_and_in_daylight(days, attacks):
    orders, (dawn, dusk) = raids(days_per_week=days, attacks_per_day=attacks), week_of().daylight
    assert len({order["date"] for order in orders}) == days
    assert len({(order["date"], order["time"]) for order in orders}) == days * attacks
    assert all(dawn + 90 < 60 * int(order["time"][:2]) < dusk - 90 for order in orders)


@pytest.mark.parametrize(("bombers", "ratio", "close"), [(20, 4, 0.25), (120, 1, 1), (60, 0, 0.5)])
def test_raids_have_the_size_and_the_escort_that_he_is_told(bombers, ratio, close):
    orders = raids(raid_bombers=bombers, fighters_per_bomber=ratio, close_escort_share=close)
    assert max(size(order, "bombers") for order in orders) == bombers
    for order in orders:
        assert size(order, "escort", "free_hunt") == round(ratio * size(order, "bombers"))
        assert size(order, "escort") == round(close * size(order, "escort", "free_hunt"))


def test_targets_follow_the_mix_until_the_switch():
    mix = {"targets": NOTHING | {"radar": 3, "works": 1}, "later_targets": NOTHING | {"city": 1}}
    early = Counter(steady().kind_of(order["target"]) for order in raids(**mix, raid_bombers=12))
    assert set(early) == {"radar", "works"} and 2 < early["radar"] / early["works"] < 4.5
    assert {order["target"] for order in raids(**mix, switch_week=1)} == {"London"}


def test_he_strikes_the_fields_that_his_fighters_can_cover():
    fields = Counter(
        order["target"] for order in raids(targets=NOTHING | {"main_airfields": 1, "other_airfields": 1})
    )
    assert (
        fields["Biggin Hill"] > 2 * fields["Roborough"] and fields["Biggin Hill"] >= 3 and not fields["Digby"]
    )


def test_he_knows_nothing_of_where_the_squadrons_and_the_guns_are():
    hidden = {"units.32 Squadron.base": "Lympne", "guns.sites": {"Kenley": {"heavy": 500}}}
    assert Offensive().orders(week_of(hidden)) == Offensive().orders(week_of())


def test_he_crosses_off_a_works_that_turns_out_to_build_no_fighters():
    settings = {"offensive.targets": NOTHING | {"works": 1}, "offensive.attacks_per_day": 1}
    result = fly(days=14, players={"luftwaffe": "offensive"}, settings=settings)
    weeks = [
        {raid["target"] for raid in e["raids"] if raid.get("bombers")}
        for e in events(result, "orders", side="luftwaffe")
    ]
    assert "Rochester works" in weeks[0] - weeks[1] and "Brooklands works" in weeks[0] & weeks[1]


def test_his_orders_can_be_carried_out():
    result = fly(days=2, players={"luftwaffe": "offensive"}, settings={"offensive.days_per_week": 7})
    assert (
        total(result, "short", "asked") - total(result, "short", "flying")
        < 0.05 * result.summary["luftwaffe_sorties"]
    )
    assert len(events(result, "loss", cause="fuel")) < 0.005 * result.summary["luftwaffe_sorties"]
    assert (
        len({round(event["t"] / 5) for event in events(result, "bombs")}) <= 6
    )  # four attacks, a raid or two late


def test_he_orders_no_unit_that_will_have_been_withdrawn():
    orders = Offensive().orders(week_of({"moves": real_moves()}, days_per_week=7))
    dived = [order["date"].day for order in orders if "Ju 87" in order.get("bombers", {})]
    assert max(dived) == 18  # they leave the battle on 19 August


def test_he_plans_each_day_for_the_fields_that_his_fighters_will_then_be_at():
    fighters = [unit.unit for unit in week_of().units if unit.type == "Bf 109"]
    move = {"moves.east": {"date": "1940-08-16", "units": fighters, "to": "Wissant"}}
    orders = Offensive().orders(week_of(move, days_per_week=7))
    before = {order["rendezvous"] for order in orders if order["date"].day < 16}
    assert len(before) > 1 and {order["rendezvous"] for order in orders if order["date"].day >= 16} == {
        "Wissant"
    }


@pytest.mark.parametrize("number", [1, 3])
def test_the_moves_that_he_is_told_of_are_those_that_happen(number):
    battle = begun(days=21, settings={"moves": real_moves()})
    for past in range(1, number):
        battle.begin_week(past)
        battle.fly_week()
    battle.begin_week(number)
    week = battle.briefing.attacker(battle.dates(), battle.streams)
    battle.fly_week()
    told = {unit.unit: (unit.field, unit.ready > 0) for unit in week.units_on(week.dates[-1])}
    assert told != {unit.unit: (unit.field, unit.ready > 0) for unit in week.units}
    assert told == {unit.name: (unit.field.name, unit.operational) for unit in battle.forces.attackers}


def test_he_is_refused_under_the_games_rules():
    with pytest.raises(airwar.InputError, match="A12"):
        airwar.run("zocchi-1968", players={"luftwaffe": "offensive"})


@pytest.mark.parametrize(
    ("settings", "words"),
    [
        ({"offensive.effort": 1}, "while the plan is flown"),
        ({"guns.shift.share": 0.5, "guns.policy": "even"}, "unless guns.policy is listed"),
        ({"plan.rearrange": [{"start": "1941-08-13", "leave_out": True}]}, "changes no day"),
    ],
)
def test_a_setting_that_can_have_no_effect_is_warned_of(settings, words):
    (warning,) = airwar.check(steady(), settings)
    assert words in str(warning)


def test_only_the_defenders_fields_can_be_given_up():
    with pytest.raises(airwar.InputError, match="'Wissant' is German"):
        airwar.load(steady(), {"ground.given_up": ["Wissant"]})
