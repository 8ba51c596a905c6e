"""A game in which people take part: what is common to one table and to the post."""

import re
from abc import ABC, abstractmethod
from collections.abc import Iterable, Iterator, Sequence
from typing import Any, NamedTuple

from airwar.core.errors import InputError
from airwar.core.journal import Journal
from airwar.core.scenario import Scenario
from airwar.land.game import MAX_ORDERS_A_TURN, LandGame
from airwar.land.match import MAX_ORDER_LENGTH, Player, order_words
from airwar.land.sitting import CountedDice, Sitting


class _Moment(NamedTuple):
    state: dict[str, Any]
    events: int
    order: str
    batch: int
    """Orders that were given together share it, and are taken back together."""


class Session(ABC):
    sitting: Sitting
    seed: int

    def __init__(self, game: LandGame[Any], scenario: Scenario) -> None:
        self.game, self.scenario = game, scenario
        self._undoable: list[_Moment] = []
        self._batch = 0
        self._why_not = "no order has been given since the game was opened"

    @property
    @abstractmethod
    def people(self) -> list[str]:
        """The sides that are played at this keyboard."""

    @property
    @abstractmethod
    def asking(self) -> str | None:
        """The side whose person may give an order now."""

    def give(self, *orders: str) -> None:
        """Take orders from that person. If one is refused, the others are taken back, where they can be."""
        self._give_all(single for order in orders for single in self._singly(order))

    def delegate(self, words: Sequence[str]) -> None:
        """Let the computer order these units or stacks in this phase. It leaves the phase open."""
        self._give_all(self._delegated(words))

    def finish_move(self) -> None:
        """Let the computer give the rest of this person's move or, if he is choosing, of his choices."""
        side, choosing = self._mover(), self.sitting.match.standing_order
        player = self.computer(side)
        for _ in range(MAX_ORDERS_A_TURN):
            match = self.sitting.match
            if self.asking != side or self.waiting or (choosing and not match.standing_order):
                break
            self.give(match.standing_order or player.order(match.view(side)))

    def _delegated(self, words: Sequence[str]) -> Iterator[str]:
        side = self._mover()
        player, units, given = self.computer(side), self.sitting.match.named(words), 0
        passed_over = ["end", "begin", "assign"]  # one that comes a second time would come for ever
        for _ in range(MAX_ORDERS_A_TURN):
            match = self.sitting.match
            if self.asking != side or self.waiting or match.standing_order:
                break
            if (order := player.order(match.lend(side, units))) in passed_over:
                break
            if set(order_words(order)[1]).isdisjoint(units):
                passed_over.append(order)
            else:
                given += 1
                yield order
        if not given:
            raise InputError("the computer has no order for those units now. Give your own, or go on.")

    def _give_all(self, orders: Iterable[str]) -> None:
        self._batch += 1
        given: list[str] = []
        try:
            for order in orders:
                self._take(order)
                given.append(order)
        except InputError as error:
            if len(given) > len(self._undoable):
                raise InputError(f"{error} These orders stand: {'; '.join(given)}.") from None
            for _ in given:
                self._take_back()
            raise

    def _mover(self) -> str:
        if self.asking is None:
            raise InputError("it is not your move.")
        return self.asking

    def _singly(self, order: str) -> Sequence[str]:
        self._mover()
        if not 0 < len(order.strip()) <= MAX_ORDER_LENGTH:
            raise InputError(f"an order has 1 to {MAX_ORDER_LENGTH} characters. Type help to see them all.")
        if re.search(r"\bsealed\b", order, re.IGNORECASE):
            raise InputError("write the order in full. By post, it is sealed for you.")
        return self.sitting.match.singly(order.strip())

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
        """Take back the last order, with any that were given with it, and return them."""
        if not self._undoable:
            raise InputError(f"there is nothing to take back: {self._why_not}.")
        batch = [moment for moment in self._undoable if moment.batch == self._undoable[-1].batch]
        return "; ".join(reversed([self._take_back() for _ in batch]))

    def _take_back(self) -> str:
        moment, sitting = self._undoable.pop(), self.sitting
        sitting.match = self.game.restore(self.scenario, moment.state, sitting.dice, sitting.journal)
        del sitting.journal.events[moment.events :]
        return moment.order

    def side_named(self, name: str) -> str:
        return self.game.side_named(self.scenario, name)

    def _take(self, order: str) -> None:
        """Apply a person's order, and note whether it can still be taken back."""
        sitting, match = self.sitting, self.sitting.match
        before = _Moment(match.save(), len(sitting.journal.events), order, self._batch)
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
