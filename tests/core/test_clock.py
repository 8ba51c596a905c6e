"""The clock and the pool, and the SimPy traps that they close."""

import math
from statistics import fmean

import pytest

from airwar.core.clock import Clock, EscapeError, TurnClock
from airwar.core.pool import Pool
from airwar.core.streams import Streams


def wakings(clock, *events):
    """A list that fills with each waiter's number and the time at which it woke."""
    woken = []

    def waiter(number, event):
        yield event
        woken.append((number, clock.now))

    for number, event in enumerate(events):
        clock.process(waiter(number, event))
    return woken


def test_running_through_a_moment_includes_what_is_due_at_it():
    clock = Clock()
    woken = wakings(clock, clock.wait(5), clock.wait(5.001))
    clock.run_through(5)
    assert (woken, clock.now) == ([(0, 5)], 5)


def test_running_through_a_moment_includes_what_it_sets_off():
    clock, steps = Clock(), []

    def chain():
        for delay in (5, 0, 0):
            yield clock.wait(delay)
            steps.append(clock.now)

    clock.process(chain())
    clock.run_through(5)
    assert steps == [5, 5, 5]


def test_ties_go_in_the_order_scheduled():
    clock = Clock()
    woken = wakings(clock, clock.wait(3), clock.until(3), clock.wait(3))
    clock.run_while(lambda: True)
    assert woken == [(0, 3), (1, 3), (2, 3)]


@pytest.mark.parametrize("delay", [math.nan, -1])
def test_a_senseless_delay_is_refused(delay):
    with pytest.raises(ValueError, match="can't wait"):
        Clock().wait(delay)


def test_a_nan_moment_is_refused():
    with pytest.raises(ValueError, match="can't wait"):
        Clock().until(math.nan)


def test_a_rounding_error_or_a_past_moment_is_no_wait():
    clock = Clock()
    clock.run_through(10)
    woken = wakings(clock, clock.wait(-1e-12), clock.until(4))
    clock.run_while(lambda: True)
    assert woken == [(0, 10), (1, 10)]


def test_with_turns_every_wait_ends_on_a_turn():
    clock = TurnClock(10)
    woken = wakings(clock, *map(clock.wait, (0, 0.5, 10, 10 + 1e-9, 10.5)))
    clock.run_while(lambda: True)
    assert [time for _, time in woken] == [0, 10, 10, 10, 20]


@pytest.mark.parametrize("time", [2, 20])
def test_a_moved_timer_acts_once(time):
    clock, acted = Clock(), []
    timer = clock.after(10, lambda _: acted.append(clock.now))
    clock.run_through(1)
    clock.move(clock.move(timer, 7), time)
    clock.run_through(30)
    assert acted == [time]


def test_a_process_is_given_an_events_value_or_its_failure():
    clock, got = Clock(), []

    def steps():
        got.append((yield clock.env.timeout(1, "value")))
        try:
            yield clock.env.event().fail(KeyError("failure"))
        except KeyError as error:
            got.append(error.args[0])

    clock.process(steps())
    clock.run_through(2)
    assert got == ["value", "failure"]


def test_an_escaping_error_comes_out_as_it_went_in():
    clock, error = Clock(), ValueError()

    def steps():
        yield clock.wait(1)
        raise EscapeError(error)

    clock.process(steps())
    with pytest.raises(ValueError) as caught:
        clock.run_through(2)
    assert caught.value is error


def serve(places, jobs):
    """Each job is (arrival, places, minutes), in order of arrival. Returns when each began."""
    pool = Pool(places)
    return [pool.book(*job) for job in jobs]


def test_a_pool_serves_in_turn_and_the_small_do_not_jump_the_queue():
    assert serve(20, [(0, 12, 20), (1, 12, 20), (2, 3, 20), (3, 12, 20)]) == [0, 20, 20, 40]


def test_a_pool_is_never_overdrawn_and_leaks_nothing():
    rng = Streams(1).stream("jobs")
    jobs = sorted((rng.die(300), rng.die(10), rng.die(5)) for _ in range(200))  # whole minutes, for ties
    *began, last = serve(10, [*jobs, (10_000, 10, 1)])
    for now in began:
        held = [size for t, (_, size, minutes) in zip(began, jobs, strict=True) if t <= now < t + minutes]
        assert sum(held) <= 10
    assert began == sorted(began)
    assert last == 10_000


def test_one_runway_queues_as_theory_says():
    """Poisson arrivals and a fixed service time wait rho / (2 * (1 - rho)) services: here half of one."""
    rng, now = Streams(1).stream("arrivals"), 0.0
    arrivals = [now := now + rng.exponential(2) for _ in range(6000)]
    began = serve(1, [(arrival, 1, 1) for arrival in arrivals])
    assert fmean(began) - fmean(arrivals) == pytest.approx(0.5, abs=0.08)


@pytest.mark.parametrize("turn", [0, 1])
def test_a_chore_is_done_as_of_its_time_and_before_any_later_event(turn):
    clock, done = TurnClock(turn) if turn else Clock(), []
    clock.at(6, lambda _: done.append(("c", clock.now)))
    for name, time in [("d", 9), ("a", 2), ("b", 2)]:
        clock.chore(time, lambda name: done.append((name, clock.now)), name)
    clock.run_through(8)
    assert done == [("a", 2), ("b", 2), ("c", 6)]
    clock.run_through(9)
    assert done[3:] == [("d", 9)]


def test_a_chore_that_an_event_follows_costs_none_itself():
    clock, due = Clock(), []
    clock.at(1, lambda _: clock.chore(2, str, None))
    clock.at(1, lambda _: due.append(clock.env.peek()))
    clock.at(3, lambda _: None)
    clock.run_through(3)
    assert due == [3]


def test_chores_may_set_timers_once_they_are_no_longer_put_off():
    clock, rang = Clock(), []
    clock.chore(5, lambda delay: clock.after(delay, lambda _: rang.append(clock.now)), 2)
    clock.at(1, lambda _: clock.stop_deferring())
    clock.run_through(20)
    assert rang == [7]


def test_a_run_can_wait_for_a_chore():
    clock, done = Clock(), []
    clock.at(1, lambda _: clock.chore(5, done.append, "done"))
    clock.at(20, lambda _: None)
    clock.run_while(lambda: not done)
    assert clock.now == 5
