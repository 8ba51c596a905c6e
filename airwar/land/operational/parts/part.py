"""What a special rule may do. The engine calls these hooks, and knows no rule by name."""

from collections.abc import Callable, Iterable, Sequence
from typing import Any, Generic, NamedTuple, TypeVar

from airwar.land.match import Dice
from airwar.land.operational.board import Board
from airwar.land.operational.grid import Area, Cell, Links
from airwar.land.operational.pieces import Piece
from airwar.land.operational.position import Attack, Position
from airwar.land.operational.words import Words

R = TypeVar("R")


class Verb(NamedTuple):
    """A kind of order. `obey` raises before it changes anything."""

    usage: str
    phases: tuple[str, ...]
    obey: Callable[[Position, Words], None]


class Part(Generic[R]):
    """A part keeps no state: whatever changes is in the position, where a saved game finds it."""

    def __init__(self, rule: R, board: Board) -> None:
        self.rule, self.board = rule, board

    def verbs(self) -> dict[str, Verb]:
        return {}

    def legal(self, position: Position, piece: Piece) -> Iterable[str]:
        """Its orders that this piece, of the side to move, may be given now. The piece may be off the map."""
        return ()

    def status(self, position: Position, side: str) -> Iterable[str]:
        return ()

    def start_turn(self, position: Position, dice: Dice) -> None:
        """Before the first side moves."""

    def start_side(self, position: Position, dice: Dice) -> None:
        """Before the side to move gives an order. It must not roll on turn 1."""

    def before_battles(self, position: Position, attacks: Sequence[Attack]) -> None:
        """The attacks are settled, and about to be fought."""

    def end_side(self, position: Position) -> None:
        """After the side's last order of the turn."""

    def occupied(self, position: Position, side: str, cell: Cell) -> None:
        """A combat unit has stopped in a hex."""

    def allowance(self, position: Position, piece: Piece, points: int) -> int:
        return points

    def factor(self, position: Position, piece: Piece, factor: int) -> int:
        """An attack or defence factor as it now stands."""
        return factor

    def defence_times(self, position: Position, piece: Piece, times: int) -> int:
        return times

    def rivers(self, position: Position, rivers: Links) -> Links:
        return rivers

    def attack_bases(self, position: Position) -> Area:
        """The hexes from which the side to move may attack."""
        return self.board.land

    def support(self, position: Position, attack: Attack, factors: int) -> int:
        """Factors added to an attack of so many, as it is fought."""
        return 0

    def stands_fast(self, position: Position, piece: Piece) -> bool:
        """Whether the unit dies rather than retreat."""
        return False


P = TypeVar("P", bound=Part[Any])


class Parts:
    """The special rules in force."""

    def __init__(self, parts: Sequence[Part[Any]]) -> None:
        self.all = parts
        self.hooked = {
            hook: [part for part in parts if getattr(type(part), hook) is not default]
            for hook, default in vars(Part).items()
            if not hook.startswith("_")
        }
        """For each hook, only the parts that use it, since some are called very often."""

    def get(self, kind: type[P]) -> P | None:
        return next((part for part in self.all if isinstance(part, kind)), None)


def in_effect(schedule: dict[int, int], turn: int) -> int:
    """The figure given for the latest turn that has come, or else 0."""
    return schedule.get(max((start for start in schedule if start <= turn), default=0), 0)
