"""A land game told in words."""

from collections import Counter
from itertools import groupby
from typing import Any

from airwar.core.errors import InputError, Origin, one_of, quote
from airwar.core.journal import Event, Logged
from airwar.core.words import capital
from airwar.show import terminal
from airwar.show.land.board import Board
from airwar.show.land.events import checked, opening
from airwar.show.land.position import known_to
from airwar.show.land.words import sentence

_DETAIL = ("order", "move", "state", "phase", "knows")
_COUNTED = {"move": "moves", "battle": "battles", "fire": "shots", "loss": "losses"}


def data(
    logged: Logged,
    turn: int | None = None,
    unit: str | None = None,
    side: str | None = None,
    listing: bool = False,
) -> dict[str, Any]:
    """The fights of the whole game, or all of one turn or unit; with a `side`, as that side saw it."""
    events = checked(logged)
    board = Board(events[0])
    head = {"scenario": logged.header["scenario"].get("name"), "seed": logged.header["seed"]}
    turns = {event["turn"]: event.get("label", "") for event in events if event["kind"] == "turn"}
    if side is not None:
        side = one_of("side", side, board.sides, Origin("--side"))
        events = known_to(events, side) if board.fog else [e for e in events if _concerns(e, side)]
    if unit is not None:
        unit = one_of("unit", unit, [e["unit"] for e in events if e["kind"] == "unit"], Origin("--unit"))
        events = [event for event in events if unit in _units(event)]
    if turn is not None:
        if turn not in turns:
            message = f"there is no turn {quote(turn)}. Give one from 1 to {max(turns, default=1)}."
            raise InputError(message, Origin("--turn"))
        events, turns = [event for event in events if event["t"] == turn], {turn: turns[turn]}
    if listing:
        counts = Counter((event["t"], event["kind"]) for event in events)
        rows = [
            {"turn": number, "label": label} | {name: counts[number, kind] for kind, name in _COUNTED.items()}
            for number, label in turns.items()
        ]
        return head | {"turns": rows}
    if turn is None and unit is None:
        events = _highlights(events, side)
    if board.fog and side is None:  # each side's notes only repeat what the umpire sees
        events = [event for event in events if not (event["kind"] == "note" and event.get("side"))]
    told = ({**event, "text": sentence(event, board)} for event in events)
    return head | {"events": [event for event in told if event["text"]]}


def show(told: dict[str, Any]) -> None:
    if "turns" in told:
        headings = ("turn", "label", *_COUNTED.values())
        terminal.table(headings, ([row[key] for key in headings] for row in told["turns"]), left=2)
        return
    for turn, group in groupby(told["events"], key=lambda event: event["t"]):
        events = list(group)
        terminal.say(next((e["text"] for e in events if e["kind"] == "turn"), f"Turn {turn}"), "bold")
        for event in events:
            if event["kind"] != "turn":
                terminal.say(capital(event["text"]) if event["kind"] == "verdict" else f"  {event['text']}")


def _highlights(events: list[Event], side: str | None) -> list[Event]:
    """Without the setting up and the moves."""
    start = opening(events)
    return [
        event
        for number, event in enumerate(events)
        if (number >= start or event["kind"] not in ("unit", "leave", "control"))
        and (event["kind"] not in _DETAIL or (event["kind"] == "knows" and side))
    ]


def _concerns(event: Event, side: str) -> bool:
    return event.get("side") in (side, None) or event["kind"] in ("battle", "control")


def _units(event: Event) -> list[Any]:
    fought = [*event["attackers"], *event["defenders"]] if event["kind"] == "battle" else []
    return [event.get("unit"), event.get("target"), *fought]
