"""What would make a run's journal or tables unreadable, found before it is flown."""

from collections import Counter
from collections.abc import Iterator
from datetime import date

from airwar.air.scenario import AirScenario
from airwar.core.errors import quote
from airwar.core.files.dates import start_fault
from airwar.core.journal import MAX_FLIGHT, MAX_FORESEEN_BYTES
from airwar.core.schema import Finding
from airwar.events.tables import lost_column

# Bytes of journal, measured on quiet days and on days of small raids, sweeps and major attacks.
_UNIT_DAY, _PATROL, _RAID, _RAIDER = 80, 750, 5000, 105


def unwritable(scenario: AirScenario) -> Iterator[Finding]:
    if fault := start_fault(scenario.start):
        yield ("start",), fault
    if (size := journal_bytes(scenario)) > MAX_FORESEEN_BYTES:
        yield (
            ("end",),
            f"these {scenario.days:,} days would write a journal of about {size / 1e6:,.0f} MB. "
            f"The limit is {MAX_FORESEEN_BYTES // 10**6} MB. Run fewer days, raids or patrols.",
        )
    for name, unit in scenario.units.items():
        if min(unit.aircraft, unit.crews) > MAX_FLIGHT:
            yield ("units", name), f"more than {MAX_FLIGHT:,} aircraft with crews. Split the unit."
    owners = {"lost_bombers": "all level bombers", "lost_escorts": "all the attacker's fighters"}
    for name in scenario.types:
        column = lost_column(name)
        if column in owners:
            message = f"{quote(name)} and {owners[column]} would share the column {column}. Rename the type."
            yield ("types", name), message
        owners.setdefault(column, quote(name))


def journal_bytes(scenario: AirScenario) -> float:
    """About how large a run's journal is, unpacked, if the plan is flown."""
    control, units = scenario.control, scenario.units.values()
    patrols = control.patrol_sorties_per_day / max(1, control.patrol_aircraft)
    plan, dates = scenario.plan, scenario.dates
    strength, written = sum(unit.aircraft for unit in units), Counter[date | None]()
    for raid in plan.raids:
        written[raid.date] += _RAID + min(raid.aircraft, strength) * _RAIDER
    daily = len(units) * _UNIT_DAY + min(patrols, 24 * len(units)) * _PATROL
    return scenario.days * daily + sum(written[plan.written_on(when)] for when in dates)
