"""A plan flown with no enemy and no ill luck, so that `check` sees just what the muster will find."""

from collections.abc import Iterator, Sequence
from functools import lru_cache, partial
from typing import NamedTuple

from airwar.air.attack.raid import guns_only
from airwar.air.campaign import saved
from airwar.air.campaign.schedule import by_date
from airwar.air.campaign.weeks import Campaign
from airwar.air.command.plans.advice import Advice, Reach
from airwar.air.command.plans.gazetteer import Gazetteer
from airwar.air.command.plans.roster import Roster
from airwar.air.scenario import AirScenario
from airwar.air.scenario.plan import RaidOrder
from airwar.core.scenario import vary
from airwar.core.schema import Finding
from airwar.events.air import Attack

_PEACE = {
    "guns.scale": 0,
    "control.patrol_sorties_per_day": 0,
    "background.accidents_per_sortie": 0,
    "background.reconnaissance_loss": 0,
    "background.night_loss": 0,
    "background.off_operations_per_aircraft": 0,
}


class Sketch(NamedTuple):
    """A raid as it would set out."""

    rendezvous: str
    units: list[tuple[str, int, str]]
    """Each with its aircraft and its duty."""
    tonnes: float
    minutes_out: float
    """From the first take-off to the target."""
    miles_out: int
    """From the rendezvous."""
    reaches: list[Reach]
    attack: Attack
    """As the rules will have it, by day."""
    strafes: bool


def rehearse(
    scenario: AirScenario,
    raids: Sequence[tuple[int, RaidOrder]],
    state: saved.State | None = None,
    sketches: dict[int, Sketch] | None = None,
) -> Iterator[Finding]:
    """The warnings of some numbered raids, each under its number. With a `state`, of the week after it.

    `sketches` is given one for each raid that can fly.
    """
    if not raids:
        return
    peace = vary(scenario, _PEACE | {f"weather.kinds.{sky}.scrub": 0 for sky in scenario.weather.kinds})
    if state:  # a player's own orders are judged strictly, whatever the scenario's plan is
        scenario = scenario.model_copy(update={"plan": scenario.plan.model_copy(update={"flown": False})})
    sides, found = scenario.sides.names, list[Finding]()
    roster_on = lru_cache(1)(partial(Roster, Gazetteer(scenario)))
    campaign = Campaign(peace, 0, False, {sides.defender: "dowding", sides.attacker: "plan"})
    campaign.room.respond = lambda table, plot: None
    campaign.plan = by_date(order for _, order in raids)
    numbers, muster = {id(order): number for number, order in raids}, campaign.raids.muster

    def look(name: str, order: RaidOrder) -> RaidOrder:
        mustered = muster.gather(order)
        advice = Advice(roster_on(order.date), order, mustered)
        warnings = advice.warnings(muster.shortfalls(name, order, mustered), campaign.week_is_over())
        found.extend(((numbers[id(order)], *path), message) for path, message in warnings)
        if sketches is not None and mustered.shares:
            sketches[numbers[id(order)]] = _sketch(advice, campaign)
        return order

    campaign.before_raid = look
    first = state.weeks_flown + 1 if state else 1
    if state:
        saved.restore(campaign, state)
    for week in range(first, (first if state else scenario.week_of(max(campaign.plan))) + 1):
        campaign.begin_week(week)
        campaign.fly_week()
    yield from found


def _sketch(advice: Advice, campaign: Campaign) -> Sketch:
    order, shares = advice.order, advice.mustered.shares
    kg = sum(n * order.bomb_kg(unit.kind) for unit, n, duty in shares if duty == "bombers")
    rendezvous = (advice.mustered.rendezvous or shares[0][0].field).name
    return Sketch(
        rendezvous,
        [(unit.name, n, duty) for unit, n, duty in shares],
        kg / 1000,
        campaign.raids.minutes_to_target(order),
        advice.miles_out(rendezvous),
        list(advice.reaches()),
        campaign.raids.attack_of(order, shares, night=False),
        not order.feint and guns_only(order, [unit for unit, _, duty in shares if duty == "bombers"]),
    )
