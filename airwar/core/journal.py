"""The journal: a header, one event a line, and an end record, as gzipped JSON lines.

Events are plain dictionaries, so reading one never needs the simulation that wrote it.
"""

import gzip
import hashlib
import io
import zlib
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import msgspec

from airwar.core.errors import InputError, Origin
from airwar.core.formats import json_object, refuse_newer

FORMAT = 1
FILE_NAME = "journal.jsonl.gz"
MAX_BYTES = 1_000_000_000
MAX_FORESEEN_BYTES = MAX_BYTES // 2
"""What a scenario may be expected to write, leaving room for the estimate to be wrong."""
MAX_LINE_BYTES = 32_000_000
MAX_EVENTS = 8_000_000
MAX_FLIGHT = 100_000
MAX_PACKING = 100  # real journals unpack to about 6 times their size

Event = dict[str, Any]


class Journal:
    """Events as they happen. Without `detail`, a game may leave out those that no summary needs."""

    def __init__(self, detail: bool = True) -> None:
        self.detail = detail
        self.events: list[Event] = []

    def log(self, t: float, kind: str, /, **fields: Any) -> None:
        self.events.append({"t": round(t, 2), "kind": kind, **fields})


def encode(header: Event, events: list[Event]) -> tuple[bytes, str]:
    """The file's bytes, and the SHA-256 of its header and event lines."""
    body = msgspec.json.Encoder().encode_lines([header, *events])
    digest = hashlib.sha256(body).hexdigest()
    end = {"t": events[-1]["t"] if events else 0, "kind": "end", "events": len(events), "digest": digest}
    packed = io.BytesIO()
    with gzip.GzipFile(fileobj=packed, mode="wb", compresslevel=1, mtime=0) as file:
        file.write(body)  # not gzip.compress, whose header differs between versions of Python
        file.write(last := msgspec.json.encode(end) + b"\n")
    if len(events) > MAX_EVENTS or len(body) + len(last) > _most_bytes(packed.tell()):
        raise InputError(
            f"this game's journal, of {len(events):,} events and {len(body) // 10**6} MB, is too large to be "
            "read again. Play fewer days, or use 'airwar batch', which keeps no journals."
        )
    return packed.getvalue(), digest


def _most_bytes(packed: int) -> int:
    return min(MAX_BYTES, MAX_LINE_BYTES + MAX_PACKING * packed)


@dataclass(frozen=True)
class Logged:
    """A journal read back. Event `i` stands on line `i + 2`."""

    path: Path
    header: Event
    events: list[Event]
    end: Event | None
    """None if the file was cut short."""
    digest: str
    """Of the lines as read; it differs from the end record's if one was edited."""

    @property
    def count(self) -> int:
        return len(self.events)


class Stream:
    """A journal whose `events` are read one by one, and once, up to the last whole one.

    `count`, `end` and `digest` are those of a `Logged` by the time that `ended` is called.
    """

    def __init__(self, path: Path, ended: Callable[["Stream"], None] = lambda stream: None) -> None:
        self.path = path = path / FILE_NAME if path.is_dir() else path
        if not path.is_file():
            raise InputError("no journal here. Name a folder that 'airwar run' wrote.", Origin(str(path)))
        lines = _lines(path)
        first = next(lines, b"")
        self.header = _header(json_object(first), path)
        self.count, self.digest = 0, ""
        self.end: Event | None = None
        self.events = self._events(first, lines, ended)

    def _events(
        self, first: bytes, lines: Iterator[bytes], ended: Callable[["Stream"], None]
    ) -> Iterator[Event]:
        path, digest = str(self.path), hashlib.sha256(first + b"\n")
        for number, line in enumerate(lines, 2):
            if self.end:
                raise InputError("lines follow the end record. Remove them.", Origin(path, number))
            event = json_object(line)
            if not (event and isinstance(event.get("kind"), str) and isinstance(event.get("t"), int | float)):
                message = "this line is not an event with 't' and 'kind'. Restore the file, or run again."
                raise InputError(message, Origin(path, number))
            if event["kind"] == "end":
                self.end = event
                continue
            if self.count >= MAX_EVENTS:
                raise InputError(f"more than {MAX_EVENTS:,} events. Run a shorter game.", Origin(path))
            digest.update(line + b"\n")
            self.count += 1
            yield event
        self.digest = digest.hexdigest()
        ended(self)


Source = Logged | Stream


def read_journal(path: Path) -> Logged:
    """Read the whole of a journal, or of the one in a run's folder."""
    stream = Stream(path)
    events = list(stream.events)
    return Logged(stream.path, stream.header, events, stream.end, stream.digest)


def _header(header: Event | None, path: Path) -> Event:
    origin = Origin(str(path), 1)
    refuse_newer(header and header.get("format"), FORMAT, origin, "journal")
    shape = {"format": int, "game": str, "model": str, "seed": int, "scenario": dict}
    if not header or not all(isinstance(header.get(key), kind) for key, kind in shape.items()):
        message = "this is not an airwar journal: it has no whole header. Name a run's folder."
        raise InputError(message, origin)
    return header


def _lines(path: Path) -> Iterator[bytes]:
    """Whole lines, unpacked a little at a time so that a bomb is refused before it fills memory."""
    origin, size, pending = Origin(str(path)), 0, bytearray()
    try:
        limit = _most_bytes(path.stat().st_size)
        with gzip.open(path) as file:
            while chunk := file.read1(1 << 16):
                size += len(chunk)
                if size > limit or len(pending) > MAX_LINE_BYTES:
                    raise InputError(
                        f"refused as a decompression bomb: it unpacks past the limit of {limit // 10**6} MB, "
                        f"or {MAX_LINE_BYTES // 10**6} MB a line. Name a journal that airwar wrote.",
                        origin,
                    )
                whole, newline, rest = chunk.rpartition(b"\n")
                if newline:
                    yield from bytes(pending + whole).split(b"\n")
                    pending.clear()
                pending += rest
    except EOFError:
        return
    except (gzip.BadGzipFile, zlib.error):
        what = "the journal's compressed data is damaged" if size else "this is not an airwar journal"
        raise InputError(f"{what}. Name the {FILE_NAME} that 'airwar run' wrote.", origin) from None
    except OSError as error:
        raise InputError(f"can't be read: {error.strerror}.", origin) from None
