"""The built-in commanders, and a user's own."""

import json
from collections import Counter
from statistics import mean

import pytest
from click.testing import CliRunner

from airwar import games
from airwar.air.command.commanders import ATTACKERS, DEFENDERS
from airwar.air.scenario.plan import RaidOrder
from airwar.air.world.orders import Scramble
from airwar.cli.main import main
from airwar.core.errors import InputError
from tests.air.game.board import BLOODLESS, board, play, raid, scenario, whole_game
from tests.air.small import assert_conserved, events, first, steady, where

GERMANS = [name for name in ATTACKERS if name != "plan"]
NO_SCOUTS = {"control.doctrine.scout_aircraft": 0}
PAIRINGS = [(german, [*DEFENDERS][n % len(DEFENDERS)]) for n, german in enumerate(GERMANS)]


def weeks(german, count=1, british="depth", **settings):
    loaded = board(days=7 * count, settings={"guns.policy": "decoys"} | settings)
    return games.run(loaded, 1, {"luftwaffe": german, "raf": british})


def written(result, week=1, label=""):
    orders = first(result, "orders", side="luftwaffe", week=week)["raids"]
    return [order for order in orders if order["id"].endswith(label)]


@pytest.mark.parametrize(("german", "british"), PAIRINGS)
def test_every_commander_plays_the_game_and_the_history(german, british):
    players = {"luftwaffe": german, "raf": british}
    history = games.load(steady(), {"end": "1940-08-15"})
    for loaded in (history,) if german == "offensive" else (board(days=14), history):
        result = games.run(loaded, 1, players)
        assert_conserved(result)
        assert events(result, "bombs") and events(result, "fight")
        assert games.outcome(loaded, 1, players).series == result.daily


@pytest.mark.parametrize(
    ("german", "kinds"),
    [
        ("ports", {"port"}),
        ("works", {"works"}),
        ("airfields", {"airfield"}),
        ("divided", {"port", "works", "airfield"}),
    ],
)
def test_each_german_opens_with_his_own_kind_of_target(german, kinds):
    places = scenario().places
    targets = [
        r["target"] for r in written(weeks(german)) if "bombers" in r and not r["id"].endswith("probe")
    ]
    assert {places[name].kind if name in places else "airfield" for name in targets} == kinds


def test_north_first_goes_further_north_than_works():
    def northern(german):
        return sum(scenario().places[r["target"]].lat > 53 for r in written(weeks(german), label="works"))

    assert northern("north-first") >= 6 > northern("works")


def test_engines_finds_the_engine_works_by_probing_and_goes_for_them():
    hidden = {"production.works.Merlin 1.place": "Yeovil", "production.works.Merlin 2.place": "Swindon"}
    result = weeks("engines", 2, "dowding", **hidden, **BLOODLESS, **{"board_game.works_points": 190})
    assert not {"Yeovil", "Swindon"} & {r["target"] for r in written(result, 1, "works")}
    assert {"Yeovil", "Swindon"} <= {r["target"] for r in written(result, 2, "works")}


def test_the_germans_use_sweeps_feints_dashes_and_fighter_bombers():
    labels = {row["raid"].rpartition("-")[2] for row in [*whole_game().raids, *weeks("works").raids]}
    assert labels >= {"sweep", "feint", "dash", "jabo", "probe"}


def test_sweeps_are_cut_back_when_last_weeks_found_nothing():
    result = weeks("north-first", 2, **{"control.doctrine.most_squadrons": 0})
    assert [len(written(result, week, "sweep")) for week in (1, 2)] == [3, 1]


def test_a_wrecked_city_is_not_attacked_again():
    result = whole_game()
    for wrecked in events(result, "site", state="wrecked"):
        later = [e for e in events(result, "orders", side="luftwaffe") if e["t"] > wrecked["t"]]
        assert all(r["target"] != wrecked["site"] for e in later for r in e["raids"] if "bombers" in r)
    assert events(result, "site", state="wrecked")


def test_reports_overclaim():
    claims = sum(event["claims"] for event in events(whole_game(), "raid_over"))
    assert claims == pytest.approx(3 * len(events(whole_game(), "loss", side="raf")), rel=0.1)


def test_the_true_losses_cannot_be_worked_out_from_the_claims():
    claims = {event["raid"]: event["claims"] for event in events(whole_game(), "raid_over")}
    ratios = [claims[row["raid"]] / row["raf_losses"] for row in whole_game().raids if row["raf_losses"] > 9]
    assert min(ratios) < 2.5 and max(ratios) > 3.5


def test_forward_fights_first_and_depth_refuses_the_south():
    def fights(british, target):
        return events(play(raid(target), raf=british, settings=BLOODLESS | NO_SCOUTS), "fight")

    assert fights("forward", "London") and not fights("depth", "London")
    assert where(fights("forward", "Preston")[0]).imag < -30 < 30 < where(fights("depth", "Preston")[0]).imag


@pytest.mark.parametrize("british", ["forward", "big-wing", "depth", "priority"])
@pytest.mark.parametrize("target", ["Southampton", "Swindon", "London", "Coventry"])
def test_unescorted_stukas_are_punished_anywhere(british, target):
    stukas = raid(target, bombers={"StG 1": 60})
    assert len(events(play(stukas, raf=british), "loss", side="luftwaffe", cause="fighter")) >= 10


@pytest.mark.parametrize("british", ["forward", "big-wing", "depth", "priority"])
@pytest.mark.parametrize("target", ["Southampton", "Portsmouth", "Rochester"])
def test_unescorted_stukas_are_punished_on_the_coast_even_by_the_shortest_way(british, target):
    stukas = raid(target, bombers={"Ju 87": 100}, rendezvous=None)
    assert len(events(play(stukas, raf=british), "loss", side="luftwaffe", cause="fighter")) >= 8


@pytest.mark.parametrize("target", ["Southampton", "Portsmouth", "Rochester"])
def test_depth_shoots_down_a_fifth_of_unescorted_stukas_even_after_an_escorted_raid(target):
    result = play(VAST, raid(target, bombers={"Ju 87": 100}, rendezvous=None, id="alone"), raf="depth")
    assert len(events(result, "loss", side="luftwaffe", cause="fighter", raid="alone")) >= 20


def test_a15_three_scouts_do_not_make_fighter_bombers_drop_their_bombs():
    def dropped(aircraft):
        class Few:
            def respond(self, table, plot):
                return [Scramble("Hurricanes 7", aircraft)] if plot.report == 1 else []

        result = play(raid("London", bombers={"ZG 26": 100}), raf=Few())
        assert events(result, "fight")
        return bool(events(result, "jettison"))

    assert (dropped(3), dropped(25)) == (False, True)


VAST = raid("London", time="08:00", bombers={"StG 1": 40}, escort={"JG 26": 140, "JG 52": 140})


def first_answer(*raids):
    result = play(*raids, raf="depth")
    return sum(o["aircraft"] for o in first(result, "scramble", raid=result.raids[-1]["raid"])["orders"])


def test_depth_meets_in_force_a_raid_that_he_can_match_and_only_scouts_a_vast_one():
    assert first_answer(VAST) == 3
    assert first_answer(VAST, raid("London", time="12:00", bombers={"StG 1": 60})) >= 60


def test_depth_gambles_against_a_vast_raid_after_an_unescorted_one_but_not_after_a_decoy():
    def after(stukas):
        bait = raid("London", time="12:00", bombers={"StG 1": stukas})
        return first_answer(VAST, bait, raid("London", time="16:00", bombers={"He 111": 300}))

    assert after(4) == 3 and after(60) > 60


def test_the_story_does_not_credit_a_whole_raid_to_one_unit():
    result = play(raid("London", bombers={"KG 1": 40, "KG 53": 40}), raf="forward")
    assert "80 aircraft, with the He 111s of KG" in result.story(result.raids[0]["raid"])


def test_a5_pilots_report_the_types_in_the_turn_that_they_meet_them():
    result = play(raid("London"), raf="depth")
    assert first(result, "plot", source="pilots")["t"] == first(result, "fight")["t"]


def test_the_germans_force_a_fighter_battle_and_escort_their_stukas():
    game = whole_game()
    by_fighters = Counter(event["type"] for event in events(game, "loss", cause="fighter"))
    assert 0.5 < by_fighters["Bf 109"] / (by_fighters["Hurricane"] + by_fighters["Spitfire"]) < 2
    assert by_fighters["Bf 109"] > 300
    raids = [row for seed in (1, 2, 3) for row in games.run(scenario(), seed).raids]  # a game has few sweeps
    sweeps = [row for row in raids if row["raid"].endswith("sweep")]
    assert mean(row["raf_losses"] > 3 for row in sweeps) > 0.5  # more than a scouting section
    raids = [order for week in events(game, "orders", side="luftwaffe") for order in week["raids"]]
    stukas = [r for r in raids if any(name.startswith("StG") for name in r.get("bombers", ()))]
    assert stukas and all("escort" in order for order in stukas)


def test_bf_110s_escort_raids_beyond_the_bf_109s_reach():
    north = [r for r in written(weeks("north-first"), label="works") if r["target"] == "Blackpool"]
    assert {scenario().units[name].type for r in north for name in r.get("escort", ())} == {"Bf 110"}


def test_depth_fights_in_the_south_once_nothing_else_stands():
    south = {f"production.works.{name}.place": "London" for name in scenario().production.works}
    assert events(play(raid("London"), raf="depth", settings=south), "fight")


def test_a_big_wing_arrives_later():
    def arrivals(british):
        result = play(raid("Preston", bombers={"KG 53": 40}), raf=british, settings=BLOODLESS)
        return list({fight["flight"]: fight["t"] for fight in reversed(events(result, "fight"))}.values())

    singly, wing = arrivals("forward"), arrivals("big-wing")
    assert mean(wing) > mean(singly) and max(Counter(wing).values()) >= 3


def test_priority_spends_less_on_other_types_while_a_ju_88_raid_is_coming():
    def sent(british):
        both = (
            raid("Blackpool", bombers={"KG 53": 30}, id="He"),
            raid("Preston", bombers={"KG 51": 30}, id="Ju"),
        )
        scrambles = events(play(*both, raf=british, settings=BLOODLESS | NO_SCOUTS), "scramble")
        return [
            sum(o["aircraft"] for o in next(s for s in scrambles if s["raid"] == r)["orders"])
            for r in ("Ju", "He")
        ]

    (ju, he), (usual_ju, usual_he) = sent("priority"), sent("depth")
    assert ju == pytest.approx(usual_ju, rel=0.2) and he < 0.7 * usual_he


def test_priority_hunts_bf_110s_even_in_the_south():
    def fights(british, unit):
        return events(play(raid("Swindon", bombers={unit: 40}), raf=british, settings=NO_SCOUTS), "fight")

    assert fights("priority", "ZG 26") and not fights("priority", "KG 53") and not fights("depth", "ZG 26")


def test_the_engine_works_are_hidden_afresh_in_each_game():
    hidings = {
        json.dumps(first(games.run(board(), n, {"raf": "depth"}), "orders")["works"]) for n in range(5)
    }
    assert len(hidings) > 2


class Raids:
    def __init__(self, orders):
        self.orders = lambda week: orders


class Builds:
    def orders(self, week):
        return [RaidOrder(date=week.dates[0], time="12:00", target="London", escort={"Bf 109": 5})]


@pytest.mark.parametrize(
    ("commander", "words"),
    [
        (Raids([raid("Lundon")]), "illegal order.*Did you mean 'London'"),
        (Raids([raid("Wissant")]), "illegal order.*is German. Choose from the British targets"),
        (Raids([raid(escort={"He 111": 5})]), "illegal order.*is no fighter"),
        (Raids("London"), "illegal order.*not a list"),
        (Builds(), "illegal order.*needs bombers"),
        (object(), "has no method orders"),
    ],
)
def test_an_illegal_german_order_is_explained(commander, words):
    with pytest.raises(InputError, match=words):
        games.run(board(), 1, {"luftwaffe": commander})


@pytest.mark.parametrize(
    ("deployment", "scramble", "words"),
    [
        ({"guns": {"London": {"heavy": 2000}}}, None, "the pool has 1279"),
        ({"guns": {"Wissant": {"light": 5}}}, None, "this field is German"),
        ({"guns": {}, "gun_policy": "even"}, None, "Keep one"),
        ({"moves": {"JG 26": "Digby"}}, None, "this unit is German"),
        ({"works": {"Merlin 1": "Dover"}}, None, "not one of the cities"),
        (None, Scramble("Spitfires 1", 500), "it has 28 ready"),
        (None, Scramble("Spitfires 1", 2.5), "Give a whole number"),
    ],
)
def test_an_illegal_british_order_is_explained(deployment, scramble, words):
    class Mistaken:
        def deploy(self, week):
            return deployment

        def respond(self, table, plot):
            return [scramble]

    with pytest.raises(InputError, match=f"illegal order.*{words}"):
        play(raid(), raf=Mistaken())


def test_a_users_commander_is_named_on_the_command_line_and_never_by_a_file(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.syspath_prepend(tmp_path)
    (tmp_path / "idle_staff.py").write_text("class Idle:\n    def orders(self, week):\n        return []\n")
    (tmp_path / "named.yaml").write_text("extends: zocchi-1968\nplayers: {luftwaffe: 'idle_staff:Idle'}\n")
    ran = CliRunner().invoke(main, ["run", "zocchi-1968", "--luftwaffe", "idle_staff:Idle", "--json"])
    assert json.loads(ran.stdout)["margin"] == 17
    refused = CliRunner().invoke(main, ["run", "named.yaml"])
    assert refused.exit_code == 2 and "can't name code" in refused.stderr


def test_the_german_time_of_attack_varies_from_day_to_day():
    hours = {event["t"] % 1440 // 60 for event in events(whole_game(), "bombs")}
    assert len(hours) >= 5
