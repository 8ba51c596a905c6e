"""Flying a journal again: commanders who repeat its orders, and one raid with fresh luck."""

from contextlib import suppress
from typing import Any

from airwar.air.campaign.engine import Engine
from airwar.air.campaign.schedule import schedule_of
from airwar.air.campaign.seat import Report, Seated
from airwar.air.campaign.weeks import Campaign
from airwar.air.command.commanders import DEFENDERS
from airwar.air.scenario import AirScenario
from airwar.air.scenario.plan import RaidOrder
from airwar.air.world import Flight, Plot, PlottingTable, aircraft_in
from airwar.air.world.orders import Deployment, Scramble
from airwar.air.world.rulebook import Rulebook
from airwar.air.world.theatre import theatre_of
from airwar.air.world.views import AttackerWeek, DefenderWeek
from airwar.core.clock import Process
from airwar.core.errors import InputError, Origin, quote
from airwar.core.game import make_player
from airwar.core.journal import Event
from airwar.core.streams import Streams
from airwar.events.air import written


class Replayer(Seated):
    """Either side's commander, as the journal has him."""

    def __init__(self, side: str, events: list[Event]) -> None:
        self.name = events[0].get(side) if events else None
        self._weeks = {e["week"]: e for e in events if e["kind"] == "orders" and e["side"] == side}
        self._scrambles: dict[Report, Event] = {}
        self._stops: dict[Report, list[Event]] = {}
        for event in (e for e in events if e["kind"] == "scramble"):
            if event.get("stop"):
                self._stops.setdefault(tuple(event["stop"]), []).append(event)
            else:
                self._scrambles[event["plot"], event["report"]] = event
        self._losses = {(*e["flights"], e["aircraft"]): e for e in events if e["kind"] == "losses_chosen"}

    def sit(self, engine: Engine) -> None:
        super().sit(engine)
        if self._losses:
            engine.book.choose_losses = self._choose_losses

    def orders(self, week: AttackerWeek) -> Any:
        return self._weeks[week.week]["raids"] if week.week in self._weeks else None

    def deploy(self, week: DefenderWeek) -> Any:
        logged = self._weeks.get(week.week)
        return logged and {key: logged[key] for key in Deployment.model_fields}

    def respond(self, table: PlottingTable, plot: Plot) -> list[Scramble]:
        if (plot.number, plot.report) in self._stops:
            self.stop_for(plot, self._at_table)
        return _scrambles(self._scrambles.get((plot.number, plot.report), {}))

    def _at_table(self, stop: Report) -> None:
        for event in self._stops[stop]:
            self.send(stop, event["plot"], _scrambles(event))

    def _choose_losses(self, flights: list[Flight], hits: int) -> list[int] | None:
        """With other luck, or in an edited journal, the logged choice no longer fits."""
        lost = self._losses.get((*(f.number for f in flights), aircraft_in(flights)), {}).get("lost", [])
        return lost if len(lost) == len(flights) and sum(lost) == min(hits, aircraft_in(flights)) else None


def _scrambles(event: Event) -> list[Scramble]:
    return [Scramble(**order | {"prefer": tuple(order["prefer"])}) for order in event.get("orders", ())]


class _RaidOverError(Exception):
    """Stops the campaign once there is nothing more to learn from it."""


def refly(
    scenario: AirScenario, seed: int, events: list[Event], raid: str, changed: AirScenario, trial: int
) -> list[Event]:
    """One raid's events, flown from the state in which it began. Trial 0 keeps the logged luck.

    SimPy's state can't be copied, so the campaign is replayed up to that moment. From there the defending
    commander thinks for himself; a custom one, whose code the journal lacks, is stood in for by the default.
    """
    if not any(event["kind"] == "raid_over" and event["raid"] == raid for event in events):
        raise InputError("the journal ends before this raid does. Choose an earlier one.", Origin("--raid"))
    if theatre_of(scenario) is not theatre_of(changed) or scenario.units != changed.units:
        raise InputError("a raid is flown again with its map and units as they were. Set other values.")
    if Rulebook(scenario).scale.turn_min != Rulebook(changed).scale.turn_min:
        raise InputError("the length of a turn (A2) can't change in mid-campaign. Run it afresh with --set.")
    sides = scenario.sides.names
    players = {side: Replayer(side, events) for side in (sides.defender, sides.attacker)}
    logged = players[sides.defender].name
    leader = changed.players.get(sides.defender, logged if logged in DEFENDERS else "dowding")
    campaign, began = Campaign(scenario, seed, False, players), []

    def before_raid(name: str, order: RaidOrder) -> RaidOrder:
        if name == raid:
            began.append(len(campaign.log.records))
            campaign.room.respond = make_player(leader, DEFENDERS).respond
            campaign.streams = Streams(f"{seed} again {trial}") if trial else campaign.streams
            campaign.log.begin_detail()
            campaign.switch(changed)
            campaign.clock.process(stop_when_over())
            return _changed_order(scenario, changed, name, order)
        return order

    def stop_when_over() -> Process:
        yield campaign.clock.wait(0)
        while any(other.id == raid for other in campaign.book.aloft):
            yield campaign.clock.wait(30)
        raise _RaidOverError

    campaign.before_raid = before_raid
    with suppress(_RaidOverError):
        campaign.fly()
    if not began:
        raise InputError(f"the raid {quote(raid)} is not in this campaign. List them with --list.")
    return [event for event in written(campaign.log.records[began[0] :], sides) if event.get("raid") == raid]


def _changed_order(scenario: AirScenario, changed: AirScenario, raid: str, order: RaidOrder) -> RaidOrder:
    """The raid's order as the changed plan has it."""
    if scenario.plan == changed.plan:
        return order
    before, after = (schedule_of(version).get(order.date, []) for version in (scenario, changed))
    gone = [name for name, _ in before if name not in dict(after)]
    new = [other for name, other in after if name not in dict(before)]
    if raid not in gone:
        return dict(after).get(raid, order)
    if len(gone) != 1 or len(new) != 1 or new[0].time != order.time:
        raise InputError(f"the changed plan no longer has {quote(raid)} at its hour. Change that raid alone.")
    return new[0]
