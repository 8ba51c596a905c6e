"""Flight, fuel, bases and escorts: rules A6, A7, A9 to A11 and A13 to A15."""

import pytest

from airwar.air.world.orders import Scramble
from tests.air.small import (
    BLOODLESS,
    PERFECT_AIM,
    UNOPPOSED,
    AllFrom,
    begun,
    events,
    first,
    fly,
    fly_many,
    lost,
    only,
    raid,
    site,
    state_at,
    steady,
    total,
    unit,
    where,
)

KENLEY = {"raf": AllFrom("Kenley")}
WISSANT_109S = {"I./JG 51": 30}
ESCORTED = raid(bombers={"Do 17": 40}, escort={"Bf 109": 60}, free_hunt={"Bf 109": 60})


def fuel_burnt(move):
    """Minutes of cruise burnt for each minute of a leg."""
    start, end = move["path"][0], move["path"][-1]
    return (start[4] - end[4]) / (end[0] - start[0])


def flight_of(result, duty):
    return first(result, "takeoff", duty=duty)["flight"]


def test_a6_the_raf_never_fights_over_a_foreign_hex(battle):
    board = steady().map
    nudges = (0, 0.1, -0.1, 0.1j, -0.1j)  # the journal rounds positions, so allow for a hexside
    fights = events(battle, "fight")
    assert fights
    for fight in fights:
        assert any(board.terrain.get(board.overlay.hex_at(where(fight) + n)) != "foreign" for n in nudges)


def test_a6_a_sweep_that_stays_over_france_is_left_alone():
    order = raid("Artois", free_hunt=WISSANT_109S, route=["Calais-Marck", "Saint-Omer"])
    inland = {"places.Artois": {"kind": "landmark", "lat": 50.6, "lon": 2.2}}
    result = fly(order, settings=inland | {"control.offshore_miles": 500})
    assert events(result, "plot") and not events(result, "fight")


@pytest.mark.parametrize("name", ["Do 17", "He 111"])
def test_a7_germans_take_their_types_own_time_to_climb_before_setting_course(name):
    unit = next(label for label, unit in steady().units.items() if unit.type == name)
    result = fly(raid(bombers={unit: 9}, height_ft=16_000), settings=UNOPPOSED)
    began = first(result, "raid")
    minutes = 16_000 / steady().types[name].climb_ft_per_min + steady().flying.form_up_min
    assert began["departs"] - began["t"] == pytest.approx(minutes, abs=0.02)


def test_a7_no_squadron_meets_a_high_raid_before_it_could_have_climbed_to_it():
    results = fly_many(raid("Canterbury", height_ft=20_000), seeds=3)
    assert events(results, "fight")
    for result in results:
        for fight in events(result, "fight"):
            off = first(result, "takeoff", flight=fight["flight"])
            assert fight["t"] - off["t"] >= 20_000 / steady().types[off["type"]].climb_ft_per_min - 0.02


def test_a7_the_side_with_height_has_the_advantage():
    def exchange(edge):
        order = raid(bombers={"Do 17": 9}, free_hunt={"Bf 109": 120})
        settings = {"combat.height_edge": edge, "combat.surprise_chance": 0, "flying.hunt_above_ft": 12_000}
        results = fly_many(order, settings=settings)
        assert {fight["height"] for fight in events(results, "fight", against="free_hunt")} == {"luftwaffe"}
        return lost(results, "raf") / (1 + lost(results, "luftwaffe", type="Bf 109", cause="fighter"))

    assert exchange(3) > 2 * exchange(1)


def test_a9_fuel_burns_by_phase():
    burns = {"fuel.climb_burn": 1.4, "fuel.weave_burn": 1.2, "fuel.combat_burn": 2, "flying.form_up_min": 0}
    result = fly(raid("Dover", bombers={"Do 17": 9}, escort=WISSANT_109S), settings=UNOPPOSED | burns)
    moves = events(result, "move", flight=flight_of(result, "escort"))
    assert {move["phase"]: fuel_burnt(move) for move in moves} == pytest.approx(
        {"form_up": 1.4, "raid": 1.2, "home": 1}, abs=0.05
    )
    assert fuel_burnt(first(fly(raid(), settings=burns), "move", phase="fight")) == pytest.approx(2, abs=0.05)


def test_a9_a_bf_109_from_the_pas_de_calais_has_10_to_20_minutes_over_london():
    """Fuel in hand over London, less the way home and the reserve, at the rate of a fight."""
    scenario = steady()
    result = fly(raid(bombers={"Do 17": 9}, escort=WISSANT_109S), settings=UNOPPOSED)
    _, _, fuel = state_at(result, flight_of(result, "escort"), first(result, "bombs")["t"])
    home = abs(site("London") - site("Wissant")) / scenario.types["Bf 109"].cruise_mph * 60
    assert 10 <= (fuel - home - scenario.fuel.reserve_min) / scenario.fuel.combat_burn <= 20


@pytest.mark.parametrize("target", ["Coventry works", "Birmingham", "Derby works"])
def test_a9_a_bf_109_cannot_escort_to_the_midlands_and_turns_home_at_its_reserve(target):
    result = fly(raid(target, bombers={"He 111": 9}, escort=WISSANT_109S), settings=UNOPPOSED)
    escort = flight_of(result, "escort")
    turned = first(result, "abort", flight=escort, code="fuel")
    assert turned["t"] < first(result, "bombs")["t"]
    assert abs(state_at(result, escort, turned["t"])[0] - site(target)) > 30
    assert first(result, "land", flight=escort)["fuel"] == pytest.approx(steady().fuel.reserve_min, abs=1)


def test_a9_a_fight_that_holds_fighters_too_long_ends_in_ditchings():
    def ditched(fight_min):
        results = fly_many(ESCORTED, seeds=5, settings=BLOODLESS | {"combat.fight_min": fight_min})
        return lost(results, "luftwaffe", cause="fuel", over="sea", type="Bf 109")

    assert ditched(0) == 0 < ditched(20)


def test_ammunition_runs_out_so_nobody_fights_on_and_on():
    settings = BLOODLESS | {"combat.burst_s": 1000, "combat.fight_min": 0}
    result = fly(raid(free_hunt={"Bf 109": 90}), raid(time="16:00"), settings=settings)
    fights = events(result, "fight")
    hunters = [fight["enemy_flight"] for fight in fights if fight["against"] == "free_hunt"]
    assert len({fight["flight"] for fight in fights}) == len(fights)
    assert len(set(hunters)) == len(hunters)
    assert {event["side"] for event in events(result, "abort", code="ammunition")} == {"raf", "luftwaffe"}


def test_a10_flights_leave_from_their_own_bases_and_come_back_to_them():
    result = fly(raid("Canterbury", bombers={"Do 17": 30}, escort={"Bf 110": 20}))
    for off in events(result, "takeoff"):
        unit = steady().units[off["unit"]]
        landed = first(result, "land", flight=off["flight"])
        assert off["field"] == landed["field"] == (unit.stages_through or unit.base)


def test_a10_a_squadron_diverted_from_a_cratered_field_turns_round_slowly():
    cratering = {"bombing.targets.airfield.tonnes_to_wreck": 1, "ground.diverted_refuel_min": 75}
    cratering |= {"ground.landing_min_per_aircraft": 0}
    result = fly(raid("Kenley"), players=KENLEY, settings=BLOODLESS | PERFECT_AIM | cratering)
    diverted = first(result, "divert", reason="Kenley is cratered")
    landed, ready = (first(result, kind, flight=diverted["flight"]) for kind in ("land", "refuelled"))
    assert landed["field"] == diverted["field"] != "Kenley"
    assert ready["t"] - landed["t"] - ready["queued_min"] == pytest.approx(75, abs=0.1)


@pytest.mark.parametrize("field", ["Kenley", "Croydon", "Tangmere", "Westhampnett"])
def test_a10_squadrons_land_at_a_field_under_repair_though_another_is_next_door(field):
    settings = {"bombing.targets.airfield.tonnes_to_wreck": 1, "control.patrol_sorties_per_day": 600}
    settings |= {"bombing.targets.airfield.repair_days": 1.25}  # open on the second day, and not yet mended
    result = fly(raid(field), days=2, settings=UNOPPOSED | PERFECT_AIM | settings)
    assert events(result, "land", field=field)[-1]["t"] > first(result, "bombs")["t"]


@pytest.mark.parametrize(("places", "minutes"), [(30, [20, 20]), (15, [20, 40]), (5, [60, 120])])
def test_a11_a_small_field_refuels_a_few_at_a_time_and_the_rest_queue(places, minutes):
    orders = [raid("Dover", id=name, free_hunt={"I./JG 51": 15}) for name in "ab"]
    settings = {"airfields.Wissant.refuels_aircraft": places, "ground.landing_min_per_aircraft": 0}
    result = fly(*orders, settings=UNOPPOSED | settings | {"ground.refuel_min": 20})
    landed, done = first(result, "land")["t"], events(result, "refuelled")
    assert [event["t"] - landed for event in done] == pytest.approx(minutes, abs=0.02)
    assert (total(result, "refuelled", "queued_min") > 0) == (places < 30)


def test_a11_flights_queue_for_the_runway_and_burn_fuel_meanwhile():
    orders = [raid("Dover", id=name, free_hunt={"I./JG 51": 15}) for name in "ab"]
    one, two = events(fly(*orders, settings=UNOPPOSED | {"ground.landing_min_per_aircraft": 0.4}), "land")
    assert (one["queued_min"], two["queued_min"]) == (0, 6)
    assert one["fuel"] - two["fuel"] == pytest.approx(6, abs=0.11)


def test_a11_no_flight_circles_for_longer_than_its_fuel_lasts():
    orders = [raid("Dover", id=name, free_hunt={"I./JG 51": 15}) for name in "ab"]
    one, two = events(fly(*orders, settings=UNOPPOSED | {"ground.landing_min_per_aircraft": 20}), "land")
    assert (two["queued_min"], two["fuel"]) == (one["fuel"], 0) and two["aircraft"] == 15


def test_a11_damage_slows_refuelling():
    def longest(capacity_lost):
        settings = {"ground.closed_at_damage": 1, "ground.capacity_lost_when_wrecked": capacity_lost}
        settings |= {"bombing.targets.airfield.tonnes_to_wreck": 10, "bombing.parked_hit_per_tonne": 0}
        result = fly(raid("Kenley"), players=KENLEY, settings=BLOODLESS | PERFECT_AIM | settings)
        return events(result, "refuelled", field="Kenley")[-1]["t"]

    assert longest(0.9) > longest(0) + 15


def test_a13_close_escort_stays_with_its_bombers():
    result = fly(raid("Maidstone", bombers={"Do 17": 9}, escort=WISSANT_109S), settings=UNOPPOSED)
    departs, bombs = first(result, "raid")["departs"], first(result, "bombs")["t"]
    for t in (departs + 1, bombs, bombs + 5):
        escort, bombers = (state_at(result, flight_of(result, duty), t) for duty in ("escort", "bombers"))
        assert abs(escort[0] - bombers[0]) < 0.5 and escort[1] > bombers[1]


@pytest.mark.parametrize(("duty", "joins"), [("escort", False), ("free_hunt", True)])
def test_a13_a14_only_a_free_hunt_attacks_squadrons_that_are_after_another_raid(duty, joins):
    """The RAF is sent after the small raid alone, and the large one flies alongside."""

    class Fixated:
        def respond(self, table, plot):
            ready = table.squadrons(plot.point, 100) if plot.strength < 15 and plot.report == 1 else ()
            return [Scramble(squadron.unit, 6) for squadron in list(ready)[:6]]

    common = {"rendezvous": "Wissant", "target": "Maidstone"}
    small = raid(id="small", bombers={"I./KG 2": 9}, **common)
    large = raid(id="large", bombers={"I./KG 2": 9}, **{duty: {"Bf 109": 120}}, **common)
    result = fly(small, large, players={"raf": Fixated()}, settings={"combat.hunters_per_bounce": 1})
    assert events(result, "fight")
    assert bool(events(result, "fight", enemy_type="Bf 109")) == joins


def test_a14_a_free_hunt_never_enters_the_bombers_hex():
    order = raid("Kenley", bombers={"Do 17": 9}, free_hunt=WISSANT_109S, route=["Dungeness", "Horsham"])
    result = fly(order, settings=UNOPPOSED | {"fuel.endurance_scale": 2})
    departs, bombs = first(result, "raid")["departs"], first(result, "bombs")["t"]
    hex_at = steady().map.overlay.hex_at
    for t in range(int(departs) + 1, int(bombs) + 15):
        hunt, bombers = (state_at(result, flight_of(result, duty), t)[0] for duty in ("free_hunt", "bombers"))
        assert hex_at(hunt) != hex_at(bombers)


def test_a14_fighters_that_fly_slowly_pose_as_bombers_and_draw_more_squadrons():
    slow, fast = (fly(raid(free_hunt={"Bf 109": 60}, speed_mph=mph)) for mph in (180, 280))
    assert (first(slow, "plot")["speed_mph"], first(fast, "plot")["speed_mph"]) == (180, 280)
    assert slow.summary["raf_sorties"] > fast.summary["raf_sorties"]


def test_a15_a_bomb_costs_a_bf_110_ten_minutes():
    def full_tanks(duty):
        return first(fly(raid("Dover", **{duty: {"Bf 110": 9}}), settings=UNOPPOSED), "move")["path"][0][4]

    assert full_tanks("free_hunt") - full_tanks("bombers") == pytest.approx(10)


def test_a15_a_bf_110_must_jettison_to_dogfight():
    order = raid(bombers={"III./ZG 26": 20})
    met = fly(order, settings=BLOODLESS)
    assert (
        first(met, "jettison")["t"] == first(met, "fight")["t"] == first(met, "abort", code="broken_up")["t"]
    )
    assert not events(met, "bombs") and events(fly(order, settings=UNOPPOSED), "bombs")


@pytest.mark.parametrize(
    ("start", "height", "feet"), [(0, 15_000, 15_000), (0, 26_000, 32_000), (24_000, 26_000, 4_000)]
)
def test_a7_an_aircraft_climbs_at_half_its_rate_in_thin_air(start, height, feet):
    flies = begun().forces.by_type["Hurricane"][0].flies
    minutes = flies.climb_minutes(height, start)
    assert minutes == pytest.approx(feet / flies.climb_rate)
    assert flies.height_after(start, minutes) == pytest.approx(height)


@pytest.mark.parametrize("tanks_min", [0, 150])
def test_a9_only_with_long_range_tanks_do_bf_110s_escort_a_raid_from_norway_all_the_way(tanks_min):
    forces = only(
        KG=unit("He 111", "Stavanger-Sola"), ZG=unit("Bf 110", "Stavanger-Sola", tanks_min=tanks_min)
    )
    result = fly(raid("Newcastle", bombers={"KG": 12}, escort={"ZG": 12}), settings=forces)
    assert bool(events(result, "abort", unit="ZG", code="fuel")) != bool(tanks_min)
