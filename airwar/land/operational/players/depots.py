"""The computer's supply units: one is brought up for each attack, and the rest follow in safety."""

from collections import Counter

from airwar.core.scenario import in_force
from airwar.land.operational.engagements import contacts
from airwar.land.operational.grid import Area, Cell, cells, has, union
from airwar.land.operational.pieces import Piece
from airwar.land.operational.players import heatmaps
from airwar.land.operational.players.draft import Draft, anywhere, ways
from airwar.land.operational.players.heatmaps import Heatmap
from airwar.land.operational.players.menace import Menace
from airwar.land.operational.players.outlook import Outlook
from airwar.land.operational.supply import trace


class Depots:
    def __init__(self, draft: Draft, outlook: Outlook) -> None:
        self.draft, self.outlook = draft, outlook
        self.position, self.board = draft.position, outlook.board
        self.rule = self.board.rules.supply_units
        self.fed = self.position.fed if self.rule else self.board.land
        """The hexes from which an attack spends nothing more."""

    def _idle(self) -> dict[Piece, Area]:
        """Each supply unit with no task yet, and where it can go."""
        position, settled = self.position, self.draft.settled
        idle = (depot for depot in position.present(self.outlook.side, "supply") if depot not in settled)
        return {depot: anywhere(ways(position, depot)) | 1 << position.at[depot] for depot in idle}

    def _line(self, hexes: Area) -> Area:
        """The hexes that a line of supply joins to any of these."""
        barred = self.position.zone(self.outlook.enemy)
        return trace(self.board, hexes, barred, self.rule.reach_hexes) if self.rule else self.board.land

    def bases(self) -> Area:
        """The hexes from which an attack could be fed."""
        return self.fed | union(map(self._line, self._idle().values()))

    def fee(self, posts: Area) -> int:
        if not self.rule or not posts & ~self.fed:
            return 0
        if not (convoys := self.rule.sides.get(self.outlook.side)):
            return 6 * self.outlook.doctrine.scarcity
        short = max(0, convoys.most - len(self._idle()))
        sunk = 6 - in_force(convoys.chances_in_six, self.position.turn, 0)
        return self.outlook.doctrine.scarcity * short * sunk

    def feed(self, posts: list[Cell]) -> bool:
        """Bring up the rearmost supply unit that can feed all these hexes, if one is needed."""
        if not (hungry := [post for post in posts if not has(self.fed, post)]):
            return True
        sites = self.board.land
        for post in hungry:
            sites &= self._line(1 << post)
        distance = self.outlook.distance
        able = {depot: hexes & sites for depot, hexes in self._idle().items() if hexes & sites}
        if not able:
            return False
        depot = max(able, key=lambda depot: distance[self.position.at[depot]])
        site = heatmaps.best(self.board, -distance, able[depot])
        self.draft.send(depot, site, ways(self.position, depot))
        self.fed |= self._line(1 << site)
        return True

    def relieve(self) -> None:
        """Feed the stacks that are left in contact: unfed, they would be lost without a fight (L4)."""
        position, worth = self.position, Counter[Cell]()
        for piece in contacts(position):
            worth[position.at[piece]] += self.outlook.worth[piece]
        for cell, stake in worth.most_common():
            if stake > self.fee(1 << cell):
                self.feed([cell])

    def follow(self, menace: Menace, pulls: dict[Piece, Heatmap]) -> None:
        """Keep close to the strongest stack, out of the enemy's reach or under a safe escort."""
        position, board, side = self.position, self.board, self.outlook.side
        if not (idle := self._idle()) or not (army := position.army(side)):
            return
        reach, at = menace.reach(position.stacks, position.occupied[side]), position.at
        stacks, distance = position.stacks, self.outlook.distance
        head = max(army, key=lambda p: sum(q.attack for q in stacks[at[p]]) - distance[at[p]])
        way = heatmaps.marching_distance(board, 1 << at[head], [position.zone(position.enemy)] * 2)
        score = -way - pulls[head] // 30  # of two hexes as near to it, the one that is on its road
        for cell in cells(position.occupied[side] & board.around(reach)):
            score[cell] -= menace.toll(cell, stacks[cell], board.around(1 << cell) & reach) // 4
        # A screen may be overrun, and the enemy can use what he captures. So a defender risks one at most.
        danger = reach
        for depot in sorted(idle, key=lambda depot: -score[at[depot]]):
            found = ways(position, depot)
            if safe := (anywhere(found) | 1 << at[depot]) & ~danger:
                self.draft.send(depot, heatmaps.best(board, score, safe), found)
            else:
                self.draft.give(f"destroy {depot.name}")
            if not self.outlook.attacking:
                danger = menace.within_reach
