from typing import Any

import click

import airwar
from airwar.cli import options, studies


@click.command("validate")
@options.setup
@click.option("--cross-validate", is_flag=True, help="Forecast each week from a fit to the other weeks.")
@click.option("--runs", type=int, metavar="N", help="Runs behind each forecast (200).")
@studies.fitting
@studies.job
def command(setup: options.Setup, job: studies.Job, **asked: Any) -> None:
    """Score the daily forecasts of losses against a record and two baselines."""
    scenario = studies.load_to_vary(setup)
    job.do("validation", airwar.validate, scenario, players=setup.players, **asked)
