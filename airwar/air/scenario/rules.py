"""The rules on which the 1968 game and history differ, and the game's own tables."""

from typing import Annotated, Literal

from airwar.core.dice import DiceTable
from airwar.core.schema import Amount, AnyCase, Count, Model, Positive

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


class BoardGame(Model):
    """Figures that only the game column reads.

    A table's columns are strengths in rising order; a strength past the last is rolled in lots.
    """

    turn_min: Positive
    radar_line_miles: Amount
    combat_table: DiceTable[Positive, Count]
    """Aircraft shot down, by the firing side's aircraft times their `attack`."""
    bomber_fire: Amount
    """What a bomber's `attack` counts for on the combat table."""
    gun_strength: Amount
    """Hurricanes that one gun is worth (A16)."""
    guns_per_attacker: Positive
    """The most guns that can bear on each aircraft."""
    bombing_table: DiceTable[Positive, Count]
    """Damage points to a works, by tonnes dropped."""
    works_points: Positive
    """The damage that wrecks a works for good."""
    airfield_table: DiceTable[Literal["each attacker"], Count]
    """Grounded aircraft destroyed (A17)."""
    losses_chosen_by: Literal["british", "owner"] = "british"
    engine_victory: bool = False
    redeploy_weekly: bool = False
    """Guns and standing works may be moved between weeks, not only placed before play."""
