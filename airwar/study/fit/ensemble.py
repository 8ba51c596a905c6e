"""The daily series of many runs, as arrays."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import date
from itertools import groupby

import numpy as np

from airwar.study.fit.record import Record, Total
from airwar.study.running.bench import Bench
from airwar.study.running.trials import Trial, is_number
from airwar.study.space import Array

MOST_FOLDS = 6


@dataclass(frozen=True)
class Ensemble:
    dates: list[str]
    columns: dict[str, Array]
    """A row for each run and a column for each date."""
    kept: list[int]
    """Which of the trials each row came from: a run that raised has none."""

    def total(self, total: Total) -> Array:
        span = [total.start <= day <= total.end for day in self.dates]
        return np.asarray(self.columns[total.column][:, span].sum(axis=1))

    def observed(self, record: Record, column: str) -> Array:
        """A column of the record on these dates, with NaN where it is unknown."""
        return np.array([record.days.get(day, {}).get(column, np.nan) for day in self.dates])

    def weeks(self) -> list[list[str]]:
        """The dates in sevens from the first, which leaves the last week short."""
        first = date.fromisoformat(self.dates[0])
        weeks = groupby(self.dates, lambda day: (date.fromisoformat(day) - first).days // 7)
        return [list(week) for _, week in weeks]

    def folds(self) -> list[list[str]]:
        """The weeks, to be left out in turn. Each costs a fit, so a long campaign's are dealt into a few."""
        weeks = self.weeks()
        piles = [weeks[first::MOST_FOLDS] for first in range(min(len(weeks), MOST_FOLDS))]
        return [[day for week in pile for day in week] for pile in piles]


def gather(bench: Bench, trials: Sequence[Trial], stage: str) -> Ensemble:
    """Play the trials. A game that ends early counts nothing on the days that it didn't reach."""
    dates: list[str] = []
    rows: dict[tuple[str, int], Array] = {}
    kept: list[int] = []
    for index, (_, played) in enumerate(bench.run(trials, len(trials), stage)):
        if played.error:
            continue
        (_, steps), *columns = played.series.items()
        dates = max(dates, list(map(str, steps)), key=len)
        for name, values in columns:
            if any(map(is_number, values)):
                rows[name, len(kept)] = np.array([value or 0 for value in values], dtype=float)
        kept.append(index)
    bench.need(2 * len(kept) > len(trials))
    blocks = {name: np.zeros((len(kept), len(dates))) for name, _ in rows}
    for (name, row), days in rows.items():
        blocks[name][row, : len(days)] = days
    return Ensemble(dates, blocks, kept)
