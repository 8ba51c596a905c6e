from pathlib import Path

import click

from airwar.cli import folders, options


@click.command("plan")
@click.argument("diary", type=options.PATH)
@click.option("--out", type=options.PATH, help="The plan file to write (standard output).")
@click.option("--raids", type=options.PATH, help="A table of known raids, which refine the diary's days.")
@click.option("--scenario", default="battle-of-britain", help="Whose map and forces to plan for.")
@options.settings
@options.force
def command(
    diary: Path, out: Path | None, raids: Path | None, scenario: str, sets: options.Texts, force: bool
) -> None:
    """Build a German raid plan from a diary, in a CSV file or an .xlsx workbook.

    DIARY has a row a day: date, and any of weather, activity, targets, sorties, bomber_sorties and counted.
    """
    from airwar import games
    from airwar.air.command import plans
    from airwar.air.scenario import AirScenario
    from airwar.core.errors import InputError
    from airwar.core.files.output import check_free, write_file

    if out:
        folders.check_spares(out, diary, raids)
        check_free(out, force)
    loaded = games.load(scenario, options.parse_settings(sets))
    if not isinstance(loaded, AirScenario):
        raise InputError(f"{loaded.name} is not an air scenario, so it has no raids. Name one that is.")
    plan = plans.build(loaded, diary, raids)
    options.warn_briefly(plans.advise(loaded, plan))
    if out:
        write_file(out, plans.as_text(plan), force)
        options.note(f"{len(plan['raids'])} raids from {plan['start']} to {plan['end']} are in {out}")
    else:
        click.echo(plans.as_text(plan).encode(), nl=False)  # it is bound for a file, which is to be UTF-8
