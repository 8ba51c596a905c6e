import itertools
import math

from hypothesis import given, settings, strategies as st
from shapely import LineString, Polygon

from airwar.core.hexes import Hex
from airwar.core.sight import Relief

SIDE = 6
BOARD = [Hex.at(row, column) for row in range(SIDE) for column in range(SIDE)]
quick = settings(max_examples=30, deadline=None, derandomize=True, database=None)
heights = st.lists(st.sampled_from([0, 0, 0.1, 33.3, 50, 100]), min_size=SIDE**2, max_size=SIDE**2)


def flat(*woods, board=BOARD):
    return Relief(dict.fromkeys(board, 0), dict.fromkeys(woods, 40), eye=6)


def profile(*ground, woods=()):
    relief = Relief({Hex(q, 0): h for q, h in enumerate(ground)}, {Hex(q, 0): 40 for q in woods}, eye=6)
    return [place.q for place in relief.seen_from(Hex(0, 0))]


@quick
@given(heights, heights, st.sampled_from([0, 0.7, 6]))
def test_sight_is_symmetric_for_every_pair(ground, obstacles, eye):
    relief = Relief(dict(zip(BOARD, ground, strict=True)), dict(zip(BOARD, obstacles, strict=True)), eye)
    for one, other in itertools.combinations(BOARD, 2):
        assert relief.clear(one, other) == relief.clear(other, one)
        assert relief.clear(one, other) or one.distance(other) > 1


@quick
@given(heights, st.sampled_from(BOARD), st.sampled_from(BOARD))
def test_an_obstacle_never_opens_a_view(ground, wood, place):
    levels = dict(zip(BOARD, ground, strict=True))
    assert set(Relief(levels, {wood: 40}, 6).seen_from(place)) <= set(Relief(levels, {}, 6).seen_from(place))


@quick
@given(heights, st.sampled_from(BOARD))
def test_turning_or_mirroring_the_map_changes_nothing(ground, place):
    levels = dict(zip(BOARD, ground, strict=True))
    seen = Relief(levels, {}, 6).seen_from(place)
    for moved in (lambda h: Hex(-h.r, h.q + h.r), lambda h: Hex(h.r, h.q)):
        relief = Relief({moved(h): level for h, level in levels.items()}, {}, 6)
        assert relief.seen_from(moved(place)) == [moved(h) for h in seen]


def test_a_lone_wood_blocks_exactly_the_lines_through_its_inside():
    board, wood = Hex(0, 0).within(5), Hex(0, 0)
    corners = [math.radians(30 + 60 * n) for n in range(6)]
    inside = Polygon([(math.cos(a) / math.sqrt(3), math.sin(a) / math.sqrt(3)) for a in corners])
    inside, relief = inside.buffer(-1e-6), flat(wood, board=Hex(0, 0).within(6))
    for one, other in itertools.combinations([h for h in board if h != wood], 2):
        line = LineString([(h.centre.real, h.centre.imag) for h in (one, other)])
        assert relief.clear(one, other) != line.intersects(inside)


def test_flat_open_ground_hides_nothing():
    assert all(flat().seen_from(place) == BOARD for place in BOARD)


def test_a_hexside_is_blocked_only_from_both_sides():
    one, other, left, right = Hex.at(0, 2), Hex.at(2, 2), Hex.at(1, 1), Hex.at(1, 2)
    assert flat(left).clear(one, other)
    assert flat(right).clear(one, other)
    assert not flat(left, right).clear(one, other)


def test_no_line_slips_past_the_edge_of_the_map():
    assert not flat(Hex.at(1, 0)).clear(Hex.at(0, 0), Hex.at(2, 0))
    assert not flat(Hex.at(2, SIDE - 1)).clear(Hex.at(1, SIDE - 1), Hex.at(3, SIDE - 1))
    assert not flat().clear(Hex.at(0, 0), Hex.at(-1, 0))


def test_a_crest_is_seen_and_the_ground_behind_it_is_not():
    assert profile(0, 0, 0, 50, 100, 50, 0) == [0, 1, 2, 3, 4]
    assert profile(0, 0, 0, 50, 50, 50) == [0, 1, 2, 3]


def test_a_wood_is_seen_into_and_from_a_hill_leaves_only_a_shadow():
    assert profile(0, 0, 0, 0, woods=[2]) == [0, 1, 2]
    assert profile(100, 0, 0, 0, 0, 0, 0, 0, woods=[3]) == [0, 1, 2, 3, 5, 6, 7]


def test_a_radius_limits_the_view():
    assert set(flat().seen_from(Hex.at(3, 3), 2)) == set(Hex.at(3, 3).within(2))
