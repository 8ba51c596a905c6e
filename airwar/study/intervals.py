"""Estimates with 95% intervals."""

import math
from bisect import bisect_left
from collections import Counter
from collections.abc import Iterable, Sequence
from itertools import accumulate
from statistics import NormalDist
from typing import Any

Z = NormalDist().inv_cdf(0.975)
_RARE = 10  # an event seen in fewer runs than this says little of its own spread
BANDS = {"p5": 0.05, "p25": 0.25, "p50": 0.5, "p75": 0.75, "p95": 0.95}


def chance(hits: int, runs: int) -> dict[str, float]:
    """Wilson's interval, which stays honest when a side wins always or never."""
    share, pull = hits / runs, Z**2 / runs
    centre = (share + pull / 2) / (1 + pull)
    half = math.sqrt(pull * share * (1 - share) + pull**2 / 4) / (1 + pull)
    return {"chance": share, "low": tidy(max(0, centre - half)), "high": tidy(min(1, centre + half))}


def student(freedom: int) -> float:
    from scipy.special import stdtrit

    return float(stdtrit(freedom, 0.975))


def tidy(number: float) -> float:
    """Without the last bits, in which libraries and machines differ."""
    return round(float(f"{number:.8g}"), 12) + 0.0


class Sample:
    """Numbers kept as counts of each value, which for counts of aircraft stay few however many runs."""

    def __init__(self, values: Iterable[float] = ()) -> None:
        self.counts: Counter[float] = Counter(values)

    def add(self, value: float) -> None:
        self.counts[value] += 1

    def __len__(self) -> int:
        return self.counts.total()

    def mean(self) -> float:
        return math.fsum(value * count for value, count in self.counts.items()) / len(self)

    def variance(self) -> float:
        mean = self.mean()
        return math.fsum((value - mean) ** 2 * n for value, n in self.counts.items()) / max(len(self) - 1, 1)

    def half_width(self) -> float:
        """Of the interval for the mean."""
        size = len(self)
        return student(size - 1) * math.sqrt(self.variance() / size) if size > 1 else math.inf

    def usual(self) -> float:
        return self.counts.most_common(1)[0][0]

    def wary_half_width(self) -> float:
        """Wider than Student's if hardly any value is unusual, where that would shrink to nothing.

        The unusual ones may be as common as Wilson's interval allows, and each as far out as the furthest
        yet seen, or else out by 1.
        """
        size, usual = len(self), self.usual()
        unusual = size - self.counts[usual]
        if unusual >= min(_RARE, size / 2):
            return self.half_width()
        odds, furthest = chance(unusual, size), max(abs(value - usual) for value in self.counts) or 1
        return max(self.half_width(), furthest * (odds["high"] - odds["chance"]))

    def quantiles(self, shares: Iterable[float]) -> list[float]:
        values = sorted(self.counts)
        reached = list(accumulate(self.counts[value] for value in values))
        return [values[bisect_left(reached, share * reached[-1] - 1e-9)] for share in shares]

    def bands(self) -> dict[str, float]:
        return dict(zip(BANDS, self.quantiles(BANDS.values()), strict=True))

    def describe(self, wary: bool = False) -> dict[str, Any]:
        """The mean with its interval (None for one run), and the spread of single runs."""
        mean, half = self.mean(), self.wary_half_width() if wary else self.half_width()
        least = 0.0 if wary and self.usual() == min(self.counts) == 0 else -math.inf
        low, high = (tidy(max(least, mean - half)), tidy(mean + half)) if len(self) > 1 else (None, None)
        sd = tidy(self.variance() ** 0.5)
        return {"mean": tidy(mean), "low": low, "high": high, "sd": sd} | self.bands()


def headline(figures: Sequence[str]) -> list[str]:
    """The figures to chart when none is asked for: each side's losses, or else the first few that vary."""
    losses = [name for name in figures if name.endswith(("_losses", "_lost"))]
    main = [name for name in losses if name.count("_") == 1] or losses
    return (main or [name for name in figures if not name.endswith("_wins")] or list(figures))[:4]
