"""The running count of a game played in turns, which its tables and its report both need."""

import math
from typing import Any

from airwar.core.errors import InputError
from airwar.core.journal import Event
from airwar.core.result import Table


def sides(events: list[Event]) -> list[str]:
    if not events or events[0]["kind"] != "board":
        raise InputError("the journal does not begin with a board. Restore the file, or run again.")
    return list(events[0]["sides"])


def turns(events: list[Event]) -> Table:
    """How each side stood at the end of each turn, and what it lost during it."""
    both = sides(events)
    alive: dict[str, dict[str, float]] = {side: {} for side in both}
    objectives = [place["hex"] for place in events[0].get("places", ()) if place.get("objective")]
    holders: dict[str, str | None] = dict.fromkeys(objectives)
    lost: dict[str, list[float]] = {side: [] for side in both}
    rows: list[dict[str, Any]] = []
    figures: dict[str, float] = {}

    def close(row: dict[str, Any]) -> None:
        for side in both:
            row[f"{side}_units"] = len(alive[side])
            row[f"{side}_strength"] = total(list(alive[side].values()))
            row[f"{side}_losses"] = total(lost[side])
            row[f"{side}_objectives"] = sum(holders[place] == side for place in objectives)
            lost[side].clear()
        row.update(figures)

    for event in events:
        kind = event["kind"]
        if kind == "turn":
            if rows:
                close(rows[-1])
            rows.append({"turn": event["turn"], "label": event.get("label", "")})
        elif kind in ("unit", "state") and "strength" in event:
            alive[event["side"]][event["unit"]] = event["strength"]
        elif kind in ("loss", "leave"):
            strength = alive[event["side"]].pop(event["unit"], 0)
            if kind == "loss":
                lost[event["side"]].append(event.get("strength", strength))
        elif kind == "control":
            holders[event["hex"]] = event["side"]
        elif kind == "score":
            figures.update(event["figures"])
    if rows:
        close(rows[-1])
    return Table(list(rows[-1]) if rows else ["turn"], rows)


def total(numbers: list[float]) -> float:
    total = math.fsum(numbers)
    return int(total) if total.is_integer() else round(total, 3)
