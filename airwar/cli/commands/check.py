from pathlib import Path

import click

from airwar.cli import options

_DIARIES = (".csv", ".tsv", ".txt")
_PLAN_KEYS = ("plan", "raids", "days", "flown")


@click.command("check")
@click.argument("file")
@click.option("--scenario", default="battle-of-britain", help="The scenario that a plan or diary is for.")
@options.settings
@options.as_json
def command(file: str, scenario: str, sets: tuple[str, ...], as_json: bool) -> None:
    """Check a scenario, a raid plan or a diary without running it.

    Errors exit with 2. Warnings, of what is legal but can't work, exit with 0.
    """
    from airwar import games
    from airwar.core.escape import printable
    from airwar.core.loader import parse_settings

    kind, settings = _kind(Path(file)), parse_settings(sets)
    if kind == "scenario":
        warnings = games.check(file, settings)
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


def _kind(path: Path) -> str:
    """A table is a diary. YAML is a plan if it holds raids and names no game or parent."""
    import os
    from difflib import get_close_matches

    from airwar.core.files.yamlfile import read_yaml

    if path.suffix.lower() in _DIARIES:
        return "diary"
    document = read_yaml(path, []) if os.path.isfile(path) else {}
    if not isinstance(document, dict):
        return "plan" if isinstance(document, list) else "scenario"
    if "kind" in document or "extends" in document:
        return "scenario"
    keys = list(document)[:100]
    return "plan" if any(get_close_matches(key[:20], _PLAN_KEYS, cutoff=0.8) for key in keys) else "scenario"
