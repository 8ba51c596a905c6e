"""What a person types at the prompt of the built-in land games."""

from pathlib import Path

import pytest
from click.testing import CliRunner

from airwar.cli.main import main
from airwar.cli.play.console import HELP


@pytest.fixture(autouse=True)
def empty_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def play(arguments, *typed):
    words = ["play", *arguments.split(), "--save", "game.json"]
    return CliRunner().invoke(main, words, input="\n".join(typed))


def test_a_new_player_of_stalingrad_is_told_what_matters():
    result = play("stalingrad-1942 --side axis", "help", "odds 60 20", "odds 3:1", "units", "exit", "end")
    assert "error" not in result.stderr
    assert "rebuild UNIT CITY" in result.stdout
    assert "interdict" not in result.stdout
    assert "Replacements for soviet stand at 24 a turn" in result.stdout
    assert "8 for Moscow (1624)" in result.stdout
    assert "60 against 20 is 3-1." in result.stdout
    assert "3 against 1 is 3-1." in result.stdout
    assert " state " not in result.stdout
    assert "axis> end" not in result.stdout


@pytest.mark.parametrize("goal", ["0817", "to 0817", "817", "H20", "to The Farm"])
def test_a_tactical_hex_is_written_as_in_the_operational_games(goal):
    result = play("reverse-slope --side attacker", "begin", f"move tank2 {goal}")
    assert "tank2 moves from 0803 to 0907." in result.stdout


def test_tactical_moves_are_listed_by_where_they_end():
    result = play("reverse-slope --side attacker", "begin", "legal all")
    assert "move tank2 0907" in result.stdout.splitlines()


@pytest.mark.parametrize(
    ("typed", "words"),
    [("odds", "odds UNIT ENEMY"), ("move tank1 0304", "keep to roads (T4)"), ("move tank1 farm", "the farm")],
)
def test_a_tactical_refusal_says_how_to_mend_the_order(typed, words):
    assert words in play("reverse-slope --side attacker", "begin", typed).stderr


def test_a_plot_is_sealed_however_it_is_worded():
    def answer(*words, typed=""):
        assert CliRunner().invoke(main, ["play", *words], input=typed).exit_code == 0

    play("reverse-slope --side attacker --post --set rules.seeing.visibility_inches=[36]", "begin", "send")
    answer("game-letter-001.json", "--save", "other.json")
    answer("game.json", "--read", "other-letter-002.json", typed="plot guns1 at 107\nend\n")
    letter = Path("game-letter-003.json").read_text()
    assert "plot guns1 sealed:" in letter
    assert "at 107" not in letter


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16", "cp1252"])
def test_piped_orders_keep_their_accents(encoding):
    words = ["play", "reverse-slope", "--side", "attacker", "--save", "game.json"]
    result = CliRunner().invoke(main, words, input="begin\r\nmove tank2 Crécy\r\n".encode(encoding))
    assert "> move tank2 Crécy" in result.stdout


@pytest.mark.parametrize("command", ["?", "HELP", *(line.split()[0] for line in HELP.splitlines())])
def test_each_command_in_the_help_is_carried_out_and_not_taken_for_an_order(command):
    unknown, known = (play("afrika-korps --side axis --force", typed) for typed in ("frob", command))
    assert "is not an order" in unknown.stderr
    assert known.exit_code == 0 and "is not an order" not in known.stderr
