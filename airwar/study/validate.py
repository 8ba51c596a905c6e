"""Score the daily forecasts of the losses, beside two baselines."""

from datetime import date
from pathlib import Path
from typing import Unpack

import numpy as np

from airwar import games
from airwar.core.errors import InputError
from airwar.core.game import Players
from airwar.core.scenario import Scenario
from airwar.study.fit import scores
from airwar.study.fit.baselines import attacker_sorties, baselines
from airwar.study.fit.ensemble import Ensemble, gather
from airwar.study.fit.fitting import Fitting, check_error, matched, write_scores, write_usual
from airwar.study.fit.posterior import RECORD_ERROR
from airwar.study.fit.record import Record, load_record
from airwar.study.intervals import Sample, tidy
from airwar.study.result import Study
from airwar.study.running.bench import Bench, How, conduct
from airwar.study.running.trials import Arm, Trial, check_count, digest, run_seed
from airwar.study.space import Array

RUNS, QUICK_RUNS = 200, 40
MAX_RUNS = 20_000


def validate(
    scenario: games.Source = games.DEFAULT,
    record: str | Path | None = None,
    *,
    totals: str | Path | None = None,
    cross_validate: bool = False,
    runs: int | None = None,
    quick: bool = False,
    record_error: float = RECORD_ERROR,
    design: str | Path | None = None,
    seed: int = 1,
    players: Players | None = None,
    **how: Unpack[How],
) -> Study:
    """Forecast each day from `runs` runs (200) of the scenario as it stands, and score the forecasts.

    With `cross_validate`, each week is forecast instead by a fresh fit to the other weeks.
    """
    base = games.load(scenario)
    count = runs if runs is not None else QUICK_RUNS if quick else RUNS
    check_count("--runs", count, 2, MAX_RUNS)
    check_error(record_error)
    if design is not None and not cross_validate:
        raise InputError("--design is for refitting. Add --cross-validate, or leave it out.")
    given = load_record(base, record, totals)
    fitting = Fitting(base, players, seed, quick, record_error, design) if cross_validate else None
    arm = fitting.arm if fitting else Arm(base, players or {})
    history = matched(given, arm)

    def work(bench: Bench) -> dict[str, object]:
        if fitting:
            forecasts = _cross_validated(bench, fitting, history, count)
        else:
            forecasts = gather(bench, [Trial(run_seed(seed, run + 1)) for run in range(count)], "Forecast")
            write_usual(bench, base.name, forecasts, history)
        tables = write_scores(bench, forecasts, history, record_error)
        sorties = attacker_sorties(base, forecasts)
        apart = {} if cross_validate else _apart(base, forecasts, history, sorties, record_error)
        return {
            "scenario": base.name,
            "seed": seed,
            "runs": count,
            "cross_validated": cross_validate,
            "fitted": bool(base.posterior),
            "days_ignored": len(given.days) - len(history.days),
            "totals_ignored": len(given.totals) - len(history.totals),
            "scores": _scores(forecasts, history, tables["daily"], sorties, forecasts.folds()),
            "weekly": tables["weekly"],
            "totals": tables["totals"],
            **apart,
        } | _strength(forecasts, f"{history.sides.defender}_serviceable")

    inputs = {"seed": seed, "runs": count, "record": digest(given.figures()), "record error": record_error}
    inputs |= {"cross-validate": cross_validate, **(fitting.inputs if fitting else {})}
    return conduct("validate", [arm], inputs, work, how)


def _cross_validated(bench: Bench, fitting: Fitting, record: Record, count: int) -> Ensemble:
    """Each fold's days from the runs of a fit that was given nothing of that fold."""
    if (date.fromisoformat(max(record.days)) - date.fromisoformat(min(record.days))).days < 7:
        message = "the record spans a week or less, so none can be left out. Drop --cross-validate."
        raise InputError(message, record.origin)
    design = fitting.design(bench).runs
    folds = []
    for number, week in enumerate(design.folds(), 1):
        stage = f"Week {number}"
        posterior = fitting.fit(bench, record.without(week), stage)
        folds.append((week, fitting.forecast(bench, posterior, count, stage)))
    size = min(len(runs.kept) for _, runs in folds)
    columns = {name: np.zeros((size, len(design.dates))) for name in design.columns}
    for week, runs in folds:
        days = np.flatnonzero(np.isin(runs.dates, week))
        for name in filter(columns.__contains__, runs.columns):
            columns[name][:, days] = runs.columns[name][:size, days]
    return Ensemble(design.dates, columns, list(range(size)))


def _apart(
    scenario: Scenario, runs: Ensemble, record: Record, sorties: dict[str, Array], error: float
) -> dict[str, object]:
    """The days that the fit saw, and the others, for which the baselines too learn only from the first."""
    if not (scenario.posterior and scenario.fitted_on):
        return {}
    first, last = map(str, scenario.fitted_on)
    inside = [day for day in runs.dates if first <= day <= last]
    outside = [day for day in runs.dates if day not in inside]
    seen, unseen = record.without(outside), record.without(inside)
    if not all(part.losses() for part in (seen, unseen)):
        return {}
    weeks = [inside[day : day + 7] for day in range(0, len(inside), 7)]
    found: dict[str, object] = {"fitted_on": [first, last]}
    parts = ("outside_fit", unseen, record, [outside]), ("inside_fit", seen, seen, weeks)
    for name, part, taught, folds in parts:
        tables = scores.assess(runs, part, error)
        scored = _scores(runs, taught, tables["daily"], sorties, folds)
        found[name] = {"scores": scored, "totals": tables["totals"]}
    return found


def _scores(
    runs: Ensemble, record: Record, daily: list[scores.Row], sorties: dict[str, Array], folds: list[list[str]]
) -> dict[str, dict[str, scores.Row]]:
    known = [day for day in daily if day["record"] is not None]
    return {
        name: _scored(ours, baselines(runs, record, name, sorties, folds))
        for name in record.losses()
        if (ours := [day for day in known if day["column"] == name])
    }


def _scored(ours: list[scores.Row], rivals: dict[str, list[scores.Row]]) -> dict[str, scores.Row]:
    """The simulator's scores and each baseline's, with the simulator's lead over it in CRPS."""
    found = {"simulator": scores.overall(ours)}
    for name, theirs in rivals.items():
        lead = Sample(other["crps"] - own["crps"] for own, other in zip(ours, theirs, strict=True)).describe()
        found[name] = scores.overall(theirs) | {"lead": {key: lead[key] for key in ("mean", "low", "high")}}
    return found


def _strength(runs: Ensemble, column: str) -> dict[str, object]:
    """The least and the most of the mean number of serviceable fighters, over the days."""
    if column not in runs.columns:
        return {}
    means = runs.columns[column].mean(axis=0)
    return {column: [tidy(means.min()), tidy(means.max())]}
