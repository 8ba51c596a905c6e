"""The standing orders of the commander `offensive`. docs/guides/commanders.md says what he makes of each."""

from typing import Annotated

from pydantic import Field

from airwar.core.schema import Amount, Model, Share


class Mix(Model):
    """The weight of each kind of target."""

    main_airfields: Amount = 0.0
    other_airfields: Amount = 0.0
    radar: Amount = 0.0
    works: Amount = 0.0
    ports: Amount = 0.0
    city: Amount = 0.0


class Offensive(Model):
    targets: Mix = Mix(main_airfields=3, other_airfields=2, radar=1, works=1)
    later_targets: Mix = Mix(main_airfields=3, other_airfields=1, works=1, city=2)
    switch_week: Annotated[int, Field(ge=1, le=1000)] = 4
    raid_bombers: Annotated[int, Field(ge=9, le=1000)] = 40
    fighters_per_bomber: Annotated[float, Field(ge=0, le=20)] = 2.5
    close_escort_share: Share = 0.5
    sweep_share: Share = 0.15
    attacks_per_day: Annotated[int, Field(ge=1, le=5)] = 2
    effort: Share = 0.5
    """Of the ready aircraft, those that fly in each attack."""
    days_per_week: Annotated[int, Field(ge=0, le=7)] = 6
    height_ft: Annotated[int, Field(ge=1000, le=50_000)] = 15_000
    reach_share: Share = 0.75
    """Of a fighter's reach. The rest is for keeping to the bombers' pace, and for a fight."""
    ferry_share: Share = 0.5
    """Of what is left of that reach, the most that it spends in joining a raid."""
    least_aircraft: Annotated[int, Field(ge=1, le=1000)] = 9
    sweep_aircraft: Annotated[int, Field(ge=1, le=1000)] = 90
    """The smallest raid worth sending, and the largest sweep."""
    sweep_ahead_min: Annotated[float, Field(ge=0, le=120)] = 10
    bomber_cycle_min: Annotated[float, Field(ge=1, le=10_000)] = 400
    """From one of a bomber's sorties to its next."""
    daylight_share: Annotated[float, Field(gt=0, le=1)] = 0.75
    """The attacks are spread over this much of the day, which leaves light for forming up and for landing."""
