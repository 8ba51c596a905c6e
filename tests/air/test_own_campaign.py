"""A campaign that extends `air-campaign` states only its own facts, and gets nothing of 1940."""

import json
import re
import shlex

import pytest
from click.testing import CliRunner

import airwar
from airwar import games
from airwar.cli.main import main
from airwar.core.errors import InputError, Origin

LEAST = """\
extends: air-campaign
start: 1941-06-01
end: 1941-06-02
map: {file: map.yaml}
victory: {threshold_fighters: 6}
airfields:
  Visby: {side: defence, role: sector, lat: 57.66, lon: 18.35, refuels_aircraft: 24}
  Ventspils: {side: enemy, role: bomber, lat: 57.36, lon: 21.54, refuels_aircraft: 60}
types:
  Falcon: {side: defence, role: fighter, cruise_mph: 210, max_mph: 340, climb_ft_per_min: 2200,
    ceiling_ft: 33000, endurance_min: 120, ammunition_s: 15, attack: 1, vulnerability: 1}
  Heron: {side: enemy, role: bomber, cruise_mph: 190, max_mph: 260, climb_ft_per_min: 800,
    ceiling_ft: 24000, endurance_min: 300, bomb_load_kg: 1000, attack: 1, vulnerability: 1}
units:
  Fighters: {type: Falcon, base: Visby, aircraft: 18, crews: 24}
  Raiders: {type: Heron, base: Ventspils, aircraft: 70, crews: 70}
plan:
  flown: true
  raids: [{date: 1941-06-01, time: 09:00, target: Visby, bombers: 40}]
"""
OF_1940 = re.compile(r"\braf\b|luftwaffe|german|brit|1940|fighter command|observer corps|dowding|bf 1", re.I)
ROMA = {"kind": "headquarters", "lat": 57.5, "lon": 18.45}
BUNGE = {"side": "defence", "role": "sector", "lat": 57.85, "lon": 19.03, "refuels_aircraft": 12}


@pytest.fixture(scope="module")
def least(tmp_path_factory):
    folder = tmp_path_factory.mktemp("own")
    words = shlex.split("map --box 56.5,17.5,58.3,22.5 --defender Sweden --attacker Latvia --out")
    assert CliRunner().invoke(main, [*words, str(folder / "map.yaml")]).exit_code == 0
    (folder / "least.yaml").write_text(LEAST)
    return folder / "least.yaml"


def test_the_least_campaign_runs_and_nothing_in_it_is_of_1940(least):
    assert airwar.check(least) == []
    result = airwar.run(airwar.load(least, {"guns.sites.Visby.heavy": 400}))
    assert result.summary["enemy_losses"] > 0
    scenario = airwar.load(least).model_dump(
        mode="json", exclude_defaults=True, exclude={"map": {"outlines"}}
    )
    assert OF_1940.findall(json.dumps([scenario, result.summary, result.events])) == []


@pytest.mark.parametrize("side", ["defence", "enemy"])
def test_it_is_played_to_the_end_on_either_side_without_a_board_game(least, side, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    words = ["play", str(least), "--side", side, "--out", "done"]
    played = CliRunner().invoke(main, words, input="draft\nfly\n")
    assert played.exit_code == 0 and "error" not in played.output, played.output
    assert len(airwar.open("done").raids) == 1
    (orders,) = tmp_path.glob("outputs/*.yaml")
    written = orders.read_text().replace("dowding, forward", "")  # the list of all the commanders
    assert OF_1940.findall(played.output + written) == []
    assert "wreck a works" not in played.output


def test_the_general_numbers_are_those_of_the_battle_without_its_fit(least):
    own, battle = airwar.load(least), airwar.load()
    assert (own.fuel, own.ground, own.bombing) == (battle.fuel, battle.ground, battle.bombing)
    assert not (own.posterior or own.parameters or own.record or own.usual or own.fitted_on)


def test_what_was_filled_in_is_stored(least):
    scenario = airwar.load(least, {"guns.sites.Visby": {"heavy": 8, "light": 3}})
    assert (scenario.guns.heavy_pool, scenario.guns.light_pool) == (8, 3)
    assert games.restore(scenario.model_dump(mode="json"), Origin("stored")) == scenario


def test_a_pool_that_is_given_still_limits_the_guns(least):
    with pytest.raises(InputError, match="8 heavy guns are placed, but the pool has 0"):
        airwar.load(least, {"guns.sites.Visby.heavy": 8, "guns.heavy_pool": 0})


@pytest.mark.parametrize(
    ("settings", "group", "headquarters"),
    [
        ({}, "1", "Visby"),
        ({"places.Roma": ROMA}, "1", "Roma"),
        ({"airfields.Bunge": BUNGE | {"group": "North"}}, "North", "Visby"),
        ({"places.Roma": ROMA, "control.groups.Island.headquarters": "Roma"}, "Island", "Roma"),
    ],
)
def test_one_group_needs_no_naming(least, settings, group, headquarters):
    scenario = airwar.load(least, settings)
    assert {name: g.headquarters for name, g in scenario.control.groups.items()} == {group: headquarters}
    assert (scenario.airfields["Visby"].group, scenario.airfields["Ventspils"].group) == (group, None)


@pytest.mark.parametrize(
    ("settings", "words"),
    [
        ({"control.groups": {name: {"headquarters": "Visby"} for name in "AB"}}, "this field has no group"),
        ({"airfields.Visby.role": "fighter"}, "has no sector station"),
        ({"sides.defender.ground": "island"}, r"map\.yaml:\d+: .*'home' is neither side's ground"),
        (
            {"victory.threshold_fighters": None},
            r"least\.yaml:5: victory.threshold_fighters: this is required",
        ),
        ({"fuel.reserve_min": None}, r"least\.yaml:1: fuel.reserve_min: this is required"),
    ],
)
def test_an_error_points_to_the_users_own_files(least, settings, words):
    with pytest.raises(InputError, match=words) as caught:
        airwar.load(least, settings)
    assert "None" not in str(caught.value)


@pytest.mark.parametrize(
    ("settings", "words"),
    [
        ({"places.Roma": ROMA | {"lon": -18.45}}, "lon -18.45 is off the map"),
        ({"maintenance.rotate_after_crews_lost": 4}, "no effect without maintenance.front_group"),
        ({"players.enemy": "offensive"}, "too few to escort 9 bombers"),
    ],
)
def test_a_likely_slip_is_warned_of(least, settings, words):
    (warning,) = airwar.check(least, settings)
    assert words in warning.message


@pytest.mark.parametrize(("escorts", "bombs"), [(60, False), (90, True)])
def test_an_offensive_is_warned_of_just_when_it_has_too_few_escorts_to_bomb(least, escorts, bombs):
    hawk = airwar.load(least).types["Falcon"].model_dump(mode="json") | {
        "side": "enemy",
        "endurance_min": 240,
    }
    escort = {"type": "Hawk", "base": "Ventspils", "aircraft": escorts, "crews": escorts}
    settings = {"types.Hawk": hawk, "units.Escort": escort, "players.enemy": "offensive"}
    assert any(airwar.run(airwar.load(least, settings)).raids.column("bombers")) == bombs
    assert bool(airwar.check(least, settings)) != bombs


@pytest.mark.parametrize("policy", ["even", "by-value", "sector-stations", "pivot", "decoys"])
def test_a16_a_policy_places_every_gun_though_there_are_no_works_or_pivot_bases(least, policy):
    settings = {"guns.policy": policy, "guns.heavy_pool": 7, "guns.light_pool": 5}
    placed = next(e for e in airwar.run(airwar.load(least, settings)).events if e["kind"] == "guns_placed")
    assert {name: list(guns) for name, guns in placed["sites"].items()} == {"Visby": [7, 5]}


def test_a_unit_that_is_removed_leaves_its_deliveries(least):
    spare = {"type": "Falcon", "base": "Visby", "aircraft": 6, "crews": 6}
    ship = {"date": "1941-06-01", "units": ["Spare", "Fighters"], "aircraft": 2}
    both = airwar.load(least, {"units.Spare": spare, "deliveries.Ship": ship})
    assert airwar.load(both, {"units.Spare": None}).deliveries["Ship"].units == ("Fighters",)


def test_a_fit_of_ones_own_needs_no_dates(least):
    assert not airwar.check(least, {"posterior": {"combat.return_fire": [0.01, 0.02]}})


def test_the_base_says_how_to_use_it(tmp_path):
    with pytest.raises(InputError, match="extends: air-campaign"):
        airwar.load("air-campaign")
    (tmp_path / "slip.yaml").write_text("extends: air-campain\n")
    with pytest.raises(InputError, match="Did you mean 'air-campaign'"):
        airwar.load(tmp_path / "slip.yaml")
