"""The one small interface through which any game is run, batched and verified."""

from abc import ABC, abstractmethod
from collections.abc import Mapping
from datetime import date
from importlib import import_module
from typing import Any, Generic, NamedTuple

from airwar.core.errors import InputError, one_of, quote, spelt, suggest
from airwar.core.journal import Event, Journal
from airwar.core.result import Table
from airwar.core.scenario import S, Search

Players = Mapping[str, object]
"""By side: a built-in player's name, `module:Class`, a class or an object."""
Value = str | int | float | None
Summary = Mapping[str, Value]
"""Flat figures: `winner`, a one-line `verdict`, and the game's own numbers."""


class Outcome(NamedTuple):
    summary: Summary
    series: Table


class DiaryDay(NamedTuple):
    activity: str
    """The diary's own word for the kind of day."""
    guessed: bool
    """The diary gave no sorties, so the plan's were guessed from the activity."""


class Strategy(NamedTuple):
    words: list[str]
    files: dict[str, str]
    """By name: its orders, for a person to read and edit."""


class Game(ABC, Generic[S]):
    scenario_type: type[S]
    model: str
    """The version of the rules. Change it whenever a seed would give another journal."""
    computer = ""
    """The version of the built-in players, where their orders are journalled so that `model` can stay."""
    series_name: str
    """The table that a batch keeps for every run. It has a row for each date or turn, which comes first."""

    @property
    def study_model(self) -> str:
        """All that must be the same for a study's seed to give its result again."""
        return f"{self.model} {self.computer}".strip()

    @abstractmethod
    def sides(self, scenario: S) -> tuple[str, ...]:
        """The names that `winner` may take, apart from "draw"."""

    def side_named(self, scenario: S, name: str) -> str:
        """One of the `sides`, from its name in any letter case."""
        if (side := spelt(name, self.sides(scenario))) in self.sides(scenario):
            return side
        raise InputError(f"{scenario.name} has no side {quote(name)}. {suggest(name, self.sides(scenario))}")

    @abstractmethod
    def simulate(self, scenario: S, seed: int, journal: Journal, players: Players) -> None:
        """Play to the end. A side missing from `players` gets the scenario's own player."""

    @abstractmethod
    def replayers(self, events: list[Event]) -> Players:
        """Players who give the orders that a journal holds."""

    @abstractmethod
    def summary(self, events: list[Event]) -> Summary: ...

    @abstractmethod
    def tables(self, events: list[Event]) -> dict[str, Table]:
        """A run's tables by name. The series, like the summary, needs no detail in the journal."""

    def outcome(self, scenario: S, seed: int, players: Players) -> Outcome:
        """Play to the end, for just what a batch keeps. Override it if that can be done without a journal."""
        journal = Journal(detail=False)
        self.simulate(scenario, seed, journal, players)
        return Outcome(self.summary(journal.events), self.tables(journal.events)[self.series_name])

    # What only some studies ask for. A game that has no such thing keeps the default.

    def titles(self, scenario: S) -> dict[str, str]:
        """Each of the `sides` by its name, with its title, or "" if it has none."""
        return dict.fromkeys(self.sides(scenario), "")

    def ceilings(self, scenario: S) -> dict[str, int]:
        """The most that some figures of the summary can be. Most runs may reach it, and none can pass."""
        return {}

    def commanders(self, scenario: S) -> Mapping[str, tuple[str, ...]]:
        """By side, the built-in players that a tournament of this scenario fields."""
        return {}

    def diary(self, scenario: S) -> Mapping[date, DiaryDay]:
        """What the scenario's raids were planned from, for the baselines of a validation."""
        return {}

    def playtest_dates(self, scenario: S) -> tuple[date, date] | None:
        """The first day and the last, if this is the board game that the playtesters' claims are about."""
        return None

    def playtest_figures(self, scenario: S, events: list[Event]) -> dict[str, float]:
        """The figures by which those claims are judged."""
        return {}

    def refly(
        self, scenario: S, seed: int, events: list[Event], raid: str, changed: S, trial: int
    ) -> list[Event]:
        """The events that have this `raid`, flown again under `changed`. Trial 0 keeps the logged luck."""
        raise InputError(f"{scenario.name} has no raids to fly again. Name a run of an air scenario.")

    def series_columns(self, scenario: S) -> tuple[str, ...]:
        """Those that a record of history may hold, if the game can be compared with one."""
        return ()

    def shortest_defeat(self, scenario: S) -> int:
        """A run with fewer rows than this in its series can't be lost, however low its `sustained_low`."""
        return 0

    def thresholds(self, scenario: S) -> Mapping[str, float]:
        """Those of defeat, by measure. A run's `headroom` is the percentage by which all could rise."""
        return {}

    def search(self, scenario: S, side: str) -> Search | None:
        """What a side may choose. The first of the `sides` wants a high `margin`, and the other a low one."""
        return None

    def strategy(self, scenario: S, side: str, events: list[Event]) -> Strategy:
        """What a side did in one run, under the settings that a search found."""
        return Strategy([], {})


def make_player(choice: Any, built_in: Mapping[str, type], *arguments: object) -> Any:
    """A player from a name, a class (called with `arguments`) or a ready object.

    `module:Class` runs code, so it may come from the command line or from Python, never from a file.
    """
    if isinstance(choice, str) and ":" in choice:
        module, _, name = choice.partition(":")
        try:
            choice = getattr(import_module(module), name)
        except (ImportError, AttributeError, ValueError, TypeError, SyntaxError) as error:
            raise InputError(f"can't load {quote(choice)}: {error}. Name it as module:Class.") from None
    elif isinstance(choice, str):
        choice = built_in[one_of("player", choice, built_in)]
    return choice(*arguments) if isinstance(choice, type) else choice
