"""One day's raids: which units go, where they form up, and when they must take off to arrive together."""

import math
from collections.abc import Sequence
from datetime import date, time
from functools import partial
from typing import Any

from airwar.air.command.commanders.intelligence import Intelligence
from airwar.air.scenario.plan import RaidOrder
from airwar.air.world import in_turn
from airwar.air.world.views import AttackerWeek, miles_between

Force = dict[str, int]

ZERO_HOUR_MIN = 13 * 60
_ZERO_HOURS_MIN = range(9 * 60, 17 * 60 + 1, 10)
_NEIGHBOUR_MILES = 25  # fighters from further away would spend too much fuel joining


def take(free: Force, units: Sequence[str], aircraft: int) -> Force:
    """Draw so many aircraft from each unit in turn, and strike them from those that are `free`."""
    shares = dict(zip(units, in_turn(aircraft, [free[unit] for unit in units]), strict=True))
    free |= {unit: free[unit] - share for unit, share in shares.items()}
    return {unit: share for unit, share in shares.items() if share}


def draw_zero_hour(week: AttackerWeek) -> int:
    """The minute at which a day's raids arrive. A week's one great attack (A12) must not be foreseen."""
    return week.luck.pick(_ZERO_HOURS_MIN) if week.terms.one_mission_a_week else ZERO_HOUR_MIN


class Operation:
    """Hands out each aircraft once. Where bombers fly daily, it may use only a share of each unit."""

    def __init__(self, known: Intelligence, day: date, fleet: str | None, zero_min: int) -> None:
        week = self.week = known.week
        self.known, self.staff, self.miles = known, known.staff, partial(miles_between, week)
        self.day, self.fleet, self.zero_min = day, fleet, zero_min
        self.units = {unit.unit: unit for unit in week.units if unit.ready and fleet in (None, unit.group)}
        share = 1.0 if week.terms.one_mission_a_week else self.staff.daily_share
        self.free = {
            name: unit.ready if week.types[unit.type].role == "fighter" else round(unit.ready * share)
            for name, unit in self.units.items()
        }
        self.raids: list[RaidOrder] = []
        kinds = {unit.type: week.types[unit.type] for unit in week.units}
        fighters = [name for name, kind in kinds.items() if kind.role == "fighter"]
        self.fighter = max(fighters, key=lambda name: kinds[name].attack, default=None)
        self.fighter_bombers = [n for n in fighters if n != self.fighter and kinds[n].bomb_load_kg]
        bombers = [name for name, kind in kinds.items() if kind.role != "fighter" and kind.bomb_load_kg]
        self.bombers = sorted(bombers, key=lambda name: -kinds[name].bomb_load_kg)
        """Types, the heaviest first."""
        self._fields = sorted({unit.field for unit in self.units.values()})

    def set_aside(self, role: str) -> list[str]:
        """Take some types out of `bombers`, and return them."""
        kinds = [kind for kind in self.bombers if self.week.types[kind].role == role]
        self.bombers = [kind for kind in self.bombers if kind not in kinds]
        return kinds

    def rendezvous(self, target: str) -> str:
        return min(self._fields, key=lambda field: self.miles(field, target))

    def available(self, kind: str, target: str) -> int:
        return sum(self.free[unit] for unit in self._able(kind, target))

    def bomb(self, target: str, kind: str, aircraft: int, purpose: str, escorted: bool = True) -> int:
        """Send up to so many of one type, with an escort if one can reach. Returns how many go."""
        bombers = take(self.free, self._able(kind, target), aircraft)
        if not bombers:
            return 0
        rendezvous, sent, speed = self.rendezvous(target), sum(bombers.values()), self._speed(kind)
        wanted = round(sent * self.staff.escorts_per_bomber) if escorted else 0
        fighters = self._escorts(rendezvous, target, speed)
        escort, hunt = (take(self.free, fighters, n) for n in (wanted - wanted // 2, wanted // 2))
        dives = self.week.types[kind].role == "dive_bomber" and self.week.terms.kills_per_gun is None
        if escorted and not fighters and kind in self.bombers:
            kinds = self.fighter_bombers
            heavy = [unit for name in kinds for unit in self._escorts(rendezvous, target, speed, name)]
            escort = take(self.free, heavy, round(sent * self.staff.heavy_escorts_per_bomber))
        forces = {"bombers": bombers, "escort": escort, "free_hunt": hunt}
        self._order(purpose, target, rendezvous, speed, forces, attack="dive" if dives else "level")
        return sent

    def escorted(self, kind: str, target: str) -> bool:
        return bool(self._fields and self._escorts(self.rendezvous(target), target, self._speed(kind)))

    def hunt(self, target: str, aircraft: int, purpose: str, posing: bool = False, **details: Any) -> None:
        """Fighters on their own, flat out or posing as the fastest bombers (A14)."""
        if self.fighter is None or not self._fields:
            return
        speed = self._speed(self.fighter)
        if posing:
            speed = min(speed, max(map(self._speed, self.bombers), default=speed))
        rendezvous = self.rendezvous(target)
        if force := take(self.free, self._escorts(rendezvous, target, speed), aircraft):
            pace = round(speed * 60) if posing else None
            self._order(purpose, target, rendezvous, speed, {"free_hunt": force}, speed_mph=pace, **details)

    def _speed(self, kind: str) -> float:
        return self.week.performance[kind].speed_mph / 60

    def _able(self, kind: str, target: str) -> list[str]:
        """Units of a type that can bomb a target by way of the rendezvous, the nearest first."""
        units = [unit for unit in self.units.values() if unit.type == kind and self.free[unit.unit]]
        if not units:
            return []
        rendezvous = self.rendezvous(target)
        spare = self.week.performance[kind].bombing_reach_miles - self.miles(rendezvous, target)
        miles = {unit.unit: self.miles(unit.field, rendezvous) for unit in units}
        return sorted((unit for unit in miles if miles[unit] <= spare), key=miles.__getitem__)

    def _escorts(self, rendezvous: str, target: str, speed: float, kind: str | None = None) -> list[str]:
        """Fighters, by default the best, with the fuel to go all the way at a raid's speed and come back."""
        if (kind := kind or self.fighter) is None:
            return []
        reach = 2 * self.week.performance[kind].reach_miles / (1 + self._speed(kind) / speed)
        spare = min(_NEIGHBOUR_MILES, 2 * (reach - self.miles(rendezvous, target)))
        units = [unit for unit in self.units.values() if unit.type == kind and self.free[unit.unit]]
        return [unit.unit for unit in units if self.miles(unit.field, rendezvous) <= spare]

    def _order(
        self,
        purpose: str,
        target: str,
        rendezvous: str,
        speed: float,
        forces: dict[str, Force],
        early_min: float = 0.0,
        **details: Any,
    ) -> None:
        week = self.week
        turn = week.terms.turn_min or 1.0
        units = [self.units[name] for force in forces.values() for name in force]
        ferry = max(self.miles(unit.field, rendezvous) / self._speed(unit.type) for unit in units)
        joining = max(ferry, *(week.performance[unit.type].climb_min for unit in units))
        legs = (joining, self.miles(rendezvous, target) / speed)
        minute = self.zero_min - early_min - sum(math.ceil(leg / turn - 1e-6) * turn for leg in legs)
        fleet = f"-{self.fleet}" if self.fleet else ""
        self.raids.append(
            RaidOrder(
                id=f"{self.day:%y%m%d}{fleet}-{len(self.raids) + 1}-{purpose}",
                date=self.day,
                time=time(*divmod(max(0, int(minute)), 60)),
                target=target,
                height_ft=self.staff.height_ft,
                rendezvous=rendezvous,
                purpose=purpose,
                **forces,
                **details,
            )
        )
