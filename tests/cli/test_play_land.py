"""The prompt, saved games and letters, on the small game of tests/land/duel.py."""

import json
import shutil
from pathlib import Path

import pytest
from click.testing import CliRunner

from airwar import games
from airwar.cli.main import main
from airwar.core.files.jsonfile import json_text
from airwar.core.journal import read_journal
from airwar.show import kinds

FIXTURES = Path(__file__).parents[1] / "fixtures" / "land"


@pytest.fixture(autouse=True)
def duel(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setitem(games._MODULES, "duel", "tests.land.duel")
    monkeypatch.setitem(kinds._PACKAGES, "duel", "land")
    Path("duel.yaml").write_text("kind: duel\n")


def play(arguments, *typed):
    return CliRunner().invoke(main, ["play", *arguments.split()], input="".join(f"{t}\n" for t in typed))


def new(*typed, save="game.json", more=""):
    return play(f"duel.yaml --side red --save {save} {more}", *typed)


def saved(name="game.json"):
    return json.loads(Path(name).read_text())


def rewrite(**changes):
    document = saved() | changes
    del document["checksum"]
    Path("game.json").write_text(json_text(document))


def test_an_illegal_order_names_its_rule_and_changes_nothing():
    result = new(
        "move 0305", "dance", "plot sealed 12", "x" * 30_000, "map 9999", "log 7", "see 0101", "send"
    )
    new(save="untouched.json")
    assert result.exit_code == 0
    assert "error: D1" in result.stderr
    assert result.stderr.count("error:") == 8
    assert saved() == saved("untouched.json")


def test_undo_goes_back_order_by_order():
    result = new("move 0102", "move 0103", "undo", "undo", "undo")
    new(save="untouched.json")
    assert result.stdout.count("Taken back") == 2
    assert saved() == saved("untouched.json")


@pytest.mark.parametrize(
    ("order", "more", "reason"),
    [
        ("fire", "", "dice"),
        ("end", "--opponent human", "passed on"),
        ("move 0102", "--set fog=true", "enemy"),
    ],
)
def test_undo_stops_at_dice_at_the_move_passing_and_at_anything_learnt(order, more, reason):
    result = new("plot 0101", order, "undo", more=more)
    assert reason in result.stderr
    assert [e["order"] for e in saved()["events"] if e["kind"] == "order"] == ["plot 0101", order]


def test_a_resumed_game_goes_on_as_an_unbroken_one():
    orders = ["fire", "end", "move 0102", "fire", "end", "fire", "end"]
    new(*orders, save="whole.json", more="--out whole")
    new(*orders[:3], "quit", "never read")
    assert play("game.json --out parts", *orders[3:]).exit_code == 0
    assert read_journal(Path("parts")).digest == read_journal(Path("whole")).digest


def test_a_finished_game_replays_from_its_orders():
    result = new("fire", "auto all", more="--out run --seed 5")
    logged, game = read_journal(Path("run")), games.game_of("duel")
    again = games.run("duel.yaml", 5, game.replayers(logged.events))
    assert again.summary["journal_digest"] == logged.digest
    assert again.summary["verdict"] in result.stdout


def test_under_fog_nothing_of_the_enemy_is_shown():
    looks = ["end", "map", "map 0306", "units", "log 1", "units blue"]
    assert "Blue b" in new(*looks, save="open.json").stdout
    shown = new(*looks, more="--set fog=true").stdout
    assert "Blue b" not in shown
    assert "O:b" not in shown
    assert "X:r" in shown


def test_two_people_take_turns_at_one_prompt():
    assert "blue> fire" in new("end", "fire", more="--opponent human").stdout


def test_piped_orders_may_have_any_line_ends_marks_and_comments():
    for encoding, end in (("utf-8-sig", "\r\n"), ("utf-16", "\r\n"), ("utf-8", "\r")):
        typed = end.join(["move 0102", "", "# a note", "  QUIT", ""]).encode(encoding)
        result = CliRunner().invoke(main, ["play", "duel.yaml", "--side", "RED"], input=typed)
        assert "from 0101 to 0102" in result.stdout
        assert "error" not in result.stderr


def test_no_other_file_is_overwritten():
    Path("other.json").write_text("precious")
    assert new(save="other.json").exit_code == 2
    assert "exists already" in new("save other.json", "save copy.json").stderr
    assert Path("other.json").read_text() == "precious"
    assert saved("copy.json") == saved()


@pytest.mark.parametrize(
    ("changes", "message"),
    [
        ({"format": 3}, "game.json:2: saved game format 3 is newer"),
        ({"seed": -1}, "game.json:6: seed"),
        ({"players": {"red": "human", "blue": "os:getcwd"}}, "game.json:8: players: a file can't name code"),
        ({"players": {"red": "human"}}, "game.json:8: players"),
        ({"state": {"ends": "soon"}}, "game.json:10: ends"),
        ({"events": [{"t": 1, "kind": "board"}]}, "game.json:12:"),
        ({"events": [{}]}, "game.json:12:"),
    ],
)
def test_a_bad_save_is_located_and_left_alone(changes, message):
    new()
    rewrite(**changes)
    before = Path("game.json").read_bytes()
    result = play("game.json", "fire")
    assert result.exit_code == 2
    assert message in result.stderr
    assert Path("game.json").read_bytes() == before


def test_a_failed_write_keeps_the_last_good_save(monkeypatch):
    new("fire")
    before = saved()

    def full(*_):
        raise OSError(28, "No space left on device")

    monkeypatch.setattr("os.replace", full)
    assert play("game.json", "fire").exit_code == 2
    assert saved() == before


def test_a_save_opens_after_the_rules_change():
    new("fire")
    rewrite(model="duel-0")
    result = play("game.json", "fire")
    assert result.exit_code == 0
    assert "rules have changed" in result.stderr


@pytest.mark.parametrize(
    "arguments",
    ["", "--side green", "--side red --opponent nobody", "--side red --post --seed 2", "--side red --read x"],
)
def test_bad_flags_write_nothing(arguments):
    assert play(f"duel.yaml {arguments}").exit_code == 2
    assert not Path("outputs").exists()


def test_a_whole_game_by_post():
    assert new("plot 0203", "fire", "end", save="ann.json", more="--post").exit_code == 0
    assert play("ann-letter-001.json --save bob.json", "auto").exit_code == 0
    reader, writer = "ann", "bob"
    for number in range(2, 40):
        if not Path(letter := f"{writer}-letter-{number:03}.json").exists():
            break
        assert saved(f"{writer}.json")["secret"] not in Path(letter).read_text()
        assert play(f"{reader}.json --read {letter} --out {reader}", "fire", "end").exit_code == 0
        reader, writer = writer, reader
    assert read_journal(Path("ann")).digest == read_journal(Path("bob")).digest


def test_a_lost_letter_is_written_again_the_same():
    new("end", more="--post")
    text = Path("game-letter-001.json").read_text()
    Path("game-letter-001.json").unlink()
    play("game.json")
    assert Path("game-letter-001.json").read_text() == text


def test_stored_files_of_format_1_open():
    for name in ("saved-game-1.json", "postal-game-1.json", "letter-1.json"):
        shutil.copy(FIXTURES / name, name)
    assert "X:r" in play("saved-game-1.json", "map r").stdout
    assert "Red r, direct fire" in play("postal-game-1.json --read letter-1.json").stdout
