"""What the scenario's victory conditions make each place worth."""

from collections import Counter
from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

from airwar.land.operational.board import Board
from airwar.land.operational.grid import Area

DECISIVE = 20
"""The worth, in factors, of a place that wins the game."""
REPLACEMENT = 6
"""Of cutting the enemy's replacements by a factor a turn."""


class Prize(NamedTuple):
    hexes: Area
    """A place, or a group of hexes of which any will do."""
    value: int
    """In factors."""
    objective: bool
    """Whether it counts towards a victory, and not just towards the margin."""
    taker: str | None = None
    """A group is nobody's to hold, and only this side gains by controlling it."""
    needed: int = 1
    repeats: bool = False

    def won(self, control: Area) -> int:
        """How many times over a group is won by a side that controls these hexes."""
        times = (self.hexes & control).bit_count() // self.needed
        return times if self.repeats else min(times, 1)


@lru_cache(maxsize=4)
def prizes(board: Board) -> list[Prize]:
    return [prize for prize in (*_places(board), *_groups(board)) if prize.hexes and prize.value]


def _places(board: Board) -> Iterator[Prize]:
    victory, replacements = board.scenario.victory, board.rules.replacements
    stakes = Counter({name: DECISIVE for hold in victory.hold.values() for name in hold.places})
    stakes.update(victory.points.places if victory.points else {})
    for plan in replacements.sides.values() if replacements else ():
        for goal in plan.objectives.values():
            share = REPLACEMENT * goal.less // (goal.needed or len(goal.places) or 1)
            stakes.update(dict.fromkeys(goal.places, share))
    for name, cell in board.places.items():
        yield Prize(1 << cell, board.scenario.places[name].worth + stakes[name], stakes[name] > 0)


def _groups(board: Board) -> Iterator[Prize]:
    rules = board.rules
    for side, plan in rules.replacements.sides.items() if rules.replacements else ():
        for goal in plan.objectives.values():
            hexes, needed = board.area_of(goal.hexes) & board.land, goal.needed or len(goal.hexes)
            yield Prize(hexes, REPLACEMENT * goal.less, True, board.enemy[side], needed, goal.repeats)
    if rules.exit:
        yield Prize(board.area_of(rules.exit.hexes) & board.land, DECISIVE, True, rules.exit.side)
