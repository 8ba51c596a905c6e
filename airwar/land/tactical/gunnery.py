"""What a shot can do (T4, T8, T11, T12). Forecasts and real fire read the same `Shot`."""

from typing import NamedTuple

from airwar.land.tactical.schema import Effect, Rules, UnitType, Weapon

_ROUNDING = 1e-9


class Shot(NamedTuple):
    faces: tuple[Effect, ...]
    """What each face of the die does, from 1 up, with every modifier counted."""
    odds: str

    def chance(self, effect: Effect) -> float:
        return self.faces.count(effect) / len(self.faces)

    @property
    def harm(self) -> float:
        """The share of a unit that it destroys on average. Two disruptions destroy, so one counts half."""
        return self.chance("destroy") + self.chance("disrupt") / 2


class Aim(NamedTuple):
    """All that matters about the target of a shot."""

    kind: UnitType
    disrupted: bool
    die_modifier: int


def direct(rules: Rules, weapon: Weapon, aim: Aim, hexes: int, woods: bool) -> Shot | None:
    """One weapon's fire, or None if it can do nothing. `woods` is true if either end is in them."""
    inches = hexes * rules.inches_per_hex
    if weapon.kind == "small-arms":
        return _small_arms(weapon, aim, inches, woods)
    if inches > weapon.range_inches + _ROUNDING:
        return None
    return on_table(rules, points(rules, weapon, aim.kind, hexes), aim)


def from_air(rules: Rules, weapon: Weapon, aim: Aim) -> Shot | None:
    """T12. An aircraft strikes from no range at all."""
    modifier = aim.die_modifier + (rules.firing.air_on_disrupted_modifier if aim.disrupted else 0)
    return on_table(rules, points(rules, weapon, aim.kind, 0), aim._replace(die_modifier=modifier))


def points(rules: Rules, weapon: Weapon, target: UnitType, hexes: int) -> float:
    """T11: a gun's attack on this target at this range."""
    firing, times = rules.firing, 1.0
    if weapon.kind == "high-explosive":
        if target.armoured and hexes > firing.explosive_on_armour_hexes:
            times = firing.explosive_on_far_armour_times
    elif not target.armoured:
        times = firing.anti_tank_on_soft_times
    elif hexes * rules.inches_per_hex <= weapon.range_inches * firing.anti_tank_close_share + _ROUNDING:
        times = firing.anti_tank_close_times
    return weapon.attack_points * times


def on_table(rules: Rules, attack: float, aim: Aim) -> Shot | None:
    table, defence = rules.fire_table, aim.kind.defence_points
    columns = [column for column in table.columns if column <= attack / defence + _ROUNDING]
    if not columns:
        return None
    faces = [table.result(columns[-1], face + aim.die_modifier) for face in range(1, table.sides + 1)]
    modifier = f", die {aim.die_modifier:+d}" if aim.die_modifier else ""
    return _shot(faces, aim, f"{attack:.4g} to {defence:g}{modifier}")


def reaches_indirectly(rules: Rules, weapon: Weapon, hexes: int) -> bool:
    """T8: only beyond a quarter of the gun's range."""
    least = weapon.range_inches * rules.firing.indirect_beyond_share
    return least + _ROUNDING < hexes * rules.inches_per_hex <= weapon.range_inches + _ROUNDING


def _small_arms(weapon: Weapon, aim: Aim, inches: float, woods: bool) -> Shot | None:
    assert weapon.hits_on is not None
    reach, needs = weapon.range_inches, min(6, weapon.hits_on + aim.die_modifier)
    if woods:
        reach = reach if weapon.woods_range_inches is None else weapon.woods_range_inches
        needs = weapon.woods_hits_on or weapon.hits_on
    if aim.kind.armoured or inches > reach + _ROUNDING:
        return None
    return _shot(["disrupt" if face >= needs else "miss" for face in range(1, 7)], aim, f"needs {needs}")


def _shot(faces: list[Effect], aim: Aim, odds: str) -> Shot | None:
    if aim.disrupted:
        faces = ["destroy" if face == "disrupt" else face for face in faces]
    return Shot(tuple(faces), odds) if any(face != "miss" for face in faces) else None
