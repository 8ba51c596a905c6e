"""Begin or resume a land game, and put away what comes of it."""

from pathlib import Path
from typing import Any, TypeVar

from airwar import games
from airwar.cli import options
from airwar.cli.play.console import Console
from airwar.cli.play.keeping import Request, reopen, scenario_in
from airwar.cli.play.prompt import resuming
from airwar.core.errors import InputError, Origin, quote
from airwar.core.files.jsonfile import json_text, read_json
from airwar.core.files.located import Map
from airwar.core.files.output import write_file
from airwar.core.journal import Logged
from airwar.core.loader import built_ins
from airwar.core.saved import read_as
from airwar.core.scenario import Scenario
from airwar.land.game import LandGame
from airwar.land.local import FORMAT, LocalGame, SavedGame
from airwar.land.post import letters
from airwar.land.post.postal import PostalGame
from airwar.land.session import Session
from airwar.show.terminal import say

S = TypeVar("S", bound=Session)


def begin(scenario: Scenario, request: Request) -> None:
    game, side = _game(scenario), request.side
    if side is None:
        raise InputError(f"say whom you play, with --side {' or --side '.join(game.sides(scenario))}.")
    if request.post:
        postal = PostalGame.new(game, scenario, side)
        _by_post(postal, request.game_path(f"{scenario.name}-{side}-save"), 0, request)
    else:
        session = LocalGame.new(game, scenario, request.seed, side, request.opponent)
        _at_table(session, request.game_path(f"{scenario.name}-save"), 0, request)


def resume(path: Path, document: Map, request: Request) -> None:
    kind, origin, side, reply = document.get("kind"), Origin(str(path)), request.side, request.read
    if reply and kind != letters.PRIVATE:
        raise InputError("--read needs your own saved game by post. Name that file first.", origin)
    if request.web and kind in (letters.LETTER, letters.PRIVATE):
        raise InputError("a game by post is played only at the prompt. Leave out --web.", origin)
    if kind == letters.LETTER:
        letter = read_as(letters.Letter, document, letters.FORMAT)
        scenario = scenario_in(document)
        postal = PostalGame.join(_game(scenario), scenario, letter, origin)
        say(f"You play {postal.side} in {scenario.name}.{_difference(scenario)}")
        _by_post(_ours(postal, side), request.game_path(f"{scenario.name}-{postal.side}-save"), 0, request)
        return
    session = _reopened(path, document, request.opponent)
    told, name = len(session.sitting.journal.events), session.scenario.name
    if isinstance(session, LocalGame):
        _at_table(_ours(session, side), request.game_path(name, path), told, request)
        return
    lapsed = len(session.lapsed)
    if reply:
        session.read(read_as(letters.Letter, read_json(reply), letters.FORMAT), Origin(str(reply)))
    for order, reason in session.lapsed[lapsed:]:
        if order.by == session.side:
            say(f"Your order {quote(order.order)} lapsed: {reason}")
    _by_post(_ours(session, side), request.game_path(name, path), told, request)


def seen_by_player(path: Path, document: Map) -> tuple[Logged, str]:
    """A saved game's journal so far, and the side whose game it is. Of two people, it is the one to move."""
    session = _reopened(path, document, "random")  # who never moves
    header = {"game": session.scenario.kind, "scenario": document["scenario"]}
    logged = Logged(path, header, session.sitting.journal.events, {"digest": ""}, "")
    return logged, session.asking or session.people[0]


def _reopened(path: Path, document: Map, opponent: str | None) -> LocalGame | PostalGame:
    if document.get("kind") == letters.PRIVATE:
        private, scenario = read_as(letters.Private, document, letters.FORMAT), scenario_in(document)
        return PostalGame.resume(_game(scenario), scenario, private, Origin(str(path)))
    saved = read_as(SavedGame, document, FORMAT)
    scenario = reopen(path, document, saved)
    return LocalGame.resume(_game(scenario), scenario, saved, document, opponent)


def _ours(session: S, side: str | None) -> S:
    if side is not None and session.side_named(side) not in session.people:
        raise InputError(f"in this game you play {session.people[0]}, not {side}. Leave out --side.")
    return session


def _game(scenario: Scenario) -> LandGame[Any]:
    game = games.game_of(scenario.kind)
    if not isinstance(game, LandGame):
        raise InputError(f"{quote(scenario.name)} is not a land game. Name a land scenario or saved game.")
    return game


def _difference(scenario: Scenario) -> str:
    """The first letter sets the scenario, so whoever joins must be told if it is not the usual one."""
    if scenario.name not in built_ins():
        return " It is your opponent's own scenario."
    ours, theirs = games.load(scenario.name).model_dump(mode="json"), scenario.model_dump(mode="json")
    changed = [key for key in ours if ours[key] != theirs.get(key)]
    return f" It differs from the built-in scenario in: {', '.join(changed)}." if changed else ""


def _at_table(session: LocalGame, path: Path, told: int, request: Request) -> None:
    if request.web:
        from airwar.cli.play.land_table import LandTable
        from airwar.cli.play.server import serve

        serve(LandTable(session, path, lambda: _finish(session, request)))
    else:
        Console(session, path, told).run()
        if session.over:
            _finish(session, request)
    if not session.over:
        options.note(f"Saved. To go on: {resuming(path)}{' --web' if request.web else ''}")


def _by_post(postal: PostalGame, path: Path, told: int, request: Request) -> None:
    console = Console(postal, path, told)
    console.run()
    if postal.asking and (console.has_quit or not postal.waiting):
        options.note(f"Saved, with your move unfinished. To go on: {resuming(path)}")
        return
    if postal.has_letter:
        letter = postal.letter()
        console.save()  # first, or a crash could leave a letter that the saved game knows nothing of
        sent = path.parent / f"{path.stem}-letter-{letter.number:03}.json"
        text = json_text(letter.model_dump(mode="json"))
        if not (sent.is_file() and sent.read_bytes() == text.encode()):
            write_file(sent, text, request.force)
        options.note(f"Send {sent} to your opponent. Keep {path} to yourself.")
    if postal.over:
        _finish(postal, request)
    else:
        options.note(f"When the answer comes: {resuming(path)} --read LETTER")


def _finish(session: Session, request: Request) -> None:
    request.finish(session.scenario, session.seed, session.sitting.journal.events)
