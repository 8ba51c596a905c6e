"""Each kind of draw against its analytic distribution. Seeds are fixed, so nothing here can flake."""

from collections import Counter
from math import comb, exp, sqrt
from statistics import NormalDist, correlation, fmean, pvariance

import pytest

from airwar.core.streams import Streams

DRAWS = 8000


def draws(method, *arguments, count=DRAWS):
    draw = getattr(Streams(1).stream("test"), method)
    return [draw(*arguments) for _ in range(count)]


def assert_frequencies(values, chances):
    """Every outcome within four standard errors of its chance, and no other outcome at all."""
    counts = Counter(values)
    assert set(counts) <= {value for value, chance in chances.items() if chance}
    for value, chance in chances.items():
        assert abs(counts[value] - DRAWS * chance) <= 4 * sqrt(DRAWS * chance * (1 - chance)) + 1, value


def test_a_stream_depends_on_its_seed_and_name_alone():
    busy = Streams(7)
    busy.stream("other").random()
    assert busy.stream("raid", "a").random() == Streams(7).stream("raid", "a").random()


def test_seeds_and_names_never_run_together():
    keys = [(1, "a"), (2, "a"), (1, "b"), (1, "a", "b"), (1, "ab"), (1, "1a"), (11, "a"), (1, 1), (1, "1")]
    assert len({Streams(seed).stream(*name).random() for seed, *name in keys}) == len(keys)


def test_neighbouring_seeds_are_uncorrelated():
    firsts = [Streams(seed).stream("weather").random() for seed in range(2001)]
    assert abs(correlation(firsts[:-1], firsts[1:])) < 4 / sqrt(2000)


def test_a_die_is_fair():
    assert_frequencies(draws("die"), dict.fromkeys(range(1, 7), 1 / 6))


@pytest.mark.parametrize("chance", [0, 0.3, 1])
def test_chance(chance):
    assert_frequencies(draws("chance", chance), {True: chance, False: 1 - chance})


def test_picks_follow_their_weights_and_a_zero_weight_is_never_picked():
    assert_frequencies(draws("pick", "abcd"), dict.fromkeys("abcd", 1 / 4))
    assert_frequencies(draws("weighted", "abcd", [0, 1, 3, 0]), {"b": 1 / 4, "c": 3 / 4})


def test_every_order_of_a_shuffle_is_as_likely():
    orders = map("".join, draws("shuffled", "abc"))
    assert_frequencies(orders, dict.fromkeys(["abc", "acb", "bac", "bca", "cab", "cba"], 1 / 6))


def test_rounding_keeps_the_mean():
    assert_frequencies(draws("rounded", 2.3), {2: 0.7, 3: 0.3})
    assert set(draws("rounded", 5.0)) == {5}


@pytest.mark.parametrize(
    ("draw", "cut", "below"),
    [
        (("between", 2, 6), 3, 0.25),
        (("exponential", 5), 10, 1 - exp(-2)),
        (("normal",), -1, NormalDist().cdf(-1)),
    ],
    ids=["uniform", "exponential", "normal"],
)
def test_continuous_draws(draw, cut, below):
    assert_frequencies((value < cut for value in draws(*draw)), {True: below, False: 1 - below})


@pytest.mark.parametrize(("trials", "p"), [(12, 0.1), (12, 0.5), (12, 0.85), (5, 0), (5, 1), (0, 0.4)])
def test_binomial(trials, p):
    chances = {k: comb(trials, k) * p**k * (1 - p) ** (trials - k) for k in range(trials + 1)}
    assert_frequencies(draws("binomial", trials, p), chances)


def test_a_binomial_of_many_trials_does_not_underflow():
    values = draws("binomial", 3000, 0.5, count=200)
    assert fmean(values) == pytest.approx(1500, abs=4 * sqrt(750 / 200))
    assert pvariance(values) == pytest.approx(750, rel=0.4)


def test_a_higher_chance_never_gives_fewer_from_the_same_luck():
    for seed in range(50):
        counts = [Streams(seed).stream().binomial(20, p / 20) for p in range(21)]
        assert counts == sorted(counts)
