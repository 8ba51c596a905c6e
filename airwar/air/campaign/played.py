"""A campaign in which a person commands one side: a week's orders, and then his answers as it is flown."""

from collections.abc import Iterable
from contextlib import suppress
from dataclasses import replace
from typing import Any

from airwar.air.campaign import saved
from airwar.air.campaign.person import HaltedError, Person, Written
from airwar.air.campaign.rehearsal import Sketch, rehearse
from airwar.air.campaign.stops import Answer, Pace, Stop, Week
from airwar.air.campaign.weeks import Campaign
from airwar.air.command.commanders import ATTACKERS, DEFENDERS
from airwar.air.scenario import AirScenario
from airwar.air.scenario.names import TypeName
from airwar.air.scenario.plan import RaidOrder
from airwar.air.world import Plot, PlottingTable
from airwar.air.world.orders import Deployment, Scramble
from airwar.air.world.views import AttackerWeek, DefenderWeek
from airwar.core.errors import InputError, Origin, Problem, one_of, quote, suggest
from airwar.core.files.located import Map, locate, located
from airwar.core.game import make_player
from airwar.core.journal import Event
from airwar.core.loader import check_format
from airwar.core.schema import Model, explain, validate
from airwar.events.air import Record, first_of_week, read, written

ORDERS_FORMAT = 1


class _LossOrders(Model):
    losses: tuple[TypeName, ...] = ()
    ask_losses: bool = False


class _AskedOnce:
    """An opponent may remember things, so he must not notice that a week is flown many times."""

    def __init__(self, commander: Any) -> None:
        self._commander, self._said = commander, dict[object, Any]()

    def orders(self, week: AttackerWeek) -> Any:
        if week.week not in self._said:
            self._said = {week.week: self._commander.orders(week)}
        return self._said[week.week]

    def deploy(self, week: DefenderWeek) -> Any:
        if week.week not in self._said:
            self._said = {week.week: getattr(self._commander, "deploy", lambda week: None)(week)}
        return self._said[week.week]

    def respond(self, table: PlottingTable, plot: Plot) -> Iterable[Scramble]:
        if (report := (plot.number, plot.report)) not in self._said:
            self._said[report] = list(self._commander.respond(table, plot) or ())
        return list(self._said[report])


class Played:
    """Waits for a week's orders or, at a `stop`, for an answer. Each answer flies the week afresh."""

    def __init__(
        self,
        scenario: AirScenario,
        seed: int,
        side: str,
        opponent: Any,
        doctrine: str,
        resumed: tuple[saved.State, list[Event]] | None = None,
    ) -> None:
        self.scenario, self.seed, self.side, self.written = scenario, seed, side, Written(doctrine)
        self.defends, self.over = side == scenario.sides.defender.name, False
        self.campaign = self._campaign(opponent, Person(side, self.written))
        """As it stands at the start of this week."""
        self._opponent = _AskedOnce(self.campaign.attacker if self.defends else self.campaign.defender)
        self.events: list[Event] = []
        """The journal up to the start of this week, as `state` is. Once the game is over, all of it."""
        self.records: list[Record] = []
        """The same."""
        self.this_week: list[Record] = []
        """Up to the stop."""
        self.begun: Week | None = None
        self.stop: Stop | None = None
        self.sketches: dict[int, Sketch] = {}
        """Of the raids last read, by their place in the list."""
        if resumed:
            saved.restore(self.campaign, resumed[0])
            self.events += resumed[1]
            self.records += read(resumed[1])
            self.campaign.log.records.clear()
        self._begin(resumed[0].weeks_flown + 1 if resumed else 1)

    @property
    def week(self) -> int:
        return self.campaign.calendar.week

    @property
    def last_flown(self) -> int:
        return self.state.weeks_flown + self.over

    @property
    def losable(self) -> list[str]:
        """The types whose losses he chooses (A18)."""
        sides, types = self.campaign.raids.combat.chooses_for(self.side), self.scenario.types
        return [name for side in sides for name, kind in types.items() if kind.side == side]

    def records_of(self, week: int) -> list[Record]:
        """Of a week that has been flown."""
        return self.records[first_of_week(self.records, week) : first_of_week(self.records, week + 1)]

    def defender_view(self) -> DefenderWeek:
        return self.campaign.briefing.defender(self.campaign.streams)

    def attacker_view(self) -> AttackerWeek:
        return self.campaign.briefing.attacker(self.campaign.dates(), self.campaign.streams)

    def draft(self, commander: str | None = None) -> dict[str, Any]:
        """The week's orders as one of the side's built-in commanders would write them."""
        built_in = DEFENDERS if self.defends else ATTACKERS
        name = one_of("commander", commander or self.written.doctrine, built_in)
        heading = self._heading()
        if self.defends:
            return heading | {"doctrine": name} | self._defenders_draft(make_player(name, built_in))
        raids = make_player(name, built_in).orders(self.attacker_view())
        if raids is None:
            raids = [raid for day in self.campaign.dates() for _, raid in self.campaign.plan.get(day, ())]
        return heading | {"raids": [_written(raid, "basis", "source", "note") for raid in raids]}

    def orders(self) -> dict[str, Any]:
        """Those last read, as a file would hold them."""
        if not self.defends:
            return self._heading() | {"raids": list(map(_written, self.written.raids))}
        deployment = self.written.deployment.model_dump(mode="json", exclude_defaults=True)
        return self._heading() | {"doctrine": self.written.doctrine} | deployment

    def deployed(self) -> DefenderWeek:
        """The defender's view as the orders last read would leave it."""
        campaign = self._afresh(Person(self.side, self.written))
        campaign.deployer.deploy(self.written.deployment)
        return campaign.briefing.defender(campaign.streams)

    def read(self, document: Any, origin: Origin) -> list[Problem]:
        """Check an orders file and hold it ready to fly. Returns warnings."""
        if not isinstance(document, Map):
            message = "orders are a block of 'key: value' lines. Type 'draft' for a fresh file."
            raise InputError(message, origin)
        check_format(document, ORDERS_FORMAT)
        if str(document.get("week")) != str(self.week):
            message = f"these orders are for week {quote(document.get('week'))}. Write 'week: {self.week}'."
            raise InputError(message, locate(document, ["week"]))
        body, losses = Map(document.origin), Map(document.origin)
        for key in document:
            if key not in ("format", "week") and document[key] is not None:
                part = losses if key in _LossOrders.model_fields else body
                part.put(key, document[key], document.origins[key])
        standing = self._read_losses(losses)
        return self._read_deployment(body, standing) if self.defends else self._read_raids(body, standing)

    def fly(self, pace: Pace = "never") -> None:
        """Fly the orders last read, to the first stop or the week's end."""
        self._fly(Week(orders=self.orders(), pace=pace))

    def answer(self, answer: Answer) -> None:
        """Fly on from the stop. An answer that is refused changes nothing."""
        assert self.begun and self.stop
        self.stop.check(answer)
        self._fly(self.begun.model_copy(update={"answers": (*self.begun.answers, answer)}))

    def take_up(self, week: Week, origin: Origin) -> int:
        """Go on with a saved week. Returns how many of its answers no longer fit, as rules have changed."""
        self.read(located(week.orders, origin), origin)
        with suppress(InputError):
            self._fly(week)
            return 0
        fitting = week.answers[: self._person.taken]
        self._fly(week.model_copy(update={"answers": fitting}))
        return len(week.answers) - len(fitting)

    def _fly(self, week: Week) -> None:
        person = self._person = Person(self.side, self.written, week.pace, week.answers)
        campaign, weeks = self._afresh(person), self.scenario.weeks
        with suppress(HaltedError):
            campaign.fly_week()
        self.begun, self.stop = week, person.stop
        if self.stop:
            self.this_week = campaign.log.records[: self.stop.told]
            return
        self.campaign = campaign
        self.written = person.written = replace(self.written, raids=(), deployment=Deployment())
        person.leave()
        while campaign.victory.decided() and self.week < weeks:  # a game that is won runs itself out
            campaign.begin_week(self.week + 1)
            campaign.fly_week()
        self.over = self.week == weeks
        if self.over:
            campaign.victory.declare()
            self._write_up()
        else:
            self._begin(self.week + 1)

    def _campaign(self, opponent: Any, person: Person) -> Campaign:
        sides = self.scenario.sides.names
        players = {sides.defender: opponent, sides.attacker: opponent, self.side: person}
        return Campaign(self.scenario, self.seed, True, players)

    def _afresh(self, person: Person) -> Campaign:
        campaign = self._campaign(self._opponent, person)
        saved.restore(campaign, self.state)
        campaign.log.records.clear()
        campaign.begin_week(self.week)
        return campaign

    def _begin(self, week: int) -> None:
        self.state, self.begun = saved.state_of(self.campaign, week - 1), None
        self._write_up()
        self.before_week = len(self.events)
        self.campaign.begin_week(week)

    def _heading(self) -> dict[str, Any]:
        losses = {"losses": list(self.written.losses), "ask_losses": self.written.ask_losses}
        return {"format": ORDERS_FORMAT, "week": self.week} | (losses if self.losable else {})

    def _write_up(self) -> None:
        self.records += self.campaign.log.records
        self.events += written(self.campaign.log.records, self.scenario.sides.names)
        self.campaign.log.records.clear()
        self.this_week = []

    def _defenders_draft(self, commander: Any) -> dict[str, Any]:
        campaign, view = self.campaign, self.defender_view()
        advice = (commander.deploy(view) if hasattr(commander, "deploy") else None) or Deployment()
        orders: dict[str, Any] = {}
        if view.may_redeploy:
            if campaign.sites.guns_commanded:
                placed = campaign.batteries.off_the_wrecks()
            else:
                placed = advice.guns or campaign.batteries.by_policy(self.scenario.guns.policy)
            orders["guns"] = {name: {"heavy": b.heavy, "light": b.light} for name, b in placed.items()}
        if view.may_redeploy and view.terms.works_movable:
            orders["works"] = {n: w.place for n, w in view.works.items() if w.damage < 1} | advice.works
        return orders | {"moves": {unit.unit: unit.field for unit in view.units} | advice.moves}

    def _read_losses(self, given: Map) -> Written:
        orders, losable = validate(_LossOrders, given, self.scenario.sections), self.losable
        faults = [(("losses",), f"{name}'s losses are") for name in orders.losses if name not in losable]
        faults += [(("ask_losses",), "losses are")] if orders.ask_losses and not losable else []
        if faults:
            mend = "not yours to choose in this game (A18). Leave it out."
            raise InputError(explain(given, [(path, f"{what} {mend}") for path, what in faults]))
        return replace(self.written, **{key: getattr(orders, key) for key in given})

    def _read_deployment(self, body: Map, standing: Written) -> list[Problem]:
        origin = body.origins.pop("doctrine", None)
        doctrine = one_of("commander", str(body.pop("doctrine", standing.doctrine)), DEFENDERS, origin)
        self.written = replace(standing, doctrine=doctrine, deployment=self.campaign.deployer.read(body))
        return []

    def _read_raids(self, body: Map, standing: Written) -> list[Problem]:
        if unknown := [((key,), f"unknown key. {suggest(key, ['raids'])}") for key in body if key != "raids"]:
            raise InputError(explain(body, unknown))
        raids = self.campaign.read_raids(body.get("raids", []))
        self.written, self.sketches = replace(standing, raids=raids), {}
        found = rehearse(self.scenario, list(enumerate(raids)), self.state, self.sketches)
        return explain(body, [(("raids", *path), message) for path, message in found])


def _written(raid: RaidOrder, *without: str) -> dict[str, Any]:
    fields = raid.model_dump(mode="json", exclude_defaults=True, exclude=set(without))
    return fields | {"time": raid.time.isoformat("minutes")}
