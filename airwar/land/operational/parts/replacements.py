"""Replacement factors rebuild lost units, and fall as the enemy takes objectives."""

from collections.abc import Iterator

from airwar.core.scenario import in_force
from airwar.land.match import Dice, IllegalOrder
from airwar.land.operational import special
from airwar.land.operational.grid import Area, area, cells, has
from airwar.land.operational.parts.part import Part, Verb
from airwar.land.operational.pieces import Piece
from airwar.land.operational.position import Position
from airwar.land.operational.supply import supplied
from airwar.land.operational.words import Malformed, Words, hex_in, to_each


class Replacements(Part[special.Replacements]):
    def verbs(self) -> dict[str, Verb]:
        return {"rebuild": Verb("rebuild UNIT CITY", ("move",), self._rebuild)}

    def lost_to(self, position: Position, side: str, objective: special.Objective) -> int:
        """What one objective now takes off the side's rate."""
        enemy = self.board.enemy[side]
        controlled = position.zone(enemy) & ~position.occupied[side]
        count = (self.board.area_of(objective.hexes) & controlled).bit_count()
        count += sum(position.owner.get(self.board.places[name]) == enemy for name in objective.places)
        times = count // (objective.needed or len(objective.places) + len(objective.hexes))
        return objective.less * (times if objective.repeats else min(times, 1))

    def rate(self, position: Position, side: str) -> int:
        plan = self.rule.sides[side]
        rate = in_force(plan.factors_per_turn, position.turn, 0) * plan.times
        if plan.per_city:
            rate *= (self.board.places_area(plan.cities) & position.held(side)).bit_count()
        return max(0, rate - sum(self.lost_to(position, side, goal) for goal in plan.objectives.values()))

    def start_side(self, position: Position, dice: Dice) -> None:
        position.built = {}
        if not (plan := self.rule.sides.get(side := position.side)):
            return
        rate, begun = self.rate(position, side), in_force(plan.factors_per_turn, position.turn, 0) > 0
        position.credit[side] = rate + (position.credit.get(side, 0) if plan.saved else 0)
        position.starved[side] = position.starved.get(side, 0) + 1 if begun and not rate else 0
        position.log("score", figures={f"{side}_replacements": rate})
        if begun:
            factors = "1 factor" if rate == 1 else f"{rate} factors"
            position.note(f"Replacements for {side}: {factors}, making {position.credit[side]} in hand.")

    def cities(self, position: Position, piece: Piece) -> Area:
        """Where the piece could be rebuilt now."""
        side, plan = piece.side, self.rule.sides.get(piece.side)
        if not (plan and piece.rebuilt and piece in position.lost):
            return 0
        if piece.defence > position.credit.get(side, 0):
            return 0
        found = self.board.places_area(plan.cities) & position.held(side)
        found &= ~position.full & ~position.zone(position.enemy)
        if (most := plan.most_per_city) is not None:
            found = area(c for c in cells(found) if position.built.get(c, 0) + piece.defence <= most)
        return found & supplied(position, side) if found and self.board.sources[side] else found

    def legal(self, position: Position, piece: Piece) -> Iterator[str]:
        if position.phase == "move":
            yield from to_each(position, "rebuild", piece, self.cities(position, piece))

    def _rebuild(self, position: Position, words: Words) -> None:
        if len(words) < 2:
            raise Malformed
        piece, cell = self.board.piece(words[0]), hex_in(position, words[1:])
        if not has(self.cities(position, piece), cell) or piece.side != position.side:
            raise IllegalOrder(f"L8 (replacements): {self._why_not(position, piece)}")
        position.credit[piece.side] = position.credit.get(piece.side, 0) - piece.defence
        position.built[cell] = position.built.get(cell, 0) + piece.defence
        position.enter(piece, cell, "replacement")

    def _why_not(self, position: Position, piece: Piece) -> str:
        plan, credit = self.rule.sides.get(position.side), position.credit.get(position.side, 0)
        if not plan:
            return f"{position.side} gets none."
        if piece.side != position.side or piece not in position.lost or not piece.rebuilt:
            return f"they only rebuild your lost units, and {piece.name} is not one that can be rebuilt."
        if piece.defence > credit:
            return f"{piece.name} takes {piece.defence} factors, and you have {credit}."
        most = "" if plan.most_per_city is None else f" At most {plan.most_per_city} factors enter one city."
        return (
            f"a unit enters at {', '.join(plan.cities)}, if you hold it in supply, outside enemy zones and "
            f"with room.{most}"
        )

    def status(self, position: Position, side: str) -> Iterator[str]:
        if side in self.rule.sides:
            rate, credit = self.rate(position, side), position.credit.get(side, 0)
            yield f"Replacements: {credit} in hand, {rate} a turn."

    def lists(self, position: Position, side: str) -> Iterator[str]:
        lost = [f"{p.name} ({p.label})" for p in self.board.armies[side] if p in position.lost and p.rebuilt]
        if side in self.rule.sides:
            yield f"To rebuild: {', '.join(lost) or 'none'}."

    def aims(self, position: Position) -> Iterator[str]:
        for whose, plan in self.rule.sides.items():
            if plan.objectives:
                yield f"Replacements for {whose} stand at {self.rate(position, whose)} a turn, and fall by:"
                yield from (self._cut(position, whose, *objective) for objective in plan.objectives.items())

    def _cut(self, position: Position, side: str, name: str, objective: special.Objective) -> str:
        places = self.board.scenario.places
        where = " ".join([*(places[place].hex for place in objective.places), *objective.hexes])
        share = f"{'each' if objective.repeats else 'any'} {objective.needed} of " if objective.needed else ""
        lost = self.lost_to(position, side, objective)
        return f"  {objective.less} for {name} ({share}{where})" + (f": now {lost} off" if lost else "")
