"""The kinds of attack from which the attacker's strategies are made."""

from bisect import bisect_left
from collections import deque
from collections.abc import Callable
from copy import copy

from airwar.air.command.commanders.intelligence import Intelligence
from airwar.air.command.commanders.operation import Operation

Blow = Callable[[Operation, list[str]], None]
"""Spends some types of a day's operation. Called day after day, it goes on from where it left off."""

_MOST_BOMBERS = 2000


def works(known: Intelligence, rank: Callable[[Intelligence, str], tuple[float, ...]]) -> Blow:
    """Send each city in turn what should wreck it, allowing for the guns known to be there."""
    week = known.week
    needs = known.tonnes_needed()
    if week.week < known.staff.north_from_week:
        needs = {city: tonnes for city, tonnes in needs.items() if not known.northern(city)}
    needs = {city: needs[city] for city in sorted(needs, key=lambda city: rank(known, city))}
    left = dict(needs)

    def blow(operation: Operation, kinds: list[str]) -> None:
        if kinds != operation.bombers:
            _under_cover(operation, kinds, left)
            return
        if not any(left.values()):
            left.update(needs)  # a second helping, in case the first falls short
        choices = known.staff.overkill
        overkill = next((each for each in choices if _covers(operation, left, each)), choices[-1])
        _dash(operation, _trial(operation, left, overkill)[0])
        _feint(operation)
        _allot(operation, kinds, left, overkill)

    return blow


def ports(known: Intelligence) -> Blow:
    queue = deque(sorted(known.sites("port"), key=known.depth.__getitem__))

    def blow(operation: Operation, kinds: list[str]) -> None:
        for kind in kinds:
            for port in list(queue):
                if operation.available(kind, port) >= known.staff.least_bombers:
                    operation.bomb(port, kind, known.staff.port_bombers, _purpose(operation, kind, "port"))
                    queue.remove(port)
                    queue.append(port)

    return blow


def airfields(known: Intelligence, bases: list[str], once: bool = False) -> Blow:
    """Where low attack is costly (A17), only fighters and dive-bombers go against guns not yet counted."""
    week, staff = known.week, known.staff
    low = week.terms.fields_attacked_low
    queue = deque(sorted(bases, key=known.depth.__getitem__))

    def blow(operation: Operation, kinds: list[str]) -> None:
        strafing = low and kinds in ([], operation.bombers)
        strafers = [operation.fighter] if strafing and operation.fighter else []
        for kind in [*strafers, *reversed(kinds)]:
            most = staff.sweep_aircraft if kind in strafers else _MOST_BOMBERS
            for base in list(queue):
                blind = low and base not in known.guns and week.types[kind].role != "dive_bomber"
                if blind and kind not in strafers:
                    continue
                if min(most, operation.available(kind, base)) >= staff.airfield_attackers / 2:
                    size = min(most, staff.airfield_attackers)
                    most -= operation.bomb(base, kind, size, "field", escorted=kind not in strafers)
                    queue.remove(base)
                    queue.extend([] if once else [base])

    return blow


def probe(operation: Operation, sites: list[str]) -> None:
    """An aircraft or two of the lightest bombers that can reach, to count the guns and see what is built."""
    size = operation.staff.probe_aircraft
    for site in sites if size else ():
        kinds = (kind for kind in reversed(operation.bombers) if operation.available(kind, site) >= size)
        if kind := next(kinds, None):
            operation.bomb(site, kind, size, "probe", escorted=False)


def sweep(operation: Operation) -> None:
    """Fighters at the fastest bomber's pace, to a works so deep that the defender can't ignore them.

    They go where last week's did best or, if none paid, to each of the deepest in turn.
    """
    known = operation.known
    cities = [city for city in known.tonnes_needed() if _in_cover(operation, city, fastest=True)]
    cities = sorted(cities, key=known.depth.__getitem__, reverse=True)[: known.staff.sweeps_per_week]
    if cities:
        in_turn = cities[known.week.dates.index(operation.day) % len(cities)]
        target = known.best_hunting(cities) or in_turn
        operation.hunt(target, known.staff.sweep_aircraft, "sweep", posing=True)


def _feint(operation: Operation) -> None:
    """Draw the defenders up ahead of the raids, so that these find them refuelling."""
    known, staff = operation.known, operation.staff
    if known.cities and staff.feint_aircraft and known.feints_pay():
        nearest = min(known.cities, key=known.depth.__getitem__)
        operation.hunt(
            nearest, staff.feint_aircraft, "feint", posing=True, feint=True, early_min=staff.feint_lead_min
        )


def _dash(operation: Operation, targets: list[str]) -> None:
    """Fighters flat out to the edge of their reach, to arrive with the bombers that they can't escort."""
    if operation.fighter is None or not operation.staff.dash_aircraft:
        return
    known, reach = operation.known, operation.week.performance[operation.fighter].reach_miles
    beyond = [city for city in targets if not _in_cover(operation, city)]
    near = [city for city in known.cities if known.depth[city] <= reach]
    if beyond and near:
        target = min(near, key=lambda city: sum(operation.miles(city, other) for other in beyond))
        operation.hunt(target, known.staff.dash_aircraft, "dash")


def _in_cover(operation: Operation, site: str, fastest: bool = False) -> bool:
    """Whether fighters can go there with the slowest bombers, or with the fastest."""
    kinds = sorted(operation.bombers, key=lambda kind: operation.week.performance[kind].speed_mph)
    return bool(kinds) and operation.escorted(kinds[-1 if fastest else 0], site)


def _under_cover(operation: Operation, kinds: list[str], left: dict[str, float]) -> None:
    """Dive-bombers and fighter-bombers are easy prey, so they go only with an escort, or against few guns."""
    known = operation.known
    for kind in kinds:
        for city in sorted(left, key=known.depth.__getitem__):
            if operation.escorted(kind, city) or known.heavy_guns(city) < known.staff.least_bombers:
                need = {city: left[city]}
                _allot(operation, [kind], need, known.staff.overkill[-1])
                left.update(need)


def _allot(operation: Operation, kinds: list[str], left: dict[str, float], overkill: float) -> None:
    """Spend the heaviest types first. What each city still needs is written back to `left`."""
    known = operation.known
    for city, tonnes in left.items():
        tonnes *= overkill
        for kind in kinds:
            load, most = known.week.types[kind].bomb_load_kg / 1000, operation.available(kind, city)
            if tonnes <= 0 or most < known.staff.least_bombers:
                continue
            enough = bisect_left(range(most), tonnes / load, key=lambda n: known.through(city, n))
            size = max(enough, known.staff.least_bombers)
            sent = operation.bomb(city, kind, size, _purpose(operation, kind, "works"))
            tonnes -= known.through(city, sent) * load
        left[city] = max(0.0, tonnes / overkill)


def _trial(operation: Operation, left: dict[str, float], overkill: float) -> tuple[list[str], bool]:
    """The cities that an allotment would attack, and whether it would do for them all."""
    draft, after = copy(operation), dict(left)
    draft.free, draft.raids = dict(operation.free), []
    _allot(draft, operation.bombers, after, overkill)
    return [raid.target for raid in draft.raids], not any(after.values())


def _covers(operation: Operation, left: dict[str, float], overkill: float) -> bool:
    bombers = [unit for unit in operation.units.values() if unit.type in operation.bombers]
    lift = sum(operation.free[unit.unit] * operation.week.types[unit.type].bomb_load_kg for unit in bombers)
    return sum(left.values()) * overkill * 1000 <= lift and _trial(operation, left, overkill)[1]


def _purpose(operation: Operation, kind: str, otherwise: str) -> str:
    return "jabo" if kind in operation.fighter_bombers else otherwise
