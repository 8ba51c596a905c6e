"""Does calibration find parameters that are known? Fit records that the simulator itself made."""

from pathlib import Path
from typing import Unpack

import numpy as np

from airwar import games
from airwar.study.fit.ensemble import Ensemble
from airwar.study.fit.fitting import Fitting
from airwar.study.fit.posterior import RECORD_ERROR
from airwar.study.fit.record import Record, Sides
from airwar.study.intervals import Sample, tidy
from airwar.study.result import Study
from airwar.study.running.bench import Bench, How, conduct
from airwar.study.running.trials import check_count
from airwar.study.space import Draws


def recover(
    scenario: games.Source = games.DEFAULT,
    records: int = 100,
    *,
    spoil: bool = True,
    quick: bool = False,
    design: str | Path | None = None,
    seed: int = 1,
    **how: Unpack[How],
) -> Study:
    """Draw parameters from the prior, play one run, fit it, and count the 90% intervals that hold the truth.

    With `spoil`, each record is given the errors that a fit expects of a real one.
    """
    check_count("records", records, 2, 10_000)
    fitting = Fitting(games.load(scenario), None, seed, quick, RECORD_ERROR, design)
    keys, sides = list(fitting.space.ranges), Sides.of(fitting.arm.scenario)

    def work(bench: Bench) -> dict[str, object]:
        truths = Draws(seed, "truths").uniform(records, len(keys))
        runs = fitting.play(bench, truths, "truths", "Records")
        held, widths = [], []
        for row, truth in enumerate(truths[runs.kept]):
            record = _record(runs, sides, row, RECORD_ERROR if spoil else 0, Draws(seed, "errors", row))
            low, high = np.quantile(fitting.fit(bench, record, f"record {row}").points, [0.05, 0.95], axis=0)
            held.append((low <= truth) & (truth <= high))
            widths.append((high - low) / 0.9)
        each = zip(keys, np.mean(held, axis=0), np.mean(widths, axis=0), strict=True)
        coverage = Sample(np.mean(held, axis=1).tolist()).describe()
        parameters = {key: {"coverage": tidy(share), "width": tidy(width)} for key, share, width in each}
        return {"records": len(held), "coverage": coverage, "parameters": parameters}

    inputs = fitting.inputs | {"records": records, "spoil": spoil}
    return conduct("recovery", [fitting.arm], inputs, work, how)


def _record(runs: Ensemble, sides: Sides, row: int, error: float, draws: Draws) -> Record:
    days: dict[str, dict[str, float]] = {day: {} for day in runs.dates}
    for name in filter(runs.columns.__contains__, sides._replace(by_kind=()).columns):
        factors = np.exp(error / 2**0.5 * (draws.normal(1) + draws.normal(len(days))))
        for figures, count in zip(days.values(), runs.columns[name][row] * factors, strict=True):
            figures[name] = float(round(count))
    return Record(sides, days)
