"""A played game at a week's end, as explicit state, so that it opens even after the rules change."""

from collections import Counter, deque
from collections.abc import Iterator
from typing import Annotated, Any

from pydantic import BeforeValidator, Field

from airwar.air.campaign.engine import Engine
from airwar.air.campaign.stops import Week
from airwar.air.scenario import AirScenario
from airwar.air.scenario.names import AirfieldName, PlaceName, Side, SiteName, TypeName, UnitName
from airwar.air.world import DAY
from airwar.air.world.views import RaidReport
from airwar.core.saved import Saved
from airwar.core.schema import Amount, Count, Finding, Model, Name

FORMAT = 2
Minutes = Annotated[float, Field(ge=0)]


class UnitState(Model):
    base: AirfieldName
    field: AirfieldName
    aircraft: Count
    crews: Count
    experience: Annotated[Amount, Field(gt=0)]
    operational: bool
    held: Count
    crews_lost: Count
    posted: AirfieldName | None = None
    novices: tuple[Amount, ...] = ()
    fatigue: Amount = 0.0
    hours: Amount = 0.0
    asked_for: int = 0
    left_front: Count | None = None
    full_aircraft: Count | None = None
    full_crews: Count | None = None
    in_reserve: bool = False


class SiteState(Model):
    heavy_guns: Count = 0
    light_guns: Count = 0
    repaired_at: Minutes = 0.0
    repair_min: Annotated[float, Field(gt=0)] = 1.0
    out_until: Minutes = 0.0
    points_lost: Amount = 0.0
    wrecked_in_week: Count | None = None


class FieldState(Model):
    bombed_on: tuple[Count, ...]
    given_up_until: Count


def _with_purpose(report: Any) -> Any:
    """Release 0.1.0 had no such field, and kept the purpose at the end of the raid's id."""
    short = isinstance(report, list) and len(report) == RaidReport._fields.index("purpose")
    return [*report, str(report[0]).rpartition("-")[2]] if short else report


class State(Model):
    """Nothing is in the air or being refuelled, since the week has ended (A1)."""

    weeks_flown: Count
    now_min: Minutes
    flights: Count
    plots: Count
    units: dict[UnitName, UnitState]
    sites: dict[SiteName, SiteState]
    works: dict[Name, PlaceName]
    knocked_out: tuple[SiteName, ...]
    cratered: tuple[AirfieldName, ...]
    guns_commanded: bool
    bombed: dict[SiteName, Count]
    engines: Count
    stores: dict[TypeName, Count]
    spare_crews: dict[TypeName, Count]
    in_repair: dict[Side, tuple[tuple[Count, TypeName], ...]]
    in_hospital: tuple[tuple[Count, TypeName], ...]
    unfinished: dict[str, Amount]
    strengths: tuple[Count, ...]
    reports: tuple[Annotated[RaidReport, BeforeValidator(_with_purpose)], ...]
    fields: dict[AirfieldName, FieldState] = {}
    recruits: dict[TypeName, Count] = {}
    novices_in_hospital: tuple[tuple[Count, TypeName], ...] = ()
    endurances: tuple[Amount, ...] = ()
    bombers: dict[Count, Count] = {}
    opposed_by: dict[Count, Count] = {}
    last_met: tuple[TypeName, ...] = ()


class SavedGame(Saved):
    side: Name
    opponent: Name
    """A built-in commander. Any other has to be named again, as no file may name code."""
    doctrine: Name
    losses: tuple[Name, ...] = ()
    ask_losses: bool = False
    week: Week | None = None
    """The week after `state`, if it has been begun."""

    def document(self) -> dict[str, Any]:
        """In format 1, if that can hold it."""
        document = super().document()
        if not (self.losses or self.ask_losses or self.week):
            later = ("losses", "ask_losses", "week")
            return {key: value for key, value in document.items() if key not in later} | {"format": 1}
        week = self.week and self.week.model_dump(mode="json", exclude_defaults=True)
        return document | {"format": FORMAT, "week": week}


def state_of(engine: Engine, weeks_flown: int) -> State:
    reserves, untouched = engine.reserves, SiteState()
    sites = {n: SiteState.model_validate(s, from_attributes=True) for n, s in engine.sites.named.items()}
    bombed = [field for field in engine.sites.fields.values() if field.bombed_on]
    return State(
        weeks_flown=weeks_flown,
        now_min=engine.clock.now,
        flights=engine.forces.flights,
        plots=engine.room.picture.seen,
        units={
            name: UnitState(
                **{key: getattr(unit, key) for key in UnitState.model_fields}
                | {"base": unit.base.name, "field": unit.field.name, "posted": unit.posted.name}
            )
            for name, unit in engine.forces.units.items()
        },
        sites={name: site for name, site in sites.items() if site != untouched},
        works=engine.sites.works,
        knocked_out=tuple(sorted(engine.sites.knocked_out)),
        cratered=tuple(sorted(engine.sites.cratered)),
        guns_commanded=engine.sites.guns_commanded,
        bombed=engine.sites.bombed,
        engines=reserves.engines,
        stores=reserves.aircraft,
        spare_crews=reserves.crews,
        in_repair={side: tuple(queue) for side, queue in reserves.in_repair.items()},
        in_hospital=tuple(reserves.in_hospital),
        unfinished=reserves.unfinished,
        strengths=tuple(engine.victory.strengths),
        reports=tuple(engine.book.reports),
        fields={field.name: FieldState.model_validate(field, from_attributes=True) for field in bombed},
        recruits=reserves.recruits,
        novices_in_hospital=tuple(reserves.novices_in_hospital),
        endurances=tuple(engine.victory.endurances),
        bombers=engine.book.bombers,
        opposed_by=engine.book.opposed_by,
        last_met=engine.room.table.last_met,
    )


def contradictions(state: State, scenario: AirScenario) -> Iterator[Finding]:
    mend = "Use the file as airwar wrote it."
    if state.weeks_flown >= scenario.weeks or state.now_min > (7 * state.weeks_flown + 7) * DAY:
        yield ("state", "weeks_flown"), f"it has no week left to fly, or the clock is past it. {mend}"
    if state.units.keys() != scenario.units.keys() or state.works.keys() != scenario.production.works.keys():
        yield ("state",), f"its units or works are not the scenario's. {mend}"


def restore(engine: Engine, state: State) -> None:
    """Put a new engine into a saved state."""
    engine.clock.run_through(state.now_min)
    for field in engine.sites.fields.values():
        field.units.clear()
    for name, unit in engine.forces.units.items():
        kept, fields = state.units[name], engine.sites.fields
        named = {"base": kept.base, "field": kept.field, "posted": kept.posted or kept.field}
        places = {key: fields[field] for key, field in named.items()}
        for key, value in (dict(kept) | places | {"novices": list(kept.novices[: kept.crews])}).items():
            if value is not None:
                setattr(unit, key, value)
        unit.field.units.append(unit)
    engine.sites.knocked_out, engine.sites.cratered = frozenset(state.knocked_out), set(state.cratered)
    for name, saved in state.sites.items():
        site = engine.sites.named[name]
        for key, value in saved:
            setattr(site, key, value)
        if site.repaired_at > state.now_min:
            engine.bombing.repair(site)
        if name in engine.sites.knocked_out:
            engine.clock.process(engine.bombing.restore(site))
    engine.room.picture.seen, engine.room.table.last_met = state.plots, state.last_met
    engine.sites.works, engine.sites.guns_commanded = dict(state.works), state.guns_commanded
    engine.sites.bombed, engine.victory.strengths = Counter(state.bombed), [*state.strengths]
    engine.forces.flights, engine.book.reports = state.flights, [*state.reports]
    reserves = engine.reserves
    reserves.engines, reserves.unfinished = state.engines, dict(state.unfinished)
    reserves.aircraft, reserves.crews = Counter(state.stores), Counter(state.spare_crews)
    reserves.in_repair |= {side: deque(queue) for side, queue in state.in_repair.items()}
    reserves.in_hospital = deque(state.in_hospital)
    reserves.novices_in_hospital = deque(state.novices_in_hospital)
    reserves.recruits = Counter(state.recruits)
    engine.book.bombers, engine.book.opposed_by = Counter(state.bombers), Counter(state.opposed_by)
    # Release 0.1.0 kept no such figure, so its days count as days at full strength.
    engine.victory.endurances = [*state.endurances, *[1.0] * len(state.strengths)][: len(state.strengths)]
    for name, worn in state.fields.items():
        field = engine.sites.fields[name]
        field.bombed_on, field.given_up_until = list(worn.bombed_on), worn.given_up_until
