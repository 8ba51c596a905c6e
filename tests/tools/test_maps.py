"""The map maker's geometry, and the air map that it made."""

from itertools import pairwise

import pytest
import shapely

from airwar.core.hexes import Hex
from airwar.core.hexmap import HexMap
from airwar.core.loader import Reader, find
from airwar.core.schema import validate
from tools.maps import courses

FIELD = {Hex.at(row, column): Hex.at(row, column).centre for row in range(5) for column in range(5)}
SOUTHWARD = [2.25 + 1j, 2.25 - 5j]


def test_a_river_parts_every_pair_of_hexes_on_opposite_banks():
    west = {place for place, centre in FIELD.items() if centre.real < 2.25}
    parted = {frozenset((a, b)) for a in west for b in a.neighbours() if b in FIELD and b not in west}
    assert set(map(frozenset, courses.hexsides(SOUTHWARD, FIELD))) == parted


def test_a_city_takes_its_hex_to_its_own_bank():
    city, western, eastern = Hex.at(2, 2), Hex.at(2, 1), Hex.at(2, 3)
    sides = courses.hexsides(SOUTHWARD, FIELD | {city: city.centre + 0.4})
    assert (western, city) in sides
    assert (city, eastern) not in sides


def test_a_railway_goes_round_a_lake():
    start, lake, end = Hex.at(2, 0), Hex.at(2, 2), Hex.at(2, 4)
    line = courses.chain([start.centre, end.centre], [place for place in FIELD if place != lake])
    assert (line[0], line[-1], len(line)) == (start, end, 6)
    assert lake not in line
    assert all(a.distance(b) == 1 for a, b in pairwise(line))


def test_a_traced_river_bridges_a_small_gap_and_ignores_a_tributary():
    pieces = [[(0, 0), (1, 0)], [(1.1, 0), (2, 0)], [(1, 1), (1, 0)]]
    assert courses.trace(map(shapely.LineString, pieces), 0j, 2 + 0j) == [0, 1, 1.1, 2]


@pytest.fixture(scope="module")
def air_map():
    return validate(HexMap, Reader().document(find("france-1940").parent / "battle-of-britain" / "map.yaml"))


@pytest.mark.parametrize(
    ("lat", "lon", "terrain"),
    [
        pytest.param(51.13, 1.32, "britain", id="Dover"),
        pytest.param(51.34, 1.35, "britain", id="Manston"),
        pytest.param(50.60, -1.20, "britain", id="Ventnor"),
        pytest.param(54.2, -4.5, "britain", id="Isle of Man"),
        pytest.param(49.21, -2.13, "foreign", id="Jersey"),
        pytest.param(53.35, -6.3, "foreign", id="Dublin"),
        pytest.param(50.95, 1.86, "foreign", id="Calais"),
        pytest.param(55.0, 3.0, "sea", id="Dogger Bank"),
    ],
)
def test_the_air_map_knows_its_places(air_map, lat, lon, terrain):
    assert air_map.terrain[air_map.overlay.hex_at(air_map.overlay.point(lat, lon))] == terrain


def test_england_nowhere_touches_the_continent(air_map):
    east = [
        h
        for h, kind in air_map.terrain.items()
        if kind == "britain" and air_map.overlay.centre_of(h).real > 0
    ]
    assert {air_map.terrain[other] for place in east for other in place.neighbours()} == {"britain", "sea"}
