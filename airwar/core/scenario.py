"""What the scenario of any game holds, and how its numbers are varied."""

from collections.abc import Iterator, Mapping
from datetime import date
from functools import reduce
from importlib import import_module
from typing import Annotated, Any, Self, TypeVar

from pydantic import BaseModel, ConfigDict, Field, model_validator

from airwar.core.errors import InputError, check_known, quote
from airwar.core.files.located import KeyPath
from airwar.core.schema import Amount, Count, Date, Finding, Model, Name, Sourced, validate
from airwar.core.streams import Streams

FORMAT = 1


class Parameter(Model):
    """The range that a number may take in a calibration or a sensitivity study."""

    low: float
    high: float
    meaning: str = ""

    @model_validator(mode="after")
    def _ordered(self) -> Self:
        if self.low >= self.high:
            raise ValueError(f"low ({self.low}) must be less than high ({self.high}).")
        return self


class Search(Model):
    """What a side is free to choose in a search for its best strategy."""

    players: Annotated[tuple[Name, ...], Field(min_length=1, max_length=20)]
    choices: Annotated[dict[Name, dict[str, Parameter]], Field(min_length=1)]
    """Each choice in words, with the numbers that make it up."""


class Observed(Sourced):
    """What history says of one day: any column of the game's series, and its `_min` and `_max`."""

    model_config = ConfigDict(extra="allow")
    __pydantic_extra__: dict[str, Amount]


class Span(Model):
    start: Date
    end: Date
    ranges: dict[str, tuple[Amount, Amount]]


class Usual(Model):
    """Where nine runs in ten of a fitted scenario fell. Like the record, it is shown and never simulated."""

    scenario: Name
    runs: Count
    spans: tuple[Span, ...]


class Scenario(Model):
    """A checked, frozen scenario. Each game adds its own sections."""

    format: Annotated[int, Field(ge=1, le=FORMAT)] = FORMAT
    kind: str
    name: Name
    title: str = ""
    description: str = ""
    players: dict[str, Name] = {}
    """Each side's built-in computer player. A file can never name code."""
    record: dict[Date, Observed] = {}
    """For reports and fits to compare with. No simulation reads it."""
    parameters: dict[str, Parameter] = {}
    posterior: dict[str, Annotated[tuple[float, ...], Field(min_length=1)]] = {}
    """Samples of a fit, a column for each key. Each seed draws one row."""
    fitted_on: tuple[Date, Date] | None = Field(None, exclude_if=lambda days: days is None)
    """The first day and the last that the fit saw. Not written if unset, so letters match older ones."""
    usual: Usual | None = Field(None, exclude_if=lambda usual: usual is None)

    def __repr__(self) -> str:
        return f"<Scenario {self.name!r}: {self.title or self.kind}>"

    __str__ = __repr__

    def _repr_html_(self) -> str:
        return str(import_module("airwar.notebook.scenario").html(self))

    def problems(self) -> Iterator[Finding]:
        """Errors that involve more than one value."""
        if len({len(column) for column in self.posterior.values()}) > 1:
            yield ("posterior",), "the columns differ in length. Give each key the same number of samples."
        ranges = [("parameters", key, (p.low, p.high)) for key, p in self.parameters.items()]
        ranges += [("posterior", key, (min(c), max(c))) for key, c in self.posterior.items()]
        for section, key, ends in ranges:
            try:
                for end in ends:
                    vary(self, {key: end})
            except InputError as error:
                yield (section, key), str(error)

    def refusals(self) -> Iterator[Finding]:
        """Errors that an earlier release let through. A journal, batch or saved game with one still opens."""
        yield from ()

    def warnings(self) -> Iterator[Finding]:
        """What is legal but can't work as written."""
        yield from ()


S = TypeVar("S", bound=Scenario)
T = TypeVar("T")
When = TypeVar("When", date, int)


def in_force(values: Mapping[When, T], now: When, before: T) -> T:
    """Of values that each hold from their date or turn on."""
    begun = [since for since in values if since <= now]
    return values[max(begun)] if begun else before


def key_path(data: Any, key: str) -> list[str | int]:
    """Split a dotted key. Names may hold dots themselves, so the longest that exists is taken."""
    parts = key.split(".")
    path: list[str | int] = []
    while parts:
        entries = vars(data) if isinstance(data, BaseModel) else data
        if isinstance(entries, list | tuple) and parts[0].isdecimal() and int(parts[0]) < len(entries):
            path.append(index := int(parts.pop(0)))
            data = entries[index]
            continue
        entries = entries if isinstance(entries, Mapping) else {}
        size = next((n for n in range(min(len(parts), 9), 0, -1) if ".".join(parts[:n]) in entries), 1)
        path.append(name := ".".join(parts[:size]))
        data, parts = entries.get(name), parts[size:]
    return path


def is_under(key: str, section: str) -> bool:
    return f"{key}.".startswith(f"{section}.")


def value_of(scenario: Scenario, key: str) -> object:
    """The value at a dotted key."""
    return reduce(_child, key_path(scenario, key), scenario)


def number_at(scenario: Scenario, key: str) -> float:
    value = value_of(scenario, key)
    if type(value) is int or type(value) is float:
        return value
    raise InputError(f"{quote(key)} is not a number. Name a key that holds one.")


def vary(scenario: S, numbers: Mapping[str, float]) -> S:
    """A copy with some numbers changed. Untouched sections are shared, so it is quick enough for each run.

    A number that is set is no longer drawn from the posterior.
    """
    for key in numbers:
        number_at(scenario, key)  # refuses a key that holds anything else
    varied: S = _replaced(scenario, [(key_path(scenario, key), number) for key, number in numbers.items()])
    posterior = {key: column for key, column in scenario.posterior.items() if key not in numbers}
    return varied.model_copy(update={"posterior": posterior})


def draw(scenario: Scenario, seed: int) -> dict[str, float]:
    """The row of the posterior that a seed runs with; empty if there is no fit."""
    share = Streams(seed).stream("posterior").random()
    return {key: column[int(share * len(column))] for key, column in scenario.posterior.items()}


def _child(data: Any, part: str | int) -> Any:
    entries: Any = vars(data) if isinstance(data, BaseModel) else data
    if isinstance(part, int) or (isinstance(entries, dict) and part in entries):
        return entries[part]
    # Each key by the way that it is typed, since some are dates or numbers.
    keys = {str(key): key for key in entries} if isinstance(entries, Mapping) else {}
    check_known("key", part, keys)
    return entries[keys[part]]


def _replaced(data: Any, changes: list[tuple[KeyPath, float]]) -> Any:
    """Each section is checked once, however many of its numbers change."""
    below: dict[str | int, list[tuple[KeyPath, float]]] = {}
    for path, number in changes:
        if not path:
            return round(number) if isinstance(data, int) else number
        below.setdefault(path[0], []).append((path[1:], number))
    new = {part: _replaced(_child(data, part), within) for part, within in below.items()}
    if isinstance(data, Scenario):
        return data.model_copy(update={str(part): value for part, value in new.items()})
    if isinstance(data, BaseModel):
        return validate(type(data), {**vars(data), **new}, check_names=False)
    if isinstance(data, Mapping):
        return {key: new.get(str(key), value) for key, value in data.items()}
    return tuple(new.get(index, value) for index, value in enumerate(data))
