"""The defender's orders for a week: checking them, and carrying them out."""

from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

from airwar.air.command import reading
from airwar.air.logistics.batteries import Batteries
from airwar.air.logistics.postings import Postings
from airwar.air.scenario.checks import gun_faults, posting_fault
from airwar.air.world import Forces, Job, Sites
from airwar.air.world.orders import Deployment
from airwar.core.errors import quote, suggest
from airwar.core.schema import Finding, explain
from airwar.events.air import Orders


@dataclass(eq=False, slots=True)
class Deployer(Job):
    sites: Sites
    forces: Forces
    batteries: Batteries
    postings: Postings

    def deploy(self, orders: Any) -> None:
        """Guns that no commander has placed follow the scenario."""
        sites, batteries = self.sites, self.batteries
        deployment = Deployment() if orders is None else self.read(orders)
        if orders is not None:
            written = deployment.model_dump(mode="json")
            self.log.record(Orders(self.settings.defender, self.calendar.week, **written))
        sites.works |= deployment.works
        for name, field in deployment.moves.items():
            unit, base = self.forces.units[name], sites.fields[field]
            if unit.posted is not base and unit.field is not base:
                self.postings.transfer(unit, base, base, "ordered by the commander")
        if deployment.gun_policy or deployment.guns is not None:
            sites.guns_commanded = True
            policy = deployment.gun_policy
            batteries.place(batteries.by_policy(policy) if policy else deployment.guns or {})
        elif not sites.guns_commanded and self._may_redeploy():
            batteries.place(batteries.by_policy(self.settings.scenario.guns.policy))

    def read(self, orders: Any) -> Deployment:
        """Check a `Deployment`, or a mapping like one."""
        scenario = self.settings.scenario
        ours, theirs = scenario.sides.defender.adjective, scenario.sides.attacker.adjective
        data = orders.model_dump(exclude_defaults=True) if isinstance(orders, Deployment) else orders
        deployment = reading.read(Deployment, data, scenario)
        faults = gun_faults(scenario, deployment.guns or {})
        findings: list[Finding] = [(("guns",), fault) for fault in faults]
        if deployment.guns is not None and deployment.gun_policy:
            findings.append((("gun_policy",), "guns and a gun_policy are both given. Keep one."))
        for site in deployment.guns or ():
            if site in scenario.airfields and site not in self.sites.home_fields:
                findings.append((("guns", site), f"this field is {theirs}. Place guns at {ours} sites."))
        if (deployment.guns is not None or deployment.gun_policy) and not self._may_redeploy():
            findings.append((("guns",), "guns are placed before play (A16). Leave them as they are."))
        for name, place in deployment.works.items():
            if fault := self._works_fault(name, place):
                findings.append((("works", name), fault))
        if not findings and (fault := _crowding(self.sites.works, deployment.works)):
            findings.append((("works",), fault))
        for name, field in deployment.moves.items():
            if not self.forces.units[name].defends:
                findings.append((("moves", name), f"this unit is {theirs}. Move a squadron."))
            elif fault := posting_fault(scenario, name, field):
                findings.append((("moves", name), fault))
        if findings:
            raise reading.illegal(explain(data, findings))
        return deployment

    def _may_redeploy(self) -> bool:
        return self.settings.rules.guns.may_redeploy(self.calendar.week)

    def _works_fault(self, name: str, place: str) -> str | None:
        works, sites = self.sites.works, self.sites.named
        if name not in works:
            return f"unknown works. {suggest(name, works)}"
        if place == works[name]:
            return None
        if not (self.settings.rules.works.movable and self._may_redeploy()):
            return "works are placed only in the game, before play (A19). Leave it where it is."
        if sites[place].kind != "works":
            return f"{quote(place)} is not one of the cities that hold works (A19). Choose one."
        if sites[works[name]].wrecked_in_week:
            return "it has been wrecked (A19). Leave it where it is."
        if sites[place].wrecked_in_week:
            return f"{quote(place)} has been wrecked (A19). Choose a city that stands."
        return None


def _crowding(works: Mapping[str, str], moved: Mapping[str, str]) -> str | None:
    """Works may change places, but as many cities must hold one, and two, as before (A19)."""
    before, after = Counter(works.values()), Counter({**works, **moved}.values())
    if sorted(before.values()) == sorted(after.values()):
        return None
    changed = ", ".join(f"{city} {after[city]}" for city in before | after if before[city] != after[city])
    doubled = sum(count > 1 for count in before.values())
    return (
        f"the works must stand in {len(before)} cities, {doubled} of them doubled (A19), "
        f"and this leaves {changed}. Move another into each place that you empty."
    )
