"""What is measured when a raid is flown again, and what it says of the logged outcome."""

import math
from typing import Any

from airwar.core.journal import Event
from airwar.show import terminal
from airwar.show.air.campaign import count_losses
from airwar.show.air.story import counted

_NAMES = {
    "raf_losses": "RAF lost in the air",
    "raf_ground_losses": "RAF lost on the ground",
    "luftwaffe_losses": "Luftwaffe lost",
    "tonnes_on_target": "tonnes on target",
}
_SIDES = {"raf_losses": "The RAF", "luftwaffe_losses": "The Luftwaffe"}
_UNUSUAL = 0.1
_ENOUGH_TRIALS = 20


def measure(events: list[Event]) -> dict[str, float]:
    tonnes = math.fsum(event["tonnes_on_target"] for event in events if event["kind"] == "bombs")
    return {**count_losses(events), "tonnes_on_target": round(tonnes, 2)}


def show(found: dict[str, Any]) -> None:
    figures, trials = found["figures"], found["trials"]
    terminal.say(f"Raid {found['raid']}, flown again {counted(trials, 'time')} with fresh luck", "bold")
    terminal.table(
        ("", "logged", "mean", "5% to 95%\nof flights", "percentile of\nthe logged"),
        (
            (
                _NAMES[name],
                f"{f['logged']:g}",
                _mean(f["reflown"]),
                _spread(f["reflown"]),
                f"{f['percentile']:.0f}",
            )
            for name, f in figures.items()
        ),
    )
    for name, side in _SIDES.items():
        terminal.say(_judgement(side, figures[name], trials))
    if found["settings"]:
        changes = ", ".join(f"{key}={value}" for key, value in found["settings"].items())
        terminal.say()
        terminal.say(f"With {changes} from the moment that it began", "bold")
        terminal.table(
            ("", "with the\nlogged luck", "mean", "change", "95% interval\nof the change"),
            (
                (
                    _NAMES[name],
                    f"{f['changed_with_logged_luck']:g}",
                    _mean(f["changed"]),
                    *_change(f["difference"]),
                )
                for name, f in figures.items()
            ),
        )
        terminal.say("Each flight is paired with one on the same luck without the change.")
        if not any(f["difference"]["mean"] or f["difference"]["sd"] for f in figures.values()):
            terminal.say(
                "It altered none of these figures in any flight: it may have no bearing on this raid."
            )


def _mean(sample: dict[str, Any]) -> str:
    return f"{sample['mean']:.1f}"


def _spread(sample: dict[str, Any]) -> str:
    return f"{sample['p5']:g} to {sample['p95']:g}"


def _change(difference: dict[str, Any]) -> tuple[str, str]:
    interval = "" if difference["low"] is None else f"{difference['low']:+.1f} to {difference['high']:+.1f}"
    return f"{difference['mean']:+.1f}", interval


def _judgement(side: str, figure: dict[str, Any], trials: int) -> str:
    as_many, as_few = figure["at_least_logged"]["chance"], figure["at_most_logged"]["chance"]
    share, extent, word = (as_many, "more", "unlucky") if as_many < as_few else (as_few, "fewer", "lucky")
    lost = f"{figure['logged']:g} or {extent}" if figure["logged"] else "none"
    evidence = f"it lost {lost} in {round(share * trials):,} of {trials:,} flights."
    if trials < _ENOUGH_TRIALS:
        return f"{side}: {evidence} It takes {_ENOUGH_TRIALS} or more to judge its luck."
    return f"{side} was {word}: {evidence}" if share <= _UNUSUAL else f"{side} had ordinary luck: {evidence}"
