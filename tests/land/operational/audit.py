"""Checks on a whole game, made from its journal alone."""

from collections import Counter
from itertools import pairwise

from airwar.core.hexes import hex_name, parse_hex


def audit(scenario, events):
    """The game ends, nothing is made from nothing, no hex is overfull or shared, and L2 and L3 hold."""
    assert events[-1]["kind"] == "verdict"
    at, side_of, lost, entered = {}, {}, set(), set()
    credit, depots = Counter(), {side: set() for side in scenario.sides}
    fighters = {name for name, unit in scenario.units.items() if unit.type not in ("leader", "supply")}
    lost |= {name for name, unit in scenario.units.items() if unit.hex is None}
    for event in events:
        kind, name, side = event["kind"], event.get("unit"), event.get("side")
        if kind == "score":
            credit.update({key.removesuffix("_replacements"): n for key, n in event["figures"].items()})
        elif kind == "unit":
            assert name not in at, event
            if event["type"] == "supply":
                depots[side].add(name)
                if event["how"] in ("landing", "captured"):
                    assert len(depots[side]) <= scenario.rules.supply_units.sides[side].most, event
            elif event["how"] == "replacement":
                lost.remove(name)
                credit[side] -= event["strength"]
                assert credit[side] >= 0, event
            else:
                assert name not in entered, event
                assert name not in fighters or scenario.units[name].turn <= event["t"], event
            entered.add(name)
            at[name], side_of[name] = event["hex"], side
        elif kind == "move":
            assert at[name] == event["path"][0], event
            at[name] = event["path"][-1]
            if name in fighters and event.get("how") not in ("sea", "advance"):
                _check_path(scenario, event, {at[n] for n in fighters & set(at) if side_of[n] != side})
        elif kind in ("loss", "leave"):
            del at[name]
            depots[side].discard(name)
            lost |= {name} if kind == "loss" else set()
        elif kind == "battle":
            for attacker in event["attackers"]:
                assert all(_apart(at[attacker], at[foe]) == 1 for foe in event["defenders"]), event
        elif kind == "phase":
            stacks = Counter((at[n], side_of[n]) for n in fighters & set(at))
            assert len({place for place, _ in stacks}) == len(stacks), event
            assert all(count <= scenario.sides[side].stacking for (_, side), count in stacks.items()), event


def _apart(one, other):
    return parse_hex(one).distance(parse_hex(other))


def _check_path(scenario, event, enemy_hexes):
    path = [parse_hex(label) for label in event["path"]]
    assert all(one.distance(other) == 1 for one, other in pairwise(path)), event
    assert all(scenario.terrain[scenario.map.terrain[place]].passable for place in path), event
    zoned = [any(hex_name(near) in enemy_hexes for near in place.within(1)) for place in path]
    assert not any(zoned[1:-1]), event
    assert not (zoned[-1] and (event.get("how") or zoned[-2])), event
