"""The air scenario, with the checks and advice that need the layers above its schema."""

from collections.abc import Iterator
from operator import attrgetter

from airwar.air.campaign.rehearsal import rehearse
from airwar.air.campaign.weeks import beginning
from airwar.air.command import plans
from airwar.air.command.commanders import ATTACKERS, DEFENDERS
from airwar.air.scenario import AirScenario
from airwar.air.scenario.checks import contradictions
from airwar.air.scenario.limits import unwritable
from airwar.air.scenario.names import KINDS, SITES
from airwar.air.scenario.offensive import Offensive
from airwar.air.world.rulebook import Rulebook
from airwar.air.world.theatre import theatre_of
from airwar.core.errors import quote, suggest
from airwar.core.schema import Finding
from airwar.core.words import counted
from airwar.events.tables import Tables


def daily_columns(scenario: AirScenario) -> tuple[str, ...]:
    return Tables([beginning(scenario, "", "")]).daily().columns


class CheckedAirScenario(AirScenario):
    def problems(self) -> Iterator[Finding]:
        yield from super().problems()
        yield from contradictions(self)

    def refusals(self) -> Iterator[Finding]:
        return unwritable(self)

    def warnings(self) -> Iterator[Finding]:
        seen: dict[str, tuple[str, str]] = {}
        for section in SITES:
            for name in attrgetter(section)(self):
                where, first = seen.setdefault(name.casefold(), (section, name))
                if where != section:
                    message = f"this differs from {quote(first)} only in case. Rename one."
                    yield (*section.split("."), name), message
        for side, known in (self.sides.defender.name, DEFENDERS), (self.sides.attacker.name, ATTACKERS):
            if (name := self.players.get(side)) and name not in known and ":" not in name:
                yield ("players", side), f"there is no commander {quote(name)}. {suggest(name, known)}"
        yield from self._strays()
        yield from self._idle_keys()
        yield from self._outdated()
        yield from self._out_of_scale()
        columns = daily_columns(self)
        firsts = {name: day for day, row in reversed(self.record.items()) for name in row.model_extra or ()}
        for name, day in firsts.items():
            if name.removesuffix("_min").removesuffix("_max") not in columns:
                message = f"no daily column is compared with this. {suggest(name, columns)}"
                yield ("record", str(day), name), message
        yield from plans.warnings(self)
        arranged = self.plan.arranged(self.start, self.end)
        raids = [(number, raid) for number, raid in arranged if self.start <= raid.date <= self.end]
        for path, message in rehearse(self, raids):
            yield ("plan", "raids", *path), message

    def _outdated(self) -> Iterator[Finding]:
        """What did something else in release 0.1.0."""
        if hurries := self.combat.escort_hurry is not None:
            fault = "this no longer has an effect: escorts protect only by fighting."
            yield ("combat", "escort_hurry"), f"{fault} Remove it, and fit again."
        # Its posterior.yaml holds a figure that is no longer fitted, and its scenario.yaml has no dates.
        retired = "background.reconnaissance_loss" in self.posterior.keys() - self.parameters.keys()
        if self.posterior and (retired or (hurries and not self.fitted_on)):
            fault = "this looks like a fit by airwar 0.1.0, which can double the losses under today's rules."
            yield ("posterior",), f"{fault} Fit again with 'airwar calibrate'."
        rates, nights = self.background, sum(bool(day.night_sorties) for day in self.plan.days.values())
        if nights and rates.night_by_date and rates.night_scale and not rates.night_sorties:
            fault = f"0 does not stop the {counted(nights, 'night')} for which the plan gives sorties."
            yield ("background", "night_sorties"), f"{fault} Set background.night_scale to 0."

    def _idle_keys(self) -> Iterator[Finding]:
        for side in sorted({"raf", "luftwaffe"} - {self.sides.defender.name, self.sides.attacker.name}):
            if self.combat.lethalities("", side):
                message = f"this has no effect, since no side is named {side}. Set it to null, or remove it."
                yield ("combat", f"{side}_lethality"), message
        if self.guns.shift.share and self.guns.policy != "listed":
            yield ("guns", "shift"), "this has no effect unless guns.policy is listed. Change one of them."
        if self.maintenance.rotate_after_crews_lost and self.maintenance.front_group is None:
            message = "this has no effect without maintenance.front_group. Name the group that is relieved."
            yield ("maintenance", "rotate_after_crews_lost"), message
        if self.offensive != Offensive() and self.players.get(self.sides.attacker.name, "plan") == "plan":
            message = "this has no effect while the plan is flown. Choose the commander offensive."
            yield ("offensive",), message
        known = [*KINDS, *theatre_of(self).points]
        for day, targets in self.background.night_targets.items() if self.background.night_sorties else ():
            for name in [name for name in targets if name not in known]:
                message = f"no place or kind is so named, so these bombs do nothing. {suggest(name, known)}"
                yield ("background", "night_targets", str(day), name), message

    def _out_of_scale(self) -> Iterator[Finding]:
        """Figures that suit another battle's forces."""
        fighters = bombers = escorts = 0
        for unit in self.units.values():
            kind = self.types[unit.type]
            fighters += unit.aircraft * self.defends(kind)
            bombers += unit.aircraft * (kind.role == "bomber")
            escorts += unit.aircraft * (kind.role == "fighter" and not self.defends(kind))
        if fighters < self.victory.threshold_fighters and not Rulebook(self).works_decide:
            message = f"the defender has only {fighters} aircraft, so he is beaten from the start. Lower it."
            yield ("victory", "threshold_fighters"), message
        if 0 < bombers < (sorties := self.background.night_sorties + self.background.reconnaissance_sorties):
            yield ("background",), f"{sorties} sorties a day are too many for {bombers} bombers. Lower them."
        orders, commander = self.offensive, self.players.get(self.sides.attacker.name)
        at_hand = escorts * (1 - self.maintenance.share) * orders.effort * (1 - orders.sweep_share)
        if commander == "offensive" and at_hand < orders.least_aircraft * orders.fighters_per_bomber:
            fault = f"his fighters are too few to escort {orders.least_aircraft} bombers: he may send none."
            yield ("offensive",), f"{fault} Lower least_aircraft or fighters_per_bomber, or raise effort."

    def _strays(self) -> Iterator[Finding]:
        """Units far from the battle have most often been inherited by mistake, and sites mistyped."""
        theatre = theatre_of(self)
        hexes = {name: theatre.hex_at(theatre.points[unit.base]) for name, unit in self.units.items()}
        if strays := [name for name, place in hexes.items() if place not in self.map.terrain]:
            message = (
                f"this unit is based off the map, as {len(strays)} are in all. Check the base's lat and lon. "
                "If they came by 'extends', extend air-campaign, or add 'replace: [units, airfields]'."
            )
            yield ("units", strays[0]), message
            return
        for section in SITES:
            for name, site in attrgetter(section)(self).items():
                if theatre.hex_at(theatre.points[name]) not in self.map.terrain:
                    message = f"lat {site.lat}, lon {site.lon} is off the map. South and west are negative."
                    yield (*section.split("."), name), f"{message} Correct them, or make a larger map."
