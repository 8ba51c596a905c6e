"""What is wrong with a scenario whose values are each well formed."""

from collections import Counter
from collections.abc import Iterator
from itertools import pairwise

from airwar.core.errors import quote, suggest
from airwar.core.files.located import KeyPath
from airwar.core.hexes import parse_hex
from airwar.core.schema import Finding
from airwar.land.match import unknown_players
from airwar.land.operational.pieces import NON_COMBAT
from airwar.land.operational.scenario import OperationalScenario
from airwar.land.operational.values import parse_factors

_LAST_YEAR = 9000


class CheckedScenario(OperationalScenario):
    def problems(self) -> Iterator[Finding]:
        yield from super().problems()
        yield from unknown_players(self.players)
        if any(place.r >= 99 or place.column >= 99 for place in self.map.terrain):
            yield ("map", "rows"), "the map is more than 99 hexes across or down. Make it smaller."
        yield from _hexes(self)
        yield from _names(self)
        yield from _units(self)
        yield from _rules(self)
        yield from _sectors(self)

    def warnings(self) -> Iterator[Finding]:
        rules, last = self.rules.in_force(), self.calendar.turns
        for name, unit in self.units.items():
            path = ("units", name)
            if unit.turn > last:
                yield (*path, "turn"), f"it arrives on turn {unit.turn}, after the last turn ({last})."
            if unit.hex is None and not (rules.replacements and unit.side in rules.replacements.sides):
                yield path, "it has no hex, and its side has no replacements, so it never plays."
        for side in self.sides:
            if rules.supply_units and side not in rules.supply_units.sides:
                yield ("rules", "supply_units", "sides"), f"no supply ever lands for {side}, to attack with."
        for kind in ("roads", "railways"):
            if getattr(rules, kind) and not getattr(self.map, kind):
                yield ("rules", kind), f"the map has no {kind}."
        if rules.sea_movement and sum(bool(place.port) for place in self.places.values()) < 2:
            yield ("rules", "sea_movement"), "fewer than two places are ports."


def _land_hexes(scenario: OperationalScenario) -> Iterator[tuple[KeyPath, str]]:
    """Every hex that a unit must be able to stand in, with the key that names it."""
    rules = scenario.rules
    yield from ((("places", name, "hex"), place.hex) for name, place in scenario.places.items())
    yield from ((("units", name, "hex"), unit.hex) for name, unit in scenario.units.items() if unit.hex)
    lists: dict[KeyPath, tuple[str, ...]] = {}
    for name, side in scenario.sides.items():
        lists["sides", name, "supply"] = side.supply
    for kind in ("roads", "railways"):
        lists |= {("map", kind, name): chain for name, chain in getattr(scenario.map, kind).items()}
    for key, rule in (("exit", rules.exit), ("fortified_line", rules.fortified_line)):
        lists["rules", key, "hexes"] = rule.hexes if rule else ()
    for name, wing in rules.air.units.items() if rules.air else ():
        lists["rules", "air", "units", name, "base"] = (wing.base,)
    for name, plan in rules.replacements.sides.items() if rules.replacements else ():
        for title, objective in plan.objectives.items():
            lists["rules", "replacements", "sides", name, "objectives", title, "hexes"] = objective.hexes
    for name, deployment in rules.free_set_up.sides.items() if rules.free_set_up else ():
        start = ("rules", "free_set_up", "sides", name)
        lists[*start, "covered"] = deployment.covered
        lists |= {(*start, "armies", key, "hexes"): army.hexes for key, army in deployment.armies.items()}
        lists |= {(*start, "garrisons", key, "hexes"): g.hexes for key, g in deployment.garrisons.items()}
    yield from ((path, label) for path, labels in lists.items() for label in labels)


def _hexes(scenario: OperationalScenario) -> Iterator[Finding]:
    ground = scenario.map.terrain
    for path, label in _land_hexes(scenario):
        if (terrain := ground.get(parse_hex(label))) is None:
            yield path, f"hex {label} is off the map. Name one on it."
        elif not scenario.terrain[terrain].passable:
            yield path, f"hex {label} is {terrain}, which no unit can enter. Name another."
    for name, hexsides in scenario.map.rivers.items():
        for hexside in hexsides:
            if any(parse_hex(end) not in ground for end in hexside.split("-")):
                yield ("map", "rivers", name), f"hexside {hexside} is off the map. Remove it."
    for kind in ("roads", "railways"):
        for name, chain in getattr(scenario.map, kind).items():
            for one, other in pairwise(chain):
                if parse_hex(one).distance(parse_hex(other)) != 1:
                    yield ("map", kind, name), f"{one} and {other} don't touch. List every hex on the way."


def _names(scenario: OperationalScenario) -> Iterator[Finding]:
    if len({side.casefold() for side in scenario.sides} - {"draw"}) < 2:
        yield ("sides",), "the sides need two different names, and neither can be 'draw'. Rename one."
    named: list[tuple[KeyPath, str]] = [(("units", name), name) for name in scenario.units]
    if scenario.rules.air:
        named += [(("rules", "air", "units", name), name) for name in scenario.rules.air.units]
    seen: set[str] = set()
    for path, name in named:
        if name.casefold() in seen:
            yield path, f"another unit is called {quote(name)}, and orders ignore letter case. Rename one."
        seen.add(name.casefold())
    taken: dict[str, str] = {}
    for name, place in scenario.places.items():
        if taken.setdefault(place.hex, name) != name:
            yield ("places", name, "hex"), f"{taken[place.hex]} is in hex {place.hex} too. Keep one there."


def _units(scenario: OperationalScenario) -> Iterator[Finding]:
    holders: dict[str, str] = {}
    stacks: Counter[str] = Counter()
    for name, unit in scenario.units.items():
        if unit.type in NON_COMBAT and any(parse_factors(unit.factors)[:2]):
            yield ("units", name, "factors"), f"a {unit.type} unit doesn't fight. Write it like 0-0-10."
        if unit.type == "supply" and not scenario.rules.supply_units:
            yield ("units", name, "type"), "a supply unit needs rules.supply_units. Add that rule."
        if unit.type == "leader" and not scenario.rules.leaders:
            yield ("units", name, "type"), "a leader needs rules.leaders. Add that rule."
        if unit.hex is None or unit.turn > 1:
            continue
        stacks[unit.hex] += unit.type not in NON_COMBAT
        if holders.setdefault(unit.hex, unit.side) != unit.side:
            yield ("units", name, "hex"), f"both sides start in hex {unit.hex}. Move one."
        elif stacks[unit.hex] > (limit := scenario.sides[unit.side].stacking):
            yield ("units", name, "hex"), f"more than {limit} units start in hex {unit.hex}. Move one."
    for name, wing in scenario.rules.air.units.items() if scenario.rules.air else ():
        if holders.get(wing.base, wing.side) != wing.side:
            yield ("rules", "air", "units", name, "base"), f"the enemy starts in {wing.base}. Name another."


def _sectors(scenario: OperationalScenario) -> Iterator[Finding]:
    rule, taken = scenario.rules.free_set_up, dict[str, tuple[str, str]]()
    for side, deployment in rule.sides.items() if rule else ():
        types = {unit.type for unit in scenario.units.values() if unit.side == side}
        for name, army in deployment.armies.items():
            path = ("rules", "free_set_up", "sides", side, "armies", name)
            for label in army.hexes or [f"the rear of {side}"]:
                if taken.setdefault(label, (side, name)) != (side, name):
                    yield path, f"{label} is in the sector of {taken[label][1]} too. Give it to one."
            for kind in [kind for kind in army.most if kind.lower() not in types]:
                yield (*path, "most", kind), f"{side} has no {quote(kind)}. {suggest(kind, sorted(types))}"


def _rules(scenario: OperationalScenario) -> Iterator[Finding]:
    rules, start = scenario.rules.in_force(), scenario.calendar.start
    if rules.weather and not start:
        yield ("calendar",), "weather goes by the month. Give the calendar a start, like 1941-06-22."
    if start and start.year > _LAST_YEAR:
        yield ("calendar", "start"), f"{start} is too late. Start by the year {_LAST_YEAR}."
    for name, side in scenario.sides.items():
        if (rules.isolation or rules.halved_out_of_supply) and not side.supply and not rules.supply_units:
            yield ("sides", name), "every unit would be cut off. List the side's supply hexes."
    plans = rules.replacements.sides if rules.replacements else {}
    for name in scenario.victory.no_replacements:
        if not any(other != name for other in plans):
            yield ("victory", "no_replacements", name), "the enemy has no rules.replacements. Add them."
    for name, plan in plans.items():
        for title, objective in plan.objectives.items():
            count = len(objective.places) + len(objective.hexes)
            if count < (objective.needed or 1):
                path = ("rules", "replacements", "sides", name, "objectives", title)
                yield path, f"it lists {count} places and hexes, too few to be met. Add some."
