"""Air combat and what it costs: rules A8 and A18."""

from collections import Counter
from math import exp, sqrt

import pytest

from tests.air.small import (
    BLOODLESS,
    events,
    first,
    fly,
    fly_many,
    hits,
    lost,
    raid,
    steady,
    total,
)

BOMBERS = raid(bombers={"He 111": 60})
SWEEP = raid("Maidstone", free_hunt={"Bf 109": 100})
ESCORTED = raid(bombers={"He 111": 60}, escort={"Bf 109": 120})


def experience(side, value):
    scenario = steady()
    units = [name for name, unit in scenario.units.items() if scenario.types[unit.type].side == side]
    return {f"units.{name}.experience": value for name in units}


def test_a8_fighters_need_not_climb_to_meet_a_low_attack():
    def bombed_unmolested(attack):
        settings = BLOODLESS | {f"types.{name}.climb_ft_per_min": 100 for name in ("Hurricane", "Spitfire")}
        return not events(
            fly(raid("Kenley", attack=attack, bombers={"Ju 88": 30}), settings=settings), "fight"
        )

    assert [bombed_unmolested(attack) for attack in ("level", "dive", "low")] == [True, False, False]


@pytest.mark.parametrize(("attack", "shot_at"), [("dive", True), ("level", False)])
def test_a8_escorts_that_join_a_low_fight_take_the_ground_fire_first(attack, shot_at):
    order = raid("Kenley", attack=attack, bombers={"Ju 88": 30}, escort={"Bf 109": 90})
    settings = {"guns.sites": {"Kenley": {"light": 100}}, "flying.low_miles": 100, "combat.escort_cover": 100}
    result = fly(order, settings=BLOODLESS | settings)
    assert events(result, "fight", against="escort")
    assert bool(hits(result, "luftwaffe", type="Bf 109", cause="guns")) == shot_at


def test_a18_losses_fall_on_those_engaged(battle):
    engaged, stragglers = set(), set()
    for event in battle.events:
        if event["kind"] == "manoeuvre" and event["what"] == "straggling":
            stragglers.add(event["flight"])
        elif event["kind"] == "damaged" and event["flight"] in stragglers:
            continue  # it is counted as it lands
        elif event["kind"] == "fight":
            engaged = {(event["t"], event["flight"]), (event["t"], event["enemy_flight"])}
        elif event["kind"] in ("loss", "damaged") and event["cause"] in ("fighter", "return_fire"):
            assert (event["t"], event["flight"]) in engaged
    assert lost(battle, "raf", cause="fighter") and lost(battle, "luftwaffe", cause="fighter")


@pytest.mark.parametrize("share", [0, 0.5, 1])
def test_a18_aircraft_that_are_hit_are_destroyed_or_damaged(share):
    results = fly_many(BOMBERS, settings={"combat.destroyed_share": share, "combat.bomber_lethality": 0.5})
    struck = hits(results, "luftwaffe")
    assert struck > 100
    assert lost(results, "luftwaffe") / struck == pytest.approx(
        share, abs=0.01 + 4 * sqrt(share * (1 - share) / struck)
    )


def test_a18_a_damaged_aircraft_far_from_home_may_not_get_there():
    near, far = (
        fly_many(BOMBERS, seeds=3, settings={"combat.destroyed_share": 0, "combat.limp_miles": miles})
        for miles in (100_000, 10)
    )
    assert lost(near, "luftwaffe") < total(near, "damaged", side="luftwaffe")
    assert lost(far, "luftwaffe") > total(far, "damaged", side="luftwaffe")


def test_a18_a_crews_fate_depends_on_where_it_falls():
    fates = {
        "crews.over_land": {"killed": 0.3, "wounded": 0.3},
        "crews.over_sea": {"killed": 1, "wounded": 0},
    }
    deadly = {"combat.bomber_lethality": 0.5, "combat.return_fire": 0.2}
    results = fly_many(raid("Derby works"), settings=fates | deadly | {"control.offshore_miles": 0})
    results += fly_many(raid("Portland convoy"), settings=fates | deadly | {"control.offshore_miles": 30})

    def met(side, over):
        return {event["crew"] for event in events(results, "loss", side=side, over=over)}

    assert met("raf", "britain") == {"killed", "wounded", "saved"}
    assert met("luftwaffe", "britain") == {"killed", "captured"}
    assert met("raf", "sea") == met("luftwaffe", "sea") == {"killed"}


def test_a18_the_wounded_come_back():
    wounding = {"killed": 0, "wounded": 1}
    settings = {"crews.over_land": wounding, "crews.over_sea": wounding, "crews.wounded_days": 2}
    result = fly(BOMBERS, days=4, settings=settings | {"combat.return_fire": 0.3})
    wounded = Counter(event["type"] for event in events(result, "loss", crew="wounded"))
    for event in events(result, "damaged"):
        wounded += Counter({event["type"]: event["wounded"]})
    assert wounded and [event["recovered"] for event in events(result, "industry")] == [{}, {}, wounded, {}]


def test_combat_hits_on_bombers_average_what_the_equation_says():
    """Each attacker hits with chance 1 - exp(-lethality * attack * vulnerability * skill)."""
    level = experience("raf", 1) | experience("luftwaffe", 1) | {"combat.experience_per_fight": 0}
    level |= {"crews.novice_share": 0, "crews.tired_hours": 10_000}
    results = fly_many(BOMBERS, seeds=20, settings=level | {"combat.bomber_lethality": 0.2})
    scenario = steady()
    types = {name: scenario.types[unit.type] for name, unit in scenario.units.items()}
    expected = sum(
        fight["raf"]
        * (1 - exp(-0.2 * types[fight["unit"]].attack * types[fight["enemy_unit"]].vulnerability))
        for fight in events(results, "fight")
    )
    assert expected > 100
    assert hits(results, "luftwaffe", cause="fighter") == pytest.approx(expected, abs=4 * sqrt(expected))


def test_combat_bombers_shoot_back():
    armed, unarmed = (fly_many(BOMBERS, seeds=3, settings={"combat.return_fire": p}) for p in (0.1, 0))
    assert hits(armed, "raf", cause="return_fire") == hits(armed, "raf") > hits(unarmed, "raf") == 0


def test_combat_an_escort_saves_bombers_and_costs_the_raf():
    same_answer = {"control.doctrine.most_squadrons": 3}
    alone, escorted = (fly_many(order, settings=same_answer) for order in (BOMBERS, ESCORTED))
    assert hits(escorted, "luftwaffe", type="He 111") < 0.7 * hits(alone, "luftwaffe", type="He 111")
    assert hits(escorted, "raf") > hits(alone, "raf")


def test_combat_surprise_favours_the_side_that_has_it():
    never, always = (
        fly_many(SWEEP, settings={"combat.surprise_chance": p, "combat.surprise_edge": 3}) for p in (0, 1)
    )
    assert {fight["surprise"] for fight in events(never, "fight")} == {None}
    assert {fight["surprise"] for fight in events(always, "fight")} == {"luftwaffe"}
    assert hits(always, "raf") > hits(never, "raf")
    assert hits(always, "luftwaffe", cause="fighter") < hits(never, "luftwaffe", cause="fighter")


def test_combat_experienced_pilots_hit_more_and_are_hit_less():
    green, veteran = (fly_many(SWEEP, settings=experience("raf", value)) for value in (0.5, 2))
    assert hits(veteran, "raf") < hits(green, "raf")
    assert hits(veteran, "luftwaffe", cause="fighter") > hits(green, "luftwaffe", cause="fighter")


def test_combat_a_raid_can_be_broken_up_and_turned_back():
    order, deadly = raid("Derby works", bombers={"I./KG 2": 30}), {"combat.bomber_lethality": 0.3}
    steadfast, broken = (fly(order, settings=deadly | {"combat.break_up": b}) for b in (0, 1000))
    assert (steadfast.raids[0]["outcome"], broken.raids[0]["outcome"]) == ("bombed", "turned_back")
    assert first(broken, "abort", code="broken_up") and not events(broken, "bombs")
