"""Simple forecasts that a simulator ought to beat. None learns from the days that it forecasts."""

import numpy as np
from numpy.typing import NDArray
from scipy.optimize import minimize
from scipy.stats import nbinom

from airwar import games
from airwar.core.game import DiaryDay
from airwar.core.scenario import Scenario
from airwar.study.fit.ensemble import Ensemble
from airwar.study.fit.posterior import log_negative_binomial
from airwar.study.fit.record import Record, Sides
from airwar.study.fit.scores import Row, forecast
from airwar.study.space import Array

_FEWEST_DAYS = 3
_UNKNOWN_SORTIES = 100
_QUANTILES = (np.arange(1000) + 0.5) / 1000


def attacker_sorties(scenario: Scenario, runs: Ensemble) -> dict[str, Array]:
    """What each regression is given: the diary's sorties, and the plan's if it fills blanks otherwise."""
    names = ("planned_sorties", f"{Sides.of(scenario).attacker}_sorties")
    given = [runs.columns[name] for name in names if name in runs.columns]
    if not given:
        return {}
    planned = np.where(given[0].any(axis=0), given[0].mean(axis=0), given[-1].mean(axis=0))
    known = {str(when): day for when, day in games.game_of(scenario.kind).diary(scenario).items()}
    days = [known.get(when, DiaryDay("", guessed=False)) for when in runs.dates]
    activity = np.array([day.activity for day in days])
    blank = np.array([day.guessed for day in days]) & (activity != "")
    diary = planned.copy()
    for index in np.flatnonzero(blank):
        alike = planned[~blank & (activity == activity[index])]
        diary[index] = np.median(alike) if len(alike) else _UNKNOWN_SORTIES
    return {"regression": diary} | ({"regression_on_plan": planned} if (diary != planned).any() else {})


def baselines(
    runs: Ensemble, record: Record, column: str, sorties: dict[str, Array], folds: list[list[str]]
) -> dict[str, list[Row]]:
    """Each baseline's forecast of the known days of each fold, from all the record's other days.

    It gives nothing if some fold leaves too little to learn from.
    """
    truth = runs.observed(record, column)
    known = ~np.isnan(truth)
    found: dict[str, list[Row]] = {}
    for fold in folds:
        left_out = np.isin(runs.dates, fold)
        train, test = known & ~left_out, known & left_out
        if not test.any():
            continue
        if train.sum() < _FEWEST_DAYS:
            return {}
        samples = {"random_day": [truth[train]] * int(test.sum())}
        samples |= {name: _regression(flown, truth, train, test) for name, flown in sorties.items()}
        for name, forecasts in samples.items():
            found.setdefault(name, []).extend(map(forecast, forecasts, truth[test]))
    return found


def _regression(
    sorties: Array, losses: Array, train: NDArray[np.bool_], test: NDArray[np.bool_]
) -> list[Array]:
    """Negative binomial with mean a x sorties^b, by maximum likelihood."""
    size = np.log(np.maximum(sorties, 1))
    size -= size[train].mean()

    def misfit(guess: Array) -> float:
        mean = np.exp(guess[0] + guess[1] * size[train])
        return -float(log_negative_binomial(losses[train], mean, np.exp(guess[2])).sum())

    start = [np.log(losses[train].mean() + 0.1), 1.0, -1.0]
    level, power, dispersion = minimize(misfit, start, bounds=[(-10, 15), (-4, 4), (-9, 3)]).x
    shape = np.exp(-dispersion)
    means = np.exp(level + power * size[test])
    return [nbinom.ppf(_QUANTILES, shape, shape / (shape + mean)) for mean in means]
