"""Fly one logged raid many more times from the state in which it began."""

from collections.abc import Callable, Mapping, Sequence
from contextlib import closing
from dataclasses import dataclass, field

import msgspec

from airwar import games
from airwar.core.errors import InputError, Origin, StoppedError
from airwar.core.game import Outcome
from airwar.core.journal import Event, Logged
from airwar.core.result import Table
from airwar.core.scenario import Scenario
from airwar.study.intervals import Sample, chance, tidy
from airwar.study.running.bench import start_executor
from airwar.study.running.trials import Arm, Played, Trial, check_count, play
from airwar.study.verify import other_model

MAX_TRIALS = 100_000
LOGGED_LUCK = 0

Figures = dict[str, float]
Measure = Callable[[list[Event]], Figures]


@dataclass(frozen=True, kw_only=True)
class _Reflight(Arm):
    """A trial's `seed` numbers the luck that the raid has; the campaign before it keeps its own."""

    campaign_seed: int
    events: list[Event] = field(repr=False)
    raid: str
    changed: Scenario
    measure: Measure

    def outcome(self, trial: Trial) -> Outcome:
        game, seed = games.game_of(self.scenario.kind), self.campaign_seed
        flown = game.refly(self.scenario, seed, self.events, self.raid, self.changed, trial.seed)
        return Outcome(self.measure(flown), Table(()))


def refly(
    logged: Logged,
    raid: str,
    trials: int,
    measure: Measure,
    settings: Mapping[str, object] | None = None,
    workers: int | None = None,
    progress: Callable[[int, int], None] = lambda done, total: None,
) -> dict[str, object]:
    """Where the logged figures stand among fresh flights, and what `settings` would have done.

    `measure` gives the figures of a raid from its events. Each trial is flown with and without the
    settings on the same luck, so that their difference is paired.
    """
    check_count("--refly", trials, most=MAX_TRIALS)
    arms = _arms(logged, raid, measure, settings)
    actual = measure([event for event in logged.events if event.get("raid") == raid])
    first = [_figures(play(arms, Trial(LOGGED_LUCK, arm))) for arm in range(len(arms))]
    if first[0] != actual:
        mend = "If a person gave orders in it, choose another. If not, try 'airwar replay --verify'."
        message = f"the raid doesn't fly again as it was logged. {mend}"
        raise InputError(message, Origin(str(logged.path)))
    flown: list[Figures] = []
    queue = [Trial(number, arm) for number in range(1, trials + 1) for arm in range(len(arms))]
    with closing(start_executor(arms, {"workers": workers, "spawn": True})) as pool:
        progress(0, len(queue))
        for encoded in pool.map(queue):
            flown.append(_figures(encoded))
            progress(len(flown), len(queue))
    same, changed = flown[:: len(arms)], flown[1 :: len(arms)]
    figures = {name: luck(value, [trial[name] for trial in same]) for name, value in actual.items()}
    if settings:
        for name, figure in figures.items():
            figure |= effect([trial[name] for trial in same], [trial[name] for trial in changed])
            figure["changed_with_logged_luck"] = first[1][name]
    return {"raid": raid, "trials": trials, "figures": figures}


def luck(logged: float, values: Sequence[float]) -> dict[str, object]:
    """The percentile counts half of the ties, so that a typical outcome stands at 50 however common."""
    below, above = sum(value < logged for value in values), sum(value > logged for value in values)
    return {
        "logged": logged,
        "reflown": Sample(values).describe(),
        "percentile": tidy(50 + 50 * (below - above) / len(values)),
        "at_least_logged": chance(len(values) - below, len(values)),
        "at_most_logged": chance(len(values) - above, len(values)),
    }


def effect(before: Sequence[float], after: Sequence[float]) -> dict[str, object]:
    differences = Sample(tidy(b - a) for a, b in zip(before, after, strict=True))
    return {"changed": Sample(after).describe(), "difference": differences.describe()}


def _arms(
    logged: Logged, raid: str, measure: Measure, settings: Mapping[str, object] | None
) -> list[_Reflight]:
    if difference := other_model(logged):
        raise InputError(difference.message, Origin(str(logged.path), 1))
    seed, events = logged.header["seed"], logged.events
    scenario = games.restore(logged.header["scenario"], Origin(str(logged.path), 1))
    scenario = scenario.model_copy(update={"players": {}})  # the journal says who played, unless one is set
    played = games.as_drawn(scenario, seed)
    versions = [played, games.as_drawn(games.load(scenario, settings), seed)] if settings else [played]
    return [
        _Reflight(played, campaign_seed=seed, events=events, raid=raid, changed=version, measure=measure)
        for version in versions
    ]


def _figures(encoded: bytes) -> Figures:
    played = msgspec.json.decode(encoded, type=Played)
    if played.error:
        raise InputError(played.error) if played.bad_input else StoppedError(played.error)
    return played.numbers()
