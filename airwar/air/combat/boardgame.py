"""Fights as the 1968 game has them: everything in a hex fires once a turn, on a table."""

from math import fsum

from simpy import Event

from airwar.air.combat.fight import Combat
from airwar.air.world import Flight, Raid, aircraft_in, in_turn
from airwar.air.world.dice import roll
from airwar.core.clock import Process
from airwar.events.air import Cause, LossesChosen


class CombatTable(Combat):
    def chooses_for(self, side: str) -> tuple[str, ...]:
        if self.settings.scenario.game_tables.losses_chosen_by == "owner":
            return (side,)
        return (self.settings.attacker, side) if side == self.settings.defender else ()

    def engage(self, raid: Raid, flight: Flight) -> Event:
        return self.clock.process(self._dog(raid, flight))

    def _dog(self, raid: Raid, flight: Flight) -> Process:
        """Squadrons that reach a raid in the same turn fight it together, and then dog it while they can."""
        clock, turn = self.clock, self.settings.scenario.game_tables.turn_min
        while True:
            raid.melee.append(flight)
            yield clock.wait(0.0)
            defenders, raid.melee = raid.melee, []
            if defenders:
                known = raid.types_met
                self._melee(raid, defenders)
                if raid.types_met != known and raid.when_met is not None:
                    raid.when_met()
            course, ahead = raid.track.furthest, raid.track.point(clock.now + turn)
            if not self._can_follow(raid, flight, ahead, turn):
                break
            self.legs.fly(flight, "fight", ahead, turn, flight.height, turn)
            yield clock.wait(turn)
            if raid.track.furthest != course or not raid.flying("bombers"):
                break
        if flight.aircraft:
            fuel = turn * self.settings.combat_burn
            self.legs.fly(flight, "fight", flight.point, turn, flight.height, fuel)
            yield clock.wait(turn)

    def _can_follow(self, raid: Raid, flight: Flight, ahead: complex, turn: float) -> bool:
        """Not after a dogfight, nor over hostile hexes (A6), nor without the fuel to fight and get home (A9).

        A squadron told to refuse battle near the coast does not chase a raid back there either.
        """
        now, track, speed = self.clock.now, raid.track, flight.unit.flies.speed
        inland = flight.order.inland_miles if flight.order else 0.0
        return bool(
            flight.aircraft
            and flight.engaged_until <= now
            and raid.flying("bombers")
            and speed >= track.speed
            and track.miles(now + turn)
            >= max(track.route.clear, track.route.coast + inland if inland else 0.0)
            and flight.fuel >= 2 * turn + abs(ahead - flight.field.point) / speed
        )

    def _melee(self, raid: Raid, defenders: list[Flight]) -> None:
        hunters = self.hunters_near(defenders[0].point)
        if hunters:
            owner = hunters[0].raid
            assert owner is not None
            hunters = [hunter for hunter in hunters if hunter.raid is owner]
            self.come_down(raid, hunters)
            if hunters := [hunter for hunter in hunters if hunter.aircraft]:
                self._exchange(owner, defenders, hunters)
        defenders = [squadron for squadron in defenders if squadron.aircraft]
        bombers = raid.flying("bombers")
        if defenders and bombers:
            escort = self.free_fighters(raid, "escort")
            if escort:
                self.come_down(raid, escort)
            self._exchange(raid, defenders, bombers + [flight for flight in escort if flight.aircraft])
        elif not hunters:
            for squadron in defenders:
                self.no_target(squadron)

    def _exchange(self, raid: Raid, defenders: list[Flight], attackers: list[Flight]) -> None:
        game = self.settings.scenario.game_tables
        fighters = [flight for flight in attackers if flight.duty != "bombers"]
        # A15: with no escort, fighter-bombers have to look after themselves, unless the attack is a pinprick.
        if not fighters and aircraft_in(defenders) >= game.jettison_share * aircraft_in(attackers):
            fighters = [flight for flight in attackers if flight.unit.flies.fighter]
            for flight in fighters:
                self.jettison(flight)
        fire = fsum(_strength(f) * (1.0 if f in fighters else game.bomber_fire) for f in attackers)
        scored = roll(game.combat_table, fsum(map(_strength, defenders)), raid.rng)
        taken = roll(game.combat_table, fire, raid.rng)

        first_to_fall = self._loss_order(defenders[0], attackers)
        for squadron in defenders:
            engaged = squadron.aircraft, aircraft_in(attackers)
            point = self.meet(raid, squadron, first_to_fall[0], engaged, squadron.aircraft)
        raid.types_met = tuple(dict.fromkeys([*raid.types_met, *(flight.unit.type for flight in attackers)]))
        self._take(raid, first_to_fall, scored, "fighter", point)
        worst_first = sorted(defenders, key=lambda flight: flight.unit.flies.attack)
        self._take(raid, worst_first, taken, "fighter" if fighters else "return_fire", point)
        for flight in fighters:
            self.hold(raid, flight, game.turn_min)
        if fighters:
            for squadron in defenders:
                squadron.engaged_until = self.clock.now + game.turn_min
        for flight in attackers:
            self.formation.replan(raid, flight)

    def _loss_order(self, leader: Flight, attackers: list[Flight]) -> list[Flight]:
        """The defenders pick as they were told, then the heaviest bombers. An owner spares those (A18)."""
        if self.settings.scenario.game_tables.losses_chosen_by == "owner":
            return sorted(attackers, key=lambda f: f.unit.kind.bomb_load_kg * (f.duty == "bombers"))
        prefer = leader.order.prefer if leader.order else ()

        def rank(flight: Flight) -> tuple[int, bool, float]:
            place = prefer.index(flight.unit.type) if flight.unit.type in prefer else len(prefer)
            return place, flight.duty != "bombers", -flight.unit.kind.bomb_load_kg

        return sorted(attackers, key=rank)

    def _take(self, raid: Raid, flights: list[Flight], hits: int, cause: Cause, point: complex) -> None:
        choose = self.book.choose_losses
        lost = choose(flights, hits) if choose is not None and hits else None
        if lost is not None:
            self.log.record(LossesChosen(raid.id, [f.number for f in flights], aircraft_in(flights), lost))
        else:
            lost = in_turn(hits, [flight.aircraft for flight in flights])
        for flight, share in zip(flights, lost, strict=True):
            self.losses.hit(flight, share, cause, point, raid)


def _strength(flight: Flight) -> float:
    return flight.aircraft * flight.unit.flies.attack
