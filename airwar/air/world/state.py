"""The things of which the true state is made: sites, units, flights and raids."""

import math
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass

import simpy

from airwar.air.scenario.forces import AircraftType
from airwar.air.scenario.plan import RaidOrder
from airwar.air.world.handling import Handling
from airwar.air.world.orders import Scramble
from airwar.air.world.route import Track
from airwar.core.pool import Pool
from airwar.core.streams import Stream
from airwar.events.air import Attack, Cause, Duty, Outcome


class Site:
    """Anything that can be bombed. Its damage is read off the time that repairs still need."""

    def __init__(self, name: str, kind: str, point: complex) -> None:
        self.name, self.kind, self.point = name, kind, point
        self.heavy_guns = self.light_guns = 0
        self.repaired_at = 0.0
        self.repair_min = 1.0
        """How long it takes to rebuild from nothing."""
        self.out_until = 0.0
        """For its radar, or its operations room."""
        self.points_lost = 0.0
        self.wrecked_in_week: int | None = None
        """The last two count lasting damage to works, under the game's rule A19."""

    def damage(self, now: float) -> float:
        return (self.repaired_at - now) / self.repair_min if self.repaired_at > now else 0.0


class Field(Site):
    def __init__(
        self, name: str, point: complex, role: str, group: str, sector: str, runway: Pool, bowsers: Pool
    ) -> None:
        super().__init__(name, "airfield", point)
        self.role, self.group, self.sector, self.runway, self.bowsers = role, group, sector, runway, bowsers
        self.quiet = False
        """Beyond the reach of the enemy's fighters, so that a squadron can rest and train there."""
        self.bombed_on: list[int] = []
        self.given_up_until = 0
        """Both are days."""
        self.units: list[Unit] = []
        """Those that fly from here."""
        self.parked: list[Flight] = []
        """Flights that are waiting to take off or being refuelled."""


@dataclass(eq=False, slots=True)
class Unit:
    """A squadron or a group of bombers."""

    name: str
    type: str
    side: str
    defends: bool
    kind: AircraftType
    flies: Handling
    base: Field
    posted: Field
    """Where it is meant to fly from: its base, or a forward field."""
    field: Field
    """Where it does, which is elsewhere while that field is badly bombed."""
    aircraft: int
    crews: int
    full_aircraft: int
    full_crews: int
    """The strength that replacements keep it up to."""
    experience: float
    operational: bool
    novices: list[float]
    """For each of its crews who is not yet operational, the days of training that he still needs."""
    bombs_only: bool = False
    fatigue: float = 0.0
    """Hours flown by each crew, less what rest has mended."""
    hours: float = 0.0
    """Flown by all its aircraft this week."""
    sorties_left: int = 10**6
    """Today."""
    asked_for: int = 0
    """Aircraft that it lacked last night, which can be delivered tonight."""
    left_front: int | None = None
    """The day on which it was last withdrawn."""
    held: int = 0
    """Aircraft in maintenance, or otherwise out of play for the week."""
    busy: int = 0
    """Aircraft between an order and the end of their refuelling. Only a `Flight` changes it."""
    in_reserve: bool = False
    at_readiness: bool = True
    missions_today: int = 0
    crews_lost: int = 0
    """Since it was last rested."""
    patrol: "Flight | None" = None

    @property
    def in_theatre(self) -> bool:
        return self.operational or self.in_reserve

    @property
    def serviceable(self) -> int:
        return self.aircraft - self.held

    @property
    def operational_crews(self) -> int:
        return self.crews - len(self.novices)

    def ready(self) -> int:
        """Aircraft, with crews, that could be ordered off now."""
        flyable = self.aircraft - self.held
        idle = (flyable if flyable < self.crews else self.crews) - self.busy
        return (idle if idle < self.sorties_left else self.sorties_left) if self.operational else 0


class Flight:
    """Some aircraft of one unit, set aside for one mission."""

    # Python 3.11 keeps more than 30 attributes in a dictionary, which is slow.
    __slots__ = (
        "aircraft", "ammunition", "broken", "directed", "down_at", "duty", "engaged", "engaged_until",
        "field", "freshness", "fuel", "harried", "has_bombs", "height", "joins_at", "lands_at", "leaves_at",
        "loose", "novice_share", "number", "order", "point", "queued", "raid", "relay", "rng", "scattered",
        "skill", "spare", "stays_until", "stragglers", "timer", "took_off", "unit", "when_refuelled",
    )  # fmt: skip

    def __init__(
        self, number: int, unit: Unit, aircraft: int, duty: Duty, raid: "Raid | None", rng: Stream
    ) -> None:
        unit.busy += aircraft
        self.number, self.unit, self.aircraft = number, unit, aircraft
        self.duty: Duty = duty
        self.raid, self.rng, self.field = raid, rng, unit.field
        self.has_bombs = duty == "bombers"
        self.fuel = unit.flies.laden_endurance if self.has_bombs else unit.flies.endurance
        """Minutes of cruise: at `point`, or for a flight in a raid, as at `joins_at` less its fights."""
        self.ammunition, self.point, self.height = unit.flies.ammunition, unit.field.point, 0.0
        self.harried = self.broken = self.scattered = self.engaged = False
        self.directed = True
        """Whether its sector's operations room can tell it what it is about to meet."""
        self.novice_share, self.freshness, self.skill, self.took_off = 0.0, 1.0, 1.0, 0.0
        self.engaged_until = 0.0
        self.spare = 0
        """Of a close escort that is in a fight, the aircraft that have stayed with the bombers."""
        self.lands_at, self.down_at, self.queued = unit.field, 0.0, 0.0
        """Where and when its mission ends, and its wait for the bowsers there."""
        self.order: Scramble | None = None
        self.joins_at, self.stays_until, self.leaves_at = 0.0, math.inf, 0.0
        """`stays_until` ends a patrol or a relay's stretch, or is when the weather turns it back."""
        self.relay = self.loose = False
        """The second is of bombers whose formation the weather has broken."""
        self.stragglers: tuple[Cause, ...] = ()
        """What hit each of its aircraft that has fallen behind."""
        self.when_refuelled: Callable[[Unit, int, Field], None] | None = None
        self.timer: simpy.Event | None = None
        """Set for the end of its time with a raid, which others may bring forward."""

    def release(self, aircraft: int) -> None:
        """Some of its aircraft are lost, or have finished their mission."""
        self.aircraft -= aircraft
        self.unit.busy -= aircraft

    @property
    def names(self) -> tuple[int, str | None, str]:
        """How the journal begins an event about it."""
        return self.number, self.raid.id if self.raid else None, self.unit.name


class Raid:
    __slots__ = (
        "attack", "bombers", "bombers_lost", "day", "disorder", "fighter_bombers", "fighters",
        "fighters_gone", "fighters_sent", "first_plotted", "formation", "guns_met", "height_ft", "id",
        "interceptions", "judged", "kills", "laden", "lost", "lost_to_fighters", "lost_to_guns", "melee",
        "night", "on_radar", "opposed_by", "order", "outcome", "reports", "rng", "sighted_by",
        "sighted_until", "takes_off", "target", "track", "tracked", "types_met", "unfinished", "when_met",
    )  # fmt: skip

    def __init__(
        self, id: str, order: RaidOrder, target: Site, attack: Attack, track: Track, rng: Stream, night: bool
    ) -> None:
        self.id, self.order, self.target, self.track, self.night = id, order, target, track, night
        self.attack: Attack = attack
        self.laden, self.height_ft = order.laden, order.height_ft
        self.rng = rng
        """For flying and fighting. Reports have a stream of their own."""
        self.bombers = self.fighters = 0
        """As it set out."""
        self.fighter_bombers = 0
        """Among the bombers."""
        self.outcome: Outcome = "sweep"
        self.formation: list[Flight] = []
        """Its flights that are still with it."""
        self.melee: list[Flight] = []
        """Defending flights that reach it in the same turn of the game."""
        self.unfinished = 0
        """Flights of both sides that have yet to land."""
        self.disorder = 1.0
        """How much easier than usual its aircraft are to hit."""
        self.on_radar = self.tracked = False
        self.sighted_by, self.sighted_until = "", 0.0
        """Till then, a fight or gunfire shows where it is."""
        self.takes_off = self.first_plotted = 0.0
        self.judged = True
        """Whether its weather is fit to judge the defence by."""
        self.fighters_sent = self.reports = self.kills = 0
        self.lost = self.lost_to_fighters = self.lost_to_guns = self.bombers_lost = 0
        self.day = self.fighters_gone = self.opposed_by = 0
        """The last counts the defending fighters sent after it that have engaged."""
        self.interceptions = 0
        """The flights that they flew in."""
        self.types_met: tuple[str, ...] = ()
        self.when_met: Callable[[], None] | None = None
        """Passes on what the pilots have found."""
        self.guns_met: tuple[int, int] | None = None

    def flying(self, duty: Duty) -> list[Flight]:
        return [flight for flight in self.formation if flight.duty == duty and flight.aircraft]


def in_turn(hits: int, sizes: Iterable[int]) -> list[int]:
    """Share out some hits, so that each takes all that it can."""
    shares = []
    for size in sizes:
        shares.append(min(hits, size))
        hits -= shares[-1]
    return shares


def apportion(total: int, weights: Sequence[float]) -> list[int]:
    """Whole shares that add up to `total`, by largest remainder."""
    weights = weights if any(weights) else [1.0] * len(weights)
    whole = math.fsum(weights)
    exact = [total * weight / whole for weight in weights]
    shares = [int(share) for share in exact]
    for index in sorted(range(len(exact)), key=lambda i: shares[i] - exact[i])[: total - sum(shares)]:
        shares[index] += 1
    return shares


def aircraft_in(flights: list[Flight]) -> int:
    total = 0
    for flight in flights:
        total += flight.aircraft
    return total
