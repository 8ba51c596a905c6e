"""The parts of a tactical scenario. Distances are table inches unless the name says hexes."""

from itertools import pairwise
from typing import Annotated, Any, Literal, Self

from pydantic import AfterValidator, Field, PlainSerializer, PlainValidator, field_validator, model_validator

from airwar.core.dice import DiceTable
from airwar.core.errors import quote
from airwar.core.hexes import Hex, hex_name
from airwar.core.hexmap import HexMap, Symbol, read_grid, read_rows, typed_hex
from airwar.core.schema import Amount, AnyCase, Model, Name, Positive, Share, Sourced, ref

MAX_SIDE = 99  # a hex's label has two digits for each of row and column
MAX_REACH_HEXES = 200
TERRAINS = ("clear", "woods", "village", "stream", "river", "ford", "bridge")


def _word(name: str) -> str:
    if not (name.isascii() and name.replace("-", "").replace("_", "").isalnum() and len(name) <= 24):
        mend = "Use up to 24 letters, digits and hyphens."
        raise ValueError(f"{quote(name)} can't be typed in an order. {mend}")
    return name


def _place(value: Any) -> Hex:
    return value if isinstance(value, Hex) else typed_hex(str(value))


Word = Annotated[Name, AfterValidator(_word)]
Place = Annotated[Hex, PlainValidator(_place), PlainSerializer(hex_name, when_used="json")]
Road = Annotated[tuple[Place, ...], Field(min_length=2, max_length=50)]
Side = Annotated[str, ref("side", "sides")]
Face = Annotated[int, Field(ge=1, le=6)]
Hexes = Annotated[int, Field(ge=0, le=MAX_REACH_HEXES)]
Modifier = Annotated[int, Field(ge=-5, le=5)]
Effect = Literal["miss", "disrupt", "destroy"]
Role = Literal["infantry", "observer", "transport", "armoured-car", "tank", "anti-tank", "artillery", "air"]
Stance = Literal["advance", "hold"]


class Map(HexMap):
    legend: dict[Symbol, Annotated[Name, ref("terrain", also=TERRAINS)]]
    heights: str = ""
    """Like `rows`, with each hex's contour as a digit. Left out, the map is flat."""
    roads: Annotated[tuple[Road, ...], Field(max_length=100)] = ()
    """Each road runs straight from one of its hexes to the next."""

    @field_validator("heights")
    @classmethod
    def _digits(cls, heights: str) -> str:
        for place, level in read_grid(heights).items() if heights else ():
            if level not in "0123456789":
                where = f"row {place.r + 1}, column {place.column + 1}"
                raise ValueError(f"{where} holds {quote(level)}. Give a contour from 0 to 9.")
        return heights

    @model_validator(mode="after")
    def _sized(self) -> Self:
        rows, columns = _size(self.rows)
        if max(rows, columns) > MAX_SIDE:
            raise ValueError(f"the map is {rows} by {columns} hexes. Keep each side to {MAX_SIDE}.")
        if self.heights and (size := _size(self.heights)) != (rows, columns):
            mend = f"Make it {rows} by {columns}, like rows."
            raise ValueError(f"heights is {size[0]} by {size[1]} hexes. {mend}")
        return self


def _size(grid: str) -> tuple[int, int]:
    rows = read_rows(grid)
    return len(rows), len(rows[0])


class Cover(Sourced):
    height_ft: Amount
    conceals: bool
    die_modifier: Modifier
    """Against the firer: added on the fire table, and taken from small arms outside woods."""


class Moving(Sourced):
    climb_share: Annotated[float, Field(ge=0.01, le=1)]
    woods_foot_inches: Positive
    stream_foot_moves: Annotated[int, Field(ge=1, le=100)]
    stream_vehicle_moves: Annotated[int, Field(ge=1, le=100)]
    stack_units: Annotated[int, Field(ge=1, le=100)]


class Seeing(Sourced):
    contour_ft: Positive
    eye_ft: Amount
    visibility_inches: Annotated[tuple[Positive, ...], Field(min_length=1, max_length=100)]
    """One for each face of a die."""
    spotting_hexes: dict[Role, Hexes]
    """A role that is not here spots as far as its weapons reach."""


class Firing(Sourced):
    indirect_beyond_share: Share
    scatter_hexes: Hexes
    opportunity_share: Share
    anti_tank_close_share: Share
    anti_tank_close_times: Amount
    anti_tank_on_soft_times: Amount
    explosive_on_armour_hexes: Hexes
    explosive_on_far_armour_times: Amount
    air_on_disrupted_modifier: Modifier
    rallies_on: Face


class FireTable(DiceTable[Positive, Annotated[Effect, AnyCase]]):
    """A column is the least ratio of attack to defence that reads it. Low rolls do most harm."""

    @model_validator(mode="after")
    def _rising(self) -> Self:
        if any(low >= high for low, high in pairwise(self.columns)):
            raise ValueError(f"the columns are {quote(list(self.columns))}. Put them in rising order.")
        return self


class Rules(Model):
    inches_per_hex: Annotated[float, Field(ge=0.1, le=1000)]
    moving: Moving
    seeing: Seeing
    firing: Firing
    cover: dict[Literal["woods", "village"], Cover]
    fire_table: FireTable


class Weapon(Sourced):
    kind: Annotated[Literal["small-arms", "anti-tank", "high-explosive"], AnyCase]
    range_inches: Amount = 0
    attack_points: Amount = 0
    indirect: bool = False
    hits_on: Face | None = None
    woods_range_inches: Amount | None = None
    woods_hits_on: Face | None = None

    @model_validator(mode="after")
    def _complete(self) -> Self:
        if self.kind == "small-arms" and self.hits_on is None:
            raise ValueError("small arms need hits_on, the least die that hits. Add it.")
        if self.kind != "small-arms" and not self.attack_points:
            raise ValueError(f"{self.kind} fire needs attack_points above 0. Add them.")
        if self.indirect and self.kind != "high-explosive":
            raise ValueError(f"{self.kind} fire can't be indirect. Make it high-explosive.")
        return self


class UnitType(Sourced):
    role: Annotated[Role, AnyCase]
    label: Annotated[str, Field(min_length=1, max_length=6)]
    points: Amount
    """What the enemy scores for destroying one."""
    defence_points: Positive = 1
    armoured: bool = False
    move_inches: Amount = 0
    road_move_inches: Amount | None = None
    weapons: Annotated[tuple[Annotated[str, ref("weapon", "weapons")], ...], Field(max_length=8)] = ()

    @property
    def on_foot(self) -> bool:
        return self.role in ("infantry", "observer")

    @property
    def can_ride(self) -> bool:
        return self.on_foot or (self.role in ("anti-tank", "artillery") and not self.armoured)


class Deployed(Model):
    side: Side
    type: Annotated[str, ref("unit type", "types")]
    hex: Place | None = None
    aboard: Annotated[str, ref("unit", "units")] | None = None
    from_turn: Annotated[int, Field(ge=1)] = 1
    """For aircraft: the first turn in which they can strike."""
    watch_hexes: Hexes | None = None
    """The first standing order for opportunity fire: only this close. Left out, at any range."""
    stance: Annotated[Stance, AnyCase] = "advance"
    """The computer player's brief. It binds no person."""


class Objective(Model):
    hex: Place
    points: Amount
    held_by: Side | None = None


class Approach(Model):
    quarter_hexes: Annotated[int, Field(ge=2, le=MAX_SIDE)]
    """The side of a quarter. A large square is two quarters each way."""
