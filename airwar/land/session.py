"""A game in which people take part: what is common to one table and to the post."""

import re
from abc import ABC, abstractmethod
from typing import Any, NamedTuple

from airwar.core.errors import InputError, quote, suggest
from airwar.core.journal import Journal
from airwar.core.scenario import Scenario
from airwar.land.game import LandGame
from airwar.land.match import MAX_ORDER_LENGTH, Player
from airwar.land.sitting import CountedDice, Sitting


class _Moment(NamedTuple):
    state: dict[str, Any]
    events: int
    order: str


class Session(ABC):
    sitting: Sitting
    seed: int

    def __init__(self, game: LandGame[Any], scenario: Scenario) -> None:
        self.game, self.scenario = game, scenario
        self._undoable: list[_Moment] = []
        self._why_not = "no order has been given since the game was opened"

    @property
    @abstractmethod
    def people(self) -> list[str]:
        """The sides that are played at this keyboard."""

    @property
    @abstractmethod
    def asking(self) -> str | None:
        """The side whose person may give an order now."""

    def give(self, order: str) -> None:
        """Take an order from that person."""
        if self.asking is None:
            raise InputError("it is not your move.")
        if not 0 < len(order.strip()) <= MAX_ORDER_LENGTH:
            raise InputError(f"an order has 1 to {MAX_ORDER_LENGTH} characters. Type help to see them all.")
        if re.search(r"\bsealed\b", order, re.IGNORECASE):
            raise InputError("write the order in full. By post, it is sealed for you.")
        self._take(order.strip())

    @abstractmethod
    def _take(self, order: str) -> None: ...

    @abstractmethod
    def document(self) -> dict[str, Any]:
        """What the saved game holds."""

    @property
    def over(self) -> bool:
        return self.sitting.match.to_move is None

    @property
    def waiting(self) -> bool:
        """Whether an order waits for dice that can't be rolled here alone."""
        return False

    def reminders(self) -> list[str]:
        return []

    def orders_help(self) -> list[str]:
        """A line for each order of this scenario, beginning with its verb."""
        lines = filter(str.strip, self.game.orders_help.splitlines())
        return [line for line in lines if self.sitting.match.takes(line.split()[0])]

    def computer(self, side: str, choice: str | None = None) -> Player:
        """Made afresh for each of its moves, so that a resumed game goes on as an unbroken one would."""
        moment = f"{self.seed}/{len(self.sitting.journal.events)}"
        return self.game.player(self.scenario, side, moment, choice)

    def let_computer_move(self) -> bool:
        """If the move is the computer's, play until it passes, and return True."""
        return False

    @property
    def can_undo(self) -> bool:
        return bool(self._undoable)

    def undo(self) -> str:
        """Take back the last order, and return it."""
        if not self._undoable:
            raise InputError(f"there is nothing to take back: {self._why_not}.")
        moment, sitting = self._undoable.pop(), self.sitting
        sitting.match = self.game.restore(self.scenario, moment.state, sitting.dice, sitting.journal)
        del sitting.journal.events[moment.events :]
        return moment.order

    def side_named(self, name: str) -> str:
        sides = {side.lower(): side for side in self.game.sides(self.scenario)}
        if name.lower() not in sides:
            raise InputError(f"{self.scenario.name} has no side {quote(name)}. {suggest(name, sides)}")
        return sides[name.lower()]

    def _carry_out(self, order: str) -> None:
        """Apply a person's order, and note whether it can still be taken back."""
        sitting, match = self.sitting, self.sitting.match
        before = _Moment(match.save(), len(sitting.journal.events), order)
        side, turn, rolled, probes = match.to_move, match.turn, sitting.dice.rolled, match.probes(order)
        sitting.give(order)
        told = any(event["kind"] == "knows" for event in sitting.journal.events[before.events :])
        if sitting.dice.rolled != rolled:
            self._bar_undo("the dice have been rolled")
        elif (match.to_move, match.turn) != (side, turn):
            self._bar_undo("the move has passed on")
        elif probes or told:
            self._bar_undo("the last order showed you where the enemy is, or is not")
        else:
            self._undoable.append(before)

    def _bar_undo(self, reason: str) -> None:
        self._undoable.clear()
        self._why_not = reason

    def _copy(self) -> Sitting:
        """The same position with dice and a journal that count for nothing."""
        dice, journal = CountedDice("trial"), Journal()
        state = self.sitting.match.save()
        return Sitting(self.game.restore(self.scenario, state, dice, journal), dice, journal)
