"""What a turn-based land game offers its players, human or computer.

An order is a line of text, exactly as a person would type it and as the journal keeps it.
"""

from collections.abc import Iterator, Mapping, Sequence
from typing import Any, Protocol

from airwar.core.errors import InputError, quote, suggest
from airwar.core.schema import Finding

MAX_ORDER_LENGTH = 2000
PLAYERS = ("computer", "random", "idle")


class IllegalOrder(InputError):
    """A well-formed order that a rule forbids. The message names the rule, and nothing has changed."""


class Sealed(Exception):
    """Play can't go on until the sealed order with this token is opened. The match is then thrown away."""

    def __init__(self, token: str) -> None:
        super().__init__(f"the sealed order {token} was never opened.")
        self.token = token


def order_words(order: str) -> tuple[str, list[str]]:
    """The verb, in lower case, and the words after it. A comma counts as a space."""
    if len(order) > MAX_ORDER_LENGTH:
        raise InputError(f"an order has at most {MAX_ORDER_LENGTH} characters. Shorten it.")
    verb, *words = order.replace(",", " ").split() or [""]
    return verb.lower(), words


class Dice(Protocol):
    def die(self, sides: int = 6) -> int: ...


class Match(Protocol):
    """One game in progress, which writes the events of docs/reference/land-journal.md.

    All its luck comes from its dice, rolled only inside `apply` and only once the order is known to be
    legal. By post, every order that rolls costs a letter, so rolls are best gathered into few orders.
    """

    @property
    def turn(self) -> int:
        """From 1."""

    @property
    def to_move(self) -> str | None:
        """The side that must give the next order, or None when the game is over."""

    @property
    def standing_order(self) -> str | None:
        """While the game asks what only people decide, the order that is given for any computer player."""
        return None

    def waives(self, order: str) -> bool:
        """Whether this is an order for later, given while a choice has still to be made."""
        return False

    def apply(self, order: str) -> None:
        """Carry out an order of the side to move, or raise `InputError` having changed and logged nothing."""

    def legal(self, side: str, unit: str | None = None) -> Sequence[str]:
        """Orders that the side may give now, as far as it can know."""

    def view(self, side: str) -> Any:
        """All that the side knows, and no more. A computer player gets nothing else."""

    def status(self, side: str) -> Sequence[str]:
        """A few lines for a person: the phase, what must be done now, how the game stands."""

    def aims(self, side: str) -> Sequence[str]:
        """The objectives, which seldom change, for a person."""
        return ()

    def odds(self, side: str, question: str) -> Sequence[str]:
        """The chances of an attack, written as its order would be, from what the side knows."""

    def save(self) -> dict[str, Any]:
        """The whole state as JSON data that shares nothing with the match, without dice or journal."""

    @property
    def format(self) -> int:
        """The oldest format of saved game that can hold it."""
        return 1

    def takes(self, verb: str) -> bool:
        """Whether this scenario has a use for one of the orders in the game's help."""
        return True

    def singly(self, order: str) -> Sequence[str]:
        """A person's move of a stack or of several units, as an order to each. Any other order, as it is."""
        return [order]

    def named(self, words: Sequence[str]) -> Sequence[str]:
        """The units of the side to move that these names and hexes mean."""
        raise InputError("in this game the computer takes all your units, or none. Type auto, or auto all.")

    def lend(self, side: str, units: Sequence[str]) -> Any:
        """The side's view, but with only these units free to act."""
        return self.view(side)

    def probes(self, order: str) -> bool:
        """Whether the order could teach its giver anything hidden, if only that nobody is there."""
        return False

    def cover(self, order: str, token: str) -> str | None:
        """For an order that is secret by post, a stand-in that holds `token` in place of the secret.

        `apply` takes the stand-in with the same effect as the order, and raises `Sealed(token)` at the
        moment when the secret first matters.
        """
        return None


class Player(Protocol):
    """Made as `Class(side, stream)`. It may be made afresh in mid-game, when a saved game is resumed."""

    def order(self, view: Any) -> str: ...


def unknown_players(players: Mapping[str, str]) -> Iterator[Finding]:
    """In a scenario's `players`. One that names code is refused for every kind of game, as it is loaded."""
    for side, player in players.items():
        if player.lower() not in PLAYERS and ":" not in player:
            yield ("players", side), f"unknown player {quote(player)}. {suggest(player, PLAYERS)}"
