"""Sharing the army out among its objectives, so that none is forgotten and none draws everyone."""

from statistics import median_high

import numpy as np

from airwar.land.operational.combat import defence_of
from airwar.land.operational.grid import Area, area, cells
from airwar.land.operational.pieces import Piece
from airwar.land.operational.players import heatmaps
from airwar.land.operational.players.heatmaps import FAR, STEP, Heatmap
from airwar.land.operational.players.outlook import Outlook
from airwar.land.operational.players.prizes import Prize

HARD = (0, 10, 16, 20)
"""Defence factors at which a stack is worth going further round."""
TOWNS = 3
"""The worth, in factors, of all the places that are not objectives, taken as one task."""
SMALL_ARMY = 60
"""With fewer factors than this, an attacker takes on one task at a time."""
FIGHTING_PACE = 55
"""The percentage of its movement that a unit can expect to make good."""
VAN, SCREEN = 18, 55
"""Percentages: of the enemy's strength that is his van, and of his move by which to keep ahead of it."""
GUARDS, MOST_GUARDS = 17, 30
"""A prize draws attackers in proportion to the first, plus its defence factors up to the second."""
LEISURE = 14
"""With fewer turns left than this, an attacker cares ever less for finding the enemy."""


def tasks(outlook: Outlook) -> dict[Piece, Heatmap]:
    """For each unit, how far every hex is from where it is needed, in sixths of a percent of its worth."""
    board, army = outlook.board, outlook.army
    prizes = _prizes(outlook)
    if not prizes or not army:
        seek = outlook.doctrine.haste * STEP * outlook.distance if outlook.attacking else heatmaps.flat(board)
        return dict.fromkeys(army, seek)
    delays = _obstacles(outlook)
    ways = np.array([heatmaps.marching_distance(board, prize.hexes, delays) for prize in prizes])
    pulls = [_pull(outlook, prize, way) for prize, way in zip(prizes, ways, strict=True)]
    needs = _needs(outlook, prizes, ways)
    taken = list(range(len(prizes)))
    if outlook.attacking and outlook.strength < SMALL_ARMY:
        taken = [max(taken, key=lambda index: (prizes[index].objective, needs[index]))]
    distances = ways[taken][:, [outlook.position.at[piece] for piece in army]]
    strengths = np.array([piece.attack + piece.defence for piece in army])
    chosen = _share_out(distances, strengths, needs[taken])
    return {piece: pulls[taken[index]] for piece, index in zip(army, chosen, strict=True)}


def _prizes(outlook: Outlook) -> list[Prize]:
    """The objectives; and as one more task, the other places, unless there are objectives to defend."""
    prizes = outlook.wanted if outlook.attacking else outlook.guarded
    found = [p for p in prizes if p.objective and (not outlook.attacking or _open(outlook, p))]
    towns = sum(prize.hexes for prize in prizes if not prize.objective)
    return [*found, Prize(towns, TOWNS, False)] if towns and (outlook.attacking or not found) else found


def _open(outlook: Outlook, prize: Prize) -> bool:
    """Whether there is still something to win there, and time to get to it."""
    position = outlook.position
    if prize.taker and not prize.repeats and prize.won(position.zone(outlook.side)):
        return False
    way = heatmaps.marching_distance(outlook.board, prize.hexes)
    scope = FIGHTING_PACE * STEP * outlook.turns_left
    return any(100 * way[position.at[piece]] <= scope * piece.movement for piece in outlook.army)


def _obstacles(outlook: Outlook) -> list[Area]:
    """The zones of the enemy's stacks, counted again and again for the harder ones, so that we go round."""
    position, board = outlook.position, outlook.board
    if not outlook.attacking:
        zone = position.zone(outlook.enemy)
        return [zone, zone, board.around(zone)]
    hardness = {
        cell: sum(defence_of(position, foe, [cell]) for foe in position.stacks[cell])
        for cell in cells(position.occupied[outlook.enemy])
    }
    stacks = (area(cell for cell in hardness if hardness[cell] >= least) for least in HARD)
    return [hexes | board.around(hexes) for hexes in stacks]


def _pull(outlook: Outlook, prize: Prize, way: Heatmap) -> Heatmap:
    """An attacker makes for the prize. A defender only keeps nearer to it than the enemy's van."""
    doctrine, close_up = outlook.doctrine, outlook.doctrine.close_up
    if outlook.attacking:
        close_up = close_up * min(outlook.turns_left, LEISURE) // LEISURE
    else:
        way = np.maximum(way - max(0, _van(outlook, prize) - SCREEN * STEP * outlook.pace // 100), 0)
    haste = doctrine.haste + doctrine.deadline // outlook.turns_left
    pull: Heatmap = haste * way + close_up * STEP * np.maximum(outlook.distance - doctrine.standoff, 0)
    return pull


def _van(outlook: Outlook, prize: Prize) -> int:
    """How far the foremost part of his strength is from the prize. A unit that outpaces ours seems nearer."""
    way, at = heatmaps.marching_distance(outlook.board, prize.hexes), outlook.position.at
    pace = max(1, median_high(piece.movement for piece in outlook.army))
    leads = sorted(
        int(way[at[foe]]) * pace // max(pace, foe.movement) for foe in outlook.foes for _ in range(foe.attack)
    )
    return leads[len(leads) * VAN // 100] if leads else FAR


def _needs(outlook: Outlook, prizes: list[Prize], ways: Heatmap) -> Heatmap:
    """The strength that each prize draws from the side that is after it: the richer and nearer, the more."""
    at = outlook.position.at
    direct = np.array([heatmaps.marching_distance(outlook.board, prize.hexes) for prize in prizes])
    takers = outlook.army if outlook.attacking else outlook.foes
    lure = np.array([prize.value for prize in prizes])
    if outlook.attacking:
        near = direct[:, [at[foe] for foe in outlook.foes]] <= 4 * STEP
        guards = near @ np.array([foe.defence for foe in outlook.foes], int)
        lure = lure * (GUARDS + np.minimum(guards, MOST_GUARDS))
    distances = (ways if outlook.attacking else direct)[:, [at[piece] for piece in takers]]
    draw = 1 + lure[:, None] * 10**8 // (distances + outlook.doctrine.near * STEP) ** 2
    needs: Heatmap = 1000 * draw // draw.sum(axis=0) @ np.array([piece.attack for piece in takers], int)
    return needs + 1


def _share_out(distances: Heatmap, strengths: Heatmap, needs: Heatmap) -> list[int]:
    """Each unit takes the nearest prize, and one that has too many is made to seem further, by ever less."""
    # Even the least prize gets a unit or two, if the army is large enough.
    least = min(2 * int(strengths.mean()), strengths.sum() // (3 * len(needs)))
    quotas = least + needs * (strengths.sum() - least * len(needs)) // needs.sum()
    tolls = np.zeros_like(needs)
    for step in range(3 * STEP, 0, -1):
        chosen = (np.where(distances < FAR, distances + tolls[:, None], FAR)).argmin(axis=0)
        tolls += step * np.sign(np.bincount(chosen, strengths, len(needs)).astype(int) - quotas)
    return list(map(int, chosen))
