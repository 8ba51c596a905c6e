"""A finished batch read back from its tables, so that it can be given more runs."""

import csv
from collections.abc import Iterator, Mapping, Sequence
from itertools import groupby
from pathlib import Path
from typing import Any

import msgspec

from airwar import games
from airwar.core.errors import InputError, Origin
from airwar.core.escape import uncell
from airwar.core.files.manifest import damaged
from airwar.study.running import ledger
from airwar.study.running.bench import Runs, fingerprint
from airwar.study.running.trials import Arm, Played, batch_trials, exact_number, play
from airwar.study.tally import Tally

HEADS = ("run", "seed", "scenario", "game")
_AFRESH = "or start afresh with --force in place of --resume."


def rows(path: Path) -> Iterator[dict[str, str]]:
    try:
        with path.open(encoding="utf-8-sig", newline="") as file:
            yield from csv.DictReader(file, restval="")
    except (OSError, UnicodeDecodeError, csv.Error):
        raise damaged(path) from None


def reopen(arms: Sequence[Arm], folder: Path, manifest: dict[str, Any], inputs: Mapping[str, Any]) -> Runs:
    """The batch's runs, once they are known to be whole, and of a kind with those that would be added."""
    try:
        ledger.check_same(_inputs_today(manifest, folder), inputs, folder, may_grow=True)
        probe = _probe(arms, folder, inputs["seed"])
        whole = _is_whole(_runs(arms, folder, manifest, probe), arms, manifest)
    except InputError:
        raise
    except (LookupError, TypeError, ValueError, AttributeError, ZeroDivisionError):
        whole = False
    if not whole:
        message = f"can't add runs: its files no longer hold what the batch wrote. Restore them, {_AFRESH}"
        raise InputError(message, Origin(str(folder)))
    return _runs(arms, folder, manifest, probe)


def _inputs_today(manifest: dict[str, Any], folder: Path) -> dict[str, Any]:
    """A later release may add keys to a scenario, which changes its fingerprint but not its runs."""
    base = games.restore(manifest["scenario"], Origin(str(folder / "batch.json")))
    scenarios = (games.load(base, point) for point in manifest["inputs"]["sweep"])
    return {**manifest["inputs"], "scenario": fingerprint(scenarios)}


def _probe(arms: Sequence[Arm], folder: Path, seed: int) -> Played:
    """The first run that didn't raise, played again. The model's name says nothing of a player's code."""
    for trial, row in zip(batch_trials(seed, len(arms)), rows(folder / "runs.csv"), strict=False):
        if row["seed"] != str(trial.seed):
            break
        if not row.get("error"):
            again = msgspec.json.decode(play(arms, trial), type=Played)
            numbers = again.numbers().items()
            if again.error or any(row.get(name) != str(value) for name, value in numbers):
                message = f"can't add runs: run {row['run']} no longer plays out as runs.csv has it."
                mend = f"Undo the change to the players, the rules or that file, {_AFRESH}"
                raise InputError(f"{message} {mend}", Origin(str(folder)))
            return again
    raise LookupError("no run to play again")


def _runs(arms: Sequence[Arm], folder: Path, manifest: dict[str, Any], probe: Played) -> Runs:
    """A table doesn't say which of its columns hold text, so the `probe` shows it."""
    texts = {name for name, value in probe.summary.items() if isinstance(value, str)}
    labels = {name for name, steps in probe.series.items() if any(isinstance(step, str) for step in steps)}
    others = {*HEADS, *manifest["inputs"]["sweep"][0], "error"}
    errors = {failure["seed"]: failure["error"] for failure in manifest["summary"]["failures"]}
    series_name = games.game_of(arms[0].scenario.kind).series_name
    series = groupby(rows(folder / f"{series_name}.csv"), lambda row: row.pop("run"))
    trials = batch_trials(manifest["inputs"]["seed"], len(arms))
    for trial, row in zip(trials, rows(folder / "runs.csv"), strict=False):
        if row["seed"] != str(trial.seed):
            raise LookupError("a run is out of its place")
        if row.get("error"):
            yield trial, Played(error=errors.get(trial.seed, row["error"]))
            continue
        names = [*probe.summary, *(name for name in row if name not in others)]
        played = Played({name: _value(row[name], name in texts) for name in names}, {})
        run, steps = next(series, ("", iter(())))
        if run != row["run"]:
            raise LookupError("a run has lost its series")
        for step in steps:
            for name, text in step.items():
                played.series.setdefault(name, []).append(_value(text, name in labels))
        yield trial, played


def _is_whole(runs: Runs, arms: Sequence[Arm], manifest: dict[str, Any]) -> bool:
    """Whether the runs still add up to the manifest's figures."""
    summary = manifest["summary"]
    tallies = [Tally(arm.scenario, keep_series="sweep" not in summary) for arm in arms]
    for trial, played in runs:
        if not played.error:
            tallies[trial.arm].add(played)
    points = summary.get("sweep", [summary])
    found = [_totals(tally.summary()) for tally in tallies]
    return found == list(map(_totals, points)) and tallies[0].fans() == manifest["fans"]


def _totals(summary: Mapping[str, Any]) -> tuple[object, ...]:
    """Without the exchange rate, which follows from the losses and which an older batch lacks."""
    figures = {name: (figure["mean"], figure["sd"]) for name, figure in summary["figures"].items()}
    figures.pop("exchange_rate", None)
    return summary["runs"], {side: odds["chance"] for side, odds in summary["wins"].items()}, figures


def _value(text: str, is_text: bool) -> str | float | None:
    if is_text or text.startswith("'"):
        return uncell(text)
    return exact_number(text) if text else None
