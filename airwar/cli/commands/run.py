from pathlib import Path

import click

from airwar.cli import folders, options


@click.command("run")
@options.setup
@options.seed
@click.option("--out", type=options.PATH, help="Folder for the results (a new one under outputs/).")
@options.force
@options.as_json
def command(setup: options.Setup, seed: int, out: Path | None, force: bool, as_json: bool) -> None:
    """Play one whole campaign or game, and say who won.

    SCENARIO is a built-in name or a file; the default is battle-of-britain.
    """
    from airwar import games
    from airwar.core.files.output import check_free
    from airwar.show.kinds import presenter

    scenario = setup.load()
    with folders.for_results(out, f"{scenario.name}-seed-{seed}") as out:
        check_free(out, force)
        result = games.run(scenario, seed, setup.players)
        result.save(out, force)
    options.answer(result.summary, as_json, lambda: presenter(scenario.kind, "summary").card(result).show())
    if force:
        folders.note_leftovers(out)
    options.note(f"Results are in {out}")
