"""How long it takes to list and to tell the raids of a whole campaign, start-up included."""

import os
import statistics
import subprocess
import sys
import tempfile

from airwar import games

REPEATS = 5


def cpu_seconds(*arguments: str) -> float:
    before = os.times()
    subprocess.run([sys.executable, "-m", "airwar", *arguments], check=True, stdout=subprocess.DEVNULL)
    after = os.times()
    return after.children_user + after.children_system - before.children_user - before.children_system


def main() -> None:
    result = games.run(seed=1)
    biggest = max(result.raids, key=lambda raid: raid["bombers"] + raid["fighters"])["raid"]
    print(f"{len(result.events):,} events, {len(result.raids)} raids; median CPU seconds of {REPEATS}")
    with tempfile.TemporaryDirectory() as folder:
        result.save(folder)
        for flags in (["--list"], ["--raid", biggest]):
            median = statistics.median(cpu_seconds("replay", folder, *flags) for _ in range(REPEATS))
            print(f"replay {flags[0]}: {median:.2f}")


if __name__ == "__main__":
    main()
