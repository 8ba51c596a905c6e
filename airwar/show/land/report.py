"""One land game on a page: the maps before and after, strength by turn, and how the fights went."""

from collections import Counter
from itertools import accumulate
from typing import Any

from matplotlib.ticker import MaxNLocator

from airwar.core.journal import Event, Logged
from airwar.core.result import Table
from airwar.core.tally import turns
from airwar.show import charts
from airwar.show.land.board import Board
from airwar.show.land.drawing import drawing, point
from airwar.show.land.events import checked, opening
from airwar.show.land.position import Position
from airwar.show.land.words import RESULTS, dice, heading, title
from airwar.show.opening import caveat
from airwar.show.page import render

_COLOURS = (charts.BLUE, charts.VERMILION)
Section = tuple[str, list[str], list[list[Any]], int]
"""A heading, and a table's headings, rows and number of text columns."""


def page(logged: Logged) -> str:
    events = checked(logged)
    board, series = Board(events[0]), turns(events)
    return render(
        "land_report.html",
        title=heading(logged),
        caveat=title(caveat(logged)),
        description=logged.header["scenario"].get("description", ""),
        verdict=next((event["text"] for event in events if event["kind"] == "verdict"), ""),
        dice=dice(logged.header["seed"], events),
        model=logged.header["model"],
        sides=list(map(title, board.sides)),
        colours=_COLOURS,
        map=drawing(board),
        maps=[("At the start", _stacks(events[: opening(events)])), ("At the end", _stacks(events))],
        chart=_chart(series, board.sides),
        tables=[
            _places(events, board),
            _battles(events),
            _fire(events),
            _by_turn(series),
            _losses(events, board),
        ],
    )


def _stacks(events: list[Event]) -> list[dict[str, Any]]:
    position = Position(events)
    return [
        {
            "x": round(point(place).real),
            "y": round(point(place).imag),
            "side": position.sides.index(stack[0].side),
            "count": len(stack),
            "units": ", ".join(f"{unit.id} {unit.label}" for unit in stack),
        }
        for place, stack in position.stacks().items()
    ]


def _chart(series: Table, sides: list[str]) -> str:
    numbers = [row["turn"] for row in series]
    with charts.figure() as figure:
        left, right = figure.subplots(1, 2)
        for side, colour, marker in zip(sides, _COLOURS, "so", strict=True):
            style = {"color": colour, "marker": marker, "markersize": 3.5, "label": title(side)}
            left.plot(numbers, [row[f"{side}_strength"] for row in series], **style)
            right.plot(numbers, list(accumulate(row[f"{side}_losses"] for row in series)), **style)
        for axes, name in ((left, "Strength on the map"), (right, "Strength lost so far")):
            axes.set(title=name, xlabel="turn", ylim=(0, None))
            axes.xaxis.set_major_locator(MaxNLocator(integer=True))
        left.legend()
        return charts.image(figure)


def _by_turn(series: Table) -> Section:
    columns = [name for name in series.columns if name != "label" or any(series.column(name))]
    headings = [title(name.replace("_", " ")).replace("Label", "Date") for name in columns]
    rows = [[row[name] for name in columns] for row in series]
    return "Turn by turn", headings, rows, 1 + ("label" in columns)


def _places(events: list[Event], board: Board) -> Section:
    first = Position(events[: opening(events)]).holders
    objectives = {place["hex"] for place in events[0].get("places", ()) if place.get("objective")}
    taken: dict[str, list[str]] = {place: [] for place in sorted(objectives)}
    holders = dict(first)
    for event in events[opening(events) :]:
        if (
            event["kind"] == "control"
            and event["hex"] in taken
            and event["side"] != holders.get(event["hex"])
        ):
            holders[event["hex"]] = event["side"]
            taken[event["hex"]].append(f"{title(event['side'] or 'neither side')} on turn {event['t']}")
    rows = [
        [board.where(p), title(first.get(p) or "nobody"), "; ".join(by) or "never"] for p, by in taken.items()
    ]
    return "Objectives", ["Place", "First held by", "Changed hands"], rows, 3


def _battles(events: list[Event]) -> Section:
    battles = [event for event in events if event["kind"] == "battle"]
    counts = Counter((e["side"], e["odds"], e["result"]) for e in battles)
    ranked = sorted(battles, key=lambda e: (e["side"], e["attack"] / max(e["defence"], 1e-9)))
    rows = [
        [title(side), odds, *(counts[side, odds, result] for result in RESULTS)]
        for side, odds in dict.fromkeys((e["side"], e["odds"]) for e in ranked)
    ]
    return "Battles by odds", ["Attacker", "Odds", *map(title, RESULTS.values())], rows, 2


def _fire(events: list[Event]) -> Section:
    counts = Counter((title(e["side"]), e["mode"], e["result"]) for e in events if e["kind"] == "fire")
    return "Fire", ["Side", "Kind", "Result", "Shots"], [[*key, counts[key]] for key in sorted(counts)], 3


def _losses(events: list[Event], board: Board) -> Section:
    rows = [
        [e["t"], title(e["side"]), e["unit"], e["hex"] and board.where(e["hex"]), e["cause"], e["strength"]]
        for e in events
        if e["kind"] == "loss"
    ]
    return "Units lost", ["Turn", "Side", "Unit", "Where", "Cause", "Strength"], rows, 5
