"""The state of a game, and the few ways in which a piece or a place changes."""

from collections.abc import Sequence
from copy import copy
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from airwar.core.journal import Journal
from airwar.land.operational.board import Board
from airwar.land.operational.grid import Area, Cell, area
from airwar.land.operational.hooks import Parts
from airwar.land.operational.pieces import Attack, Piece, in_order


class Raid(NamedTuple):
    mission: str
    target: Cell
    wings: tuple[Piece, ...]


@dataclass(eq=False)
class Position:
    """Pieces are always taken in the board's order, never in that of a set or dictionary here."""

    board: Board
    parts: Parts["Position"]
    journal: Journal
    side: str
    turn: int = 1
    phase: str = "move"
    """`set-up`, `weather`, `move`, `attack`, `choice`, `advance` or `over`."""
    orders_given: int = 0
    at: dict[Piece, Cell] = field(default_factory=dict)
    owner: dict[Cell, str] = field(default_factory=dict)
    lost: set[Piece] = field(default_factory=set)
    awaited: set[Piece] = field(default_factory=set)
    moved: set[Piece] = field(default_factory=set)
    attacks: list[Attack] = field(default_factory=list)
    advances: dict[Piece, Area] = field(default_factory=dict)
    streaks: dict[str, int] = field(default_factory=dict)
    """For how many turns running each side has held its objectives."""

    # A battle that waits for a side to choose. The attacks that are still to be rolled stay in `attacks`.
    choosers: set[str] = field(default_factory=set)
    retreating: set[Piece] = field(default_factory=set)
    exchange: dict[Piece, int] = field(default_factory=dict)
    """The units that could pay the factors `owed`, with what each counts for."""
    owed: int = 0

    # Kept for the special rules.
    weather: str = "clear"
    fought: set[Piece] = field(default_factory=set)
    led: set[Piece] = field(default_factory=set)
    halved: set[Piece] = field(default_factory=set)
    isolated: dict[Piece, int] = field(default_factory=dict)
    credit: dict[str, int] = field(default_factory=dict)
    starved: dict[str, int] = field(default_factory=dict)
    built: dict[Cell, int] = field(default_factory=dict)
    sailed: int = 0
    fed: Area = 0
    raids: list[Raid] = field(default_factory=list)
    flown: set[Piece] = field(default_factory=set)
    worn: dict[Piece, int] = field(default_factory=dict)
    interdicted: Area = 0

    # These follow from `at`, for combat units.
    stacks: dict[Cell, tuple[Piece, ...]] = field(default_factory=dict)
    occupied: dict[str, Area] = field(default_factory=dict)
    full: Area = 0

    def __post_init__(self) -> None:
        self.occupied = dict.fromkeys(self.board.sides, 0)

    def copy(self) -> "Position":
        """For trying things out: it shares no state, and journals nothing that is kept."""
        twin = copy(self)
        for name, value in vars(self).items():
            if isinstance(value, dict | set | list):
                setattr(twin, name, value.copy())
        twin.journal = Journal(detail=False)
        return twin

    @property
    def enemy(self) -> str:
        return self.board.enemy[self.side]

    @property
    def undecided(self) -> tuple[Piece, ...]:
        """The units whose side has a choice to make for them."""
        return in_order(self.retreating or self.exchange)

    @property
    def to_move(self) -> str:
        """The side that gives the next order, which for a choice may be the defender."""
        return self.undecided[0].side if self.retreating or self.exchange else self.side

    def army(self, side: str) -> list[Piece]:
        """The side's combat units on the map."""
        return [piece for piece in self.board.armies[side] if piece in self.at]

    def present(self, side: str, *roles: str) -> list[Piece]:
        return [piece for piece in self.board.pieces_of(side, *roles) if piece in self.at]

    def zone(self, side: str) -> Area:
        """L2: the hexes that the side's units stand in or control."""
        return self.occupied[side] | self.board.around(self.occupied[side])

    def held(self, side: str) -> Area:
        return area(cell for cell, owner in self.owner.items() if owner == side)

    def room(self, side: str, cell: Cell) -> int:
        return self.board.scenario.sides[side].stacking - len(self.stacks.get(cell, ()))

    def foes_beside(self, side: str, cell: Cell) -> list[Piece]:
        stacks = (self.stacks.get(other, ()) for other in self.board.neighbours[cell])
        return [piece for stack in stacks for piece in stack if piece.side != side]

    def log(self, kind: str, /, **fields: Any) -> None:
        self.journal.log(self.turn, kind, **fields)

    def note(self, text: str) -> None:
        if self.journal.detail:
            self.log("note", text=text)

    def mark(self, piece: Piece, **changes: Any) -> None:
        self.log("state", side=piece.side, unit=piece.name, **changes)

    def put(self, piece: Piece, cell: Cell | None) -> None:
        """Stand a piece in a hex, or lift it off the map, with no consequences."""
        old = self.at.pop(piece, None)
        if cell is not None:
            self.at[piece] = cell
        if piece.role != "combat":
            return
        if old is not None:
            self.stacks[old] = tuple(other for other in self.stacks[old] if other is not piece)
            if self.room(piece.side, old) > 0:  # a unit may leave the map from a full hex
                self.full &= ~(1 << old)
            if not self.stacks[old]:
                del self.stacks[old]
                self.occupied[piece.side] ^= 1 << old
        if cell is not None:
            self.stacks[cell] = in_order((*self.stacks.get(cell, ()), piece))
            self.occupied[piece.side] |= 1 << cell
            if self.room(piece.side, cell) <= 0:
                self.full |= 1 << cell

    def enter(self, piece: Piece, cell: Cell, how: str) -> None:
        self.put(piece, cell)
        self.lost.discard(piece)
        self.awaited.discard(piece)
        counter = {"type": piece.type, "label": piece.label, "strength": piece.defence}
        extras = {"name": piece.title} if piece.title else {}
        label = self.board.labels[cell]
        self.log("unit", side=piece.side, unit=piece.name, hex=label, **counter, **extras, how=how)
        self._occupy(piece, cell)

    def move(self, piece: Piece, path: Sequence[Cell], how: str = "") -> None:
        self.put(piece, path[-1])
        if self.journal.detail:
            labels = [self.board.labels[cell] for cell in path]
            self.log("move", side=piece.side, unit=piece.name, path=labels, **({"how": how} if how else {}))
        self._occupy(piece, path[-1])

    def eliminate(self, piece: Piece, cause: str) -> None:
        label, strength = self.board.labels[self.at[piece]], piece.defence - self.worn.get(piece, 0)
        self.log("loss", side=piece.side, unit=piece.name, hex=label, strength=strength, cause=cause)
        self.lost.add(piece)
        self._lift(piece)

    def flee(self, piece: Piece, refuges: Sequence[Cell], how: str, cause: str) -> None:
        """Move straight to the nearest of these hexes, or be eliminated for want of one."""
        start = self.at[piece]
        if refuges:
            self.move(piece, [start, min(refuges, key=lambda cell: self.board.distance(start, cell))], how)
        else:
            self.eliminate(piece, cause)

    def withdraw(self, piece: Piece, cause: str) -> None:
        self.log("leave", side=piece.side, unit=piece.name, cause=cause)
        self._lift(piece)

    def _lift(self, piece: Piece) -> None:
        self.put(piece, None)
        self.isolated.pop(piece, None)
        self.advances.pop(piece, None)
        for group in (self.moved, self.fought, self.led, self.halved, self.retreating):
            group.discard(piece)

    def _occupy(self, piece: Piece, cell: Cell) -> None:
        if piece.role != "combat":
            return
        if cell in self.board.place_names and self.owner.get(cell) != piece.side:
            self.owner[cell] = piece.side
            self.log("control", hex=self.board.labels[cell], side=piece.side)
        for part in self.parts.hooked["occupied"]:
            part.occupied(self, piece.side, cell)
