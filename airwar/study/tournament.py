"""Every attacking commander against every defending one, and each side's best mixture of them."""

import math
from collections.abc import Mapping, Sequence
from itertools import product
from typing import NamedTuple, Unpack

from airwar import games
from airwar.core.errors import InputError
from airwar.core.scenario import Scenario
from airwar.core.streams import Streams
from airwar.study.compare import distinct
from airwar.study.intervals import Sample, chance, tidy
from airwar.study.result import Study
from airwar.study.running.bench import Bench, How, conduct
from airwar.study.running.trials import MAX_RUNS, Arm, check_count, paired_trials, player_name

DEFAULT = "zocchi-1968"
MAX_COMMANDERS = 30
YARDSTICK = "random"
_RESAMPLES = 200

Matrix = Sequence[Sequence[float]]
"""The attacker's chance of winning: a row for each of his commanders, a column for each of the defender's."""


class Solution(NamedTuple):
    value: float
    attacker: list[float]
    defender: list[float]

    def mixes(self, names: Mapping[str, Sequence[str]]) -> dict[str, dict[str, float]]:
        """Each side's shares, given its commanders' names. The attacker comes first."""
        sides = zip(names, (self.attacker, self.defender), strict=True)
        return {side: dict(zip(names[side], shares, strict=True)) for side, shares in sides}


def tournament(
    scenario: games.Source = DEFAULT,
    runs: int = 40,
    *,
    raf: Sequence[object] = (),
    luftwaffe: Sequence[object] = (),
    players: Mapping[str, Sequence[object]] | None = None,
    seed: int = 1,
    **how: Unpack[How],
) -> Study:
    """Play `runs` games of each pairing, on the same seeds.

    `players` lists the commanders by side, and `raf` and `luftwaffe` are short for its keys of those names.
    A side not given fields all its built-ins.
    """
    loaded = games.load(scenario)
    entrants = _entrants(loaded, [*(players or {}).items(), ("raf", raf), ("luftwaffe", luftwaffe)])
    attacker, defender = entrants
    arms = [Arm(loaded, dict(zip(entrants, pair, strict=True))) for pair in product(*entrants.values())]
    check_count("--runs", runs, 2, MAX_RUNS // len(arms))
    names = {side: distinct(list(map(player_name, listed))) for side, listed in entrants.items()}
    pairings, columns = list(product(names[attacker], names[defender])), len(names[defender])
    figures = ("winner", "margin", f"{defender}_losses", f"{attacker}_losses")

    def work(bench: Bench) -> dict[str, object]:
        rounds: dict[int, list[float]] = {}
        margins, rows = [Sample() for _ in arms], []
        for trial, played in bench.run(paired_trials(seed, runs, len(arms)), runs * len(arms), "Games"):
            who = dict(zip(names, pairings[trial.arm], strict=True))
            kept = {key: played.summary.get(key) for key in figures}
            rows.append({"seed": trial.seed} | who | kept | ({"error": played.error} if played.error else {}))
            if not played.error:
                rounds.setdefault(trial.seed, []).append(float(played.summary["winner"] == attacker))
                margins[trial.arm].add(played.numbers()["margin"])
        whole = [wins for wins in rounds.values() if len(wins) == len(arms)]
        bench.need(len(whole) > 1)
        cells = [
            {attacker: attacking, defender: defending, "games": len(whole)}
            | chance(round(math.fsum(wins[arm] for wins in whole)), len(whole))
            | {f"{defender}_margin": tidy(margins[arm].mean())}
            for arm, (attacking, defending) in enumerate(pairings)
        ]
        bench.write_table("games", rows)
        bench.write_table("table", cells)
        best = solve(_means(whole, columns))
        return {
            "scenario": loaded.name,
            "seed": seed,
            "runs": len(whole),
            "commanders": names,
            "table": cells,
            "value": {"chance": best.value} | _value_interval(whole, columns, seed),
            "best_mix": best.mixes(names),
            "over_random": _over_random(whole, pairings, names),
        }

    return conduct("tournament", arms, {"seed": seed, "runs": runs}, work, how)


def built_ins(scenario: Scenario) -> dict[str, Sequence[str]]:
    """Each side's own commanders. The attacker comes first."""
    game = games.game_of(scenario.kind)
    if not (commanders := game.commanders(scenario)):
        raise InputError(f"{scenario.name} is not an air scenario. Name one, such as {DEFAULT}.")
    return {side: commanders[side] for side in reversed(game.sides(scenario))}


def _entrants(scenario: Scenario, given: list[tuple[str, Sequence[object]]]) -> dict[str, Sequence[object]]:
    entrants: dict[str, Sequence[object]] = {**built_ins(scenario)}
    for side, chosen in given:
        if isinstance(chosen, str) or len(chosen) > MAX_COMMANDERS:
            raise InputError(f"{side}: give a list of at most {MAX_COMMANDERS} commanders.")
        if len(chosen):
            entrants[games.game_of(scenario.kind).side_named(scenario, side)] = list(chosen)
    return entrants


def solve(matrix: Matrix) -> Solution:
    """The mixtures that neither side can improve on, and the attacker's chance when both use them."""
    value, attacker = _maximin(matrix)
    _, defender = _maximin([[1 - entry for entry in column] for column in zip(*matrix, strict=True)])
    return Solution(value, attacker, defender)


def _maximin(matrix: Matrix) -> tuple[float, list[float]]:
    """Among equally safe mixtures, a slight preference picks the one that best punishes mistakes."""
    from scipy.optimize import linprog

    rows = len(matrix)
    found = linprog(
        c=[*(-1e-5 * math.fsum(row) / len(row) for row in matrix), -1.0],
        A_ub=[[*(-entry for entry in column), 1.0] for column in zip(*matrix, strict=True)],
        b_ub=[0.0] * len(matrix[0]),
        A_eq=[[1.0] * rows + [0.0]],
        b_eq=[1.0],
    )
    *mixture, value = (round(float(share), 6) + 0.0 for share in found.x)
    return value, mixture


def _means(rounds: Sequence[Sequence[float]], columns: int) -> Matrix:
    means = [math.fsum(results) / len(rounds) for results in zip(*rounds, strict=True)]
    return [means[start : start + columns] for start in range(0, len(means), columns)]


def _value_interval(rounds: list[list[float]], columns: int, seed: int) -> dict[str, float]:
    """By resampling the seeds. That shows no doubt of a clean sweep, so Wilson's limit is used there."""
    rng = Streams(seed).stream("resample")
    draws = ([rng.pick(rounds) for _ in rounds] for _ in range(_RESAMPLES))
    low, high = Sample(_maximin(_means(draw, columns))[0] for draw in draws).quantiles((0.025, 0.975))
    never, always = chance(0, len(rounds)), chance(len(rounds), len(rounds))
    return {"low": min(low, always["low"]), "high": max(high, never["high"])}


def _over_random(
    rounds: list[list[float]], pairings: list[tuple[str, str]], names: dict[str, list[str]]
) -> list[dict[str, object]]:
    """How much more often each commander wins than his side's random one, against the same opponents."""

    def wins(place: int, name: str) -> list[float]:
        arms = [arm for arm, pairing in enumerate(pairings) if pairing[place] == name]
        shares = [math.fsum(results[arm] for arm in arms) / len(arms) for results in rounds]
        return [1 - share for share in shares] if place else shares

    rows = []
    for place, side in enumerate(names):
        for name in names[side]:
            if name == YARDSTICK or YARDSTICK not in names[side]:
                continue
            own = wins(place, name)
            gain = Sample(tidy(a - b) for a, b in zip(own, wins(place, YARDSTICK), strict=True)).describe()
            row = {"side": side, "commander": name, "wins": tidy(Sample(own).mean()), "gain": gain["mean"]}
            rows.append(row | {"low": max(-1, gain["low"]), "high": min(1, gain["high"])})
    return rows
