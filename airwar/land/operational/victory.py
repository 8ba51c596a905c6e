"""L8: who has won, why, and by how much."""

from collections.abc import Iterator
from typing import NamedTuple

from airwar.core.words import listed
from airwar.land.operational.board import Board
from airwar.land.operational.position import Position

WIN_MARGIN = 100
SPARE_TURN = 10
"""Without it a side that holds out longer, and so has more to lose, would seem to have done worse."""


class Verdict(NamedTuple):
    winner: str
    reason: str


def title(board: Board, side: str) -> str:
    return board.scenario.sides[side].title or side.capitalize()


def objectives(board: Board) -> list[str]:
    """The places that decide the game."""
    victory, replacements = board.scenario.victory, board.rules.replacements
    named = {name for hold in victory.hold.values() for name in hold.places}
    named.update(victory.points.places if victory.points else ())
    for plan in replacements.sides.values() if replacements else ():
        named.update(name for objective in plan.objectives.values() for name in objective.places)
    return sorted(named)


def destroyed(position: Position, side: str) -> int:
    """The defence factors that the side has destroyed, less those rebuilt."""
    foes = position.board.armies[position.board.enemy[side]]
    return sum(foe.defence * ((foe in position.lost) - (foe.start is None)) for foe in foes)


def _taken(position: Position, side: str) -> list[str]:
    board, places = position.board, position.board.scenario.places
    held = (name for name, cell in board.places.items() if position.owner.get(cell) == side)
    return [name for name in held if places[name].owner != side]


def points(position: Position, side: str) -> int:
    if not (rule := position.board.scenario.victory.points):
        return 0
    places = sum(rule.places.get(name, 0) for name in _taken(position, side))
    return rule.per_factor * destroyed(position, side) + places


def margin(position: Position, winner: str) -> int:
    """For the first side: its lead in points, or else in factors and places' worth; and more for a win."""
    scenario = position.board.scenario
    bonus = WIN_MARGIN + SPARE_TURN * (scenario.calendar.turns - position.turn)

    def score(side: str) -> int:
        worth = sum(scenario.places[name].worth for name in _taken(position, side))
        gains = points(position, side) if scenario.victory.points else destroyed(position, side) + worth
        return gains + bonus * (side == winner)

    first, second = position.board.sides
    return score(first) - score(second)


def after_turn(position: Position) -> Verdict | None:
    """Count the turn of the side that has just moved towards its enemy's victory."""
    board, side, victory = position.board, position.enemy, position.board.scenario.victory
    if hold := victory.hold.get(side):
        holding = all(position.owner.get(board.places[name]) == side for name in hold.places)
        position.streaks[side] = position.streaks.get(side, 0) + 1 if holding else 0
        if position.streaks[side] >= hold.turns:
            return Verdict(side, f"held {listed(hold.places, None)}")
    starve = victory.no_replacements.get(side)
    if starve and position.starved.get(position.side, 0) >= starve.turns:
        return Verdict(side, f"held the enemy's replacements at zero for {starve.turns} turns running")
    return None


def at_the_end(position: Position) -> Verdict:
    board, victory = position.board, position.board.scenario.victory
    reasons = []
    if victory.points:
        scores = {side: points(position, side) for side in board.sides}
        for side, score in scores.items():
            other = scores[board.enemy[side]]
            if score - other >= (needed := victory.points.lead_needed.get(side, 1)):
                return Verdict(side, f"{score} points to {other}, needing a lead of {needed}")
        reasons.append(listed(f"{title(board, s)} scored {n}" for s, n in scores.items()))
        reasons += [f"{title(board, s)} needed a lead of {n}" for s, n in victory.points.lead_needed.items()]
    for side in (side for side in board.sides if side != victory.otherwise):
        if hold := victory.hold.get(side):
            missing = [name for name in hold.places if position.owner.get(board.places[name]) != side]
            lack = f"without {listed(missing, None)}" if missing else "with its objectives held too briefly"
            reasons.append(f"{title(board, side)} ended {lack}")
        if starve := victory.no_replacements.get(side):
            reasons.append(f"{title(board, side)} never stopped enemy replacements for {starve.turns} turns")
    return Verdict(victory.otherwise, "; ".join(reasons) or "the last turn ended")


def aims(position: Position) -> Iterator[str]:
    board, victory = position.board, position.board.scenario.victory
    for side, hold in victory.hold.items():
        spell = "an enemy turn" if hold.turns == 1 else f"{hold.turns} enemy turns"
        yield f"{title(board, side)} to win: hold {listed(hold.places, None)} through {spell}."
    for side, starve in victory.no_replacements.items():
        yield f"{title(board, side)} to win: hold enemy replacements at zero for {starve.turns} turns."
    if victory.points:
        places = "".join(f", {worth} for {name}" for name, worth in victory.points.places.items())
        yield f"Points at the end: {victory.points.per_factor} for each enemy factor destroyed{places}."


def score(position: Position) -> Iterator[str]:
    board, victory = position.board, position.board.scenario.victory
    if victory.points:
        leads = victory.points.lead_needed
        yield "Points: " + ", ".join(
            f"{title(board, side)} {points(position, side)} (wins with a lead of {leads.get(side, 1)})"
            for side in board.sides
        )
