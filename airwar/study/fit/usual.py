"""The range in which most runs fall, to show beside a single one."""

from itertools import groupby
from typing import Any

import numpy as np

from airwar.core.files.yamlfile import dump_yaml
from airwar.study.fit.ensemble import Ensemble
from airwar.study.fit.record import Record
from airwar.study.intervals import BANDS
from airwar.study.running.bench import Bench
from airwar.study.space import Array


def write_usual(bench: Bench, name: str, runs: Ensemble, record: Record) -> dict[str, Any]:
    """A scenario's `usual`: its losses in each of the game's own weeks, and in the whole."""
    days = list(range(len(runs.dates)))
    week_of = runs.columns["week"].max(axis=0) if "week" in runs.columns else np.zeros(len(days))
    weeks = [list(week) for _, week in groupby(days, lambda day: week_of[day])]
    wanted = [column for column in runs.columns if column.endswith("_losses") or column in record.losses()]
    losses = {column: runs.columns[column] for column in wanted}
    spans = []
    for span in [*weeks, days] if weeks[1:] else weeks:
        ranges = {column: _range(block[:, span].sum(axis=1)) for column, block in losses.items()}
        spans.append({"start": runs.dates[span[0]], "end": runs.dates[span[-1]], "ranges": ranges})
    usual = {"scenario": name, "runs": len(runs.kept), "spans": spans}
    bench.write("usual.yaml", ["# Simulated: nine runs in ten fell within each range.\n", dump_yaml(usual)])
    return usual


def _range(totals: Array) -> list[int]:
    return [int(end) for end in np.quantile(totals, [BANDS["p5"], BANDS["p95"]], method="inverted_cdf")]
