import click

import airwar
from airwar.cli import options, studies
from airwar.cli.options import Texts

_NAMES = "names or module:Class, repeated or with commas (all the built-in ones)."


@click.command("tournament")
@click.argument("scenario", default="zocchi-1968")
@options.settings
@click.option("--raf", multiple=True, metavar="NAMES", help=f"British commanders: {_NAMES}")
@click.option("--luftwaffe", multiple=True, metavar="NAMES", help=f"German commanders: {_NAMES}")
@click.option("--player", "pairs", multiple=True, metavar="SIDE=NAMES", help="The commanders of any side.")
@click.option("--runs", type=int, metavar="N", default=40, help="Games of each pairing (40).")
@studies.job
def command(
    scenario: str, sets: Texts, raf: Texts, luftwaffe: Texts, pairs: Texts, runs: int, job: studies.Job
) -> None:
    """Play every attacking commander against every defending one.

    Gives the winning chances, a heat map, and each side's best mixed strategy. SCENARIO is any air
    scenario; the default is zocchi-1968.
    """
    players: dict[str, list[str]] = {}
    for side, names in options.seats(pairs, raf, luftwaffe):
        players.setdefault(side.lower(), []).extend(filter(None, map(str.strip, names.split(","))))
    loaded = options.load(scenario, sets)
    job.do("tournament", airwar.tournament, loaded, runs, players=players)
