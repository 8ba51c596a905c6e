"""Placing the units that don't attack: each in turn takes the hex that does most for the whole army."""

import numpy as np

from airwar.land.operational.combat import advances
from airwar.land.operational.grid import Area, Cell, area, cells, has
from airwar.land.operational.pieces import Piece, in_order
from airwar.land.operational.players import heatmaps
from airwar.land.operational.players.draft import Draft, anywhere
from airwar.land.operational.players.heatmaps import STEP, Heatmap
from airwar.land.operational.players.judgement import Judgement
from airwar.land.operational.players.menace import Menace
from airwar.land.operational.players.outlook import Outlook

LOOKS, TRIES = 8, 3
"""How many of a unit's hexes get a quick look, and how many of those are judged in full."""
PASSES = 2
SHADOW = 2


class Deployment:
    """A plan of where everyone stands. No unit moves until it is finished."""

    def __init__(self, draft: Draft, outlook: Outlook, menace: Menace, pulls: dict[Piece, Heatmap]) -> None:
        self.draft, self.outlook, self.menace, self.pulls = draft, outlook, menace, pulls
        self.position, self.board = position, board = draft.position, outlook.board
        self.at = {piece: position.at[piece] for piece in position.army(outlook.side)}
        self.ours = position.occupied[outlook.side]
        self.stacks = {cell: position.stacks[cell] for cell in cells(self.ours)}
        self.room = board.scenario.sides[outlook.side].stacking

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
        return int(self.pulls[piece][cell]) * self.outlook.worth[piece] // (100 * STEP)

    def deploy(self, doors: Area) -> None:
        """Move every free unit, leaving room for one more in `doors`."""
        position, board, outlook = self.position, self.board, self.outlook
        ways = {piece: self.draft.ways(piece) for piece in self.draft.free()}
        clear, everywhere = board.land & ~position.zone(outlook.enemy), self.ours
        for found in ways.values():
            everywhere |= anywhere(found)
        judge = Judgement(outlook, self.menace, everywhere)
        ships = board.rules.sea_movement.units_per_turn.get(outlook.side, 0) if board.rules.sea_movement else 0
        aboard: set[Piece] = set()
        # The strong lead an advance, and the weak screen a retreat.
        order = sorted(ways, key=lambda piece: -piece.defence if outlook.attacking else piece.defence)
        for piece in order * (1 if outlook.attacking else PASSES):
            aboard.discard(piece)
            overland = ways[piece]["move"] | ways[piece].get("rail", 0) | 1 << position.at[piece]
            by_sea = ways[piece].get("sail", 0) if len(aboard) + position.sailed < ships else 0
            full = area(c for c, s in self.stacks.items() if len(s) - (piece in s) >= self.room - has(doors, c))
            self._place(piece, (overland | by_sea) & clear & ~full, judge)
            if not has(overland, self.at[piece]):
                aboard.add(piece)
        while ready := [p for p in order if self.at[p] != position.at[p] and not has(position.full, self.at[p])]:
            self.draft.send(ready[0], self.at[ready[0]], ways[ready[0]])
        self.draft.settled.update(order)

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
            if prize.taker == outlook.side and not prize.hexes & self.ours and prize.hexes & choices:
                lures += outlook.doctrine.place * prize.value * heatmaps.ones(board, prize.hexes)
        plain += lures[options] - outlook.worth[piece] * heatmaps.ones(board, ~judge.supplied)[options] // 2
        keeps = [cell for cell in outlook.keeps if has(choices, cell)]
        if not choices & self.menace.within_reach:
            return [int(options[plain.argmax()]), *keeps]
        reach = self.menace.reach(self.ours)
        open_ground = heatmaps.flat(board)
        for ring in judge.rings:
            open_ground += heatmaps.ones(board, reach & ring) * (SHADOW * outlook.doctrine.ground // (outlook.pace or 1))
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
            looked[cell] = change - (judge.post(cell, stack, reach) if stack else 0) + plain[index] + shield[index]
        best = sorted(looked, key=lambda cell: -looked[cell])[:TRIES]
        refuge = int(options[(plain + outlook.worth[piece] * safe).argmax()])
        return list(dict.fromkeys([*best, *keeps, refuge]))

    def follow_up(self) -> None:
        """Into each emptied hex go as many of the winners as does most good, the strongest first."""
        position = self.position
        winners = sorted((p for p in self.at if p in position.advances), key=lambda p: -p.defence)
        emptied = area(cell for piece in winners for cell in cells(advances(position, piece)))
        judge = Judgement(self.outlook, self.menace, self.ours | emptied)
        for cell in cells(emptied):
            able = [piece for piece in winners if has(advances(position, piece), cell)]
            able.sort(key=lambda piece: position.at[piece] in self.outlook.keeps)
            team, gained = able[: position.room(self.outlook.side, cell)], 0
            scores = [judge(self.stacks, self.ours)]
            for piece in team:
                gained += self._lag(piece, self.at[piece]) - self._lag(piece, cell)
                self._put(piece, cell)
                scores.append(judge(self.stacks, self.ours) + gained)
            going = scores.index(max(scores))
            for piece in team[going:]:
                self._put(piece, position.at[piece])
            for piece in team[:going]:
                self.draft.give(f"advance {piece.name} {self.board.labels[cell]}")
