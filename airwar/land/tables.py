"""A land game's figures, counted from the events of docs/reference/land-journal.md."""

from typing import Any

from airwar.core.journal import Event
from airwar.core.result import Table
from airwar.core.tally import sides, total, turns

_COLUMNS = {
    "battle": ("side", "hexes", "attackers", "defenders", "attack", "defence", "odds", "roll", "result"),
    "fire": ("side", "unit", "mode", "from", "hex", "target", "roll", "result"),
    "loss": ("side", "unit", "hex", "strength", "cause"),
    "order": ("side", "order"),
}
_NAMES = {"battle": "battles", "fire": "fire", "loss": "losses", "order": "orders"}


def summary(events: list[Event]) -> dict[str, Any]:
    verdict = next(event for event in reversed(events) if event["kind"] == "verdict")
    series = turns(events)
    figures = {name: value for name, value in series[-1].items() if name not in ("turn", "label")}
    for side in sides(events):
        figures[f"{side}_losses"] = total(series.column(f"{side}_losses"))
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
