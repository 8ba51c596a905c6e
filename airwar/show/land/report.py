"""One land game on a page: the maps before and after, strength by turn, and how the fights went."""

from collections import Counter
from itertools import accumulate
from typing import Any

from matplotlib.figure import Figure
from matplotlib.ticker import MaxNLocator

from airwar.core.hexes import hex_name
from airwar.core.journal import Event, Logged
from airwar.core.result import Table
from airwar.core.tally import turns
from airwar.core.words import capital
from airwar.show import charts
from airwar.show.land.board import Board
from airwar.show.land.drawing import drawing, point, shading
from airwar.show.land.events import checked, opening
from airwar.show.land.position import Position
from airwar.show.land.words import RESULTS, dice, heading
from airwar.show.opening import caveat
from airwar.show.page import render

_COLOURS = (charts.BLUE, charts.VERMILION)
_CHARTS = {"strength": "Strength on the map", "losses": "Strength lost so far"}
Section = tuple[str, list[str], list[list[Any]], int]
"""A heading, and a table's headings, rows and number of text columns."""


def page(logged: Logged) -> str:
    events = checked(logged)
    board, series = Board(events[0]), turns(events)
    positions = {"At the start": Position(events[: opening(events)]), "At the end": Position(events)}
    images = [(_CHARTS[name], charts.image(_chart(name, series, board.sides))) for name in _CHARTS]
    fights = _battles(events), _fire(events)
    return render(
        "land_report.html",
        title=heading(logged),
        caveat=capital(caveat(logged)),
        description=logged.header["scenario"].get("description", ""),
        verdict=next((event["text"] for event in events if event["kind"] == "verdict"), ""),
        dice=dice(logged.header["seed"], events),
        model=logged.header["model"],
        sides=list(map(capital, board.sides)),
        colours=_COLOURS,
        map=drawing(board),
        maps=[(when, shading(board, position), _stacks(position)) for when, position in positions.items()],
        charts=images,
        tables=[_places(events, board), *fights, _by_turn(series), _losses(events, board)],
    )


def figures(logged: Logged) -> dict[str, Figure]:
    """The report's charts: each side's `strength` on the map, and its `losses` so far, turn by turn."""
    events = checked(logged)
    series, sides = turns(events), events[0]["sides"]
    return {name: _chart(name, series, sides) for name in _CHARTS}


def _stacks(position: Position) -> list[dict[str, Any]]:
    stacks = []
    for place, stack in position.stacks().items():
        x, y = round(point(place).real), round(point(place).imag)
        side = position.sides.index(stack[0].side)
        units = ", ".join(f"{unit.id} {unit.label}" for unit in stack)
        stacks.append({"x": x, "y": y, "side": side, "count": len(stack), "units": units})
    return stacks


def _chart(name: str, series: Table, sides: list[str]) -> Figure:
    """Narrow enough to be read on a phone."""
    with charts.figure(4.2, 3) as figure:
        axes = figure.subplots()
        for side, colour, marker in zip(sides, _COLOURS, "so", strict=True):
            values = [row[f"{side}_{name}"] for row in series]
            values = list(accumulate(values)) if name == "losses" else values
            axes.plot(series.column("turn"), values, color=colour, marker=marker, ms=3.5, label=capital(side))
        axes.set(title=_CHARTS[name], xlabel="turn", ylabel="strength points", ylim=(0, None))
        axes.xaxis.set_major_locator(MaxNLocator(integer=True, min_n_ticks=1))
        axes.legend()
        figure.draw_without_rendering()  # ticks take their style when first drawn, maybe outside this block
        return figure


def _by_turn(series: Table) -> Section:
    columns = [name for name in series.columns if name != "label" or any(series.column(name))]
    headings = [capital(name.replace("_", " ")).replace("Label", "Date") for name in columns]
    rows = [[row[name] for name in columns] for row in series]
    return "Turn by turn", headings, rows, 1 + ("label" in columns)


def _places(events: list[Event], board: Board) -> Section:
    first = Position(events[: opening(events)]).holders
    taken: dict[str, list[str]] = {place: [] for place in sorted(map(hex_name, board.objectives))}
    holders = dict(first)
    controls = (event for event in events[opening(events) :] if event["kind"] == "control")
    for event in controls:
        if event["hex"] in taken and event["side"] != holders.get(event["hex"]):
            holders[event["hex"]] = event["side"]
            taken[event["hex"]].append(f"{capital(event['side'] or 'neither side')} on turn {event['t']}")
    rows = [
        [board.where(p), capital(first.get(p) or "nobody"), "; ".join(by) or "never"]
        for p, by in taken.items()
    ]
    return "Objectives", ["Place", "First held by", "Changed hands"], rows, 3


def _battles(events: list[Event]) -> Section:
    battles = [event for event in events if event["kind"] == "battle"]
    counts = Counter((e["side"], e["odds"], e["result"]) for e in battles)
    ranked = sorted(battles, key=lambda e: (e["side"], e["attack"] / max(e["defence"], 1e-9)))
    rows = [
        [capital(side), odds, *(counts[side, odds, result] for result in RESULTS)]
        for side, odds in dict.fromkeys((e["side"], e["odds"]) for e in ranked)
    ]
    return "Battles by odds", ["Attacker", "Odds", *map(capital, RESULTS.values())], rows, 2


def _fire(events: list[Event]) -> Section:
    counts = Counter((capital(e["side"]), e["mode"], e["result"]) for e in events if e["kind"] == "fire")
    return "Fire", ["Side", "Kind", "Result", "Shots"], [[*key, counts[key]] for key in sorted(counts)], 3


def _losses(events: list[Event], board: Board) -> Section:
    rows = [
        [e["t"], capital(e["side"]), e["unit"], e["hex"] and board.where(e["hex"]), e["cause"], e["strength"]]
        for e in events
        if e["kind"] == "loss"
    ]
    return "Units lost", ["Turn", "Side", "Unit", "Where", "Cause", "Strength"], rows, 5
