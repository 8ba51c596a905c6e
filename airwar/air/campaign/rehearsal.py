"""A plan flown with no enemy and no ill luck, so that `check` sees just what the muster will find."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from airwar.air.attack.muster import Mustered
from airwar.air.attack.raid import guns_only
from airwar.air.campaign import saved
from airwar.air.campaign.schedule import by_date
from airwar.air.campaign.weeks import Campaign
from airwar.air.command.commanders import FollowPlan
from airwar.air.command.plans.advice import Adviser, Reach
from airwar.air.scenario import AirScenario
from airwar.air.scenario.plan import RaidOrder
from airwar.air.world.plots import Plot, PlottingTable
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


class _Nobody:
    def respond(self, table: PlottingTable, plot: Plot) -> None:
        """He sends nothing up."""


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
    peace = vary(scenario, _PEACE)
    skies = {name: kind.model_copy(update={"scrub": 0}) for name, kind in scenario.weather.kinds.items()}
    peace = peace.model_copy(update={"weather": scenario.weather.model_copy(update={"kinds": skies})})
    if state:  # a player's own orders are judged strictly, whatever the scenario's plan is
        scenario = scenario.model_copy(update={"plan": scenario.plan.model_copy(update={"flown": False})})
    sides, adviser, found = scenario.sides.names, Adviser(scenario), list[Finding]()
    campaign = Campaign(peace, 0, False, {sides.defender: _Nobody(), sides.attacker: FollowPlan()})
    campaign.plan = by_date(order for _, order in raids)
    numbers, muster = {id(order): number for number, order in raids}, campaign.raids.muster

    def look(name: str, order: RaidOrder) -> RaidOrder:
        mustered = muster.gather(order)
        shorts = muster.shortfalls(name, order, mustered)
        advice = adviser.on(order, mustered, shorts, campaign.week_is_over())
        found.extend(((numbers[id(order)], *path), message) for path, message in advice)
        if sketches is not None and mustered.shares:
            sketches[numbers[id(order)]] = _sketch(order, mustered, campaign, adviser)
        return order

    campaign.before_raid = look
    first = state.weeks_flown + 1 if state else 1
    if state:
        saved.restore(campaign, state)
    for week in range(first, (first if state else scenario.week_of(max(campaign.plan))) + 1):
        campaign.begin_week(week)
        campaign.fly_week()
    yield from found


def _sketch(order: RaidOrder, mustered: Mustered, campaign: Campaign, adviser: Adviser) -> Sketch:
    shares = mustered.shares
    kg = sum(n * order.bomb_kg(unit.kind) for unit, n, duty in shares if duty == "bombers")
    rendezvous = (mustered.rendezvous or shares[0][0].field).name
    return Sketch(
        rendezvous,
        [(unit.name, n, duty) for unit, n, duty in shares],
        kg / 1000,
        campaign.raids.minutes_to_target(order),
        adviser.miles_out(order, rendezvous),
        list(adviser.reaches(order, mustered)),
        campaign.raids.attack_of(order, shares, night=False),
        not order.feint and guns_only(order, [unit for unit, _, duty in shares if duty == "bombers"]),
    )
