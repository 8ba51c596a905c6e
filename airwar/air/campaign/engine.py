"""The true state of one campaign, and the parts that change it, each given only what it needs."""

from airwar.air.attack.background import Background
from airwar.air.attack.flights import Flights
from airwar.air.attack.muster import Muster
from airwar.air.attack.raid import Raids
from airwar.air.attack.relays import Relays
from airwar.air.campaign.victory import ByCommandOfAir, ByWorks
from airwar.air.combat.boardgame import CombatTable
from airwar.air.combat.bombing import Bombing
from airwar.air.combat.equations import Equations
from airwar.air.combat.fight import Combat
from airwar.air.combat.guns import Guns
from airwar.air.command.briefing import Briefing
from airwar.air.command.deployment import Deployer
from airwar.air.defence.control import Control
from airwar.air.defence.patrols import Patrols
from airwar.air.defence.radar import Radar
from airwar.air.defence.sortie import Sorties
from airwar.air.flying.debrief import Debrief
from airwar.air.flying.formation import Formation
from airwar.air.flying.legs import Legs
from airwar.air.flying.losses import Losses
from airwar.air.flying.recovery import Recovery
from airwar.air.flying.turnround import Turnround
from airwar.air.logistics.batteries import Batteries
from airwar.air.logistics.crews import Crews
from airwar.air.logistics.industry import Industry
from airwar.air.logistics.postings import Postings
from airwar.air.scenario import AirScenario
from airwar.air.world import Forces, OperationsRoom, RaidBook, Reserves, Sites
from airwar.air.world.calendar import Calendar
from airwar.air.world.job import Log
from airwar.air.world.rulebook import Settings, chosen
from airwar.air.world.theatre import theatre_of
from airwar.core.streams import Streams


class Engine:
    def __init__(self, scenario: AirScenario, seed: int, detail: bool) -> None:
        self.streams, self.settings, self.calendar = Streams(seed), Settings(scenario), Calendar(scenario)
        self.clock, theatre = self.settings.rules.scale.new_clock(), theatre_of(scenario)
        self.log = Log(self.clock, detail)
        job = self._job = self.clock, self.log, self.settings, self.calendar, theatre

        sites = self.sites = Sites(self.clock, self.settings, theatre)
        forces = self.forces = Forces(self.settings, sites.fields)
        reserves = self.reserves = Reserves(scenario)
        book = self.book = RaidBook()
        room = self.room = OperationsRoom(scenario.control, theatre, sites.home_fields)

        self.crews = Crews(*job, forces, reserves)
        self.industry = Industry(*job, sites, forces, reserves, self.crews)
        self.postings = Postings(*job, sites, forces)
        self.batteries = Batteries(*job, sites)

        legs, debrief = Legs(*job), Debrief(*job, sites, book, room)
        losses, formation = Losses(*job, reserves, legs), Formation(*job, legs)
        recovery = Recovery(*job, sites, legs, losses, Turnround(*job, losses, debrief))

        guns = Guns(*job, sites, formation, losses)
        self._fighting = book, legs, formation, losses, guns
        self.bombing, combat = Bombing(*job, sites, guns, losses), self._combat()

        sorties = self._sorties = Sorties(*job, sites, legs, combat, recovery, debrief)
        self.patrols = Patrols(*job, sites, forces, legs, sorties, recovery)
        control = self.control = Control(*job, sites, forces, book, room, sorties, self.patrols)
        radar = Radar(*job, sites, book, room, control)

        muster, relays = Muster(*job, sites, forces), Relays(*job)
        flights = Flights(*job, legs, formation, recovery)
        self.raids = Raids(
            *job, sites, forces, book, muster, relays, legs, formation, combat, self.bombing, radar, flights
        )
        self.background = Background(*job, sites, forces, losses, self.bombing)

        self.briefing = Briefing(*job, sites, forces, reserves, book, room.table, self.batteries)
        self.deployer = Deployer(*job, sites, forces, self.batteries, self.postings)
        victory = ByWorks if self.settings.rules.works_decide else ByCommandOfAir
        self.victory = victory(*job, sites, forces, reserves, book, [], [])
        self._allow_second_sorties()

    def switch(self, changed: AirScenario) -> None:
        """Go on under other settings, with the same map and units."""
        guns_changed = changed.guns != self.settings.scenario.guns
        self.settings.adopt(changed)
        self.calendar.follow_plan(changed)
        self._sorties.combat = self.raids.combat = self._combat()
        self.room.table.doctrine, self.room.table.groups = changed.control.doctrine, changed.control.groups
        self.refit()
        self._allow_second_sorties()
        if guns_changed and not self.sites.guns_commanded:
            self.batteries.place(self.batteries.by_policy(changed.guns.policy))

    def refit(self) -> None:
        """Give each unit its type as it is today."""
        scenario = self.settings.scenario
        handling = self.settings.rules.units_on(scenario, self.calendar.today)
        self.forces.candidates.clear()
        for unit in self.forces.units.values():
            unit.kind, unit.flies = scenario.types[unit.type], handling[unit.name]

    def _allow_second_sorties(self) -> None:
        if self.settings.land_away:  # a landing may then set an event, which a chore must not
            self.clock.stop_deferring()

    def _combat(self) -> Combat:
        combat = chosen(self.settings.scenario.rules.combat, Equations, CombatTable)
        return combat(*self._job, *self._fighting)
