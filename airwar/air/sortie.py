"""A British sortie: scramble, climb, intercept, fight, return, refuel."""

from simpy import Timeout

from airwar.air import combat
from airwar.air.airfields import recover
from airwar.air.debrief import flight_down
from airwar.air.flight import abort, climb_minutes, cruise_speed, fly, fuel_rules, note, take_off, trace
from airwar.air.state import Flight, Raid
from airwar.air.views import Plot
from airwar.air.world import World
from airwar.core.clock import Process


def intercept(
    world: World, raid: Raid, flight: Flight, plot: Plot, delay: float, wing_leaves: float | None
) -> Process:
    field = flight.field
    field.parked.append(flight)
    yield world.clock.wait(delay)
    field.parked.remove(flight)
    if not flight.aircraft or world.closed(field):
        reason = (
            f"{field.name} was too cratered to take off" if flight.aircraft else "destroyed on the ground"
        )
        abort(world, flight, "field_wrecked", reason)
        flight.unit.busy -= flight.aircraft
        flight_down(world, raid)
        return
    take_off(world, flight)
    if wing_leaves and flight.order and flight.order.rally:
        minutes = max(0.0, wing_leaves - world.clock.now)
        yield _climb_to(world, flight, world.fields[flight.order.rally].point, minutes, plot.height_ft)
    yield from _hunt(world, raid, flight, plot)
    yield from recover(world, flight)


def patrol(world: World, flight: Flight) -> Process:
    """Circle over a port or convoy until relieved, or until the controller has a use for it."""
    clock, scenario, unit = world.clock, world.scenario, flight.unit
    control, began, home, full = scenario.control, clock.now, flight.point, flight.fuel
    station = world.theatre.patrol_point(flight.field.name, control.patrol_miles)
    out = max(abs(station - home) / cruise_speed(scenario, unit.kind), 1.0)
    lasts = max(0.0, min(control.patrol_min, full - fuel_rules(scenario).reserve_min - out))
    take_off(world, flight)
    if world.detail:
        times = (0.0, min(out, lasts), lasts)
        path = [
            (began + t, station if t else home, control.patrol_height_ft if t else 0.0, full - t)
            for t in times
        ]
        trace(world, flight, "patrol", path)
    unit.patrol, flight.alarm = flight, clock.wait(lasts)
    yield flight.alarm
    unit.patrol, flown = unit.patrol if unit.patrol is not flight else None, clock.now - began
    progress = min(1.0, flown / out)
    flight.point, flight.height = home + (station - home) * progress, control.patrol_height_ft * progress
    flight.fuel = max(0.0, full - flown)
    if flight.raid and (plot := world.picture.latest(flight.raid.id)):
        yield from _hunt(world, flight.raid, flight, plot)
    yield from recover(world, flight)


def _hunt(world: World, raid: Raid, flight: Flight, plot: Plot) -> Process:
    """Follow the controller's vectors until the raid is found and fought, or there is no more hope."""
    clock, scenario, track = world.clock, world.scenario, raid.track
    control, fuel, speed = scenario.control, fuel_rules(scenario), cruise_speed(scenario, flight.unit.kind)
    for vector in range(control.vectors):
        meeting = _meeting(world, raid, flight, speed, clock.now + (control.search_min if vector else 0.0))
        if meeting is None:
            abort(world, flight, "too_late", "it could not reach the raid before it left")
            if flight.height == 0:  # it has to get airborne before it can be recalled
                way = plot.point - flight.point
                ahead = flight.point + way * min(1.0, speed * control.search_min / (abs(way) or 1.0)) / 2
                yield _climb_to(world, flight, ahead, control.search_min, plot.height_ft)
            return
        point, minutes, turn = track.point(meeting), meeting - clock.now, track.turn
        home = abs(point - flight.field.point) / speed
        if minutes * fuel.climb_burn + home + fuel.reserve_min > flight.fuel:
            abort(world, flight, "fuel", "it had too little fuel to reach the raid and get home")
            return
        yield _climb_to(world, flight, point, minutes, plot.height_ft)
        reason = _missed(world, raid, flight, turn)
        if reason is None:
            yield from combat.engage(world, raid, flight)
            return
        if world.detail:
            note(world, "miss", flight, reason=reason, **world.theatre.where(point))
    abort(world, flight, "no_contact", "it never found the raid, and was recalled")


def _meeting(world: World, raid: Raid, flight: Flight, speed: float, earliest: float) -> float | None:
    """When it can meet the raid: at its height (A7), and clear of the foreign coast (A6)."""
    scenario, track, now = world.scenario, raid.track, world.clock.now
    route, kind = track.route, flight.unit.kind
    inland = flight.order.inland_miles if flight.order else 0.0
    line = (
        min(route.coast + inland, route.length) if inland else route.coast - scenario.control.offshore_miles
    )
    beyond = max(line, route.clear)
    to_climb = raid.order.height_ft - flight.height
    climbed = now + climb_minutes(scenario, kind, to_climb) if to_climb > 0 else now
    meeting = track.meeting(flight.point, now, speed, max(earliest, climbed), beyond)
    if raid.attack in ("dive", "low"):  # A8: no need to climb for those who come down
        low_stretch = max(beyond, route.length - scenario.flying.low_miles)
        low = track.meeting(flight.point, now, speed, earliest, low_stretch)
        meeting = low if meeting is None or (low is not None and low < meeting) else meeting
    return meeting and now + world.clock.on_turn(meeting - now)


def _climb_to(world: World, flight: Flight, point: complex, minutes: float, plotted_height: float) -> Timeout:
    """The controller sends it a little above the height that he was told."""
    scenario, kind = world.scenario, flight.unit.kind
    wanted = min(plotted_height + scenario.flying.escort_above_ft, kind.ceiling_ft)
    height = max(flight.height, min(wanted, flight.height + minutes * kind.climb_ft_per_min))
    climbing = (height - flight.height) / kind.climb_ft_per_min
    fly(
        world,
        flight,
        "intercept",
        point,
        minutes,
        height,
        minutes + climbing * (fuel_rules(scenario).climb_burn - 1),
    )
    return world.clock.wait(minutes)


def _missed(world: World, raid: Raid, flight: Flight, turn: float) -> str | None:
    """Why the pilots saw nothing, or None if they did."""
    scenario, now, aircraft = world.scenario, world.clock.now, raid.aircraft
    if raid.track.turn != turn or not aircraft:
        return "the raid had turned back"
    if world.theatre.terrain(flight.point) == "foreign":
        return "the raid was back over its own coast"
    control, today = scenario.control, world.today
    hindrances = (
        (scenario.weather.night_contact if world.dark(now) else 1.0, "it was dark"),
        (1.0 if raid.tracked else control.untracked_contact, "the plot had been lost"),
        (
            control.standby_contact if flight.field.sector in world.knocked_out else 1.0,
            "its sector's control was bombed",
        ),
        (today.sky.contact, "cloud hid the raid"),
        (aircraft / (aircraft + control.half_seen_aircraft), "so few aircraft were hard to spot"),
        (control.contact_chance, "the plot was out of date, and the vector missed"),
    )
    draw, chance = flight.luck.random(), 1.0
    for factor, reason in hindrances:
        chance *= factor
        if draw >= chance:
            return reason
    return None
