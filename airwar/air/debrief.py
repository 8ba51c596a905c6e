"""The end of a raid, and what its crews report."""

from airwar.air.industry import works_damage
from airwar.air.state import Raid
from airwar.air.views import RaidReport
from airwar.air.world import World


def flight_down(world: World, raid: Raid) -> None:
    """One more flight has finished with a raid. After the last, the raid is over."""
    raid.unfinished -= 1
    if raid.unfinished:
        return
    world.raids.remove(raid)
    claims = raid.luck.rounded(raid.kills * world.combat.overclaim)
    target, bombed = raid.target, raid.outcome == "bombed"
    works = world.scenario.production.works
    world.reports.append(
        RaidReport(
            raid.id,
            world.week,
            target.name,
            raid.outcome,
            raid.bombers,
            raid.fighters,
            raid.lost,
            claims,
            raid.guns_met,
            round(works_damage(world, target), 2) if bombed else None,
            tuple(works[name].makes for name, at in world.works.items() if at == target.name)
            if bombed
            else None,
        )
    )
    world.log("raid_over", raid=raid.id, outcome=raid.outcome, claims=claims)
