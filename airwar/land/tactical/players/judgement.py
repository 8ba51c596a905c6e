"""What the computer makes of the enemy: where he is, what he can do, and what he is worth."""

from functools import lru_cache
from typing import NamedTuple

from airwar.core.hexes import Hex
from airwar.land.tactical.common import Common
from airwar.land.tactical.gunnery import Shot
from airwar.land.tactical.view import Contact, Unit, View

FADE = 0.9
"""The chance that a lost contact has stayed put for one more turn."""
GONE = 0.4
"""How much a lost contact still counts once its hex is seen to be empty."""
MENACE = 1.0
"""Turns of an enemy's fire that are added to his worth."""
SQUATTING = 0.6
"""The share of an objective's points that is added to the worth of an enemy on it."""
ASSAULT_WINS = 15 / 36
"""T4: the chance of the higher die, for either side."""
KEY_ROLES = {"observer": 3, "tank": 2}
"""These are worth so many times their points: one directs the guns, and the other is what takes ground."""
FLEETING = 5
"""Transport counts so many times over once the tanks are beaten, since it can get away and men can't."""


class Foe(NamedTuple):
    contact: Contact
    likelihood: float
    """That he is where he was last seen."""
    worth: float
    """In victory points."""


def foes(view: View) -> list[Foe]:
    return [Foe(c, chance, _worth(view, c)) for c in view.contacts if (chance := _likelihood(view, c)) > 0.1]


def _likelihood(view: View, enemy: Contact) -> float:
    if enemy.status != "lost":
        return float(enemy.status == "seen")
    stayed = FADE ** (view.turn - enemy.since_turn)
    if view.observes(enemy.hex):
        return GONE * stayed
    common = view.common
    settled = common.types[enemy.type].role in ("anti-tank", "artillery") or common.ground.conceals(enemy.hex)
    return 1.0 if settled else stayed


def _worth(view: View, enemy: Contact) -> float:
    common, sight = view.common, view.visibility_hexes or 0
    kind = common.types[enemy.type]
    shots = (
        harm(common, sight, enemy.type, enemy.hex, unit.type, unit.at) * common.types[unit.type].points
        for unit in view.on_map()
    )
    times = FLEETING if kind.role == "transport" and tanks_beaten(view) else KEY_ROLES.get(kind.role, 1)
    return times * kind.points + MENACE * max(shots, default=0) + SQUATTING * points_at(common, enemy.hex)


def tanks(view: View) -> list[Contact]:
    """Those that the enemy has shown, wrecks included."""
    return [enemy for enemy in view.contacts if view.common.types[enemy.type].role == "tank"]


def tank_about(view: View) -> bool:
    return any(tank.status != "destroyed" for tank in tanks(view))


def tanks_beaten(view: View) -> bool:
    return {tank.status for tank in tanks(view)} == {"destroyed"}


@lru_cache(maxsize=1 << 16)
def harm(common: Common, sight: int, firer: str, start: Hex, target: str, end: Hex) -> float:
    """What direct fire does on average to a unit in good order."""
    return harm_of(common.shot(firer, start, target, end)) if start.distance(end) <= sight else 0.0


def harm_of(shot: Shot | None) -> float:
    return shot.harm if shot else 0.0


def will_assault(common: Common, unit: Unit, place: Hex, enemy: Contact) -> bool:
    """Men who are to hold never do, since it is an even gamble and their fire risks nothing."""
    willing = common.types[unit.type].role == "infantry" and unit.stance != "hold"
    return willing and not common.types[enemy.type].armoured and place.distance(enemy.hex) == 1


def points_at(common: Common, place: Hex) -> float:
    return sum(objective.points for objective in common.objectives.values() if objective.hex == place)


def wanted(view: View) -> list[Hex]:
    """The objectives still to be taken."""
    return [objective.hex for name, objective in view.common.objectives.items() if name not in view.claimed]


def at_stake(view: View, unit: Unit) -> float:
    """What the enemy scores for a unit and its passenger."""
    return sum(view.common.types[lost.type].points for lost in (unit, view.passenger(unit)) if lost)


def moves_left(view: View) -> int:
    return view.common.turns - view.turn + 1
