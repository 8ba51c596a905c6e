"""L4 to L7: one battle, from its odds to its retreats."""

from collections.abc import Iterable, Sequence

from airwar.land.match import Dice
from airwar.land.operational.grid import Area, Cell, Links, area, cells, has
from airwar.land.operational.losses import cheapest, leaves_a_choice, losses
from airwar.land.operational.odds import AUTOMATIC, odds, odds_name
from airwar.land.operational.pieces import Attack, Piece, in_order
from airwar.land.operational.position import Position


def attack_of(position: Position, piece: Piece) -> int:
    return _as_it_stands(position, piece, piece.attack)


def defence_of(position: Position, piece: Piece, attacked_from: Iterable[Cell]) -> int:
    """L6. Doublings don't add up."""
    board, cell, water = position.board, position.at[piece], rivers(position)
    doubled = has(board.doubling, cell) or all(board.linked(water, cell, other) for other in attacked_from)
    times = 2 if doubled else 1
    for part in position.parts.hooked["defence_times"]:
        times = part.defence_times(position, piece, times)
    return times * _as_it_stands(position, piece, piece.defence)


def _as_it_stands(position: Position, piece: Piece, factor: int) -> int:
    for part in position.parts.hooked["factor"]:
        factor = part.factor(position, piece, factor)
    return factor


def rivers(position: Position) -> Links:
    """Those that are an obstacle now."""
    found = position.board.rivers
    for part in position.parts.hooked["rivers"]:
        found = part.rivers(position, found)
    return found


def strengths(position: Position, attack: Attack) -> tuple[list[int], list[int]]:
    """Each attacker's factors, and each defender's as doubled."""
    bases = [position.at[piece] for piece in attack.attackers]
    return (
        [attack_of(position, piece) for piece in attack.attackers],
        [defence_of(position, piece, bases) for piece in attack.defenders],
    )


def odds_of(position: Position, attack: Attack) -> int:
    """Without help from the air, which may not get through."""
    attacking, defending = strengths(position, attack)
    return odds(sum(attacking), sum(defending))


def fight(position: Position, attack: Attack, dice: Dice | None) -> None:
    """Resolve an attack. One at 7-1 needs no dice."""
    board, table = position.board, position.board.scenario.results
    attacking, defending = strengths(position, attack)
    total = sum(attacking)
    for part in position.parts.hooked["support"]:
        total += part.support(position, attack, sum(attacking))
    step = odds(total, sum(defending))
    roll = dice.die(table.sides) if dice and step < AUTOMATIC else None
    result = table.outcome(step, roll)
    ground = area(position.at[piece] for piece in attack.defenders)
    position.log(
        "battle",
        side=position.side,
        attackers=[piece.name for piece in attack.attackers],
        defenders=[piece.name for piece in attack.defenders],
        hexes=board.labels_of(ground),
        attack=total,
        defence=sum(defending),
        odds=odds_name(step),
        roll=roll,
        result=result,
    )
    owed = min(sum(attacking), sum(defending))
    fallen = losses(result, attacking, defending)
    for pieces, factors, indices in zip(attack, (attacking, defending), fallen, strict=True):
        if result == "EX" and pieces[0].side in position.choosers and leaves_a_choice(factors, owed):
            position.exchange, position.owed = dict(zip(pieces, factors, strict=True)), owed
            continue
        for index in indices:
            position.eliminate(pieces[index], "exchange" if result == "EX" else "combat")
    if result in ("AB", "DB"):
        position.retreating = set(attack.attackers if result == "AB" else attack.defenders)
        settle_the_obvious(position)
    if result != "AB":
        position.advances |= {piece: ground for piece in attack.attackers if piece in position.at}


def settle_the_obvious(position: Position) -> None:
    """Leave undecided only what a side both wants to choose and can."""
    if position.to_move not in position.choosers:
        settle(position)
    elif position.retreating:
        ways = {piece: havens(position, piece).bit_count() for piece in position.undecided}
        if max(ways.values()) < 2:
            settle(position)
            return
        for piece in [piece for piece in ways if not ways[piece]]:
            retreat(position, piece)


def settle(position: Position) -> None:
    """Choose for the side: the cheapest losses, and retreats towards supply with the strongest first."""
    if position.exchange:
        pay(position, cheapest_losses(position))
    for piece in sorted(position.undecided, key=lambda piece: -piece.defence):
        retreat(position, piece)


def cheapest_losses(position: Position, *among_them: Piece) -> tuple[Piece, ...]:
    others = [piece for piece in position.undecided if piece not in among_them]
    owed = position.owed - sum(position.exchange[piece] for piece in among_them)
    chosen = cheapest([position.exchange[piece] for piece in others], owed)
    return in_order((*among_them, *(others[index] for index in chosen)))


def pay(position: Position, pieces: Iterable[Piece]) -> None:
    position.exchange, position.owed = {}, 0
    for piece in pieces:
        position.eliminate(piece, "exchange")


def retreat(position: Position, piece: Piece, end: Cell | None = None) -> None:
    position.retreating.discard(piece)
    if path := way_back(position, piece, end):
        position.move(piece, path, "retreat")
    else:
        position.eliminate(piece, "no retreat" + " from a fortress" * _stands_fast(position, piece))


def _stands_fast(position: Position, piece: Piece) -> bool:
    return any(part.stands_fast(position, piece) for part in position.parts.hooked["stands_fast"])


def _clear(position: Position, piece: Piece) -> Area:
    return position.board.land & ~position.zone(position.board.enemy[piece.side]) & ~(1 << position.at[piece])


def havens(position: Position, piece: Piece) -> Area:
    """L7: where a retreat may end. That is two hexes on, clear of enemy zones, or more if those are full."""
    if _stands_fast(position, piece):
        return 0
    waves = position.board.waves(1 << position.at[piece], _clear(position, piece))
    _, first, second = next(waves), next(waves, 0), next(waves, 0)
    sideways = first & position.board.around(first)
    ends = second & ~position.full or sideways & ~position.full
    return ends or next((wave & ~position.full for wave in waves if wave & ~position.full), 0)


def way_back(position: Position, piece: Piece, end: Cell | None = None) -> Sequence[Cell]:
    """The path to one of the havens, by default towards supply. Empty if there is none."""
    board, start, clear = position.board, position.at[piece], _clear(position, piece)
    if end is None:
        if not (ends := havens(position, piece)):
            return ()
        home = board.sources[piece.side] & ~position.held(board.enemy[piece.side])
        ends = board.nearest(ends, home, clear) or ends
        end = next(cells(ends & board.doubling or ends))
    if has(first := board.around(1 << start) & clear, end):
        return start, next(cells(first & board.around(1 << end))), end
    return board.way(start, end, clear)


def advances(position: Position, piece: Piece) -> Area:
    """L7: the hexes that a winner emptied, and that have room."""
    return position.advances.get(piece, 0) & ~position.occupied[position.enemy] & ~position.full
