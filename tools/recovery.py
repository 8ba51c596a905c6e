"""Fit records that the simulator made from known parameters, and count the 90% intervals that hold them."""

import argparse
import os

os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")

from airwar.games import DEFAULT
from airwar.study.recovery import recover


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("scenario", nargs="?", default=DEFAULT)
    parser.add_argument("--records", type=int, default=100)
    parser.add_argument("--design", help="use again the runs of this calibration")
    parser.add_argument("--exact", action="store_true", help="don't give the records a real record's errors")
    parser.add_argument("--workers", type=int)
    asked = parser.parse_args()
    found = recover(
        asked.scenario, asked.records, spoil=not asked.exact, design=asked.design, workers=asked.workers
    ).summary
    for key, row in found["parameters"].items():
        print(
            f"{key:<40} held {row['coverage']:4.0%}, by intervals {row['width']:4.0%} as wide as the prior's"
        )
    held = found["coverage"]
    print(
        f"{found['records']} records: {held['mean']:.1%} held (95%: {held['low']:.1%} to {held['high']:.1%})"
    )


if __name__ == "__main__":
    main()
