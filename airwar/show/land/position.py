"""Where everything stands after some events, and which events a side is allowed to see."""

from dataclasses import dataclass

from airwar.core.hexes import Hex, parse_hex
from airwar.core.journal import Event

_PUBLIC = ("board", "turn", "phase", "control", "verdict")
_NEVER_TOLD = ("fire", "battle", "score")


def is_told(event: Event, side: str) -> bool:
    """Whether a side under fog learns of an event."""
    if event["kind"] in _PUBLIC and not event.get("secret"):
        return True
    return event["kind"] not in _NEVER_TOLD and event.get("side") in (side, None)


def known_to(events: list[Event], side: str | None) -> list[Event]:
    return [event for event in events if is_told(event, side)] if side and events[0].get("fog") else events


@dataclass
class Counter:
    id: str
    side: str
    hex: str
    type: str
    label: str
    name: str = ""
    status: str = ""


class Position:
    """With a `side`, under fog, the enemy's counters are only its contacts."""

    def __init__(self, events: list[Event], side: str | None = None) -> None:
        self.sides: list[str] = list(events[0]["sides"])
        self.side = side if events[0].get("fog") else None
        self.units: dict[str, Counter] = {}
        self.contacts: list[Counter] = []
        self.areas: list[Event] = []
        self.holders: dict[str, str | None] = {}
        for event in known_to(events, side):
            kind, unit = event["kind"], self.units.get(str(event.get("unit")))
            if kind == "unit":
                fields = {key: event[key] for key in ("side", "hex", "type", "label")}
                self.units[event["unit"]] = Counter(event["unit"], **fields, name=event.get("name", ""))
            elif kind == "move" and unit:
                unit.hex = event["path"][-1]
            elif kind == "state" and unit:
                unit.label, unit.status = event.get("label", unit.label), event.get("status", unit.status)
            elif kind in ("loss", "leave") and unit:
                del self.units[unit.id]
            elif kind == "control":
                self.holders[event["hex"]] = event["side"]
            elif kind == "knows" and event["side"] == self.side:
                self.contacts, self.areas = contacts(event, self.sides), event.get("areas", [])

    def counters(self) -> list[Counter]:
        return [*self.units.values(), *self.contacts]

    def stacks(self) -> dict[Hex, list[Counter]]:
        stacks: dict[Hex, list[Counter]] = {}
        for counter in self.counters():
            stacks.setdefault(parse_hex(counter.hex), []).append(counter)
        return stacks


def contacts(knows: Event, sides: list[str]) -> list[Counter]:
    enemy = sides[1 - sides.index(knows["side"])]
    counters = []
    for seen in knows["contacts"]:
        status = "last seen" if seen.get("stale") else ""
        counters.append(Counter(str(seen["id"]), enemy, seen["hex"], seen["type"], seen["label"], "", status))
    return counters
