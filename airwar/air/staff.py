"""Between the commanders and the campaign: each week's views go out, and orders are checked coming in."""

from collections.abc import Sequence
from datetime import date
from typing import Any

from airwar.air import guns
from airwar.air.flight import reach_miles
from airwar.air.industry import works_damage
from airwar.air.maintenance import transfer
from airwar.air.orders import Deployment
from airwar.air.scenario import AirScenario
from airwar.air.scenario.checks import gun_faults, posting_fault, raid_faults
from airwar.air.scenario.plan import Plan, RaidOrder
from airwar.air.views import BritishWeek, GermanWeek, Landmark, Strength, WorksState
from airwar.air.weather import daylight
from airwar.air.world import World
from airwar.core.errors import InputError, Problem, quote, suggest
from airwar.core.schema import Finding, M, explain, validate


def british_week(world: World) -> BritishWeek:
    scenario, works = world.scenario, world.scenario.production.works
    return BritishWeek(
        world.week,
        scenario.rules,
        _may_redeploy(world),
        _landmarks(world),
        scenario.types,
        tuple(map(Strength.of, world.forces["raf"])),
        {
            name: WorksState(
                at, works[name].makes, works[name].per_week, works_damage(world, world.sites[at])
            )
            for name, at in world.works.items()
        },
        guns.placed(world),
        (scenario.guns.heavy_pool, scenario.guns.light_pool),
        world.reserves.engines,
        dict(world.bombed),
        world.streams.stream("raf", world.week).random(),
    )


def german_week(world: World, dates: Sequence[date]) -> GermanWeek:
    scenario = world.scenario
    return GermanWeek(
        world.week,
        scenario.weeks,
        tuple(dates),
        daylight(scenario, dates[0]),
        scenario.rules,
        _landmarks(world),
        scenario.types,
        {name: reach_miles(scenario, kind) for name, kind in scenario.types.items()},
        tuple(map(Strength.of, world.forces["luftwaffe"])),
        tuple(world.reports),
        world.streams.stream("luftwaffe", world.week).random(),
    )


def read_raids(world: World, dates: Sequence[date], orders: Any) -> tuple[RaidOrder, ...]:
    """Check a week's raids, given as `RaidOrder`s or as mappings like a plan's."""
    scenario = world.scenario
    if not isinstance(orders, list | tuple):
        raise InputError(f"illegal order: {quote(orders)} is not a list of raids. Return one.")
    listed = [
        order.model_dump(exclude_defaults=True) if isinstance(order, RaidOrder) else order for order in orders
    ]
    data = {"raids": orders if hasattr(orders, "origins") else listed}
    raids = _read(Plan, data, scenario).raids
    findings: list[Finding] = list(raid_faults(scenario, raids))
    used = {report.raid for report in world.reports}
    for index, order in enumerate(raids):
        if order.date not in dates:
            findings.append(
                ((index, "date"), f"{order.date} is not in this week (A3). Use {dates[0]} to {dates[-1]}.")
            )
        if order.id in used:
            findings.append(((index, "id"), f"{quote(order.id)} was an earlier raid's. Rename it."))
    if findings:
        raise _illegal(explain(data["raids"], findings))
    return raids


def read_deployment(world: World, orders: Any) -> Deployment:
    """Check the British orders for a week, given as a `Deployment` or as a mapping like one."""
    scenario = world.scenario
    data = orders.model_dump(exclude_defaults=True) if isinstance(orders, Deployment) else orders
    deployment = _read(Deployment, data, scenario)
    findings: list[Finding] = [(("guns",), fault) for fault in gun_faults(scenario, deployment.guns or {})]
    if (deployment.guns is not None or deployment.gun_policy) and not _may_redeploy(world):
        findings.append((("guns",), "guns are placed before play (A16). Leave them as they are."))
    for name, place in deployment.works.items():
        if fault := _works_fault(world, name, place):
            findings.append((("works", name), fault))
    for name, field in deployment.moves.items():
        own = world.units[name].kind.side == "raf"
        if fault := posting_fault(scenario, name, field) if own else "this unit is German. Move a squadron.":
            findings.append((("moves", name), fault))
    if findings:
        raise _illegal(explain(data, findings))
    return deployment


def deploy(world: World, orders: Any) -> None:
    """Carry out the British orders. Guns that no commander has placed follow the scenario."""
    deployment = Deployment() if orders is None else read_deployment(world, orders)
    if orders is not None:
        world.log("orders", side="raf", week=world.week, **deployment.model_dump(mode="json"))
    world.works |= deployment.works
    for name, field in deployment.moves.items():
        transfer(
            world, world.units[name], world.fields[field], world.fields[field], "ordered by the commander"
        )
    if deployment.guns is not None or deployment.gun_policy:
        world.guns_commanded = True
        guns.place(
            world,
            guns.by_policy(world, deployment.gun_policy or "listed")
            if deployment.guns is None
            else deployment.guns,
        )
    elif not world.guns_commanded and _may_redeploy(world):
        guns.place(world, guns.by_policy(world, world.scenario.guns.policy))


def _works_fault(world: World, name: str, place: str) -> str | None:
    if name not in world.works:
        return f"unknown works. {suggest(name, world.works)}"
    if place == world.works[name]:
        return None
    if world.scenario.rules.a19_airframes != "game" or not _may_redeploy(world):
        return "works are placed only in the game, before play (A19). Leave it where it is."
    if world.sites[place].kind != "works":
        return f"{quote(place)} is not one of the cities that hold works (A19). Choose one."
    if world.sites[world.works[name]].wrecked_in_week:
        return "it has been wrecked (A19). Leave it where it is."
    return None


def _may_redeploy(world: World) -> bool:
    scenario = world.scenario
    return world.week == 1 or scenario.rules.a16_guns == "history" or scenario.board_game.redeploy_weekly


def _landmarks(world: World) -> dict[str, Landmark]:
    return {
        name: Landmark(site.kind, site.point, field.side, field.role, field.group or "")
        if (field := world.scenario.airfields.get(name))
        else Landmark(site.kind, site.point, "raf")
        for name, site in world.sites.items()
    }


def _read(model: type[M], data: Any, scenario: AirScenario) -> M:
    names = {**vars(scenario), "radar": vars(scenario.radar)}
    try:
        return validate(model, data, names)
    except InputError as error:
        raise _illegal(error.problems) from None


def _illegal(problems: list[Problem]) -> InputError:
    return InputError(Problem(f"illegal order: {problem.message}", problem.origin) for problem in problems)
