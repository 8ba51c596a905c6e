"""A match with its dice and its journal: the one place where an order is given."""

from dataclasses import dataclass

from airwar.core.errors import InputError
from airwar.core.journal import Journal
from airwar.core.streams import Streams
from airwar.land.match import Match


@dataclass
class CountedDice:
    """Each roll depends only on the seed and its own number, so two integers save the dice."""

    seed: int | str
    rolled: int = 0

    def die(self, sides: int = 6) -> int:
        self.rolled += 1
        return Streams(self.seed).stream("dice", self.rolled).die(sides)


@dataclass
class Sitting:
    match: Match
    dice: CountedDice
    journal: Journal

    def give(self, order: str, key: str | None = None) -> None:
        """Journal an order and carry it out. A `key`, made by post, seeds the dice from this order on."""
        events, seed = self.journal.events, self.dice.seed
        mark = len(events)
        self.journal.log(self.match.turn, "order", side=self.match.to_move, order=order)
        if key is not None:
            events[mark]["dice"] = self.dice.seed = key
        try:
            self.match.apply(order)
        except InputError:
            del events[mark:]
            self.dice.seed = seed
            raise
