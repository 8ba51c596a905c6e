"""What one campaign of a batch costs, in bare SimPy timeouts, and how that grows with its size.

    python benchmarks/campaign.py [--runs 40] [--no-scaling]

Run it on an idle machine. It exits 1 if a goal is missed.
"""

import argparse
import random
import statistics
import sys
import time
from datetime import timedelta

import simpy

from airwar import games
from airwar.core.errors import Origin
from airwar.core.version import is_compiled

GOAL_UNITS = 100_000 if is_compiled() else 220_000
GOAL_GROWTH = 12
TIMES = 10
TRIES = 5


def unit_seconds(processes: int = 100, waits: int = 1000) -> float:
    """CPU time of one timeout that a process waits on."""

    def waiter(env, draw):
        for _ in range(waits):
            yield env.timeout(draw())

    env, draw = simpy.Environment(), random.Random(1).random
    for _ in range(processes):
        env.process(waiter(env, draw))
    return cpu_seconds(env.run) / (processes * waits)


def cpu_seconds(work, *arguments) -> float:
    start = time.process_time()
    work(*arguments)
    return time.process_time() - start


def costs(scenario, runs: int) -> list[tuple[float, float]]:
    """Seconds for the unit, and for a campaign just after it: a shared machine's speed comes and goes."""
    games.outcome(scenario, 0)  # works out the routes that all runs share
    return [(unit_seconds(), cpu_seconds(games.outcome, scenario, seed)) for seed in range(1, runs + 1)]


def growth(scenario, grown) -> float:
    """One grown campaign against ten plain ones just before it, so that both meet the same machine."""
    ratios = []
    for seed in range(1, TRIES + 1):
        games.outcome(scenario, seed)
        plain = statistics.fmean(cpu_seconds(games.outcome, scenario, seed) for _ in range(TIMES))
        games.outcome(grown, seed)
        ratios.append(cpu_seconds(games.outcome, grown, seed) / plain)
    return statistics.median(ratios)


def simpy_events(scenario) -> int:
    count, step = 0, simpy.Environment.step

    def counted(clock):
        nonlocal count
        count += 1
        step(clock)

    simpy.Environment.step = counted
    try:
        games.outcome(scenario, 1)
    finally:
        simpy.Environment.step = step
    return count


def longer(scenario):
    """The plan flown ten times over. Replacements are raised so that the forces last."""
    data, span = scenario.model_dump(), timedelta(days=scenario.days)
    plan = data["plan"]
    plan["raids"] = [raid | {"date": raid["date"] + n * span} for n in range(TIMES) for raid in plan["raids"]]
    plan["days"] = {day + n * span: planned for n in range(TIMES) for day, planned in plan["days"].items()}
    data["end"] += (TIMES - 1) * span
    data["moves"] = {name: move for name, move in data["moves"].items() if not move["withdrawn"]}
    _multiply_supply(data, 3)
    return games.restore(data, Origin("ten times as long"))


def larger(scenario):
    """Ten of each unit, raid and patrol, with ten times the supply and the refuelling."""
    data = scenario.model_dump()
    data["units"] = {f"{name} {n}": unit for name, unit in data["units"].items() for n in range(TIMES)}
    for move in data["moves"].values():
        move["units"] = [f"{name} {n}" for name in move["units"] for n in range(TIMES)]
    for raid in data["plan"]["raids"]:
        for duty in ("bombers", "escort", "free_hunt"):
            raid[duty] = {_type(scenario, name): count for name, count in raid[duty].items()}
    data["plan"]["raids"] *= TIMES
    for field in data["airfields"].values():
        field["refuels_aircraft"] *= TIMES
    data["control"]["patrol_sorties_per_day"] *= TIMES
    for target in data["bombing"]["targets"].values():
        target["tonnes_to_wreck"] *= TIMES
    _multiply_supply(data, TIMES)
    return games.restore(data, Origin("ten times the forces"))


def _type(scenario, name):
    return scenario.units[name].type if name in scenario.units else name


def _multiply_supply(data, factor):
    production = data["production"]
    production["scale"] *= factor
    rates = ("stores", "german_per_week", "repairs_per_day")
    for table in (*(production[rate] for rate in rates), data["crews"]["trained_per_week"]):
        table.update({name: amount * factor for name, amount in table.items()})


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("--runs", type=int, default=40)
    parser.add_argument("--no-scaling", action="store_true")
    asked, scenario = parser.parse_args(), games.load()
    pairs, events = costs(scenario, asked.runs), simpy_events(scenario)
    units = statistics.median(seconds / unit for unit, seconds in pairs)
    unit, seconds = zip(*pairs, strict=True)
    print(f"engine: {'compiled' if is_compiled() else 'plain'}")
    print(f"unit: {min(unit) * 1e6:.2f} to {max(unit) * 1e6:.2f} microseconds")
    print(f"campaign: {min(seconds) * 1e3:.0f} to {max(seconds) * 1e3:.0f} ms")
    print(f"median: {units:,.0f} units (goal: {GOAL_UNITS:,})")
    print(f"SimPy events: {events:,}; at one unit each, {events / units:.0%} of the time")
    met = units <= GOAL_UNITS
    for what, grow in () if asked.no_scaling else (("as long", longer), ("the raids and forces", larger)):
        grown = grow(scenario)
        cost = growth(scenario, grown)
        work = simpy_events(grown) / events
        print(f"ten times {what}: {cost:.1f} x the cost (goal: {GOAL_GROWTH}), {work:.1f} x the events")
        met &= cost <= GOAL_GROWTH
    return 0 if met else 1


if __name__ == "__main__":
    sys.exit(main())
