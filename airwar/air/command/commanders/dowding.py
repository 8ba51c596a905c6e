"""Fighter Command's own way: meet each raid with single squadrons from the nearest fields."""

import math
from collections.abc import Iterator
from typing import Any

from mypy_extensions import mypyc_attr

from airwar.air.world.orders import Scramble
from airwar.air.world.plots import Plot, PlottingTable, Squadron


@mypyc_attr(allow_interpreted_subclasses=True)
class Dowding:
    def __getstate__(self) -> object:
        return object.__getstate__(self)  # the one that mypyc writes would drop a subclass's attributes

    def respond(self, table: PlottingTable, plot: Plot) -> list[Scramble]:
        orders: list[Scramble] = []
        doctrine = table.doctrine
        own: Any = self  # a subclass may want any kind of number, which a compiled call would refuse
        if (wanted := float(own.wanted(table, plot))) < (lot := doctrine.section_aircraft):
            return orders
        whole, remnant = doctrine.squadron_aircraft, doctrine.remnant_share
        if not plot.dark and plot.strength >= lot < (flight := doctrine.flight_aircraft):
            lot = flight
        for squadron in self.candidates(table, plot) if wanted >= lot else ():
            aircraft = squadron.aircraft
            if not squadron.on_patrol:
                asked = wanted if wanted < whole else float(whole)
                if aircraft < remnant * asked:
                    continue  # a remnant would only be swamped
                aircraft = min(aircraft, whole, math.ceil(asked / lot) * lot)
            order = self.order(squadron, aircraft, plot)
            if (line := self.patrol_line(table, plot, squadron)) > order.inland_miles:
                order = Scramble(*order[:4], line, order.prefer)  # `_replace` is slow
            orders.append(order)
            wanted -= aircraft
            if wanted < lot:
                break
        return orders

    def patrol_line(self, table: PlottingTable, plot: Plot, squadron: Squadron) -> float:
        """How far inland a squadron waits. Nobody knows where a raid is going, so each guards its sector."""
        forward = table.doctrine.forward_miles
        if forward is None or plot.homebound:
            return 0.0
        to_come = ((table.point_of(squadron.field) - plot.point) / plot.heading).real - forward
        return float(round(plot.miles_inland + to_come)) if to_come > 0 else 0.0

    def wanted(self, table: PlottingTable, plot: Plot) -> int:
        """How many more fighters this plot should have against it."""
        doctrine = table.doctrine
        if plot.homebound and plot.miles_inland < doctrine.look_ahead_miles:
            return 0  # it will be out to sea before anyone is airborne
        most, section = float(doctrine.most_squadrons * doctrine.squadron_aircraft), doctrine.section_aircraft
        fighters = plot.strength * doctrine.fighters_per_raider * table.urgency
        fighters = fighters if fighters < most else most
        if plot.speed_mph >= doctrine.sweep_mph:
            fighters *= doctrine.sweep_share
        if plot.miles_inland < 0:
            fighters *= doctrine.first_wave_share
        if fighters and (plot.dark or plot.strength < section):
            fighters = float(section)
        elif fighters and fighters < doctrine.least_aircraft:
            fighters = float(doctrine.least_aircraft)
        return round(fighters + doctrine.replace_share * plot.fighters_gone) - plot.fighters_sent

    def candidates(self, table: PlottingTable, plot: Plot) -> Iterator[Squadron]:
        """The group's own squadrons at readiness, then its neighbours', then those that need longer."""
        doctrine, own = table.doctrine, (plot.group,)
        ahead = plot.point + plot.heading * (max(0.0, -plot.miles_inland) + doctrine.look_ahead_miles)
        if not plot.dark:
            yield from table.squadrons(ahead, doctrine.reach_miles, own, at_readiness=True)
            neighbours = table.groups[plot.group].helped_by
            yield from table.squadrons(ahead, doctrine.reach_miles, neighbours, at_readiness=True)
            yield from table.squadrons(ahead, doctrine.reach_miles, own, at_readiness=False)
        if plot.dark or (not plot.fighters_sent and plot.strength < doctrine.section_aircraft):
            yield from table.squadrons(ahead, doctrine.reach_miles, own, night_fighters=True)

    def order(self, squadron: Squadron, aircraft: int, plot: Plot) -> Scramble:
        return Scramble(squadron.unit, aircraft, squadron.on_patrol)
