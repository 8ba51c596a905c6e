"""What bombs do to a station: how it works, who flies from it, and what is lost on the ground."""

from math import sqrt

import pytest

from airwar.air.command.commanders.dowding import Dowding
from tests.air.small import (
    DAY,
    PERFECT_AIM,
    UNOPPOSED,
    begun,
    date_of,
    events,
    first,
    fly,
    lost,
    only,
    raid,
    steady,
    unit,
)

KG = unit("Do 17", "Arras", 30, 30)
SURE = UNOPPOSED | PERFECT_AIM | {"weather.kinds.fine.accuracy": 1}


def wrecking(repair_days):
    field = {"tonnes_to_wreck": 0.1, "repair_days": repair_days}
    ground = {"bombing.parked_hit_per_tonne": 0, "ground.closed_at_damage": 0.8}
    return SURE | ground | {"bombing.targets.airfield": field}


def fields_by_day(result, name, home):
    """Where a squadron flies from on each day."""
    moved = {e["t"] // DAY: e["stages_through"] or e["base"] for e in events(result, "transfer", unit=name)}
    return [home := moved.get(day, home) for day in range(len(result.daily))]


def test_a_bombed_station_works_fewer_squadrons_and_they_return_as_it_mends():
    squadrons = dict.fromkeys("ABCD", unit("Hurricane", "Kenley"))
    result = fly(raid("Kenley"), days=6, settings=only(KG=KG, **squadrons) | wrecking(repair_days=5))
    days = list(zip(*(fields_by_day(result, name, "Kenley") for name in squadrons), strict=True))
    assert [fields.count("Kenley") for fields in days] == [4, 0, 1, 2, 3, 4]
    assert {steady().airfields[field].group for field in days[1]} == {"11"} and len(set(days[1])) > 1
    assert {row["base"] for row in result.units if row["side"] == "raf"} == {"Kenley"}


def test_fighters_at_a_closed_field_are_no_part_of_the_fighting_strength_until_they_move():
    forces = only(KG=KG, A=unit("Hurricane", "Kenley"), B=unit("Hurricane", "Drem"))
    settings = forces | wrecking(repair_days=20) | {"crews.on_duty_share": 1}
    result = fly(raid("Kenley", "06:00"), days=2, settings=settings | {"control.patrol_sorties_per_day": 60})
    assert result.daily.column("raf_ready") == [12, 24]
    bombed = first(result, "bombs")["t"]
    assert {e["field"] for e in events(result, "takeoff", unit="A") if e["t"] > bombed} == {"Croydon"}


@pytest.mark.parametrize(
    ("field", "attacks", "away"),
    [
        ("Manston", [0, 1, 2], [3, 4, 5]),
        ("Manston", [0, 1], []),
        ("Manston", [0, 1, 4], []),
        ("Kenley", [0, 1, 2], []),
    ],
)
def test_a_forward_field_is_given_up_under_repeated_attack_and_later_returned_to(field, attacks, away):
    rule = {"ground.give_up_after_attacks": 3, "ground.give_up_days": 4}
    settings = only(KG=KG, A=unit("Hurricane", field)) | wrecking(repair_days=0.1) | rule
    result = fly(*[raid(field, day=day) for day in attacks], days=7, settings=settings)
    assert [day for day, at in enumerate(fields_by_day(result, "A", field)) if at != field] == away


class Posts(Dowding):
    """In the second week he orders his squadron to a field, or to stay where it is."""

    def __init__(self, field):
        super().__init__()
        self.field = field

    def deploy(self, week):
        return {"moves": {u.unit: self.field or u.field for u in week.units if week.week == 2}}


@pytest.mark.parametrize(("order", "last"), [(None, "Kenley"), ("Kenley", "Kenley"), ("Debden", "Debden")])
def test_a_displaced_squadron_goes_home_unless_it_is_posted_elsewhere(order, last):
    settings = only(KG=KG, A=unit("Hurricane", "Kenley")) | wrecking(repair_days=5)
    result = fly(raid("Kenley", day=6), days=10, players={"raf": Posts(order)}, settings=settings)
    assert fields_by_day(result, "A", "Kenley")[7:] == [last if order == "Debden" else "Croydon", last, last]


def bombed(squadron, exposed, **settings):
    rule = {"bombing.parked_hit_per_tonne": 1, "bombing.exposed_share": exposed}
    return fly(raid("Kenley"), days=2, settings=only(KG=KG, A=squadron) | SURE | rule | settings)


def test_dispersal_keeps_most_aircraft_from_even_the_heaviest_attack():
    result = bombed(unit("Hurricane", "Kenley", 400), exposed=0.25)
    assert lost(result, "raf") == pytest.approx(100, abs=4 * sqrt(400 * 0.25 * 0.75))


@pytest.mark.parametrize(("arrives", "destroyed"), [(0, 12), (1, 0)])
def test_a_unit_that_has_not_yet_arrived_cannot_be_bombed(arrives, destroyed):
    result = bombed(unit("Hurricane", "Kenley", operational_from=date_of(arrives)), exposed=1)
    assert lost(result, "raf") == destroyed


def test_bombs_fall_on_aircraft_in_maintenance_as_on_the_rest():
    result = bombed(unit("Hurricane", "Kenley", 400), exposed=0.5, **{"maintenance.share": 0.5})
    after = [row for row in result.units if row["unit"] == "A"][-1]
    assert after["aircraft"] < 250 and after["serviceable"] == pytest.approx(after["aircraft"] / 2, abs=20)


@pytest.mark.parametrize(
    ("bombers", "ordered", "time", "flown"),
    [
        (["Ju 87"], "dive", "12:00", "dive"),
        (["Ju 88"], "dive", "12:00", "dive"),
        (["He 111"], "dive", "12:00", "level"),
        (["He 111", "Ju 88"], "dive", "12:00", "level"),
        (["He 111"], "low", "12:00", "low"),
        (["Ju 87"], "dive", "01:00", "level"),
        (["He 111"], "low", "01:00", "level"),
    ],
)
def test_only_some_types_dive_and_none_comes_down_in_the_dark(bombers, ordered, time, flown):
    forces = only(**{f"KG {n}": unit(kind, "Tramecourt") for n, kind in enumerate(bombers)})
    order = raid("Hawkinge", time, attack=ordered, bombers=dict.fromkeys(bombers, 9))
    assert first(fly(order, settings=forces), "bombs")["attack"] == flown


@pytest.mark.parametrize(
    ("target", "time", "aim"),
    [("Kenley", "12:00", 1), ("Kenley", "01:00", 0.2), ("London", "01:00", 0.8), ("Dover", "01:00", 0.8)],
)
def test_the_blackout_hides_all_but_cities_and_ports(target, time, aim):
    night = {"weather.night_accuracy": 0.8, "bombing.blackout_accuracy": 0.25, "bombing.stick_aircraft": 1}
    night["bombing.targets.city.aim_scale"] = 1
    settings = only(KG=unit("Do 17", "Arras", 400, 400)) | SURE | night
    bombs = first(fly(raid(target, time, bombers={"KG": 400}), settings=settings), "bombs")
    assert bombs["tonnes_on_target"] / bombs["tonnes"] == pytest.approx(aim, abs=0.08)


def test_a_flight_is_not_on_the_ground_until_it_has_all_landed():
    under_way = begun(settings=only(Home=unit("Hurricane", "Kenley")))
    squadron, kenley = under_way.forces.units["Home"], under_way.sites.fields["Kenley"]
    flight = under_way.forces.order_off(squadron, 12, "patrol", None, under_way.streams.stream("test"))
    under_way.patrols.recovery.head_for(flight, kenley)
    exposed = []
    for minute in (2, 3):  # twelve aircraft take 2.4 minutes
        under_way.clock.run_through(minute)
        exposed.append(sum(under_way.bombing.losses.grounded(kenley)))
    assert exposed == [0, 12]
