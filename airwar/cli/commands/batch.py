from collections import defaultdict
from typing import TYPE_CHECKING, Any

import click

import airwar
from airwar.cli import options, studies
from airwar.core.errors import InputError, Origin, Problem, quote, refusing

if TYPE_CHECKING:
    from airwar.core.scenario import Scenario

_MOST_NAMED = 3


@click.command("batch")
@options.setup
@click.option(
    "--runs",
    type=int,
    metavar="N",
    help="Runs in all (100); with --precision, the most. Raise it with --resume to add runs.",
)
@click.option(
    "--precision",
    multiple=True,
    metavar="[FIGURE=]WIDTH",
    help="Run until the 95% interval is within this either way: 0.02 for the odds, or raf_losses=5.",
)
@click.option("--sweep", multiple=True, metavar="KEY=A,B,C", help="Run at each value. Repeat for a grid.")
@studies.job
def command(
    setup: options.Setup, precision: options.Texts, sweep: options.Texts, job: studies.Job, **asked: Any
) -> None:
    """Play many runs, and give the odds and losses with intervals.

    Writes report.html and the tables. 'airwar replay DIR --run N' then opens any one run.
    """
    goals, swept = dict(map(_goal, precision)) or None, _sweep(sweep)
    scenario = setup.load()
    with options.settings_from("--sweep"):
        if swept:
            options.warn_briefly(_warnings(scenario, swept, setup.players))
        job.do("batch", airwar.batch, scenario, players=setup.players, precision=goals, sweep=swept, **asked)


def _warnings(scenario: "Scenario", sweep: dict[str, list[Any]], players: dict[str, str]) -> list[Problem]:
    """What `check` would say of the points but not of the scenario, each with the points that it is about."""
    from airwar import games
    from airwar.study.batch import grid

    def messages(point: dict[str, object]) -> list[str]:
        return [warning.message for warning in games.review(scenario, point, None, None, players)[1]]

    given, points = set(messages({})), defaultdict[str, list[str]](list)
    for point in grid(sweep):
        for message in dict.fromkeys(messages(point)):
            if message not in given:
                points[message].append(", ".join(f"{key}={value}" for key, value in point.items()))
    return [Problem(message, Origin(f"--sweep at {_some(named)}")) for message, named in points.items()]


def _some(points: list[str]) -> str:
    more = len(points) - _MOST_NAMED
    return "; ".join(points[:_MOST_NAMED]) + (f" and {more} more" if more > 0 else "")


def _goal(text: str) -> tuple[str, float]:
    from airwar.study.tally import WINNING

    figure, _, width = text.rpartition("=")
    message = f"{quote(text)} is not a half-width. Write it like 0.02, 2% or raf_losses=5."
    with refusing(Origin("--precision"), message):
        if figure or not width.endswith("%"):
            return figure.strip() or WINNING, float(width)
        return WINNING, float(width[:-1]) / 100


def _sweep(texts: options.Texts) -> dict[str, list[Any]]:
    sweep: dict[str, list[Any]] = {}
    for text in texts:
        key, _, listed = (part.strip() for part in text.partition("="))
        values = [value.strip() for value in studies.split(listed, ",")]
        if not key or not all(values):
            raise InputError(f"{quote(text)} is not KEY=A,B,C, like guns.scale=0.5,1,2.", Origin("--sweep"))
        if key in sweep:
            raise InputError(f"{quote(key)} is swept twice. List its values once.", Origin("--sweep"))
        sweep[key] = [_value(key, value) for value in values]
    return sweep


def _value(key: str, text: str) -> object:
    """A number if it is written as one, so that a negative value stays a number in runs.csv."""
    from airwar.core.files.yamlfile import parse_yaml
    from airwar.study.running.trials import exact_number

    return parse_yaml(text, f"--sweep {key}") if text[0] in "[{\"'" else exact_number(text)
