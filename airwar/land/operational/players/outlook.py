"""How the computer sees a position: what it wants, what it must keep, and what units are worth."""

from functools import cached_property

from airwar.land.operational.grid import Area, Cell, has
from airwar.land.operational.parts.replacements import Replacements
from airwar.land.operational.pieces import Piece
from airwar.land.operational.players import doctrine, heatmaps
from airwar.land.operational.players.heatmaps import STEP, Heatmap
from airwar.land.operational.players.prizes import DECISIVE, Prize, prizes
from airwar.land.operational.position import Position

PRESS, COUNTER = 50, 135
"""A side presses forward at this percentage of the enemy's strength: if time is against it, and if not."""


class Outlook:
    def __init__(self, position: Position) -> None:
        self.position, self.board = position, position.board
        self.side, self.enemy = position.side, position.enemy
        self.army, self.foes = position.army(self.side), position.army(self.enemy)
        victory = self.board.scenario.victory
        spell = victory.hold.get(self.side) or victory.no_replacements.get(self.side)
        deadline = self.board.scenario.calendar.turns + 1 - (spell.turns if spell else 1)
        self.turns_left = max(1, deadline - position.turn + 1)
        """In which to take what must then be held."""
        mine, everything = position.held(self.side), prizes(self.board)
        self.guarded = [p for p in everything if (p.taker == self.enemy if p.taker else p.hexes & mine)]
        self.wanted = [p for p in everything if p not in self.guarded]
        self.values = {p.hexes.bit_length() - 1: p.value for p in everything if not p.taker}
        """Of each place, whoever holds it."""
        self.strength = sum(piece.attack for piece in self.army if piece.movement)
        patient = victory.otherwise == self.side
        theirs = sum(foe.attack for foe in self.foes if foe.movement)
        self.attacking = 100 * self.strength >= (COUNTER if patient else PRESS) * theirs
        pressing = doctrine.RACE if self.side in victory.no_replacements else doctrine.ATTACK
        standing = doctrine.DELAY if self.board.rules.supply_units else doctrine.DEFENCE
        self.doctrine = pressing if self.attacking else standing
        self.price = {self.side: self._price(), self.enemy: 100}
        self.worth = {piece: self._worth(piece) for piece in self.board.pieces}
        self.pace = max((foe.movement for foe in self.foes), default=0)
        """The movement factor of the enemy's fastest unit."""

    def _price(self) -> int:
        side, rule = self.side, self.position.parts.get(Replacements)
        price = self.doctrine.own + self.doctrine.later * min(self.turns_left, 20)
        if rule and side in rule.rule.sides:
            coming = 3 * rule.rate(self.position, side) + self.position.credit.get(side, 0)
            third = sum(piece.defence for piece in self.board.armies[side]) // 3 + 1
            price -= price * self.doctrine.replaced * min(coming, third) // (100 * third)
        return price

    def _worth(self, piece: Piece) -> int:
        """A little more than its factors, since any unit has a zone."""
        return self.price[piece.side] * (piece.attack + piece.defence + 2) // 2

    def home(self, side: str) -> Area:
        """Where the side's supply starts. Anywhere will do if no rule punishes the lack of it."""
        board, rules = self.board, self.board.rules
        fixed = board.sources[side] & ~self.position.held(board.enemy[side])  # supply units come and go
        return fixed if rules.isolation or rules.halved_out_of_supply else board.land

    @cached_property
    def distance(self) -> Heatmap:
        """Hexes from the enemy."""
        return heatmaps.steps_from(self.board, self.position.occupied[self.enemy])

    def lead(self, prize: Prize) -> int:
        """How far the nearest enemy has to march to it."""
        way = heatmaps.marching_distance(self.board, prize.hexes)
        return int(way[self.distance == 0].min(initial=heatmaps.FAR))

    @cached_property
    def keeps(self) -> list[Cell]:
        """The places that must have a garrison.

        One is any place whose loss would lose the game. The rest are the great prizes, and on the defensive
        the sources of supply, once the enemy is two moves away.
        """
        board, found = self.board, []
        hold = board.scenario.victory.hold.get(self.enemy)
        last = board.places_area(hold.places) & ~self.position.held(self.enemy) if hold else 0
        for prize in self.guarded:
            cell = prize.hexes.bit_length() - 1
            great = prize.value >= DECISIVE or (has(board.sources[self.side], cell) and not self.attacking)
            threatened = great and not prize.taker and self.lead(prize) <= 2 * STEP * self.pace
            if prize.hexes == last or threatened:
                found.append(cell)
        return found

    @cached_property
    def strongholds(self) -> list[Cell]:
        """On the defensive, the great prizes within a move and a half of the enemy, the nearest first."""
        great = [p for p in self.guarded if p.value >= DECISIVE and not p.taker and not self.attacking]
        near = [prize for prize in great if 2 * self.lead(prize) <= 3 * STEP * self.pace]
        return [prize.hexes.bit_length() - 1 for prize in sorted(near, key=self.lead)]
