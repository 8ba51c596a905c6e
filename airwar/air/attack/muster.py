"""Finding the aircraft that a raid order asks for. A unit that is short flies short, and says so."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from operator import attrgetter
from typing import Final, NamedTuple

from airwar.air.scenario.names import ANY_BOMBER, ANY_FIGHTER
from airwar.air.scenario.plan import RaidOrder
from airwar.air.world import Field, Forces, Job, Sites, Unit
from airwar.air.world.handling import Handling
from airwar.events.air import Duty, Short

Share = tuple[Unit, int, Duty]
_MISSIONS: Final = attrgetter("missions_today")


class Mustered(NamedTuple):
    shares: list[Share]
    rendezvous: Field | None
    """The field over which they form up: the first fighters', or else the bombers'."""
    lacking: list[tuple[Duty, str, int]]
    """The force of the order, the name in it, and how many are missing."""


@dataclass(eq=False, slots=True)
class Muster(Job):
    sites: Sites
    forces: Forces

    def gather(self, order: RaidOrder) -> Mustered:
        """Who would fly now. Units that are named are taken before those asked for by type."""
        rendezvous = self.sites.fields[order.rendezvous] if order.rendezvous else None
        shares: list[Share] = []
        lacking: list[tuple[Duty, str, int]] = []
        taken: dict[Unit, int] = {}
        strafes = order.strafes(self.sites.named[order.target].kind)
        least = self.settings.flying.least_aircraft
        forces: list[tuple[Duty, dict[str, int]]]
        forces = [("escort", order.escort), ("free_hunt", order.free_hunt), ("bombers", order.bombers)]
        for key, force in forces:
            duty: Duty = "bombers" if key == "free_hunt" and strafes else key
            relay = duty == "escort" and order.in_relays  # which needs no rendezvous
            for wanted in force if len(force) < 2 else sorted(force, key=self._named_first):
                short, first = force[wanted], len(shares)
                units: Iterable[Unit] = self._units(order, wanted, key == "bombers", relay)
                if key != "bombers" and not relay:
                    units = self._in_reach_first(units, order, rendezvous)
                for unit in units:
                    if not short:
                        break
                    idle, named = unit.ready() - taken.get(unit, 0), wanted == unit.name
                    aircraft = idle if idle < short else short
                    if aircraft <= 0 or (aircraft < short and idle < least and not named):
                        continue
                    if relay or named or self._can_join(unit, rendezvous, order):
                        if aircraft < least <= idle and len(shares) > first:
                            short += _give_way(shares, first, taken, least - aircraft, least)
                            aircraft = short
                        rendezvous = rendezvous if rendezvous or relay else unit.field
                        shares.append((unit, aircraft, duty))
                        taken[unit] = taken.get(unit, 0) + aircraft
                        short -= aircraft
                if short:
                    lacking.append((key, wanted, short))
        return Mustered(shares, rendezvous, lacking)

    def shortfalls(self, raid: str, order: RaidOrder, mustered: Mustered) -> dict[tuple[Duty, str], Short]:
        """Each force of the order that flies short, and why. Ask before the raid's aircraft are set aside."""
        found: dict[tuple[Duty, str], Short] = {}
        for key, wanted, short in mustered.lacking:
            asked = getattr(order, key)[wanted]
            reason = self._why(order, wanted, key == "bombers", mustered)
            found[key, wanted] = Short(raid, wanted, asked, asked - short, reason)
        return found

    def _why(self, order: RaidOrder, wanted: str, bombing: bool, mustered: Mustered) -> str:
        named = self.forces.units.get(wanted)
        units = [named] if named else self._nearest_first(order.target, wanted, bombing, order.fleet)
        if not (units := [unit for unit in units if unit.operational]):
            others = not named and self._nearest_first(order.target, wanted, True, order.fleet)
            return "all are marked bombs_only" if others else "none is operational"
        left = {unit: max(0, unit.ready()) for unit in units}
        for unit, aircraft, _ in mustered.shares:
            if unit in left:
                left[unit] -= aircraft
        least = max(1, self.settings.flying.least_aircraft)
        few = sum([count for count in left.values() if count < least])
        far = ", ".join(dict.fromkeys([unit.field.name for unit in units if left[unit] >= least]))
        place = f"join it over {mustered.rendezvous.name}" if mustered.rendezvous else "reach the target"
        busy, held = sum([unit.busy for unit in units]), sum([unit.held for unit in units])
        reasons = [
            (sum(left.values()) - few, f"at {far} are too far away to {place}"),
            (few, "are left over in their units, too few to make a flight"),
            (busy, "are flying or refuelling"),
            (held, "are in maintenance or out of play for the week"),
            (sum([u.serviceable - u.busy - max(0, u.ready()) for u in units]), "have no crew fit to fly"),
        ]
        told = [f"{count} {words}" for count, words in reasons if count > 0]
        return "; ".join(told) or "no more are to be had"

    def _named_first(self, wanted: str) -> tuple[bool, str]:
        return wanted not in self.forces.units, wanted

    def _units(self, order: RaidOrder, wanted: str, bombing: bool, relay: bool) -> list[Unit]:
        """Those that have flown least today come first, and among them the nearest."""
        forces = self.forces
        if wanted in forces.units:
            return [forces.units[wanted]]
        if relay:
            return sorted(self._nearest_first(order.target, wanted, bombing, order.fleet), key=_MISSIONS)
        key = (order.target if bombing else order.rendezvous or order.target, wanted, bombing, order.fleet)
        if key not in forces.candidates:
            forces.candidates[key] = self._candidates(*key)
        return sorted(forces.candidates[key], key=_MISSIONS)

    def _in_reach_first(
        self, fighters: Iterable[Unit], order: RaidOrder, rendezvous: Field | None
    ) -> Iterator[Unit]:
        """Fighters that would have to turn back short of the target go only if the rest are too few."""
        bombers = [self._units(order, wanted, True, False) for wanted in order.bombers]
        mph = order.speed_mph or min([60 * units[0].flies.speed for units in bombers if units], default=None)
        too_far, way, height = [], (*order.route, order.target), order.height_ft
        reach: dict[Handling, float] = {}
        for unit in fighters:
            start, flies = rendezvous or unit.field, unit.flies
            if flies not in reach:
                reach[flies] = flies.reach_miles(height, mph)
            miles = abs(unit.field.point - start.point) + self.theatre.route(start.name, *way).length
            if miles > reach[flies]:
                too_far.append(unit)
            else:
                yield unit
        yield from too_far

    def _candidates(self, place: str, wanted: str, bombing: bool, fleet: str | None) -> list[Unit]:
        """Bombers that can reach the place; or the fighters nearest it, with all that could join them."""
        units, point = self._nearest_first(place, wanted, bombing, fleet), self.theatre.points[place]
        if bombing:
            return [unit for unit in units if abs(unit.field.point - point) <= unit.flies.reach]
        return [unit for unit in units if unit.flies.can_ferry(abs(unit.field.point - units[0].field.point))]

    def _nearest_first(self, place: str, wanted: str, bombing: bool, fleet: str | None) -> list[Unit]:
        point, role = self.theatre.points[place], {ANY_BOMBER: "bomber", ANY_FIGHTER: "fighter"}.get(wanted)
        forces = self.forces
        units = [u for u in forces.attackers if u.kind.role == role] if role else forces.by_type[wanted]
        miles = {
            u: abs(u.field.point - point)
            for u in units
            if u.operational and (bombing or not u.bombs_only) and (fleet is None or fleet == u.field.group)
        }
        return sorted(miles, key=miles.__getitem__)

    def _can_join(self, unit: Unit, rendezvous: Field | None, order: RaidOrder) -> bool:
        if rendezvous is None or rendezvous is unit.field:
            return True
        miles = abs(unit.field.point - rendezvous.point)
        if unit.flies.fighter:
            return unit.flies.can_ferry(miles)
        return unit.flies.can_return(miles + abs(rendezvous.point - self.theatre.points[order.target]))


def _give_way(shares: list[Share], first: int, taken: dict[Unit, int], aircraft: int, least: int) -> int:
    """The largest share from `first` on leaves some at home, so that the next need not be one or two."""
    index = max(range(first, len(shares)), key=lambda n: shares[n][1])
    unit, sent, duty = shares[index]
    if sent - aircraft < least:
        return 0
    shares[index] = unit, sent - aircraft, duty
    taken[unit] -= aircraft
    return aircraft
