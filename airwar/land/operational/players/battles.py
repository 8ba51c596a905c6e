"""Sharing out the attacks of units that already stand in contact, for the best chances."""

from collections.abc import Iterator
from functools import cache
from itertools import combinations

from airwar.land.operational.combat import odds_of, strengths
from airwar.land.operational.engagements import contacts, share_out
from airwar.land.operational.odds import WORST
from airwar.land.operational.pieces import Attack, Piece, engaged_in, in_order
from airwar.land.operational.players.chances import Force, chances_of
from airwar.land.operational.players.outlook import Outlook
from airwar.land.operational.position import Position

MOST_MOVED = 3
"""The units that may change battles in one step. One alone seldom shifts the odds."""

Battle = frozenset[Piece]
"""The units of both sides that fight together."""


def better_attacks(position: Position) -> list[Attack]:
    """Attacks to add to those declared, if they promise more than those that `assign` would find."""
    declared = engaged_in(position.attacks)
    legal = (frozenset(engaged_in([attack])) for attack in share_out(position)[0])
    first = [battle for battle in legal if battle.isdisjoint(declared)]
    sharing = _Sharing(position)
    found = sharing.improved(first)
    return [] if found == first else [sharing.attack(battle) for battle in found]


class _Sharing:
    def __init__(self, position: Position) -> None:
        self.position, self.outlook, self.touching = position, Outlook(position), contacts(position)
        self.worth, self.redrawn = cache(self._worth), cache(self._redrawn)

    def improved(self, battles: list[Battle]) -> list[Battle]:
        """Redraw two battles at a time, or split one, for as long as that gains anything."""
        while battles:
            pairs = combinations([*battles, Battle()], 2)
            old = max(pairs, key=lambda pair: self.redrawn(*pair)[0])
            gain, new = self.redrawn(*old)
            if not gain:
                break
            battles = [*(battle for battle in battles if battle not in old), *filter(None, new)]
        return battles

    def attack(self, battle: Battle) -> Attack:
        ours = battle.intersection(self.touching)
        return Attack(in_order(ours), in_order(battle - ours))

    def _redrawn(self, one: Battle, other: Battle) -> tuple[int, tuple[Battle, Battle]]:
        """The best that the two can be made by an exchange of units, and what it gains."""
        best, before = (0, (one, other)), (self.worth(one) or 0) + (self.worth(other) or 0)
        for moved in self._exchanges(one, other):
            first, second = self.worth(one ^ moved), self.worth(other ^ moved)
            if first is not None and second is not None and first + second - before > best[0]:
                best = first + second - before, (one ^ moved, other ^ moved)
        return best

    def _exchanges(self, one: Battle, other: Battle) -> Iterator[Battle]:
        both = in_order(one | other)
        facing = ((piece, foe) for piece in both for foe in self.touching.get(piece, ()) if foe in both)
        meet = any((piece in one) != (foe in one) for piece, foe in facing)
        for count in range(1, MOST_MOVED + 1) if meet or not other else ():
            yield from map(Battle, combinations(both, count))

    def _worth(self, battle: Battle) -> int | None:
        """None if L3 or L4 forbids it."""
        if not battle:
            return 0
        position, outlook = self.position, self.outlook
        ours, theirs = attack = self.attack(battle)
        adjacent = ours and theirs and all(foe in self.touching[piece] for piece in ours for foe in theirs)
        if not adjacent or odds_of(position, attack) < WORST:
            return None
        attackers, defenders = (
            Force(tuple(factors), tuple(outlook.worth[piece] for piece in pieces))
            for pieces, factors in zip(attack, strengths(position, attack), strict=True)
        )
        cleared = any(battle.issuperset(position.stacks[position.at[foe]]) for foe in theirs)
        ground = outlook.doctrine.gain if cleared else outlook.doctrine.dent
        return chances_of(position.board).gain(attackers, defenders, ground)
