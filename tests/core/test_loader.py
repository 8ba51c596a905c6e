"""`extends`, included files and `--set`."""

from datetime import date

import pytest

from airwar.cli.options import parse_settings
from airwar.core.errors import InputError
from airwar.core.files.located import locate
from airwar.core.loader import Reader, apply_settings, built_ins, find
from airwar.core.scenario import in_force
from airwar.core.schema import Model

BASE = """\
title: The base
guns: {scale: 1, pool: 9}
route: [Dover, Kenley]
units: {file: data/units.csv}
posterior: {guns.scale: [1, 2], guns.pool: [3, 4]}
"""
UNITS = "Name,aircraft\nI./JG 3,44\nI./JG 26,46\n"


class Unit(Model):
    joins: date
    factors: str


@pytest.fixture
def read(tmp_path):
    """Reads `mine.yaml`, beside a base scenario and any other files."""

    def reader(text="extends: base", *sets, files=None):
        everything = {"mine.yaml": text, "base.yaml": BASE, "data/units.csv": UNITS, **(files or {})}
        for name, content in everything.items():
            (tmp_path / name).parent.mkdir(exist_ok=True)
            (tmp_path / name).write_text(content)
        reading = Reader(lambda kind: dict[str, dict[str, Unit]] if kind == "dated" else None)
        data = reading.scenario(tmp_path / "mine.yaml")
        apply_settings(data, parse_settings(sets))
        if reading.problems:
            raise InputError(reading.problems)
        return data

    return reader


def test_a_scenario_states_only_what_differs(read):
    data = read("extends: base\nguns: {scale: 2}\nroute: [Deal]\nunits: {I./JG 3: null}\n")
    assert data["guns"] == {"scale": "2", "pool": "9"}
    assert data["route"] == ["Deal"]
    assert data["units"] == {"I./JG 26": {"aircraft": "46"}}
    assert data["name"] == "mine" and "title" not in data


def test_each_value_remembers_the_file_and_line_that_gave_it(read):
    data = read("extends: base\n\nguns: {scale: 2}\n", "route.0=Deal")
    paths = (["guns", "scale"], ["guns", "pool"], ["units", "I./JG 26", "aircraft"], ["route", 0])
    endings = ("mine.yaml:3", "base.yaml:2", "units.csv:3", "--set route.0")
    for path, ending in zip(paths, endings, strict=True):
        assert str(locate(data, path)).endswith(ending)


def test_an_included_path_starts_from_the_file_that_names_it(read):
    files = {"data/outer.yaml": "inner: {file: inner.txt}", "data/inner.txt": "..w\n"}
    assert read("map: {file: data/outer.yaml}", files=files)["map"] == {"inner": "..w\n"}


def test_an_included_table_keeps_its_dates_when_a_spreadsheet_respells_them(read):
    table = "name;joins;factors\na;18/08/1940;4-4-10\nb;01/09/1940;6/6/12\n"
    assert read("kind: dated\nunits: {file: u.csv}", files={"u.csv": table})["units"] == {
        "a": {"joins": "1940-08-18", "factors": "4-4-10"},
        "b": {"joins": "1940-09-01", "factors": "6/6/12"},
    }


def test_a_name_in_another_case_is_the_one_inherited(read):
    data = read("extends: base\nGuns: {scale: 2}\nunits: {i./jg 3: {aircraft: 1}, i./JG 26: null}")
    assert (data["units"], list(data["posterior"])) == ({"I./JG 3": {"aircraft": "1"}}, ["guns.pool"])


def test_a_whole_scenario_may_be_another_file(read):
    assert read("file: data/all.yaml", files={"data/all.yaml": "extends: base\na: {file: units.csv}"})[
        "a"
    ] == {
        "I./JG 3": {"aircraft": "44"},
        "I./JG 26": {"aircraft": "46"},
    }


def test_set_reaches_dotted_names_list_items_and_whole_blocks(read):
    data = read(
        "extends: base", "units.I./JG 3.aircraft=5", "route.1=13:30", "guns={a: [1]}", "units.I./JG 26=null"
    )
    assert data["units"] == {"I./JG 3": {"aircraft": "5"}}
    assert (data["route"], data["guns"]) == (["Dover", "13:30"], {"a": ["1"]})


def test_set_changes_one_use_of_an_alias_only(read):
    data = read("a: &same {n: 1}\nb: *same\n", "b.n=2")
    assert (data["a"], data["b"]) == ({"n": "1"}, {"n": "2"})


@pytest.mark.parametrize("how", [("extends: base\nguns: {scale: 5}",), ("extends: base", "guns.scale=5")])
def test_a_stated_value_is_no_longer_drawn_from_the_fit(read, how):
    assert list(read(*how)["posterior"]) == ["guns.pool"]


@pytest.mark.parametrize(
    ("setting", "words"),
    [
        ("guns.scale", "not KEY=VALUE"),
        ("=1", "not KEY=VALUE"),
        ("route.2=Deal", "no entry"),
        ("guns.scale.more=1", "no entry"),
        ("guns.scale=[1", "not valid YAML"),
        ("a." * 100 + "b=1", "deep"),
    ],
    ids=lambda text: text[:20],
)
def test_a_bad_setting_is_refused(read, setting, words):
    with pytest.raises(InputError, match=f"(?s)--set.*{words}"):
        read("extends: base", setting)


BAD = {
    "extends itself": ("extends: mine", {}, "cycle"),
    "a longer cycle": ("extends: b", {"b.yaml": "extends: mine.yaml"}, "mine.yaml -> b.yaml -> mine.yaml"),
    "a misspelt parent": ("extends: battle-of-brittain", {}, "mine.yaml:1: .*mean 'battle-of-britain'"),
    "two parents": ("extends: [a, b]", {}, "Give one name"),
    "includes itself": ("a: {file: mine.yaml}", {}, "cycle"),
    "a missing file": ("\na: {file: gone.csv}", {}, "mine.yaml:2: .*is not there"),
    "another kind of file": ("a: {file: a.py}", {"a.py": "x"}, "Name a .yaml"),
    "a row twice": ("a: {file: a.csv}", {"a.csv": UNITS + "I./JG 3,1\n"}, "a.csv:4: duplicate name"),
    "a row twice, in two cases": ("a: {file: a.csv}", {"a.csv": UNITS + "i./jg 3,1\n"}, "a.csv:4: duplicate"),
    "a nameless row": ("a: {file: a.csv}", {"a.csv": UNITS + ",1\n"}, "a.csv:4: this row has no name"),
    "a newer format": ("format: 2\nnovelty: 1", {}, "mine.yaml:1: format 2 is newer"),
    "a list": ("- a", {}, "block of 'key: value' lines"),
    "only a comment": ("# to do", {}, "block of 'key: value' lines"),
    "one text many times": (f"a: [{'{file: a.txt},' * 90}]", {"a.txt": "x" * 1_000_000}, "too large"),
}


@pytest.mark.parametrize("name", BAD)
def test_a_bad_file_is_refused(read, name):
    text, files, words = BAD[name]
    with pytest.raises(InputError, match=words):
        read(text, files=files)


def test_built_ins_are_found_by_name_in_any_case():
    assert find("Battle-of-Britain") == built_ins()["battle-of-britain"]


@pytest.mark.parametrize(
    ("turn", "value"), [(1, "first"), (2, "early"), (4, "early"), (5, "late"), (9, "late")]
)
def test_a_value_holds_from_its_turn_until_the_next_in_whatever_order_they_are_written(turn, value):
    assert in_force({5: "late", 2: "early"}, turn, "first") == value
