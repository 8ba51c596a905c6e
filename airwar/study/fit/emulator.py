"""A quick stand-in for the simulator: the mean and the noise of some counts, at any parameters.

Each count is negative binomial, and the logarithm of its mean is quadratic in the parameters. One day's
runs are too noisy to fix so many coefficients, so each day is drawn toward what all the days share.
"""

from dataclasses import dataclass

import numpy as np

from airwar.study.space import Array

_ROUNDS = 12
_LARGEST_LOG = 16.0


@dataclass(frozen=True)
class Emulator:
    coefficients: Array
    """A row for each term, and a column for each count."""
    dispersion: Array
    """A count's variance is mean + dispersion x mean squared."""

    def mean(self, points: Array) -> Array:
        return np.asarray(np.exp(np.minimum(terms(points) @ self.coefficients, _LARGEST_LOG)))


def terms(points: Array) -> Array:
    """A constant, the parameters, and their products: uncorrelated over the cube, each with variance 1."""
    x = (points - 0.5) * 12**0.5
    first, second = np.triu_indices(x.shape[1], 1)
    return np.hstack([np.ones((len(x), 1)), x, (x**2 - 1) * 1.25**0.5, x[:, first] * x[:, second]])


def emulate(points: Array, counts: Array, weights: Array) -> Emulator:
    """Fit the columns of `counts` together, by reweighted least squares with empirical Bayes shrinkage."""
    x, size = terms(points), counts.shape[1]
    typical = weights @ counts / weights.sum() + 1e-3
    coefficients = np.zeros((size, x.shape[1]))
    coefficients[:, 0] = np.log(typical)
    shared, spread = np.zeros(x.shape[1]), np.full(x.shape[1], 0.1**2)
    spread[: points.shape[1] + 1] = 0.5**2
    dispersion = np.full(size, 0.3)
    mean = np.tile(typical, (len(x), 1))
    for _ in range(_ROUNDS):
        spread[0] = 1e4  # each count has its own level
        pull = weights[:, None] * mean / (1 + dispersion * mean)
        working = np.log(mean) + np.minimum((counts - mean) / mean, 10)
        information = np.array([(x.T * column) @ x for column in pull.T])
        covariance = np.linalg.inv(information + np.diag(1 / spread))
        evidence = (pull * working).T @ x
        if size > 1:
            shared = _shared(covariance, evidence, spread)
        coefficients = np.einsum("cij,cj->ci", covariance, evidence + shared / spread)
        # MacKay's update: the spread of each coefficient among the days, over the days that determine it.
        determined = 1 - np.diagonal(covariance, axis1=1, axis2=2) / spread
        spread = (((coefficients - shared) ** 2).sum(axis=0) + 1e-5) / (determined.sum(axis=0) + 0.1)
        mean = np.exp(np.clip(x @ coefficients.T, -10, _LARGEST_LOG))
        freedom = np.maximum(1 - determined.sum(axis=1) * (weights @ weights) / weights.sum() ** 2, 0.3)
        dispersion = _dispersion(counts, mean, weights, dispersion, freedom)
    return Emulator(coefficients.T, dispersion)


def join(parts: list[Emulator]) -> Emulator:
    return Emulator(np.hstack([p.coefficients for p in parts]), np.hstack([p.dispersion for p in parts]))


def _shared(covariance: Array, evidence: Array, spread: Array) -> Array:
    """The coefficients common to all the counts, each count weighted by how well it determines them."""
    precision = np.diag(len(covariance) / spread) - covariance.sum(axis=0) / np.outer(spread, spread)
    pooled = np.einsum("cij,cj->i", covariance, evidence) / spread
    return np.asarray(np.linalg.solve(precision + np.eye(len(spread)), pooled))


def _dispersion(counts: Array, mean: Array, weights: Array, last: Array, freedom: Array) -> Array:
    """By moments. What the quadratic misses is counted as noise too, which errs toward wide intervals."""
    trust = weights[:, None] / (1 + last * mean) ** 2
    excess = (trust * ((counts - mean) ** 2 / freedom - mean)).sum(axis=0)
    return np.asarray(np.clip(excess / (trust * mean**2).sum(axis=0), 1e-4, 10))
