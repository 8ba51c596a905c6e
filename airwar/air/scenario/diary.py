"""The figures by which a diary becomes a plan. docs/guides/diary.md gives the rules that use them."""

import re
from typing import Annotated, Literal

from pydantic import BeforeValidator, Field

from airwar.air.scenario.names import Sky, TargetKind
from airwar.core.schema import Amount, Count, Date, Model, Name, Positive, Share, Size

Words = BeforeValidator(lambda value: re.sub(r"[\s-]+", "_", str(value).strip().lower()))
Activity = Annotated[
    Literal[
        "reconnaissance",
        "small_raids",
        "fighter_sweeps",
        "one_major_attack",
        "two_major_attacks",
        "three_or_more_major_attacks",
    ],
    Words,
]
Height = Annotated[int, Field(ge=50, le=50_000)]
Ratio = Annotated[float, Field(ge=0, le=100)]


class ActivityRule(Model):
    sorties: Annotated[Count, Field(le=20_000)]
    reconnaissance_share: Share
    attacks_at: Annotated[tuple[Share, ...], Field(max_length=24)] = ()
    """When each major attack arrives, as a share of the daylight."""
    patrol_share: Share = 0
    """Of the fighters that go with no attack, those that turn back at the coast."""


class Phase(Model):
    """German practice from one date until the next phase begins."""

    effort: Ratio = 1
    bomber_share: Share
    dive_share: Share
    fighters_per_bomber: Ratio
    close_escort_share: Share
    sweep_ft: Height
    usual_targets: TargetKind
    fighter_bomber_share: Share = 0
    """Of the aircraft in a sweep, those that carry a bomb."""
    always_diversions: bool = False
    """Spare fighters fly sweeps and patrols even on a day too small for them, and swell no attack."""


class TargetRule(Model):
    most_bombers: Size
    """The largest attack made on one such site, and its weight when a force is shared out."""
    usual: tuple[Name, ...] = ()
    """Where a diary's class, such as `airfields`, leads. Names not on the map are passed over."""


class DiaryRules(Model):
    counted_share: Annotated[float, Field(ge=0.01, le=1)]
    activities: Annotated[dict[Activity, ActivityRule], Field(min_length=6)]
    weather_effort: dict[Sky, Ratio]
    phases: Annotated[dict[Date, Phase], Field(min_length=1)]
    targets: Annotated[dict[TargetKind, TargetRule], Field(min_length=7)]
    aliases: dict[Name, Name] = {}
    sweep_places: tuple[Name, ...] = ()
    northern_fleet: Name
    northern_from_lat: float
    ready_share: Share
    reach_share: Share
    fighter_cycle_min: Amount
    bomber_cycle_min: Amount
    lot_aircraft: Size
    least_bombers: Size
    wave_min: Amount
    stagger_min: Annotated[Amount, Field(le=60)]
    level_ft: Height
    dive_ft: Height
    low_ft: Height
    dive_inland_miles: Annotated[Positive, Field(le=200)]
    diversions_from_sorties: Count
    sweep_aircraft: Size
    small_raid_aircraft: Annotated[tuple[Size, ...], Field(min_length=1)]
    most_small_raids: Annotated[Size, Field(le=1000)]
    small_raid_ft: Height
    small_raid_miles: Amount
    small_raid_named_share: Share
    spread_from: Share
    spread_to: Share
