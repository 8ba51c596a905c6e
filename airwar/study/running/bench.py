"""Conducts a study: claims its folder, gets its trials played, and puts its files in place."""

import json
import shutil
import tempfile
import weakref
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from contextlib import ExitStack
from itertools import chain, islice, tee
from pathlib import Path
from typing import Any, TypedDict

import msgspec

from airwar import games
from airwar.core.errors import InputError, Origin, Problem, StoppedError
from airwar.core.files.manifest import PROGRESS, STUDY_FORMAT, read_manifest
from airwar.core.files.output import check_free, csv_text, replace_together, writing_to
from airwar.core.files.yamlfile import dump_yaml
from airwar.core.scenario import Scenario
from airwar.core.version import __version__
from airwar.study.result import Study
from airwar.study.running import ledger, lock
from airwar.study.running.cluster import Cluster
from airwar.study.running.executor import Executor
from airwar.study.running.processes import Processes, usable
from airwar.study.running.trials import Arm, Played, Trial, check_count, digest

MAX_WORKERS = 256
MOST_FAILURES_LISTED = 100
_ROWS_AT_ONCE = 200
_FEW_RUNS = 30  # not worth keeping, if they would stand in the way of the mended command

Progress = Callable[[str, int, int], None]
"""Called with a stage's name, the runs done and the runs in all."""


class How(TypedDict, total=False):
    """The keywords that every study takes. None of them changes a result."""

    out: str | Path | None
    workers: int | None
    scheduler: str | None
    spawn: bool
    resume: bool
    force: bool
    progress: Progress | None


def start_executor(arms: Sequence[Arm], how: How) -> Executor:
    """Chooses where trials are played: in this process, on local processes, or on a Dask cluster."""
    if (scheduler := how.get("scheduler")) is not None:
        return Cluster(arms, scheduler)
    workers = usable(how.get("workers"))
    return Executor(arms) if workers == 1 else Processes(arms, workers, how.get("spawn", False))


class Bench:
    """What a study's own code works with."""

    def __init__(self, arms: Sequence[Arm], book: ledger.Ledger, how: How) -> None:
        self.arms, self.ledger, self.how = arms, book, how
        self.failed = 0
        self.failures: list[dict[str, object]] = []
        self.details: dict[str, object] = {}
        """Kept in the manifest beside the summary, for charts."""
        self.drafts: dict[Path, Path] = {}
        self.expected = 0
        """The runs that this stage should take. A study that learns better may change it as it goes."""
        self.refused = False
        self._tried: set[int] = set()
        self._executor: Executor | None = None

    def run(self, trials: Iterable[Trial], total: int, stage: str = "Runs") -> Iterator[tuple[Trial, Played]]:
        """Each trial with its result, in order. A run that raised is noted, and comes with its `error`."""
        progress = self.how.get("progress") or (lambda *_: None)
        self.expected = total
        progress(stage, 0, total)
        for done, (trial, played) in enumerate(self._results(iter(trials)), 1):
            if played.bad_input and trial.arm not in self._tried:  # such as a misspelt player
                raise InputError(played.error)
            self._tried.add(trial.arm)
            if played.error:
                self._note_failure(trial, played)
            progress(stage, done, max(done, self.expected))
            yield trial, played

    def need(self, enough: bool) -> None:
        """Stop if too many runs raised for there to be an answer."""
        if not enough:
            self.refused = True
            first = self.failures[0]
            example = f"The first had seed {first['seed']}: {first['error']}"
            raise StoppedError(f"{self.failed} runs raised, which leaves too few. {example}")

    def write(self, name: str, pieces: Iterable[str]) -> None:
        """A file of the result. It takes its place only when the study is done."""
        draft = self.ledger.path.with_name(f".draft-{name}")
        self.drafts[draft] = draft.with_name(name)
        with draft.open("w", encoding="utf-8", newline="") as file:
            file.writelines(pieces)

    def write_table(self, name: str, rows: Sequence[Mapping[str, object]]) -> None:
        columns = list(dict.fromkeys(column for row in rows for column in row))
        self.write(f"{name}.csv", [csv_text(columns, rows)])

    def stream_table(self, name: str, columns: Sequence[str], rows: Iterable[Mapping[str, object]]) -> None:
        """For rows that are too many to hold in memory."""
        left = iter(rows)
        blocks = iter(lambda: csv_text(columns, list(islice(left, _ROWS_AT_ONCE)), header=False), "")
        self.write(f"{name}.csv", chain([csv_text(columns, [])], blocks))

    def write_scenario(self, scenario: Scenario, ending: str, head: str, **changes: object) -> None:
        """All of it in one file, with the players that it met. A file can't name code, so not custom ones."""
        document = scenario.model_dump(mode="json")
        document.update(changes, name=f"{scenario.name[:100]}-{ending}")
        players = self.arms[0].player_names()
        document["players"] |= {side: name for side, name in players.items() if ":" not in name}
        self.write("scenario.yaml", [head, dump_yaml(document)])

    def close(self) -> None:
        if self._executor:
            self._executor.close()
        for draft in self.drafts:
            draft.unlink(missing_ok=True)

    def _results(self, trials: Iterator[Trial]) -> Iterator[tuple[Trial, Played]]:
        for first in trials:
            if (stored := self.ledger.recall(first)) is None:
                break
            yield first, stored
        else:
            return
        if self._executor is None:
            self._executor = start_executor(self.arms, self.how)
        sent, awaited = tee(chain([first], trials))
        for trial, packed in zip(awaited, self._executor.map(sent), strict=True):
            self.ledger.add(trial, packed)
            yield trial, msgspec.json.decode(packed, type=Played)

    def _note_failure(self, trial: Trial, played: Played) -> None:
        self.failed += 1
        if self.failed <= MOST_FAILURES_LISTED:
            failure = {"run": self.ledger.count, "seed": trial.seed, "error": played.error}
            self.failures.append(failure | ({"set": dict(trial.numbers)} if trial.numbers else {}))


Inputs = Mapping[str, Any]
Work = Callable[[Bench], dict[str, object]]
Runs = Iterable[tuple[Trial, Played]]
Reopen = Callable[[Path, dict[str, Any], Inputs], Runs]
"""Given a finished study's folder and manifest, and the new inputs: its runs, if they can be added to."""


def conduct(
    name: str, arms: Sequence[Arm], inputs: Inputs, work: Work, how: How, reopen: Reopen | None = None
) -> Study:
    """Do `work`, and write the summary that it returns to NAME.json.

    `inputs` are whatever shapes the result apart from the arms. A resumed study must have the same,
    but one that can `reopen` may have more `runs`.
    """
    _check(how)
    inputs = json.loads(json.dumps({"study": name, **_identity(arms), **inputs}))
    out = how.get("out")
    folder = Path(tempfile.mkdtemp(prefix="airwar-") if out is None else out)
    with writing_to(folder), ExitStack() as on_failure:
        if out is None:
            on_failure.callback(shutil.rmtree, folder, ignore_errors=True)
        finished = _finished(folder, name) if how.get("resume") else None
        if finished and (not reopen or _same_runs(finished.get("inputs"), inputs)):
            ledger.check_same(finished.get("inputs"), inputs, folder)
            return Study(dict(finished.get("summary", {})), folder)
        if not folder.is_dir():
            check_free(folder, how.get("force", False))
        with lock.locked(folder):
            if not finished:
                _check_ours(folder, how)
            earlier = reopen(folder, finished, inputs) if finished and reopen else ()
            book = ledger.Ledger(folder, inputs, how.get("resume", False), may_grow=bool(reopen))
            summary = _carry_out(Bench(arms, book, how), name, inputs, work, earlier)
        on_failure.pop_all()
    study = Study(summary, folder)
    if out is None:
        weakref.finalize(study, shutil.rmtree, folder, ignore_errors=True)
    return study


def _check(how: How) -> None:
    if unknown := sorted(how.keys() - How.__annotations__.keys()):
        raise TypeError(f"unexpected keyword argument {unknown[0]!r}")
    if (workers := how.get("workers")) is not None:
        check_count("--workers", workers, 1, MAX_WORKERS)
        if how.get("scheduler") is not None:
            raise InputError("--workers and --scheduler were both given. Give one.")


def fingerprint(scenarios: Iterable[Scenario]) -> str:
    return digest([digest(scenario.model_dump(mode="json")) for scenario in scenarios])


def _identity(arms: Sequence[Arm]) -> dict[str, object]:
    return {
        "version": [__version__, *sorted({games.game_of(arm.scenario.kind).study_model for arm in arms})],
        "scenario": fingerprint(arm.scenario for arm in arms),
        "players": [arm.player_names() for arm in arms],
    }


def _finished(folder: Path, name: str) -> dict[str, Any] | None:
    """The manifest, if no work was left undone."""
    manifest = folder / f"{name}.json"
    done = manifest.is_file() and not (folder / PROGRESS).exists()
    return read_manifest(manifest) if done else None


def _same_runs(stored: object, inputs: Inputs) -> bool:
    return isinstance(stored, dict) and all(stored.get(key) == inputs[key] for key in ("runs", "scenario"))


def _check_ours(folder: Path, how: How) -> None:
    """Refuse a folder that is not ours to write in."""
    if (folder / PROGRESS).exists():
        if not (how.get("resume") or how.get("force")):
            message = "holds an unfinished study. Add --resume to finish it, or --force to start afresh."
            raise InputError(message, Origin(str(folder)))
    elif any(path.name != lock.FILE_NAME for path in folder.iterdir()):
        check_free(folder, how.get("force", False))


def _carry_out(bench: Bench, name: str, inputs: Inputs, work: Work, earlier: Runs) -> dict[str, Any]:
    book, done = bench.ledger, False
    try:
        book.adopt(earlier)
        summary = {"format": STUDY_FORMAT, "study": name, **work(bench)}
        first = bench.arms[0].scenario
        summary |= {"sides": games.game_of(first.kind).titles(first)}
        summary |= {"failed": bench.failed, "failures": bench.failures}
        manifest = {"format": STUDY_FORMAT, "inputs": inputs, "summary": summary, **bench.details}
        bench.write(f"{name}.json", [json.dumps(manifest, allow_nan=False), "\n"])
        replace_together(bench.drafts)
        done = True
    except InputError as error:
        bench.refused |= book.count <= _FEW_RUNS
        if bench.drafts and not bench.refused:  # such as a table that is open in Excel
            kept = "the runs are kept. Repeat the command with --resume."
            error.problems.append(Problem(kept, Origin(str(book.path.parent))))
        raise
    finally:
        bench.close()
        book.close(remove=done or book.is_empty() or (bench.refused and not book.resumed))
    return dict(json.loads(json.dumps(summary)))
