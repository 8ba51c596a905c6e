"""L5: who is lost when a result is read. The game and the odds calculator both ask here."""

from collections.abc import Sequence
from typing import NamedTuple

from airwar.land.operational.odds import Result


class Losses(NamedTuple):
    """Indices into the attackers and the defenders."""

    attackers: tuple[int, ...]
    defenders: tuple[int, ...]


def cheapest(factors: Sequence[int], at_least: int) -> tuple[int, ...]:
    """The units whose factors make the smallest sum of at least so many, and of those the fewest."""
    sums: dict[int, tuple[int, ...]] = {0: ()}
    for index, factor in enumerate(factors):
        for total, chosen in list(sums.items()):
            known = sums.get(total + factor)
            if total < at_least and (known is None or len(known) > len(chosen) + 1):
                sums[total + factor] = (*chosen, index)
    return sums[min((total for total in sums if total >= at_least), default=max(sums))]


def leaves_a_choice(factors: Sequence[int], at_least: int) -> bool:
    """Whether the debt could be paid while sparing one of the cheapest units."""
    return any(sum(factors) - factors[index] >= at_least for index in cheapest(factors, at_least))


def losses(result: Result, attack: Sequence[int], defence: Sequence[int]) -> Losses:
    """`defence` has each defender's factors as doubled."""
    attackers, defenders = tuple(range(len(attack))), tuple(range(len(defence)))
    if result != "EX":
        return Losses(attackers if result == "AE" else (), defenders if result == "DE" else ())
    if sum(attack) == sum(defence):
        return Losses(attackers, defenders)
    if sum(attack) > sum(defence):
        return Losses(cheapest(attack, sum(defence)), defenders)
    return Losses(attackers, cheapest(defence, sum(attack)))
