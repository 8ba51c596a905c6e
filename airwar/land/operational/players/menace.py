"""What the enemy could do next turn: where he can get to, and what he could bring against a hex."""

from collections.abc import Collection, Mapping
from itertools import accumulate

from airwar.land.operational.combat import attack_of, rivers
from airwar.land.operational.grid import Area, Cell, area, cells, has
from airwar.land.operational.movement import March, allowance
from airwar.land.operational.odds import AUTOMATIC, least_attack
from airwar.land.operational.parts.weather import Weather
from airwar.land.operational.pieces import Piece
from airwar.land.operational.players.chances import chances_of
from airwar.land.operational.players.outlook import Outlook
from airwar.land.operational.position import Position

Stack = tuple[Piece, ...]
FORCED = 60
"""The percentage of a place that is won by ending next to its garrison, which must then attack or leave."""
SOAK_OFF = 50
"""The percentage of soak-offs that are lost."""


def _next_turn(position: Position) -> Position:
    """As the enemy will find it, in the best weather that he can hope for."""
    ahead, enemy = position.copy(), position.enemy
    posts = [position.at[leader] for leader in position.present(enemy, "leader")]
    ahead.side, ahead.interdicted = enemy, 0
    ahead.led = {foe for foe in position.army(enemy) if position.at[foe] in posts}
    if (weather := position.parts.get(Weather)) and enemy == position.board.sides[0]:
        shares = {name: kind.movement_share for name, kind in weather.rule.kinds.items()}
        ahead.weather = max(weather.faces(position.turn + 1), key=lambda face: shares.get(face, 1))
    return ahead


class Menace:
    def __init__(self, outlook: Outlook) -> None:
        self.outlook, self.board = outlook, outlook.board
        self.chances = chances_of(self.board)
        self.ahead = ahead = _next_turn(outlook.position)
        self.water = rivers(ahead)
        self.budgets = {foe: allowance(ahead, foe) * self.board.ticks for foe in outlook.foes}
        marches = {(ahead.at[foe], budget): foe for foe, budget in self.budgets.items()}
        strikes = {
            (cell, budget): self.board.around(March(ahead, foe, zones=False).reach | 1 << cell)
            for (cell, budget), foe in marches.items()
        }
        self.strikes = {foe: strikes[ahead.at[foe], budget] for foe, budget in self.budgets.items()}
        """The hexes that each could attack if nobody stood in his way."""
        self.attack = {foe: attack_of(ahead, foe) for foe in outlook.foes}
        rules = self.board.rules
        self.fortresses = self.board.places_area(rules.fortresses.places if rules.fortresses else ())
        line = rules.fortified_line
        ours = line and line.side == outlook.side
        self.forts = {self.board.by_label[h]: line.defence_times for h in line.hexes} if line and ours else {}
        self.discount(())

    def discount(self, beaten: Collection[Piece]) -> None:
        """Leave out the units that we expect to destroy or drive off."""
        foes = [foe for foe in self.budgets if foe not in beaten]
        self.foes = sorted(foes, key=lambda foe: -self.attack[foe])
        most = max(self.budgets.values(), default=0)
        self.starts = [0] * (most + 1)
        """Slower units start later, so that one flood serves for all."""
        self.occupied = self.within_reach = 0
        for foe in foes:
            self.starts[most - self.budgets[foe]] |= 1 << self.ahead.at[foe]
            self.occupied |= 1 << self.ahead.at[foe]
            self.within_reach |= self.strikes[foe]
        self._forces: dict[Cell, list[int]] = {}

    def _overrun(self, cell: Cell, stack: Stack) -> bool:
        """Whether he could sweep the stack away at 7-1, and have a third of his force left to go through."""
        defence = sum(piece.defence for piece in stack) << has(self.board.doubling, cell)
        return 2 * self.force(cell, 3) >= 3 * least_attack(AUTOMATIC, defence)

    def reach(self, stacks: Mapping[Cell, Stack], ours: Area) -> Area:
        """Where he can get to, past our stacks, which are in these hexes."""
        board, around, roads = self.board, self.board.around, self.board.roads
        if board.rules.automatic_victory:
            ours = area(cell for cell in cells(ours) if not self._overrun(cell, stacks[cell]))
        free, clear = board.land & ~ours, board.land & ~(ours | around(ours))
        arrivals, last = self.starts.copy(), len(self.starts) - 1
        found, unsettled, through = self.occupied, clear, ~board.stops
        for tick in range(last):
            going = arrivals[tick] & unsettled
            unsettled ^= going
            ahead = around(going) & free | around(self.starts[tick]) & clear
            for cost, hexes in board.by_cost.items():
                if tick + cost <= last:
                    found |= (entered := ahead & hexes)
                    arrivals[tick + cost] |= entered & through
            if roads:
                found |= (entered := board.along(going, roads) & free)
                arrivals[tick + 1] |= entered
        return found

    def force(self, cell: Cell, posts: int) -> int:
        """The most factors that he could bring against a hex from so many sides."""
        if cell not in self._forces:
            able = (self.attack[foe] for foe in self.foes if self.strikes[foe] >> cell & 1)
            self._forces[cell] = [0, *accumulate(able)]
        totals, room = self._forces[cell], self.board.scenario.sides[self.outlook.enemy].stacking
        return totals[min(posts * room, len(totals) - 1)]

    def toll(self, cell: Cell, stack: Stack, posts: Area, stake: int = 0, without: int = 0) -> int:
        """What his best attack from these hexes would gain, on the whole stack or on its weakest unit."""
        board, worth = self.board, self.outlook.worth
        force = self.force(cell, posts.bit_count()) - without
        defence = sum(piece.defence for piece in stack)
        weakest = min(stack, key=lambda piece: piece.defence)
        prey, ring = sum(worth[piece] for piece in stack), board.around(1 << cell) & board.land
        # In a dead end, one enemy who gets next to it leaves it no way out.
        dead_end = ring.bit_count() <= 3
        cornered = dead_end and any(not ring & ~board.flood(1 << post, ring, 1) for post in cells(posts))
        least = prey * FORCED // 100 if cornered else 0
        if force < weakest.defence:
            return least
        dry = posts & ~board.along(1 << cell, self.water)
        times = self.forts.get(cell) or (2 if has(board.doubling, cell) or not dry else 1)
        exits = ring & ~(posts | board.around(posts))
        trapped, price = not exits or has(self.fortresses, cell), self.outlook.price[self.outlook.enemy]
        gain = self.chances.raid(force, price, times * defence, prey, trapped, stake)
        if len(stack) > 1:
            soak = max(2, times * (defence - weakest.defence) // 4)
            forced = (stake + (prey - worth[weakest]) * (not exits)) * FORCED // 100
            alone = times * weakest.defence
            part = self.chances.raid(force - soak, price, alone, worth[weakest], trapped, forced)
            gain = max(gain, part - soak * price * SOAK_OFF // 100)
        return max(gain, least)
