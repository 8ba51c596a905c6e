"""Where the guns should fire: on the hexes where most of the enemy's worth will be next turn."""

import math
from collections import defaultdict
from functools import lru_cache

from airwar.core.hexes import Hex
from airwar.land.tactical.movement import Going, Progress
from airwar.land.tactical.players import country, judgement
from airwar.land.tactical.players.judgement import Foe
from airwar.land.tactical.players.routes import moves_to
from airwar.land.tactical.view import Unit, View

STAYS = 0.8
"""The chance that an enemy stays put, if he has stood still or has no weapon to take an objective with."""
PAUSE = 2
"""Turns for which one in the open, with nothing to shoot at, may have stood only to rally."""
HALTS = 0.9
"""The chance that one on the march stops, if he has something to shoot at."""
LEAD = 0.7
"""The chance that one who marches takes the quickest way."""
SEARCH = 0.25
"""The points to expect from shelling cover that may hide somebody."""

_Targets = list[tuple[Foe, float]]
"""Who may be in a hex, each with his chance."""


def marks(view: View, gun: Unit) -> list[Hex]:
    """The best first. A hex may be worth shelling only if the guns that have yet to plot join in."""
    common, troops = view.common, view.on_map()
    targets: dict[Hex, _Targets] = defaultdict(list)
    for foe in judgement.foes(view):
        for place, chance in _forecast(view, foe).items():
            targets[place].append((foe, chance))
    idle = [u for u in troops if u != gun and common.howitzer(u.type) and not (u.plotted or u.disrupted)]
    gains: dict[Hex, float] = defaultdict(float)
    for place, there in targets.items():
        laid = [other for other in troops if other.plot == place]
        before = _damage(view, place, there, laid)
        salvos = ([gun, *idle[:more]] for more in range(len(idle) + 1))
        gains[place] = max((_damage(view, place, there, laid + guns) - before) / len(guns) for guns in salvos)
    for objective in judgement.wanted(view):
        cover = [p for p in country.cover_near(common, objective, 2) if all(u.plot != p for u in troops)]
        for number, place in enumerate(cover):  # the objective first, then a different hex each turn
            gains[place] += SEARCH * (
                1 + (place == objective) + (number + view.turn) % len(cover) / len(cover)
            )
    safe = [place for place in gains if gains[place] > 0 and all(unit.hex != place for unit in troops)]
    return sorted(safe, key=lambda place: -gains[place])


def _damage(view: View, place: Hex, there: _Targets, guns: list[Unit]) -> float:
    """Nobody counts as disrupted, since most rally before the shells fall."""
    crowd, damage = sum(chance for _, chance in there), 0.0
    for foe, chance in there:
        shot = view.salvo(guns, foe.contact.type, place, disrupted=False, crowd=round(1 + crowd - chance))
        damage += chance * foe.worth * judgement.harm_of(shot)
    return damage


def _forecast(view: View, foe: Foe) -> dict[Hex, float]:
    """The chance of each hex in which an enemy may stand when shells plotted now fall."""
    common, enemy = view.common, foe.contact
    ours = [common.objectives[name].hex for name in view.claimed]
    if enemy.status == "lost":  # guns fire only on what is in view, and in the open he would be seen
        return {enemy.hex: STAYS * foe.likelihood} if common.ground.conceals(enemy.hex) else {}
    if enemy.disrupted or not ours:
        return {enemy.hex: 1.0}
    lag = view.side == next(iter(common.tasks))  # the first side last saw him move in the turn before
    busy = any(view.shot(enemy.type, enemy.hex, unit.type, unit.at) for unit in view.on_map())
    pause = 0 if busy or common.ground.conceals(enemy.hex) else PAUSE
    settled = enemy.since_turn < view.turn - lag - pause or not common.weapons[enemy.type]
    stays = STAYS if settled else HALTS * busy
    steps = _next_steps(common.going[enemy.type], enemy.hex, min(ours, key=enemy.hex.distance))
    chances = dict.fromkeys(steps, LEAD * (1 - stays) / len(steps))
    return chances | {enemy.hex: stays + chances.get(enemy.hex, 0)}


@lru_cache(maxsize=1 << 10)
def _next_steps(going: Going, start: Hex, goal: Hex) -> list[Hex]:
    """The hexes nearest the goal that one move reaches."""
    way, paths = moves_to(going, goal), going.options(start, Progress()).values()
    ends = [start, *(end for path in paths for end in going.march(path, Progress()).entered[-1:])]
    moves = {end: round(way.get(end, math.inf), 2) for end in ends}
    return [end for end in moves if moves[end] == min(moves.values())]
