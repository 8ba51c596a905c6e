"""Who protects whom, and who is sent. The flights are huge, so that one fight shows the chance of a hit."""

from math import exp, sqrt

import pytest

from airwar import games
from tests.air.small import (
    BLOODLESS,
    AllFrom,
    begun,
    campaign,
    events,
    finish,
    fly,
    fly_many,
    hits,
    only,
    raid,
    steady,
    total,
    unit,
)

MANY = 1000
EVEN = {
    "combat.destroyed_share": 0,
    "combat.bomber_lethality": 0.3,
    "combat.raf_lethality": 0.3,
    "combat.return_fire": 0,
    "combat.height_edge": 1,
    "combat.surprise_edge": 1,
    "combat.escort_cover": 0,
    "combat.burst_s": 10,
    "types.Hurricane.ammunition_s": 10,
    "types.Hurricane.attack": 1,
    "crews.on_duty_share": 1,
    "ground.landing_min_per_aircraft": 0,
}


def duel(kind, settings=None, **order):
    """Hurricanes with ammunition for one attack meet as many of a type over Hawkinge."""
    forces = only(
        A=unit("Hurricane", "Hawkinge", MANY, MANY),
        Enemy=unit(kind, "Wissant", MANY, MANY),
        JG=unit("Bf 109", "Wissant", MANY, MANY),
    )
    slow = {f"types.{kind}.vulnerability": 1, f"types.{kind}.cruise_mph": 150}  # so that it is caught
    settings = forces | EVEN | slow | (settings or {})
    order = raid("Hawkinge", bombers={"Enemy": MANY}, height_ft=8000, **order)
    return begun(order, players={"raf": AllFrom("Hawkinge")}, settings=settings)


def assert_hit_at(rate, battle):
    result, chance = finish(battle), 1 - exp(-rate)
    assert [(fight["enemy_unit"], fight["raf"]) for fight in events(result, "fight")] == [("Enemy", MANY)]
    spread = sqrt(MANY * chance * (1 - chance))
    assert hits(result, "luftwaffe", cause="fighter") == pytest.approx(MANY * chance, abs=4 * spread)


def test_an_escort_that_does_not_get_in_the_way_spoils_nobodys_aim():
    assert_hit_at(0.3, duel("He 111", escort={"JG": MANY}))


@pytest.mark.parametrize(("escort", "passes"), [({}, 2), ({"JG": 10}, 1)])
def test_an_escort_at_hand_denies_a_second_pass(escort, passes):
    battle = duel("He 111", {"types.Hurricane.ammunition_s": 20}, escort=escort)
    assert len(events(finish(battle), "fight")) == passes


@pytest.mark.parametrize(("attack", "rate"), [("level", 0.3), ("low", 0.3), ("dive", 0.9)])
def test_dive_bombers_are_easier_to_hit_round_their_dive(attack, rate):
    assert_hit_at(rate, duel("Ju 87", {"combat.dive_exposure": 3}, attack=attack))


def test_dive_bombers_are_no_easier_to_hit_on_their_way():
    battle = duel("Ju 87", {"flying.low_miles": 0.1, "control.offshore_miles": 8}, attack="dive")
    battle.room.respond = lambda table, plot: [
        order._replace(inland_miles=0.0) for order in AllFrom("Hawkinge").respond(table, plot)
    ]
    assert_hit_at(0.3, battle)


@pytest.mark.parametrize(("escort", "rate"), [({}, 0.6), ({"JG": 1}, 0.3)])
def test_bf_110s_are_easier_to_hit_without_bf_109s(escort, rate):
    settings = {"types.Bf 110.uncovered_vulnerability": 2, "combat.luftwaffe_lethality": 0}
    settings |= {"combat.tie_down": 0}
    assert_hit_at(rate, duel("Bf 110", settings, escort=escort))


def test_short_ammunition_buys_only_its_share_of_an_attack():
    assert_hit_at(0.03, duel("He 111", {"types.Hurricane.ammunition_s": 1}))


def test_novices_hit_less():
    green = {"crews.novice_share": 0.8, "crews.new_experience": 0.25}
    assert_hit_at(0.3 * (0.2 + 0.8 * 0.25), duel("He 111", green))


def test_tired_bomber_crews_are_hit_more():
    battle = duel("He 111", {"crews.tired_hours": 10, "crews.rest_half_life_days": 10_000})
    battle.forces.units["Enemy"].fatigue = 10.0
    assert_hit_at(0.6, battle)


def test_fighter_bombers_with_empty_guns_hit_nothing():
    armed, empty = (finish(duel("Bf 109", {"types.Bf 109.ammunition_s": s})) for s in (10, 0))
    assert events(empty, "fight") and hits(armed, "raf") > hits(empty, "raf") == 0


@pytest.mark.parametrize(
    ("bombers", "time", "sent"), [(30, "12:00", False), (1, "12:00", True), (30, "01:00", True)]
)
def test_blenheims_are_sent_only_by_night_or_after_a_lone_raider(bombers, time, sent):
    forces = only(A=unit("Blenheim", "Kenley"), KG=unit("Do 17", "Arras", 30, 30))
    assert bool(events(fly(raid(time=time, bombers={"KG": bombers}), settings=forces), "scramble")) == sent


@pytest.mark.parametrize(("radar", "standing"), [(2, 0), (1, 0), (0.5, 48), (0, 96)])
def test_standing_patrols_make_up_for_lost_radar_from_the_exposed_fields(radar, standing):
    forces = only(Front=unit("Hurricane", "Kenley", 100, 100), Quiet=unit("Hurricane", "Drem", 100, 100))
    patrols = {"control.patrol_sorties_per_day": 48, "control.doctrine.blind_patrol_scale": 2}
    patrols |= {"radar.range_scale": radar, "control.patrol_min": 10, "weather.kinds.fine.patrols": 1}
    patrols |= {"control.patrol_aircraft": 1000}  # so that no routine patrol flies, and none is in the way
    result = fly(settings=forces | patrols)
    assert total(result, "takeoff") == total(result, "takeoff", unit="Front") == standing


def test_fresh_squadrons_are_sent_in_place_of_those_that_have_left_a_raid():
    def sent(share):
        settings = BLOODLESS | {"control.doctrine.replace_share": share, "radar.strength_error": 0}
        settings["control.doctrine.flight_aircraft"] = 0
        return fly(raid("Derby works"), settings=settings).raids[0]["raf_sorties"]

    assert sent(0) == pytest.approx(0.7 * 30, abs=3)
    assert sent(0) < sent(0.5) < sent(1)


@pytest.mark.parametrize(("bombers", "too_few"), [(10, True), (24, False), (100, False)])
def test_a_miss_is_put_down_to_so_few_aircraft_only_on_a_small_raid(bombers, too_few):
    settings = BLOODLESS | {"control.half_seen_aircraft": 30}
    misses = events(fly_many(raid(bombers={"He 111": bombers}), seeds=3, settings=settings), "miss")
    assert misses and any("so few" in miss["reason"] for miss in misses) == too_few


def test_escort_hurry_is_still_read_and_is_said_to_have_no_effect():
    def warned(settings):
        return [problem for problem in games.check(steady(), settings) if "no longer" in str(problem)]

    [warning] = warned({"combat.escort_hurry": 3})
    assert "escort_hurry" in str(warning) and not warned({"combat.escort_cover": 2})
    escorted = raid(escort={"Bf 109": 60})
    with_it, without = (campaign(escorted, settings=each) for each in ({"combat.escort_hurry": 3}, {}))
    assert games.outcome(with_it, 1).series == games.outcome(without, 1).series
