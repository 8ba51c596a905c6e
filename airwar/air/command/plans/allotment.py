"""From a day's outline to orders: which types fly each raid, within their range and numbers."""

import math
from collections.abc import Sequence
from dataclasses import replace
from itertools import cycle

from airwar.air.command.plans.gazetteer import LANDMARK
from airwar.air.command.plans.orders import Draft, Order, Taken, count, written
from airwar.air.command.plans.outline import Outline, Strike
from airwar.air.command.plans.roster import Posting, Roster, Trip
from airwar.air.world.state import apportion

_TIMES_TRIED = 12


class Staff:
    def __init__(self, outline: Outline) -> None:
        self.outline, self.sites, self.rules = outline, outline.sites, outline.rules
        self.scenario, self.effort = outline.sites.scenario, outline.effort
        self.roster = Roster(self.sites, outline.day, self.rules.ready_share, self.rules.reach_share)
        self.drafts: list[Draft] = []

    def write(self, strikes: Sequence[Strike]) -> list[Order]:
        """Orders for exactly the day's raiders, in order of take-off."""
        for strike in sorted(strikes, key=lambda strike: (not strike.known, strike.minute)):
            if strike.bombers:
                self._attack(strike)
            else:
                self._sweep(strike)
        self._diversions([strike.target for strike in strikes])
        orders = [written(self.outline, draft) for draft in self.drafts]
        return sorted(orders, key=lambda order: (order["time"], order["target"]))

    def _attack(self, strike: Strike) -> None:
        """The northern fleet sends what it can against the north, and the others send the rest."""
        bombers, fighters = strike.bombers or 0, strike.fighters or 0
        fleet = self.rules.northern_fleet if self.outline.northern(strike.target) else None
        escorts = self.roster.fighters(fleet)
        slowest = min((p.kind.cruise_mph for p in self.roster.postings), default=None)
        trip = self._trip(strike, escorts)._replace(pace_mph=slowest, fleet=fleet)
        able = self.roster.able(escorts, trip)
        cover = self._pick(_preferring(able, strike.types), fighters, trip)
        if not _short_legged(able, escorts) and self.effort.bombers is None and not strike.sized:
            bombers += fighters - count(cover)
        trip = trip._replace(rendezvous=trip.rendezvous if cover else None, pace_mph=None)
        if fleet and (taken := self._pick(self._bombers(strike, trip, bombers)[:1], bombers, trip)):
            self._send(Draft(strike, trip, taken, cover))
            bombers, cover, trip = bombers - count(taken), [], trip._replace(rendezvous=None)
        if bombers:
            trip = trip._replace(fleet=None)
            taken = self._pick(self._bombers(strike, trip, bombers), bombers, trip)
            self._send(Draft(strike, trip, taken, cover, lacking=bombers - count(taken)))

    def _send(self, draft: Draft) -> None:
        """With no escort to meet, each type flies straight from its own fields."""
        types = list(dict.fromkeys(posting.type for posting, _ in draft.bombers))
        for name in () if draft.fighters else types[1:]:
            own = [(posting, number) for posting, number in draft.bombers if posting.type == name]
            self.drafts.append(draft._replace(bombers=own, lacking=0))
            draft = draft._replace(bombers=[pair for pair in draft.bombers if pair[0].type != name])
        self.drafts.append(draft)

    def _trip(self, strike: Strike, fighters: Sequence[Posting]) -> Trip:
        height = strike.height_ft or (self.rules.level_ft if strike.bombers else self.effort.phase.sweep_ft)
        rendezvous = self.sites.nearest(strike.target, (posting.field for posting in fighters))
        return Trip(strike.target, strike.minute, height, rendezvous)

    def _bombers(self, strike: Strike, trip: Trip, number: int) -> list[list[Posting]]:
        """The units to draw on, in groups from the most fitting down."""
        able = self.roster.able((p for p in self.roster.postings if trip.fleet in (None, p.fleet)), trip)
        level = [posting for posting in able if posting.kind.role == "bomber"]
        named = [name for name in strike.types if self.scenario.types[name].role != "fighter"]
        if not named and strike.attack in ("dive", "low"):
            named = list(strike.types[:1])
        if named:
            return [[posting for posting in able if posting.type in named], level]
        dive = [posting for posting in able if posting.kind.role == "dive_bomber"]
        enough = sum(self.roster.free(posting, trip.minute) for posting in dive) >= number
        return [dive] if enough and self._dives(strike) else [level]

    def _dives(self, strike: Strike) -> bool:
        """Dive-bombers take convoys and radar, and their share of the other targets on the coast."""
        if strike.attack in ("level", "low", "dive"):
            return strike.attack == "dive"
        dived = sum(p.flown for p in self.roster.postings if p.kind.role == "dive_bomber")
        level = sum(p.flown for p in self.roster.postings if p.kind.role == "bomber")
        due = dived < self.effort.phase.dive_share * (dived + level + 1)
        kind = self.sites.kinds[strike.target]
        return kind != "city" and (due or kind in ("convoy", "radar")) and self.sites.coastal(strike.target)

    def _pick(self, groups: Sequence[Sequence[Posting]], number: int, trip: Trip) -> Taken:
        """Book a lot at a time, each from the type that has flown least today for its strength."""
        taken: Taken = []
        for postings in groups:
            by_type: dict[str, list[Posting]] = {}
            for posting in postings:
                if posting.ready:
                    by_type.setdefault(posting.type, []).append(posting)
            while by_type and (left := number - count(taken)):
                lot = math.ceil(left / max(1, round(left / self.rules.lot_aircraft)))
                strain = {
                    name: (sum(p.flown for p in units) + lot / 2) / sum(p.ready for p in units)
                    for name, units in by_type.items()
                }
                name = min(strain, key=strain.__getitem__)
                booked = self.roster.book(by_type[name], lot, trip.minute)
                taken += booked
                if count(booked) < lot:
                    del by_type[name]
        return taken

    def _sweep(self, strike: Strike, whole: bool = False) -> bool:
        """Send fighters alone. With `whole`, send none unless all can go."""
        fighters = self.roster.fighters()
        trip = self._trip(strike, fighters)
        able, number = self.roster.able(fighters, trip), strike.fighters or 0
        if whole and sum(self.roster.free(posting, trip.minute) for posting in able) < number:
            return False
        if taken := self._pick(_preferring(able, strike.types), number, trip):
            self.drafts.append(self._bombed_up(Draft(strike, trip, [], taken)))
        return bool(taken)

    def _bombed_up(self, sweep: Draft) -> Draft:
        """Some of a sweep carry bombs, if that is the phase's practice and there is something to bomb."""
        strike, share = sweep.strike, self.effort.phase.fighter_bomber_share
        stated = strike.known or self.effort.bombers is not None
        if stated or strike.attack == "feint" or self.sites.kinds[strike.target] == LANDMARK:
            return sweep
        laden = [(p, round(number * share) if p.kind.bomb_load_kg else 0) for p, number in sweep.fighters]
        cover = [(p, number - bombs) for (p, number), (_, bombs) in zip(sweep.fighters, laden, strict=True)]
        if not count(laden):
            return sweep
        bombers = [(posting, bombs) for posting, bombs in laden if bombs]
        return Draft(replace(strike, bombers=count(laden)), sweep.trip, bombers, cover)

    def _diversions(self, struck: Sequence[str]) -> None:
        """The fighters that are left fly sweeps, and patrols that turn back at the coast."""
        spare = self.effort.raiders - sum(draft.aircraft for draft in self.drafts)
        patrolling = round(spare * self.effort.rule.patrol_share) if spare > self.rules.lot_aircraft else 0
        usual = [name for name in self.rules.sweep_places if name in self.sites.kinds]
        usual = usual or self.sites.of_kind("airfield")
        sweeping = self.effort.activity == "fighter_sweeps"
        with_bombs = self.effort.phase.fighter_bomber_share and (sweeping or self.effort.rule.attacks_at)
        if (sweeping and self.outline.targets) or with_bombs:
            places = [self.outline.site(target) for target in self.outline.wanted()]
        elif self.effort.rule.attacks_at and struck:
            covered = [place for place in usual if self._covered(place)] or usual
            places = [self.sites.nearest(site, covered) or site for site in struck]
        else:
            places = usual[: math.ceil(len(usual) / 2)]
        turns = cycle(dict.fromkeys(places))
        for attack, total in (("sweep", spare - patrolling), ("feint", patrolling)):
            for number in apportion(total, [1] * math.ceil(total / self.rules.sweep_aircraft)):
                self._diversion(attack, number, [next(turns), usual[0]])

    def _covered(self, place: str) -> bool:
        """Whether a whole sweep of single-engined fighters could go there."""
        fighters = self.roster.fighters()
        able = self.roster.able(fighters, self._trip(Strike(place, 0, bombers=0), fighters))
        return sum(posting.ready for posting in _short_legged(able, fighters)) >= self.rules.sweep_aircraft

    def _diversion(self, attack: str, number: int, places: Sequence[str]) -> None:
        """Find a time at which the fighters are free. With none it will fly short, and `check` says so."""
        strike = Strike(places[-1], self.outline.spread_minute(), bombers=0, fighters=number, attack=attack)
        hopeless = any(draft.lacking and not draft.strike.bombers for draft in self.drafts)
        for place in () if hopeless else places:
            strike.target = place
            for _ in range(_TIMES_TRIED):
                if self._sweep(strike, whole=True):
                    return
                strike.minute = self.outline.spread_minute()
        self.drafts.append(Draft(strike, self._trip(strike, ()), [], [], lacking=number))


def _preferring(able: list[Posting], types: Sequence[str]) -> list[list[Posting]]:
    return [[posting for posting in able if posting.type in types], able]


def _short_legged(able: Sequence[Posting], fighters: Sequence[Posting]) -> list[Posting]:
    """Those among `able` of the type with the least endurance: the Bf 109s."""
    least = min((posting.kind.endurance_min for posting in fighters), default=0)
    return [posting for posting in able if posting.kind.endurance_min == least]
