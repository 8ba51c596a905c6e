"""Named random streams.

A stream depends only on the seed and its name, so adding a raid never disturbs another's luck.
Every draw is derived from `random()`, the one method whose sequence Python promises to keep.
"""

import math
import random
from collections.abc import Sequence
from hashlib import blake2b
from statistics import NormalDist
from typing import TypeVar

from mypy_extensions import mypyc_attr

T = TypeVar("T")
_NORMAL = NormalDist()
_MOST_TRIALS = 1000  # beyond this the chance of no success underflows


@mypyc_attr(serializable=True)  # a commander may keep his, and be copied or sent to a worker
class Stream:
    __slots__ = ("random",)

    def __init__(self, key: int) -> None:
        self.random = random.Random(key).random

    def chance(self, probability: float) -> bool:
        return self.random() < probability

    def between(self, low: float, high: float) -> float:
        return low + (high - low) * self.random()

    def die(self, sides: float = 6) -> int:  # compiled, an `int` would refuse NumPy's
        return int(self.random() * sides) + 1

    def pick(self, items: Sequence[T]) -> T:
        return items[int(self.random() * len(items))]

    def weighted(self, items: Sequence[T], weights: Sequence[float]) -> T:
        left = self.random() * math.fsum(weights)
        for index in range(len(items)):  # a zip costs more than the rest
            left -= weights[index]
            if left < 0.0:
                return items[index]
        return items[-1]

    def shuffled(self, items: Sequence[T]) -> list[T]:
        return sorted(items, key=lambda _: self.random())

    def exponential(self, mean: float) -> float:
        return -mean * math.log(1.0 - self.random())

    def normal(self) -> float:
        return _NORMAL.inv_cdf(self.random() or 0.5)

    def factor(self, spread: float) -> float:
        """A lognormal multiplier whose mean is 1."""
        return math.exp(spread * self.normal() - spread**2 / 2)

    def rounded(self, amount: float) -> int:
        """Up or down at random, so that the mean is `amount`."""
        return int(amount + self.random())

    def binomial(self, trials: float, probability: float) -> int:  # a float, for the same reason as `die`'s
        """By inversion: one draw, and a higher chance never gives fewer, which keeps paired runs close."""
        if trials > _MOST_TRIALS:
            return self.binomial(trials // 2, probability) + self.binomial(trials - trials // 2, probability)
        draw = self.random()
        if draw < 1.0 - trials * probability:  # surely none: the commonest case, and it needs no powers
            return 0
        rare = 1.0 - probability if probability > 0.5 else probability
        left = 1.0 - draw if probability > 0.5 else draw
        count = 0
        if rare > 0.0:
            mass = (1.0 - rare) ** trials
            while left >= mass and count < trials:
                left -= mass
                mass *= rare * (trials - count) / ((1.0 - rare) * (count + 1))
                count += 1
        return int(trials) - count if probability > 0.5 else count


class Streams:
    def __init__(self, seed: int | str) -> None:
        self.seed = seed

    def stream(self, *name: object) -> Stream:
        """A new stream, at its start. Keep it to go on drawing from it."""
        digest = blake2b(repr((self.seed, *name)).encode(), digest_size=8).digest()
        return Stream(int.from_bytes(digest, "big"))
