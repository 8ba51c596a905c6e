"""The true state, the geography, the rules in force, and what a commander sees and orders.

The engine's parts take the state from here. A commander takes `views`, `plots` and `orders` by name.
"""

from airwar.air.world.calendar import DAY, daylight
from airwar.air.world.forces import Forces, Reserves, neediest
from airwar.air.world.job import Job
from airwar.air.world.plots import Plot, PlottingTable
from airwar.air.world.rooms import OperationsRoom, RaidBook
from airwar.air.world.route import Route, Track, Under
from airwar.air.world.sites import Sites
from airwar.air.world.state import Field, Flight, Raid, Site, Unit, aircraft_in, apportion, in_turn

__all__ = ["Field", "Flight", "Job", "Plot", "Raid", "Route", "Site", "Track", "Under", "Unit"]
__all__ += ["Forces", "OperationsRoom", "PlottingTable", "RaidBook", "Reserves", "Sites"]  # what holds them
__all__ += ["DAY", "aircraft_in", "apportion", "daylight", "in_turn", "neediest"]
