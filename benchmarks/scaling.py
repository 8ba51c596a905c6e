"""How a batch scales: two workers against one, and peak memory from 50 runs to 2,000.

    python benchmarks/scaling.py [--runs 200] [--most 2000] [-- FLAGS OF airwar batch]

Run it on an idle machine with at least two cores. It exits 1 if a goal is missed.
"""

import argparse
import os
import subprocess
import sys
import tempfile
import time
from typing import NamedTuple

SPEED_UP_GOAL = 1.7
MEMORY_GROWTH_GOAL = 1.1
FEWEST_RUNS = 50


class Cost(NamedTuple):
    seconds: float
    cpu_seconds: float
    peak_mb: float
    """Of the largest process."""


def measure(runs: int, workers: int, flags: list[str]) -> Cost:
    """The whole command, start-up and writing included."""
    with tempfile.TemporaryDirectory() as folder:
        line = ["batch", *flags, "--runs", str(runs), "--workers", str(workers), "--out", folder]
        start = time.perf_counter()
        process = subprocess.Popen([sys.executable, "-P", "-m", "airwar", *line], stdout=subprocess.DEVNULL)
        _, status, usage = os.wait4(process.pid, 0)
        seconds = time.perf_counter() - start
    if status:
        sys.exit("the batch failed")
    peak_mb = usage.ru_maxrss / (1e6 if sys.platform == "darwin" else 1e3)
    cost = Cost(seconds, usage.ru_utime + usage.ru_stime, peak_mb)
    print(
        f"{runs} runs, {workers} workers: {seconds:.1f} s, {cost.cpu_seconds:.1f} s of CPU, {peak_mb:.0f} MB"
    )
    return cost


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("--runs", type=int, default=200, help="runs for the speed-up; 0 to skip it")
    parser.add_argument("--most", type=int, default=2000, help="runs for the memory; 0 to skip it")
    parser.add_argument("flags", nargs="*", help="passed to airwar batch")
    asked, met = parser.parse_args(), True
    if asked.runs:
        one, two = (measure(asked.runs, workers, asked.flags) for workers in (1, 2))
        print(f"two workers are {one.seconds / two.seconds:.2f} times as fast (goal: {SPEED_UP_GOAL})")
        met &= one.seconds / two.seconds >= SPEED_UP_GOAL
    if asked.most:
        few, many = (measure(runs, 2, asked.flags) for runs in (FEWEST_RUNS, asked.most))
        print(f"memory grows {many.peak_mb / few.peak_mb:.2f} times (goal: under {MEMORY_GROWTH_GOAL})")
        met &= many.peak_mb / few.peak_mb < MEMORY_GROWTH_GOAL
    return 0 if met else 1


if __name__ == "__main__":
    sys.exit(main())
