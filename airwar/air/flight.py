"""Flying and fuel, for both sides (A7, A9). Fuel is counted in minutes of cruise."""

from collections.abc import Iterable

from airwar.air.scenario import AirScenario
from airwar.air.scenario.forces import AircraftType
from airwar.air.scenario.settings import Fuel
from airwar.air.state import Flight, Raid, Unit
from airwar.air.world import World
from airwar.core.streams import Stream

_TURNS_ALOFT = Fuel(climb_burn=1, weave_burn=1, combat_burn=1, reserve_min=0, spread_min=0)


def fuel_rules(scenario: AirScenario) -> Fuel:
    """In the game, a turn aloft is a turn aloft, whatever is done in it."""
    return _TURNS_ALOFT if scenario.rules.a9_fuel == "game" else scenario.fuel


def endurance(scenario: AirScenario, kind: AircraftType, with_bomb: bool = False) -> float:
    """A fighter that carries a bomb loses some (A15)."""
    penalty = scenario.flying.bomb_endurance_min if with_bomb and kind.role == "fighter" else 0.0
    return max(0.0, kind.endurance_min * scenario.fuel.endurance_scale - penalty)


def climb_minutes(scenario: AirScenario, kind: AircraftType, height: float) -> float:
    if scenario.rules.a7_height == "game":
        return scenario.board_game.turn_min
    return min(height, kind.ceiling_ft) / kind.climb_ft_per_min


def cruise_speed(scenario: AirScenario, kind: AircraftType) -> float:
    """Miles a minute. The game's aircraft move at top speed (A12)."""
    return (kind.max_mph if scenario.rules.a12_bombers == "game" else kind.cruise_mph) / 60


def reach_miles(
    scenario: AirScenario, kind: AircraftType, height_ft: float = 15_000, speed_mph: float | None = None
) -> float:
    """How far from its field a type can go and still get home, with no fight.

    `speed_mph` is that of the bombers, if it has to keep with them on the way out.
    """
    fuel, own = fuel_rules(scenario), cruise_speed(scenario, kind)
    climb = climb_minutes(scenario, kind, height_ft) * fuel.climb_burn
    usable = endurance(scenario, kind) - climb - scenario.flying.form_up_min - fuel.reserve_min
    speed = speed_mph / 60 if speed_mph else own
    return max(0.0, usable) / (burn(scenario, kind, speed) / speed + 1 / own)


def burn(scenario: AirScenario, kind: AircraftType, speed: float) -> float:
    """Fuel a minute at a formation's speed: more for a fighter that weaves, and most flat out."""
    fuel, cruise = fuel_rules(scenario), kind.cruise_mph / 60
    if speed > cruise * 1.001:
        return fuel.combat_burn
    return fuel.weave_burn if kind.role == "fighter" and speed < cruise * 0.999 else 1.0


def order_off(world: World, unit: Unit, aircraft: int, duty: str, raid: Raid | None, luck: Stream) -> Flight:
    """Set aside some of a unit's aircraft for a mission."""
    unit.busy += aircraft
    world.flights += 1
    if raid:
        raid.unfinished += 1
    fuel = endurance(world.scenario, unit.kind, duty == "bombers")
    field = unit.field
    return Flight(
        world.flights, unit, aircraft, duty, raid, luck, field, fuel, unit.kind.ammunition_s, field.point
    )


def take_off(world: World, flight: Flight) -> None:
    unit, raid = flight.unit, flight.raid
    world.log(
        "takeoff",
        flight=flight.number,
        raid=raid and raid.id,
        side=unit.kind.side,
        unit=unit.name,
        type=unit.type,
        aircraft=flight.aircraft,
        duty=flight.duty,
        field=flight.field.name,
        night=raid is not None and world.dark(raid.track.outbound(raid.track.route.length)),
    )


def fly(
    world: World, flight: Flight, phase: str, to: complex, minutes: float, height: float, fuel: float
) -> None:
    """Begin a straight leg that burns `fuel`. The flight's state becomes that at the leg's end."""
    left = flight.fuel - fuel if flight.fuel > fuel else 0.0
    if world.detail:
        now = world.clock.now
        ends = now + world.clock.on_turn(minutes)
        trace(
            world, flight, phase, [(now, flight.point, flight.height, flight.fuel), (ends, to, height, left)]
        )
    flight.point, flight.height, flight.fuel = to, height, left


def trace(
    world: World, flight: Flight, phase: str, path: Iterable[tuple[float, complex, float, float]]
) -> None:
    """Journal where a flight will be: time, point, height and fuel at each corner."""
    lat_lon = world.theatre.lat_lon
    rows = [
        [round(t, 2), *lat_lon(point), round(height), round(max(0.0, fuel), 1)]
        for t, point, height, fuel in path
    ]
    world.log("move", flight=flight.number, phase=phase, aircraft=flight.aircraft, path=rows)


def note(world: World, kind: str, flight: Flight, **fields: object) -> None:
    """Journal something that happened to one flight."""
    if world.detail:
        world.log(
            kind, flight=flight.number, raid=flight.raid and flight.raid.id, unit=flight.unit.name, **fields
        )


def abort(world: World, flight: Flight, code: str, reason: str) -> None:
    note(world, "abort", flight, side=flight.unit.kind.side, code=code, reason=reason)
