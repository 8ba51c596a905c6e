"""A person at one flight of a week. He repeats his answers so far, and halts it at the next question."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field

from airwar.air.campaign.engine import Engine
from airwar.air.campaign.seat import Report, Seated
from airwar.air.campaign.stops import Answer, Hostile, Pace, Readiness, Send, Stop, Toll
from airwar.air.command.commanders import DEFENDERS
from airwar.air.scenario.plan import RaidOrder
from airwar.air.world import DAY, Flight, Plot, PlottingTable, aircraft_in, in_turn
from airwar.air.world.orders import Deployment, Scramble
from airwar.air.world.views import AttackerWeek, DefenderWeek
from airwar.core.clock import EscapeError
from airwar.core.errors import InputError


class HaltedError(Exception):
    """SimPy's state can't be kept, so the flight is given up, and made again once there is an answer."""


@dataclass(frozen=True)
class Written:
    """What his orders file says."""

    doctrine: str
    losses: tuple[str, ...] = ()
    """Types, in the order in which they are to be lost."""
    ask_losses: bool = False
    raids: tuple[RaidOrder, ...] = ()
    deployment: Deployment = field(default_factory=Deployment)


class Person(Seated):
    name = "human"

    def __init__(
        self, side: str, written: Written, pace: Pace = "never", answers: Sequence[Answer] = ()
    ) -> None:
        self.side, self.written, self._answers = side, written, answers
        self.stop: Stop | None = None
        self.taken = 0
        """How many of the answers have been carried out."""
        self._last = Answer(t=0, pace=pace, ask_losses=written.ask_losses)
        self._reported: dict[int, float] = {}
        self._inland: set[int] = set()

    def sit(self, engine: Engine) -> None:
        super().sit(engine)
        self._chooses_for = engine.raids.combat.chooses_for(self.side)
        engine.book.choose_losses = self._choose_losses

    def leave(self) -> None:
        """Nothing more is to be asked."""
        self._last = Answer(t=0, pace="never")

    def orders(self, week: AttackerWeek) -> tuple[RaidOrder, ...]:
        return self.written.raids

    def deploy(self, week: DefenderWeek) -> Deployment:
        return self.written.deployment

    def respond(self, table: PlottingTable, plot: Plot) -> list[Scramble]:
        self._reported[plot.number] = table.now
        pace, new, advice = self._last.pace, plot.report == 1, self._advice(plot)
        lands = plot.miles_inland >= 0 and plot.number not in self._inland
        if lands:
            self._inland.add(plot.number)
        if self._away() or pace == "never" or (pace == "raid" and not new):
            return advice
        news = new or advice or pace == "report" or (lands and not plot.fighters_sent)
        if news and plot.number not in self._last.ignore:
            self.stop_for(plot, self._at_table)
        return []

    def _away(self) -> bool:
        return self._last.leave_day and self.engine.clock.now // DAY == self._last.t // DAY

    def _advice(self, plot: Plot) -> list[Scramble]:
        if plot.number in self._last.ignore:
            return []
        return list(DEFENDERS[self.written.doctrine]().respond(self.engine.room.table, plot) or ())

    def _at_table(self, opened_by: Report) -> None:
        if self.stop:
            return
        stop = self._here()
        left = self._away() or self._last.pace == "never"  # he may have, at a fight since the plot came
        if not left and (answer := self._answer(stop)):
            for number in dict.fromkeys(send.plot for send in answer.send):
                self.send(opened_by, number, [send.order for send in answer.send if send.plot == number])
            self.taken += 1
            return
        # Each piece of advice is carried out, so that the next draws on what is left. The clock stands
        # still meanwhile, and this flight is thrown away, so nothing is learnt from it.
        sends = []
        for plot in [hostile.plot for hostile in stop.hostiles if hostile.fresh]:
            self.send(opened_by, plot.number, advice := self._advice(plot))
            sends += [Send(plot=plot.number, **order._asdict()) for order in advice]
        if not left:
            self.stop = stop._replace(suggested=stop.suggested.model_copy(update={"send": tuple(sends)}))
            raise HaltedError

    def _choose_losses(self, flights: list[Flight], hits: int) -> list[int] | None:
        """`flights` come in the order in which they would usually fall."""
        side, first = flights[0].unit.side, self.written.losses
        if self.stop or side not in self._chooses_for:
            return None
        names = {f: f.unit.name if side == self.side else f.unit.type for f in flights if f.aircraft}
        ranked = sorted(names, key=lambda f: first.index(f.unit.type) if f.unit.type in first else len(first))
        among = Counter[str]()
        for flight in ranked:
            among[names[flight]] += flight.aircraft
        lose = dict(zip(among, in_turn(hits, among.values()), strict=True))
        if self._last.ask_losses and not self._away() and len(among) > 1 and hits < aircraft_in(flights):
            toll = Toll(side, hits, dict(among), {names[f]: f.unit.type for f in ranked})
            if not (answer := self._answer(stop := self._here(toll, lose))):
                self._halt(stop)
                return None
            lose, self.taken = answer.lose, self.taken + 1
        elif not first:
            return None
        lost: dict[Flight, int] = {}
        for name, count in lose.items():
            alike = [flight for flight in ranked if names[flight] == name]
            lost |= zip(alike, in_turn(count, [flight.aircraft for flight in alike]), strict=True)
        return [lost.get(flight, 0) for flight in flights]

    def _halt(self, stop: Stop) -> None:
        """From inside a fight, which has to run to its end. The opponent is asked nothing meanwhile."""
        clock, self.stop = self.engine.clock, stop
        self.engine.room.respond = lambda table, plot: None

        def halt(_: object) -> None:
            raise HaltedError

        clock.after(0.0, halt)

    def _answer(self, stop: Stop) -> Answer | None:
        if self.taken == len(self._answers):
            return None
        self._last = self._answers[self.taken]
        try:
            stop.check(self._last)
        except InputError as error:
            raise EscapeError(error) from None
        return self._last

    def _here(self, toll: Toll | None = None, lose: dict[str, int] | None = None) -> Stop:
        engine, last = self.engine, self._last
        now, table, defends = engine.clock.now, engine.room.table, self.side == engine.settings.defender
        hostiles = []
        for number, (_, plot) in (self.plotted() if defends else {}).items():
            place, fresh = engine.control.theatre.where(plot.point)[2], self._reported.get(number) == now
            hostiles.append(Hostile(plot, place, fresh, table.types_as_fast_as(plot)))
        squadrons = [
            Readiness(
                unit.name,
                unit.type,
                unit.field.name,
                unit.aircraft,
                0 if unit.field.name in table.closed else max(0, unit.ready()),
                unit.patrol.aircraft if unit.patrol else 0,
                unit.busy,
                unit.at_readiness,
            )
            for unit in (engine.forces.defenders if defends else ())
            if unit.operational
        ]
        ignore = tuple(h.plot.number for h in hostiles if h.plot.number in last.ignore)
        suggested = Answer(
            t=round(now, 2), ignore=ignore, lose=lose or {}, pace=last.pace, ask_losses=last.ask_losses
        )
        return Stop(suggested, len(engine.log.records), hostiles, squadrons, toll)
