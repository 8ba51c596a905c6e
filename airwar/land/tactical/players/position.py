"""What each move is worth to one unit, in victory points. Standing still is a move of no hexes."""

import math
from functools import cache
from typing import NamedTuple

from airwar.core.hexes import Hex
from airwar.land.tactical import advice
from airwar.land.tactical.players import country, judgement
from airwar.land.tactical.players.judgement import Foe, harm
from airwar.land.tactical.players.routes import moves_to
from airwar.land.tactical.view import Contact, Unit, View

DRIVE = 0.5
"""Points for each move of progress."""
URGENCY = 0.5
"""The share of an objective's points that is lost by having no move to spare on the way to it."""
PATIENCE = 3.0
"""With this many in hand, that loss is about a third as great."""
LASTS = 0.3
"""The chance that an objective taken in the open is still ours a turn later."""
GARRISON = 0.08
"""The least chance that a garrison in cover decides who has its objective at the end."""
COVER = 1.2
"""Points for ending in cover, while there is an enemy to hide from and time to spare."""
INERTIA = 0.05
"""Points that a move must gain, so that units don't fidget."""
EXPOSED = 0.01
"""Points for each overlooked hex entered: enough to choose between two ways that are otherwise equal."""
PROSPECT = 0.5
"""What a shot next turn is worth, against one now."""
CAUTION = 0.7
"""What harm to the unit counts for, against its points. Less than 1, since ground must be paid for."""
SCOUT_CAUTION = 1.6
"""An armoured car is there to look, and can usually decline a fight."""
HIDDEN = 0.35
"""The chance of being seen in cover without firing."""
DISRUPTED = 0.3
"""How much a disrupted enemy's fire counts."""
SUSPICION = 0.5
"""To a scout, the chance that an objective which we can't see into holds one of its kind."""
SPENT = 0.5
"""How much an enemy's fire counts once a friend has moved into it, and may have drawn it."""


class Move(NamedTuple):
    worth: float
    path: list[Hex]


class Position:
    def __init__(self, view: View, unit: Unit, goal: Hex) -> None:
        common = view.common
        self.view, self.unit, self.goal, self.going = view, unit, goal, common.going[unit.type]
        self.sight = view.visibility_hexes or common.reach[unit.type]
        self.left, self.wanted = judgement.moves_left(view), judgement.wanted(view)
        self.points = judgement.points_at(common, goal)
        self.overlooked = country.overlooked(common)
        self.way, self.sheltered_way = moves_to(self.going, goal), moves_to(self.going, goal, self.overlooked)
        self.friends = [other for other in view.on_map() if other.name != unit.name]
        self.scout = common.types[unit.type].role == "armoured-car"
        self.value = judgement.at_stake(view, unit) * (SCOUT_CAUTION if self.scout else CAUTION)
        self.foes = judgement.foes(view) + (self._suspects() if self.scout else [])
        self.shares = [self._share(foe) for foe in self.foes]
        spare = self.left - self.way.get(unit.at, 0)
        looking = common.types[unit.type].role == "observer" and judgement.tanks_beaten(view)
        self.cover = COVER * min(1, max(0, spare / PATIENCE)) if self.foes and not looking else 0.0
        self.fire_on = cache(self._fire_on)

    def best(self) -> Move:
        view = self.view
        barred = {enemy.hex for enemy in view.in_sight()}
        barred |= {friend.at for friend in self.friends if not view.has_room(friend.at)}
        paths = [p for p in advice.moves(view, self.unit) if p[-1] in self.way and barred.isdisjoint(p[1:])]
        return max((Move(self.score(p), p) for p in [[self.unit.at], *paths]), key=lambda move: move.worth)

    def score(self, path: list[Hex], firing: bool = False) -> float:
        unit, ground = self.unit, self.view.common.ground
        delay = self._delay(path)
        score = self._progress(path[-1], delay) - INERTIA * (len(path) > 1)
        score += self.cover * ground.conceals(path[-1])
        score -= EXPOSED * len(self.overlooked.intersection(path[1:]))
        if delay:  # it spends this turn where it is
            path = path[:1]
        shown = firing or (unit.reacted and len(path) == 1)
        fire = zip(*(self.fire_on(place, shown) for place in path[1:] or path), strict=True)
        # Each enemy has one shot, and takes it where it is best.
        risk = min(1.0, sum(share * max(harms) for share, harms in zip(self.shares, fire, strict=True)))
        prize = self._prize(path)
        if len(path) > 1 and self.left > 1:  # it must get there, and then outlast the reply
            prize *= (1 - risk) ** 2
        return score + prize + self._prospect(path[-1]) - self.value * risk

    def _delay(self, path: list[Hex]) -> float:
        """The further moves needed for a step that takes more than one, such as wading."""
        unit = self.unit
        if len(path) != 2 or self.going.march(path, unit.progress).entered:
            return 0.0
        carried = unit.carried_inches / self.going.rate(*path)
        begun = unit.waded_moves if unit.wading_into == path[1] else carried
        return max(0.1, float(self.going.graph[path[0]][path[1]]["weight"]) - 1 - begun)

    def _progress(self, place: Hex, delay: float) -> float:
        if place not in self.way or self.left == 1:  # at the end, coming near an objective is worth nothing
            return 0.0
        spare = max(-1, self.left - 1 - self.way[place] - delay)
        lateness = URGENCY * self.points * math.exp(-spare / PATIENCE)
        return -DRIVE * (self.sheltered_way[place] + delay) - lateness

    def _prize(self, path: list[Hex]) -> float:
        """An objective counts twice, since what one side gains the other loses."""
        common = self.view.common
        taken = [p for p in path if p in self.wanted or p == path[-1] == self.goal]
        if not (taken and common.weapons[self.unit.type]):
            return 0.0
        garrison = path[-1] == self.goal and common.ground.conceals(self.goal)
        lasts = max(LASTS ** (self.left - 1), GARRISON * garrison)
        return 2 * lasts * sum(judgement.points_at(common, place) for place in taken)

    def _prospect(self, place: Hex) -> float:
        """The best attack that the unit could make from there next turn."""
        common, kind = self.view.common, self.unit.type
        gains = [0.0]
        for enemy, likelihood, worth in self.foes if self.left > 1 else ():
            chance = harm(common, self.sight, kind, place, enemy.type, enemy.hex)
            if judgement.will_assault(common, self.unit, place, enemy):
                chance = max(chance, judgement.ASSAULT_WINS)
            gains.append(chance * likelihood * worth)
        return PROSPECT * max(gains)

    def _fire_on(self, place: Hex, shown: bool) -> list[float]:
        """The harm that each enemy could do to the unit there."""
        common = self.view.common
        hidden = not shown and common.ground.conceals(place)
        return [
            harm(common, self.sight, enemy.type, enemy.hex, self.unit.type, place)
            * (HIDDEN if hidden and place.distance(enemy.hex) > 1 else 1)
            for enemy, _, _ in self.foes
        ]

    def _share(self, foe: Foe) -> float:
        """How much of an enemy's fire to expect. Friends in his sight, or about to go with us, share it."""
        common, enemy = self.view.common, foe.contact
        share = foe.likelihood * (DISRUPTED if enemy.disrupted else 1)
        outclassed = common.types[enemy.type].armoured and not common.types[self.unit.type].armoured
        if self.scout or outclassed:  # company is no reason for these to take a risk
            return share
        targets, drawn = 1, False
        for friend in self.friends:
            in_the_open = not common.ground.conceals(friend.at)
            if in_the_open and harm(common, self.sight, enemy.type, enemy.hex, friend.type, friend.at):
                targets, drawn = targets + 1, drawn or friend.done == "moved"
            elif friend.stance != "hold" and not (friend.done or friend.disrupted):
                targets += friend.at.distance(self.unit.at) <= 1 and bool(common.weapons[friend.type])
        return share * (SPENT if drawn else 1) / targets

    def _suspects(self) -> list[Foe]:
        """The enemies that a scout imagines. Before contact, only where some have been announced (T6)."""
        view, common = self.view, self.view.common
        return [
            Foe(Contact("", self.unit.type, place, False, "lost", view.turn), SUSPICION, 0.0)
            for place in self.wanted
            if (common.ground.conceals(place) or not view.observes(place))
            and (view.visibility_hexes is not None or set(common.quarter(place)) & set(view.areas))
        ]
