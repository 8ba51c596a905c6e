"""What the commands that play many runs share: their options, progress bar and ending."""

import math
import os
import re
import signal
import sys
import time
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager
from datetime import timedelta
from functools import wraps
from pathlib import Path
from typing import TYPE_CHECKING, Any, NamedTuple

import click

from airwar.cli import folders, options
from airwar.core.errors import StoppedError
from airwar.core.version import is_compiled

if TYPE_CHECKING:
    from airwar.core.scenario import Scenario
    from airwar.study.result import Study

    Subject = Scenario | dict[str, Scenario]

_INTERRUPTED = 130
_TIDYING_SECONDS = 3.0
_LONG_RUNS = 200
_SETTLING_RUNS = 20  # until then, a study that stops at a precision expects the most that it may take
_COMPILE = (
    "note: this is the plain engine. The compiled one gives the same results sooner. "
    "In a clone, with a C compiler: make fast, or HATCH_BUILD_HOOKS_ENABLE=1 pip install ."
)
# Quoted text as YAML has it, or else one character. A quote opens only at a value's start, not in St Mary's.
_PIECE = re.compile(r"""(?:^|(?<=[\[{,:;=]))\s*(?:"(?:\\.|[^"\\])*"|'(?:''|[^'])*')|.""", re.DOTALL)
_FITTING = (
    click.option("--record", type=options.PATH, help="CSV of daily losses (the scenario's own record)."),
    click.option("--totals", type=options.PATH, help="CSV of totals: start, end, column, total."),
    click.option("--record-error", default=0.15, metavar="SHARE", help="The record's uncertainty (0.15)."),
    click.option("--quick", is_flag=True, help="A fifth of the runs, for a rougher answer."),
    click.option("--design", type=options.PATH, help="Use again the runs of this earlier calibration."),
)


class Job(NamedTuple):
    """Where and how to work, as the command line gave it."""

    seed: int
    out: Path | None
    workers: int | None
    scheduler: str | None
    resume: bool
    force: bool
    as_json: bool

    def do(
        self, what: str, study: Callable[..., "Study"], subject: "Subject", *arguments: Any, **keywords: Any
    ) -> None:
        """Conduct a study with a progress bar, in `--out` or else in outputs/SCENARIO-WHAT, and show it."""
        from airwar.core.files.manifest import PROGRESS

        scenario = next(iter(subject.values())) if isinstance(subject, dict) else subject
        name = f"{scenario.name}-{what}"
        could_be_faster = scenario.kind == "air" and self.scheduler is None and not is_compiled()
        given = self.out or (folders.last_used(name) if self.resume else None)
        how = {"workers": self.workers, "scheduler": self.scheduler, "spawn": True}
        how |= {"seed": self.seed, "resume": self.resume, "force": self.force}
        with _one_ctrl_c_at_a_time(), folders.for_results(given, name) as out:
            try:
                with closing(Bar(_COMPILE if could_be_faster else "")) as bar:
                    done = study(subject, *arguments, **keywords, **how, out=out, progress=bar.update)
            except (KeyboardInterrupt, StoppedError) as error:
                options.note(f"error: {error}" if isinstance(error, StoppedError) else "Interrupted.")
                if (out / PROGRESS).exists():
                    options.note(f"The runs so far are kept in {out}. Repeat the command with --resume.")
                sys.exit(1 if isinstance(error, StoppedError) else _INTERRUPTED)
        self._show(done)

    def _show(self, study: "Study") -> None:
        """Exit 1 if a run raised, or if a fit can't explain its record."""
        from airwar.core.files.output import write_file
        from airwar.show import study as show

        for name, content in show.files(study.folder, study.summary["study"]).items():
            write_file(study.folder / name, content, force=True)
        options.answer(study.summary, self.as_json, lambda: show.summary(study.summary))
        for warning in show.warnings(study.summary):
            options.note(f"warning: {warning}")
        if self.force or self.resume:
            folders.note_leftovers(study.folder, same_runs=not self.force)
        options.note(f"Results are in {study.folder}")
        if study.summary["failed"] or not study.summary.get("explained", True):
            sys.exit(1)


def job(command: options.Command) -> options.Command:
    """The options that every study takes, handed to the command as one `job`."""

    @options.seed
    @click.option("--out", type=options.PATH, help="Folder for the results (a new one under outputs/).")
    @click.option("--workers", type=int, metavar="K", help="Processes to use (one for each core).")
    @click.option("--scheduler", metavar="ADDRESS", help="Use the Dask cluster at tcp://HOST:PORT.")
    @click.option("--resume", is_flag=True, help="Finish what the same command left unfinished.")
    @options.force
    @options.as_json
    @wraps(command)
    def gathered(**given: Any) -> Any:
        # The matrices here are small: threads gain nothing, and fight the workers for cores.
        os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
        chosen = Job(*(given.pop(name) for name in Job._fields))
        return command(job=chosen, **given)

    return gathered


def fitting(command: options.Command) -> options.Command:
    """The options that `calibrate` and `validate` share, named as the library's keywords are."""
    for option in reversed(_FITTING):
        command = option(command)
    return command


def load_to_vary(setup: options.Setup) -> "Scenario":
    """The scenario, in which a parameter given by --set is held at that value and no longer varied."""
    scenario = setup.load()
    free = {key: limits for key, limits in scenario.parameters.items() if key not in setup.settings}
    return scenario.model_copy(update={"parameters": free})


def split(text: str, separator: str) -> list[str]:
    """Split a list of settings or values, but not inside brackets, braces or quotes."""
    parts, depth = [""], 0
    for piece in _PIECE.findall(text):
        depth = max(0, depth + (piece in ("[", "{")) - (piece in ("]", "}")))
        if piece == separator and not depth:
            parts.append("")
        else:
            parts[-1] += piece
    return parts


@contextmanager
def _one_ctrl_c_at_a_time() -> Iterator[None]:
    """A second press, close behind the first, would only break off the tidying up."""
    pressed = -math.inf

    def interrupt(*_: object) -> None:
        nonlocal pressed
        if time.monotonic() - pressed > _TIDYING_SECONDS:
            pressed = time.monotonic()
            raise KeyboardInterrupt

    if (usual := signal.getsignal(signal.SIGINT)) is signal.default_int_handler:  # a shell may ignore it
        signal.signal(signal.SIGINT, interrupt)
    try:
        yield
    finally:
        # After a press the command is ending, and has no use for another.
        signal.signal(signal.SIGINT, usual if pressed < 0 else signal.SIG_IGN)


class Bar:
    """A bar with the time left on a terminal; in a log, a line now and then."""

    def __init__(self, advice: str = "") -> None:
        """The `advice` is given once, if the work is long."""
        from rich import progress
        from rich.console import Console

        columns = (
            progress.TextColumn("{task.description}", markup=False),
            progress.BarColumn(),
            progress.MofNCompleteColumn(),
            progress.TimeRemainingColumn(),
            "left",
        )
        console = Console(stderr=True)
        self.advice = advice
        self.live = console.is_terminal
        self.bar = progress.Progress(*columns, console=console, auto_refresh=False, transient=True)
        self.task = self.bar.add_task("")
        self.shown = time.monotonic()

    def update(self, stage: str, done: int, total: int) -> None:
        if self.advice and done >= _SETTLING_RUNS and total >= _LONG_RUNS:
            self.bar.console.out(self.advice, highlight=False)
            self.advice = ""
        if done == 0:
            self.bar.reset(self.task, description=stage, total=total)
            if self.live:
                self.bar.start()
        self.bar.update(self.task, completed=done, total=total)
        if done < total and time.monotonic() - self.shown < (0.1 if self.live else 10):
            return
        self.shown = time.monotonic()
        if self.live:
            self.bar.refresh()
        else:
            left = self.bar.tasks[0].time_remaining
            options.note(f"{stage}: {done}/{total}" + (f", {timedelta(seconds=left)} left" if left else ""))

    def close(self) -> None:
        if self.live:
            self.bar.stop()
