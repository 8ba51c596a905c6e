"""Commanders who give legal orders at random: the yardstick that any other should beat."""

from datetime import time

from airwar.air.scenario.plan import RaidOrder
from airwar.air.scenario.settings import Battery
from airwar.air.world.orders import Deployment, Scramble
from airwar.air.world.plots import Plot, PlottingTable
from airwar.air.world.views import AttackerWeek, DefenderWeek
from airwar.core.streams import Stream, Streams

_ANYWHERE_MILES = 1000
_LAST_TAKE_OFF_MIN = 20 * 60


class RandomDefender:
    def deploy(self, week: DefenderWeek) -> Deployment | None:
        if not week.may_redeploy:
            return None
        sites = [name for name, site in week.map.items() if week.terms.defends(site)]
        heavy, light = (_cut(pool, len(sites), week.luck) for pool in week.gun_pools)
        guns = {name: Battery(heavy=heavy[n], light=light[n]) for n, name in enumerate(sites)}
        return Deployment(guns=guns)

    def respond(self, table: PlottingTable, plot: Plot) -> list[Scramble]:
        """On the toss of a coin, some aircraft of any squadron. The plot is the seed: no state is kept."""
        rng = Streams(plot.number).stream(plot.report, plot.strength, round(plot.seen))
        if rng.chance(0.5):
            return []
        squadrons = [s for s in table.squadrons(plot.point, _ANYWHERE_MILES) if not s.on_patrol]
        if not squadrons:
            return []
        squadron = rng.pick(squadrons)
        return [Scramble(squadron.unit, rng.die(squadron.aircraft))]


class RandomAttacker:
    def orders(self, week: AttackerWeek) -> list[RaidOrder]:
        """Every unit flies once, to any site, at any time of day."""
        rng, (dawn, dusk), raids = week.luck, week.daylight, []
        sites = [name for name, site in week.map.items() if week.terms.defends(site)]
        for unit in week.units:
            if not unit.ready:
                continue
            hunts = week.types[unit.type].role == "fighter" and rng.chance(0.5)
            force, minute = {unit.unit: unit.ready}, int(rng.between(dawn, min(dusk, _LAST_TAKE_OFF_MIN)))
            raids.append(
                RaidOrder(
                    date=rng.pick(week.dates),
                    time=time(*divmod(minute, 60)),
                    target=rng.pick(sites),
                    attack="low" if rng.chance(0.5) else "level",
                    bombers={} if hunts else force,
                    free_hunt=force if hunts else {},
                )
            )
        return raids


def _cut(whole: int, parts: int, rng: Stream) -> list[int]:
    cuts = [0, *sorted(round(rng.random() * whole) for _ in range(parts - 1)), whole]
    return [cuts[n + 1] - cuts[n] for n in range(parts)]
