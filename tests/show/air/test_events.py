"""Whatever is done to one field of a journal, it is either refused with its line or shown."""

import copy
from dataclasses import replace

import pytest

from airwar.core.errors import InputError
from airwar.core.journal import read_journal
from airwar.show.air import figures, replay, report
from airwar.show.air.campaign import read_campaign
from airwar.show.air.events import checked
from airwar.show.air.extract import extract
from airwar.show.export import acmi, geojson, rows
from tests.show.air import sample

ABSENT = object()


def edits(logged, value):
    lines, seen = [logged.header, *logged.events], set()
    for number, line in enumerate(lines):
        for key in line:
            if key in ("kind", "format", "game", "model", "seed") or (line["kind"], key) in seen:
                continue
            seen.add((line["kind"], key))
            edited = copy.copy(lines)
            edited[number] = {k: v for k, v in (line | {key: value}).items() if v is not ABSENT}
            yield replace(logged, header=edited[0], events=edited[1:])


@pytest.mark.parametrize("value", [ABSENT, None, "", -1, 0, 1e300, [[]], {"a": []}])
def test_no_edit_raises_anything_but_a_located_error(tmp_path, monkeypatch, value):
    monkeypatch.setattr(figures, "every", lambda *arguments: {})  # drawing is slow
    refused = 0
    for logged in edits(read_journal(sample.write(tmp_path)), value):
        try:
            checked(logged)
        except InputError as error:
            assert error.problems[0].origin.line
            refused += 1
            continue
        campaign = read_campaign(logged)
        replay.data(logged)
        report.page(logged)
        for raid in campaign.raids:
            replay.data(logged, raid=raid)
        for raid in (None, *campaign.raids):
            part = extract(logged, raid, None, written=True)
            for writer in (acmi, geojson, rows):
                writer.text(part)
    assert refused
