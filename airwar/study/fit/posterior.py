"""The parameters that could have given a record, allowing for its errors and for the simulation's noise."""

from dataclasses import dataclass

import numpy as np
from scipy.special import gammaln, ndtr

from airwar.study.fit.design import Design
from airwar.study.fit.emulator import emulate, join
from airwar.study.fit.record import Record
from airwar.study.fit.sampler import sample
from airwar.study.space import Array, Draws

SAMPLES = 500
RECORD_ERROR = 0.15
_DISCREPANCY = 0.2  # the prior's scale for how far the model's mean for a day may be out, as a share
_FOCUS = 0.5  # design runs count for less as their totals stray from the record's by this, in logs
_LEAST_WEIGHT = 0.05
_FLOOR = 0.1  # no count is impossible, even one that no run gave


@dataclass(frozen=True)
class Posterior:
    points: Array
    """Samples in the unit cube, in random order."""
    discrepancy: dict[str, float]
    """By column: the share by which a day is typically out, beyond all noise and the record's error."""
    emulated: dict[str, float]
    """By column: the emulator's mean total over the known days, to check against the simulator's."""


def fit(design: Design, record: Record, error: float, draws: Draws) -> Posterior:
    """Each figure is uncertain by `error`: half of that variance is its own, half shared by its column.

    Sources differ in what they count, which moves a whole column, as well as in their slips.
    """
    runs, names = design.runs, [name for name in record.columns() if name in design.runs.columns]
    daily = [runs.observed(record, name) for name in names]
    known = [~np.isnan(values) for values in daily]
    seen = [values[days] for values, days in zip(daily, known, strict=True)]
    blocks = [runs.columns[name][:, days] for name, days in zip(names, known, strict=True)]
    weights = _focus(design.points, blocks, seen)
    blocks += [runs.total(total)[:, None] for total in record.totals]
    emulator = join([emulate(design.points, block, weights) for block in blocks])

    observed = np.concatenate([*seen, [total.total for total in record.totals]])
    member = np.repeat(np.eye(len(names)), list(map(len, seen)), axis=1)
    member = np.pad(member, ((0, 0), (0, len(record.totals))))
    spans = [_span(design, record, name)[days] for name, days in zip(names, known, strict=True)]
    spread = np.concatenate([*spans, np.zeros(len(record.totals))]) ** 2 / 12 / np.maximum(observed, 1) ** 2
    own = spread + np.where(member.any(axis=0), error**2 / 2, error**2 + _DISCREPANCY**2)
    size = design.points.shape[1]

    def log_likelihood(normals: Array) -> Array:
        bias, discrepancy = np.hsplit(normals[:, size:], 2)
        mean = emulator.mean(ndtr(normals[:, :size])) * np.exp(bias * error / 2**0.5 @ member) + _FLOOR
        dispersion = emulator.dispersion + own + _discrepancy(discrepancy) ** 2 @ member
        return np.asarray(log_negative_binomial(observed, mean, dispersion).sum(axis=1))

    normals = sample(log_likelihood, size + 2 * len(names), SAMPLES, draws)
    points = ndtr(normals[:, :size])
    discrepancy = np.median(_discrepancy(normals[:, -len(names) :]), axis=0)
    emulated = member @ emulator.mean(points).mean(axis=0)
    discrepancies = dict(zip(names, discrepancy, strict=True))
    return Posterior(points, discrepancies, dict(zip(names, emulated, strict=True)))


def log_negative_binomial(count: Array, mean: Array, dispersion: Array | float) -> Array:
    """The log of the chance of a count whose variance is mean + dispersion x mean squared."""
    shape, odds = 1 / dispersion, mean * dispersion
    ways = gammaln(count + shape) - gammaln(shape) - gammaln(count + 1)
    return np.asarray(ways + count * np.log(odds) - (count + shape) * np.log1p(odds))


def _discrepancy(normals: Array) -> Array:
    """An exponential prior, which expects little and lets the record insist on more."""
    return np.asarray(-_DISCREPANCY * np.log(np.maximum(ndtr(-normals), 1e-300)))


def _span(design: Design, record: Record, name: str) -> Array:
    """From the least to the most that the sources give for each day."""
    value, low, high = (design.runs.observed(record, name + end) for end in ("", "_min", "_max"))
    return np.asarray(np.fmax(value, high) - np.fmin(value, low))


def _focus(points: Array, blocks: list[Array], seen: list[Array]) -> Array:
    """Weights that spend the emulator's accuracy where the record could have come from.

    They go by each point's expected totals, not by its run's, which would favour lucky runs.
    """
    misses = np.zeros(len(points))
    for block, values in zip(blocks, seen, strict=True):
        rough = emulate(points, block.sum(axis=1, keepdims=True), np.ones(len(points)))
        misses += (np.log((rough.mean(points)[:, 0] + 1) / (values.sum() + 1)) / _FOCUS) ** 2
    return np.asarray(np.maximum(np.exp((misses.min() - misses) / 2), _LEAST_WEIGHT))
