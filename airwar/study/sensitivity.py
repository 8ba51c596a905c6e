"""Which parameters matter: Sobol indices of the mean result, with the simulation's own noise taken out."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from typing import Any, Unpack

import numpy as np

from airwar import games
from airwar.core.errors import Origin, check_known
from airwar.core.game import Players
from airwar.study.intervals import headline, tidy
from airwar.study.result import Study
from airwar.study.running.bench import Bench, How, conduct
from airwar.study.running.trials import Arm, Trial, check_count, run_seed
from airwar.study.space import Array, Draws, Space

MAX_SAMPLES = 16_384
_RESAMPLES = 400
_FEWEST_SAMPLES = 8
_CLEAR = 4  # an effect must stand this many standard errors of the measured noise above nothing


def sensitivity(
    scenario: games.Source = games.DEFAULT,
    samples: int = 128,
    *,
    ranges: Mapping[str, tuple[float, float]] | None = None,
    figures: Sequence[str] = (),
    seed: int = 1,
    players: Players | None = None,
    **how: Unpack[How],
) -> Study:
    """Rank the scenario's `parameters`, or the keys of `ranges`, by their effect on `figures` (the losses).

    It costs `samples` x (parameters + 3) runs. The `indices` table covers every figure that varied.
    """
    base = games.load(scenario)
    space, sides = Space(base, ranges), games.game_of(base.kind).sides(base)
    check_count("--samples", samples, _FEWEST_SAMPLES, MAX_SAMPLES)

    def work(bench: Bench) -> dict[str, object]:
        points = _design(Draws(seed, "sensitivity").sobol(samples, 2 * len(space)))
        trials = (Trial(run_seed(seed, n), 0, space.numbers(point)) for n, point in enumerate(points, 1))
        results: defaultdict[str, Array] = defaultdict(lambda: np.full(len(points), np.nan))
        for index, (_, played) in enumerate(bench.run(trials, len(points))):
            if not played.error:
                for name, value in played.figures(sides).items():
                    results[name][index] = value
                for name in figures:
                    check_known("figure", name, results, Origin("--figure"))
        blocks = {name: _whole_rows(values.reshape(samples, -1)) for name, values in results.items()}
        bench.need(any(len(block) >= _FEWEST_SAMPLES for block in blocks.values()))
        found = {
            name: _analyse(block, list(space.ranges), Draws(seed, "bootstrap"))
            for name, block in blocks.items()
            if len(block) >= _FEWEST_SAMPLES and np.ptp(block) > 0
        }
        rows = [{"figure": name} | row for name, result in found.items() for row in result["parameters"]]
        bench.write_table("indices", rows)
        return {
            "scenario": base.name,
            "seed": seed,
            "samples": samples,
            "runs": len(points),
            "ranges": space.ranges,
            "headline": list(figures) or headline(list(found) or list(results)),
            "figures": found,
        }

    inputs = {"seed": seed, "samples": samples, "ranges": space.ranges, "figures": list(figures)}
    return conduct("sensitivity", [Arm(base, players or {})], inputs, work, how)


def _design(pairs: Array) -> Array:
    """For each pair of points A and B: A, A again, B, then A with each parameter in turn taken from B."""
    a, b = np.hsplit(pairs, 2)
    mixed = [np.where(swapped, b, a) for swapped in np.eye(a.shape[1], dtype=bool)]
    return np.stack([a, a, b, *mixed], axis=1).reshape(-1, a.shape[1])


def _whole_rows(block: Array) -> Array:
    return np.asarray(block[~np.isnan(block).any(axis=1)])


def _indices(block: Array) -> tuple[float, Array]:
    """The noise's share of the variance, and the first-order and total indices (rows 0 and 1).

    These are Saltelli's and Jansen's estimators. The two runs at A differ by noise alone, which measures
    what must come off the variance, and off each total index, to leave the effect on the mean.
    """
    block = block - block.mean()
    a, again, b, mixed = block[:, :1], block[:, 1:2], block[:, 2:3], block[:, 3:]
    variance = max(float(block.var()), 1e-300)
    noise = min(float(np.mean((a - again) ** 2)) / 2, variance)
    first = np.mean(b * (mixed - (a + again) / 2), axis=0)
    total = np.mean((mixed - a) * (mixed - again), axis=0) / 2  # the noise of A cancels in the product
    total -= noise / 2
    return noise / variance, np.clip(np.array([first, total]) / max(variance - noise, variance / 100), 0, 1)


def _analyse(block: Array, keys: list[str], draws: Draws) -> dict[str, Any]:
    noise, indices = _indices(block)
    picks = (draws.uniform(_RESAMPLES, len(block)) * len(block)).astype(int)
    low, high = np.quantile([_indices(block[rows])[1] for rows in picks], [0.025, 0.975], axis=0)
    rows: list[dict[str, Any]] = [{"parameter": key} for key in keys]
    for order, name in enumerate(("first", "total")):
        for column, row in enumerate(rows):
            for suffix, values in (("", indices), ("_low", low), ("_high", high)):
                row[name + suffix] = round(float(values[order, column]), 4)
    return {
        "noise_share": tidy(noise),
        "lost_in_noise": 1 - noise < _CLEAR * noise * (2 / len(block)) ** 0.5,
        "parameters": sorted(rows, key=lambda row: -row["total"]),
    }
