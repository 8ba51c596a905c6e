"""A journal made ready for showing."""

from collections.abc import Callable
from pathlib import Path

from airwar.core.errors import InputError, Origin
from airwar.core.journal import Logged, read_journal
from airwar.show.kinds import presenter


def open_journal(path: Path, warn: Callable[[str], None]) -> Logged:
    """Read a journal, and check that every event has the fields and types that the presenters expect."""
    logged = read_journal(path)
    if logged.end is None and not logged.events:
        message = "the journal was cut short before its first event. Restore the file, or run again."
        raise InputError(message, Origin(str(logged.path), 2))
    presenter(logged.header["game"], "events").checked(logged)
    if doubt := caveat(logged):
        warn(f"warning: {logged.path}: {doubt}")
    return logged


def caveat(logged: Logged) -> str:
    """Why what is shown may not be the whole game as it was played; empty if it is."""
    if logged.end is None:
        return f"the journal was cut short. Showing its first {len(logged.events):,} whole events."
    if logged.end.get("digest") != logged.digest:
        return "the journal was changed after it was written. 'airwar replay --verify' shows where."
    return ""
