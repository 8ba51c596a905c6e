import shlex
import textwrap
from pathlib import Path

import click

from airwar.cli import options
from airwar.core.escape import printable

_HEX_MILES = 0.5, 100


@click.command("map")
@click.option("--box", required=True, metavar="S,W,N,E", help="South, west, north and east, in degrees.")
@click.option("--defender", multiple=True, metavar="COUNTRY,...", help="The countries that it holds.")
@click.option("--attacker", multiple=True, metavar="COUNTRY,...", help="The countries that it holds.")
@click.option("--defender-ground", default="home", metavar="NAME", help="Its name in the legend (home).")
@click.option(
    "--attacker-ground", default="foreign", metavar="NAME", help="Its name in the legend (foreign)."
)
@click.option("--hex-miles", default=10.0, metavar="MILES", help="The width of a hex (10).")
@click.option("--out", type=options.PATH, default="map.yaml", help="The file to write (map.yaml).")
@options.force
def command(
    box: str,
    defender: options.Texts,
    attacker: options.Texts,
    defender_ground: str,
    attacker_ground: str,
    hex_miles: float,
    out: Path,
    force: bool,
) -> None:
    """Write an air scenario's map of any part of the world.

    Countries that neither side holds are neutral. Name none, and those in the box are listed.

    \b
    airwar map --box 35,12,38.5,16 --defender Malta --attacker Italy
    """
    from airwar.core.errors import InputError, Origin
    from airwar.core.files.output import check_free, write_file
    from airwar.maps import air, countries
    from airwar.maps.box import Box

    ours, theirs = _names(defender), _names(attacker)
    least, most = _HEX_MILES
    if not least <= hex_miles <= most:
        raise InputError(f"{hex_miles:g} won't do. Give {least} to {most}.", Origin("--hex-miles"))
    if bool(ours) != bool(theirs):
        missing = "--attacker" if ours else "--defender"
        raise InputError(f"only one side has a country. Add {missing} COUNTRY.")
    if ours:
        if out.suffix.lower() not in (".yaml", ".yml"):
            raise InputError("a map is a YAML file. End its name with .yaml.", Origin(str(out)))
        check_free(out, force)
    area = Box.parse(box)
    sheet = area.sheet(hex_miles)
    here = countries.on(sheet)
    if not here:
        mend = "Give SOUTH,WEST,NORTH,EAST, with south and west negative."
        raise InputError(f"the box {area} holds no land. {mend}")
    if not ours:
        click.echo("\n".join(here))
        click.echo("Give these countries to --defender and --attacker to write the map.", err=True)
        return
    made = air.make(sheet, here, air.Side(defender_ground, ours), air.Side(attacker_ground, theirs))
    words = ["--box", str(area), "--hex-miles", f"{hex_miles:g}"]
    for role, names, ground in ("defender", ours, defender_ground), ("attacker", theirs, attacker_ground):
        words += [f"--{role}", ",".join(names), f"--{role}-ground", ground]
    write_file(out, f"# Made by: airwar map {printable(shlex.join(words))}\n{made.text}", force)
    rows, columns = len(sheet.grid), len(sheet.grid[0])
    click.echo(f"Wrote {out}: {rows} rows of {columns} hexes, {hex_miles:g} miles wide.")
    if made.neutral:
        click.echo(textwrap.fill(f"Neutral, and so sea to the engine: {', '.join(made.neutral)}.", 100))
    click.echo(f"In a scenario beside it, write:\n  extends: air-campaign\n  map: {{file: {out.name}}}")
    if (defender_ground, attacker_ground) != ("home", "foreign"):
        click.echo(f"  sides:\n    defender: {{ground: {defender_ground}}}")
        click.echo(f"    attacker: {{ground: {attacker_ground}}}")


def _names(given: options.Texts) -> list[str]:
    return [" ".join(name.split()) for text in given for name in text.split(",") if name.strip()]
