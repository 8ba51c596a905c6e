"""What history says: daily figures, and totals over spans of days."""

import re
from collections.abc import Collection, Sequence
from dataclasses import dataclass, replace
from datetime import date
from pathlib import Path
from typing import Any, NamedTuple

from airwar import games
from airwar.core.errors import InputError, Origin, Problem, check_known, quote
from airwar.core.files.header import Header, column_of, find_header
from airwar.core.files.located import Map
from airwar.core.files.table import read_table
from airwar.core.limits import is_loss
from airwar.core.loader import BUILT_IN
from airwar.core.scenario import Scenario
from airwar.core.schema import MAX_NUMBER, MAX_PROBLEMS

_BUILT_IN_TOTALS = BUILT_IN / "calibration" / f"{games.DEFAULT}-totals.csv"

Days = dict[str, dict[str, float]]


class Sides(NamedTuple):
    """The sides' names, and the columns of a record that follow from them."""

    defender: str
    attacker: str
    by_kind: tuple[str, ...] = ()
    """The scenario's other daily losses: by type, on the ground, written off."""

    @classmethod
    def of(cls, scenario: Scenario) -> "Sides":
        game = games.game_of(scenario.kind)
        if game.series_name != "daily":
            raise InputError("this game has no daily losses to compare with. Choose an air scenario.")
        defender, attacker = game.sides(scenario)
        whole = cls(defender, attacker).losses
        others = (name for name in game.series_columns(scenario) if is_loss(name) and name not in whole)
        return cls(defender, attacker, tuple(others))

    @property
    def losses(self) -> tuple[str, ...]:
        return f"{self.defender}_losses", f"{self.attacker}_losses"

    @property
    def columns(self) -> tuple[str, ...]:
        return *self.losses, f"{self.defender}_sorties", *self.by_kind

    @property
    def counts(self) -> list[str]:
        return [name + end for name in self.columns for end in ("", "_min", "_max")]


class Total(NamedTuple):
    """The sum of a daily column from `start` to `end`, both included."""

    start: str
    end: str
    column: str
    total: float
    origin: Origin | None = None


@dataclass(frozen=True)
class Record:
    sides: Sides
    days: Days
    """By ISO date. An unknown figure is simply absent."""
    totals: tuple[Total, ...] = ()
    origin: Origin | None = None
    sources: tuple[str, ...] = ()
    unfitted: tuple[str, ...] = ()
    """The file's other daily columns, which reports can draw and fits pass over."""

    def figures(self) -> dict[str, Any]:
        """All that shapes a fit, whatever the file was called and however it was laid out."""
        return {"days": self.days, "totals": [total[:4] for total in self.totals]}

    def columns(self) -> list[str]:
        """The fullest first, unless the record has both sides' losses."""
        known = {name: sum(name in day for day in self.days.values()) for name in self.sides.columns}
        held = [name for name, days in known.items() if days]
        return held if set(self.sides.losses) <= set(held) else sorted(held, key=lambda name: -known[name])

    def losses(self) -> list[str]:
        return list(filter(is_loss, self.columns()))

    def without(self, dates: Collection[str]) -> "Record":
        """With nothing that tells of these dates, not even a total that spans one."""
        days = {day: figures for day, figures in self.days.items() if day not in dates}
        totals = tuple(t for t in self.totals if not any(t.start <= day <= t.end for day in dates))
        return replace(self, days=days, totals=totals)

    def within(self, dates: Sequence[str], columns: Collection[str]) -> "Record":
        """The part that a simulation with these dates and daily columns can be held to."""
        days = {day: self.days[day] for day in dates if day in self.days}
        if not replace(self, days=days).losses():
            raise InputError(
                f"no day with losses falls within the scenario's dates, {dates[0]} to {dates[-1]}. "
                f"The record runs from {min(self.days)} to {max(self.days)}: "
                "give a --diary for those days, or mend its dates.",
                self.origin,
            )
        for total in self.totals:
            check_known("column", total.column, columns, total.origin)
        totals = tuple(t for t in self.totals if dates[0] <= t.start and t.end <= dates[-1])
        return replace(self, days=days, totals=totals)


def load_record(scenario: Scenario, path: str | Path | None, totals: str | Path | None) -> Record:
    """A record file, or else the scenario's own. The built-in figures, even in a file, bring their totals."""
    sides = Sides.of(scenario)
    unfitted: tuple[str, ...] = ()
    if path is not None:
        daily = games.game_of(scenario.kind).series_columns(scenario)
        headed = find_header(Path(path), ["date"], dict.fromkeys(["date", *sides.counts])).columns
        drawn = [name for name in headed if re.sub("_(min|max)$", "", name) in daily]
        unfitted = tuple(name for name in drawn if name not in ("date", *sides.counts))
        days, sources, origin = _read_days(Path(path), sides, headed, unfitted)
    else:
        days, origin = _own_days(scenario), Origin(scenario.name)
        sources = [row.source for row in scenario.record.values()]
    if not Record(sides, days).losses():
        mend = f"Give a --record with date, and {', '.join(sides.losses)} or any other daily losses."
        raise InputError(f"there are no losses to compare with. {mend}", origin)
    if totals is None and days == _own_days(games.load(games.DEFAULT)):
        totals = _BUILT_IN_TOTALS
    credits = sorted({name.strip() for source in sources for name in source.split(";")} - {""})
    return Record(sides, days, read_totals(Path(totals)) if totals else (), origin, tuple(credits), unfitted)


def _own_days(scenario: Scenario) -> Days:
    days = {day.isoformat(): row.model_extra or {} for day, row in scenario.record.items()}
    return _known(days, Sides.of(scenario))


def _known(days: Days, sides: Sides) -> Days:
    """In one order, and without the columns and days that say nothing of the counts."""
    names = sides.counts
    counts = {day: {n: float(days[day][n]) for n in names if n in days[day]} for day in sorted(days)}
    return {day: figures for day, figures in counts.items() if figures}


def _read_days(
    path: Path, sides: Sides, headed: Sequence[str], unfitted: Sequence[str]
) -> tuple[Days, list[str], Origin]:
    losses = [name for name in sides.columns if name in headed and is_loss(name)]
    required = ["date", *(losses or sides.losses)]
    columns = {"date": date, "source": str} | dict.fromkeys(sides.counts, int) | dict.fromkeys(unfitted, str)
    problems = _misnamed_bounds(find_header(path, required, columns), sides)
    rows = read_table(path, required, columns, problems)
    days: Days = {}
    first_seen: dict[str, Origin | None] = {}
    for row in rows:
        figures = {name: _count(row, name, problems) for name in sides.counts if name in row}
        if "date" not in row:
            if figures:
                problems.append(Problem("this row has figures but no date. Give it one.", row.origin))
        elif (day := row["date"]) in days:
            message = f"duplicate date {day}, first given at {first_seen[day]}. Keep one."
            problems.append(Problem(message, row.origin))
        else:
            days[day], first_seen[day] = figures, row.origin
        for name in sides.columns:
            if figures.get(f"{name}_min", 0) > figures.get(f"{name}_max", MAX_NUMBER):
                message = f"{name}_min ({row[f'{name}_min']}) is above {name}_max. Swap them."
                problems.append(Problem(message, row.origin))
    _refuse(problems)
    return _known(days, sides), [row.get("source", "") for row in rows], rows.origin or Origin(str(path))


def _misnamed_bounds(header: Header, sides: Sides) -> list[Problem]:
    """A column such as raf_min is surely meant to be used."""
    mend = f"Name it like {sides.defender}_losses_min or {sides.attacker}_losses_max."
    bound = re.compile(rf"(min_|max_)?({'|'.join(sides[:2])})(_losses)?(_min|_max|_low|_high)?")
    unknown = sorted(set(header.columns).difference(sides.counts))
    misnamed = [column for column in unknown if (parts := bound.fullmatch(column)) and (parts[1] or parts[4])]
    return [Problem(f"unknown column {quote(column)}. {mend}", header.origin) for column in misnamed]


def read_totals(path: Path) -> tuple[Total, ...]:
    problems: list[Problem] = []
    needed, totals = {"start": date, "end": date, "column": str, "total": int}, []
    for row in read_table(path, needed, needed, problems):
        if blank := [name for name in needed if name not in row]:
            message = f"this row has no {blank[0]}. Fill it in, or remove the row."
            problems.append(Problem(message, row.origin))
        elif row["start"] > row["end"]:
            message = f"start {row['start']} is after end {row['end']}. Swap them."
            problems.append(Problem(message, row.origin))
        else:
            column, total = column_of(row["column"]), _count(row, "total", problems)
            totals.append(Total(row["start"], row["end"], column, total, row.origin))
    _refuse(problems)
    return tuple(sorted(totals, key=lambda total: total[:4]))


def _count(row: Map, name: str, problems: list[Problem]) -> float:
    try:
        if 0 <= (count := float(row[name])) <= MAX_NUMBER:
            return count
    except ValueError:
        count = 0
    fault = "is negative" if count < 0 else f"is not a count up to {MAX_NUMBER:,}"
    message = f"{name}: {quote(row[name])} {fault}. Write 0 or more, or leave it blank if it is unknown."
    problems.append(Problem(message, row.origin))
    return 0


def _refuse(problems: list[Problem]) -> None:
    if problems:
        in_order = sorted(problems, key=lambda problem: (problem.origin and problem.origin.line) or 0)
        raise InputError(in_order[:MAX_PROBLEMS])
