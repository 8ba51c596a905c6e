"""The computer player: it scouts, keeps to cover and dead ground, lies in ambush and plots its guns."""

import math
from collections import Counter
from collections.abc import Iterator

from airwar.core.hexes import Hex, hex_name
from airwar.land.tactical import advice, gunnery
from airwar.land.tactical.players import judgement
from airwar.land.tactical.players.planner import Planner
from airwar.land.tactical.players.routes import moves_to
from airwar.land.tactical.view import Contact, Unit

CAUTION = 4.0
"""Moves of progress given up to avoid certain loss."""
BOLDNESS = 3.0
"""Moves of progress given up for a sure shot."""
COVER = 0.15
GOOD_SHOT = 0.3
DISMOUNT_HEXES = 4
_ORDER_OF_MARCH = ("armoured-car", "observer", "infantry", "transport", "tank", "anti-tank", "artillery")


class Computer(Planner):
    def plan(self) -> Iterator[str]:
        types, troops = self.view.common.types, self.view.on_map()
        troops.sort(key=lambda unit: _ORDER_OF_MARCH.index(types[unit.type].role))  # scouts look first
        for unit in self.each(troops):
            yield from self._ambush(unit)
            yield from self._fire(unit)
        for unit in self.each([u for u in self.view.units.values() if types[u.type].role == "air"]):
            yield from self._strike(unit)
        for unit in self.each(troops):
            if unit.hex and not (unit.done or unit.disrupted or self.view.common.howitzer(unit.type)):
                yield from self._move(unit)
            if unit.name in self.view.units:
                yield from self._dismount(self.view.units[unit.name])
        for unit in self.each(troops):
            yield from self._plot(unit)

    def _worth(self, enemy: Contact) -> float:
        """An observer is worth the guns that he directs, and whoever sits on an objective must go."""
        common = self.view.common
        kind, holds = common.types[enemy.type], any(o.hex == enemy.hex for o in common.objectives.values())
        return (1 + kind.points) * (2 if holds or kind.role == "observer" else 1)

    def _ambush(self, unit: Unit) -> Iterator[str]:
        """A hidden anti-tank weapon waits for the range at which its fire doubles."""
        common = self.view.common
        ranges = [w.range_inches for w in common.weapons[unit.type] if w.kind == "anti-tank"]
        if ranges and unit.watch_hexes is None and unit.stance == "hold" and common.ground.conceals(unit.at):
            yield f"watch {unit.name} {common.hexes(max(ranges) * common.rules.firing.anti_tank_close_share)}"

    def _fire(self, unit: Unit) -> Iterator[str]:
        view, common = self.view, self.view.common
        shots = [
            (shot.harm * self._worth(enemy), shot.harm, enemy)
            for enemy in view.in_sight()
            if (shot := view.shot(unit.type, unit.at, enemy.type, enemy.hex, enemy.disrupted))
        ]
        if not shots or view.passenger(unit):
            return
        _, harm, enemy = max(shots, key=lambda found: found[0])
        hexes, goal = unit.at.distance(enemy.hex), judgement.goal(view, unit)
        if harm < GOOD_SHOT:
            if hexes == 1 and self._worth(enemy) > 1 + common.types[unit.type].points:
                yield f"assault {unit.name} {enemy.name}"
            pressing = (
                goal not in (None, unit.hex, enemy.hex) and goal and judgement.hurried(view, unit, goal)
            )
            lurking = unit.watch_hexes is not None and hexes > unit.watch_hexes
            scouting = common.types[unit.type].role == "armoured-car" and self._outgunned(unit)
            if pressing or lurking or scouting:
                return
        yield f"fire {unit.name} {enemy.name}"

    def _outgunned(self, unit: Unit) -> bool:
        enemies = judgement.known(self.view)
        danger = judgement.danger(self.view, unit, unit.at, enemies)
        return danger > 1.5 * judgement.prospect(self.view, unit, unit.at, enemies)

    def _strike(self, aircraft: Unit) -> Iterator[str]:
        """The one load is kept for a prize, until time runs short."""
        view = self.view
        strikes = [
            (shot.harm * self._worth(enemy), enemy.name)
            for enemy in view.in_sight()
            if (shot := view.common.strike(aircraft.type, enemy.type, enemy.hex, enemy.disrupted))
        ]
        prize = max(kind.points for kind in view.common.types.values()) / 2
        if strikes and max(strikes)[0] >= prize * min(
            1, 2 * (judgement.moves_left(view) - 1) / view.common.turns
        ):
            yield f"strike {aircraft.name} {max(strikes)[1]}"

    def _move(self, unit: Unit) -> Iterator[str]:
        view, common = self.view, self.view.common
        kind, goal, enemies = common.types[unit.type], judgement.goal(view, unit), judgement.known(view)
        if goal is None or goal == unit.hex:
            return
        rider = view.passenger(unit)
        if kind.can_ride and not enemies and unit.at.distance(goal) > 2 * DISMOUNT_HEXES:
            yield from list(advice.choices(view, unit, "load"))[:1]
        if kind.role == "observer" and (post := self._post(unit, goal)):
            goal = post
        fights = bool(common.weapons[unit.type])
        hurry = judgement.hurried(view, unit, goal) and (fights or rider is not None)
        going = common.going[unit.type]
        way = moves_to(going, goal, sheltered=not hurry)
        drive = 0.0 if kind.role == "transport" and not (rider or fights) else 1.0
        held = {enemy.hex for enemy in view.in_sight()}

        def score(path: list[Hex]) -> float:
            place = path[-1]
            if (
                place not in way
                or held.intersection(path)
                or (place != unit.hex and not view.has_room(place))
            ):
                return -math.inf
            first = going.graph[path[0]][place]["weight"] if len(path) == 2 else 1.0
            begun = unit.waded_moves if unit.wading_into == place else 0
            behind = way[place] + max(0.0, first - 1 - begun)
            risk = judgement.danger(view, unit, place, enemies) * (0.2 if hurry else 1)
            chance = judgement.prospect(view, unit, place, enemies) * (0.2 if hurry else 1)
            crowd = sum(other.hex == place for other in view.units.values() if other != unit)
            shelter = common.ground.conceals(place) - crowd
            return BOLDNESS * chance - CAUTION * risk + COVER * shelter - drive * behind

        best = max([[unit.at], *advice.moves(view, unit)], key=score)
        if len(best) > 1:
            yield advice.move_order(unit, best)

    def _post(self, observer: Unit, goal: Hex) -> Hex | None:
        """The nearest hex from which the goal can be seen, and from cover if that costs little."""
        view, ground = self.view, self.view.common.ground
        reach = view.common.eyesight(observer.type, view.visibility_hexes)
        posts = [place for place in ground.seen_from(goal, reach) if place.distance(goal) >= reach // 3]
        return min(posts, key=lambda p: observer.at.distance(p) - 2 * ground.conceals(p), default=None)

    def _dismount(self, carrier: Unit) -> Iterator[str]:
        view = self.view
        if rider := view.passenger(carrier):
            goal, enemies = judgement.goal(view, carrier), judgement.known(view)
            near = [place for place in (goal, *(enemy.hex for enemy in enemies)) if place]
            arrived = goal is None or any(carrier.at.distance(place) <= DISMOUNT_HEXES for place in near)
            balked = carrier.done != "moved" or carrier.disrupted
            if arrived or balked or judgement.danger(view, carrier, carrier.at, enemies) > GOOD_SHOT:
                yield f"unload {rider.name}"

    def _plot(self, gun: Unit) -> Iterator[str]:
        """On where the enemy should be next turn, or else on cover that may hide him. Never near friends."""
        view, common = self.view, self.view.common
        weapon = common.howitzer(gun.type) if gun.hex else None
        if weapon is None:
            return
        marks: Counter[Hex] = Counter()
        for enemy in judgement.known(view):
            place = judgement.expected_at(view, enemy)
            aim = common.aim(enemy.type, place, enemy.disrupted)
            attack = gunnery.points(common.rules, weapon, aim.kind, gun.at.distance(place))
            if shot := gunnery.on_table(common.rules, attack, aim):
                sure = 1.0 if place == enemy.hex and enemy.status == "seen" else 0.4
                marks[place] += round(100 * sure * shot.harm * self._worth(enemy))
        for name, objective in common.objectives.items():
            near = objective.hex.within(2) if name not in view.claimed else []
            cover = [
                place for place in near if place in common.ground.terrain and common.ground.conceals(place)
            ]
            for number, place in enumerate(cover):  # a different hex comes first each turn
                marks[place] += 1 + (number + view.turn) % len(cover)
        for other in view.on_map():
            if other.plot and other.plot in marks:
                marks[other.plot] //= 2
        for place, _ in marks.most_common():
            order = f"plot {gun.name} {hex_name(place)}"
            if all(unit.at.distance(place) > 1 for unit in view.on_map()) and advice.allowed(view, order):
                yield order
                return
