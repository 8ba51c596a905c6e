"""The same seed gives the same journal, whatever else differs."""

import os
import subprocess
import sys

import numpy as np

from airwar import games
from tests.air.small import campaign, events, fly, raid, steady

BUSY = {"control.patrol_sorties_per_day": 200, "background.night_sorties": 500, "maintenance.share": 0.2}
RAIDS = [
    raid("Kenley", bombers={"Do 17": 30, "He 111": 30}, escort={"Bf 109": 40, "Bf 110": 20}),
    raid("Biggin Hill", bombers={"bombers": 40}, free_hunt={"Bf 109": 80}),
    raid("Dover"),
    raid("Dover", bombers={"Ju 87": 20}, attack="dive"),
]


def backwards(data):
    """Every mapping in the opposite order."""
    if isinstance(data, dict):
        return {key: backwards(data[key]) for key in reversed(data)}
    return [backwards(item) for item in data] if isinstance(data, list) else data


def story(result, name):
    """A raid's events, without the numbers that count the flights and plots of other raids."""
    counters = ("flight", "enemy_flight", "plot")
    own = [event for event in result.events if event.get("raid") == name]
    return [{key: value for key, value in event.items() if key not in counters} for event in own]


def test_a_seed_from_numpy_is_the_same_seed():
    day = games.load("battle-of-britain", {"end": "1940-08-13"})
    assert games.run(day, np.int64(3)).journal == games.run(day, 3).journal


def test_another_process_with_another_hash_seed_writes_the_same_bytes(battle, tmp_path):
    hash_seed = "2" if os.environ.get("PYTHONHASHSEED") == "1" else "1"
    command = [sys.executable, "-m", "airwar", "run", "--seed", "1", "--out", tmp_path / "there"]
    subprocess.run(command, env=os.environ | {"PYTHONHASHSEED": hash_seed}, check=True, capture_output=True)
    battle.save(tmp_path / "here")
    for file in (tmp_path / "here").iterdir():
        assert file.read_bytes() == (tmp_path / "there" / file.name).read_bytes(), file.name


def test_a_run_leaves_nothing_behind_for_the_next():
    scenario = campaign(*RAIDS, days=2, settings=BUSY)
    before = games.run(scenario, seed=5)
    games.run(campaign(*RAIDS, settings={"radar.range_scale": 0.3, "fuel.endurance_scale": 2}), seed=5)
    assert games.run(scenario, seed=6).events != before.events
    assert games.run(scenario, seed=5).journal == before.journal


def test_the_order_of_a_files_entries_favours_nobody():
    scenario = campaign(
        *RAIDS, days=9, settings=BUSY | {"guns.policy": "even", "production.engine_stock_weeks": 0}
    )
    mirrored = backwards(scenario.model_dump(mode="json"))
    mirrored["plan"]["raids"].reverse()
    assert games.run(games.load(steady(), mirrored)).events == games.run(scenario).events


def test_each_raid_has_its_own_luck():
    kent = raid("Kenley", id="kent", escort={"Bf 109": 40})
    tyne = raid("Newcastle", "08:00", id="tyne", bombers={"He 111": 30}, fleet="5")
    alone, together = fly(kent), fly(tyne, kent)
    assert events(together, "fight", raid="tyne") and events(alone, "loss", raid="kent")
    assert story(alone, "kent") == story(together, "kent")


def test_no_simulation_reads_the_record():
    invented = {"record": {"1940-08-13": {"raf_losses": 500, "luftwaffe_losses": 0}}}
    assert fly(*RAIDS).events == fly(*RAIDS, settings=invented).events
