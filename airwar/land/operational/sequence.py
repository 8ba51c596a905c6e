"""L1: the order of play. Each side moves, attacks and advances, and then it is the other's turn."""

from collections.abc import Sequence
from functools import partial
from typing import Any

from airwar.core.hexmap import read_rows
from airwar.core.journal import Journal
from airwar.land.match import Dice, IllegalOrder
from airwar.land.operational import victory
from airwar.land.operational.board import Board
from airwar.land.operational.combat import advances, fight, settle_the_obvious
from airwar.land.operational.engagements import check_complete, contacts, must_leave
from airwar.land.operational.grid import cells, has
from airwar.land.operational.movement import stopping_places
from airwar.land.operational.parts.catalogue import parts_of
from airwar.land.operational.parts.free_set_up import FreeSetUp
from airwar.land.operational.parts.weather import Weather
from airwar.land.operational.pieces import names
from airwar.land.operational.position import Position

_SPILL_HEXES = 2


def set_up(board: Board, dice: Dice, journal: Journal) -> Position:
    position = Position(board, parts_of(board), journal, side=board.sides[0])
    position.log("board", **_picture(board))
    _log_turn(position)
    for name, cell in board.places.items():
        if owner := board.scenario.places[name].owner:
            position.owner[cell] = owner
            position.log("control", hex=board.labels[cell], side=owner)
    for piece in board.pieces:
        if piece.start is None:
            position.lost.add(piece)
        elif piece.turn > 1:
            position.awaited.add(piece)
        else:
            position.enter(piece, board.by_label[piece.start], "setup")
    position.choosers = {name for name, side in board.scenario.sides.items() if side.chooses}
    _open(position, dice, board.sides)
    return position


def _open(position: Position, dice: Dice, unplaced: Sequence[str]) -> None:
    """Let the next of these sides set up, if it may. Otherwise begin the first turn."""
    rule, weather = position.board.rules.free_set_up, position.parts.get(Weather)
    free = [side for side in unplaced if rule and side in rule.sides]
    position.side = (free or position.board.sides)[0]
    if free:
        _begin(position, "set-up")
    elif weather and weather.is_rolled(1):  # dice are rolled only in answer to an order
        _begin(position, "weather")
    else:
        _start_turn(position, dice)


def end_phase(position: Position, dice: Dice) -> None:
    if position.phase == "set-up":
        check_set_up(position)
        sides = position.board.sides
        _open(position, dice, sides[sides.index(position.side) + 1 :])
    elif position.phase == "weather":
        _start_turn(position, dice)
    elif position.phase == "move":
        check_moves(position)
        if contacts(position):
            _begin(position, "attack")
        else:
            position.phase = "attack"
            _battles(position, dice)
    elif position.phase == "attack":
        for piece in check_complete(position):
            position.eliminate(piece, "no legal attack")
        _battles(position, dice)
    else:
        _end_side(position, dice)


def check_set_up(position: Position) -> None:
    if part := position.parts.get(FreeSetUp):
        part.check(position)


def check_moves(position: Position) -> None:
    if stuck := names(must_leave(position)):
        raise IllegalOrder(f"L4: no legal attack is open to {stuck}. Move out of contact, or bring up help.")


def _battles(position: Position, dice: Dice) -> None:
    for part in position.parts.hooked["before_battles"]:
        part.before_battles(position, position.attacks)
    fight_on(position, dice)


def fight_on(position: Position, dice: Dice) -> None:
    """Roll the battles that are left, stopping at any that leaves a side a choice."""
    settle_the_obvious(position)
    while position.attacks and not position.undecided:
        fight(position, position.attacks.pop(0), dice)
    if position.undecided:
        position.phase = "choice"
    elif any(advances(position, piece) for piece in position.advances):
        _begin(position, "advance")
    else:
        _end_side(position, dice)


def _begin(position: Position, phase: str) -> None:
    position.phase = phase
    position.log("phase", side=position.side, phase=phase)


def _log_turn(position: Position) -> None:
    calendar = position.board.scenario.calendar
    position.log("turn", turn=position.turn, label=calendar.label(position.turn) if calendar.start else "")


def _start_turn(position: Position, dice: Dice) -> None:
    for part in position.parts.hooked["start_turn"]:
        part.start_turn(position, dice)
    _start_side(position, dice)


def _start_side(position: Position, dice: Dice) -> None:
    _begin(position, "move")
    _reinforce(position)
    for part in position.parts.hooked["start_side"]:
        part.start_side(position, dice)


def _reinforce(position: Position) -> None:
    """At or near its hex; or at the nearest source if the enemy has that; or else in a later turn."""
    board = position.board
    for piece in board.pieces:
        due = piece in position.awaited and piece.side == position.side and piece.turn <= position.turn
        if not due or piece.start is None:
            continue
        start = board.by_label[piece.start]
        safe = board.land & ~position.zone(position.enemy) & ~position.held(position.enemy)
        near = board.flood(1 << start, safe, _SPILL_HEXES) if has(safe, start) else 0
        room = stopping_places(position, piece) & safe
        if choices := near & room or board.sources[piece.side] & room:
            position.enter(piece, min(cells(choices), key=partial(board.distance, start)), "reinforcement")


def _end_side(position: Position, dice: Dice) -> None:
    board = position.board
    for part in position.parts.hooked["end_side"]:
        part.end_side(position)
    position.moved, position.fought, position.advances = set(), set(), {}
    if board.scenario.victory.points:
        position.log("score", figures={f"{s}_points": victory.points(position, s) for s in board.sides})
    last_side = position.side == board.sides[1]
    if verdict := victory.after_turn(position):
        _finish(position, verdict)
    elif last_side and position.turn == board.scenario.calendar.turns:
        _finish(position, victory.at_the_end(position))
    elif last_side:
        position.side, position.turn = position.enemy, position.turn + 1
        _log_turn(position)
        _start_turn(position, dice)
    else:
        position.side = position.enemy
        _start_side(position, dice)


def _finish(position: Position, verdict: victory.Verdict) -> None:
    board, winner = position.board, verdict.winner
    position.phase = "over"
    outcome = "A draw" if winner == "draw" else f"{victory.title(board, winner)} victory"
    text = f"{outcome}, {board.scenario.calendar.label(position.turn)}: {verdict.reason}."
    figures = {f"{side}_places": position.held(side).bit_count() for side in board.sides}
    margin = victory.margin(position, winner)
    position.log("verdict", winner=winner, text=text, margin=margin, figures=figures)


def _picture(board: Board) -> dict[str, Any]:
    """The board as the journal describes it to the viewer."""
    chart, objectives = board.scenario.map, victory.objectives(board)
    return {
        "sides": list(board.sides),
        "rows": read_rows(chart.rows),
        "legend": dict(chart.legend),
        "places": [
            {"hex": board.labels[cell], "name": name, "objective": name in objectives}
            for name, cell in board.places.items()
        ],
        "rivers": [hexside.split("-") for river in chart.rivers.values() for hexside in river],
        "roads": [list(chain) for chain in chart.roads.values()],
        "railways": [list(chain) for chain in chart.railways.values()],
    }
