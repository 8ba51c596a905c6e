"""A user's commanders, for check-compiled. As a script, it sends one to spawned workers as an object."""

import copy

import numpy as np

import airwar
from airwar.air.command.commanders.dowding import Dowding


class Sweeps:
    def orders(self, week):
        bombers = [unit for unit in week.units if week.types[unit.type].role == "bomber" and unit.ready]
        works = [name for name, site in week.map.items() if site.kind == "works"]
        when = {"date": week.dates[0], "time": "12:00"}
        return [when | {"target": week.luck.pick(works), "bombers": {u.unit: u.ready}} for u in bombers]


class Nearest:
    def respond(self, table, plot):
        nearest = next(table.squadrons(plot.point, miles=100), None)
        return [airwar.Scramble(nearest.unit, nearest.aircraft, nearest.on_patrol)] if nearest else []


class Eager(Dowding):
    def __init__(self, more=12):
        self.more = more

    def wanted(self, table, plot):
        return super().wanted(table, plot) + self.more


class Analyst(Dowding):
    """Copies and keeps what he is handed, and counts in NumPy's numbers."""

    def deploy(self, week):
        self.rng = copy.deepcopy(week).luck

    def respond(self, table, plot):
        hurried = copy.copy(table)
        hurried.urgency = self.rng.die(np.int64(3)) + self.rng.binomial(np.int64(2), 0.9) / 10
        orders = super().respond(hurried, plot)
        return [
            order._replace(unit=np.str_(order.unit), aircraft=np.int64(order.aircraft)) for order in orders
        ]

    def wanted(self, table, plot):
        return np.float32(0.9) * super().wanted(table, plot)


class Illegal:
    def respond(self, table, plot):
        return [airwar.Scramble("No such squadron", 12)]


class Broken(Dowding):
    def order(self, squadron, aircraft, plot):
        raise ZeroDivisionError("the commander broke")


if __name__ == "__main__":
    short = airwar.load(settings={"end": "1940-08-14"})
    used = Analyst()
    airwar.run(short, players={"raf": used})
    for name, commander in {"object": Eager(24), "used": used}.items():
        study = airwar.batch(short, 4, players={"raf": commander}, workers=2, spawn=True, out=name)
        assert not study.summary["failed"], study.summary["failures"]
