"""Common knowledge: the map, the rules, the kinds of unit and the objectives. It holds no unit."""

from functools import lru_cache

from airwar.core.hexes import Hex
from airwar.land.tactical import gunnery
from airwar.land.tactical.ground import ground_of
from airwar.land.tactical.gunnery import Aim, Shot
from airwar.land.tactical.movement import Going
from airwar.land.tactical.scenario import TacticalScenario
from airwar.land.tactical.schema import MAX_REACH_HEXES, Weapon


class Common:
    def __init__(self, scenario: TacticalScenario) -> None:
        self.ground = ground_of(scenario.map, scenario.rules)
        self.rules, self.types, self.objectives = scenario.rules, scenario.types, scenario.objectives
        self.turns, self.tasks, self.approach = scenario.turns, scenario.sides, scenario.approach
        self.weapons = {name: [scenario.weapons[w] for w in t.weapons] for name, t in self.types.items()}
        self.going = {name: Going(self.ground, self.rules, kind) for name, kind in self.types.items()}
        self.reach = {
            name: self.hexes(max((weapon.range_inches for weapon in weapons), default=0))
            for name, weapons in self.weapons.items()
        }
        spotting = self.rules.seeing.spotting_hexes
        self.spotting = {name: spotting.get(kind.role, self.reach[name]) for name, kind in self.types.items()}
        self._best = lru_cache(maxsize=1 << 14)(self._best_shot)

    def hexes(self, inches: float) -> int:
        return min(int(inches / self.rules.inches_per_hex + 1e-9), MAX_REACH_HEXES)

    def opponent(self, side: str) -> str:
        return next(other for other in self.tasks if other != side)

    def eyesight(self, kind: str, visibility: int | None) -> int:
        """T7 and T9: a unit spots only within both the visibility and its own range."""
        return min(self.spotting[kind], visibility or 0)

    def howitzer(self, kind: str) -> Weapon | None:
        return next((weapon for weapon in self.weapons[kind] if weapon.indirect), None)

    def counter(self, kind: str) -> dict[str, str]:
        """How the journal describes a type of unit."""
        unit = self.types[kind]
        return {"type": unit.role.replace("armoured-", "armoured "), "label": unit.label}

    def aim(self, kind: str, place: Hex, disrupted: bool) -> Aim:
        return Aim(self.types[kind], disrupted, self.ground.die_modifier(place))

    def shot(self, firer: str, start: Hex, target: str, end: Hex, disrupted: bool = False) -> Shot | None:
        """The best direct fire of one type of unit at another, if it has a line of sight (T3)."""
        if not self.ground.sees(start, end, self.reach[firer]):
            return None
        woods = "woods" in (self.ground.terrain[start], self.ground.terrain[end])
        return self._best(firer, target, disrupted, self.ground.die_modifier(end), start.distance(end), woods)

    def strike(self, aircraft: str, target: str, place: Hex, disrupted: bool) -> Shot | None:
        return gunnery.from_air(self.rules, self.weapons[aircraft][0], self.aim(target, place, disrupted))

    def quarter(self, place: Hex) -> tuple[str, str]:
        """T6: the large square, like B2, and its quarter, like B2.3 (1 is north-west, 4 south-east)."""
        assert self.approach is not None
        row, south = divmod(place.r // self.approach.quarter_hexes, 2)
        column, east = divmod(place.column // self.approach.quarter_hexes, 2)
        square = f"{chr(ord('A') + row)}{column + 1}"
        return square, f"{square}.{1 + east + 2 * south}"

    def _best_shot(
        self, firer: str, target: str, disrupted: bool, modifier: int, hexes: int, woods: bool
    ) -> Shot | None:
        aim = Aim(self.types[target], disrupted, modifier)
        shots = (gunnery.direct(self.rules, weapon, aim, hexes, woods) for weapon in self.weapons[firer])
        return max(filter(None, shots), key=lambda shot: shot.harm, default=None)


def common_of(scenario: TacticalScenario) -> Common:
    """Shared by games that differ only in their units, so that a batch works out each route once."""
    return _common(scenario.model_copy(update={"units": {}, "posterior": {}}).model_dump_json())


@lru_cache(maxsize=4)
def _common(scenario: str) -> Common:
    return Common(TacticalScenario.model_validate_json(scenario))
