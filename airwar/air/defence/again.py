"""A second sortie, from the field at which a flight has landed away."""

from dataclasses import dataclass

from airwar.air.defence.sortie import Sorties
from airwar.air.world.forces import Forces
from airwar.air.world.job import Job
from airwar.air.world.orders import Scramble
from airwar.air.world.rooms import OperationsRoom, RaidBook
from airwar.air.world.state import Field, Unit


@dataclass(eq=False)
class SecondSorties(Job):
    forces: Forces
    book: RaidBook
    room: OperationsRoom
    sorties: Sorties

    def fly(self, unit: Unit, aircraft: int, field: Field) -> None:
        """Refuelled, it goes after the nearest plot within reach. With none, it returns to its unit."""
        control, picture, aircraft = self.settings.control, self.room.picture, min(aircraft, unit.ready)
        if field is unit.field or aircraft < control.doctrine.section_aircraft:
            return
        plotted = [
            (abs(plot.point - field.point), number, plot)
            for number, raid in enumerate(self.book.aloft)
            if (plot := picture.latest(raid.id)) and not plot.dark
        ]
        if plotted and (nearest := min(plotted))[0] <= control.doctrine.reach_miles:
            raid = self.book.aloft[nearest[1]]
            flight = self.forces.order_off(unit, aircraft, "intercept", raid, raid.rng)
            flight.field, flight.point, flight.order = field, field.point, Scramble(unit.name, aircraft)
            flight.when_refuelled = self.fly
            raid.fighters_sent += aircraft
            self.sorties.scramble(raid, flight, nearest[2], control.readiness_min, None)
