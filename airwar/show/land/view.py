"""The hex viewer, one page that needs no network, and the board on which a game is played."""

import base64
from collections.abc import Mapping
from typing import Any

from airwar.core.hexes import Hex, hex_name
from airwar.core.journal import Event, Logged
from airwar.core.words import capital
from airwar.show.land.board import Board
from airwar.show.land.drawing import drawing
from airwar.show.land.events import checked, opening
from airwar.show.land.position import contacts, is_told, known_to
from airwar.show.land.territory import ground, reach
from airwar.show.land.words import heading, sentence
from airwar.show.opening import caveat
from airwar.show.page import render

MAX_SIGHT_LINES = 1_000_000
_KEPT = ("t", "kind", "side", "unit", "hex", "type", "label", "name", "status", "path", "how", "areas")
_KEPT_OF_FIGHTS = ("attackers", "defenders", "hexes", "odds", "roll", "result", "from", "target", "mode")


def page(logged: Logged, side: str | None = None) -> str:
    """With a `side`, the page holds only what that side knows."""
    events = checked(logged)
    board = Board(events[0])
    data = {**_chart(board), "sight": _sight(board, board.visibility(events)), **story(events, board, side)}
    values = _frame(board, logged.header["scenario"], heading(logged))
    return render("land_view.html", **values, caveat=capital(caveat(logged)), known_to=side, data=data)


def playing_page(board: Board, scenario: Mapping[str, Any], orders: list[str]) -> str:
    """The empty board of a game in play. Its script asks the server for the rest."""
    values = _frame(board, scenario, scenario.get("title") or scenario["name"])
    return render("land_play.html", **values, orders=orders, data=_chart(board))


def story(events: list[Event], board: Board, side: str | None) -> dict[str, Any]:
    """The steps that the side knows of, and how many of them are the setting up."""

    def shown(part: list[Event]) -> list[Event]:
        return [event for event in known_to(part, side)[1:] if event["kind"] not in ("order", "score")]

    steps = [_step(event, board) for event in shown(events)]
    return {"opening": len(shown(events[: opening(events)])), "steps": steps}


def _frame(board: Board, scenario: Mapping[str, Any], name: str) -> dict[str, Any]:
    description, sides = scenario.get("description", ""), [(side, capital(side)) for side in board.sides]
    return {"title": name, "description": description, "sides": sides, "map": drawing(board)}


def _chart(board: Board) -> dict[str, Any]:
    return {
        "sides": board.sides,
        "fog": board.fog,
        "terrain": {hex_name(place): name for place, name in board.terrain.items()},
        "heights": {hex_name(place): height for place, height in board.heights.items()},
        "names": {hex_name(place): name for place, name in board.names.items()},
        "objectives": list(map(hex_name, board.objectives)),
        "ground": sorted(map(hex_name, ground(board))),
        "reach": reach(board),
    }


def _step(event: Event, board: Board) -> dict[str, Any]:
    step = {key: event[key] for key in (*_KEPT, *_KEPT_OF_FIGHTS) if key in event}
    step["text"] = sentence(event, board)
    if board.fog:
        step["told"] = [side for side in board.sides if is_told(event, side)]
    if event["kind"] == "knows":
        step["contacts"] = contacts(event, board.sides)
    return step


def _sight(board: Board, visibility: int) -> dict[str, Any] | None:
    """For each hex, a bit for each offset to its south and east. Sight is symmetric, so that is enough."""
    if not (relief := board.relief()):
        return None
    radius, hexes = 0, len(board.terrain)
    while radius < visibility and hexes * 3 * (radius + 1) * (radius + 2) // 2 <= MAX_SIGHT_LINES:
        radius += 1
    offsets = [offset for offset in Hex(0, 0).within(radius) if (offset.r, offset.q) > (0, 0)]
    seen = {}
    for place in board.terrain:
        clear = (relief.clear(place, Hex(place.q + q, place.r + r)) for q, r in offsets)
        bits = sum(1 << number for number, is_clear in enumerate(clear) if is_clear)
        seen[hex_name(place)] = base64.b64encode(bits.to_bytes(len(offsets) // 8 + 1, "little")).decode()
    return {"radius": radius, "offsets": offsets, "seen": seen}
