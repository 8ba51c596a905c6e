from typing import Any

import click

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
    from airwar.study.calibrate import calibrate

    scenario = studies.load_to_vary(setup)
    job.do("fit", calibrate, scenario, players=setup.players, **asked)
