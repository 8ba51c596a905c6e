"""A journal made ready for showing."""

from collections.abc import Callable
from pathlib import Path

from airwar.core.errors import InputError, Origin, quote
from airwar.core.journal import Source, Stream, read_journal
from airwar.show.kinds import presenter


def open_journal(path: Path, warn: Callable[[str], None]) -> Source:
    """An air journal can be huge, so it comes as a stream, which is checked as it is read."""

    def ended(read: Source) -> None:
        if read.end is None and not read.count:
            message = "the journal was cut short before its first event. Restore the file, or run again."
            raise InputError(message, Origin(str(read.path), 2))
        if not isinstance(read, Stream):
            presenter(read.header["game"], "events").checked(read)
        if doubt := caveat(read):
            warn(f"warning: {read.path}: {doubt}")

    if (stream := Stream(path, ended)).header["game"] == "air":
        return stream
    ended(logged := read_journal(path))
    return logged


def caveat(logged: Source) -> str:
    """Why what is shown may not be the whole game as it was played; empty if it is."""
    if logged.end is None:
        return f"the journal was cut short. Showing its first {logged.count:,} whole events."
    if logged.end.get("digest") != logged.digest:
        return "the journal was changed after it was written. 'airwar replay --verify' shows where."
    return ""


def damaged(logged: Source, line: int, kind: str, how: str) -> InputError:
    message = f"this {quote(kind)} line is damaged: {how}. Restore the file, or run again."
    return InputError(message, Origin(str(logged.path), line))
