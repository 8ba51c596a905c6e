"""The attacker's raid plans: read from a file, built from a diary, and checked for what can't work."""

from collections.abc import Collection
from datetime import date
from pathlib import Path
from typing import Any

from airwar.air.command.plans.advice import warnings
from airwar.air.command.plans.planner import as_text, build
from airwar.air.scenario import AirScenario
from airwar.air.scenario.plan import FORMAT, Plan
from airwar.core.errors import InputError, Origin, Problem
from airwar.core.files.dates import parse_date
from airwar.core.files.located import Map, Seq
from airwar.core.files.table import SUFFIXES
from airwar.core.loader import Reader, check_format
from airwar.core.schema import explain, validate

__all__ = ["advise", "as_text", "build", "in_command", "use_diary", "use_plan", "warnings"]


def advise(scenario: AirScenario, plan: Map) -> list[Problem]:
    """The warnings of a plan that `build` has made, each at its row of the diary."""
    checked, data = validate(Plan, plan, check_names=False), Map(plan.origin, plan=plan)
    planned = scenario.model_copy(update={"plan": checked, "start": checked.start, "end": checked.end})
    return explain(data, [finding for finding in planned.warnings() if finding[0][0] == "plan"])


def use_diary(data: Map, scenario: AirScenario, path: Path) -> None:
    """Put a diary's plan into a scenario's document, which then runs from its first date to its last."""
    plan = build(scenario, path)
    data.put("plan", plan, plan.origin)
    for key in ("start", "end"):
        data.put(key, plan[key], plan.origins[key])


def use_plan(data: Map, reader: Reader, path: Path) -> None:
    """Put a plan into a scenario's document.

    The dates are the plan's own; or else the scenario's, if every raid falls within them; or else the raids'.
    """
    origin = Origin(str(path), 1)
    if path.suffix.lower() in SUFFIXES:
        raise InputError("a plan is a YAML file. If this is a diary, give it with --diary.", origin)
    plan = _as_plan(reader.document(path, Plan | AirScenario), origin)
    check_format(plan, FORMAT)
    data.put("plan", plan, origin)
    raids = plan["raids"] if isinstance(plan.get("raids"), Seq) else []
    dated = [(day, raid.origins["date"]) for raid in raids if (day := _date(raid, "date"))]
    start, end = _date(data, "start"), _date(data, "end")
    own = {key: (day, plan.origins[key]) for key in ("start", "end") if (day := _date(plan, key))}
    dated += own.values()
    if start and end and not all(start <= day <= end for day, _ in dated):
        for key, extreme in (("start", min), ("end", max)):
            data.put(key, *extreme(dated, key=lambda pair: pair[0]))
    for key, given in own.items():
        data.put(key, *given)


def in_command(scenario: AirScenario, set_keys: Collection[str]) -> AirScenario:
    """A plan that was asked for is flown, in place of the scenario's commander, unless one was set too."""
    side = scenario.sides.attacker.name
    if side not in scenario.players or {"players", f"players.{side}"} & set(set_keys):
        return scenario
    return scenario.model_copy(update={"players": scenario.players | {side: "plan"}})


def _as_plan(document: Any, origin: Origin) -> Map:
    """A plan may also be a bare list of raids, or stand under `plan:` as it does in a scenario."""
    if isinstance(document, Map) and list(document) == ["plan"]:
        document = document["plan"]
    if isinstance(document, Map):
        return document
    if not isinstance(document, Seq):
        raise InputError("a plan lists its raids under 'raids:'. Start one with 'airwar plan'.", origin)
    return Map(origin, raids=document)


def _date(entries: Any, key: str) -> date | None:
    """A bad date is passed over here, since the schema reports it with all the other errors."""
    try:
        return parse_date(str(entries[key])) if isinstance(entries, Map) and key in entries else None
    except ValueError:
        return None
