"""How a raid gets onto the plotting table: radar out at sea, the Observer Corps inland (A4)."""

from cmath import phase
from itertools import pairwise
from math import degrees

from airwar.air.control import answer
from airwar.air.reporting import OBSERVERS
from airwar.air.scenario.settings import RadarKind
from airwar.air.state import Raid
from airwar.air.views import Plot
from airwar.air.world import World
from airwar.core.clock import Process
from airwar.core.streams import Stream


def range_miles(kind: RadarKind, height: float) -> float:
    """Read between the heights given; nothing is seen below the lowest."""
    table = sorted(kind.range_miles_by_height_ft.items())
    for (low, near), (high, far) in pairwise(table):
        if low <= height < high:
            return near + (far - near) * (height - low) / (high - low)
    return table[-1][1] if height >= table[-1][0] else 0.0


def watch(world: World, raid: Raid) -> Process:
    clock, track, scenario = world.clock, raid.track, world.scenario
    luck, route = world.streams.stream("reports", raid.id), track.route
    game = scenario.rules.a4_radar == "game"

    for miles, source in _lines(world, raid):
        forming_up = 0.0 if miles else scenario.flying.form_up_min
        yield clock.until(track.outbound(miles) - forming_up)
        if miles > track.turn:
            break
        seen, delay = clock.now, 0.0 if game else _delay(world, raid, source, miles)
        if delay is not None:
            yield clock.wait(delay)
            _plot(world, raid, source, seen, luck)
            break
        _unreported(world, raid, source, "the station, or its filter room, was out of action")

    step = scenario.radar.observer_every_miles
    for miles in [route.coast + n * step for n in range(int((route.length - route.coast) / step) + 1)]:
        seen = track.outbound(miles)
        yield clock.until(seen + (0.0 if game else _delay(world, raid, OBSERVERS, miles) or 0.0))
        if miles > track.turn:
            break
        if game or (not world.dark(seen) and luck.chance(world.today.sky.observers)):
            _plot(world, raid, "radar line" if game else OBSERVERS, seen, luck)
        else:
            raid.tracked = False
            _unreported(world, raid, OBSERVERS, "it was dark" if world.dark(seen) else "cloud hid the raid")

    if not raid.tracked and raid.bombers:
        yield clock.until(seen := track.outbound(route.length))
        yield clock.wait(_delay(world, raid, OBSERVERS, route.length) or 0.0)
        if raid.outcome == "bombed":
            _plot(world, raid, "ground report", seen, luck)
    if raid.reports:
        yield clock.until(track.homebound(min(route.clear, track.turn)))
        if world.detail:
            world.log("plot_ended", raid=raid.id, plot=world.picture.number(raid.id))
        world.picture.forget(raid.id)


def _lines(world: World, raid: Raid) -> list[tuple[float, str]]:
    """Where the raid crosses each detection line, and whose it is."""
    radar, route = world.scenario.radar, raid.track.route
    if world.scenario.rules.a4_radar == "game":
        line = world.scenario.board_game.radar_line_miles * radar.range_scale
        return [(world.theatre.coast_line(route, line), "radar line")] if line else []
    height = raid.order.height_ft
    ranges = tuple(
        [(name, range_miles(kind, height) * radar.range_scale) for name, kind in radar.kinds.items()]
    )
    return world.theatre.radar_lines(route, ranges)


def _group(world: World, raid: Raid, miles: float) -> str:
    """The group whose ground the raid is over, or is making for."""
    route, theatre = raid.track.route, world.theatre
    place = theatre.overlay.hex_at(route.point(max(miles, route.coast)))
    return next(
        world.fields[n].group for _, n in theatre.bases_near(place, "raf") if world.fields[n].role != "bomber"
    )


def _delay(world: World, raid: Raid, source: str, miles: float) -> float | None:
    headquarters = world.scenario.control.groups[_group(world, raid, miles)].headquarters
    return world.chain.delay(source, headquarters, world.knocked_out)


def _plot(world: World, raid: Raid, source: str, seen: float, luck: Stream) -> None:
    """Put what was seen on the table, with its errors and without the raid's types, and get an answer."""
    aircraft = raid.aircraft
    if not aircraft:
        return
    radar, track = world.scenario.radar, raid.track
    miles, homebound = (
        track.miles(seen),
        seen >= track.outbound(track.route.length) or seen > track.outbound(track.turn),
    )
    heading = track.route.headings[track.route.leg(miles)] * (-1 if homebound else 1)
    raid.tracked = True
    raid.reports += 1
    plot = Plot(
        world.picture.number(raid.id),
        raid.reports,
        seen,
        track.route.point(miles),
        heading,
        round(track.speed * 6) * 10,
        max(0, round((raid.order.height_ft + radar.height_error_ft * luck.between(-1, 1)) / 500) * 500),
        aircraft + int(aircraft * radar.strength_error * luck.between(-1, 1)),
        miles - track.route.coast,
        homebound,
        _group(world, raid, miles),
        world.dark(world.clock.now),
        raid.fighters_sent,
        raid.types_met,
    )
    world.picture.report(raid.id, plot)
    if world.detail:
        world.log(
            "plot",
            raid=raid.id,
            plot=plot.number,
            source=source,
            seen=round(seen, 2),
            group=plot.group,
            **world.theatre.where(plot.point),
            strength=plot.strength,
            height_ft=plot.height_ft,
            heading_deg=round(90 - degrees(phase(heading))) % 360,
            speed_mph=plot.speed_mph,
        )
    answer(world, raid, plot)


def _unreported(world: World, raid: Raid, source: str, reason: str) -> None:
    if world.detail:
        world.log("unreported", raid=raid.id, source=source, reason=reason)
