"""A whole plan from a diary, and that plan as text."""

import math
from collections.abc import Mapping
from pathlib import Path
from typing import Any

from airwar.air.command.plans.allotment import Staff
from airwar.air.command.plans.diary import KnownRaid, Row, read_diary, read_known_raids
from airwar.air.command.plans.effort import effort_of
from airwar.air.command.plans.gazetteer import Gazetteer
from airwar.air.command.plans.outline import Outline
from airwar.air.scenario import AirScenario
from airwar.air.scenario.plan import FORMAT, MAX_RAIDS
from airwar.core.errors import InputError, Origin
from airwar.core.files.located import Map, Seq, located
from airwar.core.files.yamlfile import dump_yaml

_HEADING = """\
# Made by `airwar plan` from a diary. Edit it freely; `airwar check` warns of what can't work.
# `time` is the first take-off. Raids marked `known` follow a recorded raid; the rest follow general rules.
"""


def build(scenario: AirScenario, diary: Path, known_raids: Path | None = None) -> Map:
    """The plan's document. Each day and raid is located at the diary's row that it came from."""
    sites = Gazetteer(scenario)
    entries = read_diary(diary, sites)
    known: dict[object, list[Row[KnownRaid]]] = {}
    for raid in read_known_raids(known_raids, sites, entries) if known_raids else ():
        known.setdefault(raid.facts.date, []).append(raid)
    origin = Origin(str(diary), 1)
    days, raids = Map(origin), Seq(origin)
    for entry, targets, _, line in entries:
        effort = effort_of(scenario, entry, bool(targets))
        day = {
            "weather": entry.weather,
            "activity": effort.activity,
            "sorties": effort.sorties,
            "reconnaissance_sorties": effort.reconnaissance,
            "night_sorties": entry.night_sorties,
            "basis": effort.basis,
        }
        days.put(str(entry.date), located({k: v for k, v in day.items() if v is not None}, line), line)
        outline = Outline(sites, entry.date, effort, targets)
        for order in Staff(outline).write(outline.strikes(known.get(entry.date, ()))):
            raids.put(located(order, line), line)
        if len(raids) > MAX_RAIDS:
            raise InputError(f"the plan passes {MAX_RAIDS:,} raids here. Split the diary.", line)
    plan = Map(origin, format=FORMAT, flown=True, days=days, raids=raids)
    plan.put("start", entries[0].facts.date, entries[0].origin)
    plan.put("end", entries[-1].facts.date, entries[-1].origin)
    return plan


def as_text(plan: Mapping[str, Any], heading: str = _HEADING) -> str:
    """YAML with one day or raid to a line."""
    lines = [f"{key}: {str(plan[key]).lower()}" for key in ("format", "start", "end", "flown")]
    lines += ["", "days:", *(f"  {date}: {_line(day)}" for date, day in plan["days"].items())]
    lines += ["", "raids:" if plan["raids"] else "raids: []"]
    lines += [f"- {_line(raid)}" for raid in plan["raids"]]
    return heading + "\n".join(lines) + "\n"


def _line(entries: Mapping[str, Any]) -> str:
    plain: dict[str, Any] = {k: dict(v) if isinstance(v, Map) else v for k, v in entries.items()}
    return dump_yaml(plain, inline=True, width=math.inf).strip()
