import os
import subprocess
import sys

import pytest
from click.testing import CliRunner

from airwar import games
from airwar.cli.main import main
from airwar.core.loader import BUILT_IN

DIARY = """date,weather,activity,targets,sorties
1940-07-10,cloudy,one_major_attack,convoys,120
1940-07-12,,small_raids,,
"""


@pytest.fixture(autouse=True)
def diary(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "july.csv").write_text(DIARY)


def airwar(*words):
    return CliRunner().invoke(main, words)


def test_a_written_plan_is_the_one_that_the_diary_flies():
    assert airwar("plan", "july.csv", "--out", "july.yaml").exit_code == 0
    assert games.load(plan="july.yaml") == games.load(diary="july.csv")


def test_a_diarys_sorties_are_flown():
    day, quiet, _ = games.run(games.load(diary="july.csv")).tables["daily"]
    assert day["luftwaffe_sorties"] == 120
    assert quiet["luftwaffe_sorties"] == games.load().background.reconnaissance_sorties


def test_an_existing_file_is_kept_unless_forced(tmp_path):
    (tmp_path / "july.yaml").write_text("mine")
    assert airwar("plan", "july.csv", "--out", "july.yaml").exit_code == 2
    assert (tmp_path / "july.yaml").read_text() == "mine"
    assert airwar("plan", "july.csv", "--out", "july.yaml", "--force").exit_code == 0
    assert (tmp_path / "july.yaml").read_text() == airwar("plan", "july.csv").stdout


def test_a_bad_diary_writes_nothing(tmp_path):
    (tmp_path / "july.csv").write_text(DIARY.replace("convoys", "convoyz"))
    result = airwar("plan", "july.csv", "--out", "july.yaml")
    assert result.exit_code == 2
    assert "july.csv:2: targets: unknown target 'convoyz'. Did you mean 'convoys'?" in result.stderr
    assert os.listdir(tmp_path) == ["july.csv"]


def test_the_documented_command_remakes_the_built_in_plan_in_another_process():
    data = BUILT_IN / "battle-of-britain"
    command = [
        sys.executable,
        "-m",
        "airwar",
        "plan",
        data / "diary.csv",
        "--raids",
        data / "known-raids.csv",
    ]
    done = subprocess.run(command, capture_output=True, check=True, env=os.environ | {"PYTHONHASHSEED": "7"})
    assert done.stdout == (data / "plan.yaml").read_bytes()
