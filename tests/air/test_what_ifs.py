"""Retargeting a plan, and the what-ifs that ship."""

import pytest

import airwar
from airwar.air.campaign.schedule import schedule_of
from airwar.core.loader import BUILT_IN
from tests.air.small import events, flow, total


def raids(scenario):
    return [order for day in schedule_of(scenario).values() for _, order in day]


def bombers_sent(scenario):
    return sum(sum(order.bombers.values()) for order in raids(scenario))


def test_retargeting_takes_the_new_targets_in_turn_and_leaves_the_rest():
    planned = [
        {"date": "1940-08-13", "time": f"{hour}:00", "target": target, "bombers": bombers}
        for hour, target, bombers in [
            (12, "Kenley", 20),
            (8, "Manston", 20),
            (9, "Dover", 20),
            (10, "Kenley", 2),
            (11, "Detling", 20),
        ]
    ]
    change = {"away_from": ["airfield"], "to": ["Rye", "Poling"], "least_bombers": 9}
    scenario = airwar.load(settings={"plan.raids": planned, "plan.retarget": [change]})
    assert [order.target for order in raids(scenario)] == ["Rye", "Dover", "Kenley", "Poling", "Rye"]


def test_retargeting_onto_a_german_field_is_refused():
    with pytest.raises(airwar.InputError, match="'Wissant' is German"):
        airwar.load(settings={"plan.retarget": [{"away_from": ["city"], "to": ["Wissant"]}]})


def test_no_london_moves_the_big_raids_and_sends_as_many_bombers():
    history, what_if = airwar.load(), airwar.load("no-london")
    big = [order for order in raids(what_if) if sum(order.bombers.values()) >= 9]
    assert "London" in {order.target for order in raids(history)}
    assert "London" not in {order.target for order in big}
    assert bombers_sent(what_if) == bombers_sent(history)


def bombed(result, *sites):
    return len([event for event in events(result, "bombs") if event["site"] in sites])


def short_of_fuel(result):
    return len(events(result, "abort", side="luftwaffe", code="fuel"))


def rallied(result):
    return sum(
        bool(order["rally"]) for scramble in events(result, "scramble") for order in scramble["orders"]
    )


def guns_at_sector_stations(result):
    fields, placed = airwar.load().airfields, events(result, "guns_placed")[0]["sites"]
    return sum(sum(placed.get(name, ())) for name, field in fields.items() if field.role == "sector")


def bombed_fields(result):
    fields = airwar.load().airfields
    return sum(e["aircraft"] for e in events(result, "bombs") if e["site"] in fields)


def took_off_south_of_london(result):
    fields = airwar.load().airfields
    flights = [e for e in events(result, "takeoff", side="raf") if fields[e["field"]].group == "11"]
    return sum(fields[flight["field"]].lat < 51.45 for flight in flights)


RISES = {
    "airfields-only": bombed_fields,
    "early-airfields": bombed_fields,
    "early-start": lambda result: result.summary["luftwaffe_sorties"],
    "big-wings": rallied,
    "guns-on-sectors": guns_at_sector_stations,
    "merlin-works": lambda result: bombed(result, "Derby works", "Crewe works"),
    "radar-attacked": lambda result: bombed(result, *airwar.load().radar.stations),
}
FALLS = {
    "half-training": lambda result: sum(flow(result, "trained", "Hurricane")),
    "withdraw-north": took_off_south_of_london,
    "drop-tanks": short_of_fuel,
    "half-production": lambda result: (
        sum(result.daily.column("raf_built")) + total(result, "industry", "engines_built")
    ),
    "no-london": lambda result: sum(e["aircraft"] for e in events(result, "bombs") if "London" in e["site"]),
    "no-radar": lambda result: (
        len(events(result, "plot")) - len(events(result, "plot", source="Observer Corps"))
    ),
}


OF_1940 = [
    path.stem for path in BUILT_IN.glob("what-if/*.yaml") if "eighth-air-force" not in path.read_text()
]


@pytest.mark.parametrize("name", sorted(OF_1940))
def test_each_what_if_does_what_it_says(name):
    days = {"start": "1940-09-06", "end": "1940-09-07"}
    if name.startswith("early"):
        days = {"start": "1940-07-24", "end": "1940-07-25"}
    baseline = (
        "whole-battle"
        if "whole-battle" in (BUILT_IN / f"what-if/{name}.yaml").read_text()
        else "battle-of-britain"
    )
    history, what_if = (airwar.run(airwar.load(source, days)) for source in (baseline, name))
    measure, (less, more) = (
        (RISES[name], (history, what_if)) if name in RISES else (FALLS[name], (what_if, history))
    )
    assert 1.5 * measure(less) < measure(more)
