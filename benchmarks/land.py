"""The operational games: balance and speed, the computer against random play, and random play audited.

python -m benchmarks.land balance|paired|random [GAMES] [SCENARIO...]
"""

import statistics
import sys
import time
from itertools import product

from airwar import games
from tests.land.operational.audit import audit
from tests.land.operational.playthroughs import GAMES


def balance(scenario, seeds):
    first, second = scenario.order_of_play
    names = {place.hex: name for name, place in scenario.places.items() if place.owner == second}
    summaries, seconds, fallen = [], [], dict.fromkeys(names.values(), 0)
    for seed in seeds:
        start = time.process_time()
        result = games.run(scenario, seed)
        seconds.append(time.process_time() - start)
        summaries.append(result.summary)
        audit(scenario, result.events)
        for label in {e["hex"] for e in result.events if e["kind"] == "control" and e["side"] == first}:
            if label in names:
                fallen[names[label]] += 1
    wins = {side: sum(summary["winner"] == side for summary in summaries) for side in (first, second, "draw")}
    medians = {key: statistics.median(s[key] for s in summaries) for key in ("turns", "margin")}
    print(f"  wins {wins}, medians {medians}")
    print(f"  CPU seconds a game: median {statistics.median(seconds):.1f}, longest {max(seconds):.1f}")
    print(f"  games in which {first} took each place: {fallen}")


def paired(scenario, seeds):
    """On each seed a side is played by the computer and then at random, against the same opponent."""
    players = ("computer", "random")
    for_first = {
        pair: [
            games.outcome(scenario, s, dict(zip(scenario.order_of_play, pair, strict=True))) for s in seeds
        ]
        for pair in product(players, players)
    }
    for side, sign in zip(scenario.order_of_play, (1, -1), strict=True):
        for opponent in players:
            ours, theirs = ([game.summary for game in for_first[(p, opponent)[::sign]]] for p in players)
            better = sum(sign * (a["margin"] - b["margin"]) > 0 for a, b in zip(ours, theirs, strict=True))
            wins = sum(summary["winner"] == side for summary in ours)
            print(f"  {side} against {opponent}: better in {better} of {len(seeds)}, and won {wins}")


def random(scenario, seeds):
    battles = 0
    for seed in seeds:
        result = games.run(scenario, seed, dict.fromkeys(scenario.sides, "random"))
        audit(scenario, result.events)
        battles += len(result.battles)
    print(f"  {len(seeds)} games ended and passed the audit, with {battles} battles")


if __name__ == "__main__":
    measure = {"balance": balance, "paired": paired, "random": random}[(sys.argv[1:] or ["balance"])[0]]
    for name in sys.argv[3:] or GAMES:
        print(name, flush=True)
        measure(games.load(name), range(1, int((sys.argv[2:] or ["20"])[0]) + 1))
