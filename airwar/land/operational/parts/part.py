"""A part carries out one special rule, by overriding the hooks that it needs."""

from typing import Generic, TypeVar

from airwar.land.operational import hooks
from airwar.land.operational.board import Board
from airwar.land.operational.position import Position

R = TypeVar("R")
Verb = hooks.Verb[Position]


class Part(hooks.Hooks[Position], Generic[R]):
    """A part keeps no state: whatever changes is in the position, where a saved game finds it."""

    def __init__(self, rule: R, board: Board) -> None:
        self.rule, self.board = rule, board
