"""A position as plain data, and back again with every value checked."""

from collections.abc import Iterator, Mapping
from typing import Annotated, Any, Literal, get_args

from pydantic import Field

from airwar.core.errors import InputError, quote
from airwar.core.journal import Journal
from airwar.core.schema import MAX_PROBLEMS, Count, Finding, Model, Name, explain, ref, validate
from airwar.land.operational.board import Board
from airwar.land.operational.combat import havens
from airwar.land.operational.engagements import declare
from airwar.land.operational.grid import area
from airwar.land.operational.parts.catalogue import parts_of
from airwar.land.operational.pieces import Attack, Piece, in_order
from airwar.land.operational.position import Position, Raid
from airwar.land.operational.values import MAX_HEXES, Label, SideName, Small, Turn

Mark = Literal["lost", "awaited", "moved", "fought", "led", "halved", "flown", "retreating"]
KnownUnit = Annotated[Name, ref("unit", "units")]
Names = Annotated[tuple[KnownUnit, ...], Field(min_length=1, max_length=100)]
AnyHex = Annotated[Label, ref("hex", "hexes")]
LandHex = Annotated[Label, ref("land hex", "land")]
LandHexes = Annotated[tuple[LandHex, ...], Field(max_length=MAX_HEXES)]
PlaceHex = Annotated[Label, ref("place", "places")]


class SavedUnit(Model):
    hex: LandHex | None = None
    marks: tuple[Mark, ...] = ()
    turns_isolated: Small = 0
    factors_lost: Small = 0
    may_advance: LandHexes = ()
    counts_in_exchange: Count | None = None


class SavedAttack(Model):
    attackers: Names
    defenders: Names


class SavedRaid(Model):
    mission: Literal["support", "interdict"]
    target: AnyHex
    units: Names


class Saved(Model):
    turn: Turn
    side: SideName
    phase: Literal["set-up", "weather", "move", "attack", "choice", "advance", "over"]
    orders_given: Annotated[int, Field(ge=0)]
    units: dict[KnownUnit, SavedUnit]
    held: dict[PlaceHex, SideName]
    attacks: tuple[SavedAttack, ...] = ()
    raids: tuple[SavedRaid, ...] = ()
    weather: Annotated[Name, ref("weather", "weathers", also=["clear"])] = "clear"
    streaks: dict[SideName, Small] = {}
    starved: dict[SideName, Small] = {}
    credit: dict[SideName, Annotated[int, Field(ge=0)]] = {}
    built: dict[PlaceHex, Count] = {}
    sailed: Small = 0
    fed: LandHexes = ()
    interdicted: Annotated[tuple[AnyHex, ...], Field(max_length=MAX_HEXES)] = ()
    choosers: tuple[SideName, ...] = ()
    owed: Count = 0


_BY_SIDE = ("streaks", "starved", "credit")
_PLAIN = {"turn", "side", "phase", "orders_given", "weather", "sailed", "owed", *_BY_SIDE}


def save(position: Position) -> dict[str, Any]:
    labels, listed = position.board.labels, position.board.labels_of

    def named(pieces: tuple[Piece, ...]) -> tuple[str, ...]:
        return tuple(piece.name for piece in pieces)

    units = {
        piece.name: SavedUnit(
            hex=labels[position.at[piece]] if piece in position.at else None,
            marks=tuple(mark for mark in get_args(Mark) if piece in getattr(position, mark)),
            turns_isolated=position.isolated.get(piece, 0),
            factors_lost=position.worn.get(piece, 0),
            may_advance=tuple(listed(position.advances.get(piece, 0))),
            counts_in_exchange=position.exchange.get(piece),
        )
        for piece in position.board.pieces
    }
    return Saved(
        **{name: getattr(position, name) for name in _PLAIN},
        units=units,
        held={labels[cell]: side for cell, side in sorted(position.owner.items())},
        attacks=tuple(SavedAttack(attackers=named(a), defenders=named(d)) for a, d in position.attacks),
        raids=tuple(SavedRaid(mission=m, target=labels[c], units=named(w)) for m, c, w in position.raids),
        built={labels[cell]: factors for cell, factors in position.built.items()},
        choosers=tuple(sorted(position.choosers)),
        fed=tuple(listed(position.fed)),
        interdicted=tuple(listed(position.interdicted)),
    ).model_dump(mode="json", exclude_defaults=True)


def restore(board: Board, state: Mapping[str, Any], journal: Journal) -> Position:
    saved = validate(Saved, state, _names(board))
    findings = list(_misfits(board, saved))
    if not findings:
        position = _position(board, saved, journal)
        findings = list(_impossible(position, saved))
    if findings:
        raise InputError(explain(state, findings[:MAX_PROBLEMS]))
    return position


def _names(board: Board) -> dict[str, Any]:
    """Where a saved game's names and hexes are looked up."""
    return {
        "units": {piece.name: piece for piece in board.pieces},
        "sides": board.scenario.sides,
        "weathers": board.rules.weather.kinds if board.rules.weather else {},
        "hexes": board.by_label,
        "land": dict.fromkeys(board.labels_of(board.land)),
        "places": {board.labels[cell]: name for cell, name in board.place_names.items()},
    }


def _misfits(board: Board, saved: Saved) -> Iterator[Finding]:
    if missing := [piece.name for piece in board.pieces if piece.name not in saved.units]:
        yield ("units",), f"{quote(missing[0])} is missing. List every unit of the scenario."
    if saved.turn > (last := board.scenario.calendar.turns):
        yield ("turn",), f"turn {saved.turn} is after the last. Give 1 to {last}."


def _position(board: Board, saved: Saved, journal: Journal) -> Position:
    position = Position(board, parts_of(board), journal, **saved.model_dump(include=_PLAIN))
    for name, unit in saved.units.items():
        piece = board.piece(name)
        position.put(piece, board.by_label[unit.hex] if unit.hex else None)
        for mark in unit.marks:
            getattr(position, mark).add(piece)
        for table, value in (
            (position.isolated, unit.turns_isolated),
            (position.worn, unit.factors_lost),
            (position.advances, board.area_of(unit.may_advance)),
        ):
            if value:
                table[piece] = value
        if unit.counts_in_exchange is not None:
            position.exchange[piece] = unit.counts_in_exchange
    position.choosers = set(saved.choosers)
    position.owner = {board.by_label[label]: side for label, side in saved.held.items()}
    position.built = {board.by_label[label]: factors for label, factors in saved.built.items()}
    position.fed, position.interdicted = board.area_of(saved.fed), board.area_of(saved.interdicted)
    position.raids = [
        Raid(raid.mission, board.by_label[raid.target], _pieces(board, raid.units)) for raid in saved.raids
    ]
    return position


def _pieces(board: Board, names: tuple[str, ...]) -> tuple[Piece, ...]:
    return in_order({board.piece(name) for name in names})


def _can_go_on(position: Position) -> bool:
    """A set-up needs its rule, and a choice needs one side's units, on the map and with a way out."""
    rule, pieces = position.board.rules.free_set_up, position.undecided
    if position.phase == "set-up" and not (rule and position.side in rule.sides):
        return False
    if position.phase != "choice":
        return not pieces
    if len({piece.side for piece in pieces}) != 1 or any(piece not in position.at for piece in pieces):
        return False
    if position.exchange:
        return not position.retreating and sum(position.exchange.values()) >= position.owed
    return all(havens(position, piece) for piece in pieces)


def _faults(position: Position, piece: Piece) -> list[str]:
    if (cell := position.at.get(piece)) is None:
        return ["is off the map, so it can't advance"] if piece in position.advances else []
    faults = {
        "is both on the map and off it": piece in position.lost or piece in position.awaited,
        "shares its hex with the enemy": any(p.side != piece.side for p in position.stacks.get(cell, ())),
        "is over the stacking limit": position.room(piece.side, cell) < 0,
        "has lost too many factors": piece in position.worn and position.worn[piece] >= piece.attack,
        "can't advance so far": position.advances.get(piece, 0) & ~area(position.board.neighbours[cell]),
    }
    return [fault for fault, found in faults.items() if found]


def _impossible(position: Position, saved: Saved) -> Iterator[Finding]:
    """What no game could have led to. The saved attacks are declared again on the way."""
    board, mend = position.board, "Go back to an earlier save."
    for piece in board.pieces:
        for fault in _faults(position, piece):
            yield ("units", piece.name), f"{piece.name} {fault}. {mend}"
    if not _can_go_on(position):
        yield ("phase",), f"the {position.phase} phase does not fit the rest of the game. {mend}"
    for index, raid in enumerate(position.raids):
        able = all(wing.flies and wing in position.at for wing in raid.wings)
        if not able and position.phase not in ("choice", "advance"):
            yield ("raids", index), f"a raid is flown by air units on the map. {mend}"
    for index, entry in enumerate(saved.attacks):
        attack = Attack(_pieces(board, entry.attackers), _pieces(board, entry.defenders))
        sided = zip(attack, (position.side, position.enemy), strict=True)
        able = all(piece.side == side and piece in position.at for group, side in sided for piece in group)
        try:
            if not able or position.phase not in ("attack", "choice"):
                raise InputError(f"these units can't be fighting now. {mend}")
            declare(position, attack)
        except InputError as error:
            yield ("attacks", index), str(error)
