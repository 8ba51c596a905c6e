"""A move carried out hex by hex, under the enemy's eyes and guns (T6, T7, T10)."""

import math
from collections import Counter
from collections.abc import Sequence

from airwar.core.hexes import Hex, hex_name
from airwar.land.tactical import combat, spotting
from airwar.land.tactical.battlefield import Battlefield
from airwar.land.tactical.gunnery import Shot
from airwar.land.tactical.movement import Progress
from airwar.land.tactical.view import Unit


def move(field: Battlefield, unit: Unit, path: Sequence[Hex]) -> None:
    march = field.common.going[unit.type].march(path, unit.progress)
    mover = _Mover(field, settle(field, unit, Progress()))
    for place in march.entered:
        if reason := mover.step(place):
            field.tell(unit.side, f"The move of {unit.name} ends in {hex_name(mover.unit.at)}: {reason}.")
            break
    else:
        settle(field, unit, march.progress)
        if not march.entered:
            goal = hex_name(path[1])
            field.tell(unit.side, f"The move of {unit.name} falls short of {goal}, and counts toward it.")
    mover.log_path()


def settle(field: Battlefield, unit: Unit, progress: Progress) -> Unit:
    """Use up a unit's move, leaving it with what it carries into the next."""
    inches, moves, into = progress
    return field.state.change(unit, done="moved", carried_inches=inches, waded_moves=moves, wading_into=into)


def arrive(field: Battlefield, unit: Unit, place: Hex) -> Unit:
    """Put a unit in a hex, where it is hidden afresh."""
    state = field.state
    state.flashes.pop(unit.name, None)
    if unit.name in state.revealed:
        state.revealed.remove(unit.name)
    return state.change(unit, hex=place, aboard=None)


def occupy(field: Battlefield, unit: Unit) -> None:
    """An armed unit takes the objective where it stands. Its side is not told whose that was."""
    state = field.state
    for name, objective in field.common.objectives.items():
        if objective.hex == unit.hex and field.common.weapons[unit.type]:
            state.holders[name] = unit.side
            state.claims[unit.side] = sorted({*state.claims[unit.side], name})
            field.log("control", hex=hex_name(unit.at), side=unit.side, secret=True)


class _Mover:
    def __init__(self, field: Battlefield, unit: Unit) -> None:
        self.field, self.unit, self.enemy = field, unit, field.common.opponent(unit.side)
        self.path = [unit.at]
        self.hexes_in_sight: Counter[str] = Counter()

    def step(self, place: Hex) -> str | None:
        """Enter one hex. Returns why the move ends there, if it does."""
        field, state = self.field, self.field.state
        there = [other for other in state.on_map() if other.hex == place]
        if any(other.side == self.enemy for other in there):
            return f"the enemy holds {hex_name(place)}"
        if len(there) >= field.common.rules.moving.stack_units:
            return f"{hex_name(place)} is full"
        touches = any(e.at.distance(place) == 1 and not field.sighting(e) for e in state.on_map(self.enemy))
        rate = field.common.going[self.unit.type].rate(self.unit.at, place)
        self.unit = arrive(field, self.unit, place)
        self.path.append(place)
        if any(objective.hex == place for objective in field.common.objectives.values()):
            self.log_path()
            occupy(field, self.unit)
        contact = state.visibility_hexes is None and spotting.in_contact(field)
        if contact:
            self.log_path()
            spotting.roll_visibility(field)
        spotting.look(field)
        for watcher, shot in self._opportunities(rate):
            self.log_path()
            state.change(watcher, reacted=True)
            if combat.shoot(field, watcher, self.unit, shot, "opportunity") != "miss":
                return "it is hit"
        return "contact" if contact else "it has run into the enemy" if touches else None

    def _opportunities(self, rate: float) -> list[tuple[Unit, Shot]]:
        """T10: who may fire, now that the mover has spent a quarter of its move in his sight."""
        common, mover, found = self.field.common, self.unit, []
        if not self.field.sighting(mover):
            return []
        needed = math.floor(rate * common.rules.firing.opportunity_share)
        for watcher in self.field.state.on_map(self.enemy):
            if watcher.disrupted or watcher.reacted or watcher.plotted:
                continue
            if not common.ground.sees(watcher.at, mover.at, self.field.state.visibility_hexes or 0):
                continue
            self.hexes_in_sight[watcher.name] += 1
            exposed = self.hexes_in_sight[watcher.name] * common.rules.inches_per_hex >= needed
            wanted = watcher.watch_hexes is None or watcher.at.distance(mover.at) <= watcher.watch_hexes
            if exposed and wanted and (shot := common.shot(watcher.type, watcher.at, mover.type, mover.at)):
                found.append((watcher, shot))
        return found

    def log_path(self) -> None:
        """Journal the way so far, so that what happens next is shown in the right hex."""
        if len(self.path) > 1:
            labels = [hex_name(place) for place in self.path]
            self.field.log("move", side=self.unit.side, unit=self.unit.name, path=labels)
            del self.path[:-1]
