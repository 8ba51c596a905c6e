"""The tactical computer player against random legal play, and the time that a game takes.

python benchmarks/tactical.py [PAIRS]
"""

import statistics
import sys
import time

from airwar import games

SCENARIOS = ("grant-crossroads", "reverse-slope", "river-crossing")


def margins(scenario, seeds, *players):
    seated = dict(zip(scenario.sides, players, strict=True))
    return [games.outcome(scenario, seed, seated).summary["margin"] for seed in seeds]


def seconds(scenario, seed):
    start = time.process_time()
    games.run(scenario, seed)
    return time.process_time() - start


def main(pairs):
    seeds = range(1, pairs + 1)
    print("scenario          better in pair  wins as first  wins as second  first game s  median s")
    for name in SCENARIOS:
        scenario = games.load(name)
        times = [seconds(scenario, seed) for seed in range(1, 11)]
        first = margins(scenario, seeds, "computer", "random")
        second = margins(scenario, seeds, "random", "computer")
        better = sum(ours > theirs for ours, theirs in zip(first, second, strict=True))
        shares = better / pairs, sum(m > 0 for m in first) / pairs, sum(m < 0 for m in second) / pairs
        print(f"{name:<17}" + "".join(f"{share:>15.0%}" for share in shares), end="")
        print(f"{times[0]:>15.2f}{statistics.median(times):>10.2f}")


if __name__ == "__main__":
    main(int(sys.argv[1]) if len(sys.argv) > 1 else 100)
