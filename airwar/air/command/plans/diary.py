"""Reading a diary, and a list of known raids, as spreadsheets save them."""

import re
from collections.abc import Iterator
from pathlib import Path
from typing import Annotated, Generic, Literal, NamedTuple, Self, TypeVar

from pydantic import Field, model_validator

from airwar.air.command.plans.gazetteer import Gazetteer, Target
from airwar.air.scenario.checks import MAX_DAYS
from airwar.air.scenario.diary import Activity, Height, Words
from airwar.air.scenario.names import Sky
from airwar.core.errors import InputError, Origin, Problem, quote, suggest
from airwar.core.files.annotations import fields_of
from airwar.core.files.dates import start_fault
from airwar.core.files.located import Map
from airwar.core.files.table import read_table
from airwar.core.schema import MAX_PROBLEMS, Date, Model, Time, validate

MAX_SORTIES = 20_000
MAX_TARGETS = 50

Sorties = Annotated[int, Field(ge=0, le=MAX_SORTIES)]
Text = Annotated[str, Field(max_length=2000)]
Mark = Annotated[Literal["takeoff", "forming_up", "radar", "approach", "interception", "target"], Words]


class Dated(Model):
    date: Date
    targets: Text = ""


class Entry(Dated):
    """One day of a diary."""

    weather: Sky | None = None
    activity: Activity | None = None
    sorties: Sorties | None = None
    bomber_sorties: Sorties | None = None
    counted: Sorties | None = None
    counted_is_partial: bool = False
    """Only some of the day's raids were counted, so `counted` is a floor."""
    reconnaissance_sorties: Sorties | None = None
    night_sorties: Sorties | None = None
    sorties_basis: Text = ""

    @model_validator(mode="after")
    def _adds_up(self) -> Self:
        parts = (self.bomber_sorties or 0) + (self.reconnaissance_sorties or 0)
        if self.sorties is not None and parts > self.sorties:
            raise ValueError(
                f"bomber_sorties and reconnaissance_sorties come to {parts}, but they are part of "
                f"sorties ({self.sorties}). Correct one."
            )
        return self


class KnownRaid(Dated):
    """What is known of one raid. Whatever is blank is left to the diary's rules."""

    time: Time | None = None
    time_marks: Mark = "approach"
    attack: Annotated[Literal["level", "dive", "low", "sweep", "feint"], Words] | None = None
    bombers: Sorties | None = None
    fighters: Sorties | None = None
    total: Sorties | None = None
    types: Text = ""
    altitude_ft: Height | None = None
    units: str = ""
    """Who flew it, as a remark."""


Facts = TypeVar("Facts", Entry, KnownRaid)


class Row(NamedTuple, Generic[Facts]):
    facts: Facts
    targets: list[Target]
    types: list[str]
    origin: Origin | None


def read_diary(path: Path, sites: Gazetteer) -> list[Row[Entry]]:
    """A diary's days in date order."""
    problems: list[Problem] = []
    days: dict[Date, Row[Entry]] = {}
    for row in _rows(path, Entry, sites, problems):
        if (first := days.setdefault(row.facts.date, row)) is not row:
            message = f"duplicate date {row.facts.date}, first given at {first.origin}. Merge the rows."
            problems.append(Problem(message, row.origin))
    if days and (max(days) - min(days)).days >= MAX_DAYS:
        message = f"{min(days)} to {max(days)} is more than {MAX_DAYS} days. Check the years."
        problems.append(Problem(message, days[max(days)].origin))
    elif days and (fault := start_fault(min(days))):
        problems.append(Problem(f"date: {fault}", days[min(days)].origin))
    if problems:
        raise InputError(problems)
    return [days[day] for day in sorted(days)]


def read_known_raids(path: Path, sites: Gazetteer, diary: list[Row[Entry]]) -> list[Row[KnownRaid]]:
    problems: list[Problem] = []
    raids = list(_rows(path, KnownRaid, sites, problems))
    dates = {row.facts.date for row in diary}
    for row in [row for row in raids if row.facts.date not in dates][:MAX_PROBLEMS]:
        message = f"the diary has no row for {row.facts.date}. Add one, or remove this raid."
        problems.append(Problem(message, row.origin))
    if problems:
        raise InputError(problems)
    return raids


def _rows(path: Path, model: type[Facts], sites: Gazetteer, problems: list[Problem]) -> Iterator[Row[Facts]]:
    columns = fields_of(model)
    rows = read_table(path, ["date"], columns, problems)
    del problems[MAX_PROBLEMS:]
    if not problems and not any(row.keys() - {"date"} for row in rows):
        message = f"no row says anything of a day. Fill in some of these columns: {', '.join(columns)}."
        problems.append(Problem(message, rows.origin))
    for row in rows:
        if len(problems) >= MAX_PROBLEMS:
            problems.append(Problem("and perhaps more below.", row.origin))
            return
        targets = _targets(row, sites, problems)
        types = _types(row, sites, problems)
        try:
            yield Row(validate(model, row), targets, types, row.origin)
        except InputError as error:
            problems += error.problems


def _targets(cells: Map, sites: Gazetteer, problems: list[Problem]) -> list[Target]:
    text, found = cells.get("targets", ""), []
    if len(re.findall(r"[;,/|&+]", text)) >= MAX_TARGETS:
        problems.append(Problem(f"targets: more than {MAX_TARGETS} in one row. Name fewer.", cells.origin))
        return []
    for piece in text[:2000].split(";"):
        try:
            found += [] if piece.strip().lower() == "none" else sites.read(piece)
        except ValueError as error:
            problems.append(Problem(f"targets: {error}", cells.origin))
    return list(dict.fromkeys(found))


def _types(cells: Map, sites: Gazetteer, problems: list[Problem]) -> list[str]:
    adjective = sites.scenario.sides.attacker.adjective
    attacking = [name for name, kind in sites.scenario.types.items() if not sites.scenario.defends(kind)]
    known, found = {_squeezed(name): name for name in attacking}, []
    for word in filter(str.strip, re.split("[;,]", cells.get("types", "")[:2000])):
        if name := known.get(_squeezed(word)):
            found.append(name)
        else:
            message = f"types: unknown {adjective} type {quote(word.strip())}. {suggest(word, attacking)}"
            problems.append(Problem(message, cells.origin))
    return found


def _squeezed(name: str) -> str:
    return re.sub(r"\W", "", name.casefold())
