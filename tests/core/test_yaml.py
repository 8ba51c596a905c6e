"""YAML as people type it, from text to a checked model."""

from datetime import date, time

import pytest

from airwar.core.errors import InputError
from airwar.core.files.yamlfile import dump_yaml, parse_yaml
from airwar.core.schema import MAX_PROBLEMS, Amount, Count, Date, Model, Time, validate


class Entry(Model):
    name: str = ""
    rate: Amount = 0
    aircraft: Count = 0
    feint: bool = False
    time: Time | None = None
    date: Date | None = None
    parts: tuple["Entry", ...] = ()


def entry(text):
    return validate(Entry, parse_yaml(text, "f.yaml"))


def errors(text):
    with pytest.raises(InputError) as caught:
        entry(text)
    return [str(problem) for problem in caught.value.problems]


@pytest.mark.parametrize("text", ["13:30", "3:1", "0101", "NO", "on", "1e3", "0x10", "1940-08-13", ".nan"])
def test_text_is_never_guessed_at(text):
    assert entry(f"name: {text}").name == entry(dump_yaml({"name": text})).name == text


def test_numbers_and_switches_are_read_by_the_schema():
    assert entry("{rate: 1e-3, aircraft: 010, feint: yes}") == Entry(rate=0.001, aircraft=10, feint=True)


@pytest.mark.parametrize("text", ["13:30", "'13:30'", "1330", "13.30", "13:30:00", "1:30 PM", "1.30 p.m."])
def test_half_past_one(text):
    assert entry(f"time: {text}").time == time(13, 30)


def test_times_round_noon_and_midnight():
    times = [entry(f"time: {text}").time for text in ("12am", "12:15 pm", "0605", "6:05")]
    assert times == [time(0), time(12, 15), time(6, 5), time(6, 5)]


@pytest.mark.parametrize(
    "text",
    ["1940-08-13", "13 Aug 1940", "Tuesday, August 13th 1940", "13/8/40", "8/13/1940", "19400813", "14836"],
)
def test_eagle_day(text):
    assert entry(f"date: {text}").date == date(1940, 8, 13)


@pytest.mark.parametrize(
    ("line", "words"),
    [
        ("rate: -1", "'-1'"),
        ("rate: nan", "'nan'"),
        ("rate: .nan", "'.nan'"),
        ("rate: 1e999", "'1e999'"),
        ("rate:", "an empty value"),
        ("aircraft: 2.5", "whole number"),
        ("time: 25:00", "not a time of day"),
        ("time: 9", "not a time of day"),
        ("date: 1940-09-31", "not a date"),
        ("date: 01/09/1940", "ambiguous"),
        ("aircarft: 3", "Did you mean 'aircraft'?"),
        ("parts: [{nmae: a}]", "Did you mean 'name'?"),
        ("name: again", "duplicate key 'name', first given at f.yaml:1"),
        ("rate: !!python/name:math.pi", "is not allowed"),
        ("rate: *nowhere", "not defined"),
        ("\trate: 1", "Indent with spaces"),
        ("rate: \x07", "control character"),
        ("rate: \udcff", "control character"),
        ("--- {}", "second document"),
        ("[a]: 1", "plain text"),
    ],
    ids=ascii,
)
def test_an_error_gives_its_line_and_what_is_wrong(line, words):
    [error] = errors(f"name: first\n{line}\n")
    assert error.startswith("f.yaml:2: ") and words in error


def test_every_error_is_listed():
    found = errors("rate: -1\nparts:\n  - name: a\n  - aircraft: many\ntme: 1\n")
    assert sorted(error.split(": ")[0] for error in found) == ["f.yaml:1", "f.yaml:4", "f.yaml:5"]


def test_a_flood_of_errors_is_counted_not_printed():
    found = errors("parts:\n" + "- {rate: x}\n" * (MAX_PROBLEMS + 50))
    assert len(found) == MAX_PROBLEMS + 1 and found[-1] == "and 50 more."


def test_no_break_spaces_are_spaces():
    assert entry("parts:\n\xa0\xa0-\xa0name:\xa0Do\xa017").parts == (Entry(name="Do 17"),)


def test_anchors_and_merges_work():
    parts = entry("parts:\n- &a {name: a, aircraft: 3}\n- {<<: *a, name: b}\n").parts
    assert parts == (Entry(name="a", aircraft=3), Entry(name="b", aircraft=3))


TOO_MUCH = {
    "aliases of lists": "a0: &a0 [x]\n"
    + "".join(f"a{n + 1}: &a{n + 1} [{f'*a{n},' * 9}]\n" for n in range(12)),
    "aliases of long text": f"a: &a {'x' * 100_000}\nb: [{'*a,' * 1000}]",
    "nesting": "[" * 100 + "]" * 100,
    "nesting by aliases": "a0: &a0 [x]\n" + "".join(f"a{n + 1}: &a{n + 1} [*a{n}]\n" for n in range(50)),
    "an alias of itself": "&a [*a]",
}


@pytest.mark.parametrize("name", TOO_MUCH)
def test_a_small_file_cannot_grow_without_limit(name):
    with pytest.raises(InputError, match=r"more than|not defined"):
        parse_yaml(TOO_MUCH[name], "f.yaml")
