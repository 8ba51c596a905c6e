"""The settings of the special rules. A scenario switches a rule on by naming it under `rules`."""

from typing import Annotated, Literal

from pydantic import Field

from airwar.core.schema import AnyCase, Model, Name, Share, Sourced, less_removed, ref
from airwar.land.operational.values import FactorText, Label, Labels, Several, SideName, Small, Turn, UnitName

Month = Literal["jan", "feb", "mar", "apr", "may", "jun", "jul", "aug", "sep", "oct", "nov", "dec"]
PlaceName = Annotated[Name, ref("place", "places")]
Places = Annotated[tuple[PlaceName, ...], Field(min_length=1, max_length=500)]
WeatherName = Annotated[Name, ref("weather", "rules.weather.kinds", also=["clear"])]
WeatherDie = Annotated[tuple[WeatherName, ...], Field(min_length=6, max_length=6)]


class Rule(Sourced):
    enabled: bool = True
    """False leaves an option in the file for `--set rules.NAME.enabled=true`."""


class AutomaticVictory(Rule):
    """L4's option: 7-1 eliminates during movement, and others may pass through."""


class Roads(Rule):
    hexes_per_point: Annotated[int, Field(ge=1, le=6)] = 2
    """Along `map.roads`, whatever the terrain."""


class Railways(Rule):
    """In place of marching, a unit on `map.railways` rides clear of enemy zones and enemy-held places."""

    hexes_per_turn: dict[SideName, Small]
    """A side that is left out has no trains."""


class SeaMovement(Rule):
    """In place of marching, a unit in a held port sails to another held port on the same sea."""

    units_per_turn: dict[SideName, Small]


class WeatherKind(Model):
    movement_share: Share = 1.0
    """Of each unit's movement factor, rounded down but at least 1."""
    winter: bool = False
    """Rivers freeze, and units with the trait `winter` keep their movement."""


class Weather(Rule):
    """Rolled at the start of each turn, for both sides. A month that is left out is clear."""

    kinds: dict[Name, WeatherKind]
    months: dict[Annotated[Month, AnyCase], WeatherDie]
    """The weather on each face of the die."""
    freezing_rivers: tuple[Annotated[Name, ref("river", "map.rivers")], ...] = ()
    """These double no defence in winter weather."""
    all_rivers_freeze: bool = False


class Isolation(Rule):
    """A unit that ends this many of its own turns running with no line of supply is eliminated."""

    turns: Several = 2


class HalvedOutOfSupply(Rule):
    """A unit with no line of supply as a player's turn starts has its factors halved, rounding up."""


class Convoys(Sourced):
    most: Several
    """The most supply units that the side may hold."""
    lands_at: Places
    """A new one lands at the first of these that the side holds."""
    chances_in_six: dict[Turn, Annotated[int, Field(ge=0, le=6)]] = {1: 6}
    """Each turn's chance of a landing, from the turn given onward."""


class SupplyUnits(Rule):
    """An attack spends a unit of type `supply`. These move, are captured, and are sources of supply."""

    reach_hexes: Several = 5
    """From the supply unit to each attacker, by a path clear of enemy zones. It feeds the whole turn."""
    movement: Several = 10
    """Of those that land."""
    sides: dict[SideName, Convoys]


class Fortresses(Rule):
    """A result of back 2 eliminates a unit in one of these places."""

    places: Places


class FortifiedLine(Rule):
    """In these hexes this side's defence is multiplied, in place of any doubling."""

    name: Name = "fortified line"
    side: SideName
    hexes: Labels
    defence_times: Several = 3


class Leaders(Rule):
    """Units that start their turn with a unit of type `leader` move further."""

    extra_movement: Several = 2


class AirUnit(Sourced):
    side: SideName
    type: Annotated[Literal["fighter", "bomber"], AnyCase]
    factors: Several
    base: Label
    range_hexes: Several = 12
    title: str = ""


class Air(Rule):
    """Bombers support attacks or interdict hexes; fighters escort them or intercept the enemy's."""

    interception_hexes: Several = 12
    interdiction_cost: Several = 2
    """Extra movement points to enter an interdicted hex, which also closes its road and railway."""
    units: Annotated[dict[UnitName, AirUnit], Field(max_length=100)]


class Exit(Rule):
    """Each unit of `side` that leaves from these hexes removes at least its strength, south to north."""

    side: SideName
    hexes: Labels
    removes_nation: str = ""
    """Only enemy units of this `nation` are taken; any, if it is empty."""


class Objective(Sourced):
    """What the enemy must take to cut a side's replacements. Give `places` or `hexes`."""

    less: Small
    places: tuple[PlaceName, ...] = ()
    """Each counts while the enemy holds it."""
    hexes: Labels = ()
    """Each counts while an enemy unit is in it, or next to it with no friendly unit in it."""
    needed: Several | None = None
    """How many must count: all of them, if not given. 1 cuts a railway or a river anywhere."""
    repeats: bool = False
    """`less` is taken off again for each further `needed`."""


class ReplacementPlan(Sourced):
    factors_per_turn: dict[Turn, Small]
    """Defence factors, from the turn given onward. They only rebuild lost units."""
    cities: Annotated[Places, less_removed("places")]
    """Where rebuilt units enter, while held and in supply."""
    per_city: bool = False
    """The rate is earned by each of `cities` that is held."""
    times: Several = 1
    """2 doubles the rate."""
    most_per_city: Small | None = None
    """Factors into one city in one turn."""
    saved: bool = True
    objectives: dict[Name, Objective] = {}


class Replacements(Rule):
    sides: dict[SideName, ReplacementPlan]


class Army(Sourced):
    factors: Small
    """The most defence factors that may start in its sector."""
    most: dict[Name, Small] = {}
    """The most units of a `type`, such as armour."""
    hexes: Labels = ()
    """Its sector. With none it is a reserve, free to start wherever supply leads, clear of every sector."""


class Garrison(Sourced):
    """A unit with just these factors must start in one of these hexes."""

    factors: FactorText
    hexes: Labels


class Deployment(Sourced):
    armies: Annotated[dict[Name, Army], Field(min_length=1, max_length=100)]
    linked_hexes: Several | None = None
    """Outside the reserve, a unit must be this near to another of its army, if it has another."""
    covered: Labels = ()
    """Each must have a unit in it or next to it."""
    garrisons: Annotated[dict[Name, Garrison], Field(max_length=100)] = {}


class FreeSetUp(Rule):
    """Before the first turn, these sides may place their units afresh, the first mover first."""

    sides: dict[SideName, Deployment]


class Rules(Model):
    automatic_victory: AutomaticVictory | None = None
    roads: Roads | None = None
    railways: Railways | None = None
    sea_movement: SeaMovement | None = None
    weather: Weather | None = None
    isolation: Isolation | None = None
    halved_out_of_supply: HalvedOutOfSupply | None = None
    supply_units: SupplyUnits | None = None
    fortresses: Fortresses | None = None
    fortified_line: FortifiedLine | None = None
    leaders: Leaders | None = None
    air: Air | None = None
    exit: Exit | None = None
    replacements: Replacements | None = None
    # Unwritten unless used, since a letter from release 0.1.0 must match its scenario key for key.
    free_set_up: Annotated[FreeSetUp | None, Field(exclude_if=lambda rule: rule is None)] = None

    def in_force(self) -> "Rules":
        """Without the rules that are switched off."""
        return self.model_copy(update={name: None for name, rule in self if rule and not rule.enabled})


class Hold(Sourced):
    """Won by holding all these places at the end of this many enemy turns running."""

    places: Places
    turns: Several = 1


class Starve(Sourced):
    """Won by holding the enemy's replacements at zero for this many of its turns running."""

    turns: Several = 2


class Points(Sourced):
    """After the last turn, each side scores for what it destroyed and for enemy places that it holds."""

    per_factor: Small = 1
    """For each defence factor of an enemy unit that is lost and not rebuilt."""
    places: dict[PlaceName, Small] = {}
    lead_needed: dict[SideName, Small] = {}
    """A side wins with a lead of at least this, or 1 if it is not given."""


class Victory(Sourced):
    hold: dict[SideName, Hold] = {}
    no_replacements: dict[SideName, Starve] = {}
    """By the side that would win."""
    points: Points | None = None
    otherwise: Annotated[Name, ref("side", "sides", also=["draw"])] = "draw"
    """Who wins if nobody has when the last turn ends."""
