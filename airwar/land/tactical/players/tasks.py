"""Where each unit should go."""

import math

from airwar.core.hexes import Hex
from airwar.land.tactical.players import country, judgement
from airwar.land.tactical.players.routes import moves_to
from airwar.land.tactical.view import Unit, View

POST_HEXES = 2
"""How far a unit that is to hold goes to its post, or to garrison an objective."""
SPARE_MOVES = 6
"""With only these in hand, it leaves its post for an objective. Men leave later if a tank is about."""
SEARCH_MOVES = 5
"""With this many left, men go to look for an unseen enemy. Until then he may still come to them."""
FORWARD_HEXES = 4
"""How far it goes to join the firing line, or to get a better view."""
OPEN_HEXES = 7
"""The most overlooked ground that men cross on foot, while there is armour to do the job."""
DEAR = 0.7
"""Moves added to a unit's distance from an objective for each of its points, so that cheap ones guard."""
RETURN_MOVES = 2
"""A lesser objective that we have taken is left empty until its guard has only this many in hand."""


def goals(view: View) -> dict[str, Hex]:
    """Each objective gets one unit to take or guard it, the richest first. The others then find work."""
    common, found = view.common, dict[str, Hex]()

    def cost(unit: Unit, place: Hex) -> tuple[bool, float]:
        dear = DEAR * common.types[unit.type].points * (unit.stance != "hold")
        return bool(_firing_line(view, unit)), _moves(view, unit, place) + dear

    ranked = sorted(common.objectives.values(), key=lambda objective: -objective.points)
    for place in (objective.hex for objective in ranked):
        if free := [unit for unit in view.on_map() if unit.name not in found and _can_go(view, unit, place)]:
            guard = min(free, key=lambda unit: cost(unit, place))
            due = judgement.moves_left(view) - _moves(view, guard, place) <= RETURN_MOVES
            if due or place in (ranked[0].hex, *judgement.wanted(view)) or guard.stance == "hold":
                found[guard.name] = place
    return {unit.name: found.get(unit.name) or _work(view, unit) for unit in view.on_map()}


def second_post(view: View, unit: Unit) -> Hex | None:
    """The objective in cover next to an anti-tank gun that gave itself away before any tank had come.

    It is pushed there, to be hidden afresh. If tanks come too soon for that, it stays and fights.
    """
    common = view.common
    if common.types[unit.type].role != "anti-tank" or not (unit.reacted or unit.carried_inches):
        return None
    for place in unit.at.neighbours():
        if judgement.points_at(common, place) and common.ground.conceals(place) and view.has_room(place):
            arrives = common.going[unit.type].march([unit.at, place], unit.progress).entered
            return place if arrives or not judgement.tanks(view) else None
    return None


def _work(view: View, unit: Unit) -> Hex:
    common, wanted = view.common, judgement.wanted(view)
    kind = common.types[unit.type]
    if places := [place for place in wanted if _can_go(view, unit, place)]:
        return max(places, key=lambda p: judgement.points_at(common, p) / (1 + _moves(view, unit, p)))
    if unit.stance == "hold":
        free = kind.role == "infantry" and not common.ground.conceals(unit.at)
        due = free and (judgement.moves_left(view) <= SEARCH_MOVES or judgement.foes(view))
        return _quarry(view, unit) if due and _attack_broken(view) else _post(view, unit)
    if kind.role == "observer":
        sight = min(wanted, key=unit.at.distance, default=country.summit(common))
        return country.lookout(common, unit.at, sight, common.eyesight(unit.type, view.visibility_hexes))
    if not _fights(view, unit) or (kind.on_foot and common.objectives):
        return country.refuge(common, unit.type, unit.at)
    return _quarry(view, unit)


def _quarry(view: View, unit: Unit) -> Hex:
    """The nearest enemy, or else the high ground from which to look for one."""
    prey = (foe.contact.hex for foe in judgement.foes(view))
    return min(prey, key=unit.at.distance, default=country.summit(view.common))


def _attack_broken(view: View) -> bool:
    """The enemy has lost as much as we have left, and nothing that we know of can still come at us."""
    common = view.common
    wrecks = sum(common.types[enemy.type].points for enemy in view.contacts if enemy.status == "destroyed")
    if wrecks < sum(common.types[unit.type].points for unit in view.on_map()):
        return False
    kinds = (foe.contact.type for foe in judgement.foes(view))
    return not any(common.weapons[kind] and not common.howitzer(kind) for kind in kinds)


def _post(view: View, unit: Unit) -> Hex:
    """Where a unit that is to hold waits: in the firing line, or else in cover."""
    common, role = view.common, view.common.types[unit.type].role
    if role == "observer" and judgement.tanks_beaten(view):  # it is now safe to look from farther forward
        cover = country.cover_near(common, unit.at, FORWARD_HEXES)
        return min(cover, key=_quarry(view, unit).distance, default=unit.at)
    posts = _firing_line(view, unit) or country.cover_near(common, unit.at, POST_HEXES)
    if role == "infantry" and not has_launchers(view, unit):  # helpless against armour, they join a gun
        guns = [gun.at for gun in view.on_map() if common.types[gun.type].role == "anti-tank"]
        posts = [place for place in posts if place in guns] or posts
    ways_in = common.going[unit.type].graph.pred
    free = [place for place in posts if place == unit.hex or (ways_in[place] and view.has_room(place))]
    return min(free, key=unit.at.distance, default=unit.at)


def _firing_line(view: View, unit: Unit) -> list[Hex]:
    """The posts behind a crest for men with rocket launchers, who can hit whoever comes over it.

    Those who are too far back to shoot at the crest join the others there, even from cover.
    """
    if not has_launchers(view, unit):
        return []
    line = [min(posts, key=men.at.distance) for men in view.on_map() if (posts := _crests(view, men))]
    behind = POST_HEXES < min(map(unit.at.distance, line), default=0) <= FORWARD_HEXES
    return _crests(view, unit) or (line if behind else [])


def _crests(view: View, unit: Unit) -> list[Hex]:
    """The posts behind a crest that are close to men in the open."""
    ground = view.common.ground
    if ground.conceals(unit.at) or not has_launchers(view, unit):
        return []
    return [place for place in country.behind_crests(view.common) if ground.sees(unit.at, place, POST_HEXES)]


def has_launchers(view: View, unit: Unit) -> bool:
    """Of men who are to hold."""
    armed = any(weapon.kind == "anti-tank" for weapon in view.common.weapons[unit.type])
    return armed and unit.stance == "hold" and view.common.types[unit.type].on_foot


def _can_go(view: View, unit: Unit, objective: Hex) -> bool:
    if not _fights(view, unit):
        return False
    common, spare = view.common, judgement.moves_left(view) - _moves(view, unit, objective)
    if unit.stance == "hold":
        if objective not in judgement.wanted(view):
            return unit.at.distance(objective) <= POST_HEXES
        kind = common.types[unit.type]
        shy = kind.on_foot and judgement.tank_about(view)
        return 0 <= spare <= (1 if shy else SPARE_MOVES) and kind.role != "anti-tank"  # pushed by hand
    too_exposed = (
        common.types[unit.type].on_foot
        and country.exposure(common, unit.type, unit.at, objective) > OPEN_HEXES
        and any(common.types[u.type].armoured and common.weapons[u.type] for u in view.on_map())
    )
    return spare >= 0 and not too_exposed


def _fights(view: View, unit: Unit) -> bool:
    common = view.common
    return bool(common.weapons[unit.type] or view.passenger(unit)) and not common.howitzer(unit.type)


def _moves(view: View, unit: Unit, goal: Hex) -> float:
    return moves_to(view.common.going[unit.type], goal).get(unit.at, math.inf)
