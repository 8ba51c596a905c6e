"""A position as plain data, and back again with every value checked."""

from collections.abc import Iterator, Mapping
from typing import Annotated, Any, Literal, get_args

from pydantic import Field

from airwar.core.errors import InputError, quote, suggest
from airwar.core.files.located import KeyPath
from airwar.core.journal import Journal
from airwar.core.schema import MAX_PROBLEMS, Count, Finding, Model, Name, explain, validate
from airwar.land.operational.board import Board
from airwar.land.operational.combat import havens
from airwar.land.operational.engagements import declare
from airwar.land.operational.grid import area
from airwar.land.operational.parts.catalogue import parts_of
from airwar.land.operational.pieces import Attack, Piece, in_order
from airwar.land.operational.position import Position, Raid
from airwar.land.operational.values import Label, Labels, Small, Turn

Mark = Literal["lost", "awaited", "moved", "fought", "led", "halved", "flown", "retreating"]
Names = Annotated[tuple[Name, ...], Field(min_length=1, max_length=100)]


class SavedUnit(Model):
    hex: Label | None = None
    marks: tuple[Mark, ...] = ()
    turns_isolated: Small = 0
    factors_lost: Small = 0
    may_advance: Labels = ()
    counts_in_exchange: Count | None = None


class SavedAttack(Model):
    attackers: Names
    defenders: Names


class SavedRaid(Model):
    mission: Literal["support", "interdict"]
    target: Label
    units: Names


class Saved(Model):
    turn: Turn
    side: Name
    phase: Literal["set-up", "weather", "move", "attack", "choice", "advance", "over"]
    orders_given: Annotated[int, Field(ge=0)]
    units: dict[Name, SavedUnit]
    held: dict[Label, Name]
    attacks: tuple[SavedAttack, ...] = ()
    raids: tuple[SavedRaid, ...] = ()
    weather: Name = "clear"
    streaks: dict[Name, Small] = {}
    starved: dict[Name, Small] = {}
    credit: dict[Name, Annotated[int, Field(ge=0)]] = {}
    built: dict[Label, Count] = {}
    sailed: Small = 0
    fed: Labels = ()
    interdicted: Labels = ()
    choosers: tuple[Name, ...] = ()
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
    saved = validate(Saved, state)
    findings = list(_unknown(board, saved))
    if not findings:
        position = _position(board, saved, journal)
        findings = list(_impossible(position, saved))
    if findings:
        raise InputError(explain(state, findings[:MAX_PROBLEMS]))
    return position


def _unknown(board: Board, saved: Saved) -> Iterator[Finding]:
    """Names and hexes that the scenario doesn't have."""
    units: list[tuple[KeyPath, str]] = [(("units", name), name) for name in saved.units]
    sides: list[tuple[KeyPath, str]] = [(("side",), saved.side)]
    hexes: list[tuple[KeyPath, str]] = [(("fed",), label) for label in saved.fed]
    for key in (*_BY_SIDE, "choosers"):
        sides += [((key, side), side) for side in getattr(saved, key)]
    sides += [(("held", label), side) for label, side in saved.held.items()]
    places = [((key, label), label) for key in ("held", "built") for label in getattr(saved, key)]
    for name, unit in saved.units.items():
        hexes += [(("units", name, "hex"), unit.hex)] if unit.hex else []
        hexes += [(("units", name, "may_advance"), label) for label in unit.may_advance]
    for index, attack in enumerate(saved.attacks):
        units += [(("attacks", index), name) for name in (*attack.attackers, *attack.defenders)]
    targets: list[tuple[KeyPath, str]] = [(("interdicted",), label) for label in saved.interdicted]
    for index, raid in enumerate(saved.raids):
        units += [(("raids", index, "units"), name) for name in raid.units]
        targets.append((("raids", index, "target"), raid.target))
    weathers = ["clear", *(board.rules.weather.kinds if board.rules.weather else ())]
    for what, uses, known in (
        ("unit", units, [piece.name for piece in board.pieces]),
        ("side", sides, board.sides),
        ("weather", [(("weather",), saved.weather)], weathers),
        ("land hex", hexes, board.labels_of(board.land)),
        ("place", places, [board.labels[cell] for cell in board.place_names]),
        ("hex", targets, board.by_label),
    ):
        allowed = set(known)
        for path, value in [use for use in uses if use[1] not in allowed][:10]:
            yield path, f"unknown {what} {quote(value)}. {suggest(value, known)}"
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
