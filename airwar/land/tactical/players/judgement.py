"""What the computer makes of a view: where to go, what threatens, and where the enemy will be."""

import math

from airwar.core.hexes import Hex
from airwar.land.tactical.movement import Progress
from airwar.land.tactical.players.routes import moves_to
from airwar.land.tactical.view import Contact, Unit, View

MEMORY_TURNS = 4
"""How long a lost contact is taken to be where it was last seen."""
SPARE_MOVES = 3
"""With no more than this in hand, a unit hurries."""


def known(view: View) -> list[Contact]:
    return [c for c in view.contacts if c.status == "seen" or (c.status == "lost" and _still_there(view, c))]


def _still_there(view: View, contact: Contact) -> bool:
    """A gun can hardly move, so it is never forgotten."""
    gun = view.common.types[contact.type].role in ("anti-tank", "artillery")
    return gun or view.turn - contact.since_turn < MEMORY_TURNS


def danger(view: View, unit: Unit, place: Hex, enemies: list[Contact]) -> float:
    """The harm to expect from known enemies. Dead ground scores nothing, and cover little."""
    harm = 0.0
    for enemy in enemies:
        if shot := view.shot(enemy.type, enemy.hex, unit.type, place):
            hidden = view.common.ground.conceals(place) and place.distance(enemy.hex) > 1
            harm += shot.harm * (0.5 if enemy.disrupted else 1) * (0.3 if hidden else 1)
    return min(harm, 1.0)


def prospect(view: View, unit: Unit, place: Hex, enemies: list[Contact]) -> float:
    """The best harm that the unit could do from there."""
    shots = (view.shot(unit.type, place, enemy.type, enemy.hex) for enemy in enemies)
    return max((shot.harm for shot in shots if shot), default=0.0)


def moves_left(view: View) -> int:
    return view.common.turns - view.turn + 1


def moves_from(view: View, unit: Unit, goal: Hex) -> float:
    return moves_to(view.common.going[unit.type], goal).get(unit.at, math.inf)


def goal(view: View, unit: Unit) -> Hex | None:
    """The nearest objective still to be taken; else one to guard; else the nearest enemy."""
    objectives = view.common.objectives
    wanted = [objective.hex for name, objective in objectives.items() if name not in view.claimed]
    guarded = [objectives[name].hex for name in view.claimed]
    guard = next((u for u in view.on_map() if u.hex == unit.hex and view.common.weapons[u.type]), None)
    if unit.hex in guarded and guard == unit and any(unit.at.distance(e.hex) <= 6 for e in known(view)):
        return unit.hex
    in_time = [place for place in wanted if moves_from(view, unit, place) <= moves_left(view)]
    if unit.stance == "hold":  # it leaves its post only at the last moment, and never an objective
        pressing = [place for place in in_time if hurried(view, unit, place) and unit.hex not in guarded]
        return min(pressing, key=unit.at.distance, default=None)
    places = in_time or guarded or wanted
    if places:
        return min(places, key=lambda place: moves_from(view, unit, place))
    centre = list(view.common.ground.terrain)[len(view.common.ground.terrain) // 2]
    return min((enemy.hex for enemy in known(view)), key=unit.at.distance, default=centre)


def hurried(view: View, unit: Unit, place: Hex) -> bool:
    return moves_from(view, unit, place) * 1.25 + SPARE_MOVES >= moves_left(view)


def expected_at(view: View, enemy: Contact) -> Hex:
    """Where a contact will stand when shells plotted now fall: one move nearer, if it is on the march."""
    common = view.common
    ours = [common.objectives[name].hex for name in view.claimed]
    if enemy.disrupted or enemy.status == "lost" or enemy.since_turn < view.turn - _lag(view) or not ours:
        return enemy.hex
    going = common.going[enemy.type]
    way = moves_to(going, min(ours, key=enemy.hex.distance))
    paths = going.options(enemy.hex, Progress()).values()
    ends = [enemy.hex, *(end for path in paths for end in going.march(path, Progress()).entered[-1:])]
    return min(ends, key=lambda place: way.get(place, math.inf))


def _lag(view: View) -> int:
    """The side that moves first last saw the enemy move in the turn before."""
    return int(view.side == next(iter(view.common.tasks)))
