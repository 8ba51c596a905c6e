import click

import airwar
from airwar.cli import options, studies


@click.command("claims")
@click.argument("scenario", default="zocchi-1968")
@options.settings
@click.option("--only", multiple=True, metavar="C1[,...]", help="Test just these claims.")
@click.option("--runs", type=int, metavar="N", default=100, help="Games of each experiment (100).")
@studies.job
def command(scenario: str, sets: options.Texts, only: options.Texts, runs: int, job: studies.Job) -> None:
    """Test the 1968 playtesters' claims, C1 to C10.

    SCENARIO is zocchi-1968, or a scenario that extends it.
    """
    loaded = options.load(scenario, sets)
    chosen = [name for names in only for name in names.split(",") if name.strip()]
    job.do("claims", airwar.claims, loaded, runs, only=chosen)
