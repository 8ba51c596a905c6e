from typing import Any

import click

import airwar
from airwar.cli import options, studies


@click.command("calibrate")
@options.setup
@studies.fitting
@studies.job
def command(setup: options.Setup, job: studies.Job, **asked: Any) -> None:
    """Fit the scenario's parameters to a record of daily losses.

    Writes scenario.yaml (which run and batch accept), the samples and report.html.
    Exits 1 if no parameters can explain the record.
    """
    scenario = studies.load_to_vary(setup)
    job.do("fit", airwar.calibrate, scenario, players=setup.players, **asked)
