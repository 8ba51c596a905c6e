"""The odds calculator. It reads the game's own table and loses units by the game's own rule."""

from collections.abc import Iterator, Sequence
from fractions import Fraction
from itertools import combinations
from typing import NamedTuple

from airwar.land.match import IllegalOrder
from airwar.land.operational.losses import losses
from airwar.land.operational.odds import (
    AUTOMATIC,
    MEANINGS,
    WORST,
    Result,
    ResultsTable,
    least_attack,
    odds,
    odds_name,
)


class Appraisal(NamedTuple):
    """Losses are in factors, the defender's as doubled, and leave out units that can't retreat."""

    attack: int
    defence: int
    odds: str
    results: dict[Result, Fraction]
    attacker_loss: Fraction
    defender_loss: Fraction
    risk: int
    """The most that the attacker can lose."""
    takes_hex: Fraction

    def lines(self) -> list[str]:
        return [
            f"{self.attack} against {self.defence} is {self.odds}.",
            *(f"  {r} {MEANINGS[r]:<20} {p!s:>4} {float(p):7.1%}" for r, p in self.results.items()),
            f"Expected losses in factors: attacker {float(self.attacker_loss):.2f} (at most {self.risk}), "
            f"defender {float(self.defender_loss):.2f}.",
        ]


def appraise(table: ResultsTable, attack: Sequence[int] | int, defence: Sequence[int]) -> Appraisal:
    """Given each unit's factors. An attack given as a mere total can make exact change in an exchange."""
    total = attack if isinstance(attack, int) else sum(attack)
    if (step := odds(total, sum(defence))) < WORST:
        raise IllegalOrder(
            f"L4: {total} against {sum(defence)} is {odds_name(step)}, and worse than 1-6 is not allowed. "
            f"Attack with at least {least_attack(WORST, sum(defence))}."
        )
    change = min(total, sum(defence))
    units = [change, total - change] if isinstance(attack, int) else attack
    results = table.spread(step)
    attacker = defender = taken = Fraction()
    risk = 0
    for result, chance in results.items():
        fallen = losses(result, units, defence)
        lost = sum(units[index] for index in fallen.attackers)
        attacker += chance * lost
        defender += chance * sum(defence[index] for index in fallen.defenders)
        taken += chance * (result == "DB" or len(fallen.defenders) == len(defence))
        risk = max(risk, lost if chance else 0)
    return Appraisal(total, sum(defence), odds_name(step), results, attacker, defender, risk, taken)


class SureAttack(NamedTuple):
    """A main attack that can't fail, and a soak-off against the rest of the stack."""

    targets: tuple[int, ...]
    """Indices into the stack."""
    main: Appraisal
    soak_off: Appraisal | None

    @property
    def battles(self) -> list[Appraisal]:
        return [self.main, self.soak_off] if self.soak_off else [self.main]

    @property
    def factors(self) -> int:
        return sum(battle.attack for battle in self.battles)

    @property
    def risk(self) -> int:
        return sum(battle.risk for battle in self.battles)


def sure_attacks(table: ResultsTable, stack: Sequence[int]) -> list[SureAttack]:
    """The sure attacks worth making, fewest factors first: each risks less than those before it.

    An attack on the whole stack is sure if it always takes the hex. With a soak-off it is sure if it always
    destroys its target, which leaves the attackers next to the rest, who must then fall back or attack.
    """
    found: list[SureAttack] = []
    for plan in sorted(_plans(table, stack), key=lambda plan: (plan.factors, plan.risk)):
        rivals = [other for other in found if bool(other.soak_off) <= bool(plan.soak_off)]
        if all(plan.risk < other.risk for other in rivals):
            found.append(plan)
    return found


def _plans(table: ResultsTable, stack: Sequence[int]) -> Iterator[SureAttack]:
    for size in range(len(stack), 0, -1):
        for targets in combinations(range(len(stack)), size):
            defence = [stack[index] for index in targets]
            rest = [factors for index, factors in enumerate(stack) if index not in targets]
            soak_off = appraise(table, least_attack(WORST, sum(rest)), rest) if rest else None
            for step in range(WORST, AUTOMATIC + 1):
                main = appraise(table, least_attack(step, sum(defence)), defence)
                if main.takes_hex == 1 and not (rest and main.results["DB"]):
                    yield SureAttack(targets, main, soak_off)
