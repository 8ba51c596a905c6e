"""Rolls from a public number that neither player can know in advance, such as a day's trade in a share."""

import re
from typing import NamedTuple

from airwar.core.errors import InputError, Origin, quote
from airwar.core.streams import Streams

SIZE = 10
MAX_DIGITS = 60
_GROUPED = r"[0-9]{1,3}(?:([, _'])[0-9]{3})(?:\1[0-9]{3})*"


class KnoxReading(NamedTuple):
    table: int
    line: int
    rolls: list[int]


def public_number(text: str, flag: str) -> int:
    """A whole number as a newspaper prints it, with or without separators between the thousands."""
    if len(text) > MAX_DIGITS or not re.fullmatch(f"[0-9]+|{_GROUPED}", text.strip()):
        message = f"{quote(text)} won't do. Give a whole number of up to {MAX_DIGITS} digits, like 742."
        raise InputError(message, Origin(flag))
    return int(re.sub("[^0-9]", "", text))


def stock_roll(number: int) -> int:
    return number % 6 or 6


def knox_tables(seed: int) -> list[list[list[int]]]:
    """Ten tables of ten rows of ten rolls."""
    stream = Streams(seed).stream("knox")
    return [[[stream.die() for _ in range(SIZE)] for _ in range(SIZE)] for _ in range(SIZE)]


def knox_rolls(number: int, seed: int, attacks: int, by_row: bool = False) -> KnoxReading:
    """The last digit picks the column or row, and the one before it the table; 0 counts as 10."""
    table, line = number // 10 % 10 or SIZE, number % 10 or SIZE
    rows = knox_tables(seed)[table - 1]
    rolls = rows[line - 1] if by_row else [row[line - 1] for row in rows]
    return KnoxReading(table, line, [rolls[attack % SIZE] for attack in range(attacks)])
