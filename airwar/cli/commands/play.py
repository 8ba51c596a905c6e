import datetime
from pathlib import Path
from typing import Any

import click
from click.core import ParameterSource

from airwar.cli import inputs, options, runs


@click.command("play")
@click.argument("scenario", default="battle-of-britain")
@click.option("--side", help="The side that you play.")
@click.option("--opponent", metavar="NAME", help="human, a computer player's name, or module:Class.")
@click.option("--web", is_flag=True, help="Play on a map in your browser.")
@click.option("--post", is_flag=True, help="Begin a land game to be played by sending files.")
@click.option("--read", type=options.PATH, metavar="LETTER", help="By post: your opponent's newest letter.")
@runs.date
@options.settings
@options.seed
@click.option("--save", type=options.PATH, help="File in which to keep the game (a new one under outputs/).")
@click.option("--out", type=options.PATH, help="Folder for the finished game (a new one under outputs/).")
@options.force
def command(scenario: str, date: datetime.date | None, sets: options.Texts, **asked: Any) -> None:
    """Play one side yourself, against the computer or another person.

    SCENARIO is a built-in name or a file, a saved game (.json) to resume, or a first letter to answer.
    Orders are typed, or piped in; type help at the prompt. With --web, they are clicked on a map.
    """
    from airwar import games
    from airwar.cli.play.keeping import Request
    from airwar.core.files.jsonfile import read_json

    path, request = Path(scenario), Request(**asked)
    if request.opponent and ":" in request.opponent:
        options.allow_local_modules()
    if request.post:
        _refuse("a game by post, whose dice come from both players", "opponent", "seed", "web")
    suffix = path.suffix.lower()
    if suffix == ".json" or (suffix not in (".yaml", ".yml") and inputs.is_saved_game(path)):
        document = read_json(path)
        _refuse("a game that has begun", "sets", "seed", "date")
        if document.get("game") == "air":
            _refuse("the air game", "post", "read")
            from airwar.cli.play.air import resume
        else:
            from airwar.cli.play.land import resume
        resume(path, document, request)
        return
    _refuse("a new game", "read")
    one_day = (f"start={date}", f"end={date}") if date else ()
    if date and games.load(scenario).kind != "air":
        _refuse("a land game", "date")
    loaded = options.load(scenario, sets + one_day)
    if loaded.kind == "air":
        _refuse("the air game", "post")
        from airwar.cli.play.air import begin
    else:
        from airwar.cli.play.land import begin
    begin(loaded, request)


def _refuse(what: str, *names: str) -> None:
    context = click.get_current_context()
    for option in context.command.params:
        if option.name in names and context.get_parameter_source(option.name) != ParameterSource.DEFAULT:
            raise click.UsageError(f"{option.opts[0]} does not apply to {what}. Leave it out.")
