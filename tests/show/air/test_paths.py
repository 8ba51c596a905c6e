"""Where a flight had got to, when its plan was cut short."""

import pytest

from airwar.core.geo import Projection
from airwar.events.air import Corner
from airwar.show.air.paths import Track


def track(*fixes):
    return Track(None, [Corner(*fix) for fix in fixes])


def test_half_way_along_a_long_leg_is_on_the_engines_straight_line():
    flat = Projection(lat=52, lon=5)
    start, middle = track((0, 52, 0, 0, 100), (60, 52.5, 13, 20_000, 40)).until(30)
    assert start == Corner(0, 52, 0, 0, 100) and (middle.height_ft, middle.fuel) == (10_000, 70)
    assert abs(flat.point(middle.lat, middle.lon) - (flat.point(52, 0) + flat.point(52.5, 13)) / 2) < 0.5


def test_a_leg_across_the_date_line_goes_the_short_way():
    middle = track((0, 0, 179, 0, 0), (60, 0, -177, 0, 0)).until(30)[-1]
    assert (middle.lat, middle.lon) == pytest.approx((0, -179))


def test_past_its_plan_a_flight_stays_where_that_ended_and_before_it_there_is_none():
    flight = track((10, 51, 0, 0, 60), (20, 51, 1, 5000, 50))
    assert flight.until(35)[1:] == [Corner(20, 51, 1, 5000, 50), Corner(35, 51, 1, 5000, 50)]
    assert flight.until(5) == []


def test_fuel_burnt_in_a_fight_goes_at_that_moment_and_not_on_the_way_to_it():
    flight = track((0, 51, 0, 0, 60), (10, 51, 0, 0, 50), (10, 51, 0, 0, 30), (20, 51, 0, 0, 20))
    assert [flight.until(t)[-1].fuel for t in (5, 10, 15)] == [55, 30, 25]
