"""Stored playthroughs. After a deliberate change of rules or data, record them again:

python -m tests.land.operational.playthroughs
"""

import gzip
import hashlib
import json
from pathlib import Path

from airwar import games

GAMES = ("stalingrad-1941", "stalingrad-1942", "afrika-korps", "france-1940")
FOLDER = Path(__file__).parent / "playthroughs"
SEED = 1


def record(events):
    """Every order, and enough of what followed to notice any change."""
    return {
        "verdict": events[-1]["text"],
        "digest": hashlib.sha256(json.dumps(events, sort_keys=True).encode()).hexdigest(),
        "battles": [
            f"{e['t']} {e['odds']} {e['roll']} {e['result']}" for e in events if e["kind"] == "battle"
        ],
        "orders": [[e["side"], e["order"]] for e in events if e["kind"] == "order"],
    }


def stored(name):
    return json.loads(gzip.decompress((FOLDER / f"{name}.json.gz").read_bytes()))


if __name__ == "__main__":
    FOLDER.mkdir(exist_ok=True)
    for name in GAMES:
        text = json.dumps(record(games.run(name, SEED).events), indent=0)
        (FOLDER / f"{name}.json.gz").write_bytes(gzip.compress(text.encode(), mtime=0))
