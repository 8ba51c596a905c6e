"""Everything that stands on the map and can be bombed."""

from typing import Annotated, Literal

from airwar.air.scenario.names import AirfieldName, PlaceName, Side
from airwar.core.geo import Latitude, Longitude
from airwar.core.schema import AnyCase, Name, Size, Sourced, ref


class Position(Sourced):
    lat: Latitude
    lon: Longitude


class Airfield(Position):
    side: Side
    role: Annotated[Literal["sector", "fighter", "bomber", "other"], AnyCase]
    """Sector stations and fighter fields are fighter bases; `other` belongs to another command."""
    group: Name | None = None
    """The defender's group, or the attacker's air fleet."""
    sector: AirfieldName | None = None
    refuels_aircraft: Size
    """How many it can refuel at once."""


class Station(Position):
    kind: Annotated[Name, ref("kind", "radar.kinds")]
    reports_to: PlaceName


class Place(Position):
    kind: Annotated[Literal["port", "works", "city", "convoy", "headquarters", "landmark"], AnyCase]
