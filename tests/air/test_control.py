"""Radar, reporting and fighter control: rules A4 and A5."""

import copy
import math

import numpy as np
import pytest

from airwar.air.command.commanders.dowding import Dowding
from airwar.air.world.orders import Scramble
from tests.air.small import (
    BLOODLESS,
    PERFECT_AIM,
    UNOPPOSED,
    AllFrom,
    events,
    first,
    fly,
    fly_many,
    only,
    raid,
    site,
    steady,
    total,
    unit,
    where,
)

FROM_NORWAY = {"target": "Newcastle", "bombers": {"He 111": 20}, "fleet": "5"}
STATION = {"lat": 54.97, "lon": -1.45, "reports_to": "Bentley Priory"}
SURE_KNOCK_OUT = {"tonnes_to_wreck": 1, "repair_days": 1, "knock_out": 100, "out_hours": 100_000}


class Recorder(Dowding):
    """Notes all that it is shown and all that it orders."""

    def __init__(self):
        super().__init__()
        self.shown = []

    def respond(self, table, plot):
        squadrons = list(table.squadrons(plot.point, 1000))
        orders = super().respond(table, plot)
        self.shown.append((table.now, plot, table.plots(), list(table.closed), squadrons, orders))
        return orders

    def deploy(self, week):
        self.shown.append((week.units, week.works, week.guns, week.engines, dict(week.bombed)))


def shown(*raids, **how):
    commander = Recorder()
    return fly(*raids, players={"raf": commander}, **how), commander.shown


def lone_station(kind="CH"):
    return UNOPPOSED | {"radar.stations": {"Tyne": STATION | {"kind": kind}}}


def seen_at_miles(kind, height, **settings):
    plot = first(fly(raid(**FROM_NORWAY, height_ft=height), settings=lone_station(kind) | settings), "plot")
    return abs(where(plot) - where(STATION)) if plot["source"] == "Tyne" else None


def knock_out(kind, **changes):
    return PERFECT_AIM | {f"bombing.targets.{kind}": SURE_KNOCK_OUT | changes}


def lateness(plot):
    return plot["t"] - plot["seen"]


def test_a4_chain_home_sees_90_miles_and_less_for_low_raids():
    assert seen_at_miles("CH", 15_000) == pytest.approx(90, abs=0.5)
    assert seen_at_miles("CH", 2000) < seen_at_miles("CH", 8000) < 85
    assert seen_at_miles("CH", 100) is None


def test_a4_chain_home_low_sees_50_miles_and_lower_down():
    assert seen_at_miles("CHL", 15_000) == pytest.approx(50, abs=0.5)
    assert seen_at_miles("CHL", 1000) > seen_at_miles("CH", 1000)


def test_a4_range_scale_moves_the_line():
    assert seen_at_miles("CH", 15_000, **{"radar.range_scale": 0.5}) == pytest.approx(45, abs=0.5)
    assert seen_at_miles("CH", 15_000, **{"radar.range_scale": 0}) is None


def test_a4_strength_is_reported_within_ten_percent():
    results = fly_many(raid(bombers={"He 111": 100}), settings=UNOPPOSED)
    strengths = [plot["strength"] for plot in events(results, "plot")]
    assert 90 <= min(strengths) < 97 and 103 < max(strengths) <= 110


def test_a4_reports_and_orders_take_the_time_of_each_link():
    links = {
        "radar_to_filter_min": 1.5,
        "filter_to_group_min": 3,
        "group_to_sector_min": 2,
        "readiness_min": 5,
    }
    result = fly(raid(), settings={f"control.{link}": minutes for link, minutes in links.items()})
    assert lateness(first(result, "plot")) == pytest.approx(4.5, abs=0.02)
    assert first(result, "takeoff", side="raf")["t"] - first(result, "scramble")["t"] == pytest.approx(
        7, abs=0.02
    )


@pytest.mark.parametrize(("kind", "target"), [("radar", "Tyne"), ("headquarters", "Bentley Priory")])
def test_a4_a_bombed_station_or_filter_room_blinds_what_hangs_on_it(kind, target):
    strike = raid(target, "06:00", bombers={"Ju 88": 20})
    result = fly(
        strike, raid(**FROM_NORWAY, id="next", time="15:00"), settings=lone_station() | knock_out(kind)
    )
    assert first(result, "site", state="out")["site"] == target
    assert first(result, "unreported", raid="next")["source"] == "Tyne"
    assert first(result, "plot", raid="next")["source"] == "Observer Corps"


def test_a4_a_bombed_station_is_repaired():
    strike, later = raid("Tyne", "06:00", bombers={"Ju 88": 20}), raid(**FROM_NORWAY, id="next", day=1)
    result = fly(strike, later, days=2, settings=lone_station() | knock_out("radar", out_hours=1))
    assert [event["state"] for event in events(result, "site")][:2] == ["out", "working"]
    assert first(result, "plot", raid="next")["source"] == "Tyne"


def test_a4_a_bombed_group_gets_its_reports_late():
    settings = UNOPPOSED | knock_out("headquarters") | {"control.standby_room_min": 9}
    result = fly(raid("Uxbridge", "08:00", id="strike"), raid(id="next", time="15:00"), settings=settings)
    before, after = (lateness(first(result, "plot", raid=name)) for name in ("strike", "next"))
    assert after - before == pytest.approx(9, abs=0.03)


def test_a4_the_observer_corps_tracks_inland_and_cloud_hampers_it():
    settings = UNOPPOSED | {"weather.kinds.cloudy.observers": 0, "plan.flown": True}
    fine, cloudy = (fly(raid("Derby works"), weather=sky, settings=settings) for sky in ("fine", "cloudy"))
    tracked = events(fine, "plot", source="Observer Corps")
    assert len(tracked) > 2 and not events(cloudy, "plot", source="Observer Corps")
    assert len(events(cloudy, "unreported", reason="cloud hid the raid")) == len(tracked)


def test_a4_no_cloud_hides_a_raid_that_flies_under_it():
    cloud = {"weather.kinds.cloudy.observers": 0, "weather.kinds.cloudy.contact": 0, "plan.flown": True}
    low = fly(raid("Kenley", height_ft=100, attack="low"), weather="cloudy", settings=cloud | BLOODLESS)
    assert events(low, "plot", source="Observer Corps") and events(low, "fight")
    assert not events(low, "miss", reason="cloud hid the raid")
    assert not events(fly(raid("Kenley"), weather="cloudy", settings=cloud), "fight")


@pytest.mark.parametrize("minutes", [0, 1000])
def test_a4_gunfire_shows_where_a_raid_is_for_a_while_in_spite_of_cloud(minutes):
    cloud = {"weather.kinds.cloudy.observers": 0, "weather.kinds.cloudy.contact": 0, "plan.flown": True}
    guns = {"guns.sites": {"Dover": {"heavy": 8}}, "guns.route_share": 1, "control.sighted_min": minutes}
    result = fly(raid(route=["Dover"]), weather="cloudy", settings=cloud | guns | BLOODLESS)
    sightings = [plot for plot in events(result, "plot") if plot["source"] in ("gunners", "pilots")]
    assert bool(events(result, "fight")) == bool(sightings) == bool(minutes)


@pytest.mark.parametrize(("bombers", "guns", "looks"), [(25, 0, 1), (100, 0, 2), (25, 8, 2), (100, 8, 3)])
def test_a_wide_raid_and_one_under_fire_each_give_more_chances_to_see_it(bombers, guns, looks):
    squadrons = {f"{number} Squadron": unit("Hurricane", "Kenley", 1) for number in range(200)}
    settings = only(**squadrons, KG=unit("Do 17", "Arras", bombers, bombers)) | BLOODLESS
    settings |= {"control.contact_chance": 0.4, "control.wide_aircraft": 50, "control.vectors": 1}
    settings |= {
        "guns.sites": {"Dover": {"heavy": guns}},
        "guns.route_share": 1,
        "guns.heavy_hits_per_gun": 0,
    }
    settings |= {"control.sighted_min": 1000 * bool(guns), "control.half_seen_aircraft": 0}
    settings |= {"bombing.level_accuracy": 0}
    order = raid("Kenley", bombers={"KG": bombers}, route=["Dover"])
    result = fly(order, players={"raf": AllFrom("Kenley")}, settings=settings)
    assert len(events(result, "miss")) / 200 == pytest.approx(0.6**looks, abs=0.07)


def test_a4_radar_brings_fighters_to_a_coastal_raid_before_it_bombs():
    def in_time(scale):
        results = fly_many(raid("Portsmouth"), seeds=3, settings=BLOODLESS | {"radar.range_scale": scale})
        return sum(fight["t"] < first(r, "bombs")["t"] for r in results for fight in events(r, "fight"))

    assert in_time(0) == 0 < in_time(1)


def test_a5_types_stay_hidden_until_a_raid_is_fought():
    result, views = shown(raid("Derby works"), settings=BLOODLESS)
    plots = [(view[0], view[1].types_met) for view in views[1:]]
    met = first(result, "fight")["t"]
    assert {(now > met, types) for now, types in plots} == {(False, ()), (True, ("Do 17",))}


def test_a5_an_undetected_raid_changes_neither_the_raf_commanders_view_nor_his_orders():
    seen = [raid(time=time, day=day, escort={"Bf 109": 30}) for day in (0, 7) for time in ("10:00", "15:00")]
    unseen = raid("Humber convoy", "09:00", id="unseen", free_hunt={"I./ZG 76": 20}, height_ft=100)
    far_out = {
        "places.Humber convoy.lat": 56,
        "places.Humber convoy.lon": 2,
        "radar.observer_every_miles": 40,
    }
    how = {"days": 8, "settings": far_out | {"control.patrol_sorties_per_day": 100}}
    (quiet, view), (busy, same_view) = shown(*seen, **how), shown(*seen, unseen, **how)
    assert total(busy, "takeoff", raid="unseen") == 20 and not events(busy, "plot", raid="unseen")
    assert events(quiet, "scramble") == events(busy, "scramble") != []
    assert view == same_view


def test_a5_the_german_commander_cannot_see_where_the_guns_or_squadrons_are():
    class Spy:
        def orders(self, week):
            self.shown = week._replace(luck=None, performance=None)

    plain, changed = Spy(), Spy()
    fly(players={"luftwaffe": plain})
    secret = {"guns.policy": "even", "units.74 Squadron.aircraft": 1}
    fly(
        players={"luftwaffe": changed},
        settings=secret | {"production.works.Rolls-Royce Derby.place": "Luton works"},
    )
    assert plain.shown == changed.shown


def test_control_squadrons_not_at_readiness_take_longer():
    def delay(share):
        settings = {"control.readiness_share": share, "control.readiness_min": 4, "control.available_min": 20}
        result = fly(raid(), settings=settings)
        return first(result, "takeoff", side="raf")["t"] - first(result, "scramble")["t"]

    assert delay(0) - delay(1) == pytest.approx(16, abs=0.03)


@pytest.mark.parametrize(("warned", "minutes"), [(False, 20), (True, 4)])
def test_control_available_squadrons_get_ready_from_the_first_plot(warned, minutes):
    class Waits:
        def respond(self, table, plot):
            self.began = getattr(self, "began", table.now)
            late = table.now > self.began + 16 and not plot.fighters_sent
            return [Scramble(next(table.squadrons(plot.point, 100)).unit, 6)] if late else []

    settings = {"control.readiness_share": 0, "control.readiness_min": 4, "control.available_min": 20}
    settings |= {"control.warned_by_first_plot": warned, "control.group_to_sector_min": 0}
    result = fly(raid("Derby works"), settings=settings, players={"raf": Waits()})
    delay = first(result, "takeoff", side="raf")["t"] - first(result, "scramble")["t"]
    assert delay == pytest.approx(minutes, abs=0.03)


def test_control_a_commander_may_count_in_numpy_and_copy_the_table_in_mid_air():
    class Analyst(Dowding):
        def respond(self, table, plot):
            orders = super().respond(copy.deepcopy(table), plot)
            return [Scramble(np.str_(unit), np.int64(aircraft), *rest) for unit, aircraft, *rest in orders]

        def wanted(self, table, plot):
            return np.float32(super().wanted(table, plot))

    usual, own = (fly(raid(), players={"raf": commander}) for commander in (Dowding(), Analyst()))
    assert events(own, "scramble") == events(usual, "scramble") != []
    assert own.summary["raf_sorties"] == usual.summary["raf_sorties"]


def test_control_a_commander_may_want_fighters_without_limit():
    def scrambles(number):
        class Greedy(Dowding):
            def wanted(self, table, plot):
                return number

        return events(fly(raid(), players={"raf": Greedy()}), "scramble")

    assert scrambles(math.inf) == scrambles(10_000) != []


def test_control_a_larger_raid_draws_more_fighters():
    small, large = (fly(raid(bombers={"He 111": n})).summary["raf_sorties"] for n in (10, 100))
    assert 0 < 3 * small < large


def test_control_patrols_fly_by_day_and_are_sent_after_raids():
    settings = {"control.patrol_sorties_per_day": 600, "weather.kinds.fine.patrols": 1}
    result = fly(
        *(raid(time=f"{hour}:00", bombers={"bombers": 60}) for hour in range(8, 18)), settings=settings
    )
    day, patrols = first(result, "day"), events(result, "takeoff", duty="patrol")
    assert total(result, "takeoff", duty="patrol") == pytest.approx(600, rel=0.2)
    assert day["dawn"] - 1 <= patrols[0]["t"] and patrols[-1]["t"] < day["dusk"]
    assert {e["flight"] for e in events(result, "diverted_patrol")} & {
        e["flight"] for e in events(result, "fight")
    }


@pytest.mark.parametrize(("helpers", "groups"), [(["12"], {"11", "12"}), ([], {"11"})])
def test_control_the_next_group_helps_when_a_raid_is_too_much(helpers, groups):
    settings = {"control.groups.11.helped_by": helpers, "control.doctrine.most_squadrons": 100}
    result = fly(
        raid(bombers={"bombers": 300}), settings=settings | {"control.doctrine.fighters_per_raider": 3}
    )
    assert {steady().airfields[off["field"]].group for off in events(result, "takeoff", side="raf")} == groups


@pytest.mark.parametrize(("aircraft", "patrols"), [(2, False), (3, True)])
def test_control_a_patrol_is_a_section_at_the_least(aircraft, patrols):
    few = only(Few=unit("Hurricane", "Kenley", aircraft), KG=unit("Do 17", "Arras"))
    assert bool(events(fly(settings=few | {"control.patrol_sorties_per_day": 12}), "takeoff")) == patrols


def test_control_interceptions_sometimes_miss_and_say_why():
    sure, unsure = (fly_many(raid(), settings=BLOODLESS | {"control.contact_chance": p}) for p in (1, 0.3))
    assert 0 < len(events(unsure, "fight")) < 0.75 * len(events(sure, "fight"))
    assert all(miss["reason"] for miss in events(unsure, "miss")) and events(
        unsure, "abort", code="no_contact"
    )


def test_control_fights_happen_where_the_raid_is():
    result = fly(raid("Maidstone", rendezvous="Wissant"))
    start, target = site("Wissant"), site("Maidstone")
    assert events(result, "fight")
    for point in map(where, events(result, "fight")):
        assert abs(point - start) + abs(target - point) == pytest.approx(abs(target - start), abs=0.2)


class Astern:
    """Sends one squadron after a raid that has already turned for home."""

    def respond(self, table, plot):
        return [Scramble("Chasers", 12)] if plot.homebound and not plot.fighters_sent else []


@pytest.mark.parametrize(("share", "caught"), [(0, False), (0.8, True)])
def test_control_a_squadron_opens_up_to_overhaul_bombers_on_their_way_home(share, caught):
    units = only(Chasers=unit("Spitfire", "Wittering"), Raiders=unit("Ju 88", "Lille-Nord", 30, 30))
    result = fly(
        raid("Coventry works", bombers={"Raiders": 30}),
        settings=units | BLOODLESS | {"control.chase_share": share},
        players={"raf": Astern()},
    )
    assert bool(events(result, "fight")) == caught
    if caught:
        (start, end) = first(result, "move", phase="intercept")["path"]
        assert start[4] - end[4] > 1.4 * (end[0] - start[0])  # at nearly the fuel of a fight


def test_a6_fights_in_the_straits_are_nearer_to_kent_than_to_france():
    order = raid(bombers={"Do 17": 60}, rendezvous="Wissant")
    fights = events(fly_many(order, seeds=5, settings=BLOODLESS), "fight")
    assert min(abs(where(fight) - site("Wissant")) for fight in fights) > 9


@pytest.mark.parametrize(
    ("forward", "commander", "held"), [(30, "dowding", 1), (30, "forward", 0), (500, "dowding", 0)]
)
def test_control_dowding_keeps_a_squadron_in_front_of_its_own_field(forward, commander, held):
    units = only(Rear=unit("Spitfire", "Northolt"), Raiders=unit("Do 17", "Arras", 30, 30))
    result = fly(
        raid(bombers={"Raiders": 30}, rendezvous="Wissant"),
        settings=units | BLOODLESS | {"control.doctrine.forward_miles": forward},
        players={"raf": commander},
    )
    miles = abs(where(first(result, "fight")) - site("Northolt"))
    assert miles == pytest.approx(30, abs=3) if held else miles > 50


@pytest.mark.parametrize(("flight", "bombers", "least"), [(6, 40, 6), (0, 40, 3), (6, 1, 3)])
def test_control_only_a_lone_raider_is_met_by_less_than_a_flight(flight, bombers, least):
    settings = BLOODLESS | {"control.doctrine.flight_aircraft": flight, "radar.strength_error": 0}
    result = fly(raid(bombers={"Do 17": bombers}), settings=settings)
    assert min(order["aircraft"] for e in events(result, "scramble") for order in e["orders"]) == least


def test_a4_fighters_on_their_own_are_seen_gathering_for_less_long():
    def warning(**force):
        settings = UNOPPOSED | {"radar.sweep_build_up_min": 2, "radar.build_up_min_per_100": 0}
        result = fly(raid("Maidstone", rendezvous="Wissant", **force), settings=settings)
        return first(result, "raid")["departs"] - first(result, "plot")["seen"]

    assert warning(free_hunt={"Bf 109": 30}) == pytest.approx(2, abs=0.02)
    assert warning(bombers={"Do 17": 30}) == pytest.approx(15, abs=0.02)


def test_control_squadrons_whose_sector_has_no_operations_room_fly_standing_patrols():
    routine = {"control.patrol_sorties_per_day": 280, "bombing.parked_hit_per_tonne": 0}
    working, out = (
        fly(raid("Kenley"), days=2, settings=UNOPPOSED | routine | knock_out("airfield", **room))
        for room in ({"tonnes_to_wreck": 1000, "knock_out": 0}, {"tonnes_to_wreck": 1000, "knock_out": 1000})
    )
    for squadron, more in (("615 Squadron", True), ("43 Squadron", False)):  # of Kenley, and of Tangmere
        assert (total(out, "takeoff", unit=squadron) > total(working, "takeoff", unit=squadron)) == more


def test_the_story_of_a_lone_raider_has_no_forming_up_and_says_if_it_was_gone_when_a_squadron_came():
    guns = {"guns.sites": {"Dover": {"heavy": 50}}, "guns.route_share": 1, "guns.heavy_hits_per_gun": 100}
    order, settings = raid("Kenley", bombers={"Do 17": 1}, route=["Dover"]), {"combat.destroyed_share": 1}
    result = fly(order, players={"raf": AllFrom("Kenley")}, settings=guns | settings)
    story = result.story(first(result, "raid")["raid"])
    assert "The lone raider sets course for Kenley" in story and "nothing was left of the raid" in story


def test_a4_of_the_stations_that_see_a_raid_form_up_the_nearest_reports_it():
    result = fly(raid(escort={"Bf 109": 30}, rendezvous="Wissant"))
    assert first(result, "plot")["source"].startswith("Dover")
