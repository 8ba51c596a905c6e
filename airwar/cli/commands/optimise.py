from typing import Any

import click

import airwar
from airwar.cli import options, studies


@click.command("optimise")
@options.setup
@click.option("--side", required=True, metavar="SIDE", help="Whose strategy to search: luftwaffe or raf.")
@click.option("--quick", is_flag=True, help="A fifth of the runs, for a rougher answer.")
@studies.job
def command(setup: options.Setup, side: str, job: studies.Job, **asked: Any) -> None:
    """Search for the strategy that does best against the other side (also spelt optimize).

    Writes scenario.yaml (which run, batch and optimise accept), the raid plan or the guns, and report.html.
    A setting given by --set is held at that value.
    """
    asked |= {"side": side, "players": setup.players, "hold": list(setup.settings)}
    # The search replaces this side's commander, so warnings that are about him don't apply.
    scenario = setup._replace(players={side: ""} | setup.players).load()
    job.do(f"best-{side.lower()}", airwar.optimise, scenario, **asked)
