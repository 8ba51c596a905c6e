"""The way that a study's report writes its numbers and lists."""

from collections.abc import Callable, Sequence
from typing import Any, TypeGuard

from airwar.core.words import listed
from airwar.show.study.blocks import Data


def number(value: float | None, sign: str = "") -> str:
    if value is None:
        return ""
    size = abs(value)
    places = 0 if size >= 100 or value == round(value) else 1 if size >= 10 else 2 if size >= 0.01 else 4
    return f"{value:{sign},.{places}f}" if value else "0"


def percent(share: float | None, sign: str = "") -> str:
    return "" if share is None else f"{share:{sign}z.1%}".replace(".0%", "%") if share else "0%"


def points(share: float) -> str:
    """A difference between two percentages."""
    return percent(share, "+").removesuffix("%")


def span(row: Data, write: Callable[[Any], str] = number, ends: tuple[str, str] = ("low", "high")) -> str:
    return "" if row[ends[0]] is None else f"{write(row[ends[0]])} to {write(row[ends[1]])}"


def bracketed(row: Data | None) -> str:
    """A chance, with its interval in brackets."""
    return f"{row['chance']:.0%} ({100 * row['low']:.0f} to {100 * row['high']:.0f})" if row else ""


def is_clear(row: Data | None) -> TypeGuard[Data]:
    """Whether a difference's interval leaves out zero."""
    return row is not None and row["low"] is not None and (row["low"] > 0 or row["high"] < 0)


def changed(changes: Sequence[Data], most: int = 3) -> str:
    """What sets a scenario apart from another, to follow "with"."""

    def one(change: Data) -> str:
        if "after" not in change:
            return f"{change['key']} changed"
        how = "set" if change["before"] is None else f"changed from {_value(change['before'])}"
        return f"{change['key']} {how} to {_value(change['after'])}"

    return listed(map(one, changes), most)


def _value(value: object) -> str:
    if isinstance(value, bool):
        return str(value).lower()
    return f"{value:g}" if isinstance(value, float) else str(value)
