"""Time, fuel and bases (A2, A9 and A10)."""

import math

from airwar.air.scenario import AirScenario
from airwar.air.scenario.plan import RaidOrder
from airwar.air.scenario.settings import Fuel
from airwar.air.world.route import Track
from airwar.air.world.state import Field, Flight
from airwar.core.clock import Clock, TurnClock


class Scale:
    """A2. Time is continuous, so a wait that changes nothing can be left out."""

    skips_idle_waits = True
    fights_past_limit = False
    meets_divers_at_take_off = False

    def __init__(self, turn_min: float = 0.0) -> None:
        self.turn_min = turn_min

    def new_clock(self) -> Clock:
        return Clock()

    def last_in_formation(self, limit: float, track: Track, clock: Clock) -> float:
        """When a flight that could stay until `limit` leaves its raid."""
        return track.disperses if track.disperses < limit else limit


class GameScale(Scale):
    """Everything falls on a turn, so every wait counts: it settles who goes first."""

    skips_idle_waits = False
    fights_past_limit = True
    meets_divers_at_take_off = True

    def new_clock(self) -> Clock:
        return TurnClock(self.turn_min)

    def last_in_formation(self, limit: float, track: Track, clock: Clock) -> float:
        """On the last turn that is still safe. No raid disperses before its attack."""
        home = max(track.disperses, clock.on_turn(track.turns_back))
        return math.floor(min(limit, home) / self.turn_min + 1e-9) * self.turn_min


class FuelRule:
    """A9. A fight is flown at full throttle, and a pilot who runs dry over his own ground may get down."""

    force_lands = True

    def __init__(self, scenario: AirScenario) -> None:
        self.scenario, self.rates = scenario, scenario.fuel

    def minutes_needed_to_fight(self, order: RaidOrder) -> float | None:
        """What a raid's fighters must have in hand to accept a fight; None if they accept any."""
        return None

    def fight(self, flight: Flight, minutes: float, spare_fuel: float, share: float) -> float:
        """Burn a fight's fuel, and say how long it lasts.

        Breaking off at the limit eats into the reserve, but only for the `share` of the flight that is in it.
        """
        affordable = max(0.0, spare_fuel) / self.rates.combat_burn
        if minutes > affordable:
            break_off = flight.rng.exponential(self.scenario.combat.break_off_min)
            minutes = min(minutes, affordable + share * break_off)
        flight.fuel -= minutes * self.rates.combat_burn
        return minutes

    def leaves_at(self, flight: Flight, now: float) -> float:
        """When a flight that can't go on after its present fight drops out of its raid."""
        return now


class GameFuelRule(FuelRule):
    """A turn aloft is a turn aloft, whatever is done in it."""

    force_lands = False

    def __init__(self, scenario: AirScenario) -> None:
        self.scenario = scenario
        self.rates = Fuel(climb_burn=1, weave_burn=1, combat_burn=1, reserve_min=0, spread_min=0)

    def minutes_needed_to_fight(self, order: RaidOrder) -> float | None:
        return None if order.press_on else self.scenario.game_tables.turn_min

    def fight(self, flight: Flight, minutes: float, spare_fuel: float, share: float) -> float:
        return minutes

    def leaves_at(self, flight: Flight, now: float) -> float:
        return flight.engaged_until


class Basing:
    """A10. Any field will refuel a fighter."""

    def out_for_week(self, field: Field) -> bool:
        return False


class GameBasing(Basing):
    def out_for_week(self, field: Field) -> bool:
        return field.role == "bomber"
