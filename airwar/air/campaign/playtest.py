"""The figures by which the playtesters' claims are judged, read off a game's events."""

import math
from collections import Counter
from itertools import pairwise

from airwar.air.scenario import AirScenario
from airwar.events.air import Industry, Loss, Move, RaidOrdered, Record, SiteChanged, Takeoff, Verdict


def figures(scenario: AirScenario, events: list[Record]) -> dict[str, float]:
    attacker, game, verdict = scenario.sides.attacker.name, scenario.game_tables, events[-1]
    assert isinstance(verdict, Verdict)
    losses = [event for event in events if isinstance(event, Loss)]
    lost, flown, aircraft = Counter(loss.type for loss in losses), Counter[str](), Counter[str]()
    for unit in scenario.units.values():
        aircraft[unit.type] += unit.aircraft
    for event in events:
        if isinstance(event, Takeoff):
            flown[event.type] += event.aircraft
        elif isinstance(event, Industry):
            aircraft.update(event.built)

    def total(counts: Counter[str], defends: bool, fighters: bool) -> int:
        kinds = {name: kind for name, kind in scenario.types.items() if scenario.defends(kind) == defends}
        return sum(counts[name] for name, kind in kinds.items() if (kind.role == "fighter") == fighters)

    wrecked = [event.site for event in events if isinstance(event, SiteChanged) and event.state == "wrecked"]
    probes = {event.raid for event in events if isinstance(event, RaidOrdered) and event.purpose == "probe"}
    line, left = game.staff.north_from_lat, aircraft - lost
    north = [name for name, place in scenario.places.items() if place.kind == "works" and place.lat >= line]
    return {
        f"{attacker}_wins": float(verdict.winner == attacker),
        "margin": verdict.margin,
        "north_falls": float(all(city in wrecked for city in north)),
        "any_works_falls": float(bool(wrecked)),
        "ground_losses": sum(loss.on_ground for loss in losses),
        "bomber_loss_percent": 100 * total(lost, False, False) / max(1, total(flown, False, False)),
        "fighter_exchange": total(lost, False, True) / max(1, total(lost, True, True)),
        "fighter_lead": total(left, False, True) - total(left, True, True),
        "probe_losses": sum(loss.side == attacker and loss.raid in probes for loss in losses),
    } | _time_north(events, attacker, line, game.turn_min)


def _time_north(events: list[Record], side: str, line: float, turn: float) -> dict[str, float]:
    """The longest that a flight of one side was north of a latitude, in minutes and in turns."""
    spells: dict[int, list[tuple[float, float]]] = {}
    for event in events:
        if isinstance(event, Takeoff) and event.side == side:
            spells[event.flight] = []
        elif isinstance(event, Move) and event.flight in spells:
            for a, b in pairwise(event.path):
                if min(a.lat, b.lat) < line < max(a.lat, b.lat):
                    crossed = a.t + (b.t - a.t) * (line - a.lat) / (b.lat - a.lat)
                    spells[event.flight].append((crossed, b.t) if a.lat < line else (a.t, crossed))
                elif max(a.lat, b.lat) > line:
                    spells[event.flight].append((a.t, b.t))
    minutes = (math.fsum(end - start for start, end in flight) for flight in spells.values())
    turns = (sum(end // turn - start // turn for start, end in flight) for flight in spells.values())
    return {"north_min": round(max(minutes, default=0.0), 1), "north_turns": max(turns, default=0)}
