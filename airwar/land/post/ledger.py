"""The list of entries that two players by post both keep, and the rules for adding to it.

Each roll is seeded by two shares, one from each player. A player is bound to each share before the order
is written, by its hash, and shows it only after. So neither can foresee a roll, or steer it.
"""

from collections.abc import Iterable
from typing import Annotated, Literal, NamedTuple

from pydantic import Field

from airwar.core.errors import InputError, quote
from airwar.core.schema import Model, Name
from airwar.land.match import MAX_ORDER_LENGTH
from airwar.land.post.seals import Digest, digest

TOKEN_LENGTH = 16
Text = Annotated[str, Field(min_length=1, max_length=MAX_ORDER_LENGTH)]


class Join(Model):
    do: Literal["join"] = "join"
    by: Name
    promise: Digest


class Order(Model):
    do: Literal["order"] = "order"
    by: Name
    order: Text
    waits: bool = False
    """It needs dice, or was written behind an order that does."""
    seal: Digest | None = None
    """Of the secret order for which this one stands in."""


class Share(Model):
    do: Literal["share"] = "share"
    by: Name
    share: Digest
    promise: Digest


class Open(Model):
    do: Literal["open"] = "open"
    by: Name
    salt: Digest
    order: Text


Entry = Annotated[Join | Order | Share | Open, Field(discriminator="do")]


class Step(NamedTuple):
    """An order that is ready to be carried out."""

    entry: Order
    key: str | None


class Ledger:
    def __init__(self, sides: tuple[str, ...], entries: Iterable[Entry] = ()) -> None:
        self.sides = sides
        self.entries: list[Entry] = []
        self.steps: list[Step] = []
        self.waiting: list[Order] = []
        self.promises: dict[str, str] = {}
        self.shares: dict[str, str] = {}
        self.rounds = 0
        self.sealed: dict[str, Order] = {}
        self.opened: dict[str, str] = {}
        for entry in entries:
            self.add(entry)

    def add(self, entry: Entry) -> None:
        if entry.by not in self.sides:
            raise InputError(f"there is no side {quote(entry.by)}.")
        if isinstance(entry, Join) == (entry.by in self.promises):
            raise InputError(f"{entry.by} must join the game first, and once only.")
        if isinstance(entry, Join):
            self.promises[entry.by] = entry.promise
        elif isinstance(entry, Order):
            self._order(entry)
        elif isinstance(entry, Share):
            self._share(entry)
        else:
            self._open(entry)
        self.entries.append(entry)

    def wants_share(self, side: str) -> bool:
        """Never before both have joined, or the second could pick a secret to suit the first's share."""
        return bool(self.waiting) and side not in self.shares and len(self.promises) == len(self.sides)

    def text_of(self, entry: Order) -> str:
        return self.opened.get(entry.seal or "", entry.order)

    def _order(self, entry: Order) -> None:
        if self.shares:
            raise InputError(f"{quote(entry.order)} was written after a share of the dice was shown.")
        if self.waiting and not (entry.waits and entry.by == self.waiting[0].by):
            raise InputError(f"{quote(entry.order)} was given while another order waited for dice.")
        if entry.seal in self.sealed:
            raise InputError(f"{quote(entry.order)} uses the seal of an earlier order.")
        if entry.seal and entry.waits:  # or it could lapse when opened, and so change the past
            raise InputError(f"{quote(entry.order)} is sealed, so it can't wait for dice.")
        if entry.seal:
            self.sealed[entry.seal] = entry
        if entry.waits:
            self.waiting.append(entry)
        else:
            self.steps.append(Step(entry, None))

    def _share(self, entry: Share) -> None:
        if not self.wants_share(entry.by):
            raise InputError(f"{entry.by} gave a share of the dice when none was due.")
        if digest(entry.share) != self.promises[entry.by]:
            raise InputError(f"{entry.by}'s share of the dice is not the one that was promised.")
        self.shares[entry.by], self.promises[entry.by] = entry.share, entry.promise
        if len(self.shares) == len(self.sides):
            key = digest(*(self.shares[side] for side in self.sides))
            self.steps += [Step(order, key) for order in self.waiting]
            self.waiting, self.shares, self.rounds = [], {}, self.rounds + 1

    def _open(self, entry: Open) -> None:
        seal = digest(entry.salt, entry.order)
        if seal not in self.sealed or self.sealed[seal].by != entry.by or seal in self.opened:
            raise InputError(f"{quote(entry.order)} is not an order that {entry.by} sealed.")
        self.opened[seal] = entry.order
