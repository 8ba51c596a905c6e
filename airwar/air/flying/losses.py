"""The only ways in which an aircraft leaves a unit: destroyed, or damaged and sent for repair (A18)."""

from dataclasses import dataclass

from airwar.air.flying.legs import Legs
from airwar.air.world import Field, Flight, Job, Raid, Reserves, Under, Unit
from airwar.air.world.theatre import NOWHERE
from airwar.core.streams import Stream
from airwar.events.air import Cause, Damaged, Fate, Loss


@dataclass(eq=False, slots=True)
class Losses(Job):
    reserves: Reserves
    legs: Legs

    def hit(self, flight: Flight, hits: int, cause: Cause, point: complex, raid: Raid) -> None:
        if hits and flight.aircraft:
            hits = hits if hits < flight.aircraft else flight.aircraft
            if flight.stragglers and (over := hits - flight.aircraft + len(flight.stragglers)) > 0:
                self.finish_off(flight, over, cause, point, raid)
                hits -= over
            miles = abs(flight.field.point - point)
            destroyed = self.settings.rules.casualties.destroyed(hits, miles, raid.rng)
            if destroyed:
                self.destroy(flight, destroyed, cause, point, raid)
            if hits > destroyed and self.settings.straggler_exposure and not flight.unit.flies.fighter:
                flight.stragglers += (cause,) * (hits - destroyed)
                self.legs.note(flight, "straggling", hits - destroyed, point)
            elif hits > destroyed:
                self.damage(flight, hits - destroyed, cause, raid)

    def finish_off(self, flight: Flight, hits: int, cause: Cause, point: complex, raid: Raid) -> None:
        """A straggler that is hit again is lost."""
        hits = min(hits, len(flight.stragglers))
        flight.stragglers = flight.stragglers[hits:]
        self.destroy(flight, hits, cause, point, raid)

    def limp_in(self, flight: Flight) -> None:
        """The stragglers that get home go for repair."""
        causes, flight.stragglers = flight.stragglers[: flight.aircraft], ()
        for cause in sorted(set(causes)):
            self.damage(flight, causes.count(cause), cause, flight.raid)

    def destroy(self, flight: Flight, aircraft: int, cause: Cause, point: complex, raid: Raid | None) -> None:
        flight.release(aircraft)
        for _ in range(aircraft):
            self.write_off(flight.unit, cause, point, flight.rng, raid, flight)

    def damage(self, flight: Flight, aircraft: int, cause: Cause, raid: Raid | None) -> None:
        if aircraft and (share := self.settings.written_off_share):
            wrecks = flight.rng.binomial(aircraft, share)
            self.destroy(flight, wrecks, "written_off", flight.lands_at.point, raid)
            aircraft -= wrecks
        if not aircraft:
            return
        unit = flight.unit
        flight.release(aircraft)
        unit.aircraft -= aircraft
        due = self.calendar.day + self.settings.scenario.production.repair_days
        self.reserves.in_repair[unit.side].extend([(due, unit.type)] * aircraft)
        hurt = cause != "fuel" and self.settings.rules.casualties.counts_crews
        wounded = flight.rng.binomial(aircraft, self.settings.crews.wounded_when_damaged) if hurt else 0
        for _ in range(wounded):
            self._casualty(unit, flight, True, flight.rng)
        if wounded or self.log.detail:
            name = raid.id if raid else None
            self.log.record(
                Damaged(name, flight.number, unit.side, unit.name, unit.type, cause, aircraft, wounded)
            )

    def grounded(self, field: Field) -> list[int]:
        """Aircraft that an attack on a field would find there: of each parked flight, then of each unit."""
        servicing = self.settings.rules.servicing
        idle = [
            unit.aircraft - unit.busy - servicing.off_the_map(unit) if unit.operational else 0
            for unit in field.units
        ]
        return [flight.aircraft if flight.down_at <= self.clock.now else 0 for flight in field.parked] + idle

    def destroy_grounded(self, field: Field, aircraft: int, raid: Raid) -> None:
        """Each falls on a flight or a unit in proportion to what it has on the ground."""
        holders: list[Flight | Unit] = [*field.parked, *field.units]
        for _ in range(min(aircraft, sum(self.grounded(field)))):
            holder = raid.rng.weighted(holders, self.grounded(field))
            if isinstance(holder, Flight):
                holder.release(1)
            elif in_hangars := holder.held - self.settings.rules.servicing.off_the_map(holder):
                holder.held -= int(raid.rng.chance(in_hangars / (holder.aircraft - holder.busy)))
            unit = holder.unit if isinstance(holder, Flight) else holder
            self.write_off(unit, "bombing", field.point, raid.rng, raid, flight=None)

    def write_off(
        self, unit: Unit, cause: Cause, point: complex, rng: Stream, raid: Raid | None, flight: Flight | None
    ) -> None:
        """Strike one aircraft off its unit, and settle what became of its crew."""
        unit.aircraft -= 1
        under, on_ground = self.theatre.terrain(point), cause == "bombing"
        crewed = self.settings.rules.casualties.counts_crews and not on_ground
        fate = self._fate(unit, cause, under, rng) if crewed else None
        if fate and fate != "saved":
            self._casualty(unit, flight, fate == "wounded", rng)
        if raid and unit.defends:
            raid.kills += cause not in ("accident", "fuel")  # which its crews don't see
        elif raid:
            _count(raid, cause, flight)
        name, over = raid.id if raid else None, self.theatre.terrain_names[under]
        number = flight.number if flight else None
        lat, lon, place = self.theatre.where(point) if self.log.detail else NOWHERE
        self.log.record(
            Loss(name, number, unit.side, unit.name, unit.type, cause, fate, on_ground, over, lat, lon, place)
        )

    def _casualty(self, unit: Unit, flight: Flight | None, wounded: bool, rng: Stream) -> None:
        """Within a flight, the blow falls on a novice the more often the less his skill."""
        share = flight.novice_share if flight else 0.0
        odds = share * unit.experience / self.settings.novice_skill
        novice = bool(unit.novices) and (
            not unit.operational_crews or (share > 0 and rng.chance(odds / (odds + 1 - share)))
        )
        if novice:
            unit.novices.pop(0)
        unit.crews -= 1
        unit.crews_lost += 1
        if wounded:
            ward = self.reserves.novices_in_hospital if novice else self.reserves.in_hospital
            ward.append((self.calendar.day + self.settings.crews.wounded_days, unit.type))

    def _fate(self, unit: Unit, cause: Cause, under: Under, rng: Stream) -> Fate:
        crews = self.settings.crews
        crashed = cause in ("accident", "off_operations", "written_off")
        fates = crews.accident if crashed else crews.over_sea if under == "sea" else crews.over_land
        draw, among_enemies = rng.random(), under == ("hostile" if unit.defends else "home")
        killed = fates.killed
        if draw < killed and not (among_enemies and cause == "fuel"):  # which is a forced landing
            return "killed"
        if among_enemies:
            return "captured"
        return "wounded" if draw < killed + fates.wounded else "saved"


def _count(raid: Raid, cause: Cause, flight: Flight | None) -> None:
    raid.lost += 1
    raid.lost_to_fighters += cause == "fighter"
    raid.lost_to_guns += cause == "guns"
    if flight and flight.duty == "bombers" and cause not in ("accident", "written_off"):
        raid.bombers_lost += 1
        if raid.bombers_lost == raid.bombers and raid.outcome == "turned_back":
            raid.outcome = "wiped_out"
