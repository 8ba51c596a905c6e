"""What is measured when a raid is flown again, and what it says of the logged outcome."""

import math
from typing import Any

from airwar.core.journal import Event
from airwar.core.words import counted
from airwar.events import air
from airwar.show import terminal
from airwar.show.air.campaign import count_losses
from airwar.show.sides import Sides

_UNUSUAL = 0.1
_ENOUGH_TRIALS = 20


def measure(sides: Sides, events: list[Event]) -> dict[str, float]:
    records = air.read([event for event in events if event["kind"] in ("loss", "bombs")])
    tonnes = math.fsum(event.tonnes_on_target for event in records if isinstance(event, air.Bombs))
    return {**count_losses(records, sides), "tonnes_on_target": round(tonnes, 2)}


def show(found: dict[str, Any], sides: Sides) -> None:
    defender, attacker = sides.defender.title, sides.attacker.title
    lost = f"{defender} lost in the air", f"{defender} lost on the ground", f"{attacker} lost"
    names = dict(zip(sides.losses, lost, strict=True), tonnes_on_target="tonnes on target")
    figures, trials = found["figures"], found["trials"]
    terminal.say(f"Raid {found['raid']}, flown again {counted(trials, 'time')} with fresh luck", "bold")
    headings = ("", "logged", "mean", "5% to 95%\nof flights", "percentile of\nthe logged")
    terminal.table(headings, [(names[name], *_luck(figure)) for name, figure in figures.items()])
    for name, title in sides.titles.items():
        terminal.say(_judgement(f"The {title}", figures[f"{name}_losses"], trials))
    if found["settings"]:
        _show_effect(found["settings"], figures, names)
    if found["order"]:
        terminal.say(f"This raid's order is {found['order']}, whose keys --set can change.", "dim")


def _show_effect(settings: dict[str, str], figures: dict[str, Any], names: dict[str, str]) -> None:
    changes = ", ".join(f"{key}={value}" for key, value in settings.items())
    terminal.say()
    terminal.say(f"With {changes} from the moment that it began", "bold")
    headings = ("", "with the\nlogged luck", "mean", "change", "95% interval\nof the change")
    terminal.table(headings, [(names[name], *_effect(figure)) for name, figure in figures.items()])
    terminal.say("Each flight is paired with one on the same luck without the change.")
    if not any(figure["difference"]["mean"] or figure["difference"]["sd"] for figure in figures.values()):
        terminal.say("It altered none of these figures in any flight: it may have no bearing on this raid.")


def _luck(figure: dict[str, Any]) -> tuple[str, ...]:
    flights = figure["reflown"]
    spread = f"{flights['p5']:g} to {flights['p95']:g}"
    return f"{figure['logged']:g}", f"{flights['mean']:.1f}", spread, f"{figure['percentile']:.0f}"


def _effect(figure: dict[str, Any]) -> tuple[str, ...]:
    change = figure["difference"]
    interval = "" if change["low"] is None else f"{change['low']:+.1f} to {change['high']:+.1f}"
    with_it = f"{figure['changed_with_logged_luck']:g}", f"{figure['changed']['mean']:.1f}"
    return *with_it, f"{change['mean']:+.1f}", interval


def _judgement(side: str, figure: dict[str, Any], trials: int) -> str:
    as_many, as_few = figure["at_least_logged"]["chance"], figure["at_most_logged"]["chance"]
    share, extent, word = (as_many, "more", "unlucky") if as_many < as_few else (as_few, "fewer", "lucky")
    lost = f"{figure['logged']:g} or {extent}" if figure["logged"] else "none"
    evidence = f"it lost {lost} in {round(share * trials):,} of {trials:,} flights."
    if trials < _ENOUGH_TRIALS:
        return f"{side}: {evidence} It takes {_ENOUGH_TRIALS} or more to judge its luck."
    return f"{side} was {word}: {evidence}" if share <= _UNUSUAL else f"{side} had ordinary luck: {evidence}"
