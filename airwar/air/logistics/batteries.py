"""Where the anti-aircraft guns stand (A16)."""

from collections import Counter, defaultdict
from collections.abc import Callable, Mapping
from dataclasses import dataclass

from airwar.air.scenario.names import ENGINES
from airwar.air.scenario.settings import Battery
from airwar.air.world import Job, Site, Sites, apportion
from airwar.events import air as events

Weights = Mapping[str, float]


@dataclass(eq=False, slots=True)
class Batteries(Job):
    sites: Sites

    def place(self, allocation: Mapping[str, Battery]) -> None:
        for name, site in self.sites.named.items():
            battery = allocation.get(name)
            site.heavy_guns, site.light_guns = (battery.heavy, battery.light) if battery else (0, 0)
        listed = {name: events.Battery(*guns) for name, guns in self.placed().items()}
        self.log.record(events.GunsPlaced(self.calendar.week, listed))

    def placed(self) -> dict[str, tuple[int, int]]:
        sites = self.sites.named.values()
        return {s.name: (s.heavy_guns, s.light_guns) for s in sites if s.heavy_guns or s.light_guns}

    def by_policy(self, policy: str) -> dict[str, Battery]:
        """Share out both pools by a named policy, or as the scenario lists them for this week."""
        guns = self.settings.scenario.guns
        if policy == "listed":
            allocation = dict(guns.sites)
            for week in sorted(guns.moves):
                allocation |= guns.moves[week] if week <= self.calendar.week else {}
            return self._shifted(allocation) if guns.shift.share else allocation
        for_heavy, for_light = self._weights(policy)
        heavy, light = _share(guns.heavy_pool, for_heavy), _share(guns.light_pool, for_light)
        return {name: Battery(heavy=heavy.get(name, 0), light=light.get(name, 0)) for name in heavy | light}

    def off_the_wrecks(self) -> dict[str, Battery]:
        """The guns as they stand, with those of wrecked works shared among the rest in proportion."""
        sites = self.sites
        wrecked = [site for site in sites.named.values() if site.wrecked_in_week is not None]
        others = [site for site in sites.named.values() if site.wrecked_in_week is None]

        def moved(guns: Callable[[Site], int]) -> Counter[str]:
            kept = {site.name: guns(site) for site in others if guns(site)}
            weights = kept or {site.name: 1 for site in sites.standing()}
            return Counter(kept) + Counter(_share(sum(map(guns, wrecked)), weights))

        heavy, light = moved(lambda site: site.heavy_guns), moved(lambda site: site.light_guns)
        batteries = {site.name: Battery(heavy=heavy[site.name], light=light[site.name]) for site in others}
        return {name: battery for name, battery in batteries.items() if battery.heavy or battery.light}

    def _shifted(self, listed: dict[str, Battery]) -> dict[str, Battery]:
        shift, sites, fields = self.settings.scenario.guns.shift, self.sites, self.sites.home_fields
        kinds = (
            (shift.sector_stations, [name for name, field in fields.items() if field.role == "sector"]),
            (shift.other_airfields, [name for name, field in fields.items() if field.role == "fighter"]),
            (shift.radar, list(self.settings.scenario.radar.stations)),
            (shift.works, list(sites.works.values())),
        )
        weights: dict[str, float] = {}
        for weight, names in kinds:
            exposed = {name for name in names if weight and not sites.is_quiet(sites.named[name])}
            weights |= {name: weight / len(exposed) for name in sorted(exposed)}
        if not weights:
            return listed

        def shifted(guns: dict[str, int]) -> Counter[str]:
            moved = round(sum(guns.values()) * shift.share)
            return Counter(_share(sum(guns.values()) - moved, guns)) + Counter(_share(moved, weights))

        heavy = shifted({name: battery.heavy for name, battery in listed.items()})
        light = shifted({name: battery.light for name, battery in listed.items()})
        return {name: Battery(heavy=heavy[name], light=light[name]) for name in heavy | light}

    def _weights(self, policy: str) -> tuple[Weights, Weights]:
        value: dict[str, float] = defaultdict(float)
        airframes: dict[str, float] = defaultdict(float)
        for name, at in self.sites.works.items():
            works = self.settings.scenario.production.works[name]
            if self.sites.named[at].wrecked_in_week is None:
                value[at] += works.per_week
                airframes[at] += 0.0 if works.makes == ENGINES else works.per_week
        bases = {name: field for name, field in self.sites.home_fields.items() if field.role != "other"}
        everywhere = dict.fromkeys([*value, *bases], 1.0)
        sectors = {name: 1.0 for name, field in bases.items() if field.role == "sector"}
        squadrons = {name: float(len(field.units)) for name, field in bases.items()}
        heavy, light = {
            "even": (everywhere, everywhere),
            "by-value": (value, squadrons),
            "sector-stations": (sectors, sectors),
            "pivot": (value, dict.fromkeys(self.settings.scenario.guns.pivots, 1.0)),
            # The engine works look like nothing much, and every field, however empty, is a trap.
            "decoys": (airframes, dict.fromkeys(bases, 1.0)),
        }[policy]
        # Or a theatre with no works, or no pivot bases, would lose its guns.
        return heavy if any(heavy.values()) else everywhere, light if any(light.values()) else everywhere


def _share(pool: int, weights: Weights) -> dict[str, int]:
    """The shares come to the pool exactly. A gun that two sites tie for goes to the first by name."""
    names = sorted(name for name, weight in weights.items() if weight)
    shares = dict(zip(names, apportion(pool, [weights[name] for name in names]), strict=True))
    return {name: shares[name] for name in weights if name in shares}
