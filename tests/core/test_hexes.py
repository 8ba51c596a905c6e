from collections import deque

import pytest
from hypothesis import given, settings, strategies as st

from airwar.core.errors import InputError
from airwar.core.hexes import Hex, hex_name, parse_hex
from airwar.core.hexmap import MAX_SIDE, HexMap, Overlay
from airwar.core.schema import validate

quick = settings(max_examples=60, derandomize=True, database=None, deadline=None)
hexes = st.builds(Hex.at, st.integers(0, 98), st.integers(0, 98))
miles = st.floats(-500, 500)


@pytest.mark.parametrize(("start", "end", "distance"), [("H2", "G25", 24), ("W6", "L59", 64)])
def test_the_worked_distances(start, end, distance):
    assert parse_hex(start).distance(parse_hex(end)) == distance


def test_four_digits_are_row_then_column():
    assert parse_hex("0816") == Hex.at(row=7, column=15)
    assert parse_hex("0101") == Hex(0, 0)


def test_letters_go_on_aa_bb_after_z():
    assert [parse_hex(f"{row}30").r for row in ("A", "Z", "AA", " bb")] == [0, 25, 26, 27]


def test_numbers_name_diagonals_from_south_west_to_north_east():
    step = parse_hex("G9").centre - parse_hex("H9").centre
    assert step.real > 0 and step.imag > 0 and abs(step) == pytest.approx(1)


@pytest.mark.parametrize("label", ["", "816", "08160", "AB3", "H", "H-2", "2H"])
def test_a_malformed_label_is_refused(label):
    with pytest.raises(ValueError, match="is not a hex"):
        parse_hex(label)


@quick
@given(hexes)
def test_labels_read_back(place):
    lettered = f"{chr(ord('A') + place.r % 26) * (place.r // 26 + 1)}{place.q + place.r + 1}"
    assert parse_hex(hex_name(place)) == parse_hex(lettered) == place


@quick
@given(hexes, hexes, hexes)
def test_distance_is_a_metric(a, b, c):
    assert a.distance(b) == b.distance(a) <= a.distance(c) + c.distance(b)
    assert (a.distance(b) == 0) == (a == b)


def test_distance_counts_steps_between_neighbours():
    start = Hex(3, -2)
    steps, queue = {start: 0}, deque([start])
    while steps[queue[0]] < 6:
        here = queue.popleft()
        for other in set(here.neighbours()) - set(steps):
            steps[other] = steps[here] + 1
            queue.append(other)
    assert steps == {place: start.distance(place) for place in start.within(6)}
    assert len(start.within(6)) == 3 * 6 * 7 + 1


@quick
@given(miles, miles)
def test_a_point_lies_in_the_hex_with_the_nearest_centre(east, north):
    point = complex(east, north)
    place = Hex.containing(point)
    assert abs(place.centre - point) <= min(abs(other.centre - point) for other in place.neighbours()) + 1e-9


@quick
@given(hexes)
def test_an_overlay_spaces_hexes_by_its_miles(place):
    overlay = Overlay(lat=52, lon=0, hex_miles=10, west_miles=300, north_miles=400)
    centre = overlay.centre_of(place)
    assert overlay.hex_at(centre) == place
    assert [abs(overlay.centre_of(other) - centre) for other in place.neighbours()] == pytest.approx([10] * 6)


def map_of(rows):
    return validate(HexMap, {"legend": {".": "clear", "w": "woods"}, "rows": rows})


def test_a_map_has_terrain_and_edges():
    board = map_of(". . w\n . w .\n")
    assert [hex_name(place) for place, kind in board.terrain.items() if kind == "woods"] == ["0103", "0202"]
    assert sorted(map(hex_name, board.neighbours(parse_hex("0101")))) == ["0102", "0201"]


@pytest.mark.parametrize(
    ("rows", "words"),
    [("...\n..", "row 2 has 2 hexes"), ("..\n.x", "row 2, column 2"), ("." * (MAX_SIDE + 1), "1 to 300")],
    ids=["ragged", "unknown symbol", "too wide"],
)
def test_a_bad_map_says_where(rows, words):
    with pytest.raises(InputError, match=words):
        map_of(rows)
