"""The scenario in force, and the column of each rule, chosen once."""

import math
from datetime import date
from typing import TypeVar

from airwar.air.scenario import AirScenario
from airwar.air.scenario.rules import Column
from airwar.air.world.handling import Handling
from airwar.air.world.rules import damage, flying, reporting
from airwar.core.scenario import in_force
from airwar.events.air import Cause

T = TypeVar("T")


def chosen(column: Column, history: T, game: T) -> T:
    return game if column == "game" else history


class Rulebook:
    """A rule that is only a figure or a flag has no class. The layers above choose combat and victory."""

    def __init__(self, scenario: AirScenario) -> None:
        column, turn = scenario.rules, scenario.board_game.turn_min if scenario.board_game else 0.0
        ground = scenario.ground
        self.week_ends_with_bombers = chosen(column.a1_length, False, True)
        self.scale = chosen(column.a2_scale, flying.Scale(), flying.GameScale(turn))
        self.weather_scrubs = chosen(column.a3_orders, True, False)
        self.reporting = chosen(column.a4_radar, reporting.Reporting, reporting.GameReporting)(scenario)
        self._climb_min = chosen(column.a7_height, 0.0, turn)
        self.fuel = chosen(column.a9_fuel, flying.FuelRule, flying.GameFuelRule)(scenario)
        self.basing = chosen(column.a10_bases, flying.Basing, flying.GameBasing)()
        self.diverted_refuel_min = chosen(column.a10_bases, ground.diverted_refuel_min, ground.refuel_min)
        self.queues_to_land = chosen(column.a11_refuelling, True, False)
        self.places_lost = chosen(column.a11_refuelling, ground.capacity_lost_when_wrecked, 0.0)
        self.one_mission_a_week = chosen(column.a12_bombers, False, True)
        self._flat_out = chosen(column.a12_bombers, False, True)
        self.guns = chosen(column.a16_guns, damage.Gunnery, damage.GameGunnery)(scenario)
        airfields = chosen(column.a17_airfields, damage.AirfieldAttack, damage.GameAirfieldAttack)
        self.airfields = airfields(scenario)
        self.casualties = chosen(column.a18_losses, damage.Casualties, damage.GameCasualties)(scenario)
        self.works = chosen(column.a19_airframes, damage.Production, damage.GameProduction)(scenario)
        self.servicing = chosen(column.a21_maintenance, damage.Servicing, damage.GameServicing)(scenario)
        self.works_decide = chosen(column.a22_victory, False, True)

    def handling_on(self, scenario: AirScenario, day: date) -> dict[str, Handling]:
        """By type."""
        return {name: self._handling(scenario, name, day, 0.0) for name in scenario.types}

    def units_on(self, scenario: AirScenario, day: date) -> dict[str, Handling]:
        """By unit: its type's, unless it has tanks of its own."""
        usual = self.handling_on(scenario, day)
        return {
            name: self._handling(scenario, unit.type, day, unit.tanks_min)
            if unit.tanks_min
            else usual[unit.type]
            for name, unit in scenario.units.items()
        }

    def _handling(self, scenario: AirScenario, name: str, day: date, tanks_min: float) -> Handling:
        kind = scenario.types[name]
        endurance = in_force(kind.endurance_by_date, day, kind.endurance_min) + tanks_min
        speed = (kind.max_mph if self._flat_out else kind.cruise_mph) / 60
        return Handling(scenario, kind, endurance, self.fuel.rates, speed, self._climb_min)


class Settings:
    """A re-flight changes these in mid-campaign, so nothing else keeps a copy."""

    def __init__(self, scenario: AirScenario) -> None:
        self.adopt(scenario)

    def adopt(self, scenario: AirScenario) -> None:
        self.scenario, self.rules, self.sides = scenario, Rulebook(scenario), scenario.sides
        self.fuel, self.flying, self.ground = self.rules.fuel.rates, scenario.flying, scenario.ground
        self.control, self.combat, self.radar = scenario.control, scenario.combat, scenario.radar
        self.guns, self.crews = scenario.guns, scenario.crews
        # Copies of the figures that every flight needs, since a pydantic model is slow to read.
        self.reserve_min, self.spread_min = self.fuel.reserve_min, self.fuel.spread_min
        self.climb_burn, self.combat_burn = self.fuel.climb_burn, self.fuel.combat_burn
        self.landing_min, self.refuel_min = self.ground.landing_min_per_aircraft, self.ground.refuel_min
        self.patrol_min, self.form_up_min = self.control.patrol_min, self.flying.form_up_min
        self.offshore_miles, self.most_against_one = self.control.offshore_miles, self.combat.most_against_one
        escort, hunt = self.flying.escort_above_ft, self.flying.hunt_above_ft
        self.above_bombers_ft = {"bombers": 0.0, "escort": escort, "free_hunt": hunt}
        self.burst_s, self.sighted_min = self.combat.burst_s, self.control.sighted_min
        counted = self.rules.casualties.counts_crews
        self.on_duty_share = scenario.crews.on_duty_share if counted else 1.0
        self.tired_hours = scenario.crews.tired_hours if counted else math.inf
        self.cloud_base_ft = scenario.weather.cloud_base_ft
        self.novice_skill = scenario.crews.new_experience
        self.defender, self.attacker = scenario.sides.defender.name, scenario.sides.attacker.name
        accidents = scenario.background.accidents_per_sortie
        factor = scenario.background.defender_accident_factor
        self.accident_chance = {self.attacker: accidents, self.defender: accidents * factor}
        self.defender_lethality = max(scenario.combat.lethalities("defender", self.defender).values())
        self.attacker_lethality = max(scenario.combat.lethalities("attacker", self.attacker).values())
        joining = {unit.operational_from for unit in scenario.units.values() if unit.operational_from}
        self.dates_of_moves = {move.date for move in scenario.moves.values()} | joining
        self.tanks_change = any(kind.endurance_by_date for kind in scenario.types.values())
        doctrine, combat = scenario.control.doctrine, scenario.combat
        self.timed_take_off, self.land_away = doctrine.timed_take_off, doctrine.land_away
        self.wait_for_escort_min, self.box_cover = doctrine.wait_for_escort_min, combat.box_cover
        self.straggler_exposure = combat.straggler_exposure or 0.0
        self.written_off_share = combat.written_off_share or 0.0
        self.crash: Cause = "accident" if combat.written_off_share is None else "written_off"
        self.targets = {str(kind): target for kind, target in scenario.bombing.targets.items()}
        self.headquarters = {name: group.headquarters for name, group in scenario.control.groups.items()}
