"""What a board offers a person to click on. An aide is made from one side's view, so it can betray nothing.

It decides nothing: each offer is only orders, which are judged like those typed at the prompt.
"""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Protocol

from airwar.core.words import capital


@dataclass(frozen=True)
class Offer:
    label: str
    orders: Sequence[str]
    hex: str = ""
    """The hex whose click gives it. Without one, it is a button."""
    chances: Sequence[str] = ()


@dataclass(frozen=True)
class Plan:
    """Something ordered that has yet to happen, drawn as lines from its units to its hexes."""

    units: Sequence[str]
    hexes: Sequence[str]
    badge: str
    cancel: Offer | None = None


@dataclass(frozen=True)
class Agenda:
    hint: str
    onward: Offer
    """How the phase goes on."""
    ready: Mapping[str, str]
    """The units that can still act, on the map or off it, each with its counter's figures."""
    notes: Sequence[str]
    warning: str = ""
    plans: Sequence[Plan] = ()
    owed: Sequence[str] = ()
    """The enemies that have still to be attacked."""
    delegable: bool = True
    """Whether the computer can be handed single units in this phase."""
    pick: Sequence[str] = ()
    """Units that the board picks at once, because the game waits for a choice about them."""
    extras: Sequence[Offer] = ()
    zones: Mapping[str, Sequence[str]] = field(default_factory=dict)
    """Named sets of hexes to outline."""


@dataclass
class Choice:
    picked: list[str]
    """The units of both sides that are picked, with any that the aide suggests."""
    offers: list[Offer] = field(default_factory=list)
    others: list[str] = field(default_factory=list)
    """Units that could join the fight."""
    chances: Sequence[str] = ()
    refusal: str = ""
    seen: Sequence[str] = ()


class Aide(Protocol):
    def agenda(self) -> Agenda: ...

    def choice(self, picked: Sequence[str], place: str) -> Choice:
        """What the picked units can do. `place` is an empty hex that they are wanted in, or else empty."""


def together(
    verb: str, ways: Mapping[str, Mapping[str, str]], describe: Callable[[str], str] = str
) -> Iterator[Offer]:
    """An offer for each hex that all can reach. `ways` gives each unit's order by hex; some may have none."""
    able = {name: orders for name, orders in ways.items() if orders}
    for place in next(iter(able.values()), ()):
        if all(place in orders for orders in able.values()):
            label = f"{verb} {describe(place)}: {', '.join(able)}"
            yield Offer(label, [way[place] for way in able.values()], place)


def buttons(orders: Iterable[str]) -> Iterator[Offer]:
    return (Offer(capital(order), [order]) for order in orders)
