"""The values that a run's figures can take, so that no interval is given beyond them."""

import math
from collections.abc import Mapping
from typing import Any

_SHARES = ("_wins", "_falls", "lowest_opposition", "lowest_endurance")
_AMOUNTS = (
    *("_losses", "_sorties", "_pilots", "_casualties", "_strength", "sustained_low", "interceptions"),
    *("lost_bombers", "_units", "_objectives", "_places", "_points", "_replacements", "_hexes"),
    *("days", "turns", "_min", "_percent", "_exchange", "exchange_rate"),
)


def is_share(figure: str) -> bool:
    return figure.endswith(_SHARES)


def possible(figure: str, row: Mapping[str, Any], difference: bool = False) -> dict[str, Any]:
    """The row, with its `low` and `high` cut to what the figure, or a difference in it, can be."""
    most = 1.0 if is_share(figure) else math.inf
    least = -most if difference else 0.0 if figure.endswith(_SHARES + _AMOUNTS) else -math.inf
    if row["low"] is None or (not difference and row["mean"] < least):  # a scenario may take points away
        return dict(row)
    return {**row, "low": max(least, row["low"]), "high": min(most, row["high"])}


def is_loss(figure: str) -> bool:
    """A count of aircraft destroyed."""
    return figure.startswith("lost_") or figure.endswith(("_losses", "_written_off"))
