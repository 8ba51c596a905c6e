"""Fighter control: asking the commander for his answer to a plot, and carrying it out."""

from collections.abc import Iterable
from dataclasses import dataclass
from numbers import Integral
from typing import Any

from airwar.air.defence.patrols import Patrols
from airwar.air.defence.sortie import Sorties
from airwar.air.world import Field, Forces, Job, OperationsRoom, Plot, Raid, RaidBook, Sites, Unit
from airwar.air.world.orders import Scramble
from airwar.core.clock import EscapeError
from airwar.core.errors import InputError, quote, suggest
from airwar.events.air import Scrambled, ScrambleOrder


@dataclass(eq=False, slots=True)
class Control(Job):
    sites: Sites
    forces: Forces
    book: RaidBook
    room: OperationsRoom
    sorties: Sorties
    patrols: Patrols

    def answer(self, raid: Raid, plot: Plot) -> None:
        clock, sites, table = self.clock, self.sites, self.room.table
        table.now = clock.now
        if sites.cratered or table.closed:
            table.closed = sites.closed_fields()
        try:
            if answer := self.room.respond(table, plot):
                self.carry_out(raid, plot, answer, None)
        except Exception as error:
            raise EscapeError(error) from None

    def carry_out(self, raid: Raid, plot: Plot, answer: Iterable[object], stop: list[int] | None) -> None:
        orders = [self._checked(order) for order in answer]
        if orders and self.log.detail:
            given = [ScrambleOrder(*order[:5], list(order.prefer)) for order in orders]
            self.log.record(Scrambled(raid.id, plot.number, plot.report, given, stop))
        for order in orders:
            self._send(raid, plot, order, orders)

    def _send(self, raid: Raid, plot: Plot, order: Scramble, orders: list[Scramble]) -> None:
        unit = self.forces.units[order.unit]
        _check_numbers(order, unit)
        raid.fighters_sent += order.aircraft
        if order.from_patrol and (flight := unit.patrol):
            flight.order = order
            self.patrols.divert(raid, flight, plot)
        else:
            flight = self.forces.order_off(unit, order.aircraft, "intercept", raid, raid.rng)
            flight.order = order
            if self.settings.land_away:
                flight.when_refuelled = self._fly_again
            wing_leaves = self._wing_leaves(raid, order.rally, orders) if order.rally else None
            self.sorties.scramble(raid, flight, plot, self._delay(raid, unit), wing_leaves)

    def _fly_again(self, unit: Unit, aircraft: int, field: Field) -> None:
        """A flight refuelled away goes after the nearest plot in reach. With none, it rejoins its unit."""
        control, picture, aircraft = self.settings.control, self.room.picture, min(aircraft, unit.ready())
        if field is unit.field or aircraft < control.doctrine.section_aircraft:
            return
        plots = {r: plot for r in self.book.aloft if (plot := picture.latest(r.id)) and not plot.dark}
        miles = {r: abs(plot.point - field.point) for r, plot in plots.items()}
        raid = min(miles, key=miles.__getitem__, default=None)
        if raid and miles[raid] <= control.doctrine.reach_miles:
            flight = self.forces.order_off(unit, aircraft, "intercept", raid, raid.rng)
            flight.field, flight.point, flight.order = field, field.point, Scramble(unit.name, aircraft)
            flight.when_refuelled = self._fly_again
            raid.fighters_sent += aircraft
            self.sorties.scramble(raid, flight, plots[raid], control.readiness_min, None)

    def _delay(self, raid: Raid, unit: Unit) -> float:
        """From the commander's word to take-off."""
        settings, control, field = self.settings, self.settings.control, unit.field
        starting = control.readiness_min if unit.at_readiness else control.available_min
        if not unit.at_readiness and control.warned_by_first_plot:
            starting = max(control.readiness_min, starting - (self.clock.now - raid.first_plotted))
        headquarters = settings.headquarters[field.group]
        passing = settings.rules.reporting.delay(headquarters, field.sector, self.sites.knocked_out)
        return starting + (passing or 0.0)

    def _wing_leaves(self, raid: Raid, rally: str, orders: list[Scramble]) -> float:
        """A wing sets course once its last squadron has joined, and it has formed up."""
        point = self.sites.fields[rally].point
        wing = [self.forces.units[order.unit] for order in orders if order.rally == rally]
        joined = max(
            self.clock.on_turn(self._delay(raid, u)) + abs(point - u.field.point) / u.flies.speed
            for u in wing
        )
        return self.clock.now + joined + self.settings.control.wing_assembly_min

    def _checked(self, order: object) -> Scramble:
        """With each field of its declared type, which compiled code relies on."""
        if not isinstance(order, Scramble):
            raise _illegal(f"{quote(order)} is not a Scramble. Return a list of them.")
        given: Any = order
        name, aircraft, from_patrol, rally, inland, prefer = given
        if not (isinstance(name, str) and name in self.forces.units and self.forces.units[name].defends):
            mend = suggest(str(name), [unit.name for unit in self.forces.defenders])
            raise _illegal(f"there is no squadron {quote(name)}. {mend}")
        if rally and not (isinstance(rally, str) and rally in self.sites.home_fields):
            ours = self.settings.sides.defender.adjective
            raise _illegal(f"{quote(rally)} is no {ours} field. Rally over one (A6).")
        if not isinstance(aircraft, (int, Integral)):
            raise _illegal(f"{quote(aircraft)} aircraft of {quote(name)} were ordered. Give a whole number.")
        if not (isinstance(inland, (int, float)) and 0 <= inland < 10_000):
            raise _illegal(f"inland_miles is {quote(inland)}. Give 0 or more.")
        exact = type(name) is str and type(aircraft) is int and type(from_patrol) is bool
        if exact and rally is None and type(inland) is float and prefer == ():
            return order
        rally, prefer = str(rally) if rally else None, tuple(map(str, prefer))
        return Scramble(str(name), int(aircraft), bool(from_patrol), rally, float(inland), prefer)


def _check_numbers(order: Scramble, unit: Unit) -> None:
    most = (unit.patrol.aircraft if unit.patrol else 0) if order.from_patrol else unit.ready()
    if not (most if order.from_patrol and most else 1) <= order.aircraft <= most:
        state = "on patrol, which go together" if order.from_patrol else "ready"
        raise _illegal(
            f"{order.aircraft} aircraft of {quote(unit.name)} were ordered, "
            f"and it has {max(0, most)} {state}. Take the number from table.squadrons()."
        )


def _illegal(fault: str) -> InputError:
    return InputError(f"illegal order: {fault}")
