"""From a day's outline to written orders: which types fly, in which duty, and when they take off."""

import math
from collections import Counter
from collections.abc import Sequence
from itertools import cycle
from typing import Any

from airwar.air.plans.outline import Outline, Strike, apportion
from airwar.air.plans.roster import Posting, Roster, Trip
from airwar.air.scenario.names import ANY_BOMBER, ANY_FIGHTER

Order = dict[str, Any]
Taken = list[tuple[Posting, int]]

_LAST_MINUTE = 24 * 60 - 5
_TIMES_TRIED = 12
_CROSSED = {"forming_up": 0, "radar": 0, "approach": 0.4, "interception": 0.8, "target": 1}
"""How much of the way from the rendezvous to the target lies behind a raid at each kind of time."""


class Staff:
    def __init__(self, outline: Outline) -> None:
        self.outline, self.sites, self.rules = outline, outline.sites, outline.rules
        self.scenario, self.effort = outline.sites.scenario, outline.effort
        self.roster = Roster(self.sites, outline.day, self.rules.ready_share)
        self.orders: list[Order] = []
        self.ordered = 0

    def write(self, strikes: Sequence[Strike]) -> list[Order]:
        """Orders for exactly the day's raiders, in order of take-off."""
        for strike in sorted(strikes, key=lambda strike: (not strike.known, strike.minute)):
            if strike.bombers:
                self._attack(strike)
            else:
                self._sweep(strike)
        self._diversions([strike.target for strike in strikes])
        return sorted(self.orders, key=lambda order: (order["time"], order["target"]))

    def _attack(self, strike: Strike) -> None:
        """The northern fleet sends what it can against the north, and the others send the rest."""
        bombers, fighters = strike.bombers or 0, strike.fighters or 0
        north = self.outline.northern(strike.target)
        escorts = self.roster.named([ANY_FIGHTER], self.rules.northern_fleet if north else None)
        rendezvous = self.roster.rendezvous(escorts, strike.target) if fighters else None
        trip = Trip(strike.target, strike.minute, rendezvous, pace_mph=self._pace())
        cover = self._pick(self._preferred(self.roster.able(escorts, trip), strike), fighters, trip)
        if self.effort.bombers is None and not strike.sized and self._beyond_cover(escorts, trip):
            bombers += fighters - _count(cover)
        trip = trip._replace(rendezvous=self.roster.rendezvous((p for p, _ in cover), strike.target))
        if north:
            northern = trip._replace(fleet=self.rules.northern_fleet)
            if taken := self._pick(self._bombers(strike, northern, bombers), bombers, northern):
                self._order(strike, northern, taken, cover)
                bombers, cover, trip = bombers - _count(taken), [], trip._replace(rendezvous=None)
        if bombers:
            taken = self._pick(self._bombers(strike, trip, bombers), bombers, trip)
            order = self._order(strike, trip, taken, cover, lacking=bombers - _count(taken))
            if north and cover:
                order["rendezvous"] = trip.rendezvous

    def _pace(self) -> float | None:
        """The slowest level bomber's speed, so that an escort picked for it suits any of them."""
        return min((k.cruise_mph for k in self.scenario.types.values() if k.role == "bomber"), default=None)

    def _beyond_cover(self, escorts: Sequence[Posting], trip: Trip) -> bool:
        """Whether the shortest-legged fighters can't get there."""
        shortest = min((p.kind.endurance_min for p in escorts), default=0)
        return all(p.kind.endurance_min > shortest for p in self.roster.able(escorts, trip))

    def _bombers(self, strike: Strike, trip: Trip, number: int) -> list[list[Posting]]:
        """The units to draw on, in groups from the most fitting down."""
        kinds = self.scenario.types
        if (
            strike.types
            and all(kinds[name].role == "fighter" for name in strike.types)
            and strike.attack in ("dive", "low")
        ):
            return [self.roster.able(self.roster.named(strike.types[:1], trip.fleet), trip)]
        able = self.roster.able(self.roster.named([ANY_BOMBER], trip.fleet), trip)
        level = [posting for posting in able if posting.kind.role == "bomber"]
        dive = [posting for posting in able if posting.kind.role == "dive_bomber"]
        if any(kinds[name].role != "fighter" for name in strike.types):
            return [[posting for posting in able if posting.type in strike.types], level]
        enough = sum(self.roster.free(posting, trip.minute) for posting in dive) >= number
        return [dive, level] if enough and self._dives(strike) else [level]

    def _dives(self, strike: Strike) -> bool:
        """Dive-bombers take convoys and radar, and their share of the other targets on the coast."""
        if strike.attack in ("level", "low", "dive"):
            return strike.attack == "dive"
        roles = Counter[str]()
        for posting in self.roster.postings:
            roles[posting.kind.role] += posting.flown
        due = roles["dive_bomber"] < self.effort.phase.dive_share * (
            roles["bomber"] + roles["dive_bomber"] + 1
        )
        kind = self.sites.kinds[strike.target]
        return kind != "city" and (due or kind in ("convoy", "radar")) and self.sites.coastal(strike.target)

    def _preferred(self, able: list[Posting], strike: Strike) -> list[list[Posting]]:
        return [[posting for posting in able if posting.type in strike.types], able]

    def _pick(self, groups: Sequence[Sequence[Posting]], number: int, trip: Trip) -> Taken:
        """Book a lot at a time, each from the type that has flown least today for its strength."""
        taken: Taken = []
        for postings in groups:
            by_type: dict[str, list[Posting]] = {}
            for posting in postings:
                if posting.ready:
                    by_type.setdefault(posting.type, []).append(posting)
            while by_type and (left := number - _count(taken)):
                lot = math.ceil(left / max(1, round(left / self.rules.lot_aircraft)))
                strain = {
                    name: (sum(p.flown for p in units) + lot / 2) / sum(p.ready for p in units)
                    for name, units in by_type.items()
                }
                name = min(strain, key=strain.__getitem__)
                booked = self.roster.book(by_type[name], lot, trip.minute)
                taken += booked
                if _count(booked) < lot:
                    del by_type[name]
        return taken

    def _sweep(self, strike: Strike, whole: bool = False) -> bool:
        """Send fighters alone. With `whole`, send none unless all can go."""
        fighters = self.roster.named([ANY_FIGHTER])
        trip = Trip(strike.target, strike.minute, self.roster.rendezvous(fighters, strike.target))
        able, number = self.roster.able(fighters, trip), strike.fighters or 0
        if whole and sum(self.roster.free(posting, trip.minute) for posting in able) < number:
            return False
        if taken := self._pick(self._preferred(able, strike), number, trip):
            self._order(strike, trip, [], taken)
        return bool(taken)

    def _diversions(self, struck: Sequence[str]) -> None:
        """The fighters that are left fly sweeps, and patrols that turn back at the coast."""
        spare = self.effort.raiders - self.ordered
        patrolling = round(spare * self.effort.rule.patrol_share) if spare > self.rules.lot_aircraft else 0
        usual = [name for name in self.rules.sweep_places if name in self.sites.kinds]
        usual = usual or self.sites.of_kind("airfield")
        if self.effort.activity == "fighter_sweeps" and self.outline.targets:
            places = [self.outline.site(target) for target in self.outline.targets]
        elif self.effort.rule.attacks_at and struck:
            places = [self.sites.nearest(site, usual) or site for site in struck]
        else:
            places = usual[: math.ceil(len(usual) / 2)]
        turns = cycle(dict.fromkeys(places))
        for attack, total in (("sweep", spare - patrolling), ("feint", patrolling)):
            for number in apportion(total, [1] * math.ceil(total / self.rules.sweep_aircraft)):
                self._diversion(attack, number, [next(turns), usual[0]])

    def _diversion(self, attack: str, number: int, places: Sequence[str]) -> None:
        """Find a time at which the fighters are free. If there is none it flies short, and `check` says so."""
        for place in places:
            for _ in range(_TIMES_TRIED):
                strike = Strike(
                    place, self.outline.spread_minute(), bombers=0, fighters=number, attack=attack
                )
                if self._sweep(strike, whole=True):
                    return
        self._order(strike, Trip(strike.target, strike.minute), [], [], lacking=number)

    def _order(self, strike: Strike, trip: Trip, bombers: Taken, fighters: Taken, lacking: int = 0) -> Order:
        """`lacking` aircraft are asked for although no unit has them, so that the day's total stands."""
        rules, phase = self.rules, self.effort.phase
        attack = strike.attack if strike.attack in ("level", "dive", "low") else "level"
        if attack == "level" and bombers and all(p.kind.role == "dive_bomber" for p, _ in bombers):
            attack = "dive"
        height = {"level": rules.level_ft, "dive": rules.dive_ft, "low": rules.low_ft}[attack]
        height = strike.height_ft or (height if strike.bombers else phase.sweep_ft)
        forces = {"bombers": _by_type(bombers), "escort": Counter[str](), "free_hunt": _by_type(fighters)}
        if lacking:
            forces["bombers" if strike.bombers else "free_hunt"][
                ANY_BOMBER if strike.bombers else ANY_FIGHTER
            ] = lacking
        if strike.bombers:
            small = _count(fighters) <= rules.lot_aircraft
            close = _count(fighters) if small else round(_count(fighters) * phase.close_escort_share)
            for name in sorted(
                forces["free_hunt"], key=lambda name: -self.scenario.types[name].endurance_min
            ):
                forces["escort"][name] = min(forces["free_hunt"][name], close - forces["escort"].total())
            forces["free_hunt"] -= forces["escort"]
        minute = 5 * round((strike.minute - self._lead_min(strike, trip, bombers or fighters, height)) / 5)
        minute = max(0, min(_LAST_MINUTE, minute))
        order: Order = {
            "date": self.outline.day,
            "time": f"{minute // 60:02}:{minute % 60:02}",
            "target": strike.target,
            "attack": attack if strike.bombers and attack != "level" else None,
            "feint": strike.attack == "feint",
            "height_ft": height,
            "fleet": trip.fleet,
            **{duty: dict(+force) for duty, force in forces.items()},
            "basis": "known" if strike.known else None,
        }
        self.orders.append({key: value for key, value in order.items() if value})
        self.ordered += _count(bombers) + _count(fighters) + lacking
        return self.orders[-1]

    def _lead_min(self, strike: Strike, trip: Trip, leaders: Taken, height_ft: int) -> float:
        """How long before the strike's time its first aircraft must take off."""
        if strike.mark == "takeoff" or not leaders:
            return 0
        rendezvous = trip.rendezvous or leaders[0][0].field
        gathering = max(
            max(
                60 * self.sites.miles(p.field, rendezvous) / p.kind.cruise_mph,
                height_ft / p.kind.climb_ft_per_min,
            )
            for p, _ in leaders
        )
        crossing = 60 * self.sites.miles(rendezvous, trip.target) / min(p.kind.cruise_mph for p, _ in leaders)
        return self.scenario.flying.form_up_min + gathering + crossing * _CROSSED[strike.mark]


def _count(taken: Taken) -> int:
    return sum(count for _, count in taken)


def _by_type(taken: Taken) -> Counter[str]:
    force = Counter[str]()
    for posting, count in taken:
        force[posting.type] += count
    return force
