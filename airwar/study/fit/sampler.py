"""Samples of a posterior whose prior is standard normal, by sequential Monte Carlo."""

from collections.abc import Callable

import numpy as np

from airwar.study.space import Array, Draws

_MOVES = 25
_MOST_STAGES = 60
_ACCEPTANCE = 0.35


def sample(log_likelihood: Callable[[Array], Array], dimensions: int, count: int, draws: Draws) -> Array:
    """Turn the likelihood on by stages. At each, resample the particles and move them by Metropolis."""
    particles = draws.normal(count, dimensions)
    logs, heat, step = log_likelihood(particles), 0.0, 0.7
    for stage in range(1, _MOST_STAGES + 1):
        rise = _rise(logs, 1 - heat) if stage < _MOST_STAGES else 1 - heat
        finished, heat = rise == 1 - heat, heat + rise
        reached = np.cumsum(np.exp(rise * (logs - logs.max())))
        chosen = np.searchsorted(reached, (np.arange(count) + draws.uniform(1)) / count * reached[-1])
        particles, logs = particles[chosen], logs[chosen]
        centre = particles.mean(axis=0)
        shape = np.linalg.cholesky(np.atleast_2d(np.cov(particles.T)) + 1e-9 * np.eye(dimensions))
        white = np.linalg.solve(shape, (particles - centre).T).T
        for _ in range(_MOVES * 2 if finished else _MOVES):
            # The proposal keeps the particles' own Gaussian, so only departures from it are refused.
            new_white = np.sqrt(1 - step**2) * white + step * draws.normal(count, dimensions)
            new = centre + new_white @ shape.T
            new_logs = log_likelihood(new)
            correction = (particles**2 - new**2 + new_white**2 - white**2).sum(axis=1) / 2
            gain = heat * (new_logs - logs) + correction
            moved = np.log(draws.uniform(count)) < gain
            particles[moved], white[moved], logs[moved] = new[moved], new_white[moved], new_logs[moved]
            step = min(1.0, step * float(np.exp(moved.mean() - _ACCEPTANCE)))
        if finished:
            break
    return particles[np.argsort(draws.uniform(count))]


def _rise(logs: Array, most: float) -> float:
    """A rise in heat that leaves the particles worth about half their number, or more."""
    rise = most
    while True:
        weights = np.exp(rise * (logs - logs.max()))
        if weights.sum() ** 2 >= 0.4 * len(logs) * (weights @ weights):
            return rise
        rise *= 0.85
