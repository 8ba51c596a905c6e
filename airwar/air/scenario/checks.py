"""Errors that involve more than one value of an air scenario."""

from collections.abc import Iterable, Iterator, Mapping

from airwar.air.scenario import AirScenario
from airwar.air.scenario.names import ANY_BOMBER, ANY_FIGHTER, ENGINES
from airwar.air.scenario.plan import RaidOrder
from airwar.air.scenario.settings import Battery
from airwar.air.scenario.sides import SEA
from airwar.core.errors import quote, suggest
from airwar.core.files.located import KeyPath
from airwar.core.schema import Finding

MAX_DAYS = 4000
MAX_SITES = 5000
MAX_UNITS = 5000
_NEED_TABLES = (
    "a2_scale",
    "a4_radar",
    "a7_height",
    "a9_fuel",
    "a16_guns",
    "a17_airfields",
    "a19_airframes",
    "a22_victory",
    "combat",
)


def contradictions(scenario: AirScenario) -> Iterator[Finding]:
    if not 1 <= scenario.days <= MAX_DAYS:
        message = f"{scenario.end} won't do. A campaign from {scenario.start} lasts 1 to {MAX_DAYS} days."
        yield ("end",), message
    terrain = (SEA, scenario.sides.defender.ground, scenario.sides.attacker.ground)
    if scenario.map.overlay is None:
        yield ("map",), "an air map needs an overlay. Add one, or write the map with 'airwar map'."
    for symbol, ground in scenario.map.legend.items():
        if ground not in terrain:
            mend = f"Use {', '.join(terrain)}, or give it as a side's 'ground' under sides."
            yield ("map", "legend", symbol), f"{quote(ground)} is neither side's ground. {mend}"
    for rule, column in scenario.rules:
        if scenario.board_game is None and rule in _NEED_TABLES and column == "game":
            yield ("rules", rule), "the game's column reads board_game. Add that section, or choose history."
    for role, side in ("defender", scenario.sides.defender), ("attacker", scenario.sides.attacker):
        if len(given := scenario.combat.lethalities(role, side.name)) != 1:
            both = f"{' and '.join(given)} are the same figure. Keep one."
            yield ("combat",), both if given else f"{role}_lethality is required. Add it."
    if len(scenario.units) > MAX_UNITS:
        yield ("units",), f"more than {MAX_UNITS} units. Merge some."
    yield from _sites(scenario)
    yield from _forces(scenario)
    allocation = dict(scenario.guns.sites)
    for fault in gun_faults(scenario, allocation) if scenario.guns.policy == "listed" else ():
        yield ("guns", "sites"), fault
    for week in sorted(scenario.guns.moves) if scenario.guns.policy == "listed" else ():
        allocation |= scenario.guns.moves[week]
        for fault in gun_faults(scenario, allocation):
            yield ("guns", "moves", str(week)), fault
    for name in scenario.ground.given_up:
        if not scenario.defends(scenario.airfields[name]):
            yield ("ground", "given_up"), f"{quote(name)} {_wrong_side(scenario, False, 'fields')}"
    for index, change in enumerate(scenario.plan.retarget):
        for name in change.to:
            if own := _target_fault(scenario, name):
                yield ("plan", "retarget", index, "to"), own
    for path, fault in raid_faults(scenario, scenario.plan.raids):
        yield ("plan", "raids", *path), fault


def gun_faults(scenario: AirScenario, allocation: Mapping[str, Battery]) -> Iterator[str]:
    for kind, pool in (("heavy", scenario.guns.heavy_pool), ("light", scenario.guns.light_pool)):
        placed = sum(getattr(battery, kind) for battery in allocation.values())
        if placed > pool:
            yield f"{placed} {kind} guns are placed, but the pool has {pool} (A16). Remove {placed - pool}."


def raid_faults(scenario: AirScenario, orders: Iterable[RaidOrder]) -> Iterator[Finding]:
    ids = set()
    fleets = sorted({f.group for f in scenario.airfields.values() if not scenario.defends(f) and f.group})
    for index, order in enumerate(orders):
        if order.id in ids:
            yield (index, "id"), f"{quote(order.id)} names two raids. Rename one."
        if order.id:
            ids.add(order.id)
        if fault := _target_fault(scenario, order.target):
            yield (index, "target"), fault
        if order.rendezvous and scenario.defends(scenario.airfields[order.rendezvous]):
            yield (index, "rendezvous"), f"{quote(order.rendezvous)} {_wrong_side(scenario, True, 'fields')}"
        if order.fleet and order.fleet not in fleets:
            yield (index, "fleet"), f"unknown air fleet {quote(order.fleet)}. {suggest(order.fleet, fleets)}"
        if scenario.rules.a12_bombers == "game" and _mixed(scenario, order):
            yield (index, "bombers"), "bombers may not loiter for slower ones (A12). Name one type a raid."
        for duty in ("bombers", "escort", "free_hunt"):
            for name in getattr(order, duty):
                if fault := _duty_fault(scenario, duty, name):
                    yield (index, duty, name), fault


def _target_fault(scenario: AirScenario, name: str) -> str | None:
    own = name in scenario.airfields and not scenario.defends(scenario.airfields[name])
    return f"{quote(name)} {_wrong_side(scenario, False, 'targets')}" if own else None


def _wrong_side(scenario: AirScenario, defends: bool, wanted: str) -> str:
    sides = scenario.sides
    found, other = (sides.defender, sides.attacker) if defends else (sides.attacker, sides.defender)
    return f"is {found.adjective}. Choose from the {other.adjective} {wanted}."


def _mixed(scenario: AirScenario, order: RaidOrder) -> bool:
    types = {scenario.units[name].type if name in scenario.units else name for name in order.bombers}
    return len(types) > 1 or ANY_BOMBER in types


def _duty_fault(scenario: AirScenario, duty: str, name: str) -> str | None:
    fighter = name == ANY_FIGHTER
    if name not in (ANY_BOMBER, ANY_FIGHTER):
        kind = scenario.types[scenario.units[name].type if name in scenario.units else name]
        if scenario.defends(kind):
            return f"{quote(name)} {_wrong_side(scenario, True, 'types and units')}"
        fighter = kind.role == "fighter"
    return None if fighter or duty == "bombers" else f"{quote(name)} is no fighter. Put it under bombers."


def _sites(scenario: AirScenario) -> Iterator[Finding]:
    stations, groups = scenario.radar.stations, scenario.control.groups
    if len(scenario.airfields) + len(stations) + len(scenario.places) > MAX_SITES:
        yield ("places",), f"more than {MAX_SITES} airfields, stations and places. Remove some."
    for name in stations:
        if name in scenario.airfields or name in scenario.places:
            yield ("radar", "stations", name), "an airfield or a place has this name too. Rename one."
    for name, field in scenario.airfields.items():
        if name in scenario.places:
            yield ("airfields", name), "a place has this name too. Rename one."
        if scenario.defends(field) and field.role in ("sector", "fighter"):
            if groups and field.group not in groups:  # with none, the lack of a sector station is the fault
                fault = f"unknown group {quote(field.group)}" if field.group else "this field has no group"
                mend = f"{suggest(field.group or '', groups)} Groups are listed under control.groups."
                yield ("airfields", name, "group"), f"{fault}. {mend}"
            if scenario.airfields[field.sector or name].role != "sector":
                yield ("airfields", name, "sector"), "name the sector station that controls this field."
    if not any(scenario.defends(field) and field.role == "sector" for field in scenario.airfields.values()):
        title = scenario.sides.defender.title
        yield ("airfields",), f"the {title} has no sector station. Give one field the role 'sector'."
    for name, works in scenario.production.works.items():
        if works.makes != ENGINES and not scenario.defends(scenario.types[works.makes]):
            yield ("production", "works", name, "makes"), "works are the defender's. Use attacker_per_week."


def _forces(scenario: AirScenario) -> Iterator[Finding]:
    postings: list[tuple[KeyPath, str, str | None, str | None]] = [
        (("units", name), name, unit.base, unit.stages_through) for name, unit in scenario.units.items()
    ]
    for label, move in scenario.moves.items():
        postings += [(("moves", label), name, move.to, move.stages_through) for name in move.units]
        types = [scenario.types[scenario.units[name].type] for name in move.units]
        if move.in_reserve and (not move.withdrawn or any(map(scenario.defends, types))):
            yield ("moves", label), "in_reserve is only for the attacker's units, with withdrawn: true."
    for path, name, *fields in postings:
        for field in filter(None, fields):
            if fault := posting_fault(scenario, name, field):
                yield path, fault


def posting_fault(scenario: AirScenario, unit: str, field: str) -> str | None:
    kind, airfield = scenario.types[scenario.units[unit].type], scenario.airfields[field]
    if airfield.side != kind.side:
        return f"{quote(field)} is the other side's field. Base {quote(unit)} at one of its own."
    tied = kind.role == "fighter" and scenario.rules.a10_bases == "game"
    needs_fighter_base = scenario.defends(kind) or tied
    if needs_fighter_base and airfield.role not in ("sector", "fighter"):
        return f"{quote(field)} is no fighter base (A10). Base {quote(unit)} at one."
    return None
