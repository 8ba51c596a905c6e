"""The computer player: each unit in turn takes the shot or the move that is worth most."""

from collections.abc import Iterator
from itertools import islice

from airwar.core.hexes import Hex, hex_name
from airwar.land.tactical import advice
from airwar.land.tactical.players import artillery, judgement, tasks
from airwar.land.tactical.players.planner import Planner
from airwar.land.tactical.players.position import Move, Position
from airwar.land.tactical.view import Unit

EAGERNESS = 2.2
"""A shot counts for more than its harm, since it also silences its target and sets up the next."""
PINNING = 1.5
"""Points to a defender for hitting men in good order, who then can't advance, fire or spot for guns."""
PRIZE = 0.55
"""Aircraft wait for a strike that should destroy this share of the dearest type of unit."""
DISMOUNT_HEXES = 3
DISMOUNT_HARM = 0.7
_ORDER_OF_MARCH = ("armoured-car", "observer", "infantry", "transport", "tank", "anti-tank", "artillery")


class Computer(Planner):
    goals: dict[str, Hex]
    """Where each unit is bound, settled as the turn opens."""
    moves: dict[str, Move]
    """Each unit's best move this turn, once it has been asked for."""

    def plan(self) -> Iterator[str]:
        common, troops, self.goals = self.view.common, self.view.on_map(), tasks.goals(self.view)
        self.moves = {}
        troops.sort(key=lambda unit: _ORDER_OF_MARCH.index(common.types[unit.type].role))  # scouts look first
        guns = [unit for unit in troops if common.howitzer(unit.type)]
        for unit in self.each(troops):
            yield from self._ambush(unit)
            yield from self._lie_low(unit)
            yield from self._attack(unit)
        for unit in self.each([u for u in self.view.units.values() if common.types[u.type].role == "air"]):
            yield from self._strike(unit)
        for unit in self.each([unit for unit in troops if unit not in guns]):
            yield from self._move(unit)
            for carrier in self.each([unit]):
                yield from self._dismount(carrier)
        for gun in self.each(guns):
            orders = (f"plot {gun.name} {hex_name(place)}" for place in artillery.marks(self.view, gun))
            yield from islice((order for order in orders if advice.allowed(self.view, order)), 1)

    def _position(self, unit: Unit) -> Position:
        return Position(self.view, unit, self.goals[unit.name])

    def _best_move(self, unit: Unit) -> Move:
        """Worked out once, so a unit that passes up a shot makes the move that it preferred."""
        if unit.name not in self.moves:
            self.moves[unit.name] = self._position(unit).best()
        return self.moves[unit.name]

    def _ambush(self, unit: Unit) -> Iterator[str]:
        """A hidden tank or gun waits for the range at which its fire doubles.

        Once the enemy is about, he will send men ahead to draw a gun's fire. So one gun then keeps
        its shot for its own turn, when it can choose the target. The others stop the men as they come.
        """
        common, role = self.view.common, self.view.common.types[unit.type].role
        if unit.stance == "hold" and role in ("tank", "anti-tank") and common.ground.conceals(unit.at):
            close = int(common.reach[unit.type] * common.rules.firing.anti_tank_close_share)
            guns = [gun for gun in self.view.on_map() if common.types[gun.type].role == "anti-tank"]
            hexes = 0 if self.view.contacts and unit in guns[-1:] else close
            if unit.watch_hexes in (None, close) and unit.watch_hexes != hexes:
                yield f"watch {unit.name} {hexes}"

    def _lie_low(self, unit: Unit) -> Iterator[str]:
        """While a tank is about, men in cover keep their rockets for their own turn, and so stay hidden."""
        if tasks.has_launchers(self.view, unit):
            low = self.view.common.ground.conceals(unit.at) and judgement.tank_about(self.view)
            if unit.watch_hexes == (None if low else 0):
                yield f"watch {unit.name} 0" if low else f"watch {unit.name}"

    def _attack(self, unit: Unit) -> Iterator[str]:
        """Its best attack, unless moving is worth more."""
        view, attacks = self.view, []
        if unit.done or unit.disrupted or unit.reacted or tasks.second_post(view, unit):
            return
        for enemy, _, worth in judgement.foes(view):
            if enemy.status != "seen":
                continue
            if shot := view.shot(unit.type, unit.at, enemy.type, enemy.hex, enemy.disrupted):
                soft = not (enemy.disrupted or view.common.types[enemy.type].armoured)
                pins = (soft and unit.stance == "hold") * (1 - shot.chance("miss"))
                attacks.append((shot.harm * worth + PINNING * pins, f"fire {unit.name} {enemy.name}"))
            if judgement.will_assault(view.common, unit, unit.at, enemy):
                gain = judgement.ASSAULT_WINS * (worth - judgement.at_stake(view, unit))
                attacks.append((gain, f"assault {unit.name} {enemy.name}"))
        if attacks:
            (gain, order), standing = max(attacks), self._position(unit).score([unit.at], firing=True)
            if EAGERNESS * gain + standing >= self._best_move(unit).worth:
                yield order

    def _strike(self, aircraft: Unit) -> Iterator[str]:
        """The one load is kept for a likely kill, until time runs short or no tank is left to wait for."""
        view, common = self.view, self.view.common
        patience = min(1, 2 * (judgement.moves_left(view) - 1) / common.turns)
        prize, strikes = patience * PRIZE * max(kind.points for kind in common.types.values()), []
        for enemy in view.in_sight():
            if shot := common.strike(aircraft.type, enemy.type, enemy.hex, enemy.disrupted):
                kind = common.types[enemy.type]
                gain = shot.chance("destroy") * kind.points
                if gain >= prize or (kind.armoured and judgement.tanks_beaten(view)):
                    strikes.append((gain, enemy.name))
        if strikes:
            yield f"strike {aircraft.name} {max(strikes)[1]}"

    def _move(self, unit: Unit) -> Iterator[str]:
        view = self.view
        if unit.done or unit.disrupted:
            return
        far = unit.at.distance(self.goals[unit.name]) > 2 * DISMOUNT_HEXES
        if far and view.common.types[unit.type].can_ride and not judgement.foes(view):
            yield from list(advice.choices(view, unit, "load"))[:1]
        post = tasks.second_post(view, unit)
        if len(path := [unit.at, post] if post else self._best_move(unit).path) > 1:
            yield advice.move_order(unit, path)

    def _dismount(self, carrier: Unit) -> Iterator[str]:
        if rider := self.view.passenger(carrier):
            arrived = carrier.at.distance(self.goals[carrier.name]) <= DISMOUNT_HEXES
            balked = carrier.done != "moved" or carrier.disrupted
            fire = self._position(carrier).fire_on(carrier.at, False)
            if arrived or balked or sum(fire) > DISMOUNT_HARM:
                yield f"unload {rider.name}"
