from typing import Any

import click

import airwar
from airwar.cli import options, studies
from airwar.core.errors import Origin, quote, refusing


@click.command("sensitivity")
@options.setup
@click.option(
    "--range",
    "ranges",
    multiple=True,
    metavar="KEY=LOW,HIGH",
    help="A number to vary. Without any, the scenario's own parameters are varied.",
)
@click.option("--figure", "figures", multiple=True, metavar="NAME", help="A result to explain (the losses).")
@click.option("--samples", type=int, metavar="N", default=128, help="Each costs parameters + 3 runs (128).")
@studies.job
def command(setup: options.Setup, ranges: options.Texts, job: studies.Job, **asked: Any) -> None:
    """Rank parameters by how much they sway the result (Sobol indices)."""
    asked |= {"ranges": dict(map(_range, ranges)), "players": setup.players}
    scenario = studies.load_to_vary(setup)
    job.do("sensitivity", airwar.sensitivity, scenario, **asked)


def _range(text: str) -> tuple[str, tuple[float, float]]:
    key, _, ends = text.partition("=")
    with refusing(Origin("--range"), f"{quote(text)} is not KEY=LOW,HIGH, like guns.scale=0.5,2."):
        low, high = map(float, ends.replace(":", ",").split(","))
    return key.strip(), (low, high)
