"""The figures by which the playtesters' claims are judged, read off an air game's events."""

import math
from collections import Counter
from dataclasses import dataclass
from itertools import pairwise
from typing import Any

from airwar import games
from airwar.core.journal import Event, Journal
from airwar.core.result import Table
from airwar.study.running.trials import Arm, Trial

YES_OR_NO = ("luftwaffe_wins", "north_falls", "any_works_falls")


@dataclass(frozen=True)
class Measured(Arm):
    tracks: bool = False
    """Keep each flight's path, which the time spent in the north needs."""

    def outcome(self, trial: Trial) -> games.Outcome:
        journal, scenario = Journal(self.tracks), games.as_drawn(self.scenario, trial.seed)
        games.game_of(scenario.kind).simulate(scenario, trial.seed, journal, self.players)
        return games.Outcome(measure(scenario, journal.events), Table(()))


def measure(scenario: Any, events: list[Event]) -> dict[str, float]:
    of: dict[str, list[Event]] = {}
    for event in events:
        of.setdefault(event["kind"], []).append(event)
    losses, line = of.get("loss", []), scenario.board_game.staff.north_from_lat
    lost = Counter(event["type"] for event in losses)
    flown, aircraft = Counter[str](), Counter[str]()
    for event in of.get("takeoff", []):
        flown[event["type"]] += event["aircraft"]
    for unit in scenario.units.values():
        aircraft[unit.type] += unit.aircraft
    for event in of["industry"]:
        aircraft.update(event["built"])

    def total(counts: Counter[str], side: str, fighters: bool) -> int:
        kinds = scenario.types.items()
        return sum(
            counts[n] for n, kind in kinds if kind.side == side and (kind.role == "fighter") == fighters
        )

    wrecked = [event["site"] for event in of.get("site", []) if event["state"] == "wrecked"]
    north = [name for name, place in scenario.places.items() if place.kind == "works" and place.lat >= line]
    left = aircraft - lost
    return {
        "luftwaffe_wins": float(events[-1]["winner"] == "luftwaffe"),
        "margin": events[-1]["margin"],
        "north_falls": float(all(city in wrecked for city in north)),
        "any_works_falls": float(bool(wrecked)),
        "ground_losses": sum(event["on_ground"] for event in losses),
        "bomber_loss_percent": 100
        * total(lost, "luftwaffe", False)
        / max(1, total(flown, "luftwaffe", False)),
        "fighter_exchange": total(lost, "luftwaffe", True) / max(1, total(lost, "raf", True)),
        "fighter_lead": total(left, "luftwaffe", True) - total(left, "raf", True),
        "probe_losses": sum(e["side"] != "raf" and str(e["raid"]).endswith("-probe") for e in losses),
    } | _time_north(of, line, scenario.board_game.turn_min)


def _time_north(of: dict[str, list[Event]], line: float, turn: float) -> dict[str, float]:
    """The longest that a German flight was north of a latitude: minutes, and turns that found it there."""
    spells: dict[int, list[tuple[float, float]]] = {
        event["flight"]: [] for event in of.get("takeoff", []) if event["side"] != "raf"
    }
    for move in of.get("move", []):
        for (began, lat, *_), (ended, to, *_) in pairwise(move["path"]) if move["flight"] in spells else ():
            if max(lat, to) > line:
                crossed = began + (ended - began) * (line - lat) / (to - lat) if min(lat, to) < line else None
                spell = (
                    crossed if crossed and lat < line else began,
                    crossed if crossed and to < line else ended,
                )
                spells[move["flight"]].append(spell)
    minutes = (math.fsum(end - start for start, end in flight) for flight in spells.values())
    turns = (sum(end // turn - start // turn for start, end in flight) for flight in spells.values())
    return {"north_min": round(max(minutes, default=0.0), 1), "north_turns": max(turns, default=0)}
