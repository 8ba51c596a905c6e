"""Play a logged game again, and find the first place where its folder says otherwise."""

import csv
import unicodedata
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field, replace
from itertools import zip_longest
from pathlib import Path
from typing import Any

import msgspec

from airwar import games
from airwar.core.errors import InputError, Origin, quote
from airwar.core.files.jsonfile import read_json
from airwar.core.files.text import read_text
from airwar.core.journal import MAX_BYTES, Event, Journal, Logged
from airwar.core.result import SUMMARY, Result

_STILL_OF_USE = "It can still be listed, told and shown. To play it again, use the airwar that made it."
_INTACT = "The journal matches its digest: either other rules made it, or it was edited and sealed again."


@dataclass(frozen=True)
class Difference:
    what: str
    """`model`, `header`, `event`, `cut_short`, `digest`, `table` or `summary`."""
    where: str
    message: str
    logged: object = None
    replayed: object = None


@dataclass(frozen=True)
class Verification:
    events: int
    """How many matched."""
    difference: Difference | None = None
    files: list[str] = field(default_factory=list)
    """Those beside the journal that were checked. None is, if the journal stands alone."""


def verify(logged: Logged) -> Verification:
    """The journal's own orders are replayed, so no custom player is needed."""
    if difference := other_model(logged):
        return Verification(0, difference)
    log, seed, failure = Journal(True), logged.header["seed"], ""
    game = games.game_of(logged.header["game"])
    try:
        scenario = games.restore(logged.header["scenario"], Origin(str(logged.path), 1))
    except InputError as error:
        if _is_intact(logged):
            message = f"the model differs: this airwar can't play the run's scenario. {_STILL_OF_USE}"
            return Verification(0, Difference("model", _line(logged, -1), message))
        message = f"the header's scenario is not one that was played: {error.problems[0].message}"
        return Verification(0, Difference("header", _line(logged, -1), message))
    try:
        game.simulate(games.as_drawn(scenario, seed), seed, log, game.replayers(logged.events))
    except Exception as error:  # an edited order can be anything, and that is a finding, not a crash
        failure = str(error) if isinstance(error, InputError) else f"{type(error).__name__}: {error}"
    matched, difference = _compare_events(logged, log.events, failure)
    if difference:
        if _is_intact(logged):
            difference = replace(difference, message=f"{difference.message} {_INTACT}")
        return Verification(matched, difference)
    result = games.finish(scenario, seed, log.events, logged.header["scenario"])
    names = [*(f"{name}.csv" for name in result.tables), SUMMARY]
    files = names if any((logged.path.parent / name).exists() for name in names) else []
    differences = _differences(logged, result, with_files=bool(files))
    return Verification(matched, next(differences, None), files)


def other_model(logged: Logged) -> Difference | None:
    theirs = logged.header["model"]
    ours = games.game_of(logged.header["game"], Origin(str(logged.path), 1)).model
    if theirs == ours:
        return None
    message = f"the model differs: this run was made with {quote(theirs)}, and this airwar has {quote(ours)}."
    return Difference("model", _line(logged, -1), f"{message} {_STILL_OF_USE}", theirs, ours)


def _is_intact(logged: Logged) -> bool:
    """Then a difference lies in the rules, even if whoever changed them kept the model's name."""
    return logged.end is not None and logged.end.get("digest") == logged.digest


def _compare_events(logged: Logged, events: list[Event], failure: str) -> tuple[int, Difference | None]:
    for number, (theirs, ours) in enumerate(zip_longest(logged.events, events)):
        if theirs == ours or theirs == (ours := _as_read(ours)):
            continue
        if theirs is None and logged.end is None:
            break
        if ours is None and failure:
            message = f"the game can't be played on from here: {failure}"
        elif theirs is None or ours is None:
            message = f"the {'journal' if theirs is None else 'replay'} ends here, and the other goes on."
        else:
            message = f"event {number + 1:,} differs: {_first_field(theirs, ours)}."
        return number, Difference("event", _line(logged, number), message, theirs, ours)
    matched = len(logged.events)
    if logged.end is None:
        message = f"the journal was cut short. Its {matched:,} whole events all match."
        return matched, Difference("cut_short", _line(logged, matched), message)
    if failure:
        return matched, Difference("event", _line(logged, matched), f"the game is not over here: {failure}")
    return matched, None


def _differences(logged: Logged, result: Result, with_files: bool) -> Iterator[Difference]:
    header, end = _as_read(result.header), logged.end or {}
    if logged.header != header:
        yield Difference("header", _line(logged, -1), f"{_first_field(logged.header, header)}.")
    theirs = {key: end.get(key) for key in ("events", "digest")}
    ours = {"events": len(result.events), "digest": result.summary["journal_digest"]}
    if theirs != ours:
        message = "the events match, but not the end record: it or the header was edited."
        yield Difference("digest", _line(logged, len(logged.events)), message, theirs, ours)
    if with_files:
        for name, table in result.tables.items():
            yield from _compare_table(logged.path.parent / f"{name}.csv", table.to_csv())
        yield from _compare_summary(logged.path.parent / SUMMARY, _as_read(result.summary))


def _compare_table(path: Path, text: str) -> Iterator[Difference]:
    try:
        found = list(csv.reader(read_text(path, MAX_BYTES).rstrip("\n").split("\n")))
    except (InputError, csv.Error) as error:
        yield Difference("table", str(path), _reason(error))
        return
    wanted = list(csv.reader(unicodedata.normalize("NFC", text).rstrip("\n").split("\n")))
    for line, (theirs, ours) in enumerate(zip_longest(found, wanted), 1):
        if theirs != ours:
            message = "this row is not what the journal gives."
            if theirs and ours and len(theirs) == len(ours):
                rows = (dict(zip(wanted[0], row, strict=True)) for row in (theirs, ours))
                message = f"{_first_field(*rows)}."
            yield Difference("table", str(Origin(str(path), line)), message, theirs, ours)


def _compare_summary(path: Path, ours: dict[str, object]) -> Iterator[Difference]:
    try:
        theirs = dict(read_json(path))
    except InputError as error:
        yield Difference("summary", str(path), _reason(error))
        return
    if theirs != ours:
        yield Difference("summary", str(path), f"{_first_field(theirs, ours)}.")


def _first_field(theirs: Mapping[str, object], ours: Mapping[str, object]) -> str:
    def told(record: Mapping[str, object], key: str) -> str:
        return quote(record[key]) if key in record else "absent"

    keys = (key for key in {"kind": 0, **ours, **theirs} if theirs.get(key, ...) != ours.get(key, ...))
    key = next(keys, "")
    return f"{quote(key)} is {told(theirs, key)} here, but {told(ours, key)} when played again"


def _as_read(value: Any) -> Any:
    """With lists for tuples and text for dates, as it would come back from the file."""
    return msgspec.json.decode(msgspec.json.encode(value))


def _line(logged: Logged, event: int) -> str:
    return str(Origin(str(logged.path), event + 2))


def _reason(error: Exception) -> str:
    return error.problems[0].message if isinstance(error, InputError) else f"this is not CSV: {error}."
