from pathlib import Path

import click

from airwar.cli import options


@click.command("check")
@click.argument("file")
@click.option("--scenario", default="battle-of-britain", help="The scenario that a plan or diary is for.")
@options.settings
@options.as_json
def command(file: str, scenario: str, sets: tuple[str, ...], as_json: bool) -> None:
    """Check a scenario, a raid plan, a diary or a record without running it.

    Errors exit with 2. Warnings, of what is legal but can't work, exit with 0.
    """
    from airwar import games
    from airwar.cli.inputs import kind_of
    from airwar.core.escape import printable
    from airwar.core.loader import parse_settings

    kind, settings = kind_of(Path(file)), parse_settings(sets)
    if kind == "scenario":
        warnings = games.check(file, settings)
    elif kind == "record":
        from airwar.study.fit.record import load_record

        load_record(games.load(scenario, settings), file, None)
        warnings = []
    else:
        warnings = games.check(scenario, settings, **{kind: file})
    if as_json:
        found = [
            {"file": at and at.file, "line": at and at.line, "message": message} for message, at in warnings
        ]
        options.print_json({"file": file, "kind": kind, "warnings": found})
        return
    for warning in warnings:
        options.note(f"warning: {warning}")
    count = f"{len(warnings) or 'no'} warning{'' if len(warnings) == 1 else 's'}"
    click.echo(printable(f"{file} is a valid {kind}, with {count}."))
