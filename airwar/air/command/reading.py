"""Orders as they come in from a commander, checked against the scenario."""

from collections.abc import Callable, Collection, Sequence
from datetime import date
from typing import Any

from pydantic import ValidationError

from airwar.air.scenario import AirScenario
from airwar.air.scenario.checks import raid_faults
from airwar.air.scenario.plan import Plan, RaidOrder
from airwar.air.world.views import AttackerWeek, DefenderWeek
from airwar.core.errors import InputError, Problem, quote
from airwar.core.files.located import Map, Seq
from airwar.core.schema import Finding, M, explain, validate


def ask(commander: Callable[[Any], Any], view: DefenderWeek | AttackerWeek) -> Any:
    """An order may be found wrong while the commander is still building it."""
    try:
        return commander(view)
    except ValidationError as error:
        findings = [(fault["loc"], fault["msg"].removeprefix("Value error, ")) for fault in error.errors()]
        raise illegal(explain({}, findings)) from None


def read_raids(
    scenario: AirScenario, dates: Sequence[date], used_ids: Collection[str], orders: Any
) -> tuple[RaidOrder, ...]:
    """Check a week's raids, given as `RaidOrder`s or as mappings like a plan's."""
    if not isinstance(orders, list | tuple):
        raise InputError(f"illegal order: {quote(orders)} is not a list of raids. Return one.")
    listed = [
        order.model_dump(exclude_defaults=True) if isinstance(order, RaidOrder) else order for order in orders
    ]
    # Those from a file keep their lines, for each fault to name.
    data = Map(orders.origin, raids=orders) if isinstance(orders, Seq) else {"raids": listed}
    raids = read(Plan, data, scenario).raids
    findings: list[Finding] = list(raid_faults(scenario, raids))
    for index, order in enumerate(raids):
        if order.date not in dates:
            message = f"{order.date} is not in this week (A3). Use {dates[0]} to {dates[-1]}."
            findings.append(((index, "date"), message))
        if order.id in used_ids:
            findings.append(((index, "id"), f"{quote(order.id)} was an earlier raid's. Rename it."))
    if findings:
        raise illegal(explain(data, [(("raids", *path), message) for path, message in findings]))
    return raids


def read(model: type[M], data: Any, scenario: AirScenario) -> M:
    try:
        return validate(model, data, scenario.sections)
    except InputError as error:
        raise illegal(error.problems) from None


def illegal(problems: list[Problem]) -> InputError:
    return InputError(Problem(f"illegal order: {problem.message}", problem.origin) for problem in problems)
