"""What a turn-based land game offers its players, human or computer.

An order is a line of text, exactly as a person would type it and as the journal keeps it.
"""

from collections.abc import Sequence
from typing import Any, Protocol

from airwar.core.errors import InputError


class IllegalOrder(InputError):
    """A well-formed order that a rule forbids. The message names the rule, and nothing has changed."""


class Dice(Protocol):
    def die(self, sides: int = 6) -> int: ...


class Match(Protocol):
    """One game in progress. All its luck comes from `dice.die()`, called only while an order is applied."""

    dice: Dice

    @property
    def to_move(self) -> str | None:
        """The side that must give the next order, or None when the game is over."""

    def apply(self, order: str) -> None:
        """Carry out an order of the side to move, and journal it."""

    def legal(self, side: str, unit: str | None = None) -> Sequence[str]:
        """Orders that the side may give now, as far as it can know."""

    def view(self, side: str) -> Any:
        """All that the side knows, and no more. A computer player gets nothing else."""

    def save(self) -> dict[str, Any]:
        """The whole state as plain data."""


class Player(Protocol):
    def order(self, view: Any) -> str: ...
