"""One squadron's fight with a raid: past the free hunt, through the escort, at the bombers.

The equations are set out in docs/background/model.md.
"""

from math import exp

from simpy import Event

from airwar.air.combat.fight import Combat
from airwar.air.world import Flight, Raid, Unit, aircraft_in
from airwar.core.streams import Stream


class Equations(Combat):
    def disorder(self, raid: Raid) -> float:
        return raid.rng.factor(self.settings.combat.disorder_spread)

    def engage(self, raid: Raid, flight: Flight) -> Event | None:
        combat = self.settings.combat
        if _only_fighters(raid) and flight.rng.chance(combat.decline_sweep_chance):
            self.legs.abort(flight, "declined", "it saw only fighters, and kept clear")
            return None
        self._fight(raid, flight)
        if not flight.aircraft:
            return None
        minutes, burn = combat.fight_min, self.settings.combat_burn
        self.legs.fly(flight, "fight", flight.point, minutes, flight.height, minutes * burn)
        return self.clock.wait(minutes)

    def scene(self, raid: Raid, flight: Flight, enemy: Flight) -> complex:
        """A free hunt comes to its prey."""
        return flight.point if enemy.duty == "free_hunt" else super().scene(raid, flight, enemy)

    def _fight(self, raid: Raid, flight: Flight) -> None:
        combat, rng = self.settings.combat, flight.rng
        through, opposed = 1.0, False

        hunters = self.hunters_near(flight.point)
        sky = combat.hunters_per_bounce + raid.bombers  # a large raid leaves them more of it to watch
        if hunters and rng.chance(_chance(aircraft_in(hunters) / sky) if raid.bombers else 1.0):
            enemy = _one_of(flight, hunters)
            if enemy.raid is not raid:  # whose story has the fight
                self.legs.note(flight, "drawn_off", flight.aircraft, flight.point)
            through, opposed = self._dogfight(flight, enemy, flight.aircraft), True

        bombers = [f for f in raid.formation if f.duty == "bombers" and f.aircraft and not f.broken]
        if not (opposed or bombers):
            self.no_target(flight)
        if opposed and _only_fighters(raid):
            bombers = []  # one dogfight is all that it has in it
        escort = self.free_fighters(raid, "escort")
        fighters = self._not_held_up(flight, through)
        if escort and fighters and bombers:
            low = self.formation.is_low(raid, self.clock.now)
            cover = combat.escort_cover * (combat.low_cover if low else 1.0)
            at_hand = sum([self.at_hand(other) for other in escort])
            if rng.chance(_chance(cover * at_hand / (aircraft_in(bombers) + fighters))):
                enemy = _one_of(flight, escort)
                self.come_down(raid, [enemy])
                through *= self._dogfight(flight, enemy, fighters) if enemy.aircraft else 1.0
                fighters, opposed = self._not_held_up(flight, through), True

        # A second pass needs no escort about, even a busy one, and no cloud for the bombers to reach.
        again = not (opposed or raid.flying("escort")) and rng.chance(self.calendar.sky.contact)
        for _ in range(int(not opposed) if _only_fighters(raid) else 2 if again else 1):
            bombers = [bomber for bomber in bombers if bomber.aircraft and not bomber.broken]
            fighters = min(fighters, flight.aircraft)
            if not (bombers and fighters and flight.ammunition > 0):
                break
            self._attack_bombers(raid, flight, _one_of(flight, bombers), fighters)
        if flight.aircraft and flight.ammunition < self.settings.burst_s / 2:
            self.legs.abort(flight, "ammunition", "out of ammunition")
        self._learn(flight.unit)

    def _dogfight(self, flight: Flight, enemy: Flight, aircraft: int) -> float:
        """Fighters against fighters. Returns the share of the defenders who are not tied down by it."""
        settings, combat, raid, rng = self.settings, self.settings.combat, enemy.raid, flight.rng
        assert raid is not None
        at_hand = self.at_hand(enemy) or enemy.aircraft
        defenders, attackers = self._bearing(aircraft, at_hand), self._bearing(at_hand, aircraft)
        tied = combat.tied_escort and enemy.duty == "escort"
        attackers = aircraft if tied and aircraft < attackers else attackers

        above = (flight.height - self.formation.height(raid, enemy, self.clock.now)) / combat.height_edge_ft
        edge: float = combat.height_edge ** max(-1.0, min(1.0, above))
        edge = edge * flight.skill / enemy.skill
        higher = settings.defender if above > 0 else settings.attacker if above < 0 else None
        surprise = None
        on_radar = flight.raid is not None and flight.raid.on_radar
        warned = (on_radar or flight.duty == "patrol") and flight.directed  # a patrol is already high
        if rng.chance(combat.surprise_chance if warned else combat.unwarned_surprise_chance):
            surprise = higher if warned and enemy.duty != "free_hunt" else settings.attacker
            if surprise:
                edge *= combat.surprise_edge if surprise == settings.defender else 1 / combat.surprise_edge
        point = self.meet(raid, flight, enemy, (defenders, attackers), aircraft, higher, surprise)
        share = attackers / enemy.aircraft if tied else 1.0

        ours, theirs = flight.unit.flies, enemy.unit.flies
        handicap = 1.0 if enemy.duty == "free_hunt" else combat.close_escort_handicap
        aim = self._fire(flight) * edge * raid.disorder * _uncovered(raid, enemy)
        scored = rng.binomial(defenders, _chance(settings.defender_lethality * aim * theirs.vulnerability))
        fire = settings.attacker_lethality * handicap * self._fire(enemy) * ours.vulnerability / edge
        taken = rng.binomial(attackers, _chance(fire))
        flight.ammunition -= self.settings.burst_s * defenders / flight.aircraft
        self.losses.hit(enemy, scored, "fighter", point, raid)
        self.losses.hit(flight, min(taken, defenders), "fighter", point, raid)
        if not (enemy.spare and enemy.engaged_until > self.clock.now):
            self.hold(raid, enemy, rng.exponential(combat.fight_min), share)
        # A close escort lets only as many be drawn away as came at it.
        enemy.spare = at_hand - aircraft if enemy.duty == "escort" and at_hand > aircraft else 0
        enemy.scattered = enemy.duty == "free_hunt" and rng.chance(combat.scatter_chance)
        self.formation.replan(raid, enemy)
        self._learn(enemy.unit)
        return self._in_sections(exp(-combat.tie_down * attackers / aircraft), aircraft, rng)

    def _in_sections(self, share: float, aircraft: int, rng: Stream) -> float:
        """Some share of the aircraft, as so many whole sections. The mean is the same."""
        if not self.settings.combat.held_up_by_sections:
            return share
        sections = aircraft // self.settings.control.doctrine.section_aircraft or 1
        return rng.rounded(sections * share) / sections

    def _not_held_up(self, flight: Flight, share: float) -> int:
        """Sections have been rounded by chance already, and a second time could add to them."""
        aircraft = flight.aircraft * share
        return round(aircraft) if self.settings.combat.held_up_by_sections else flight.rng.rounded(aircraft)

    def _attack_bombers(self, raid: Raid, flight: Flight, enemy: Flight, fighters: int) -> None:
        combat, rng, ours, theirs = self.settings.combat, flight.rng, flight.unit.flies, enemy.unit.flies
        if theirs.fighter:
            self.jettison(enemy)
            enemy.broken = True  # with no bombs, it has nothing to go on for
            self._dogfight(flight, enemy, fighters)
            return
        before, through = enemy.aircraft, fighters
        fighters = self._bearing(fighters, before)
        gunners = self._bearing(before, fighters)
        point = self.meet(raid, flight, enemy, (fighters, before), through)
        skill = flight.skill / enemy.skill
        aim = self._fire(flight) * skill * raid.disorder * (combat.harried_exposure if enemy.harried else 1.0)
        if raid.attack == "dive" and self.formation.is_low(raid, self.clock.now):  # strung out, and slow
            aim *= combat.dive_exposure
        rate, cover = combat.bomber_lethality * aim * theirs.vulnerability, self._box_cover(enemy)
        aside = self._bearing(fighters, len(enemy.stragglers)) if enemy.stragglers else 0
        if aside:  # they go first for those that have fallen behind
            caught = rng.binomial(aside, _chance(rate * self.settings.straggler_exposure))
            self.losses.finish_off(enemy, caught, "fighter", point, raid)
        scored = rng.binomial(fighters - aside, _chance(rate / cover))
        return_fire = combat.return_fire * theirs.attack * ours.vulnerability * cover / skill
        taken = rng.binomial(gunners, _chance(return_fire))
        flight.ammunition -= self.settings.burst_s * fighters / flight.aircraft
        self.losses.hit(enemy, scored, "fighter", point, raid)
        self.losses.hit(flight, min(taken, fighters), "return_fire", point, raid)
        enemy.harried = True
        if scored and enemy.has_bombs and rng.chance(combat.break_up * scored / before):
            enemy.broken, enemy.has_bombs = True, False
        if scored or aside:
            self.formation.replan(raid, enemy)

    def _box_cover(self, bombers: Flight) -> float:
        """Their guns cover each other the better, the more of a full box is still in formation."""
        full = self.settings.box_cover
        if full == 1.0 or bombers.loose:
            return 1.0
        others = max(0, bombers.aircraft - len(bombers.stragglers) - 1)
        return 1 + (full - 1) * min(1.0, others / (self.settings.combat.box_aircraft - 1))

    def _fire(self, flight: Flight) -> float:
        """With less ammunition than a whole attack takes, it does that much less harm."""
        share = flight.ammunition / self.settings.burst_s
        return flight.unit.flies.attack * (1.0 if share >= 1.0 else share if share > 0.0 else 0.0)

    def _bearing(self, aircraft: int, targets: int) -> int:
        """Only so many can get at each of the enemy."""
        most = round(targets * self.settings.most_against_one) or 1
        return aircraft if aircraft < most else most

    def _learn(self, unit: Unit) -> None:
        if (unlearnt := self.settings.combat.most_experience - unit.experience) > 0:
            unit.experience += self.settings.combat.experience_per_fight * unlearnt


def _only_fighters(raid: Raid) -> bool:
    """Fighter-bombers that keep their height look like a sweep, and fight like one."""
    return not raid.bombers or (raid.bombers == raid.fighter_bombers and raid.attack == "level")


def _uncovered(raid: Raid, fighters: Flight) -> float:
    """A heavy fighter is far easier to hit when no nimbler one is with the raid."""
    factor = fighters.unit.flies.uncovered_vulnerability
    if factor != 1.0:
        for other in raid.formation:
            if other.aircraft and other.duty != "bombers" and other.unit.flies.uncovered_vulnerability == 1.0:
                return 1.0
    return factor


def _chance(rate: float) -> float:
    """Of at least one, at this mean number."""
    return 1.0 - exp(-rate)


def _one_of(flight: Flight, enemies: list[Flight]) -> Flight:
    """By its size, from those of the first type that the flight was told to go for, or else from all."""
    for name in flight.order.prefer if flight.order else ():
        if found := [enemy for enemy in enemies if enemy.unit.type == name]:
            enemies = found
            break
    if len(enemies) == 1:
        return enemies[0]
    return flight.rng.weighted(enemies, [enemy.aircraft for enemy in enemies])
