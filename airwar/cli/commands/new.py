import os
import shlex
from pathlib import Path
from typing import Any

import click

from airwar.cli import options

_NOT_SETTINGS = ("format", "map", "record", "parameters", "posterior")
_SHOWN_IN_A_SECTION = 3
_INTRODUCTION = """\
## A scenario that states only what differs from the one it extends.
## Remove the '# ' from a block below and change its value, or add any other key of that scenario.
## Mappings merge, lists are replaced whole, and null removes an entry.
"""
_AIR_LEVERS = (
    ("radar", "range_scale", "Radar range: 0 is no radar."),
    ("guns", "scale", "The number of anti-aircraft guns."),
    ("fuel", "endurance_scale", "How long aircraft can stay up."),
    ("production", "scale", "The defender's output of engines and airframes."),
    ("maintenance", "share", "The share of each unit that is unserviceable."),
    ("crews", "training_scale", "The defender's output of new pilots."),
)
_THRESHOLDS = ("threshold_opposition", "threshold_fighters", "threshold_endurance")
_VERDICT = """\
The defender is beaten if its fighters engage less than this share of the daylight bombers, or if it stays
## below this many fighters with an operational pilot and a field, while the attacker still has this share
## of its crews."""


@click.command("new")
@click.argument("name")
@click.option("--from", "parent", default="battle-of-britain", metavar="SCENARIO", help="What it extends.")
@options.force
def command(name: str, parent: str, force: bool) -> None:
    """Write NAME.yaml, a starter for a scenario of your own."""
    from airwar.core.errors import InputError, quote
    from airwar.core.files.output import check_free, write_file
    from airwar.core.files.yamlfile import dump_yaml
    from airwar.core.loader import built_ins, find
    from airwar.core.scenario import FORMAT

    path = Path(name if name.lower().endswith((".yaml", ".yml")) else f"{name}.yaml")
    if not 0 < len(path.stem) <= 120 or path.stem.startswith(".") or not name.isprintable():
        raise InputError(f"{quote(name)} won't do as a name. Give a short one, like my-battle.")
    check_free(path, force)
    source, data = find(parent), options.load(parent).model_dump(mode="json")
    if source.resolve() == path.resolve():
        raise InputError(f"{path} can't extend itself. Choose another name.")
    extends = parent.lower() if parent.lower() in built_ins() else os.path.relpath(source, path.parent)
    head = dump_yaml({"format": FORMAT, "extends": extends, "title": path.stem}, inline=False)
    blocks = _air_examples(data) if data["kind"] == "air" else _examples(data)
    body = [
        f"\n## {about}\n" + "".join(f"# {line}\n" for line in dump_yaml(block, inline=False).splitlines())
        for about, block in blocks
    ]
    write_file(path, _INTRODUCTION + head + "".join(body), force)
    click.echo(f"Wrote {path}. Edit it, then: airwar run {shlex.quote(str(path))}")


def _air_examples(data: dict[str, Any]) -> list[tuple[str, Any]]:
    blocks: list[tuple[str, Any]] = [("The dates.", {key: data[key] for key in ("start", "end")})]
    blocks += [(about, {section: {key: data[section][key]}}) for section, key, about in _AIR_LEVERS]
    if data["rules"]["a22_victory"] != "game":
        blocks.append((_VERDICT, {"victory": {key: data["victory"][key] for key in _THRESHOLDS}}))
    for name, unit in list(data["units"].items())[:1]:
        changed = {name: {key: unit[key] for key in ("base", "aircraft", "crews")}}
        blocks.append(("Change one unit, or add another with its `type` too.", {"units": changed}))
    raid = {"date": data["start"], "time": "13:30", "target": next(iter(data["airfields"]))}
    raid |= {"bombers": {"bombers": 30}, "escort": {"fighters": 60}}
    blocks.append(("Your own raids, in place of all the plan's.", {"plan": {"raids": [raid]}}))
    return blocks


def _examples(data: dict[str, Any]) -> list[tuple[str, Any]]:
    """The first few numbers of each section, as they stand now."""
    sections = {key: _numbers(value) for key, value in data.items() if key not in _NOT_SETTINGS}
    shown = {key: value for key, value in sections.items() if value is not None}
    return [(key.replace("_", " ").capitalize() + ".", {key: value}) for key, value in shown.items()]


def _numbers(value: Any) -> Any:
    if not isinstance(value, dict):
        return value if isinstance(value, int | float) else None
    found = [(key, inner) for key, item in value.items() if (inner := _numbers(item)) is not None]
    nested = any(isinstance(inner, dict) for _, inner in found[:1])
    return dict(found[: 1 if nested else _SHOWN_IN_A_SECTION]) or None
