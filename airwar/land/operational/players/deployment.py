"""Placing the units that don't attack: in a line, behind rivers, in supply, and towards the objectives."""

import numpy as np

from airwar.land.operational.combat import advances
from airwar.land.operational.grid import Cell, area, cells, has
from airwar.land.operational.pieces import Piece
from airwar.land.operational.players import fields
from airwar.land.operational.players.draft import Draft, anywhere
from airwar.land.operational.players.fields import Field
from airwar.land.operational.players.outlook import DECISIVE, Outlook, worth

PERIL = np.array([0, 2, 8, 20, 27, 33, 38, 45])
"""The percentage of a unit's worth at stake where the enemy could attack it at 0-1, 1-1, and up to 7-1."""
EAGERNESS = 12
"""For each sixth of a hex nearer the goal."""
SHELTER = 120
SALIENT = 150
CUT_OFF = 700
ESCORT = 900


class Deployment:
    def __init__(self, draft: Draft, outlook: Outlook) -> None:
        self.draft, self.outlook = draft, outlook
        self.position, self.board = position, board = draft.position, outlook.board
        self.need = outlook.front() // (3 if outlook.attacking else 1)
        self.posts = self._posts()
        self.defence = fields.flat(board)
        backed = board.flood(outlook.rear, board.land, 1)
        self.ground = (
            SHELTER * np.minimum(outlook.shelter - 1, 2) * (outlook.threat > 0) // (1 + 3 * outlook.attacking)
            - SALIENT * fields.ones(board, board.land & ~backed) // (1 + outlook.attacking)
            - CUT_OFF * fields.ones(board, board.land & ~outlook.supplied)
        )
        for piece in position.army(outlook.side):
            if piece in draft.settled:
                self._count(piece, position.at[piece])

    def _posts(self) -> Field:
        """The worth of standing in a hex: to take it, to garrison it, or to escort what is there."""
        outlook, position, field = self.outlook, self.position, fields.flat(self.board)
        for hexes, value in outlook.wanted.items():
            field += 100 * value * fields.ones(self.board, hexes)
        for hexes, value in outlook.guarded.items():
            cell = hexes.bit_length() - 1
            in_danger = outlook.threat[cell] or (value >= DECISIVE and has(outlook.within(8), cell))
            if hexes.bit_count() == 1 and in_danger:
                field[cell] += (80 if value >= DECISIVE else 30) * value
        for piece in position.present(outlook.side, "supply"):
            field[position.at[piece]] += ESCORT * bool(outlook.threat[position.at[piece]])
        for piece in position.present(outlook.enemy, "supply"):
            field[position.at[piece]] += ESCORT
        return field

    def _count(self, piece: Piece, cell: Cell) -> None:
        self.defence[cell] += piece.defence
        self.need[[cell, *self.board.neighbours[cell]]] //= 4
        self.posts[cell] //= 3 if self.outlook.threat[cell] else 100
        for hexes in self.outlook.wanted:
            if has(hexes, cell) and hexes != 1 << cell:
                self.posts *= 1 - fields.ones(self.board, hexes)
        self.outlook.claim(cell)

    def deploy(self) -> None:
        """Those nearest the enemy choose first, so that reserves fill the gaps that are left."""
        distance, at = self.outlook.distance, self.position.at
        for piece in sorted(self.draft.free(), key=lambda p: (max(3, distance[at[p]]), -p.defence)):
            ways = self.draft.ways(piece)
            choices = (anywhere(ways) | 1 << at[piece]) & ~self.position.zone(self.outlook.enemy)
            cell = self._choose(piece, choices) if choices else at[piece]
            self.draft.send(piece, cell, ways)
            self._count(piece, cell)

    def _choose(self, piece: Piece, choices: int) -> Cell:
        outlook, board = self.outlook, self.board
        use = fields.zone_sum(board, self.need) + self.posts
        if not outlook.attacking:
            choices = self._towards_need(use, choices)
        options = np.flatnonzero(fields.ones(board, choices))
        defence = (self.defence[options] + piece.defence) * outlook.shelter[options]
        peril = PERIL[np.minimum(outlook.threat[options] // np.maximum(defence, 1), len(PERIL) - 1)]
        score = use[options] + self.ground[options] - peril * worth(piece) // 100
        if outlook.attacking:
            score -= EAGERNESS * outlook.goal[options]
        return int(options[score.argmax()])

    def _towards_need(self, use: Field, choices: int) -> int:
        """A unit that is of little use wherever it can get to heads for where it is wanted."""
        board = self.board
        clear = board.land & ~self.position.zone(self.outlook.enemy)
        reachable = board.flood(choices, clear)
        use = use * fields.ones(board, reachable & ~self.position.full | choices)
        most = int(use.max())
        if not most or 4 * use[fields.best(board, use, choices)] >= most:
            return choices
        spot = next(cells(board.nearest(fields.where(2 * use >= most), choices, clear)))
        self.need[[spot, *board.neighbours[spot]]] //= 2
        self.posts[spot] //= 2
        return board.nearest(choices, 1 << spot, clear)


def follow_up(draft: Draft, outlook: Outlook) -> None:
    """Advance into a prize, or when pressing forward, wherever enough can follow to be safe."""
    position, board = draft.position, outlook.board
    keeps = area(
        h.bit_length() - 1 for h, v in outlook.guarded.items() if v >= DECISIVE and h.bit_count() == 1
    )
    winners = sorted(
        (p for p in position.army(outlook.side) if p in position.advances), key=lambda p: -p.defence
    )
    for cell in cells(area(cell for piece in winners for cell in cells(advances(position, piece)))):
        team = [p for p in winners if has(advances(position, p), cell) and not has(keeps, position.at[p])]
        team = team[: position.room(outlook.side, cell)]
        defence = sum(piece.defence for piece in team) * (1 + has(board.doubling, cell))
        safe = outlook.threat[cell] < 4 * defence and has(outlook.supplied, cell)
        if (1 << cell) in outlook.wanted or (outlook.attacking and safe):
            for piece in team:
                draft.give(f"advance {piece.name} {board.labels[cell]}")
