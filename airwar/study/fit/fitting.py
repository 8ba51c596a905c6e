"""The steps that calibration, validation and the recovery study share."""

from itertools import groupby
from pathlib import Path
from typing import Any

import numpy as np

from airwar.core.errors import InputError, quote
from airwar.core.files.notices import notice
from airwar.core.files.yamlfile import dump_yaml
from airwar.core.game import Players
from airwar.core.scenario import Scenario
from airwar.study.fit import scores
from airwar.study.fit.design import Design, identify, read_design, unfitted
from airwar.study.fit.ensemble import Ensemble, gather
from airwar.study.fit.posterior import Posterior, fit
from airwar.study.fit.record import Record
from airwar.study.running.bench import Bench
from airwar.study.running.trials import Arm, Trial, digest, run_seed
from airwar.study.space import Array, Draws, Space

DESIGN_RUNS, QUICK_DESIGN_RUNS = 1024, 192
MAX_DAYS = 400


class Fitting:
    def __init__(
        self,
        scenario: Scenario,
        players: Players | None,
        seed: int,
        quick: bool,
        error: float,
        design: str | Path | None,
    ) -> None:
        check_error(error)
        self.arm = Arm(unfitted(scenario), players or {})
        self.space = Space(scenario, by_ratio=True)
        self.seed, self.error = seed, error
        self.identity = identify(self.arm, self.space)
        self._design = None if design is None else read_design(Path(design), self.identity, self.space)
        self.runs = len(self._design.points) if self._design else QUICK_DESIGN_RUNS if quick else DESIGN_RUNS
        self.inputs: dict[str, object] = {
            "seed": seed,
            "quick": quick,
            "record error": error,
            "design": self._design and digest(self._design.to_json(self.identity, self.space)),
        }

    def design(self, bench: Bench) -> Design:
        if self._design is None:
            points = Draws(self.seed, "design").sobol(self.runs, len(self.space))
            runs = self.play(bench, points, "design", "Design")
            self._design = Design(points[runs.kept], runs)
        return self._design

    def fit(self, bench: Bench, record: Record, name: str = "all") -> Posterior:
        return fit(self.design(bench), record, self.error, Draws(self.seed, "posterior", name))

    def forecast(self, bench: Bench, posterior: Posterior, runs: int, stage: str) -> Ensemble:
        """Runs of the real simulator, each at a sample of the posterior."""
        points = posterior.points[[run % len(posterior.points) for run in range(runs)]]
        return self.play(bench, points, stage, stage)

    def play(self, bench: Bench, points: Array, purpose: str, stage: str) -> Ensemble:
        """A run at each point. `purpose` gives them seeds of their own, and `stage` is shown meanwhile."""
        seeded = ((run_seed(self.seed, n, purpose), point) for n, point in enumerate(points, 1))
        return gather(bench, [Trial(seed, 0, self.space.numbers(point)) for seed, point in seeded], stage)


def check_error(error: float) -> None:
    if not 0 <= error <= 1:
        raise InputError(f"--record-error: {quote(error)} won't do. Give a share from 0 to 1, like 0.15.")


def matched(record: Record, arm: Arm) -> Record:
    """The record on the scenario's dates. One run finds those, so a mismatch is told before the long work."""
    if record.unfitted:
        unused = ", ".join(record.unfitted)
        notice(f"only aircraft lost and the defender's sorties are used, not {unused}.", record.origin)
    series = arm.outcome(Trial(1)).series
    dates = [str(step) for step in series.column(series.columns[0])]
    if len(dates) > MAX_DAYS:
        raise InputError(f"the scenario has {len(dates)} days, over the limit of {MAX_DAYS}. Shorten it.")
    return record.within(dates, series.columns)


def write_scores(bench: Bench, runs: Ensemble, record: Record, error: float) -> dict[str, list[scores.Row]]:
    """The tables that hold the runs against the record, and what a report needs to chart them."""
    tables = scores.assess(runs, record, error)
    for name, rows in tables.items():
        bench.write_table(name, rows)
    bench.details = {"daily": tables["daily"], "sources": record.sources}
    return tables


def write_usual(bench: Bench, name: str, runs: Ensemble, record: Record) -> dict[str, Any]:
    """A scenario's `usual`: the range of most runs' losses in each of the game's weeks, and in all."""
    days = list(range(len(runs.dates)))
    week_of = runs.columns["week"].max(axis=0) if "week" in runs.columns else np.zeros(len(days))
    weeks = [list(week) for _, week in groupby(days, lambda day: week_of[day])]
    wanted = [column for column in runs.columns if column.endswith("_losses") or column in record.losses()]
    spans = []
    for span in [*weeks, days] if weeks[1:] else weeks:
        totals = {column: runs.columns[column][:, span].sum(axis=1) for column in wanted}
        ranges = {column: scores.nine_in_ten(each).astype(int).tolist() for column, each in totals.items()}
        spans.append({"start": runs.dates[span[0]], "end": runs.dates[span[-1]], "ranges": ranges})
    usual = {"scenario": name, "runs": len(runs.kept), "spans": spans}
    bench.write("usual.yaml", ["# Simulated: nine runs in ten fell within each range.\n", dump_yaml(usual)])
    return usual
