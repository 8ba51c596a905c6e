"""Chances of holding out, with the thresholds of defeat set so that a baseline has given odds."""

from collections.abc import Iterator, Mapping, Sequence

import numpy as np

from airwar.core.errors import InputError, Origin, quote
from airwar.study.intervals import chance, tidy
from airwar.study.space import Array, Draws

MAX_ODDS = 20
NEVER = 1e9
"""The headroom of a run that no threshold would have lost."""
_RESAMPLES = 1000


def check_odds(odds: Sequence[float], runs: int, thresholds: Mapping[str, float]) -> None:
    origin = Origin("--baseline-odds")
    if not thresholds:
        raise InputError("this scenario has no threshold of defeat to move. Leave the odds out.", origin)
    if len(odds) > MAX_ODDS:
        raise InputError(f"{len(odds)} odds are more than {MAX_ODDS}. Give fewer.", origin)
    for share in odds:
        if not (isinstance(share, int | float) and 0 < share < 1):
            raise InputError(f"{quote(share)} won't do. Give chances between 0 and 1, like 0.5,0.84.", origin)
        if runs * min(share, 1 - share) < 1 - 1e-9:
            needed = np.ceil(1 / min(share, 1 - share) - 1e-9)
            message = f"odds of {share:g} can't be set from {runs} runs. Give --runs {needed:.0f} or more."
            raise InputError(message, origin)


def at_odds(
    headroom: Array, labels: Sequence[str], odds: Sequence[float], thresholds: Mapping[str, float], seed: int
) -> Iterator[dict[str, object]]:
    """`headroom` has a row for each seed and a column for each scenario.

    The interval resamples the seeds, so it allows for the doubt in the threshold too. It is never narrower
    than Wilson's, since resampling says nothing of what no run showed.
    """
    runs, draws = len(headroom), Draws(seed, "odds")
    for share in odds:
        rise, holds = _held(headroom, share)
        resamples = ((draws.uniform(runs) * runs).astype(int) for _ in range(_RESAMPLES))
        again = [_held(headroom[rows], share)[1] for rows in resamples]
        lows, highs = np.quantile(again, [0.025, 0.975], axis=0)
        raised = {f"{name}_threshold": tidy(at * (1 + rise / 100)) for name, at in thresholds.items()}
        if rise >= NEVER / 2:  # in so many runs the attacker was spent that no threshold gives these odds
            yield {"odds": share, "scenario": labels[0]} | dict.fromkeys((*raised, "chance", "low", "high"))
            continue
        for label, held, low, high in zip(labels, holds, lows, highs, strict=True):
            wilson = chance(round(held * runs), runs)
            ends = {"low": tidy(min(low, wilson["low"])), "high": tidy(max(high, wilson["high"]))}
            yield {"odds": share, "scenario": label, **raised, "chance": tidy(held), **ends}


def _held(headroom: Array, share: float) -> tuple[float, Array]:
    """The percentage by which the thresholds rise, and how often the defender then holds in each scenario."""
    rise = float(np.quantile(headroom[:, 0], 1 - share, method="hazen"))
    return rise, (headroom >= rise).mean(axis=0)
