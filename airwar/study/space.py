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

    def __init__(
        self,
        scenario: Scenario,
        ranges: Mapping[str, tuple[float, float]] | None = None,
        by_ratio: bool = False,
    ) -> None:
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
        self._whole = {key for key in ranges if isinstance(value_of(scenario, key), int)}

    def __len__(self) -> int:
        return len(self.ranges)

    def numbers(self, point: Array) -> dict[str, float]:
        """The settings at a point of the cube, to five figures so that files hold just what was run."""
        numbers = {}
        for (key, (low, high)), share in zip(self.ranges.items(), point.tolist(), strict=True):
            value = low * (high / low) ** share if self.by_ratio[key] else low + (high - low) * share
            numbers[key] = round(value) if key in self._whole else min(high, max(low, float(f"{value:.5g}")))
        return numbers
