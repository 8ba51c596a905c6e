"""One player's end of a game by post."""

from collections.abc import Sequence
from typing import Any, Self

from airwar.core.errors import InputError, Origin, quote
from airwar.core.scenario import Scenario
from airwar.land.game import LandGame
from airwar.land.match import Sealed, order_words
from airwar.land.post import referee
from airwar.land.post.ledger import TOKEN_LENGTH, Entry, Join, Ledger, Open, Order, Share
from airwar.land.post.letters import Letter, Private
from airwar.land.post.seals import digest, new_secret
from airwar.land.session import Session


class PostalGame(Session):
    seed = referee.SEED
    ledger: Ledger
    due: Order | None
    lapsed: list[tuple[Order, str]]

    def __init__(self, game: LandGame[Any], scenario: Scenario, side: str, secret: str) -> None:
        super().__init__(game, scenario)
        self.side, self._secret = self.side_named(side), secret
        self.opponent = next(other for other in game.sides(scenario) if other != self.side)
        self.number = 0
        self._sent = 0
        self._envelopes: dict[str, Open] = {}

    @classmethod
    def new(cls, game: LandGame[Any], scenario: Scenario, side: str) -> Self:
        postal = cls(game, scenario, side, new_secret())
        postal._adopt([postal._joining()])
        return postal

    @classmethod
    def join(cls, game: LandGame[Any], scenario: Scenario, letter: Letter, origin: Origin) -> Self:
        if any(entry.by != letter.side for entry in letter.entries):
            message = "this game has begun. Open your own saved game, and name this letter with --read."
            raise InputError(message, origin)
        side = next(side for side in game.sides(scenario) if side != letter.side)
        postal = cls(game, scenario, side, new_secret())
        postal._adopt([])
        postal.read(letter, origin)
        return postal

    @classmethod
    def resume(cls, game: LandGame[Any], scenario: Scenario, private: Private, origin: Origin) -> Self:
        _check_rules(game, private.model, origin)
        postal = cls(game, scenario, private.side, private.secret)
        postal.number, postal._sent, postal._envelopes = private.number, private.sent, private.envelopes
        postal._adopt(private.entries)
        return postal

    @property
    def people(self) -> list[str]:
        return [self.side]

    @property
    def waiting(self) -> bool:
        return bool(self.ledger.waiting)

    @property
    def has_letter(self) -> bool:
        return self.ledger.entries[-1].by == self.side

    @property
    def asking(self) -> str | None:
        ours = self.sitting.match.to_move == self.side and not (self.due or self.ledger.shares)
        return self.side if ours and (not self.ledger.waiting or self.has_news) else None

    @property
    def has_news(self) -> bool:
        return len(self.ledger.entries) > self._sent

    @property
    def over(self) -> bool:
        return super().over and len(self.ledger.opened) == len(self.ledger.sealed)

    def reminders(self) -> list[str]:
        closed = [entry for seal, entry in self._envelopes.items() if seal not in self.ledger.opened]
        waiting = [f"Waiting for dice: {entry.order}" for entry in self.ledger.waiting]
        return [f"Sealed: {entry.order}" for entry in closed] + waiting

    def _take(self, order: str) -> None:
        """An order that needs dice waits for the opponent's share, and later ones wait behind it."""
        salt = new_secret()
        seal = digest(salt, order)
        stand_in = self.sitting.match.cover(order, seal[:TOKEN_LENGTH])
        waits = self._written_ahead(order) if self.ledger.waiting else self._needs_dice(order)
        if waits and stand_in:
            raise InputError("a sealed order can't wait for dice. Give it before any order that does.")
        if waits:
            self._bar_undo("an order that waits for dice stands")
        else:
            super()._take(stand_in or order)
        if stand_in:
            self._envelopes[seal] = Open(by=self.side, salt=salt, order=order)
        entry = Order(by=self.side, order=stand_in or order, waits=waits, seal=seal if stand_in else None)
        self.ledger.add(entry)
        self._open_what_is_due()

    def _take_back(self) -> str:
        order, last = super()._take_back(), self.ledger.entries[-1]
        self.ledger = Ledger(self.ledger.sides, self.ledger.entries[:-1])
        return self._envelopes.pop(last.seal).order if isinstance(last, Order) and last.seal else order

    def read(self, letter: Letter, origin: Origin) -> None:
        """Check the opponent's letter against our own record, and take what is new in it."""
        _check_rules(self.game, letter.model, origin)
        ours, theirs = self.ledger.entries, letter.entries
        if letter.side != self.opponent:
            message = f"this letter is from {quote(letter.side)}. Name one from {self.opponent}."
            raise InputError(message, origin)
        if (ours and ours[0] != theirs[0]) or letter.scenario != self.scenario.model_dump(mode="json"):
            raise InputError("this letter is of another game, or its scenario was altered.", origin)
        if theirs == ours[: len(theirs)]:
            raise InputError(f"letter {letter.number} has been read already. Name the newest one.", origin)
        try:
            _check_continues(ours, theirs, self.opponent)
            self._adopt(theirs)
        except InputError as error:
            raise InputError(f"refused: {error} Ask for the letter again.", origin) from None
        self.number, self._sent = letter.number, len(theirs)
        if self.side not in self.ledger.promises:
            self.ledger.add(self._joining())
        if self._share_if_wanted():
            self._adopt(self.ledger.entries)
        self._open_what_is_due()

    def letter(self) -> Letter:
        """Close what has been written and return it, or the last letter again if nothing is new."""
        if self.has_news:
            self._share_if_wanted()
            self.number, self._sent = self.number + 1, len(self.ledger.entries)
            self._bar_undo("the letter has been written")
        return Letter(**self._common())

    def document(self) -> dict[str, Any]:
        private = Private(**self._common(), secret=self._secret, envelopes=self._envelopes, sent=self._sent)
        return private.model_dump(mode="json")

    def _common(self) -> dict[str, Any]:
        return {
            "game": self.scenario.kind,
            "model": self.game.model,
            "side": self.side,
            "number": self.number,
            "scenario": self.scenario.model_dump(mode="json"),
            "entries": self.ledger.entries,
        }

    def _adopt(self, entries: Sequence[Entry]) -> None:
        ledger = Ledger(self.game.sides(self.scenario), entries)
        self.sitting, self.due, self.lapsed = referee.position(self.game, self.scenario, ledger)
        self.ledger = ledger

    def _share(self, number: int) -> str:
        return digest(self._secret, "share", number)

    def _joining(self) -> Join:
        return Join(by=self.side, promise=digest(self._share(0)))

    def _share_if_wanted(self) -> bool:
        if wanted := self.ledger.wants_share(self.side):
            number = self.ledger.rounds
            share, promise = self._share(number), digest(self._share(number + 1))
            self.ledger.add(Share(by=self.side, share=share, promise=promise))
        return wanted

    def _open_what_is_due(self) -> None:
        while self.due and self.due.by == self.side and self.due.seal:
            self._open([self.due.seal])
        unopened = [seal for seal in self._envelopes if seal not in self.ledger.opened]
        if self.sitting.match.to_move is None and unopened:
            self._open(unopened)

    def _open(self, seals: list[str]) -> None:
        self._adopt([*self.ledger.entries, *(self._envelopes[seal] for seal in seals)])
        self._bar_undo("a sealed order has been opened")

    def _needs_dice(self, order: str) -> bool:
        """Try the order on a copy. An illegal one is refused here, before anything is written."""
        trial = self._copy()
        try:
            trial.give(order)
        except Sealed as sealed:
            ours = [seal for seal in self._envelopes if seal[:TOKEN_LENGTH] == sealed.token]
            if ours and not trial.dice.rolled:  # opening it now saves a letter
                self._open(ours)
                return self._needs_dice(order)
            return True
        return trial.dice.rolled > 0

    def _written_ahead(self, order: str) -> bool:
        """The position to come is unknown, so only the first word can be checked."""
        verb, _ = order_words(order)
        if verb not in [line.split()[0] for line in self.orders_help()]:
            raise InputError(f"{quote(verb)} is not an order. Type help to see them all.")
        return True


def _check_rules(game: LandGame[Any], model: str, origin: Origin) -> None:
    if model != game.model:
        message = f"this game is under rules {quote(model)}, and this airwar plays {game.model!r}."
        raise InputError(f"{message} Both players must keep the release with which they began.", origin)


def _check_continues(ours: Sequence[Entry], theirs: Sequence[Entry], opponent: str) -> None:
    for number, entry in enumerate(ours, 1):
        if number > len(theirs) or theirs[number - 1] != entry:
            was = f"the order {quote(entry.order)}" if isinstance(entry, Order) else f"a {entry.do}"
            raise InputError(f"entry {number}, {was} by {entry.by}, has been altered or left out.")
    if any(entry.by != opponent for entry in theirs[len(ours) :]):
        raise InputError("it holds entries in your name that you never made.")
