from pathlib import Path
from typing import Any

import click

from airwar.cli import options
from airwar.core.errors import Problem


@click.command("check")
@click.argument("file")
@click.option("--scenario", default="battle-of-britain", help="The scenario that a plan or diary is for.")
@options.settings
@options.as_json
def command(file: str, scenario: str, sets: options.Texts, as_json: bool) -> None:
    """Check a scenario, a raid plan, a diary, a record or totals without running it.

    Errors exit with 2. Warnings, of what is legal but can't work, exit with 0.
    """
    from airwar.cli.inputs import NOUNS, kind_of
    from airwar.core.escape import printable
    from airwar.core.files.notices import listening

    kind = kind_of(Path(file))
    heard: list[Problem] = []
    try:
        with listening(heard.append):
            heard += _warnings(kind, file, scenario, options.parse_settings(sets))
    finally:  # how a file was read may explain its errors
        warnings = list(dict.fromkeys(heard))
        for warning in () if as_json else warnings:
            options.warn(warning)
    if as_json:
        found = [{"file": at and at.file, "line": at and at.line, "message": text} for text, at in warnings]
        options.print_json({"file": file, "kind": kind, "warnings": found})
        return
    count = f"{len(warnings) or 'no'} warning{'' if len(warnings) == 1 else 's'}"
    click.echo(printable(f"{file} is a valid {NOUNS.get(kind, kind)}, with {count}."))


def _warnings(kind: str, file: str, scenario: str, settings: dict[str, Any]) -> list[Problem]:
    from airwar import games

    if kind in ("record", "totals"):
        from airwar.study.fit.record import load_record, read_totals

        loaded = games.load(scenario, settings)
        if kind == "record":
            load_record(loaded, file, None)
        else:
            read_totals(Path(file))
        return []
    source = file if kind == "scenario" else scenario
    plan, diary = file if kind == "plan" else None, file if kind == "diary" else None
    return games.review(source, settings, plan, diary)[1]
