"""The ranges of some parameters as a unit cube, and evenly spread or random points in it."""

import math
from collections.abc import Mapping

import numpy as np
from numpy.typing import NDArray

from airwar.core.errors import InputError
from airwar.core.scenario import Scenario, value_of, vary
from airwar.core.streams import Streams

MAX_PARAMETERS = 30
_SOBOL_BITS = 30

Array = NDArray[np.float64]
Ranges = Mapping[str, tuple[float, float]]


class Draws:
    """Blocks of random numbers, made from PCG64's raw bits, whose sequence NumPy promises to keep."""

    def __init__(self, seed: int, *name: object) -> None:
        self._bits = np.random.PCG64(int(Streams(seed).stream(*name).random() * 2**53))

    def uniform(self, *shape: int) -> Array:
        """Never exactly 0 or 1."""
        raw = self._bits.random_raw(math.prod(shape)) >> np.uint64(12)
        return np.asarray((raw + 0.5) / 2**52).reshape(shape)

    def normal(self, *shape: int) -> Array:
        from scipy.special import ndtri

        return np.asarray(ndtri(self.uniform(*shape)))

    def sobol(self, count: int, dimensions: int) -> Array:
        """The start of the Sobol sequence, under a random digital shift."""
        from scipy.stats import qmc

        points = qmc.Sobol(dimensions, scramble=False).random_base2(math.ceil(math.log2(count)))[:count]
        shift = (self.uniform(dimensions) * 2**_SOBOL_BITS).astype(np.int64)
        shifted = (points * 2**_SOBOL_BITS).astype(np.int64) ^ shift
        return np.asarray((shifted + 0.5) / 2**_SOBOL_BITS)


class Space:
    """With `by_ratio`, a range above zero is spread evenly in its logarithm, as suits a rate or a chance."""

    def __init__(self, scenario: Scenario, ranges: Ranges | None = None, by_ratio: bool = False) -> None:
        ranges = ranges or {key: (limits.low, limits.high) for key, limits in scenario.parameters.items()}
        if not 0 < len(ranges) <= MAX_PARAMETERS:
            raise InputError(
                f"{scenario.name} has {len(ranges)} parameters to vary. Give from 1 to {MAX_PARAMETERS}, "
                "in a section like 'parameters: {guns.scale: {low: 0.5, high: 2}}'."
            )
        for key, (low, high) in ranges.items():
            if not -math.inf < low < high < math.inf:
                raise InputError(f"{key}: the range {low} to {high} won't do. Give the lower number first.")
            for end in (low, high):
                vary(scenario, {key: end})
        self.ranges = {key: (float(low), float(high)) for key, (low, high) in ranges.items()}
        self.by_ratio = {key: by_ratio and low > 0 for key, (low, _) in ranges.items()}
        self.whole = [key for key in ranges if isinstance(value_of(scenario, key), int)]
        # A whole number gets all that rounds to it, so the two ends are as likely as the rest.
        self._spans = dict(self.ranges)
        for key in self.whole:
            low, high = self.ranges[key]
            if math.ceil(low) > high:
                raise InputError(f"{key}: no whole number lies from {low} to {high}. Widen the range.")
            self._spans[key] = math.ceil(low) - 0.5, math.floor(high) + 0.5

    def __len__(self) -> int:
        return len(self.ranges)

    def numbers(self, point: Array, spans: Ranges | None = None) -> dict[str, float]:
        """The settings at a point of the cube, to five figures so that files hold just what was run."""
        numbers: dict[str, float] = {}
        for (key, (first, last)), share in zip((spans or self._spans).items(), point.tolist(), strict=True):
            value = first * (last / first) ** share if self.by_ratio[key] else first + (last - first) * share
            low, high = self.ranges[key]
            if key in self.whole:
                numbers[key] = min(math.floor(high), max(math.ceil(low), round(value)))
            else:
                numbers[key] = min(high, max(low, float(f"{value:.5g}")))
        return numbers

    def point(self, numbers: Mapping[str, float]) -> Array:
        """Where some settings lie in the cube, or the nearest point to that."""
        shares = []
        for key, (first, last) in self._spans.items():
            scale = math.log if self.by_ratio[key] else float
            value = min(last, max(first, numbers[key]))
            shares.append((scale(value) - scale(first)) / (scale(last) - scale(first)))
        return np.array(shares)

    def middle(self) -> dict[str, float]:
        return self.numbers(np.full(len(self), 0.5), self.ranges)

    def widened(self, points: Array) -> Array:
        """Where points of release 0.1.0 now lie. It rounded whole numbers from within the bare range."""
        points = points.copy()
        for key in self.whole:
            ends = np.array([self.ranges[key], self._spans[key]])
            (low, high), (first, last) = np.log(ends) if self.by_ratio[key] else ends
            column = points[:, list(self.ranges).index(key)]
            column[:] = np.clip((low + (high - low) * column - first) / (last - first), 0, 1)
        return points
