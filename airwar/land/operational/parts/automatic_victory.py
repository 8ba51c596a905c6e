"""L4's option: at 7-1 a stack is swept away during movement, and its zone with it."""

from collections.abc import Iterator

from airwar.core.errors import passes
from airwar.land.match import IllegalOrder
from airwar.land.operational import special
from airwar.land.operational.combat import fight, odds_of
from airwar.land.operational.engagements import check_attack, contacts
from airwar.land.operational.odds import AUTOMATIC, odds_name
from airwar.land.operational.parts.part import Part, Verb
from airwar.land.operational.pieces import Attack, Piece
from airwar.land.operational.position import Position
from airwar.land.operational.words import Words, attack_in


class AutomaticVictory(Part[special.AutomaticVictory]):
    def verbs(self) -> dict[str, Verb]:
        return {"overrun": Verb("overrun UNITS on UNITS", ("move",), self._overrun)}

    def allows(self, position: Position, attack: Attack) -> bool:
        return passes(self._check, position, attack)

    def legal(self, position: Position, piece: Piece) -> Iterator[str]:
        if position.phase != "move" or piece.role != "combat" or piece not in position.at:
            return
        for cell in self.board.neighbours[position.at[piece]]:
            stack = position.stacks.get(cell)
            if stack and stack[0].side != piece.side:
                team = tuple(other for other, foes in contacts(position).items() if stack[0] in foes)
                if piece in team and self.allows(position, Attack(team, stack)):
                    yield f"overrun {Attack(team, stack)}"

    def _check(self, position: Position, attack: Attack) -> None:
        check_attack(position, attack)
        if (step := odds_of(position, attack)) < AUTOMATIC:
            raise IllegalOrder(f"L4: automatic victory takes 7-1, and this is {odds_name(step)}. Add units.")
        touching = contacts(position)
        bound = [piece for piece in touching if piece in position.moved and piece not in attack.attackers]
        for piece in attack.attackers:
            for foe in touching[piece]:
                if foe not in attack.defenders and not any(foe in touching[other] for other in bound):
                    raise IllegalOrder(
                        f"L3: {foe.name}, next to {piece.name}, must be attacked too. "
                        "First move up another unit to attack it."
                    )

    def _overrun(self, position: Position, words: Words) -> None:
        attack = attack_in(position, words)
        self._check(position, attack)
        for part in position.parts.hooked["before_battles"]:
            part.before_battles(position, [attack])
        fight(position, attack, None)
        position.moved.update(attack.attackers)
        position.fought.update(attack.attackers)
