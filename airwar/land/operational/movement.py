"""L2 and L8: where a unit may march."""

from airwar.land.match import IllegalOrder
from airwar.land.operational.grid import Area, Cell, area, cells, has
from airwar.land.operational.pieces import Piece
from airwar.land.operational.position import Position


def allowance(position: Position, piece: Piece) -> int:
    """Movement points this turn."""
    points = piece.movement
    for part in position.parts.hooked["allowance"]:
        points = part.allowance(position, piece, points)
    return points


def stopping_places(position: Position, piece: Piece) -> Area:
    """Where the piece may end a move: within the stacking limit, or for a non-combatant, in safety."""
    board, enemy = position.board, position.board.enemy[piece.side]
    if piece.role == "combat":
        return board.land & ~position.full & ~position.occupied[enemy]
    others = area(cell for other, cell in position.at.items() if other.side == enemy)
    return board.land & ~others & ~(position.zone(enemy) & ~position.occupied[piece.side])


class March:
    """The hexes that a piece can get to, whether or not it may stop there."""

    def __init__(self, position: Position, piece: Piece, zones: bool = True) -> None:
        board, enemy = position.board, position.board.enemy[piece.side]
        self.board, self.start = board, position.at[piece]
        self.budget = allowance(position, piece) * board.ticks
        self.zone = position.zone(enemy) if zones else 0
        self.open = board.land & ~position.occupied[enemy]
        self.bombed = position.interdicted if piece.side == position.side else 0
        self.delay = board.rules.air.interdiction_cost * board.ticks if board.rules.air else 0
        self.going: list[Area] = []
        """For each tick, the hexes first reached then from which the march may go on."""
        self.reach = self._spread() & ~(1 << self.start) if self.budget else 0

    def _spread(self) -> Area:
        board, budget, start = self.board, self.budget, 1 << self.start
        costs = [(cost, hexes & ~self.bombed) for cost, hexes in board.by_cost.items()]
        if self.bombed:
            costs += [(cost + self.delay, hexes & self.bombed) for cost, hexes in board.by_cost.items()]
        arrivals = [start] + [0] * budget
        allowed = self.open & ~self.zone if start & self.zone else self.open
        reach = board.around(start) & allowed  # one hex is always allowed
        unsettled, through = self.open & ~self.zone | start, ~board.stops
        for tick in range(budget):
            going = arrivals[tick] & unsettled
            self.going.append(going)
            if not going:
                continue
            unsettled ^= going
            ahead = board.around(going) & allowed
            for cost, hexes in costs:
                if tick + cost <= budget:
                    reach |= ahead & hexes
                    arrivals[tick + cost] |= ahead & hexes & through
            if board.roads:
                by_road = board.along(going, board.roads) & allowed & ~self.bombed
                reach |= by_road
                arrivals[tick + 1] |= by_road
            allowed = self.open
        return reach

    def path(self, end: Cell) -> list[Cell]:
        path, spare = [end], self.budget
        while (here := path[-1]) != self.start:
            beside = self.board.around(1 << here)
            steps = (
                (tick, cell)
                for tick, going in enumerate(self.going)
                for cell in cells(going & beside)
                if tick + self._cost(cell, here, last=here == end) <= spare
            )
            spare, cell = next(steps, (0, self.start))
            path.append(cell)
        return path[::-1]

    def _cost(self, one: Cell, other: Cell, last: bool) -> int:
        board, barred = self.board, self.budget + 1
        if has(self.zone, one) and has(self.zone, other):
            return barred
        if board.roads and board.linked(board.roads, one, other) and not has(self.bombed, other):
            return 1
        if has(board.stops, other) and not last:
            return barred
        return board.cost[other] + self.delay * has(self.bombed, other)


def can_move(position: Position, piece: Piece) -> bool:
    return piece in position.at and piece not in position.moved and not piece.flies


def destinations(position: Position, piece: Piece) -> Area:
    return March(position, piece).reach & stopping_places(position, piece) if can_move(position, piece) else 0


def check_mover(position: Position, piece: Piece) -> None:
    if piece.flies:
        raise IllegalOrder(f"L8 (air): {piece.name} is an air unit. Use rebase, support or interdict.")
    if piece in position.moved:
        raise IllegalOrder(f"L1: {piece.name} has already moved this turn. Move another unit.")


def check_stop(position: Position, piece: Piece, cell: Cell) -> None:
    board, there = position.board, position.board.describe(cell)
    if cell == position.at.get(piece):
        raise IllegalOrder(f"L1: {piece.name} is in {there} already. Name another hex.")
    if not has(board.land, cell):
        raise IllegalOrder(f"L8 (terrain): {there} is {board.ground[cell]}, which no unit can enter.")
    if has(position.occupied[position.enemy], cell):
        raise IllegalOrder(f"L2: the enemy is in {there}. Move next to it, and attack.")
    if has(stopping_places(position, piece), cell):
        return
    if piece.role != "combat":
        raise IllegalOrder(f"L2: {piece.name} can't fight, so it can't stop in {there}. Escort it.")
    limit = board.scenario.sides[piece.side].stacking
    raise IllegalOrder(f"L8 (stacking): {there} already holds {limit}, the limit. Move one out first.")


def march(position: Position, piece: Piece, cell: Cell) -> None:
    check_mover(position, piece)
    check_stop(position, piece, cell)
    way, there = March(position, piece), position.board.describe(cell)
    if has(way.reach, cell):
        position.moved.add(piece)
        position.move(piece, way.path(cell) if position.journal.detail else [cell])
    elif has(March(position, piece, zones=False).reach, cell):
        raise IllegalOrder(
            f"L2: an enemy zone bars {piece.name}'s way to {there}. Entering a zone ends the move, "
            "and no unit moves straight from one enemy zone to another."
        )
    else:
        points = allowance(position, piece)
        raise IllegalOrder(f"L8 (terrain): {piece.name} can't get to {there} on {points} movement points.")
