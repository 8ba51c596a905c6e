"""Search for the strategy that does best against the other side, and measure it on fresh seeds."""

from collections.abc import Collection, Mapping, Sequence
from statistics import fmean, median, mode
from typing import Any, NamedTuple, Unpack

import numpy as np

from airwar import games
from airwar.core.errors import InputError, Origin, check_known
from airwar.core.game import Players
from airwar.core.scenario import Scenario, Search, is_under, number_at, vary
from airwar.study.compare import Pair
from airwar.study.intervals import Sample, chance, tidy
from airwar.study.result import Study
from airwar.study.running.bench import Bench, How, conduct
from airwar.study.running.trials import Arm, Played, Trial, run_seed
from airwar.study.space import Space

_FIRST_STEP = 0.25  # of each range
_FEWEST_SETTINGS = 2

Numbers = Mapping[str, float]


class Budget(NamedTuple):
    generations: int
    population: int
    seeds: int
    """For each candidate of a generation."""
    final_seeds: int
    """For choosing the commander, for the final, and for weighing each choice."""
    fresh_seeds: int
    end_seeds: int = 0
    """For each end of each range. With none, the ends are not tried."""


FULL, QUICK = Budget(14, 12, 3, 20, 80, 4), Budget(5, 8, 2, 6, 16)


class Candidate(NamedTuple):
    arm: int
    numbers: Numbers = {}


def optimise(
    scenario: games.Source = games.DEFAULT,
    *,
    side: str,
    hold: Collection[str] = (),
    quick: bool = False,
    seed: int = 1,
    players: Players | None = None,
    **how: Unpack[How],
) -> Study:
    """Search what the scenario's `search` leaves `side` free to choose. `players` may name the other side's.

    The settings in `hold` stay as the scenario has them.
    The folder gets `scenario.yaml`, in which that side follows the strategy that was found.
    """
    base = games.load(scenario)
    game, opponent = games.game_of(base.kind), {name.lower(): who for name, who in (players or {}).items()}
    search = _search_for(base, side := side.lower(), opponent)
    free = {
        name: {k: p for k, p in keys.items() if not any(is_under(k, held) for held in hold)}
        for name, keys in search.choices.items()
    }
    search = search.model_copy(update={"choices": {name: keys for name, keys in free.items() if keys}})
    if sum(map(len, free.values())) < _FEWEST_SETTINGS:
        raise InputError("fewer than two settings are left to search. Free more, or sweep one with 'batch'.")
    ranges = {key: (p.low, p.high) for keys in search.choices.values() for key, p in keys.items()}
    space = Space(base, ranges, by_ratio=True)
    led = [base.model_copy(update={"players": base.players | {side: name}}) for name in search.players]
    start = {key: median(base.posterior.get(key) or [number_at(base, key)]) for key in space.ranges}
    first = {key: min(max(start[key], low), high) for key, (low, high) in space.ranges.items()}
    budget = QUICK if quick else FULL

    def work(bench: Bench) -> dict[str, object]:
        field = _Field(bench, seed, 1 if side == game.sides(base)[0] else -1)
        commanders = [Candidate(arm + 1, first) for arm in range(len(led))]
        leader = field.best(commanders, budget.final_seeds, "Commanders")
        starts = [leader]
        if budget.end_seeds:
            starts.append(field.best([leader, *_ends(leader, space)], budget.end_seeds, "Ends"))
        finalists = _evolve(field, starts[-1], space, budget)
        winner = field.best([*starts, *finalists], budget.final_seeds, "Final")
        before, after = field.play([Candidate(0), winner], budget.fresh_seeds, "Fresh seeds")
        found = vary(led[winner.arm - 1], winner.numbers)
        settings = [
            {"choice": choice, "setting": key, "before": start[key], "found": winner.numbers[key]}
            for choice, keys in search.choices.items()
            for key in keys
        ]
        bench.write_table("settings", settings)
        summary: dict[str, object] = {
            "scenario": base.name,
            "side": side,
            "seed": seed,
            "quick": quick,
            "commander": found.players[side],
            "commander_before": base.players.get(side),
            "fresh_runs": budget.fresh_seeds,
            **field.compared(before, after, side, game.sides(base)),
            "choices": _weighed(field, search, winner, first, after[: budget.final_seeds]),
            "settings": settings,
            "strategy": _write(bench, found, side, opponent, seed),
        }
        bench.write_table("candidates", field.tried)
        bench.details = {"candidates": field.tried}
        return summary | {"runs": bench.ledger.count}

    arms = [Arm(each, opponent) for each in (base, *led)]
    inputs = {"side": side, "seed": seed, "budget": budget, "ranges": space.ranges}
    return conduct("optimise", arms, inputs, work, how)


def _search_for(scenario: Scenario, side: str, opponent: Players) -> Search:
    game, origin = games.game_of(scenario.kind), Origin("--side")
    check_known("side", side, game.sides(scenario), origin)
    if side in opponent:
        raise InputError(f"the search chooses the commander of {side}. Name only the other side's.", origin)
    if (search := game.search(scenario, side)) is None:
        mend = f"Choose an air scenario that has one, such as {games.DEFAULT}."
        raise InputError(f"{scenario.name} has no 'search' section to say what {side} may choose. {mend}")
    return search


class _Field:
    """Plays candidates against each other. Each stage has seeds of its own, which all its candidates meet."""

    def __init__(self, bench: Bench, seed: int, sign: int) -> None:
        self.bench, self.seed, self.sign = bench, seed, sign
        self.tried: list[dict[str, object]] = []

    def play(
        self, candidates: Sequence[Candidate], seeds: int, stage: str, seeds_of: str = ""
    ) -> list[list[Played]]:
        shared = [run_seed(self.seed, run + 1, seeds_of or stage) for run in range(seeds)]
        trials = [Trial(seed, *candidate) for candidate in candidates for seed in shared]
        finished = self.bench.run(trials, len(trials), stage)
        results = [Played(played.summary, error=played.error) for _, played in finished]
        self.bench.need(not any(played.error for played in results))
        return [results[first : first + seeds] for first in range(0, len(trials), seeds)]

    def scores(self, candidates: Sequence[Candidate], seeds: int, stage: str) -> list[float]:
        """Higher is better for the side that searches."""
        results = self.play(candidates, seeds, stage)
        margins = [fmean(run.numbers()["margin"] for run in runs) for runs in results]
        for (arm, numbers), margin in zip(candidates, margins, strict=True):
            commanders = self.bench.arms[arm].scenario.players
            row = {"stage": stage, "runs": seeds, "margin": tidy(margin), **commanders, **numbers}
            self.tried.append(row)
        return [self.sign * margin for margin in margins]

    def best(self, candidates: Sequence[Candidate], seeds: int, stage: str) -> Candidate:
        return candidates[int(np.argmax(self.scores(candidates, seeds, stage))) if candidates[1:] else 0]

    def gain(self, before: Sequence[Played], after: Sequence[Played]) -> dict[str, float]:
        pairs = zip(before, after, strict=True)
        gaps = Sample(self.sign * (b.numbers()["margin"] - a.numbers()["margin"]) for a, b in pairs)
        return {key: value for key, value in gaps.describe().items() if key in ("mean", "low", "high")}

    def compared(
        self, before: list[Played], after: list[Played], side: str, sides: Sequence[str]
    ) -> dict[str, object]:
        pair = Pair()
        for one, other in zip(before, after, strict=True):
            pair.add(one.figures(sides), other.figures(sides))
        return {
            "gain": self.gain(before, after),
            "wins_before": chance(sum(run.summary["winner"] == side for run in before), len(before)),
            "wins": chance(sum(run.summary["winner"] == side for run in after), len(after)),
            "typical_verdict": _typical(after).summary["verdict"],
            "differences": list(pair.rows()),
        }


def _ends(leader: Candidate, space: Space) -> list[Candidate]:
    """Each setting alone at each end of its range, where the small steps of a search seldom reach."""
    corners = [space.numbers(np.full(len(space), end)) for end in (0.0, 1.0)]
    changes = ({key: corner[key]} for key in space.ranges for corner in corners)
    tried = (Candidate(leader.arm, {**leader.numbers, **change}) for change in changes)
    return [candidate for candidate in tried if candidate != leader]


def _evolve(field: _Field, origin: Candidate, space: Space, budget: Budget) -> list[Candidate]:
    """CMA-ES. Gives the best of its last generations, and where it ended."""
    from cmaes import CMA

    arm, start = origin
    bounds, seed = np.tile([0.0, 1.0], (len(space), 1)), run_seed(field.seed, 0, "search") % 2**32
    search = CMA(space.point(start), _FIRST_STEP, bounds, seed=seed, population_size=budget.population)
    leaders = []
    for generation in range(1, budget.generations + 1):
        points = [search.ask() for _ in range(budget.population)]
        candidates = [Candidate(arm, space.numbers(point)) for point in points]
        scores = field.scores(candidates, budget.seeds, f"Generation {generation} of {budget.generations}")
        search.tell([(point, -score) for point, score in zip(points, scores, strict=True)])
        leaders.append(candidates[int(np.argmax(scores))])
    return [*leaders[-2:], Candidate(arm, space.numbers(search.mean.clip(0, 1)))]


def _weighed(
    field: _Field, search: Search, winner: Candidate, first: Numbers, whole: list[Played]
) -> list[dict[str, object]]:
    """What the winner loses when each choice in turn is put back to where the search began."""
    starts = ({key: first[key] for key in keys} for keys in search.choices.values())
    undone = [Candidate(winner.arm, {**winner.numbers, **start}) for start in starts]
    results = field.play(undone, len(whole), "Choices", seeds_of="Fresh seeds")
    rows: list[dict[str, Any]] = [
        {"choice": choice, **field.gain(runs, whole), "changed": without != winner}
        for choice, without, runs in zip(search.choices, undone, results, strict=True)
    ]
    return sorted(rows, key=lambda row: -row["mean"])


def _write(bench: Bench, found: Scenario, side: str, opponent: Players, seed: int) -> list[str]:
    """The whole scenario in one file, and the orders of one run under it. Returns the strategy in words."""
    bench.write_scenario(found, f"best-{side}", "# Written by airwar optimise.\n")
    events = games.run(found, run_seed(seed, 1, "Fresh seeds"), opponent).events
    words, files = games.game_of(found.kind).strategy(found, side, events)
    for name, text in files.items():
        bench.write(name, [text])
    return words


def _typical(runs: list[Played]) -> Played:
    """The middle one of those that ended in the commonest way."""
    endings = [(run.summary["winner"], run.summary.get("decided_by")) for run in runs]
    usual = mode(endings)
    alike = [run for run, ending in zip(runs, endings, strict=True) if ending == usual]
    return sorted(alike, key=lambda run: run.numbers()["margin"])[len(alike) // 2]
