"""Forecasts held against a record: each day, each week, and in all."""

from collections.abc import Mapping
from statistics import NormalDist
from typing import Any

import numpy as np

from airwar.study.fit.ensemble import Ensemble
from airwar.study.fit.record import Record
from airwar.study.intervals import BANDS, tidy
from airwar.study.space import Array

IMPLAUSIBLE = 3.0
"""Standard deviations. No distribution with one peak has more than 5% beyond it."""
_MOST_IMPLAUSIBLE_DAYS = 0.2
_ERROR_QUANTILES = 25

Row = dict[str, Any]


def crps(sample: Array, truth: float) -> float:
    """The continuous ranked probability score, in the form that doesn't favour a larger sample.

    `sample` has a value, or a row of values, for each run. Only different runs are independent, so the
    distances within a row are left out.
    """
    rows = sample.reshape(len(sample), -1)
    between = _distances(rows.ravel()) - _distances(rows)
    pairs = rows.size * (rows.size - rows.shape[1])
    return float(np.abs(rows - truth).mean() - between / max(pairs, 1))


def _distances(values: Array) -> float:
    """The sum of the distances between each two values of a row."""
    size = values.shape[-1]
    return float((np.sort(values) @ (2 * np.arange(size) - size + 1)).sum())


def forecast(sample: Array, truth: float, error: float = 0.0) -> Row:
    """A forecast's mean and bands and, if the truth is known, how it fared.

    What is forecast is the figure in the record, so the bands and the score allow for the record's `error`.
    """
    recorded = _as_recorded(sample, error)
    bands = np.quantile(recorded, list(BANDS.values()), method="inverted_cdf")
    row: Row = {"record": None, "mean": tidy(sample.mean())} | dict(zip(BANDS, map(tidy, bands), strict=True))
    if np.isnan(truth):
        return row
    low, high = nine_in_ten(sample)
    spread = np.sqrt(sample.var() + (error * max(truth, sample.mean())) ** 2 + 1)
    return row | {
        "record": tidy(truth),
        "crps": tidy(crps(recorded, truth)),
        "inside": bool(row["p5"] <= truth <= row["p95"]),
        "inside_runs": bool(low <= truth <= high),
        "z": round(float((truth - sample.mean()) / spread), 2),
    }


def nine_in_ten(sample: Array) -> Array:
    return np.quantile(sample, [BANDS["p5"], BANDS["p95"]], method="inverted_cdf")


def _as_recorded(sample: Array, error: float) -> Array:
    """A row for each run: as the record might give it, under evenly spaced quantiles of a lognormal error."""
    if not error:
        return sample
    normal = np.array([NormalDist().inv_cdf((n + 0.5) / _ERROR_QUANTILES) for n in range(_ERROR_QUANTILES)])
    factors = np.exp(error * normal)
    return np.asarray(np.rint(np.outer(sample, factors / factors.mean())))


def overall(days: list[Row]) -> Row:
    """Mean CRPS, bias (forecast less record), and the share of days inside the 90% band."""
    known = [day for day in days if day["record"] is not None]
    return {
        "days": len(known),
        "crps": tidy(np.mean([day["crps"] for day in known])),
        "bias": tidy(np.mean([day["mean"] - day["record"] for day in known])),
        "coverage": tidy(np.mean([day["inside"] for day in known])),
        "coverage_of_runs": tidy(np.mean([day["inside_runs"] for day in known])),
    }


def assess(runs: Ensemble, record: Record, error: float) -> dict[str, list[Row]]:
    """The tables `daily`, `weekly` and `totals`. A sum covers only the days that the record has."""
    daily: list[Row] = []
    weekly: list[Row] = []
    totals: list[Row] = []
    for name in (name for name in record.columns() if name in runs.columns):
        block, truth = runs.columns[name], runs.observed(record, name)
        for index, day in enumerate(runs.dates):
            daily.append({"date": day, "column": name} | forecast(block[:, index], truth[index], error))
        for table, spans in ((weekly, runs.weeks()), (totals, [runs.dates])):
            for span in spans:
                if (known := np.isin(runs.dates, span) & ~np.isnan(truth)).any():
                    head = {"start": span[0], "end": span[-1], "column": name, "days": int(known.sum())}
                    table.append(head | _sum(block[:, known].sum(axis=1), truth[known].sum(), error))
    for total in record.totals:
        days = sum(total.start <= day <= total.end for day in runs.dates)
        head = {"start": total.start, "end": total.end, "column": total.column, "days": days}
        totals.append(head | _sum(runs.total(total), total.total, error))
    return {"daily": daily, "weekly": weekly, "totals": totals}


def unexplained(tables: Mapping[str, list[Row]], record: Record) -> list[str]:
    """Why the record can't have come from these runs, if it can't."""
    reasons = []
    for name in record.columns():
        days = [day for day in tables["daily"] if day["column"] == name and day["record"] is not None]
        total = next((row for row in tables["totals"] if row["column"] == name), None)
        if total and abs(total["z"]) > IMPLAUSIBLE:
            given = f"the best parameters give {total['p5']:,.0f} to {total['p95']:,.0f}"
            reasons.append(f"{name} total {total['record']:,.0f} in the record, but {given}")
        far = sum(abs(day["z"]) > IMPLAUSIBLE for day in days)
        if far > max(1, _MOST_IMPLAUSIBLE_DAYS * len(days)):
            reason = f"{name} are over {IMPLAUSIBLE:g} standard deviations out on {far} of {len(days)} days"
            reasons.append(reason)
    return reasons


def _sum(sample: Array, truth: float, error: float) -> Row:
    """Errors in a sum are shares of it, so it is judged by its logarithm."""
    row, logs = forecast(sample, truth), np.log1p(sample)
    spread = np.sqrt(logs.var() + error**2 + 1 / (1 + max(truth, sample.mean())))
    kept = {key: row[key] for key in ("record", "mean", "p5", "p95")}
    ratio = tidy(sample.mean() / truth) if truth else None
    return kept | {"ratio": ratio, "z": round(float((np.log1p(truth) - logs.mean()) / spread), 2)}
