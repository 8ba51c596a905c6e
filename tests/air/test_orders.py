"""The calendar, the map, the forces and raid plans: rules A1 to A3, A12 and A23."""

import pytest

from tests.air.small import (
    DAY,
    UNOPPOSED,
    date_of,
    events,
    first,
    fly,
    only,
    raid,
    site,
    steady,
    total,
    unit,
    where,
)

ALWAYS_SCRUBBED = {"weather.kinds.poor.scrub": 1}


def test_a1_the_36th_day_belongs_to_week_5(battle):
    days = battle.daily
    assert (days[0]["date"], days[-1]["date"], battle.summary["days"]) == ("1940-08-13", "1940-09-17", 36)
    assert days.column("week") == [1] * 7 + [2] * 7 + [3] * 7 + [4] * 7 + [5] * 8


def test_a1_any_other_dates_work_too():
    winter = {"start": "1940-12-24", "end": "1941-01-02", "plan.flown": True}
    result = fly(raid(date="1941-01-01"), settings=winter)
    assert result.daily.column("week") == [1] * 7 + [2] * 3
    assert result.daily.column("luftwaffe_sorties") == [0] * 8 + [30, 0]


def test_a2_hexes_are_ten_miles_and_time_is_continuous():
    result = fly(raid(time="12:07"))
    assert steady().map.overlay.hex_miles == 10
    assert first(result, "raid")["t"] == 12 * 60 + 7
    assert any(event["t"] % 1 for event in events(result, "fight"))


def test_a2_events_are_computed_so_a_long_flight_makes_no_more_than_a_short_one():
    def count(target):
        order = raid(target, bombers={"I./KG 2": 30})
        return len(fly(order, settings=UNOPPOSED | {"radar.observer_every_miles": 1000}).events)

    assert count("Liverpool") == pytest.approx(count("Dover"), abs=3)


def test_a3_a_raid_flies_on_its_date_and_hour_by_its_route_to_its_target():
    order = raid("Kenley", "13:30", day=1, route=["Brighton"], height_ft=12_000)
    result = fly(order, days=2, settings=UNOPPOSED)
    assert first(result, "takeoff")["t"] == pytest.approx(DAY + 13.5 * 60, abs=0.01)
    path = first(result, "move", phase="raid")["path"]
    over_brighton = [row for row in path if abs(where({"lat": row[1], "lon": row[2]}) - site("Brighton")) < 1]
    assert [row[3] for row in over_brighton] == [12_000, 12_000]
    assert [event["site"] for event in events(result, "bombs")] == ["Kenley"]


def test_a3_weather_scrubs_a_planned_raid():
    result = fly(raid(), weather="poor", settings=ALWAYS_SCRUBBED)
    assert first(result, "abort")["code"] == "weather"
    assert (result.raids[0]["outcome"], result.summary["luftwaffe_sorties"]) == ("not_flown", 0)


def test_a3_weather_never_scrubs_a_raid_that_is_known_to_have_flown():
    result = fly(raid(), weather="poor", settings=ALWAYS_SCRUBBED | {"plan.flown": True})
    assert result.summary["luftwaffe_sorties"] == 30


@pytest.mark.parametrize(("turnaround", "flown"), [(60, [30, 30]), (600, [30, 0])])
def test_a12_bombers_fly_as_often_as_turnaround_allows(turnaround, flown):
    orders = [raid("Dover", time, bombers={"I./KG 2": 30}) for time in ("08:00", "14:00")]
    settings = {"ground.bomber_turnaround_min": turnaround, "units.I./KG 2.aircraft": 30}
    assert fly(*orders, settings=UNOPPOSED | settings).raids.column("bombers") == flown


def test_a23_all_eleven_types_fly(battle):
    by_night = fly(raid(time="01:00"))  # the Blenheims are kept out of the day battle
    flown = {event["type"] for event in events([battle, by_night], "takeoff")}
    assert flown == set(steady().types) and len(flown) == 11


@pytest.mark.parametrize(
    ("name", "terrain"),
    [("Northolt", "britain"), ("Derby works", "britain"), ("Arras", "foreign"), ("Humber convoy", "sea")],
)
def test_map_places_stand_on_the_right_ground(name, terrain):
    board = steady().map
    assert board.terrain[board.overlay.hex_at(site(name))] == terrain


def test_forces_move_stage_and_withdraw_on_their_dates():
    moves = {
        "forward": {"date": date_of(1), "units": ["I./KG 2"], "stages_through": "Wissant"},
        "posted": {"date": date_of(2), "units": ["I./KG 2"], "to": "Beauvais"},
        "withdrawn": {"date": date_of(3), "units": ["I./KG 2"], "withdrawn": True},
    }
    orders = [raid(day=day, bombers={"I./KG 2": 9}) for day in range(4)]
    result = fly(*orders, days=4, settings=UNOPPOSED | {"moves": moves})
    assert [event["field"] for event in events(result, "takeoff")] == ["Epinoy", "Wissant", "Beauvais"]
    assert [event["reason"] for event in events(result, "transfer", unit="I./KG 2")] == list(moves)
    assert result.raids[3]["outcome"] == "not_flown"


def test_forces_count_only_once_they_are_operational():
    result = fly(days=2, settings={"units.74 Squadron.operational_from": date_of(1)})
    before, after = result.daily.column("raf_serviceable")
    assert after - before == steady().units["74 Squadron"].aircraft


def test_forces_are_put_into_action_by_a_move_that_comes_before_their_date():
    moves = {"early": {"date": date_of(1), "units": ["74 Squadron"], "to": "Kenley"}}
    result = fly(days=2, settings={"units.74 Squadron.operational_from": date_of(5), "moves": moves})
    before, after = result.daily.column("raf_serviceable")
    assert after - before == steady().units["74 Squadron"].aircraft


@pytest.mark.parametrize("lacking", ["aircraft", "crews"])
def test_plans_a_unit_that_is_short_flies_short_and_says_so(lacking):
    result = fly(raid(bombers={"I./KG 2": 25}), settings=UNOPPOSED | {f"units.I./KG 2.{lacking}": 11})
    short = first(result, "short")
    assert (short["wanted"], short["asked"], short["flying"]) == ("I./KG 2", 25, 11)
    assert total(result, "takeoff") == 11


@pytest.mark.parametrize(
    ("ready", "asked", "sent"),
    [
        ((30, 30), 32, [28, 4]),
        ((2, 30), 20, [20]),
        ((2, 30), 2, [2]),
        ((5, 30), 6, [5, 1]),
        ((30, 3), 40, [30]),
    ],
)
def test_plans_no_unit_sends_one_or_two_to_make_up_the_numbers_if_it_can_be_helped(ready, asked, sent):
    near, far = (unit("Do 17", base, n, n) for base, n in zip(("Arras", "Epinoy"), ready, strict=True))
    result = fly(raid(bombers={"Do 17": asked}), settings=only(Near=near, Far=far))
    assert sorted((flight["aircraft"] for flight in events(result, "takeoff")), reverse=True) == sent
    reasons = [short["reason"] for short in events(result, "short")]
    assert reasons == ["3 are left over in their units, too few to make a flight"] * (sum(sent) < asked)


def test_plans_name_types_and_get_those_types_in_those_duties():
    order = raid(bombers={"He 111": 50, "Do 17": 9}, escort={"Bf 110": 20}, free_hunt={"Bf 109": 60})
    result = fly(order, settings=UNOPPOSED)
    for duty in ("bombers", "escort", "free_hunt"):
        assert {name: total(result, "takeoff", duty=duty, type=name) for name in order[duty]} == order[duty]


def test_plans_a_feint_draws_fighters_up_and_drops_nothing():
    result = fly(raid(feint=True))
    assert result.raids[0]["outcome"] == "feint"
    assert events(result, "scramble") and not events(result, "bombs")


def test_plans_a_raid_still_out_at_the_last_midnight_is_flown_to_its_end():
    result = fly(raid(time="23:50"))
    assert first(result, "bombs")["t"] > DAY
    assert result.daily[0]["night_sorties"] == 30 and result.summary["luftwaffe_sorties"] == 0


def test_raids_a_year_apart_have_ids_of_their_own():
    class EveryEagleDay:
        def orders(self, week):
            days = [day for day in week.dates if (day.month, day.day) == (8, 13)]
            return [raid(date=day, purpose="anniversary") for day in days]

    result = fly(days=366, players={"luftwaffe": EveryEagleDay()})
    assert result.raids.column("raid") == ["0813-1200-london", "19410813-1200-london"]
    assert [event["purpose"] for event in events(result, "raid")] == ["anniversary"] * 2


def test_a_commanders_own_error_reaches_his_caller_as_it_is():
    class PuzzledError(Exception):
        def __init__(self, *, plot):
            self.plot = plot

    class Puzzled:
        def respond(self, table, plot):
            raise PuzzledError(plot=plot)

    with pytest.raises(PuzzledError) as caught:
        fly(raid(), players={"raf": Puzzled()})
    assert caught.value.plot.report == 1
