"""The solved crossings and meetings, against stepping through time."""

from hypothesis import given, settings, strategies as st

from airwar.air.world.route import Route, Track

STEP = 0.05
quick = settings(max_examples=150, derandomize=True, database=None, deadline=None)
points = st.builds(complex, st.integers(-60, 60), st.integers(-60, 60))
routes = st.lists(points, min_size=2, max_size=4, unique=True).map(lambda way: Route(way, lambda _: "sea"))
shares = st.integers(0, 10).map(lambda tenths: tenths / 10)
ways_home = st.none() | st.lists(points, min_size=1, max_size=2)
speeds = st.sampled_from([2.0, 3.0, 3.5, 5.0])  # few, so that the two are often equal


def steps(start, end):
    return (start + n * STEP for n in range(int((end - start) // STEP) + 1))


@quick
@given(routes, speeds, shares, points, speeds, st.integers(0, 40), st.integers(0, 20), shares, ways_home)
def test_a_meeting_is_the_first_moment_at_which_the_pursuer_can_be_there(
    route, raid_speed, shortened, start, speed, leaves, climb, held_back, way_home
):
    home = way_home and Route([route.points[0], *way_home, route.points[-1]], lambda _: "sea")
    track = Track(route, 10.0, raid_speed, route.length * (1 - shortened / 2), home)
    earliest, beyond, back_to = leaves + climb, route.length * held_back, track.back.length * held_back

    def in_hand(time):
        return speed * (time - leaves) - abs(track.point(time) - start)

    opens, closes = max(earliest, track.outbound(beyond)), track.homebound(back_to)
    stepped = next((t for t in steps(opens, closes) if in_hand(t) > 1e-6), None)
    solved = track.meeting(start, leaves, speed, earliest, beyond, back_to)
    if solved is not None:
        assert opens - 1e-6 <= solved <= closes + 1e-6 and in_hand(solved) >= -1e-6
    if stepped is not None:
        assert solved is not None and solved <= stepped + 1e-6


@quick
@given(routes, points, st.integers(1, 90))
def test_an_entry_is_the_first_point_within_range(route, centre, radius):
    inside = (miles for miles in steps(0, route.length) if abs(route.point(miles) - centre) < radius - 1e-6)
    stepped, solved = next(inside, None), route.entry(centre, radius)
    if solved is not None:
        assert abs(route.point(solved) - centre) <= radius + 1e-6
    if stepped is not None:
        assert solved is not None and solved <= stepped
