"""Bad scenarios and bad saved states get located errors."""

import json
from pathlib import Path

import pytest

from airwar import games
from airwar.core.errors import InputError
from airwar.core.files.yamlfile import parse_yaml
from airwar.core.journal import Journal
from airwar.land.operational.game import GAME
from tests.land.operational.sandbox import Rolls

SMALL = """\
kind: operational
calendar: {turns: 3}
first: blue
sides: {blue: {supply: 0101, stacking: 1}, red: {supply: 0304}}
terrain: {clear: {}, sea: {passable: false}}
map:
  legend: {.: clear, w: sea}
  rows: |
    . . . w
     . . . .
    . . . .
  rivers: {Ouse: 0202-0203}
  roads: {High: 0201 0202}
places: {York: {hex: 0303, owner: red}}
units:
  A: {side: blue, factors: 7-10-4, hex: 0101}
  B: {side: blue, factors: 7-6, hex: 0201}
  X: {side: red, factors: 2-3-6, hex: 0303}
victory: {hold: {blue: {places: [York]}}}
"""
STATE = Path(__file__).parents[2] / "fixtures" / "operational-state-1.json"


def load(tmp_path, text):
    (path := tmp_path / "small.yaml").write_text(text)
    return games.load(path)


def test_0101_is_a_hex_and_3_colon_1_is_odds(tmp_path):
    columns = "1:6, 1:5, 1:4, 1:3, 1:2, 1:1, 2:1, 3:1, 4:1, 5:1, 6:1"
    table = f"results: {{columns: [{columns}], rows: {{1: [AE, AE, AE, AE, AE, AE, AE, EX, DE, DE, DE]}}}}"
    scenario = load(tmp_path, SMALL + table)
    assert scenario.units["A"].hex == "0101"
    assert scenario.results.spread(2)["EX"] == 1


@pytest.mark.parametrize("spelling", ["101", "A1", "a1", "'0101'"])
def test_other_spellings_of_a_hex(tmp_path, spelling):
    assert load(tmp_path, SMALL.replace("hex: 0101", f"hex: {spelling}")).units["A"].hex == "0101"


def test_a_legend_may_name_its_terrain_in_any_letter_case(tmp_path):
    assert load(tmp_path, SMALL.replace("w: sea", "w: Sea")).map.legend["w"] == "sea"


@pytest.mark.parametrize(
    ("old", "new", "line", "says"),
    [
        ("     . . . .", "     . . .", 6, "map row 2 has 3 hexes"),
        (". . . w", ". . . ?", 6, "holds '?'"),
        ("w: sea", "w: see", 7, "Did you mean 'sea'"),
        ("0202-0203", "0202-0204", 12, "not a hexside"),
        ("0201 0202", "0201 0203", 13, "don't touch"),
        ("7-10-4", "7/10/4", 16, "like 7-10-4"),
        ("hex: 0101", "hex: 0104", 16, "is sea"),
        ("hex: 0101", "hex: 0909", 16, "off the map"),
        ("hex: 0201", "hex: 0101", 17, "more than 1 units"),
        ("  B:", "  a:", 17, "ignore letter case"),
        ("  B:", "  2nd Corps:", 17, "one short word"),
        ("2-3-6, hex: 0303", "2-3-6, hex: 0101", 18, "both sides"),
        ("side: red", "side: rde", 18, "Did you mean 'red'"),
        ("[York]", "[Yrok]", 19, "Did you mean 'York'"),
        ("victory:", "rules: {isolaton: {}}\nvictory:", 19, "Did you mean 'isolation'"),
        ("victory:", "results: {columns: [1-1], rows: {1: [DE]}}\nvictory:", 19, "Give 1-6"),
    ],
)
def test_a_bad_scenario_is_located(tmp_path, old, new, line, says):
    with pytest.raises(InputError) as caught:
        load(tmp_path, SMALL.replace(old, new))
    problem = caught.value.problems[0]
    assert says in problem.message
    assert problem.origin.file.endswith("small.yaml")
    assert line <= problem.origin.line <= (10 if line == 6 else line)


@pytest.mark.parametrize(
    ("old", "new", "keys"),
    [
        ("terrain: {clear", "terain: {clear", {"terain", "terrain"}),
        ("{clear: {}, sea: {passable: false}}", "[clear, sea]", {"terrain"}),
        ("{York: {hex: 0303, owner: red}}", "York", {"places"}),
    ],
)
def test_the_names_of_a_broken_section_are_not_called_unknown(tmp_path, old, new, keys):
    with pytest.raises(InputError) as caught:
        load(tmp_path, SMALL.replace(old, new))
    assert {problem.message.partition(":")[0] for problem in caught.value.problems} == keys


def test_an_unknown_name_is_quoted_as_typed_beside_a_broken_section(tmp_path):
    text = SMALL.replace("{turns: 3}", "3").replace("side: red", "side: '{sections}'")
    with pytest.raises(InputError, match=r"(?s)calendar: '3' won't do.*unknown side '\{sections\}'"):
        load(tmp_path, text)


def restore(tmp_path, text):
    return GAME.restore(load(tmp_path, SMALL), parse_yaml(text, "save.json"), Rolls([1]), Journal())


def test_a_stored_state_opens_and_plays_on(tmp_path):
    match = restore(tmp_path, STATE.read_text())
    assert match.save() == json.loads(STATE.read_text())
    match.apply("end")
    assert "advance B 0303" in match.legal("blue")


@pytest.mark.parametrize(
    ("old", "new", "says"),
    [
        ('"turn": 1', '"turn": 9', "after the last"),
        ('"side": "blue"', '"side": "green"', "unknown side"),
        ('"phase": "attack"', '"phase": "move"', "can't be fighting"),
        ('"hex": "0101"', '"hex": "0104"', "unknown land hex"),
        ('"hex": "0101"', '"hex": "0302"', "stacking limit"),
        ('"hex": "0101"', '"hex": "0303"', "shares its hex"),
        ('"hex": "0302"', '"hex": "0301"', "not next to"),
        ('"A":', '"Z":', "unknown unit"),
        ('"moved"', '"lost"', "both on the map and off it"),
        ('"0303": "red"', '"0202": "red"', "unknown place"),
    ],
)
def test_a_bad_state_is_located(tmp_path, old, new, says):
    assert old in STATE.read_text()
    with pytest.raises(InputError, match=rf"save\.json:\d+: .*{says}"):
        restore(tmp_path, STATE.read_text().replace(old, new))
