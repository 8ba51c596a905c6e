"""A land game's figures, counted from the events of docs/land-journal.md."""

import math
from typing import Any

from airwar.core.errors import InputError
from airwar.core.journal import Event
from airwar.core.result import Table

_COLUMNS = {
    "battle": ("side", "hexes", "attackers", "defenders", "attack", "defence", "odds", "roll", "result"),
    "fire": ("side", "unit", "mode", "from", "hex", "target", "roll", "result"),
    "loss": ("side", "unit", "hex", "strength", "cause"),
    "order": ("side", "order"),
}
_NAMES = {"battle": "battles", "fire": "fire", "loss": "losses", "order": "orders"}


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
            row[f"{side}_strength"] = _total(list(alive[side].values()))
            row[f"{side}_losses"] = _total(lost[side])
            row[f"{side}_objectives"] = sum(holders[place] == side for place in objectives)
            lost[side].clear()
        row.update(figures)

    for event in events:
        kind = event["kind"]
        if kind == "turn":
            if rows:
                close(rows[-1])
            rows.append({"turn": event["turn"], "label": event.get("label", "")})
        elif kind == "unit":
            alive[event["side"]][event["unit"]] = event["strength"]
        elif kind == "state" and "strength" in event:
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


def summary(events: list[Event]) -> dict[str, Any]:
    verdict = next(event for event in reversed(events) if event["kind"] == "verdict")
    series = turns(events)
    figures = {name: value for name, value in series[-1].items() if name not in ("turn", "label")}
    for side in sides(events):
        figures[f"{side}_losses"] = _total(series.column(f"{side}_losses"))
    outcome = {"winner": verdict["winner"], "verdict": verdict["text"], "margin": verdict["margin"]}
    return outcome | {"turns": series[-1]["turn"]} | figures | dict(verdict.get("figures", {}))


def every(events: list[Event]) -> dict[str, Table]:
    found = {"turns": turns(events)}
    for kind, columns in _COLUMNS.items():
        rows = [_row(event) for event in events if event["kind"] == kind]
        if kind != ("battle" if events[0].get("fog") else "fire") or rows:
            found[_NAMES[kind]] = Table(("turn", *columns), rows)
    return found


def _row(event: Event) -> dict[str, Any]:
    cells = {key: " ".join(map(str, v)) if isinstance(v, list | tuple) else v for key, v in event.items()}
    return {"turn": event["t"], **cells}


def _total(numbers: list[float]) -> float:
    total = math.fsum(numbers)
    return int(total) if total.is_integer() else round(total, 3)
