"""A campaign in which a person commands one side, a week at a time, through an orders file."""

from collections.abc import Iterable
from typing import Any

from airwar.air.campaign import saved
from airwar.air.campaign.rehearsal import rehearse
from airwar.air.campaign.weeks import Campaign
from airwar.air.command.commanders import ATTACKERS, DEFENDERS
from airwar.air.scenario import AirScenario
from airwar.air.scenario.plan import RaidOrder
from airwar.air.world.orders import Deployment, Scramble
from airwar.air.world.plots import Plot, PlottingTable
from airwar.air.world.views import AttackerWeek, DefenderWeek
from airwar.core.errors import InputError, Origin, Problem, quote, suggest
from airwar.core.files.located import Map, locate
from airwar.core.game import make_player
from airwar.core.journal import Event
from airwar.core.loader import check_format
from airwar.core.schema import explain
from airwar.events.air import Record, written

ORDERS_FORMAT = 1


class Person:
    """Stands where a commander would, and hands over the orders that were read from the file."""

    name = "human"

    def __init__(self, doctrine: str) -> None:
        self.doctrine = doctrine
        self.raids: tuple[RaidOrder, ...] = ()
        self.deployment = Deployment()

    def orders(self, week: AttackerWeek) -> tuple[RaidOrder, ...]:
        return self.raids

    def deploy(self, week: DefenderWeek) -> Deployment:
        return self.deployment

    def respond(self, table: PlottingTable, plot: Plot) -> Iterable[Scramble] | None:
        return DEFENDERS[self.doctrine]().respond(table, plot)


class Played:
    """Stands at the start of a week, waiting for orders. `doctrine` is the person's own side's commander."""

    def __init__(
        self,
        scenario: AirScenario,
        seed: int,
        side: str,
        opponent: Any,
        doctrine: str,
        resumed: tuple[saved.State, list[Event]] | None = None,
    ) -> None:
        self.side, self.person, self.over = side, Person(doctrine), False
        self.scenario, self.defends = scenario, side == scenario.sides.defender.name
        players = {scenario.sides.defender.name: opponent, scenario.sides.attacker.name: opponent}
        self.campaign = Campaign(scenario, seed, True, players | {side: self.person})
        self.events: list[Event] = []
        """The journal up to the start of this week, as `state` is."""
        if resumed:
            saved.restore(self.campaign, resumed[0])
            self.events += resumed[1]
            self.campaign.log.records.clear()
        self._begin(resumed[0].weeks_flown + 1 if resumed else 1)

    @property
    def week(self) -> int:
        return self.campaign.calendar.week

    def defender_view(self) -> DefenderWeek:
        return self.campaign.briefing.defender(self.campaign.streams)

    def attacker_view(self) -> AttackerWeek:
        return self.campaign.briefing.attacker(self.campaign.dates(), self.campaign.streams)

    def draft(self, commander: str | None = None) -> dict[str, Any]:
        """The week's orders as one of the side's built-in commanders would write them."""
        built_in = DEFENDERS if self.defends else ATTACKERS
        name = _built_in(commander or self.person.doctrine, built_in)
        heading = {"format": ORDERS_FORMAT, "week": self.week}
        if self.defends:
            return heading | {"doctrine": name} | self._defenders_draft(make_player(name, built_in))
        raids = make_player(name, built_in).orders(self.attacker_view())
        if raids is None:
            raids = [raid for day in self.campaign.dates() for _, raid in self.campaign.plan.get(day, ())]
        return heading | {"raids": list(map(_written, raids))}

    def read(self, document: Any, origin: Origin) -> list[Problem]:
        """Check an orders file and hold it ready to fly. Returns warnings."""
        if not isinstance(document, Map):
            raise InputError(
                "orders are a block of 'key: value' lines. Type 'draft' for a fresh file.", origin
            )
        check_format(document, ORDERS_FORMAT)
        if str(document.get("week")) != str(self.week):
            message = f"these orders are for week {quote(document.get('week'))}. Write 'week: {self.week}'."
            raise InputError(message, locate(document, ["week"]))
        body = Map(document.origin)
        for key in document:
            if key not in ("format", "week") and document[key] is not None:
                body.put(key, document[key], document.origins[key])
        return self._read_deployment(body) if self.defends else self._read_raids(body)

    def fly(self) -> list[Record]:
        """Fly the orders last read, and return the week's events. A game that is won runs itself out."""
        campaign, weeks = self.campaign, self.scenario.weeks
        campaign.fly_week()
        events = list(campaign.log.records)
        self.person.raids, self.person.deployment = (), Deployment()
        while campaign.victory.decided() and self.week < weeks:
            campaign.begin_week(self.week + 1)
            campaign.fly_week()
        self.over = self.week == weeks
        if self.over:
            campaign.victory.declare()
            self._write_up()
        else:
            self._begin(self.week + 1)
        return events

    def _begin(self, week: int) -> None:
        self.state = saved.state_of(self.campaign, week - 1)
        self._write_up()
        self.campaign.begin_week(week)

    def _write_up(self) -> None:
        self.events += written(self.campaign.log.records, self.scenario.sides.names)
        self.campaign.log.records.clear()

    def _defenders_draft(self, commander: Any) -> dict[str, Any]:
        campaign, view = self.campaign, self.defender_view()
        advice = (commander.deploy(view) if hasattr(commander, "deploy") else None) or Deployment()
        orders: dict[str, Any] = {}
        if view.may_redeploy:
            usual = advice.guns or campaign.batteries.by_policy(self.scenario.guns.policy)
            placed = (
                view.guns
                if campaign.sites.guns_commanded
                else {n: (b.heavy, b.light) for n, b in usual.items()}
            )
            orders["guns"] = {
                name: {"heavy": heavy, "light": light} for name, (heavy, light) in placed.items()
            }
        if view.may_redeploy and view.terms.works_movable:
            orders["works"] = {n: w.place for n, w in view.works.items() if w.damage < 1} | advice.works
        return orders | {"moves": {unit.unit: unit.field for unit in view.units} | advice.moves}

    def _read_deployment(self, body: Map) -> list[Problem]:
        origin = body.origins.pop("doctrine", None)
        doctrine = _built_in(str(body.pop("doctrine", self.person.doctrine)), DEFENDERS, origin)
        self.person.deployment, self.person.doctrine = self.campaign.deployer.read(body), doctrine
        return []

    def _read_raids(self, body: Map) -> list[Problem]:
        if unknown := [key for key in body if key != "raids"]:
            raise InputError(
                explain(body, [((key,), f"unknown key. {suggest(key, ['raids'])}") for key in unknown])
            )
        listed = body.get("raids", [])
        self.person.raids = self.campaign.read_raids(listed)
        found = rehearse(self.scenario, list(enumerate(self.person.raids)), self.state)
        return explain(body, [(("raids", *path), message) for path, message in found])


def _written(raid: RaidOrder) -> dict[str, Any]:
    fields = raid.model_dump(mode="json", exclude_defaults=True, exclude={"basis", "source", "note"})
    return fields | {"time": raid.time.isoformat("minutes")}


def _built_in(name: str, known: dict[str, Any], origin: Origin | None = None) -> str:
    if name.strip().lower() not in known:
        raise InputError(f"there is no built-in commander {quote(name)}. {suggest(name, known)}", origin)
    return name.strip().lower()
