"""A land game's outcome, in short."""

from airwar.core.hexes import hex_name
from airwar.core.result import Result
from airwar.core.words import capital
from airwar.show.card import Card
from airwar.show.land.board import Board
from airwar.show.land.position import Position
from airwar.show.land.words import dice

_ROWS = {"units": "Units left", "strength": "Strength left", "losses": "Strength lost"}


def card(result: Result) -> Card:
    summary, board = result.summary, Board(result.events[0])
    name = result.header["scenario"].get("title") or summary["scenario"]
    heading = f"{name}, {dice(summary['seed'], result.events)}: {summary['turns']} turns"
    rows = [(label, *(summary[f"{side}_{key}"] for side in board.sides)) for key, label in _ROWS.items()]
    for kind, label in (("battle", "Attacks made"), ("fire", "Shots fired")):
        if by := [event["side"] for event in result.events if event["kind"] == kind]:
            rows.append((label, *map(by.count, board.sides)))
    holders, notes = Position(result.events).holders, []
    for side in board.sides:
        held = [board.names[place] for place in board.objectives if holders.get(hex_name(place)) == side]
        if held:
            notes.append(f"Objectives held by {capital(side)}: {', '.join(dict.fromkeys(held))}")
    return Card(heading, [summary["verdict"]], ("", *map(capital, board.sides)), rows, notes)
