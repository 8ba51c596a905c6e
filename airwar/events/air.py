"""Each event of the air journal. docs/reference/journal.md says what the fields mean.

A new field needs a default, so that stored journals still open.
"""

import datetime
from collections.abc import Iterable, Iterator
from typing import Annotated, Any, Literal, get_args, get_origin

import msgspec
from msgspec import UNSET, Meta, Struct, UnsetType

from airwar.core.journal import MAX_FLIGHT, Event

DAY = 24 * 60
MAX_DAYS = 10_000

Time = Annotated[float, Meta(ge=-DAY, le=MAX_DAYS * DAY)]
Number = Annotated[float, Meta(ge=-1e12, le=1e12)]
Whole = Annotated[int, Meta(ge=-(10**12), le=10**12)]
Count = Annotated[int, Meta(ge=0, le=10**9)]
Aircraft = Annotated[int, Meta(ge=0, le=MAX_FLIGHT)]
Latitude = Annotated[float, Meta(ge=-90, le=90)]
Longitude = Annotated[float, Meta(ge=-180, le=180)]
Counts = dict[str, Whole]

Duty = Literal["bombers", "escort", "free_hunt", "intercept", "patrol"]
Phase = Literal["form_up", "raid", "intercept", "patrol", "search", "fight", "home"]
Attack = Literal["level", "dive", "low", "sweep"]
Outcome = Literal["bombed", "turned_back", "wiped_out", "feint", "sweep", "not_flown"]
Cause = Literal[
    "fighter",
    "return_fire",
    "guns",
    "fuel",
    "accident",
    "bombing",
    "reconnaissance",
    "night",
    "off_operations",
    "written_off",
]
Change = Literal["joined", "scattered", "straggling", "shadowing", "drawn_off"]
Measure = Literal["opposition", "strength", "endurance"]
Fate = Literal["killed", "wounded", "captured", "saved"]


class SideNames(Struct, frozen=True):
    defender: str = "raf"
    attacker: str = "luftwaffe"

    @property
    def losses(self) -> tuple[str, str, str]:
        """The columns for the defender's losses in the air and on the ground, and for the attacker's."""
        return f"{self.defender}_losses", f"{self.defender}_ground_losses", f"{self.attacker}_losses"

    def column_of(self, loss: "Loss") -> str:
        """As the record counts: the defender's fighters destroyed on the ground stand apart."""
        apart = loss.on_ground and loss.side == self.defender
        return f"{loss.side}_ground_losses" if apart else f"{loss.side}_losses"


class Record(Struct, tag_field="kind", kw_only=True, gc=False):
    t: Time = 0.0


class OfRaid(Record):
    raid: str


class OfFlight(Record):
    flight: Count
    raid: str | None
    unit: str


class AircraftType(Struct):
    side: str
    role: str


class Begin(Record, tag="begin", omit_defaults=True):
    start: datetime.date
    days: Annotated[int, Meta(ge=1, le=MAX_DAYS)]
    defender: str
    attacker: str
    """Their commanders."""
    types: dict[str, AircraftType]
    sides: SideNames | None = None
    """Left out when they are the usual ones."""


class Orders(Record, tag="orders"):
    side: str
    week: Count
    raids: list[dict[str, Any]] | UnsetType = UNSET
    gun_policy: str | UnsetType | None = UNSET
    guns: dict[str, Any] | UnsetType | None = UNSET
    works: dict[str, str] | UnsetType = UNSET
    moves: dict[str, str] | UnsetType = UNSET


class Battery(Struct, array_like=True):
    heavy: Count
    light: Count


class GunsPlaced(Record, tag="guns_placed"):
    week: Count
    sites: dict[str, Battery]


class Day(Record, tag="day"):
    date: datetime.date
    week: Count
    weather: str
    dawn: Time
    dusk: Time
    planned_sorties: Count | None


class Transfer(Record, tag="transfer"):
    unit: str
    base: str
    stages_through: str | None
    operational: bool
    reason: str


class Maintenance(Record, tag="maintenance"):
    week: Count
    held: Counts


class Strength(Record, tag="strength"):
    defender_serviceable: Whole
    defender_ready: Whole
    attacker_serviceable: Whole
    defender_pilots: Whole
    engines: Whole
    works_standing: Count
    defender_operational_pilots: Whole | None = None
    defender_stores: Whole | None = None
    attacker_crews: Whole | None = None


class UnitReturn(Struct, array_like=True):
    unit: str
    side: str
    type: str
    base: str
    aircraft: Count
    serviceable: Count
    crews: Count
    operational: bool


class Units(Record, tag="units"):
    units: list[UnitReturn]


class RaidOrdered(OfRaid, tag="raid", omit_defaults=True):
    date: datetime.date
    time: str
    target: str
    attack: Attack
    feint: bool
    height_ft: Count
    bombers: Count
    fighters: Count
    rendezvous: str | None
    departs: Time | None
    speed_mph: Count | None
    purpose: str = ""
    fighter_bombers: Count = 0
    """Those of `bombers` that are fighters."""
    strafes: bool = False


class Short(OfRaid, tag="short"):
    wanted: str
    asked: Count
    flying: Count
    reason: str = ""


class Takeoff(Record, tag="takeoff"):
    flight: Count
    raid: str | None
    side: str
    unit: str
    type: str
    aircraft: Aircraft
    duty: Duty
    field: str
    night: bool


class Corner(Struct, array_like=True, gc=False):
    t: Time
    lat: Latitude
    lon: Longitude
    height_ft: Whole
    fuel: Number


class Move(Record, tag="move"):
    flight: Count
    phase: Phase
    aircraft: Aircraft
    path: Annotated[list[Corner], Meta(min_length=1)]


class Plotted(OfRaid, tag="plot"):
    plot: Count
    source: str
    seen: Time
    group: str
    lat: Latitude
    lon: Longitude
    place: str
    strength: Count
    height_ft: Count
    heading_deg: Count
    speed_mph: Count


class Unreported(OfRaid, tag="unreported"):
    source: str
    reason: str


class PlotEnded(OfRaid, tag="plot_ended"):
    plot: Count


class ScrambleOrder(Struct):
    unit: str
    aircraft: Count
    from_patrol: Any
    rally: Any
    inland_miles: Number
    prefer: list[Any]


class Scrambled(OfRaid, tag="scramble", omit_defaults=True):
    plot: Count
    report: Count
    orders: list[ScrambleOrder]
    stop: list[Count] | None = None
    """Of a person's orders: the plot and report that stopped the game for them."""


class PatrolDiverted(OfFlight, tag="diverted_patrol"):
    aircraft: Count


class Miss(OfFlight, tag="miss"):
    reason: str
    lat: Latitude
    lon: Longitude
    place: str


class Manoeuvre(OfFlight, tag="manoeuvre"):
    side: str
    what: Change
    aircraft: Aircraft
    lat: Latitude
    lon: Longitude
    place: str


class Fight(OfRaid, tag="fight"):
    flight: Count
    unit: str
    enemy_flight: Count
    enemy_unit: str
    enemy_type: str
    against: Duty
    defender: Count
    attacker: Count
    """Their aircraft engaged."""
    height: str | None
    surprise: str | None
    lat: Latitude
    lon: Longitude
    place: str
    held_up: Count = 0
    """The defending flight's aircraft that an earlier dogfight kept from this one."""


class LossesChosen(OfRaid, tag="losses_chosen"):
    flights: list[Count]
    aircraft: Count
    lost: list[Count]


class GunsFired(OfRaid, tag="guns"):
    site: str
    heavy: Count
    light: Count
    hits: Count
    lat: Latitude
    lon: Longitude
    place: str


class Bombs(OfRaid, tag="bombs"):
    site: str
    attack: Attack
    aircraft: Count
    tonnes: Number
    tonnes_on_target: Number
    damage: Number
    lat: Latitude
    lon: Longitude
    place: str


class SiteChanged(Record, tag="site"):
    site: str
    raid: str | None
    state: Literal["out", "working", "repaired", "wrecked"]


class Loss(Record, tag="loss"):
    raid: str | None
    flight: Count | None
    side: str
    unit: str
    type: str
    cause: Cause
    crew: Fate | None
    on_ground: bool
    over: str
    lat: Latitude
    lon: Longitude
    place: str


class Damaged(Record, tag="damaged"):
    raid: str | None
    flight: Count
    side: str
    unit: str
    type: str
    cause: Cause
    aircraft: Count
    wounded: Count = 0


class Jettison(OfFlight, tag="jettison"):
    pass


class Abort(Record, tag="abort"):
    flight: Count | None
    raid: str | None
    unit: str | None
    side: str
    code: str
    reason: str


class Divert(OfFlight, tag="divert"):
    field: str
    reason: str


class Land(OfFlight, tag="land"):
    side: str
    field: str
    aircraft: Aircraft
    fuel: Number
    queued_min: Number


class Refuelled(OfFlight, tag="refuelled"):
    field: str
    queued_min: Number


class RaidOver(OfRaid, tag="raid_over"):
    outcome: Outcome
    claims: Count
    daylight_bombers: Count = 0
    opposed_by: Count = 0
    interceptions: Count = 0


class Background(Record, tag="background", omit_defaults=True):
    reconnaissance_sorties: Count
    night_sorties: Count
    night_tonnes: dict[str, Number] = {}
    """On target, by site."""


class Industry(Record, tag="industry"):
    built: Counts
    repaired: Counts
    issued: Counts
    trained: Counts
    recovered: Counts
    engines_built: Count
    engines: Count


class Ledger(Record, tag="ledger"):
    aircraft: Counts
    crews: Counts


class Judged(Record, tag="judged"):
    in_force: list[bool]
    opposition: list[Number | None]


class Verdict(Record, tag="verdict", omit_defaults=True):
    winner: str
    verdict: str
    margin: Whole | Number
    sustained_low: Whole | None = None
    threshold: Whole | None = None
    lowest_strength: Whole | None = None
    decided_by: Measure | None = None
    decided_on: datetime.date | None = None
    lowest_opposition: Number | None = None
    lowest_endurance: Number | None = None
    headroom: Number | None = None


KINDS: dict[object, type[Record]] = {
    kind.__struct_config__.tag: kind
    for base in (Record, OfRaid, OfFlight)
    for kind in base.__subclasses__()
    if kind not in (OfRaid, OfFlight)
}
_BY_SIDE: tuple[type[Record], ...] = (Begin, Strength, Fight)
"""In the file, their `defender` and `attacker` fields go by the sides' own names."""


def time_of_day(t: float) -> str:
    hours, minutes = divmod(int(t % DAY), 60)
    return f"{hours:02}:{minutes:02}"


def raid_of(event: Record) -> str | None:
    return name if isinstance(name := getattr(event, "raid", None), str) else None


def first_of_week(records: list[Record], week: int) -> int:
    """Where in the list a week begins; past the end if it has not."""
    return next((n for n, e in enumerate(records) if type(e) is Day and e.week >= week), len(records))


def keys_of(kind: type[Record], sides: SideNames) -> dict[str, str]:
    """Each field's name in the file."""
    names = {"defender": sides.defender, "attacker": sides.attacker}
    parts = {field: field.partition("_") for field in ("kind", *kind.__struct_fields__)}
    return {field: names.get(first, first) + joint + rest for field, (first, joint, rest) in parts.items()}


def written(records: Iterable[Record], sides: SideNames) -> Iterator[Event]:
    keys = {kind: keys_of(kind, sides) for kind in _BY_SIDE}
    for record in records:
        event = {"t": record.t, **msgspec.to_builtins(record)}
        names = keys.get(type(record))
        yield {names[field]: value for field, value in event.items()} if names else event


class Reader:
    """Makes records of the events of the journal that starts with `begin`."""

    def __init__(self, begin: Event) -> None:
        self.sides = msgspec.convert(begin.get("sides") or {}, SideNames)
        self._keys = {kind: keys_of(kind, self.sides) for kind in _BY_SIDE}

    def read(self, event: Event) -> Record | None:
        """None for a kind that we don't know. A damaged event raises `msgspec.ValidationError`."""
        if not (kind := KINDS.get(event.get("kind"))):
            return None
        if kind in self._keys:
            event = {field: event[key] for field, key in self._keys[kind].items() if key in event}
        try:
            return msgspec.convert(event, kind)
        except msgspec.ValidationError:  # later rules may have new codes, such as a cause of loss
            codes = {
                field.name: get_args(option)[0]
                for field in msgspec.structs.fields(kind)
                for option in (field.type, *get_args(field.type))
                if get_origin(option) is Literal and isinstance(event.get(field.name), str)
            }
            record = msgspec.convert(event | codes, kind)  # the rest must be sound
            return msgspec.structs.replace(record, **{name: event[name] for name in codes})


def read(events: list[Event]) -> list[Record]:
    reader = Reader(events[0] if events else {})
    return [record for event in events if (record := reader.read(event))]
