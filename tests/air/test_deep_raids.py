"""What a raid meets far inland: stragglers, flak on the way, weather, and a defence in depth."""

from math import exp, sqrt

import pytest

from airwar import games
from tests.air.small import (
    BLOODLESS,
    UNOPPOSED,
    AllFrom,
    assert_conserved,
    campaign,
    events,
    first,
    fly,
    fly_many,
    hits,
    lost,
    only,
    raid,
    total,
    unit,
)

BOMBERS = {"K": unit("He 111", "Cambrai", 30, 30)}
DEEP = raid("Derby works", bombers={"K": 30})


def one_pass(seeds=40, bombers=30, **settings):
    """Twelve Hurricanes, with ammunition for one attack on a Gruppe."""
    fixed = only(**BOMBERS, A=unit("Hurricane", "Biggin Hill")) | {"types.Hurricane.ammunition_s": 7}
    fixed |= {"control.half_seen_aircraft": 0, "combat.bomber_lethality": 0.4, "combat.return_fire": 0.1}
    fixed |= {"types.He 111.vulnerability": 1, "types.He 111.attack": 1, "combat.most_against_one": 12}
    scenario = campaign(raid(bombers={"K": bombers}), settings=fixed | settings)
    return [games.run(scenario, seed, {"raf": AllFrom("Biggin Hill")}) for seed in range(seeds)]


def near(count, trials, rate):
    chance = 1 - exp(-rate)
    return abs(count - trials * chance) < 3.5 * sqrt(trials * chance * (1 - chance))


@pytest.mark.parametrize(
    ("bombers", "scatter", "cover"),
    [(30, 0, 4), (10, 0, 1 + 3 * 9 / 17), (30, 1, 1)],
    ids=["box", "half", "loose"],
)
def test_a_box_is_harder_to_hit_and_hits_back_harder_unless_weather_has_scattered_it(bombers, scatter, cover):
    results = one_pass(bombers=bombers, **{"combat.box_cover": 4, "weather.kinds.fine.scatter": scatter})
    assert near(hits(results, "luftwaffe"), 12 * 40, 0.4 / cover)
    assert hits(results, "raf") == pytest.approx(40 * min(12, bombers * (1 - exp(-0.1 * cover))), rel=0.25)


def test_stragglers_go_for_repair_if_they_get_home_and_are_lost_if_they_are_found():
    settings = {"combat.straggler_exposure": 100, "combat.destroyed_share": 0}
    home = one_pass(10, **settings)
    assert total(home, "manoeuvre", what="straggling") == total(home, "damaged", side="luftwaffe") > 20
    assert lost(home, "luftwaffe") == 0
    found = one_pass(10, **settings, **{"types.Hurricane.ammunition_s": 14, "combat.return_fire": 0})
    assert lost(found, "luftwaffe") > 20
    assert total(found, "manoeuvre", what="straggling") == hits(found, "luftwaffe")
    for result in found:
        assert_conserved(result)


def test_write_offs_are_losses_but_are_not_among_the_bombers_that_did_not_return():
    settings = {"combat.written_off_share": 1, "background.accidents_per_sortie": 0.1}
    results = one_pass(5, **settings)
    days = [result.daily[0] for result in results]
    assert sum(day["lost_bombers"] for day in days) == lost(results, "luftwaffe", cause="fighter") > 0
    assert (
        sum(day["bombers_written_off"] for day in days) == lost(results, "luftwaffe", cause="written_off") > 0
    )
    assert all(day["lost_bombers"] + day["bombers_written_off"] == day["luftwaffe_losses"] for day in days)
    assert not events(results, "damaged") and not events(results, "loss", cause="accident")


@pytest.mark.parametrize(("share", "fired"), [(0, []), (0.5, [("Dover", 20), ("Dover", 20)])])
def test_guns_that_a_raid_passes_fire_at_it_going_and_coming(share, fired):
    guns = {"guns.sites": {"Dover": {"heavy": 40}, "Portsmouth": {"heavy": 40}}, "guns.route_share": share}
    result = fly(raid(route=["Dover"]), settings=UNOPPOSED | guns)
    assert [(event["site"], event["heavy"]) for event in events(result, "guns")] == fired


def test_weather_turns_back_its_share_of_the_bombers_before_the_coast():
    units = only(
        **{f"K{n}": unit("He 111", "Cambrai", 5, 5) for n in range(20)}, A=unit("Hurricane", "Digby")
    )
    settings = units | UNOPPOSED | {"weather.kinds.poor.abort": 0.3}
    results = fly_many(raid(bombers=100), weather="poor", settings=settings | {"weather.kinds.poor.scrub": 0})
    assert len(events(results, "abort", code="weather")) == pytest.approx(60, abs=20)
    assert total(results, "bombs") == 1000 - 5 * len(events(results, "abort", code="weather"))


def test_radar_that_follows_raids_reports_one_that_the_observers_miss():
    blind = UNOPPOSED | {"weather.kinds.fine.observers": 0}
    coastal, inland = (
        fly(raid(), settings=blind | {"radar.kinds.CH.follows_raids": looks}) for looks in (False, True)
    )
    assert not events(inland, "unreported") and events(coastal, "unreported")
    assert len(events(inland, "plot")) > len(events(coastal, "plot"))


def test_a_timed_take_off_meets_the_raid_as_soon_with_more_fuel():
    settings = (
        only(**BOMBERS, A=unit("Hurricane", "Duxford")) | BLOODLESS | {"types.Hurricane.endurance_min": 300}
    )
    early, timed = (
        fly(
            DEEP,
            settings=settings | {"control.doctrine.timed_take_off": wait},
            players={"raf": AllFrom("Duxford")},
        )
        for wait in (False, True)
    )
    assert first(timed, "fight")["t"] == pytest.approx(first(early, "fight")["t"], abs=0.1)
    assert first(timed, "land", unit="A")["fuel"] > first(early, "land", unit="A")["fuel"] + 20


def test_defenders_who_outwait_the_escort_fight_only_the_bombers():
    units = only(**BOMBERS, J=unit("Bf 109", "Cambrai", 30, 30), A=unit("Hurricane", "Hornchurch"))
    settings = units | BLOODLESS | {"combat.escort_cover": 100, "types.Bf 109.endurance_min": 140}
    order = DEEP | {"escort": {"J": 30}}
    at_once, patient = (
        fly(order, settings=settings | {"control.doctrine.wait_for_escort_min": wait}) for wait in (0, 60)
    )
    assert first(at_once, "fight")["against"] == "escort" and not events(at_once, "manoeuvre")
    assert {event["against"] for event in events(patient, "fight")} == {"bombers"}
    waits, leaves = first(patient, "manoeuvre", what="shadowing"), first(patient, "abort", unit="J")
    assert waits["t"] < leaves["t"] <= first(patient, "fight")["t"] <= leaves["t"] + 5


@pytest.mark.parametrize(("share", "sent"), [(0.5, False), (0.2, True)])
def test_doctrine_says_how_worn_a_squadron_may_be_and_still_be_sent(share, sent):
    settings = only(**BOMBERS, A=unit("Hurricane", "Hornchurch", 4, 4)) | BLOODLESS
    result = fly(DEEP, settings=settings | {"control.doctrine.remnant_share": share})
    assert bool(events(result, "takeoff", unit="A")) == sent


def test_a_flight_lands_away_refuels_and_attacks_again_on_the_way_home():
    settings = only(**BOMBERS, A=unit("Hurricane", "Duxford")) | BLOODLESS
    settings |= {"control.doctrine.land_away": True, "ground.diverted_refuel_min": 10}
    result = fly(raid("Derby works", bombers={"K": 30}), settings=settings)
    out, again, *_ = events(result, "takeoff", unit="A")
    away = first(result, "land", flight=out["flight"])["field"]
    assert out["field"] == "Duxford" != away == again["field"]
    bombs = first(result, "bombs")["t"]
    assert first(result, "fight", flight=out["flight"])["t"] < bombs < events(result, "fight")[-1]["t"]
    assert_conserved(result)
