"""Every counter that a game can ever hold. None is made later."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from itertools import count
from typing import NamedTuple

from airwar.land.operational.scenario import OperationalScenario
from airwar.land.operational.special import Rules
from airwar.land.operational.values import parse_factors

NON_COMBAT = ("leader", "supply")


@dataclass(frozen=True, eq=False, slots=True)
class Piece:
    number: int
    name: str
    side: str
    role: str
    """`combat`, `leader`, `supply`, `fighter` or `bomber`."""
    type: str
    attack: int
    defence: int
    movement: int
    """For an air unit, its range."""
    start: str | None = None
    turn: int = 1
    title: str = ""
    nation: str = ""
    trait: str = ""
    rebuilt: bool = False

    @property
    def flies(self) -> bool:
        return self.role in ("fighter", "bomber")

    @property
    def label(self) -> str:
        if self.flies:
            return f"{self.role[0].upper()}{self.attack}"
        strengths = (self.attack,) if self.attack == self.defence else (self.attack, self.defence)
        return "-".join(map(str, (*strengths, self.movement)))


class Attack(NamedTuple):
    attackers: tuple[Piece, ...]
    defenders: tuple[Piece, ...]

    def __str__(self) -> str:
        return f"{names(self.attackers)} on {names(self.defenders)}"


def names(pieces: Iterable[Piece]) -> str:
    return " ".join(piece.name for piece in pieces)


def in_order(pieces: Iterable[Piece]) -> tuple[Piece, ...]:
    return tuple(sorted(pieces, key=lambda piece: piece.number))


def engaged_in(attacks: Iterable[Attack]) -> set[Piece]:
    return {piece for attack in attacks for piece in (*attack.attackers, *attack.defenders)}


def roster(scenario: OperationalScenario, rules: Rules) -> list[Piece]:
    """In the order of their names, so that the order of a file changes nothing."""
    pieces: list[Piece] = []
    for name, unit in sorted(scenario.units.items()):
        role = unit.type if unit.type in NON_COMBAT else "combat"
        if (role == "leader" and not rules.leaders) or (role == "supply" and not rules.supply_units):
            continue  # its rule is switched off
        attack, defence, movement = parse_factors(unit.factors)
        piece = Piece(len(pieces), name, unit.side, role, unit.type, attack, defence, movement, unit.hex)
        details = unit.model_dump(include={"turn", "title", "nation", "trait"})
        pieces.append(replace(piece, **details, rebuilt=unit.rebuilt and role == "combat"))
    for name, wing in sorted(rules.air.units.items()) if rules.air else ():
        factors = (wing.factors, wing.factors, wing.range_hexes)
        piece = Piece(len(pieces), name, wing.side, wing.type, f"air {wing.type}", *factors, wing.base)
        pieces.append(replace(piece, title=wing.title))
    if rule := rules.supply_units:
        taken = {piece.name.casefold() for piece in pieces}
        names = (f"Sup{number}" for number in count(1) if f"sup{number}" not in taken)
        for side, convoys in sorted(rule.sides.items()):
            listed = sum(piece.side == side and piece.role == "supply" for piece in pieces)
            for _ in range(convoys.most - listed):
                pieces.append(Piece(len(pieces), next(names), side, "supply", "supply", 0, 0, rule.movement))
    return pieces
