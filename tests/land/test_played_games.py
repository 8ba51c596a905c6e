"""Both real games at the prompt and by post, ending in runs that `replay --verify` accepts."""

import json
from pathlib import Path

import pytest
from click.testing import CliRunner

from airwar import games
from airwar.cli.main import main
from airwar.core.errors import Origin
from airwar.land.local import LocalGame
from airwar.land.post.postal import PostalGame

SHORT = {"afrika-korps": {"calendar.turns": 3}, "river-crossing": {"turns": 4}}


def airwar(*arguments, typed=""):
    result = CliRunner().invoke(main, list(map(str, arguments)), input=typed, catch_exceptions=False)
    assert result.exit_code == 0, result.output
    return result


@pytest.fixture(params=SHORT)
def short(request, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    scenario = games.load(request.param, SHORT[request.param])
    return games.game_of(scenario.kind), scenario


def test_a_game_played_saved_and_resumed_verifies(short):
    game, scenario = short
    [(key, value)] = SHORT[scenario.name].items()
    start = [scenario.name, "--set", f"{key}={value}", "--side", game.sides(scenario)[0]]
    looked = airwar("play", *start, "--save", "game.json", typed="help\nmap\nmap 0505\nunits\nlegal\nauto\n")
    assert "error" not in looked.stderr
    airwar("play", "game.json", "--out", "run", typed="status\nlog\nauto all\n")
    airwar("replay", "run", "--verify")


def test_every_order_that_can_be_undone_leaves_no_trace(short):
    game, scenario = short
    session, undone = LocalGame.new(game, scenario, 1, game.sides(scenario)[0], "human"), 0
    players = {side: game.player(scenario, side, 1) for side in session.people}
    while side := session.asking:
        match = session.sitting.match
        order = match.standing_order or players[side].order(match.view(side))
        before = json.dumps([session.sitting.match.save(), session.sitting.journal.events])
        session.give(order)
        if session.can_undo:
            assert session.undo() == order
            assert json.dumps([session.sitting.match.save(), session.sitting.journal.events]) == before
            session.give(order)
            undone += 1
    assert undone


def test_a_game_by_post_verifies_at_both_ends(short):
    game, scenario = short
    ours, theirs = PostalGame.new(game, scenario, game.sides(scenario)[0]), None
    while True:
        player = game.player(scenario, ours.side, 1)
        while ours.asking and not ours.waiting:
            ours.give(player.order(ours.sitting.match.view(ours.side)))
        if not ours.has_news:
            break
        letter = ours.letter()
        assert all("sealed:" in e.order for e in letter.entries if e.do == "order" and "plot" in e.order)
        if theirs:
            theirs.read(letter, Origin("letter"))
        ours, theirs = theirs or PostalGame.join(game, scenario, letter, Origin("letter")), ours
    assert ours.over
    assert bool(ours.ledger.sealed) == (scenario.kind == "tactical")
    assert ours.sitting.journal.events == theirs.sitting.journal.events
    games.finish(scenario, ours.seed, ours.sitting.journal.events).save(Path("run"))
    airwar("replay", "run", "--verify")
