"""A tactical scenario, and the checks that span its sections."""

import re
from collections import Counter
from collections.abc import Iterator
from typing import Annotated, Literal

from pydantic import Field

from airwar.core.errors import quote
from airwar.core.hexes import Hex, hex_name
from airwar.core.hexmap import off_map
from airwar.core.scenario import Scenario
from airwar.core.schema import Finding, Name
from airwar.land.match import unknown_players
from airwar.land.tactical.ground import Ground, ground_of, road_through
from airwar.land.tactical.schema import Approach, Deployed, Map, Objective, Rules, UnitType, Weapon, Word

MAX_UNITS = 100
MAX_TURNS = 100
MAX_OBJECTIVES = 20
MAX_MOVE_HEXES = 40


class TacticalScenario(Scenario):
    kind: Literal["tactical"]
    basis: str = ""
    turns: Annotated[int, Field(ge=1, le=MAX_TURNS)]
    sides: Annotated[dict[Word, Name], Field(min_length=2, max_length=2)]
    """Each side's task, in words. The first side moves first, and a positive margin favours it."""
    approach: Approach | None = None
    """Without one, the game begins in contact."""
    map: Map
    rules: Rules
    weapons: Annotated[dict[Name, Weapon], Field(max_length=MAX_UNITS)]
    types: Annotated[dict[Name, UnitType], Field(max_length=MAX_UNITS)]
    units: Annotated[dict[Word, Deployed], Field(max_length=MAX_UNITS)]
    objectives: Annotated[dict[Name, Objective], Field(max_length=MAX_OBJECTIVES)] = {}

    def problems(self) -> Iterator[Finding]:
        yield from super().problems()
        yield from unknown_players(self.players)
        yield from self._names()
        yield from self._types()
        if broken := list(self._roads()):
            yield from broken
            return
        ground = ground_of(self.map, self.rules)
        for name, unit in self.units.items():
            if problem := self._misplaced(unit, ground):
                yield ("units", name), problem
        yield from self._crowding()
        yield from self._objectives()

    def warnings(self) -> Iterator[Finding]:
        for name, unit in self.units.items():
            if unit.from_turn > self.turns:
                message = f"the game ends with turn {self.turns}, so it never flies."
                yield ("units", name, "from_turn"), message

    def _names(self) -> Iterator[Finding]:
        for section, names in (("sides", self.sides), ("units", self.units)):
            counts = Counter(name.lower() for name in names)
            for name in names:
                if counts[name.lower()] > 1:
                    yield (section, name), "another name differs from this only in case. Rename one."
        for name in self.units:
            if re.fullmatch(r"[eE][0-9]+", name):
                yield ("units", name), "e1, e2 and so on name enemy contacts. Rename it."
        for side in self.sides:
            if side.lower() == "draw":
                yield ("sides", side), "'draw' names a game that nobody wins. Rename the side."
            ours = (self.types[unit.type] for unit in self.units.values() if unit.side == side)
            if not any(kind.weapons and kind.role != "air" for kind in ours):
                yield ("sides", side), "this side has no armed unit on the ground. Give it one."

    def _types(self) -> Iterator[Finding]:
        longest = MAX_MOVE_HEXES * self.rules.inches_per_hex
        for name, kind in self.types.items():
            path = "types", name
            if (move := max(kind.move_inches, kind.road_move_inches or 0)) > longest:
                yield path, f"a move of {move:g} inches is over {MAX_MOVE_HEXES} hexes. Shorten it."
            if kind.role == "air" and [self.weapons[w].kind == "small-arms" for w in kind.weapons] != [False]:
                yield path, "an aircraft has one load, of bombs or rockets. Give it one such weapon."

    def _roads(self) -> Iterator[Finding]:
        for number, road in enumerate(self.map.roads):
            ends_off = [place for place in road if place not in self.map.terrain]
            for place in ends_off or road_through(road, self.map.terrain):
                path, terrain = ("map", "roads", number), self.map.terrain.get(place)
                if terrain is None:
                    yield path, self._off_map(place)
                elif terrain in ("river", "stream"):
                    mend = "Make that a bridge or a ford."
                    yield path, f"the road meets a {terrain} at {hex_name(place)}. {mend}"

    def _off_map(self, place: Hex) -> str:
        return off_map(hex_name(place), self.map.terrain)

    def _misplaced(self, unit: Deployed, ground: Ground) -> str | None:
        kind = self.types[unit.type]
        if kind.role == "air":
            return "an aircraft has no place on the map. Remove it." if unit.hex or unit.aboard else None
        if unit.from_turn != 1:
            return "from_turn is for aircraft. Remove it."
        if (unit.hex is None) == (unit.aboard is None):
            return "a unit starts in a hex or aboard a transport. Give one of hex and aboard."
        if unit.aboard:
            carrier = self.units[unit.aboard]
            if carrier.side != unit.side or self.types[carrier.type].role != "transport":
                return f"{quote(unit.aboard)} is not a transport of this side. Name one that is."
            return None if kind.can_ride else "only men and towed guns ride. Give it a hex."
        assert unit.hex is not None
        if unit.hex not in ground.terrain:
            return self._off_map(unit.hex)
        if ground.terrain[unit.hex] == "river":
            return f"{hex_name(unit.hex)} is in a river (T5). Move it to a bank."
        if ground.terrain[unit.hex] == "woods" and not kind.can_ride and not ground.on_road(unit.hex):
            return f"{hex_name(unit.hex)} is woods, where vehicles keep to roads (T4). Move it."
        return None

    def _crowding(self) -> Iterator[Finding]:
        stacks: dict[Hex | str, list[Deployed]] = {}
        for name, unit in self.units.items():
            if where := unit.hex or unit.aboard:
                stack = stacks.setdefault(where, [])
                stack.append(unit)
                if unit.aboard and len(stack) > 1:
                    yield ("units", name), f"{quote(unit.aboard)} carries one unit only. Give this one a hex."
                elif unit.hex and stack[0].side != unit.side:
                    yield ("units", name), f"both sides start in {hex_name(unit.hex)}. Move one."
                elif unit.hex and len(stack) > (most := self.rules.moving.stack_units):
                    yield ("units", name), f"more than {most} units start in {hex_name(unit.hex)}. Move one."

    def _objectives(self) -> Iterator[Finding]:
        counts = Counter(objective.hex for objective in self.objectives.values())
        for name, objective in self.objectives.items():
            path, label = ("objectives", name, "hex"), hex_name(objective.hex)
            if objective.hex not in self.map.terrain:
                yield path, self._off_map(objective.hex)
            elif self.map.terrain[objective.hex] == "river":
                yield path, f"{label} is in a river, where no unit can stand. Move it."
            elif counts[objective.hex] > 1:
                yield path, f"{label} holds another objective too. Keep one."
