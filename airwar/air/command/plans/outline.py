"""A day's raids in outline: where, when and how many, before any aircraft are picked."""

import math
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from datetime import date
from itertools import cycle, islice

from airwar.air.command.plans.diary import KnownRaid, Mark, Row
from airwar.air.command.plans.effort import Effort
from airwar.air.command.plans.gazetteer import LANDMARK, Gazetteer, Target, diary_rules
from airwar.air.world import apportion, daylight, in_turn

_GOLDEN = (math.sqrt(5) - 1) / 2


@dataclass
class Strike:
    target: str
    minute: float
    mark: Mark = "target"
    """The moment of the raid that `minute` gives."""
    bombers: int | None = None
    fighters: int | None = None
    attack: str | None = None
    types: Sequence[str] = ()
    height_ft: int | None = None
    known: bool = False
    sized: bool = False
    """Its bombers come from a stated figure, not from the rules."""

    @property
    def aircraft(self) -> int:
        return (self.bombers or 0) + (self.fighters or 0)


class Outline:
    """Shares out one day's raiders. Fighters that no strike takes are left for sweeps and patrols."""

    def __init__(self, sites: Gazetteer, day: date, effort: Effort, targets: Sequence[Target]) -> None:
        self.sites, self.rules = sites, diary_rules(sites.scenario)
        self.day, self.effort, self.targets = day, effort, targets
        self.dawn, self.dusk = daylight(sites.scenario, day)
        self._turns: Counter[str] = Counter()
        self._spread = 0

    def strikes(self, known: Sequence[Row[KnownRaid]]) -> list[Strike]:
        strikes = [strike for row in known for strike in self._known(row)]
        effort, major = self.effort, bool(self.effort.rule.attacks_at)
        bombers = effort.bombers
        if bombers is None:
            share = effort.phase.bomber_share if major else int(effort.activity == "small_raids")
            bombers = min(round(effort.sorties * share), effort.raiders)
        if major and bombers:
            strikes += self._attacks(strikes, bombers)
        self._size(strikes, bombers if major else 0)
        if not major:
            strikes += self._small_raids(bombers - sum(strike.bombers or 0 for strike in strikes))
        self._fit(strikes)
        return [strike for strike in strikes if strike.aircraft]

    def spread_minute(self) -> float:
        """The next of a sequence of times that fills the day evenly, however many are asked for."""
        self._spread += 1
        first, last = self.rules.spread_from, self.rules.spread_to
        return self._minute(first + (last - first) * (self._spread * _GOLDEN % 1))

    def site(self, target: Target) -> str:
        """A class leads to its usual sites in turn, starting from a different one each day."""
        if target.site:
            return target.site
        rule = next(rule for kind, rule in self.rules.targets.items() if kind == target.kind)
        usual = [name for name in rule.usual if name in self.sites.kinds]
        names = usual or self.sites.of_kind(target.kind) or self.sites.of_kind("airfield")
        self._turns[target.kind] += 1
        return names[(self.day.toordinal() + self._turns[target.kind]) % len(names)]

    def northern(self, site: str | None) -> bool:
        return site is not None and self.sites.positions[site].lat >= self.rules.northern_from_lat

    def _minute(self, share: float) -> float:
        return self.dawn + share * (self.dusk - self.dawn)

    def _weight(self, site: str) -> int:
        kind = self.sites.kinds[site]
        return next((rule.most_bombers for name, rule in self.rules.targets.items() if name == kind), 1)

    def wanted(self) -> Sequence[Target]:
        return self.targets or [Target(self.effort.phase.usual_targets)]

    def _known(self, row: Row[KnownRaid]) -> Iterator[Strike]:
        raid, types = row.facts, self.sites.scenario.types
        only_fighters = bool(row.types) and all(types[name].role == "fighter" for name in row.types)
        unladen = raid.bombers == 0 or (only_fighters and not (raid.attack or raid.bombers))
        sweep = raid.attack == "sweep" or unladen
        bombers, fighters = 0 if sweep else raid.bombers, raid.fighters
        if raid.total is not None:
            if bombers is None and fighters is None:
                bombers = math.ceil(raid.total / (1 + self.effort.phase.fighters_per_bomber))
            bombers = max(0, raid.total - (fighters or 0)) if bombers is None else bombers
            fighters = max(0, raid.total - bombers) if fighters is None else fighters
        named = [target for target in row.targets if sweep or target.kind != LANDMARK]
        sites = [self.site(target) for target in named or row.targets or self.wanted()[:1]]
        if sweep:
            fighters = self.rules.lot_aircraft if fighters is None else fighters
            sweeps = max(len(sites), math.ceil(fighters / self.rules.sweep_aircraft))
            sites = list(islice(cycle(sites), sweeps))
        else:
            sites = [self.sites.bombable(site) for site in sites]
        minute = raid.time.hour * 60 + raid.time.minute if raid.time else self.spread_minute()
        weights = [1 if sweep else self._weight(site) for site in sites]
        shares = zip(sites, apportion(bombers or 0, weights), apportion(fighters or 0, weights), strict=True)
        for turn, (site, its_bombers, its_fighters) in enumerate(shares):
            yield Strike(
                site,
                minute + (turn * self.rules.stagger_min if sweep else 0),
                raid.time_marks,
                None if bombers is None else its_bombers,
                None if fighters is None else its_fighters,
                raid.attack,
                row.types,
                raid.altitude_ft,
                known=True,
                sized=bombers is not None,
            )

    def _attacks(self, known: Sequence[Strike], bombers: int) -> list[Strike]:
        """One for each target and each hour that no known raid covers, and more while bombers are over."""
        hours = [self._minute(share) for share in self.effort.rule.attacks_at]
        waves = self._waves(known)
        for wave in waves[: len(hours)]:
            hours.remove(min(hours, key=lambda hour: abs(hour - wave[0].minute)))
        sites = self._sites(known, bombers, len(hours))
        if hours:
            leads = [Strike("", hour) for hour in hours]
        else:
            main = max(waves, key=lambda wave: sum(map(self._expected, wave)))[0]
            leads = [Strike("", main.minute, main.mark, attack="feint" if main.attack == "feint" else None)]
        names, stagger, length = iter(sites), self.rules.stagger_min, self.rules.wave_min or 1
        return [
            replace(lead, target=next(names), minute=lead.minute + turn * stagger % length)
            for lead, count in zip(leads, apportion(len(sites), [1] * len(leads)), strict=True)
            for turn in range(count)
        ]

    def _waves(self, known: Sequence[Strike]) -> list[list[Strike]]:
        """The known raids that make up major attacks, grouped by time."""
        waves: list[list[Strike]] = []
        for strike in sorted(known, key=lambda strike: strike.minute):
            if self._expected(strike) > max(self.rules.small_raid_aircraft):
                if not waves or strike.minute - waves[-1][0].minute > self.rules.wave_min:
                    waves.append([])
                waves[-1].append(strike)
        return waves

    def _sites(self, known: Sequence[Strike], bombers: int, least: int) -> list[str]:
        hit = [strike.target for strike in known if strike.bombers != 0]
        covered = {*hit, *(self.sites.kinds[site] for site in hit)}
        targets = [target for target in self.wanted() if (target.site or target.kind) not in covered]
        sites = [self.sites.bombable(self.site(target)) for target in targets]
        over = bombers - sum(map(self._expected, known)) - sum(map(self._weight, sites))
        again = cycle([target for target in self.wanted() if not self.northern(target.site)] or self.wanted())
        while len(sites) < least or over >= self.rules.least_bombers:
            sites.append(self.sites.bombable(self.site(next(again))))
            over -= self._weight(sites[-1])
        return sites

    def _expected(self, strike: Strike) -> int:
        return self._weight(strike.target) if strike.bombers is None else strike.bombers

    def _size(self, strikes: Sequence[Strike], bombers: int) -> None:
        """Give bombers and fighters to the strikes that have no figure."""
        open_ = [strike for strike in strikes if strike.bombers is None]
        left = bombers - sum(strike.bombers or 0 for strike in strikes)
        least = min(self.rules.least_bombers * len(open_), self.effort.raiders // 2)
        shares = apportion(max(left, least), [self._weight(strike.target) for strike in open_])
        for strike, share in zip(open_, shares, strict=True):
            strike.bombers = share
        if self.effort.bombers is not None and bombers:
            _scale(strikes, "bombers", bombers)
        unescorted = [strike for strike in strikes if strike.fighters is None]
        for strike in unescorted:
            strike.fighters = round((strike.bombers or 0) * self.effort.phase.fighters_per_bomber)
        small = self.effort.sorties < self.rules.diversions_from_sorties
        if self.effort.rule.attacks_at and small and not self.effort.phase.always_diversions:
            spare = max(0, self.effort.raiders - sum(strike.aircraft for strike in strikes))
            shares = apportion(spare, [strike.aircraft for strike in unescorted])
            for strike, more in zip(unescorted, shares, strict=True):
                strike.fighters = (strike.fighters or 0) + more

    def _small_raids(self, bombers: int) -> list[Strike]:
        usual = islice(cycle(self.rules.small_raid_aircraft), self.rules.most_small_raids)
        sizes = [size for size in in_turn(bombers, usual) if size > 0]
        if self.effort.bombers and sizes:
            sizes = apportion(bombers, sizes)
        kinds = [target.kind for target in self.targets if not target.site] or ["airfield", "port", "works"]
        scattered = [name for name in self.sites.exposed if self.sites.kinds[name] in kinds]
        named = [self.sites.bombable(target.site) for target in self.targets if target.site]
        chosen = max(len(named), round(len(sizes) * self.rules.small_raid_named_share)) if named else 0
        strike = Strike("", 0, fighters=0, attack="level", height_ft=self.rules.small_raid_ft, sized=True)
        raids = []
        for turn, size in enumerate(sizes):
            if turn < chosen:
                site = named[turn % len(named)]
            elif scattered:
                site = scattered[int((self.day.toordinal() * 7 + turn * 2) * _GOLDEN % 1 * len(scattered))]
            else:
                site = self.site(Target(kinds[0]))
            raids.append(replace(strike, target=site, minute=self.spread_minute(), bombers=size))
        return raids

    def _fit(self, strikes: Sequence[Strike]) -> None:
        """The diary's totals rule: fighters are cut first, and then bombers."""
        raiders, stated = self.effort.raiders, self.effort.bombers
        bombers = min(sum(strike.bombers or 0 for strike in strikes), raiders if stated is None else stated)
        _scale(strikes, "bombers", bombers)
        _scale(strikes, "fighters", min(sum(strike.fighters or 0 for strike in strikes), raiders - bombers))


def _scale(strikes: Sequence[Strike], force: str, total: int) -> None:
    shares = apportion(total, [getattr(strike, force) or 0 for strike in strikes])
    for strike, share in zip(strikes, shares, strict=True):
        setattr(strike, force, share)
