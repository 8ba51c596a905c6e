"""The end of a raid, and what its crews report."""

from dataclasses import dataclass

from airwar.air.world import Job, OperationsRoom, Raid, RaidBook, Sites
from airwar.air.world.views import RaidReport
from airwar.events.air import RaidOver


@dataclass(eq=False, slots=True)
class Debrief(Job):
    sites: Sites
    book: RaidBook
    room: OperationsRoom

    def flight_down(self, raid: Raid) -> None:
        """One more flight has finished with a raid. After the last, the raid is over."""
        raid.unfinished -= 1
        if not raid.unfinished:
            self._close(raid)

    def _close(self, raid: Raid) -> None:
        self.book.aloft.remove(raid)
        combat = self.settings.combat
        error = raid.rng.factor(combat.overclaim_spread) if combat.overclaim_spread and raid.kills else 1.0
        claims = raid.rng.rounded(raid.kills * combat.overclaim * error)
        target, damage, makes = raid.target, None, None
        if raid.outcome == "bombed":
            damage, works = self.sites.damage(target), self.settings.scenario.production.works
            damage = damage if damage >= 1 else min(round(damage, 2), 0.99)  # nearly wrecked is not wrecked
            makes = tuple([works[name].makes for name, at in self.sites.works.items() if at == target.name])
        sent = (raid.id, self.calendar.week, target.name, raid.outcome, raid.bombers, raid.fighters)
        found = (raid.lost, claims, raid.guns_met, damage, makes)
        causes = raid.lost_to_fighters, raid.lost_to_guns
        self.book.reports.append(RaidReport(*sent, *found, raid.order.purpose, *causes))
        bombers = 0 if raid.night or raid.outcome == "feint" else raid.bombers - raid.fighter_bombers
        opposed_by = raid.opposed_by if bombers else 0
        if bombers and raid.judged:
            self.book.bombers[raid.day] += bombers
            self.book.opposed_by[raid.day] += opposed_by
            self.room.table.owed -= opposed_by
        self.log.record(RaidOver(raid.id, raid.outcome, claims, bombers, opposed_by, raid.interceptions))
