"""What a worker is asked to play, and what it sends back."""

import hashlib
import itertools
from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from copy import deepcopy
from dataclasses import dataclass, field
from typing import NamedTuple, TypeGuard

import msgspec

from airwar import games
from airwar.core.errors import InputError, quote
from airwar.core.game import Outcome, Players, Summary, Value
from airwar.core.scenario import Scenario, vary
from airwar.core.streams import Streams

MAX_RUNS = 1_000_000
_SEEDS = 10**15  # a spreadsheet keeps 15 digits
_STRIDE = 618_033_988_749_893  # shares no factor with _SEEDS, so no seed comes round twice


@dataclass(frozen=True)
class Arm:
    """One of the things that a study plays: a scenario and its players."""

    scenario: Scenario
    players: Players = field(default_factory=dict)

    def outcome(self, trial: "Trial") -> Outcome:
        scenario = vary(self.scenario, trial.numbers) if trial.numbers else self.scenario
        # A player given as an object must not carry memories from one run to the next.
        return games.outcome(scenario, trial.seed, deepcopy(dict(self.players)))

    def player_names(self) -> dict[str, str]:
        return {side: player_name(player) for side, player in sorted(self.players.items())}


class Trial(NamedTuple):
    """One run of an arm, with some of its numbers changed."""

    seed: int
    arm: int = 0
    numbers: Mapping[str, float] = {}


class Played(msgspec.Struct, omit_defaults=True):
    """A trial's summary and its series by column, or else the error that it raised."""

    summary: Summary = {}
    series: dict[str, list[Value]] = {}
    error: str = ""
    bad_input: bool = False

    def figures(self, sides: Sequence[str]) -> dict[str, float]:
        """A 1 or 0 for each side's winning, and the `amounts`."""
        wins = {f"{side}_wins": float(self.summary["winner"] == side) for side in sides}
        return wins | self.amounts(sides)

    def amounts(self, sides: Sequence[str]) -> dict[str, float]:
        """The `numbers`, and the exchange rate: the second side's losses for each of the first's, if any."""
        numbers = self.numbers()
        own, other = (numbers.get(f"{side}_losses") for side in sides)
        return numbers | ({"exchange_rate": round(other / own, 3)} if own and other is not None else {})

    def numbers(self) -> dict[str, float]:
        return {name: value for name, value in self.summary.items() if is_number(value)}


def play(arms: Sequence[Arm], trial: Trial) -> bytes:
    """A `Played` as JSON, so that it reads the same from a worker as from the ledger."""
    try:
        summary, series = arms[trial.arm].outcome(trial)
        return msgspec.json.encode(Played(summary, {name: series.column(name) for name in series.columns}))
    except InputError as error:
        return msgspec.json.encode(Played(error=str(error), bad_input=True))
    except (Exception, SystemExit) as error:
        return msgspec.json.encode(Played(error=f"{type(error).__name__}: {error}"))


def run_seed(seed: int, number: int, purpose: str = "run") -> int:
    """The seed of a study's run. Different numbers never give the same one."""
    start = int(Streams(seed).stream("seeds", purpose).random() * _SEEDS)
    return (start + number * _STRIDE) % _SEEDS


def batch_trials(seed: int, arms: int) -> Iterator[Trial]:
    """A batch's trials, without end: each arm in turn, and each run with a seed of its own."""
    return (Trial(run_seed(seed, index + 1), index % arms) for index in itertools.count())


def paired_trials(seed: int, runs: int, arms: int) -> Iterator[Trial]:
    """Every arm on each seed of a batch, so that differences between the arms are paired."""
    return (Trial(run_seed(seed, run + 1), arm) for run in range(runs) for arm in range(arms))


def check_count(name: str, count: int, least: int = 1, most: int = MAX_RUNS) -> None:
    if not isinstance(count, int) or not least <= count <= most:
        raise InputError(f"{name}: {quote(count)} won't do. Give a whole number from {least} to {most:,}.")


def is_number(value: object) -> TypeGuard[float]:
    return type(value) in (int, float)


def exact_number(text: str) -> str | float:
    """The number that Python would write just so, or else the text."""
    for kind in (int, float):
        with suppress(ValueError):
            if str(kind(text)) == text and text[-1].isdecimal():
                return kind(text)
    return text


def digest(value: object) -> str:
    """A short fingerprint of plain data."""
    return hashlib.sha256(msgspec.json.encode(value)).hexdigest()[:16]


def player_name(player: object) -> str:
    if isinstance(player, str):
        return player
    kind = player if isinstance(player, type) else type(player)
    return f"{kind.__module__}:{kind.__qualname__}"
