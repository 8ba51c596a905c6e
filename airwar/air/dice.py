"""Rolling on the game's tables, whose columns are strengths."""

from airwar.core.dice import DiceTable
from airwar.core.streams import Stream


def roll(table: DiceTable[float, int], strength: float, luck: Stream) -> int:
    """Strength is spent in lots, each on the highest column that it can still pay for."""
    total = 0
    for column in sorted(table.columns, reverse=True):
        lots, strength = divmod(strength + 1e-9, column)
        total += sum(table.result(column, luck.die(table.sides)) for _ in range(int(lots)))
    return total
