"""What a battle promises, from the results table and the rule of exchanges.

Worth is counted in hundredths of a combat factor, and in whole numbers, so that every machine agrees.
"""

from collections import Counter
from functools import lru_cache
from typing import NamedTuple

from airwar.land.operational.board import Board
from airwar.land.operational.losses import losses
from airwar.land.operational.odds import AUTOMATIC, WORST, odds


class Force(NamedTuple):
    """One side of a battle."""

    factors: tuple[int, ...]
    worths: tuple[int, ...]
    trapped: bool = False
    """Whether a retreat would destroy it."""


class Chances:
    def __init__(self, board: Board) -> None:
        table = board.scenario.results
        self.faces = table.sides
        self.counts = {
            step: Counter({result: int(p * table.sides) for result, p in table.spread(step).items()})
            for step in range(WORST, AUTOMATIC + 1)
        }
        """On how many faces of the die each result comes up."""

    def gain(self, attack: Force, defence: Force, ground: int = 0, dread: int = 0) -> int:
        """What the attacker can expect, if the hex is worth `ground` and a wipe-out costs `dread` more."""
        count = self.counts[odds(sum(attack.factors), sum(defence.factors))]
        total = (count["DE"] + count["DB"] * defence.trapped) * sum(defence.worths)
        total -= (count["AE"] + count["AB"] * attack.trapped) * (sum(attack.worths) + dread)
        total += (count["DE"] + count["DB"]) * ground
        if count["EX"]:
            ours, theirs = _losses("EX", attack.factors, defence.factors)
            traded = sum(defence.worths[i] for i in theirs) - sum(attack.worths[i] for i in ours)
            total += count["EX"] * (traded + ground * (len(ours) < len(attack.factors)))
        return total // self.faces

    def raid(self, force: int, price: int, defence: int, prey: int, trapped: bool, ground: int) -> int:
        """The same for an attacker known only by his factors, at `price` each. He may decline."""
        if force < max(defence, 1):
            return 0
        count = self.counts[odds(force, defence)]
        total = (count["DE"] + count["EX"] + count["DB"] * trapped) * prey
        total += (count["DE"] + count["EX"] + count["DB"]) * ground
        total -= price * (count["AE"] * force + count["EX"] * defence)
        return max(0, total // self.faces)


chances_of = lru_cache(maxsize=4)(Chances)
_losses = lru_cache(maxsize=4096)(losses)
