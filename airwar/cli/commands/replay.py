import sys
from dataclasses import asdict
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from airwar.cli import options, runs

if TYPE_CHECKING:
    from airwar.core.journal import Source

_LONGEST_SHOWN = 600


@click.command("replay")
@runs.folder
@runs.number
@click.option("--list", "listing", is_flag=True, help="List the raids, or a land game's turns.")
@runs.date
@click.option("--target", metavar="NAME", help="Only raids on this target.")
@click.option("--unit", metavar="NAME", help="Only what this unit took part in.")
@click.option("--raid", metavar="ID", help="Tell this raid as a timeline.")
@click.option("--refly", type=int, metavar="N", help="Fly the --raid N more times, to judge its luck.")
@options.settings
@click.option("--workers", type=click.IntRange(1, 256), metavar="K", help="Processes for --refly.")
@click.option("--turn", type=int, metavar="N", help="Land games: tell this turn in full.")
@click.option("--side", metavar="NAME", help="Land games: tell it as this side saw it.")
@click.option("--verify", is_flag=True, help="Play the game again, and compare every event and table.")
@options.as_json
def command(
    folder: Path,
    run: int | None,
    refly: int | None,
    sets: options.Texts,
    workers: int | None,
    verify: bool,
    as_json: bool,
    listing: bool,
    **given: Any,
) -> None:
    """Tell what happened in a run, or check that it plays out the same again.

    DIR is a folder that 'airwar run' wrote. Start with --list, then choose a --raid.
    """
    from airwar.show.kinds import presenter

    filters = {name: value for name, value in given.items() if value is not None}
    filters |= {"listing": True} if listing else {}
    _check_flags(filters, verify, refly, bool(sets or workers))
    if verify:
        _verify(runs.find(folder, run), as_json)
        return
    logged = runs.open_journal(folder, run)
    runs.check_filters(logged, filters)
    if refly is not None:
        _refly(logged, filters["raid"], refly, sets, workers, as_json)
        return
    teller = presenter(logged.header["game"], "replay")
    told = teller.data(logged, **filters)
    options.answer(told, as_json, lambda: teller.show(told))


def _check_flags(filters: dict[str, Any], verify: bool, refly: int | None, for_refly: bool) -> None:
    if verify and (filters or refly is not None):
        raise click.UsageError("--verify checks the whole run. Give it without --list, --raid or a filter.")
    if "raid" in filters and len(filters) > 1:
        raise click.UsageError("--raid names one raid. Give it without --list or a filter.")
    if refly is not None and "raid" not in filters:
        raise click.UsageError("--refly needs a raid. Add --raid ID; --list names them.")
    if for_refly and refly is None:
        raise click.UsageError("--set and --workers are for flying a raid again. Add --raid ID --refly N.")


def _verify(path: Path, as_json: bool) -> None:
    import json

    from airwar.core.journal import read_journal
    from airwar.show.terminal import say
    from airwar.study.verify import verify

    found = verify(read_journal(path))
    difference = found.difference
    if as_json:
        options.print_json({"verified": difference is None, **asdict(found)})
    elif difference is None:
        others = f", and so do {', '.join(found.files)}" if found.files else ". No tables stand beside them"
        say(f"Verified: all {found.events:,} events match{others}.")
    else:
        say(f"Not verified. {difference.where}: {difference.message}")
        if difference.what != "model" and (difference.logged or difference.replayed):
            for name, value in (("logged:  ", difference.logged), ("replayed:", difference.replayed)):
                text = json.dumps(value, ensure_ascii=False) if value else "nothing"
                say(f"  {name} {text[:_LONGEST_SHOWN]}{'...' if len(text) > _LONGEST_SHOWN else ''}")
    if difference:
        sys.exit(1)


def _refly(
    logged: "Source", raid: str, trials: int, sets: options.Texts, workers: int | None, as_json: bool
) -> None:
    from contextlib import closing
    from functools import partial

    from airwar.cli.studies import Bar
    from airwar.core.journal import read_journal
    from airwar.show.air import luck
    from airwar.show.air.campaign import OUTLINE, read_campaign
    from airwar.study.refly import refly

    campaign = read_campaign(logged, OUTLINE)
    raid = campaign.raid(raid).order.raid
    whole, measure = read_journal(logged.path), partial(luck.measure, campaign.sides)
    with closing(Bar()) as bar:
        progress = partial(bar.update, "flights")
        found = refly(whole, raid, trials, measure, options.parse_settings(sets), workers, progress)
    typed = {key.strip(): value for key, _, value in (text.partition("=") for text in sets)}
    found |= {"settings": typed, "order": campaign.plan_key(raid)}
    options.answer(found, as_json, lambda: luck.show(found, campaign.sides))
