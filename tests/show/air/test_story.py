"""How a raid's ending, its bombs and a unit's move are put into words."""

import re

import pytest

import airwar
from airwar.events import air
from airwar.show.air import story
from airwar.show.sides import Sides
from tests.air.small import fly, raid
from tests.show.air import small_war
from tests.show.air.sample import printed
from tests.show.air.test_view import data_of, told


def replayed(folder, name):
    return " ".join(line["text"] for line in printed("replay", folder, "--raid", name)["timeline"])


@pytest.mark.parametrize(
    ("outcome", "flown", "words"),
    [("wiped_out", 2, "wiped out"), ("turned_back", 2, "wiped out"), ("turned_back", 3, "turned back")],
)
def test_a_raid_that_lost_every_bomber_was_wiped_out(tmp_path, outcome, flown, words):
    events = [event for event in small_war.events() if event["kind"] != "bombs"]
    next(e for e in events if e["kind"] == "takeoff")["aircraft"] = flown
    next(e for e in events if e["kind"] == "raid_over")["outcome"] = outcome
    data = data_of(small_war.write(tmp_path, happenings=events))
    for text in (replayed(tmp_path, "first"), data["raids"][0]["outcome"], told(data, "luftwaffe")):
        assert words in text


def test_a_landing_says_that_it_leaves_out_damaged_aircraft():
    result = fly(raid(bombers={"He 111": 60}), settings={"combat.destroyed_share": 0})
    hurt = {event["flight"] for event in result.events if event["kind"] == "damaged"}
    assert result.story(result.raids[0]["raid"]).count("undamaged aircraft") == len(hurt) > 0


@pytest.mark.parametrize(("kind", "damage"), [("city", 0.06), ("port", 0.004)])
def test_a_share_that_means_nothing_gives_way_to_tonnes(tmp_path, kind, damage):
    events = small_war.events()
    next(e for e in events if e["kind"] == "bombs").update(site="London", tonnes=174, damage=damage)
    head = small_war.header(places={"London": {"lat": 51.5, "lon": -0.1, "kind": kind}})
    data = data_of(small_war.write(tmp_path, head, events))
    for text in (replayed(tmp_path, "first"), told(data, "truth"), told(data, "luftwaffe")):
        assert "174.0 tonnes" in text and "%" not in text
    assert "London is heavily bombed." in told(data, "raf") and "%" not in told(data, "raf")


@pytest.mark.parametrize(
    ("reason", "words"),
    [
        ("145 to Drem", "moves to Drem."),
        ("Hurricanes to East Lothian", "moves to Drem."),
        ("sent north to rest", "moves to Drem: sent north to rest."),
        ("Drem can take it again", "returns to Drem, which can take it again."),
    ],
)
def test_a_move_is_not_told_twice(reason, words):
    move = air.Transfer("145 Squadron", "Drem", None, True, reason)
    assert story.sentence(move, Sides()) == f"145 Squadron {words}"


@pytest.mark.parametrize(("chance", "told_of"), [(0, False), (1, True)])
def test_guns_on_the_way_are_told_only_if_they_hit(chance, told_of):
    guns = {"guns.sites": {"Dover": {"heavy": 8}, "Detling": {"heavy": 8}}, "guns.heavy_hits_per_gun": chance}
    result = fly(
        raid("Detling", rendezvous="Wissant", route=["Dover"]), settings=guns | {"guns.route_share": 1}
    )
    words = result.story(result.raids[0]["raid"])
    assert "The guns at Detling" in words and ("The guns at Dover" in words) == told_of


def test_bombs_that_miss_are_not_credited_with_earlier_damage():
    missed = air.Bombs("first", "Hawkinge", "level", 5, 3.8, 0.0, 0.4, 51.1, 1.2, "near Hawkinge")
    assert "%" not in story.sentence(missed, Sides())


def test_a_raid_that_hugs_the_ground_is_not_plotted_at_0_ft():
    result = fly(raid("Kenley", attack="low", height_ft=100), settings={"radar.height_error_ft": 0})
    assert "at low level" in result.story(result.raids[0]["raid"])


def test_two_flights_of_one_squadron_are_told_apart(tmp_path):
    events = small_war.events()
    at = next(n for n, e in enumerate(events) if e["kind"] == "fight")
    takeoff = next(e for e in events if e["kind"] == "takeoff" and e["flight"] == events[at]["flight"])
    events[at + 1 : at + 1] = [takeoff | {"flight": 99, "t": events[at]["t"]}, events[at] | {"flight": 99}]
    small_war.write(tmp_path, happenings=events)
    assert replayed(tmp_path, "first").count(f"Another flight of {takeoff['unit']}") == 1


def test_fighter_bombers_are_told_as_such_and_drop_no_bombs_after_bombing():
    result = airwar.run(airwar.load("whole-battle", {"start": "1940-10-20", "end": "1940-10-29"}), seed=1)
    stories = [result.story(row["raid"]) for row in result.raids]
    assert any("fights the fighter-bombers" in words for words in stories)
    assert not any(re.search(r"fights the bombers, \d+ Bf", words) for words in stories)
    after_bombing = [words.partition(" on target.")[2] for words in stories]
    assert any("broken up" in words for words in after_bombing)
    assert not any("dropped its bombs" in words for words in after_bombing)


def test_a_second_pass_and_a_second_flight_that_turns_back_are_told_as_such(tmp_path):
    events = small_war.events()
    at = next(n for n, e in enumerate(events) if e["kind"] == "fight")
    fight = events[at]
    abort = {"kind": "abort", "side": "raf", "code": "fuel", "reason": ""}
    abort |= {key: fight[key] for key in ("t", "raid", "unit")}
    events[at + 1 : at + 1] = [fight, abort | {"flight": fight["flight"]}, abort | {"flight": 99}]
    small_war.write(tmp_path, happenings=events)
    words = replayed(tmp_path, "first")
    assert words.count("again fights") == 1
    assert words.count(f"Another flight of {fight['unit']} turns back") == 1


@pytest.mark.parametrize("feint", [False, True])
def test_the_bombers_of_a_feint_do_not_take_off_to_attack(feint):
    result = fly(raid(feint=feint))
    assert (" to attack." in result.story(result.raids[0]["raid"])) != feint
