"""The checked, frozen scenario of an air campaign."""

import math
from datetime import date, timedelta
from typing import Annotated, Any, Literal, Self

from pydantic import model_validator

from airwar.air.scenario import settings
from airwar.air.scenario.diary import DiaryRules
from airwar.air.scenario.forces import AircraftType, Delivery, Move, Unit
from airwar.air.scenario.offensive import Offensive
from airwar.air.scenario.places import Airfield, Place
from airwar.air.scenario.plan import Plan
from airwar.air.scenario.rules import BoardGame, Rules
from airwar.air.scenario.sides import Sides
from airwar.core.outlines import OutlinedMap
from airwar.core.scenario import Scenario, Search
from airwar.core.schema import AnyCase, Date, Name


class AirScenario(Scenario):
    kind: Literal["air"]
    players: dict[str, Annotated[Name, AnyCase]] = {}
    start: Date
    end: Date
    sides: Sides = Sides.model_validate({})
    rules: Rules = Rules()
    map: OutlinedMap
    airfields: dict[Name, Airfield]
    places: dict[Name, Place] = {}
    types: dict[Name, AircraftType]
    units: dict[Name, Unit]
    moves: dict[Name, Move] = {}
    deliveries: dict[Name, Delivery] = {}
    plan: Plan = Plan()
    diary_rules: DiaryRules | None = None
    fuel: settings.Fuel
    flying: settings.Flying
    ground: settings.Ground
    radar: settings.Radar
    control: settings.Control
    combat: settings.Combat
    crews: settings.Crews
    guns: settings.Guns
    bombing: settings.Bombing
    production: settings.Production
    maintenance: settings.Maintenance
    weather: settings.Weather
    background: settings.Background
    victory: settings.Victory
    board_game: BoardGame | None = None
    offensive: Offensive = Offensive()
    search: dict[Literal["defender", "attacker"], Search] = {}

    @model_validator(mode="after")
    def _one_group(self) -> Self:
        """A small defence need name no group, and its fields need not name the only one."""
        own = {name: field for name, field in self.airfields.items() if self.defends(field)}
        bases = {name: field for name, field in own.items() if field.role in ("sector", "fighter")}
        rooms = [name for name, place in self.places.items() if place.kind == "headquarters"]
        rooms += [name for name, field in bases.items() if field.role == "sector"]
        groups = self.control.groups
        if rooms and not groups:
            named = next((field.group for field in bases.values() if field.group), "1")
            groups = {named: settings.Group(headquarters=rooms[0])}
        if len(groups) != 1:
            return self
        (only,) = groups
        joined = {name: f.model_copy(update={"group": f.group or only}) for name, f in bases.items()}
        control = self.control.model_copy(update={"groups": groups})
        return self.model_copy(update={"airfields": self.airfields | joined, "control": control})

    @property
    def days(self) -> int:
        return (self.end - self.start).days + 1

    @property
    def dates(self) -> list[date]:
        return [self.start + timedelta(day) for day in range(self.days)]

    @property
    def weeks(self) -> int:
        """A single day left over belongs to the week before it (A1)."""
        return max(1, (self.days + 5) // 7)

    def week_of(self, day: date) -> int:
        return min(self.weeks, (day - self.start).days // 7 + 1)

    def days_of(self, week: int) -> range:
        """Counted from 0."""
        return range(7 * (week - 1), self.days if week == self.weeks else 7 * week)

    def moves_between(self, first: date, last: date) -> list[tuple[str, Move]]:
        """Each with its label, in the order in which they take effect: by date, and then by label."""
        due = [(move.date, label) for label, move in self.moves.items() if first <= move.date <= last]
        return [(label, self.moves[label]) for _, label in sorted(due)]

    def postings_on(self, day: date) -> dict[str, tuple[str, str, bool]]:
        """Each unit's base, the field that it flies from and whether it is in action, by the dated moves."""
        joins = {name: unit.operational_from or date.min for name, unit in self.units.items()}
        posted = {n: (u.base, u.stages_through or u.base, joins[n] <= day) for n, u in self.units.items()}
        for _, move in self.moves_between(date.min, day):
            for name in move.units:
                joined_since = max(move.date, self.start) < joins[name] <= day
                posted[name] = *move.posting(posted[name][0]), joined_since or not move.withdrawn
        return posted

    def supply(self, week: int) -> float:
        """The sorties that the attacker's raids may fly in it. A short week has a whole one's stocks."""
        weekly = self.production.attacker_sorties_per_week
        return math.inf if weekly is None else weekly * max(1, len(self.days_of(week)) / 7)

    @property
    def game_tables(self) -> BoardGame:
        """For a rule of the game's column, which no scenario without them may choose."""
        assert self.board_game is not None
        return self.board_game

    @property
    def sections(self) -> dict[str, Any]:
        """Where the names in an order or a saved game are looked up."""
        return {**vars(self), "radar": vars(self.radar)}

    def defends(self, owned: AircraftType | Airfield) -> bool:
        return owned.side == self.sides.defender.name

    def kind_of(self, site: str) -> str:
        if site in self.airfields:
            return "airfield"
        return self.places[site].kind if site in self.places else "radar"
