"""Guns, bombs, losses and maintenance (A16 to A21)."""

from math import exp
from typing import Final

from airwar.air.scenario import AirScenario
from airwar.air.world.dice import gun_hits, roll, yield_of
from airwar.air.world.state import Site, Unit
from airwar.core.streams import Stream
from airwar.events.air import Attack

_LEAST_YIELD: Final = 0.01


class Rule:
    def __init__(self, scenario: AirScenario) -> None:
        self.scenario = scenario


class Gunnery(Rule):
    """A16. Heavy guns cover their neighbours, need to see, and can be moved each week."""

    covers_neighbours = True

    def may_redeploy(self, week: int) -> bool:
        return True

    def hits(self, heavy: int, light: int, aircraft: int, visibility: float, rng: Stream) -> int:
        guns = self.scenario.guns
        expected = heavy * guns.heavy_hits_per_gun * visibility + light * guns.light_hits_per_gun
        full = guns.full_target_aircraft
        return rng.binomial(aircraft, 1 - exp(-expected / (full if full > aircraft else float(aircraft))))

    def known_kills_per_gun(self) -> float | None:
        """What the attacker can work out beforehand, if anything."""
        return None


class GameGunnery(Gunnery):
    covers_neighbours = False

    def may_redeploy(self, week: int) -> bool:
        return week == 1 or self.scenario.game_tables.redeploy_weekly

    def hits(self, heavy: int, light: int, aircraft: int, visibility: float, rng: Stream) -> int:
        return gun_hits(self.scenario.game_tables, heavy, light, aircraft, rng)

    def known_kills_per_gun(self) -> float | None:
        return self.scenario.game_tables.gun_strength * yield_of(self.scenario.game_tables.combat_table)


class AirfieldAttack(Rule):
    """A17. A field is bombed like any other site."""

    always_low = False

    def attack(self, ordered: Attack, on_field: bool, can_dive: bool, night: bool) -> Attack:
        """Nobody dives or flies low in the dark, and only some types can dive at all."""
        return "level" if night or (ordered == "dive" and not can_dive) else ordered

    def destroyed_by_table(self, attackers: int, rng: Stream) -> int | None:
        """Grounded aircraft destroyed; None if that is left to where the bombs fall."""
        return None


class GameAirfieldAttack(AirfieldAttack):
    always_low = True

    def attack(self, ordered: Attack, on_field: bool, can_dive: bool, night: bool) -> Attack:
        return "low" if on_field else ordered

    def destroyed_by_table(self, attackers: int, rng: Stream) -> int | None:
        table = self.scenario.game_tables.airfield_table
        return attackers * table.result("each attacker", rng.die(table.sides))


class Casualties(Rule):
    """A18. An aircraft that is hit may limp home, and its crew has a fate of its own."""

    counts_crews = True

    def destroyed(self, hits: int, miles_from_home: float, rng: Stream) -> int:
        combat = self.scenario.combat
        limps_home = exp(-miles_from_home / combat.limp_miles)
        return rng.binomial(hits, 1 - (1 - combat.destroyed_share) * limps_home)


class GameCasualties(Casualties):
    counts_crews = False

    def destroyed(self, hits: int, miles_from_home: float, rng: Stream) -> int:
        return hits


class Production(Rule):
    """A19. Works deliver daily, up to the units' strength, and are repaired."""

    lasting_damage = False
    movable = False
    issues_beyond_strength = False

    def weeks_of_output(self, week_ends: bool) -> float:
        """Delivered at the end of a day."""
        return 1 / 7

    def surpluses(self, units: list[Unit]) -> list[int]:
        """Less than 0 for one that is to be sent aircraft. A replacement takes a day to ask for and ferry."""
        return [max(u.aircraft - u.full_aircraft, -u.asked_for) if u.asked_for else 0 for u in units]

    def struck_by_table(self, site: Site, tonnes: float, week: int, rng: Stream) -> bool:
        """False if the damage is left to where the bombs fall."""
        return False

    def damage(self, site: Site, now: float) -> float:
        return site.damage(now)

    def tonnes_to_wreck(self) -> float:
        """Dropped, on average."""
        bombing = self.scenario.bombing
        target = bombing.targets.get("works")
        if target is None:
            return self._by_table() if self.scenario.board_game else 0.0
        return target.tonnes_to_wreck / max(bombing.level_accuracy, _LEAST_YIELD)

    def _by_table(self) -> float:
        game = self.scenario.game_tables
        return game.works_points / max(yield_of(game.bombing_table), _LEAST_YIELD)


class GameProduction(Production):
    lasting_damage = True
    movable = True
    issues_beyond_strength = True

    def weeks_of_output(self, week_ends: bool) -> float:
        return 1.0 if week_ends else 0.0

    def surpluses(self, units: list[Unit]) -> list[int]:
        return [unit.aircraft - unit.full_aircraft for unit in units]

    def struck_by_table(self, site: Site, tonnes: float, week: int, rng: Stream) -> bool:
        game = self.scenario.game_tables
        site.points_lost += roll(game.bombing_table, tonnes, rng)
        if site.points_lost >= game.works_points:
            site.wrecked_in_week = site.wrecked_in_week or week
        return True

    def damage(self, site: Site, now: float) -> float:
        return max(site.damage(now), min(1.0, site.points_lost / self.scenario.game_tables.works_points))

    def tonnes_to_wreck(self) -> float:
        return self._by_table()


class Servicing(Rule):
    """A21. A share of each unit is in the hangars, where bombs can find it. Hard flying puts more there."""

    def share(self, week: int, unit: Unit) -> float:
        rules = self.scenario.maintenance
        flown = unit.hours / (unit.full_aircraft or 1) / rules.usual_hours if week > 1 else 1.0
        return min(1.0, rules.share * (1 + rules.wear_share * (flown - 1)))

    def off_the_map(self, unit: Unit) -> int:
        return 0


class GameServicing(Servicing):
    def share(self, week: int, unit: Unit) -> float:
        return 0.0 if week == 1 else self.scenario.maintenance.share

    def off_the_map(self, unit: Unit) -> int:
        return unit.held
