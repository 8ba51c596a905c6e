"""Checks that a journal's events have the fields that the presenters read, whoever has edited it."""

from types import GenericAlias
from typing import Annotated, Any

import msgspec

from airwar.core.errors import InputError, Origin, quote
from airwar.core.hexmap import read_grid
from airwar.core.journal import Event, Logged
from airwar.show.opening import damaged

Label = Annotated[str, msgspec.Meta(pattern=r"^[0-9]{4}\Z")]
Labels = Annotated[list[Label], msgspec.Meta(min_length=1)]
Hexsides = list[tuple[Label, Label]]
Heights = Annotated[str, msgspec.Meta(pattern=r"^[0-9 ]+$")]


def _shape(name: str, fields: dict[str, Any]) -> Any:
    """The type of an object with at least these fields. One whose name ends in ? may be absent."""
    listed = [(key[:-1], kind, None) if key.endswith("?") else (key, kind) for key, kind in fields.items()]
    return msgspec.defstruct(name, listed, kw_only=True)


def _list_of(name: str, /, **fields: Any) -> Any:
    return GenericAlias(list, _shape(name, fields))


_UNIT = {"side": str, "unit": str}
_FIELDS: dict[str, dict[str, Any]] = {
    "board": {"sides": tuple[str, str], "rows": list[str], "legend": dict[str, str]}
    | {"places?": _list_of("place", hex=Label, name=str), "rivers?": Hexsides, "borders?": Hexsides}
    | {"roads?": list[list[Label]], "railways?": list[list[Label]], "heights?": list[Heights]}
    | {"obstacles?": dict[str, float], "eye?": float, "quarter_hexes?": Annotated[int, msgspec.Meta(ge=1)]},
    "turn": {"turn": int, "label?": str},
    "phase": {"side": str | None, "phase": str},
    "order": {"side": str, "order": str},
    "unit": _UNIT | {"hex": Label, "type": str, "label": str, "strength": float, "name?": str, "how?": str},
    "move": _UNIT | {"path": Labels, "how?": str},
    "state": _UNIT | {"status?": str, "label?": str, "strength?": float},
    "battle": {"side": str, "attackers": list[str], "defenders": list[str], "hexes": Labels}
    | {"attack": float, "defence": float, "odds": str, "roll": int | None, "result": str},
    "fire": _UNIT
    | {"mode": str, "from": Label | None, "hex": Label, "target": str | None}
    | {"roll": int | None, "result": str},
    "loss": _UNIT | {"hex": Label | None, "strength": float, "cause": str},
    "leave": _UNIT | {"cause": str},
    "control": {"hex": Label, "side": str | None},
    "note": {"text": str, "side?": str | None},
    "knows": {"side": str, "contacts": _list_of("contact", id=int | str, hex=Label, type=str, label=str)}
    | {"areas?": _list_of("area", label=str, hexes=list[Label])},
    "score": {"figures": dict[str, float | str | None]},
    "verdict": {"winner": str, "text": str, "margin": float},
}
_SHAPES = {kind: _shape(kind, fields) for kind, fields in _FIELDS.items()}


def checked(logged: Logged) -> list[Event]:
    """The events of kinds that we know. The first is the board."""
    if not logged.events or logged.events[0]["kind"] != "board":
        raise InputError("the journal has no board. Run the game again.", Origin(str(logged.path), 2))
    known = {line: event for line, event in enumerate(logged.events, 2) if event["kind"] in _SHAPES}
    for line, event in known.items():
        try:
            msgspec.convert(event, _SHAPES[event["kind"]])
        except msgspec.ValidationError as error:
            raise damaged(logged, line, event["kind"], str(error)) from None
    try:
        _check_map(logged.events[0])
    except ValueError as error:
        raise damaged(logged, 2, "board", str(error).rstrip(".")) from None
    sides = logged.events[0]["sides"]
    for line, event in known.items():
        if event.get("side") not in (None, *sides):
            raise damaged(logged, line, event["kind"], f"there is no side {quote(event['side'])}")
    return list(known.values())


def _check_map(board: Event) -> None:
    if board["sides"][0] == board["sides"][1]:
        raise ValueError("its sides have the same name")
    grid = read_grid("\n".join(board["rows"]))
    if any(symbol not in board["legend"] for symbol in grid.values()):
        raise ValueError("its legend lacks a symbol of the map")
    if board.get("heights") and read_grid("\n".join(board["heights"])).keys() != grid.keys():
        raise ValueError("its heights are not the size of the map")


def opening(events: list[Event]) -> int:
    """How many events come before the first order: the setting up."""
    return next((number for number, event in enumerate(events) if event["kind"] == "order"), len(events))
