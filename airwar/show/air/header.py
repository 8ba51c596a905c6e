"""What is shown of a journal's header."""

import datetime
from functools import cached_property
from typing import Annotated, Any

from msgspec import Meta, Struct

from airwar.core.geo import Projection
from airwar.core.outlines import OutlinedMap
from airwar.core.schema import validate
from airwar.events.air import Count, Latitude, Longitude, Number
from airwar.show.sides import Sides

BRITAIN = Projection(lat=52, lon=0)
"""The centre of a journal that holds no map."""

Reach = Annotated[float, Meta(ge=0, le=1e12)]


class Site(Struct):
    lat: Latitude
    lon: Longitude
    side: str = ""
    kind: str = ""
    role: str = ""
    group: str | None = None


class RadarKind(Struct):
    range_miles_by_height_ft: dict[Any, Reach]


class Radar(Struct, frozen=True):
    stations: dict[str, Site] = {}
    kinds: dict[str, RadarKind] = {}
    range_scale: Reach = 1


class AircraftType(Struct):
    role: str = ""
    bomb_load_kg: Number = 0


class Works(Struct):
    place: str
    makes: str


class Production(Struct, frozen=True):
    works: dict[str, Works] = {}


class BoardGame(Struct):
    radar_line_miles: Reach = 0


class Weather(Struct, frozen=True):
    clock_ahead_hours: Annotated[float, Meta(gt=-23, lt=23)] = 0


class PlannedRaid(Struct):
    date: datetime.date
    time: str
    target: str


class Plan(Struct, frozen=True):
    raids: list[PlannedRaid] = []


class Victory(Struct, frozen=True):
    threshold_opposition: Number | None = None
    """None in a journal from before opposition was judged."""
    days: Count = 0
    opposition_days: Count = 0
    raiding_days: Count = 0
    raiding_total: Count = 0
    raiding_bombers: Count = 0
    threshold_endurance: Number = 0
    most_bombers: Count = 10**9
    unjudged_weather: tuple[str, ...] = ()
    unjudged_miles: Number = 0


class Span(Struct):
    start: datetime.date
    end: datetime.date
    ranges: dict[str, tuple[Number, Number]]


class Usual(Struct, frozen=True):
    scenario: str = ""
    runs: Count = 0
    spans: list[Span] = []


class Scenario(Struct, dict=True):
    name: str
    title: str = ""
    sides: Sides = Sides()
    record: dict[datetime.date, dict[str, Number | str | None]] = {}
    map: dict[str, Any] = {}
    types: dict[str, AircraftType] = {}
    airfields: dict[str, Site] = {}
    places: dict[str, Site] = {}
    radar: Radar = Radar()
    production: Production = Production()
    board_game: BoardGame | None = None
    weather: Weather = Weather()
    plan: Plan = Plan()
    rules: dict[str, Any] = {}
    victory: Victory = Victory()
    usual: Usual = Usual()

    @cached_property
    def chart(self) -> OutlinedMap | None:
        """The map, checked only if it is to be drawn."""
        return validate(OutlinedMap, self.map) if self.map else None

    @cached_property
    def centre(self) -> Projection:
        return (self.chart and self.chart.overlay) or BRITAIN

    @property
    def by_command_of_air(self) -> bool:
        """Whether opposition, fighting strength and endurance give the verdict."""
        return self.victory.threshold_opposition is not None and self.rules.get("a22_victory") != "game"

    @property
    def sites(self) -> dict[str, Site]:
        """Everything that can be bombed."""
        return self.radar.stations | self.places | self.airfields


class Header(Struct):
    scenario: Scenario
    seed: int = 0
    model: str = ""
    drawn: dict[str, Number] = {}
