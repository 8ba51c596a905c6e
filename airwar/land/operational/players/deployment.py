"""Placing the units that don't attack: each in turn takes the hex that does most for the whole army."""

from collections import Counter

import numpy as np

from airwar.land.operational.combat import advances
from airwar.land.operational.grid import Area, Cell, area, cells, has, union
from airwar.land.operational.pieces import Piece, in_order
from airwar.land.operational.players import heatmaps
from airwar.land.operational.players.draft import Draft, anywhere, ways
from airwar.land.operational.players.heatmaps import STEP, Heatmap
from airwar.land.operational.players.judgement import GROUND, Judgement
from airwar.land.operational.players.menace import Menace

LOOKS, TRIES = 8, 3
"""How many of a unit's hexes get a quick look, and how many of those are judged in full."""
PASSES = 2
"""A defender goes through its units twice, since each one's best hex depends on the rest."""
SHADOW = 2
"""The hexes that are shielded, at a guess, for each one that a zone closes."""


class Deployment:
    """A plan of where everyone stands. No unit moves until it is finished."""

    def __init__(self, draft: Draft, menace: Menace, pulls: dict[Piece, Heatmap]) -> None:
        self.draft, self.menace, self.pulls = draft, menace, pulls
        self.outlook = outlook = menace.outlook
        self.position, self.board = position, board = draft.position, outlook.board
        self.at = {piece: position.at[piece] for piece in position.army(outlook.side)}
        self.ours = position.occupied[outlook.side]
        self.stacks = {cell: position.stacks[cell] for cell in cells(self.ours)}
        self.room = [board.scenario.sides[outlook.side].stacking] * board.size
        self.clear = board.land & ~position.zone(outlook.enemy)
        self.ways: dict[Piece, dict[str, Area]] = {}

    def _put(self, piece: Piece, cell: Cell | None) -> None:
        if (old := self.at.pop(piece, None)) is not None:
            self.stacks[old] = tuple(other for other in self.stacks[old] if other is not piece)
            if not self.stacks[old]:
                del self.stacks[old]
                self.ours ^= 1 << old
        if cell is not None:
            self.at[piece], self.stacks[cell] = cell, in_order((*self.stacks.get(cell, ()), piece))
            self.ours |= 1 << cell

    def _lag(self, piece: Piece, cell: Cell) -> int:
        """The cost of being so far from its task."""
        return int(self.pulls[piece][cell]) * self.outlook.worth[piece] // (100 * STEP)

    def deploy(self, doors: Counter[Cell]) -> None:
        """Move every free unit, leaving room in `doors` as far as a garrison can spare it."""
        position, outlook = self.position, self.outlook
        roomy = position.copy()
        roomy.full = 0  # a full hex may be empty by the time that a unit needs it
        self.ways = {piece: ways(roomy, piece) for piece in self.draft.free()}
        judge = Judgement(self.menace, self.ours | union(map(anywhere, self.ways.values())))
        # The strong lead an advance, and the weak screen a retreat.
        order = sorted(self.ways, key=lambda piece: -piece.defence if outlook.attacking else piece.defence)
        for cell, count in doors.items():
            spare = 1 if has(self.menace.within_reach, cell) else 2
            self.room[cell] -= min(count, spare, self.room[cell] - 1)
        garrisons = self._garrison()
        for piece in [p for p in order if p not in garrisons] * (1 if outlook.attacking else PASSES):
            full = area(c for c, s in self.stacks.items() if len(s) - (piece in s) >= self.room[c])
            self._place(piece, self._choices(piece) & ~full, judge)
        goal = self.at
        while ready := [p for p in order if goal[p] != position.at[p] and not has(position.full, goal[p])]:
            self.draft.send(ready[0], goal[ready[0]], self.ways[ready[0]])
        self.draft.settled.update(order)

    def _overland(self, piece: Piece) -> Area:
        return self.ways[piece]["move"] | self.ways[piece].get("rail", 0) | 1 << self.position.at[piece]

    def _choices(self, piece: Piece) -> Area:
        """Clear of the enemy, and by sea only while there are ships."""
        hexes, rule = self._overland(piece), self.board.rules.sea_movement
        if rule and (ports := self.ways[piece]["sail"]):
            aboard = sum(not has(self._overland(p), self.at[p]) for p in self.ways if p is not piece)
            hexes |= ports if self.position.sailed + aboard < rule.units_per_turn[piece.side] else 0
        return hexes & self.clear

    def _garrison(self) -> list[Piece]:
        """The strongest units that can get there fill each stronghold, whoever is in it now."""
        found: list[Piece] = []
        for keep in self.outlook.strongholds:
            for piece in sorted(self.ways, key=lambda piece: (-piece.defence, self.at[piece] != keep)):
                staying = [p for p in self.stacks.get(keep, ()) if p in found or p not in self.ways]
                room = self.room[keep] - len(staying)
                if room > 0 and piece not in found and has(self._choices(piece), keep):
                    self._put(piece, keep)
                    found.append(piece)
        return found

    def _place(self, piece: Piece, choices: Area, judge: Judgement) -> None:
        was = self.at[piece]
        self._put(piece, None)
        shortlist = self._shortlist(piece, choices, judge) if choices else [was]
        if has(choices, was) and was not in shortlist and has(self.menace.within_reach, was):
            shortlist.append(was)

        def score(cell: Cell) -> int:
            self._put(piece, cell)
            return judge(self.stacks, self.ours) - self._lag(piece, cell)

        self._put(piece, max(shortlist, key=score) if shortlist[1:] else shortlist[0])

    def _shortlist(self, piece: Piece, choices: Area, judge: Judgement) -> list[Cell]:
        """The likeliest hexes by rule of thumb: for what they would shield, and for safety."""
        board, outlook = self.board, self.outlook
        options = heatmaps.listed(board, choices)
        plain = self.pulls[piece][options] * -outlook.worth[piece] // (100 * STEP)
        lures = judge.bonus * heatmaps.ones(board, ~self.ours)
        for prize in judge.groups:
            open_hexes = prize.hexes & ~self.ours & ~board.around(self.ours)
            if prize.taker == outlook.side and (prize.repeats or open_hexes == prize.hexes):
                lures += outlook.doctrine.place * prize.value * heatmaps.ones(board, open_hexes)
        plain += lures[options] - outlook.worth[piece] * heatmaps.ones(board, ~judge.supplied)[options] // 2
        keeps = [cell for cell in outlook.keeps if has(choices, cell)]
        if not choices & self.menace.within_reach:
            return [int(options[plain.argmax()]), *keeps]
        reach = self.menace.reach(self.stacks, self.ours)
        open_ground = heatmaps.flat(board)
        for ring in judge.rings:
            open_ground += heatmaps.ones(board, reach & ring) * (SHADOW * GROUND // (outlook.pace or 1))
        for cell in cells(reach & judge.places):
            open_ground[cell] += outlook.doctrine.place * outlook.values[cell] // 2
        shield = open_ground[options[:, None] + board.steps].sum(axis=1) + 2 * open_ground[options]
        stacked = heatmaps.ones(board, self.ours)[options]
        safe = heatmaps.ones(board, ~board.around(reach))[options]
        doubled = heatmaps.ones(board, board.doubling)[options]
        hope = plain + shield + outlook.worth[piece] * (stacked + doubled) // 4
        looked = {}
        for index in np.argsort(-hope, kind="stable")[:LOOKS]:
            cell = int(options[index])
            stack = self.stacks.get(cell, ())
            # Its own zone would keep the enemy from going round it, beyond the nearest sides.
            near = reach & heatmaps.where(outlook.distance <= outlook.distance[cell]) if not stack else reach
            change = judge.post(cell, in_order((*stack, piece)), near) - int(lures[cell])
            change -= judge.post(cell, stack, reach) if stack else 0
            looked[cell] = change + plain[index] + shield[index]
        best = sorted(looked, key=lambda cell: -looked[cell])[:TRIES]
        refuge = int(options[(plain + outlook.worth[piece] * safe).argmax()])
        return list(dict.fromkeys([*best, *keeps, refuge]))

    def follow_up(self) -> None:
        """Into each emptied hex go as many of the winners as does most good, the strongest first."""
        position = self.position
        winners = sorted((p for p in self.at if p in position.advances), key=lambda p: -p.defence)
        emptied = union(advances(position, piece) for piece in winners)
        judge = Judgement(self.menace, self.ours | emptied)
        for cell in cells(emptied):
            able = [piece for piece in winners if has(advances(position, piece), cell)]
            able.sort(key=lambda piece: position.at[piece] in self.outlook.keeps)
            team, gained = able[: position.room(self.outlook.side, cell)], 0
            scores = [judge(self.stacks, self.ours)]
            for piece in team:
                gained += self._lag(piece, self.at[piece]) - self._lag(piece, cell)
                gained += self.outlook.doctrine.follow_up
                self._put(piece, cell)
                scores.append(judge(self.stacks, self.ours) + gained)
            going = scores.index(max(scores))
            for piece in team[going:]:
                self._put(piece, position.at[piece])
            for piece in team[:going]:
                self.draft.give(f"advance {piece.name} {self.board.labels[cell]}")
