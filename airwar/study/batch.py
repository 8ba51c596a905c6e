"""Many runs of one scenario, or of a grid of settings: the odds, with intervals."""

import math
from collections.abc import Iterator, Mapping, Sequence
from datetime import date, time
from functools import partial
from itertools import islice, product
from pathlib import Path
from typing import Unpack

import numpy as np

from airwar import games
from airwar.core.errors import InputError, Origin, quote
from airwar.core.files.manifest import damaged, held, read_manifest
from airwar.core.game import Players
from airwar.core.scenario import draw
from airwar.study import described, stored
from airwar.study.intervals import headline
from airwar.study.result import Study
from airwar.study.running.bench import Bench, How, conduct
from airwar.study.running.trials import MAX_RUNS, Arm, Trial, batch_trials, check_count, is_number, run_seed
from airwar.study.tally import WINNING, Tally

RUNS = 100
MOST_RUNS_FOR_PRECISION = 100_000
MAX_POINTS = 400
_LOOK_EVERY, _FIRST_LOOK = 10, 30
_AGAIN = "Run the batch again, or use the airwar that made it."


def batch(
    scenario: games.Source = games.DEFAULT,
    runs: int | None = None,
    *,
    seed: int = 1,
    players: Players | None = None,
    precision: float | Mapping[str, float] | None = None,
    sweep: Mapping[str, Sequence[object]] | None = None,
    **how: Unpack[How],
) -> Study:
    """Play a scenario `runs` times (100), or that often at each point of the `sweep` grid.

    With `precision`, stop once the 95% interval of every chance of winning is within that much either
    way; a mapping asks the same of figures such as `raf_losses`. `runs` is then the most to play.
    With `resume`, more `runs` than before adds the missing ones.
    """
    base, players = games.load(scenario), players or {}
    goals, points = _goals(precision), grid(sweep or {})
    most = runs if runs is not None else MOST_RUNS_FOR_PRECISION if goals else RUNS
    check_count("--runs", most, 1, MAX_RUNS if goals else MAX_RUNS // len(points))
    arms = [Arm(games.load(base, point), players) for point in points]
    game = games.game_of(base.kind)

    def work(bench: Bench) -> dict[str, object]:
        tallies = [Tally(arm.scenario, keep_series=not sweep, goals=goals) for arm in arms]
        _play(bench, islice(batch_trials(seed, len(arms)), most * len(arms)), most, tallies, goals)
        bench.need(all(tally.runs for tally in tallies))
        _write_tables(bench, game.series_name, seed, points)
        bench.details = {"scenario": base.model_dump(mode="json"), "fans": tallies[0].fans()}
        varying = [name for name, sample in tallies[0].figures.items() if len(sample.counts) > 1]
        summary = {"scenario": base.name, "game": base.kind, "seed": seed, "step": tallies[0].step}
        summary |= {"players": arms[0].player_names(), "headline": headline(varying or [*tallies[0].figures])}
        summary |= {"changes": described.changes_from_built_in(Arm(base, players))}
        if goals:
            summary |= {"precision": goals, "precise": _shortfall(tallies, goals) <= 1}
        if not sweep:
            return summary | tallies[0].summary()
        swept = [{"set": point} | tally.summary() for point, tally in zip(points, tallies, strict=True)]
        return summary | {"runs": sum(tally.runs for tally in tallies), "sweep": swept}

    inputs = {"seed": seed, "runs": most, "precision": goals, "sweep": points}
    return conduct("batch", arms, inputs, work, how, partial(stored.reopen, arms))


def open_run(folder: str | Path, number: int) -> Path:
    """Play one run of a batch again, journal and all, and give the folder that holds it."""
    folder = Path(folder)
    path = folder / "batch.json"
    if folder.is_dir() and held(folder) != "batch":
        raise InputError("this folder holds no batch, so no run can be taken out of it.", Origin(str(folder)))
    manifest, row = read_manifest(path), _row(folder / "runs.csv", number)
    try:
        seed, points = int(row["seed"]), manifest["inputs"]["sweep"]
        point, document = dict(points[(number - 1) % len(points)]), dict(manifest["scenario"])
        players = {str(side): str(name) for side, name in manifest["summary"]["players"].items()}
        game = games.game_of(document["kind"])  # an earlier computer's run may still come out the same
        versions = {*manifest["inputs"]["version"][1:]}
    except (LookupError, TypeError, ValueError, AttributeError, ZeroDivisionError):
        raise damaged(path) from None
    if not {game.model, game.study_model} & versions:
        message = f"the model differs: other rules made this batch, so run {number} can't be played again."
        raise InputError(f"{message} {_AGAIN}", Origin(str(path)))
    if row.get("error"):
        raise InputError(f"run {number} (seed {seed}) raised {row['error']}. Choose another.")
    if any(":" in name for name in players.values()):
        flags = " ".join(f"--player {side}={name}" for side, name in players.items())
        message = "this batch had a player of your own, and a file can't name code to run."
        mend = f"Play run {number} with 'airwar run', the batch's scenario and: --seed {seed} {flags}"
        raise InputError(f"{message} {mend}", Origin(str(path)))
    result = games.run(games.load(games.restore(document, Origin(str(path))), point), seed, players)
    figures = {name: value for name, value in result.summary.items() if is_number(value) and name in row}
    if any(row[name] != str(value) for name, value in figures.items() if name not in point):
        cause = "the rules have" if game.study_model in versions else "the computer player has"
        message = f"run {number} now plays out otherwise: {cause} changed."
        raise InputError(f"{message} {_AGAIN}", Origin(str(folder)))
    result.save(folder / f"run-{number}", force=True)
    return folder / f"run-{number}"


def _goals(precision: float | Mapping[str, float] | None) -> dict[str, float]:
    if precision is None:
        return {}
    goals = dict(precision) if isinstance(precision, Mapping) else {WINNING: precision}
    for name, width in goals.items():
        if not 0 < width < (0.5 if name == WINNING else math.inf):
            message = f"{quote(width)} won't do. Give a half-width, like 0.02 or raf_losses=5."
            raise InputError(message, Origin("--precision"))
    return goals


def grid(sweep: Mapping[str, Sequence[object]]) -> list[dict[str, object]]:
    """The settings of each point of a sweep. With nothing to sweep, there is one point and it has none."""
    size = math.prod(map(len, sweep.values()))
    if not 0 < size <= MAX_POINTS:
        raise InputError(f"the grid has {size:,} points. Give from 1 to {MAX_POINTS}.", Origin("--sweep"))
    plain = [[_plain(value) for value in values] for values in sweep.values()]
    return [dict(zip(sweep, values, strict=True)) for values in product(*plain)]


def _plain(value: object) -> object:
    """NumPy's numbers and dates, as JSON can hold them."""
    value = value.item() if isinstance(value, np.generic | np.ndarray) else value
    return value.isoformat() if isinstance(value, date | time) else value


def _play(
    bench: Bench, trials: Iterator[Trial], most: int, tallies: list[Tally], goals: dict[str, float]
) -> None:
    """Precision is looked at after set numbers of runs, taken in order, so workers can't sway the stop."""
    for done, (trial, played) in enumerate(bench.run(trials, most * len(tallies)), 1):
        if not played.error:
            tallies[trial.arm].add(played)
        rounds, rest = divmod(done, len(tallies))
        if not goals or rest or rounds % _LOOK_EVERY:
            continue
        bench.need(rounds < _FIRST_LOOK or all(tally.runs for tally in tallies))
        shortfall = _shortfall(tallies, goals)
        if shortfall <= 1 and rounds >= _FIRST_LOOK:
            return
        bench.expected = len(tallies) * math.ceil(min(most, max(_FIRST_LOOK, rounds * shortfall**2)))


def _shortfall(tallies: list[Tally], goals: dict[str, float]) -> float:
    """How many times too wide the widest interval is."""
    if not all(tally.runs for tally in tallies):
        return math.inf
    return max(tally.half_width(name) / width for tally in tallies for name, width in goals.items())


def _write_tables(bench: Bench, series_name: str, seed: int, points: list[dict[str, object]]) -> None:
    figures: dict[str, object] = {}
    series: dict[str, object] = {}
    for played in bench.ledger.replay():
        figures |= played.summary
        series |= played.series
    heads = [*stored.HEADS, *points[0], *figures, *(["error"] if bench.failed else [])]
    fitted = dict.fromkeys(key for arm in bench.arms for key in arm.scenario.posterior)

    def runs() -> Iterator[dict[str, object]]:
        for run, played in enumerate(bench.ledger.replay(), 1):
            arm = (run - 1) % len(points)
            scenario = bench.arms[arm].scenario
            row = {"run": run, "seed": run_seed(seed, run), "scenario": scenario.name, "game": scenario.kind}
            yield {**row, **points[arm], **played.summary, "error": played.error}

    drawn = (
        {"run": run, "seed": trial.seed, **draw(bench.arms[trial.arm].scenario, trial.seed)}
        for run, trial in enumerate(islice(batch_trials(seed, len(points)), bench.ledger.count), 1)
    )
    steps = (
        {"run": run, **dict(zip(played.series, step, strict=True))}
        for run, played in enumerate(bench.ledger.replay(), 1)
        for step in zip(*played.series.values(), strict=True)
    )
    bench.stream_table("runs", list(dict.fromkeys(heads)), runs())
    bench.stream_table("drawn", ["run", "seed", *fitted], drawn)
    bench.stream_table(series_name, ["run", *series], steps)


def _row(path: Path, number: int) -> dict[str, str]:
    count = 0
    for row in stored.rows(path):
        count += 1
        if "run" not in row:
            raise damaged(path)
        if row["run"] == str(number):
            return row
    raise InputError(f"there is no run {quote(number)}. Choose from 1 to {count}.", Origin(str(path)))
