"""The rules on which the 1968 game and history differ, and the game's own tables."""

from typing import Annotated, Literal

from pydantic import Field

from airwar.core.dice import DiceTable
from airwar.core.geo import Latitude
from airwar.core.schema import Amount, AnyCase, Count, Model, Positive, Share, Size

Column = Annotated[Literal["history", "game"], AnyCase]


class Rules(Model):
    """A rule that is the same in both columns has no switch."""

    a1_length: Column = "history"
    a2_scale: Column = "history"
    a3_orders: Column = "history"
    a4_radar: Column = "history"
    a7_height: Column = "history"
    a9_fuel: Column = "history"
    a10_bases: Column = "history"
    a11_refuelling: Column = "history"
    a12_bombers: Column = "history"
    a16_guns: Column = "history"
    a17_airfields: Column = "history"
    a18_losses: Column = "history"
    a19_airframes: Column = "history"
    a21_maintenance: Column = "history"
    a22_victory: Column = "history"
    combat: Column = "history"
    """Fights by the equations, or by the game's combat table."""


class Staff(Model):
    """How the built-in attacking commanders plan. docs/guides/commanders.md explains each figure."""

    opening_weeks: Count
    north_from_lat: Latitude
    north_from_week: Count
    height_ft: Annotated[float, Field(ge=50, le=40_000)]
    daily_share: Share
    overkill: Annotated[tuple[Positive, ...], Field(min_length=1, max_length=20)]
    expected_loss: Annotated[float, Field(ge=0, le=0.9)]
    port_bombers: Size
    airfield_attackers: Size
    least_bombers: Size
    escorts_per_bomber: Amount
    heavy_escorts_per_bomber: Amount = 0.0
    probe_aircraft: Count
    sweeps_per_week: Annotated[Count, Field(le=7)]
    sweep_aircraft: Size
    feint_aircraft: Count
    feint_lead_min: Annotated[float, Field(ge=0, le=120)]
    dash_aircraft: Count
    fighter_bomber_days: Annotated[Count, Field(le=6)]
    acceptable_exchange: Amount


# These are named because pickle finds a class by its name, and `DiceTable[...]` has none that it can look up.
class StrengthTable(DiceTable[Positive, Count]):
    """A count, by the strength brought to bear."""


class AttackerTable(DiceTable[Literal["each attacker"], Count]):
    """A count, rolled for each attacking aircraft."""


class BoardGame(Model):
    """Figures that only the game column reads, and the attacking commanders' `staff`.

    A table's columns are strengths in rising order; a strength past the last is rolled in lots.
    """

    turn_min: Positive
    radar_line_miles: Amount
    combat_table: StrengthTable
    """Aircraft shot down, by the firing side's aircraft times their `attack`."""
    bomber_fire: Amount
    """What a bomber's `attack` counts for on the combat table."""
    jettison_share: Share = 0.0
    """Fighter-bombers keep their bombs against fewer fighters than this share of their own number."""
    gun_strength: Amount
    """Fighters of `attack` 1 that one gun is worth (A16)."""
    guns_per_attacker: Positive
    heavy_guns_per_attacker: Positive
    """The most light guns, and the most heavy ones, that can bear on each aircraft."""
    bombing_table: StrengthTable
    """Damage points to a works, by tonnes dropped."""
    works_points: Positive
    """The damage that wrecks a works for good."""
    airfield_table: AttackerTable
    """Grounded aircraft destroyed (A17)."""
    losses_chosen_by: Literal["british", "defender", "owner"] = "british"
    engine_victory: bool = False
    redeploy_weekly: bool = False
    """Guns and standing works may be moved between weeks, not only placed before play."""
    staff: Staff
