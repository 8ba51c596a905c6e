"""An air journal's lines as records, each checked as it is read."""

import re
from collections import deque
from collections.abc import Iterator

import msgspec

from airwar.core.errors import quote
from airwar.core.files.dates import FIRST_START, LAST_START
from airwar.core.journal import Event, Source
from airwar.events import air
from airwar.show.air.header import Header
from airwar.show.opening import damaged

Line = tuple[air.Record, Event]
"""A record, and all that was written on its line."""


class Unknown(air.Record):
    """Of a kind from later rules. It is exported with its raid or its day, and not told."""

    raid: object = None


def kind_of(event: air.Record) -> str:
    return str(event.__struct_config__.tag)


def checked(source: Source) -> None:
    deque(lines(source, header(source)), maxlen=0)


def header(source: Source) -> Header:
    try:
        return msgspec.convert(source.header, Header)
    except msgspec.ValidationError as error:
        raise damaged(source, 1, "header", str(error)) from None


def lines(source: Source, header: Header) -> Iterator[Line]:
    """The first is `begin`, and raids and flights start before they act."""
    named = {"defender": header.scenario.sides.defender.name, "attacker": header.scenario.sides.attacker.name}
    sides, reader = list(named.values()), None
    raids: set[str | None] = {None}
    flights: set[int] = set()
    for number, event in enumerate(source.events, 2):
        if not reader and event["kind"] != "begin":
            break
        fault = ""
        try:
            reader = reader or air.Reader(event)
            if not (record := reader.read(event)):
                record = msgspec.convert({"t": event["t"], "raid": event.get("raid")}, Unknown)
        except msgspec.ValidationError as error:
            how = re.sub("(?<=[`.])(defender|attacker)", lambda role: named[role[0]], str(error))
            raise damaged(source, number, event["kind"], how) from None
        if type(record) is air.Move:
            fault = "" if record.flight in flights else f"flight {record.flight} never took off"
        elif type(record) is air.Takeoff:
            flights.add(record.flight)
        elif type(record) is air.RaidOrdered:
            raids.add(record.raid)
        elif type(record) is air.Loss and record.raid not in raids:
            fault = f"there is no raid {quote(record.raid)} before it"
        elif type(record) is air.Begin and not FIRST_START <= record.start <= LAST_START:
            fault = f"its start is not between {FIRST_START} and {LAST_START}"
        elif type(record) is air.Begin and sides != [reader.sides.defender, reader.sides.attacker]:
            fault = f"its sides are not the header's, {' and '.join(map(quote, sides))}"
        if (side := getattr(record, "side", sides[0])) not in sides:
            fault = f"there is no side {quote(side)}"
        if fault:
            raise damaged(source, number, event["kind"], fault)
        yield record, event
    if not reader:
        raise damaged(source, 2, "begin", "it is missing")
