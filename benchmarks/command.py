"""Wall time and peak memory of whole commands, start-up included."""

import os
import statistics
import subprocess
import sys
import tempfile
import time

REPEATS = 5
BYTES_PER_RSS_UNIT = 1 if sys.platform == "darwin" else 1024


def measure(bytecode: str, *arguments: str) -> tuple[float, float, float]:
    """Wall seconds, CPU seconds and peak megabytes of one command, run in an empty folder."""
    compiled = {"PYTHONPYCACHEPREFIX": bytecode, "PYTHONDONTWRITEBYTECODE": ""}  # as pip would leave it
    with tempfile.TemporaryDirectory() as folder:
        began = time.perf_counter()
        child = subprocess.Popen(
            [sys.executable, "-m", "airwar", *arguments],
            cwd=folder,
            env=os.environ | compiled,
            stdout=subprocess.DEVNULL,
            stderr=subprocess.DEVNULL,
        )
        _, status, usage = os.wait4(child.pid, 0)  # unlike wait(), it gives this one child's usage
        wall = time.perf_counter() - began
    child.returncode = os.waitstatus_to_exitcode(status)
    if child.returncode:
        sys.exit(f"airwar {' '.join(arguments)} exited with {child.returncode}.")
    return wall, usage.ru_utime + usage.ru_stime, usage.ru_maxrss * BYTES_PER_RSS_UNIT / 1e6


def main() -> None:
    print(f"Median of {REPEATS}, after one run to compile the bytecode. Wall time needs an idle machine.")
    for command in ("run", "--help"):
        with tempfile.TemporaryDirectory() as bytecode:
            _, *runs = [measure(bytecode, command) for _ in range(1 + REPEATS)]
        wall, cpu, memory = zip(*runs, strict=True)
        print(
            f"airwar {command}: {statistics.median(wall):.2f} s wall ({min(wall):.2f} to {max(wall):.2f}), "
            f"{statistics.median(cpu):.2f} s CPU, {max(memory):.0f} MB at the peak"
        )


if __name__ == "__main__":
    main()
