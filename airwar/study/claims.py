"""The 1968 playtesters' claims, each put to its experiment in scenarios/zocchi-1968/claims.yaml."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from datetime import date, timedelta
from itertools import product
from typing import Any, Unpack

from airwar import games
from airwar.core.errors import InputError, one_of
from airwar.core.files.yamlfile import read_yaml
from airwar.core.game import Outcome
from airwar.core.journal import Journal
from airwar.core.limits import possible
from airwar.core.loader import BUILT_IN
from airwar.core.result import Table
from airwar.core.scenario import Scenario
from airwar.core.schema import Model, validate
from airwar.core.streams import Streams
from airwar.study.intervals import Sample, chance, tidy
from airwar.study.result import Study
from airwar.study.running.bench import Bench, How, conduct
from airwar.study.running.trials import Arm, Trial, check_count, paired_trials, run_seed
from airwar.study.tournament import DEFAULT, YARDSTICK, built_ins, solve

FILE = BUILT_IN / DEFAULT / "claims.yaml"
MOST_RUNS = 10_000
_SCOUTING_SHARE = 0.2  # of the runs, for each pairing, to find best play
_BEST_PLAY = "best play"
_YES_OR_NO = ("luftwaffe_wins", "north_falls", "any_works_falls")
_SIDES = ("luftwaffe", "raf")  # as the experiments name them

Figures = dict[int, dict[str, float]]
"""By seed."""


class Setup(Model):
    """A variation of the scenario. Its `raids`, if any, are flown every day in place of a commander's."""

    set: dict[str, object] = {}
    players: dict[str, str] = {}
    raids: tuple[dict[str, object], ...] = ()
    days: int | None = None
    tracks: bool = False


class Effect(Model):
    """A figure's mean, or its paired difference from another setup. With no bounds it decides nothing."""

    what: str
    figure: str
    of: str
    minus: str | None = None
    above: float | None = None
    below: float | None = None


class Claim(Model):
    says: str
    assumes: str
    effects: tuple[Effect, ...]


class Experiments(Model):
    setups: dict[str, Setup]
    claims: dict[str, Claim]


@dataclass(frozen=True)
class Measured(Arm):
    """An arm that gives the figures by which the claims are judged."""

    tracks: bool = False
    """Keep each flight's path, which the time spent in the north needs."""

    def outcome(self, trial: Trial) -> Outcome:
        journal, scenario = Journal(self.tracks), games.as_drawn(self.scenario, trial.seed)
        game = games.game_of(scenario.kind)
        game.simulate(scenario, trial.seed, journal, self.players)
        return Outcome(game.playtest_figures(scenario, journal.events), Table(()))


def claims(
    scenario: games.Source = DEFAULT,
    runs: int = 100,
    *,
    only: Sequence[str] = (),
    seed: int = 1,
    **how: Unpack[How],
) -> Study:
    """Test C1 to C10, or `only` some, with `runs` games of each setup on the same seeds."""
    loaded, experiments = games.load(scenario), validate(Experiments, read_yaml(FILE))
    check_count("--runs", runs, 2, MOST_RUNS)
    names = {side: [n for n in known if n != YARDSTICK] for side, known in built_ins(loaded).items()}
    if tuple(names) != _SIDES or not (dates := games.game_of(loaded.kind).playtest_dates(loaded)):
        mend = f"Name {DEFAULT}, or a scenario that extends it."
        raise InputError(f"the claims are about the board game. {mend}")
    chosen = _chosen(experiments.claims, only)
    used = [name for claim in chosen.values() for e in claim.effects for name in (e.of, e.minus) if name]
    setups = [name for name in dict.fromkeys(used) if name != _BEST_PLAY]
    arms = [_arm(loaded, experiments.setups[name], *dates) for name in setups]
    if _BEST_PLAY in used:
        arms += [Measured(loaded, dict(zip(names, pair, strict=True))) for pair in product(*names.values())]

    def work(bench: Bench) -> dict[str, object]:
        found: dict[str, Figures] = {name: {} for name in setups}
        trials = paired_trials(seed, runs, len(setups))
        for trial, played in bench.run(trials, runs * len(setups), "Experiments"):
            if not played.error:
                found[setups[trial.arm]][trial.seed] = played.numbers()
        mixes: dict[str, dict[str, float]] = {}
        if _BEST_PLAY in used:
            found[_BEST_PLAY], mixes = _best_play(bench, len(setups), names, runs, seed)
        bench.need(not bench.failed or bench.failed < runs // 2)
        results = [_judged(name, claim, found) for name, claim in chosen.items()]
        rows = [{"claim": r["claim"]} | effect for r in results for effect in r["effects"]]
        bench.write_table("effects", rows)
        return {"scenario": loaded.name, "seed": seed, "runs": runs, "claims": results, "best_mix": mixes}

    return conduct("claims", arms, {"seed": seed, "runs": runs, "claims": list(chosen)}, work, how)


def verdict(low: float, high: float, above: float | None, below: float | None) -> str:
    """Supported if the whole interval is within the claim's bounds, and refuted if none of it is."""
    if (above is not None and high <= above) or (below is not None and low >= below):
        return "refuted"
    inside = (above is None or low > above) and (below is None or high < below)
    return "supported" if inside else "undecided"


def _chosen(known: dict[str, Claim], only: Sequence[str]) -> dict[str, Claim]:
    wanted = [one_of("claim", name, known) for name in ([only] if isinstance(only, str) else only)]
    return {name: claim for name, claim in known.items() if name in wanted or not wanted}


def _arm(scenario: Scenario, setup: Setup, start: date, end: date) -> Measured:
    settings, players = dict(setup.set), dict(setup.players)
    if setup.raids:
        dates = [(start + timedelta(day)).isoformat() for day in range(setup.days or (end - start).days + 1)]
        settings |= {"end": dates[-1], "plan.raids": [r | {"date": d} for d in dates for r in setup.raids]}
        players["luftwaffe"] = "plan"
    return Measured(games.load(scenario, settings), players, tracks=setup.tracks)


def _best_play(
    bench: Bench, first: int, names: dict[str, list[str]], runs: int, seed: int
) -> tuple[Figures, dict[str, dict[str, float]]]:
    """Find the best mixtures in one set of games, and play them on fresh seeds so that luck can't flatter."""
    german, british = names.values()
    scouts, pairings = max(2, round(runs * _SCOUTING_SHARE)), len(german) * len(british)
    wins = [[0.0] * len(british) for _ in german]
    seeds = (run_seed(seed, n, "scout") for n in range(scouts))
    trials = (Trial(each, first + arm) for each in seeds for arm in range(pairings))
    for trial, played in bench.run(trials, scouts * pairings, "Finding best play"):
        row, column = divmod(trial.arm - first, len(british))
        wins[row][column] += played.numbers().get("luftwaffe_wins", 0.0) / scouts
    best, rng = solve(wins), Streams(seed).stream("mixtures")

    def drawn() -> Iterator[Trial]:
        for n in range(2 * runs):
            row = rng.weighted(range(len(german)), best.attacker)
            column = rng.weighted(range(len(british)), best.defender)
            yield Trial(run_seed(seed, n, "best"), first + row * len(british) + column)

    results = bench.run(drawn(), 2 * runs, "Best play")
    found = {trial.seed: played.numbers() for trial, played in results if not played.error}
    mixes = best.mixes(names).items()
    return found, {side: {name: share for name, share in mix.items() if share} for side, mix in mixes}


def _judged(name: str, claim: Claim, found: dict[str, Figures]) -> dict[str, Any]:
    """A claim stands only if every part of it does."""
    effects = [_measured(effect, found) for effect in claim.effects]
    parts = [effect["verdict"] for effect in effects]
    whole = next(word for word in ("refuted", "undecided", "supported") if word in parts)
    return {"claim": name, "says": claim.says, "verdict": whole, "assumes": claim.assumes, "effects": effects}


def _measured(effect: Effect, found: dict[str, Figures]) -> dict[str, Any]:
    values = {seed: figures[effect.figure] for seed, figures in found[effect.of].items()}
    if effect.minus:
        others = found[effect.minus]
        values = {s: tidy(value - others[s][effect.figure]) for s, value in values.items() if s in others}
    sample = Sample(values.values())
    ends = possible(effect.figure, sample.describe(), difference=bool(effect.minus))
    if effect.figure in _YES_OR_NO and not effect.minus:
        ends = chance(sample.counts[1.0], len(sample))
    decides = effect.above is not None or effect.below is not None
    return {
        "what": effect.what,
        "figure": effect.figure,
        "games": len(sample),
        "mean": tidy(sample.mean()),
        "low": ends["low"],
        "high": ends["high"],
        "above": effect.above,
        "below": effect.below,
        "verdict": verdict(ends["low"], ends["high"], effect.above, effect.below) if decides else None,
        "is_difference": bool(effect.minus),
    }
