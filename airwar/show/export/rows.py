"""Any game's events as CSV: a row for each, and a column for each field."""

import msgspec

from airwar.core.errors import InputError
from airwar.core.files.output import csv_text
from airwar.core.journal import Event
from airwar.show.air import story
from airwar.show.air.extract import Extract

MAX_COLUMNS = 300


def text(extract: Extract) -> str:
    """Air events, each with its date and time and in words."""
    moment, sides = extract.campaign.moment, extract.campaign.sides
    rows = []
    for record, event in zip(extract.events, extract.written, strict=True):
        when, words = moment(record.t).isoformat(" ", "seconds"), story.sentence(record, sides)
        rows.append({"t": record.t, "when": when, "kind": event["kind"], "text": words, **event})
    return of_events(rows)


def of_events(events: list[Event]) -> str:
    """A list or a mapping stands in its cell as JSON."""
    columns = list(dict.fromkeys(key for event in events for key in event)) or ["t", "kind"]
    if len(columns) > MAX_COLUMNS:
        message = f"the events have over {MAX_COLUMNS} different fields. Name a journal that airwar wrote."
        raise InputError(message)
    return csv_text(columns, ({key: _flat(value) for key, value in event.items()} for event in events))


def _flat(value: object) -> object:
    return msgspec.json.encode(value).decode() if isinstance(value, list | dict) else value
