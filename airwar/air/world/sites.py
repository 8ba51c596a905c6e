"""Everything on the ground, and the state that it is in."""

import math
from collections import Counter

from airwar.air.scenario.names import ENGINES
from airwar.air.world.rulebook import Settings
from airwar.air.world.state import Field, Site
from airwar.air.world.theatre import Theatre
from airwar.core.clock import Clock
from airwar.core.pool import Pool


class Sites:
    def __init__(self, clock: Clock, settings: Settings, theatre: Theatre) -> None:
        self._clock, self._settings, scenario = clock, settings, settings.scenario
        self.fields: dict[str, Field] = {}
        for name, spec in sorted(scenario.airfields.items()):
            runways = math.ceil(spec.refuels_aircraft / scenario.ground.aircraft_per_runway)
            pools = Pool(runways), Pool(spec.refuels_aircraft)
            self.fields[name] = Field(
                name, theatre.points[name], spec.role, spec.group or "", spec.sector or name, *pools
            )
        self.home_fields = {n: f for n, f in self.fields.items() if scenario.defends(scenario.airfields[n])}
        hostile = [f for f in self.fields.values() if f.name not in self.home_fields]
        self._enemy = [f.point for f in hostile if f.role == "fighter"]
        for field in self.home_fields.values():
            field.quiet = self.is_quiet(field)
            if field.name in scenario.ground.given_up:
                field.given_up_until = scenario.days
        self.named: dict[str, Site] = {
            name: self.fields.get(name) or Site(name, scenario.kind_of(name), point)
            for name, point in theatre.points.items()
        }
        self.targets: dict[str, list[Site]] = {}
        """The defender's sites, under their names and under their kinds."""
        for name, site in self.named.items():
            if name in self.home_fields or name not in self.fields:
                self.targets.setdefault(site.kind, []).append(site)
                self.targets[name] = [site]
        self.works = {name: works.place for name, works in sorted(scenario.production.works.items())}
        """Where each stands."""
        self.knocked_out: frozenset[str] = frozenset()
        self.cratered: set[str] = set()
        """Fields that bombs have closed, until they are seen to have opened again."""
        self.guns_commanded = False
        self.bombed: Counter[str] = Counter()

    def is_quiet(self, site: Site) -> bool:
        """Beyond the reach of the attacker's fighters."""
        miles = self._settings.scenario.maintenance.quiet_miles
        return all(abs(site.point - point) >= miles for point in self._enemy)

    def closed(self, field: Field) -> bool:
        if field.name not in self.cratered:
            return False
        return field.damage(self._clock.now) >= self._settings.ground.closed_at_damage

    def closed_fields(self) -> list[str]:
        self.cratered = {name for name in self.cratered if self.closed(self.fields[name])}
        return sorted(self.cratered)

    def damage(self, site: Site) -> float:
        """From 0 to 1, under either column's rule."""
        return self._settings.rules.works.damage(site, self._clock.now)

    def of_works(self, engines: bool) -> list[Site]:
        """The site of each engine works, or of each airframe works."""
        works = self._settings.scenario.production.works
        places = [at for name, at in self.works.items() if (works[name].makes == ENGINES) == engines]
        return [self.named[at] for at in places]

    def standing(self) -> list[Site]:
        """The site of each airframe works that has not been wrecked for good."""
        return [site for site in self.of_works(engines=False) if site.wrecked_in_week is None]
