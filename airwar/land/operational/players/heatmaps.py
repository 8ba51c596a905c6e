"""A whole number for every hex, as one array, so that all hexes are judged at once on any machine alike."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence

import numpy as np
from numpy.typing import NDArray

from airwar.land.operational.board import Board
from airwar.land.operational.grid import Area, Cell

Heatmap = NDArray[np.int64]
FAR = 9999
STEP = 6
"""A plain hex in a heatmap of distances."""
MOST_KEPT = 500
"""Heatmaps that a board remembers."""


def flat(board: Board, value: int = 0) -> Heatmap:
    return np.full(board.size, value, dtype=np.int64)


def _bits(board: Board, hexes: Area) -> NDArray[np.uint8]:
    packed = np.frombuffer((hexes & board.land).to_bytes(board.size // 8 + 1, "little"), dtype=np.uint8)
    return np.unpackbits(packed, count=board.size, bitorder="little")


def ones(board: Board, hexes: Area) -> Heatmap:
    return _bits(board, hexes).astype(np.int64)


def listed(board: Board, hexes: Area) -> NDArray[np.intp]:
    return _bits(board, hexes).view(np.bool_).nonzero()[0]


def where(test: NDArray[np.bool_]) -> Area:
    return int.from_bytes(np.packbits(test, bitorder="little").tobytes(), "little")


def best(board: Board, score: Heatmap, choices: Area) -> Cell:
    options = listed(board, choices)
    return int(options[score[options].argmax()])


def _numbered(board: Board, waves: Iterable[Area]) -> Heatmap:
    """Each hex's place in the series, gathered one binary digit at a time."""
    digits, found = [0] * 16, 0
    for number, wave in enumerate(waves):
        found |= wave
        for digit in range(number.bit_length() if wave else 0):
            digits[digit] |= wave if number >> digit & 1 else 0
    heat = FAR - FAR * ones(board, found)
    for digit, hexes in enumerate(digits):
        if hexes:
            heat += ones(board, hexes) << digit
    return heat


def steps_from(board: Board, hexes: Area) -> Heatmap:
    """Over land, whatever the terrain."""
    return _numbered(board, board.waves(hexes, board.land))


def marching_distance(board: Board, goal: Area, delays: Sequence[Area] = ()) -> Heatmap:
    """From each hex to the nearest of `goal`. Each of `delays` adds a movement point to its hexes."""
    if (key := ("marching", goal, *delays)) in board.memo:
        known: Heatmap = board.memo[key]
        return known
    heat = np.minimum(_numbered(board, _march(board, goal, delays)) * STEP // board.ticks, FAR)
    if not delays and len(board.memo) < MOST_KEPT:
        board.memo[key] = heat
    return heat


def _march(board: Board, goal: Area, delays: Sequence[Area]) -> Iterator[Area]:
    """The hexes that are 0, 1, 2 and more ticks from the goal."""
    rough = _dearer(board.by_cost, [board.stops] * 2 + [*delays], board.ticks)
    paved = _dearer({1: board.land}, delays, board.ticks) if board.roads else {}
    due: defaultdict[int, Area] = defaultdict(int, {0: goal})
    left, tick = board.land, 0
    while due:
        wave = due.pop(tick, 0) & left
        left ^= wave
        yield wave
        for cost, hexes in rough.items():
            if hexes & wave:
                due[tick + cost] |= board.around(hexes & wave)
        for cost, hexes in paved.items():
            if board.roads and hexes & wave:
                due[tick + cost] |= board.along(hexes & wave, board.roads)
        tick += 1


def _dearer(costs: dict[int, Area], delays: Sequence[Area], ticks: int) -> dict[int, Area]:
    for delay in filter(None, delays):
        split: defaultdict[int, Area] = defaultdict(int)
        for cost, hexes in costs.items():
            split[cost] |= hexes & ~delay
            split[cost + ticks] |= hexes & delay
        costs = {cost: hexes for cost, hexes in split.items() if hexes}
    return costs
