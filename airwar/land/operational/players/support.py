"""The computer's use of the special rules: replacements, leaders, the exit and the air."""

from collections import Counter

import numpy as np

from airwar.land.operational.combat import odds_of, strengths
from airwar.land.operational.grid import Cell, area, cells
from airwar.land.operational.movement import destinations
from airwar.land.operational.odds import AUTOMATIC, least_attack, odds
from airwar.land.operational.parts.air import Air, strength
from airwar.land.operational.parts.exit import Exit
from airwar.land.operational.parts.replacements import Replacements
from airwar.land.operational.pieces import Attack, Piece, names
from airwar.land.operational.players import heatmaps
from airwar.land.operational.players.draft import Draft
from airwar.land.operational.players.heatmaps import FAR, STEP, Heatmap
from airwar.land.operational.players.outlook import Outlook
from airwar.land.operational.position import Position


def _lure(outlook: Outlook) -> Heatmap:
    """The distance to the most tempting prize of those being fought over, a greater one seeming nearer."""
    heat = heatmaps.flat(outlook.board, FAR)
    for prize in outlook.wanted if outlook.attacking else outlook.guarded:
        way = heatmaps.marching_distance(outlook.board, prize.hexes)
        np.minimum(heat, way - STEP * min(prize.value, 30) // 2, out=heat)
    return heat


def doors(position: Position) -> Counter[Cell]:
    """The room to leave in each hex: for replacements that are waiting, and for next turn's arrivals."""
    board, side, rule = position.board, position.side, position.board.rules.replacements
    due = [p for p in board.armies[side] if p in position.awaited and p.turn <= position.turn + 1]
    room = Counter(board.by_label[piece.start] for piece in due if piece.start)
    lost = (piece for piece in board.armies[side] if piece in position.lost and piece.rebuilt)
    if rule and side in rule.sides and any(piece.defence <= position.credit.get(side, 0) for piece in lost):
        room.update(board.places[city] for city in rule.sides[side].cities)
    return room


def rebuild(draft: Draft) -> None:
    """Strong units to attack with; to hold a line, the cheapest first while units are few."""
    position, board = draft.position, draft.position.board
    if not (rule := position.parts.get(Replacements)):
        return
    lost = [piece for piece in board.armies[position.side] if piece in position.lost]
    if not any(rule.cities(position, piece) for piece in lost):
        return
    outlook = Outlook(position)
    thin = not outlook.attacking and 4 * len(lost) > len(board.armies[outlook.side])
    need = -20 * np.minimum(outlook.distance, 9) - _lure(outlook)
    for side, weight in ((outlook.enemy, 3), (outlook.side, -3)):
        for piece in position.army(side):
            near = board.flood(1 << position.at[piece], board.land, 6)
            need += weight * piece.defence * heatmaps.ones(board, near)
    for piece in sorted(lost, key=lambda piece: piece.defence if thin else -piece.defence):
        if cities := rule.cities(position, piece):
            city = heatmaps.best(board, need, cities)
            need[city] -= 10 * piece.defence
            draft.give(f"rebuild {piece.name} {board.labels[city]}")


def post_leaders(draft: Draft, outlook: Outlook) -> None:
    """With the strongest stack in reach, or on the way to the strongest of all."""
    position, board = draft.position, outlook.board
    posts = list(cells(position.occupied[outlook.side]))
    posts.sort(key=lambda cell: -sum(piece.attack for piece in position.stacks[cell]))
    for leader in position.present(outlook.side, "leader") if posts else ():
        choices = destinations(position, leader) | 1 << position.at[leader]
        near = choices & area(posts[:3]) or board.nearest(choices, 1 << posts[0], board.land) or choices
        draft.send(leader, next((cell for cell in posts if near >> cell & 1), next(cells(near))))


def leave_by_the_edge(draft: Draft) -> None:
    position = draft.position
    if rule := position.parts.get(Exit):
        for piece in draft.free():
            if rule.ways_out(position, piece) and rule.victims(position, piece):
                draft.give(f"exit {piece.name}")


def fly(draft: Draft, outlook: Outlook, attacks: list[Attack]) -> None:
    """Bombers raise the odds of the chanciest attacks. Any left close the enemy's best road, or move up."""
    position, board = draft.position, outlook.board
    if not (air := position.parts.get(Air)):
        return

    def ready(role: str, cell: int) -> list[Piece]:
        wings = air.ready(position, outlook.side, role)
        return [wing for wing in wings if air.in_range(position, wing, cell)]

    def send(mission: str, cell: int, bombers: list[Piece]) -> None:
        escort = ready("fighter", cell)[: outlook.attacking]
        draft.give(f"{mission} {board.labels[cell]} with {names([*bombers, *escort])}")

    for attack in sorted(attacks, key=lambda attack: odds_of(position, attack)):
        ground, defence = map(sum, strengths(position, attack))
        cell = position.at[attack.defenders[0]]
        step, bombers = odds(ground, defence), ready("bomber", cell)
        short = least_attack(step + 1, defence) - ground
        if 0 <= step < AUTOMATIC and short <= min(ground, strength(position, bombers, "bomber")):
            teams = (bombers[:count] for count in range(len(bombers) + 1))
            send("support", cell, next(team for team in teams if strength(position, team, "bomber") >= short))
    lure, roads = _lure(outlook), heatmaps.where(outlook.distance == 1) & ~position.occupied[outlook.side]
    for cell in sorted(cells(roads), key=lambda cell: lure[cell]):
        if bombers := ready("bomber", cell):
            send("interdict", cell, bombers[:1])
    safe = air.airfields(position, outlook.side) & heatmaps.where(outlook.distance > 3)
    if forward := board.nearest(safe, position.occupied[outlook.enemy], board.land):
        base = heatmaps.best(board, -lure, forward)
        for wing in air.ready(position, outlook.side, "bomber", "fighter"):
            if outlook.distance[position.at[wing]] > max(7, outlook.distance[base]):
                draft.give(f"rebase {wing.name} {board.labels[base]}")
