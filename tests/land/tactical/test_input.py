import json
from pathlib import Path

import pytest

from airwar import games
from airwar.core.errors import InputError, Origin
from airwar.core.files.located import located
from airwar.core.journal import Journal
from airwar.land.match import IllegalOrder
from airwar.land.tactical.game import GAME
from tests.land.tactical.table import Loaded, Table

FIXTURE = Path(__file__).parents[2] / "fixtures" / "tactical-state-1.json"
FORCES = {"gun": "howitzers@0101", "eye": "observer@0110"}, {"b": "rifles@0120"}


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("units:\n  tank1: {hex: 9999}", "9999 is off the map"),
        ("units:\n  tank1: {hex: north}", "'north' is not a hex"),
        ("units:\n  tank1: {hex: 0113}", "in a river"),
        ("units:\n  tank1: {hex: 0305}", "vehicles keep to roads"),
        ("units:\n  tank1: {hex: null}", "Give one of hex and aboard"),
        ("units:\n  tank1: {type: tnak}", "Did you mean 'tank'"),
        ("units:\n  tank1: {side: green}", "unknown side 'green'"),
        ("units:\n  smg1: {aboard: tank1}", "not a transport"),
        ("units:\n  smg2: {aboard: track1}", "one unit only"),
        ("units:\n  bombs: {hex: 0101}", "no place on the map"),
        ("units:\n  e1: {side: attacker, type: tank, hex: 0101}", "name enemy contacts"),
        ("units:\n  my tank: {side: attacker, type: tank, hex: 0101}", "can't be typed"),
        ("units:\n  d-at: {hex: 0803}", "both sides start"),
        ("map:\n  heights: '012'", "Make it 15 by 26"),
        ("map:\n  heights: '0x'", "holds 'x'"),
        ("map:\n  legend: {w: wods}", "Did you mean 'woods'"),
        ("map:\n  roads: [[0101, 0120]]", "meets a river at 0113"),
        ("map:\n  roads: [[0101, 0190]]", "0190 is off the map"),
        ("objectives:\n  the bridge: {hex: 0817}", "another objective"),
        ("weapons:\n  rifle: {hits_on: null}", "need hits_on"),
        ("types:\n  tank: {defence_points: 0}", "won't do"),
        ("types:\n  tank: {move_inches: 9000}", "over 40 hexes"),
        ("rules:\n  fire_table: {columns: [1, 1, 2, 3, 4]}", "rising order"),
        ("players:\n  attacker: genius", "unknown player"),
        ("title: Long\nturns: 5000", "100"),
    ],
)
def test_a_bad_scenario_is_refused_with_its_line(tmp_path, text, words):
    path = tmp_path / "mine.yaml"
    path.write_text(f"extends: river-crossing\n{text}\n")
    with pytest.raises(InputError, match=words) as refused:
        games.load(path)
    assert refused.value.problems[0].origin in (Origin(str(path), 2), Origin(str(path), 3))


def test_a_legend_may_name_its_terrain_in_any_letter_case():
    assert games.load("river-crossing", {"map.legend.w": "Woods"}).map.legend["w"] == "woods"


@pytest.mark.parametrize(
    "order", ["", "mvoe eye 0111", "move eye", "move eye x", "watch gun -1", "end now", "x" * 9999]
)
def test_a_malformed_order_is_not_called_illegal(order):
    with pytest.raises(InputError) as refused:
        Table(*FORCES).do(order)
    assert not isinstance(refused.value, IllegalOrder)


def test_orders_take_any_case_commas_and_either_kind_of_label():
    assert Table(*FORCES).do("  MOVE Eye a11, 0112 ").at("eye") == "0111"


def restore(state):
    return GAME.restore(Table(*FORCES).scenario, located(state, Origin("game.json")), Loaded(), Journal())


def test_a_state_of_format_1_opens():
    view = restore(json.loads(FIXTURE.read_text())).view("red")
    assert (view.turn, view.ours, view.units["gun"].plotted) == (1, False, True)
    assert [(contact.name, contact.type) for contact in view.in_sight()] == [("e1", "rifles")]


@pytest.mark.parametrize(
    ("path", "value"),
    [
        ("format", 2),
        ("state.half", 400),
        ("state.phase", "tea"),
        ("state.claims", {}),
        ("state.holders", {"moon": "red"}),
        ("state.visibility_hexes", None),
        ("state.units.gun.hex", "9999"),
        ("state.units.gun.type", "tank"),
        ("state.units.eye.plot", "0120"),
        ("state.units.eye.aboard", "nobody"),
        ("state.units.eye.carried_inches", 99),
        ("state.units.b.hex", "0121"),
        ("state.units.b.colour", "red"),
        ("contacts", {"red": []}),
    ],
)
def test_a_damaged_state_is_refused(path, value):
    holder = state = json.loads(FIXTURE.read_text())
    *way, last = path.split(".")
    for key in way:
        holder = holder[key]
    holder[last] = value
    with pytest.raises(InputError, match=r"game\.json"):
        restore(state)
