"""Scenarios side by side on common random numbers: paired differences, with intervals."""

import math
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from typing import Unpack

import numpy as np

from airwar import games
from airwar.core.errors import InputError
from airwar.core.game import Players
from airwar.core.limits import possible
from airwar.study import described, odds
from airwar.study.intervals import Sample, Z, headline, tidy
from airwar.study.result import Study
from airwar.study.running.bench import Bench, How, conduct
from airwar.study.running.trials import MAX_RUNS, Arm, check_count, paired_trials, run_seed
from airwar.study.space import Array

MAX_SCENARIOS = 50


def compare(
    scenarios: Sequence[games.Source] | Mapping[str, games.Source],
    runs: int = 100,
    *,
    seed: int = 1,
    players: Players | Sequence[Players] | None = None,
    baseline_odds: Sequence[float] = (),
    **how: Unpack[How],
) -> Study:
    """Play each scenario with the same `runs` seeds, and measure each against the first.

    Give a mapping to choose the labels. The seeds are those of a batch with the same `seed`. `players` may be
    a list, with a mapping for each scenario. For each of `baseline_odds`, the thresholds of defeat are moved
    until the defender holds that often in the first scenario, and the table `odds` gives his chances in all.
    """
    if isinstance(scenarios, str) or not 2 <= len(scenarios) <= MAX_SCENARIOS:
        raise InputError(f"a comparison takes from 2 to {MAX_SCENARIOS} scenarios. Name them, or add --vs.")
    sources = scenarios.values() if isinstance(scenarios, Mapping) else scenarios
    seated = players if isinstance(players, Sequence) else [players or {}] * len(sources)
    if len(seated) != len(sources):
        message = f"{len(sources)} scenarios have {len(seated)} sets of players. Give one set, or one each."
        raise InputError(message)
    arms = [Arm(games.load(source), chosen) for source, chosen in zip(sources, seated, strict=True)]
    names = list(scenarios) if isinstance(scenarios, Mapping) else [arm.scenario.name for arm in arms]
    labels = distinct(names)
    check_count("--runs", runs, 2, MAX_RUNS // len(arms))
    if len({arm.scenario.kind for arm in arms}) > 1:
        message = "these scenarios are of different games, so share no figures. Compare like with like."
        raise InputError(message)
    game = games.game_of(arms[0].scenario.kind)
    for arm in arms if baseline_odds else ():
        odds.check_odds(baseline_odds, runs, game.thresholds(arm.scenario))
        if game.thresholds(arm.scenario) != game.thresholds(arms[0].scenario):
            message = "--baseline-odds sets the thresholds, but these scenarios' differ. Make them alike."
            raise InputError(message)

    def work(bench: Bench) -> dict[str, object]:
        pairs = _pair_up(bench, seed, runs, game.sides(arms[0].scenario))
        bench.need(all(pair.runs > 1 for pair in pairs))
        paired = zip(labels[1:], pairs, strict=True)
        rows = [{"scenario": label} | row for label, pair in paired for row in pair.rows()]
        bench.write_table("differences", rows)
        figures = dict.fromkeys(name for played in bench.ledger.replay() for name in played.summary)
        columns = ["run", "seed", "scenario", *figures, *(["error"] if bench.failed else [])]
        bench.stream_table("runs", columns, _run_rows(bench, labels, seed))
        varying = [name for name, sample in pairs[0].base.items() if len(sample.counts) > 1]
        labelled = list(zip(labels, arms, strict=True))
        found: dict[str, object] = {
            "scenarios": labels,
            "seed": seed,
            "runs": runs,
            "headline": headline(varying or list(pairs[0].base)),
            "differences": rows,
            "changes": {label: described.changes(arms[0], arm) for label, arm in labelled[1:]},
            "descriptions": {label: arm.scenario.description for label, arm in labelled},
        }
        if baseline_odds:
            first, headroom = arms[0].scenario, _headroom(bench)
            chances = list(odds.at_odds(headroom, labels, baseline_odds, game.thresholds(first), seed))
            bench.write_table("odds", chances)
            found |= {"defender": game.sides(first)[0], "odds": chances}
        return found

    inputs = {"seed": seed, "runs": runs, "labels": labels}
    return conduct("compare", arms, inputs | {"odds": list(baseline_odds) or None}, work, how)


def distinct(names: Sequence[str]) -> list[str]:
    """Labels that tell apart scenarios of one name."""
    return [f"{name} ({n + 1})" if name in names[:n] else name for n, name in enumerate(names)]


class Pair:
    """One scenario against the baseline, over the seeds that both finished."""

    def __init__(self) -> None:
        self.runs = 0
        self.base: defaultdict[str, Sample] = defaultdict(Sample)
        self.other: defaultdict[str, Sample] = defaultdict(Sample)
        self.gaps: defaultdict[str, Sample] = defaultdict(Sample)

    def add(self, base: dict[str, float], other: dict[str, float]) -> None:
        self.runs += 1
        for name, value in base.items():
            if name in other:
                self.base[name].add(value)
                self.other[name].add(other[name])
                self.gaps[name].add(other[name] - value)

    def rows(self) -> Iterator[dict[str, object]]:
        identical = all(list(gaps.counts) == [0] for gaps in self.gaps.values())
        for name, gaps in self.gaps.items():
            if len(gaps) < 2:
                continue
            gap, half = gaps.mean(), gaps.half_width()
            low, high = gap - half, gap + half
            if name.endswith("_wins") and not identical:
                low, high = _paired_chances(gaps)
            apart = self.base[name].variance() + self.other[name].variance()
            row = {
                "figure": name,
                "pairs": len(gaps),
                "baseline": tidy(self.base[name].mean()),
                "mean": tidy(self.other[name].mean()),
                "difference": tidy(gap),
                "low": tidy(low),
                "high": tidy(high),
                "narrowing": tidy(math.sqrt(apart / gaps.variance())) if len(gaps.counts) > 1 else None,
            }
            yield possible(name, row, difference=True)


def _paired_chances(gaps: Sample) -> tuple[float, float]:
    """Agresti and Min's interval: half a run is added to each cell, so that it never shrinks to nothing."""
    gained, lost, runs = gaps.counts[1] + 0.5, gaps.counts[-1] + 0.5, len(gaps) + 2
    centre, half = (gained - lost) / runs, Z * math.sqrt(gained + lost - (gained - lost) ** 2 / runs) / runs
    return max(-1, min(centre - half, gaps.mean())), min(1, max(centre + half, gaps.mean()))


def _pair_up(bench: Bench, seed: int, runs: int, sides: Sequence[str]) -> list[Pair]:
    pairs = [Pair() for _ in bench.arms[1:]]
    base = None
    for trial, played in bench.run(paired_trials(seed, runs, len(bench.arms)), runs * len(bench.arms)):
        figures = None if played.error else played.figures(sides)
        if trial.arm == 0:
            base = figures
        elif base and figures:
            pairs[trial.arm - 1].add(base, figures)
    return pairs


def _headroom(bench: Bench) -> Array:
    """For the seeds that every scenario finished."""
    runs = bench.ledger.replay()
    found = [math.nan if run.error else run.numbers().get("headroom", odds.NEVER) for run in runs]
    rows = np.array(found).reshape(-1, len(bench.arms))
    rows = rows[~np.isnan(rows).any(axis=1)]
    bench.need(len(rows) > 1)
    return np.asarray(rows)


def _run_rows(bench: Bench, labels: list[str], seed: int) -> Iterator[dict[str, object]]:
    for index, played in enumerate(bench.ledger.replay()):
        run, arm = divmod(index, len(labels))
        row = {"run": run + 1, "seed": run_seed(seed, run + 1), "scenario": labels[arm]}
        yield {**row, "error": played.error, **played.summary}
