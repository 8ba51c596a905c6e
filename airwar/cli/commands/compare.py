from pathlib import Path

import click

from airwar.cli import options, studies
from airwar.cli.options import Setup, Texts
from airwar.core.errors import InputError, Origin, quote, refusing


@click.command("compare")
@options.setup
@click.argument("others", nargs=-1, metavar="[OTHER]...")
@click.option(
    "--vs",
    "variants",
    multiple=True,
    metavar="KEY=VALUE[;...]",
    help="Also play the first scenario with these values set. Repeat for more.",
)
@click.option("--runs", type=int, metavar="N", default=100, help="Runs of each (100).")
@click.option(
    "--baseline-odds",
    metavar="CHANCE[,...]",
    help="Set defeat so that the defender holds this often in the first scenario; give the others' chances.",
)
@studies.job
def command(
    setup: Setup, others: Texts, variants: Texts, runs: int, baseline_odds: str | None, job: studies.Job
) -> None:
    """Play scenarios on the same seeds, and measure each against the first.

    \b
    airwar compare battle-of-britain no-radar
    airwar compare --vs guns.scale=2 --vs "guns.scale=4;players.raf=big-wing"
    airwar compare --raf dowding,big-wing,mine:Mine

    Commanders separated by commas go one to each scenario, or each to a copy of the only one.
    --set changes every scenario. Given nothing else to compare with, it is measured against no change.
    """
    from airwar.study.compare import compare, distinct

    odds = [] if baseline_odds is None else [_chance(text) for text in baseline_odds.split(",")]
    named = {side: [name.strip() for name in names.split(",")] for side, names in setup.players.items()}
    if not (others or variants):
        others = (setup.source,) * (max(map(len, named.values()), default=1) - 1)
    players = _seated(named, max(2, 1 + len(others) + len(variants)))
    setup = setup._replace(players=players[0])
    seats = zip((setup.source, *others), players, strict=False)
    setups = [setup._replace(source=source, players=own) for source, own in seats]
    scenarios = [each.load() for each in setups]
    labels = _labels([scenario.name for scenario in scenarios], [each.source for each in setups])
    for text in variants:
        with options.settings_from("--vs"):
            changes = options.parse_settings([*filter(str.strip, studies.split(text, ";"))] or [text])
            scenarios.append(setup._replace(settings=setup.settings | changes).load())
        for side in named:
            if scenarios[-1].players.get(side.lower()) != scenarios[0].players.get(side.lower()):
                message = f"changes the commander of {side}, whom a flag names too. Use just one."
                raise InputError(f"{quote(text)} {message}", Origin("--vs"))
        labels.append(text)
    if len(scenarios) == 1 and setup.settings:
        scenarios.insert(0, setup._replace(settings={}).load())
        labels.append(";".join(setup.typed))
    for side, names in named.items():
        if names[1:]:
            labels = [f"{label}, {side}={name}" for label, name in zip(labels, names, strict=True)]
    labelled = dict(zip(distinct(labels), scenarios, strict=True))
    job.do("compare", compare, labelled, runs, players=players, baseline_odds=odds)


def _seated(named: dict[str, list[str]], arms: int) -> list[dict[str, str]]:
    for side, names in named.items():
        if len(names) not in (1, arms) or not all(names):
            given = quote(",".join(names))
            mend = "Name one commander, or one for each."
            raise InputError(f"{given} won't do for {side} in {arms} scenarios. {mend}")
    return [{side: names[arm % len(names)] for side, names in named.items()} for arm in range(arms)]


def _chance(text: str) -> float:
    with refusing(Origin("--baseline-odds"), f"{quote(text)} is not a chance, like 0.84 or 84%."):
        return float(text.strip().removesuffix("%")) / (100 if "%" in text else 1)


def _labels(names: list[str], sources: list[str]) -> list[str]:
    """Scenarios' own names, unless two files share one."""
    return names if len(set(names)) == len(set(sources)) else [Path(source).as_posix() for source in sources]
