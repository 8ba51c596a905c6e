from math import asin, cos, radians, sin, sqrt

import pytest
from hypothesis import given, settings, strategies as st

from airwar.core.geo import EARTH_RADIUS_MILES, Projection

CENTRE = (52.0, 0.0)
FLAT = Projection(lat=CENTRE[0], lon=CENTRE[1])
quick = settings(max_examples=60, derandomize=True, database=None, deadline=None)
places = st.tuples(st.floats(46, 58), st.floats(-9, 9))


def great_circle(a, b):
    (lat_a, lon_a), (lat_b, lon_b) = map(radians, a), map(radians, b)
    haversine = sin((lat_b - lat_a) / 2) ** 2 + cos(lat_a) * cos(lat_b) * sin((lon_b - lon_a) / 2) ** 2
    return 2 * EARTH_RADIUS_MILES * asin(sqrt(haversine))


def test_north_is_up_east_is_right_and_a_degree_is_69_miles():
    assert FLAT.point(*CENTRE) == 0
    assert FLAT.point(53, 0) == pytest.approx(69.09j, abs=0.01)
    assert FLAT.point(52, 1).real == pytest.approx(69.09 * cos(radians(52)), abs=0.01)


@quick
@given(places)
def test_a_point_reads_back_as_its_latitude_and_longitude(place):
    assert FLAT.lat_lon(FLAT.point(*place)) == pytest.approx(place, abs=1e-7)


@quick
@given(places, places)
def test_distances_are_true_from_the_centre_and_within_half_a_percent_elsewhere(a, b):
    assert abs(FLAT.point(*a)) == pytest.approx(great_circle(CENTRE, a), abs=1e-6)
    assert abs(FLAT.point(*a) - FLAT.point(*b)) == pytest.approx(great_circle(a, b), rel=0.005, abs=1e-6)
