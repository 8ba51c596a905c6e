"""The land games' computer player: against itself, a player who never moves and an earlier computer.

python -m benchmarks.land [--games N] [--seed FIRST] [--earlier CHECKOUT] [--audit] [SCENARIO...]
"""

import argparse
import importlib
import statistics
import sys
import time
from collections import Counter
from functools import cache
from pathlib import Path
from types import ModuleType
from unittest import mock

import networkx as nx

from airwar import games
from airwar.land.operational.board import Board
from tests.land.operational.audit import audit
from tests.land.operational.playthroughs import GAMES


def earlier_computer(checkout, kind):
    """The computer player of another checkout, playing by this one's rules."""
    name = f"airwar.land.{kind}.players"
    folder = checkout.joinpath(*name.split("."))
    if not (folder / "computer.py").is_file():
        sys.exit(f"{checkout} is not a checkout of airwar.")
    Board.graph = property(cache(lambda board: nx.Graph(board.neighbours)))  # db1ec40's player needs it
    package = ModuleType(name)
    package.__path__ = [str(folder)]
    with mock.patch.dict(sys.modules, {name: package}):
        for module in [module for module in sys.modules if module.startswith(f"{name}.")]:
            del sys.modules[module]
        return importlib.import_module(f"{name}.computer").Computer


class Timed:
    """A player that keeps the CPU seconds of each of its turns."""

    def __init__(self, player):
        self.player, self.seconds = player, Counter()

    def order(self, view):
        start = time.process_time()
        order = self.player.order(view)
        self.seconds[view.turn] += time.process_time() - start
        return order


def play(scenario, seeds, players):
    return [games.outcome(scenario, seed, players).summary for seed in seeds]


def balance(scenario, seeds):
    game, summaries, turns, fallen = games.game_of(scenario.kind), [], [], Counter()
    sides = game.sides(scenario)
    for seed in seeds:
        players = {side: Timed(game.player(scenario, side, seed)) for side in sides}
        result = games.run(scenario, seed, players)
        summaries.append(result.summary)
        turns += [seconds for player in players.values() for seconds in player.seconds.values()]
        if scenario.kind == "operational":
            audit(scenario, result.events)
            taken = {e["hex"] for e in result.events if e["kind"] == "control" and e["side"] == sides[0]}
            fallen.update(n for n, p in scenario.places.items() if p.hex in taken and p.owner == sides[1])
    wins = Counter(summary["winner"] for summary in summaries)
    length = statistics.median(summary["turns"] for summary in summaries)
    print(f"  against itself: wins {dict(wins)}, median turns {length}")
    print(f"  CPU seconds for a side's turn: median {statistics.median(turns):.2f}, longest {max(turns):.2f}")
    if fallen:
        print(f"  games in which {sides[0]} took each place: {dict(fallen.most_common())}")
    return summaries


def against_idle(scenario, seeds):
    sides = games.game_of(scenario.kind).sides(scenario)
    for side, other in (sides, sides[::-1]):
        wins = sum(summary["winner"] == side for summary in play(scenario, seeds, {other: "idle"}))
        print(f"  {side} against idle: won {wins}")


def paired(scenario, seeds, earlier, both_new):
    """On each seed a side is played by this computer and by the earlier one, against the same opponent."""
    sides = games.game_of(scenario.kind).sides(scenario)
    both_old = play(scenario, seeds, dict.fromkeys(sides, earlier))
    old_as = {side: play(scenario, seeds, {side: earlier}) for side in sides}
    swapped = zip(old_as[sides[1]], old_as[sides[0]], strict=True)
    print(f"  with sides swapped: better in {sum(new['margin'] > old['margin'] for new, old in swapped)}")
    for (side, other), sign in ((sides, 1), (sides[::-1], -1)):
        pairs = {"the earlier": (old_as[other], both_old), "this": (both_new, old_as[side])}
        for opponent, (new, old) in pairs.items():
            gains = [sign * (a["margin"] - b["margin"]) for a, b in zip(new, old, strict=True)]
            better, tied = sum(gain > 0 for gain in gains), gains.count(0)
            wins = [sum(summary["winner"] == side for summary in played) for played in (new, old)]
            counts = f"better in {better}, tied in {tied}, worse in {len(gains) - better - tied}"
            print(f"  {side} against {opponent} computer: {counts}; won {wins[0]}, and was {wins[1]}")
            if scenario.kind == "tactical":
                shutouts(other, gains, old)


def shutouts(enemy, gains, old):
    """Games in which the earlier computer conceded no point. It was perfect if it also left no enemy."""
    games_shut = [(gain, s) for gain, s in zip(gains, old, strict=True) if not s[f"{enemy}_points"]]
    ties = [summary for gain, summary in games_shut if gain == 0]
    better, perfect = sum(gain > 0 for gain, _ in games_shut), sum(not s[f"{enemy}_strength"] for s in ties)
    print(f"    the earlier conceded no point in {len(games_shut)}: better in {better}, tied in {len(ties)}")
    print(f"    ties in which no result could have been better: {perfect}")


def random_play(scenario, seeds):
    battles = 0
    for seed in seeds:
        result = games.run(scenario, seed, dict.fromkeys(scenario.sides, "random"))
        audit(scenario, result.events)
        battles += len(result.battles)
    print(f"  random games all ended and passed the audit, with {battles} battles")


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("scenarios", nargs="*", default=GAMES, help="operational or tactical")
    parser.add_argument("--games", type=int, default=20)
    parser.add_argument("--seed", type=int, default=1, help="the first")
    parser.add_argument("--earlier", type=Path, help="a checkout whose computer player to compare with")
    parser.add_argument("--audit", action="store_true", help="only check the rules, by random play")
    asked = parser.parse_args()
    seeds = range(asked.seed, asked.seed + asked.games)
    for name in asked.scenarios:
        print(f"{name}, {len(seeds)} games for each figure", flush=True)
        scenario = games.load(name)
        if asked.audit:
            random_play(scenario, seeds)
            continue
        summaries = balance(scenario, seeds)
        against_idle(scenario, seeds)
        if asked.earlier:
            paired(scenario, seeds, earlier_computer(asked.earlier, scenario.kind), summaries)


if __name__ == "__main__":
    main()
