"""The numbers of each part of the model. docs/background/model.md shows where each enters."""

from collections.abc import Iterable
from datetime import date
from typing import Annotated, Literal, Self

from pydantic import Field, model_validator

from airwar.air.scenario import names
from airwar.air.scenario.places import Station
from airwar.core.schema import Amount, Count, Date, Model, Name, Positive, Share, Size, Sourced

Scale = Annotated[float, Field(ge=0, le=1000)]
Minutes = Annotated[float, Field(ge=0, le=1440)]
Factor = Annotated[float, Field(ge=0.01, le=100)]
Days = Annotated[int, Field(ge=1, le=10_000)]


class Fuel(Model):
    endurance_scale: Factor = 1.0
    climb_burn: Factor
    weave_burn: Factor
    combat_burn: Factor
    reserve_min: Minutes
    spread_min: Minutes


class Flying(Model):
    form_up_min: Minutes
    low_ft: Amount
    low_miles: Amount
    escort_above_ft: Amount
    hunt_above_ft: Amount
    hunt_aside_miles: Annotated[float, Field(ge=12, le=100)]
    """More than a hex is across, so that a free hunt never shares the bombers' hex (A14)."""
    ferry_share: Share
    bomb_endurance_min: Minutes
    thin_air_ft: Amount | None = None
    thin_air_climb_share: Annotated[float, Field(ge=0.05, le=1)] = 0.5
    """Above that height, if it is given, an aircraft climbs at this share of its rate."""
    least_aircraft: Count = 0
    """The fewest that a unit sends to make up a raid's numbers."""
    relay_miles: Annotated[float, Field(ge=10, le=10_000)] = 175.0
    relay_fight_min: Minutes = 10.0
    """The longest stretch of an escort in relays, and the fighting for which its staff keeps fuel."""


class Ground(Model):
    landing_min_per_aircraft: Minutes
    aircraft_per_runway: Size
    refuel_min: Minutes
    diverted_refuel_min: Minutes
    bomber_turnaround_min: Minutes
    closed_at_damage: Annotated[float, Field(gt=0, le=1)]
    capacity_lost_when_wrecked: Annotated[float, Field(ge=0, le=0.99)]
    refuge_damage: Share = 0.3
    give_up_after_attacks: Size = 3
    give_up_days: Days = 14
    given_up: tuple[names.AirfieldName, ...] = ()
    """From the start, and for good."""


class RadarKind(Model):
    range_miles_by_height_ft: Annotated[dict[Amount, Amount], Field(min_length=1)]
    follows_raids: bool = False
    """Over sea and land, and not only as a raid first comes into range."""


class Radar(Model):
    range_scale: Scale = 1.0
    strength_error: Annotated[float, Field(ge=0, le=0.5)]
    height_error_ft: Amount
    build_up_min: Minutes
    build_up_min_per_100: Minutes = 1.0
    most_build_up_min: Minutes = 30.0
    sweep_build_up_min: Minutes | None = None
    """If given, fighters with no bombers to wait for are seen only so long before they set course."""
    observer_every_miles: Annotated[float, Field(ge=5, le=1000)]
    kinds: dict[Name, RadarKind]
    stations: dict[Name, Station] = {}


class Group(Sourced):
    headquarters: names.RoomName
    helped_by: tuple[names.GroupName, ...] = ()


class Doctrine(Model):
    """How the built-in defending commanders answer a plot."""

    fighters_per_raider: Amount
    first_wave_share: Share
    least_aircraft: Count
    most_squadrons: Count
    sweep_mph: Positive
    sweep_share: Share
    reach_miles: Amount
    look_ahead_miles: Amount
    squadron_aircraft: Size
    section_aircraft: Size
    flight_aircraft: Count = 0
    """If more than a section, the fewest that are sent at a time by day against a raid of any size."""
    forward_miles: Amount | None = None
    """If given, `dowding` has a squadron meet a raid no further than this in front of its own field."""
    wing_squadrons: Annotated[Count, Field(ge=2)]
    depth_miles: Amount
    forward_share: Share = 0.0
    scout_aircraft: Count = 0
    """Short of `depth_miles`: the squadrons kept there, and the aircraft sent to look for a raid's escort."""
    bold_aircraft: Count = 0
    """Sent in the scouts' place, if more, when they match the plot or no escort is expected."""
    priority: tuple[Name, ...]
    other_types_share: Share
    replace_share: Share = 0.0
    remnant_share: Share = 0.5
    """A squadron that can put up less than this share of what is wanted of it stays on the ground."""
    least_opposition: Share = 0.0
    """After a day on which a smaller share of the bombers was matched, more fighters are sent."""
    blind_patrol_scale: Annotated[float, Field(ge=0, le=10)] = 2.0
    timed_take_off: bool = False
    """A squadron that is warned early waits on the ground, and saves its fuel."""
    wait_for_escort_min: Minutes = 0.0
    """How long one that finds bombers escorted will shadow them, hoping that the escort turns back."""
    land_away: bool = False
    """It lands at the nearest field, and flies again from there."""


class Control(Model):
    groups: dict[Name, Group] = {}
    radar_to_filter_min: Minutes
    filter_to_group_min: Minutes
    observers_to_group_min: Minutes
    group_to_sector_min: Minutes
    standby_room_min: Minutes
    readiness_min: Minutes
    available_min: Minutes
    warned_by_first_plot: bool = False
    """Those minutes then run from a raid's first plot, and not from the order to scramble."""
    readiness_share: Share
    contact_chance: Share
    half_seen_aircraft: Amount
    wide_aircraft: Positive | None = None
    """A larger raid fills so much sky that each so many aircraft are another chance to see it."""
    untracked_contact: Share
    standby_contact: Share
    sighted_min: Minutes = 0.0
    """For so long after a fight or gunfire has shown where a raid is, cloud and a lost plot don't hide it."""
    vectors: Annotated[int, Field(ge=1, le=10)]
    search_min: Minutes
    wing_assembly_min: Minutes
    offshore_miles: Amount
    chase_share: Share = 0.0
    """Of its top speed, at which a squadron pursues a raid that it can't meet at cruise."""
    patrol_sorties_per_day: Annotated[Amount, Field(le=100_000)]
    patrol_aircraft: Size
    patrol_min: Minutes
    patrol_height_ft: Amount
    patrol_miles: Amount
    doctrine: Doctrine


class Combat(Model):
    raf_lethality: Share | None = None
    luftwaffe_lethality: Share | None = None
    defender_lethality: Share | None = None
    attacker_lethality: Share | None = None
    bomber_lethality: Share
    return_fire: Share
    destroyed_share: Share
    limp_miles: Positive
    hunters_per_bounce: Positive
    hunt_reach_miles: Amount
    escort_cover: Amount
    tied_escort: bool = False
    """A close escort must stay with its bombers, so no more of it fight than came at it."""
    held_up_by_sections: bool = False
    """A section keeps together, so a dogfight holds up all of it or none."""
    escort_hurry: Amount | None = None
    """No longer read."""
    dive_exposure: Factor = 3.5
    scatter_chance: Share = 0.9
    harried_exposure: Factor = 1.5
    box_cover: Annotated[float, Field(ge=1, le=100)] = 1.0
    box_aircraft: Annotated[Count, Field(ge=2)] = 18
    """So many bombers in formation are `box_cover` times as hard to hit, and as dangerous, as one."""
    straggler_exposure: Factor | None = None
    """If given, a damaged bomber falls behind its formation, and is so much easier to hit."""
    written_off_share: Share | None = None
    """Of the damaged that get home. If given, crashes on landing are write-offs too."""
    disorder_spread: Annotated[float, Field(ge=0, le=3)]
    low_cover: Share
    tie_down: Amount
    most_against_one: Factor
    height_edge: Factor
    height_edge_ft: Positive
    surprise_chance: Share
    unwarned_surprise_chance: Share
    surprise_edge: Factor
    close_escort_handicap: Share
    decline_sweep_chance: Share
    fight_min: Minutes
    break_off_min: Minutes
    burst_s: Positive
    break_up: Amount
    experience_per_fight: Share
    most_experience: Factor
    overclaim: Amount
    overclaim_spread: Annotated[float, Field(ge=0, le=3)] = 0.0
    """How much that differs from raid to raid, so that the truth can't be worked out from a claim."""

    def lethalities(self, role: str, side: str) -> dict[str, float]:
        """What is given for a side, under its own name or its role. A checked scenario has just one."""
        keys = (f"{side}_lethality", f"{role}_lethality")
        return {key: value for key in keys if (value := vars(self).get(key)) is not None}


class Fates(Model):
    """What becomes of the crew of a destroyed aircraft. The rest are saved, or captured."""

    killed: Share
    wounded: Share

    @model_validator(mode="after")
    def _whole(self) -> Self:
        if self.killed + self.wounded > 1:
            raise ValueError("killed and wounded come to more than 1. Lower one.")
        return self


class Crews(Model):
    over_land: Fates
    over_sea: Fates
    accident: Fates
    wounded_days: Days
    new_experience: Factor
    trained_per_week: dict[names.TypeName, Amount] = {}
    training_scale: Scale = 1.0
    training_by_date: dict[Date, Scale] = {}
    novice_share: Annotated[float, Field(ge=0, le=0.9)] = 0.1
    novice_days: Annotated[float, Field(gt=0, le=1000)] = 21.0
    front_training_share: Share = 0.5
    on_duty_share: Annotated[float, Field(gt=0, le=1)] = 0.6
    wounded_when_damaged: Share = 0.25
    most_sorties_per_day: Factor = 4.0
    tired_hours: Positive = 15.0
    rest_half_life_days: Positive = 3.0
    stabilisation_from: Date | None = None
    front_pilots: Count = 16
    instructors: Count = 6

    def stabilised(self, day: date) -> bool:
        return self.stabilisation_from is not None and day >= self.stabilisation_from


class Battery(Sourced):
    heavy: Count = 0
    light: Count = 0


GunPolicy = Literal["listed", "even", "by-value", "sector-stations", "pivot", "decoys"]


class GunShift(Model):
    """A `share` of the listed guns goes to the sites within reach of enemy fighters, by these weights."""

    share: Share = 0.0
    sector_stations: Amount = 1.0
    other_airfields: Amount = 0.0
    radar: Amount = 0.0
    works: Amount = 0.0


class Guns(Model):
    scale: Scale = 1.0
    heavy_pool: Count = 0
    light_pool: Count = 0
    policy: GunPolicy = "listed"
    sites: dict[names.SiteName, Battery] = {}
    moves: dict[Annotated[int, Field(ge=1)], dict[names.SiteName, Battery]] = {}
    """By week: the sites whose guns change as that week begins."""
    shift: GunShift = GunShift()
    pivots: tuple[names.SiteName, ...] = ()
    heavy_reach_miles: Amount
    heavy_hits_per_gun: Amount
    route_share: Share = 0.0
    """Of the heavy guns of the sites that a raid passes, those that it fails to steer clear of."""
    heavy_best_ft: Amount = 15_000.0
    heavy_halved_every_ft: Positive = 7000.0
    light_hits_per_gun: Amount
    full_target_aircraft: Positive
    aim_halved_by_guns: Positive

    @model_validator(mode="after")
    def _pooled(self) -> Self:
        """A pool that is left out holds the guns of the sites."""
        pools = {
            "heavy_pool": sum(site.heavy for site in self.sites.values()),
            "light_pool": sum(site.light for site in self.sites.values()),
        }
        return self.model_copy(update={key: pools[key] for key in pools if key not in self.model_fields_set})


class Target(Model):
    """How a kind of site stands up to bombs."""

    tonnes_to_wreck: Positive
    repair_days: Amount
    knock_out: Amount = 0
    """The chance that its radar or operations room is put out, for each unit of new damage."""
    out_hours: Amount = 0
    aim_scale: Factor = 1.0
    """How many times as easy to hit as an airfield it is."""


class Bombing(Model):
    level_accuracy: Share
    dive_accuracy: Share
    low_accuracy: Share
    harried_accuracy: Share
    stick_aircraft: Size
    strafing_kg: Amount
    parked_hit_per_tonne: Share
    exposed_share: Annotated[float, Field(ge=0.01, le=1)] = 0.25
    blackout_accuracy: Share = 0.1
    targets: dict[names.TargetKind, Target]


class Works(Sourced):
    place: names.PlaceName
    makes: names.Product
    per_week: Amount


class Production(Model):
    scale: Scale = 1.0
    works: dict[Name, Works] = {}
    output_by_date: dict[Date, Scale] = {}
    engine_stock_weeks: Amount
    stores: dict[names.TypeName, Count] = {}
    """Aircraft ready for issue at the start."""
    attacker_per_week: dict[names.TypeName, Amount] = {}
    german_per_week: dict[names.TypeName, Amount] = {}
    """Either key gives what is built beyond the reach of bombs."""
    attacker_sorties_per_week: Count | None = None
    """What fuel, bombs and spares allow his raids. A plan that was really `flown` is not held to it."""
    repair_days: Days
    repairs_per_day: dict[names.Side, Count] = {}


class Maintenance(Model):
    share: Share
    rotate_after_crews_lost: Count
    front_group: names.GroupName | None = None
    usual_hours: Positive = 2.3
    wear_share: Share = 0.5
    quiet_miles: Amount = 130.0
    rest_days: Days = 28
    relief_share: Share = 0.8


class SkyEffects(Model):
    chance: Amount
    contact: Share
    observers: Share
    accuracy: Share
    scrub: Share
    patrols: Annotated[float, Field(ge=0, le=10)]
    abort: Share = 0.0
    """The chance that a unit of bombers gives up before the enemy's coast."""
    scatter: Share = 0.0
    """The chance that one that goes on loses its formation, and that a relay never finds the bombers."""


class Weather(Model):
    kinds: Annotated[dict[names.Sky, SkyEffects], Field(min_length=3)]
    clock_ahead_hours: Annotated[float, Field(ge=-12, le=12)]
    twilight_min: Minutes | None = None
    """From first light to sunrise. Without it, daylight takes in civil twilight."""
    cloud_base_ft: Amount = 0.0
    """No cloud hides a raid that flies lower."""
    night_contact: Share
    night_accuracy: Share


class Background(Model):
    accidents_per_sortie: Share
    defender_accident_factor: Amount = 1.0
    """Multiplies `accidents_per_sortie` for the defender, whose record may count other things."""
    night_accident_factor: Amount
    reconnaissance_sorties: Count
    reconnaissance_loss: Share
    night_sorties: Count
    night_scale: Scale = 1.0
    """Multiplies every night's sorties, those that the plan gives too."""
    night_spread: Annotated[float, Field(ge=0, le=3)] = 0.0
    night_loss: Share
    night_by_date: dict[Date, Scale] = {}
    night_targets: dict[Date, dict[Name, Amount]] = {}
    """From each date on: sites, or kinds of site, and the weight of each in a night's effort."""
    off_operations_per_aircraft: Share = 0.0


class Victory(Model):
    threshold_fighters: Count
    days: Days
    threshold_opposition: Share = 0.5
    opposition_days: Days = 7
    raiding_days: Days = 3
    raiding_total: Count = 1000
    raiding_bombers: Size = 100
    threshold_endurance: Share = 0.67
    unjudged_weather: tuple[names.Sky, ...] = ("poor",)
    unjudged_miles: Amount = 0
    """A raid on a target nearer than this to one of the attacker's fighter fields needs no matching."""
    most_bombers: Size = 200
    judged_from: Date | None = None
    """Earlier days are a prelude, and decide nothing unless the campaign ends among them."""

    def matching(self, days: Iterable[tuple[int, int]]) -> tuple[int, int]:
        """Bombers matched, and bombers that needed it, from each day's bombers and the fighters that engaged.

        Past `most_bombers` in a day, a lack of fighters shows the size of the raids, not a failing defence.
        """
        counted = [(min(bombers, self.most_bombers), fighters) for bombers, fighters in days]
        return sum(map(min, counted)), sum(bombers for bombers, _ in counted)
